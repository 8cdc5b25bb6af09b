"""Packages above the frameworks, as published, each alone in a file."""

import json

import pytest

from support.project import by_id, with_driver

DRIVER = with_driver(gpus="RTX 3090=8.6")
# Loads each library as the package would, and prints where they all came from.
LOADS = """
import ctypes, importlib, sys
importlib.import_module(sys.argv[1])
for name in sys.argv[2:]:
    ctypes.CDLL(name)
paths = {line.split()[-1] for line in open("/proc/self/maps")}
names = ("libcub", "libcud", "libcuf", "libcur", "libcus", "libnvrtc")
paths = [path for path in paths if path.rsplit("/")[-1].startswith(names)]
print(*(path for path in paths if "libcuda." not in path))
"""
ON_THE_CPU = """
import json, sys
probe = json.load(open(sys.argv[1]))["python_packages"]["onnxruntime-gpu"]["probe"]
exec(probe.replace('"CUDAEx', '"CPUEx').replace('fallback", "1"', 'fallback", "0"'))
assert run(0)
"""
# Neither compiler needs a GPU.
COMPILES = {
    "cupy-cuda12x": """
from cupy._core import core
from cupy.cuda import compiler
source = '#include <cupy/carray.cuh>\\n#include <cuda_fp16.h>\\n__global__ void k(__half* x) {}'
options = core.add_cupy_include_dirs(("--std=c++17", "-default-device"))
options = core.add_runtime_include_dirs(options)
assert compiler._NVRTCProgram(source, "k.cu").compile(options)
""",
    "numba-cuda": """
from numba import cuda, float32
def k(x):
    x[0] += 1
assert ".target sm_86" in cuda.compile_ptx(k, (float32[:],), cc=(8, 6))[0]
""",
}
long = pytest.mark.long


def apply(project, *packages, sources="pip, conda"):
    project.lock_file.unlink(missing_ok=True)
    text = f"gpus: [RTX 3090]\nsources: [{sources}]\npython: {{packages: {json.dumps(packages)}}}"
    applied = project.write(text).apply("--upgrade")
    project.run("gc", "--user", "--keep", "1")
    assert project.plan("--check")["actions"] == []
    return applied


def check_loads(project, module):
    packages = project.lock()["findings"].get("packages", [])
    sonames = {name for needs in packages for name in needs.get("loads", [])}
    loaded = project.run(
        "run", "--", "python", "-c", LOADS, module, *sonames, **DRIVER
    ).stdout.split()
    assert len(loaded) >= max(len(sonames), 1)
    assert all(path.startswith(f"{project.current.resolve()}/") for path in loaded), loaded


@pytest.mark.parametrize(
    ("package", "module", "cuda"),
    [
        ("faster-whisper", "faster_whisper", "12."),
        ("cupy-cuda12x", "cupy.cuda.cufft", "12."),
        pytest.param("onnxruntime-gpu", "onnxruntime", "13.", marks=long),
        pytest.param("onnxruntime-gpu==1.18.0", "onnxruntime", "11.", marks=long),
        pytest.param("sentence-transformers", "sentence_transformers", "13.", marks=long),
        pytest.param("vllm", "vllm.spinloop", "13.", marks=long),
        pytest.param("bitsandbytes", "bitsandbytes", "13.", marks=long),
        pytest.param("paddlepaddle-gpu", "paddle", "11.", marks=long),
    ],
)
def test_every_cuda_library_loads_from_the_environment(project, package, module, cuda):
    applied = apply(project, package)
    assert applied["stack"]["cuda"].startswith(cuda)
    assert {check["status"] for check in applied["checks"]} == {"pass", "skip"}
    assert {"framework", f"package-gpu:{package.split('==')[0]}", "package-gpu:ctranslate2"} & set(
        by_id(applied)
    )
    check_loads(project, module)
    if package.startswith("onnxruntime"):
        project.run(
            "run", "--", "python", "-c", ON_THE_CPU, project.binary.with_name("manifest.json")
        )


@long
@pytest.mark.parametrize("package", COMPILES)
def test_those_that_compile_their_kernels_can(project, package):
    apply(project, package, sources="conda")
    project.run("run", "--", "python", "-c", COMPILES[package])


@long
def test_numba_compiles_on_a_python_that_has_numpy_2_5(project):
    python = '{version: "3.12", packages: [numba-cuda]}'
    project.write(f"gpus: [RTX 3090]\nsources: [conda]\npython: {python}").apply()
    project.run("run", "--", "python", "-c", COMPILES["numba-cuda"])


@long
@pytest.mark.parametrize("release", ["1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6", "1.10"])
def test_an_old_pytorch_works_alone_and_with_its_torchvision(project, release):
    text = f'pytorch: "{release}"\ngpus: [V100]\nsources: [pip, conda]\n'
    for packages in ("", "python: {packages: [torchvision]}"):
        applied = project.write(text + packages).apply("--upgrade")
        assert applied["reasons"]["cuda"].startswith("comes with PyTorch")
        assert {check["status"] for check in applied["checks"]} == {"pass", "skip"}
    major, minor, patch = map(int, applied["stack"]["cudnn"].split(".")[:3])
    show = "import torch, torchvision; print(torch.backends.cudnn.version())"
    found = project.run("run", "--", "python", "-c", show).stdout
    assert int(found) == major * 1000 + minor * 100 + patch
    project.run("gc", "--user", "--keep", "1")


@long
def test_cuda_12_lies_beside_pytorchs_13(project):
    applied = apply(project, "ultralytics", "faster-whisper", "onnxruntime-gpu")
    assert "libcublas.so.12 beside it" in applied["reasons"]["cuda"]
    check_loads(project, "torch")
    providers = "import onnxruntime; print(onnxruntime.get_available_providers())"
    assert "CUDAExecutionProvider" in project.run("run", "--", "python", "-c", providers).stdout
