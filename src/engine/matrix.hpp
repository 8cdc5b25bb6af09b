#pragma once

#include "engine/inputs.hpp"
#include "resolve/matrix.hpp"

namespace cudaprov {

struct MatrixRequest {
    FrameworkVersions frameworks;  // with none, the first framework's
    std::string cuda;
    std::string driver;
    Strings gpus;

    [[nodiscard]] bool is_narrowed() const {
        return !gpus.empty() || !driver.empty() || !cuda.empty();
    }
};

struct FrameworkMatrix {
    Component framework;
    std::vector<MatrixRow> rows;  // which point into the manifest
};

std::vector<FrameworkMatrix> matrices_for(const MatrixRequest& request, const Manifest& manifest);

}  // namespace cudaprov
