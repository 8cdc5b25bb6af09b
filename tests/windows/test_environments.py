"""A day's work with cudaprov.exe, for a user whose name has a space and letters outside ASCII."""

import json
import os
import re
import subprocess

import pytest

from support import stand_ins
from support.project import by_id
from support.windows_machine import USER_VARIABLES
from support.windows_stacks import CUDA_9, generation_of, write_cuda_9

TOOL = {
    "tool.py": "import sys\ndef main():\n    print(ascii(sys.argv[1:]))\n    return 7\n",
    "tool-1.0.dist-info/entry_points.txt": "[console_scripts]\ntool = tool:main\n",
}
# Says where a DLL that is asked for by its bare name comes from.
FIND_DLL = """
import ctypes, json, os, sys
library = ctypes.WinDLL("cudnn64_7.dll", winmode=int(sys.argv[1]) or None)
path = ctypes.create_unicode_buffer(999)
ctypes.windll.kernel32.GetModuleFileNameW(ctypes.c_void_p(library._handle), path, 999)
print(json.dumps([path.value, os.environ["CUDA_PATH"]]))
"""
JOB = """
import ctypes, six, sys
library = ctypes.WinDLL("cudnn64_7.dll")
print("started", flush=True)
input()
import tool
print(six.__version__, library.cudnnGetVersion())
"""
# Wine flushes a file with fsync, in the process that asks for it.
RECORD_FLUSHES = """
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
int fsync(int file) {
    struct stat status;
    FILE* log = fopen(getenv("FLUSHED"), "a");
    fstat(file, &status);
    fprintf(log, "%lu:%ld\\n", status.st_ino, status.st_size);
    return fclose(log);
}
"""


def with_packages(*lines):
    return CUDA_9 + f"python: {{version: '3.10', packages: {list(lines)}}}\n"


@pytest.fixture
def cuda(project, folder):
    """CUDA and cuDNN alone, not yet applied."""
    write_cuda_9(folder)
    return project.write(CUDA_9 + "python: none\n")


@pytest.fixture
def demo(cuda, python, server):
    """The same with a venv."""
    for version in ("1.0", "2.0"):
        stand_ins.add_wheel(server.folder, "six", version)
    stand_ins.add_wheel(server.folder, "tool", "1.0", TOOL)
    return cuda.write(with_packages("six==1.0", "tool"))


def python_says(project, code, *arguments):
    return project.run("run", "--", "python", "-c", code, *arguments).stdout.strip()


def test_an_environment_is_applied_and_used(demo, machine):
    machine.add_gpu(device="1B80", name="NVIDIA GeForce GTX 1080")
    demo.variables["TEST_DRIVER_GPUS"] = "GTX 1080=6.1"
    checks = by_id(demo.apply())
    assert checks["kernel"]["status"] == checks["files"]["status"] == "pass"
    assert demo.lock()["system"] == "windows"
    assert not (demo.folder / "env.lock").exists()
    assert not demo.apply()["changed"]
    assert not [path for path in demo.home.rglob("*") if path.is_symlink()]
    generation = generation_of(demo)
    library = generation / "cuda/bin/cudnn64_7.dll"
    assert library.stat().st_nlink == 2

    awkward = ["a b", 'say "x"', "C:\\end\\", "", "Zoë & 50%"]
    assert demo.run("run", "--", "tool", *awkward, code=7).stdout.strip() == ascii(awkward)
    assert re.match(r"pip \d", demo.run("run", "--", "pip", "--version").stdout)
    assert "cannot run nothing" in demo.run("run", "--", "nothing", code=127).stderr

    # An editor starts python.exe itself. Python's own search is 0, and that of the PATH 8.
    expected = [machine.path(library), machine.path(generation / "cuda")]
    for mode in ("0", "8"):
        done = demo.run_program(generation / "venv/Scripts/python.exe", "-c", FIND_DLL, mode)
        assert json.loads(done.stdout) == expected

    assert demo.json("add", "six==2.0", "--yes")["changed"]
    assert python_says(demo, "import six; print(six.__version__)") == "2.0"
    demo.json("drop", "tool", "--yes")
    demo.run("run", "--", "tool", code=127)
    assert demo.json("gc", "--keep", "1")["kept"] == []
    assert [path.name for path in generation.parent.glob("[0-9]*")] == ["3"]
    assert [one["name"] for one in demo.json("status")["environments"]] == ["demo"]
    demo.json("remove", "demo")
    demo.json("gc")
    assert not list((demo.home / "store").iterdir()) + list((demo.home / "envs").iterdir())


