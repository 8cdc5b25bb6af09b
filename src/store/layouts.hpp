#pragma once

#include <string>

#include "model/component.hpp"

namespace cudaprov {

// Where NVIDIA's installer would put a member of any publisher's archive, such as
// "lib64/libcudnn.so.9" or "licenses/LICENSE". Empty for what no prefix holds.
std::string prefix_path_of(const std::string& member);

// Whether a file of that prefix path is the component's. A toolkit folder often has cuDNN in it.
bool belongs_to(const Component& component, const std::string& path);

// A static library that nvcc does not link by itself.
bool is_optional_static(const std::string& path);

// Whether a store entry keeps this member of an archive that cudaprov unpacks itself.
bool is_worth_storing(const Component& component, const std::string& member, bool with_static);

}  // namespace cudaprov
