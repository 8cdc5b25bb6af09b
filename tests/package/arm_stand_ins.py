"""What an apply on Arm fetches and loads: real wheels, and stand-ins for NVIDIA's files."""

import hashlib
import os
import shutil
import sys
from contextlib import contextmanager

import pytest
import yaml
from package.arm_root import WORK

from support import ROOT, nvidia_layouts
from support.programs import run

TOOLCHAIN = WORK / "toolchain"
WHEELS = {"numpy": "2.2.6", "nvidia-cuda-runtime-cu12": "12.5.82"}


@contextmanager
def cross_compiler(folder):
    """Meanwhile `cc`, which makes the stand-in libraries, compiles for Arm."""
    programs = folder / "cross-bin"
    programs.mkdir()
    (programs / "cc").symlink_to(TOOLCHAIN / "bin/aarch64-conda-linux-gnu-gcc")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(programs), prepend=os.pathsep)
        yield


def write_sbsa_redist(site, product, name, version, tree, variant=""):
    stem = f"{name}-linux-sbsa-{version}{variant and '_' + variant}-archive"
    relative = f"{name}/linux-sbsa/{stem}.tar.xz"
    files = nvidia_layouts.below(stem, tree | {"LICENSE": b""})
    path = nvidia_layouts.write_tar(site / product / "redist" / relative, files, "w:xz")
    leaf = {
        "relative_path": relative,
        "sha256": hashlib.sha256(path.read_bytes()).hexdigest(),
        "size": str(path.stat().st_size),
    }
    return {"version": version, "linux-sbsa": {variant: leaf} if variant else leaf}


def build_site(folder):
    """The usual stand-ins for NVIDIA's site, compiled for Arm and published as linux-sbsa."""
    with cross_compiler(folder), pytest.MonkeyPatch.context() as patch:
        patch.setattr(nvidia_layouts, "write_redist", write_sbsa_redist)
        nvidia_layouts.build_site(folder)


def build_index(folder):
    """A pip index with the real wheels for Arm, the manifest's uv among them."""
    tools = yaml.safe_load((ROOT / "manifests/tools.yaml").read_text())["tools"]
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    for name, version in {**WHEELS, "uv": tools["uv"]["version"]}.items():
        kept = WORK / "test-wheels" / f"{name}-{version}"
        if not list(kept.glob("*.whl")):
            wanted = ["--platform=manylinux2014_aarch64", f"{name}=={version}"]
            run(*download, "--dest", kept, *wanted)
        shutil.copytree(kept, folder / "simple" / name)


def build_driver():
    """Returns the folder of the test driver's libraries."""
    build = WORK / "test-driver"
    options = ["--toolchain", ROOT / "packaging/arm/toolchain.cmake", "-G", "Ninja"]
    options.append(f"-DCUDAPROV_PREFIXES={TOOLCHAIN}")
    run("cmake", "-S", ROOT / "tests/package/arm_driver", "-B", build, *options)
    run("cmake", "--build", build, "--parallel", str(os.cpu_count()))
    return build / "test-driver"
