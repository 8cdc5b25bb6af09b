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

Artifacts named_in(const Strings& names, Artifacts files) {
    std::erase_if(files, [&](const Artifact& file) { return !has(names, file.name); });
    return files;
}

}  // namespace

bool is_bundled(const ClientContext& context, const Artifacts& files) {
    return !files.empty() && std::ranges::any_of(context.mirrors, [&](const Mirror& mirror) {
        return mirror.bundle && mirror.bundle->lock.files_of(Component::packages) == files;
    });
}

bool needs_building(const PipRequest& request, const Artifacts& files) {
    return request.builds_from_a_place() || !std::ranges::all_of(files, &Artifact::is_wheel);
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
    const Strings used = read_pip_output(outcome.out + outcome.err).downloaded;
    // The user's own `find-links` can supply what the lock lacks.
    Strings unlocked = used;
    for (const auto& file : files) std::erase(unlocked, file.name);
    if (outcome.ok() && unlocked.empty()) {
        const Artifacts needed = named_in(used, files);
        require_locked_files(plan, Component::packages, needed);
        return needed == files ? LockFit::exact : LockFit::has_extra;
    }
    // A wheel from outside an index may depend on a repository, which no lock can name.
    if (request.names_a_place()) return LockFit::unsatisfying;
    if (outcome.ok()) {
        refuse_under_lock(plan, "does not have " + join_words(unlocked));
    } else {
        blame_lock(plan, outcome);
    }
    return LockFit::unsatisfying;
}

void check_installed(const Pip& pip, const PipRequest& request, const Artifacts& files) {
    Strings arguments{"--no-index"};
    append(arguments, request.arguments(files));
    const ProcessResult outcome = pip.try_install(arguments, request.plan().packages.folder);
    if (!outcome.ok()) blame_lock(request.plan(), outcome);
    require_locked_files(request.plan(), Component::packages,
                         named_in(read_pip_output(outcome.out).satisfied, files));
}

}  // namespace cudaprov
