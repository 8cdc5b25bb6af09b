"""A small project with a dated history, and the packages that were published in its day."""

import pytest

from support.clones import commit, versions

FILES = {
    "setup.py": "from setuptools import setup\n"
    "setup(name='paper', packages=['paper'], install_requires=['numpy', 'jinja2<3', 'docopt'])",
    # Today's NumPy, MarkupSafe and PyYAML each break one of these lines.
    "paper/__init__.py": "import docopt, jinja2, yaml\nfrom numpy import float\nyaml.load('1')",
}


def test_an_old_project_runs_after_two_commands(project):
    commit(project.folder, "2020-11-01", FILES)
    assert project.json("init", "--gpu", "none")["as_of"] == "2020-11-01"
    applied = project.run("apply", "--user", "--yes", CUDAPROV_SOURCES="conda,pip")
    assert "today's" not in applied.stderr
    assert project.lock()["stack"]["python"] == "3.8"
    expected = {"numpy": "1.19.3", "markupsafe": "1.1.1", "pyyaml": "5.3.1", "docopt": "0.6.2"}
    assert versions(project).items() >= expected.items()
    assert project.checks("--project")["project:paper"]["status"] == "pass"
    where = project.run("run", "--", "python", "-I", "-c", "import paper; print(paper.__file__)")
    assert where.stdout.startswith(str(project.folder))


@pytest.mark.long
def test_a_later_python_gets_the_first_wheels_for_it(project):
    text = "python: {version: '3.11', as_of: 2020-11-01, packages: [pillow, six, docopt]}"
    applied = project.write(f"name: demo\ngpus: []\n{text}").run(
        "apply", "--user", "--yes", "--upgrade"
    )
    assert "today's" not in applied.stderr
    assert versions(project) == {"pillow": "9.2.0", "six": "1.15.0", "docopt": "0.6.2"}


@pytest.mark.long
def test_a_bundle_carries_the_projects_lock(project):
    (project.folder / "uv.lock").write_text(
        'version = 1\n[[package]]\nname = "six"\nversion = "1.14.0"'
    )
    project.write("name: demo\ngpus: []\npython: {version: '3.11', lock: uv.lock, packages: [six]}")
    project.run("bundle", "env.yaml", "../packed", "--upgrade")
    (project.folder / "uv.lock").unlink()
    project.apply("../packed", "--offline", "--locked", "--replace")
    project.run(
        "run", "demo", "--", "python", "-c", "import six; assert six.__version__ == '1.14.0'"
    )
