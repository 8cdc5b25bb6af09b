"""Each fault is staged in a real venv, and mended by pasting what `doctor` prints.

pip and uv are real. The packages are small ones with the real names, from an index on loopback.
"""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from support import TEST_DRIVER, gpu_wheels, stand_ins
from support.fatbin_library import CUBIN, container, library
from support.pasting import paste, run_commands
from support.project import causes, with_driver

PASCAL, AMPERE = "GTX 1080=6.1", "RTX 3090=8.6"
RUNTIME = "nvidia-cuda-runtime-cu12"


class Environment:
    def __init__(self, project, server, client):
        self.project, self.server, self.base = project, server, project.folder
        self.python = self.base / "my venv/bin/python"
        (uv_wheel,) = stand_ins.UV_FOLDER.glob("uv-*.whl")
        with zipfile.ZipFile(uv_wheel) as wheel:
            uv = self.base / "bin/uv"
            uv.parent.mkdir()
            uv.write_bytes(
                wheel.read(next(n for n in wheel.namelist() if n.endswith("scripts/uv")))
            )
            uv.chmod(0o755)
        project.variables |= with_driver(gpus=AMPERE) | {
            "PATH": f"{uv.parent}:{project.variables['PATH']}",
            "UV_DEFAULT_INDEX": f"{server.url}/simple",
            "UV_PYTHON_DOWNLOADS": "never",
            "CUDAPROV_PYTORCH_INDEX": f"{server.url}/whl",
            "PIP_NO_COMPILE": "0",
            "CUDA_HOME": str(self.base),
        }
        # It hides any toolkit of this machine's.
        (self.base / "bin/nvcc").write_text("#!/bin/sh\necho release 12.6\n")
        (self.base / "bin/nvcc").chmod(0o755)
        gpu_wheels.overlay(project, gpu_wheels.ONLY_STAND_INS)
        make = [uv, "venv", "-q", "--python", sys.executable]
        self.run(*(make if client == "uv" else [sys.executable, "-m", "venv"]), "my venv")
        (self.site,) = self.base.glob("my venv/lib/*/site-packages")

    def run(self, *words):
        subprocess.run(words, cwd=self.base, env=self.project.variables, check=True)

    def install(self, *arguments):
        self.run("uv", "pip", "install", "-q", "--python", self.python, *arguments)

    def publish_torch(self, version, cuda=None, cubin=(), index="simple"):
        files = {"torch/version.py": f"cuda = {cuda!r}\n", "torch/__init__.py": ""}
        name = "libtorch_cuda.so" if cuda else "libtorch_cpu.so"
        needs = [library(self.base / "made", "libcudart.so.12")] * bool(cuda)
        needs.append("-Wl,-rpath,$ORIGIN/../../nvidia/cuda_runtime/lib")
        code = container(*[(CUBIN, target) for target in cubin]) if cubin else b""
        files[f"torch/lib/{name}"] = library(self.base / "made", name, code, needs).read_bytes()
        requires = [RUNTIME] * bool(cuda)
        stand_ins.add_wheel(self.server.folder, "torch", version, files, requires, index)

    def publish(self, name, version, index="simple"):
        stand_ins.add_wheel(self.server.folder, name, version, index=index)

    def mend(self, cause):
        """Returns the commands, after which nothing may be left to find."""
        commands = paste(self.project, cause, "--python", self.python)
        assert self.project.doctor("--python", self.python, code=0) == []
        return "\n".join(commands)


@pytest.fixture
def env(cold, server, request):
    return Environment(cold, server, getattr(request, "param", "uv"))


both_clients = pytest.mark.parametrize("env", ["pip", "uv"], indirect=True)


@both_clients
def test_a_cpu_build_becomes_the_same_release_for_cuda(env, request):
    for name, version in (("torchvision", "0.22.1"), ("torchvision", "0.22.1+cpu")):
        env.publish(name, version)
    env.publish_torch("2.7.1+cpu")
    env.publish_torch("2.7.1", "12.6", [80])
    env.install("torch==2.7.1+cpu", "torchvision==0.22.1+cpu")
    commands = env.mend("cpu-only-build")
    assert "torch===2.7.1 torchvision===0.22.1" in commands
    assert commands.startswith("uv pip") == (request.node.callspec.params["env"] == "uv")


@both_clients
def test_an_old_gpu_gets_the_build_from_the_publishers_index(env):
    env.project.variables["TEST_DRIVER_GPUS"] = PASCAL
    env.publish_torch("2.8.0", "12.8", [70, 80])
    env.publish_torch("2.8.0+cu126", "12.6", [60, 80], "whl/cu126")
    env.install("torch==2.8.0")
    assert f"torch==2.8.0+cu126 --extra-index-url {env.server.url}/whl/cu126" in env.mend(
        "gpu-too-old"
    )


