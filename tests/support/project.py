"""A folder with an env.yaml, and a cudaprov whose data and settings are private to it."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from support import BINARY, TEST_DRIVER, schemas

# Every plan has it once the built-in data is half a year old, and no test should fail by the clock.
AGE = re.compile(r"(warning: )?The manifest is \d+ months old,.*?manifest\.d\.\n?", re.S)


def has_real_driver():
    load = [sys.executable, "-c", "import ctypes; ctypes.CDLL('libcuda.so.1')"]
    return subprocess.run(load, env={}, capture_output=True).returncode == 0


needs_no_driver = pytest.mark.skipif(has_real_driver(), reason="this machine has a real driver")


def find_conda():
    return next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])), None)


class Project:
    def __init__(self, base, variables, name="demo"):
        self.folder = base / name
        self.folder.mkdir(parents=True, exist_ok=True)
        self.home = base / "data"
        self.file = self.folder / "env.yaml"
        self.lock_file = self.folder / "env.lock"
        self.current = self.home / "envs" / name / "current"
        self.lib = self.current / "cuda/lib64"
        self.binary = BINARY
        self.launcher = []
        self.options = []
        self.sees_age = False
        self.variables = {**variables, "CUDAPROV_HOME": str(self.home)}

    def write(self, text):
        self.file.write_text(text)
        return self

    def command(self, *arguments):
        return [*self.launcher, str(self.binary), *map(str, [*self.options, *arguments])]

    def run(self, *arguments, code=0, **variables):
        done = subprocess.run(
            self.command(*arguments),
            cwd=self.folder,
            env={**self.variables, **variables},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
        assert code in (None, done.returncode), done.stdout + done.stderr
        done.stderr = done.stderr if self.sees_age else AGE.sub("", done.stderr)
        return done

    def json(self, command, *arguments, code=0, **variables):
        """Also holds the output to its schema."""
        output = json.loads(self.run(command, "--json", *arguments, code=code, **variables).stdout)
        schemas.validate(output, "output")
        assert output["ok"] == (code in (0, 4, 5))
        if "warnings" in output and not self.sees_age:
            output["warnings"] = [text for text in output["warnings"] if not AGE.match(text)]
        if code == 3:
            schemas.validate(output, "output", "conflict")
        elif output["ok"] or "checks" in output or "findings" in output:
            schemas.validate(output, "output", "apply" if command in ("add", "drop") else command)
        return output

    def apply(self, *arguments, **options):
        return self.json("apply", "--user", "--yes", *arguments, **options)

    def plan(self, *arguments, **options):
        return self.json("plan", "--user", *arguments, **options)

    def checks(self, *arguments, **options):
        return by_id(self.json("verify", *arguments, **options))

    def doctor(self, *arguments, code=1, **options):
        return self.json("doctor", *arguments, code=code, **options)["findings"]

    def lock(self):
        lock = json.loads(self.lock_file.read_text())
        schemas.validate(lock, "lock")
        return lock

    def locked(self, name):
        return next(file for file in self.lock()["files"] if file["name"] == name)

    def generation(self):
        return os.readlink(self.current)


def causes(findings, severity=None):
    return [item["cause"] for item in findings if severity in (None, item.get("severity"))]


def by_id(output):
    return {check["id"]: check for check in output["checks"]}


def with_driver(**settings):
    """The variables that put the test driver on the library path; see tests/driver/settings.h."""
    variables = {f"TEST_DRIVER_{name.upper()}": str(value) for name, value in settings.items()}
    return {"LD_LIBRARY_PATH": str(TEST_DRIVER), **variables}


def snapshot(folder):
    """Every path below the folder, with its content or target."""
    return {
        str(path.relative_to(folder)): os.readlink(path)
        if path.is_symlink()
        else path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def damage(path, content):
    """Writes through the read-only mode, and so to every hard link."""
    path.resolve().chmod(0o644)
    path.write_bytes(content)
