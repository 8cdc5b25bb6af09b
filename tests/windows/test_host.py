"""What cudaprov.exe finds out about the machine."""

import pytest

from support.pe_file import X86, dll
from support.project import causes
from support.windows_machine import SYSTEM


def test_a_machine_with_no_gpu(project):
    host = project.json("host")["host"]
    assert (host["os"], host["gpus"], host["driver"]) == ("windows 10", [], None)
    assert host["glibc"] is None and not host["wsl"] and not host["container"]
    assert causes(project.doctor()) == ["no-nvidia-gpu"]


@pytest.mark.parametrize("driver", ["560.94", "536.09", None])
def test_a_gpu_is_found_with_or_without_its_driver(project, machine, driver):
    machine.add_gpu(driver=driver)
    sound = {"HardwareID": [r"PCI\VEN_10DE&DEV_10F7", r"PCI\VEN_10DE&DEV_10F7&CC_0403"]}
    sound["ClassGUID"] = "{4d36e97d-e325-11ce-bfc1-08002be10318}"
    key = rf"{SYSTEM}\Enum\PCI\VEN_10DE&DEV_10F7"
    machine.add_keys({key: {}, rf"{key}\4&1&0&0108": sound})
    host = project.json("host")["host"]
    assert [(gpu["pci_id"], gpu["capability"]) for gpu in host["gpus"]] == [("10de:1e04", "7.5")]
    assert host["driver"] == driver

    (project.folder / "host.yaml").write_text(project.run("host").stdout)
    project.write('cuda: "11.8"')
    assert project.plan("--host", "host.yaml")["stack"] == project.plan()["stack"]


def python_reason(project, **variables):
    return project.write('python: "3.10"\ngpus: []').plan(**variables)["reasons"]["python"]


def test_a_python_is_found_in_the_registry_or_on_the_path(project, machine, python):
    assert machine.path(python) in python_reason(project)
    machine.write_registry({r"HKEY_CURRENT_USER\Software\Python": None})
    assert machine.path(python) not in python_reason(project)
    assert machine.path(python) in python_reason(project, PATH=[python.parent])


@pytest.mark.parametrize("kind", ["whole", "32-bit", "WindowsApps", "conda"])
def test_a_python_that_will_not_do_is_passed_over(project, machine, folder, kind):
    home = folder / kind
    for name in ("Lib/ensurepip/__main__.py", "Lib/venv/__init__.py", "python310.dll"):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).touch()
    (home / "python.exe").write_bytes(dll(machine=X86) if kind == "32-bit" else dll())
    if kind == "conda":
        (home / "conda-meta").mkdir()
    reason = python_reason(project, PATH=["Q:\\gone", "\\\\?\\bad<name", home])
    assert (machine.path(home) in reason) == (kind == "whole")


@pytest.mark.parametrize(
    ("runtime", "will_do"), [("14.29.30133.0", False), ("14.44.35211.0", True)]
)
def test_the_machines_python_needs_a_new_enough_cpp_runtime(
    project, machine, python, in_system32, runtime, will_do
):
    in_system32("msvcp140.dll", dll(version=runtime))
    plan = project.write('pytorch: "2.9"\npython: "3.10"\ngpus: []').plan()
    assert (machine.path(python) in plan["reasons"]["python"]) == will_do


def test_conda_is_found_behind_its_batch_file(project, folder):
    for name in ("condabin/conda.bat", "Scripts/conda.exe"):
        (folder / name).parent.mkdir()
        (folder / name).write_bytes(dll(is_dll=False))
    project.write('python: "3.10"\ngpus: []')
    assert "no conda client" in project.run("plan").stdout
    assert "no conda client" not in project.run("plan", PATH=[folder / "condabin"]).stdout


@pytest.mark.parametrize("variable", ["CUDA_PATH", "PATH"])
def test_a_cuda_that_a_new_default_would_shadow(project, machine, folder, variable):
    (folder / "v9.0/bin").mkdir(parents=True)
    (folder / "v9.0/bin/cudart64_90.dll").touch()
    place = folder / "v9.0" if variable == "CUDA_PATH" else folder / "v9.0/bin"
    plan = project.write('cuda: "11.8"\ndefault: true').run("plan", **{variable: place})
    assert machine.path(place) in " ".join((plan.stdout + plan.stderr).split())
