#include "plan/difference.hpp"

namespace cudaprov {
namespace {

std::optional<std::string> difference_of_origin(const Lock& current, const Lock& wanted) {
    for (const auto& [component, version] : wanted.stack) {
        const Artifacts old_files = current.files_of(component);
        const Artifacts new_files = wanted.files_of(component);
        if (old_files.empty() || new_files.empty()) continue;
        if (old_files[0].source != new_files[0].source)
            return component.title() + " comes from another source";
        if (new_files[0].source == SourceId::file && old_files[0].sha256 != new_files[0].sha256)
            return component.title() + " comes from another file";
    }
    return std::nullopt;
}

// An overlay may have changed what a generation's profile and checks were made from.
std::optional<std::string> difference_of_description(const Lock& current, const Lock& wanted) {
    const auto used_parts = [](const FrameworkInfo& info) {
        return std::tie(info.module, info.companions, info.traits, info.variables, info.flags,
                        info.probe);
    };
    for (const auto& [component, version] : wanted.stack) {
        const auto old = current.stack.find(component);
        if (component.is_framework() && old != current.stack.end() &&
            used_parts(old->first.info()) != used_parts(component.info()))
            return fmt::format("the manifest's description of {} has changed", component.title());
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> difference_between(const GenerationSpec& current,
                                              const GenerationSpec& wanted, bool is_source_build) {
    if (current == wanted) return difference_of_description(current.lock, wanted.lock);
    if (wanted.lock.stack != current.lock.stack ||
        wanted.lock.build_key() != current.lock.build_key())
        return "the stack has changed";
    if (auto origin = difference_of_origin(current.lock, wanted.lock)) return origin;
    if (wanted.machine_python != current.machine_python) return "it uses another Python";
    if (wanted.machine_compiler != current.machine_compiler) return "it uses another gcc";
    if (wanted.static_libraries != current.static_libraries) return "`static:` has changed";
    if (wanted.lock.packages_digest != current.lock.packages_digest) {
        return is_source_build ? "the source, its build or the Python packages have changed"
                               : "the Python packages have changed";
    }
    if (wanted.project != current.project) return "the project is in another folder";
    if (wanted.project_digest != current.project_digest) return "the project has changed";
    if (wanted.requirement_variables != current.requirement_variables)
        return "a variable in the requirements has changed";
    if (wanted.extension_sources != current.extension_sources)
        return "an extension's source has changed";
    if (wanted.extension_targets != current.extension_targets) return "it compiles for other GPUs";
    if (wanted.variables != current.variables) return "`env:` has changed";
    return "the lock names other files";
}

}  // namespace cudaprov
