"""Wheels whose real shared libraries link CUDA, name it, or hold made-up GPU code."""

import platform
import subprocess
import sys
import tempfile
from pathlib import Path

from support import fatbin_library, stand_ins

PLATFORM = f"manylinux2014_{platform.machine()}"
THIS_PYTHON = f"{sys.version_info[0]}.{sys.version_info[1]}"
LOADS = "import ctypes, os\nctypes.CDLL(os.path.join(os.path.dirname(__file__), {!r}))\n"
# With this, the newest CUDA 12 that pip has is the stand-ins' own.
ONLY_STAND_INS = """format: 1
packages:
  pip-cuda-12: {releases: {12.9.1: null, 12.8.1: null, 12.6.3: null}}
  pip-cudnn-12: {releases: [9.10.2.21]}
"""


def binary(links=(), mentions=(), cubin=(), ptx=(), is_module=False):
    entries = [(fatbin_library.CUBIN, n) for n in cubin] + [(fatbin_library.PTX, n) for n in ptx]
    code = ",".join(map(str, fatbin_library.container(*entries)))
    source = f'const char code[] __attribute__((section(".nv_fatbin"), aligned(8))) = {{{code}}};'
    source = source if entries else ""
    source += "".join(f'const char* name{i} = "{name}";' for i, name in enumerate(mentions))
    source += "void* PyInit_own(void) { return 0; }" if is_module else "int x;"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        needs = [fatbin_library.library(folder, soname) for soname in links]
        command = ["cc", "-shared", "-fPIC", "-w", "-xc", "-", "-xnone", "-Wl,--no-as-needed"]
        subprocess.run(
            [*command, *needs, "-o", folder / "out"], input=source, text=True, check=True
        )
        return (folder / "out").read_bytes()


def publish(
    server, name, version="1.0", *, module=None, code=None, more=None, requires=(), tag=None, **own
):
    """Its module loads libown.so, which `own` describes. `more` has other files."""
    module = module or name.replace("-", "_")
    files = {"__init__.py": code or LOADS.format("libown.so"), "libown.so": binary(**own)} | (
        more or {}
    )
    files = {f"{module}/{path}": content for path, content in files.items()}
    stand_ins.add_wheel(
        server.folder, name, version, files, requires, tag=tag or f"py3-none-{PLATFORM}"
    )


def overlay(project, text, name="test.yaml"):
    (project.home / "manifest.d").mkdir(parents=True, exist_ok=True)
    (project.home / "manifest.d" / name).write_text(text)


def file_for(*packages, gpu="RTX 3090", more=""):
    listed = ", ".join(f'"{package}"' for package in packages)
    return f"gpus: [{gpu}]\nsources: [pip]\npython: {{packages: [{listed}]}}\n{more}"
