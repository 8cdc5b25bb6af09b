"""A bare Debian 12 that boots through UEFI and systemd, and has no compiler, Python or driver."""

import shutil

from support import TEST_DRIVER, stand_ins
from support.programs import run
from vm import debian_repository, qemu, stand_in_mirror
from vm.cache import HERE, cached
from vm.firmware import Firmware

SAMPLES = "/srv/samples"
SOURCES = "deb [trusted=yes] {} bookworm main\n"
# Guests make their initramfs again, which is slow to emulate, so it has only the disks' driver.
INITRAMFS = "MODULES=list\nCOMPRESS=zstd\nCOMPRESSLEVEL=1\nRESUME=none\n"
FSTAB = f"LABEL=archive /srv/archive ext4 ro\nLABEL=samples {SAMPLES} ext4 ro\n"
# These would only take time from the tests, and more so when one sets the clock forward.
MASKED = ["apt-daily.timer", "apt-daily-upgrade.timer", "dpkg-db-backup.timer", "fstrim.timer"]
MASKED += ["e2scrub_all.timer", "e2scrub_reap.service", "getty.target", "ldconfig.service"]


@cached
def bare_debian(folder, repository, initramfs):
    kernel = (repository / "kernels").read_text().split()[0]
    (folder / "initramfs").write_text(initramfs)
    (folder / "modules").write_text("virtio_pci\nvirtio_blk\n")
    run(
        "mmdebstrap",
        "--variant=apt",
        "--include=" + ",".join([*debian_repository.BARE, f"linux-image-{kernel}"]),
        '--essential-hook=mkdir -p "$1/etc/initramfs-tools/conf.d"',
        "--essential-hook=upload initramfs /etc/initramfs-tools/conf.d/small",
        '--essential-hook=mkdir -p "$1/usr/share/initramfs-tools/modules.d"',
        "--essential-hook=upload modules /usr/share/initramfs-tools/modules.d/disks",
        "bookworm",
        folder / "root",
        SOURCES.format(f"copy://{repository}/top"),
        cwd=folder,
    )


@cached
def system_disk(folder, bare, guest_files, settings):
    root = folder / "root"
    run("cp", "-a", bare / "root", root)
    for name in ("srv/archive", "srv/samples", "project"):
        (root / name).mkdir()
    (root / "etc/fstab").write_text(FSTAB)
    (root / "etc/hostname").write_text("guest\n")
    (root / "etc/resolv.conf").write_text("")
    (root / "etc/apt/sources.list").write_text(SOURCES.format("file:/srv/archive"))
    (root / "usr/lib/test-driver").symlink_to(f"{SAMPLES}/test-driver")
    agent, unit = guest_files
    shutil.copy(agent, root / "usr/local/sbin")
    shutil.copy(unit, root / "etc/systemd/system")
    run("chroot", root, "systemctl", "enable", unit.name)
    run("chroot", root, "systemctl", "mask", *MASKED)
    # cudaprov wants room for the real packages, and the file is sparse.
    run("mkfs.ext4", "-q", "-L", "root", "-d", root, folder / "disk.img", "16G")
    shutil.rmtree(root)


def write_samples(folder, deb):
    """Returns a disk with cudaprov's package, and the stand-ins for all that is not Debian's."""
    top = folder / "samples"
    stand_in_mirror.write(top, folder / "mirror")
    (folder / "wheels").mkdir()
    stand_ins.build_all(folder / "wheels")
    for wheel in folder.glob("wheels/simple/*/*.whl"):
        shutil.copy(wheel, top / "files")
    shutil.copy(deb, top / "cudaprov.deb")
    shutil.copytree(TEST_DRIVER, top / "test-driver", symlinks=True)
    run("mkfs.ext4", "-q", "-L", "samples", "-d", top, folder / "samples.img", "256M")
    return folder / "samples.img"


class DebianMachine:
    """Its disk starts as the bare system, or as a copy of the one that `original` has left."""

    def __init__(self, folder, samples, secure_boot=False, original=None):
        self.folder, self.samples = folder, samples
        self.repository = debian_repository.get()
        self.kernels = (self.repository / "kernels").read_text().split()
        self.firmware = Firmware(folder, secure_boot)
        self.disk = folder / "disk.qcow2"
        if original:
            backing = ["-F", "qcow2", "-b", original.disk]
        else:
            bare = bare_debian(self.repository, INITRAMFS)
            files = [HERE / "guest/agent", HERE / "guest/agent.service"]
            system = system_disk(bare, files, [FSTAB, SOURCES, *MASKED])
            backing = ["-F", "raw", "-b", system / "disk.img"]
        run("qemu-img", "create", "-f", "qcow2", *backing, self.disk)

    def boot(self, cards=1):
        options = self.firmware.options() + qemu.disk("root", self.disk, "qcow2", boot_order=2)
        options += qemu.disk("archive", self.repository / "disk.img", readonly=True)
        options += qemu.disk("samples", self.samples, readonly=True)
        return qemu.Guest(self.folder, options, cards, megabytes=1536)


def cudaprov(arguments, cards=1, before=""):
    """The command, with a test driver that has those cards and the CUDA of Debian's driver."""
    gpus = ",".join([f"{qemu.CARD}=8.6"] * cards)
    variables = f"TEST_DRIVER_GPUS='{gpus}' TEST_DRIVER_VERSION=12.2"
    return f"cd /project; {variables} {before} cudaprov {arguments}"


def set_up(guest, file):
    """What an administrator does before the first apply."""
    pip = f"[global]\nno-index = true\nfind-links = {SAMPLES}/files\n"
    guest.write("/etc/pip.conf", pip)
    guest.write("/project/env.yaml", file)
    guest.sh(f"dpkg --install {SAMPLES}/cudaprov.deb")


def packages(guest):
    """By name, the version of each. None may be half installed."""
    listing = guest.sh("dpkg-query -W -f '${db:Status-Status} ${Package} ${Version}\\n'")
    rows = [line.split() for line in listing.splitlines()]
    assert {status for status, _, _ in rows} == {"installed"}, listing
    return {name: version for _, name, version in rows}


def loaded_driver(guest):
    """Its version, as the kernel has it, or None."""
    return guest.run("cat /sys/module/nvidia/version", code=None).stdout.strip() or None
