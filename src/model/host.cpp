#include "model/host.hpp"

#include "base/yaml.hpp"
#include "model/gpu_names.hpp"

namespace cudaprov {
namespace {

// "Ubuntu 22.04.3 LTS" and "ubuntu-22.04" are both "ubuntu 22.04".
std::string read_os(const Node& node) {
    std::string text = lower(node.text());
    const auto digit = text.find_first_of("0123456789");
    Strings name = split(text.substr(0, digit), " -_");
    std::erase(name, "microsoft");
    if (name.empty()) node.fail("'os' needs a name", "Write a name and a release: ubuntu 24.04.");
    if (name[0] == "win") name[0] = "windows";
    if (name[0].starts_with("mac") || name[0] == "darwin") {
        node.fail("CUDA does not run on macOS", "Describe a Linux or Windows machine.");
    }
    if (name.back() == "gnu/linux") name.pop_back();
    if (digit != std::string::npos) {
        const std::string release = split(text.substr(digit), " ")[0];
        const auto version = Version::parse(release);
        name.push_back(version ? version->series().str() : release);
    }
    return join(name, " ");
}

std::string read_arch(const Node& node) {
    const std::string name = lower(node.text());
    if (name.empty() || has(Strings{"x86_64", "amd64", "x64", "x86-64"}, name)) return "x86_64";
    if (name == "arm64" || name == "sbsa") return "aarch64";
    return node.one_of({"x86_64", "aarch64"});
}

// The most readable text that reads back as this card.
std::string spelling(const Gpu& gpu, const Manifest& manifest) {
    try {
        const Gpu named = find_gpu(manifest, gpu.name, {});
        if (named.capability == gpu.capability) return gpu.name;
    } catch (const InputError&) {
        // An id or a capability will have to do.
    }
    if (gpu.capability.empty()) return gpu.pci_id;
    return sm_name(gpu.capability);
}

// A machine can have a card that is newer than the manifest, of which only its id is known.
std::vector<Gpu> read_cards(const Manifest& manifest, const Node& node) {
    constexpr std::string_view k_vendor = "10de:";
    std::vector<Gpu> cards;
    for (const Node* item : node.one_or_more()) {
        const std::string text = lower(item->text());
        const bool is_id =
            text.starts_with(k_vendor) && text.size() == k_vendor.size() + 4 &&
            text.find_first_not_of("0123456789abcdef", k_vendor.size()) == std::string::npos;
        append(cards, is_id ? std::vector{gpu_by_pci_id(manifest, text.substr(k_vendor.size()))}
                            : read_gpus(manifest, *item));
    }
    return cards;
}

}  // namespace

const Distribution* find_distribution(const Manifest& manifest, const std::string& os) {
    // "rocky 9.4" is listed as "rocky 9".
    for (const auto& name : {os, os.substr(0, os.rfind('.'))}) {
        const auto found = manifest.distributions.find(name);
        if (found != manifest.distributions.end()) return &found->second;
    }
    return nullptr;
}

Host read_host(const Node& document, const Manifest& manifest) {
    document.expect_keys(
        {"os", "arch", "gpus", "driver", "driver_modules", "glibc", "avx", "container", "wsl"});
    Host host;
    host.os = document["os"] ? read_os(document["os"]) : "linux";
    host.arch = read_arch(document["arch"]);
    host.gpus = read_cards(manifest, document["gpus"]);
    const Node& driver = document["driver"];
    if (driver && lower(driver.text()) != "none") {
        const auto version = Version::parse(driver.value);
        if (!version || version->major() < 100) {
            driver.fail(fmt::format("'{}' is not a driver version", driver.value),
                        "Write the driver version that nvidia-smi shows, such as \"580.95.05\", "
                        "or none.",
                        "bad-version");
        }
        host.driver = *version;
    }
    host.driver_modules = document["driver_modules"].one_of({"open", "proprietary"});
    host.glibc = document["glibc"].version();
    const Distribution* distribution = find_distribution(manifest, host.os);
    if (host.glibc.empty() && distribution != nullptr) host.glibc = distribution->glibc;
    host.avx = document["avx"].boolean(host.arch == "x86_64");
    host.container = document["container"].boolean();
    host.wsl = document["wsl"].boolean();
    return host;
}

std::string host_file_text(const Host& host, const Manifest& manifest) {
    Strings gpus;
    for (const auto& gpu : host.gpus) gpus.push_back(yaml_quote(spelling(gpu, manifest)));
    std::string text =
        fmt::format("os: {}\narch: {}\ngpus: [{}]\ndriver: {}\n", host.os, host.arch,
                    join(gpus, ", "), host.driver.empty() ? "none" : yaml_quote(host.driver.str()));
    if (!host.driver_modules.empty()) text += "driver_modules: " + host.driver_modules + "\n";
    if (!host.glibc.empty()) text += fmt::format("glibc: \"{}\"\n", host.glibc);
    return text +
           fmt::format("avx: {}\ncontainer: {}\nwsl: {}\n", host.avx, host.container, host.wsl);
}

Tools presumed_tools(const Host& host, const Manifest& manifest) {
    Tools tools{{}, "conda"};
    const Distribution* distribution = find_distribution(manifest, host.os);
    if (distribution != nullptr && distribution->python.major() > 2) {
        tools.pythons.push_back(
            {distribution->python, fmt::format("/usr/bin/python{}", distribution->python)});
    }
    return tools;
}

}  // namespace cudaprov