def test_a_new_gpu_gets_the_nearest_release_that_has_its_code(env):
    env.project.variables["TEST_DRIVER_GPUS"] = "RTX 5090=12.0"
    env.publish_torch("2.5.1", "12.4", [80, 90])
    env.publish_torch("2.7.1+cu128", "12.8", [120], "whl/cu128")
    env.install("torch==2.5.1")
    assert "torch==2.7.1+cu128" in env.mend("gpu-too-new")


def test_an_old_driver_gets_a_build_that_it_can_run(env):
    env.project.variables["TEST_DRIVER_VERSION"] = "12.6"
    files = {"torch/version.py": "cuda = '13.0'\n", "torch/__init__.py": ""}
    code = library(env.base / "made", "libtorch_cuda.so", container((CUBIN, 80)))
    stand_ins.add_wheel(
        env.server.folder,
        "torch",
        "2.11.0",
        files | {"torch/lib/libtorch_cuda.so": code.read_bytes()},
    )
    for variant, cuda in (("cu126", "12.6"), ("cu128", "12.8")):
        env.publish_torch(f"2.11.0+{variant}", cuda, [80], f"whl/{variant}")
    env.install("torch==2.11.0")
    assert "torch==2.11.0+cu12" in env.mend("driver-too-old")


@pytest.mark.parametrize(
    "version, cause",
    [
        ("0.22.1+cpu", "cpu-only-build"),
        ("0.22.1+cu118", "extension-abi-mismatch"),
        ("0.20.0", "python-dependency"),
    ],
)
def test_torchvision_alone_is_replaced(env, version, cause):
    env.publish_torch("2.7.1", "12.6", [80])
    for one in (version, "0.22.1"):
        env.publish("torchvision", one)
    env.install("torch==2.7.1", f"torchvision=={version}")
    assert "torch=" not in env.mend(cause)


@pytest.mark.parametrize("harm", ["uninstalled", "deleted", "overwritten", "shadowed"])
def test_a_library_of_pytorchs_comes_back(env, harm):
    env.publish_torch("2.7.1", "12.6", [80])
    env.install("torch==2.7.1")
    own = env.site / "nvidia/cuda_runtime/lib/libcudart.so.12"
    if harm == "uninstalled":
        env.run("uv", "pip", "uninstall", "-q", "--python", env.python, RUNTIME)
    elif harm == "deleted":
        own.unlink()
    elif harm == "overwritten":
        files = {str(own.relative_to(env.site)): own.read_bytes() + b"other"}
        stand_ins.add_wheel(env.server.folder, "nvidia-cuda-runtime-cu11", "11.8", files)
        env.install("nvidia-cuda-runtime-cu11")
    else:
        other = library(env.base / "old toolkit", "libcudart.so.12").parent
        env.project.variables["LD_LIBRARY_PATH"] = f"{other}:{TEST_DRIVER}"
    env.mend("library-missing" if harm in ("uninstalled", "deleted") else "library-shadowed")
    assert not own.read_bytes().endswith(b"other")


def test_tensorflow_is_mended_step_by_step(env):
    env.install("tensorflow", "protobuf==8.0")
    assert "nvidia-cudnn-cu12==9.10.2.21" in "".join(
        paste(env.project, "library-missing", "--python", env.python)
    )
    env.project.variables["LD_LIBRARY_PATH"] = str(TEST_DRIVER)
    paste(env.project, "library-not-on-path", "--python", env.python)
    assert "protobuf" in env.mend("python-dependency")


@both_clients
def test_a_package_that_needs_the_other_side_of_a_bound_moves_with_it(env):
    stand_ins.add_wheel(env.server.folder, "greedy", "0.9", requires=["protobuf (>=6)"])
    env.install("tensorflow", "greedy==1.0")
    paste(env.project, "python-dependency", "--python", env.python)
    env.run("uv", "pip", "check", "-q", "--python", env.python)


def test_what_another_package_asks_for_is_named_and_not_replaced(env):
    binary = library(env.base / "made", "libonnxruntime.so").read_bytes()
    stand_ins.add_wheel(env.server.folder, "onnxruntime", "1.22.0", {"onnxruntime/a.so": binary})
    stand_ins.add_wheel(env.server.folder, "speech", "1", requires=["onnxruntime", "torch==2.5.1"])
    env.publish_torch("2.5.1", "12.4", [80])
    env.install("speech")
    env.project.variables["TEST_DRIVER_GPUS"] = "RTX 5090=12.0"
    torch, runtime = env.project.doctor("--python", env.python)
    assert "Then install releases of speech" in torch["fix"]
    assert (runtime["severity"], runtime["commands"]) == ("warning", [])
    assert runtime["fix"].startswith("speech asks for this build")


