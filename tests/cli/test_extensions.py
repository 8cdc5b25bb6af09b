"""Packages that compile against PyTorch. tests/real/test_pytorch.py has nvcc."""

import subprocess
import tarfile

import pytest

from support import stand_ins
from support.gpu_wheels import overlay

NEEDS_TORCH = """import os, torch
assert int(os.environ["MAX_JOBS"]) >= 1
print("[1/2] compiling against", torch.__version__, flush=True)
if "BREAK" in os.environ:
    print("k.cu(6): error: no member named 'type'", *["more"] * 20, "ERROR: failed", sep="\\n")
    raise SystemExit(1)
"""


def write_extension(folder, name):
    stand_ins.write_source_package(folder, name, requires=["extra"])
    (folder / "backend.py").write_text(NEEDS_TORCH + (folder / "backend.py").read_text())
    (folder / "setup.py").write_text("from torch.utils.cpp_extension import CUDAExtension\n")
    (folder / f"{name}.py").write_text("VALUE = 1\n")
    return folder


def publish_extension(server, folder, name):
    source = write_extension(folder / f"{name}-1", name)
    (source / "PKG-INFO").write_text(f"Metadata-Version: 1.0\nName: {name}\nVersion: 1\n")
    (server.folder / "simple" / name).mkdir(exist_ok=True)
    with tarfile.open(server.folder / "simple" / name / f"{name}-1.tar.gz", "w:gz") as archive:
        archive.add(source, source.name)


def file_with(line, torch="2.9", more=""):
    return f'pytorch: "{torch}"\ngpus: []\npython: {{packages: ["{line}"]}}\n{more}'


def builds(project, *options, **variables):
    return project.run("apply", "--user", "--yes", *options, **variables).stderr.count("The log of")


@pytest.fixture
def project(cold, server):
    overlay(
        cold, "format: 1\nextensions: {tools: [six]}\npython_packages: {known: {extension: true}}"
    )
    for version in ("2.8.0", "2.9.1"):
        stand_ins.add_torch(server.folder, version, None)
    return cold


@pytest.mark.parametrize("name", ["known", "unknown"])
def test_a_source_package_is_built_after_its_framework_and_only_once(
    project, server, tmp_path, name
):
    publish_extension(server, tmp_path, name)
    assert builds(project.write(file_with(name))) == 1
    project.run("run", "--", "python", "-c", f"import {name}, extra")
    (wheel,) = (file for file in project.lock()["files"] if file["component"] == "extensions")
    assert (
        "compiling against 2.9.1"
        in (project.home / "store" / wheel["sha256"] / "files/build.log").read_text()
    )
    assert project.plan("--check")["actions"] == []
    assert "six" not in project.run("run", "--", "pip", "list").stdout

    project.run("gc", "--user")
    assert builds(project.write(file_with(name, more="name: locked")), "--locked", "--offline") == 0
    project.lock_file.unlink()
    assert builds(project.write(file_with(name, more="name: unlocked"))) == 0
    assert builds(project.write(file_with(name, torch="2.8"))) == 1


def test_a_folder_is_built_again_only_when_its_code_changes(project):
    source = write_extension(project.folder / "own", "own")
    before = sorted(source.iterdir())
    assert builds(project.write(file_with("./own"))) == 1
    assert sorted(source.iterdir()) == before
    (source / "notes.md").touch()
    assert project.plan("--check")["actions"] == []
    assert (
        project.json("add", "--user", "--yes", "six")["changed"]
        and project.checks()["files"]["status"] == "pass"
    )
    assert builds(project.write(file_with("./own", more="name: second"))) == 0
    (source / "own.py").write_text("VALUE = 2\n")
    assert project.apply("--locked", code=1)["error"]["id"] == "lock-differs"
    assert builds(project) == 1
    project.run("run", "--", "python", "-c", "import own; assert own.VALUE == 2")
    assert project.plan("--check")["actions"] == []


