#include "host/containers.hpp"

#include "base/json.hpp"
#include "base/yaml.hpp"
#include "os/system_file.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_gpu_kind = "nvidia.com/gpu";

// A relative path in a specification must not depend on our working folder.
bool is_gone(const fs::path& path) { return is_surely_absent("/" / path); }

// The kernel hands this one out anew at each boot. Empty when the module is not loaded.
std::string major_of_uvm() {
    for (const auto& line : split(read_system_file("/proc/devices"), "\n")) {
        if (const Strings words = split(line, " "); words.size() == 2 && words[1] == "nvidia-uvm")
            return words[0];
    }
    return {};
}

std::string fault_in_edits(const Node& edits, const Version& driver) {
    constexpr std::string_view k_library = "libcuda.so.";
    std::string missing;
    for (const auto& mount : edits["mounts"].items()) {
        const fs::path path = mount["hostPath"].text();
        const std::string name = path.filename().string();
        const auto version = name.starts_with(k_library)
                                 ? Version::parse(name.substr(k_library.size()))
                                 : std::nullopt;
        if (version && version->size() > 1 && !driver.empty() && *version != driver)
            return fmt::format("it is for driver {}, and {} is loaded", *version, driver);
        if (missing.empty() && is_gone(path)) missing = path.string();
    }
    if (!missing.empty()) return fmt::format("it mounts {}, which is gone", missing);
    for (const auto& node : edits["deviceNodes"].items()) {
        const std::string& path = node[node["hostPath"] ? "hostPath" : "path"].text();
        if (is_gone(path)) return fmt::format("it names the device {}, which is gone", path);
        const std::string major = path == "/dev/nvidia-uvm" ? major_of_uvm() : "";
        if (node["major"] && !major.empty() && node["major"].text() != major) {
            return fmt::format("it gives {} the major number {}, which is {} now", path,
                               node["major"].text(), major);
        }
    }
    return {};
}

// Nothing when the file is about other devices.
std::optional<CdiSpecification> examine_cdi_file(const fs::path& path, const Version& driver) {
    const std::string text = try_read_file(path).value_or("");
    if (!contains(text, k_gpu_kind) && path.stem() != "nvidia") return std::nullopt;
    CdiSpecification found{path};
    try {
        const Node document = path.extension() == ".json" ? parse_json(text, path.string())
                                                          : parse_yaml(text, path.string());
        if (document["kind"] && document["kind"].text() != k_gpu_kind) return std::nullopt;
        found.devices = document["devices"].items().size();
        found.fault = found.devices == 0 ? "it has no device"
                                         : fault_in_edits(document["containerEdits"], driver);
        for (const auto& device : document["devices"].items()) {
            if (found.fault.empty()) found.fault = fault_in_edits(device["containerEdits"], driver);
        }
    } catch (const InputError& error) {
        found.fault = std::string("it cannot be read: ") + error.what();
    }
    return found;
}

// "docker-0123456789ab" for a process in a scope that systemd manages for an engine.
std::string container_scope(const fs::path& process) {
    constexpr std::size_t k_short_id = 12;
    for (const auto& part : split(read_system_file(process / "cgroup"), "/\n")) {
        for (const std::string_view engine :
             {"docker-", "cri-containerd-", "nerdctl-", "crio-", "libpod-"}) {
            if (part.starts_with(engine) && part.ends_with(".scope"))
                return part.substr(0, engine.size() + k_short_id);
        }
    }
    return {};
}

}  // namespace

std::string CdiSpecification::conflict() const {
    return fmt::format("{} and {} define the same GPUs, so engines use neither", path.string(),
                       join_words(rivals));
}

CdiSpecification examine_cdi(const Version& driver) {
    // The first folder's devices override the second's.
    for (const fs::path folder : {"/var/run/cdi", "/etc/cdi"}) {
        CdiSpecification first;
        for (const auto& file : list_if_permitted(folder)) {
            if (file.extension() != ".yaml" && file.extension() != ".json") continue;
            const auto found = examine_cdi_file(file, driver);
            if (found && !first.path.empty()) first.rivals.push_back(found->path.string());
            if (found && first.path.empty()) first = *found;
        }
        if (!first.path.empty()) return first;
    }
    return {};
}

std::string fault_in_cdi_file(const fs::path& path, const Version& driver) {
    const auto found = examine_cdi_file(path, driver);
    return found ? found->fault : "it is not about NVIDIA's GPUs";
}

bool has_container_toolkit() {
    // The smaller package has nvidia-ctk, and not the hook that `docker run --gpus` takes.
    return is_file("/usr/bin/nvidia-ctk") && is_file("/usr/bin/nvidia-container-runtime-hook");
}

std::string reload_warning() {
    Strings containers;
    for (const auto& process : list_if_permitted("/proc")) {
        const std::string scope =
            is_digit(process.filename().string()[0]) ? container_scope(process) : "";
        std::error_code gone;
        if (!scope.empty() && fs::exists(process / "root/dev/nvidiactl", gone))
            add_once(containers, scope);
    }
    if (containers.empty()) return {};
    return fmt::format(
        "`systemctl daemon-reload` can take the GPUs from {} ({}), unless CDI gave them. Such a "
        "container then reports \"Failed to initialize NVML: Unknown Error\" until it is "
        "restarted.",
        counted(containers.size(), "running container"), join(containers, ", "));
}

}  // namespace cudaprov
