"""What a release leaves on a machine and promises to scripts, for today's binary to meet."""

import json
import platform
import re
import shutil
import tarfile

import pytest
import yaml

from support import ROOT, stand_ins
from support.specs import BARE, TENSORFLOW
from support.throwaway_root import ThrowawayRoot

STORED = ROOT / "tests/release/stored"
USERS_DATA = "/home/nobody/.local/share/cudaprov"
PLACES = ["/opt/cudaprov", "/home/nobody", "/project", "/etc/ld.so.conf.d/000-cudaprov.conf"]
PLACES += ["/etc/profile.d/cudaprov.sh", "/usr/local/cuda", "/index"]

VISION = TENSORFLOW + "python: {packages: [extra], venv: .venv}\n"
TORCH = (
    'pytorch: {version: "2.14", index: /index/whl}\ngpus: ["GTX 1080"]\nsources: [pip]\n'
    "allow: [avx, driver-version]\npython: {packages: [torchvision]}\n"
)
SOURCES = "gpus: []\nsources: [pip]\npython: {requirements: requirements.txt}\n"
# Each environment's folder, what it can import, and its files in the order that they are applied.
ENVIRONMENTS = {
    "project": ("/project", "tensorflow, extra", [TENSORFLOW, VISION]),
    "vision": ("/home/nobody/vision", "tensorflow, extra", [TENSORFLOW, VISION]),
    "torch": ("/home/nobody/torch", "torch, torchvision", [TORCH]),
    "sources": ("/home/nobody/sources", "packed, own", [SOURCES]),
    "unlocked": ("/home/nobody/unlocked", "", [BARE]),
}
# Between them they print every kind of JSON object that a machine with no GPU can.
JSON_COMMANDS = [
    *("plan", "plan --upgrade", "apply --yes", "verify --deep", "verify --all", "status", "env"),
    *("host", "lock", "matrix --tensorflow 2.2", "matrix --pytorch 2.9", "gc --dry-run"),
    *("use project", "rollback", "export kernelspec", "export dockerfile", "monitor"),
    *("inspect /usr/local/cuda/lib64/libcudnn.so.9", "doctor", "init new.yaml", "plan nothing"),
    *("plan clash.yaml", "gc --keep 1", "remove project"),
]
RESTORE_PIP = """
{python} -m zipfile -e /usr/share/python-wheels/pip-*.whl /wheel
for venv in {venvs}; do
    cp -r /wheel/pip "$venv/lib/{python}/site-packages/"
done
chown -hR 65534:65534 /home/nobody
"""


class Machine(ThrowawayRoot):
    """A throwaway root whose clients know only /index, served on loopback."""

    def __init__(self, folder):
        super().__init__(folder, {"LANG": "C.UTF-8", "https_proxy": "http://127.0.0.1:9"})
        self.server = stand_ins.Server(self.path("/index"))
        self.sh("rm -rf /root/.config/pip /root/.pip /root/.condarc /etc/conda")
        self.write("/etc/pip.conf", f"[global]\nindex-url = {self.server.url}/simple\n")
        self.write("/etc/conda/.condarc", f"channel_alias: {self.server.url}\n")

    def close(self):
        self.server.close()
        super().close()

    def at(self, name, script, code=0):
        """Runs it in an environment's folder, as the user who applied that."""
        return self.sh(f"cd {ENVIRONMENTS[name][0]}; {script}", code, as_nobody=name != "project")

    def restore(self, archive):
        shutil.copy(archive, self.path("/release.tar"))
        self.sh("tar -xPf /release.tar && ldconfig -X")
        stand_ins.add_uv(self.path("/index"))
        python = re.search(r"python3\.\d+", self.sh("cat /opt/cudaprov/envs/*/1/venv/pyvenv.cfg"))
        if not self.path(f"/usr/bin/{python[0]}").exists():
            pytest.skip(f"the stored environments need {python[0]}")
        venvs = f"/opt/cudaprov/envs/*/[0-9]/venv {USERS_DATA}/envs/*/[0-9]/venv"
        self.sh(RESTORE_PIP.format(python=python[0], venvs=venvs))


