#include "engine/bundle_packages.hpp"

#include "engine/fetch.hpp"
#include "model/wheel_name.hpp"
#include "os/file_contents.hpp"
#include "sources/gather.hpp"
#include "sources/package_fetcher.hpp"
#include "sources/pip_failure.hpp"
#include "store/wheels.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_build_a_wheel =
    "Build a wheel with `pip wheel`, and list that file in its place.";

void require_published(const Strings& unpublished) {
    if (unpublished.empty()) return;
    throw Error("cannot-bundle", fmt::format("no published file holds {}", join_words(unpublished)),
                k_build_a_wheel);
}

// The store has them only unpacked.
void pack_archives(Workspace& workspace, const BundleDestination& bundle, Artifacts files,
                   const std::string& title) {
    const ClientContext& context = workspace.context;
    std::erase_if(files, [&](const Artifact& file) { return bundle.has(file); });
    if (files.empty()) return;
    std::vector<Package> packages;
    std::ranges::transform(files, std::back_inserter(packages), package_of);
    const auto mirrored = gather_from_mirrors(context, packages, title);
    const ScratchFolder folder(context.home.scratch() / "archives");
    if (!mirrored)
        fetch_archives(workspace.clients,
                       {files, PythonClients::For::packages, title, workspace.supply.places()},
                       folder.path());
    for (std::size_t i = 0; i < files.size(); ++i) {
        const fs::path archive = mirrored ? mirrored->at(i) : folder.path() / files[i].file;
        bundle.keep(files[i], archive);
        discard_download(context.home, archive);
    }
}

Artifacts pack_build_tools(Workspace& workspace, const BundleDestination& bundle,
                           const fs::path& folder) {
    const ProgressStep step(workspace.context.progress, "Packing pip and its build tools");
    const ProcessResult outcome =
        workspace.clients.pip_for_wheels(PythonClients::For::cuda)
            .download({"--only-binary", ":all:", "pip" + workspace.plan.stack.python.value().pip,
                       "setuptools", "wheel"},
                      folder);
    if (!outcome.ok()) throw pip_failure("pip cannot fetch its build tools", outcome);
    Artifacts tools;
    for (const auto& path : list_folder(folder)) {
        const std::string name = path.filename().string();
        const Package package = package_of_file(name).value_or(Package());
        tools.push_back({Component::packages, SourceId::pip, package.name, package.version, name,
                         sha256_of_file(path)});
        bundle.keep(tools.back(), path);
    }
    return tools;
}

// It is better to learn here than on a machine with no network that a build needs more.
void try_building(Workspace& workspace, const Artifact& file, const fs::path& archive,
                  const fs::path& tools) try {
    const IndexSettings settings = IndexSettings().cut_off(tools);
    build_source_package(workspace.clients, settings, file, file_url(archive.string()));
} catch (const Error& error) {
    throw Error("cannot-bundle",
                fmt::format("a package that has no wheel cannot be built without a network: {}",
                            error.what()),
                k_build_a_wheel);
}

// A lock that was not resolved just now may lack a package, which only their metadata can tell.
void check_packed(Workspace& workspace, const BundleDestination& bundle, const Artifacts& files) {
    if (workspace.packages_are_resolved && workspace.supply.places().empty()) return;
    for (const auto& file : files) {
        if (file.is_wheel()) workspace.supply.add_archive(file, bundle.folder() / file.file);
    }
    fetch_python_packages(workspace);
    require_published(workspace.supply.unlocked());
}

}  // namespace

Artifacts pack_packages(Workspace& workspace, const BundleDestination& bundle) {
    require_published(workspace.supply.unlocked());
    const Artifacts files = workspace.lock().files_of(Component::packages);
    try {
        Artifacts published = files;
        std::erase_if(published, [&](const Artifact& file) {
            return workspace.plan.generation.lock.is_source_of_extension(file);
        });
        pack_archives(workspace, bundle, published, counted(published.size(), "Python package"));
    } catch (const FileNotFetched& failure) {
        explain_failed_fetch(workspace.plan, failure);
    }
    check_packed(workspace, bundle, files);
    for (const auto& file : workspace.supply.extension_files())
        bundle.keep(file,
                    Store(workspace.context.home).find(file.sha256).value().folder / file.file);
    const ScratchFolder folder(workspace.context.home.scratch() / "tools");
    Artifacts tools = pack_build_tools(workspace, bundle, folder.path());
    for (const auto& file : files) {
        if (!file.is_wheel() && !workspace.supply.is_extension(file.name))
            try_building(workspace, file, bundle.folder() / file.file, folder.path());
    }
    if (const auto uv = workspace.clients.uv_wheel();
        uv && workspace.clients.uv(PythonClients::For::packages)) {
        pack_archives(workspace, bundle, {*uv}, "uv");
        tools.push_back(*uv);
    }
    return tools;
}

}  // namespace cudaprov
