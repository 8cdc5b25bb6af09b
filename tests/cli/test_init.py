"""`init` in a folder that already says what it needs."""

import pytest
import yaml

from support import schemas, stand_ins


def init(project, files, *arguments):
    for name, text in files.items():
        (project.folder / name).write_text(text)
    output = project.json("init", *arguments)
    written = yaml.safe_load(project.file.read_text())
    schemas.validate(written, "env")
    del written["name"]
    return written, " ".join(output["warnings"])


def test_a_clone_becomes_an_environment_in_two_commands(cold, server):
    stand_ins.add_torch(server.folder, "2.9.1", "12.8")
    written, _ = init(cold, {"requirements.txt": "torch==2.9.1\nextra\n"})
    assert written == {"pytorch": "2.9.1", "python": {"requirements": "requirements.txt"}}
    cold.apply(CUDAPROV_SOURCES="pip")
    cold.run("run", "--", "python", "-c", "import torch, extra")


def test_what_would_pin_one_build_is_left_to_the_resolver(cold):
    lines = [
        "--extra-index-url https://download.pytorch.org/whl/cu118",
        "torch==2.1+cu118",
        "torch==2.0.1; sys_platform == 'darwin'",
        "torchvision==0.16.0+cu118 \\\n    --hash=sha256:00",
        "nvidia-cudnn-cu11==8.7.0.84\ntriton==2.1.0\nnvidia-ml-py\n-e .",
    ]
    written, notes = init(cold, {"requirements.txt": "\r\n".join(lines)})
    assert written["pytorch"] == "2.1.0"
    assert written["python"] == {"packages": ["torchvision==0.16.0", "nvidia-ml-py", "."]}
    assert "named: torch and torchvision" in notes
    assert "nvidia-cudnn-cu11, triton" in notes


def test_conda_environment(cold):
    text = """
name: paper
channels: [pytorch, nvidia]
dependencies:
  - python=3.8.5=h7579374_1
  - pytorch::pytorch=1.12.1=py3.8_cuda11.3_cudnn8.3.2_0
  - cudatoolkit=11.3
  - cudatoolkit-dev
  - lame=3.100=h7b6447c_0
  - numpy=1.19
  - scipy>=1.5,<1.9
  - opencv
  - pip
  - pip: [einops==0.3.0, -r more.txt]
"""
    written, notes = init(cold, {"environment.yml": text, "more.txt": "tqdm"})
    packages = ["numpy==1.19.*", "scipy>=1.5,<1.9", "opencv-python", "einops==0.3.0", "tqdm"]
    assert written["python"] == {"version": "3.8", "packages": packages}
    assert (written["pytorch"], written["cuda"]) == ("1.12.1", {"compiler": True})
    assert "cudatoolkit, cudatoolkit-dev and lame" in notes


@pytest.mark.parametrize(
    "text, expected",
    [
        (
            '[project]\nrequires-python = ">=3.11"\n'
            'dependencies = [\n  "jax[cuda12]>=0.5,<0.7",  # why\n  "flax",\n]\n',
            {"jax": ">=0.5,<0.7", "python": {"version": ">=3.11", "packages": ["flax"]}},
        ),
        (
            '[tool.poetry.dependencies]\npython = "^3.9"\ntensorflow = "~2.15"\n'
            'rich = {version = "^0.4.1", extras = ["x"]}\n'
            'plot = {version = "*", optional = true}\n',
            {
                "tensorflow": ">=2.15,<2.16",
                "python": {"version": ">=3.9,<4", "packages": ["rich[x]>=0.4.1,<0.5"]},
            },
        ),
    ],
)
def test_pyproject(cold, text, expected):
    assert init(cold, {"pyproject.toml": text})[0] == expected


def test_another_release_frees_the_packages_that_are_tied_to_it(cold):
    (cold.folder / "requirements.txt").write_text("torch==0.4.1\ntorchvision==0.2.1\n")
    message = cold.json("init", code=2)["error"]["message"]
    assert "requirements.txt:1" in message and "init --pytorch VERSION" in message
    written, _ = init(cold, {}, "--pytorch", "2.9")
    assert written == {"pytorch": "2.9", "python": {"packages": ["torchvision"]}}


def test_a_framework_may_be_implied_or_missing(cold):
    assert "pytorch" in init(cold, {"requirements.txt": "timm"})[0]
    cold.file.unlink()
    assert "names no framework" in init(cold, {"requirements.txt": "pandas"})[1]


@pytest.mark.parametrize(
    "name, text",
    [
        ("pyproject.toml", "[project\n"),
        ("pyproject.toml", "a = " + "[" * 50000),
        ("pyproject.toml", "[project]\ndependencies = 'torch'"),
        ("environment.yml", "dependencies: {a: b}"),
        ("requirements.txt", "-r missing.txt"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_named_and_nothing_is_written(cold, name, text):
    (cold.folder / name).write_text(text)
    assert name in cold.json("init", code=2)["error"]["message"]
    assert not cold.file.exists()


def test_old_line_ends_and_an_extension_in_capitals(cold):
    assert init(cold, {"requirements.txt": "tqdm\rtorch==2.9.1\r"})[0]["pytorch"] == "2.9.1"
    cold.file.unlink()
    written, _ = init(cold, {"ENV.YML": "dependencies: [jax=0.6]"}, "--from", "ENV.YML")
    assert written == {"jax": "0.6"}


@pytest.mark.parametrize(
    "text, pytorch, python",
    [
        ("torch==1.13.1\ntorchvision==0.14.1", "1.13.1", "<=3.10"),
        ("torchvision==0.16.1\nnumpy==1.19.5", "2.1", "<=3.9"),
        ("torch==2.5.0.dev20240801+cu121", "2.5.0", None),
        (
            "torch @ https://a.example/torch-2.0.1%2Bcu118-cp310-cp310-linux_x86_64.whl",
            "2.0.1",
            None,
        ),
        (
            "_libgcc_mutex=0.1=main\npython=3.8.5=h7_1\npytorch=1.10.0=py3.8_cuda11.3_0",
            "1.10.0",
            "3.8",
        ),
        ("pytorch==2.0.1\ntensorflow-cpu", "2.0.1", None),
    ],
    ids=range(6),
)
def test_pins_decide_the_release_and_the_python(cold, text, pytorch, python):
    written, _ = init(cold, {"requirements.txt": text})
    assert (written["pytorch"], written.get("python", {}).get("version")) == (pytorch, python)
    assert "tensorflow" not in written
    assert cold.plan()["stack"]["pytorch"] == pytorch.replace("2.1", "2.1.1")


def test_what_compiles_against_pytorch_stays_among_the_packages(cold):
    written, _ = init(cold, {"requirements.txt": "torch==2.9.1\nflash-attn==2.8.3"})
    assert written == {"pytorch": "2.9.1", "python": {"requirements": "requirements.txt"}}
    assert cold.plan()["reasons"]["nvcc"] == "building flash-attn"
