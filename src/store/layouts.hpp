#pragma once

#include <string>

#include "model/component.hpp"
#include "model/platform.hpp"

namespace cudaprov {

// Where NVIDIA's installer would put a member of any publisher's archive, such as
// "lib64/libcudnn.so.9", "bin/cudnn64_9.dll" or "licenses/LICENSE". Empty for what no prefix holds.
std::string prefix_path_of(const Platform& platform, const std::string& member);

// Where else a file of that prefix path goes; empty for most. CUPTI's DLLs have a folder of their
// own, which is not on the PATH.
std::string second_path_of(const std::string& path);

// Linux has CUPTI among the other libraries and headers, and linked into this folder too, where
// NVIDIA's installer puts it.
constexpr std::string_view k_cupti_folder = "extras/CUPTI/";
bool is_cupti_library(const std::string& path);

// cuDNN's installer for Windows holds a build for each of two CUDA releases. This is the release
// that a member is for; empty when it is for any.
Version cuda_variant_of(const std::string& member);

// Whether a file of that prefix path is the component's. A toolkit folder often has cuDNN in it.
bool belongs_to(const Component& component, const std::string& path);

// A static library that nvcc does not link by itself.
bool is_optional_static(const std::string& path);

// Whether a store entry keeps this member of an archive that cudaprov unpacks itself.
bool is_worth_storing(const Platform& platform, const Component& component,
                      const std::string& member, bool with_static);

}  // namespace cudaprov
