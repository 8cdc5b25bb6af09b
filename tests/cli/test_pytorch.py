"""PyTorch's builds, through the real pip, from a default index and its own on loopback."""

import os
import re
import shutil

import pytest
import yaml

from support import stand_ins
from support.project import by_id, with_driver

COMMON = "sources: [pip]\nallow: [avx, driver-version]\n"
PASCAL = 'pytorch: latest\ngpus: ["GTX 1080"]\n' + COMMON
DRIVER = with_driver(gpus="GTX 1080=6.1")
WHERE = "import torch; print(*(line.split()[-1] for line in open('/proc/self/maps')))"


@pytest.fixture
def index(cold, server):
    stand_ins.add_torch(server.folder, "2.14.1+cu126", "12.6", index="whl/cu126")
    stand_ins.add_wheel(server.folder, "torchvision", "0.29.1+cu126", None, [], "whl/cu126")
    stand_ins.add_wheel(server.folder, "torchaudio", "2.11.0+cu126", None, [], "whl/cu126")
    # Whatever else is on offer must lose.
    stand_ins.add_torch(server.folder, "2.9.1", "12.8")
    for version in ("2.14.1", "2.14.1+cpu", "2.9.1+cpu"):
        stand_ins.add_torch(server.folder, version, None)
    for version in ("0.24.1", "0.24.1+cu130", "0.29.1", "0.29.2"):
        stand_ins.add_wheel(server.folder, "torchvision", version)
    for version in ("2.9.1", "2.9.1+cu130", "2.11.0", "2.11.1"):
        stand_ins.add_wheel(server.folder, "torchaudio", version)
    cold.variables["CUDAPROV_PYTORCH_INDEX"] = f"{server.url}/whl"
    return server


def test_a_variant_comes_from_the_mirror_with_one_copy_of_cuda(cold, index):
    applied = cold.write(PASCAL + "python: {packages: [torchvision]}").apply(**DRIVER)
    assert cold.locked("torch")["version"] == "2.14.1+cu126"
    assert cold.locked("torchvision")["version"] == "0.29.1+cu126"
    assert by_id(applied)["framework-gpu"]["detail"] == "PyTorch sees 1 GPU"
    assert by_id(applied)["cudnn"]["status"] == "pass"

    assert len([path for path in index.requests if re.search("cudnn_cu12-.*whl$", path)]) == 1
    assert len(list(cold.home.glob("store/*/files/nvidia/cudnn"))) == 1
    venv = (cold.current / "venv").resolve()
    assert (cold.lib / "libcudnn.so").resolve().is_relative_to(venv)
    loaded = {
        p for p in cold.run("run", "--", "python", "-c", WHERE).stdout.split() if "libcu" in p
    }
    assert loaded and all(path.startswith(str(venv)) for path in loaded)
    assert "XLA_FLAGS" not in cold.json("env")["variables"]
    assert not cold.apply()["changed"]


def test_the_default_build_is_never_a_cpu_one(cold, index):
    cold.write('pytorch: "2.9"\ngpus: [sm_75]\n' + COMMON).apply()
    assert cold.locked("torch")["version"] == "2.9.1"
    assert not [path for path in index.requests if path.startswith("/whl")]


@pytest.mark.parametrize(
    "file, versions",
    [
        (PASCAL, ["0.29.1+cu126", "2.11.0+cu126"]),
        ('pytorch: "2.9"\ngpus: [sm_75]\n' + COMMON, ["0.24.1", "2.9.1"]),
    ],
    ids=["own-index", "default"],
)
def test_torchvision_and_torchaudio_are_of_the_same_release_and_build(cold, index, file, versions):
    cold.write(file + "python: {packages: [torchvision, torchaudio]}").json("lock")
    assert [cold.locked(name)["version"] for name in ("torchvision", "torchaudio")] == versions


def test_a_wheel_with_no_cuda_is_rejected(cold, index):
    failed = cold.write('pytorch: "2.14"\ngpus: [sm_75]\n' + COMMON).apply(code=1)
    assert "a PyTorch for the CPU" in by_id(failed)["framework"]["detail"]
    assert not cold.current.exists()


def test_pip_by_hand_keeps_the_build_and_finds_its_companions(cold, index):
    cold.write(PASCAL).apply()
    cold.run("run", "--", "pip", "install", "--upgrade", "torch", "torchvision")
    frozen = cold.run("run", "--", "pip", "freeze").stdout
    assert "torchvision==0.29.1+cu126" in frozen
    assert cold.checks()["framework"]["detail"] == "PyTorch 2.14.1+cu126 imports"


