"""`verify --python` and scripts/gpu-check, on a venv that cudaprov did not make."""

import os
import re
import shutil
import subprocess

import pytest

from support import BINARY, ROOT, stand_ins
from support.project import with_driver
from support.venv import Venv

HOSTING = with_driver(private=1)


@pytest.fixture
def venv(tmp_path, server):
    venv = Venv(tmp_path / "user/venv", server)
    stand_ins.add_torch(server.folder, "2.5.1", "12.5")
    venv.install("torch", "nvidia-*")
    return venv


def test_it_computes_with_the_environments_own_libraries(cold, venv):
    checks = cold.checks("--python", venv.python, "--require-gpu", **HOSTING)
    for name in ("kernel", "matmul", "convolution", "framework", "framework-gpu", "framework-op"):
        assert checks[name]["status"] == "pass", name
    assert checks["library:libcudnn.so.9"]["detail"].startswith(f"{venv.site}/nvidia/")
    assert not cold.home.exists()

    wrong = cold.checks("--python", venv.python, code=1, STAND_IN_FAULT="wrong", **HOSTING)
    assert wrong["matmul"]["cause"] == wrong["convolution"]["cause"] == "wrong-result"
    assert "doctor --python" in wrong["matmul"]["fix"]
    old = cold.checks("--python", venv.python, code=1, **with_driver(version="11.8"))
    assert old["driver"]["cause"] == "driver-too-old"


def test_what_an_environment_lacks_is_skipped(cold, server, tmp_path):
    venv = Venv(tmp_path / "venv", server)
    venv.install("nvidia-cublas-cu12")
    checks = cold.checks("--python", tmp_path / "venv", **HOSTING)
    assert [checks[name]["status"] for name in ("matmul", "convolution", "framework")] == [
        "pass",
        "skip",
        "skip",
    ]
    for python, error in [("/bin/true", "bad-python"), ("./none", "file-missing"), ("", "usage")]:
        assert cold.json("verify", "--python", python, code=2)["error"]["id"] == error


def test_its_folders_name_need_not_be_utf_8(cold, venv, tmp_path):
    moved = (tmp_path / "user/venv").rename(tmp_path / os.fsdecode(b"donn\xe9es-\xf0\x9f\x92\x80"))
    checks = cold.checks("--python", moved, **HOSTING)
    assert checks["library:libcublas.so.12"]["status"] == checks["matmul"]["status"] == "pass"


def test_gpu_check_works_alone_with_a_binary_and_a_python(cold, venv, tmp_path):
    script = shutil.copy(ROOT / "scripts/gpu-check", cold.folder)

    def report(*arguments, code=0, **variables):
        variables = cold.variables | with_driver(private=1) | variables
        command = [script, *arguments]
        done = subprocess.run(command, env=variables, capture_output=True, text=True)
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout + done.stderr

    assert "does not run as cudaprov" in report("/bin/true", code=2)
    shutil.rmtree(venv.site / "torch-2.5.1.dist-info")
    text = report(BINARY, venv.python)
    assert "### Python ~/venv/bin/python" in text and re.search("pass +convolution", text)

    (cold.folder / "cudaprov").symlink_to(BINARY)
    path = f"{venv.python.parent}:{cold.variables['PATH']}"
    assert re.search("fail +matmul", report(code=1, PATH=path, STAND_IN_FAULT="wrong"))
