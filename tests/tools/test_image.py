"""The Dockerfile, built by the real Buildah on a debootstrap root. No Docker engine is used."""

import os
import shutil
from pathlib import Path

import pytest
from tools.conftest import NASTY

from support import TEST_DRIVER, debian_package
from support.programs import run
from support.specs import TENSORFLOW

CHECK = "import ctypes, os, extra, tensorflow; ctypes.CDLL('libcudnn.so.9'); print(os.environ['A'])"


def debootstrap(folder, pip_index):
    """This machine's own release, reaching the package archive as this machine does."""
    release = run("sh", "-c", ". /etc/os-release; echo $VERSION_CODENAME").strip()
    query = ["apt-get", "indextargets", "--format", "$(REPO_URI)", f"Codename: {release}"]
    archive = run(*query).split()[0]
    run("debootstrap", "--variant=minbase", release, folder, archive)
    proxies = [line for line in run("apt-config", "dump").splitlines() if "::Proxy" in line]
    (folder / "etc/apt/apt.conf.d/proxy").write_text("\n".join(proxies))
    (folder / "etc/pip.conf").write_text(f"[global]\nindex-url = {pip_index}\n")


@pytest.mark.skipif(os.geteuid() != 0, reason="debootstrap needs root")
def test_the_image_builds_from_the_lock_with_no_driver(cold, server, tmp_path):
    def buildah(*arguments):
        places = ["--root", tmp_path / "images", "--runroot", tmp_path / "run"]
        return run("buildah", *places, "--storage-driver=vfs", *arguments)

    (cold.folder / "requirements.txt").write_text("extra")
    own = f"python: {{requirements: requirements.txt}}\nenv:\n  A: >-\n    {NASTY}\n"
    cold.write(TENSORFLOW + own).json("lock")
    text = cold.run("export", "dockerfile").stdout
    (cold.folder / "Dockerfile").write_text(text)
    debian_package.build(cold.folder / "cudaprov_0_amd64.deb")

    debootstrap(tmp_path / "base", f"{server.url}/simple")
    base = buildah("from", "scratch").strip()
    buildah("add", base, tmp_path / "base", "/")
    buildah("config", "--env", "PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", base)
    buildah("commit", "--rm", base, text.split("FROM ")[1].split()[0])
    buildah("build", "--pull-never", "--isolation=chroot", "--tag=image", cold.folder)

    container = buildah("from", "--pull-never", "image").strip()
    files = Path(buildah("mount", container).strip())
    inside = ["run", "--isolation=chroot", container, "--"]
    assert buildah(*inside, "python", "-c", CHECK) == NASTY + "\n"
    assert not list(files.rglob("libcuda.so*")) and not (files / "opt/cudaprov/cache").exists()
    assert (files / "opt/cudaprov-project/env.lock").read_text() == cold.lock_file.read_text()
    assert "gpus: [sm_75]" in (files / "opt/cudaprov-project/env.yaml").read_text()

    # As NVIDIA's container runtime brings the host's driver in.
    shutil.copytree(TEST_DRIVER, files / "usr/lib", symlinks=True, dirs_exist_ok=True)
    assert "pass  kernel" in buildah(*inside, "cudaprov", "verify", "--require-gpu")
    for folder in ("images", "base"):
        shutil.rmtree(tmp_path / folder)
