"""UEFI as a PC has it: OVMF with Microsoft's keys, and Debian's signed shim and GRUB."""

import json
import shutil
import struct
import sys
import uuid
from pathlib import Path

from support.programs import run
from vm import debian_archive, qemu
from vm.cache import cached

OVMF = Path("/usr/share/OVMF")
# Debian's kernel packages keep these links at the newest kernel.
GRUB = f"""search --label --set=root root
linux /vmlinuz root=LABEL=root rw {qemu.KERNEL_OPTIONS}
initrd /initrd.img
boot
"""


@cached
def boot_disk(folder, settings):
    work = folder / "work"
    work.mkdir()
    packages = ["shim-signed", "shim-helpers-amd64-signed", "grub-efi-amd64-signed"]
    for deb in debian_archive.download(work, *packages):
        run("dpkg-deb", "--extract", deb, work)
    (work / "grub.cfg").write_text(settings)
    image = folder / "disk.img"
    run("mkfs.fat", "-C", image, 32 << 10)
    run("mmd", "-i", image, "::EFI", "::EFI/BOOT", "::EFI/debian")
    for name, place in {
        "shimx64.efi.signed": "BOOT/BOOTX64.EFI",
        "mmx64.efi.signed": "BOOT/mmx64.efi",
        "grubx64.efi.signed": "BOOT/grubx64.efi",
        "grub.cfg": "debian/grub.cfg",
    }.items():
        run("mcopy", "-i", image, next(work.rglob(name)), f"::EFI/{place}")
    shutil.rmtree(work)


@cached
def variable_editor(folder, requirement):
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin/pip", "install", "--quiet", requirement)


class Firmware:
    """Its variables last from one boot to the next."""

    def __init__(self, folder, secure_boot):
        self.folder = folder
        self.flavour = "4M.ms" if secure_boot else "4M"
        self.variables = folder / "variables.fd"
        shutil.copy(OVMF / f"OVMF_VARS_{self.flavour}.fd", self.variables)

    def options(self):
        code = OVMF / f"OVMF_CODE_{self.flavour}.fd"
        return [
            *("-M", "smm=on", "-global", "driver=cfi.pflash01,property=secure,value=on")
            * self.flavour.endswith(".ms"),
            *("-drive", f"if=pflash,format=raw,readonly=on,file={code}"),
            *("-drive", f"if=pflash,format=raw,file={self.variables}"),
            *qemu.disk("boot", boot_disk(GRUB) / "disk.img", readonly=True, boot_order=1),
        ]

    def edit(self, *arguments):
        run(variable_editor("virt-firmware==26.10") / "bin/virt-fw-vars", *arguments)

    def read(self):
        listing = self.folder / "variables.json"
        self.edit("--input", self.variables, "--output-json", listing)
        variables = json.loads(listing.read_text())["variables"]
        return {variable["name"]: bytes.fromhex(variable["data"]) for variable in variables}

    def enrol_queued_key(self):
        """Does what a person does on MokManager's screen. Returns the key's certificate."""
        request = self.read()["MokNew"]
        # An EFI_SIGNATURE_LIST: a type, three sizes, and entries that each start with an owner.
        whole, header, entry = struct.unpack_from("<III", request, 16)
        assert (header, 28 + entry, whole) == (0, len(request), len(request)), "not just one key"
        owner, certificate = uuid.UUID(bytes_le=request[28:44]), request[44:]
        (self.folder / "queued.der").write_bytes(certificate)
        self.edit(
            *("--inplace", self.variables, "--delete", "MokNew", "--delete", "MokAuth"),
            *("--add-mok", owner, self.folder / "queued.der"),
        )
        return certificate
