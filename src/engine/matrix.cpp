#include "engine/matrix.hpp"

#include "model/spec_reader.hpp"

namespace cudaprov {
namespace {

Request resolver_request(const MatrixRequest& options, const Manifest& manifest,
                         const std::string& framework, const std::string& version) {
    Node file = option_as_document(framework, version);
    if (!options.cuda.empty()) file.overlay(option_as_document("cuda", options.cuda));
    Request request;
    request.spec = read_spec(file, "env.yaml", manifest);
    if (request.spec.frameworks.empty())
        throw InputError("usage", fmt::format("--{} needs a version", framework));
    request.host = read_host(
        option_as_document("driver", options.driver.empty() ? "none" : options.driver), manifest);
    if (manifest.platform().is_windows()) request.host.os = "windows";
    request.host.gpus = gpus_named(options.gpus, manifest);
    request.tools = presumed_tools(request.host, manifest);
    request.driver_fixed = DriverFixed::named_by_option;
    return request;
}

}  // namespace

std::vector<FrameworkMatrix> matrices_for(const MatrixRequest& request, const Manifest& manifest) {
    auto versions = given_versions(request.frameworks);
    if (versions.empty()) versions[manifest.framework_components().at(0).key()] = "latest";
    std::vector<FrameworkMatrix> matrices;
    for (const auto& id : manifest.framework_components()) {
        if (!versions.contains(id.key())) continue;
        matrices.push_back({id, compatibility_matrix(resolver_request(request, manifest, id.key(),
                                                                      versions.at(id.key())),
                                                     manifest)});
    }
    return matrices;
}

}  // namespace cudaprov
