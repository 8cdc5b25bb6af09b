import pytest

from support import ROOT, frameworks
from support.project import by_id, with_driver


@pytest.fixture(scope="module", autouse=True)
def applied(project):
    text = (ROOT / "examples/tensorflow.yaml").read_text().replace("name: tensorflow", "name: demo")
    return project.write(text + 'gpus: ["GTX 1080"]\n').apply(**with_driver(gpus="GTX 1080=6.1"))


def test_the_example_applies_and_every_check_passes(project, applied):
    frameworks.check_passes_all_that_can_run(applied)
    assert by_id(applied)["cudnn"]["detail"].endswith("9.10.2")
    assert "release 12.5" in project.run("run", "--", "ptxas", "--version").stdout


def test_it_lists_the_gpu(project):
    frameworks.check_lists_the_gpu_with_its_own_libraries(project, count=7)


def test_it_trains_without_a_driver(project):
    frameworks.check_fits_a_line_on_the_cpu(project)


def test_nvrtc_makes_ptx_or_a_cubin_as_the_driver_needs(project, applied, tmp_path):
    assert "NVRTC 12.5 to PTX" in by_id(applied)["nvrtc"]["detail"]
    # The test driver reads PTX only, so the cubin gets as far as being offered to it.
    older = project.checks(**with_driver(version="12.2", log=tmp_path / "log"))["nvrtc"]
    assert older["status"] == "skip" and "to a cubin" in older["detail"]
    assert "cuModuleLoadDataEx cubin" in (tmp_path / "log").read_text()
    swapped = project.checks(code=1, **with_driver(gpus="RTX 5090=12.0"))
    assert swapped["changes"]["cause"] == "gpu-too-new"
    newer = swapped["nvrtc"]
    assert newer["status"] == "skip" and "does not support compute_120" in newer["detail"]


def test_deep_verification(project):
    frameworks.check_deep_verification(project, with_driver(gpus="GTX 1080=6.1"))


def test_every_cudnn_in_the_environment_has_code_for_the_card(project):
    report = project.json("inspect", project.current, "--gpu", "GTX 1080")
    cudnn = [file for file in report["files"] if "libcudnn" in file["path"]]
    assert all(file["path"].startswith("cuda/lib64/") for file in cudnn)
    with_code = {file["soname"]: file["cubin"] for file in cudnn if file["cubin"]}
    assert {"libcudnn_ops.so.9", "libcudnn_cnn.so.9", "libcudnn_adv.so.9"} <= set(with_code)
    assert all({"sm_60", "sm_61"} & set(targets) for targets in with_code.values()), with_code
    assert any(file["path"].startswith("venv/") for file in report["files"])
    assert report["gpus"][0]["support"] == "cubin", report["gpus"]