def test_an_index_that_lacks_the_build_is_named_without_its_password(cold, index):
    del cold.variables["CUDAPROV_PYTORCH_INDEX"]
    url = index.url.replace("//", "//me:secret@") + "/nowhere"
    cold.write(PASCAL.replace("latest", f"{{index: '{url}'}}"))
    message = cold.apply(code=1)["error"]["message"]
    assert "torch==2.14.1+cu126" in message and "/nowhere/cu126/torch/" in message
    assert "index: URL" in message and "secret" not in message


def test_a_lost_link_is_repaired_and_a_second_environment_fetches_no_cuda(cold, index):
    cold.write(PASCAL).apply()
    (cold.lib / "libcublas.so.12").unlink()
    assert cold.checks(code=1)["files"]["status"] == "fail"
    assert [action["kind"] for action in cold.apply()["actions"]] == ["repair"]
    index.downloads()
    cold.lock_file.unlink()
    cold.write(PASCAL + "name: second").apply()
    assert not index.downloads()


def test_lock_and_bundle(cold, index, tmp_path):
    cold.write(PASCAL).json("lock")
    locked = cold.lock()
    cold.apply("--locked")
    assert cold.lock() == locked
    shutil.rmtree(cold.home)
    mirror = tmp_path / "mirror"
    mirror.mkdir()
    for wheel in index.folder.rglob("*.whl"):
        os.link(wheel, mirror / wheel.name)
    index.downloads()
    cold.apply("--locked", "--offline", CUDAPROV_SOURCES=str(mirror))
    assert not index.requests


def test_tensorflow_runs_on_the_cuda_that_pytorch_brings(cold, index):
    ptxas = {"nvidia/cuda_nvcc/bin/ptxas": "#!/bin/sh\n"}
    stand_ins.add_wheel(index.folder, "nvidia-cuda-nvcc-cu12", "12.6.85", ptxas)
    checks = by_id(cold.write('tensorflow: "2.22"\n' + PASCAL).apply(**DRIVER))
    assert checks["framework-gpu:tensorflow"]["status"] == "pass"
    assert checks["framework-gpu:pytorch"]["status"] == "pass"
    assert {file["component"] for file in cold.lock()["files"]} == {"packages", "ptxas"}


def test_matrix_and_doctor_know_the_builds(cold):
    rows = cold.json("matrix", "--pytorch", "2.7", "--gpu", "RTX 5090")["rows"]
    assert [(row["pytorch"], row["variant"]) for row in rows] == [("2.7.1", "cu128")]
    rows = cold.json("matrix", "--jax", "--gpu", "GTX 1080")["rows"]
    assert rows and "cuda13" not in {row["variant"] for row in rows}
    (cold.folder / "log").write_text(
        "NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current "
        "PyTorch installation.\n"
        "The current PyTorch install supports CUDA capabilities sm_50 sm_60 sm_70 sm_80 sm_90.\n"
    )
    assert "pytorch: latest" in cold.doctor("--log", "log")[0]["fix"]


@pytest.mark.parametrize("gpu", ["Tesla K80", "GTX 1080", "RTX 3090", "RTX 5090"])
def test_every_alternative_that_a_conflict_offers_resolves(cold, gpu):
    (cold.folder / "host.yaml").write_text(f"os: ubuntu 22.04\ngpus: [{gpu}]")
    offered = 0
    for file in [
        {"pytorch": "1.8", "python": "3.12"},
        {"pytorch": "2.16", "cuda": "11.8"},
        {"jax": "0.4.8", "cudnn": "9"},
        {"pytorch": "2.9", "tensorflow": "2.10"},
        {"jax": "0.12", "pytorch": "1.13"},
    ]:
        cold.write(yaml.safe_dump(file, sort_keys=False))
        for other in cold.json("plan", "--host", "host.yaml", code=3)["alternatives"]:
            changed = file | yaml.safe_load("\n".join(other["lines"]))
            cold.write(yaml.safe_dump(changed, sort_keys=False))
            stack = cold.json("plan", "--host", "host.yaml")["stack"]
            assert all(
                stack[key] == other["stack"][key] for key in ("pytorch", "jax", "tensorflow")
            )
            offered += 1
    assert offered >= 3
