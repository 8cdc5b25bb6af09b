"""The real TensorFlow, fetched by the real clients for Windows."""

import json
import zipfile
from pathlib import Path, PureWindowsPath

import pytest

from support import ROOT, windows_tools
from support.project import by_id
from support.windows_stacks import CUDA_9, generation_of, write_cuda_9

pytestmark = pytest.mark.long

LIBRARIES = [
    "cublas64_11",
    "cublasLt64_11",
    "cudart64_110",
    "cudnn64_8",
    "cufft64_10",
    "curand64_10",
]
LIBRARIES += ["cusolver64_11", "cusparse64_11"]


def last_json(done):
    return json.loads(done.stdout.splitlines()[-1])


def assert_it_trains_on_the_cpu(project):
    script = ROOT / "tests/real/train_and_reload.py"
    learnt = last_json(project.run("run", "--", "python", script, CUDA_VISIBLE_DEVICES="-1"))
    assert learnt == pytest.approx({"slope": 0.1, "intercept": 0.3}, abs=0.01)


def test_tensorflow_2_10_lists_the_gpu(real_project, machine, micromamba):
    machine.add_gpu()
    project = real_project.write('tensorflow: "2.10"\n')
    project.variables["PATH"] = [micromamba.parent]
    checks = by_id(project.apply("--timeout", "300"))
    assert checks["kernel"]["status"] == checks["framework-gpu"]["status"] == "pass"
    assert not project.apply()["changed"]

    # It is started as an editor would, with nothing set.
    generation = generation_of(project)
    python = generation / "venv/Scripts/python.exe"
    seen = last_json(project.run_program(python, Path(__file__).with_name("list_gpus.py")))
    assert seen["gpus"] == ["/physical_device:GPU:0"]
    libraries = sorted(map(PureWindowsPath, seen["libraries"]))
    assert {library.stem for library in libraries} == set(LIBRARIES)
    assert {str(library.parent) for library in libraries} == {machine.path(generation / "cuda/bin")}
    assert_it_trains_on_the_cpu(project)

    for name in ("cuda/bin/cusolver64_11.dll", "python/msvcp140.dll"):
        library = generation_of(project) / name
        library.unlink()
        checks = project.checks("--timeout", "300", code=1)
        assert f"{machine.path(library)} is missing" in checks["files"]["detail"]
        assert by_id(project.apply("--timeout", "300"))["framework-gpu"]["status"] == "pass"
        assert (generation_of(project) / name).exists()


# The machine's Python fetches pip for 3.5. Without it, conda's newest would, which Wine cannot run.
@pytest.mark.usefixtures("python")
def test_tensorflow_1_12_imports_with_a_rebuilt_cuda_9(real_project, machine, micromamba, folder):
    with zipfile.ZipFile(windows_tools.wheel("tensorflow-gpu", "1.12.0", "3.5")) as wheel:
        (name,) = (name for name in wheel.namelist() if name.endswith("tensorflow_internal.pyd"))
        write_cuda_9(folder, windows_tools.imports_of(wheel.extract(name, folder)))
    machine.add_gpu(device="1B80", name="NVIDIA GeForce GTX 1080")
    project = real_project.write('tensorflow: "1.12.0"\npython: "3.5"\n' + CUDA_9)
    project.variables |= {"PATH": [micromamba.parent], "TEST_DRIVER_GPUS": "GTX 1080=6.1"}
    # This release starts a GPU to list it, which stand-in libraries cannot do.
    applied = project.apply("--timeout", "300", CUDA_VISIBLE_DEVICES="-1")
    assert applied["stack"]["cuda"] == "9.0.176"
    assert by_id(applied)["framework"]["status"] == "pass"
    assert by_id(applied)["framework-gpu"]["status"] == "skip"
    assert not project.apply("--locked", CUDA_VISIBLE_DEVICES="-1")["changed"]
    code = "import sys, tensorflow as tf; print(tf.__version__, sys.version[:3])"
    assert project.run("run", "--", "python", "-c", code).stdout.split() == ["1.12.0", "3.5"]
