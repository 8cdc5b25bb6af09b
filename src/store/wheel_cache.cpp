#include "store/wheel_cache.hpp"

#include "base/sha256.hpp"
#include "model/wheel_name.hpp"
#include "os/file_contents.hpp"
#include "store/released_layout.hpp"

namespace cudaprov {
namespace {

Artifact describe(const Package& package, const fs::path& path, const std::string& sha256) {
    return {Component::packages,      SourceId::pip, package.name, package.version,
            path.filename().string(), sha256};
}

}  // namespace

WheelCache::WheelCache(const Home& home)
    : m_home(home),
      m_folder(home.cache() / "wheels"),
      m_released_folder(released_cache(home) / "wheels") {}

fs::path WheelCache::path_of(const Artifact& file) const {
    const fs::path own = m_folder / file.sha256 / file.file;
    const fs::path released = m_released_folder / file.sha256 / file.file;
    return !is_file(own) && is_file(released) ? released : own;
}

bool WheelCache::holds(const Artifact& file) const {
    return is_file(path_of(file)) && sha256_of_file(path_of(file)) == file.sha256;
}

Artifacts WheelCache::files() const {
    Artifacts files;
    auto folders = list_folder(m_folder);
    append(folders, list_if_permitted(m_released_folder));
    for (const auto& folder : folders) {
        for (const auto& path : list_if_permitted(folder)) {
            if (const auto package = package_of_file(path.filename().string()))
                files.push_back(describe(*package, path, folder.filename().string()));
        }
    }
    return files;
}

Artifact WheelCache::add(const fs::path& download, const Package& package) const {
    Artifact file = describe(package, download, sha256_of_file(download));
    const fs::path path = m_folder / file.sha256 / file.file;
    fs::create_directories(path.parent_path());
    // A mirror's file may be changed by its owner later.
    if (m_home.is_own_file(download)) {
        link_or_copy(download, path);
    } else {
        copy_contents(download, path);
    }
    return file;
}

}  // namespace cudaprov
