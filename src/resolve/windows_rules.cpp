#include "resolve/windows_rules.hpp"

#include "model/rule_ids.hpp"
#include "resolve/bundled_cuda.hpp"
#include "resolve/driver_choice.hpp"
#include "resolve/source_lookup.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_use_wsl = "Run cudaprov inside WSL2 there, which uses the Linux builds.";

void require_named_driver(const Request& request, const Manifest& manifest) {
    const VersionRange& range = request.spec.driver.range;
    const Version& driver = request.host.driver;
    if (range.is_any() || (!driver.empty() && (range.contains(driver) ||
                                               range.contains(branch_of(request, manifest)))))
        return;
    throw InputError(
        "unsupported",
        fmt::format("the file asks for driver {}, the host has {}, and {}", range.str(),
                    driver.empty() ? "none" : driver.str(), describe(DriverFixed::windows)),
        fmt::format("Write `driver: auto`, or install such a driver from {}.",
                    manifest.windows.driver_page));
}

// Only a client can tell whether a marker holds, and a place may have someone's own build.
std::vector<Requirement> certain_releases(const Spec& spec) {
    auto lines = spec.user_requirements();
    std::erase_if(lines, [](const Requirement& line) {
        return line.is_constraint || line.names_a_place() || contains(line.value(), ";");
    });
    return lines;
}

// Its CUDA is read from NVIDIA's wheels, and a build for Windows comes without those.
void require_listed_release(const Manifest& manifest, const Component& id,
                            const VersionRange& range) {
    const auto release = first_unlisted(manifest.framework(id), range);
    if (!release || !id.has_trait(Trait::bundles_cuda)) return;
    throw InputError(
        "unsupported",
        fmt::format("{} {} is newer than the manifest, so its builds for Windows are unknown",
                    id.title(), *release),
        "Upgrade cudaprov, or pass its data with --manifest.");
}

void require_listed_releases(const Spec& spec, const Manifest& manifest) {
    if (spec.cpu_only()) return;
    for (const auto& framework : spec.frameworks)
        require_listed_release(manifest, framework.id, framework.range);
    for (const auto& line : certain_releases(spec)) {
        const auto id = manifest.framework_of_package(line.name);
        const auto range = line.range();
        if (id && range && !has(spec.declined, *id)) require_listed_release(manifest, *id, *range);
    }
}

}  // namespace

Strings fit_to_windows(Request& request, const Manifest& manifest) {
    if (!request.host.is_windows()) return {};
    if (const BuildSettings* build = request.spec.source_build()) {
        throw InputError("unsupported", build->at, "cudaprov does not build from source on Windows",
                         std::string("Take out `build:`. ") + k_use_wsl);
    }
    require_named_driver(request, manifest);
    require_listed_releases(request.spec, manifest);
    request.driver_fixed = DriverFixed::windows;
    const DriverConstraint driver = std::exchange(request.spec.driver, {});
    Strings keys;
    if (!driver.modules.empty()) keys.emplace_back("`modules`");
    if (driver.repository != DriverRepository::any) keys.emplace_back("`repository`");
    if (driver.hold) keys.emplace_back("`hold`");
    if (keys.empty()) return {};
    return {fmt::format("The driver's {} {} for Linux, and ignored on Windows.", join_words(keys),
                        keys.size() == 1 ? "is" : "are")};
}

MaybeViolation check_packages_exist(const Request& request, const Manifest& manifest) {
    if (!request.host.is_windows() || has(request.spec.allow, rule::k_package_bounds))
        return std::nullopt;
    for (const auto& line : certain_releases(request.spec)) {
        const KnownPackage* known = manifest.python_packages.find(line.name);
        if (known == nullptr || !known->is_for_linux_only) continue;
        return Violation{
            rule::k_package_bounds,
            line.name + " has no build for native Windows, and needs WSL2",
            {fmt::format("{} asks for {}, which has wheels for Linux only. To leave it out here, "
                         "write `{}; sys_platform == 'linux'`.",
                         line.at.str(), line.name, line.text),
             std::string("The host runs Windows. ") + k_use_wsl},
            "pip would find no wheel, or fail to compile it."};
    }
    return std::nullopt;
}

CppRuntimeNeed cpp_runtime_need(const Manifest& manifest, const PartialStack& partial) {
    CppRuntimeNeed need;
    if (!partial.stack.platform().is_windows()) return need;
    const auto add = [&](const std::string& name, const Version& release, std::string subject) {
        const Version version = manifest.windows.cpp_runtime_of(name, release);
        if (version > need.version) need = {version, std::move(subject)};
    };
    for (const auto& member : partial.members)
        add(member.component.id.key(), member.component.version, member.title());
    for (const auto& package : partial.stack.findings.packages)
        add(package.name, release_of(package.version), package.title());
    return need;
}

void choose_zlib(const Request& request, const Manifest& manifest, PartialStack& partial) {
    const Version cudnn = partial.version_of(Component::cudnn);
    if (!request.host.is_windows() || !manifest.windows.needs_zlib(cudnn) ||
        cuda_bundler_of(request.spec, partial, Component::cudnn) != nullptr)
        return;
    std::optional<CudaComponent> best;
    for (const std::size_t index : manifest.candidates_of.at(Component::zlib)) {
        const Version& version = manifest.candidates[index].version;
        if (best && best->version == request.locked(Component::zlib)) break;
        best = find_source(request, manifest, Component::zlib, version,
                           partial.version_of(Component::cuda))
                   .component(Component::zlib, version);
    }
    if (!best) return;
    best->why = fmt::format("cuDNN {} loads {}, and does not bring it", cudnn.series(),
                            manifest.windows.zlib_dll);
    partial.stack.components.push_back(std::move(*best));
    partial.stack.sonames.push_back(manifest.windows.zlib_dll);
}

void warn_about_compiling(const Request& request, const Manifest& manifest, Stack& stack) {
    if (!request.host.is_windows()) return;
    if (stack.component(Component::nvcc) != nullptr) {
        stack.warnings.emplace_back(
            "nvcc needs Visual Studio's cl.exe, which cudaprov does not install. Run it from the "
            "x64 Native Tools prompt of Visual Studio or its Build Tools.");
    }
    for (const auto& line : certain_releases(request.spec)) {
        const KnownPackage* known = manifest.python_packages.find(line.name);
        if (known == nullptr || !known->is_extension) continue;
        stack.warnings.push_back(
            fmt::format("{} is compiled against the framework, which cudaprov does not do on "
                        "Windows. Unless an index has a wheel of it, name one, or use WSL2.",
                        line.name));
    }
}

void advise_on_driver(const Request& request, const Manifest& manifest, Conflict& conflict) {
    const std::string& id = conflict.violation.id;
    if (!request.host.is_windows() || request.host.driver.empty() ||
        (id != rule::k_driver_version && id != rule::k_driver_gpu))
        return;
    conflict.background.push_back(
        fmt::format("Install such a driver from {}.", manifest.windows.driver_page));
}

}  // namespace cudaprov