def test_an_old_cudnn_is_replaced(env):
    files = {"nvidia/cudnn/lib/libcudnn.so.9": stand_ins.library(env.base, "libcudnn.so.9", 90100)}
    stand_ins.add_wheel(env.server.folder, "nvidia-cudnn-cu12", "9.1.0.70", files)
    wheels = [f"nvidia-{part}-cu12" for part in stand_ins.CUDA_12_5 if part != "cudnn"]
    env.install("tensorflow", "protobuf<8", "nvidia-cudnn-cu12==9.1.0.70", *wheels)
    env.install("nvidia-cuda-nvcc-cu12")
    paste(env.project, "library-not-on-path", "--python", env.python)
    assert "nvidia-cudnn-cu12==9.10.2.21" in env.mend("cudnn-version-mismatch")


def test_xla_gets_its_compiler(env):
    env.install("tensorflow", "protobuf<8")
    paste(env.project, "library-missing", "--python", env.python)
    env.run("uv", "pip", "uninstall", "-q", "--python", env.python, "nvidia-cuda-nvcc-cu12")
    (env.base / "log").write_text("InternalError: libdevice not found at ./libdevice.10.bc")
    (finding,) = env.project.doctor("--python", env.python, "--log", "log")
    run_commands(env.project, finding["commands"])
    folder = env.project.variables["XLA_FLAGS"].removeprefix("--xla_gpu_cuda_data_dir=")
    assert Path(folder, "nvvm/libdevice/libdevice.10.bc").is_file()


@pytest.mark.parametrize("line", ["nvidia-cudnn-cu12==9.10.2.21", "kit[cudnn]"])
def test_a_wheel_that_another_package_pins_is_left_alone(env, line):
    extras = ["nvidia-cudnn-cu12==9.10.2.21; extra == 'cudnn'"]
    stand_ins.add_wheel(env.server.folder, "kit", "1", requires=extras)
    stand_ins.add_wheel(env.server.folder, "user", "1", requires=[line])
    env.install("user")
    (env.base / "log").write_text("libcudart.so.12 not found\nlibcudnn.so.8 not found")
    (finding,) = env.project.doctor("--python", env.python, "--log", "log")
    assert RUNTIME in finding["commands"][0] and "cudnn" not in finding["commands"][0]


def test_a_library_that_a_log_lacks_is_installed_alone(env):
    (env.base / "log").write_text("RuntimeError: Library libcublas.so.12 is not found")
    arguments = "--python", env.python, "--log", "log"
    commands = env.project.doctor(*arguments)[0]["commands"]
    run_commands(env.project, commands)
    assert commands[0].endswith(f" {RUNTIME}==12.5.82 nvidia-cublas-cu12==12.5.3.2")
    env.run(env.python, "-c", "import ctypes; ctypes.CDLL('libcublas.so.12')")


def test_a_hidden_gpu_is_shown_again(env):
    env.project.variables["CUDA_VISIBLE_DEVICES"] = "3"
    assert env.mend("visible-devices") == "unset CUDA_VISIBLE_DEVICES"


def test_a_command_is_not_wrapped_and_a_synced_project_is_named(env):
    env.publish_torch("2.7.1+cpu")
    env.install("torch")
    (env.base / "uv.lock").touch()
    (finding,) = env.project.doctor("--python", env.python)
    assert finding["env_yaml"] and f"{env.base}/pyproject.toml" in finding["fix"]
    words = " ".join(env.project.command("doctor", "--python", f"'{env.python}'"))
    terminal = ["script", "-qec", f"stty cols 50; {words}", "/dev/null"]
    shown = subprocess.run(terminal, env=env.project.variables, capture_output=True, text=True)
    assert finding["commands"][-1] in shown.stdout


def test_there_is_no_command_for_what_it_cannot_be_sure_of(env, tensorflow):
    env.publish_torch("2.7.1", "12.6", [80])
    env.install("torch")
    (env.base / "log").write_text("RuntimeError: No CUDA GPUs are available")
    for finding in env.project.doctor("--python", env.python, "--log", "log"):
        assert finding["commands"] == []
    # cudaprov's own environments share their files, so pip must not touch them.
    findings = tensorflow.doctor("--python", tensorflow.current / "venv/bin/python")
    assert causes(findings) and not any(finding["commands"] for finding in findings)
