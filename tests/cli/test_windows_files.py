"""Files for Windows, read on any system: `inspect` on DLLs, and `from:` under --host."""

import random

import pytest

from support import nvidia_layouts as nvidia
from support import windows_layouts as windows
from support.fatbin_library import CUBIN, PTX, container
from support.pe_file import X86, dll

INSTALLER = "cuda_9.0.176_win10.exe"
CUDNN = "cudnn-9.0-windows10-x64-v7.6.5.32.zip"
LIBRARIES = ("cudart", "cublas", "cufft", "curand", "cusolver", "cusparse", "cupti")
CUDA_9 = [f"{name}64_90.dll" for name in LIBRARIES]
KERNELS = dll(
    imports={"KERNEL32.dll": ["Sleep"], "cudart64_90.dll": ["cudaMalloc", 3]},
    delayed={"nvcuda.dll": ["cuInit"]},
    exports=["PyInit_kernels"],
    description="Kernels, Version 1.2.3",
    fatbin=container((CUBIN, 60), (PTX, 70)),
)


def test_inspect_reads_a_dll_and_a_wheel(cold):
    (cold.folder / "kernels.pyd").write_bytes(KERNELS)
    tree = {"a/kernels.pyd": KERNELS, "a/MZ.txt": b"MZ" + bytes(99)}
    tree["a/old.dll"] = dll(machine=X86, imports={"cudart32_90.dll": ["f"]})
    windows.write_zip(cold.folder / "a-1-cp35-cp35m-win_amd64.whl", tree)
    for name in ("kernels.pyd", "a-1-cp35-cp35m-win_amd64.whl"):
        report = cold.json("inspect", name, "--gpu=GTX 1080", "--gpu=K80")
        assert report["needs"] == ["cudart64_90.dll", "nvcuda.dll"] and not report["problems"]
        assert (report["cubin"], report["ptx"]) == (["sm_60"], ["compute_70"])
        assert [gpu["support"] for gpu in report["gpus"]] == ["cubin", "none"]
        assert "CUDA 9.0, which needs driver 385.54" in report["notes"][0]


def test_kernels_among_a_dlls_constants_are_found(cold):
    cold.file.write_bytes(dll(constants=b"odd" + container((CUBIN, 75))))
    assert cold.json("inspect", cold.file)["cubin"] == ["sm_75"]


def test_a_damaged_dll_never_crashes_or_hangs_it(cold):
    cold.file.write_bytes(KERNELS[:-600])
    assert "cut short" in cold.json("inspect", cold.file, code=2)["error"]["message"]
    pick = random.Random(1)
    for _ in range(100):
        data = bytearray(KERNELS)
        for _ in range(6):
            at = pick.choice([60, 0x600]) + pick.randrange(0, 460, 4)
            data[at : at + 4] = pick.choice([b"\xff" * 4, bytes(4), pick.randbytes(4)])
        cold.file.write_bytes(data)
        assert cold.run("inspect", cold.file, code=None).returncode in (0, 2)


def plan(project, cuda, cudnn=None, os="windows 10", more="", code=0):
    cudnn = f"{{from: {cudnn}}}" if cudnn else "none"
    project.write(f"cuda: {{from: {cuda}}}\ncudnn: {cudnn}\n{more}")
    (project.folder / "host.yaml").write_text(f"os: {os}\ngpus: [GTX 1080]\ndriver: '560.94'\n")
    return project.plan("--host", "host.yaml", code=code)


def versions(planned):
    return planned["stack"]["cuda"], planned["stack"]["cudnn"]


@pytest.fixture
def own(cold):
    windows.cuda_installer(cold.folder / "files" / INSTALLER, "9.0.176", CUDA_9)
    windows.cudnn_zip(cold.folder / "files" / CUDNN, "7.6.5", "9.0")
    return cold


@pytest.mark.parametrize("name", [INSTALLER, "cuda_9.0.176_win10-exe", "download"])
def test_an_installer_and_a_zip_are_known_by_their_content(own, name):
    (own.folder / "files" / INSTALLER).rename(own.folder / name)
    assert versions(plan(own, name, f"files/{CUDNN}")) == ("9.0.176", "7.6.5.32")


def test_an_installed_toolkit(cold):
    tree = windows.toolkit("9.0.176", CUDA_9) | windows.cudnn("7.6.5", "9.0")
    del tree["version.txt"]
    nvidia.write_tree(cold.folder / "v9.0", tree)
    assert versions(plan(cold, "v9.0", "v9.0")) == ("9.0.176", "7.6.5.32")


