#include "sources/package_fetcher.hpp"

#include "plan/lock_policy.hpp"
#include "sources/package_clash.hpp"
#include "sources/pip_messages.hpp"
#include "sources/source.hpp"

namespace cudaprov {
namespace {

// The current generation was made of the same files, for the same lines.
bool is_installed_so(const Plan& plan, const Artifacts& files) {
    const Generation* current = plan.current();
    const Generation& wanted = plan.generation;
    return current != nullptr && current->lock.files_of(Component::packages) == files &&
           current->lock.packages_digest == wanted.lock.packages_digest &&
           current->requirement_variables == wanted.requirement_variables;
}

void require_met(const Plan& plan, const RequirementWalk& walk) {
    Strings absent;
    Strings clashes;
    for (const auto& [line, found] : walk.unmet) {
        if (found.empty()) {
            add_once(absent, line.name);
        } else {
            clashes.push_back(fmt::format("{} needs {}, not {}",
                                          line.needed_by.empty() ? "the file" : line.needed_by,
                                          line.text, found));
        }
    }
    if (walk.unmet.empty()) return;
    const std::string difference =
        !absent.empty() ? "does not have " + join_words(absent)
                        : "has packages that do not work together: " + join(clashes, "; ");
    refuse_under_lock(plan, difference);
    throw PinnedFilesUnavailable(Error("source-failed", "the lock " + difference),
                                 Component::packages);
}

}  // namespace

void explain_failed_fetch(const Plan& plan, const FileNotFetched& failure) {
    const PipReport report = read_pip_output(failure.outcome.out + failure.outcome.err);
    if (report.unreachable || report.is_login_refused) throw SourceFailure(failure);
    if (!plan.required_lock) throw PinnedFilesUnavailable(failure, Component::packages);
    for (const auto& mismatch : report.mismatches)
        refuse_under_lock(plan, "does not have " + mismatch.file);
    throw_locked_package_missing(failure.file, failure.outcome.err);
}

void obtain_packages(PackageSupply& supply, const Artifacts& files) try {
    for (const auto& file : files) supply.clients().wishes().require_hash(file);
    supply.obtain(files);
} catch (const FileNotFetched& failure) {
    explain_failed_fetch(supply.clients().plan(), failure);
}

Artifacts fetch_packages(PackageSupply& supply, const Artifacts& files, Completeness completeness) {
    const PythonClients& clients = supply.clients();
    const Plan& plan = clients.plan();
    obtain_packages(supply, files);
    // A wheel from outside an index may depend on a repository, which no lock can name.
    const bool has_trees = clients.wishes().has_trees() ||
                           !plan.stack.findings.extensions.empty() || !supply.trees().empty() ||
                           !supply.places().empty();
    const bool is_trusted = completeness == Completeness::known || is_installed_so(plan, files);
    if (is_trusted && !has_trees) return files;
    const RequirementWalk walk = supply.follow(files);
    if (completeness == Completeness::known) return files;
    require_met(plan, walk);
    Artifacts needed = files;
    std::erase_if(needed, [&](const Artifact& file) { return !has(walk.needed, file.name); });
    require_locked_files(plan, Component::packages, needed);
    return needed;
}

}  // namespace cudaprov
