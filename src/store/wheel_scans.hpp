#pragma once

#include <optional>

#include "binary/library_scan.hpp"
#include "store/store.hpp"

namespace cudaprov {

// The file beside a store entry's record that keeps the scans of its libraries.
constexpr const char* k_scans_file = "libraries.json";

// Scans a wheel's libraries, unless its entry has the result, and keeps that with it.
LibraryScans scans_of(const Home& home, const StoreEntry& wheel);

// What the entry with that key has kept. Nothing when it has not been scanned.
std::optional<LibraryScans> kept_scans(const Home& home, const std::string& key);

}  // namespace cudaprov
