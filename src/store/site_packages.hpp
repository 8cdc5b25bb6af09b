#pragma once

#include "base/text.hpp"
#include "base/version.hpp"
#include "os/files.hpp"

namespace cudaprov {

struct InstalledPackage {
    std::string name;  // normalised
    std::string version;
    fs::path metadata;  // its .dist-info or .egg-info
};

// The venv's site-packages. It has one, whose path names its Python on some platforms.
std::vector<fs::path> site_folders(const fs::path& venv);
// The Python that one of those is for, such as 3.12; empty when nothing says.
Version python_series_of(const fs::path& site);

// Those of one folder on Python's path, and those of a whole venv.
std::vector<InstalledPackage> packages_in(const fs::path& folder);
std::vector<InstalledPackage> installed_packages(const fs::path& venv);

// The files that the package's RECORD lists, without compiled Python.
std::vector<fs::path> recorded_files(const InstalledPackage& package);
// The same as plain strings, which take less time by the ten thousand.
Strings recorded_paths(const InstalledPackage& package);

}  // namespace cudaprov
