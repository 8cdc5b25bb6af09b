"""What packaging/build --windows writes."""

import re
import subprocess
import zipfile

import pytest

from support import ROOT, windows_tools

# Every Windows 10 has these, and the UCRT's api-ms-win-crt-*.
WINDOWS_DLLS = """
    advapi32 bcrypt cfgmgr32 crypt32 kernel32 ntdll ole32 psapi setupapi shell32 shlwapi user32
    version ws2_32
"""
PACK_THE_TESTED_BUILD = """
set -euo pipefail
source scripts/common.sh
source packaging/archives.sh
source packaging/windows/build.sh
SOURCE_DATE_EPOCH=1700000000 package_windows "$1" "$2"
"""


@pytest.fixture(scope="module", params=["tested", pytest.param("release", marks=pytest.mark.long)])
def dist(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    commands = {
        "tested": ["bash", "-c", PACK_THE_TESTED_BUILD, "pack", windows_tools.BUILD, folder],
        "release": ["packaging/build", "--windows", folder],
    }
    subprocess.run(commands[request.param], cwd=ROOT, check=True)
    return folder


@pytest.fixture(scope="module")
def zipped(dist):
    """Each file's content, by its path below the one folder."""
    (path,) = dist.glob("cudaprov-*-windows-x86_64.zip")
    with zipfile.ZipFile(path) as archive:
        assert {name.split("/")[0] for name in archive.namelist()} == {path.stem}
        return {name.split("/", 1)[1]: archive.read(name) for name in archive.namelist()}


def test_the_checksums_cover_the_program_and_the_zip(dist):
    checked = subprocess.check_output(["sha256sum", "-c", "SHA256SUMS"], cwd=dist, text=True)
    packages = sorted(path.name for path in dist.glob("cudaprov*"))
    assert len(packages) == 2
    assert sorted(checked.splitlines()) == [f"{name}: OK" for name in packages]


def test_it_imports_only_windows_own_dlls(dist):
    imported = windows_tools.imports_of(dist / "cudaprov.exe")
    others = {name for name in imported if not name.startswith("api-ms-win-crt-")}
    assert "kernel32.dll" in others
    assert others <= {f"{name}.dll" for name in WINDOWS_DLLS.split()}


def test_it_has_one_manifest_and_that_is_ours(dist):
    program = (dist / "cudaprov.exe").read_bytes()
    assert (ROOT / "packaging/windows/program.manifest").read_bytes() in program
    assert program.count(b"<assembly ") == 1


def test_the_zip_has_the_program_and_its_pages(dist, zipped):
    assert zipped["cudaprov.exe"] == (dist / "cudaprov.exe").read_bytes()
    pages = [*ROOT.glob("docs/*.md"), *ROOT.glob("examples/*.yaml"), *ROOT.glob("schemas/*.json")]
    expected = {str(path.relative_to(ROOT)) for path in pages}
    assert set(zipped) == expected | {"cudaprov.exe", "README.md", "third-party.txt"}


def test_every_library_has_its_notice(zipped):
    titles = re.findall(
        r"^======== (.+?)(?:-\d.*)? ========$", zipped["third-party.txt"].decode(), re.M
    )
    libraries = "bzip2 cli11 curl fmtlib libarchive libzstd nlohmann_json openssl re2 toml11"
    libraries += " xz-utils yaml-cpp zlib mingw-w64-ucrt-x86_64-crt-git"
    assert set(titles) >= {*libraries.split(), "libstdc++ and libgcc"}


def test_the_program_runs_alone_and_states_the_version_of_its_resource(dist, project, folder):
    project.binary = folder / "cudaprov.exe"
    project.binary.write_bytes((dist / "cudaprov.exe").read_bytes())
    name, version = project.run("--version").stdout.split()
    assert name == "cudaprov"
    assert f"ProductVersion\0{version}\0".encode("utf-16-le") in project.binary.read_bytes()
    assert project.write('tensorflow: "2.10"\n').plan()["stack"]["tensorflow"] == "2.10.1"
