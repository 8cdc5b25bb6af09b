#pragma once

#include "model/manifest.hpp"
#include "os/files.hpp"

namespace cudaprov {

// The part of a manifest that only `doctor` reads.
constexpr const char* k_doctor_folder = "doctor";

// Whether the folder has anything that overlay_manifest_folder or `doctor` would read.
bool has_overlay(const fs::path& folder);

// Lays every .yaml file of `folder`, in name order, over `document`.
void overlay_manifest_folder(Node& document, const fs::path& folder);

// Throws InputError for an unknown key, a bad value or a reference to nothing.
Manifest read_manifest(const Node& document, const Platform& platform = k_linux);

}  // namespace cudaprov
