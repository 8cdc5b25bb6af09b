import subprocess

import pytest


def test_python_2_7_takes_packages_and_starts_with_the_environment(project):
    project.write('gpus: []\npython: {version: "2.7", packages: [six]}\nenv: {MINE: one}\n').apply()
    script = "import os, six; print os.environ['MINE']"
    python = project.current / "venv/bin/python"
    assert subprocess.check_output([python, "-c", script], env={}, text=True) == "one\n"
    assert [action["kind"] for action in project.json("remove", "demo")["actions"]].count(
        "drop"
    ) == 0


@pytest.mark.long
@pytest.mark.parametrize("python", ["2.7", "3.4", "3.5", "3.6"])
def test_a_changed_pin_is_installed_and_a_source_package_is_built(project, python):
    script = "import six, docopt; print(six.__version__)"
    for version in ("1.16.0", "1.10.0"):
        packages = f"[six=={version}, docopt==0.6.2]"
        project.write(f'gpus: []\npython: {{version: "{python}", packages: {packages}}}\n').apply()
        assert project.run("run", "--", "python", "-c", script).stdout == version + "\n"
    project.run("remove", "demo")
    project.lock_file.unlink()
