"""What the manifest predicts of the packages, with no network."""

import pytest

from support.gpu_wheels import overlay


def plan(project, text, gpu="RTX 3090", driver="615.80", code=0):
    host = project.folder / "host.yaml"
    host.write_text(f'os: ubuntu 22.04\ngpus: ["{gpu}"]\ndriver: "{driver}"\n')
    return project.write(text + "\nsources: [conda, pip]").json("plan", "--host", host, code=code)


def packages(*names):
    return "python: {packages: [" + ", ".join(f'"{name}"' for name in names) + "]}"


def step(output, component):
    return next(action for action in output["actions"] if action.get("component") == component)


@pytest.mark.parametrize(
    ("package", "cuda", "cudnn", "reason"),
    [
        ("faster-whisper", "12.9", "9", "CUDA 12: ctranslate2 4.9 loads libcublas.so.12"),
        ("cupy-cuda12x", "12.9", "9", "CUDA 12: cupy-cuda12x 14.3 loads"),
        ("onnxruntime-gpu", "13.5", "9", "CUDA 13: onnxruntime-gpu 1.32 loads"),
        ("onnxruntime_GPU==1.18.0", "11.8", "8", "CUDA 11: onnxruntime-gpu 1.18.0 loads"),
        ("ctranslate2<4.5", "12.9", "8", "CUDA 12: ctranslate2 4.4 loads"),
        ("paddlepaddle-gpu", "11.8", "8", "CUDA 11: paddlepaddle-gpu 2.6 loads"),
        ("tensorrt<10.13", "12.9", "9", "CUDA 12: tensorrt-cu12"),
    ],
)
def test_a_package_decides_cuda(cold, server, package, cuda, cudnn, reason):
    output = plan(cold, packages(package))
    assert output["stack"]["cuda"].startswith(cuda) and output["stack"]["cudnn"].startswith(cudnn)
    assert output["reasons"]["cuda"].startswith(reason)
    assert not server.requests and not cold.home.exists()


@pytest.mark.parametrize(
    ("names", "key", "version", "reason"),
    [
        (["vllm"], "pytorch", "2.14.0", "vllm 0.36 needs torch==2.14.0"),
        (["vllm==0.19.1"], "pytorch", "2.10.0", "vllm 0.19.1 needs torch==2.10.0"),
        (["sentence-transformers"], "pytorch", "2.16.0", "sentence-transformers needs torch"),
        (["ultralytics", "torch<2.10"], "pytorch", "2.9.1", "torch<2.10"),
        (["transformers", "diffusers"], "pytorch", "2.16.0", "transformers runs on it"),
        (["xformers==0.0.32.post2"], "pytorch", "2.8.0", "needs torch==2.8.0"),
        (["flax"], "jax", "0.", "flax needs jax"),
    ],
)
def test_a_framework_that_a_package_needs_joins_the_stack(cold, names, key, version, reason):
    output = plan(cold, packages(*names))
    assert output["stack"][key].startswith(version) and reason in output["reasons"][key]


@pytest.mark.parametrize(
    "text",
    [
        "pytorch: none\n" + packages("ultralytics"),
        "gpus: []\n" + packages("ultralytics"),
        packages("ultralytics", "torch==2.9.1+cpu"),
        packages("ultralytics; sys_platform == 'darwin'"),
        packages("transformers", "faster-whisper"),
        packages("transformers", "tensorflow-cpu"),
    ],
)
def test_a_framework_can_be_kept_out(cold, text):
    assert plan(cold, text)["stack"]["pytorch"] is None


def test_a_line_can_name_the_build_and_is_offered_another_release(cold):
    assert plan(cold, packages("jax[cuda12]"))["stack"]["cuda"].startswith("12.")
    assert plan(cold, packages("torch==2.7.1+cu118"))["stack"]["cuda"] == "11.8"
    refused = plan(cold, packages("torch==2.1.0"), gpu="RTX 5090", code=3)
    assert refused["alternatives"][0]["lines"][0].startswith('"torch==2.16.0"')


def test_such_a_framework_gets_the_build_for_the_card(cold):
    stack = plan(cold, packages("ultralytics"), gpu="GTX 1080", driver="580.95.05")["stack"]
    assert (stack["pytorch"], stack["cuda"]) == ("2.14.1", "12.6")


def test_a_package_is_held_back_for_the_driver_the_card_or_another_package(cold):
    old_driver = plan(cold, packages("vllm"), driver="535.80")
    assert old_driver["stack"]["driver"] == "535.80" and old_driver["stack"]["pytorch"] == "2.10.0"
    assert (
        old_driver["reasons"]["packages"]
        == "vllm 0.36 is held back, because it needs another driver"
    )
    assert (
        "no code for the sm_100"
        in plan(cold, packages("onnxruntime-gpu"), gpu="sm_100")["reasons"]["packages"]
    )
    both = plan(cold, packages("onnxruntime-gpu", "cupy-cuda12x"))
    assert both["stack"]["cuda"].startswith("12.")
    assert "onnxruntime-gpu<1.27" in step(both, "packages")["detail"]


