"""The newest PyTorch, as published."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from support import frameworks
from support.project import Project, by_id, find_conda, needs_no_driver, with_driver
from support.throwaway_root import ThrowawayRoot

FILE = """
pytorch: latest
cuda: {compiler: true}
python: {packages: [ninja, numpy, setuptools]}
gpus: ["RTX 4090"]
sources: [conda]
"""
SYSTEM = 'cuda: "13"\nnccl: latest\ngpus: [sm_89]\nsources: [pip]\ndefault: true'
LOADS = """
import torch
assert torch.backends.cudnn.version() and torch.cuda.nccl.version()
assert (torch.ones(3, 3) @ torch.ones(3)).tolist() == [3, 3, 3]
paths = {line.split()[-1] for line in open("/proc/self/maps")}
names = ("libcu", "libnv", "libnccl")
print(*sorted(path for path in paths if path.rsplit("/")[-1].startswith(names)), sep="\\n")
"""
BUILDS = """
import torch
from torch.utils.cpp_extension import load
load("twice", ["extension.cu"], build_directory=".", is_python_module=False)
print(torch.ops.own.twice(torch.ones(2)).tolist(), torch.version.cuda)
"""
SETUP = """
from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension
own_targets = [f"-gencode=arch=compute_{n},code=sm_{n}" for n in (75, 89, 90)]
modules = [CUDAExtension("twice", ["extension.cu"], extra_compile_args={"nvcc": own_targets})]
setup(name="twice", version="1", ext_modules=modules, cmdclass={"build_ext": BuildExtension})
"""
USES = """
import importlib.util, torch
torch.ops.load_library(importlib.util.find_spec("twice").origin)
print(torch.ops.own.twice(torch.ones(2)).tolist())
"""
# Before its first kernel, Triton compiles a module of its own in this way.
TRITON = """
from triton.runtime.build import compile_module_from_src
source = '''#include <Python.h>
static PyModuleDef own = {PyModuleDef_HEAD_INIT, "own", "compiled"};
PyMODINIT_FUNC PyInit_own(void) { return PyModule_Create(&own); }'''
print(compile_module_from_src(source, "own").__doc__)
"""


@pytest.fixture(scope="module", autouse=True)
def applied(project):
    return project.write(FILE).apply()


def test_it_computes_and_loads_cuda_from_the_environment_only(project, applied):
    assert (
        applied["stack"]["pytorch"]
        == project.json("matrix", "--pytorch", "latest")["rows"][0]["pytorch"]
    )
    assert {check["status"] for check in applied["checks"]} <= {"pass", "skip"}
    assert by_id(applied)["cudnn"]["status"] == by_id(applied)["nccl"]["status"] == "pass"
    loaded = project.run("run", "--", "python", "-c", LOADS).stdout.split()
    assert len(loaded) > 8
    assert all(path.startswith(f"{project.current.resolve()}/venv/") for path in loaded)
    assert not list(project.home.glob("store/*/files/**/libcublas.so.*.*"))
    frameworks.check_training_probe_on_the_cpu(project, "pytorch")


def test_deep_verification_finds_code_for_the_card(project):
    assert "machine code in" in project.checks("--deep")["gpu-code"]["detail"]


def test_its_python_can_be_verified_as_any_other(project):
    """Of NVIDIA's libraries, only NVRTC works on the test driver."""
    venv = (project.current / "venv").resolve()
    checks = project.checks("--python", venv, "--require-gpu", **with_driver())
    paths = [check["detail"] for name, check in checks.items() if name.startswith("library:")]
    assert len(paths) == 3 and all(path.startswith(f"{venv}/") for path in paths)
    assert checks["framework"]["status"] == "pass"
    assert "compiled by NVRTC" in checks["nvrtc"]["detail"]
    assert checks["matmul"]["cause"] == checks["convolution"]["cause"] == "not-applicable"


def test_an_extension_compiles_for_the_card(project, applied):
    shutil.copy(Path(__file__).with_name("extension.cu"), project.folder)
    cuda = applied["stack"]["cuda"]
    assert project.run("run", "--", "python", "-c", BUILDS).stdout == f"[2.0, 2.0] {cuda}\n"
    assert f"release {cuda}," in project.run("run", "--", "nvcc", "--version").stdout
    assert project.json("inspect", "twice.so")["files"][0]["cubin"] == ["sm_89"]


def apply_beside(project, name, text):
    """Returns its messages. It shares the module's store."""
    other = Project(project.folder.parent, project.variables, name)
    return other, other.write(text).run("apply", "--user", "--yes").stderr


def check_is_built_once(project, name, text):
    for environment, builds in ((name, 1), (f"{name}-again", 0)):
        other, messages = apply_beside(project, environment, text)
        assert messages.count("The log of") == builds
    (wheel,) = (file for file in other.lock()["files"] if file["component"] == "extensions")
    report = other.json("inspect", other.home / "store" / wheel["sha256"] / "files" / wheel["file"])
    assert (report["cubin"], report["ptx"]) == (["sm_89"], [])
    return other


