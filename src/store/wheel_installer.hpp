#pragma once

#include "store/wheel_layout.hpp"

namespace cudaprov {

// Links the wheels into the venv, in place of any packages of their names. It runs none of their
// code, and returns what it laid.
std::vector<VenvPackage> install_wheels(const fs::path& venv, const std::vector<Wheel>& wheels);

}  // namespace cudaprov
