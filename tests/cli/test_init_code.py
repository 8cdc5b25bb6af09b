"""What `init` takes from a project's code and its history."""

import json
import os
import shutil
from datetime import datetime

import pytest

from support.clones import commit, git, init, write

TORCH = {"train.py": "import torch"}


def test_the_date_is_that_of_the_code_and_not_of_the_readme(cold):
    commit(cold.folder, "2022-06-01", TORCH)
    commit(cold.folder, "2022-11-16", {"requirements.txt": "six"})
    commit(cold.folder, "2025-01-01", {"README.md": "new", "docs/conf.py": "", "demo.ipynb": "{}"})
    written, output = init(cold, {})
    assert (output["as_of"], written["pytorch"], output["warnings"]) == ("2022-11-16", "latest", [])
    assert (output["stack"]["pytorch"], output["stack"]["python"]) == ("1.13.0", "3.10")
    assert "write a later day" in cold.file.read_text()
    first = cold.file.read_text()
    init(cold, {})
    assert cold.file.read_text() == first
    _, output = init(cold, {}, "--as-of", "2024-01-01")
    assert (output["as_of"], output["stack"]["pytorch"]) == ("2024-01-01", "2.1.2")
    assert "--as-of" in cold.json("init", "--force", "--as-of", "soon", code=2)["error"]["message"]


def test_a_day_that_is_still_to_come_is_pointed_out(cold):
    commit(cold.folder, "2022-06-01", TORCH)
    _, output = init(cold, {}, "--as-of", "2202-06-01")
    assert any(w.startswith("2202-06-01 is still to come") for w in output["warnings"])


def test_a_shallow_clone_says_what_it_went_by(cold, tmp_path):
    commit(tmp_path / "origin", "2022-06-01", TORCH)
    commit(tmp_path / "origin", "2024-01-01", {"README.md": "new"})
    git(cold.folder, "clone", "--depth=1", f"file://{tmp_path}/origin", ".")
    _, output = init(cold, {})
    assert output["as_of"] == "2024-01-01" and "shallow clone" in output["notes"]
    git(cold.folder, "fetch", "--unshallow")
    assert init(cold, {})[1]["as_of"] == "2022-06-01"


def test_a_zip_goes_by_its_files_and_its_pins(cold):
    write(cold.folder, TORCH | {"README.md": ""})
    os.utime(cold.folder / "train.py", (0, datetime.fromisoformat("2023-05-20T12:00Z").timestamp()))
    _, output = init(cold, {})
    assert output["as_of"] == "2023-05-20" and "no git history" in output["notes"]
    write(cold.folder, {"requirements.txt": "torch==1.13.1"})
    _, output = init(cold, {})
    assert output["as_of"] == "2023-12-15" and "a year after PyTorch 1.13.1" in output["notes"]


def test_a_repositorys_settings_run_nothing(cold):
    commit(cold.folder, "2022-06-01", TORCH)
    script = cold.folder / "hook"
    script.write_text(f"#!/bin/sh\ntouch {cold.folder}/ran")
    script.chmod(0o755)
    for key in ("core.fsmonitor", "core.pager", "diff.external"):
        git(cold.folder, "config", key, script)
    assert init(cold, {})[1]["as_of"] == "2022-06-01"
    assert not (cold.folder / "ran").exists()


def test_an_empty_folder_and_one_with_no_framework(cold):
    written, output = init(cold, {"README.md": ""})
    assert (written["tensorflow"], output["as_of"]) == ("2.22", None)
    written, output = init(cold, {"tool.py": "import pandas"})
    assert written == {"python": {"packages": ["pandas"]}} and "no framework" in output["notes"]


CODE = """
'''
import jax
'''
import os, cv2 as cv; import torch.nn as nn
from PIL import (Image,
    ImageDraw)
from sklearn.metrics import f1_score  # import pandas
from . import sibling
import helpers, datasets.loader, mystery, pkg_resources
print "import flask"
try:
    import wandb
except ImportError:
    pass
def main():
    import yaml
"""
OTHERS = {"helpers.py": "", "datasets/loader.py": "", "tests/test_a.py": "import gradio"}


def test_with_no_dependency_file_the_imports_are_the_list(cold):
    written, output = init(cold, OTHERS | {"train.py": CODE})
    packages = ["pillow", "opencv-python", "setuptools<81", "scikit-learn", "pyyaml"]
    assert written == {"pytorch": "latest", "python": {"packages": packages}}
    assert "its package: mystery (train.py:10)." in output["notes"]


def test_what_a_list_forgot_is_added(cold):
    listed = {"requirements.txt": "opencv-python-headless\nmystery-lib\nPillow"}
    written, output = init(
        cold, OTHERS | listed | {"train.py": CODE, "scripts/a.py": "import nltk"}
    )
    assert (written["pytorch"], written["python"]["packages"]) == (
        "latest",
        ["setuptools<81", "scikit-learn"],
    )
    assert "mystery" not in output["notes"]


