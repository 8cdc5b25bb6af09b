"""The wheels decide the stack, whether or not the manifest knows them."""

import json

import pytest

from support import gpu_wheels, stand_ins
from support.gpu_wheels import THIS_PYTHON, binary, file_for, overlay, publish
from support.project import by_id, with_driver

PREDICTS_2_9 = "format: 1\npython_packages: {guessed: {needs: [torch==2.9.1]}}"


@pytest.fixture
def torch(server):
    for version in ("2.8.0", "2.9.1"):
        stand_ins.add_torch(server.folder, version, "12.8")


def check_is_settled(project, server):
    server.downloads()
    assert project.plan("--check")["actions"] == []
    assert not project.apply("--locked")["changed"]
    assert not server.requests


@pytest.mark.parametrize(("how", "verb"), [("links", "loads"), ("mentions", "may open")])
def test_an_unknown_wheel_decides_cuda_before_any_is_fetched(open_stack, server, how, verb):
    publish(server, "mine", cubin=[86], code="\n", **{how: ["libcublas.so.12"]})
    assert open_stack.write(file_for("mine")).plan()["stack"]["cuda"].startswith("13.")
    applied = open_stack.apply()
    assert applied["reasons"]["cuda"].startswith(f"CUDA 12: mine 1.0 {verb} libcublas.so.12")
    assert by_id(applied)["package-library:mine"]["status"] == "pass"
    assert by_id(applied)["package-gpu:mine"]["status"] == "pass"
    assert server.downloads() == ["mine"]
    check_is_settled(open_stack, server)
    assert open_stack.json("add", "--user", "--yes", "extra")["stack"] == applied["stack"]


def test_a_lock_has_what_the_binaries_said(open_stack, server):
    publish(server, "mine", links=["libcudart.so.12"], cubin=[86])
    open_stack.write(file_for("mine")).run("lock", "--user")
    assert open_stack.lock()["findings"]["packages"][0]["loads"] == ["libcudart.so.12"]
    assert open_stack.apply("--locked")["stack"]["cuda"] == "12.5.1"
    server.downloads()
    assert (
        open_stack.write(file_for("mine", gpu="RTX 5090")).plan(code=3)["error"]["id"]
        == "package-gpu"
    )
    assert not server.requests


@pytest.mark.parametrize("tag", [None, "py3-none-any"])
def test_a_wheel_with_no_code_for_the_card_is_refused_before_the_commit(project, server, tag):
    publish(server, "mine", cubin=[86], tag=tag)
    text = file_for("mine", gpu="sm_90", more='cuda: "12.5"\ncudnn: "9.10"\n')
    refused = project.write(text).apply(code=3)
    assert refused["conflict"][0] == "mine 1.0 has code for sm_86." and refused["allow"] == [
        "package-gpu"
    ]
    assert not project.current.exists() and not project.lock_file.exists()
    assert (
        by_id(project.write(text + "allow: [package-gpu]").apply())["package-gpu:mine"]["status"]
        == "warn"
    )
    assert project.checks()["package-gpu:mine"]["status"] == "warn"


def test_ampere_code_alone_is_refused_for_an_rtx_5090(cold, server):
    stand_ins.add_torch(server.folder, "2.9.1", "12.8")
    publish(server, "mine", links=["libcudart.so.12"], cubin=[86])
    refused = cold.write('pytorch: "2.9"\n' + file_for("mine", gpu="RTX 5090")).apply(code=3)
    assert refused["error"]["id"] == "package-gpu"
    assert refused["conflict"][0] == "mine 1.0 has code for sm_86."
    assert not cold.current.exists() and not cold.lock_file.exists()


def test_a_locked_file_is_refused_for_another_card_and_the_fix_works(project, server):
    publish(server, "inner", cubin=[86])
    stand_ins.add_wheel(server.folder, "mine", "1.0", requires=["inner"])
    more = 'cuda: "12.5"\ncudnn: "9.10"\n'
    project.write(file_for("mine", more=more)).apply()
    refused = project.write(file_for("mine", gpu="sm_90", more=more)).apply(code=3)
    assert refused["alternatives"] == [] and "--upgrade-package inner" in refused["advice"][0]
    publish(server, "inner", "2.0", cubin=[90])
    assert (
        by_id(project.apply("--upgrade-package", "inner"))["package-gpu:inner"]["status"] == "pass"
    )


def test_ptx_serves_a_later_card(open_stack, server):
    publish(server, "mine", links=["libcudart.so.12"], cubin=[86], ptx=[86])
    assert (
        by_id(open_stack.write(file_for("mine", gpu="sm_90")).apply())["package-gpu:mine"]["status"]
        == "pass"
    )


