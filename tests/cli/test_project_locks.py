"""Other tools' locks, sources, indexes and overrides, from `init` to the venv."""

import hashlib
import json
import subprocess
import zipfile

import pytest

from support import stand_ins
from support.clones import commit, init, installable, release, versions, write

CPU = ("--gpu", "none")


@pytest.fixture
def index(server):
    for name in ("top", "below"):
        release(server, name, {"1.0": None, "2.0": None}, requires=["below"] * (name == "top"))
    return server


def digest(server, name):
    return hashlib.sha256(
        next((server.folder / "simple" / name).glob("*-1.0-*")).read_bytes()
    ).hexdigest()


def lock_files(kind, digests):
    names = digests.items()
    if kind == "Pipfile.lock":
        default = {name: {"version": "==1.0", "hashes": [f"sha256:{sha}"]} for name, sha in names}
        lock = {
            "_meta": {"pipfile-spec": 6},
            "default": default,
            "develop": {"six": {"version": "==1.0"}},
        }
        return {
            "Pipfile": '[packages]\ntop = "*"\n[dev-packages]\nsix = "*"',
            kind: json.dumps(lock),
        }
    head, entry, project = {
        "uv.lock": (
            "version = 1\n",
            '[[package]]\nname = "{}"\nversion = "1.0"\nwheels = [{{hash = "sha256:{}"}}]\n',
            '[project]\nname = "own"\ndependencies = ["top"]',
        ),
        "poetry.lock": (
            '[metadata]\nlock-version = "2.0"\n',
            '[[package]]\nname = "{}"\nversion = "1.0"\nfiles = [{{hash = "sha256:{}"}}]\n',
            '[tool.poetry.dependencies]\ntop = "*"',
        ),
        "pylock.toml": (
            'lock-version = "1.0"\n',
            '[[packages]]\nname = "{}"\nversion = "1.0"\n'
            'wheels = [{{hashes = {{sha256 = "{}"}}}}]\n',
            "",
        ),
    }[kind]
    return {kind: head + "".join(entry.format(*item) for item in names), "pyproject.toml": project}


@pytest.mark.parametrize("kind", ["uv.lock", "poetry.lock", "pylock.toml", "Pipfile.lock"])
def test_a_lock_gives_its_versions_and_its_hashes(cold, index, kind):
    digests = {name: digest(index, name) for name in ("top", "below")}
    written, output = init(cold, lock_files(kind, digests), *CPU)
    assert (written["python"]["lock"], output["as_of"]) == (kind, None)
    cold.apply()
    assert versions(cold) == {"top": "1.0", "below": "1.0"}

    write(cold.folder, lock_files(kind, digests | {"below": "0" * 64}))
    assert "lock" in json.dumps(
        [check for check in cold.checks().values() if check["status"] == "warn"]
    )
    assert cold.apply(code=1)["error"]["id"] == "digest-mismatch"


def test_the_lock_gives_way_to_the_file_and_is_followed_when_it_changes(cold, index):
    files = lock_files("uv.lock", {name: digest(index, name) for name in ("top", "below")})
    init(cold, files, *CPU)
    notes = cold.run("add", "--user", "--yes", "below>=2").stderr
    assert versions(cold) == {"top": "1.0", "below": "2.0"} and "below==1.0 to 2.0" in " ".join(
        notes.split()
    )
    write(cold.folder, {"uv.lock": 'version = 1\n[[package]]\nname = "top"\nversion = "2.0"'})
    cold.apply()
    assert versions(cold)["top"] == "2.0"


def test_a_lock_that_uv_wrote(cold, index, tmp_path):
    with zipfile.ZipFile(next(stand_ins.UV_FOLDER.glob("uv-*.whl"))) as wheel:
        uv = tmp_path / wheel.extract(
            next(n for n in wheel.namelist() if n.endswith("scripts/uv")), tmp_path
        )
    uv.chmod(0o755)
    stand_ins.add_torch(index.folder, "2.9.1", "")
    text = '[project]\nname = "own"\nversion = "1"\nrequires-python = ">=3.10"\n'
    text += (
        'dependencies = ["torch", "top<2; python_version < \'3.11\'", "top>=2; '
        "python_version >= '3.11'\"]\n"
    )
    write(cold.folder, {"pyproject.toml": text + '[dependency-groups]\ndev = ["six"]'})
    command = [uv, "lock", "--no-python-downloads", "--default-index", f"{index.url}/simple"]
    subprocess.run(command, cwd=cold.folder, env=cold.variables, check=True)
    release(index, "below", {"3.0": None})
    release(index, "top", {"3.0": None})
    written, _ = init(cold, {}, *CPU, "--python", "3.11")
    assert written["pytorch"] == "2.9.1" and "indexes" not in written["python"]
    cold.apply("--no-verify")
    assert versions(cold) == {"torch": "2.9.1", "top": "2.0", "below": "2.0"}


