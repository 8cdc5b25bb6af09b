#pragma once

#include <optional>

#include "model/manifest.hpp"

namespace cudaprov {

// What a library's file name says, on Linux, Windows or macOS.
struct LibraryName {
    std::string stem;  // in lower case: "cudart", "cudnn_ops"
    Version version;   // empty when the name has none

    explicit LibraryName(const std::string& name);

    // cuDNN, NCCL or TensorRT; nothing for any other.
    [[nodiscard]] std::optional<Component> component(const Manifest& manifest) const;
    // Nothing when it is no part of the toolkit.
    [[nodiscard]] std::optional<bool> is_in(const CudaSeries& series) const;

private:
    bool m_windows = false;
};

// The toolkits that have the most of those libraries, newest first.
std::vector<const CudaSeries*> toolkits_for(const Manifest& manifest, const Strings& libraries);

}  // namespace cudaprov
