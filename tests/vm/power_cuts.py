"""Cuts a guest's power during a command, and judges the disk that the next boot finds.

What a disk holds changes only when it is written to, so the cuts are placed by the writes and
flushes that QEMU sees, and not by the clock. One boot judges the last cut and suffers the next.
"""

import collections
import re
from dataclasses import dataclass
from pathlib import Path

from support.programs import run
from vm.small_system import CUDAPROV, SAMPLES, new_disk, on

HOME = "/opt/cudaprov"
ENVIRONMENT = f"{HOME}/envs/project"
APPLY = f"{CUDAPROV} apply --yes --no-verify"
# Each command starts where the one before has ended. The second of each pair finishes the first.
COMMANDS = {
    "apply": (APPLY, APPLY),
    "rollback": ("cudaprov rollback", "cudaprov rollback --to 1"),
    "gc": ("cudaprov gc --keep 1", "cudaprov gc --keep 1"),
}
PLACES = f"{HOME} /project /etc /usr/local"
LIST = f"""
find {PLACES} -path {HOME}/cache -prune -o -type f -exec md5sum {{}} +
find {PLACES} -path {HOME}/cache -prune -o -type l -exec stat -c 'link  %N' {{}} +
find {PLACES} -path {HOME}/cache -prune -o -type d -exec printf 'folder  %s\\n' {{}} +
"""
# It needs the interpreter, every module of the package, and a library from the environment.
USE = """.venv/bin/python -B -c '
import ctypes, os, sample
ctypes.CDLL("libcudart.so.12")
print(sample.version, os.path.exists("/usr/local/cuda/lib64/libcudnn.so.9"))'"""
# These record the time, so no two applies write the same.
DATED = re.compile(r"/(generation|machine)\.json$")
# A cut may leave these, or bring them back. The next command must remove them.
TEMPORARY = re.compile(rf"\.cudaprov-draft(/|$)|^{HOME}/lock$|^{ENVIRONMENT}/\d+/draft$")
EMPTY = "d41d8cd98f00b204e9800998ecf8427e"
AFTER_EXIT = None


class Broken(AssertionError):
    """A promise of docs/files.md does not hold."""


def require(condition, promise):
    if not condition:
        raise Broken(promise)


def differences(one, other):
    return sorted(path for path in {*one, *other} if one.get(path) != other.get(path))[:8]


def list_files(guest, disk):
    """By path, each file's digest and each link's target."""
    files = {}
    for line in guest.sh(on(disk, LIST)).splitlines():
        value, path = line.split("  ", 1)
        if value == "link":
            path, value = (part.strip("'") for part in path.split(" -> "))
        files[path] = "dated" if DATED.search(path) and value != EMPTY else value
    return files


def lasting(files):
    return {path: value for path, value in files.items() if not TEMPORARY.search(path)}


class State:
    """What a disk holds, and what its Python says."""

    def __init__(self, guest, disk):
        self.files = list_files(guest, disk)
        used = guest.run(on(disk, USE), code=None)
        self.python = used.stdout + used.stderr
        self.current = self.files.get(f"{ENVIRONMENT}/current")

    def below(self, folder):
        files = lasting(self.files)
        return {path: value for path, value in files.items() if path.startswith(f"{folder}/")}

    def items(self):
        """The store's entries and the generations that count as complete, with their files."""
        record = rf"({HOME}/store/\w+)|({ENVIRONMENT}/\d+)/generation\.json"
        found = filter(None, (re.fullmatch(record, path) for path in self.files))
        folders = {match[1] or match[2] for match in found}
        drafts = {folder for folder in folders if f"{folder}/draft" in self.files}
        drafts.discard(f"{ENVIRONMENT}/{self.current}")
        return {folder: self.below(folder) for folder in folders - drafts}


