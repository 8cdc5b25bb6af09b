#include "resolve/member.hpp"

#include "base/url.hpp"
#include "resolve/dates.hpp"
#include "resolve/rules.hpp"

namespace cudaprov {
namespace {

// Sorts the locked build first, then the default wheel, then the newest CUDA. If some builds accept
// the file's CUDA, the others are dropped, because they would make a conflict harder to read.
void rank_builds(const Request& request, const Manifest& manifest, const Component& name,
                 std::vector<Release>& builds) {
    if (builds.size() < 2) return;
    const auto runs_here = [&](const Release& release) {
        return has(release.build->arches, request.host.arch) &&
               (release.build->windows || !request.host.is_windows());
    };
    if (std::ranges::any_of(builds, runs_here)) std::erase_if(builds, std::not_fn(runs_here));
    const auto accepts = [&](const Release& release, const VersionRange& cuda) {
        return std::ranges::any_of(manifest.cuda, [&](const CudaSeries& series) {
            return cuda.intersects(VersionRange(series.version.str())) &&
                   is_toolkit_compatible(manifest, *release.build, series);
        });
    };
    const auto accepts_requested = [&](const Release& release) {
        return accepts(release, request.spec.cuda.range);
    };
    if (!request.spec.cuda.range.is_any() && std::ranges::any_of(builds, accepts_requested))
        std::erase_if(builds, std::not_fn(accepts_requested));
    const Version locked =
        request.locked(name) == builds[0].version ? request.locked(Component::cuda) : Version();
    std::ranges::stable_sort(builds, {}, [&](const Release& release) {
        const Version& cuda = release.build->cuda;
        return std::tuple(locked.empty() || !accepts(release, VersionRange(locked.series().str())),
                          release.build->publisher_index, -cuda.major(), -cuda.minor());
    });
}

// A fork stands in where the publisher's own build is for a CUDA that lacks code for a GPU.
bool may_take_fork(const Request& request, const Manifest& manifest,
                   const FrameworkConstraint& constraint, const FrameworkBuild& fork,
                   const Version& release) {
    if (constraint.source || request.spec.cpu_only() || request.host.is_windows()) return false;
    if (!constraint.variant.empty() ||
        (request.lock &&
         std::ranges::count(request.lock->files, fork.package, &Artifact::name) > 0))
        return true;
    const auto serves_every_gpu = [&](const FrameworkBuild& build) {
        return !build.fork && has(build.releases, release) &&
               std::ranges::none_of(request.gpus(), [&](const Gpu& gpu) {
                   return gpu.capability.major() >
                          manifest.cuda_series(build.cuda)->targets.front().major();
               });
    };
    return std::ranges::none_of(manifest.framework(constraint.id).builds, serves_every_gpu);
}

// A source build has code for the machine's GPUs, whichever toolkit compiles it.
FrameworkBuild source_build_of(const Request& request, FrameworkBuild build, const Recipe& recipe) {
    build.toolkits = recipe.cuda;
    build.needs_python_headers = recipe.python_headers;
    build.libraries.erase(Component::tensorrt);
    for (const auto& [name, range] : recipe.libraries) build.libraries[name] = range;
    build.cubin.clear();
    for (const auto& gpu : request.gpus()) build.cubin.push_back(gpu.capability);
    if (const auto& prebuilt = request.spec.source_build()->prebuilt)
        build.cubin = prebuilt->capabilities;
    build.ptx.clear();
    build.python_until.clear();
    build.glibc = {};
    build.avx = build.windows = false;
    build.bytes = 0;
    return build;
}

bool is_from_publisher_index(const Request& request, const FrameworkBuild& build) {
    // The default index's Windows wheels of PyTorch are for the CPU.
    return !request.spec.cpu_only() &&
           (build.publisher_index || (build.bundles_cuda() && request.host.is_windows()));
}

VersionRange range_of(const Requirement& line) { return line.range().value_or(VersionRange()); }

// Whether the user or the lock has chosen another release or build of the pinned package.
bool is_overridden(const Request& request, const FrameworkComponent& component,
                   const Requirement& pin) {
    for (const auto& line : request.spec.user_requirements()) {
        const auto range = line.range();
        const bool is_bare = normalise_package_name(line.text) == line.name;
        if (line.name == pin.name && !is_bare &&
            (!range || !range->intersects(range_of(pin)) || contains(line.text, "+")))
            return true;
    }
    if (!request.lock || request.locked(component.id) != component.version) return false;
    return std::ranges::any_of(request.lock->files, [&](const Artifact& file) {
        return file.name == pin.name && !pin.text.ends_with("=" + file.version);
    });
}

// A preferred version narrows its package's bound, unless the user or the lock chose another.
Strings bounds_for(const Request& request, const FrameworkBuild& build,
                   const FrameworkComponent& component) {
    std::optional<std::string> tag;
    if (!request.spec.cpu_only())
        tag = is_from_publisher_index(request, build) ? "+" + build.variant : "";
    Strings bounds = filled_in(build.bounds, component.version, tag);
    for (const auto& text : filled_in(build.prefers, component.version, tag)) {
        const Requirement pin = parse_requirement(text);
        if (is_overridden(request, component, pin) || has(request.pinned_by_packages, pin.name))
            continue;
        const auto bound = std::ranges::find(bounds, pin.name, [](const std::string& other) {
            return parse_requirement(other).name;
        });
        if (bound == bounds.end()) {
            bounds.push_back(text);
        } else if (range_of(parse_requirement(*bound)).intersects(range_of(pin))) {
            *bound = text;
        }
    }
    return bounds;
}

void name_wheels(const Request& request, const Framework& framework,
                 const FrameworkConstraint& constraint, const FrameworkBuild& build,
                 FrameworkComponent& component) {
    if (build.package.empty()) return;
    const bool gpu = !request.spec.cpu_only();
    const bool publisher_index = is_from_publisher_index(request, build);
    const bool tagged = publisher_index && build.companions.empty();
    // In old releases, the plain package name was the CPU-only build.
    component.wheel = {gpu ? build.package : framework.package,
                       component.version.str() + (tagged ? "+" + build.variant : ""),
                       {},
                       build.bytes};
    // `==` would prefer a "+cpu" build from any index that the user's pip is configured with.
    component.pins = {component.wheel.name + (build.bundles_cuda() && !tagged ? "===" : "==") +
                      component.wheel.version};
    const std::string exact = "==" + component.version.str();
    const std::string wanted = build.is_presumed ? constraint.range.pip_specifier() : exact;
    if (build.is_presumed) component.pins = {component.wheel.name + wanted};
    for (const auto& text : build.companions) {
        const std::string pin =
            replace_all(replace_all(text, "{version}", component.version.str()), exact, wanted);
        component.pins.push_back(gpu ? pin : pin.substr(0, pin.find('+')));
        // The CPU build needs only the first companion package.
        if (!gpu) break;
    }
    const std::string& index = constraint.index.empty() ? framework.index : constraint.index;
    for (const auto& page : publisher_index ? framework.index_pages : Strings()) {
        const std::string path = replace_all(page, "{variant}", build.variant);
        component.pages.push_back(is_url(index) ? url_below(index, path) : index + "/" + path);
    }
}

}  // namespace

std::vector<std::vector<Release>> releases_for(const Request& request, const Manifest& manifest,
                                               const FrameworkConstraint& constraint) {
    std::map<Version, std::vector<Release>, std::greater<>> by_version;
    for (const auto& build : manifest.framework(constraint.id).builds) {
        if (!constraint.variant.empty() && build.variant != constraint.variant) continue;
        for (const auto& version : build.releases) {
            if (constraint.range.contains(version) &&
                (!build.fork || may_take_fork(request, manifest, constraint, build, version)))
                by_version[version].push_back({&build, version});
        }
    }
    std::vector<std::vector<Release>> releases;
    for (auto& [version, builds] : by_version) {
        rank_builds(request, manifest, constraint.id, builds);
        releases.push_back(std::move(builds));
    }
    if (!request.spec.package_settings.as_of || releases.empty()) return releases;
    const auto was_there = [&](const std::vector<Release>& builds) {
        return was_released(request, manifest, constraint.id, builds[0].version);
    };
    // The date does not bind a later series that is asked for by name.
    if (constraint.range.prefix().value_or(Version()).size() < 2 ||
        std::ranges::any_of(releases, was_there))
        put_in_order_of_date(releases, was_there);
    std::erase_if(
        releases, [&, first = releases[0][0].version](const std::vector<Release>& builds) {
            return is_across_a_break(manifest.framework(constraint.id), first, builds[0].version);
        });
    return releases;
}

Member member_of(const Request& request, const Manifest& manifest,
                 const FrameworkConstraint& constraint, const Release& release) {
    const Framework& framework = manifest.framework(constraint.id);
    const FrameworkBuild& build = *release.build;
    const bool gpu = !request.spec.cpu_only();
    // The manifest owns a published build.
    Member member{{constraint.id, release.version}, {std::shared_ptr<void>(), &build}};
    FrameworkComponent& component = member.component;
    if (gpu) component.variant = build.variant;
    component.license = framework.license;
    component.is_unread = build.is_presumed;
    component.allowed = constraint.range;
    if (!was_released(request, manifest, constraint.id, release.version)) {
        component.released =
            framework.release_date(release.version).value_or(manifest.date.value_or(Date()));
        component.released_with = framework.released_with;
    }
    component.fork = build.fork;
    if (const auto& date = request.spec.package_settings.as_of;
        date && build.fork && build.fork->released > date)
        component.released = build.fork->released;
    component.bounds = bounds_for(request, build, component);
    component.links_driver = gpu && build.links_driver;
    component.shares_cuda = gpu && build.shares_cuda();
    if (const Recipe* recipe =
            constraint.source ? manifest.source_build->find(release.version) : nullptr) {
        member.build = std::make_shared<FrameworkBuild>(source_build_of(request, build, *recipe));
    } else {
        name_wheels(request, framework, constraint, build, component);
    }
    // A Windows wheel has no headers, so nvcc gets a whole toolkit beside it.
    if (request.host.is_windows() && request.spec.compiler && component.shares_cuda) {
        FrameworkBuild with_own_cuda = build;
        with_own_cuda.loads.clear();
        member.build = std::make_shared<FrameworkBuild>(std::move(with_own_cuda));
        component.shares_cuda = false;
    }
    return member;
}

}  // namespace cudaprov
