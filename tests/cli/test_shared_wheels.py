"""A venv is links to the store, and is an ordinary venv all the same."""

import base64
import hashlib
import json
import shutil
import subprocess
import zipfile

import pytest

from support import stand_ins
from support.project import damage
from support.specs import TENSORFLOW, with_packages
from support.throwaway_root import ThrowawayRoot

SITE = "venv/lib/*/site-packages"
TOOL = {
    "tool/__init__.py": "def main():\n    print('entered')\n",
    "tool/settings.json": "{}",
    "tool.pth": "import os; os.environ['PTH'] = 'ran'\n",
    "tool-1.0.dist-info/entry_points.txt": "[console_scripts]\ntool = tool:main\n",
    "tool-1.0.data/scripts/script": "#!python\nimport sys; print(sys.prefix)\n",
    "tool-1.0.data/data/share/tool/notes.txt": "notes",
    "tool-1.0.data/headers/tool.h": "",
    "tool-1.0.data/purelib/pure.py": "",
}
REWRITES_ITSELF = """
import pathlib, shutil, tool
own = pathlib.Path(tool.__file__).parent
(own / "settings.json").write_text("[1]")
open(shutil.copy(own / "settings.json", own / "copy.json"), "a").write(" ")
"""


def site_file(project, name, environment="demo"):
    (path,) = (project.home / "envs" / environment / "current").glob(f"{SITE}/{name}")
    return path


def run(project, *command):
    return project.run("run", "demo", "--", *command).stdout


def apply_other(project, *packages):
    (project.folder / "other.yaml").write_text(with_packages(*packages, name="other"))
    project.apply("other.yaml", "--no-verify")


@pytest.fixture
def machine(tmp_path, server):
    (tmp_path / "root").mkdir()
    stand_ins.add_wheel(server.folder, "tool", "1.0", TOOL)
    fence = {"https_proxy": "http://127.0.0.1:9", "PIP_INDEX_URL": f"{server.url}/simple"}
    root = ThrowawayRoot(tmp_path / "root", fence)
    for name in ("one", "two"):
        root.write(f"/project/{name}.yaml", with_packages("six", "tool", name=name))
    root.write("/project/rewrite.py", REWRITES_ITSELF)
    yield root
    root.close()


@pytest.mark.parametrize("client", ["uv", "pip"])
def test_the_venv_is_an_ordinary_one(project, server, client):
    stand_ins.add_wheel(server.folder, "tool", "1.0", TOOL)
    settings = {"PIP_NO_CLEAN": "0"} if client == "pip" else {}
    project.write(with_packages("six", "tool")).apply("--no-verify", **settings)
    venv = project.home / "envs/demo/1/venv"
    assert run(project, "pip", "freeze") == "six==1.0\ntool==1.0\n"
    assert (run(project, "tool"), run(project, "script")) == ("entered\n", f"{venv}\n")
    assert run(project, "python", "-c", "import os, pure; print(os.environ['PTH'])") == "ran\n"
    outside = [venv / "share/tool/notes.txt", *venv.glob("include/site/*/tool/tool.h")]
    assert len(outside) == 2 and outside[0].read_text() == "notes"

    record = site_file(project, "tool-1.0.dist-info/RECORD")
    for path, digest, _ in (line.split(",") for line in record.read_text().splitlines()[:-1]):
        content = hashlib.sha256((record.parent.parent / path).read_bytes()).digest()
        assert digest == "sha256=" + base64.urlsafe_b64encode(content).decode().rstrip("=")
    own = [record, site_file(project, "tool.pth"), venv / "bin/tool", venv / "bin/script"]
    assert [path.stat().st_nlink for path in own] == [1] * 4
    run(project, "pip", "uninstall", "--yes", "tool")
    assert not any(path.exists() for path in own + outside)


def test_a_reinstall_of_the_same_wheel_is_no_damage(project, server):
    stand_ins.add_wheel(server.folder, "tool", "1.0", TOOL)
    project.write(with_packages("tool")).apply("--no-verify")
    run(project, "pip", "install", "--force-reinstall", "--no-deps", "tool")
    assert site_file(project, "tool/__init__.py").stat().st_nlink == 1
    project.plan("--check")
    site_file(project, "tool/__init__.py").write_text("")
    project.plan("--check", code=5)


def test_another_generation_or_environment_fetches_and_copies_nothing(tensorflow, server):
    before = site_file(tensorflow, "six.py").stat()
    server.requests.clear()
    tensorflow.write(TENSORFLOW + "env: {A: b}\n").apply("--no-verify")
    assert not server.requests
    apply_other(tensorflow, "six")
    assert server.downloads() == []
    for name in ("demo", "other"):
        assert site_file(tensorflow, "six.py", name).stat().st_ino == before.st_ino
    assert not list(tensorflow.home.rglob("*.whl"))


