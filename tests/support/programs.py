"""Starts the programs of this machine that tests rely on."""

import subprocess


def run(*command, **options):
    """Returns standard output. The program must succeed."""
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, errors="replace", **options
    )
    assert done.returncode == 0, f"{command}:\n{done.stdout}{done.stderr}"
    return done.stdout
