#pragma once

#include "base/path.hpp"
#include "model/stack.hpp"

// The steps that change the machine's own packages, whichever program manages them.
namespace cudaprov {

// What happens to one package. `version` is empty for a removal, `previous` for an addition.
struct PackageChange {
    std::string name;
    std::string version;
    std::string previous;

    bool operator==(const PackageChange&) const = default;
};

// One run of the package manager. It may make no change beyond those listed.
struct PackageTransaction {
    Strings request;  // in the package manager's own terms
    std::vector<PackageChange> changes;
};

// Turns on parts of the distribution's archive, such as non-free.
struct EnableComponents {
    fs::path path;
    std::string content;
    std::string detail;
};

struct AddRepository {
    Package keyring;
    std::string detail;
};

// Installs the package that keeps a repository to one driver branch.
struct PinBranch {
    std::string package;
    std::string detail;
    PackageTransaction transaction{};
};

// The plan is made again after this step, from what the new lists say.
struct UpdatePackageLists {};

struct InstallTools {
    std::string detail;
    PackageTransaction transaction{};
};

struct InstallDriver {
    DriverCandidate candidate;
    std::string version;
    std::string previous;
    std::string detail;
    bool replaces_driver = false;
    PackageTransaction transaction{};
};

struct InstallFabricManager {
    std::string version;
    std::string detail;
    PackageTransaction transaction{};
};

struct HoldPackages {
    Strings packages;  // empty until the driver's are known
};

struct LoadDriver {
    Version branch;
};

}  // namespace cudaprov
