"""cudaprov.exe is killed at random moments of an apply, a rollback and a gc."""

import collections
import glob
import random
import subprocess
import time

import pytest

from support import stand_ins
from support.windows_machine import USER_VARIABLES
from support.windows_stacks import CUDA_9, generation_of, write_cuda_9

KILLS = 100
STATE = "import os, six; print(six.__version__, os.environ['RELEASE'])"
COMMANDS = [("apply", "--yes"), ("apply", "--yes"), ("rollback",), ("gc", "--keep", "1")]


def text_for(release):
    python = f"python: {{version: '3.10', packages: [six=={release}]}}\n"
    return CUDA_9 + python + f"env: {{RELEASE: '{release}'}}\ndefault: true\n"


def release_of(project):
    """It fails unless the current generation is whole, and all of one release."""
    assert project.checks()["files"]["status"] == "pass"
    package, variable = project.run("run", "--", "python", "-c", STATE).stdout.split()
    assert package == variable
    assert f"six-{package}-py3" in (generation_of(project) / "env.lock").read_text()
    return package


def what_it_changes(project, command):
    if command[0] == "gc":
        # Unlike Path.glob, this bears a folder going while it looks.
        return sorted(glob.glob("[0-9]*/*", root_dir=project.current.parent))
    return project.current.read_text()


def was_killed(project, command, seconds, from_the_change):
    """The moments around the change are a small part of the whole, so some kills aim at them."""
    before = what_it_changes(project, command)
    process = project.popen(*command)
    while (
        from_the_change and process.poll() is None and what_it_changes(project, command) == before
    ):
        time.sleep(0.001)
    try:
        process.communicate(timeout=seconds)
    except subprocess.TimeoutExpired:
        process.kill()
        # The pipes may never end: Wine's desktop inherits them, and outlives a killed program.
        process.wait()
    return process.returncode < 0


@pytest.mark.long
def test_kills_leave_no_mixed_state(project, machine, python, server, folder):
    write_cuda_9(folder)
    other = {"1.0": "2.0", "2.0": "1.0"}
    for release in other:
        stand_ins.add_wheel(server.folder, "six", release)
    project.write(text_for("1.0")).apply()
    chance = random.Random(KILLS)
    # By command, how long it takes. A kill is drawn from that.
    seconds = {}
    outcomes = collections.Counter()
    release = "1.0"
    while outcomes.total() < KILLS:
        command = chance.choice(COMMANDS)
        if command[0] != "apply" and len(list(project.current.parent.glob("[0-9]*/env.lock"))) < 2:
            command = COMMANDS[0]
        project.write(text_for(other[release]))
        started = time.monotonic()
        limit = chance.uniform(0, seconds[command]) if command in seconds else None
        aimed = limit is not None and chance.random() < 0.5
        if aimed:
            limit = chance.uniform(0, 0.3) * chance.random() ** 3
        killed = was_killed(project, command, limit, aimed)
        if not killed:
            seconds[command] = time.monotonic() - started
        before, release = release, release_of(project)
        if killed:
            outcomes[command[0], "old" if release == before else "new"] += 1
    print(dict(outcomes))
    assert all(outcomes[name, side] for name in ("apply", "rollback") for side in ("old", "new"))

    # What the kills left is cleared, and the user's variables catch up.
    project.write(text_for(other[release])).apply()
    assert release_of(project) == other[release]
    project.json("gc", "--keep", "1")
    assert not list(project.home.rglob("*.cudaprov-draft"))
    generation = generation_of(project)
    assert list(generation.parent.glob("[0-9]*")) == [generation]
    assert machine.read_registry(USER_VARIABLES)["CUDA_PATH"] == machine.path(generation / "cuda")