def test_two_majors_lie_side_by_side_only_where_the_sonames_differ(cold):
    beside = plan(cold, "pytorch: latest\n" + packages("faster-whisper"))
    assert (
        beside["stack"]["cuda"] == "13.2"
        and "gets libcublas.so.12 beside it" in beside["reasons"]["cuda"]
    )
    assert "nvidia-cublas-cu12==12.*" in step(beside, "packages")["detail"]
    # CuPy loads libcurand.so.10, and this release of CTranslate2 libcudnn.so.9.
    for package in ("cupy-cuda12x", "ctranslate2==4.5.0"):
        assert plan(cold, "pytorch: latest\n" + packages(package))["stack"]["cuda"] == "12.6"


def test_what_cannot_be_reconciled_has_alternatives_that_work(cold):
    refused = plan(cold, 'cuda: "13"\n' + packages("cupy-cuda12x"), code=3)
    assert refused["error"]["id"] == "package-cuda" and "libcurand.so.10" in refused["conflict"][2]
    (line,) = refused["alternatives"][0]["lines"]
    assert plan(cold, f"{line}\n" + packages("cupy-cuda12x"))["stack"]["cuda"].startswith("12.9")
    waived = plan(cold, 'cuda: "13"\nallow: [package-cuda]\n' + packages("cupy-cuda12x"))
    assert "libcublas.so.12" in waived["warnings"][0]

    other_torch = plan(cold, 'pytorch: "2.16"\n' + packages("vllm"), code=3)
    assert other_torch["alternatives"][0]["lines"] == ['pytorch: "2.14"']
    pinned = plan(
        cold, "driver: keep\n" + packages("onnxruntime-gpu==1.32.0"), driver="535.80", code=3
    )
    assert "onnxruntime-gpu<1.27" in pinned["alternatives"][0]["lines"][0]
    assert plan(cold, "cudnn: none\n" + packages("onnxruntime-gpu"), code=3)["allow"] == [
        "package-cuda"
    ]


def test_python_is_the_machines_or_the_newest_that_has_settled(cold):
    assert plan(cold, packages("faster-whisper"))["stack"]["python"] == "3.10"
    assert plan(cold, "pytorch: latest")["stack"]["python"] == "3.14"
    assert plan(cold, "pytorch: latest\npython: latest")["stack"]["python"] == "3.15"
    assert plan(cold, 'pytorch: latest\npython: "3.15"')["stack"]["python"] == "3.15"
    overlay(cold, "format: 1\ndate: 2027-04-03")
    assert plan(cold, "pytorch: latest")["stack"]["python"] == "3.15"
    assert (
        plan(cold, "pytorch: latest\n" + packages("onnxruntime-gpu"))["stack"]["python"] == "3.14"
    )


def test_an_extension_brings_the_framework_and_its_compilers(cold):
    output = plan(cold, packages("flash-attn"))
    assert output["stack"]["nvcc"].startswith(output["stack"]["cuda"]) and output["stack"]["gcc"]
    assert step(output, "extensions")["capabilities"] == ["8.6"]


def test_the_age_of_old_data_is_said(cold):
    cold.sees_age = True
    overlay(cold, "format: 1\ndate: 2020-01-01")
    assert "months old" in plan(cold, "pytorch: latest")["warnings"][0]
    overlay(cold, "format: 1\ndate: 2999-01-01")
    assert plan(cold, "pytorch: latest")["warnings"] == []


def test_an_overlay_may_have_keys_of_a_later_release(cold):
    overlay(
        cold,
        """format: 1
later: true
python_packages: {mine: {needs: [torch<2.10], later: 1}}
known_bad: {never: {when: {pytorch: "2.9", moon: full}, says: No., symptom: No.}}
""",
    )
    output = plan(cold, packages("mine"))
    assert output["stack"]["pytorch"] == "2.9.1"
    assert sorted(text.split("'")[1] for text in output["warnings"]) == ["later", "later", "moon"]
    overlay(cold, "format: 2")
    assert plan(cold, packages("mine"), code=2)["error"]["id"] == "format-too-new"


@pytest.mark.parametrize("card", ["10de:3fff", "sm_125"])
def test_an_unknown_card_gets_the_newest_driver(cold, card):
    known = plan(cold, 'cuda: "13.0"', driver="none")["stack"]["driver"]
    output = plan(cold, 'cuda: "13.0"', gpu=card, driver="none")
    assert (
        int(output["stack"]["driver"]) > int(known) and output["stack"]["driver_modules"] == "open"
    )
    assert "the manifest does not know the GPU" in output["reasons"]["driver"]


@pytest.mark.parametrize(("release", "cuda"), [("1.0", "9.0"), ("1.2", "10.0"), ("1.6", "10.2")])
def test_the_first_releases_of_pytorch(cold, release, cuda):
    assert plan(cold, f'pytorch: "{release}"', gpu="V100", driver="535.80")["stack"]["cuda"] == cuda
    assert plan(cold, f'pytorch: "{release}"', code=3)["error"]["id"] == "framework-gpu"
