"""Where cudaprov.exe takes its files from: locks, bundles, PyTorch's index and conda."""

import json
import shutil
import zipfile

import pytest

from support import stand_ins, windows_layouts, windows_tools
from support.pe_file import dll
from support.project import by_id
from support.windows_project import WindowsProject, loopback_settings
from support.windows_stacks import CUDA_9, SOURCE, VERSIONS, generation_of, write_cuda_9

CUDA_12 = ["cudart64_12", "cublas64_12", "cublasLt64_12", "cufft64_11", "curand64_10"]
CUDA_12 += ["cusolver64_11", "cusparse64_12", "nvJitLink_120_0"]
VERSION_OF_SIX = ("run", "--", "python", "-c", "import six; print(six.__version__)")


@pytest.fixture
def cpp_runtime(in_system32):
    """Microsoft's, which PyTorch and micromamba need."""
    for name in ("msvcp140.dll", "vcruntime140.dll", "vcruntime140_1.dll"):
        in_system32(name, (windows_tools.conda_prefix("micromamba") / name).read_bytes())


def torch_wheel(server, version, cuda, index):
    """As the real one does, it has cuDNN among its own DLLs."""
    source = (stand_ins.HERE / "stand_in_torch.py").read_text()
    source = source.replace('"VERSION"', repr(version)).replace('"CUDA"', repr(cuda))
    files = {"torch/__init__.py": source.replace("libcuda.so.1", "nvcuda.dll")}
    if cuda:
        cudnn = windows_layouts.cudnn("9.10.2", cuda)["bin/cudnn64_9.dll"]
        files |= {"torch/lib/cudnn64_9.dll": cudnn, "torch/lib/torch_cuda.dll": dll()}
        files |= {f"torch/lib/{name}.dll": dll() for name in CUDA_12}
        nvrtc = windows_tools.compile_c(server.folder / "nvrtc64_120_0.dll", SOURCE, *VERSIONS)
        files[f"torch/lib/{nvrtc.name}"] = nvrtc.read_bytes()
    stand_ins.add_wheel(server.folder, "torch", version, files, [], index, "cp310-cp310-win_amd64")


@pytest.mark.long
@pytest.mark.usefixtures("python", "cpp_runtime")
def test_pytorch_is_the_cuda_build_from_its_own_index(project, machine, server):
    machine.add_gpu()
    torch_wheel(server, "2.9.1", None, "simple")
    torch_wheel(server, "2.9.1+cu128", "12.8", "whl/cu128")
    for companion in ("torchvision", "torchaudio"):
        (server.folder / "whl/cu128" / companion).mkdir()
    project.variables["CUDAPROV_PYTORCH_INDEX"] = f"{server.url}/whl"
    checks = by_id(project.write('pytorch: "2.9"\nsources: [pip]\n').apply())
    assert project.locked("torch")["version"] == "2.9.1+cu128"
    assert checks["framework-gpu"]["detail"] == "PyTorch sees 1 GPU"
    assert checks["cudnn"]["status"] == "pass"
    generation = generation_of(project)
    library = generation / "venv/Lib/site-packages/torch/lib/cudnn64_9.dll"
    assert (generation / "cuda/bin/cudnn64_9.dll").samefile(library)


@pytest.mark.long
@pytest.mark.usefixtures("python")
def test_the_first_lock_starts_from_the_linux_one(project, folder, server):
    write_cuda_9(folder)
    for version in ("1.0", "2.0"):
        stand_ins.add_wheel(server.folder, "six", version)
    project.write(CUDA_9 + "python: {version: '3.10', packages: [six]}\n")
    (newest,) = project.plan("--resolve")["packages"]
    assert (newest["name"], newest["version"]) == ("six", "2.0")

    six = {"component": "packages", "source": "pip", "name": "six", "version": "1.0"}
    six |= {"file": "six-1.0-cp310-cp310-manylinux1_x86_64.whl", "sha256": "0" * 64}
    linux = json.dumps({"format": 1, "arch": "x86_64", "stack": {"python": "3.10"}, "files": [six]})
    (project.folder / "env.lock").write_text(linux)
    assert project.json("lock")["changed"]
    assert project.locked("six")["file"] == "six-1.0-py3-none-any.whl"
    assert not (project.home / "envs").exists()
    project.apply("--locked")
    assert project.run(*VERSION_OF_SIX).stdout.strip() == "1.0"
    assert (project.folder / "env.lock").read_text() == linux