def fill_index(folder):
    folder.mkdir()
    stand_ins.build_all(folder)
    # A bundle carries conda's Python, and the client that installs it.
    python = {"bin/python": b'#!/bin/sh\nexec /usr/bin/python3 "$@"\n', "lib/python.txt": b""}
    client = {"bin/micromamba": b""}
    conda = {("python", platform.python_version()): python, ("pip", "24.0"): {}}
    stand_ins.add_conda_channel(folder, conda | {("micromamba", "2.0"): client})
    stand_ins.add_torch(folder, "2.14.1+cu126", "12.6", index="whl/cu126")
    stand_ins.add_wheel(folder, "torchvision", "0.29.1+cu126", None, ["torch"], "whl/cu126")
    for tool in ("pip", "setuptools", "wheel"):
        stand_ins.add_wheel(folder, tool, "24.0")
    stand_ins.write_source_package(folder / "packed-1", "packed")
    (folder / "packed-1/packed.py").write_text("")
    (folder / "simple/packed").mkdir()
    with tarfile.open(folder / "simple/packed/packed-1.tar.gz", "w:gz") as sdist:
        sdist.add(folder / "packed-1", "packed-1")


def use_release(machine, binary, archive):
    """Has that binary make the data folders, the locks and a bundle, and packs them."""
    shutil.copy(binary, machine.path("/usr/local/bin/cudaprov"))
    fill_index(machine.path("/index"))
    machine.write("/home/nobody/sources/requirements.txt", "packed\n-e ./own\n")
    stand_ins.write_source_package(machine.path("/home/nobody/sources/own"))
    machine.write("/home/nobody/sources/own/own.py", "")
    # The user's come first, so that they take nothing from the system's store.
    for name, (folder, _, files) in reversed(ENVIRONMENTS.items()):
        for text in files:
            machine.write(f"{folder}/env.yaml", text)
            machine.sh("chown -hR 65534:65534 /home/nobody")
            machine.at(name, "cudaprov apply --yes")
    machine.at("unlocked", "rm env.lock")
    machine.at("vision", "cudaprov bundle env.yaml ../bundle")
    # A venv's own pip is most of its size, and no record of cudaprov's lists it.
    unlisted = ["__pycache__", "*/site-packages/pip", "*/site-packages/setuptools*"]
    unlisted += [
        "*/site-packages/pkg_resources",
        "*/site-packages/*distutils*",
        "/index/conda-forge",
        "/index/simple/uv",
    ]
    excluded = " ".join(f"--exclude '{pattern}'" for pattern in unlisted)
    machine.sh(f"tar -cJPf /release.tar.xz {excluded} {' '.join(PLACES)}")
    shutil.copy(machine.path("/release.tar.xz"), archive)


def paths_in(value, start=""):
    """Each field of a JSON value, with the type of those that hold one."""
    if isinstance(value, list):
        return {path for item in value for path in paths_in(item, start + "[]")}
    if isinstance(value, dict):
        below = (paths_in(item, f"{start}.{key}") for key, item in value.items())
        return {start}.union(*below)
    return {start} if value is None else {start, f"{start}: {type(value).__name__}"}


def keys_in(schema, start):
    """Each property that a schema describes, at any depth."""
    if isinstance(schema, list):
        return {key for item in schema for key in keys_in(item, start)}
    if not isinstance(schema, dict):
        return set()
    named = {**schema.get("properties", {}), **schema.get("$defs", {})}
    others = [value for key, value in schema.items() if key not in ("properties", "$defs")]
    below = (keys_in(value, f"{start}.{key}") | {f"{start}.{key}"} for key, value in named.items())
    return keys_in(others, start).union(*below)


def interface_of(machine, tree):
    """The commands, flags, JSON fields and keys of the machine's binary and its source tree."""
    listing = machine.sh("cudaprov --help").split("Subcommands:")[1].split("\n\n")[0]
    names = set()
    for command in re.findall(r"^  (\w+)", listing, re.M):
        lines = re.findall(r"^  (-\S+)", machine.sh(f"cudaprov {command} --help"), re.M)
        names |= {f"{command} {flag}" for line in lines for flag in line.split(",")}
    machine.write("/project/clash.yaml", 'name: clash\ntensorflow: "2.2"\ncuda: "12.5"\n')
    for command in JSON_COMMANDS:
        output = machine.sh(f"cudaprov {command} --json 2>/dev/null; echo $?").rsplit("\n", 2)
        names.add(f"{command} exits {output[1]}")
        names |= paths_in(json.loads(output[0]), f"{command} prints ")
    for path in tree.glob("schemas/*.json"):
        names |= keys_in(json.loads(path.read_text()), path.name.split(".")[0])
    for path in tree.glob("packaging/ansible/plugins/modules/*.py"):
        manual = yaml.safe_load(path.read_text().split("DOCUMENTATION = ")[1].split('"""')[1])
        names |= {f"ansible {path.stem} {option}" for option in manual.get("options", {})}
    return {name.strip() for name in names}
