"""Packs files as NVIDIA does for Windows. A tree maps each path to bytes, or to a Path to copy."""

import lzma
import struct
import zipfile
import zlib
from pathlib import Path

from support.nvidia_layouts import below, header
from support.pe_file import X86, dll

SIGNATURE = b"7z\xbc\xaf\x27\x1c"
PROGRAM = dll(is_dll=False)


def content_of(item):
    return item.read_bytes() if isinstance(item, Path) else item


def number(value):
    """As a 7z header has it, in the form that fits any size."""
    return bytes([value]) if value < 0x80 else b"\xff" + struct.pack("<Q", value)


def seven_zip(tree):
    """One solid LZMA2 block. No file may be empty."""
    files = [content_of(item) for item in tree.values()]
    whole = b"".join(files)
    one_megabyte = {"id": lzma.FILTER_LZMA2, "preset": 0, "dict_size": 1 << 20}
    packed = lzma.compress(whole, lzma.FORMAT_RAW, filters=[one_megabyte])
    names = b"\0" + "".join(name + "\0" for name in tree).encode("utf-16-le")
    # The bytes are the ids of 7-Zip's 7zFormat.txt: the packed stream, its coder, its files.
    table = b"\x01\x04\x06\x00\x01\x09" + number(len(packed)) + b"\x00"
    table += b"\x07\x0b\x01\x00\x01\x21\x21\x01\x10\x0c" + number(len(whole)) + b"\x00"
    table += b"\x08\x0d" + number(len(files)) + b"\x09"
    table += b"".join(number(len(data)) for data in files[:-1]) + b"\x0a\x01"
    table += b"".join(struct.pack("<I", zlib.crc32(data)) for data in files) + b"\x00\x00"
    table += b"\x05" + number(len(files)) + b"\x11" + number(len(names)) + names
    attributes = b"\x01\x00" + struct.pack("<I", 0x20) * len(files)
    table += b"\x15" + number(len(attributes)) + attributes + b"\x00\x00"
    start = struct.pack("<2QI", len(packed), len(table), zlib.crc32(table))
    return SIGNATURE + b"\0\4" + struct.pack("<I", zlib.crc32(start)) + start + packed + table


def write_installer(path, tree):
    """The extractor is larger than libarchive would search, and has both a bare signature and a
    whole archive inside it. Its settings follow it, and a digital signature follows the archive."""
    decoys = SIGNATURE + bytes(500_000) + seven_zip({"decoy.txt": b"not the payload"})
    stub = dll(constants=decoys, machine=X86, is_dll=False)
    settings = b';!@Install@!UTF-8!\nRunProgram="setup.exe"\n;!@InstallEnd@!\n' + SIGNATURE
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(stub + settings + seven_zip({"setup.exe": PROGRAM} | tree) + b"signed" * 99)
    return path


def write_zip(path, tree):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, item in tree.items():
            archive.writestr(name, content_of(item))
    return path


def toolkit(version, dlls):
    """As it is installed. `dlls` maps each DLL's name to its content, or is a list of names."""
    if not isinstance(dlls, dict):
        dlls = {name: dll(description=f"NVIDIA CUDA, Version {version} ") for name in dlls}
    tree = {"bin/nvcc.exe": PROGRAM, "bin/ptxas.exe": PROGRAM, "bin/nvcc.profile": b"TOP = .."}
    tree |= {"include/cuda.h": b"//", "nvvm/libdevice/libdevice.10.bc": b"bitcode"}
    tree |= {"nvvm/bin/nvvm64_32_0.dll": dll(), "extras/CUPTI/include/cupti.h": b"//"}
    tree |= {"lib/x64/cudart.lib": b"import", "lib/x64/nvrtc_static.lib": b"static"}
    tree |= {"lib/Win32/cudart.lib": b"32 bits", "bin/cudart32_90.dll": dll(machine=X86)}
    tree |= {"version.txt": f"CUDA Version {version}\r\n".encode(), "EULA.txt": b"terms"}
    for name, item in dlls.items():
        tree[("extras/CUPTI/libx64/" if name.startswith("cupti") else "bin/") + name] = item
    return tree


def component_of(path):
    name = path.rpartition("/")[2]
    if "CUPTI" in path:
        return "cupti"
    if name.endswith((".dll", ".lib")) and not path.startswith("nvvm/"):
        return name.partition(".")[0].partition("_")[0].removesuffix("64").removesuffix("32")
    return "nvcc"


def cuda_installer(path, version, dlls):
    """Up to CUDA 10 each component has a folder, and later a folder inside another."""
    is_nested = int(version.split(".")[0]) > 10
    installed = toolkit(version, dlls)
    tree = {"EULA.txt": installed.pop("EULA.txt")}
    tree["CUDAToolkit/version.txt"] = installed.pop("version.txt")
    for name, item in installed.items():
        part = component_of(name)
        outer = ("cuda_" if part in ("cudart", "cupti", "nvcc", "nvrtc") else "lib") + part
        tree[f"{outer}/{part}/{name}" if is_nested else f"{part}/{name}"] = item
    tree |= below("Display.Driver", {"nvcuda.dll": dll(), "nvml.dll": dll(), "license.txt": b"x"})
    tree |= {"FrameViewSDK/bin/fvsdk.dll": dll(), "nsight_compute/bin/ncu.exe": PROGRAM}
    tree["CUDAVisualStudioIntegration/extras/visual_studio_integration/CUDA.props"] = b"<x/>"
    return write_installer(path, tree)


def cudnn(version, cuda, library=None):
    """`cuda` is what it was built with, such as "9.0". `library` replaces the DLL."""
    major, minor, patch = map(int, version.split(".")[:3])
    own = major * (10000 if major > 8 else 1000) + minor * 100 + patch
    runtime = int(cuda.split(".")[0]) * 1000 + int(cuda.split(".")[1]) * 10
    exports = {"cudnnGetVersion": own, "cudnnGetCudartVersion": runtime}
    name = "cudnn.h" if major < 8 else "cudnn_version.h"
    return {
        f"bin/cudnn64_{major}.dll": library or dll(exports=exports),
        f"include/{name}": header("CUDNN", f"{major}.{minor}.{patch}"),
        "lib/x64/cudnn.lib": b"import",
    }


def cudnn_zip(path, version, cuda, library=None):
    """As cudnn-9.0-windows10-x64-v7.6.5.32.zip is, or a name that ends in -archive.zip."""
    top = path.stem if path.stem.endswith("-archive") else "cuda"
    return write_zip(path, below(top, cudnn(version, cuda, library) | {"LICENSE": b"terms"}))


def cudnn_installer(path, version, cudas):
    """cuDNN 9, with a build for each of `cudas`."""
    tree = {}
    for cuda in cudas:
        for name, item in cudnn(version, cuda).items():
            top, _, rest = name.partition("/")
            part = "libcudnn" if top == "bin" else "libcudnn_dev"
            tree[f"cudnn_cuda{cuda}/{part}/{top}/{cuda}/{rest}"] = item
    return write_installer(path, tree)


def tensorrt_zip(path, version, needs=()):
    major = int(version.split(".")[0])
    name = "nvinfer.dll" if major < 10 else f"nvinfer_{major}.dll"
    tree = {f"lib/{name}": dll(imports={one: ["f"] for one in needs}), "bin/trtexec.exe": PROGRAM}
    tree["include/NvInferVersion.h"] = header("NV_TENSORRT", version, "PATCH")
    tree["samples/common/include/common.h"] = b"//"
    return write_zip(path, below(f"TensorRT-{version}", tree))
