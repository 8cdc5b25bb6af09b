#include "resolve/unlisted_releases.hpp"

#include "binary/fatbin.hpp"
#include "resolve/fitness.hpp"

namespace cudaprov {
namespace {

std::vector<UnlistedRelease> releases_read(const Request& request) {
    std::vector<UnlistedRelease> releases(request.observed.releases.rbegin(),
                                          request.observed.releases.rend());
    for (const auto& release : request.lock&& request.lock->findings
                                   ? request.lock->findings->releases
                                   : std::vector<UnlistedRelease>()) {
        if (request.locked(Component::from_key(release.framework)) == release.version)
            releases.push_back(release);
    }
    return releases;
}

// The default builds of its series, or else of the newest release, as builds of `version`.
std::vector<FrameworkBuild> builds_like(const Manifest& manifest, const Framework& framework,
                                        const Version& version) {
    const auto known = framework.releases();
    const auto same_series = std::ranges::find(known, version.series(), &Version::series);
    const Version& model = same_series == known.end() ? known[0] : *same_series;
    std::vector<FrameworkBuild> builds;
    for (FrameworkBuild build : framework.builds) {
        if (!has(build.releases, model) || build.publisher_index) continue;
        build.releases = {version};
        build.python_until.clear();
        build.prefers.clear();
        // Only the wheel's own metadata knows the bounds of a new series.
        if (same_series == known.end()) build.bounds.clear();
        for (const auto& python : manifest.pythons) {
            if (python.version > build.pythons[0]) build.pythons.push_back(python.version);
        }
        std::ranges::sort(build.pythons, std::ranges::greater());
        builds.push_back(std::move(build));
    }
    return builds;
}

// A toolkit that is newer than the manifest is presumed to be like the nearest one before it.
void add_series(Manifest& manifest, const UnlistedRelease& release) {
    if (manifest.cuda_series(release.cuda) != nullptr) return;
    const auto before = std::ranges::find_if(
        manifest.cuda, [&](const CudaSeries& series) { return series.version < release.cuda; });
    CudaSeries series = before == manifest.cuda.end() ? manifest.cuda.back() : *before;
    const DriverFloor newest{manifest.drivers.at(0).branch, manifest.drivers.at(0).branch};
    if (series.version.major() != release.cuda.major()) series.minor_floor = newest;
    series.version = release.cuda.series();
    series.releases = {{Version(series.version.str() + ".0"), newest}};
    for (const auto& soname : release.loads) series.sonames[library_name_of(soname)] = soname;
    manifest.cuda.insert(before, std::move(series));
}

void take_needs(const Manifest& manifest, const UnlistedRelease& release, FrameworkBuild& build) {
    const bool was_newer = !build.bundles_cuda() && build.cuda.major() == release.cuda.major() &&
                           build.cuda > release.cuda;
    build.oldest_cuda = release.cuda;
    if (!was_newer) build.cuda = release.cuda;
    const auto& sonames = manifest.cuda_series(build.cuda)->sonames;
    if (build.bundles_cuda()) {
        build.variant = fmt::format("cu{}{}", build.cuda.major(), build.cuda.minor());
        build.loads.clear();
        for (const auto& [name, soname] : sonames) {
            if (has(release.loads, soname)) build.loads.push_back(name);
        }
    }
    std::erase_if(build.loads, [&](const std::string& name) { return !sonames.contains(name); });
    for (const Component library : k_libraries) {
        if (!release.libraries.contains(library.key())) continue;
        const VersionRange range(release.libraries.at(library.key()));
        if (!build.bundles_cuda()) {
            build.libraries[library] = range;
        } else if (const auto exact = range.prefix()) {
            build.bundled[library] = *exact;
        }
    }
    if (!release.code.empty()) build.cubin = build.ptx = {};
    for (const auto& name : release.code) {
        const GpuTarget target = GpuTarget::parse(name).value_or(GpuTarget());
        if (!target.is_ptx || target.suffix == 0)
            add_once(target.is_ptx ? build.ptx : build.cubin, target.capability());
    }
    if (!release.glibc.empty()) build.glibc = release.glibc;
    add_once(build.pythons, release.python);
}

void add_builds(Manifest& manifest, const Component& id,
                const std::vector<FrameworkBuild>& builds) {
    Framework framework = manifest.framework(id);
    framework.builds.insert(framework.builds.begin(), builds.begin(), builds.end());
    manifest.frameworks[id.key()] = Lazy(std::move(framework));
}

void add_release(Manifest& manifest, const Component& id, const UnlistedRelease& release) {
    auto builds = builds_like(manifest, manifest.framework(id), release.version);
    const auto is_other = [&](const FrameworkBuild& build) {
        return build.cuda.major() != release.cuda.major();
    };
    if (!std::ranges::all_of(builds, is_other)) std::erase_if(builds, is_other);
    add_series(manifest, release);
    for (auto& build : builds) take_needs(manifest, release, build);
    add_builds(manifest, id, builds);
}

}  // namespace

std::optional<Manifest> with_unlisted_releases(const Request& request, const Manifest& manifest) {
    std::optional<Manifest> extended;
    const auto current = [&]() -> const Manifest& { return extended ? *extended : manifest; };
    const auto changed = [&]() -> Manifest& {
        return extended ? *extended : extended.emplace(manifest);
    };
    for (const auto& release : releases_read(request)) {
        const auto id = manifest.find_framework(release.framework);
        if (id && !has(current().framework(*id).releases(), release.version))
            add_release(changed(), *id, release);
    }
    const auto presume = [&](const Component& id, const VersionRange& range) {
        const auto version = first_unlisted(current().framework(id), range);
        if (!version) return;
        auto builds = builds_like(manifest, manifest.framework(id), *version);
        for (auto& build : builds) build.is_presumed = true;
        add_builds(changed(), id, builds);
    };
    for (const auto& constraint : request.spec.frameworks) presume(constraint.id, constraint.range);
    for (const auto& line : request.spec.user_requirements()) {
        const auto id = manifest.framework_of_package(line.name);
        const auto range = line.range();
        const auto is_its_key = [&](const FrameworkConstraint& constraint) {
            return constraint.id == id;
        };
        if (id && range && std::ranges::none_of(request.spec.frameworks, is_its_key))
            presume(*id, *range);
    }
    for (const auto& [key, limit] : request.observed.frameworks)
        presume(manifest.find_framework(key).value(), limit.range);
    return extended;
}

void note_unlisted_releases(const Request& request, const Manifest& manifest, Stack& stack) {
    const auto read = releases_read(request);
    stack.findings.releases.clear();
    for (auto& framework : stack.frameworks) {
        if (has(manifest.framework(framework.id).releases(), framework.version)) continue;
        const auto release = std::ranges::find_if(read, [&](const UnlistedRelease& one) {
            return one.framework == framework.id.key() && one.version == framework.version;
        });
        if (release != read.end()) {
            stack.findings.releases.push_back(*release);
            framework.why += "; newer than the manifest, so its needs were read from its wheel";
            continue;
        }
        framework.why += "; newer than the manifest";
        stack.warnings.push_back(fmt::format(
            "{} {} is newer than the manifest, so this plan is provisional: it presumes the needs "
            "of the newest known release. `apply` and `lock` read the real ones from its wheel.",
            framework.id.title(), framework.version));
    }
}

}  // namespace cudaprov
