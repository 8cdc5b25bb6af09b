"""The .deb for Arm, installed in a Debian for arm64 and run under qemu-user."""

import json
import shutil

import pytest
from package import arm_stand_ins
from package.arm_root import ArmRoot, debian_tarball
from package.arm_stand_ins import TOOLCHAIN, WHEELS

from cli.conftest import offline_project
from support import nvidia_layouts, stand_ins
from support.programs import run
from support.project import by_id, with_driver

OLD_GLIBC = TOOLCHAIN / "aarch64-conda-linux-gnu/sysroot"
EXAMPLES = "/usr/share/cudaprov/examples"
GRACE_HOPPER = 'os: ubuntu 24.04\narch: aarch64\ngpus: [GH200]\ndriver: "580.95.05"\n'


def from_mirror(mirror):
    return f'cuda: "12.5"\ncudnn: "9.10"\ngpus: [sm_90]\nsources: ["{mirror.url}"]\n'


@pytest.fixture(scope="module")
def archives(arm_dist, tmp_path_factory):
    """The usual `mirror` serves these in place of the files for x86."""
    folder = tmp_path_factory.mktemp("archives")
    arm_stand_ins.build_site(folder)
    arm_stand_ins.build_index(folder)
    return folder


@pytest.fixture
def server(archives):
    server = stand_ins.Server(archives)
    yield server
    server.close()


@pytest.fixture
def project(tmp_path, archives, server, mirror):
    """It trusts the mirror, and its catalogue has the stand-ins' digests."""
    project = offline_project(tmp_path / "shared", server)
    project.variables["SSL_CERT_FILE"] = shutil.copy(mirror.certificate, project.folder.parent)
    manifest = shutil.copytree(archives / "manifest", project.folder.parent / "manifest")
    project.options = ["--manifest", manifest]
    project.variables = {name: str(value) for name, value in project.variables.items()}
    return project


@pytest.fixture
def root(tmp_path, arm_deb, project):
    """The package is installed in it, and the project runs that."""
    (tmp_path / "bootstrap").mkdir()
    root = ArmRoot(tmp_path, debian_tarball(tmp_path / "bootstrap"), project.folder.parent)
    try:
        shutil.copy(arm_deb, root.path / "package.deb")
        root.run("dpkg", "-i", "/package.deb")
        project.binary, project.launcher = "/usr/bin/cudaprov", root.launcher(project.folder)
        yield root
    finally:
        root.close()


@pytest.fixture
def driver(project):
    """The variables that give the project a GH200, through the test driver."""
    folder = shutil.copytree(arm_stand_ins.build_driver(), project.folder.parent / "driver")
    return with_driver(gpus="NVIDIA GH200 480GB=9.0") | {"LD_LIBRARY_PATH": str(folder)}


def test_it_installs_knows_the_machine_and_goes(root):
    assert root.run("dpkg", "--print-architecture") == "arm64\n"
    assert root.run("dpkg", "--verify", "cudaprov") == ""
    assert "arch: aarch64\n" in root.run("cudaprov", "host")
    root.run("dpkg", "--purge", "cudaprov")
    assert not list((root.path / "usr").rglob("*cudaprov*"))


def test_it_plans_with_nvidias_files_for_arm(root, project):
    project.options = []
    plan = project.write('cuda: "12.9"\ngpus: [GH200]\nsources: [nvidia]\n').plan()
    assert "cuda_cudart-linux-sbsa-12.9" in json.dumps(plan)
    assert "x86_64" not in json.dumps(plan)


@pytest.mark.parametrize("example", ["pytorch.yaml", "cuda.yaml"])
def test_it_plans_as_the_x86_package_does(root, project, binary, example):
    (project.folder / "host.yaml").write_text(GRACE_HOPPER)
    project.options = []
    project.write(root.run("cat", f"{EXAMPLES}/{example}"))
    on_arm = project.json("plan", "--host", "host.yaml")
    project.binary, project.launcher = binary, []
    assert on_arm == project.json("plan", "--host", "host.yaml")


