#pragma once

#include <set>

#include "resolve/fitness.hpp"

namespace cudaprov {

struct InspectRequest {
    fs::path file;
    fs::path host_file;
    Strings gpus;  // replace the host's
};

struct Inspection {
    std::vector<BinaryFacts> files;  // those that have GPU code or need CUDA, with CUDA needs only
    Strings needs;                   // that none of the files provides
    std::set<GpuTarget> targets;
    std::vector<GpuFit> fits;
    Strings notes;
    Strings problems;  // beside the GPUs

    // Nothing when there is no GPU or no GPU code to judge by, and nothing else is wrong.
    [[nodiscard]] std::optional<bool> suits() const {
        if (!problems.empty() || !std::ranges::all_of(fits, &GpuFit::usable)) return false;
        return fits.empty() || targets.empty() ? std::nullopt : std::optional(true);
    }
};

Inspection inspect(const InspectRequest& request, const Manifest& manifest);

}  // namespace cudaprov
