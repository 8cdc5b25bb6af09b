"""The lock is the input of an apply: what it names is fetched by digest, and nothing else."""

import hashlib
import json
import shutil

import pytest

from support import stand_ins
from support.specs import TENSORFLOW, from_sources


def to_fetch(plan):
    actions = [action for action in plan["actions"] if action.get("component") != "uv"]
    listed = [action["files"] for action in actions if "files" in action]
    assert None not in listed
    return sorted({file["file"] for files in listed for file in files if not file["stored"]})


def names_of(paths):
    return sorted(path.rsplit("/", 1)[1] for path in paths if path.endswith((".whl", ".xz")))


def drop_from_lock(project, name):
    lock = project.lock()
    lock["files"].remove(project.locked(name))
    project.lock_file.write_text(json.dumps(lock))


@pytest.fixture
def locked(project, server):
    """A lock of a framework and its CUDA, on a machine that has none of their files."""
    project.write(TENSORFLOW).json("lock", "--user")
    shutil.rmtree(project.home)
    server.requests.clear()
    return project


def test_a_plan_lists_the_archives_that_its_apply_fetches(mirrored, mirror):
    for cudnn in ("none", '"9.10"'):
        listed = to_fetch(mirrored.write(from_sources(mirror.url).replace('"9.10"', cudnn)).plan())
        mirrored.apply("--no-verify")
        log = [line.split() for line in (mirror.folder / "access.log").read_text().splitlines()]
        assert listed and listed == names_of(path for status, path, _ in log if status[0] == "2")
        mirror.served()


def test_a_plan_lists_the_wheels_that_its_apply_fetches(locked, server):
    listed = to_fetch(locked.plan())
    assert listed == sorted({file["file"] for file in locked.lock()["files"]})
    assert locked.plan()["actions"][0]["component"] == "uv"
    locked.apply("--locked")
    *wheels, uv = names_of(server.requests)
    assert listed == wheels and uv.startswith("uv-")

    server.requests.clear()
    shutil.rmtree(locked.home / "store" / locked.locked("six")["sha256"])
    listed = to_fetch(locked.write(TENSORFLOW + "env: {A: b}\n").plan())
    locked.apply()
    assert listed == names_of(server.requests) == [locked.locked("six")["file"]]


def test_files_that_a_client_has_yet_to_choose_are_null(cold):
    actions = cold.write(TENSORFLOW).plan()["actions"]
    files = {a["component"]: a["files"] for a in actions if a["kind"] == "install"}
    assert files["python"] == [] and files["tensorflow"] is files["cuda"] is None


def test_locking_again_asks_no_server(locked, server):
    assert not locked.json("lock", "--user")["changed"]
    assert not server.requests


def test_a_changed_source_package_is_refused_before_its_code_runs(project, server, tmp_path):
    stand_ins.publish_source_package(server, tmp_path / "own-1")
    project.write("python: {packages: [own]}\ngpus: []\n").json("lock", "--user")
    shutil.rmtree(project.home)
    stand_ins.publish_source_package(
        server, tmp_path / "own-1", f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    )
    assert project.apply("--locked", code=1)["error"]["id"] == "digest-mismatch"
    assert not (tmp_path / "ran").exists() and not project.current.exists()


def test_a_lock_that_lacks_a_file_is_refused_before_anything_is_fetched(locked, server):
    drop_from_lock(locked, "nvidia-cudnn-cu12")
    for output in (locked.plan("--locked", code=1), locked.apply("--locked", code=1)):
        assert output["error"]["id"] == "lock-differs"
        assert "nvidia-cudnn-cu12" in output["error"]["message"]
    assert not server.requests and not locked.home.exists()


def test_a_lock_that_lacks_a_dependency_is_refused_whether_or_not_its_files_are_stored(
    locked, server
):
    drop_from_lock(locked, "six")
    for _ in ("fetched", "stored"):
        refused = locked.run("apply", "--user", "--yes", "--locked", code=1).stderr
        assert "does not have six" in refused and "Installing" not in refused
        assert not locked.current.exists() and "six" not in server.downloads()


