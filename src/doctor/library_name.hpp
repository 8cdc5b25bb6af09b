#pragma once

#include <optional>

#include "model/manifest.hpp"

namespace cudaprov {

// A library's file name, parsed. It may be from Linux, Windows or macOS.
struct LibraryName {
    std::string stem;  // in lower case: "cudart", "cudnn_ops"
    Version version;   // empty when the name has none

    explicit LibraryName(const std::string& name);

    // Returns cuDNN, NCCL or TensorRT, or nullopt for any other library.
    [[nodiscard]] std::optional<Component> component(const Manifest& manifest) const;
    // Whether `series` has this version. Returns nullopt when it is not a toolkit library.
    [[nodiscard]] std::optional<bool> is_in(const CudaSeries& series) const;

private:
    bool m_windows = false;
};

// The toolkits that have the most of those libraries, newest first.
std::vector<const CudaSeries*> toolkits_for(const Manifest& manifest, const Strings& libraries);

}  // namespace cudaprov
