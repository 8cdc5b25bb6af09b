"""The .deb, against the real dpkg."""

import os
import shutil

import pytest
from package.programs import apt_mirror

from support.programs import run


@pytest.fixture
def minimal_root(tmp_path):
    """The smallest install of this machine's distribution, from this machine's mirror."""
    if os.geteuid() != 0:
        pytest.skip("debootstrap needs root")
    release = run("sh", "-c", ". /etc/os-release && echo $VERSION_CODENAME").strip()
    mirror = apt_mirror(release)
    root = tmp_path / "root"
    # Its mounts end with the namespace, however it ends.
    run("unshare", "--mount", "debootstrap", "--variant=minbase", release, root, mirror)
    yield root
    shutil.rmtree(root)


def test_it_installs_runs_and_goes_in_a_minimal_root(deb, binary, minimal_root):
    def inside(*command):
        return run("chroot", minimal_root, *command)

    shutil.copy(deb, minimal_root / "package.deb")
    inside("dpkg", "-i", "/package.deb")
    assert (minimal_root / "usr/bin/cudaprov").read_bytes() == binary.read_bytes()
    assert inside("dpkg", "--verify", "cudaprov") == ""
    assert {
        "/usr/share/man/man1/cudaprov.1.gz",
        "/usr/share/bash-completion/completions/cudaprov",
        "/usr/share/zsh/vendor-completions/_cudaprov",
        "/usr/share/fish/vendor_completions.d/cudaprov.fish",
    } < set(inside("dpkg", "--listfiles", "cudaprov").splitlines())

    examples = "/usr/share/cudaprov/examples"
    plan = ["plan", f"{examples}/tensorflow-2.2.yaml", "--host", f"{examples}/host.yaml"]
    assert "2.2.3" in inside("cudaprov", *plan)

    inside("dpkg", "--purge", "cudaprov")
    assert not list((minimal_root / "usr").rglob("*cudaprov*"))
