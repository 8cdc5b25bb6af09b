"""TensorFlow 0.9's recipe as it is, with conda's Python and tools, on a stand-in for its source."""

import json
import shutil

import pytest

from support import old_source, schemas
from support.project import Project

COMMON = 'python: "3.5"\nsources: [conda, pip]\n'


def on_host(project, gpus):
    (project.folder / "host.yaml").write_text(f"os: ubuntu 22.04\ngpus: [{gpus}]\ndriver: none\n")
    return "--host", "host.yaml"


@pytest.fixture(scope="module")
def bundle(project):
    """Nothing was applied first, so `bundle` has to build."""
    old_source.write_all(project.folder)
    project.write(old_source.env_text("from: source, options: --copt=-O1", COMMON))
    arguments = ["bundle", "env.yaml", "../packed", *on_host(project, "GTX 1080, sm_52")]
    assert "Building TensorFlow" in project.run(*arguments).stderr
    assert "Building" not in project.run(*arguments).stderr
    return project.folder.parent / "packed"


@pytest.fixture
def node(project, tmp_path):
    """Another machine, on which no client can reach an index."""
    fence = dict.fromkeys(("http_proxy", "https_proxy"), "http://127.0.0.1:9")
    return Project(tmp_path, {"PATH": "/usr/bin:/bin", "HOME": str(tmp_path), **fence})


def test_a_fleet_builds_once(bundle, node):
    schemas.validate(json.loads((bundle / "bundle.json").read_text()), "bundle")
    arguments = [bundle, "--offline", "--locked", *on_host(node, "GTX 1080")]
    shown = node.run("apply", "--user", "--yes", *arguments)
    assert "prebuilt, for capability 5.2 and 6.1" in shown.stdout
    assert "Bazel" not in shown.stdout and "recipe" not in shown.stderr
    node.run("run", "demo", "--", "python", "-c", "import tensorflow")
    assert not node.apply(*arguments)["changed"]


@pytest.mark.parametrize("more", ["", "gpus: [GTX 1080]\n"])
def test_a_node_with_another_gpu_is_refused(bundle, node, more):
    copy = shutil.copytree(bundle, node.folder / "copy")
    (copy / "env.yaml").write_text((copy / "env.yaml").read_text() + more)
    refusal = node.apply(copy, "--offline", *on_host(node, "sm_35"), code=3)
    assert "has no code for" in refusal["error"]["message"]
    assert "make the bundle again" in " ".join(refusal["conflict"])
    node.plan(copy, *on_host(node, "GTX 1080, sm_35"), code=0 if more else 3)


def test_the_original_file_takes_the_wheel_from_a_bundle_among_its_sources(bundle, node, project):
    shutil.copytree(project.folder, node.folder, dirs_exist_ok=True)
    done = node.run(
        "apply", "--user", "--yes", "--offline", "--host", "host.yaml", CUDAPROV_SOURCES=str(bundle)
    )
    assert "built earlier" in done.stdout and "Building" not in done.stderr


def test_after_gc_a_bundle_gives_its_wheel_to_the_next(bundle, project):
    project.run("gc", "--user", "--yes")
    arguments = ["bundle", "env.yaml", bundle, "--host", "host.yaml"]
    done = project.run(*arguments, CUDAPROV_SOURCES=f"{bundle},conda,pip")
    assert "Building" not in done.stderr and list(bundle.glob("files/tensorflow-*.whl"))


def test_a_changed_bundle_is_refused(bundle, node):
    copy = shutil.copytree(bundle, node.folder / "copy")
    host = on_host(node, "GTX 1080")
    (wheel,) = copy.glob("files/tensorflow-*.whl")
    wheel.write_bytes(wheel.read_bytes() + b"\0")
    assert node.apply(copy, "--offline", *host, code=1)["error"]["id"] == "digest-mismatch"
    (copy / "env.yaml").write_text((copy / "env.yaml").read_text().replace("-O1", "-O2"))
    assert "prebuilt wheel" in " ".join(node.plan(copy, *host)["blockers"])
