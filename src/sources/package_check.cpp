#include "sources/package_check.hpp"

#include "plan/lock_policy.hpp"
#include "sources/pip_messages.hpp"

namespace cudaprov {
namespace {

// A failure that is not the lock's, such as a full disk, is thrown as pip's own.
void blame_lock(const Plan& plan, const ProcessResult& outcome) {
    const PipReport report = read_pip_output(outcome.out + outcome.err);
    if (!report.not_found.empty()) {
        refuse_under_lock(plan, "does not have " + join_words(report.not_found));
    } else if (report.clash) {
        refuse_under_lock(plan, "has packages that do not work together: " +
                                    redact_credentials(join(report.clash_facts, "; ")));
    } else {
        throw_pip_failed("checking the locked packages", outcome);
    }
}

}  // namespace

bool can_check_files(const PipRequest& request, const Artifacts& files) {
    // What a source package depends on is known only by building it.
    return request.comes_from_index() && !request.plan().stack.source_build &&
           std::ranges::all_of(files, &Artifact::is_wheel);
}

LockFit check_files(const Pip& pip, const Home& home, const PipRequest& request,
                    const Artifacts& files) {
    const Plan& plan = request.plan();
    const ScratchFolder folder(home.scratch() / "packages");
    const WheelCache cache = Store(home).wheels();
    for (const auto& file : files) link_or_copy(cache.path_of(file), folder.path() / file.file);
    Strings arguments{"--no-index", "--find-links", folder.path().string()};
    append(arguments, request.arguments(files));
    const ProcessResult outcome = pip.download(arguments, folder.path(), plan.packages.folder);
    if (!outcome.ok()) {
        blame_lock(plan, outcome);
        return LockFit::unsatisfying;
    }
    const Strings used = read_pip_output(outcome.out + outcome.err).downloaded;
    Artifacts needed = files;
    std::erase_if(needed, [&](const Artifact& file) { return !has(used, file.name); });
    require_locked_files(plan, Component::packages, needed);
    // The user's own `find-links` can supply what the lock lacks.
    for (const auto& name : used) {
        if (std::ranges::find(files, name, &Artifact::name) != files.end()) continue;
        refuse_under_lock(plan, "does not have " + name);
        return LockFit::unsatisfying;
    }
    return needed == files ? LockFit::exact : LockFit::has_extra;
}

void check_installed(const Pip& pip, const PipRequest& request, const Artifacts& files) {
    Strings arguments{"--no-index"};
    append(arguments, request.arguments(files));
    const ProcessResult outcome = pip.try_install(arguments, request.plan().packages.folder);
    if (!outcome.ok()) blame_lock(request.plan(), outcome);
}

}  // namespace cudaprov
