import functools
import json
import os
import shutil
import signal
import stat
import subprocess

import pytest

from support import stand_ins
from support.project import Project, by_id, damage, snapshot, with_driver
from support.specs import BARE


def test_first_apply_builds_the_prefix_from_the_index_in_pip_conf(cold, server):
    old_umask = os.umask(0o077)
    try:
        done = cold.write(BARE).run("apply", "--user", "--yes")
    finally:
        os.umask(old_umask)
    assert "nvidia_cudnn_cu12" in server.downloads()
    assert "Applied." in done.stdout
    assert "cuDNN 9.10.2.21 and ptxas 12.5.82 with uv...\n" in done.stderr
    assert "\r" not in done.stderr and "\x1b" not in done.stdout + done.stderr

    prefix = cold.current / "cuda"
    assert os.readlink(cold.lib / "libcudnn.so") == "libcudnn.so.9"
    assert (prefix / "include/cudnn.h").is_file()
    assert (prefix / "nvvm/libdevice/libdevice.10.bc").is_file()
    assert cold.run("run", "--", "ptxas").stdout == "stand-in ptxas\n"
    stored = cold.home / "store" / cold.locked("nvidia-cudnn-cu12")["sha256"]
    assert (cold.lib / "libcudnn.so.9").samefile(next(stored.rglob("libcudnn.so.9")))
    assert all(path.stat().st_mode & stat.S_IROTH for path in [prefix, *prefix.rglob("*")])
    assert server.url not in cold.lock_file.read_text()
    assert str(cold.home) not in cold.lock_file.read_text()
    assert not list(cold.home.glob("*tmp*"))


def test_plan_and_an_unconfirmed_apply_write_nothing(cold, server):
    cold.write(BARE)
    assert cold.plan("--check", code=5)["actions"]
    assert "--yes" in cold.run("apply", "--user", code=2).stderr
    assert not cold.home.exists() and not cold.lock_file.exists() and not server.requests


def test_second_apply_changes_nothing_and_says_so(bare, server):
    before = snapshot(bare.home), snapshot(bare.folder)
    again = bare.apply()
    assert (again["changed"], again["actions"]) == (False, [])
    assert by_id(again)["files"]["status"] == "pass"
    assert again["prefix"] == str(bare.home / "envs/demo/1/cuda")
    assert "No changes" in bare.run("apply", "--user").stdout
    bare.plan("--check")
    assert (snapshot(bare.home), snapshot(bare.folder)) == before
    assert not server.requests


@pytest.mark.parametrize(
    "harm, downloads",
    [
        (lambda library, entry: library.unlink(), []),
        (lambda library, entry: damage(library, b""), ["nvidia_cuda_runtime_cu12"]),
        (
            lambda library, entry: damage(library, bytes(library.stat().st_size)),
            ["nvidia_cuda_runtime_cu12"],
        ),
        (lambda library, entry: shutil.rmtree(entry), ["nvidia_cuda_runtime_cu12"]),
    ],
    ids=["deleted", "truncated", "overwritten", "store entry deleted"],
)
def test_damage_is_named_and_repaired(bare, server, harm, downloads):
    entry = bare.home / "store" / bare.locked("nvidia-cuda-runtime-cu12")["sha256"]
    harm(bare.lib / "libcudart.so.12", entry)
    files = bare.checks(code=1)["files"]
    assert files["status"] == "fail"
    assert "libcudart.so.12" in files["detail"] or "nvidia_cuda_runtime" in files["detail"]
    assert "cudaprov apply" in files["fix"]

    assert {action["kind"] for action in bare.apply()["actions"]} == {"repair"}
    assert server.downloads() == downloads
    assert bare.checks("--deep")["files"]["status"] == "pass"


def test_a_damaged_record_is_built_again(bare):
    (bare.current / "generation.json").write_text("{")
    assert "cudaprov apply" in bare.run("verify", code=1).stderr
    bare.apply()
    assert bare.generation() == "2"


