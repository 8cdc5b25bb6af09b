import itertools
import shutil

import pytest

from support import stand_ins, windows_tools
from support.windows_machine import Machine
from support.windows_project import WindowsProject, callers_settings, loopback_settings

FOLDER_NUMBERS = itertools.count()


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    """One for all tests. Most want `machine`."""
    prefix = tmp_path_factory.mktemp("wine") / "prefix"
    wine = Machine.create(prefix)
    try:
        wine.reset()
        yield wine
    finally:
        wine.stop()
        shutil.rmtree(prefix)


@pytest.fixture
def machine(wine):
    """It has no GPU, no driver, no Python and no conda, until the test adds them."""
    yield wine
    wine.reset()


@pytest.fixture
def folder(machine):
    """In the user's profile, whose name has a space and letters outside ASCII."""
    folder = machine.profile / f"t{next(FOLDER_NUMBERS)}"
    folder.mkdir()
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def python(machine):
    """The machine's Python 3.10, which is in the registry and not on the PATH."""
    return machine.add_python()


@pytest.fixture
def micromamba(machine):
    return machine.add_micromamba()


@pytest.fixture
def server(tmp_path):
    """An index that has the real uv, and an empty channel. `stand_ins.add_wheel` adds to it."""
    served = tmp_path / "served"
    (served / "simple/uv").mkdir(parents=True)
    uv = windows_tools.uv_wheel()
    (served / "simple/uv" / uv.name).symlink_to(uv)
    for subdir in ("noarch", "win-64"):
        (served / "conda-forge" / subdir).mkdir(parents=True)
        (served / "conda-forge" / subdir / "repodata.json").write_text('{"packages": {}}')
    server = stand_ins.Server(served)
    yield server
    server.close()


@pytest.fixture
def project(machine, folder, server):
    """Its data folder does not exist yet, and its clients reach only `server`."""
    return WindowsProject(machine, folder, loopback_settings(folder, server))


@pytest.fixture
def real_project(machine, folder):
    """Its clients reach the caller's indexes."""
    return WindowsProject(machine, folder, callers_settings())


@pytest.fixture
def in_system32(machine):
    """Puts a file there for one test, in place of any that Wine has."""
    kept = {}

    def put(name, content):
        path = machine.system32 / name
        kept.setdefault(path, path.read_bytes() if path.exists() else None)
        path.unlink(missing_ok=True)
        path.write_bytes(content)
        return path

    yield put
    for path, content in kept.items():
        path.unlink()
        if content:
            path.write_bytes(content)
