"""The real nvcc: from conda, and repacked into each of NVIDIA's own layouts."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from support import nvidia_layouts as nvidia
from support.headers import check_declarations
from support.mirror import Mirror
from support.project import Project, by_id, causes

COMMON = "gpus: [sm_75]\n"
CUDA = 'cuda: {version: "12.9", compiler: true}\n'
CMAKE = """
cmake_minimum_required(VERSION 3.22)
project(uses_cudnn CXX CUDA)
find_package(CUDAToolkit REQUIRED)
message(STATUS "found ${CUDAToolkit_VERSION} in ${CUDAToolkit_BIN_DIR}")
add_executable(program uses_cudnn.cu)
target_link_libraries(program cudnn CUDA::cudart)
"""


@pytest.fixture(scope="module", autouse=True)
def applied(project):
    return project.write(CUDA + COMMON + "sources: [conda]\n").apply()


def check_builds(project):
    def run(*command):
        return project.run("run", "--", *command).stdout

    shutil.copy(Path(__file__).with_name("uses_cudnn.cu"), project.folder)
    run("nvcc", "-arch=sm_75", "uses_cudnn.cu", "-lcudnn", "-o", "program")
    assert run("./program") == "91002 12090\n"

    (project.folder / "CMakeLists.txt").write_text(CMAKE)
    shutil.rmtree(project.folder / "build", ignore_errors=True)
    output = run("cmake", "-B", "build", "-DCMAKE_CUDA_ARCHITECTURES=75")
    assert f"found 12.9.86 in {project.current.resolve()}/cuda/bin" in output
    run("cmake", "--build", "build")
    assert run("build/program") == "91002 12090\n"


def test_condas_nvcc_builds_against_cudnn(project):
    check_builds(project)


@pytest.mark.parametrize("cudnn", ["7.6.5", "8.9.7", None])
def test_the_declarations_match_nvidias_headers(project, conda, tmp_path, cudnn):
    """The environment itself has cuDNN 9. No package has 5 or 6."""
    conda(tmp_path / "nvml", "--no-deps", "cuda-nvml-dev=12.9")
    if cudnn:
        conda(tmp_path / "cudnn", "--no-deps", f"cudnn={cudnn}")
        assert (tmp_path / "cudnn/include/cudnn.h").exists()
    (nvml,) = tmp_path.glob("nvml/targets/*/include")
    check_declarations(tmp_path / "cudnn/include", nvml, project.current / "cuda/include")
    shutil.rmtree(tmp_path)


def test_doctor_knows_the_toolkits_stub(project, tmp_path):
    (tmp_path / "libcuda.so.1").write_bytes((project.lib / "stubs/libcuda.so").read_bytes())
    script = "import ctypes; print('cuInit returned', ctypes.CDLL('libcuda.so.1').cuInit(0))"
    for command in ([], ["--", sys.executable, "-c", script]):
        findings = project.doctor(*command, LD_LIBRARY_PATH=str(tmp_path))
        assert causes(findings, "fault") == ["stub-library"]
        assert f"Remove {tmp_path} from LD_LIBRARY_PATH" in findings[0]["fix"]


@pytest.mark.long
def test_conda_gives_a_gcc_when_the_machines_is_too_new(project, tmp_path):
    (tmp_path / "old.yaml").write_text('format: 1\ncuda: {"12.9": {newest_gcc: 8}}\n')
    assert project.apply("--manifest", tmp_path)["stack"]["gcc"] == "8"
    assert project.run("run", "--", "gcc", "-dumpversion").stdout.startswith("8.")
    check_builds(project)


@pytest.fixture(scope="module")
def trees(project):
    """The toolkit without its largest libraries, and cuDNN's front library."""
    prefix = project.current.resolve() / "cuda"
    toolkit, cudnn = {}, {}
    for path in prefix.rglob("*"):
        name = str(path.relative_to(prefix))
        if path.is_dir() or name.startswith(("licenses", "extras")):
            continue
        content = nvidia.Link(os.readlink(path)) if path.is_symlink() else path
        if "cudnn" in name:
            if name.startswith("include") or path.name.startswith(("libcudnn.", "libcudnn_graph")):
                cudnn[name] = content
        elif not name.startswith("lib64") or "cuda" in path.name or "culibos" in name:
            toolkit[name] = content
    # conda moves nvcc's own folders; NVIDIA's profile has them beside it.
    profile = toolkit["bin/nvcc.profile"].read_text().replace("$(TOP)/lib", "$(TOP)/lib64")
    return toolkit | {"bin/nvcc.profile": profile.encode()}, cudnn


