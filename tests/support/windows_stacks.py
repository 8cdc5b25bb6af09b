"""CUDA 9.0 and cuDNN 7.6 for Windows, rebuilt in NVIDIA's formats around DLLs that load."""

from support import ROOT, windows_layouts, windows_tools

INSTALLER = "cuda_9.0.176_win10.exe"
CUDNN_ZIP = "cudnn-9.0-windows10-x64-v7.6.5.32.zip"
CUDA_9 = f"cuda: {{from: ../{INSTALLER}}}\ncudnn: {{from: ../{CUDNN_ZIP}}}\n"
TOOLKIT = ("cudart", "cublas", "cufft", "curand", "cusolver", "cusparse", "nvrtc", "cupti")
SOURCE = (ROOT / "tests/support/stand_in_library.c").read_text()
VERSIONS = ("-DCUDNN_VERSION=7605", "-DCUDART_VERSION=9000", "-DNCCL_VERSION=0")


def write_cuda_9(folder, imports=None):
    """`imports` has, by DLL, the further names that it must export. Those only report a failure."""

    def make(built):
        for name in [*(f"{part}64_90.dll" for part in TOOLKIT), "cudnn64_7.dll"]:
            more = [one for one in (imports or {}).get(name, ()) if f" {one}(" not in SOURCE]
            source = SOURCE + "".join(f"int {one}(void) {{ return 1; }}\n" for one in more)
            windows_tools.compile_c(built / name, source, *VERSIONS)

    built = windows_tools.cached("cuda-9" + "-for-tensorflow" * bool(imports), make)
    libraries = {path.name: path for path in built.glob("*_90.dll")}
    windows_layouts.cuda_installer(folder / INSTALLER, "9.0.176", libraries)
    windows_layouts.cudnn_zip(folder / CUDNN_ZIP, "7.6.5.32", "9.0", built / "cudnn64_7.dll")


def generation_of(project):
    """The folder that the pointer file names."""
    return project.current.with_name(project.current.read_text().split()[-1])
