"""What holds for the packages of both architectures, without running them."""

import re
import shutil
import subprocess

import pytest
from package.programs import build_packages

from support.programs import run


@pytest.fixture(params=["binary", "arm_binary"])
def each_binary(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["deb", "arm_deb"])
def each_deb(request):
    return request.getfixturevalue(request.param)


def objdump(option, binary):
    return subprocess.check_output(["objdump", option, binary], text=True)


def test_the_checksums_cover_every_package_in_the_folder(dist, tmp_path):
    def checked(folder):
        lines = subprocess.check_output(["sha256sum", "-c", "SHA256SUMS"], cwd=folder, text=True)
        return sorted(re.sub(r"\d+\.\d+\.\d+", "V", lines).splitlines())

    x86 = ["cudaprov-V-linux-x86_64.tar.gz: OK", "cudaprov_V_amd64.deb: OK"]
    arm = ["cudaprov-V-linux-aarch64.tar.gz: OK", "cudaprov_V_arm64.deb: OK"]
    assert checked(dist) == x86
    both = build_packages(shutil.copytree(dist, tmp_path / "both"), "--arm")
    assert checked(both) == sorted(x86 + arm)
    assert len(list(both.iterdir())) == 5


@pytest.mark.parametrize(
    ("prefix", "architecture", "machine"),
    [("", "amd64", "Advanced Micro Devices X86-64"), ("arm_", "arm64", "AArch64")],
)
def test_each_is_for_the_architecture_in_its_name(request, tmp_path, prefix, architecture, machine):
    deb, binary = (request.getfixturevalue(prefix + name) for name in ("deb", "binary"))
    assert deb.name.endswith(f"_{architecture}.deb")
    assert run("dpkg-deb", "--field", deb, "Architecture") == f"{architecture}\n"
    assert re.search("Machine: +(.*)", run("readelf", "-h", binary))[1] == machine
    run("dpkg-deb", "--extract", deb, tmp_path)
    assert (tmp_path / "usr/bin/cudaprov").read_bytes() == binary.read_bytes()


def test_the_arm_binary_is_aligned_for_a_kernel_with_64_kib_pages(arm_binary):
    alignments = re.findall(r"LOAD .* align 2\*\*(\d+)", objdump("-p", arm_binary))
    assert min(map(int, alignments)) >= 16


def test_it_needs_only_glibc_2_17(each_binary):
    headers = objdump("-p", each_binary)
    glibc = {"libc", "libm", "libdl", "libpthread", "librt", "ld-linux-x86-64", "ld-linux-aarch64"}
    assert {"libc"} <= set(re.findall(r"NEEDED +(\S+)\.so", headers)) <= glibc
    assert not re.search("RPATH|RUNPATH", headers)
    versions = re.findall(r"GLIBC_([\w.]+)", headers)
    assert max(tuple(map(int, version.split("."))) for version in versions) <= (2, 17)


def test_it_offers_no_symbol_to_the_libraries_that_it_loads(each_binary):
    symbols = re.findall(r"^[0-9a-f]{16} .*", objdump("-T", each_binary), re.M)
    assert symbols
    # The linker for Arm also lists sections, as local symbols.
    assert [line for line in symbols if "*UND*" not in line and line.split()[1] != "l"] == []


@pytest.mark.parametrize(("fixture", "lzma"), [("binary", "lzma"), ("arm_binary", "xz-utils")])
def test_every_linked_library_has_its_notice(request, fixture, lzma):
    binary = request.getfixturevalue(fixture)
    notices = (binary.parents[1] / "share/doc/cudaprov/third-party.txt").read_text()
    titles = " ".join(re.findall(r"^======== (.*) ========\n\n+ *\S", notices, re.M))
    linked = "curl archive fmt re2 openssl zlib bzip2 zstd yaml-cpp cli11 nlohmann libstdc++"
    assert [name for name in [*linked.split(), lzma] if name not in titles] == []


def test_lintian_finds_no_error_or_warning(each_deb):
    assert run("lintian", "--allow-root", "--fail-on", "error,warning", each_deb) == ""


def test_an_old_dpkg_can_read_it(each_deb):
    assert run("ar", "t", each_deb).split() == [
        "debian-binary",
        "control.tar.gz",
        "data.tar.gz",
    ]
    assert run("dpkg-deb", "--field", each_deb, "Depends") == "libc6 (>= 2.17)\n"