def test_a_path_that_two_wheels_write_is_the_first_by_name(project, server):
    for name in ("cv-a", "cv-b"):
        stand_ins.add_wheel(server.folder, name, "1.0", {"cv/__init__.py": f"NAME = {name!r}"})
    project.write(with_packages("cv-b", "cv-a")).apply("--no-verify")
    apply_other(project, "cv-b")
    shared = site_file(project, "cv/__init__.py")
    assert "cv-a" in shared.read_text() and shared.stat().st_nlink == 1
    assert "cv-b" in site_file(project, "cv/__init__.py", "other").read_text()
    assert project.checks("demo", "--deep")["files"]["status"] == "pass"


def test_a_users_changes_stay_in_their_environment(machine, server):
    def sh(script, code=0):
        return machine.sh(script, code, as_nobody=True)

    machine.sh("chown -R 65534 /project")
    sh("for name in one two; do cudaprov apply $name.yaml --yes --no-verify; done")
    six = f"$(echo ~/.local/share/cudaprov/envs/one/1/{SITE}/six.py)"
    assert "Permission denied" in sh(f"echo broken >>{six}", code=2)
    sh("cudaprov run one -- python rewrite.py && cudaprov verify one --deep")
    stand_ins.add_wheel(server.folder, "six", "2.0")
    sh(f"sed -i s/1.0/6.6/ {six} && cudaprov run one -- pip install --upgrade six")
    show = (
        "import six, tool; print(six.__version__, open(tool.__path__[0] + '/settings.json').read())"
    )
    assert sh(f'cudaprov run one -- python -c "{show}"') == "2.0 [1]\n"
    assert sh(f'cudaprov run two -- python -c "{show}"') == "1.0 {}\n"
    sh("cudaprov verify two --deep")


def test_users_of_a_system_wide_environment_get_bytecode(machine):
    pyc = f"/opt/cudaprov/envs/one/current/{SITE}/__pycache__/six.*.pyc"
    inodes = set()
    for _ in range(2):
        machine.sh("cudaprov apply one.yaml --yes --no-verify; echo 'env: {A: b}' >>one.yaml")
        inodes.add(machine.sh(f"stat -c %i {pyc}"))
        trace = machine.sh("cudaprov run one -- python -vc 'import six' 2>&1", as_nobody=True)
        assert [line for line in trace.splitlines() if "/six." in line and " matches " in line]
    assert len(inodes) == 1


def test_a_write_through_a_link_is_named_and_repaired_everywhere(project):
    project.write(with_packages("six")).apply("--no-verify")
    apply_other(project, "six", "extra")
    damage(site_file(project, "six.py"), b"__version__ = '6.6'")
    assert "this also hits other" in project.checks("demo", code=1)["files"]["detail"]
    assert "this also hits demo" in project.checks("other", code=1)["files"]["detail"]
    assert "Restored the same files in other" in project.run("apply", "--user", "--yes").stderr
    for name in ("demo", "other"):
        assert project.checks(name, "--deep")["files"]["status"] == "pass"
    # The edit itself is not lost.
    assert "6.6" in next(project.home.glob(f"envs/demo/1/{SITE}/six.py")).read_text()


def test_a_publishers_wrong_digests_do_not_fail_verify(project, server):
    files = {"small.py": "", "large.so": "x" * 300_000}
    stand_ins.add_wheel(server.folder, "sloppy", "1.0", files)
    (wheel,) = (server.folder / "simple/sloppy").iterdir()
    with zipfile.ZipFile(wheel) as old:
        members = {name: old.read(name) for name in old.namelist()}
    lines = [f"{name},sha256={'A' * 43},{len(content)}\n" for name, content in members.items()]
    with zipfile.ZipFile(wheel, "w") as new:
        for name, content in members.items():
            new.writestr(name, "".join(lines) if name.endswith("RECORD") else content)
    project.write(with_packages("sloppy")).apply()
    assert project.checks()["files"]["status"] == "pass"
    deep = project.checks("--deep")["files"]
    assert deep["status"] == "warn" and "large.so" in deep["detail"]
    assert "small.py" not in deep["detail"]
    damage(site_file(project, "large.so"), b"y" * 300_000)
    assert "large.so has been changed" in project.checks(code=1)["files"]["detail"]


def test_reflinks_are_writable_and_still_apart(cold, tmp_path):
    image = tmp_path / "disk"
    subprocess.run(["truncate", "-s", "400M", image], check=True)
    cold.home.mkdir()
    mount = ["unshare", "--mount", "sh", "-c", f'mount -o loop {image} {cold.home} && "$@"', "sh"]
    if not shutil.which("mkfs.xfs") or subprocess.run(["mkfs.xfs", "-q", image]).returncode != 0:
        pytest.skip("there is no mkfs.xfs")
    if subprocess.run([*mount, "true"], capture_output=True).returncode != 0:
        pytest.skip("XFS cannot be mounted here")
    cold.launcher = mount
    cold.write(with_packages("six")).apply("--no-verify")
    apply_other(cold, "six")
    edit = "import os, six; print(list(os.stat(six.__file__))); open(six.__file__, 'a').write('#')"
    mode, _, _, links, *_ = json.loads(run(cold, "python", "-c", edit))
    assert (mode & 0o200, links) == (0o200, 1)
    assert cold.checks("demo", code=1)["files"]["status"] == "fail"
    assert cold.checks("other", "--deep")["files"]["status"] == "pass"