@pytest.mark.parametrize("stored", [False, True])
def test_without_locked_such_a_lock_is_completed(project, stored):
    project.write(TENSORFLOW).json("lock", "--user")
    if not stored:
        shutil.rmtree(project.home)
    drop_from_lock(project, "six")
    project.apply()
    assert project.locked("six")


def test_a_dependency_that_only_pips_own_settings_supply_is_not_locked(locked, server):
    drop_from_lock(locked, "six")
    error = locked.apply("--locked", code=1, PIP_FIND_LINKS=str(server.folder / "simple/six"))[
        "error"
    ]
    assert error["id"] == "lock-differs" and "does not have six" in error["message"]


def test_a_lock_that_lacks_the_framework_says_so(locked):
    drop_from_lock(locked, "tensorflow")
    assert "which is not locked" in locked.plan("--locked", code=1)["error"]["message"]


def test_a_failed_build_is_blamed_on_neither_the_lock_nor_the_network(project, server, tmp_path):
    breaks = "import os\nassert 'BREAK' not in os.environ, 'no compiler here'\n"
    stand_ins.publish_source_package(server, tmp_path / "own-1", breaks)
    project.write("python: {packages: [own]}\ngpus: []\n").json("lock", "--user")
    shutil.rmtree(project.home / "store")
    error = project.apply("--locked", code=1, BREAK="1")["error"]
    assert error["id"] == "pip-failed" and "no compiler here" in error["message"]
    assert "network" not in error["message"]


def test_beside_a_source_package_no_unlocked_one_is_fetched(project, server, tmp_path):
    stand_ins.publish_source_package(server, tmp_path / "own-1")
    project.write("python: {packages: [own, extra]}\ngpus: []\n").json("lock", "--user")
    drop_from_lock(project, "extra")
    server.requests.clear()
    assert project.apply("--locked", code=1)["error"]["id"] == "lock-differs"
    assert not project.current.exists() and not server.requests


def locked_wheel(server, name, version):
    path = server.folder / f"simple/{name}/{name}-{version}-py3-none-any.whl"
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    return {"name": name, "version": version, "file": path.name, "sha256": digest}


@pytest.mark.parametrize("line", ["own", "./own-1", "six @ {}/simple/six/six-1.0-py3-none-any.whl"])
def test_a_bad_merge_is_found_in_stored_files_of_any_kind(project, server, line):
    stand_ins.publish_source_package(server, project.folder / "own-1")
    # This stores the two files that the merges bring in.
    project.write("python: {packages: [extra, protobuf<8]}\ngpus: []\n").json("lock", "--user")
    project.write(f'python: {{packages: ["{line.format(server.url)}", greedy]}}\ngpus: []\n')
    project.json("lock", "--user")
    whole, protobuf = project.lock(), project.locked("protobuf")
    others = [file for file in whole["files"] if file != protobuf]
    merges = [
        ("extra-1.0", [*whole["files"], protobuf | locked_wheel(server, "extra", "1.0")], False),
        ("protobuf", others, True),
        ("6.31.1", [*others, protobuf | locked_wheel(server, "protobuf", "6.31.1")], True),
    ]
    for cause, files, breaks in merges:
        project.lock_file.write_text(json.dumps(whole | {"files": files}))
        error = project.apply("--locked", code=1)["error"]
        assert error["id"] == "lock-differs" and cause in error["message"]
        if breaks:
            project.apply("--no-verify")
            assert project.lock() == whole


def test_a_from_url_is_not_downloaded_before_consent(cold, server):
    cold.write(
        f'cuda: "12.5"\ncudnn: {{from: "{server.url}/cudnn.tgz"}}\ngpus: [sm_75]\nsources: [pip]\n'
    )
    assert cold.json("apply", "--user", code=2)["error"]["id"] == "confirmation-needed"
    assert cold.apply("--locked", code=1)["error"]["id"] == "lock-differs"
    assert not server.requests and not cold.home.exists()


def test_apply_reports_what_it_did_and_not_what_it_planned(tensorflow):
    assert "create_generation" in [a["kind"] for a in tensorflow.plan("--upgrade")["actions"]]
    unchanged = tensorflow.apply("--upgrade")
    assert (unchanged["actions"], unchanged["changed"]) == ([], False)
