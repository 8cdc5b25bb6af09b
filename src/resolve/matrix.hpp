#pragma once

#include "resolve/request.hpp"

namespace cudaprov {

// A row is one build of a framework, with the versions that it runs with.
struct MatrixRow {
    const FrameworkBuild* build;
    Version release;
    std::vector<Version> cuda;  // the series that it can load, oldest first
    Version driver;             // the minimum version
    Stack stack;                // what the request resolves to with this build
};

// Returns a row for each build of the requested framework that resolves, newest first.
std::vector<MatrixRow> compatibility_matrix(const Request& request, const Manifest& manifest);

}  // namespace cudaprov
