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

}  // namespace

std::optional<std::string> difference_between(const GenerationSpec& current,
                                              const GenerationSpec& wanted, bool is_source_build) {
    if (current == wanted) return std::nullopt;
    if (wanted.lock.stack != current.lock.stack || wanted.lock.arch != current.lock.arch)
        return "the stack has changed";
    if (auto origin = difference_of_origin(current.lock, wanted.lock)) return origin;
    if (wanted.machine_python != current.machine_python) return "it uses another Python";
    if (wanted.machine_compiler != current.machine_compiler) return "it uses another gcc";
    if (wanted.static_libraries != current.static_libraries) return "`static:` has changed";
    if (wanted.lock.packages_digest != current.lock.packages_digest) {
        return is_source_build ? "the source, its build or the Python packages have changed"
                               : "the Python packages have changed";
    }
    if (wanted.extension_targets != current.extension_targets) return "it compiles for other GPUs";
    if (wanted.variables != current.variables) return "`env:` has changed";
    return "the lock names other files";
}

}  // namespace cudaprov