@pytest.mark.long
@pytest.mark.usefixtures("cpp_runtime")
def test_a_bundle_applies_with_no_python_no_conda_and_no_network(
    real_project, machine, micromamba, folder, server
):
    write_cuda_9(folder)
    real_project.write(CUDA_9 + "python: {version: '3.10', packages: [six==1.16.0]}\n")
    made = real_project.json("bundle", "env.yaml", folder / "made", PATH=[micromamba.parent])
    assert "apt" not in " ".join(made["warnings"])
    bundle = shutil.move(folder / "made", folder / "a copy")

    elsewhere = WindowsProject(machine, folder / "elsewhere", loopback_settings(folder, server))
    elsewhere.apply(bundle, "--offline", "--locked")
    assert elsewhere.run(*VERSION_OF_SIX).stdout.strip() == "1.16.0"
    assert (generation_of(elsewhere) / "cuda/bin/cudnn64_7.dll").is_file()
    assert not server.requests


@pytest.mark.long
@pytest.mark.usefixtures("cpp_runtime")
def test_the_pinned_micromamba_is_fetched_and_brings_zlib(real_project, machine, folder, server):
    programs = windows_tools.conda_prefix("micromamba=2.3.3") / "Library/bin"
    shutil.copy(programs / "micromamba.exe", server.folder / "micromamba-win-64.exe")
    windows_layouts.cuda_installer(
        folder / "cuda_11.8.0_522.06_windows.exe", "11.8.0", ["cudart64_110.dll"]
    )
    source = "int inflate(void); int cudnnGetVersion(void) { return 8600; }"
    source += "int cudnnGetCudartVersion(void) { return 11080; }"
    source += "int unpack(void) { return inflate(); }"
    zlib = windows_tools.compile_c(folder / "zlibwapi.dll", "int inflate(void) { return 0; }")
    library = windows_tools.compile_c(folder / "cudnn64_8.dll", source, zlib)
    zlib.unlink()
    archive = folder / "cudnn-windows-x86_64-8.6.0.163_cuda11-archive.zip"
    windows_layouts.cudnn_zip(archive, "8.6.0.163", "11.8", library)
    real_project.write("cuda: {from: ..}\ncudnn: {from: ..}\npython: none\n")
    real_project.variables |= {"CUDAPROV_SOURCES": f"{server.url},conda", "no_proxy": "127.0.0.1"}
    earlier = set(machine.drive.glob("ProgramData/cudaprov-*"))

    assert by_id(real_project.apply())["cudnn"]["status"] == "pass"
    assert "/micromamba-win-64.exe" in server.requests
    assert (generation_of(real_project) / "cuda/bin/zlibwapi.dll").is_file()
    (cache,) = set(machine.drive.glob("ProgramData/cudaprov-*")) - earlier
    real_project.json("gc")
    assert not cache.exists()


def test_inspect_reads_a_dll(project, folder):
    (folder / "Zoë's.dll").write_bytes(dll(imports={"cudart64_110.dll": ["cudaMalloc"]}))
    assert "cudart64_110.dll" in json.dumps(project.json("inspect", folder / "Zoë's.dll")["needs"])


def test_wheels_that_come_together_are_stored_apart(project, python, server, folder):
    wheels = {
        "plain": {"plain/__init__.py": "", "beside.pyc": "compiled"},
        "left": {"space/left/a.py": "a", "space/a.txt": "a", "left-1.data/scripts/a.bat": "a"},
        "right": {"Space/right/b.py": "b", "right-1.data/data/share/b.txt": "b"},
        "careless": {"careless.py": "", "careless-1.data/headers/c.h": "c"},
        "first": {"first.py": "", "common/same.py": "first"},
        "second": {"second.py": "", "common/Same.py": "second"},
    }
    for name, files in wheels.items():
        stand_ins.add_wheel(server.folder, name, "1", files)
    # Its RECORD does not list this one, which is in another's folder.
    wheels["careless"]["plain/unlisted.py"] = "unlisted"
    with zipfile.ZipFile(next(server.folder.glob("simple/careless/*.whl")), "a") as wheel:
        wheel.writestr("plain/unlisted.py", "unlisted")
    write_cuda_9(folder)
    project.write(CUDA_9 + f"python: {{version: '3.10', packages: {list(wheels)}}}\n").apply()
    for name, files in wheels.items():
        (info,) = project.home.glob(f"store/*/files/{name}-1.dist-info")
        stored = {
            path.relative_to(info.parent).as_posix(): path.read_text()
            for path in info.parent.rglob("*")
            if path.is_file() and path.parent != info
        }
        assert stored == files
    # Only those that share a file were asked for again, by a uv of their own.
    asked = {name: server.requests.count(f"/simple/{name}/") for name in wheels}
    assert [name for name in wheels if asked[name] > min(asked.values())] == ["first", "second"]
