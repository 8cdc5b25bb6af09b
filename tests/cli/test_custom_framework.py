"""A framework that only a manifest overlay describes."""

import os

import pytest
import yaml

from support import schemas, stand_ins
from support.project import by_id, with_driver
from support.specs import COMMON

OVERLAY = """\
format: 1
frameworks:
  marrow:
    title: Marrow
    package: marrow-gpu
    license: MIT
    variables: {MARROW_CUDA: "{cuda_home}"}
    probe: |
      import marrow

      def count_gpus():
          return marrow.devices()

      def compute(device, values):
          return marrow.square_and_add(values)
    builds:
      "3.1":
        releases: [3.1.0, 3.1.4]
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        cuda: "12.5"
        cudnn: ">=9.10.2,<10"
        loads: [cudart, cublas]
        cubin: ["7.5", "8.0"]
        bounds: ["protobuf<8"]
"""
MODULE = """\
import ctypes
import os

__version__ = "3.1.4"
for soname in ("libcudart.so.12", "libcublas.so.12", "libcudnn.so.9"):
    ctypes.CDLL(soname)


def devices():
    driver, count = ctypes.CDLL("libcuda.so.1"), ctypes.c_int(0)
    driver.cuInit(0)
    driver.cuDeviceGetCount(ctypes.byref(count))
    return 0 if "MARROW_BLIND" in os.environ else count.value


def square_and_add(values):
    return [x * x + x for x in values]
"""


@pytest.fixture
def marrow(project, server, tmp_path):
    (tmp_path / "overlay").mkdir()
    (tmp_path / "overlay/marrow.yaml").write_text(OVERLAY)
    files = {"marrow/__init__.py": MODULE}
    stand_ins.add_wheel(server.folder, "marrow-gpu", "3.1.4", files, ["protobuf"])
    project.options = ["--manifest", tmp_path / "overlay"]
    return project.write('marrow: "3.1"\n' + COMMON)


def test_it_is_planned_locked_applied_and_verified(marrow):
    schemas.validate(yaml.safe_load(OVERLAY), "manifest")
    stack = marrow.plan()["stack"]
    assert (stack["marrow"], stack["cuda"], stack["tensorflow"]) == ("3.1.4", "12.5.1", None)
    assert "Marrow 3.1.4" in marrow.run("plan", "--user").stdout

    assert marrow.json("lock", "--user")["changed"] and not marrow.current.exists()
    assert marrow.lock()["stack"]["marrow"] == "3.1.4"
    assert marrow.locked("protobuf")["version"] == "6.31.1"

    checks = by_id(marrow.apply("--locked", **with_driver(private=1)))
    assert checks["framework-gpu"]["detail"] == "Marrow sees 1 GPU"
    assert checks["framework-op"]["status"] == "pass"
    assert not marrow.apply()["changed"]
    assert marrow.json("matrix")["rows"]

    # The generation describes its framework, so these need no overlay.
    marrow.options = []
    assert marrow.checks(**with_driver())["framework-gpu"]["status"] == "pass"
    blind = marrow.checks(code=1, MARROW_BLIND="1", **with_driver())
    assert blind["framework-gpu"]["status"] == "fail"
    shown = marrow.run(
        "run", "--", "python", "-c", "import marrow, os; print(os.environ['MARROW_CUDA'])"
    )
    assert shown.stdout.strip() == str((marrow.current / "cuda").resolve())


@pytest.mark.parametrize(
    "right, wrong, fault",
    [
        ("count_gpus():", "count_gpus()", "syntax error in line 3"),
        ("def compute", "def other", "define compute"),
    ],
)
def test_a_broken_probe_fails_and_its_correction_is_applied(marrow, tmp_path, right, wrong, fault):
    overlay = tmp_path / "overlay/marrow.yaml"
    overlay.write_text(OVERLAY.replace(right, wrong))
    check = by_id(marrow.apply(code=1))["framework"]
    assert check["cause"] == "bad-probe" and fault in check["detail"]
    marrow.apply("--no-verify")
    overlay.write_text(OVERLAY)
    assert by_id(marrow.apply())["framework"]["status"] == "pass"
    assert marrow.generation() == "2"


def test_its_build_is_held_to_the_rules(marrow):
    conflict = marrow.write('marrow: "3.1"\ncuda: "11.8"\n' + COMMON).plan(code=3)
    assert "Marrow 3.1" in conflict["error"]["message"]


def test_without_the_overlay_its_key_is_refused(marrow):
    marrow.options = []
    error = marrow.run("plan", "--user", code=2).stderr
    assert "unknown key 'marrow'" in error and "--manifest" in error
    assert "Did you mean" not in error


@pytest.mark.skipif(os.geteuid() != 0, reason="it needs root")
@pytest.mark.parametrize("command", ["verify", "doctor"])
def test_root_runs_no_probe_that_another_user_can_change(marrow, tmp_path, command):
    os.chown(tmp_path / "overlay/marrow.yaml", 12345, 12345)
    refused = marrow.json(command, "--python", "/usr/bin/python3", code=2)
    assert refused["error"]["id"] == "untrusted-file"
