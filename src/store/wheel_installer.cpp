#include "store/wheel_installer.hpp"

#include <unordered_set>

#include "base/parallel.hpp"
#include "os/file_maker.hpp"
#include "os/machine.hpp"
#include "store/site_packages.hpp"

namespace cudaprov {
namespace {

void uninstall(const InstalledPackage& package, const fs::path& site) {
    std::set<fs::path, std::greater<>> folders;
    for (const auto& path : recorded_files(package)) {
        remove_file(path);
        for (fs::path folder = path.parent_path();
             folder.native().size() > site.native().size() && folders.insert(folder).second;)
            folder = folder.parent_path();
    }
    for (const auto& folder : folders) {
        remove_tree(folder / "__pycache__");
        remove_empty_folder(folder);
    }
    remove_tree(package.metadata);
}

void make_file(FileMaker& maker, const VenvFile& placed) {
    if (placed.original.empty()) {
        maker.write(placed.file.path, placed.content, placed.file.is_executable);
    } else if (placed.kind == VenvFile::Kind::shared) {
        maker.share(placed.original, placed.file.path);
    } else {
        maker.copy(placed.original, placed.file.path);
    }
}

// The kernel locks a folder to add to it, so each is filled by one thread.
void make_files(const fs::path& venv, const std::vector<VenvPackage>& packages) {
    std::map<std::string_view, std::vector<const VenvFile*>> by_folder;
    std::unordered_set<std::string_view> seen;
    for (const auto& package : packages) {
        for (const auto& placed : package.files) {
            const std::string_view path = placed.file.path;
            if (placed.kind == VenvFile::Kind::shared || seen.insert(path).second)
                by_folder[path.substr(0, path.rfind('/') + 1)].push_back(&placed);
        }
    }
    FileMaker maker(venv, k_sealed_time);
    const std::vector<std::pair<std::string_view, std::vector<const VenvFile*>>> folders(
        by_folder.begin(), by_folder.end());
    constexpr unsigned k_most_threads = 4;
    run_in_parallel(
        folders.size(), std::min(usable_cores(), k_most_threads),
        [&](std::size_t index) {
            maker.add_folders(std::string(folders[index].first));
            for (const VenvFile* placed : folders[index].second) make_file(maker, *placed);
        },
        [] {});
}

}  // namespace

std::vector<VenvPackage> install_wheels(const fs::path& venv, const std::vector<Wheel>& wheels) {
    const auto sites = site_folders(venv);
    if (sites.empty()) throw Error("venv-failed", venv.string() + " has no site-packages");
    std::vector<const Wheel*> chosen;
    chosen.reserve(wheels.size());
    const auto installed = packages_in(sites[0]);
    for (const auto& wheel : wheels) {
        chosen.push_back(&wheel);
        for (const auto& package : installed) {
            if (package.name == wheel.entry.artifact.name) uninstall(package, sites[0]);
        }
    }
    auto packages = lay_out_wheels(venv, sites[0], chosen);
    make_files(venv, packages);
    return packages;
}

}  // namespace cudaprov