def test_an_unlisted_package_gets_the_release_that_the_instructions_pin(cold):
    files = {
        "a.py": "import torchvision, einops, timm",
        "README.md": "`pip install einops==0.6.1 torchvision==0.14.1+cu117 other==1`",
        "docs/start/Installation.md": "uv pip install 'timm==0.9.2'\npip install einops==0.5",
    }
    packages = init(cold, files)[0]["python"]["packages"]
    assert packages == ["einops==0.6.1", "timm==0.9.2", "torchvision"]


def test_the_readme_above_a_project_is_read(cold):
    files = {
        "README.md": "pip install einops==0.6.1",
        "code/requirements.txt": "torch",
        "code/a.py": "import torch, einops",
    }
    assert init(cold, files)[0]["python"]["packages"] == ["einops==0.6.1"]


def test_what_a_module_always_imports_is_taken_from_an_extra_unless_it_is_large(cold):
    text = "[project]\ndependencies = ['torchvision==0.15.0']\n[project.optional-dependencies]\n"
    text += "all = ['tensorboard==2.16.2', 'vllm', 'nltk']\ngpu = ['tensorflow-gpu==2.5.0']"
    code = "import vllm\nfrom torch.utils.tensorboard import SummaryWriter"
    written, _ = init(cold, {"pyproject.toml": text, "a.py": code})
    packages = ["torchvision==0.15.1", "tensorboard==2.16.2"]
    assert written == {"pytorch": "latest", "python": {"packages": packages}}


def test_a_projects_own_copy_of_a_package_is_installed_from_its_folder(cold):
    files = {
        "train.py": "import kornia",
        "extern/fork/setup.py": "",
        "extern/fork/kornia/__init__.py": "",
    }
    assert init(cold, files)[0]["python"]["packages"] == ["-e ./extern/fork"]


@pytest.mark.parametrize("project", ["", "code/"])
@pytest.mark.parametrize("copy, package", [("scan", "scan"), ("extern/scan", "src/scan")])
@pytest.mark.parametrize("module", ["scan", "scan.ops", "scan.scan.ops"])
def test_a_copy_in_a_folder_of_its_own_name(cold, project, copy, package, module):
    files = {"requirements.txt": "six", "train.py": f"import {module}"}
    files |= {f"{copy}/setup.py": "", f"{copy}/{package}/__init__.py": ""}
    written, output = init(cold, {project + name: text for name, text in files.items()})
    needed = [] if module.startswith("scan.scan") else [f"-e ./{project}{copy}"]
    assert written["python"].get("packages", []) == needed
    assert "not added" not in output["notes"]


def test_a_listed_copy_brings_the_others_and_is_not_listed_again(cold):
    files = {"requirements.txt": "-e extern/a", "train.py": "import scan"}
    files |= {"extern/a/setup.py": "", "extern/a/scan/__init__.py": "import conv"}
    files |= {"extern/b/setup.py": "", "extern/b/conv/__init__.py": ""}
    assert init(cold, files)[0]["python"]["packages"] == ["-e ./extern/b"]


def test_a_copy_brings_the_copies_that_it_imports(cold):
    files = {"train.py": "import scan"}
    for name, code in {
        "scan": "try:\n    import conv, six\nexcept ImportError:\n    pass",
        "conv": "import scan",
        "unused": "",
    }.items():
        files |= {f"extern/{name}-1/setup.py": "", f"extern/{name}-1/{name}/__init__.py": code}
    files["extern/scan-1/tests/test_speed.py"] = "import unused"
    assert init(cold, files)[0]["python"]["packages"] == [
        "-e ./extern/scan-1",
        "-e ./extern/conv-1",
    ]


def test_notebooks_and_a_venv(cold):
    cell = {"cell_type": "code", "source": ["%time x\n", "import jax\n"]}
    files = {
        "a.ipynb": json.dumps({"cells": [cell]}),
        "env/pyvenv.cfg": "",
        "env/a.py": "import torch",
    }
    written, _ = init(cold, files)
    assert "jax" in written and "pytorch" not in written


def test_a_notebook_gets_the_releases_that_it_installs(cold):
    source = [
        "!pip install -q einops==0.6.1 other==1\n",
        "if colab:\n",
        "    %pip install timm==0.9.2\n",
        "# !pip install tqdm==4.1\n",
        "import einops, timm, torch, tqdm\n",
    ]
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": source}]})
    written, _ = init(cold, {"a.ipynb": notebook})
    assert written["python"]["packages"] == ["einops==0.6.1", "timm==0.9.2", "tqdm"]


@pytest.mark.parametrize(
    "files, frameworks",
    [
        (
            {f"m{n}.py": "import torch" for n in range(9)} | {"convert.py": "import tensorflow"},
            {"pytorch": "latest"},
        ),
        (
            TORCH | {"requirements.txt": "torch\ntensorflow"},
            {"pytorch": "latest", "tensorflow": "none"},
        ),
        ({"a.py": "from keras import layers"}, {"tensorflow": "latest"}),
        ({"requirements.txt": "timm"}, {"pytorch": "latest"}),
        ({"a.py": "try:\n  import torch\nexcept: pass", "requirements.txt": "six"}, {}),
    ],
    ids=range(5),
)
def test_the_framework_is_the_one_that_the_code_uses(cold, files, frameworks):
    written, _ = init(cold, files)
    del written["python"]
    assert written == frameworks


