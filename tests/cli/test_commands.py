import json
import os
import pty
import re
import subprocess

import pytest
import yaml

from support import schemas
from support.project import Project
from support.specs import BARE

COMMANDS = ["init", "plan", "apply", "verify", "run", "env", "status", "use", "remove", "host"]
COMMANDS += ["matrix", "inspect", "export", "monitor"]


def shell(project, script):
    return subprocess.check_output(["sh", "-uc", script], env=project.variables, text=True)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(cold, command):
    assert f"cudaprov {command}" in cold.run(command, "--help").stdout.split("Examples:")[1]
    assert command in cold.run("--help").stdout


def test_version(cold):
    assert re.fullmatch(r"cudaprov \d+\.\d+\.\d+\n", cold.run("--version").stdout)


@pytest.mark.parametrize(
    "arguments, says",
    [
        (["aply"], "Did you mean 'apply'?"),
        (["apply", "--yse"], "Did you mean '--yes'?"),
        (["plan", "--user", "--system"], "excludes"),
        (["run", "python"], "after '--'"),
        (["use"], "NAME or --none"),
        (["verify"], "no environment has been applied"),
        (["plan", "none.yaml"], "none.yaml: no such file"),
    ],
)
def test_bad_usage_is_exit_2_in_json_too(cold, arguments, says):
    assert says in cold.json(*arguments, code=2)["error"]["message"]


@pytest.mark.parametrize(
    "text, says",
    [
        ("name: a\ntensorflw: 2.2", "env.yaml:2:1: unknown key 'tensorflw'\n       Did you mean"),
        ("tensorflow: 1.99", "env.yaml:1:1: no release of TensorFlow matches '1.99'"),
        ("python:\n  requirements: r.txt", "env.yaml:2:3: cannot read"),
    ],
)
def test_a_bad_file_changes_nothing(cold, text, says):
    assert says in cold.write(text).run("apply", "--user", "--yes", code=2).stderr
    assert not cold.home.exists() and os.listdir(cold.folder) == ["env.yaml"]


def test_init_writes_a_file_that_plans_and_never_overwrites(cold):
    stack = cold.json("init")["stack"]
    schemas.validate(yaml.safe_load(cold.file.read_text()), "env")
    assert cold.plan()["stack"]["tensorflow"] == stack["tensorflow"]
    assert cold.write("mine").json("init", code=2)["error"]["id"] == "file-exists"
    assert cold.file.read_text() == "mine"


def test_host_prints_a_host_file(cold):
    text = cold.run("host").stdout
    schemas.validate(yaml.safe_load(text), "host")
    assert yaml.safe_load(text)["arch"] == cold.json("host")["host"]["arch"] == os.uname().machine
    (cold.folder / "host.yaml").write_text(text)
    assert cold.write(BARE).plan("--host", "host.yaml") == cold.plan()


def test_sources_can_be_overridden(cold):
    cold.write('tensorflow: "2.2"\ngpus: [sm_75]\nsources: [pip]\nallow: [avx]')
    assert cold.plan(code=3)["error"]["id"] == "source"
    assert cold.plan(CUDAPROV_SOURCES="conda, pip")["stack"]["cuda"] == "10.1.243"
    assert "CUDAPROV_SOURCES" in cold.plan(code=2, CUDAPROV_SOURCES="pop")["error"]["message"]


def test_run_passes_arguments_and_the_exit_code(bare):
    done = bare.run(
        "run",
        "demo",
        "--",
        "sh",
        "-c",
        'echo "$CUDA_HOME" "$@"; exit 7',
        "-",
        "--json",
        "a b",
        code=7,
    )
    assert done.stdout == f"{bare.home}/envs/demo/1/cuda --json a b\n"
    assert "cannot run nothing" in bare.run("run", "--", "nothing", code=127).stderr
    assert "Did you mean 'demo'?" in bare.run("run", "dmeo", "--", "true", code=2).stderr


def test_env_and_profiles_agree_and_text_stays_text(project):
    value = 'it\'s `id` $(id) "x"'
    project.write(BARE + f"env: {{NOTE: {json.dumps(value)}}}").apply()
    assert project.json("env")["variables"]["NOTE"] == value
    show = 'printf "%s\\n" "$NOTE" "$LD_LIBRARY_PATH"'
    expected = f"{value}\n{project.lib}\n"
    assert shell(project, project.run("env").stdout * 2 + show) == expected
    assert (
        shell(project, f". {project.home}/profile.sh; . {project.current}/profile.sh; {show}")
        == expected
    )


def test_status_use_and_remove(bare):
    other = Project(bare.home.parent, bare.variables, "other").write(BARE)
    other.apply()
    nowhere = Project(bare.home.parent, bare.variables, "nowhere")

    def defaults():
        return {entry["name"]: entry["default"] for entry in bare.json("status")["environments"]}

    assert defaults() == {"demo": True, "other": False}
    assert other.json("env")["name"] == "other" and nowhere.json("env")["name"] == "demo"
    inside = Project(bare.home.parent, bare.variables, "other/src")
    assert f"Using demo, not the environment of {other.file}" in inside.run("env").stderr
    assert inside.json("env", "../env.yaml")["name"] == "other"
    assert bare.json("use", "other")["changed"] and not bare.json("use", "other")["changed"]
    assert re.search(r"\* +other +user +generation 1 +CUDA 12.5.1", bare.run("status").stdout)
    bare.json("use", "--none")
    assert shell(bare, f". {bare.home}/profile.sh; echo ${{CUDA_HOME-none}}") == "none\n"
    assert not bare.apply()["changed"]
    assert "demo or other" in nowhere.run("env", code=2).stderr
    bare.json("remove", "demo")
    assert defaults() == {"other": False} and nowhere.json("env")["name"] == "other"
    assert other.checks()["files"]["status"] == "pass"


def test_a_running_job_survives_an_apply_and_stops_a_remove(bare):
    script = 'echo started; read -r _; test -f "$CUDA_HOME/lib64/libcudnn.so.9"'
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = bare.command("run", "demo", "--", "sh", "-c", script)
    with subprocess.Popen(command, env=bare.variables, **pipes) as job:
        assert job.stdout.readline() == b"started\n"
        bare.write(BARE.replace('"9.10"', "none")).apply()
        assert bare.json("remove", "demo", code=1)["error"]["id"] == "in-use"
        job.communicate(b"\n")
    assert job.returncode == 0
    bare.json("remove", "demo")


@pytest.mark.parametrize("answer, code", [(b"y\n", 0), (b"\n", 1)])
def test_on_a_terminal_it_asks_and_draws_bars(project, answer, code):
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        project.write(BARE).command("apply", "--user"),
        cwd=project.folder,
        env={**project.variables, "TERM": "xterm"},
        **dict.fromkeys(["stdin", "stdout", "stderr"], theirs),
    )
    os.close(theirs)
    os.write(ours, answer)
    screen = b""
    with pytest.raises(OSError):
        while True:
            screen += os.read(ours, 4096)
    os.close(ours)
    assert process.wait() == code and b"[y/N]" in screen
    assert project.current.exists() == (b"\r\x1b[K[<=>" in screen) == (code == 0)


def test_plan_takes_applys_limits(bare):
    assert not bare.plan("--locked", "--offline")["actions"]
    bare.write(BARE + "nccl: 2.30.7")
    assert bare.plan("--locked", code=1)["error"]["id"] == "lock-differs"
