"""`init` reads a project's ordinary files as their own tools do."""

import json
import subprocess
import sys

import pytest

from support import stand_ins
from support.clones import RTX_3090, commit, init, installable, versions, write


def test_a_clone_becomes_an_environment_in_two_commands(cold, server):
    stand_ins.add_torch(server.folder, "2.9.1", "12.8")
    written, _ = init(
        cold, {"requirements.txt": "torch==2.9.1\nextra\n", "train.py": "import torch, six"}
    )
    python = {"requirements": "requirements.txt", "packages": ["six"]}
    assert written == {"pytorch": "2.9.1", "python": python}
    assert server.requests == []
    assert (
        "verify demo --project"
        in cold.run("apply", "--user", "--yes", CUDAPROV_SOURCES="pip").stdout
    )
    cold.run("run", "--", "python", "train.py")


def test_what_would_pin_one_build_is_left_to_the_resolver(cold):
    index = "--extra-index-url https://download.pytorch.org/whl/cu118"
    lines = [
        index,
        "torch==2.1+cu118",
        "torchvision==0.16.0+cu118 \\\n    --hash=sha256:00",
        "nvidia-cudnn-cu11==8.7.0.84\ntriton==2.1.0\nnvidia-ml-py",
    ]
    written, output = init(cold, {"requirements.txt": "\r\n".join(lines)})
    assert written["pytorch"] == "2.1.0"
    assert written["python"] == {
        "requirements": "requirements.txt",
        "ignore": ["torch", "torchvision", "nvidia-cudnn-cu11", "triton", index],
        "packages": ["torchvision==0.16.0"],
    }
    assert "named: torch and torchvision" in output["notes"]
    assert "nvidia-cudnn-cu11, triton" in output["notes"]
    assert "pytorch.org" not in json.dumps(cold.plan()["actions"])


