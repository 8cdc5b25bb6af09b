"""A guest that boots in seconds: Debian's kernel, BusyBox, and this machine's Python and cudaprov.

Its system disk is read-only. What cudaprov changes is on further disks; see guest/mount-disk.
"""

import os
import re
import shlex
import shutil
import sysconfig
from pathlib import Path

from support import BINARY, TEST_DRIVER, stand_ins
from support.programs import run
from vm import debian_archive, kernel_module, qemu, stand_in_mirror
from vm.cache import HERE, cached

DRIVER = "580.95.05"
PYTHON = Path("/usr/bin/python3").resolve()
LIBRARY = Path(sysconfig.get_path("stdlib"))
SAMPLES = "/usr/share/samples"
CUDAPROV = f"cudaprov --manifest {SAMPLES}/manifest"
# These leave out work that is slow to emulate.
KERNEL_OPTIONS = (
    "cryptomgr.notests ipv6.disable=1 init_on_alloc=0 nokaslr rodata=off "
    "initcall_blacklist=cubictcp_register,crypto_kdf108_init,init_blk_tracer"
)
FILE = """cuda: "12.5"
cudnn: {cudnn}
gpus: [sm_86]
driver: keep
sources: [{samples}/files]
python: {{packages: [sample=={version}], venv: .venv}}
"""


@cached
def guest_kernel(folder, source, init):
    """The kernel, its initramfs, its modules for XFS, the stand-in driver and BusyBox."""
    release = debian_archive.kernels()[-1]
    common = release.replace("cloud-amd64", "common")
    packages = [f"linux-image-{release}", f"linux-headers-{release}", f"linux-headers-{common}"]
    work = folder / "work"
    work.mkdir()
    for deb in debian_archive.download(work, *packages, "linux-kbuild-6.1", "busybox-static"):
        run("dpkg-deb", "--extract", deb, work)
    headers = work / f"usr/src/linux-headers-{release}"
    (headers / "Makefile").write_text(f"include {work}/usr/src/linux-headers-{common}/Makefile\n")
    kernel_module.write_source(work / "module", DRIVER)
    run("make", "-C", work / "module", f"HEADERS={headers}")
    shutil.copy(work / f"boot/vmlinuz-{release}", folder / "vmlinuz")
    for name in ("module/nvidia.ko", "**/xfs.ko", "**/libcrc32c.ko", "bin/busybox"):
        shutil.copy(next(work.glob(name)), folder)

    top = work / "initramfs"
    for name in ("dev", "modules", "system"):
        (top / name).mkdir(parents=True)
    shutil.copy(init, top)
    shutil.copy(folder / "busybox", top)
    in_order = ["_ring", "", "_pci_legacy_dev", "_pci_modern_dev", "_pci", "_blk"]
    for number, name in enumerate(in_order):
        shutil.copy(next(work.glob(f"lib/**/virtio{name}.ko")), top / f"modules/{number}.ko")
    pack = [folder / "busybox", "cpio", "-o", "-H", "newc", "-F", folder / "initramfs"]
    run(*pack, cwd=top, input=run("find", cwd=top))
    shutil.rmtree(work)


def copy_from_host(root, paths):
    for path in map(Path, paths):
        place = root / path.parent.resolve().relative_to("/")
        place.mkdir(parents=True, exist_ok=True)
        shutil.copy2(path, place)