def test_the_binaries_go_before_the_manifest(open_stack, server):
    publish(server, "onnxruntime-gpu", "1.40.0", module="onnxruntime", links=["libcublas.so.12"])
    applied = open_stack.write(file_for("onnxruntime-gpu")).apply()
    assert "onnxruntime-gpu 1.40.0 loads libcublas.so.12" in applied["reasons"]["cuda"]
    check_is_settled(open_stack, server)


def test_a_known_package_whose_newest_release_does_not_fit_goes_back(open_stack, server):
    publish(server, "ctranslate2", "5.0.0", links=["libcublas.so.14"])
    publish(server, "ctranslate2", "4.9.5", mentions=["libcublas.so.12"])
    assert (
        "5.0.0 is held back"
        in open_stack.write(file_for("ctranslate2")).apply()["reasons"]["packages"]
    )
    assert open_stack.locked("ctranslate2")["version"] == "4.9.5"
    check_is_settled(open_stack, server)


def test_a_framework_that_an_unknown_package_needs_joins_the_stack(cold, server, torch):
    stand_ins.add_wheel(server.folder, "mine", "1.0", requires=["torch<2.9"])
    cold.write(file_for("extra", "mine"))
    resolved = cold.plan("--resolve")
    assert resolved["stack"]["pytorch"] == "2.8.0" and "previews" not in json.dumps(resolved)
    applied = cold.apply(**with_driver(gpus="RTX 3090=8.6"))
    assert applied["reasons"]["pytorch"] == "mine needs torch"
    assert by_id(applied)["framework-gpu"]["status"] == "pass"
    check_is_settled(cold, server)


def test_such_a_framework_goes_with_the_package(open_stack, server, torch):
    stand_ins.add_wheel(server.folder, "mine", "1.0", requires=["torch"])
    publish(server, "other", links=["libcudart.so.12"])
    assert open_stack.write(file_for("mine", "other")).apply()["stack"]["pytorch"] == "2.9.1"
    assert open_stack.json("drop", "--user", "--yes", "mine")["stack"]["pytorch"] is None
    check_is_settled(open_stack, server)


@pytest.mark.parametrize("start", ['pytorch: "<2.10"\n', ""])
def test_a_packages_pin_moves_an_open_framework(cold, server, torch, start):
    overlay(cold, PREDICTS_2_9)
    stand_ins.add_wheel(server.folder, "guessed", "1.0", requires=["torch"])
    stand_ins.add_wheel(server.folder, "mine", "1.0", requires=["torch==2.8.0"])
    applied = cold.write(start + file_for("mine", "extra" if start else "guessed")).apply()
    assert (
        applied["stack"]["pytorch"] == "2.8.0"
        and "mine needs torch 2.8.0" in applied["reasons"]["pytorch"]
    )
    check_is_settled(cold, server)
    assert (
        "mine"
        in cold.write('pytorch: "2.9"\n' + file_for("mine")).apply(code=3)["error"]["message"]
    )


def test_an_older_major_lies_beside_the_frameworks_own(cold, server, torch):
    files = {
        "nvidia/cublas/lib/libcublas.so.11": stand_ins.library(server.folder, "libcublas.so.11")
    }
    stand_ins.add_wheel(
        server.folder,
        "nvidia-cublas-cu11",
        "11.11.3.6",
        files | {"nvidia/cublas/include/old.h": ""},
    )
    publish(server, "mine", links=["libcublas.so.11"])
    applied = cold.write('pytorch: "2.9"\n' + file_for("mine")).apply()
    assert "mine 1.0 gets libcublas.so.11 beside it" in applied["reasons"]["cuda"]
    cold.run("run", "--", "python", "-c", "import mine")
    assert (cold.lib / "libcublas.so").resolve().name == "libcublas.so.12"
    assert not (cold.current / "cuda/include/old.h").exists()
    check_is_settled(cold, server)


def test_a_plug_in_and_one_build_among_several_decide_nothing(project, server):
    more = {
        "libfor_11.so": binary(links=["libcudart.so.11.0"]),
        "libtrt.so": binary(links=["libnvinfer.so.10", "libcudnn.so.8"]),
    }
    publish(server, "mine", links=["libcudart.so.12"], more=more)
    applied = project.write(file_for("mine", more='cuda: "12.5"\ncudnn: "9.10"')).apply()
    assert {check["status"] for check in applied["checks"]} == {"pass", "skip"}


