#pragma once

#include <map>
#include <optional>

#include "model/findings.hpp"
#include "model/manifest.hpp"
#include "model/spec.hpp"

namespace cudaprov {

using StackVersions = std::map<Component, std::string>;

// "TensorFlow 2.2.3, Python 3.8, CUDA 10.1.243, cuDNN 7.6.5.32".
std::string summary_of(const StackVersions& versions);

struct FrameworkComponent {
    Component id;
    Version version;
    std::string why{};
    std::string variant{};
    Package wheel{};  // its name is empty when no index has it, and for a source build
    Strings pins{};   // what pip is asked for
    Strings pages{};  // of the publisher's own index, where the default one lacks them
    std::string license{};
    Strings bounds{};
    bool links_driver = false;
    bool shares_cuda = false;  // NVIDIA's wheels come with it, and are the stack's CUDA
    // What the Python packages may move it to: the file's range, and the manifest's releases.
    VersionRange allowed{};
    std::vector<Version> releases{};
    bool is_predicted = false;  // it is installed only if a package turns out to need it
    bool is_unread = false;     // newer than the manifest, and presumed to be like the newest there
    std::optional<Date> released{};  // only when that is later than the file's `as_of`
    Strings released_with{};
    std::string why_moved{};  // past that date, when an earlier release cannot run
    std::optional<Fork> fork{};

    // "cu126", "NVIDIA's nv23.03".
    [[nodiscard]] std::string build_name() const {
        return fork ? fmt::format("{}'s {}", fork->by, variant) : variant;
    }
};

// A program or a library that a source build needs.
struct Prerequisite {
    Component id;
    Version version;                   // empty when any will do
    std::optional<SourceId> source{};  // nothing when none has it
    std::string package{};             // the distribution's name, or conda's spec
    Package file{};                    // to download, or the user's own
    bool is_library = false;
};

struct SourceBuild {
    Component framework;
    BuildSettings settings;  // with the repository and the ref filled in
    Recipe recipe;
    std::vector<Prerequisite> prerequisites{};
    std::string key{};  // a digest of all that decides the wheel, but for a ref's commit
};

struct PythonComponent {
    Version version;
    std::string why;
    fs::path executable;         // the machine's; empty when it comes from conda
    std::string system_package;  // that brings the machine's
    std::string pip;             // the bounds on pip
    bool has_venv = true;
    Strings wheels_only;
    std::vector<Version> others{};  // that the packages may move it to, best first
    bool is_locked = false;
    Strings build_tools{};
    Version of_the_day{};   // the Python of the file's `as_of`; empty with none
    Strings conda_specs{};  // further ones, with which conda's Python is solved
};

// The toolkit, ptxas, nvcc, cuDNN, NCCL or TensorRT.
struct CudaComponent {
    Component id;
    Version version;
    std::string why{};
    std::optional<Candidate> candidate{};  // nothing when no source has it
    Origin via{};               // the candidate's source, or a mirror that stands in for it
    std::string source_note{};  // why an earlier source was skipped
    std::string by_hand{};      // how the user can get it, should no source deliver
};

// The gcc that nvcc runs.
struct CompilerComponent {
    Version version;
    std::string why;
    fs::path executable;  // the machine's g++; empty when it comes from conda
    Strings conda_specs;
    std::string system_package{};  // that brings the machine's
};

// One way in which the package manager can install one driver branch.
struct DriverCandidate {
    Version branch;
    Version version{};      // empty when it is only presumed
    std::string modules{};  // empty for either
    DriverRepository repository = DriverRepository::distro;
    bool dkms = true;
    bool installed = false;
    Strings packages{};
    std::string pin{};  // a package that must be installed before the rest can be planned
};

struct DriverComponent {
    enum class Action : std::uint8_t { untouched, kept, needed };
    Action action = Action::untouched;
    Version version;  // the loaded one when kept, else a branch; empty when there is none
    std::string modules;
    std::string why;
    std::optional<DriverCandidate> candidate{};  // when one is needed, and a repository has it
    Version floor{};                             // the oldest that will do, when one is needed
};

// Versions that work together, with the reason for each.
struct Stack {
    std::vector<FrameworkComponent> frameworks;
    std::optional<SourceBuild> source_build;
    std::optional<PythonComponent> python;
    std::vector<CudaComponent> components;
    std::optional<CompilerComponent> compiler;
    DriverComponent driver;
    std::vector<Gpu> gpus;         // that it was chosen for
    std::vector<Version> targets;  // that nvcc is to compile for
    std::string arch;
    const Platform* system = &k_linux;
    Strings sonames;     // of the libraries that must load; DLL names on Windows
    Version driver_api;  // the oldest CUDA version that a driver may report
    Findings findings;
    Strings package_bounds;  // that hold packages back to the releases that it was chosen for
    std::string why_held_back;
    Strings system_packages;  // that a framework needs to compile at run time
    Strings warnings;

    [[nodiscard]] const Platform& platform() const { return *system; }
    [[nodiscard]] std::string build_key() const { return system->build_key(arch); }
    // Null when the stack lacks it.
    [[nodiscard]] const CudaComponent* component(const Component& id) const;
    [[nodiscard]] const FrameworkComponent* framework(const Component& id) const;
    [[nodiscard]] StackVersions versions() const;
};

}  // namespace cudaprov