@dataclass
class Scenario:
    """A command, the disk that it starts from, and what it does when nothing disturbs it."""

    name: str
    file_system: str
    start: Path
    old: State
    new: State
    positions: list

    def spread(self, count):
        """A fifth come after the exit. The others are spread evenly over the disk's requests.

        The commit is among the last dozen flushes, so half of them are spread over those alone.
        """
        after = max(count // 5, 1)
        late = [place for place in self.positions if place[0] >= self.positions[-1][0] - 12]
        early = [place for place in self.positions if place not in late]
        shares = [(early, (count - after) // 2 if early else 0)]
        shares.append((late, count - after - shares[0][1]))
        inside = [places[len(places) * n // cuts] for places, cuts in shares for n in range(cuts)]
        return [AFTER_EXIT] * after + inside[::-1]

    def judge(self, guest, disk, status):
        """Returns how the cut has ended."""
        old, new, found = self.old, self.new, State(guest, disk)
        require(status in (0, None), f"it exited with {status}")
        if status == 0:
            lost = differences(lasting(found.files), lasting(new.files))
            require(not lost and found.python == new.python, f"exit 0 was undone: {lost}")
        like = new if found.current == new.current else old
        require(
            (found.current, found.python) == (like.current, like.python),
            f"in generation {found.current}, Python says {found.python!r}",
        )
        generation = f"{ENVIRONMENT}/{found.current}"
        mixed = differences(found.below(generation), like.below(generation))
        require(not mixed, f"a mixed environment: {mixed}")
        whole = old.items() | new.items()
        for folder, files in found.items().items():
            torn = differences(files, whole.get(folder, {}))
            require(not torn, f"{folder} is torn: {torn}")
        lost = (old.items().keys() & new.items().keys()) - found.items().keys()
        require(not lost, f"lost: {lost}")
        for path in ("/project/env.lock", "/etc/ld.so.cache"):
            require(found.files.get(path) in (old.files[path], new.files[path]), f"{path} is torn")
        if f"{HOME}/ldconfig-pending" not in found.files:
            cache = like.files["/etc/ld.so.cache"]
            require(found.files["/etc/ld.so.cache"] == cache, "the loader's cache is stale")

        again = guest.run(on(disk, COMMANDS[self.name][1]), code=None)
        require(again.returncode == 0, f"the next command failed: {again.stderr}")
        left = differences(list_files(guest, disk), new.files)
        require(not left, f"the next command left these unfinished: {left}")
        if status == 0:
            return "after exit 0"
        # gc changes no environment. Its commit is the loss of the generation that it deletes.
        generations = [{f for f in state.items() if ENVIRONMENT in f} for state in (found, new)]
        is_new = found.current == new.current and generations[0] == generations[1]
        return "new" if is_new else "old"


def copy_disk(source, target):
    run("cp", "--sparse=always", source, target)
    return target


def rehearse(system, folder, file_system):
    """Returns each command's scenario."""
    image = new_disk(folder / "rehearsal.img", file_system)
    mount = f"mount-disk disk {file_system}"
    scenarios = {}
    with system.boot(folder, disk=image) as guest:
        guest.sh(mount)
        guest.sh(on("disk", f"cp {SAMPLES}/1/* .; {APPLY}; cp {SAMPLES}/2/* ."))
        state = State(guest, "disk")
        for name, (command, _) in COMMANDS.items():
            guest.sh("unmount-disk disk")
            start = copy_disk(image, folder / f"before-{name}.img")
            guest.sh(mount)
            guest.sh(on("disk", command))
            positions = guest.positions
            old, state = state, State(guest, "disk")
            scenarios[name] = Scenario(name, file_system, start, old, state, positions)
    says = [(scenario.old.python, scenario.new.python) for scenario in scenarios.values()]
    first, second = "1 False\n", "2 True\n"
    assert says == [(first, second), (second, first), (first, first)]
    assert scenarios["gc"].new.items().keys() < scenarios["gc"].old.items().keys()
    return scenarios


def cut(system, folder, scenario, positions, before=""):
    """Returns how the cuts ended, and the promises broken. `before` precedes the command."""
    outcomes, broken = collections.Counter(), []
    last = None
    for number in range(len(positions) + 1):
        disks = {"last": folder / f"{number - 1}.img"} if last else {}
        if number < len(positions):
            disks["next"] = copy_disk(scenario.start, folder / f"{number}.img")
        with system.boot(folder, **disks) as guest:
            if last:
                position, status = last
                guest.sh(f"mount-disk last {scenario.file_system}")
                try:
                    outcomes[scenario.judge(guest, "last", status)] += 1
                    disks["last"].unlink()
                except Broken as error:
                    broken.append(f"cut {number - 1}, at {position or 'the exit'}: {error}")
                    print(broken[-1], flush=True)
                guest.sh("unmount-disk last")
            if "next" in disks:
                guest.sh(f"mount-disk next {scenario.file_system}")
                script = on("next", f"{before} {COMMANDS[scenario.name][0]}")
                last = positions[number], guest.cut_power_during(script, positions[number])
    return outcomes, broken
