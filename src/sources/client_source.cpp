#include "sources/client_source.hpp"

#include <array>
#include <set>

#include "base/parallel.hpp"
#include "model/wheel_name.hpp"
#include "os/file_contents.hpp"
#include "plan/lock_policy.hpp"
#include "sources/conda_client.hpp"
#include "sources/pip_failure.hpp"
#include "sources/pip_messages.hpp"
#include "sources/wheel_fetcher.hpp"

namespace cudaprov {
namespace {

std::vector<PlannedFiles> by_component(const PlannedFiles& files) {
    std::vector<PlannedFiles> groups;
    for (const auto& file : files) {
        const auto group = std::ranges::find(
            groups, file.component, [](const PlannedFiles& one) { return one[0].component; });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(file);
    }
    return groups;
}

bool repeats_a_package(const PlannedFiles& files) {
    std::set<std::string> names;
    for (const auto& file : files) names.insert(file.package.name);
    return names.size() < files.size();
}

}  // namespace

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

const Candidate& ClientSource::candidate_for(const Component& component) const {
    return m_context.stack.component(component)->candidate.value();
}

ProgressStep ClientSource::download_step(const PlannedFiles& files) const {
    std::uint64_t bytes = 0;
    bool is_sized = true;
    for (const auto& group : by_component(files)) {
        const Candidate& candidate = candidate_for(group[0].component);
        bytes += candidate.bytes;
        is_sized = is_sized && group.size() == candidate.packages.size();
    }
    return {m_context.client.progress,
            fmt::format("Downloading {} with {}", title_of(files, m_context.stack),
                        name_of(candidate_for(files.at(0).component).source)),
            is_sized ? bytes : 0};
}

bool CondaSource::is_of_another_cuda(const PlannedFile& file) const {
    const Candidate& candidate = candidate_for(file.component);
    return std::ranges::count(candidate.for_source_builds, file.package.name, &Package::name) > 0 &&
           leading_version(file.package.version).series() != candidate.version.series();
}

void CondaSource::pin(PlannedFiles& files, Destination& destination) {
    require_network(context().client, title_of(files, context().stack));
    // The client refuses two CUDAs in one run, even when it installs nothing.
    std::array<PlannedFiles, 2> runs;
    for (const auto& file : files) runs.at(is_of_another_cuda(file) ? 1 : 0).push_back(file);
    for (auto& run : runs) {
        if (!run.empty()) pin_together(run, destination);
    }
    files = runs[0];
    append(files, runs[1]);
}

void CondaSource::pin_together(PlannedFiles& files, Destination& destination) const {
    std::vector<PlannedFiles> groups = by_component(files);
    // In one run the client unpacks on every core. In a run of its own, cuDNN uses one.
    if (groups.size() > 1 && !repeats_a_package(files)) {
        try {
            return download(files, destination);
        } catch (const SourceFailure&) {  // NOLINT(bugprone-empty-catch)
            // The components may ask for different CUDAs. If one is at fault, its own run says so.
        }
    }
    files.clear();
    for (auto& group : groups) {
        try {
            download(group, destination);
        } catch (const SourceFailure& failure) {
            throw ComponentUnavailable(failure, *context().stack.component(group[0].component));
        }
        files.insert(files.end(), group.begin(), group.end());
    }
}

void CondaSource::fetch(const PlannedFiles& files, Destination& destination) {
    PlannedFiles same = files;
    pin(same, destination);
}

// Each component is solved alone, so that its build does not depend on what else is lacking.
CondaSolution CondaSource::solve(const Conda& conda, const PlannedFiles& files) const {
    CondaSolution solution;
    for (const auto& group : by_component(files)) {
        Strings specs = candidate_for(group[0].component).solve_with;
        Strings names;
        for (const auto& file : group) {
            specs.push_back(file.pinned ? exact_conda_spec(*file.pinned)
                                        : file.package.name + "==" + file.package.version);
            names.push_back(file.package.name);
        }
        try {
            solution.merge(conda.solve(specs, names,
                                       "conda cannot fetch " + title_of(group, context().stack)));
        } catch (const SourceFailure& failure) {
            throw ComponentUnavailable(failure, *context().stack.component(group[0].component));
        }
    }
    return solution;
}

void CondaSource::download(PlannedFiles& files, Destination& destination) const {
    const ClientContext& client = context().client;
    const std::string title = title_of(files, context().stack);
    const Conda conda = conda_for(client);
    std::vector<CondaPackage> packages;
    {
        const ProgressStep step = download_step(files);
        packages = conda.fetch(solve(conda, files), "conda cannot fetch " + title);
    }
    const ProgressStep step(client.progress, "Storing " + title);
    const auto store_one = [&](std::size_t index) {
        const auto& [downloaded, folder, archive] = packages[index];
        // It leaves the client's cache first, so that a refused package is fetched anew next time.
        const ScratchFolder taken(client.home.scratch() / ("taken-" + downloaded.file));
        rename_path(folder, taken.path() / "files");
        if (is_file(archive)) rename_path(archive, taken.path() / "archive");
        if (const PlannedFile* file = accept(files, downloaded))
            destination.receive_unpacked(*file, taken.path() / "files", taken.path() / "archive");
    };
    // They mostly wait for the disk.
    constexpr std::size_t k_most_threads = 4;
    run_in_parallel(packages.size(), k_most_threads, store_one,
                    [&] { client.progress.advance(0); });
}

bool PipSource::pin_with_uv(PlannedFiles& files) const {
    const auto uv = candidate_for(files.at(0).component).solve_with.empty()
                        ? context().python_clients.uv(PythonClients::For::cuda)
                        : std::nullopt;
    if (!uv) return false;
    UvQuestion question{{}, {}, {":all:"}, {}, false};
    for (const auto& file : files) {
        if (!file.pinned)
            question.requirements.push_back(file.package.name + "==" + file.package.version);
    }
    const UvAnswer answer = uv->resolve(question);
    for (const auto& package : answer.packages) accept(files, package.files.at(0));
    return answer.kind == UvAnswer::Kind::solved;
}

void PipSource::pin(PlannedFiles& files, Destination& destination) {
    require_network(context().client, title_of(files, context().stack));
    if (!pin_with_uv(files)) download(files, destination);
}

void PipSource::fetch(const PlannedFiles& files, Destination& destination) try {
    const ClientContext& client = context().client;
    WheelOrder order{{}, PythonClients::For::cuda, title_of(files, context().stack)};
    require_network(client, order.title);
    for (const auto& file : files) order.files.push_back(file.pinned.value());
    // cuDNN's one wheel is larger than any of the toolkit's, so it should not be the last to start.
    std::ranges::stable_partition(
        order.files, [](const Artifact& file) { return file.component != Component::cuda; });
    if (!destination.needs_archives()) {
        fetch_wheels(context().python_clients, order);
        // This also remembers which file each package has.
        for (const auto& file : files) destination.holds(file);
        return;
    }
    const ScratchFolder wheels(client.home.scratch() / "wheels");
    fetch_archives(context().python_clients, order, wheels.path());
    for (const auto& file : files)
        destination.receive(file, wheels.path() / file.pinned.value().file, {});
} catch (const FileNotFetched& failure) {
    const Component& component = failure.file.component;
    // The index has another file for that release.
    if (!read_pip_output(failure.outcome.err).mismatches.empty())
        throw PinnedFilesUnavailable(failure, component);
    throw ComponentUnavailable(failure, *context().stack.component(component));
}

void PipSource::download(PlannedFiles& files, Destination& destination) const {
    const ClientContext& client = context().client;
    const std::string title = title_of(files, context().stack);
    const Pip pip = context().python_clients.pip_for_wheels(PythonClients::For::cuda);
    const ScratchFolder wheels(client.home.scratch() / "wheels");
    Strings arguments{"--no-deps", "--only-binary", ":all:"};
    append(arguments, candidate_for(files.at(0).component).solve_with);
    for (const auto& file : files)
        arguments.push_back(file.package.name + "==" + file.package.version);
    {
        const ProgressStep step = download_step(files);
        const ProcessResult outcome = pip.download(arguments, wheels.path());
        if (!outcome.ok()) throw pip_failure("pip cannot fetch " + title, outcome);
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
