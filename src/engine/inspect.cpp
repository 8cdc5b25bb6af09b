#include "engine/inspect.hpp"

#include "engine/target.hpp"
#include "host/existing_cuda.hpp"
#include "os/file_contents.hpp"
#include "resolve/driver_choice.hpp"

namespace cudaprov {
namespace {

const Platform& platform_of(const BinaryFacts& file) {
    return file.format == BinaryFormat::pe ? k_windows : k_linux;
}

void judge_toolkit(const Manifest& manifest, Host host, Inspection& inspection) {
    // A file for the other system is judged by that system's drivers, of which the host has none.
    if (host.platform() != manifest.platform()) {
        host.os = manifest.platform().system;
        host.driver = {};
    }
    Strings sonames = inspection.needs;
    for (const auto& file : inspection.files) sonames.push_back(file.linkage.soname);
    const auto toolkits = toolkits_with(manifest, sonames);
    if (!toolkits) return;
    if (toolkits->empty()) {
        inspection.notes.emplace_back("No one CUDA release has all of these sonames.");
        return;
    }
    const CudaSeries& oldest = *toolkits->back();
    const Version floor = driver_need_of(host, oldest, oldest.releases.back()).floor;
    inspection.notes.push_back(fmt::format(
        "The sonames are those of CUDA {}{}, which needs driver {} or later.", oldest.version,
        toolkits->size() > 1 ? " to " + toolkits->front()->version.str() : "", floor));
    if (!host.driver.empty() && !driver_meets(host.driver, floor)) {
        inspection.problems.push_back(fmt::format("Driver {} is too old for it.", host.driver));
    }
}

void note_absent_libraries(Inspection& inspection) {
    const auto cached = cached_libraries();
    const auto folders = search_folders(variable(k_platform.loader_variable));
    Strings absent = inspection.needs;
    std::erase_if(absent, [&](const std::string& soname) {
        return std::ranges::any_of(
                   cached, [&](const fs::path& path) { return path.filename() == soname; }) ||
               std::ranges::any_of(
                   folders, [&](const fs::path& folder) { return is_file(folder / soname); });
    });
    if (!absent.empty()) {
        inspection.notes.push_back(fmt::format(
            "Not {} here: {}.",
            k_platform.is_windows() ? "on the PATH" : "in the loader's cache or on LD_LIBRARY_PATH",
            join(absent, ", ")));
    }
}

}  // namespace

Inspection inspect(const InspectRequest& request, const Manifest& manifest) {
    Host host = described_or_this_machine(request.host_file, manifest);
    if (!request.gpus.empty()) host.gpus = gpus_named(request.gpus, manifest);
    const fs::path home = variable("CUDAPROV_HOME");
    Survey survey =
        survey_binaries(request.file, is_folder(home) ? home : fs::temp_directory_path());
    Inspection inspection;
    std::set<std::string> needs;
    for (auto& file : survey.files) {
        const Manifest& names = manifest.on(platform_of(file));
        std::erase_if(file.linkage.needed,
                      [&](const std::string& soname) { return !is_cuda_soname(names, soname); });
        if (file.targets.empty() && file.linkage.needed.empty() &&
            !is_cuda_soname(names, file.linkage.soname))
            continue;
        needs.insert(file.linkage.needed.begin(), file.linkage.needed.end());
        inspection.targets.insert(file.targets.begin(), file.targets.end());
        inspection.targets.insert(file.embedded.begin(), file.embedded.end());
        inspection.files.push_back(std::move(file));
    }
    for (const auto& file : inspection.files) needs.erase(file.linkage.soname);
    inspection.needs.assign(needs.begin(), needs.end());
    for (const auto& gpu : host.gpus) {
        if (!gpu.capability.empty()) inspection.fits.push_back(fit_of(inspection.files, gpu));
    }
    for (const auto& name : survey.damaged)
        inspection.problems.push_back(name + " is cut short or damaged.");
    const bool suits_host = std::ranges::any_of(inspection.files, [&](const BinaryFacts& file) {
        return platform_of(file) == host.platform();
    });
    const Platform& platform =
        suits_host || inspection.files.empty() ? host.platform() : platform_of(inspection.files[0]);
    judge_toolkit(manifest.on(platform), host, inspection);
    if (platform != host.platform())
        inspection.notes.push_back(fmt::format("It is for {}.", platform.title));
    if (request.host_file.empty() && platform == k_platform) note_absent_libraries(inspection);
    return inspection;
}

}  // namespace cudaprov
