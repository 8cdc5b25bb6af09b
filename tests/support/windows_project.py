"""A Project whose cudaprov is cudaprov.exe. Arguments and variables may be Paths."""

import os
from pathlib import Path

from support import windows_tools
from support.project import AGE, Project

CERTIFICATE_FILES = ("SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "PIP_CERT")
ADDRESSES = ("HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL")
ADDRESSES += ("PIP_DEFAULT_TIMEOUT", "UV_DEFAULT_INDEX", "CONDA_CHANNEL_ALIAS")


class WindowsProject(Project):
    def __init__(self, machine, base, variables, name="demo"):
        super().__init__(base, variables, name)
        self.machine = machine
        self.binary = windows_tools.CUDAPROV
        self.lock_file = self.folder / "env.windows.lock"
        self.variables["CUDAPROV_HOME"] = self.home

    def command(self, *arguments):
        return self.machine.command(self.binary, *self.options, *arguments)

    def run_program(self, *arguments, **options):
        """Any program, in the project's folder and with its variables."""
        return self.machine.run(*arguments, **{"cwd": self.folder} | self.variables | options)

    def run(self, *arguments, **options):
        done = self.run_program(self.binary, *self.options, *arguments, **options)
        done.stderr = done.stderr if self.sees_age else AGE.sub("", done.stderr)
        return done

    def popen(self, *arguments, **variables):
        command = [self.binary, *self.options, *arguments]
        return self.machine.popen(*command, cwd=self.folder, **self.variables | variables)


def loopback_settings(folder, server):
    """pip, uv and micromamba know the server, and no other host."""
    (folder / "pip.ini").write_text(
        f"[global]\nindex-url = {server.url}/simple\nextra-index-url =\nretries = 0\n"
        "disable-pip-version-check = true\n"
    )
    (folder / "condarc.yaml").write_text(f"channel_alias: {server.url}\nremote_max_retries: 0\n")
    return {
        "PIP_CONFIG_FILE": folder / "pip.ini",
        "CONDARC": folder / "condarc.yaml",
        "UV_PYTHON_DOWNLOADS": "never",
        # Whatever asks for another host meets a closed port on this one.
        "https_proxy": "http://127.0.0.1:9",
        "no_proxy": "127.0.0.1,localhost",
    }


def callers_settings():
    """The indexes, proxy and certificates that the caller's variables name."""
    given = {name.upper(): value for name, value in os.environ.items()}
    settings = {name: given[name] for name in ADDRESSES if name in given}
    settings |= {name: Path(given[name]) for name in CERTIFICATE_FILES if name in given}
    return settings | {"UV_PYTHON_DOWNLOADS": "never", "CUDAPROV_SOURCES": "pip,conda"}
