import hashlib
import json
import os
import shutil

import pytest

from support.conda_packages import add_conda_package
from support.project import find_conda
from support.specs import BARE

pytestmark = pytest.mark.skipif(not find_conda(), reason="no conda client is installed")


@pytest.fixture
def prefers_conda(project):
    project.variables["PATH"] += os.pathsep + os.path.dirname(find_conda())
    return project.write(BARE.replace("[pip]", "[conda, pip]"))


def test_conda_gives_what_it_has_and_runs_no_script(prefers_conda, server):
    prefers_conda.apply()
    assert server.downloads() == ["libcudnn"]
    assert prefers_conda.locked("libcudnn")["source"] == "conda"
    assert prefers_conda.locked("nvidia-cublas-cu12")["source"] == "pip"
    assert os.readlink(prefers_conda.lib / "libcudnn.so.9") == "libcudnn.so.9.10.2"
    assert (prefers_conda.current / "cuda/include/cudnn.h").exists()
    assert not (server.folder / "script-ran").exists()

    shutil.rmtree(prefers_conda.home / "store" / prefers_conda.locked("libcudnn")["sha256"])
    prefers_conda.apply()
    assert server.downloads() == ["libcudnn"]


def test_a_source_that_fails_gives_way_to_the_next(prefers_conda, server):
    shutil.rmtree(server.folder / "conda-forge")
    notes = prefers_conda.run("apply", "--user", "--yes").stderr
    assert "conda cannot fetch cuDNN 9.10.2.21" in notes and "Trying the next source" in notes
    assert prefers_conda.locked("nvidia-cudnn-cu12")["source"] == "pip"
    assert not prefers_conda.apply()["changed"]


def add_ptxas(project, server, *depends):
    """The manifest knows of none in conda for CUDA 12.5."""
    overlay = server.folder / "overlay"
    overlay.mkdir()
    known = {"format": 1, "packages": {"conda-ptxas": {"releases": ["12.5.82"]}}}
    (overlay / "ptxas.yaml").write_text(json.dumps(known))
    project.options = ["--manifest", overlay]
    packages = {"cuda-nvcc-tools": "bin/ptxas", "cuda-nvvm-tools": "nvvm/libdevice/libdevice.10.bc"}
    for name, path in packages.items():
        add_conda_package(server.folder, name, "12.5.82", {path: b"a stand-in"}, depends)


def conda_downloads(project):
    lines = project.run("apply", "--user", "--yes", "--no-verify").stderr.splitlines()
    return [line.split(":")[0] for line in lines if "with conda: done" in line]


def test_conda_fetches_its_components_in_one_run(prefers_conda, server):
    add_ptxas(prefers_conda, server)
    together = ["Downloading cuDNN 9.10.2.21 and ptxas 12.5.82 with conda"]
    assert conda_downloads(prefers_conda) == together
    for name in ("libcudnn", "cuda-nvcc-tools"):
        shutil.rmtree(prefers_conda.home / "store" / prefers_conda.locked(name)["sha256"])
    assert conda_downloads(prefers_conda) == together


def test_components_that_clash_in_conda_are_fetched_apart(prefers_conda, server):
    add_ptxas(prefers_conda, server, "libcudnn <9")
    add_conda_package(server.folder, "libcudnn", "8.0", {"lib/old": b""})
    assert conda_downloads(prefers_conda)[-2:] == [
        "Downloading cuDNN 9.10.2.21 with conda",
        "Downloading ptxas 12.5.82 with conda",
    ]
    assert prefers_conda.locked("libcudnn")["version"] == "9.10.2.21"


def test_a_file_that_conda_lacks_costs_only_its_own_component(prefers_conda, server):
    add_ptxas(prefers_conda, server)
    next(server.folder.rglob("cuda-nvvm-tools-*")).unlink()
    notes = prefers_conda.run("apply", "--user", "--yes").stderr
    assert "conda cannot fetch ptxas" in notes and "conda cannot fetch cuDNN" not in notes
    assert prefers_conda.locked("libcudnn")["source"] == "conda"
    assert prefers_conda.locked("nvidia-cuda-nvcc-cu12")["source"] == "pip"


def test_with_no_client_a_pinned_micromamba_is_fetched(prefers_conda, mirror, tmp_path):
    client = shutil.which("micromamba")
    if not client:
        pytest.skip("there is no micromamba to serve")
    published = mirror.files / "micromamba-linux-64"
    shutil.copy(client, published)
    pin = f"{hashlib.sha256(published.read_bytes()).hexdigest()} - https://127.0.0.1:9/{published.name}"
    (tmp_path / "pin").mkdir()
    (tmp_path / "pin/pin.yaml").write_text(
        json.dumps({"format": 1, "tools": {"micromamba": {"files": {"x86_64": pin}}}})
    )
    prefers_conda.variables["PATH"] = "/nowhere"
    prefers_conda.options = ["--manifest", tmp_path / "pin"]
    prefers_conda.write(BARE.replace("[pip]", f'[pip, "{mirror.plain_url}"]') + "python: 3.7\n")
    assert prefers_conda.plan()["actions"][0]["component"] == "micromamba"

    published.write_bytes(b"another program")
    assert "its sha256 is" in prefers_conda.run("apply", "--user", "--yes", code=1).stderr
    assert not list(prefers_conda.home.rglob("micromamba"))
    shutil.copy(client, published)
    # The stand-in channel has no Python, and only the client can say that.
    assert "conda cannot fetch Python 3.7" in prefers_conda.apply(code=1)["error"]["message"]
    assert "micromamba" not in str(prefers_conda.plan()["actions"])
