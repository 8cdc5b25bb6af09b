#include "resolve/python_choice.hpp"

#include "model/rule_ids.hpp"
#include "resolve/dates.hpp"
#include "resolve/rules.hpp"
#include "resolve/windows_rules.hpp"

namespace cudaprov {
namespace {

using Releases = std::vector<const PythonRelease*>;

bool has_wheel(const Request& request, const PartialStack& partial, const Version& python) {
    return std::ranges::all_of(partial.members, [&](const Member& member) {
        return has_wheel_for(request, member, python);
    });
}

std::string list_versions(Releases releases) {
    Strings texts;
    std::ranges::sort(releases, {}, &PythonRelease::version);
    for (const auto* release : releases) texts.push_back(release->version.str());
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

bool is_young(const Manifest& manifest, const PythonRelease& release) {
    return manifest.date && release.released && *manifest.date - *release.released < k_half_a_year;
}

const PythonRelease* newest_settled(const Manifest& manifest, const Releases& compatible) {
    const auto settled = std::ranges::find_if(
        compatible, [&](const PythonRelease* release) { return !is_young(manifest, *release); });
    return settled == compatible.end() ? compatible[0] : *settled;
}

// Keeps the releases that the packages have wheels for, and adds to `why` each limit that removed
// some.
MaybeViolation narrow_for_packages(const Request& request, Releases& compatible, std::string& why) {
    std::vector<PythonLimit> limits = request.python_limits;
    if (!request.observed.python.empty())
        limits = {{"the packages need Python " + request.observed.python.str(),
                   VersionRange(request.observed.python.str())}};
    for (const auto& [reason, range] : limits) {
        const Releases before = compatible;
        if (std::erase_if(compatible, [&range = range](const PythonRelease* release) {
                return !range.contains(release->version);
            }) > 0)
            why += (why.empty() ? "" : "; ") + reason;
        if (!compatible.empty()) continue;
        const std::string rest =
            fmt::format("{} Python {}",
                        request.spec.python.range.is_any() ? "the rest of the stack needs"
                                                           : "the file asks for",
                        list_versions(before));
        return Violation{request.observed.python.empty() ? rule::k_package_bounds : rule::k_python,
                         fmt::format("{}, and {}", reason, rest),
                         {reason + ".", "T" + rest.substr(1) + "."},
                         "pip would say \"No matching distribution found\"."};
    }
    return std::nullopt;
}

bool needs_headers(const Request& request, const PartialStack& partial) {
    // What is locked is not changed for Triton's sake alone.
    return !partial.stack.findings.extensions.empty() ||
           partial.find_member(&FrameworkBuild::needs_python_headers) != nullptr ||
           (partial.compiles_at_run_time() && request.locked(Component::python).empty());
}

// A `build:` may have been added to a file whose lock is installed.
bool is_installed_as_it_is(const Request& request) {
    return request.lock_installed && request.lock &&
           (request.spec.source_build() == nullptr || request.lock->has_source_build());
}

std::string headers_package(const Version& python) {
    return fmt::format("python{}-dev", python.series());
}

bool gets_headers_from_system(const Request& request, const MachineProgram& python) {
    return request.tools.installs_system_packages && python.executable.parent_path() == "/usr/bin";
}

const MachineProgram* installed_python(const Request& request, const PartialStack& partial,
                                       const Releases& compatible) {
    if (request.self_contained) return nullptr;
    for (const auto& python : request.tools.pythons) {
        if (!python.has_headers && needs_headers(request, partial) && request.has_conda() &&
            !gets_headers_from_system(request, python))
            continue;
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

// On Windows, a Python of the machine's loads the machine's C++ runtime. conda's brings its own.
const MachineProgram* machine_python(const Request& request, const Manifest& manifest,
                                     const PartialStack& partial, const Releases& compatible) {
    return cpp_runtime_need(manifest, partial).is_met_by(request.tools.cpp_runtime)
               ? installed_python(request, partial, compatible)
               : nullptr;
}

bool conda_has(const Manifest& manifest, const Version& python) {
    return !manifest.platform().is_windows() || manifest.windows.conda_pythons.contains(python);
}

// For a Python from conda on Windows.
void add_cpp_runtime(const Request& request, const Manifest& manifest, const PartialStack& partial,
                     const Releases& compatible, PythonComponent& python) {
    const CppRuntimeNeed need = cpp_runtime_need(manifest, partial);
    if (need.version.empty()) return;
    python.conda_specs = {
        fmt::format("{}>={}", manifest.windows.cpp_runtime_package, need.version)};
    const Version& runtime = request.tools.cpp_runtime;
    if (need.is_met_by(runtime) || installed_python(request, partial, compatible) == nullptr)
        return;
    python.why += fmt::format(
        "; conda's, because {} needs the Visual C++ runtime {} or later, and the machine has {}",
        need.subject, need.version, runtime.empty() ? "none" : runtime.str());
}

std::string explain(const Request& request, const Manifest& manifest, const PartialStack& partial,
                    const PythonComponent& python, const Releases& compatible) {
    const std::string title = partial.framework_titles();
    if (!python.executable.empty()) {
        return fmt::format("already installed, {}{}", python.executable.string(),
                           title.empty() ? "" : ", which " + title + " supports");
    }
    if (request.spec.python.range.prefix()) return "requested";
    if (const auto& date = request.spec.package_settings.as_of) {
        if (python.version != compatible[0]->version) return request.why_kept();
        return python.version == python.of_the_day
                   ? "the newest in wide use on " + date_text(*date)
                   : fmt::format("of those that fit, the nearest to {}, which was in use on {}",
                                 python.of_the_day, date_text(*date));
    }
    if (python.version != newest_settled(manifest, compatible)->version) return request.why_kept();
    std::string newest = title.empty() ? "the newest" : "the newest that " + title + " supports";
    if (python.version != compatible[0]->version)
        newest +=
            fmt::format(", but for {}, which is too new for many packages", compatible[0]->version);
    if (request.self_contained) return newest + "; a bundle includes its own Python";
    return newest + (installed_python(request, partial, compatible) == nullptr
                         ? "; no compatible one is installed"
                         : "");
}

// A framework may move too, so its own wheels do not limit these.
std::vector<Version> other_pythons(const Request& request, const Manifest& manifest,
                                   const Version& chosen) {
    std::vector<Version> installed;
    std::vector<Version> from_conda;
    for (const auto& release : manifest.pythons) {
        const Version& version = release.version;
        if (version == chosen.series() || has(request.observed.unfit_pythons, version) ||
            !request.spec.python.range.intersects(VersionRange(version.str())))
            continue;
        const auto is_same = [&](const MachineProgram& python) {
            return python.version.series() == version;
        };
        if (!request.self_contained && std::ranges::any_of(request.tools.pythons, is_same)) {
            installed.push_back(version);
        } else if (request.has_conda() && conda_has(manifest, version) &&
                   !is_young(manifest, release)) {
            from_conda.push_back(version);
        }
    }
    append(installed, from_conda);
    return installed;
}

// A framework that was moved past the date has no older release to go to.
void order_others_by_date(const Request& request, const PartialStack& partial,
                          PythonComponent& python) {
    const bool is_moved = std::ranges::any_of(partial.members, [](const Member& member) {
        return member.component.released.has_value();
    });
    std::erase_if(python.others, [&](const Version& other) {
        return is_moved && !has_wheel(request, partial, other);
    });
    std::ranges::sort(python.others, std::ranges::greater());
    put_in_order_of_date(python.others,
                         [&](const Version& other) { return other <= python.of_the_day; });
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
    std::string why_limited;
    if (MaybeViolation violation = narrow_for_packages(request, compatible, why_limited))
        return violation;
    const auto& date = request.spec.package_settings.as_of;
    if (date) {
        const std::size_t in_use = put_pythons_in_order(compatible, manifest, *date);
        if (request.locked(Component::python).empty())
            compatible.resize(std::max<std::size_t>(in_use, 1));
    }
    const auto is_out_of_reach = [&](const PythonRelease* one) {
        return !conda_has(manifest, one->version) &&
               machine_python(request, manifest, partial, {one}) == nullptr;
    };
    if (!std::ranges::all_of(compatible, is_out_of_reach))
        std::erase_if(compatible, is_out_of_reach);
    if (request.spec.python.latest && request.locked(Component::python).empty())
        compatible.resize(1);

    const auto release_of = [&](const Version& version) {
        const auto found = std::ranges::find(compatible, version.series(), &PythonRelease::version);
        return found == compatible.end() ? nullptr : *found;
    };
    const PythonRelease* release = release_of(request.locked(Component::python));
    const MachineProgram* installed = machine_python(
        request, manifest, partial, release == nullptr ? compatible : Releases{release});
    if (release != nullptr && request.uses_locked_conda_files(Component::python)) {
        installed = nullptr;
    } else if (release != nullptr && installed == nullptr && request.tools.conda.empty()) {
        // The locked Python is not available here, so another version is accepted.
        installed = machine_python(request, manifest, partial, compatible);
    }
    if (installed != nullptr) release = release_of(installed->version);
    if (release == nullptr) release = date ? compatible[0] : newest_settled(manifest, compatible);

    PythonComponent python;
    // The patch version is pinned only on request, because distributions upgrade it in place.
    const Version asked = range.prefix().value_or(Version());
    python.version = asked.size() > 2 ? asked : release->version;
    if (installed != nullptr) {
        python.executable = installed->executable;
        python.system_package = installed->system_package;
        const bool lacks_headers = !installed->has_headers && (partial.compiles_at_run_time() ||
                                                               needs_headers(request, partial));
        if (lacks_headers && !is_installed_as_it_is(request) &&
            gets_headers_from_system(request, *installed))
            partial.stack.system_packages.push_back(headers_package(release->version));
    }
    python.pip = release->pip;
    python.has_venv = release->has_venv;
    python.wheels_only = manifest.wheels_only;
    python.build_tools = release->build_tools;
    if (date) python.of_the_day = python_of_the_day(manifest, *date);
    python.why = explain(request, manifest, partial, python, compatible);
    if (!request.observed.python.empty()) {
        python.why = request.observed.why_python;
    } else if (installed == nullptr && !why_limited.empty() && !range.prefix()) {
        python.why += "; " + why_limited;
    }
    if (installed == nullptr) add_cpp_runtime(request, manifest, partial, compatible, python);
    if (is_out_of_reach(release)) {
        partial.stack.warnings.push_back(
            fmt::format("conda is not known to have Python {} for Windows. If it has none, install "
                        "that Python, or choose another.",
                        release->version));
    }
    python.others = other_pythons(request, manifest, python.version);
    if (date) order_others_by_date(request, partial, python);
    python.is_locked = !request.starts_from_other_lock() &&
                       request.locked(Component::python).series() == release->version;
    partial.stack.python = std::move(python);
    return std::nullopt;
}

void match_python_to_compiler(const Request& request, const Manifest& manifest,
                              PartialStack& partial) {
    Stack& stack = partial.stack;
    if (partial.find_member(&FrameworkBuild::needs_python_headers) == nullptr || !stack.compiler ||
        !stack.compiler->executable.empty() || !stack.python || stack.python->executable.empty() ||
        request.has_locked_source_build())
        return;
    std::erase(stack.system_packages, headers_package(stack.python->version));
    Request from_conda = request;
    from_conda.tools.pythons.clear();
    if (!choose_python(from_conda, manifest, partial) && stack.python)
        stack.python->why = "conda's, because conda's gcc cannot use the headers of the machine's";
}

}  // namespace cudaprov
