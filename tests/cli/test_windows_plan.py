"""What cudaprov.exe would do, seen from here through a host file."""

import json
import shutil

import pytest

from support import schemas, windows_layouts

NO_CLIENTS = 'cuda: "12.6"\nsources: [nvidia]\n'


@pytest.fixture
def windows(cold):
    describe(cold)
    return cold


def describe(project, driver="581.29", gpu="RTX 3060"):
    host = {"os": "windows 11", "gpus": [gpu], "driver": driver}
    (project.folder / "host.yaml").write_text(json.dumps(host))


def plan(project, text, *arguments, code=0):
    return project.write(text).json("plan", "--host", "host.yaml", *arguments, code=code)


def sources(result):
    installs = [action for action in result["actions"] if action["kind"] == "install"]
    return {action["component"]: action["source"] for action in installs}


def write_linux_lock(project, **stack):
    lock = {"format": 1, "arch": "x86_64", "stack": stack, "files": []}
    project.lock_file.write_text(json.dumps(lock))


@pytest.mark.parametrize("order", ["pip", "conda, pip"])
def test_tensorflow_takes_only_releases_that_have_windows_wheels(windows, order):
    result = plan(windows, f'tensorflow: "2.10"\nsources: [{order}]\n')
    stack = result["stack"]
    assert (stack["cuda"], stack["cudnn"], stack["nccl"]) == ("11.7.1", "8.9.4.25", None)
    assert {sources(result)[name] for name in ("cuda", "cudnn", "tensorflow")} == {"pip"}
    assert result["scope"] == "user" and not result["blockers"] and not result["manual_steps"]
    assert not windows.home.exists()


def test_tensorflow_1_takes_nvidias_own_files_through_from(windows):
    installer, archive = "cuda_9.0.176_win10.exe", "cudnn-9.0-windows10-x64-v7.6.5.32.zip"
    dlls = [f"{name}64_90.dll" for name in ("cudart", "cublas", "cufft", "curand", "cusolver")]
    windows_layouts.cuda_installer(windows.folder / installer, "9.0.176", dlls)
    windows_layouts.cudnn_zip(windows.folder / archive, "7.6.5", "9.0")
    describe(windows, gpu="GTX 1080")
    text = 'tensorflow: "1.12.0"\npython: "3.5"\nsources: [conda, pip]\n'
    text += f"cuda: {{from: {installer}}}\ncudnn: {{from: {archive}}}\n"
    result = plan(windows, text)
    assert sources(result) == {
        "python": "conda",
        "cuda": "file",
        "cudnn": "file",
        "tensorflow": "pip",
    }
    assert not result["blockers"]
    windows_layouts.cuda_installer(windows.folder / installer, "9.0.176", dlls[:-1])
    assert "has no cusolver64_90.dll" in plan(windows, text, code=3)["error"]["message"]


def test_a_patch_with_no_windows_wheel_gives_way(windows):
    describe(windows, gpu="GTX 1080")
    assert plan(windows, 'tensorflow: "1.10"\n')["stack"]["tensorflow"] == "1.10.0"
    assert plan(windows, 'tensorflow: "1.10.1"\n', code=3)["error"]["id"] == "platform"


def test_a_file_with_no_digest_is_named_for_from(windows):
    describe(windows, gpu="GTX 1080")
    (blocker,) = plan(windows, 'cuda: "9.1"\ncudnn: none\n')["blockers"]
    assert "cuda_9.1.85_win10" in blocker and "`cuda: {from: FILE}`" in blocker


def test_an_overlay_of_the_manual_plan_is_still_read(windows, tmp_path):
    files = {"9.1.85": "https://example.org/cuda.exe"}
    overlay = {
        "format": 1,
        "windows": {"cuda": {"page": "https://example.org", "files": files}},
        "frameworks": {"tensorflow": {"gpu_name": "print(1)"}},
    }
    (tmp_path / "overlay").mkdir()
    (tmp_path / "overlay/old.yaml").write_text(json.dumps(overlay))
    windows.options = ["--manifest", tmp_path / "overlay"]
    describe(windows, gpu="GTX 1080")
    result = plan(windows, 'cuda: "9.1"\ncudnn: none\n')
    assert "https://example.org/cuda.exe" in result["blockers"][0] and not result["warnings"]


def test_versions_are_chosen_for_the_driver_that_is_there(windows):
    assert plan(windows, "pytorch: latest\n")["stack"]["cuda"].startswith("13.")
    describe(windows, driver="537.13")
    stack = plan(windows, "pytorch: latest\n")["stack"]
    assert (stack["cuda"], stack["driver"]) == ("12.6", "537.13")
    conflict = plan(windows, 'pytorch: "2.15"\n', code=3)
    assert "needs 580" in conflict["error"]["message"]
    assert "nvidia.com/Download" in conflict["advice"][0]


def test_with_no_driver_the_plan_names_one_that_runs_the_gpu_too(windows):
    describe(windows, driver="none", gpu="RTX 4090")
    (step,) = plan(windows, 'cuda: "11.8"\n')["manual_steps"]
    assert "driver 520 or later" in step and "nvidia.com/Download" in step


def test_keys_for_the_linux_driver_are_ignored_with_a_note(windows):
    keys = 'driver: {version: "580", modules: open, repository: nvidia, hold: true}\n'
    (warning,) = plan(windows, NO_CLIENTS + keys)["warnings"]
    assert "`modules`, `repository` and `hold`" in warning


