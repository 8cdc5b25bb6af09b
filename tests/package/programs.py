"""The programs that make and examine the packages."""

import subprocess

from support import ROOT
from support.programs import run


def install_packages(*names):
    script = 'source "$1" && install_packages "${@:2}"'
    run("bash", "-c", script, "bash", ROOT / "scripts/common.sh", *names)


def apt_mirror(release):
    query = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
    return run(*query, f"Release: {release}", "Component: main").split()[0]


def build_packages(folder, *options):
    subprocess.run([ROOT / "packaging/build", *options, folder], cwd=folder, check=True)
    return folder


def unpack_binary(dist, folder):
    run("tar", "-xzf", *dist.glob("*.tar.gz"), "-C", folder)
    (top,) = folder.iterdir()
    return top / "bin/cudaprov"
