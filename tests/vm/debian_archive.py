"""Downloads Debian 12's packages from this machine's own mirror, with apt lists of its own."""

import functools
import os
import re

from support.programs import run
from vm.cache import FOLDER

STATE = FOLDER / "apt"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
COMPONENTS = ["main", "contrib", "non-free", "non-free-firmware"]
OPTIONS = {
    "Dir::State": STATE,
    "Dir::State::status": STATE / "status",
    "Dir::Cache": STATE,
    "Dir::Cache::pkgcache": "pkgcache.bin",
    "Dir::Etc::SourceList": STATE / "sources.list",
    "Dir::Etc::SourceParts": "-",
    "Dir::Etc::Preferences": "-",
    "Dir::Etc::PreferencesParts": "-",
    "Acquire::Languages": "none",
    "Acquire::GzipIndexes": "false",
    "Acquire::Retries": "3",
    "APT::Install-Recommends": "false",
    "APT::Sandbox::User": "root",
}


@functools.cache
def update():
    """Returns the options that make apt use those lists."""
    listing = ["apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE)", "Origin: Debian"]
    suites = ("bookworm", "bookworm-security")
    places = sorted({line for line in run(*listing).splitlines() if line.split()[1] in suites})
    assert places, "the guests come from this machine's mirror of Debian 12, and apt knows none"
    for folder in ("lists/partial", "archives/partial"):
        (STATE / folder).mkdir(parents=True, exist_ok=True)
    (STATE / "status").touch()
    (STATE / "sources.list").write_text(
        "".join(
            f"deb [arch=amd64 signed-by={KEYRING}] {place} {' '.join(COMPONENTS)}\n"
            for place in places
        )
    )
    options = [f"-o{name}={value}" for name, value in OPTIONS.items()]
    run("apt-get", *options, "--error-on=any", "update")
    return options


def apt(program, *arguments, **options):
    return run(program, *update(), *arguments, env=os.environ | {"LC_ALL": "C"}, **options)


def kernels():
    """The two newest, older first. The cloud flavour is signed too, and a third of the size."""
    names = apt("apt-cache", "pkgnames", "linux-headers-6.1.")
    numbers = re.findall(r"^linux-headers-6\.1\.0-(\d+)-cloud-amd64$", names, re.M)
    return [f"6.1.0-{number}-cloud-amd64" for number in sorted(numbers, key=int)[-2:]]


def download(folder, *packages):
    apt("apt-get", "download", *packages, cwd=folder)
    return sorted(folder.glob("*.deb"))


def with_dependencies(*packages):
    """The names of everything that apt would install on an empty machine."""
    return re.findall(r"^Inst (\S+)", apt("apt-get", "install", "--simulate", *packages), re.M)
