#include "engine/services.hpp"

#include "host/probe.hpp"
#include "sources/client_source.hpp"
#include "sources/direct_source.hpp"

namespace cudaprov {
namespace {

class RealMachine final : public Machine {
public:
    Host probe(const Manifest& manifest) override { return probe_host(manifest); }
    Host identify(const Manifest& manifest) override { return this_machine(manifest); }
    Checks verify(const Environment& environment, const Generation& generation,
                  const Manifest& manifest, const Host& host,
                  const VerifyOptions& options) override {
        return verify_generation(environment, generation, manifest, host, options);
    }
    Checks verify_current(const Environment& environment, const Manifest& manifest,
                          const Host& host, const VerifyOptions& options) override {
        return verify_environment(environment, manifest, host, options);
    }
    void remember(const Generation& generation, const Host& host,
                  std::chrono::seconds time_limit) override {
        remember_machine(generation, host, time_limit);
    }
    Strings lost_gpus(const Environment& environment, const Host& host,
                      std::chrono::seconds time_limit) override {
        return gpus_lost_since_apply(environment, host, time_limit);
    }
};

std::unique_ptr<Source> real_source(const Origin& origin, const SourceContext& context) {
    if (origin == SourceId::conda) return std::make_unique<CondaSource>(context);
    if (origin == SourceId::pip) return std::make_unique<PipSource>(context);
    return std::make_unique<DirectSource>(origin, context);
}

}  // namespace

Services real_services(Frontend& frontend) {
    return {frontend, std::make_unique<RealMachine>(), native_system_packages(), real_source};
}

Host this_machine(const Manifest& manifest) {
    Host host = probe_host(manifest);
    const auto is_unknown = [](const Gpu& gpu) { return gpu.capability.empty(); };
    const bool unexplained =
        host.gpus.empty() ? has_driver_device() : std::ranges::any_of(host.gpus, is_unknown);
    if (unexplained) complete_from_driver(manifest, host);
    return host;
}

}  // namespace cudaprov
