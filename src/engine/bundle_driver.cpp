#include "engine/bundle_driver.hpp"

#include "engine/bundle_folder.hpp"
#include "os/file_contents.hpp"
#include "system/package_planner.hpp"

namespace cudaprov {
namespace {

// What the apply there may need beside the driver.
Strings extras_for(const Spec& spec, const Plan& plan, const Distribution& distribution) {
    const DriverCandidate& candidate = plan.stack.driver.candidate.value();
    Strings extras;
    if (spec.containers) extras.emplace_back(k_container_toolkit);
    if (plan.host.secure_boot && candidate.dkms) append(extras, {"mokutil", "openssl"});
    if (distribution.uses_dnf()) {
        if (spec.driver.hold) extras.emplace_back(k_version_lock_plugin);
    } else if (spec.driver.persistence.value_or(false)) {
        extras.emplace_back(k_persistence_daemon);
    }
    return extras;
}

}  // namespace

DriverPacker::DriverPacker(Planning& planning, const Plan& first) : m_planning(planning) {
    const Manifest& manifest = planning.inputs().manifest;
    const Target& target = planning.target();
    const Host& host = target.host;
    const Distribution* distribution = find_distribution(manifest, host);
    const Host here = planning.services().machine->probe(manifest);
    const std::string name = distribution_name(manifest, host);
    if (host.is_windows()) {
        hold_none("that comes from NVIDIA's site");
    } else if (!target.is_described) {
        hold_none("only one made with --host does");
    } else if (first.stack.driver.action != DriverComponent::Action::needed ||
               target.driver_fixed != DriverFixed::no) {
        hold_none("the host keeps what it has");
    } else if (distribution == nullptr || distribution->drivers.empty()) {
        hold_none("cudaprov installs none on " + host.os);
    } else if (name != distribution_name(manifest, here) || host.arch != here.arch) {
        hold_none(
            fmt::format("only a machine with {} on {} can fetch its packages", name, host.arch));
    } else if (host.kernel.empty()) {
        hold_none("the host file has no `kernel:`, which `cudaprov host` writes on that machine");
    } else if (has_extension_in(planning.inputs().spec, k_bundle_driver)) {
        hold_none(fmt::format("its folder, ./{}, is an extension's. Rename that", k_bundle_driver));
    } else if (planning.context().offline) {
        hold_none("this is --offline");
    } else {
        m_fetcher = planning.services().system->fetcher(*distribution, host, planning.context());
        try {
            planning.offer(m_fetcher->list());
        } catch (const Error& error) {
            m_fetcher.reset();
            hold_none(error.what());
        }
    }
}

std::optional<BundledDriver> DriverPacker::pack(const Plan& plan, const fs::path& bundle) {
    if (!m_fetcher) return std::nullopt;
    const Inputs& inputs = m_planning.inputs();
    const auto& candidate = plan.stack.driver.candidate;
    if (!candidate || candidate->packages.empty()) {
        hold_none(
            fmt::format("this machine's repositories have no driver {} for the host. Add "
                        "NVIDIA's here, and bundle again",
                        plan.stack.driver.version));
        return std::nullopt;
    }
    // An earlier bundle's driver stays until this one is whole.
    const ScratchFolder draft(draft_of(bundle / k_bundle_driver));
    Strings missing;
    try {
        missing = m_fetcher->fetch(
            *candidate,
            extras_for(inputs.spec, plan, *find_distribution(inputs.manifest, plan.host)),
            draft.path());
    } catch (const Error& error) {
        // That is a limit of this machine's repositories, and any other failure is to be mended.
        if (error.id() != "no-headers") throw;
        hold_none(error.what());
        return std::nullopt;
    }
    BundledDriver driver{distribution_name(inputs.manifest, plan.host), *candidate, {}};
    create_users_folder(bundle / k_bundle_driver);
    for (const auto& file : list_folder(draft.path())) {
        driver.files[file.filename().string()] = sha256_of_file(file);
        rename_path(file, bundle / k_bundle_driver / file.filename());
    }
    m_note = fmt::format(
        "The bundle holds driver {} for {} with kernel {}, which `sudo cudaprov "
        "apply --offline` installs.",
        candidate->version.empty() ? candidate->branch : candidate->version, driver.os,
        plan.host.kernel);
    if (!missing.empty())
        m_note += fmt::format(" It lacks {}, which this machine's repositories do not have.",
                              join_words(missing));
    return driver;
}

}  // namespace cudaprov
