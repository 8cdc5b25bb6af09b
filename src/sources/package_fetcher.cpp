#include "sources/package_fetcher.hpp"

#include "model/wheel_name.hpp"
#include "plan/lock_policy.hpp"
#include "sources/gather.hpp"
#include "sources/pip.hpp"
#include "sources/pip_failure.hpp"
#include "sources/pip_messages.hpp"
#include "sources/source.hpp"

namespace cudaprov {
namespace {

[[noreturn]] void throw_packages_unavailable(const std::string& pip_output) {
    throw PinnedFilesUnavailable(
        SourceFailure("pip cannot fetch the locked Python packages", pip_output),
        Component::packages);
}

// A lock holds no address, so a package that the user's lines locate can only be found through
// them.
bool comes_from_index(const PackageRequest& request) {
    return std::ranges::none_of(request.lines, names_a_place) &&
           (!request.requirements || request.requirements->options.empty());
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

Strings arguments_for_digests(const Home& home, const Artifacts& files) {
    const fs::path list = home.scratch() / "locked.txt";
    Strings arguments{"--no-deps", "--require-hashes", "--requirement", list.string()};
    std::string lines;
    for (const auto& file : files) {
        lines += fmt::format("{}=={} --hash=sha256:{}\n", file.name, file.version, file.sha256);
        append(arguments,
               {file.file.ends_with(".whl") ? "--only-binary" : "--no-binary", file.name});
    }
    write_file(list, lines);
    return arguments;
}

[[noreturn]] void explain_failed_fetch(const Plan& plan, const Artifacts& files,
                                       const ProcessResult& outcome) {
    const PipReport report = read_pip_output(outcome.out + outcome.err);
    for (const auto& mismatch : report.mismatches) {
        const auto locked = std::ranges::find(files, mismatch.expected, &Artifact::sha256);
        if (locked == files.end()) continue;
        Artifact offered = *locked;
        offered.file = mismatch.file;
        offered.sha256 = mismatch.got;
        require_locked_digest(files, offered);
        require_locked_files(plan, Component::packages, {offered});
    }
    if (report.unreachable) throw_pip_failure(plan, outcome);
    throw_packages_unavailable(outcome.err);
}

// A lock that was edited or merged by hand may lack a dependency, or have one too many.
// Under --locked that is refused.
bool is_whole_answer(const Pip& pip, const PipRequest& request, const Artifacts& files,
                     const fs::path& folder) {
    const Plan& plan = request.plan();
    // The wheel of a source build may not exist yet, so its lock is taken on trust.
    if (plan.stack.source_build) return true;
    // What a source package depends on is known only by building it, with tools from the index.
    const auto is_wheel = [](const Artifact& file) { return file.file.ends_with(".whl"); };
    if (!std::ranges::all_of(files, is_wheel)) return false;
    Strings arguments{"--no-index", "--find-links", folder.string()};
    append(arguments, request.arguments(files));
    const ProcessResult outcome = pip.download(arguments, folder, plan.packages.folder);
    const PipReport report = read_pip_output(outcome.out + outcome.err);
    if (!report.not_found.empty()) refuse_under_lock(plan, "does not have " + report.not_found[0]);
    if (!outcome.ok()) return false;
    Artifacts needed = files;
    std::erase_if(needed, [&](const Artifact& file) { return !has(report.downloaded, file.name); });
    require_locked_files(plan, Component::packages, needed);
    return needed == files;
}

}  // namespace

void fetch_packages(const ClientContext& context, const PipRequest& request, const Artifacts& files,
                    const std::function<fs::path()>& python) {
    const WheelCache cache = Store(context.home).wheels();
    Artifacts missing = files;
    std::erase_if(missing, [&](const Artifact& file) { return cache.holds(file); });
    if (missing.empty() || take_from_mirrors(context, missing)) return;
    require_network(context, missing[0].file);
    if (!comes_from_index(request.plan().packages)) throw_packages_unavailable("");

    const Pip pip(context, python());
    const ScratchFolder folder(context.home.scratch() / "packages");
    Strings arguments = arguments_for_digests(context.home, missing);
    append(arguments, request.page_options());
    ProcessResult outcome;
    {
        const ProgressStep step = request.download_step(context.progress);
        outcome = pip.download(arguments, folder.path());
        if (!outcome.ok()) explain_failed_fetch(request.plan(), missing, outcome);
    }
    for (const auto& file : missing) {
        if (!is_file(folder.path() / file.file)) throw_packages_unavailable(outcome.out);
    }
    for (const auto& file : files) {
        if (!has(missing, file)) link_or_copy(cache.path_of(file), folder.path() / file.file);
    }
    const bool is_whole = is_whole_answer(pip, request, files, folder.path());
    for (const auto& file : missing)
        require_locked_digest(missing, cache.add(folder.path() / file.file, package_of(file)));
    if (!is_whole) throw_packages_unavailable("");
}

}  // namespace cudaprov
