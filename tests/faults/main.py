"""Runs the sweep inside a throwaway root.

Its arguments: the mirror, the seed, the share of the faults to try, and the number of random kills.
"""

import random
import re
import sys
from pathlib import Path

from sweep import HARMS, READ_HARMS, Scenario, cudaprov, restore, save, sh

mirror, seed, share, kills = sys.argv[1], int(sys.argv[2]), float(sys.argv[3]), int(sys.argv[4])
APPLY = ("apply", "--yes", "--no-verify", "--manifest", "/manifest")


def write(file, **keys):
    keys = {
        "cuda": '"12.5"',
        "gpus": "[sm_75]",
        "sources": f'["{mirror}"]',
        "driver": "keep",
    } | keys
    Path(file).write_text("".join(f"{key}: {value}\n" for key, value in keys.items()))


def run(*arguments):
    done = cudaprov(*arguments)
    assert done.returncode == 0, done.stderr


write("env.yaml", cudnn="none")
save("empty")
run(*APPLY)
write("env.yaml", cudnn='"9.10"')
save("first")
write("env.yaml", cudnn='"9.10"', python="{packages: [six], venv: .venv}")
# This brings uv, and stores pip's own files, which would be most of every trial.
write("/tools.yaml", cudnn="none", python="{packages: [six]}")
run("lock", "/tools.yaml", "--manifest", "/manifest")
save("before-python")
run(*APPLY)
# No record lists a venv's own tools, and their files would be most of every trial.
site = "/opt/cudaprov/envs/project/2/venv/lib/*/site-packages"
sh(f"cd {site}; rm -rf pip* setuptools* pkg_resources *distutils* ../../../bin/pip*")
write("other.yaml", name="other", cudnn="none")
run(*APPLY, "other.yaml")
save("both")
run("rollback")
save("rolled-back")

scenarios = {
    "first apply": Scenario("empty", *APPLY),
    "second apply": Scenario("first", *APPLY),
    "apply with Python": Scenario("before-python", *APPLY),
    "rollback": Scenario("both", "rollback", again=("rollback", "--to", "1")),
    "use": Scenario("both", "use", "other"),
    "use --none": Scenario("both", "use", "--none"),
    "remove": Scenario("both", "remove", "project"),
    "gc": Scenario("rolled-back", "gc", "--keep", "1"),
}
generator = random.Random(seed)
failures = 0


def attempt(label, trial, *arguments):
    global failures
    try:
        return trial(*arguments)
    except AssertionError as error:
        failures += 1
        print(f"FAILED {label}: {str(error)[:600]}", flush=True)


def inject(title, scenario, calls, harms):
    """Returns how many faults were injected."""
    faults = [(*call, harm) for call in calls for harm in harms]
    # Most calls of an apply with Python link one of pip's thousand files, and all those are alike.
    faults = [fault for fault in faults if not re.search("pip|setuptools|pkg_resources", fault[1])]
    part, least = (share / 5, 2) if "Python" in title else (share, 3)
    faults = generator.sample(faults, max(round(len(faults) * part), least))
    missed = [
        fault for fault in faults if attempt(f"{title}, {fault}", scenario.inject, *fault) is False
    ]
    if missed:
        print(f"Not reached in {title}: {missed}")
    return len(faults) - len(missed)


print("| Command | Changing calls | Faults | Reading calls | Faults | Killed at random |")
print("|---|---|---|---|---|---|")
for title, scenario in scenarios.items():
    changes, reads = scenario.calls()
    row = [title, len(changes), inject(title, scenario, changes, HARMS)]
    row += [len(reads), inject(title, scenario, reads, READ_HARMS)]
    landed = 0
    while landed < kills * (0.01 if "Python" in title else 0.35 if "apply" in title else 0.06):
        landed += attempt(f"{title}, at random", scenario.kill, generator) is not False
    print("|", " | ".join(map(str, [*row, landed])), "|", flush=True)
restore("empty")
sys.exit(failures > 0)
