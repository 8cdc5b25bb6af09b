"""`from:`, with stand-ins in NVIDIA's layouts."""

import hashlib
import json
import os
import shutil
import subprocess

import pytest

from support import nvidia_layouts as nvidia
from support.nvidia_layouts import Link, below, write_tar
from support.project import by_id, snapshot

COMMON = "gpus: [sm_52]\nsources: [pip]\nallow: [driver-version]\n"
RUNFILE = "cuda_8.0.61_375.26_linux.run"
CUDNN = "cudnn-8.0-linux-x64-v5.0-ga.tgz"


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    folder = tmp_path_factory.mktemp("downloads")
    nvidia.nested_runfile(folder / RUNFILE, nvidia.toolkit(folder, "8.0.61"))
    write_tar(folder / CUDNN, below("cuda", nvidia.cudnn(folder, "5.0.5")))
    (folder / "library").unlink()
    return folder


@pytest.fixture
def own(cold, downloads):
    shutil.copytree(downloads, cold.folder, dirs_exist_ok=True)
    return name(cold)


def name(project, cuda=RUNFILE, cudnn=CUDNN, more=""):
    cudnn = f"{{from: {cudnn}}}" if cudnn else "none"
    return project.write(f"cuda: {{from: {cuda}}}\ncudnn: {cudnn}\n{COMMON}{more}")


def test_cuda_8_and_cudnn_5_make_a_prefix_that_all_can_read(own):
    old = os.umask(0o077)
    try:
        applied = own.apply()
    finally:
        os.umask(old)
    assert (applied["stack"]["cuda"], applied["stack"]["cudnn"]) == ("8.0.61", "5.0.5")
    assert by_id(applied)["cudnn"]["status"] == "pass"
    prefix = own.current / "cuda"
    assert (prefix / "include/cudnn.h").is_file() and (prefix / "bin/nvcc").is_file()
    assert os.readlink(own.lib / "libcudnn.so") == "libcudnn.so.5"
    assert os.readlink(own.lib / "libcudnn.so.5") == "libcudnn.so.5.0.5"
    for path in [*prefix.rglob("*"), prefix, own.current, own.home]:
        wanted = 0o555 if path.is_dir() or path.parent.name == "bin" else 0o444
        assert path.stat().st_mode & (0o6022 | wanted) == wanted, path
    assert not (own.folder / "ran").exists() and not list(own.home.rglob("libjava.so"))

    digest = hashlib.sha256((own.folder / CUDNN).read_bytes()).hexdigest()
    assert (own.locked("cudnn")["source"], own.locked("cudnn")["sha256"]) == ("file", digest)
    assert str(own.folder) not in own.lock_file.read_text()
    assert sum("but another sha256" in warning for warning in applied["warnings"]) == 2


def test_cupti_has_its_own_folder_and_an_earlier_prefix_is_given_it(own):
    own.apply()
    cupti = own.current / "cuda/extras/CUPTI"
    laid_out = snapshot(cupti)
    assert (cupti / "lib64/libcupti.so.8.0").samefile(own.lib / "libcupti.so.8.0")
    assert os.listdir(cupti / "include") == ["cupti.h"]

    # As it was before prefixes had that folder.
    shutil.rmtree(cupti.parent)
    record = own.current / "cuda-files.json"
    document = json.loads(record.read_text())
    document["files"] = [file for file in document["files"] if "extras/" not in json.dumps(file)]
    record.write_text(json.dumps(document))
    assert own.checks()["files"]["status"] == "pass"
    assert [action["kind"] for action in own.plan()["actions"]] == ["repair"]
    own.apply("--locked", "--offline")
    assert own.generation() == "1" and snapshot(cupti) == laid_out
    assert not own.plan()["actions"]


def test_the_files_may_be_deleted_afterwards(own):
    own.apply()
    for file in (RUNFILE, CUDNN):
        (own.folder / file).unlink()
    assert not own.apply()["changed"]
    name(own, more="env: {A: b}").apply()
    assert own.generation() == "2"