@pytest.mark.parametrize(
    "text, key, release",
    [
        (
            'torch==2.2.2; sys_platform == "darwin"\ntorch==2.5.1; sys_platform == "linux"',
            "pytorch",
            "2.5.1",
        ),
        (
            'torch==2.2.2; os_name == "nt" or platform_system != "Linux"\ntorch==2.5.1',
            "pytorch",
            "2.5.1",
        ),
        (
            "torch==2.2.2; 'arm' in platform_machine and (os_name == 'posix')\ntorch<2.5",
            "pytorch",
            "2.4.1",
        ),
        (
            'torch==2.0.1; python_version < "3.9"\ntorch==2.4.0; python_version >= "3.9"',
            "pytorch",
            "2.4.0",
        ),
        (
            'torch==2.0.1; python_full_version < "3.11.0"\nnumpy==1.21.0\n'
            'torch==2.4.0; python_version > "3.10"',
            "pytorch",
            "2.0.1",
        ),
        ("tensorflow==2.15.0\t# pinned", "tensorflow", "2.15.0"),
        ("tensorflow \\\n  ==2.15.0", "tensorflow", "2.15.0"),
        ('-r "my base.txt"', "tensorflow", "2.14.0"),
        ("-c 'my base.txt'\ntensorflow", "tensorflow", "2.14.0"),
        ("tensorflow<=2.15", "tensorflow", "2.15.0"),
        ("tensorflow>2.15,<2.16", "tensorflow", "2.15.1"),
        ("tensorflow!=2.15,~=2.15.0", "tensorflow", "2.15.1"),
        ("TensorFlow (==2.15.*)", "tensorflow", "2.15.1"),
        ("tensorflow[and-cuda]==2.15.0.post1", "tensorflow", "2.15.0"),
        ("tqdm\rtorch==2.9.1\r", "pytorch", "2.9.1"),
        ("torch==2.5.0.dev20240801+cu121", "pytorch", "2.5.0"),
        (
            "torch @ https://a.example/torch-2.0.1%2Bcu118-cp310-cp310-linux_x86_64.whl",
            "pytorch",
            "2.0.1",
        ),
        ("https://a.example/torch-1.11.0%2Bcu113-cp38-cp38-linux_x86_64.whl", "pytorch", "1.11.0"),
        ("torchvision==0.16.1", "pytorch", "2.1.1"),
        (
            "_libgcc_mutex=0.1=main\npython=3.8.5=h7_1\npytorch=1.10.0=py3.8_cuda11.3_0",
            "pytorch",
            "1.10.0",
        ),
        ("pytorch==2.0.1\ntensorflow-cpu", "pytorch", "2.0.1"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_requirements_file_means_what_it_does_to_pip(cold, text, key, release):
    _, output = init(cold, {"requirements.txt": text, "my base.txt": "tensorflow==2.14.0"})
    stack = cold.plan()["stack"]
    assert stack == output["stack"]
    assert {name: stack[name] for name in ("pytorch", "tensorflow") if stack.get(name)} == {
        key: release
    }


def test_old_line_ends_and_an_empty_file(cold):
    assert "tensorflow" not in init(cold, {"pyproject.toml": ""})[0]
    settings = "[options]\rinstall_requires =\r  torch==2.1.2\r"
    assert init(cold, {"setup.cfg": settings})[0]["pytorch"] == "2.1.2"


def test_a_constraint_asks_for_nothing(cold):
    written, output = init(
        cold, {"requirements.txt": "-c limits.txt\nsix", "limits.txt": "torch==2.1.0"}
    )
    assert "pytorch" not in written and "names no framework" in output["notes"]


@pytest.mark.parametrize(
    "text, python",
    [
        ("torch==1.13.1", "<=3.10"),
        ("torch\nnumpy==1.19.5", "<=3.9"),
        ("opencv-python==4.1.0.25", "<=3.7"),
    ],
)
def test_old_pins_get_a_python_that_has_their_wheels(cold, text, python):
    assert init(cold, {"requirements.txt": text})[0]["python"]["version"] == python


@pytest.mark.parametrize("name", ["requirements.txt", "environment.yml"])
def test_hashes_are_kept_and_so_are_the_notes(cold, name):
    files = {"base.txt": "triton==2.1.0\nextra==1.0 \\\n  --hash=sha256:" + "0" * 64}
    files[name] = "-r base.txt" if name.endswith("txt") else "dependencies: [pip: [-r base.txt]]"
    assert "triton" in init(cold, files, "--gpu", "none")[1]["notes"]
    assert cold.apply(code=1)["error"]["id"] == "digest-mismatch"


@pytest.mark.parametrize(
    "files, chosen, added",
    [
        ({"Requirements.TXT": "six"}, "Requirements.TXT", None),
        (
            {"requirements-cuda.txt": "six", "requirements-colab.txt": "a"},
            "requirements-cuda.txt",
            None,
        ),
        (
            {"requirements/base.txt": "six", "requirements/dev.txt": "a"},
            "requirements/base.txt",
            None,
        ),
        (
            {"requirements_gpu.txt": "a-gpu", "requirements.txt": "a\nsix"},
            "requirements_gpu.txt",
            ["six"],
        ),
        (
            {"code/requirements.txt": "six", "code/a.py": "", "docs/requirements.txt": "a"},
            "code/requirements.txt",
            None,
        ),
        (
            {"setup/requirements.txt": "six", "a.py": "import tqdm"},
            "setup/requirements.txt",
            ["tqdm"],
        ),
        (
            {
                "environment.yml": "dependencies: [sphinx]",
                "requirements.txt": "six",
                "a.py": "import six",
            },
            "requirements.txt",
            None,
        ),
    ],
    ids=range(7),
)
def test_the_list_is_found_under_its_usual_names(cold, files, chosen, added):
    python = init(cold, files)[0]["python"]
    assert (python["requirements"], python.get("packages")) == (chosen, added)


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
  - scipy >=1.5, <1.9
  - opencv=4.5.1
  - pip
  - pip: [einops==0.3.0, -r more.txt, --extra-index-url http://127.0.0.1:9/own]
"""
    written, output = init(cold, {"environment.yml": text, "more.txt": "tqdm"})
    packages = [
        "numpy==1.19.*",
        "scipy>=1.5,<1.9",
        "opencv-python==4.5.1.*",
        "einops==0.3.0",
        "tqdm",
    ]
    indexes = ["http://127.0.0.1:9/own"]
    assert written["python"] == {"version": "3.8", "packages": packages, "indexes": indexes}
    assert (written["pytorch"], written["cuda"]) == ("1.12.1", {"compiler": True})
    assert "cudatoolkit, cudatoolkit-dev and lame" in output["notes"]


def test_of_a_whole_conda_environment_only_what_is_imported_is_asked_for(cold):
    lines = [f"tool{number}=1.0=py39_0" for number in range(20)]
    lines += ["pyyaml=6.0=py39_0", "own=2=pypi_0", "pyqt5-sip=4.19.18=pypi_0", "zlib=1.2=h7_0"]
    python = init(
        cold, {"requirements.txt": "\n".join(lines), "a.py": "", "tests/b.py": "import yaml"}
    )[0]["python"]
    assert python["packages"] == ["pyyaml==6.0", "own==2"]
    assert python["constraints"] == [f"tool{number}==1.0" for number in range(20)]


@pytest.mark.parametrize(
    "versions, release",
    [
        ("=2.1.*|2.2.*", "2.2.2"),
        (" 2.0.1|2.1.1", "2.1.1"),
        ("=2.1", "2.1.2"),
        ("==2.1", "2.1.0"),
        (">=2,<2.2|1.13.*", "2.1.2"),
    ],
)
def test_condas_ranges(cold, versions, release):
    files = {"ENV.YML": f"dependencies: ['pytorch{versions}']"}
    assert init(cold, files, "--from", "ENV.YML")[1]["stack"]["pytorch"] == release


POETRY = """
[tool.poetry.dependencies]
python = "^3.9"
tensorflow = [{version = "2.13.0", platform = "darwin"}, {version = "~2.15", platform = "linux"}]
rich = {version = "^0.4.1", extras = ["x"]}
gap = "1.0.* || 1.2.*"
tiny = "^0.0.3"
old = {version = "*", python = "<3.10"}
plot = {version = "*", optional = true}
fork = {git = "https://example.org/fork.git", tag = "v1"}
"""


def test_poetry(cold):
    written, _ = init(cold, {"pyproject.toml": POETRY, "requirements.txt": "tensorflow==2.4.0"})
    assert (written["tensorflow"], written["python"]["version"]) == (">=2.15,<2.16", ">=3.9,<4")
    assert written["python"]["packages"] == [
        "fork @ git+https://example.org/fork.git@v1",
        "gap>=1.0,!=1.1.*,<1.3",
        'old ; python_version < "3.10"',
        "rich[x]>=0.4.1,<0.5",
        "tiny>=0.0.3,<0.0.4",
    ]


@pytest.mark.parametrize(
    "tables",
    [
        '[project.optional-dependencies]\ncpu = ["jax==0.4.30"]\n'
        'cuda12 = ["jax[cuda12]==0.6.1", "six"]\n',
        '[project.optional-dependencies]\ngpu = ["own[base]"]\nbase = ["jax==0.6.1", "six"]\n',
        '[dependency-groups]\ndev = ["a"]\nbase = ["six"]\n'
        'cu126 = ["jax==0.6.1", {include-group = "base"}]\n',
        '[tool.poetry.group.gpu.dependencies]\njax = "0.6.1"\nsix = "*"\n',
    ],
    ids=range(4),
)
def test_the_extra_or_group_for_the_gpu_is_taken(cold, tables):
    written, _ = init(cold, {"pyproject.toml": '[project]\nname = "own"\n' + tables})
    assert (written["jax"], written["python"]["packages"]) == ("0.6.1", ["six"])


SETUP = """
import os
from setuptools import setup

open("ran", "w")
BASE = ["torch==2.1.2",  # why
        'onnxruntime-gpu' '>=1.19; os_name == "posix"']
BASE += ["ctranslate2"]
if os.name == "nt":
    BASE.append("flash-attn")
setup(name="own", python_requires=">=3.9", install_requires=BASE + ["six"],
      extras_require=dict(gpu=["cupy-cuda12x"], dev=["vllm"]))
"""
SETTINGS = """
[metadata]
name = own
[options]
python_requires = >=3.9
install_requires =
    torch==2.1.2  # why
    onnxruntime-gpu>=1.19; os_name == "posix"
    ctranslate2
    six
[options.extras_require]
gpu = cupy-cuda12x
"""


@pytest.mark.parametrize(
    "files, arguments",
    [
        ({"setup.py": SETUP}, []),
        ({"setup.py": SETUP}, ["--from", "setup.py"]),
        ({"setup.cfg": SETTINGS, "setup.py": "import setuptools\nsetuptools.setup()"}, []),
    ],
    ids=range(3),
)
def test_setuptools_files_are_read_and_not_run(cold, files, arguments):
    written, _ = init(cold, files | {"own/__init__.py": "import six, torch"}, *arguments)
    # Only those that have a say in the stack are repeated.
    packages = ['onnxruntime-gpu>=1.19; os_name == "posix"', "ctranslate2", "cupy-cuda12x"]
    python = {"version": ">=3.9", "project": ".[gpu]", "packages": packages}
    assert written == {"pytorch": "2.1.2", "python": python}
    assert not (cold.folder / "ran").exists()


def test_a_link_in_a_setup_script_keeps_its_package_off_the_index(cold):
    link = "git+https://example.org/fork@v1#egg=my-fork-1.0"
    script = f"setup(install_requires=['my-fork'], dependency_links=['{link}'])"
    packages = init(cold, {"setup.py": script})[0]["python"]["packages"]
    assert packages == ["my-fork @ git+https://example.org/fork@v1"]


def test_condas_env_yaml_is_read_and_never_replaced(cold):
    files = {"env.yaml": "dependencies:\n- pytorch=2.1.2", "env_config.yml": "{{ template"}
    write(cold.folder, files)
    message = cold.json("init", "--force", code=2)["error"]["message"]
    assert "`cudaprov init cudaprov.yaml --force`" in message
    assert cold.json("init", "cudaprov.yaml", "--force")["stack"]["pytorch"] == "2.1.2"
    assert cold.file.read_text() == files["env.yaml"]


def test_a_setup_script_that_computes_its_list_leaves_it_to_the_imports(cold):
    script = "from setuptools import setup\nsetup(install_requires=[a for a in load()])"
    written, output = init(cold, {"setup.py": script, "own/__init__.py": "import yaml"})
    assert written["python"] == {"project": ".", "packages": ["pyyaml"]}
    assert "Only running setup.py" in output["notes"]


def test_the_project_is_editable_and_gives_up_what_the_stack_brings(cold, server):
    stand_ins.add_torch(server.folder, "2.9.1", "12.8")
    files = installable(cold.folder, requires=["torch==2.9.1+cu999", "nvidia-cudnn-cu11", "extra"])
    written, _ = init(cold, {f"code/{name}": text for name, text in files.items()})
    assert written["python"] == {"project": "./code", "ignore": ["torch", "nvidia-cudnn-cu11"]}
    cold.apply(CUDAPROV_SOURCES="pip")
    (cold.folder / "code/own.py").write_text("import extra\nedited = True")
    cold.run("run", "--", "python", "-c", "from own import edited")
    cold.run("add", "--user", "--yes", "six", CUDAPROV_SOURCES="pip")
    assert "six" in versions(cold)


def test_a_module_that_the_build_writes_is_there_and_a_frozen_copy_is_not(cold):
    files = installable(cold.folder) | {"parts/__init__.py": "", "requirements.txt": "own==0.5"}
    files["backend.py"] += "\nopen('parts/version.py', 'w').write('NUMBER = 1')"
    assert init(cold, files, "--gpu", "none")[0]["python"]["ignore"] == ["own"]
    cold.apply()
    cold.run("run", "--", "python", "-c", "from parts.version import NUMBER")
    (cold.folder / "parts/version.py").unlink()
    cold.apply("--upgrade")
    assert (cold.folder / "parts/version.py").exists()


def test_a_module_that_the_build_writes_is_there_when_only_a_wheel_can_be_built(cold):
    files = installable(cold.folder) | {"parts/__init__.py": ""}
    files["backend.py"] += """
del build_editable
build_plain_wheel = build_wheel


def build_wheel(folder, *_, **__):
    name = build_plain_wheel(folder)
    with zipfile.ZipFile(f"{folder}/{name}", "a") as wheel:
        wheel.writestr("parts/__init__.py", "raise ImportError")
        wheel.writestr("parts/version.py", "NUMBER = 1")
    return name
"""
    init(cold, files, "--gpu", "none")
    cold.apply()
    code = "from parts.version import NUMBER; import own; print(own.__file__)"
    assert cold.run("run", "--", "python", "-I", "-c", code).stdout.startswith(
        f"{cold.folder}/own.py"
    )


@pytest.mark.parametrize(
    "text, framework, python",
    [
        (
            "ARG TAG=2.1.2\nFROM pytorch/pytorch:${TAG}-cuda12.1-cudnn8-devel AS base\n"
            "RUN apt-get install -y git && \\\n  # why\n"
            '  python3 -m pip install --no-cache-dir "six>=1" \\\n'
            "  -i http://mirror.example/simple einops==0.7 -r /app/more.list > /dev/null\n",
            {"pytorch": "2.1.2"},
            {"packages": ["six>=1", "einops==0.7", "tqdm"]},
        ),
        ("FROM nvcr.io/nvidia/pytorch:23.12-py3", {"pytorch": "2.1.2"}, {}),
        ("from tensorflow/tensorflow:2.14.0-gpu", {"tensorflow": "2.14.0"}, {}),
        (
            "FROM python:3.10-slim\nRUN pip3 install torch==2.0.1",
            {"pytorch": "2.0.1"},
            {"version": "3.10"},
        ),
    ],
    ids=range(4),
)
def test_a_dockerfile_alone(cold, text, framework, python):
    written, _ = init(cold, {"Dockerfile": text, "more.list": "tqdm"}, day="2024-02-01")
    assert written == framework | {"python": python}


@pytest.mark.parametrize(
    "copy, path",
    [
        ("deps/pip.txt /tmp/r.txt", "/tmp/r.txt"),
        ("--chown=a a.py deps/pip.txt /tmp/", "/tmp/pip.txt"),
        ("deps /opt/lists", "pip.txt"),
        (". /app", "/app/deps/pip.txt"),
    ],
)
def test_a_dockerfiles_list_is_followed_through_its_copy(cold, copy, path):
    files = {"Dockerfile": f"COPY {copy}\nRUN pip install -r {path}", "deps/pip.txt": "toolz==0.9"}
    assert init(cold, files)[0]["python"]["packages"] == ["toolz==0.9"]
    files = {"Dockerfile": f"COPY --from=other {copy}\nRUN pip install six -r {path}"}
    assert f"Dockerfile:2 installs from {path}, which is not" in init(cold, files)[1]["notes"]


def test_a_dockerfile_only_fills_in_and_gives_way(cold):
    files = {
        "Dockerfile": "FROM pytorch/pytorch:1.4-cuda10.1-cudnn7-runtime",
        "requirements.txt": "torch",
    }
    assert init(cold, files, day="2021-11-01")[1]["stack"]["pytorch"] == "1.4.0"
    _, output = init(cold, {}, *RTX_3090)
    assert (
        output["stack"]["pytorch"] == "1.7.1" and "Dockerfile:1 has PyTorch 1.4" in output["notes"]
    )
    assert init(cold, {"a.py": ""}, day="2024-01-01")[1]["stack"]["pytorch"] == "2.1.2"


@pytest.mark.parametrize("is_conda", [False, True])
def test_an_existing_environment(cold, tmp_path, is_conda):
    folder = tmp_path / "old"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    if is_conda:
        (folder / "pyvenv.cfg").unlink()
        (folder / "conda-meta").mkdir()
    fork = {"url": "https://example.org/fork", "vcs_info": {"vcs": "git", "commit_id": "abc"}}
    names = ["torch-2.1.2+cu118", "nvidia_cublas_cu11-11.1", "pip-23.0", "conda-23.1", "six-1.0"]
    files = {f"{name}.dist-info/METADATA": "" for name in names}
    files["fork-1.dist-info/direct_url.json"] = json.dumps(fork)
    files["six-1.0.dist-info/direct_url.json"] = '{"url": "file:///build/six", "dir_info": {}}'
    files["six-1.0.dist-info/INSTALLER"] = "conda\n"
    write(next(folder.glob("lib/python*/site-packages")), files)
    written, output = init(cold, {}, "--from", folder)
    packages = ["fork @ git+https://example.org/fork@abc", "six==1.0"]
    version = f"3.{sys.version_info[1]}"
    assert written == {"pytorch": "2.1.2", "python": {"version": version, "packages": packages}}
    assert output["as_of"] is None


@pytest.mark.parametrize(
    "name, text, said",
    [
        (
            "requirements.txt",
            "torch==2.1.2\nnumpy=1.26.4",
            "requirements.txt:2: 'numpy=1.26.4' is not a requirement\nWrite numpy==1.26.4",
        ),
        ("requirements.txt", "six\nnumpy 1.26", "requirements.txt:2"),
        ("requirements.txt", "pip install torch", "requirements.txt:1"),
        ("requirements.txt", "six\ntorch; platform == 'linux'", "requirements.txt:2"),
        ("requirements.txt", "six; " + "(" * 5000, "requirements.txt:1"),
        ("requirements.txt", "\n-r missing.txt", "requirements.txt:2"),
        ("pyproject.toml", "a = 1\n[project\n", "pyproject.toml:2"),
        ("pyproject.toml", "a = " + "[" * 50000, "pyproject.toml"),
        ("pyproject.toml", "[project]\ndependencies = 'torch'", "pyproject.toml:2"),
        ("pyproject.toml", "[project]\ndependencies = [\n'six',\n'torch=2']", "pyproject.toml:4"),
        ("setup.py", "setup(\ninstall_requires=[\n'a' 'b>=1' 'c>=2'])", "setup.py:3"),
        ("setup.cfg", "[options]\ninstall_requires =\n  a b", "setup.cfg:3"),
        ("environment.yml", "dependencies: {a: b}", "environment.yml:1"),
        ("Pipfile.lock", "{\n,", "Pipfile.lock:2"),
        ("uv.lock", "version = 2", "format 2"),
        ("uv.lock", "version = 1\n[[package]]\nname = 'a b'", "'a b' is not the name"),
    ],
    ids=range(16),
)
def test_a_bad_file_is_named_and_nothing_is_written(cold, name, text, said):
    (cold.folder / name).write_text(text)
    assert said in cold.json("init", code=2)["error"]["message"]
    assert not cold.file.exists()


def test_what_compiles_against_pytorch_stays_among_the_packages(cold):
    written, _ = init(cold, {"requirements.txt": "torch==2.9.1\nflash-attn==2.8.3"})
    assert written == {"pytorch": "2.9.1", "python": {"requirements": "requirements.txt"}}
    assert cold.plan()["reasons"]["nvcc"] == "building flash-attn"


def test_a_long_list_stays_in_its_own_file(cold):
    lines = "".join(f"package{number}==1.0\n" for number in range(60000))
    commit(cold.folder, "2024-01-01", {"requirements.txt": lines + "torch==2.1.2+cu118"})
    assert init(cold, {})[0]["python"]["ignore"] == ["torch"]


@pytest.mark.parametrize(
    "files, release",
    [
        (
            {
                "setup.py": "if mac:\n  R = ['torch==1.11.0']\nelse:\n  R = []\n"
                "setup(install_requires=R)"
            },
            "2.0.1",
        ),
        ({"Dockerfile": 'FROM x\nRUN ["pip", "install", "torch==1.12.1"]'}, "1.12.1"),
        ({"Dockerfile": 'FROM x\nRUN ["sh", "-c", "pip install torch==1.12.1"]'}, "1.12.1"),
        (
            {"pyproject.toml": "[project.optional-dependencies]\ntrain = ['torch==1.12.1']"},
            "1.12.1",
        ),
        (
            {
                "pyproject.toml": "[project]\ndependencies = ['torch', 'sub']\n"
                "[tool.uv]\nworkspace.members = ['sub']\nsources.sub.workspace = true",
                "sub/pyproject.toml": "[project]\nname = 'sub'\ndependencies = ['torch==1.12.1']",
            },
            "1.12.1",
        ),
    ],
    ids=range(5),
)
def test_where_else_a_pin_may_be(cold, files, release):
    _, output = init(cold, files | {"a.py": "import torch"}, day="2023-06-01")
    assert output["stack"]["pytorch"] == release


def test_common_slips_in_a_list(cold):
    lines = "python==3.9\ncv2\nos\npywin32==305\ntorch==2.1.2\ntorch==2.0.1"
    written, output = init(cold, {"requirements.txt": lines, "a.py": "import cv2\nprint 'hi'"})
    python = written["python"]
    assert (python["version"], python["packages"]) == ("3.9", ["opencv-python"])
    assert python["ignore"] == ["python", "cv2", "os", "pywin32", "torch"]
    assert "different releases" in output["notes"] and "a.py:2 is Python 2" in output["notes"]


def test_the_cpu_passes_over_what_is_for_the_gpu(cold):
    files = {"requirements.txt": "six", "requirements-gpu.txt": "cupy-cuda12x"}
    files["pyproject.toml"] = "[project.optional-dependencies]\ngpu = ['vllm']"
    assert init(cold, files, "--gpu", "none")[0]["python"] == {"requirements": "requirements.txt"}


@pytest.mark.parametrize(
    "line", ["cupy-cuda11x", "cupy-cuda11x==11.4.0", "onnxruntime-gpu==1.12.0"]
)
def test_a_gpu_package_that_is_older_than_the_manifest_gets_an_old_cuda(cold, line):
    files = {"requirements.txt": line, ".python-version": "3.8"}
    stack = init(cold, files, "--gpu", "T4", day="2023-01-01")[1]["stack"]
    assert (stack["python"], stack["cuda"][:2]) == ("3.8", "11")