def test_each_file_of_a_generation_is_flushed_and_a_stored_one_only_once(demo, tmp_path):
    recorder, log = tmp_path / "recorder.so", tmp_path / "flushed"
    compile_it = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", recorder]
    subprocess.run(compile_it, input=RECORD_FLUSHES, text=True, check=True)
    demo.run("apply", "--yes", "--no-verify", LD_PRELOAD=str(recorder), FLUSHED=str(log))
    flushed = log.read_text().split()
    times = {
        path: flushed.count(f"{path.stat().st_ino}:{path.stat().st_size}")
        for path in generation_of(demo).rglob("*")
        if path.is_file() and path.stat().st_size > 0
    }
    assert [path for path, count in times.items() if count == 0] == []
    venv = generation_of(demo) / "venv"
    assert times[venv / "Lib/site-packages/six.py"] == 1 and venv / "Scripts/tool.exe" in times


def test_a_deleted_dll_is_named_and_restored(cuda, machine):
    cuda.apply()
    library = generation_of(cuda) / "cuda/bin/cublas64_90.dll"
    library.unlink()
    files = cuda.checks(code=1)["files"]
    assert f"{machine.path(library)} is missing" in files["detail"]
    assert "sudo" not in files["fix"]
    assert [action["kind"] for action in cuda.apply()["actions"]] == ["repair"]
    assert library.exists()
    assert cuda.checks()["files"]["status"] == "pass"


@pytest.mark.long
def test_a_job_outlasts_an_upgrade_a_rollback_and_gc(demo):
    demo.apply()
    first = generation_of(demo)
    demo.write(with_packages("six==2.0", "tool")).apply()
    second = generation_of(demo)
    job = demo.popen("run", "--", "python", "-c", JOB)
    try:
        assert job.stdout.readline() == "started\n"
        assert demo.json("rollback")["generation"] == 1
        assert python_says(demo, "import six; print(six.__version__)") == "1.0"
        assert "generation 2 of demo" in demo.json("gc", "--keep", "1")["kept"][0]
        assert demo.json("remove", "demo", code=1)["error"]["id"] == "in-use"

        # The first shares its DLLs with the job, and Windows deletes no name of a loaded one.
        demo.json("rollback", "--to", "2")
        demo.json("gc", "--keep", "1")
        assert not first.exists()
        assert list(second.parent.glob(".*.cudaprov-draft"))
        assert job.communicate("\n")[0] == "2.0 7605\n"
    finally:
        job.kill()
    demo.json("gc")
    assert not list(second.parent.glob(".*"))
    assert demo.checks()["files"]["status"] == "pass"


@pytest.mark.long
def test_killing_run_ends_all_that_it_started(demo):
    demo.apply()
    child = "import time; print('started', flush=True); time.sleep(600)"
    code = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
    job = demo.popen("run", "--", "python", "-c", code)
    assert job.stdout.readline() == "started\n"
    job.kill()
    # The pipe ends only when no process has it.
    assert job.communicate(timeout=120)[0] == ""


