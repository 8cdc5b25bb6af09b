#include "system/kernel_packages.hpp"

#include "os/names.hpp"

namespace cudaprov {
namespace {

// "6.8.0-50-generic" for linux-image-6.8.0-50-generic; empty for a meta package, or any other.
std::string kernel_of_image(const std::string& name) {
    for (const std::string_view stem : {"linux-image-unsigned-", "linux-image-"}) {
        if (name.starts_with(stem) && is_digit(name[stem.size()])) return name.substr(stem.size());
    }
    return {};
}

// "linux-modules-extra" for linux-modules-extra-TAIL; empty for a name with another end.
std::string stem_before(const std::string& name, const std::string& tail) {
    if (!is_kernel_package(name) || !name.ends_with("-" + tail)) return {};
    return name.substr(0, name.size() - tail.size() - 1);
}

Strings installed_meta_packages(const AptMachine& machine) {
    Strings names;
    for (const auto& flavour : machine.kernel_flavours()) {
        for (const auto& [name, deb] : machine.installed) {
            const Strings words = split(stem_before(name, flavour), "-");
            const auto is_version = [](const std::string& word) { return is_digit(word[0]); };
            if (!words.empty() && std::ranges::none_of(words, is_version)) add_once(names, name);
        }
    }
    return names;
}

// "generic" for 6.8.0-50-generic.
std::string flavour_of(const std::string& kernel) {
    return kernel.substr(std::min(kernel.find_first_not_of("0123456789.-"), kernel.size()));
}

// What is installed for the machine's kernels, under the names that it has for `kernel`.
Strings counterparts_for(const AptMachine& machine, const std::string& kernel) {
    Strings names;
    for (const auto& old : {machine.boot.running_kernel, machine.boot.next_kernel}) {
        if (flavour_of(old) != flavour_of(kernel)) continue;
        for (const auto& [name, deb] : machine.installed) {
            const std::string stem = stem_before(name, old);
            // A signed image and an unsigned one conflict.
            if (!stem.empty() && kernel_of_image(name).empty() &&
                machine.available.contains(stem + "-" + kernel))
                add_once(names, stem + "-" + kernel);
        }
    }
    return names;
}

Strings kernels_added_by(const std::vector<PackageChange>& changes) {
    Strings kernels;
    for (const auto& change : changes) {
        const std::string kernel = kernel_of_image(change.name);
        if (!kernel.empty() && change.previous.empty()) kernels.push_back(kernel);
    }
    return kernels;
}

}  // namespace

bool is_kernel_package(const std::string& name) {
    // The flavour for NVIDIA's own machines is called nvidia too, and comes last in a name.
    const bool is_drivers = name.starts_with("linux-modules-nvidia-") ||
                            name.starts_with("linux-objects-nvidia-") ||
                            name.starts_with("linux-signatures-nvidia-");
    return name.starts_with("linux-") && !is_drivers;
}

std::string kernel_added_by(const std::vector<PackageChange>& changes) {
    std::string newest;
    for (const auto& kernel : kernels_added_by(changes)) {
        if (is_newer_version_name(kernel, newest)) newest = kernel;
    }
    return newest;
}

Strings kernel_companions(const AptMachine& machine, const std::vector<PackageChange>& changes) {
    const Strings kernels = kernels_added_by(changes);
    Strings names = installed_meta_packages(machine);
    // One meta package can demand the same version of another, and apt may rather remove it.
    const bool removes_one = std::ranges::any_of(changes, [&](const PackageChange& change) {
        return change.version.empty() && has(names, change.name);
    });
    if (kernels.empty() && !removes_one) return {};
    for (const auto& kernel : kernels) append(names, counterparts_for(machine, kernel));
    return names;
}

}  // namespace cudaprov
