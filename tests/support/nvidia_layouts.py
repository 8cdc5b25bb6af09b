"""Packs files as NVIDIA does. A tree maps each path to bytes, a Link, or a Path to copy."""

import hashlib
import io
import json
import random
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from support import ROOT, checker, stand_ins

SCRIPT = b"#!/bin/sh\necho stand-in\n"


class Link(str):
    pass


def write_tar(path, tree, mode="w:gz"):
    path.parent.mkdir(parents=True, exist_ok=True)
    level = {"w:xz": {"preset": 0}, "w:gz": {"compresslevel": 1}}.get(mode, {})
    with tarfile.open(path, mode, **level) as archive:
        for name, content in tree.items():
            entry = tarfile.TarInfo(name)
            # Not readable by all, and with a bit that must not survive.
            entry.mode = 0o4700 if "bin/" in name else 0o600
            if isinstance(content, Link):
                entry.type, entry.linkname = tarfile.SYMTYPE, content
                archive.addfile(entry)
            else:
                data = content.read_bytes() if isinstance(content, Path) else content
                entry.size = len(data)
                archive.addfile(entry, io.BytesIO(data))
    return path


def write_tree(folder, tree):
    for name, content in tree.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Link):
            path.symlink_to(content)
        else:
            path.write_bytes(content.read_bytes() if isinstance(content, Path) else content)
            path.chmod(0o755 if "bin/" in name else 0o644)
    return folder


def write_runfile(path, tree, old_header=False):
    """With the real makeself. Running the result would leave a file named `ran` beside it."""
    with tempfile.TemporaryDirectory() as name:
        write_tree(Path(name), tree)
        command = ["makeself", "--gzip", "--complevel", "1", "--nocrc", "--nomd5", name, path]
        subprocess.run(
            [*command, "CUDA", "touch", path.parent / "ran"], check=True, capture_output=True
        )
    if old_header:
        # Up to makeself 2.4.0, the header's length stood where it was used.
        data = path.read_bytes()
        lines = data.split(b'\nskip="')[1].split(b'"')[0]
        data = data.replace(b'\nskip="' + lines, b'\nunused="', 1)
        path.write_bytes(data.replace(b'offset=`head -n "$skip"', b"offset=`head -n " + lines))
    return path


def below(top, tree):
    return {f"{top}/{name}": content for name, content in tree.items()}


def library_chain(folder, soname, full_version, **macros):
    stem = soname.partition(".so")[0] + ".so"
    real = f"{stem}.{full_version}"
    return {
        stem: Link(soname),
        soname: Link(real),
        real: stand_ins.library(folder, soname, **macros),
    }


def toolkit(folder, version, lib="lib64"):
    """The sonames are those that the manifest has for it."""
    tree = {"bin/nvcc": SCRIPT, "bin/ptxas": SCRIPT, "include/cuda.h": b"", "EULA.txt": b""}
    tree |= {"nvvm/libdevice/libdevice.10.bc": b"bitcode", f"{lib}/stubs/libcuda.so": b"stub"}
    tree |= {f"{lib}/libcublas_static.a": b"static", f"{lib}/libcudadevrt.a": b"static"}
    tree["extras/CUPTI/include/cupti.h"] = b""
    tree["version.txt"] = f"CUDA Version {version}\n".encode()
    for name, number in checker.CUDA[checker.series(version)]["sonames"].items():
        where = "extras/CUPTI/lib64" if name == "cupti" else lib
        full = version if name == "cudart" else f"{number}.9.9"
        tree |= below(where, library_chain(folder, f"lib{name}.so.{number}", full))
    return tree


def nested_runfile(path, tree):
    """CUDA 6.5 to 10.0."""
    inner = path.parent / "inner.run"
    write_runfile(inner, tree | {"jre/lib/libjava.so": b"", "install-linux.pl": b""}, True)
    outer = {"run_files/cuda-linux64-rel-8.0.61-21551265.run": inner, "cuda-installer.pl": b""}
    outer["run_files/NVIDIA-Linux-x86_64-375.26.run"] = b"the driver"
    write_runfile(path, outer, old_header=True)
    inner.unlink()
    return path


def in_targets(tree):
    """Headers and libraries below targets/, with the links that lead there."""
    moved = {
        "include": Link("targets/x86_64-linux/include"),
        "lib64": Link("targets/x86_64-linux/lib"),
    }
    for name, content in tree.items():
        if name.startswith(("include/", "lib64/")):
            name = "targets/x86_64-linux/" + name.replace("lib64/", "lib/", 1)
        moved[name] = content
    return moved


def flat_runfile(path, tree):
    """CUDA 10.1 and 10.2, which keep cuBLAS apart."""
    cublas = {name: content for name, content in tree.items() if "cublas" in name}
    rest = {name: content for name, content in tree.items() if name not in cublas}
    parts = below("builds/cuda-toolkit", in_targets(rest)) | below("builds/cublas", cublas)
    return write_runfile(path, parts | {"builds/cuda-samples/bin/deviceQuery": SCRIPT}, True)


