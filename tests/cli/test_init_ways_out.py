"""When `init` refuses, each way out that it prints leads to a file that plans."""

import re
import shlex

import pytest

from support.clones import RTX_3090, commit, init

OLD_TORCH = {"requirements.txt": "torch==1.1.0\ntorchvision==0.3.0\nnumpy==1.17.1\nsix==1.0"}
OLD_TENSORFLOW = {"a.py": "import tensorflow as tf\ntf.contrib.slim"}
CONDA = {"environment.yml": "dependencies: [python=3.6, pytorch=1.4.0, torchvision=0.5.0]"}
CAPPED = {"setup.py": "setup(python_requires='<3.8', install_requires=['torch==1.4.0', 'six'])"}
RTX_5090 = ("--gpu", "RTX 5090")


@pytest.mark.parametrize(
    "files, arguments, code",
    [
        (OLD_TORCH, RTX_3090, 3),
        (OLD_TORCH, RTX_5090, 3),
        (OLD_TORCH, (*RTX_5090, "--pytorch", "2.9"), 3),
        (OLD_TORCH, (*RTX_3090, "--python", "3.12"), 3),
        (OLD_TORCH, ("--host", "a host.yaml"), 3),
        (CONDA, RTX_5090, 3),
        (CONDA, (*RTX_3090, "--pytorch", "1.5"), 3),
        (CAPPED, RTX_5090, 3),
        (OLD_TENSORFLOW, RTX_5090, 3),
        (OLD_TENSORFLOW, (*RTX_5090, "--move-pins"), 3),
        ({"requirements.txt": "torch==2.1.2\ntorchvision==0.17.0"}, RTX_3090, 3),
        ({"requirements.txt": "torchvision==0.5.0"}, RTX_3090, 3),
        ({"requirements.txt": "torch"}, ("--gpu", "sm_35", *RTX_5090), 3),
        ({"README.md": ""}, (*RTX_3090, "--tensorflow", "2.2"), 3),
        ({"requirements.txt": "torch==0.4.1\ntorchvision==0.2.1"}, RTX_3090, 2),
        ({"requirements.txt": "jax==0.2.10\njaxlib==0.1.62"}, RTX_3090, 2),
        ({"env.yaml": "", "requirements.txt": "torch"}, RTX_3090, 2),
    ],
    ids=range(17),
)
def test_every_way_out_works(cold, files, arguments, code):
    commit(cold.folder, "2020-05-01", files | {"a host.yaml": "os: ubuntu 22.04\ngpus: [H100]"})
    output = cold.json("init", *arguments, code=code)
    assert cold.file.exists() == ("env.yaml" in files)
    commands = [way["lines"][0] for way in output.get("alternatives", [])]
    commands += re.findall("`(cudaprov .*?)`", output["error"]["message"])
    text = cold.run("init", *arguments, code=code).stderr
    assert commands and not re.search("to the file|for the file|`allow:", text)
    for command in commands:
        assert command in " ".join(text.split())
        stack = cold.json(*shlex.split(command)[1:])["stack"]
        planned = cold.json("plan", *arguments[:2] * ("--host" in arguments))["stack"]
        assert all(
            stack[key] == planned[key]
            for key in ("python", "pytorch", "tensorflow")
            if key in stack
        )
        if files is OLD_TENSORFLOW:
            assert stack["tensorflow"].startswith("1.")
        cold.file.unlink()


