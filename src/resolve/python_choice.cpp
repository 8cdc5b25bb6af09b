#include "resolve/python_choice.hpp"

#include "model/rule_ids.hpp"
#include "resolve/rules.hpp"

namespace cudaprov {
namespace {

using Releases = std::vector<const PythonRelease*>;

bool has_wheel(const Request& request, const PartialStack& partial, const Version& python) {
    return std::ranges::all_of(partial.members, [&](const Member& member) {
        return has_wheel_for(request, member, python);
    });
}

std::string list_versions(const Releases& releases) {
    Strings texts;
    for (auto it = releases.rbegin(); it != releases.rend(); ++it)
        texts.push_back((*it)->version.str());
    return join_words(texts);
}

Violation no_python(const Request& request, const PartialStack& partial,
                    const Releases& supported) {
    const std::string title = partial.framework_titles();
    const std::string& asked = request.spec.python.range.str();
    return {rule::k_python,
            fmt::format("{} has no wheel for Python {}", title, asked),
            {fmt::format("{} has wheels for Python {}.", title, list_versions(supported)),
             fmt::format("The file asks for Python {}.", asked)},
            "pip would say \"No matching distribution found\"."};
}

const MachineProgram* machine_python(const Request& request, const Releases& compatible) {
    if (request.self_contained) return nullptr;
    for (const auto& python : request.tools.pythons) {
        const auto same = [&](const PythonRelease* release) {
            return release->version == python.version.series();
        };
        if (request.spec.python.range.contains(python.version) &&
            std::ranges::any_of(compatible, same)) {
            return &python;
        }
    }
    return nullptr;
}

std::string explain(const Request& request, const PartialStack& partial,
                    const PythonComponent& python, const Releases& compatible) {
    const std::string title = partial.framework_titles();
    if (!python.executable.empty()) {
        return fmt::format("already installed, {}{}", python.executable.string(),
                           title.empty() ? "" : ", which " + title + " supports");
    }
    if (request.spec.python.range.prefix()) return "requested";
    if (python.version != compatible[0]->version) return "kept by the lock";
    const std::string newest =
        title.empty() ? "the newest" : "the newest that " + title + " supports";
    if (request.self_contained) return newest + "; a bundle includes its own Python";
    return newest + (machine_python(request, compatible) == nullptr && !request.host.is_windows()
                         ? "; no compatible one is installed"
                         : "");
}

}  // namespace

MaybeViolation choose_python(const Request& request, const Manifest& manifest,
                             PartialStack& partial) {
    if (!request.spec.has_python()) return std::nullopt;
    const VersionRange& range = request.spec.python.range;
    Releases supported;
    Releases compatible;
    for (const auto& release : manifest.pythons) {
        if (!has_wheel(request, partial, release.version)) continue;
        supported.push_back(&release);
        if (range.intersects(VersionRange(release.version.str()))) compatible.push_back(&release);
    }
    if (compatible.empty()) return no_python(request, partial, supported);
    if (request.spec.python.latest && request.locked(Component::python).empty())
        compatible.resize(1);

    const auto release_of = [&](const Version& version) {
        const auto found = std::ranges::find(compatible, version.series(), &PythonRelease::version);
        return found == compatible.end() ? nullptr : *found;
    };
    const PythonRelease* release = release_of(request.locked(Component::python));
    const MachineProgram* installed =
        machine_python(request, release == nullptr ? compatible : Releases{release});
    if (release != nullptr && request.uses_locked_conda_files(Component::python)) {
        installed = nullptr;
    } else if (release != nullptr && installed == nullptr && request.tools.conda.empty()) {
        // The locked Python is not available here, so another version is accepted.
        installed = machine_python(request, compatible);
    }
    if (installed != nullptr) release = release_of(installed->version);
    if (release == nullptr) release = compatible[0];

    PythonComponent python;
    // The patch version is pinned only on request, because distributions upgrade it in place.
    const Version asked = range.prefix().value_or(Version());
    python.version = asked.size() > 2 ? asked : release->version;
    if (installed != nullptr) {
        python.executable = installed->executable;
        python.system_package = installed->system_package;
    }
    python.pip = release->pip;
    python.has_venv = release->has_venv;
    python.wheels_only = manifest.wheels_only;
    python.why = explain(request, partial, python, compatible);
    partial.stack.python = std::move(python);
    return std::nullopt;
}

}  // namespace cudaprov