def test_use_changes_the_users_variables_and_none_restores_them(cuda, machine):
    own = {"Path": (r"%USERPROFILE%\bin;;C:\tools;",), "CUDA_PATH": r"C:\CUDA\v8.0"}
    machine.write_registry({USER_VARIABLES: own})
    before = machine.read_registry(USER_VARIABLES)
    cuda.apply()
    assert machine.read_registry(USER_VARIABLES) == before

    def assert_they_lead_to(number):
        prefix = machine.path(cuda.current.with_name(number) / "cuda")
        wanted = {"Path": (rf"{prefix}\bin;{own['Path'][0]}",), "CUDA_PATH": prefix}
        assert machine.read_registry(USER_VARIABLES) == before | wanted

    assert cuda.json("use", "demo")["actions"][-1]["kind"] == "user-variables"
    assert_they_lead_to("1")
    assert not cuda.json("use", "demo")["changed"]
    cuda.write(CUDA_9 + "python: none\nenv: {A: b}\n").apply()
    assert_they_lead_to("2")
    cuda.json("rollback")
    assert_they_lead_to("1")
    cuda.json("use", "--none")
    assert machine.read_registry(USER_VARIABLES) == before
    # Windows ignores the case of a folder's name.
    assert cuda.json("use", "DEMO")["name"] == "demo"
    cuda.write(CUDA_9 + "python: none\nname: Demo\nenv: {A: c}\n").apply()
    assert_they_lead_to("3")
    cuda.json("remove", "dEMO")
    assert machine.read_registry(USER_VARIABLES) == before


def test_doctor_names_the_environment_that_has_a_missing_dll(cuda):
    cuda.apply()
    (cuda.folder / "job.bat").write_text(
        "@echo ImportError: Could not find 'cudart64_90.dll'.\r\n@exit /b 1\r\n"
    )
    fixes = {finding["cause"]: finding["fix"] for finding in cuda.doctor("--", "job")}
    assert "`cudaprov run demo -- COMMAND`" in fixes["library-missing"]


def test_run_finds_a_batch_file_beside_it_after_the_path(cuda):
    cuda.apply()
    (cuda.folder / "go.bat").write_text("@echo %*\r\n@exit /b 5\r\n")
    (cuda.folder / "cmd.bat").write_text("@echo planted\r\n")
    said = cuda.run("run", "--", "go", "C:\\a b\\", "z", code=5).stdout
    assert said.strip() == r'"C:\a b\\" z'
    assert cuda.run("run", "--", "cmd", "/c", "echo", "real").stdout.strip() == "real"
    assert "cmd /c" in cuda.run("run", "--", "dir", code=127).stderr
    assert "found by doctor" in cuda.run("doctor", "--", "go", "found by doctor", code=None).stdout
    assert "planted" not in cuda.run("doctor", "--", "cmd", "/c", "echo", code=None).stdout


def test_env_enters_and_leaves(cuda, machine):
    cuda.write(CUDA_9 + 'python: none\nenv: {note: "it\'s <1> & more"}\n')
    said = cuda.run("apply", "--yes").stdout
    assert "cudaprov env demo | Invoke-Expression" in said and "eval" not in said
    prefix = machine.path(generation_of(cuda) / "cuda")
    script = cuda.folder / "enter.bat"
    enter = f"@{machine.path(cuda.binary)} env OPTION > set.bat\r\n@call set.bat\r\n"
    check = '@if exist "%CUDA_PATH%\\bin\\cudnn64_7.dll" (echo inside) else (echo outside)\r\n'
    script.write_text(
        enter.replace("OPTION", "") + check + enter.replace("OPTION", "--off") + check
    )
    assert cuda.run_program("cmd", "/c", "enter.bat").stdout.split() == ["inside", "outside"]

    # Wine has no PowerShell.
    lines = cuda.run("env", "--format", "powershell").stdout
    assert lines.isascii()
    assert "${env:NOTE} = 'it''s <1> & more'\n" in lines
    assert cuda.json("env")["variables"]["PATH"].startswith(prefix + "\\bin;")


