#include "verify/gpu_usage.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "model/platform.hpp"
#include "os/process_info.hpp"
#include "os/system_file.hpp"
#include "verify/driver.hpp"
#include "verify/library_api.hpp"

namespace cudaprov {
namespace {

SharedLibrary open_nvml() try {
    return SharedLibrary(k_platform.management_library);
} catch (const Error&) {
    // Older drivers for Windows keep it beside nvidia-smi.exe, and not in System32.
    const fs::path beside = fs::path(variable("ProgramW6432")) / "NVIDIA Corporation" / "NVSMI" /
                            k_platform.management_library;
    if (!k_on_windows || !beside.is_absolute() || !is_file(beside)) throw;
    return SharedLibrary(beside.string());
}

class Nvml {
public:
    template <typename... Parameters>
    [[nodiscard]] bool try_call(cuda::Function<Parameters...> function,
                                std::type_identity_t<Parameters>... arguments) const {
        return m_library.has_symbol(function.name) &&
               call_in(m_library, function, arguments...) == cuda::k_success;
    }

    template <typename... Parameters>
    void require(cuda::Function<Parameters...> function,
                 std::type_identity_t<Parameters>... arguments) const {
        if (const auto result = call_in(m_library, function, arguments...);
            result != cuda::k_success) {
            throw Error("nvml-failure",
                        std::string("Failed to initialize NVML: ") +
                            m_library.function<const char*(int)>("nvmlErrorString")(result));
        }
    }

    [[nodiscard]] Json describe(unsigned index) const {
        Json gpu{{"name", "unreachable"}, {"processes", Json::array()}};
        cuda::Handle device = nullptr;
        if (!try_call(cuda::nvmlDeviceGetHandleByIndex_v2, index, &device)) return gpu;
        gpu["reachable"] = true;
        if (unsigned now = 0, next = 0; try_call(cuda::nvmlDeviceGetMigMode, device, &now, &next))
            gpu["mig"] = now == cuda::k_nvml_mig_enabled;
        if (Text name{}; try_call(cuda::nvmlDeviceGetName, device, name.data(), k_text_size))
            gpu["name"] = name.data();
        if (cuda::NvmlMemory memory{}; try_call(cuda::nvmlDeviceGetMemoryInfo, device, &memory))
            gpu.update({{"used", memory.used}, {"total", memory.total}});
        if (cuda::NvmlLoad load{}; try_call(cuda::nvmlDeviceGetUtilizationRates, device, &load))
            gpu["load"] = load.gpu;
        std::vector<unsigned> listed;
        for (const auto function : {cuda::nvmlDeviceGetComputeRunningProcesses,
                                    cuda::nvmlDeviceGetGraphicsRunningProcesses}) {
            std::vector<cuda::NvmlProcess> processes(1024);
            // Offer only half of the buffer, in case a driver writes the newer, longer records.
            unsigned count = 512;
            if (!try_call(function, device, &count, processes.data())) continue;
            for (const auto& process : std::span(processes).first(std::min(count, 512U))) {
                if (has(listed, process.pid)) continue;
                listed.push_back(process.pid);
                Json& entry = gpu["processes"].emplace_back(Json{{"pid", process.pid}});
                if (process.memory != cuda::k_nvml_no_value) entry["memory"] = process.memory;
            }
        }
        return gpu;
    }

    static constexpr unsigned k_text_size = 96;
    using Text = std::array<char, k_text_size + 1>;

private:
    SharedLibrary m_library = open_nvml();
};

std::optional<std::int64_t> number_in(const Node& node) {
    return node ? std::optional(node.number()) : std::nullopt;
}

std::string name_of_process(std::int64_t pid) {
    const std::string name = k_on_windows ? process_name(static_cast<ProcessId>(pid))
                                          : read_system_file(fmt::format("/proc/{}/comm", pid));
    return has_control_character(name) ? "?" : name;
}

}  // namespace

Json probe_usage() {
    const Nvml nvml;
    nvml.require(cuda::nvmlInit_v2);
    Json answer{{"gpus", Json::array()}};
    if (Nvml::Text text{};
        nvml.try_call(cuda::nvmlSystemGetDriverVersion, text.data(), Nvml::k_text_size))
        answer["driver"] = text.data();
    unsigned count = 0;
    nvml.require(cuda::nvmlDeviceGetCount_v2, &count);
    for (unsigned index = 0; index < count; ++index) answer["gpus"].push_back(nvml.describe(index));
    return answer;
}

MachineUsage ask_usage(const Prober& prober) {
    const Answer answer = prober.ask({"usage"});
    MachineUsage usage{
        answer.facts["driver"].text(), {}, answer.message, answer.error != "not-loaded"};
    for (const auto& node : answer.facts["gpus"].items()) {
        GpuUsage gpu{node["name"].text(),
                     number_in(node["used"]),
                     number_in(node["total"]),
                     number_in(node["load"]),
                     {},
                     node["reachable"].boolean(),
                     node["mig"].boolean()};
        for (const auto& process : node["processes"].items()) {
            const std::int64_t pid = process["pid"].number();
            gpu.processes.push_back({pid, name_of_process(pid), number_in(process["memory"])});
        }
        usage.gpus.push_back(std::move(gpu));
    }
    return usage;
}

}  // namespace cudaprov
