"""add, drop, --upgrade-package, plan --resolve and the user's own project."""

import fcntl
import os
import subprocess
import time

import pytest

from support import stand_ins
from support.project import Project, snapshot
from support.specs import from_sources, with_packages
from support.throwaway_root import ThrowawayRoot

COMMENTED = """# The CPU is enough.
gpus: []
python:
  packages:
    - six  # for the old code
"""
# Its dependencies are in its pyproject.toml, as uv can read them with no build.
PROJECT_BACKEND = """
import tomllib
NEEDS = tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"]
NEEDS = "".join(f"Requires-Dist: {line}\\n" for line in NEEDS)
"""


def moves(output):
    return [(move["name"], move["previous"], move["version"]) for move in output["packages"]]


def edit(project, command, *packages, code=0):
    done = project.run(command, *packages, "--user", "--yes", "--no-verify", code=code)
    return done.stdout + done.stderr


def write_project(folder, *needs, code=""):
    if not folder.exists():
        stand_ins.write_source_package(folder)
        backend = (folder / "backend.py").read_text().replace('1\\n"\n', '1\\n" + NEEDS\n')
        (folder / "backend.py").write_text(code + PROJECT_BACKEND + backend)
        (folder / "own.py").write_text("VALUE = 1\n")
    system = (folder / "pyproject.toml").read_text().split("[project]")[0]
    table = f'[project]\nname = "own"\nversion = "1"\ndependencies = {list(needs)}\n'
    (folder / "pyproject.toml").write_text(system + table)


def test_add_and_drop_edit_the_file_and_say_what_moves(project, server):
    project.write(COMMENTED).apply("--no-verify")
    stand_ins.add_wheel(server.folder, "six", "2.0")
    server.downloads()
    assert "+  protobuf  8.0" in edit(project, "add", "greedy")
    assert project.file.read_text() == COMMENTED + "    - greedy\n"
    assert server.downloads() == ["greedy", "protobuf"]
    assert "~  six  1.0 -> 2.0" in edit(project, "add", "six>=2")
    server.requests.clear()
    assert "-  protobuf  8.0" in edit(project, "drop", "Greedy")
    assert project.file.read_text() == COMMENTED.replace("six ", '"six>=2" ')
    assert not server.requests
    project.plan("--check")


def test_an_edit_that_fails_leaves_the_file_alone(project):
    project.write(COMMENTED).apply("--no-verify")
    assert "no such package" in edit(project, "add", "extra", "absent", code=3)
    assert "Did you mean 'six'?" in edit(project, "drop", "sux", code=2)
    project.run("add", "extra", "--user", code=2)
    assert project.file.read_text() == COMMENTED and project.generation() == "1"