@pytest.mark.long
def test_the_venv_folder_follows_the_current_generation(demo, machine):
    def text_for(version):
        return CUDA_9 + f"python: {{version: '3.10', venv: .venv, packages: [six=={version}]}}"

    def version_there():
        python = demo.folder / ".venv/Scripts/python.exe"
        return demo.run_program(python, "-c", "import six; print(six.__version__)").stdout.strip()

    demo.write(text_for("1.0")).apply()
    assert version_there() == "1.0"
    assert demo.checks()["changes"]["status"] == "pass"
    demo.run("init", "copy.yaml", "--from", ".venv")
    assert "six==1.0" in (demo.folder / "copy.yaml").read_text()
    demo.write(text_for("2.0")).apply()
    assert version_there() == "2.0"
    demo.json("rollback")
    assert version_there() == "1.0"
    (demo.folder / "go.bat").write_text(
        '@call .venv\\Scripts\\activate.bat\r\n@python -c "import six; print(six.__version__)"\r\n'
    )
    assert demo.run_program("cmd", "/c", "go.bat").stdout.strip() == "1.0"
    (demo.folder / ".venv/Scripts/python.exe").unlink()
    assert ".venv no longer points" in demo.checks()["changes"]["detail"]
    demo.json("remove", "demo")
    assert not (demo.folder / ".venv").exists()


@pytest.mark.long
def test_a_project_is_editable_and_a_kernel_is_installed(demo, server, machine):
    stand_ins.write_source_package(demo.folder / "own")
    # Python reads a .pth file in the machine's code page.
    backend = demo.folder / "own/backend.py"
    backend.write_text(backend.read_text().replace("os.getcwd()", "os.getcwd().encode('mbcs')"))
    stand_ins.add_wheel(server.folder, "ipykernel", "6.0")
    demo.write(CUDA_9 + "python: {version: '3.10', project: own, packages: [ipykernel]}").apply()
    (demo.folder / "own/own.py").write_text("answer = 42")
    assert python_says(demo, "import own; print(own.answer)") == "42"
    written = machine.local(demo.json("export", "kernelspec", "--install")["path"])
    assert written.is_relative_to(machine.profile / "AppData/Roaming/jupyter/kernels")
    assert json.loads(written.read_text())["argv"][1:3] == ["run", "demo"]


@pytest.mark.long
def test_a_path_that_python_cannot_open_is_reported(demo, server):
    member = "deep/" + "a_long_folder_name/" * 14 + "module.py"
    stand_ins.add_wheel(server.folder, "deep", "1.0", {member: ""})
    done = demo.write(with_packages("deep")).run("apply", "--yes")
    assert "this machine allows 259" in done.stderr
    assert (generation_of(demo) / "venv/Lib/site-packages" / member).exists()
    assert demo.checks()["files"]["status"] == "pass"


@pytest.mark.long
def test_the_default_data_folder_adds_little_to_a_path(demo, machine):
    del demo.variables["CUDAPROV_HOME"]
    data = machine.profile / "AppData/Local/cudaprov"
    machine.added_folders.append(data)
    demo.apply()
    copies = [machine.path(path) for path in data.rglob("six.py") if "pip" not in path.parts]
    assert len(copies) == 2
    # That leaves 160 characters for a path inside a wheel.
    assert max(len(path) - len("six.py") for path in copies) <= 99


def test_a_newer_pointer_is_refused(cuda):
    cuda.apply()
    cuda.current.write_text("cudaprov-pointer 2 1\n")
    assert cuda.json("verify", "demo", code=2)["error"]["id"] == "format-too-new"


def test_init_and_plan_write_nothing_but_the_file(project, machine, python):
    machine.add_gpu()
    (project.folder / "requirements.txt").write_bytes("tensorflow==2.10.1\r\n".encode("utf-16"))
    project.run("init")
    assert project.plan()["stack"]["tensorflow"] == "2.10.1"
    assert sorted(os.listdir(project.folder)) == ["env.yaml", "requirements.txt"]
    assert not project.home.exists()