def component_runfile(path, tree):
    """CUDA 11.0 and later."""
    parts = {"builds/nsight_compute/bin/ncu": SCRIPT, "builds/version.txt": tree["version.txt"]}
    for folder, word in {"libcublas": "cublas", "cuda_cupti": "CUPTI", "cuda_nvcc": ""}.items():
        own = {name: content for name, content in tree.items() if word in name}
        tree = {name: content for name, content in tree.items() if name not in own}
        parts |= below(f"builds/{folder}", in_targets(own))
    parts["builds/cuda_nvcc/targets/x86_64-linux/include/include"] = Link("../include")
    return write_runfile(path, parts)


def header(prefix, version, last="PATCHLEVEL"):
    names = ["MAJOR", "MINOR", last, "BUILD"]
    numbers = zip(names, version.split("."), strict=False)
    return "".join(f"#define {prefix}_{name} {number}\n" for name, number in numbers).encode()


def cudnn(folder, version, lib="lib64", **macros):
    major, minor, patch = map(int, version.split(".")[:3])
    number = major * (10000 if major > 8 else 1000) + minor * 100 + patch
    chain = library_chain(
        folder, f"libcudnn.so.{major}", f"{major}.{minor}.{patch}", cudnn_version=number, **macros
    )
    tree = below(lib, chain | {"libcudnn_static.a": b"static"})
    return tree | {"include/cudnn.h": header("CUDNN", f"{major}.{minor}.{patch}")}


def tensorrt(folder, version):
    major, minor, patch, _ = map(int, version.split("."))
    number = major * 1000 + minor * 100 + patch
    chain = library_chain(
        folder, f"libnvinfer.so.{major}", f"{major}.{minor}.{patch}", TENSORRT_VERSION=number
    )
    target = "targets/x86_64-linux-gnu"
    tree = {"lib": Link(f"{target}/lib"), "bin": Link(f"{target}/bin")}
    tree |= {f"{target}/include": Link("../../include"), f"{target}/bin/trtexec": SCRIPT}
    tree |= {"include/NvInferVersion.h": header("NV_TENSORRT", version, "PATCH")}
    tree |= below(f"{target}/lib", chain) | {"samples/common/include/common.h": b""}
    return below(f"TensorRT-{version}", tree)


def write_redist(site, product, name, version, tree, variant=""):
    """Returns the index's record of it."""
    stem = f"{name}-linux-x86_64-{version}{variant and '_' + variant}-archive"
    relative = f"{name}/linux-x86_64/{stem}.tar.xz"
    path = write_tar(
        site / product / "redist" / relative, below(stem, tree | {"LICENSE": b""}), "w:xz"
    )
    data = path.read_bytes()
    leaf = {
        "relative_path": relative,
        "sha256": hashlib.sha256(data).hexdigest(),
        "size": str(len(data)),
    }
    return {"version": version, "linux-x86_64": {variant: leaf} if variant else leaf}


def write_manifest(folder, indexes):
    """Through the maintainers' own script."""
    (folder / "manifest").mkdir()
    for label, index in indexes.items():
        (folder / f"redistrib_{label}.json").write_text(json.dumps(index))
    script = [sys.executable, ROOT / "scripts/update-catalogue", *folder.glob("redistrib_*.json")]
    subprocess.run([*script, "--output", folder / "manifest/downloads.yaml"], check=True)


def build_site(folder):
    """CUDA 12.5.1 and cuDNN 9.10.2.21."""
    site = folder / "site"
    trees = {"cuda_cccl": {"include/thrust/version.h": b""}}
    for part, (version, sonames) in stand_ins.CUDA_12_5.items():
        name = {"cuda-runtime": "cuda_cudart"}.get(part, part.replace("-", "_"))
        name = name if name.startswith("cuda_") else "lib" + name
        trees[name] = {f"lib/{name}_static.a": b"static", f"include/{part}.h": b""}
        for soname in sonames:
            trees[name] |= below("lib", library_chain(folder, soname, version + ".1"))
    del trees["libcudnn"], trees["libnccl"]
    trees["cuda_cudart"] |= {"lib/stubs/libcuda.so": b"stub", "lib/libcudadevrt.a": b"static"}
    trees["cuda_nvcc"] = {
        "bin/nvcc": SCRIPT,
        "bin/ptxas": SCRIPT,
        "nvvm/libdevice/libdevice.10.bc": b"bitcode",
    }
    for name in (
        "cuda_profiler_api",
        "cuda_nvtx",
        "cuda_nvml_dev",
        "cuda_cuobjdump",
        "cuda_nvprune",
        "nsight_systems",
    ):
        trees[name] = {f"include/{name}.h": b""}
    cuda = {name: write_redist(site, "cuda", name, "12.5.82", tree) for name, tree in trees.items()}
    # Large enough to arrive in several pieces.
    tree = cudnn(folder, "9.10.2.21", "lib") | {
        "include/cudnn_padding.h": random.randbytes(600_000)
    }
    library = write_redist(site, "cudnn", "cudnn", "9.10.2.21", tree, "cuda12")
    write_manifest(folder, {"12.5.1": cuda, "9.10.2": {"cudnn": library}})
