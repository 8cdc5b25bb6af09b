import os
import time
from pathlib import Path

import pytest

from support import ROOT
from support.programs import run
from vm import debian_system, qemu
from vm.small_system import SmallSystem


@pytest.fixture(scope="session", autouse=True)
def as_root():
    if os.geteuid() != 0:
        pytest.skip("making the guests' disks needs root")


@pytest.fixture(scope="session")
def small_system(tmp_path_factory):
    return SmallSystem(tmp_path_factory.mktemp("small"))


@pytest.fixture(scope="session")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    if deb := os.environ.get("CUDAPROV_DEB"):
        return debian_system.write_samples(folder, Path(deb))
    run(ROOT / "packaging/build", folder / "dist")
    return debian_system.write_samples(folder, *folder.glob("dist/*_amd64.deb"))


@pytest.fixture(autouse=True)
def cost(record_property):
    """The time of the test itself, without the fixtures that it shares with others."""
    began, used = time.monotonic(), qemu.cpu_seconds()
    yield
    record_property("CPU seconds", round(qemu.cpu_seconds() - used))
    record_property("seconds", round(time.monotonic() - began))


def pytest_terminal_summary(terminalreporter):
    for report in terminalreporter.stats.get("", []):
        if report.when == "teardown" and report.user_properties:
            figures = ", ".join(f"{name}: {value}" for name, value in report.user_properties)
            terminalreporter.write_line(f"{report.head_line}: {figures}")
