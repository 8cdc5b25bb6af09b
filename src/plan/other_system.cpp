#include "plan/other_system.hpp"

namespace cudaprov {

Lock versions_to_start_from(const Lock& linux_lock, const Manifest& manifest) {
    Lock lock{linux_lock.arch, linux_lock.stack, {}, linux_lock.files_of(Component::packages)};
    lock.as_of = linux_lock.as_of;
    lock.stack.erase(Component::nccl);
    lock.stack.erase(Component::gcc);
    // The stack names these itself. On Windows, the same version of PyTorch or of a companion from
    // the default index would be the build for the CPU.
    const Components frameworks = manifest.framework_components();
    std::erase_if(lock.files, [&](const Artifact& file) {
        return file.source != SourceId::pip || manifest.python_packages.is_of_stack(file.name) ||
               std::ranges::any_of(frameworks, [&](const Component& id) {
                   return has(id.info().companions, file.name);
               });
    });
    return lock;
}

void note_other_lock(const Request& request, Plan& plan) {
    if (!request.lock || !request.starts_from_other_lock()) return;
    const StackVersions versions = plan.stack.versions();
    StackVersions moved = request.lock->stack;
    std::erase_if(moved, [&](const auto& entry) {
        const auto chosen = versions.find(entry.first);
        return chosen == versions.end() || chosen->second == entry.second;
    });
    plan.warnings.push_back(fmt::format(
        "There is no {} yet, so the versions start from those of {}{}.",
        plan.lock_file.filename().string(),
        request.lock->platform().lock_file(request.spec.file).filename().string(),
        moved.empty() ? "" : ", but for these, which do not fit here: " + summary_of(moved)));
}

void keep_own_bundles(Request& request) {
    const Platform& own = request.host.platform();
    const auto is_other = [&](const Mirror& mirror) {
        return mirror.bundle && mirror.bundle->lock.platform() != own;
    };
    const auto is_own = [&](const Mirror& mirror) { return mirror.bundle && !is_other(mirror); };
    for (const auto& mirror : request.mirrors) {
        if (!mirror.bundle || std::ranges::any_of(request.mirrors, is_own)) continue;
        throw InputError(
            "other-platform",
            fmt::format("the bundle {} is for {}, and the host runs {}",
                        printable_url(mirror.place), mirror.bundle->lock.platform().title,
                        own.title),
            fmt::format("Make one with `cudaprov bundle` on {}, or take it out of `sources`.",
                        own.title));
    }
    std::erase_if(request.mirrors, is_other);
}

}  // namespace cudaprov
