#include "host/probe.hpp"
#include "host/tools.hpp"
#include "support.hpp"

using namespace cudaprov;

namespace {

void add_device(const TestFolder& root, const std::string& slot, const std::string& vendor,
                const std::string& device, const std::string& kind) {
    const fs::path folder = "sys/bus/pci/devices/" + slot;
    root.write(folder / "vendor", vendor + "\n");
    root.write(folder / "device", device + "\n");
    root.write(folder / "class", kind + "\n");
}

}  // namespace

TEST_CASE("GPUs are found in sysfs with no driver" * linux_only()) {
    const TestFolder root;
    root.write("etc/os-release",
               "NAME=\"Ubuntu\"\nVERSION_ID=\"24.04\"\nID_LIKE=debian\nID=ubuntu\n");
    root.write("proc/cpuinfo", "processor\t: 0\nflags\t\t: fpu sse2 avx avx2\n");
    add_device(root, "0000:00:02.0", "0x8086", "0x1e04", "0x030000");
    add_device(root, "0000:01:00.0", "0x10de", "0x1e04", "0x030000");
    add_device(root, "0000:01:00.1", "0x10de", "0x10f7", "0x040300");
    add_device(root, "0000:02:00.0", "0x10de", "0xfffe", "0x030200");
    add_device(root, "0000:03:00.0", "0x10de", "0x2204", "0x030000");
    write_symlink(root.path() / "sys/bus/pci/devices/0000:03:00.0/driver", "../drivers/vfio-pci");

    const Host host = probe_host(manifest(), root.path());
    CHECK(host.os == "ubuntu 24.04");
    REQUIRE(host.gpus.size() == 2);
    CHECK(describe(host.gpus[0]) == "GeForce RTX 2080 Ti (sm_75)");
    CHECK(describe(host.gpus[1]) == "10de:fffe");
    CHECK(host.driver.empty());
    CHECK(host.avx);
    CHECK_FALSE(host.container);
    CHECK_FALSE(host.wsl);
}

TEST_CASE("the loaded driver, containers and WSL are recognised") {
    const TestFolder root;
    const auto probe = [&] { return probe_host(manifest(), root.path()); };
    root.write("proc/cpuinfo", "flags : fpu avx_vnni\n");
    CHECK_FALSE(probe().avx);
    root.write("proc/driver/nvidia/version",
               "NVRM version: NVIDIA UNIX x86_64 Kernel Module  390.157  Wed Oct 12 2022\n"
               "GCC version:  gcc version 12.2.0\n");
    CHECK(probe().driver.str() == "390.157");
    CHECK(probe().driver_modules == "proprietary");
    root.write("proc/driver/nvidia/version",
               "NVRM version: NVIDIA UNIX Open Kernel Module for x86_64  580.95.05  Release Build  "
               "(a@b)  23.09.2025\n");
    CHECK(probe().driver.str() == "580.95.05");
    CHECK(probe().driver_modules == "open");
    root.write("proc/sys/kernel/osrelease", "5.15.167.4-microsoft-standard-WSL2\n");
    root.write("run/systemd/container", "wsl\n");
    CHECK(probe().wsl);
    CHECK_FALSE(probe().container);
    root.write(".dockerenv", "");
    CHECK(probe().container);
}

TEST_CASE("a printed host file reads back") {
    const Host host = request_for("", "2080ti, sm_120", "450.80.02", "Ubuntu-22.04.3 LTS").host;
    CHECK(host.os == "ubuntu 22.04");
    CHECK(host.glibc == Version("2.35"));
    const std::string text = host_file_text(host, manifest());
    CHECK_HAS(text, "gpus: [\"GeForce RTX 2080 Ti\", \"sm_120\"]\ndriver: \"450.80.02\"\n");
    CHECK(host_file_text(read_host(parse_yaml(text, "h"), manifest()), manifest()) == text);
}

TEST_CASE("only a Python that can make a venv and will stay is the machine's") {
    const TestFolder root;
    for (const std::string prefix : {"good", "conda", "shim"})
        root.write(prefix + "/bin/python3.9", "");
    for (const std::string prefix : {"good", "conda"}) {
        root.write(prefix + "/lib/python3.9/ensurepip/__main__.py", "");
    }
    root.write("conda/conda-meta/history", "");
    root.write("good/include/python3.9/patchlevel.h", "#define PY_VERSION  \"3.9.18\"\n");
    const std::vector folders{root.path() / "shim/bin", root.path() / "conda/bin",
                              root.path() / "good/bin"};

    const auto pythons = find_pythons(manifest().pythons, folders, Audience::this_user);
    REQUIRE(pythons.size() == 1);
    CHECK(pythons[0].executable == root.path() / "good/bin/python3.9");
    CHECK(pythons[0].version.str() == "3.9.18");
    fs::permissions(root.path(), fs::perms::owner_all);
    CHECK(find_pythons(manifest().pythons, folders, Audience::everyone).empty());
}
