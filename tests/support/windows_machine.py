"""What a test puts on the Wine machine: GPUs, a driver, Pythons and trusted certificates."""

import hashlib
import shutil
import ssl
import struct

from support import windows_tools
from support.wine import Wine, link_tree

SYSTEM = r"HKEY_LOCAL_MACHINE\System\CurrentControlSet"
USER_VARIABLES = r"HKEY_CURRENT_USER\Environment"
ROOT_STORE = r"HKEY_CURRENT_USER\Software\Microsoft\SystemCertificates\Root\Certificates"
DISPLAY_CLASS = "{4d36e968-e325-11ce-bfc1-08002be10318}"
DRIVER_FILES = ("nvcuda.dll", "nvml.dll")


def windows_driver_version(version):
    """560.94 is 32.0.15.6094: the last five digits are NVIDIA's."""
    digits = version.replace(".", "")
    return f"32.0.1{digits[0]}.{digits[1:]}"


class Machine(Wine):
    def __init__(self, prefix):
        super().__init__(prefix)
        self.gpus = 0
        self.added_keys = []
        self.added_folders = []
        self.user_variables = None

    def add_keys(self, keys):
        """They last until reset."""
        self.added_keys += keys
        self.write_registry(keys)

    def add_folder(self, path):
        """On drive C:, until reset."""
        self.added_folders.append(self.drive / path)
        (self.drive / path).mkdir(parents=True)
        return self.drive / path

    def add_gpu(self, device="1E04", name="NVIDIA GeForce RTX 2080 Ti", driver="560.94"):
        """A card for SetupAPI. With `driver=None` it is as Windows leaves an unknown card.

        What nvcuda.dll says of it is up to the variables of tests/driver/settings.h.
        """
        self.gpus += 1
        ids = f"PCI\\VEN_10DE&DEV_{device.upper()}"
        full_id = f"{ids}&SUBSYS_12AE10DE&REV_A1"
        driver_key = f"{DISPLAY_CLASS}\\{100 + self.gpus:04}"
        card = {
            "ClassGUID": DISPLAY_CLASS,
            "Class": "Display",
            "HardwareID": [full_id, f"{ids}&SUBSYS_12AE10DE", f"{ids}&CC_030000", f"{ids}&CC_0300"],
            "CompatibleIDs": [f"{ids}&REV_A1", ids, r"PCI\VEN_10DE&CC_0300", r"PCI\CC_0300"],
            "LocationInformation": f"PCI bus {self.gpus}, device 0, function 0",
            "DeviceDesc": name if driver else "Microsoft Basic Display Adapter",
            "Service": "nvlddmkm" if driver else "BasicDisplay",
            "Driver": driver_key,
        }
        installed = {
            "DriverDesc": card["DeviceDesc"],
            "ProviderName": "NVIDIA" if driver else "Microsoft",
            "DriverVersion": windows_driver_version(driver) if driver else "10.0.19041.868",
        }
        self.add_keys(
            {
                rf"{SYSTEM}\Enum\{full_id}": {},
                rf"{SYSTEM}\Enum\{full_id}\4&1&0&{self.gpus:04}": card,
                rf"{SYSTEM}\Control\Class\{driver_key}": installed,
            }
        )
        if driver:
            for file in DRIVER_FILES:
                shutil.copy(windows_tools.TEST_DRIVER / file, self.system32)

    def add_python(self, version="3.10"):
        """conda-forge's, with pip, where python.org's installer puts and registers one."""
        name = "Python" + version.replace(".", "")
        folder = self.profile / "AppData/Local/Programs/Python" / name
        self.added_folders.append(folder)
        link_tree(windows_tools.conda_prefix(f"python={version}", "pip"), folder)
        # Such a Python is not conda's, and has its libraries beside its modules.
        shutil.rmtree(folder / "conda-meta")
        for library in folder.glob("Library/bin/*.dll"):
            library.rename(folder / "DLLs" / library.name)
        python = folder / "python.exe"
        key = rf"HKEY_CURRENT_USER\Software\Python\PythonCore\{version}"
        place = {"": self.path(folder) + "\\", "ExecutablePath": self.path(python)}
        self.add_keys(
            {key: {"SysVersion": version, "SysArchitecture": "64bit"}, rf"{key}\InstallPath": place}
        )
        return python

    def add_micromamba(self):
        """In a folder of its own, which is on no PATH."""
        folder = self.profile / "AppData/Local/micromamba"
        self.added_folders.append(folder)
        folder.mkdir()
        programs = windows_tools.conda_prefix("micromamba") / "Library/bin"
        for file in ("micromamba.exe", "msvcp140.dll", "vcruntime140.dll", "vcruntime140_1.dll"):
            shutil.copy(programs / file, folder)
        return folder / "micromamba.exe"

    def trust(self, certificate):
        """Adds a PEM file to the user's trusted roots."""
        der = ssl.PEM_cert_to_DER_cert(certificate.read_text())
        digest = hashlib.sha1(der).digest()
        # A stored certificate is a list of properties: 3 is the digest, and 32 the certificate.
        blob = b"".join(
            struct.pack("<III", kind, 1, len(data)) + data
            for kind, data in ((3, digest), (32, der))
        )
        self.add_keys({rf"{ROOT_STORE}\{digest.hex().upper()}": {"Blob": blob}})

    def reset(self):
        """Takes away what was added, and gives the user the variables that they had at first."""
        self.user_variables = self.user_variables or self.read_registry(USER_VARIABLES)
        # A key is deleted and written in one import, under two spellings of its name.
        deleted = dict.fromkeys([*self.added_keys, USER_VARIABLES.upper()])
        self.write_registry(deleted | {USER_VARIABLES: self.user_variables})
        for file in DRIVER_FILES:
            (self.system32 / file).unlink(missing_ok=True)
        for folder in self.added_folders:
            shutil.rmtree(folder, ignore_errors=True)
        self.gpus, self.added_keys, self.added_folders = 0, [], []
