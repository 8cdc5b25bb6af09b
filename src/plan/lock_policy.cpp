#include "plan/lock_policy.hpp"

#include "model/wheel_name.hpp"
#include "store/built_wheels.hpp"

namespace cudaprov {
namespace {

[[noreturn]] void throw_not_locked(const Plan& plan, const std::string& difference) {
    throw Error("lock-differs", fmt::format("--locked: {} {}", plan.lock_file.string(), difference),
                "Apply without --locked to bring the lock up to date.");
}

bool has_same_version(const Lock& lock, const Stack& stack, const Component& component) {
    const StackVersions versions = stack.versions();
    return lock.stack.contains(component) && versions.contains(component) &&
           lock.stack.at(component) == versions.at(component);
}

// What was locked for another build of a framework, or another Python, is no guide to this one.
bool keeps_package_versions(const Request& request, const Stack& stack) {
    const CudaComponent* cuda = stack.component(Component::cuda);
    return stack.python &&
           request.locked(Component::python).series() == stack.python->version.series() &&
           std::ranges::all_of(stack.frameworks, [&](const FrameworkComponent& framework) {
               const Version locked = request.locked(framework.id);
               const bool is_implied = stack.findings.frameworks.contains(framework.id.key());
               if (locked.empty() && (is_implied || !request.upgraded_packages.empty()))
                   return true;
               return locked == framework.version &&
                      (framework.variant.empty() || cuda == nullptr ||
                       request.locked(Component::cuda) == cuda->version);
           });
}

void require_in_lock(const Plan& plan, const Artifacts& locked, const Artifact& file) {
    if (!has(locked, file)) throw_not_locked(plan, "does not have " + file.file);
}

void require_all_used(const Plan& plan, const Artifacts& locked, const Artifacts& used) {
    for (const auto& file : locked) {
        if (!has(used, file))
            throw_not_locked(plan, "has " + file.file + ", which would not be installed");
    }
}

// Only the user's folders and repositories, and a source build, are left for pinning to find.
void require_planned_files(const Plan& plan, const Lock& lock) {
    Artifacts planned;
    for (const auto& file : plan.files()) {
        if (!file.pinned) {
            throw_not_locked(
                plan, fmt::format("does not have {} {}", file.package.name, file.package.version));
        }
        // A `from:` URL that has not been read cannot be compared yet.
        if (file.pinned->sha256.empty()) return;
        require_locked_digest(lock.files, *file.pinned);
        require_in_lock(plan, lock.files, *file.pinned);
        planned.push_back(*file.pinned);
    }
    for (const auto& step : steps_of<Install>(plan.steps)) {
        if (step.has_unknown_files && step.source == SourceId::conda &&
            step.component.kind() != Component::tool)
            throw_not_locked(plan, "does not have conda's files for " + step.component.title());
    }
    Artifacts downloads = lock.files;
    std::erase_if(downloads, [](const Artifact& file) { return file.source == SourceId::build; });
    require_all_used(plan, downloads, planned);
}

}  // namespace

std::optional<Lock> choose_lock(LockPolicy policy, const Request& request, const State& state) {
    if (policy == LockPolicy::ignore) return std::nullopt;
    if (state.saved_lock) return state.saved_lock;
    for (const auto& mirror : request.mirrors) {
        if (mirror.bundle && mirror.bundle->lock.build_key() == request.host.build_key())
            return mirror.bundle->lock;
    }
    if (policy == LockPolicy::require || state.current() == nullptr) return std::nullopt;
    return state.current()->lock;
}

void follow_new_date(Request& request) {
    const auto& date = request.spec.package_settings.as_of;
    if (date && request.lock && request.lock->as_of != date) request.lock.reset();
}

void unlock_packages(const Strings& names, const Spec& spec, Lock& lock) {
    Strings known;
    for (const auto& file : lock.files_of(Component::packages)) known.push_back(file.name);
    for (const auto& line : spec.user_requirements()) known.push_back(line.name);
    for (const auto& name : names) {
        const auto is_framework = [&](const auto& entry) {
            const Component& id = entry.first;
            return id.is_framework() && (id.key() == name || id.info().package == name);
        };
        if (std::erase_if(lock.stack, is_framework) == 0 && !has(known, name)) {
            throw InputError(
                "usage",
                fmt::format("--upgrade-package: the environment has no package '{}'", name),
                did_you_mean(name, known) + "`cudaprov add` installs a new one." +
                    (spec.project ? " `apply --upgrade` builds your project again." : ""));
        }
        std::erase_if(lock.files, [&](const Artifact& file) {
            return file.component == Component::packages && file.name == name;
        });
    }
}

bool lock_fits(const Lock& lock, const Spec& spec, const Stack& stack) {
    return lock.stack == stack.versions() && lock.build_key() == stack.build_key() &&
           packages_hold(lock, spec, stack);
}

Pins pins_of(const Request& request, const Stack& stack) {
    Pins pins;
    pins.upgrades = request.upgrades;
    pins.upgraded_packages = request.upgraded_packages;
    if (const auto& build = stack.source_build) {
        pins.revision = request.built_revision.empty() ? known_revision(*build, request.lock)
                                                       : request.built_revision;
        // --upgrade asks for the newest commit of a ref, which a bundle cannot know.
        const auto bundled = find_bundled_wheel(request.mirrors, build->key, pins.revision);
        if (bundled && (!request.upgrades || build->settings.prebuilt))
            pins.revision = bundled->file.version;
    }
    if (!request.lock) return pins;
    const Lock& lock = *request.lock;

    pins.is_followed = request.follows_lock;
    pins.is_settled = request.follows_lock && !lock.findings;
    pins.extensions = lock.files_of(Component::extensions);
    const Artifacts packages = lock.files_of(Component::packages);
    // The lock may come from a machine with a newer C library.
    const Version& glibc = request.host.glibc;
    std::ranges::copy_if(packages, std::back_inserter(pins.packages), [&](const Artifact& file) {
        return glibc.empty() || glibc_of_wheel(file.file) <= glibc;
    });
    pins.keeps_package_versions = keeps_package_versions(request, stack);
    pins.is_for_this_arch = lock.build_key() == stack.build_key();
    if (!pins.is_for_this_arch) return pins;

    // A file locked beside another toolkit may be a build for that toolkit.
    if (has_same_version(lock, stack, Component::cuda)) {
        for (const auto& component : stack.components)
            append(pins.files, lock.files_of(component.id));
    }
    for (const Component program : {Component::gcc, Component::python}) {
        if (has_same_version(lock, stack, program)) append(pins.files, lock.files_of(program));
    }
    if (pins.packages == packages && request.upgraded_packages.empty() &&
        packages_hold(lock, request.spec, stack))
        append(pins.files, packages);
    return pins;
}

std::optional<Artifact> find_locked_file(const Artifacts& locked, const Candidate& candidate,
                                         const Component& component, const Package& package) {
    const auto found = std::ranges::find_if(locked, [&](const Artifact& file) {
        return file.component == component && file.name == package.name &&
               file.version == package.version && file.source == candidate.source;
    });
    return found == locked.end() ? std::nullopt : std::optional(*found);
}

void require_locked_digest(const Artifacts& locked, const Artifact& file) {
    const auto same = std::ranges::find_if(locked, [&](const Artifact& known) {
        return known.file == file.file && known.component == file.component;
    });
    if (same == locked.end() || same->sha256 == file.sha256) return;
    throw Error(
        "digest-mismatch",
        fmt::format("{} from {} has sha256 {}, and the lock says {}", file.file,
                    name_of(file.source), file.sha256, same->sha256),
        "Check the index or mirror. If the new file is the right one, apply with --upgrade.");
}

std::optional<std::string> stack_difference(const std::optional<Lock>& saved, const Spec& spec,
                                            const Stack& stack) {
    if (!saved) return "does not exist";
    const Lock& lock = *saved;
    if (lock.stack != stack.versions() || lock.build_key() != stack.build_key()) {
        return fmt::format("has {} for {}, and the file now resolves to {} for {}",
                           summary_of(lock.stack), lock.build_key(), summary_of(stack.versions()),
                           stack.build_key());
    }
    for (const auto& component : stack.components) {
        const auto files = lock.files_of(component.id);
        if (files.empty() || !component.candidate || files[0].source == component.candidate->source)
            continue;
        return fmt::format("has {}'s build of {}, and the sources would give {}'s",
                           name_of(files[0].source), component.id.title(),
                           name_of(component.candidate->source));
    }
    if (lock.packages_digest != packages_digest(spec, stack))
        return "was written for other Python packages";
    if (const std::string broken = broken_package_rule(lock, stack); !broken.empty())
        return "has packages that do not work together: " + broken;
    return std::nullopt;
}

void require_lock(const Request& request, const State& state, Plan& plan) {
    if (!request.lock && state.linux_lock) {
        const std::string other = k_linux.lock_file(request.spec.file).filename().string();
        throw Error("lock-differs",
                    fmt::format("--locked: {} does not exist, and {} is for Linux",
                                plan.lock_file.string(), other),
                    fmt::format("Run `cudaprov lock` on Windows, which starts from the versions of "
                                "{}, and keep both files.",
                                other));
    }
    if (const auto difference = stack_difference(request.lock, request.spec, plan.stack))
        throw_not_locked(plan, *difference);
    if (has_step<BuildGeneration>(plan.steps) && plan.blockers.empty())
        require_planned_files(plan, request.lock.value_or(Lock()));
    plan.required_lock = request.lock;
}

void refuse_under_lock(const Plan& plan, const std::string& difference) {
    if (plan.required_lock) throw_not_locked(plan, difference);
}

void require_locked_files(const Plan& plan, const Component& component, const Artifacts& files) {
    if (!plan.required_lock) return;
    const Artifacts locked = plan.required_lock->files_of(component);
    for (const auto& file : files) require_in_lock(plan, locked, file);
    require_all_used(plan, locked, files);
}

}  // namespace cudaprov
