#pragma once

#include "system/machine_packages.hpp"

// Questions to dnf and rpm. They need no root, and throw Error when the program fails.
namespace cudaprov {

constexpr const char* k_version_locks = "/etc/dnf/plugins/versionlock.list";

// Which packages dnf is to see. By default they are those in the machine's cache.
struct DnfView {
    fs::path bundle{};
    // With this, dnf fetches its lists to there, and takes nothing for installed.
    fs::path scratch{};
    std::map<std::string, std::string> more_repositories{};  // the address of each, by id
    std::string proxy{};
};

struct DnfMachine : MachinePackages {
    std::map<std::string, Strings> versions;  // of what is available, oldest first
    // For each kernel, its -devel package and that one's siblings, with their versions.
    std::map<std::string, std::map<std::string, std::string>> headers;
    Strings streams;  // of the nvidia-driver module

    [[nodiscard]] bool has_nvidia_repository() const {
        return available.contains("nvidia-driver-cuda");
    }
    [[nodiscard]] bool has_version(const std::string& name, const Version& version) const;
};

DnfMachine survey_dnf(BootFacts boot, NvSwitch nvswitch, const DnfView& view);

// Its request is what would follow `dnf install`.
Simulation simulate_dnf(const PackageTransaction& transaction);

// Returns the files of the request and of all that it depends on.
Strings download_with_dnf(const PackageTransaction& transaction, const DnfView& view);

// Each as "NAME-EPOCH:VERSION-RELEASE.ARCH".
std::set<std::string> installed_rpms();

// The NAME of such a line, or of one in the list of version locks.
std::string name_of_rpm(const std::string& line);

// The names of the packages that `dnf versionlock` holds.
Strings locked_rpms();

}  // namespace cudaprov