def test_a_second_environment_scans_nothing(open_stack, server):
    publish(server, "mine", links=["libcudart.so.12"], cubin=[86])
    open_stack.write(file_for("mine")).apply()
    kept = open_stack.home / "store" / open_stack.locked("mine")["sha256"] / "libraries.json"
    record = json.loads(kept.read_text())
    record["libraries"][0]["code"].append("sm_89")
    kept.write_text(json.dumps(record))
    open_stack.lock_file.unlink()
    open_stack.write(file_for("mine", more="name: second")).apply()
    assert open_stack.lock()["findings"]["packages"][0]["code"] == ["sm_86", "sm_89"]
    for name in ("demo", "second"):
        open_stack.run("remove", "--yes", name)
    open_stack.run("gc", "--user")
    assert not kept.parent.exists()


@pytest.mark.parametrize("has_source", [False, True])
def test_python_moves_to_one_that_has_the_wheels(cold, server, tmp_path, has_source):
    tag = f"cp39-cp39-{gpu_wheels.PLATFORM}"
    stand_ins.add_wheel(server.folder, "mine", "1", tag=tag)
    if has_source:
        stand_ins.publish_source_package(server, tmp_path / "mine-1", "raise SystemExit(1)\n")
    # The stand-in channel has no Python, so the new plan is as far as this goes.
    failed = cold.write("gpus: []\npython: {packages: [mine]}").run(
        "apply", "--user", "--yes", code=1
    )
    assert "The plan has changed" in failed.stderr
    assert f"for Python {THIS_PYTHON}" in failed.stdout and "Python  3.9 " in failed.stdout
    asked = cold.write(f'gpus: []\npython: {{version: "{THIS_PYTHON}", packages: [mine]}}')
    assert (
        "The plan has changed"
        not in asked.run("apply", "--user", "--yes", code=1 if has_source else 3).stderr
    )


@pytest.mark.parametrize("line", ['pytorch: "2.40"', "python: {packages: [torch>=2.40]}"])
def test_a_release_that_is_newer_than_the_manifest_is_read_from_its_wheel(cold, server, line):
    source = (
        (stand_ins.HERE / "stand_in_torch.py")
        .read_text()
        .replace("VERSION", "2.40.1")
        .replace('"CUDA"', '"12.5"')
    )
    wheels = [
        f"nvidia-{part}-cu12=={version}" for part, (version, _) in stand_ins.CUDA_12_5.items()
    ]
    publish(server, "torch", "2.40.1", code=source, requires=wheels, cubin=[61, 80])
    cold.write(line + "\ngpus: [RTX 3090]")
    assert "provisional" in cold.plan()["warnings"][0]
    assert cold.plan("--resolve")["stack"]["pytorch"] == "2.40.1"
    applied = cold.apply()
    assert [applied["stack"][key] for key in ("pytorch", "cuda", "cudnn")] == [
        "2.40.1",
        "12.5",
        "9.10.2.21",
    ]
    assert "read from its wheel" in applied["reasons"]["pytorch"] and applied["warnings"] == []
    check_is_settled(cold, server)
    assert (
        cold.write('pytorch: "2.40"\ngpus: [sm_90]').plan(code=3)["error"]["id"] == "framework-gpu"
    )
    assert cold.write("pytorch: latest\ngpus: [RTX 3090]").plan()["stack"]["pytorch"] == "2.40.1"
    cold.lock_file.unlink()
    assert (
        cold.write("name: other\npytorch: latest\ngpus: [RTX 3090]").plan()["stack"]["pytorch"]
        == "2.16.0"
    )


def test_a_release_that_no_index_has_is_named(cold, torch):
    failed = cold.write('pytorch: "2.40"\ngpus: [RTX 3090]').apply(code=2)
    assert failed["error"]["message"].startswith("no release of PyTorch matches '2.40'")


def test_a_lock_of_the_first_release_keeps_its_stack(open_stack, server, torch):
    """It has no findings, and its torch is no framework."""
    stand_ins.add_wheel(server.folder, "ultralytics", "1.0", requires=["torch"])
    publish(server, "other", links=["libcudart.so.12"])
    before = open_stack.write("pytorch: none\n" + file_for("ultralytics", "other")).apply()["stack"]
    for path in (open_stack.lock_file, open_stack.current / "env.lock"):
        lock = json.loads(path.read_text())
        del lock["findings"]
        path.write_text(json.dumps(lock))
    open_stack.write(file_for("ultralytics", "other"))
    check_is_settled(open_stack, server)
    open_stack.run("remove", "--yes", "demo")
    assert open_stack.apply("--locked")["stack"] == before
    assert open_stack.json("add", "--user", "--yes", "extra")["stack"]["pytorch"] == "2.9.1"
