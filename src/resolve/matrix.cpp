#include "resolve/matrix.hpp"

#include "resolve/driver_choice.hpp"
#include "resolve/package_choice.hpp"
#include "resolve/rules.hpp"

namespace cudaprov {

std::vector<MatrixRow> compatibility_matrix(const Request& request, const Manifest& manifest) {
    std::vector<MatrixRow> rows;
    const FrameworkConstraint& constraint = request.spec.frameworks.at(0);
    for (const auto& build : manifest.framework(constraint.id).builds) {
        const auto release = std::ranges::find_if(build.releases, [&](const Version& version) {
            return constraint.range.contains(version);
        });
        if (release == build.releases.end() || !has(build.arches, request.host.arch)) continue;
        Request pinned = request;
        pinned.spec.frameworks[0].range = VersionRange(release->str());
        pinned.spec.frameworks[0].variant = build.variant;
        Attempt attempt = search(pinned, manifest);
        // An official build has no variant to ask for, so a fork may have taken its place.
        if (attempt.violation || (!build.fork && attempt.partial.stack.frameworks.at(0).fork))
            continue;

        const CudaSeries& built = *manifest.cuda_series(build.cuda);
        MatrixRow row{&build,
                      *release,
                      {},
                      driver_need_of(request.host, built, built.releases.back()).floor,
                      std::move(attempt.partial.stack)};
        for (const auto& series : manifest.cuda) {
            if (is_toolkit_compatible(manifest, build, series))
                row.cuda.insert(row.cuda.begin(), series.version);
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace cudaprov