@pytest.mark.parametrize(
    "code, major",
    [
        ("import tensorflow as tf\nwith tf.Session() as s: pass", "1"),
        ("import tensorflow\nslim = tensorflow.contrib.slim", "1"),
        ("from tensorflow.contrib import rnn", "1"),
        ("from tensorflow.examples.tutorials import mnist", "1"),
        ("import tensorflow as tf\nif new:\n  tf = tf.compat.v1\ntf.Session()", "2"),
        ("import tensorflow.compat.v1 as tf\ntf.Session()", "2"),
        ("import tensorflow as tf\ntf.compat.v1.Session()  # tf.Session\n'tf.contrib'", "2"),
    ],
    ids=range(7),
)
def test_tensorflow_1_is_known_by_its_names(cold, code, major):
    _, output = init(
        cold, {"a.py": code, "requirements.txt": "tensorflow>=1.11"}, "--gpu", "RTX 2080 Ti"
    )
    assert output["stack"]["tensorflow"][0] == major
    notes = init(cold, {}, "--gpu", "RTX 2080 Ti", "--tensorflow", "2.15")[1]["notes"]
    assert ("though --tensorflow asks for 2.15" in notes) == (major == "1")


@pytest.mark.parametrize(
    "files", [{"ops/kernel.cu": ""}, {"a.py": "from torch.utils import cpp_extension"}]
)
def test_cuda_sources_mean_a_compiler(cold, files):
    assert "cuda" not in init(cold, TORCH | {"examples/other.cu": ""})[0]
    assert init(cold, files)[0]["cuda"] == {"compiler": True}
    assert "cuda" not in init(cold, {}, "--gpu", "none")[0]


def test_the_gpu_build_of_a_runtime_that_the_code_can_use_there(cold):
    files = {"requirements.txt": "onnxruntime==1.22.0", "a.py": "use('CPUExecutionProvider')"}
    assert "packages" not in init(cold, files)[0]["python"]
    python = init(cold, {"a.py": "use('CUDAExecutionProvider')"})[0]["python"]
    assert (python["ignore"], python["packages"]) == (["onnxruntime"], ["onnxruntime-gpu==1.22.0"])


def checks_of(project, code):
    checks = project.checks("--project", code=code)
    return {name[8:]: check for name, check in checks.items() if name.startswith("project:")}


def test_verify_imports_the_project_only_when_asked(cold):
    marks = f"open({str(cold.folder / 'ran')!r}, 'w')\nfrom six import __version__"
    init(cold, {"own/__init__.py": marks, "requirements.txt": "six"}, "--gpu", "none")
    cold.apply()
    assert "project:own" not in cold.checks() and not (cold.folder / "ran").exists()
    assert {name: check["status"] for name, check in checks_of(cold, 0).items()} == {
        "six": "pass",
        "own": "pass",
    }
    assert (cold.folder / "ran").exists() and not (cold.folder / "own/__pycache__").exists()

    files = {
        "own/__init__.py": "",
        "own/data.py": "import six",
        "own/model.py": "import yaml\nimport mystery\nfrom six import gone",
        "crashes/__init__.py": "import os; os.abort()",
        "exits/__init__.py": "raise SystemExit(2)",
        "needs/__init__.py": "raise ImportError('libGL.so.1: cannot open shared object file')",
        "partial/__init__.py": "from .made import x",
        "scripts/plot.py": "import seaborn",
    }
    write(cold.folder, files)
    checks = checks_of(cold, 1)
    statuses = {name: check["status"] for name, check in checks.items()}
    failing = dict.fromkeys(
        ["yaml", "mystery", "six", "crashes", "exits", "needs", "partial"], "fail"
    )
    assert "part of the project" in checks["partial"]["fix"]
    assert statuses == failing | {"own": "pass", "seaborn": "warn"}
    assert (
        "cudaprov add pyyaml" in checks["yaml"]["fix"] and "model.py:1" in checks["yaml"]["detail"]
    )
    assert "model.py:3" in checks["six"]["detail"] and "importlib" not in checks["yaml"]["detail"]
    assert "add mystery" not in checks["mystery"]["fix"]
    assert "as_of" in checks["six"]["fix"] and "libgl1" in checks["needs"]["fix"]

    for name in ("own", "crashes", "exits", "needs", "partial", "scripts"):
        shutil.rmtree(cold.folder / name)
    assert cold.checks("--project")["project"]["status"] == "skip"


def test_verify_does_not_pass_a_package_that_python_would_not_find(cold):
    files = {"pyproject.toml": "[tool.poetry]\nname = 'own'", "src/own/__init__.py": ""}
    assert "not installed itself" in init(cold, files, "--gpu", "none")[1]["notes"]
    cold.apply()
    assert "`project`" in checks_of(cold, 1)["own"]["fix"]
