"""The real Bazel and nvcc, on a small workspace that has TensorFlow's entry points."""

import os
import shutil
import signal
import subprocess
import time
import zipfile
from pathlib import Path

import pytest

from support.project import by_id, snapshot, with_driver

DRIVER = with_driver(gpus="GTX 1080=6.1")


def write(project, build):
    rest = 'gpus: ["GTX 1080"]\nsources: [pip, conda]\n'
    return project.write(f'tensorflow: {{version: "2.18", build: {{{build}}}}}\n' + rest)


def wheel_of(project):
    (file,) = [file for file in project.lock()["files"] if file["source"] == "build"]
    return project.home / "store" / file["sha256"] / "files" / file["file"]


@pytest.fixture(scope="module", autouse=True)
def source(project):
    return shutil.copytree(Path(__file__).with_name("workspace"), project.folder / "source")


def test_a_failure_shows_the_compilers_error(project):
    message = write(project, "from: source, options: --define=broken=1").apply(code=1)["error"]
    assert '"no_such_name" is undefined' in message["message"].splitlines()[1]
    assert len(message["message"].splitlines()) <= 6 and "build.log" in message["message"]
    assert not project.current.exists()


def test_it_resumes_and_the_wheel_has_code_for_the_card(project, source, tmp_path):
    before = snapshot(source)
    write(project, f"from: source, jobs: 2, options: --define=pause={tmp_path}/go")
    command = project.command("apply", "--user", "--yes")
    first = subprocess.Popen(
        command, cwd=project.folder, env=project.variables, start_new_session=True
    )
    while not (tmp_path / "go.reached").exists():
        assert first.poll() is None
        time.sleep(0.1)
    os.killpg(first.pid, signal.SIGINT)
    first.wait()

    (tmp_path / "go").touch()
    done = project.run("apply", "--user", "--yes", **DRIVER)
    assert "Building TensorFlow in 2 jobs" in done.stderr and "Configuring" not in done.stderr
    log = wheel_of(project).with_name("build.log").read_text()
    # Of the four actions, only the wheel and the delay before it may run again.
    assert ("1 local." in log or "2 local." in log) and "Compiling" not in log, log

    report = project.json("inspect", wheel_of(project), "--gpu", "GTX 1080")
    assert [file["cubin"] for file in report["files"] if file["cubin"]] == [["sm_61"]]
    assert report["gpus"][0]["support"] == "cubin"
    assert snapshot(source) == before
    assert not list((project.home / "cache/cudaprov/builds").iterdir())

    # From inside the source tree, whose own `tensorflow` folder must not be what is imported.
    project.folder, folder = source, project.folder
    checks = by_id(project.json("verify", "demo", **DRIVER))
    project.folder = folder
    assert checks["framework-gpu"]["status"] == "pass"


def test_a_second_apply_builds_nothing_and_nor_does_a_new_generation(project):
    assert not project.apply()["changed"]
    project.write(project.file.read_text() + "env: {A: b}\n")
    done = project.run("apply", "--user", "--yes", "--locked")
    assert "Building" not in done.stderr and project.generation() == "2"


def test_a_changed_source_is_a_change(project, source):
    (source / "README.md").write_text("changed")
    actions = {action.get("component"): action for action in project.plan()["actions"]}
    assert actions["tensorflow"]["download"] and actions["bazel"]["version"] == "6.5.0"


def test_an_old_style_recipe_unpacks_bazels_installer_and_runs_the_wheel_step(project, tmp_path):
    """No old Bazel can be had, so this one only has the form of its installer."""
    installer = tmp_path / "bazel-installer.sh"
    installer.write_text(f"#!/bin/sh\ntouch {tmp_path}/installer-ran\nexit\n")
    with zipfile.ZipFile(installer, "a") as archive:
        archive.writestr("bazel", "#!/bin/sh\nexit 1\n")
        archive.writestr("bazel-real", '#!/bin/sh\necho "old bazel $*"\n')
    step = f'{{wheels: null, package: [/bin/cp, "{wheel_of(project)}", "{{wheels}}"]}}'
    recipes = f'format: 1\nsource_build: {{recipes: {{">=2.18,<2.19": {step}}}}}'
    (tmp_path / "recipe.yaml").write_text(recipes)
    write(project, f"from: source, jobs: 1, bazel: {installer}").apply("--manifest", tmp_path)
    log = wheel_of(project).with_name("build.log").read_text()
    assert log.startswith("old bazel --batch build") and "--jobs=1" in log
    assert not (tmp_path / "installer-ran").exists()


@pytest.mark.long
def test_a_repository_is_built_at_its_ref_and_the_lock_has_the_commit(project, source):
    def git(*arguments):
        command = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost", *arguments]
        return subprocess.check_output(command, cwd=source, text=True).strip()

    git("init", "-qb", "work"), git("add", "."), git("commit", "-qm", "one")
    commit = git("rev-parse", "HEAD")
    (source / "configure").write_text("uncommitted")
    failed = write(project, "from: source, ref: nowhere").apply(code=1)
    assert "git cannot fetch nowhere" in failed["error"]["message"]
    write(project, "from: source, ref: work").apply()
    assert commit in project.lock_file.read_text()
    git("commit", "-qam", "two")
    assert not project.apply()["changed"]
