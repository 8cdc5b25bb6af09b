"""Small projects as people clone them, and the packages of their day."""

import os
import shutil
import subprocess

import yaml

from support import schemas, stand_ins

RTX_3090 = ("--gpu", "RTX 3090")


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def git(folder, *arguments, day="2020-01-01"):
    settings = {"GIT_CONFIG_GLOBAL": os.devnull, "PATH": os.environ["PATH"]}
    for role in ("AUTHOR", "COMMITTER"):
        settings |= {f"GIT_{role}_NAME": "test", f"GIT_{role}_EMAIL": "test@example.org"}
        settings[f"GIT_{role}_DATE"] = f"{day}T12:00:00Z"
    command = ["git", "-C", folder, *arguments]
    return subprocess.run(command, env=settings, check=True, capture_output=True, text=True).stdout


def commit(folder, day, files):
    """Returns the commit's id."""
    write(folder, files)
    git(folder, "init", "-q")
    git(folder, "add", *files)
    git(folder, "commit", "-qm", "Change", day=day)
    return git(folder, "rev-parse", "HEAD").strip()


def init(project, files, *arguments, day="2026-06-01"):
    """Returns the file without its name and its date, and the command's output."""
    if files:
        commit(project.folder, day, files)
    output = project.json("init", "--force", *arguments)
    written = yaml.safe_load(project.file.read_text())
    schemas.validate(written, "env")
    del written["name"]
    assert written.setdefault("python", {}).pop("as_of", None) == output["as_of"]
    output["notes"] = " ".join(output["warnings"])
    return written, output


def release(server, name, days, **more):
    """`days` has the day of each version, or None for one with no upload time."""
    for version, day in days.items():
        stand_ins.add_wheel(server.folder, name, version, **more)
        server.uploads[f"{name.replace('-', '_')}-{version}"] = day


def versions(project):
    files = project.lock()["files"]
    return {file["name"]: file["version"] for file in files if file["component"] == "packages"}


def installable(folder, name="own", requires=(), tables=""):
    """A project that builds itself, and whose pyproject.toml says the same as its wheel."""
    stand_ins.write_source_package(folder / "draft", name, requires=requires)
    files = {path.name: path.read_text() for path in (folder / "draft").iterdir()}
    shutil.rmtree(folder / "draft")
    head = f'[project]\nname = "{name}"\nversion = "1"\ndependencies = {list(requires)}\n'
    files["pyproject.toml"] = head + files["pyproject.toml"] + tables
    return files | {f"{name}.py": ""}