def test_one_folder_serves_both_systems(own):
    files = own.folder / "files"
    nvidia.nested_runfile(
        files / "cuda_9.0.176_384.81_linux.run", nvidia.toolkit(own.folder, "9.0.176")
    )
    tree = nvidia.below("cuda", nvidia.cudnn(own.folder, "7.4.2"))
    nvidia.write_tar(files / "cudnn-9.0-linux-x64-v7.4.2.24.tgz", tree)
    for other in ("cuda_9.0.176_win10_network.exe", "cuda_9.0.176.1_windows.exe", CUDNN + ".part"):
        (files / other).write_text("passed over")
    for package in ("cudaprov-0.1.0-windows-x86_64.zip", "cudaprov-0.1.0-linux-x86_64.tar.gz"):
        (files / package).write_text("not CUDA")
    assert versions(plan(own, "files", "files")) == ("9.0.176", "7.6.5.32")
    assert versions(plan(own, "files", "files", "ubuntu 22.04")) == ("9.0.176", "7.4.2.24")

    windows.cudnn_zip(files / "cudnn-9.0-windows10-x64-v7.4.2.24.zip", "7.4.2", "9.0")
    assert "more than one cuDNN" in plan(own, "files", "files", code=2)["error"]["message"]
    assert versions(plan(own, "files", "files, version: 7.4"))[1] == "7.4.2.24"


def test_a_cudnn_for_another_cuda_is_a_conflict(own):
    windows.cudnn_zip(own.folder / "cudnn.zip", "7.6.5", "10.1")
    error = plan(own, "files", "cudnn.zip", code=3)["error"]
    assert "built for CUDA 10.1, not 9.0" in error["message"]


@pytest.mark.parametrize(
    ("release", "runtime"), [("11.8.0", "cudart64_110.dll"), ("12.4.1", "cudart64_12.dll")]
)
def test_cudnns_installer_serves_two_toolkits(cold, release, runtime):
    description = f"NVIDIA CUDA Runtime, Version {release[:4]}.89"
    windows.cuda_installer(
        cold.folder / "cuda.exe", release, {runtime: dll(description=description)}
    )
    windows.cudnn_installer(cold.folder / "cudnn_9.1.0_windows.exe", "9.1.0", ["11.8", "12.4"])
    cuda, cudnn = versions(plan(cold, "cuda.exe", "cudnn_9.1.0_windows.exe"))
    assert cuda == release and cudnn.startswith("9.1.0")


def test_tensorrt(cold):
    windows.cuda_installer(cold.folder / "cuda.exe", "12.4.1", ["cudart64_12.dll"])
    name = "TensorRT-10.1.0.27.Windows.win10.cuda-12.4.zip"
    windows.tensorrt_zip(cold.folder / name, "10.1.0.27")
    planned = plan(cold, "cuda.exe", more=f"tensorrt: {{from: {name}}}\nallow: [library-gpu]")
    assert planned["stack"]["tensorrt"] == "10.1.0.27"


@pytest.mark.parametrize(
    ("name", "os", "words"),
    [
        (f"files/{INSTALLER}", "ubuntu 22.04", "no CUDA for Linux, only that for Windows"),
        ("files", "ubuntu 22.04", f"no whole CUDA for Linux, only {INSTALLER}"),
        ("linux.tgz", "windows 10", "no CUDA for Windows, only that for Linux"),
        ("cuda_9.0.176_win10_network.exe", "windows 10", "is the network installer"),
        ("renamed.exe", "windows 10", "it is a network installer"),
        ("cut.exe", "windows 10", "cut short"),
        ("flipped.exe", "windows 10", "cannot unpack flipped.exe"),
        ("plain.exe", "windows 10", "holds no 7z archive"),
        ("C:\\Users\\a@b\\cuda.exe", "ubuntu 22.04", "That is a path of Windows"),
    ],
)
def test_the_wrong_file_is_named_for_what_it_is(own, name, os, words):
    nvidia.write_tar(own.folder / "linux.tgz", {"cuda/lib64/libcudart.so.9.0.176": b"x"})
    for network in ("cuda_9.0.176_win10_network.exe", "renamed.exe"):
        windows.write_installer(own.folder / network, {"NVI2/NVI2.dll": dll()})
    whole = (own.folder / "files" / INSTALLER).read_bytes()
    (own.folder / "cut.exe").write_bytes(whole[:-1000])
    (own.folder / "flipped.exe").write_bytes(whole[:-1000] + b"\xff" + whole[-999:])
    (own.folder / "plain.exe").write_bytes(windows.PROGRAM)
    error = plan(own, name, os=os, code=2)["error"]
    assert words in error["message"] and "env.yaml:1" in error["message"]
