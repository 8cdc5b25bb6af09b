#pragma once

#include <map>
#include <optional>

#include "model/manifest.hpp"
#include "model/spec.hpp"

namespace cudaprov {

// Versions by key: "tensorflow", "python", "cuda", "cudnn", "tensorrt", "nccl", "ptxas",
// "nvcc", "gcc".
using StackVersions = std::map<std::string, std::string>;

// Those keys, in the order in which they are shown.
const Strings& stack_keys();
// "cuDNN" for "cudnn".
std::string title_of(const std::string& key);
// "TensorFlow 2.2.3, Python 3.8, CUDA 10.1.243, cuDNN 7.6.5.32".
std::string summary_of(const StackVersions& versions);

struct FrameworkComponent {
    std::string name;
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
};

// A program or a library that a source build needs.
struct Prerequisite {
    std::string name;
    Version version;        // empty when any will do
    std::string source;     // "machine", "apt", "conda", "its makers"; empty when none has it
    std::string package{};  // apt's name, or conda's spec
    Package file{};         // to download, or the user's own
    bool is_library = false;
};

struct SourceBuild {
    BuildSettings constraint;  // with the repository and the ref filled in
    Recipe recipe;
    std::vector<Prerequisite> prerequisites{};
    std::string key{};  // a digest of all that decides the wheel, but for a ref's commit
};

struct PythonComponent {
    Version version;
    std::string why;
    fs::path executable;      // the machine's; empty when it comes from conda
    std::string apt_package;  // that brings the machine's
    std::string pip;          // the bounds on pip
    bool has_venv = true;
    Strings wheels_only;
};

// The toolkit, ptxas, nvcc, cuDNN, NCCL or TensorRT.
struct CudaComponent {
    std::string component;
    Version version;
    std::string why{};
    std::optional<Candidate> candidate{};  // nothing when no source has it
    std::string via{};                     // the offer's source, or a mirror that stands in for it
    std::string source_note{};             // why an earlier source was passed over
    std::string by_hand{};                 // how the user can get it, should no source deliver
};

// The gcc that nvcc runs.
struct CompilerComponent {
    Version version;
    std::string why;
    fs::path executable;  // the machine's g++; empty when it comes from conda
    Strings conda_specs;
    std::string apt_package{};  // that brings the machine's
};

// One way in which apt can install one driver branch.
struct DriverCandidate {
    Version branch;
    Version version{};         // empty when it is only presumed
    std::string modules{};     // empty for either
    std::string repository{};  // "distro" or "nvidia"
    bool dkms = true;
    bool installed = false;
    Strings packages{};
    std::string pin{};  // a package that apt must have before it plans the rest
};

struct DriverComponent {
    enum class Action : std::uint8_t { untouched, kept, needed };
    Action action = Action::untouched;
    Version version;  // the loaded one when kept, else a branch; empty when there is none
    std::string modules;
    std::string why;
    std::optional<DriverCandidate> candidate{};  // when one is needed, and apt has it or may get it
};

// Versions that work together, with the reason for each.
struct Stack {
    std::vector<FrameworkComponent> frameworks;
    std::optional<SourceBuild> source_build;  // of TensorFlow
    std::optional<PythonComponent> python;
    std::vector<CudaComponent> parts;
    std::optional<CompilerComponent> compiler;
    DriverComponent driver;
    std::vector<Gpu> gpus;         // that it was chosen for
    std::vector<Version> targets;  // that nvcc is to compile for
    std::string arch;
    Strings sonames;     // of the libraries that must load
    Version driver_api;  // the oldest CUDA version that a driver may report
    Strings warnings;

    // Null when the stack lacks it.
    [[nodiscard]] const CudaComponent* part(std::string_view component) const;
    [[nodiscard]] const FrameworkComponent* framework(std::string_view name) const;
    [[nodiscard]] StackVersions versions() const;
};

}  // namespace cudaprov
