"""The cross build, its compiler, and real programs for Windows, fetched once and kept beside it."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from support import ROOT
from support.project import find_conda

BUILD = Path(os.environ.get("CUDAPROV_WINDOWS_BUILD", ROOT / "build-windows/dev")).absolute()
CUDAPROV = BUILD / "cudaprov.exe"
TEST_DRIVER = BUILD / "test-driver"
CACHE = BUILD / "downloads"


def cached(name, make):
    """The folder that `make` has filled. No test may change it."""
    CACHE.mkdir(exist_ok=True)
    folder, done = CACHE / name, CACHE / f"{name}.done"
    with open(CACHE / f"{name}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not done.exists():
            shutil.rmtree(folder, ignore_errors=True)
            make(folder)
            done.touch()
    return folder


def cross_tool(name):
    """Such as gcc or objdump."""
    settings = (BUILD / "CMakeCache.txt").read_text()
    toolchain = re.search(r"^CUDAPROV_PREFIXES:.*[=;](.*)", settings, re.M)[1]
    return Path(toolchain, f"bin/x86_64-w64-mingw32-{name}")


def compile_c(output, source, *options):
    """A DLL or a program, by the suffix of `output`. A DLL among the options is imported."""
    output.parent.mkdir(parents=True, exist_ok=True)
    kind = ["-shared"] * (output.suffix != ".exe")
    command = [cross_tool("gcc"), *kind, "-s", "-o", output, "-xc", "-", "-xnone", *options]
    subprocess.run(command, input=source, text=True, check=True)
    return output


def imports_of(program):
    """The names that it takes from each DLL, whose name is in lower case."""
    table = subprocess.check_output([cross_tool("objdump"), "-p", program], text=True)
    found = {}
    for name, rows in re.findall(r"DLL Name: (\S+)\n.*\n((?:.+\n)*)", table):
        found.setdefault(name.lower(), []).extend(row.split()[-1] for row in rows.splitlines())
    return found


def conda_prefix(*packages):
    """conda-forge's packages for Windows, installed by this machine's client."""

    def create(prefix):
        command = [find_conda(), "create", "-qy", "--override-channels", "-c", "conda-forge"]
        settings = os.environ | {"CONDA_SUBDIR": "win-64", "CONDA_OVERRIDE_WIN": "10"}
        subprocess.run([*command, "-p", prefix, *packages], env=settings, check=True)
        # A client for Linux puts pure Python packages in lib, which would hide Lib from Wine.
        for pure in prefix.glob("lib/python*/site-packages"):
            shutil.copytree(pure, prefix / "Lib/site-packages", dirs_exist_ok=True)
        for unix_folder in ("lib", "bin"):
            shutil.rmtree(prefix / unix_folder, ignore_errors=True)

    assert find_conda(), "These tests need micromamba, mamba or conda on the PATH."
    return cached("+".join(packages), create)


def wheel(name, version, python="3.10"):
    """The real wheel for Windows, from this machine's index."""

    def download(folder):
        command = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--dest", folder]
        command += ["--platform", "win_amd64", "--python-version", python, f"{name}=={version}"]
        subprocess.run(command, check=True)

    (path,) = cached(f"{name}-{version}-{python}", download).glob("*.whl")
    return path


def uv_wheel():
    tools = yaml.safe_load((ROOT / "manifests/tools.yaml").read_text())
    return wheel("uv", tools["tools"]["uv"]["version"])
