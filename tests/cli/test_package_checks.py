"""`verify` and `doctor` on the packages beside the frameworks."""

import random

import pytest

from support import stand_ins
from support.gpu_wheels import binary, file_for, overlay, publish
from support.project import by_id, causes, with_driver
from support.venv import Venv

CUDA = 'cuda: "12.5"\ncudnn: "9.10"\n'
DRIVER = with_driver(gpus="RTX 3090=8.6,RTX 3090=8.6", private=1)
KNOWN = """format: 1
python_packages:
  mine:
    module: mine
    probe: |
      import os

      def run(gpu):
          return eval(os.environ.get("RESULT", "True"))
    builds: {"1": {cuda: "12", loads: [cublas]}}
"""


@pytest.fixture
def venv(tmp_path, server):
    return Venv(tmp_path / "venv", server)


def problems(project, venv, *names, code=0):
    venv.install(*names)
    checks = project.checks("--python", venv.python, code=code, **DRIVER)
    return {name: check for name, check in checks.items() if check["status"] in ("warn", "fail")}


def test_a_linked_library_that_is_missing_fails(cold, server, venv):
    publish(server, "mine", links=["libcublas.so.11"])
    (check,) = problems(cold, venv, "mine", code=1).values()
    assert (check["id"], check["cause"]) == ("package-library:mine", "library-missing")
    assert "mine/libown.so links libcublas.so.11" in check["detail"] and "CUDA 11" in check["fix"]
    findings = cold.doctor("--python", venv.python, **DRIVER)
    assert causes(findings, "fault") == ["library-missing"] and "CUDA 11" in findings[0]["fix"]


@pytest.mark.parametrize(
    ("code", "status"),
    [("import ctypes; ctypes.CDLL(__path__[0] + '/extra.so')", "fail"), ("\n", "warn")],
)
def test_an_import_tells_whether_a_broken_module_is_loaded(cold, server, venv, code, status):
    more = {
        "extra.so": binary(links=["libcufft.so.10"], is_module=True),
        "libcudart.so.11.0": binary(),
    }
    publish(server, "mine", code=code, links=["libcudart.so.11.0"], more=more)
    assert (
        problems(cold, venv, "mine", code=int(status == "fail"))["package-library:mine"]["status"]
        == status
    )


def test_a_name_alone_warns_and_a_plug_in_does_not(cold, server, venv):
    publish(
        server,
        "plugged",
        more={"libtrt.so": binary(links=["libnvinfer.so.7", "libcudart.so.11.0"])},
    )
    publish(server, "talks", mentions=["cannot load libcublas.so.11"])
    assert problems(cold, venv, "plugged", "talks") == {}
    publish(server, "mine", mentions=["libcublas.so.11"])
    assert (
        "may open libcublas.so.11" in problems(cold, venv, "mine")["package-library:mine"]["detail"]
    )


def test_a_need_that_the_manifest_confirms_fails_until_it_is_on_the_path(cold, server, venv):
    publish(server, "ctranslate2", "3.24.0", mentions=["libcublas.so.11"])
    assert (
        problems(cold, venv, "ctranslate2", code=1)["package-cuda:ctranslate2"]["cause"]
        == "library-missing"
    )
    files = {
        f"nvidia/old/lib/{name}": stand_ins.library(server.folder, name)
        for name in ("libcublas.so.11", "libcudnn.so.8")
    }
    stand_ins.add_wheel(server.folder, "nvidia-cublas-cu11", "11.1", files)
    check = problems(cold, venv, "nvidia-cublas-cu11", code=1)["package-cuda:ctranslate2"]
    assert check["cause"] == "library-not-on-path"
    on_path = cold.checks("--python", venv.python, LD_LIBRARY_PATH=check["fix"].split()[1])
    assert on_path["package-cuda:ctranslate2"]["status"] == "pass"


def test_a_package_with_no_code_for_the_card_fails(cold, server, venv):
    publish(server, "mine", cubin=[90], more={"libother.so": binary(cubin=[100])})
    assert problems(cold, venv, "mine", code=1)["package-gpu:mine"]["cause"] == "gpu-too-old"


def test_one_binary_with_code_for_the_card_is_enough(cold, server, venv):
    publish(server, "mine", cubin=[90], more={"libother.so": binary(cubin=[80])})
    assert problems(cold, venv, "mine") == {}


def test_a_missing_system_library_warns_with_its_package(cold, server, venv):
    overlay(cold, "format: 1\nsystem_libraries: {libdrawing.so.1: libdrawing1}")
    more = {"own.abi3.so": binary(links=["libdrawing.so.1", "libunheard.so.2"], is_module=True)}
    publish(server, "mine", more=more)
    (check,) = problems(cold, venv, "mine").values()
    assert (
        check["fix"] == "Run `sudo apt install libdrawing1`."
        and "libunheard" not in check["detail"]
    )


def test_a_cpu_build_that_hides_the_gpu_one_is_named(project, server, venv):
    publish(
        server,
        "onnxruntime-gpu",
        "1.23.2",
        module="onnxruntime",
        links=["libcublas.so.12"],
        cubin=[86],
        code="GPU = True",
    )
    publish(server, "onnxruntime", "1.23.2", code="GPU = False")
    check = problems(project, venv, "onnxruntime-gpu", "onnxruntime", code=1)[
        "hidden-package:onnxruntime-gpu"
    ]
    assert (
        check["detail"] == "onnxruntime 1.23.2, which is for the CPU, hides onnxruntime-gpu 1.23.2"
    )
    applied = project.write(CUDA + file_for("onnxruntime", "onnxruntime-gpu")).apply()
    assert "installed last" in by_id(applied)["hidden-package:onnxruntime-gpu"]["detail"]
    project.run("run", "--", "python", "-c", "import onnxruntime; assert onnxruntime.GPU")


