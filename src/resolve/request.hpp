#pragma once

#include <optional>
#include <set>

#include "model/host.hpp"
#include "model/mirror.hpp"
#include "model/user_release.hpp"

namespace cudaprov {

constexpr const char* k_driver_kept_by_file = "the file says `driver: keep`";
constexpr const char* k_driver_needs_root = "only a system-wide apply may change it";

// The drivers that apt has, best first within a branch.
struct AvailableDrivers {
    std::vector<DriverCandidate> candidates;
    bool may_add_repository = false;  // NVIDIA's
};

// Everything that a choice of versions depends on, beside the manifest.
struct Request {
    Spec spec;
    Host host;
    Tools tools;
    // Why the driver must stay as it is, such as "this is a container"; empty when it may change.
    std::string driver_fixed_because;
    // Its versions and sources are kept while they fit.
    std::optional<Lock> lock;
    bool upgrades = false;
    // What the lock names is installed, so it needs no client to fetch it.
    bool lock_installed = false;
    // Pairs of a source and a component that it failed to deliver, or "" for every component.
    std::set<std::pair<std::string, std::string>> failed_sources;
    std::optional<AvailableDrivers> available_drivers;  // nothing where apt is not used
    Mirrors mirrors;
    std::map<std::string, UserRelease> user_releases;  // by component
    // For a bundle, which cannot count on a Python or a gcc where it is applied.
    bool self_contained = false;

    // Null unless the file takes the component `from:` somewhere.
    [[nodiscard]] const UserRelease* own(const std::string& component) const {
        const auto found = user_releases.find(component);
        return found == user_releases.end() || spec.from(component) == nullptr ? nullptr
                                                                               : &found->second;
    }
    [[nodiscard]] bool has_failed(const std::string& source, const std::string& component) const {
        return !failed_sources.empty() && (failed_sources.contains({source, component}) ||
                                           failed_sources.contains({source, ""}));
    }
    // Whether the lock has conda's files for the component, and they can be had here.
    [[nodiscard]] bool keeps_conda_files(const std::string& component) const {
        return lock && !lock->files_of(component).empty() &&
               (!tools.conda.empty() || lock_installed ||
                std::ranges::any_of(
                    mirrors, [](const Mirror& mirror) { return mirror.bundle.has_value(); }));
    }

    // The cards to choose libraries for.
    [[nodiscard]] std::vector<Gpu> gpus() const {
        auto cards = spec.gpus.value_or(host.gpus);
        std::erase_if(cards, [](const Gpu& gpu) { return gpu.capability.empty(); });
        return cards;
    }

    // The host's cards that the driver must run: not a display card that `gpus:` leaves out.
    [[nodiscard]] std::vector<Gpu> driven_gpus() const {
        const auto wanted = gpus();
        auto cards = host.gpus;
        std::erase_if(cards, [&](const Gpu& gpu) {
            return std::ranges::count(wanted, gpu.capability, &Gpu::capability) == 0;
        });
        return spec.gpus && !cards.empty() ? cards : host.gpus;
    }

    // Empty when the lock lacks it.
    [[nodiscard]] Version locked(const std::string& key) const {
        return lock && lock->stack.contains(key) ? Version(lock->stack.at(key)) : Version();
    }
};

}  // namespace cudaprov