def test_a_pin_moves_only_by_the_flag_and_only_as_far_as_it_must(cold):
    assert (
        init(cold, OLD_TORCH, "--gpu", "V100", "--move-pins", day="2023-06-01")[0]["pytorch"]
        == "1.1.0"
    )
    refusal = cold.json("init", "--force", *RTX_3090, code=3)
    assert refusal["alternatives"][0]["lines"][0].endswith("--move-pins --force")
    assert "1.1.0" in cold.file.read_text()

    written, output = init(cold, {}, *RTX_3090, "--move-pins")
    assert (written["pytorch"], output["stack"]["python"]) == ("1.7.1", "3.7")
    assert written["python"]["ignore"] == ["torch", "torchvision"]
    assert "requirements.txt:1 has PyTorch 1.1.0" in output["notes"]

    written, output = init(cold, {}, *RTX_5090, "--move-pins")
    assert (written["pytorch"], written["python"]["packages"]) == (
        "2.7.0",
        ["torchvision", "numpy"],
    )


def test_python_gives_way_to_a_framework_that_is_asked_for(cold):
    written, output = init(cold, CONDA, "--pytorch", "2.9", day="2020-05-01")
    assert (output["stack"]["pytorch"], output["stack"]["python"]) == ("2.9.1", "3.10")
    assert written["python"] == {"packages": ["torchvision"]}
    assert "uses Python 3.6" in output["notes"]
    assert init(cold, {}, "--pytorch", "latest")[0]["pytorch"] == "2.16"


def test_the_options_are_written_and_checked(cold):
    written, _ = init(cold, {"a.py": "import torch"}, *RTX_3090, "--python", "3.12")
    assert (written["gpus"], written["python"]["version"]) == (["RTX 3090"], "3.12")
    for option, value in [
        ("--gpu", "RTX 3091"),
        ("--python", "3.99"),
        ("--host", "none.yaml"),
        ("--from", "x"),
    ]:
        message = cold.json("init", "--force", option, value, code=2)["error"]["message"]
        assert option in message or value in message


def test_a_refusal_names_the_cause_and_not_the_build_that_lacks_the_gpu(cold):
    commit(cold.folder, "2024-08-01", {"requirements.txt": "torch==1.12.1\nnumpy==2.0.0"})
    output = cold.json("init", *RTX_3090, code=3)
    assert "numpy==2.0.0" in output["error"]["message"]
    assert output["alternatives"][0]["stack"]["pytorch"] == "1.12.1"


def test_code_that_was_ported_as_advised_is_offered_tensorflow_2(cold):
    commit(cold.folder, "2018-05-01", OLD_TENSORFLOW)
    (cold.folder / "a.py").write_text("import tensorflow.compat.v1 as tf\ntf.Session()")
    (way,) = cold.json("init", *RTX_5090, code=3)["alternatives"]
    assert cold.json(*shlex.split(way["lines"][0])[1:])["stack"]["tensorflow"].startswith("2.21.")


def test_tensorflow_1_code_gets_nvidias_build_on_ampere(cold):
    commit(cold.folder, "2018-05-01", OLD_TENSORFLOW)
    stack = cold.json("init", *RTX_3090)["stack"]
    assert (stack["tensorflow"], stack["python"]) == ("1.15.5", "3.8")


def test_the_pin_that_limits_python_is_named(cold):
    why = "numpy==1.17.1 has no wheel for a Python after 3.7"
    init(cold, OLD_TORCH, "--gpu", "none", day="2020-05-01")
    assert f"# {why}" in cold.file.read_text()
    refusal = cold.run("init", "--force", *RTX_5090, "--pytorch", "2.9", code=3).stderr
    assert why in " ".join(refusal.split())


def test_planning_condas_file_leads_to_cudaprovs(cold):
    cold.write("name: x\ndependencies: [python=3.11, six]")
    for command in re.findall("`cudaprov (.*?)`", cold.json("plan", code=2)["error"]["message"]):
        output = cold.json(*command.split())
    assert output["stack"]["python"] == "3.11"


def test_a_project_with_no_framework_can_do_without_cuda(cold):
    assert "`gpus: []`" in init(cold, {"a.py": "import six"})[1]["notes"]
    assert cold.plan()["stack"]["cuda"]
    assert not cold.write(cold.file.read_text() + "gpus: []\n").plan()["stack"].get("cuda")
