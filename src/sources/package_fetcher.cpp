#include "sources/package_fetcher.hpp"

#include "plan/lock_policy.hpp"
#include "sources/gather.hpp"
#include "sources/package_check.hpp"
#include "sources/pip.hpp"
#include "sources/pip_failure.hpp"
#include "sources/pip_messages.hpp"
#include "sources/source.hpp"

namespace cudaprov {
namespace {

[[noreturn]] void throw_packages_unavailable() {
    throw PinnedFilesUnavailable(SourceFailure("pip cannot fetch the locked Python packages", ""),
                                 Component::packages);
}

bool take_from_mirrors(const ClientContext& context, const Artifacts& files) {
    std::vector<Package> packages;
    std::ranges::transform(files, std::back_inserter(packages), package_of);
    const auto paths =
        gather_from_mirrors(context, packages, counted(packages.size(), "Python package"));
    if (!paths) return false;
    for (std::size_t i = 0; i < packages.size(); ++i) {
        require_locked_digest(files, Store(context.home).wheels().add(paths->at(i), packages[i]));
        discard_download(context.home, paths->at(i));
    }
    return true;
}

[[noreturn]] void explain_failed_fetch(const Plan& plan, const Artifacts& files,
                                       const ProcessResult& outcome) {
    const PipReport report = read_pip_output(outcome.out + outcome.err);
    for (const auto& mismatch : report.mismatches) {
        const auto locked = std::ranges::find(files, mismatch.expected, &Artifact::sha256);
        if (locked == files.end()) continue;
        Artifact served = *locked;
        served.file = mismatch.file;
        served.sha256 = mismatch.got;
        require_locked_digest(files, served);
        require_locked_files(plan, Component::packages, {served});
    }
    if (!report.unreachable && !plan.required_lock) throw_packages_unavailable();
    for (const auto& file : report.unreachable ? Artifacts() : files) {
        if (has(report.not_found, file.name)) throw_locked_package_missing(file, outcome);
    }
    throw_pip_failure(plan, outcome);
}

// `files` are all wheels, or all source packages.
void download_by_digest(const ClientContext& context, const Pip& pip, const PipRequest& request,
                        const Artifacts& files) {
    if (files.empty()) return;
    const ScratchFolder folder(context.home.scratch() / "packages");
    const fs::path list = context.home.scratch() / "locked.txt";
    Strings names;
    std::string lines;
    for (const auto& file : files) {
        names.push_back(file.name);
        lines += fmt::format("{}=={} --hash=sha256:{}\n", file.name, file.version, file.sha256);
    }
    write_file(list, lines);
    Strings arguments{"--no-deps",
                      "--require-hashes",
                      "--requirement",
                      list.string(),
                      files[0].is_wheel() ? "--only-binary" : "--no-binary",
                      join(names, ",")};
    append(arguments, request.page_options());
    const ProcessResult outcome = pip.download(arguments, folder.path());
    if (!outcome.ok()) explain_failed_fetch(request.plan(), files, outcome);
    const WheelCache cache = Store(context.home).wheels();
    for (const auto& file : files) {
        if (!is_file(folder.path() / file.file)) throw_packages_unavailable();
        require_locked_digest(files, cache.add(folder.path() / file.file, package_of(file)));
    }
}

}  // namespace

bool fetch_packages(const ClientContext& context, const PipRequest& request, const Artifacts& files,
                    const std::function<fs::path()>& python) {
    const WheelCache cache = Store(context.home).wheels();
    Artifacts missing = files;
    std::erase_if(missing, [&](const Artifact& file) { return cache.holds(file); });
    const bool needs_index = !missing.empty() && !take_from_mirrors(context, missing);
    if (needs_index) {
        require_network(context, missing[0].file);
        // A lock holds no address, so only the user's own lines can find what they locate.
        if (!request.comes_from_index()) throw_packages_unavailable();
        const Pip pip(context, python());
        const ProgressStep step = request.download_step(context.progress);
        // pip runs a source package's code to read it, so a wheel that differs is refused first.
        const auto sources = std::ranges::stable_partition(missing, &Artifact::is_wheel);
        download_by_digest(context, pip, request, {missing.begin(), sources.begin()});
        download_by_digest(context, pip, request, {sources.begin(), sources.end()});
    }
    const Plan& plan = request.plan();
    const bool is_cut_off = context.offline || is_bundled(context, files);
    const bool builds = needs_building(request, files);
    // The user's options and places may send pip to the network.
    if (!builds && !plan.stack.source_build && (request.comes_from_index() || !is_cut_off)) {
        const LockFit fit = check_files(Pip(context, python()), context.home, request, files);
        // One package too many does not make an apply depend on an index.
        if (fit == LockFit::unsatisfying || (fit == LockFit::has_extra && needs_index))
            throw_packages_unavailable();
        return true;
    }
    // Under --locked, what can be checked once it is installed brings nothing unlocked here.
    if (plan.required_lock && !request.names_a_place()) return false;
    // A build asks the index for its tools anyway.
    if (needs_index || (builds && !is_cut_off)) throw_packages_unavailable();
    return false;
}

}  // namespace cudaprov
