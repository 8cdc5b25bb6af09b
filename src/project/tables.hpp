#pragma once

#include "project/declaration.hpp"

// The tables of a pyproject.toml that belong to one tool.
namespace cudaprov {

void read_poetry_tables(const Node& poetry, bool is_for_cpu, Declaration& declaration);
// For the declaration's requirements, `beside` and extras as they stand.
void read_uv_tables(const Node& uv, const MarkerEnvironment& machine, Declaration& declaration);

// The last of those that are named for the GPU, which is for the newest CUDA. Empty with none.
std::string name_for_gpu(const Strings& names);

}  // namespace cudaprov
