#include "sources/client_source.hpp"

#include "model/wheel_name.hpp"
#include "os/file_contents.hpp"
#include "plan/lock_policy.hpp"
#include "sources/conda_client.hpp"
#include "sources/pip.hpp"

namespace cudaprov {

void ClientSource::pin(PlannedFiles& files, Destination& destination) {
    require_network(m_context.client, title_of(files, m_context.stack));
    download(files, m_context.stack.component(files.at(0).component)->candidate.value(),
             destination);
}

void ClientSource::fetch(const PlannedFiles& files, Destination& destination) {
    PlannedFiles same = files;
    pin(same, destination);
}

PlannedFile* ClientSource::accept(PlannedFiles& files, Artifact downloaded) {
    const auto file = std::ranges::find(files, downloaded.name,
                                        [](const PlannedFile& one) { return one.package.name; });
    if (file == files.end()) return nullptr;
    downloaded.component = file->component;
    if (const auto& pinned = file->pinned; pinned && *pinned != downloaded) {
        require_locked_digest({*pinned}, downloaded);
        throw PinnedFilesUnavailable(
            Error("source-failed",
                  fmt::format("{} gives {} in place of {}", name_of(pinned->source),
                              downloaded.file, pinned->file)),
            file->component);
    }
    file->pinned = std::move(downloaded);
    return &*file;
}

ProgressStep ClientSource::download_step(const PlannedFiles& files,
                                         const Candidate& candidate) const {
    return {m_context.client.progress,
            fmt::format("Downloading {} with {}", title_of(files, m_context.stack),
                        name_of(candidate.source)),
            files.size() == candidate.packages.size() ? candidate.bytes : 0};
}

void CondaSource::download(PlannedFiles& files, const Candidate& candidate,
                           Destination& destination) {
    const ClientContext& client = context().client;
    const std::string title = title_of(files, context().stack);
    const Conda conda = conda_for(client);
    Strings specs = candidate.solve_with;
    Strings names;
    for (const auto& file : files) {
        specs.push_back(file.pinned ? exact_conda_spec(*file.pinned)
                                    : file.package.name + "==" + file.package.version);
        names.push_back(file.package.name);
    }
    std::vector<CondaPackage> packages;
    {
        const ProgressStep step = download_step(files, candidate);
        packages = conda.fetch(specs, names, "conda cannot fetch " + title);
    }
    const ProgressStep step(client.progress, "Storing " + title);
    for (const auto& [downloaded, folder, archive] : packages) {
        // It leaves the client's cache first, so that a refused package is fetched anew next time.
        const ScratchFolder taken(client.home.scratch() / "taken");
        fs::rename(folder, taken.path() / "files");
        if (is_file(archive)) fs::rename(archive, taken.path() / "archive");
        if (const PlannedFile* file = accept(files, downloaded))
            destination.receive_unpacked(*file, taken.path() / "files", taken.path() / "archive");
        client.progress.advance(0);
    }
}

void PipSource::download(PlannedFiles& files, const Candidate& candidate,
                         Destination& destination) {
    const ClientContext& client = context().client;
    const std::string title = title_of(files, context().stack);
    const Pip pip(client, context().pip_python());
    const ScratchFolder wheels(client.home.scratch() / "wheels");
    Strings arguments{"--no-deps", "--only-binary", ":all:"};
    append(arguments, candidate.solve_with);
    for (const auto& file : files)
        arguments.push_back(file.package.name + "==" + file.package.version);
    {
        const ProgressStep step = download_step(files, candidate);
        const ProcessResult outcome = pip.download(arguments, wheels.path());
        if (!outcome.ok()) throw SourceFailure("pip cannot fetch " + title, outcome.err);
    }
    std::vector<Delivery> deliveries;
    for (const auto& wheel : list_folder(wheels.path())) {
        const std::string name = wheel.filename().string();
        const Package package = package_of_file(name).value_or(Package());
        const Artifact downloaded{{},   SourceId::pip,        package.name, package.version,
                                  name, sha256_of_file(wheel)};
        if (const PlannedFile* file = accept(files, downloaded))
            deliveries.push_back({*file, wheel});
    }
    if (deliveries.size() < files.size())
        throw SourceFailure("pip did not save every wheel of " + title, "");
    deliver(std::move(deliveries), destination, title, client.progress);
}

}  // namespace cudaprov