def test_it_applies_cuda_and_python(root, project, mirror, server, driver):
    packages = ", ".join(f"{name}=={version}" for name, version in WHEELS.items())
    project.write(from_mirror(mirror) + f"python: {{packages: [{packages}]}}\n")
    checks = by_id(project.apply(**driver))
    assert {checks[name]["status"] for name in ("kernel", "cudnn")} == {"pass"}

    assert project.lock()["arch"] == "aarch64"
    assert "-linux-sbsa-" in project.locked("cudnn")["file"]
    assert "AArch64" in run("readelf", "-h", project.lib / "libcudnn.so")
    wheels = {path.rsplit("/", 1)[1] for path in server.requests if path.endswith(".whl")}
    assert {name.split("-")[0] for name in wheels if "aarch64" in name} == {
        "numpy",
        "nvidia_cuda_runtime_cu12",
        "uv",
    }
    script = (
        "import ctypes, numpy, platform\n"
        "cudnn = ctypes.CDLL('libcudnn.so.9')\n"
        "print(platform.machine(), cudnn.cudnnGetVersion(), numpy.linalg.det(2 * numpy.eye(2)))"
    )
    assert project.run("run", "--", "python", "-c", script).stdout == "aarch64 91002 4.0\n"
    assert not project.apply(**driver)["changed"]


def test_it_applies_system_wide_and_removes(root, project, mirror):
    del project.variables["CUDAPROV_HOME"]
    project.write(from_mirror(mirror) + "driver: keep\ndefault: true\n")
    assert project.json("apply", "--system", "--yes")["changed"]
    assert "libcudnn.so.9 (libc6,AArch64) => /opt/cudaprov/" in root.run("ldconfig", "-p")
    project.json("remove", "demo", "--system", "--yes")
    assert "libcudnn" not in root.run("ldconfig", "-p")


def test_a_wrong_result_from_the_gpu_fails_verify(root, project, driver):
    checks = project.checks("--driver-only", code=1, **driver, TEST_DRIVER_FAULT="wrong")
    assert checks["kernel"]["status"] == "fail"


def test_a_users_cudnn_must_be_for_arm_and_for_this_cuda(root, project, mirror, tmp_path):
    def plan_with_cudnn(code, **macros):
        tree = nvidia_layouts.cudnn(tmp_path, "9.10.2", **macros)
        nvidia_layouts.write_tar(project.folder / "own.tgz", nvidia_layouts.below("cuda", tree))
        return project.plan(code=code)

    project.write(from_mirror(mirror).replace('"9.10"', "{from: own.tgz}"))
    assert "for x86_64, and the host is aarch64" in plan_with_cudnn(2)["error"]["message"]
    with arm_stand_ins.cross_compiler(tmp_path):
        refused = plan_with_cudnn(3, CUDART_VERSION=11080)
        assert "built for CUDA 11" in refused["error"]["message"]
        assert plan_with_cudnn(0, CUDART_VERSION=12050)["stack"]["cudnn"].startswith("9.10.2")


@pytest.mark.parametrize("compressor", ["gzip", "bzip2", "xz", "zstd"])
def test_it_reads_each_kind_of_archive(project, mirror, arm_binary, tmp_path, compressor):
    project.binary, project.launcher = arm_binary, ["qemu-aarch64", "-L", OLD_GLIBC]
    with arm_stand_ins.cross_compiler(tmp_path):
        tree = nvidia_layouts.below("cuda", nvidia_layouts.cudnn(tmp_path, "9.10.2"))
    run(compressor, nvidia_layouts.write_tar(tmp_path / "own.tar", tree, "w"))
    (packed,) = tmp_path.glob("own.tar.*")
    project.write(from_mirror(mirror).replace('"9.10"', f"{{from: {packed}}}"))
    assert project.plan()["stack"]["cudnn"].startswith("9.10.2")


def test_the_tarball_downloads_and_unpacks_on_the_real_glibc_2_17(project, mirror, arm_binary):
    project.binary, project.launcher = arm_binary, ["qemu-aarch64", "-L", OLD_GLIBC]
    assert 'glibc: "2.17"' in project.run("host").stdout
    project.write(from_mirror(mirror))
    assert (
        project.apply("--no-verify", code=1, SSL_CERT_FILE="")["error"]["id"] == "bad-certificate"
    )
    project.apply("--no-verify")
    assert (project.lib / "libcudnn.so").resolve().name == "libcudnn.so.9.10.2"
