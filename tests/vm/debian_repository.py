"""The guests' apt repository: Debian's real packages, with a small source for the kernel module."""

import hashlib
import re
import shutil
import subprocess

from support.programs import run
from vm import debian_archive, kernel_module
from vm.cache import cached

BARE = ["systemd-sysv", "udev", "initramfs-tools", "zstd", "strace"]
# All that cudaprov may ask for, and a newer kernel.
ON_OFFER = ["nvidia-kernel-dkms", "libcuda1", "nvidia-smi", "python3-venv", "ca-certificates"]
ON_OFFER += ["mokutil", "openssl"]
RELEASE = f"""Origin: Debian
Label: Debian
Suite: bookworm
Codename: bookworm
Date: Sat, 10 Jun 2023 00:00:00 UTC
Architectures: amd64
Components: {" ".join(debian_archive.COMPONENTS)}
SHA256:
"""


def swap_module_source(tree):
    """NVIDIA's takes hours to compile under emulation, and needs a real card. dkms.conf stays."""
    (source,) = tree.glob("usr/src/nvidia-*")
    settings = (source / "dkms.conf").read_text()
    shutil.rmtree(source)
    companions = re.findall(r'^BUILT_MODULE_NAME\[\d+]="(nvidia-.*)"', settings, re.M)
    kernel_module.write_source(source, source.name.rsplit("-", 1)[1], companions)
    (source / "dkms.conf").write_text(settings)
    (tree / "DEBIAN/md5sums").unlink()


def recompress(deb, work):
    """Guests unpack zstd many times faster than xz. No file in the package changes."""
    data = subprocess.Popen(["dpkg-deb", "--fsys-tarfile", deb], stdout=subprocess.PIPE)
    run("zstd", "-qo", work / "data.tar.zst", stdin=data.stdout)
    assert data.wait() == 0
    run("ar", "d", deb, run("ar", "t", deb).split()[-1])
    run("ar", "qD", deb, work / "data.tar.zst")
    (work / "data.tar.zst").unlink()


def described(path):
    return hashlib.sha256(path.read_bytes()).hexdigest(), path.stat().st_size


def write_indexes(top):
    records = dict.fromkeys(debian_archive.COMPONENTS, "")
    for deb in sorted(top.glob("pool/*.deb")):
        control = run("dpkg-deb", "--field", deb)
        section = re.search(r"^Section: (\S+)/", control, re.M)
        digest, size = described(deb)
        records[section[1] if section else "main"] += (
            f"{control}Filename: pool/{deb.name}\nSize: {size}\nSHA256: {digest}\n\n"
        )
    release = RELEASE
    for component, text in records.items():
        name = f"{component}/binary-amd64/Packages"
        index = top / "dists/bookworm" / name
        index.parent.mkdir(parents=True)
        index.write_text(text)
        release += " {} {} {}\n".format(*described(index), name)
    (top / "dists/bookworm/Release").write_text(release)


@cached
def repository(folder, names, module_source):
    """`top`, and the same as `disk.img`. `kernels` names its two, older first."""
    kernels = debian_archive.kernels()
    of_kernels = [f"linux-{part}-{kernel}" for kernel in kernels for part in ("image", "headers")]
    packages = debian_archive.with_dependencies("?essential", "apt", "mawk", *names, *of_kernels)
    pool = folder / "top/pool"
    pool.mkdir(parents=True)
    for deb in debian_archive.download(pool, *packages):
        if deb.name.startswith("nvidia-kernel-dkms_"):
            run("dpkg-deb", "--raw-extract", deb, folder / "tree")
            swap_module_source(folder / "tree")
            run("dpkg-deb", "--build", folder / "tree", deb)
            shutil.rmtree(folder / "tree")
        elif deb.stat().st_size > 1 << 20:
            recompress(deb, folder)
        # apt would take the "%3a" of a version's epoch for an escape.
        deb.rename(deb.with_name(deb.name.replace("%3a", "-")))
    write_indexes(folder / "top")
    (folder / "kernels").write_text(" ".join(kernels))
    run("mkfs.ext4", "-q", "-L", "archive", "-d", folder / "top", folder / "disk.img", "2G")


def get():
    return repository(BARE + ON_OFFER, kernel_module.SOURCE)
