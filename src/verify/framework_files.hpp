#pragma once

#include "binary/survey.hpp"
#include "model/component.hpp"
#include "store/site_packages.hpp"

namespace cudaprov {

// These are a framework's files on disk. None of them is run.
struct FrameworkFiles {
    Component id;
    InstalledPackage package;
    std::vector<fs::path> folders;
    std::vector<BinaryFacts> core;  // the binaries that every use of it loads, by absolute path
    bool has_binaries = false;

    // Returns the largest binary with GPU code, if any. Small ones often target few GPUs by design.
    [[nodiscard]] std::vector<BinaryFacts> gpu_code() const;
};

std::vector<FrameworkFiles> find_frameworks(const Components& known,
                                            const std::vector<InstalledPackage>& packages);

// Reads a library and the parts in the same folder: cuDNN's sub-libraries, and cuBLASLt.
std::vector<BinaryFacts> survey_library(const fs::path& library);

}  // namespace cudaprov
