"""What a recipe does to the source. tests/real/test_old_source.py has it with its own Python."""

import json
import re
import shutil
import subprocess

import pytest
import yaml

from support import ROOT, checker, gpu_wheels, old_source
from support.project import snapshot

RECIPE = ">=0.9,<0.10"
GTX_1080 = "gpus: [GTX 1080]\nsources: [pip]\n"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("old")
    old_source.write_all(folder)
    return folder


def change_recipe(project, **changes):
    """It is built with this machine's Python, and with no tool from conda."""
    recipe = {"jdk": None, "tools": [], "packages": [], **changes}
    build = {"python": [gpu_wheels.THIS_PYTHON], "bounds": []}
    overlay = {
        "format": 1,
        "frameworks": {"tensorflow": {"builds": {"0.9": build}}},
        "source_build": {"recipes": {RECIPE: recipe}},
    }
    gpu_wheels.overlay(project, json.dumps(overlay), "recipe.yaml")


@pytest.fixture
def old(cold, files):
    shutil.copytree(files, cold.folder, dirs_exist_ok=True)
    change_recipe(cold)
    return cold.write(old_source.env_text(more=GTX_1080))


def built_workspace(project):
    (path,) = project.current.glob("venv/lib/*/site-packages/tensorflow/workspace.bzl")
    return path.read_text()


def test_0_9_reaches_a_wheel_and_the_users_folder_stays_as_it_was(old):
    before = snapshot(old.folder / "source")
    done = old.run("apply", "--user", "--yes")
    assert "finds nothing" not in done.stderr
    assert "only as far as `configure`" in done.stderr
    assert snapshot(old.folder / "source") == before
    eigen = checker.load("source_build")["source_build"]["recipes"][RECIPE]["addresses"][
        "eigen-0.9"
    ]
    expected = old_source.WORKSPACE.replace("https://bitbucket.example/eigen.tar.gz", eigen["url"])
    assert built_workspace(old) == expected.replace(old_source.EIGEN, eigen["sha256"])
    assert "recipe" not in " ".join(old.plan()["warnings"])


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"addresses": None}, "gone from Bitbucket"),
        ({"addresses": {"eigen-0.9": {"edits": None}}}, "in another folder"),
        ({"edits": {"cuda-headers": None}}, "undeclared inclusion"),
        ({"edits": {"wrapper-print": None}}, "wrapper does not run"),
    ],
)
def test_each_change_is_needed_and_a_mended_recipe_goes_on(old, changes, says):
    change_recipe(old, **changes)
    old.apply(code=1)
    (log,) = old.home.glob("cache/cudaprov/builds/*/build.log")
    assert says in log.read_text()
    change_recipe(old)
    old.apply()


def test_a_resumed_build_is_edited_once_and_a_new_edit_costs_no_wheel(old):
    edit = {"files": "tensorflow/workspace.bzl", "find": "def ", "replace": "# once\ndef "}
    change_recipe(old, edits={"mine": edit})
    (old.folder / "source/stop").touch()
    old.apply(code=1)
    (stop,) = old.home.glob("cache/cudaprov/builds/*/source/stop")
    stop.unlink()
    assert "Copying" not in old.run("apply", "--user", "--yes").stderr
    assert built_workspace(old).count("# once") == 1
    change_recipe(old)
    assert not old.apply("--locked")["changed"]


def test_an_overlay_moves_an_archive_that_has_a_list_of_addresses(old):
    address = {"file": "tensorflow/workspace.bzl", "rule": "other", "was": "1" * 64}
    address |= {"url": "http://127.0.0.1:9/other.zip", "sha256": "2" * 64, "folder": "top"}
    change_recipe(old, addresses={"mine": address})
    old.apply()
    assert built_workspace(old).endswith(
        f'name = "other",\n    urls = ["{address["url"]}"],\n    sha256 = "{"2" * 64}",\n'
        '    strip_prefix = "top",\n  )\n'
    )


@pytest.mark.parametrize("typo", [{"rule": "othr"}, {"file": "tensorflow/workspac.bzl"}])
def test_an_address_that_misses_is_noted(old, typo):
    address = {"file": "tensorflow/workspace.bzl", "rule": "other", "was": "1" * 64}
    change_recipe(old, addresses={"mine": address | {"url": "http://127.0.0.1:9/a.zip"} | typo})
    assert old.run("apply", "--user", "--yes").stderr.count("finds nothing to change") == 1


def test_a_source_that_its_owner_has_mended_is_left_alone(old):
    own = old_source.WORKSPACE.replace("bitbucket", "mine").replace(old_source.EIGEN, "3" * 64)
    (old.folder / "source/tensorflow/workspace.bzl").write_text(own)
    (old.folder / "source" / old_source.WRAPPER).write_text("#!/bin/sh\n")
    done = old.run("apply", "--user", "--yes")
    assert "edit 'wrapper-python' finds nothing to change" in done.stderr
    assert built_workspace(old) == own


def test_an_edit_never_leaves_the_working_copy(old, tmp_path):
    outside = shutil.move(old.folder / "source/third_party/gpus", tmp_path / "gpus")
    (old.folder / "source/third_party/gpus").symlink_to(outside)
    before = snapshot(outside)
    assert "outside the source" in old.apply(code=1)["error"]["message"]
    assert snapshot(outside) == before
    change_recipe(old, edits={"mine": {"files": "../x", "find": "a", "replace": "b"}})
    assert "not a path inside the source" in old.plan(code=2)["error"]["message"]


def test_a_release_candidates_tag_is_built(old):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost"]
    for words in ("init -q", "add .", "commit -qm one", "tag v0.9.0rc0"):
        subprocess.run([*git, *words.split()], cwd=old.folder / "source", check=True)
    old.write(
        old_source.env_text("from: source, ref: v0.9.0rc0", GTX_1080).replace('"0.9"', "auto")
    )
    assert old.apply()["stack"]["tensorflow"] == "0.9.0"


def test_the_docs_say_of_each_recipe_what_the_manifest_does():
    """An inherited `tried` is the likely mistake, so this reads what the merges give."""
    manifest = yaml.safe_load((ROOT / "manifests/source_build.yaml").read_text())
    rows = re.findall(
        r"^\| ([\d.]+)(?: to ([\d.]+))? \| (\w+)", (ROOT / "docs/source-build.md").read_text(), re.M
    )
    for release in {checker.series(build["releases"][0]) for build in checker.BUILDS.values()}:
        (recipe,) = [
            recipe
            for releases, recipe in manifest["source_build"]["recipes"].items()
            if checker.within(release, releases)
        ]
        said = [
            word
            for first, last, word in rows
            if checker.within(release, f">={first},<={last or first}")
        ]
        assert said == [recipe["tried"]], release


def test_a_copy_that_has_been_through_windows_is_refused_before_any_download(old):
    configure = old.folder / "source/configure"
    configure.chmod(0o644)
    assert "are not executable" in old.apply(code=2)["error"]["message"]
    configure.write_bytes(configure.read_bytes().replace(b"\n", b"\r\n"))
    assert "Windows line endings" in old.apply(code=2)["error"]["message"]
    assert not list(old.home.glob("store/*"))