@pytest.mark.long
def test_a_folder_is_compiled_by_the_apply_and_for_the_card_alone(project, tmp_path):
    shutil.copy(Path(__file__).with_name("extension.cu"), tmp_path)
    (tmp_path / "setup.py").write_text(SETUP)
    text = f'gpus: ["RTX 4090"]\nsources: [conda]\npython: {{packages: ["{tmp_path}"]}}'
    other = check_is_built_once(project, "folder", text)
    assert other.run("run", "--", "python", "-c", USES).stdout == "[2.0, 2.0]\n"


@pytest.mark.long
def test_a_bundle_carries_a_folder_even_if_that_is_named_driver(project, tmp_path):
    other = Project(project.folder.parent, project.variables, "bundled")
    (other.folder / "driver").mkdir()
    shutil.copy(Path(__file__).with_name("extension.cu"), other.folder / "driver")
    (other.folder / "driver/setup.py").write_text(SETUP)
    other.write('gpus: ["RTX 4090"]\nsources: [conda]\npython: {packages: ["./driver"]}')
    other.run("bundle", "env.yaml", tmp_path / "made", "--user")
    shutil.rmtree(other.folder / "driver")
    other.apply(tmp_path / "made", "--offline", "--locked")
    assert other.run("run", "bundled", "--", "python", "-c", USES).stdout == "[2.0, 2.0]\n"
    shutil.rmtree(tmp_path / "made")


@pytest.mark.long
def test_a_package_from_the_index_is_compiled_by_the_apply(project):
    text = 'pytorch: "2.14"\ngpus: [sm_89]\nsources: [conda]\n'
    text += "python: {packages: [torch-spline-conv]}"
    assert (
        check_is_built_once(project, "index", text).checks()["import:torch-spline-conv"]["status"]
        == "pass"
    )


@pytest.mark.long
def test_taken_out_of_the_manifest_it_gives_the_same_stack_from_its_wheel(
    project, applied, tmp_path
):
    release = applied["stack"]["pytorch"]
    manifest = json.loads(project.binary.with_name("manifest.json").read_text())
    builds = manifest["frameworks"]["pytorch"]["builds"]
    removed = {label: None for label in builds if release in builds[label]["releases"]}
    (tmp_path / "less.yaml").write_text(
        json.dumps({"format": 1, "frameworks": {"pytorch": {"builds": removed}}})
    )
    other = Project(project.folder.parent, project.variables, "unlisted")
    other.options = ["--manifest", tmp_path]
    other.write(FILE.replace("latest", f'"{release.rpartition(".")[0]}"'))
    assert other.plan()["stack"]["cudnn"] != applied["stack"]["cudnn"]
    read = other.apply()
    assert read["stack"] == applied["stack"] and "from its wheel" in read["reasons"]["pytorch"]


@pytest.mark.long
@needs_no_driver
def test_a_foreign_venv_loads_the_same_files_after_a_system_wide_apply(project, tmp_path):
    """The system's CUDA has the same sonames as that venv's, in other files."""
    foreign = project.home / "foreign"
    subprocess.run([project.current / "venv/bin/python", "-m", "venv", foreign], check=True)
    (site,) = (project.current / "venv").glob("lib/*/site-packages")
    shutil.copytree(
        site,
        foreign / site.relative_to(project.current / "venv"),
        ignore=shutil.ignore_patterns("_cudaprov_pin.*"),
        dirs_exist_ok=True,
    )
    (tmp_path / "mount").mkdir()
    root = ThrowawayRoot(tmp_path / "mount", project.variables)
    try:
        root.write("/project/loads.py", LOADS)
        root.share(project.home)
        ask = f"bash -lc '{foreign}/bin/python loads.py'"
        before = root.sh(ask)
        root.write("/project/env.yaml", SYSTEM)
        root.sh("cudaprov apply --yes --system")
        assert "/default/current/cuda/lib64/libcudnn.so.9" in root.sh("ldconfig -p")
        assert root.sh(ask) == before and f"{foreign}/" in before
    finally:
        root.close()


@pytest.mark.long
def test_triton_compiles_on_a_machine_with_no_compiler_and_no_headers(project, tmp_path):
    root = ThrowawayRoot(tmp_path, project.variables | {"MAMBA_EXE": find_conda()})
    try:
        root.share(project.home)
        root.sh("cd /usr/bin; rm -rf cc c++ *gcc* *g++* clang* as ld /usr/include /usr/lib/gcc")
        root.write("/project/env.yaml", "name: lean\npytorch: latest\ngpus: [RTX 4090]\n")
        root.write("/etc/cudaprov/config.yaml", "sources: [conda]\n")
        applied = json.loads(root.sh("cudaprov apply --user --yes --json"))
        assert by_id(applied)["triton"]["status"] == "pass"
        root.write("/project/compiles.py", TRITON)
        assert root.sh("cudaprov run -- python compiles.py").strip() == "compiled"
    finally:
        root.close()