@pytest.mark.parametrize(
    ("version", "pack"), [("10.1.243", nvidia.flat_runfile), ("11.2.2", nvidia.component_runfile)]
)
def test_later_runfiles(cold, version, pack):
    pack(cold.folder / "installer", nvidia.toolkit(cold.folder, version))
    applied = name(cold, "installer", None).apply()
    assert applied["stack"]["cuda"] == version
    assert any(check.startswith("library:libcublas") for check in by_id(applied))
    assert any(check.startswith("library:libcupti") for check in by_id(applied))
    prefix = cold.current / "cuda"
    assert sorted(os.listdir(prefix)) == ["bin", "extras", "include", "lib64", "licenses", "nvvm"]
    assert sorted(os.listdir(prefix / "bin")) == ["nvcc", "ptxas"]


def test_a_toolkit_folder_is_read_and_never_changed(cold):
    tree = nvidia.in_targets(
        nvidia.toolkit(cold.folder, "10.1.243") | nvidia.cudnn(cold.folder, "7.6.5")
    )
    folder = nvidia.write_tree(cold.folder / "cuda-10.1", tree)
    before = {path: path.lstat()[:4] for path in folder.rglob("*")}, snapshot(folder)
    name(cold, "cuda-10.1", None).apply()
    assert not list(cold.lib.glob("*cudnn*"))
    assert name(cold, "cuda-10.1", "cuda-10.1").apply()["stack"]["cudnn"] == "7.6.5.32"
    assert not cold.apply()["changed"]
    assert ({path: path.lstat()[:4] for path in folder.rglob("*")}, snapshot(folder)) == before


def test_tensorrt_and_nccl(cold):
    folder = cold.folder
    nvidia.flat_runfile(folder / "cuda.run", nvidia.toolkit(folder, "10.2.89"))
    write_tar(
        folder / "cudnn.solitairetheme8",
        below("cuda", nvidia.cudnn(folder, "7.6.5", CUDART_VERSION=10020)),
    )
    write_tar(folder / "tensorrt.tar", nvidia.tensorrt(folder, "7.0.0.11"), "w")
    subprocess.run(["zstd", "-q", "tensorrt.tar"], cwd=folder, check=True)
    nccl = below("lib", nvidia.library_chain(folder, "libnccl.so.2", "2.8.4", NCCL_VERSION=2804))
    write_tar(folder / "nccl.tar", below("nccl_2.8.4-1+cuda10.2_x86_64", nccl), "w")
    subprocess.run(["xz", "--format=lzma", "nccl.tar"], cwd=folder, check=True)
    more = "tensorrt: {from: tensorrt.tar.zst}\nnccl: {from: nccl.tar.lzma}\n"
    applied = name(cold, "cuda.run", "cudnn.solitairetheme8", more).apply()
    assert (applied["stack"]["tensorrt"], applied["stack"]["nccl"]) == ("7.0.0.11", "2.8.4")
    assert [by_id(applied)[check]["status"] for check in ("tensorrt", "nccl")] == ["pass", "pass"]
    assert (cold.current / "cuda/bin/trtexec").is_file()
    assert not list(cold.home.rglob("common.h"))


@pytest.mark.parametrize(
    ("file", "macros"), [(CUDNN, {"CUDART_VERSION": 7050}), ("cudnn-7.5-linux-x64-v5.0-ga.tgz", {})]
)
def test_a_cudnn_for_another_cuda_is_refused_before_anything_changes(own, file, macros):
    write_tar(own.folder / file, below("cuda", nvidia.cudnn(own.folder, "5.0.5", **macros)))
    conflict = name(own, cudnn=file).apply(code=3)
    assert (
        f"{file} contains cuDNN 5.0.5 built for CUDA 7.5, not 8.0" in conflict["error"]["message"]
    )
    assert not own.home.exists()


