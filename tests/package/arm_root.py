"""A throwaway Debian for arm64, whose programs run under qemu-user.

The kernel starts them through a binfmt_misc that belongs to a new user namespace, so this
machine's own settings stay as they are. That takes Linux 6.7.
"""

import os
import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from package.programs import apt_mirror, install_packages

from support import ROOT
from support.programs import run
from support.throwaway_root import PATH

WORK = ROOT / "build-arm"

# The start of a 64-bit little-endian ELF program for aarch64, and the bits of it that matter.
MAGIC = r"\x7fELF\x02\x01\x01" + r"\x00" * 9 + r"\x02\x00\xb7\x00"
MASK = r"\xff" * 7 + r"\x00" + r"\xff" * 8 + r"\xfe\xff\xff\xff"


def static_qemu():
    """Unpacked, since installing the package would register it for the whole machine."""
    program = WORK / "qemu-aarch64-static"
    if not program.exists():
        with tempfile.TemporaryDirectory(dir=WORK) as folder:
            run("env", "--chdir", folder, "apt-get", "download", "qemu-user-static")
            run("dpkg-deb", "--extract", *Path(folder).glob("*.deb"), folder)
            Path(folder, "usr/bin", program.name).rename(program)
    return program


class ArmNamespace:
    """A user and a mount namespace in which Arm programs start."""

    def __init__(self, folder):
        if os.geteuid() != 0:
            pytest.skip("a user namespace with every user in it needs root")
        self.holder = subprocess.Popen(
            ["unshare", "--user", "--mount", "cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        if not self.has_started():
            pytest.skip("no user namespace can be made here")
        for name in ("uid_map", "gid_map"):
            Path(f"/proc/{self.holder.pid}/{name}").write_text("0 0 65536")
        self.launcher = ["nsenter", "--user", "--mount", f"--target={self.holder.pid}"]

        binfmt = folder / "binfmt"
        binfmt.mkdir()
        mount = [*self.launcher, "mount", "-t", "binfmt_misc", "none", binfmt]
        if subprocess.run(mount).returncode != 0:
            self.close()
            pytest.skip("this kernel has no binfmt_misc for a user namespace")
        # With F the kernel opens the emulator now, so a root needs no copy. P keeps argv[0].
        rule = f":aarch64:M::{MAGIC}:{MASK}:{static_qemu()}:FP"
        register = [*self.launcher, "tee", binfmt / "register"]
        subprocess.run(register, input=rule.encode(), stdout=subprocess.DEVNULL, check=True)

    def has_started(self):
        try:
            os.write(self.holder.stdin.fileno(), b"\n")
        except BrokenPipeError:
            return False
        return self.holder.stdout.readline() == b"\n"

    def close(self):
        self.holder.communicate()


def debian_tarball(folder):
    """This machine's release, with Python. It is kept, since it takes minutes to make."""
    system = platform.freedesktop_os_release()
    if system["ID"] != "debian":
        pytest.skip("only Debian's mirrors hold both architectures")
    release = system["VERSION_CODENAME"]
    tarball = WORK / f"{release}-arm64.tar"
    if not tarball.exists():
        install_packages("mmdebstrap")
        options = ["--mode=root", "--variant=apt", "--arch=arm64", "--include=python3-venv"]
        namespace = ArmNamespace(folder)
        try:
            # Its check looks for the emulator in the machine's binfmt_misc.
            command = [*namespace.launcher, "mmdebstrap", *options, "--skip=check/qemu", release]
            run(*command, folder / "root.tar", apt_mirror(release))
        finally:
            namespace.close()
        shutil.move(folder / "root.tar", tarball)
    return tarball


class ArmRoot:
    """It sees the `shared` folder of this machine, at the same path."""

    def __init__(self, folder, tarball, shared):
        self.namespace = ArmNamespace(folder)
        self.path = folder / "root"
        self.path.mkdir()
        run("tar", "--numeric-owner", "--exclude=./dev/*", "-xf", tarball, "-C", self.path)
        for place in ("/dev", "/proc", shared):
            inside = self.path / Path(place).relative_to("/")
            inside.mkdir(parents=True, exist_ok=True)
            run(*self.namespace.launcher, "mount", "--rbind", place, inside)

    def launcher(self, folder="/"):
        return [*self.namespace.launcher, "unshare", f"--root={self.path}", f"--wd={folder}"]

    def run(self, *command):
        return run(*self.launcher(), "env", "-i", f"PATH={PATH}", "HOME=/root", *command)

    def close(self):
        self.namespace.close()
        shutil.rmtree(self.path)
