#pragma once

#include <map>
#include <optional>

#include "base/document.hpp"
#include "model/component.hpp"

// The manifest's `windows`. docs/manifest.md explains each field.
namespace cudaprov {

// Texts that each hold for a range of releases.
struct ByRelease {
    std::vector<std::pair<VersionRange, std::string>> entries;

    // The first that holds, with its {major} filled in. It is empty for `none`.
    [[nodiscard]] std::optional<std::string> find(const Version& release) const;
};

// A download whose digest is not known, so that only the user can fetch it.
struct WindowsFile {
    Component component;
    Version version;
    VersionRange cuda;
    std::string url;
};

struct WindowsData {
    std::map<std::string, ByRelease> dlls;  // whose names do not follow from their sonames
    // The oldest msvcp140.dll, by the key of a framework or the name of a package.
    std::map<std::string, ByRelease> cpp_runtimes;
    std::string cpp_runtime_package;  // conda's
    std::string cpp_runtime_page;
    VersionRange conda_pythons;
    std::optional<VersionRange> cudnn_with_zlib;
    std::string zlib_dll;
    std::string driver_page;
    std::vector<WindowsFile> files;
    std::map<Component, std::string> pages;  // for the files not listed

    [[nodiscard]] ByRelease dlls_of(const std::string& library) const {
        return dlls.contains(library) ? dlls.at(library) : ByRelease();
    }
    [[nodiscard]] bool needs_zlib(const Version& cudnn) const {
        return !cudnn.empty() && cudnn_with_zlib && cudnn_with_zlib->contains(cudnn);
    }
    // Empty when it needs none.
    [[nodiscard]] Version cpp_runtime_of(const std::string& name, const Version& release) const;
};

WindowsData read_windows_data(const Node& node);

}  // namespace cudaprov
