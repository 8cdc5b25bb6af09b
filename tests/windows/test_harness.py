"""The Wine machine is what the other tests take it for."""

import json
import zipfile

import pytest

from support import ROOT, stand_ins, windows_tools
from support.windows_machine import USER_VARIABLES
from support.wine import USER

LIST_DEVICES = r"""
#include <windows.h>
#include <setupapi.h>
#include <stdio.h>
int main(void) {
    HDEVINFO all = SetupDiGetClassDevsA(0, "PCI", 0, DIGCF_ALLCLASSES | DIGCF_PRESENT);
    SP_DEVINFO_DATA one = {sizeof one};
    BYTE text[500];
    for (DWORD i = 0; SetupDiEnumDeviceInfo(all, i, &one); ++i)
        if (SetupDiGetDeviceRegistryPropertyA(all, &one, SPDRP_SERVICE, 0, text, sizeof text, 0))
            puts((char*)text);
}
"""

ASK_DRIVER = """
import ctypes, json, sys
cuda, nvml = ctypes.WinDLL("nvcuda.dll"), ctypes.WinDLL("nvml.dll")
name = ctypes.create_string_buffer(100)
codes = [cuda.cuInit(0), cuda.cuDeviceGetName(name, 100, 0), nvml.nvmlInit_v2()]
print(json.dumps([codes, name.value.decode(), [n for n in sys.argv[1:] if not hasattr(cuda, n)]]))
"""


@pytest.fixture
def uv(folder):
    with zipfile.ZipFile(windows_tools.uv_wheel()) as wheel:
        program = next(name for name in wheel.namelist() if name.endswith("/uv.exe"))
        (folder / "uv.exe").write_bytes(wheel.read(program))
    return folder / "uv.exe"


def test_python_runs_on_windows_10_for_a_user_with_an_awkward_name(machine, python):
    code = "import json, os, ssl, sys; "
    code += "print(json.dumps([sys.getwindowsversion().major, os.environ['LOCALAPPDATA']]))"
    found = json.loads(machine.run(python, "-c", code).stdout)
    assert found == [10, rf"C:\users\{USER}\AppData\Local"]


def test_a_reset_takes_the_gpus_and_the_users_variables_away(machine, folder):
    devices = windows_tools.compile_c(folder / "devices.exe", LIST_DEVICES, "-lsetupapi")
    before = machine.read_registry(USER_VARIABLES)
    machine.add_gpu()
    machine.add_gpu("2684", driver=None)
    added = {"PATH": (r"%USERPROFILE%\bin",), "CUDA_PATH": r"C:\é"}
    machine.write_registry({USER_VARIABLES: added})
    assert sorted(machine.run(devices).stdout.split()) == ["BasicDisplay", "nvlddmkm"]
    assert machine.read_registry(USER_VARIABLES) == before | added
    machine.reset()
    assert machine.run(devices).stdout == ""
    assert machine.read_registry(USER_VARIABLES) == before


def test_the_test_driver_takes_its_settings_and_has_what_tensorflow_imports(machine, python):
    machine.add_gpu()
    linked = (ROOT / "tests/driver/tensorflow-1.13-symbols.txt").read_text().split()
    done = machine.run(python, "-c", ASK_DRIVER, *linked, TEST_DRIVER_GPUS="Tesla T4=7.5")
    assert json.loads(done.stdout) == [[0, 0, 0], "Tesla T4", []]
    done = machine.run(python, "-c", ASK_DRIVER, TEST_DRIVER_FAULT="fail:cuInit:100")
    assert json.loads(done.stdout)[0] == [100, 3, 0]


@pytest.mark.long
def test_tensorflow_1_12_imports_nothing_else_from_the_driver(tmp_path):
    with zipfile.ZipFile(windows_tools.wheel("tensorflow-gpu", "1.12.0", "3.5")) as wheel:
        module = next(n for n in wheel.namelist() if n.endswith("tensorflow_internal.pyd"))
        imported = windows_tools.imports_of(wheel.extract(module, tmp_path))["nvcuda.dll"]
    linked = (ROOT / "tests/driver/tensorflow-1.13-symbols.txt").read_text().split()
    assert "cuInit" in imported and set(imported) <= set(linked)


def test_pip_and_uv_reach_the_loopback_index(project, server, python, uv):
    stand_ins.add_wheel(server.folder, "extra", "1.0")
    project.run_program(python, "-m", "pip", "install", "--target", "by-pip", "extra")
    index = ["--index-url", f"{server.url}/simple", "--no-cache"]
    project.run_program(uv, "pip", "install", *index, "--target", "by-uv", "extra")
    assert len(list(project.folder.glob("by-*/extra.py"))) == 2


@pytest.mark.long
def test_pip_and_uv_reach_the_callers_index(real_project, python, uv):
    install = ["pip", "install", "six", "--no-cache-dir", "--target"]
    real_project.run_program(python, "-m", *install, "by-pip")
    real_project.run_program(uv, *install, "by-uv")
    assert len(list(real_project.folder.glob("by-*/six.py"))) == 2


@pytest.mark.long
def test_micromamba_reaches_the_callers_channel(real_project, folder, tmp_path, micromamba):
    # It cannot read a cache whose path has a letter outside ASCII.
    create = ["create", "-y", "-r", tmp_path, "-p", folder / "made", "--override-channels"]
    real_project.run_program(micromamba, *create, "-c", "conda-forge", "zlib")
    assert (folder / "made/Library/bin/zlib.dll").exists()
