"""A venv that cudaprov did not make."""

import subprocess
import sys
import zipfile


class Venv:
    def __init__(self, folder, server):
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
        self.python = folder / "bin/python"
        (self.site,) = folder.glob("lib/*/site-packages")
        self.server = server

    def install(self, *names):
        for name in names:
            for wheel in self.server.folder.glob(f"simple/{name}/*.whl"):
                zipfile.ZipFile(wheel).extractall(self.site)