def test_a_repository_is_built(project, tmp_path):
    source = write_extension(tmp_path / "own", "own")
    for words in (
        ["init", "-q"],
        ["add", "."],
        ["-c", "user.name=a", "-c", "user.email=a@b", "commit", "-qm", "a"],
    ):
        subprocess.run(["git", *words], cwd=source, check=True)
    assert builds(project.write(file_with(f"git+file://{source}"))) == 1
    assert builds(project.write(file_with(f"git+file://{source}", more="name: second"))) == 0
    project.run("run", "--", "python", "-c", "import own")


def test_pip_serves_too(project, server, tmp_path):
    overlay(project, "format: 1\ntools: {uv: null}", "no-uv.yaml")
    publish_extension(server, tmp_path, "known")
    assert builds(project.write(file_with("known"))) == 1
    project.run("run", "--", "python", "-c", "import known, extra")
    assert project.plan("--check")["actions"] == []


def test_a_failed_build_shows_the_error_and_keeps_the_log(project):
    write_extension(project.folder / "own", "own")
    error = project.write(file_with("./own", more="env: {BREAK: x}")).apply(code=1)["error"]
    (log,) = project.home.glob("cache/cudaprov/builds/*.log")
    assert error["id"] == "build-failed" and "no member named 'type'" in error["message"]
    assert str(log) in error["message"] and not project.current.exists()


def test_a_published_wheel_that_matches_goes_before_a_build(cold, server, tmp_path):
    overlay(cold, "format: 1\npython_packages: {known: {extension: true}}")
    stand_ins.add_torch(server.folder, "2.9.1", "12.8")
    publish_extension(server, tmp_path, "known")
    for version in ("1+pt29cpu", "1+pt29cu128", "1+pt29cu130", "1+pt30cu128"):
        stand_ins.add_wheel(server.folder, "known", version)
    cold.write('pytorch: "2.9"\ngpus: [sm_86]\nsources: [conda]\npython: {packages: [known]}')
    assert cold.plan()["stack"]["nvcc"]
    assert cold.apply()["stack"]["nvcc"] is None
    assert cold.locked("known")["version"] == "1+pt29cu128"
    assert cold.plan("--check")["actions"] == []


def test_what_a_setup_script_asks_for_is_there_when_it_runs(project, tmp_path):
    folder = write_extension(project.folder / "own", "own")
    (folder / "backend.py").write_text("import greedy\n" + (folder / "backend.py").read_text())
    with (folder / "setup.py").open("a") as script:
        script.write("setup(setup_requires = ['greedy', \"torch\"])")
    assert builds(project.write(file_with("./own"))) == 1


def test_a_release_that_compiles_only_when_asked_is_an_ordinary_package(project, server, tmp_path):
    overlay(project, "format: 1\nextensions: {only_when_asked: {known: '<2'}}", "more.yaml")
    publish_extension(server, tmp_path, "known")
    plan = project.write(file_with("known==1")).plan()
    assert "extensions" not in [action.get("component") for action in plan["actions"]]
    other = project.write(file_with("known==2")).plan()
    assert "extensions" in [action.get("component") for action in other["actions"]]


def test_a_project_that_compiles_also_runs_from_its_folder(project):
    folder = write_extension(project.folder / "code", "own")
    members = (
        'for name in ("__init__.py", "_C.so", "kept.so"): wheel.writestr("ops/" + name, "built")'
    )
    backend = (folder / "backend.py").read_text()
    (folder / "backend.py").write_text(
        backend.replace("        metadata =", f"        {members}\n        metadata =")
    )
    (folder / "ops").mkdir()
    (folder / "ops/__init__.py").touch()
    (folder / "ops/kept.so").write_text("mine")
    project.write('pytorch: "2.9"\ngpus: []\npython: {project: code}').apply()
    assert (folder / "ops/_C.so").read_text() == "built" and (folder / "ops/_C.so").is_symlink()
    assert (folder / "ops/kept.so").read_text() == "mine"
    assert not project.apply()["changed"]
    project.write(project.file.read_text().replace("2.9", "2.8")).apply()
    assert (folder / "ops/_C.so").resolve().is_relative_to(project.current.resolve())