def test_git_and_workspace_packages_never_come_from_the_index(cold, server, tmp_path):
    for name in ("fork", "member"):
        release(server, name, {"9.0": None})
    (tmp_path / "fork").mkdir()
    revision = commit(tmp_path / "fork", "2024-01-01", installable(tmp_path, "fork"))
    tables = f"""
[tool.uv.workspace]
members = ["packages/*"]
[tool.uv.sources]
member = {{workspace = true}}
fork = {{git = "file://{tmp_path}/fork", rev = "{revision}"}}
"""
    files = {
        f"packages/one/{name}": text
        for name, text in installable(tmp_path, "member", ["fork"]).items()
    }
    written, _ = init(cold, files | installable(tmp_path, requires=["member"], tables=tables), *CPU)
    assert written["python"]["packages"] == [
        "-e ./packages/one",
        f"fork @ git+file://{tmp_path}/fork@{revision}",
    ]
    cold.apply()
    cold.run(
        "run", "--", "python", "-c", "import fork, member; assert not hasattr(fork, '__version__')"
    )
    assert server.downloads() == []


def test_a_package_that_the_lock_has_from_git_is_not_taken_from_the_index(cold, index):
    lock = (
        'version = 1\n[[package]]\nname = "top"\nversion = "1.0"\n'
        'dependencies = [{name = "below"}]\n'
    )
    lock += (
        '[[package]]\nname = "below"\nversion = "1"\n'
        'source = {git = "https://example.org/b?rev=v1#abc"}\n'
    )
    written, _ = init(
        cold, {"uv.lock": lock, "pyproject.toml": "[project]\ndependencies = ['top']"}, *CPU
    )
    assert written["python"]["packages"] == ["top", "below @ git+https://example.org/b@abc"]
    cold.write("gpus: []\npython: {lock: uv.lock, packages: [top]}")
    assert "below @ git+https://example.org/b@abc" in cold.apply(code=2)["error"]["message"]
    assert index.downloads() == []


OWN_INDEX = {
    "pyproject.toml": "[project]\ndependencies = ['top', 'six']\n[tool.uv.sources]\n"
    "top = {index = 'own'}\n"
    "[[tool.uv.index]]\nname = 'own'\nurl = 'URL'\nexplicit = true\n",
    "Pipfile": "[[source]]\nname = 'pypi'\nurl = 'http://127.0.0.1:9'\n[[source]]\n"
    "name = 'own'\nurl = 'URL'\n"
    "[packages]\nsix = '*'\ntop = {version = '*', index = 'own'}\n",
    "poetry/pyproject.toml": "[tool.poetry.dependencies]\nsix = '*'\n"
    "top = {version = '*', source = 'own'}\n"
    "[[tool.poetry.source]]\nname = 'own'\nurl = 'URL'\npriority = 'explicit'\n",
}


@pytest.mark.parametrize("name", OWN_INDEX)
def test_a_package_that_is_tied_to_an_index_comes_from_there_alone(cold, index, name):
    release(index, "top", {"0.5": None}, index="own")
    release(index, "six", {"9.0": None}, index="own")
    init(cold, {name: OWN_INDEX[name].replace("URL", f"{index.url}/own")}, *CPU)
    assert f"top from the index {index.url}/own" in " ".join(
        cold.run("plan", "--user").stdout.split()
    )
    cold.apply()
    assert versions(cold) == {"top": "0.5", "six": "1.0"}
    assert "only uv" in cold.apply("--upgrade", PIP_NO_CLEAN="0", code=1)["error"]["message"]


def test_an_index_of_a_requirements_file_is_shown_without_its_password(cold):
    init(cold, {"requirements.txt": "--extra-index-url=http://ada:hunter2@127.0.0.1:9/own\nsix"})
    plan = " ".join(cold.run("plan", "--user").stdout.split())
    assert "from the index http://" in plan and "127.0.0.1:9/own" in plan and "hunter2" not in plan


def test_overrides_and_constraints(cold, index, tmp_path):
    tables = (
        '[tool.uv]\noverride-dependencies = ["protobuf<7"]\n'
        'constraint-dependencies = ["below<2", "six"]\n'
    )
    init(cold, installable(tmp_path, requires=["greedy", "top"], tables=tables), *CPU)
    cold.apply()
    assert versions(cold) == {"greedy": "1.0", "protobuf": "6.31.1", "top": "2.0", "below": "1.0"}
    cold.run("remove", "--yes", "demo")
    cold.apply("--locked")


@pytest.mark.parametrize(
    "line, said",
    [
        ("lock: env.yaml", "not a project's lock"),
        ("lock: uv.lock", "uv.lock"),
        ("overrides: [./here]", "belongs in `packages`"),
        ("indexes: [{url: 'http://a', packages: ['a>1']}]", "not the name"),
        ("indexes: [{link: 'http://a'}]", "url"),
    ],
)
def test_bad_values(cold, line, said):
    message = cold.write(f"python:\n  {line}").plan(code=2)["error"]["message"]
    assert "env.yaml:2" in message and said in message