def add_programs(root, kernel):
    for name in ("bin", "sbin", "lib", "lib64"):
        (root / "usr" / name).mkdir(parents=True)
        (root / name).symlink_to(f"usr/{name}")
    for name in ("dev", "proc", "sys", "run", "usr/local", "etc/ld.so.conf.d", "etc/profile.d"):
        (root / name).mkdir(parents=True)
    shutil.copy(kernel / "busybox", root / "usr/bin")
    for name in {*run(kernel / "busybox", "--list").split()} - {"busybox", "init", "dpkg"}:
        (root / "usr/bin" / name).symlink_to("busybox")
    for name in ("agent", "mount-disk", "unmount-disk"):
        shutil.copy(HERE / "guest" / name, root / "usr/bin")
    for module in kernel.glob("*.ko"):
        shutil.copy(module, root / "usr/lib")
    run("cc", "-shared", "-fPIC", HERE / "guest/no_sync.c", "-o", root / "usr/lib/no_sync.so")
    shutil.copy(BINARY, root / "usr/bin/cudaprov")
    shutil.copytree(TEST_DRIVER, root / "usr/lib/test-driver", symlinks=True)

    unused = shutil.ignore_patterns("test", "config-*", "sitecustomize.py")
    shutil.copytree(LIBRARY, root / LIBRARY.relative_to("/"), ignore=unused)
    (root / "usr/bin/python3").symlink_to(PYTHON.name)
    programs = [BINARY, PYTHON, *TEST_DRIVER.glob("*.so.1"), *LIBRARY.glob("lib-dynload/*.so")]
    libraries = set(re.findall(r"(/\S+) \(0x", run("ldd", *programs)))
    copy_from_host(root, [PYTHON, "/usr/sbin/ldconfig", *libraries])
    (root / "etc/ld.so.conf").write_text("include /etc/ld.so.conf.d/*.conf\n")
    (root / "etc/passwd").write_text("root:x:0:0::/root:/bin/sh\n")
    run("/usr/sbin/ldconfig", "-r", root)


def add_projects(samples, work):
    """Folders 1 and 2. Their locks name the Python packages, so that guests need no resolver.

    The second lock lacks the file's cuDNN, so an apply has to write it again.
    """
    stand_ins.add_uv(work)
    variables = {"PATH": "/usr/bin", "HOME": work, "CUDAPROV_HOME": work / "data"}
    variables |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": f"{samples}/files {work}/simple/uv"}
    for version, cudnn in {"1": "none", "2": '"9.10"'}.items():
        file = samples / version / "env.yaml"
        file.parent.mkdir()
        file.write_text(FILE.format(version=version, cudnn="none", samples=samples))
        run(BINARY, "lock", file, "--manifest", samples / "manifest", env=variables)
        file.write_text(FILE.format(version=version, cudnn=cudnn, samples=SAMPLES))


def new_disk(path, kind):
    path.write_bytes(b"")
    # XFS takes no less.
    os.truncate(path, 300 << 20)
    # Otherwise ext4 would go on writing its tables in the background.
    options = {"ext4": ["-b", "4096", "-E", "lazy_itable_init=0"], "xfs": []}
    run(f"mkfs.{kind}", "-q", *options[kind], path)
    return path


def on(disk, script):
    """The script, to be run in the project on a disk that the guest has mounted."""
    return f"exec chroot /run/{disk} sh -ec {shlex.quote(f'cd /project; {script}')}"


class SmallSystem:
    def __init__(self, folder):
        self.kernel = guest_kernel(kernel_module.SOURCE, HERE / "guest/init")
        self.image = folder / "system.img"
        root = folder / "root"
        add_programs(root, self.kernel)
        samples = root / SAMPLES.lstrip("/")
        stand_in_mirror.write(samples, folder / "mirror")
        stand_in_mirror.write_small_pip(root / "usr/share/python-wheels", folder / "pip")
        add_projects(samples, folder / "locks")
        run("mkfs.ext4", "-q", "-O", "^has_journal", "-d", root, self.image, "1G")
        shutil.rmtree(root)

    def boot(self, folder, cards=0, **disks):
        options = ["-M", "i8042=off,sata=off,smbus=off", "-kernel", self.kernel / "vmlinuz"]
        options += ["-initrd", self.kernel / "initramfs"]
        options += ["-append", f"{qemu.KERNEL_OPTIONS} {KERNEL_OPTIONS}"]
        options += qemu.disk("system", self.image, readonly=True)
        for name, path in disks.items():
            options += qemu.disk(name, path)
        return qemu.Guest(folder, options, cards)