@pytest.mark.parametrize(
    "record",
    ["demo/env.lock", "data/envs/demo/environment.json", "data/envs/demo/1/generation.json"],
)
def test_a_newer_format_is_refused_and_left_alone(bare, record):
    path = bare.home.parent / record
    path.write_text(json.dumps({"format": 2}))
    assert bare.apply(code=2)["error"]["id"] == "format-too-new"
    assert json.loads(path.read_text()) == {"format": 2}


def test_a_failed_download_leaves_the_old_generation(bare, server):
    before = snapshot(bare.home / "envs"), bare.lock()
    message = bare.write(BARE.replace("9.10", "9.11")).apply(code=1)["error"]["message"]
    assert "pip cannot fetch cuDNN 9.11" in message
    assert (snapshot(bare.home / "envs"), bare.lock()) == before


def test_a_generation_that_fails_its_own_checks_is_not_installed(project, server):
    shutil.rmtree(project.home / "index")
    stand_ins.add_nvidia_wheel(server.folder, "cudnn", cudnn_version=90300)
    result = project.write(BARE).apply(code=1)
    assert "reports version 9.3.0" in by_id(result)["cudnn"]["detail"]
    assert (result["changed"], result["prefix"]) == (False, None)
    assert not list((project.home / "envs").iterdir()) and not project.lock_file.exists()


def test_a_faulty_gpu_fails_the_apply_but_keeps_the_environment(project):
    result = project.write(BARE).apply(code=1, **with_driver(fault="idle"))
    assert by_id(result)["kernel"]["status"] == "fail"
    assert result["changed"] and project.generation() == "1"


def test_other_bytes_under_a_locked_name_are_refused(bare, server):
    shutil.rmtree(bare.home / "store" / bare.locked("nvidia-cudnn-cu12")["sha256"])
    stand_ins.add_nvidia_wheel(server.folder, "cudnn", cudnn_version=1)
    assert bare.apply(code=1)["error"]["id"] == "digest-mismatch"


def test_locked_fails_when_anything_would_differ(project):
    assert "does not exist" in project.write(BARE).apply("--locked", code=1)["error"]["message"]
    project.apply()
    project.run("remove", "demo")
    assert project.apply("--locked")["changed"]
    project.write(BARE + "nccl: 2.30.7\n")
    assert project.apply("--locked", code=1)["error"]["id"] == "lock-differs"


def test_a_name_belongs_to_its_file(bare):
    other = Project(bare.home.parent, bare.variables, "other").write("name: demo\n" + BARE)
    assert str(bare.file) in other.apply(code=2)["error"]["message"]
    assert other.apply("--replace")["changed"]
    other.file.unlink()
    assert bare.apply()["changed"]
    assert bare.json("status")["environments"][0]["file"] == str(bare.file)


def test_two_at_once_build_one_generation(project):
    command = project.write(BARE).command("apply", "--user", "--yes", "--json")
    options = {"cwd": project.folder, "env": project.variables, "stdout": subprocess.PIPE}
    runs = [subprocess.Popen(command, **options) for _ in range(2)]
    assert sorted(json.loads(run.communicate()[0])["changed"] for run in runs) == [False, True]
    assert project.generation() == "1"


def test_apply_for_another_host_refuses_another_platform(project):
    (project.folder / "host.yaml").write_text("os: windows 11\n")
    error = project.write(BARE).apply("--host", "host.yaml", code=2)["error"]
    assert error["id"] == "other-platform" and "cudaprov.exe" in error["message"]


def test_an_environment_keeps_its_scope_in_a_shared_home(bare):
    assert bare.json("plan", "--check")["scope"] == "user"


def test_ctrl_c_says_so_and_the_next_apply_finishes(cold):
    command = cold.write(BARE).command("apply", "--user", "--yes", "--json")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    default = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    run = subprocess.Popen(
        command, cwd=cold.folder, env=cold.variables, preexec_fn=default, **pipes
    )
    assert run.stderr.readline() == "Downloading uv with pip...\n"
    run.send_signal(signal.SIGINT)
    output, errors = run.communicate()
    assert json.loads(output)["error"]["id"] == "interrupted" and "interrupted" in errors
    assert run.returncode == -signal.SIGINT and not cold.current.exists()
    cold.apply()
    assert cold.generation() == "1"