def test_an_add_that_waited_keeps_what_the_other_added(project):
    project.write(COMMENTED).apply("--no-verify")
    options = {"cwd": project.folder, "env": project.variables, "stderr": subprocess.PIPE}
    with (project.home / "lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        commands = [project.command("add", name, "--user", "--yes") for name in ("extra", "greedy")]
        both = [subprocess.Popen(command, **options) for command in commands]
        assert all(any(b"Waiting" in line for line in one.stderr) for one in both)
    for one in both:
        one.communicate()
        assert one.returncode == 0
    assert project.locked("extra") and project.locked("greedy")
    project.plan("--check")


def test_a_misspelt_extra_is_named(project):
    project.write(COMMENTED)
    assert "six 1.0 has no extra 'nope'" in edit(project, "add", "six[nope]")


def test_upgrade_package_moves_that_and_what_is_in_its_way(project, server):
    project.write(with_packages("six", "extra", "protobuf")).apply("--no-verify")
    stand_ins.add_wheel(server.folder, "six", "2.0", requires=["protobuf>8"])
    stand_ins.add_wheel(server.folder, "protobuf", "9.0")
    stand_ins.add_wheel(server.folder, "extra", "2.0")
    expected = [("protobuf", "8.0", "9.0"), ("six", "1.0", "2.0")]
    assert project.plan("--upgrade-package", "six")["packages"] is None
    assert moves(project.plan("--upgrade-package", "six", "--resolve")) == expected
    assert moves(project.apply("--upgrade-package", "six", "--no-verify")) == expected
    assert not project.apply("--upgrade-package", "six", "--no-verify")["changed"]
    error = project.apply("--upgrade-package", "extro", code=2)["error"]
    assert "Did you mean 'extra'?" in error["message"]


def test_a_plan_shows_what_a_colleagues_lock_moves(project, server):
    project.write(with_packages("six")).apply("--no-verify")
    stand_ins.add_wheel(server.folder, "six", "2.0")
    project.json("lock", "--user", "--upgrade")
    server.requests.clear()
    assert moves(project.plan()) == [("six", "1.0", "2.0")] and not server.requests


def test_resolve_builds_nothing_and_writes_only_to_the_cache(cold, server, tmp_path):
    stand_ins.publish_source_package(server, tmp_path / "bare-1", "raise SystemExit", ["six"])
    write_project(cold.folder / "own", "extra", code="raise SystemExit")
    cold.write("gpus: []\npython: {project: own, packages: [bare, greedy]}\n")
    before = snapshot(cold.folder)
    resolved = cold.plan("--resolve")["resolved"]
    names = [package["name"] for package in resolved["packages"]]
    assert (names, resolved["provisional"]) == (["bare", "extra", "greedy", "protobuf"], ["bare"])
    assert os.listdir(cold.home) == ["cache"] and snapshot(cold.folder) == before
    assert server.downloads() == []


def test_a_resolved_plan_refuses_a_line_that_apply_would(cold):
    failed = cold.write("gpus: []\npython: {packages: [extra=2.0]}").plan("--resolve", code=2)
    assert "pip cannot read 'extra=2.0'" in failed["error"]["message"]


def value_in(project):
    return project.run("run", "--", "python", "-IBc", "import own; print(own.VALUE)").stdout


def test_a_project_is_editable_and_its_changes_are_noticed(project, server):
    write_project(project.folder / "own", "six")
    project.write("gpus: []\npython: {project: own}\n").apply("--no-verify")
    (project.folder / "own/own.py").write_text("VALUE = 2\n")
    assert value_in(project) == "2\n"
    project.plan("--check")
    assert "Building" not in edit(project, "add", "protobuf")
    assert project.checks()["changes"]["status"] == "pass"

    write_project(project.folder / "own", "extra")
    project.plan("--check", code=5)
    changes = project.checks()["changes"]
    assert (changes["status"], changes["cause"]) == ("warn", "file-changed")
    assert f"the project in {project.folder / 'own'} has changed" in changes["detail"]
    assert "does not have extra" in project.apply("--locked", code=1)["error"]["message"]
    assert moves(project.apply("--no-verify")) == [("extra", None, "1.0"), ("six", "1.0", None)]

    moved = Project(project.home.parent, project.variables, "moved")
    project.folder.rename(moved.folder)
    report = moved.run("verify", "demo", code=1).stdout
    assert "the project's folder" in report
    assert "Move the folder back" in report
    assert str(project.file) not in report
    moved.write(moved.file.read_text() + "name: demo\n")
    assert "the project is in another folder" in moved.run("plan", "--user").stdout
    moved.apply("--locked", "--no-verify")
    assert value_in(moved) == "2\n"


def test_a_dependency_that_cannot_be_had_names_its_project(project):
    write_project(project.folder / "own", "six<1")
    project.write("gpus: []\npython: {project: own}\n")
    done = project.run("apply", "--user", "--yes", code=3)
    assert "env.yaml:2:10 brings in own, which needs six<1" in done.stdout + done.stderr


def test_a_changed_requirements_file_is_not_blamed_on_env_yaml_alone(project):
    (project.folder / "wanted.txt").write_text("six\n")
    project.write("gpus: []\npython: {requirements: wanted.txt}\n").apply("--no-verify")
    (project.folder / "wanted.txt").write_text("six\nextra\n")
    assert "env.yaml or its requirements file has changed" in project.checks()["changes"]["detail"]


def test_a_typing_error_in_the_project_is_shown_where_it_is(project):
    write_project(project.folder / "own")
    (project.folder / "own/pyproject.toml").write_text("[project]\nname = own\n")
    error = project.write("gpus: []\npython: {project: own}\n").apply(code=2)["error"]
    assert "own/pyproject.toml" in error["message"]


def test_a_repository_of_whoever_applies_is_built(project):
    source = project.folder / "own"
    write_project(source, "six")
    for arguments in (["init"], ["add", "."], ["commit", "-m", "First"], ["tag", "v1"]):
        git = ["git", "-C", source, "-c", "user.name=T", "-c", "user.email=t@example.com"]
        subprocess.run([*git, *arguments], check=True, capture_output=True)
    (project.folder / "r.txt").write_text(f"-e git+file://{source}@v1#egg=own\n")
    project.write("gpus: []\npython: {requirements: r.txt}\n")
    assert "installed as a wheel" in project.run("apply", "--user", "--yes").stderr
    assert value_in(project) == "1\n" and project.locked("six")


@pytest.mark.parametrize("caller, user", [("", "65534"), ("SUDO_UID=1", "1")])
def test_root_runs_no_build(tmp_path, server, caller, user):
    (tmp_path / "root").mkdir()
    fence = {"https_proxy": "http://127.0.0.1:9", "PIP_INDEX_URL": f"{server.url}/simple"}
    machine = ThrowawayRoot(tmp_path / "root", fence)
    tells = (
        "import os; open('/tmp/builders', 'a').write(f'{os.getuid()}\\n'); open('litter', 'w')\n"
    )
    try:
        stand_ins.publish_source_package(server, tmp_path / "bare-1", tells)
        write_project(machine.path("/project/own"), "bare", code=tells)
        machine.write("/project/env.yaml", "gpus: []\npython: {project: own}\n")
        assert "not editable" in " ".join(machine.sh("cudaprov plan").split())
        machine.sh(f"{caller} cudaprov apply --yes --no-verify")
        assert set(machine.sh("cat /tmp/builders").split()) == {user}
        assert "litter" not in machine.sh("ls own")
        machine.sh("echo 'VALUE = 2' >own/own.py; cudaprov plan --check", code=5)
        assert machine.sh("cudaprov run -- python -c 'import bare, own; print(own.VALUE)'") == "1\n"
    finally:
        machine.close()


def test_one_download_does_not_hold_up_another_apply(mirrored, mirror):
    mirror.faults[:] = ["stall"]
    mirrored.write(from_sources(mirror.url + "/faulty"))
    command = mirrored.command("apply", "--user", "--yes", "--no-verify", "--timeout", "600")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    slow = subprocess.Popen(command, cwd=mirrored.folder, env=mirrored.variables, **quiet)
    try:
        while mirror.faults and slow.poll() is None:
            time.sleep(0.05)
        (mirrored.folder / "small.yaml").write_text(with_packages("six", "extra", name="small"))
        assert "Waiting" not in mirrored.run("apply", "small.yaml", "--user", "--yes").stderr
        assert slow.poll() is None and (mirrored.home / "envs/demo/1/draft").exists()
    finally:
        slow.kill()
        slow.wait()
    mirrored.apply("--no-verify")
    assert os.readlink(mirrored.home / "default") == "envs/small"
