"""A Windows 10 made of Wine, with a registry and a drive C: of its own."""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path, PureWindowsPath

from support import windows_tools
from support.throwaway_root import PATH

USER = "Zoë Müller"
# The first four would open a window or ask for a download. Microsoft's runtimes go before Wine's.
OVERRIDES = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;"
OVERRIDES += "ucrtbase,msvcp140,vcruntime140,vcruntime140_1,concrt140=n,b"

# Rust's library needs this of Windows 10, and Wine 8 lacks it.
BCRYPT_PRIMITIVES = """
unsigned char SystemFunction036(void* buffer, unsigned long size);
int ProcessPrng(void* buffer, unsigned long long size) { return SystemFunction036(buffer, size); }
"""


def link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def link_tree(source, target):
    """A quick copy. Its files may be deleted or replaced, but not written to."""
    return shutil.copytree(source, target, symlinks=True, copy_function=link_or_copy)


def registry_value(value):
    """In a .reg file's words: None deletes, a list is REG_MULTI_SZ, a tuple is REG_EXPAND_SZ."""
    if value is None:
        return "-"
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    if isinstance(value, int):
        return f"dword:{value:08x}"
    if isinstance(value, bytes):
        return "hex:" + value.hex(",")
    kind, texts = (2, value) if isinstance(value, tuple) else (7, [*value, ""])
    return f"hex({kind}):" + "".join(f"{text}\0" for text in texts).encode("utf-16-le").hex(",")


class Wine:
    def __init__(self, prefix):
        self.prefix = prefix
        self.drive = prefix / "drive_c"
        self.system32 = self.drive / "windows/system32"
        self.profile = self.drive / "users" / USER
        # Wine hands all of these on to its programs, but for PATH and HOME.
        self.variables = {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": os.environ.get("WINEDEBUG", "-all"),
            "WINEDLLOVERRIDES": OVERRIDES,
            "USER": USER,
            "HOME": str(prefix),
            "PATH": PATH,
            "LC_ALL": "C.UTF-8",
        }

    @classmethod
    def create(cls, prefix):
        """Started, from a copy of a prefix that is made once."""
        recipe = Path(__file__).read_bytes() + cls(prefix).control("wine", "--version")
        name = f"wine-{hashlib.sha256(recipe).hexdigest()[:8]}"
        template = windows_tools.cached(name, lambda folder: cls(folder).install())
        link_tree(template, prefix)
        # Wine writes into these.
        for hive in template.glob("*.reg"):
            (prefix / hive.name).unlink()
            shutil.copy(hive, prefix)
        wine = cls(prefix)
        wine.start()
        return wine

    def control(self, *command, check=True):
        """Writes to a file, since the services that it may start would keep a pipe open."""
        log = self.prefix.with_name(f"{self.prefix.name}.log")
        with open(log, "wb") as file:
            streams = {"stdin": subprocess.DEVNULL, "stdout": file, "stderr": file}
            code = subprocess.run(command, env=self.variables, timeout=900, **streams).returncode
        output = log.read_bytes()
        log.unlink()
        assert code == 0 or not check, output
        return output

    def install(self):
        self.prefix.mkdir()
        try:
            self.control("wine", "wineboot", "--init")
            self.control("wine", "winecfg", "-v", "win10")
        finally:
            self.stop()
        # Windows 10 has this one. Wine's own makes TensorFlow and micromamba abort.
        shutil.copy(windows_tools.conda_prefix("ucrt") / "ucrtbase.dll", self.system32)
        windows_tools.compile_c(self.system32 / "bcryptprimitives.dll", BCRYPT_PRIMITIVES)

    def start(self):
        # The time limit ends the server even if the tests are killed.
        self.control("wineserver", "-p600")
        self.control("wine", "cmd", "/c", "ver")

    def stop(self):
        """Ends every program of this prefix."""
        self.control("wineserver", "--kill", check=False)
        self.control("wineserver", "--wait")

    def path(self, path):
        """As Windows names it."""
        path = Path(path).absolute()
        if path.is_relative_to(self.drive):
            return str(PureWindowsPath("C:/", path.relative_to(self.drive)))
        return str(PureWindowsPath("Z:", path))

    def local(self, text):
        """The file that Windows names so. The case of the letters has to be right."""
        path = PureWindowsPath(text.removeprefix("\\\\?\\"))
        return {"C:": self.drive, "Z:": Path("/")}[path.drive.upper()].joinpath(*path.parts[1:])

    def text(self, value):
        """An argument or a variable. A Path is converted, and a list is joined as PATH is."""
        if isinstance(value, list):
            return ";".join(map(self.text, value))
        return self.path(value) if isinstance(value, Path) else str(value)

    def command(self, *arguments):
        return ["wine", *map(self.text, arguments)]

    def environment(self, variables):
        """What is given as PATH goes before the registry's PATH."""
        names = {"PATH": "WINEPATH"}
        given = {names.get(name, name): self.text(value) for name, value in variables.items()}
        return self.variables | given

    def popen(self, *arguments, cwd=None, **variables):
        """Python for Windows cannot start under Wine unless its three streams are pipes."""
        return subprocess.Popen(
            self.command(*arguments),
            cwd=cwd or self.profile,
            env=self.environment(variables),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *arguments, code=0, input="", timeout=1800, **options):
        """Line ends become \\n. Of an exit code, only the lowest byte comes through."""
        process = self.popen(*arguments, **options)
        try:
            output, errors = process.communicate(input, timeout)
        finally:
            process.kill()
        assert code in (None, process.returncode), f"exit {process.returncode}\n{output}{errors}"
        return subprocess.CompletedProcess(process.args, process.returncode, output, errors)

    def write_registry(self, keys):
        """Each key has a dict of values, "" being its default one, or None to delete it."""
        lines = ["Windows Registry Editor Version 5.00"]
        for key, values in keys.items():
            lines += ["", f"[{'-' * (values is None)}{key}]"]
            for name, value in (values or {}).items():
                lines.append(f"{registry_value(name) if name else '@'}={registry_value(value)}")
        file = self.prefix / "import.txt"
        file.write_bytes("\r\n".join([*lines, ""]).encode("utf-16"))
        self.run("reg", "import", file)

    def read_registry(self, key):
        """The key's text values, in the form that write_registry takes."""
        file = self.prefix / "export.txt"
        self.run("reg", "export", key, file, "/y")
        own = file.read_text("utf-16").replace("\\\n  ", "").split("\n\n")[1]
        values = {}
        for line in own.splitlines()[1:]:
            name, _, value = line.partition("=")
            name = "" if name == "@" else name.strip('"')
            if value.startswith("hex(2):"):
                text = bytes.fromhex(value[7:].replace(",", "")).decode("utf-16-le")
                values[name] = (text.rstrip("\0"),)
            elif value.startswith('"'):
                values[name] = value[1:-1].replace('\\"', '"').replace("\\\\", "\\")
        return values