@pytest.mark.parametrize("framework", ["", 'pytorch: "2.7"\n'])
def test_nvcc_comes_with_its_toolkit_and_no_gcc(windows, framework):
    result = plan(windows, framework + 'cuda: {version: "12.6", compiler: true}\n')
    assert sources(result)["cuda"] == sources(result)["nvcc"] == "nvidia"
    assert result["stack"]["gcc"] is None and "cl.exe" in result["warnings"][0]


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ('tensorflow: {version: "2.10", build: true}\n', [], "from source"),
        ('driver: "550"\n', [], "never installs a driver"),
        ('pytorch: "2.99"\n', [], "newer than the manifest"),
        (NO_CLIENTS, ["--system"], "no system-wide scope"),
    ],
)
def test_what_windows_lacks_is_bad_input(windows, text, options, words):
    error = plan(windows, text, *options, code=2)["error"]
    assert error["id"] == "unsupported" and words in error["message"]


@pytest.mark.parametrize(
    "text", ['tensorflow: "2.11"', "jax: latest", "python: {packages: [vllm]}"]
)
def test_what_has_no_windows_build_points_to_wsl(windows, text):
    assert "WSL2" in plan(windows, text + "\n", code=3)["error"]["message"]


def test_packages_choose_cuda_by_their_dlls(windows):
    packages = "[faster-whisper, \"vllm; sys_platform == 'linux'\"]"
    result = plan(windows, f"python: {{packages: {packages}}}\n")
    assert "cublas64_12.dll" in result["reasons"]["cuda"]


def test_an_extension_is_not_compiled(windows):
    result = plan(windows, "python: {packages: [flash-attn]}\n")
    assert result["stack"]["pytorch"] and not result["stack"]["nvcc"]
    assert "flash-attn is compiled" in result["warnings"][0]


def test_each_system_has_a_lock_of_its_own(windows):
    windows.write(NO_CLIENTS).run("lock")
    linux = windows.lock_file.read_bytes()
    assert "system" not in windows.lock()
    refusal = plan(windows, NO_CLIENTS, "--locked", code=1)["error"]["message"]
    assert "env.lock is for Linux" in refusal and "`cudaprov lock` on Windows" in refusal

    windows.run("lock", "--host", "host.yaml")
    lock = json.loads((windows.folder / "env.windows.lock").read_text())
    schemas.validate(lock, "lock")
    assert lock["system"] == "windows" and windows.lock_file.read_bytes() == linux
    assert {file["file"][-4:] for file in lock["files"]} == {".zip"}
    assert not plan(windows, NO_CLIENTS, "--locked")["warnings"]


def test_a_first_windows_lock_starts_from_the_linux_one(windows):
    kept = {"tensorflow": "2.9.1", "python": "3.8", "cuda": "11.8.0", "cudnn": "8.9.7.29"}
    write_linux_lock(windows, **kept, nccl="2.16.5")
    result = plan(windows, "tensorflow: latest\n")
    assert kept.items() <= result["stack"].items()
    assert result["warnings"][0].endswith("start from those of env.lock.")


def test_locked_versions_with_no_windows_build_give_way(windows):
    write_linux_lock(windows, tensorflow="2.18.1", python="3.12", cuda="12.5.1", cudnn="9.3.0.75")
    result = plan(windows, "tensorflow: latest\n")
    assert result["stack"]["tensorflow"] == "2.10.1"
    assert "do not fit here: TensorFlow 2.18.1, Python 3.12" in result["warnings"][0]
    windows.lock_file.write_text("damaged")
    assert not plan(windows, "tensorflow: latest\n")["warnings"]


def test_a_lock_of_the_other_system_is_refused(windows):
    windows.write(NO_CLIENTS).run("lock", "--host", "host.yaml")
    shutil.move(windows.folder / "env.windows.lock", windows.lock_file)
    error = windows.plan(code=2)["error"]
    assert error["id"] == "other-platform" and "Rename it to env.windows.lock" in error["message"]
    write_linux_lock(windows, cuda="12.6.3")
    shutil.move(windows.lock_file, windows.folder / "env.windows.lock")
    assert "is for Linux" in plan(windows, NO_CLIENTS, code=2)["error"]["message"]


def test_a_bundle_of_the_other_system_is_refused_unless_there_is_one_for_each(windows):
    for system in ("linux", "windows"):
        lock = {"format": 1, "system": system, "arch": "x86_64", "stack": {}, "files": []}
        (windows.folder / system).mkdir()
        (windows.folder / system / "bundle.json").write_text(
            json.dumps({"format": 1, "lock": lock})
        )
    error = plan(windows, "sources: [./linux, nvidia]\n", code=2)["error"]
    assert error["id"] == "other-platform" and "is for Linux" in error["message"]
    error = windows.write("sources: [./windows, nvidia]\n").plan(code=2)["error"]
    assert "is for Windows" in error["message"]
    assert plan(windows, "sources: [./linux, ./windows, nvidia]\n")["stack"]["cuda"]


def test_this_machines_environment_says_nothing_of_the_windows_one(bare):
    describe(bare)
    result = bare.json("plan", "--user", "--host", "host.yaml")
    assert result["stack"]["cuda"] and "drop" not in {step["kind"] for step in result["actions"]}


def test_only_windows_can_lock_what_needs_a_client(windows):
    error = windows.write('tensorflow: "2.10"\n').json("lock", "--host", "host.yaml", code=2)[
        "error"
    ]
    assert error["id"] == "other-platform" and "cudaprov.exe" in error["message"]
