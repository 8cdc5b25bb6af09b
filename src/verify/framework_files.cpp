#include "verify/framework_files.hpp"

#include "base/error.hpp"

namespace cudaprov {
namespace {

// Returns absolute paths. Unreadable files are skipped.
std::vector<BinaryFacts> binaries_at(const fs::path& path) try {
    auto files = survey_binaries(path, fs::temp_directory_path()).files;
    for (auto& file : files) file.path = (is_folder(path) ? path / file.path : path).string();
    return files;
} catch (const InputError&) {
    return {};
}

}  // namespace

std::vector<BinaryFacts> FrameworkFiles::gpu_code() const {
    auto files = core;
    std::erase_if(files, [](const BinaryFacts& file) { return file.targets.empty(); });
    if (files.empty()) return {};
    return {*std::ranges::max_element(files, {}, [](const BinaryFacts& file) {
        return file_facts(file.path).value_or(FileFacts()).size;
    })};
}

std::vector<FrameworkFiles> find_frameworks(const Components& known,
                                            const std::vector<InstalledPackage>& packages) {
    std::vector<FrameworkFiles> frameworks;
    for (const auto& id : known) {
        const FrameworkInfo& info = id.info();
        const auto package =
            std::ranges::find_first_of(packages, info.distributions, {}, &InstalledPackage::name);
        if (package == packages.end()) continue;
        FrameworkFiles framework{id, *package, {}, {}};
        for (const auto& name : info.folders) {
            const fs::path folder = package->metadata.parent_path() / name;
            if (!is_folder(folder)) continue;
            framework.folders.push_back(folder);
            for (auto& file : binaries_at(folder)) {
                framework.has_binaries = true;
                const std::string file_name = fs::path(file.path).filename().string();
                const auto is_part = [&](const std::string& part) {
                    // A DLL's name has no "lib" before it.
                    const bool is_bare = file.format == BinaryFormat::pe && part.starts_with("lib");
                    return is_bare ? file_name.starts_with(part.substr(3))
                                   : contains(file_name, part);
                };
                if (std::ranges::any_of(info.core, is_part))
                    framework.core.push_back(std::move(file));
            }
        }
        frameworks.push_back(std::move(framework));
    }
    return frameworks;
}

std::vector<BinaryFacts> survey_library(const fs::path& library) {
    const std::string name = library.filename().string();
    const auto suffix = std::min(name.find(k_on_windows ? "64_" : ".so"), name.size());
    std::vector<BinaryFacts> files;
    for (const auto& path : list_if_permitted(library.parent_path())) {
        const std::string other = path.filename().string();
        if (other.starts_with(name.substr(0, suffix)) && other.ends_with(name.substr(suffix)))
            append(files, binaries_at(path));
    }
    return files;
}

}  // namespace cudaprov
