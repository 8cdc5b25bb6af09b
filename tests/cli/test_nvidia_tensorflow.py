"""NVIDIA's build of TensorFlow 1.15, on stand-ins. tests/real has it with its real dependencies."""

import json

import pytest

from support import gpu_wheels, nvidia_tensorflow, stand_ins
from support.project import by_id, with_driver

DRIVER = with_driver(gpus="RTX 3090=8.6")
REST = 'cuda: "12.5"\ngpus: [RTX 3090]\nsources: [pip]\nallow: [avx, driver-version]\n'


def plan_for(project, text, gpus, driver="none", **options):
    host = f"os: ubuntu 22.04\ngpus: [{gpus}]\ndriver: {driver}\n"
    (project.folder / "host.yaml").write_text(host)
    return project.write(text).json("plan", "--host", "host.yaml", **options)


def detail_of(plan):
    (step,) = [step for step in plan["actions"] if step.get("component") == "tensorflow"]
    return step["detail"]


@pytest.mark.parametrize("gpus", ["RTX 3090", "A100", "RTX 4090", "H100", "RTX 2080 Ti, RTX 3090"])
def test_it_serves_what_cuda_10_cannot_and_the_plan_says_whose_it_is(cold, gpus):
    plan = plan_for(cold, 'tensorflow: "1.15"', gpus)
    assert [plan["stack"][key] for key in ("tensorflow", "python")] == ["1.15.5", "3.8"]
    assert plan["stack"]["cuda"].startswith("12.1") and plan["stack"]["cudnn"].startswith("8.8")
    assert "NVIDIA's nv23.03 build (nvidia-tensorflow), not the official one" in detail_of(plan)
    assert not plan["blockers"]


def test_an_old_driver_or_the_files_cuda_takes_the_build_for_cuda_11(cold):
    kept = plan_for(cold, 'tensorflow: "1.15"\ndriver: keep', "RTX 3090", "470.57.02")
    asked = plan_for(cold, 'tensorflow: "1.15"\ncuda: "11"', "RTX 3090")
    assert "nv22.12" in detail_of(kept) and "nv22.12" in detail_of(asked)


@pytest.mark.parametrize(
    ("more", "gpus"),
    [("", "RTX 2080 Ti"), ("", ""), ("gpus: []", "RTX 3090"), ("allow: [cuda-gpu]", "RTX 3090")],
)
def test_the_official_build_stays_wherever_it_was_taken(cold, more, gpus):
    plan = plan_for(cold, 'tensorflow: "1.15"\n' + more, gpus)
    assert plan["stack"]["python"] == "3.7" and "NVIDIA" not in detail_of(plan)


@pytest.mark.parametrize(
    ("more", "gpus", "says"),
    [("", "RTX 5090", "has no code for"), ('python: "3.7"', "H100", "no wheel for Python 3.7")],
)
def test_a_conflict_says_why_it_is_no_way_out(cold, more, gpus, says):
    facts = plan_for(cold, 'tensorflow: "1.15"\n' + more, gpus, code=3)["conflict"]
    assert any("NVIDIA's nv23.03" in fact and says in fact for fact in facts)


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ('tensorflow: "1.12"', "1.15.5"),
        ('tensorflow: "1.15.0"', "1.15.5"),
        ("python: {packages: [tensorflow-gpu==1.15.2]}", "1.15.5"),
        ('tensorflow: "2.0"', "2.4.4"),
    ],
)
def test_it_is_the_nearest_stack_for_1_x_alone(cold, text, nearest):
    alternatives = plan_for(cold, text, "RTX 3090", code=3)["alternatives"]
    assert alternatives[0]["stack"]["tensorflow"] == nearest


@pytest.fixture
def fork(cold, server):
    """For this machine's Python, and the stand-ins' cuDNN and NCCL."""
    build = {"python": [gpu_wheels.THIS_PYTHON], "cudnn": "8.9.7", "nccl": "2.30.7", "bounds": []}
    overlay = {"format": 1, "frameworks": {"tensorflow": {"builds": {"1.15 nv23.03": build}}}}
    gpu_wheels.overlay(cold, json.dumps(overlay), "fork.yaml")
    cudnn = stand_ins.library(server.folder, "libcudnn.so.8", 8907)
    stand_ins.add_wheel(
        server.folder, "nvidia-cudnn-cu12", "8.9.7.29", {"nvidia/cudnn/lib/libcudnn.so.8": cudnn}
    )
    nvidia_tensorflow.publish(server.folder, ["six"])
    return cold


def test_it_applies_from_a_mirror_of_its_index_with_one_cuda(fork, server):
    fork.write(f'tensorflow: {{version: "1.15", index: "{server.url}/redist"}}\n{REST}')
    checks = by_id(fork.apply(**DRIVER))
    assert checks["framework-gpu"]["status"] == checks["files"]["status"] == "pass"
    packages = [file["name"] for file in fork.lock()["files"] if file["component"] == "packages"]
    assert sorted(packages) == ["nvidia-tensorflow", "six"]
    assert not fork.apply(**DRIVER)["changed"]
    fork.run("remove", "demo")
    # The lock's build is kept on a card that the official one would serve.
    fork.write(fork.file.read_text().replace("RTX 3090", "RTX 2080 Ti")).apply("--locked")


def test_it_stands_for_whatever_asks_for_tensorflow(fork, server):
    stand_ins.add_wheel(server.folder, "model", "1.0", requires=["tensorflow-gpu>=1.3"])
    fork.variables["CUDAPROV_TENSORFLOW_INDEX"] = f"{server.url}/redist"
    fork.write(f'python: {{packages: ["tensorflow>=1.11,<2", model]}}\n{REST}').apply()
    names = {file["name"] for file in fork.lock()["files"]}
    assert {"nvidia-tensorflow", "model"} <= names and not {"tensorflow", "tensorflow-gpu"} & names
    assert not fork.apply("--locked")["changed"]
    assert "six" in fork.run("run", "--", "pip", "freeze").stdout


@pytest.mark.parametrize("line", ["tensorflow==2.4.0", "tensorflow-gpu==1.15.2"])
def test_the_users_own_line_must_allow_it(cold, line):
    text = f'tensorflow: "1.15"\npython: {{packages: ["{line}"]}}'
    assert line in " ".join(plan_for(cold, text, "RTX 3090", code=3)["conflict"])


def test_a_dependency_on_another_release_is_noted(fork, server):
    stand_ins.add_wheel(server.folder, "old", "1.0", requires=["tensorflow>=1.3"])
    stand_ins.add_wheel(server.folder, "new", "1.0", requires=["tensorflow (>=2.4)"])
    fork.variables["CUDAPROV_TENSORFLOW_INDEX"] = f"{server.url}/redist"
    fork.write(f'tensorflow: "1.15"\npython: {{packages: [old, new]}}\n{REST}')
    said = fork.run("apply", "--user", "--yes").stderr
    assert "new 1.0 asks for tensorflow (>=2.4)" in said and "old 1.0 asks" not in said


def test_an_index_that_lacks_it_is_named_with_the_fix(fork, server):
    fork.write(f'tensorflow: {{version: "1.15", index: "{server.url}/nothing"}}\n{REST}')
    done = fork.run("apply", "--user", "--yes", code=1)
    assert "/nothing/nvidia-tensorflow/" in done.stderr and "index: URL" in done.stderr