def test_a_known_package_computes_on_every_gpu(project, server):
    overlay(project, KNOWN)
    publish(server, "mine")
    project.write(CUDA + file_for("mine"))
    on_the_first = "os.environ['CUDA_VISIBLE_DEVICES'] == '0' and gpu == 0"
    refused = by_id(project.apply(code=1, RESULT=on_the_first, **DRIVER))["package-op:mine"]
    assert (
        refused["cause"] == "wrong-result"
        and "GPU 1" in refused["detail"]
        and "computes on 1 other GPU" in refused["detail"]
        and not project.current.exists()
    )
    assert (
        by_id(project.apply(**DRIVER))["package-op:mine"]["detail"] == "mine 1.0 computes on 2 GPUs"
    )
    for result, status in {"1 / 0": "fail", "os.abort()": "fail", "os.renamed()": "skip"}.items():
        assert (
            project.checks(code=int(status == "fail"), RESULT=result, **DRIVER)["package-op:mine"][
                "status"
            ]
            == status
        )
    assert project.checks(**with_driver(gpus="RTX 3090=8.6"))["package-op:mine"]["status"] == "skip"

    assert project.write(CUDA + file_for("mine", more="allow: [package-op]")).apply()["changed"]
    assert project.checks(RESULT="1 / 0", **DRIVER)["package-op:mine"]["status"] == "warn"
    assert project.generation() == "1"


def test_a_name_that_the_package_itself_misses_is_no_fault_of_the_probe(project, server):
    overlay(project, KNOWN)
    code = (
        "import os\n"
        "def compute():\n    return os.removed\n"
        "def __getattr__(name):\n    raise AttributeError(name)\n"
    )
    publish(server, "mine", code=code)
    project.write(CUDA + file_for("mine")).apply(**DRIVER)
    check = project.checks(code=1, RESULT="__import__('mine').compute()", **DRIVER)
    assert check["package-op:mine"]["cause"] == "package-failure"
    check = project.checks(RESULT="__import__('mine').renamed()", **DRIVER)
    assert check["package-op:mine"]["cause"] == "bad-probe"


@pytest.mark.parametrize(
    ("helper", "fix"), [("2.0", "Install `helper<2`"), ("1.0", "release of mine")]
)
def test_a_failure_names_the_bound_that_is_broken(cold, server, venv, helper, fix):
    overlay(cold, KNOWN.replace('cuda: "12", loads: [cublas]', 'bounds: ["helper<2"]'))
    publish(server, "mine")
    stand_ins.add_wheel(server.folder, "helper", helper)
    venv.install("mine", "helper")
    (finding,) = cold.doctor("--python", venv.python, RESULT="1 / 0", **DRIVER)
    assert fix in finding["fix"]


def test_a_known_package_must_import(project, server):
    overlay(project, KNOWN)
    publish(server, "mine", code="import absent")
    assert (
        "absent"
        in by_id(project.write(CUDA + file_for("mine")).apply(code=1))["import:mine"]["detail"]
    )


def test_a_known_package_that_takes_another_cuda_is_named(project, server, tmp_path):
    overlay(project, KNOWN)
    other = tmp_path / "libcublasLt.so.13"
    other.write_bytes(binary())
    publish(server, "mine", code=f"import ctypes; ctypes.CDLL('{other}')")
    check = by_id(project.write(CUDA + file_for("mine")).apply())["import:mine"]
    assert check["status"] == "warn" and str(other) in check["detail"]


def test_a_package_that_was_installed_by_hand_is_checked_too(project, server):
    project.write(CUDA + file_for("extra")).apply()
    publish(server, "mine", links=["libcublas.so.11"])
    project.run("run", "--", "pip", "install", "mine")
    assert "allow: [package-library]" in project.checks(code=1)["package-library:mine"]["fix"]


def test_damaged_binaries_are_reported_and_never_crash(project, server):
    whole = binary(links=["libcudart.so.12"], cubin=[86], is_module=True)
    more = {f"cut{size}.so": whole[:size] for size in (4, 63, 64, 600, len(whole) - 100)}
    draw = random.Random(1)
    for index in range(150):
        changed = bytearray(whole)
        for _ in range(12):
            changed[
                draw.choice(
                    [draw.randrange(20, 700), draw.randrange(len(whole) - 2000, len(whole))]
                )
            ] = draw.randrange(256)
        more[f"changed{index}.so"] = bytes(changed)
    publish(
        server, "mine", code="\n", more=more | {"script.so": "INPUT(libown.so)", "empty.so": ""}
    )
    waived = "allow: [package-library, package-gpu]"
    check = by_id(project.write(CUDA + file_for("mine", more=waived)).apply())[
        "damaged-binary:mine"
    ]
    assert (
        check["status"] == "warn"
        and "cut600.so" in check["detail"]
        and "script.so" not in check["detail"]
    )


def test_triton_needs_a_compiler(cold, server, venv, tmp_path):
    stand_ins.add_wheel(server.folder, "triton", "3.0")
    venv.install("triton")
    check = cold.checks("--python", venv.python, PATH=str(tmp_path))["triton"]
    assert check["status"] == "warn" and "a C compiler" in check["detail"]