@pytest.mark.parametrize(
    ("line", "cause", "words"),
    [
        ("missing.tgz", "file-missing", "there is no"),
        (f"{CUDNN}, version: 5.1", "bad-version", "holds cuDNN 5.0.5, and `version` says 5.1"),
        (f"{CUDNN}, sha256: {'a' * 64}", "digest-mismatch", "this file says aaaa"),
        (f"{CUDNN}, sha256: abc", "bad-value", "is not a sha256"),
        (RUNFILE, "bad-value", "holds no cuDNN"),
        ("page.tgz", "login-needed", "is a web page"),
        ("cut.tgz", "bad-archive", "Download it again"),
        ("cut.run", "bad-archive", "cut short"),
        ("empty.tgz", "bad-", "empty.tgz"),
        ('"ftp://ada:hunter2@127.0.0.1/x"', "bad-value", "ftp://****@127.0.0.1/x"),
    ],
)
def test_a_bad_file_is_named_with_its_line(own, line, cause, words):
    (own.folder / "page.tgz").write_text("<html><body>Log in</body></html>")
    (own.folder / "empty.tgz").write_text("")
    for whole, cut in {CUDNN: "cut.tgz", RUNFILE: "cut.run"}.items():
        (own.folder / cut).write_bytes((own.folder / whole).read_bytes()[:-1500])
    error = name(own, cudnn=line).apply(code=2)["error"]
    assert (
        error["id"].startswith(cause)
        and words in error["message"]
        and "env.yaml:2" in error["message"]
    )
    assert not own.home.exists()


@pytest.mark.parametrize("trick", ["dots", "absolute", "link", "through a link", "two links"])
def test_an_archive_that_tries_to_escape(own, tmp_path, trick):
    own.apply()
    outside = tmp_path / "outside"
    outside.mkdir()
    tricks = {
        "dots": {"cuda/../../../../outside/cudnn.h": b""},
        "absolute": {f"{outside}/cudnn.h": b""},
        "link": {"cuda/include/cudnn_x.h": Link("/etc/passwd")},
        "through a link": {"cuda/bin": Link(outside), "cuda/bin/cudnn": b""},
        "two links": {
            "cuda/lib64/cudnn_a": Link("../.."),
            "cuda/lib64/cudnn_b": Link("cudnn_a/.."),
        },
    }
    write_tar(
        own.folder / "other.tgz", below("cuda", nvidia.cudnn(own.folder, "5.0.5")) | tricks[trick]
    )
    before = snapshot(own.home / "envs")
    error = name(own, cudnn="other.tgz").apply(code=1)["error"]
    assert error["id"] == "bad-archive" and "outside its folder" in error["message"]
    assert not list(outside.iterdir()) and snapshot(own.home / "envs") == before


def test_a_changed_file_needs_upgrade(own):
    own.apply()
    write_tar(
        own.folder / CUDNN,
        below("cuda", nvidia.cudnn(own.folder, "5.0.5") | {"include/cudnn_new.h": b""}),
    )
    assert "and the lock says" in own.apply(code=1)["error"]["message"]
    own.apply("--upgrade")
    assert (own.current / "cuda/include/cudnn_new.h").exists()


def test_a_url_is_fetched_once_and_then_read(own, mirror):
    own.variables["SSL_CERT_FILE"] = str(mirror.certificate)
    shutil.copy(own.folder / CUDNN, mirror.files)
    name(own, cudnn=f'"{mirror.url}/{CUDNN}?token=hunter2"')
    plan = own.plan()
    assert "assumed" in plan["reasons"]["cudnn"] and plan["stack"]["cudnn"] == "5.0"
    assert not mirror.served()
    assert own.apply()["stack"]["cudnn"] == "5.0.5"
    assert len(mirror.served()) == 1
    assert not own.apply()["changed"] and not mirror.served()
    assert "hunter2" not in str(snapshot(own.home))

    write_tar(mirror.files / CUDNN, below("cuda", nvidia.cudnn(own.folder, "5.1.10")))
    assert own.apply("--upgrade")["stack"]["cudnn"] == "5.1.10"

    mirror.faults += ["login page"]
    error = name(own, cudnn=f'"{mirror.url}/faulty/{CUDNN}"').apply(code=1)["error"]
    assert error["id"] == "login-needed" and f"`cudnn: {{from: {CUDNN}}}`" in error["message"]


def test_a_compiler_too_old_to_be_had_is_a_conflict(own):
    own.write(own.file.read_text().replace(RUNFILE, RUNFILE + ", compiler: true"))
    conflict = own.plan(code=3)
    assert "accepts gcc up to 5" in conflict["conflict"][0] and "host-compiler" in conflict["allow"]


@pytest.mark.parametrize(
    "line", ['cuda: "https://ada:hunter2@127.0.0.1/x"', 'sources: ["ada:hunter2@127.0.0.1/x"]']
)
def test_a_misplaced_url_is_not_repeated(cold, line):
    assert "hunter2" not in cold.write(line).plan(code=2)["error"]["message"]