def test_from_a_runfile_and_a_tarball(project, variables, trees, tmp_path):
    own = Project(tmp_path, variables)
    toolkit, cudnn = trees
    nvidia.component_runfile(own.folder / "cuda.run", toolkit | {"version.txt": b"CUDA 12.9.1"})
    nvidia.write_tar(own.folder / "cudnn.tgz", nvidia.below("cuda", cudnn))
    own.write(
        "cuda: {from: cuda.run, compiler: true}\ncudnn: {from: cudnn.tgz}\nsources: [pip]\n"
        + COMMON
    )
    applied = own.apply()
    assert (applied["stack"]["cuda"], applied["stack"]["cudnn"]) == ("12.9.1", "9.10.2.21")
    # The real library says which CUDA it was built with.
    assert not [warning for warning in applied["warnings"] if "not checked" in warning]
    check_builds(own)
    conflict = own.write('cuda: "11.8"\ncudnn: {from: cudnn.tgz}\nsources: [pip]\n' + COMMON).plan(
        code=3
    )
    assert "built for CUDA 12, not 11.8" in conflict["error"]["message"]


@pytest.mark.long
def test_from_redistributable_archives_on_a_mirror(variables, trees, tmp_path):
    toolkit, cudnn = [
        {
            name.replace("lib64/", "lib/", name.startswith("lib64")): content
            for name, content in tree.items()
        }
        for tree in trees
    ]
    site = tmp_path / "site"
    compiler = {
        name: content for name, content in toolkit.items() if name.startswith(("bin", "nvvm"))
    }
    parts = {
        "cuda_nvcc": compiler,
        "cuda_cudart": {k: v for k, v in toolkit.items() if k not in compiler},
    }
    others = (
        "libcublas libcufft libcurand libcusolver libcusparse cuda_cupti cuda_nvrtc libnvjitlink"
    )
    others += " cuda_cccl cuda_profiler_api cuda_nvtx cuda_nvml_dev cuda_cuobjdump"
    parts |= {name: {} for name in others.split()}
    index = {
        name: nvidia.write_redist(site, "cuda", name, "12.9.86", tree)
        for name, tree in parts.items()
    }
    library = nvidia.write_redist(site, "cudnn", "cudnn", "9.10.2.21", cudnn, "cuda12")
    nvidia.write_manifest(tmp_path, {"12.9.1": index, "9.10.2": {"cudnn": library}})
    mirror = Mirror(tmp_path / "mirror", site, copy=False)
    try:
        own = Project(
            tmp_path,
            variables | {"SSL_CERT_FILE": str(mirror.certificate), "no_proxy": "127.0.0.1"},
        )
        own.options = ["--manifest", tmp_path / "manifest"]
        # The large libraries were left out, so the checks would fail.
        own.write(f'{CUDA}{COMMON}cudnn: 9.10.2\nsources: ["{mirror.url}"]\n').apply("--no-verify")
    finally:
        mirror.close()
    check_builds(own)


def test_tensorrt_and_nccl_report_their_versions(project):
    text = 'cuda: "11.8"\ntensorrt: "8.5"\nnccl: latest\nsources: [conda, pip]\n'
    checks = by_id(project.write(text + COMMON).apply())
    assert "8.5.3" in checks["tensorrt"]["detail"] and checks["nccl"]["status"] == "pass"
