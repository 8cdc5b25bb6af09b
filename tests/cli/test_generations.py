"""`rollback`, `gc`, and commands that meet each other."""

import os
import re
import shutil
import subprocess

import pytest

from support.project import damage, snapshot
from support.specs import BARE, TENSORFLOW, from_sources

needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="this needs root")


def numbers(project):
    (environment,) = project.json("status")["environments"]
    return [generation["number"] for generation in environment["generations"]]


def step(project, number, text=BARE):
    project.write(text + f"env: {{STEP: '{number}'}}\n").apply("--no-verify")


def start(project, *command, launcher=()):
    """Returns once it has printed a line."""
    process = subprocess.Popen(
        [*launcher, *map(str, command)],
        cwd=project.folder,
        env=project.variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    process.first_line = process.stdout.readline()
    return process


def without(calls, error):
    """A launcher under which the file system lacks those calls."""
    return ["strace", "-f", "-o", "/dev/null", "-e", calls, "-e", f"inject={calls}:error={error}"]


def test_rollback_restores_the_packages_with_no_network(tensorflow, server):
    tensorflow.write(TENSORFLOW + "python: {packages: [extra]}\n").apply("--no-verify")
    shutil.rmtree(server.folder / "simple")
    tensorflow.json("gc", "--user")
    assert tensorflow.json("rollback")["generation"] == 1
    tensorflow.run("run", "--", "python", "-c", "import tensorflow")
    tensorflow.run("run", "--", "python", "-c", "import extra", code=1)
    assert tensorflow.json("rollback", code=2)["error"]["id"] == "no-generation"
    assert tensorflow.json("rollback", "--to", 2)["changed"]
    assert not tensorflow.json("rollback", "--to", 2)["changed"]
    tensorflow.run("run", "--", "python", "-c", "import extra")


def test_rollback_goes_to_what_was_replaced_and_refuses_damage(bare):
    step(bare, 2)
    bare.json("rollback")
    step(bare, 3)
    assert bare.json("rollback")["generation"] == 1
    (bare.home / "envs/demo/2/cuda/lib64/libcudnn.so.9").unlink()
    assert (
        "libcudnn.so.9 is missing" in bare.json("rollback", "--to", 2, code=1)["error"]["message"]
    )
    assert bare.generation() == "1" and numbers(bare) == [1, 2, 3]


def test_gc_frees_what_it_says_and_keeps_what_is_needed(bare):
    for number in (2, 3):
        step(bare, number, BARE.replace('"9.10"', "none"))
    before = snapshot(bare.home)
    promised = bare.json("gc", "--user", "--dry-run")["freed"]
    assert snapshot(bare.home) == before

    def used():
        files = [
            path.lstat()
            for path in bare.home.rglob("*")
            if path.is_file() and not path.is_symlink()
        ]
        return sum({file.st_ino: file.st_size for file in files}.values())

    size = used()
    output = bare.json("gc", "--user")
    assert output["freed"] == promised == size - used() > 0
    assert "cudnn" in str(output["actions"]) and numbers(bare) == [2, 3]
    assert not bare.json("gc", "--user")["changed"]
    bare.json("rollback")
    assert bare.checks("--deep")["files"]["status"] == "pass"


def test_gc_counts_later_generations_after_a_rollback(bare):
    for number in (2, 3, 4):
        step(bare, number)
    assert re.search(r"generation 3, .*where rollback goes", bare.run("status").stdout)
    bare.json("rollback", "--to", 1)
    bare.json("gc", "--user", "--keep", 5)
    assert numbers(bare) == [1, 2, 3, 4]
    bare.json("gc", "--user")
    assert numbers(bare) == [1, 4]


def test_a_python_started_through_the_link_stays_with_its_generation(tensorflow):
    tensorflow.write(TENSORFLOW + "python: {packages: [extra]}\n").apply("--no-verify")
    script = "print(flush=True); input(); import extra"
    job = start(tensorflow, tensorflow.current / "venv/bin/python", "-c", script)
    tensorflow.write(TENSORFLOW).apply("--no-verify")
    tensorflow.run("run", "--", "python", "-c", "import extra", code=1)
    assert "generation 2 of demo" in tensorflow.json("gc", "--user", "--keep", 1)["kept"][0]
    assert tensorflow.json("remove", "demo", code=1)["error"]["id"] == "in-use"
    assert job.communicate("\n")[0] == "" and job.returncode == 0


def test_gc_leaves_the_store_alone_beside_a_damaged_record(bare):
    damage(bare.current / "generation.json", b"{")
    entries = set((bare.home / "store").iterdir())
    assert "damaged" in bare.json("gc", "--user")["kept"][0]
    assert set((bare.home / "store").iterdir()) == entries


@pytest.mark.parametrize("how", ["run", "run with no locks", "profile"])
def test_a_running_job_keeps_its_generation(bare, how):
    load = "import ctypes, sys; ctypes.CDLL('libcudnn.so.9'); print(flush=True); sys.stdin.read()"
    later = '; echo; read _; cat "$CUDA_HOME/lib64/libcudnn.so.9" >/dev/null'
    if how == "profile":
        job = start(
            bare, "sh", "-c", f'. "$0"; exec python3 -c "{load}"', bare.current / "profile.sh"
        )
    else:
        job = start(
            bare,
            *bare.command("run", "--", "sh", "-c", ":" + later),
            launcher=without("flock", "ENOLCK") * ("no" in how),
        )
    step(bare, 2, BARE.replace('"9.10"', "none"))
    assert "generation 1 of demo" in bare.json("gc", "--user", "--keep", 1)["kept"][0]
    assert bare.json("remove", "demo", code=1)["error"]["id"] == "in-use"
    job.communicate("\n")
    assert job.returncode == 0
    bare.json("gc", "--user", "--keep", 1)
    assert numbers(bare) == [2]


@pytest.mark.parametrize("launcher", [[], without("flock", "ENOLCK")], ids=["locks", "no locks"])
def test_a_second_command_waits_and_names_the_first(mirrored, mirror, launcher):
    mirror.faults[:] = ["stall"]
    mirrored.write(from_sources(mirror.url + "/faulty"))
    first = start(
        mirrored, *mirrored.command("apply", "--user", "--yes", "--json"), launcher=launcher
    )
    assert first.first_line.startswith("Downloading")
    assert "The store, the cache and demo's generations stay" in mirrored.run("gc", "--user").stdout
    second = start(mirrored, *mirrored.command("lock", "--user"), launcher=launcher)
    assert (
        "Waiting" in second.first_line and "apply --user --yes --json` (pid " in second.first_line
    )
    assert second.poll() is None
    os.kill(int(second.first_line.split("(pid ")[1].split(")")[0]), 9)
    first.communicate()
    second.communicate()
    assert second.returncode == 0


def test_it_works_without_hard_links(project):
    project.launcher = without("link,linkat", "EPERM")
    project.write(BARE).apply("--no-verify")
    project.launcher = []
    assert (project.lib / "libcudnn.so.9").stat().st_nlink == 1
    assert project.checks("--deep")["files"]["status"] == "pass"


def on_small_disk(project, limits):
    project.home.mkdir(exist_ok=True)
    script = f'mount -t tmpfs -o {limits},mode=755 tmpfs "$0" && exec "$@"'
    project.launcher = ["unshare", "--mount", "sh", "-c", script, str(project.home)]


@needs_root
def test_a_container_with_the_same_path_is_no_user(bare):
    script = 'mount -t tmpfs tmpfs "$0"; mkdir "$0/1"; exec 3<"$0/1"; echo; read _'
    job = start(bare, "unshare", "--mount", "sh", "-ec", script, bare.current.parent)
    assert bare.json("remove", "demo")["changed"]
    job.communicate("\n")


@needs_root
def test_space_is_checked_before_the_first_download(cold, server):
    on_small_disk(cold, "size=100m")
    error = cold.write(BARE).apply(code=1)["error"]
    assert error["id"] == "no-space" and "CUDAPROV_HOME" in error["message"]
    assert server.requests == []


@needs_root
def test_a_disk_that_fills_names_the_variable(mirrored, mirror):
    """It runs out of inodes, so nothing warns beforehand."""
    on_small_disk(mirrored, "size=50g,nr_inodes=16")
    error = mirrored.write(from_sources(mirror.url)).apply(code=1)["error"]
    assert "No space left" in error["message"] and "CUDAPROV_HOME" in error["message"]


@needs_root
@pytest.mark.parametrize("opening", ["chown 65534", "chmod o+w"])
def test_root_trusts_no_data_folder_that_another_can_change(bare, opening):
    subprocess.run([*opening.split(), bare.home], check=True)
    for command in (["apply", "--yes"], ["verify"], ["gc"], ["run", "--", "true"]):
        assert bare.json(*command, code=2)["error"]["id"] == "untrusted-home"


@needs_root
def test_root_warns_of_a_file_that_another_can_change(project):
    os.chown(project.write(BARE).file, 65534, 0)
    assert "Another user can change" in project.run("apply", "--user", code=2).stderr
    assert "Another user" not in project.run("apply", "--user", code=2, SUDO_UID="65534").stderr
