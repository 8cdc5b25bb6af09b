#include "engine/conda_prefix.hpp"

#include "sources/conda_cache.hpp"
#include "sources/gather.hpp"
#include "store/unpack.hpp"

namespace cudaprov {
namespace {

using Paths = std::vector<fs::path>;

fs::path fetch_micromamba(const Job& job, const Package& client) {
    fs::path program = job.home().micromamba(client.sha256);
    if (is_file(program)) return program;
    const auto mirrored = gather_from_mirrors(job.context, {client}, "micromamba");
    const fs::path file = mirrored
                              ? mirrored->at(0)
                              : gather(job.context, SourceId::upstream, {client}, "micromamba")[0];
    const ScratchFolder draft(job.home().scratch() / "micromamba");
    const fs::path unpacked = draft.path() / "bin/micromamba";
    // Its makers publish the bare program; a bundle has conda-forge's package of it.
    if (try_read_file(file, 4) == "\177ELF") {
        fs::create_directories(unpacked.parent_path());
        fs::copy_file(file, unpacked);
    } else {
        unpack(file, draft.path());
    }
    fs::permissions(unpacked, static_cast<fs::perms>(0755));
    fs::create_directories(program.parent_path());
    sync_file_system(draft.path());
    fs::rename(unpacked, program);
    discard_download(job.home(), file);
    return program;
}

Artifacts locked_files(const Job& job, const Component& component) {
    const auto& lock = job.request.lock;
    const bool applies =
        lock && lock->arch == job.stack().arch &&
        job.request.locked(component).str() == job.stack().versions().at(component);
    return applies ? lock->files_of(component) : Artifacts();
}

std::optional<Paths> find_archives(const Job& job, const Artifacts& files,
                                   const std::string& title) {
    std::vector<Package> packages;
    std::ranges::transform(files, std::back_inserter(packages), package_of);
    auto archives = gather_from_mirrors(job.context, packages, title);
    if (archives || !job.context.offline) return archives;
    Paths cached;
    for (const auto& file : files) {
        cached.push_back(cached_conda_archive(job.home(), file));
        if (cached.back().empty()) return std::nullopt;
    }
    return cached;
}

fs::path archive_for_bundle(const Job& job, const Artifact& file) {
    fs::path archive = cached_conda_archive(job.home(), file);
    if (archive.empty()) throw_only_unpacked(file);
    return archive;
}

}  // namespace

Conda conda_for(const Job& job) {
    const Tools& tools = job.request.tools;
    if (!tools.conda.empty()) return {job.context, tools.conda};
    if (!tools.conda_download) throw SourceFailure("no conda client is installed", "");
    try {
        return {job.context, fetch_micromamba(job, *tools.conda_download)};
    } catch (const DownloadFailure& failure) {
        throw SourceFailure(Error(
            failure.id(), failure.what(),
            "Put that file in a mirror, or install micromamba, mamba or conda. " + failure.fix()));
    }
}

Artifacts create_conda_prefix(const Job& job, const Component& component, const Strings& specs,
                              const fs::path& prefix) {
    const std::string title = component.title() + " " + job.stack().versions().at(component);
    const Conda conda = conda_for(job);
    auto locked = locked_files(job, component);
    if (auto archives = locked.empty() ? std::nullopt : find_archives(job, locked, title)) {
        for (std::size_t i = 0; i < locked.size(); ++i) job.keep(archives->at(i), locked[i]);
        const ProgressStep step(job.progress(), "Installing " + title);
        conda.create_from(prefix, locked, *archives, "conda cannot install " + title);
        for (const auto& archive : *archives) discard_download(job.home(), archive);
        return locked;
    }
    require_network(job.context, title);
    const auto attempt = [&](const Strings& wanted) {
        const ProgressStep step(job.progress(), fmt::format("Installing {} with conda", title));
        fs::remove_all(prefix);
        return conda.create(prefix, wanted, "conda cannot fetch " + title);
    };
    Artifacts files;
    if (!locked.empty()) {
        Strings exact;
        std::ranges::transform(locked, std::back_inserter(exact), exact_conda_spec);
        try {
            files = attempt(exact);
        } catch (const SourceFailure&) {
            job.progress().note(
                fmt::format("conda cannot install the locked builds of {}; trying others.", title));
        }
    }
    if (files.empty()) files = attempt(specs);
    for (auto& file : files) {
        file.component = component;
        require_locked_digest(locked, file);
        if (job.purpose == Job::Purpose::bundle) job.keep(archive_for_bundle(job, file), file);
    }
    return files;
}

}  // namespace cudaprov
