#include "verify/gpu_usage.hpp"

#include <nlohmann/json.hpp>

#include "model/platform.hpp"
#include "os/process_info.hpp"
#include "os/system_file.hpp"
#include "verify/nvml.hpp"

namespace cudaprov {
namespace {

Json describe_usage(const Nvml& nvml, unsigned index) {
    Json gpu{{"name", "unreachable"}, {"processes", Json::array()}};
    cuda::Handle device = nullptr;
    if (!nvml.try_call(cuda::nvmlDeviceGetHandleByIndex_v2, index, &device)) return gpu;
    if (Nvml::Text name{};
        nvml.try_call(cuda::nvmlDeviceGetName, device, name.data(), Nvml::k_text_size))
        gpu["name"] = name.data();
    if (cuda::NvmlMemory memory{}; nvml.try_call(cuda::nvmlDeviceGetMemoryInfo, device, &memory))
        gpu.update({{"used", memory.used}, {"total", memory.total}});
    if (cuda::NvmlLoad load{}; nvml.try_call(cuda::nvmlDeviceGetUtilizationRates, device, &load))
        gpu["load"] = load.gpu;
    std::vector<unsigned> listed;
    for (const auto function : {cuda::nvmlDeviceGetComputeRunningProcesses,
                                cuda::nvmlDeviceGetGraphicsRunningProcesses}) {
        std::vector<cuda::NvmlProcess> processes(1024);
        // Offer only half of the buffer, in case a driver writes the newer, longer records.
        unsigned count = 512;
        if (!nvml.try_call(function, device, &count, processes.data())) continue;
        for (const auto& process : std::span(processes).first(std::min(count, 512U))) {
            if (has(listed, process.pid)) continue;
            listed.push_back(process.pid);
            Json& entry = gpu["processes"].emplace_back(Json{{"pid", process.pid}});
            if (process.memory != cuda::k_nvml_no_value) entry["memory"] = process.memory;
        }
    }
    return gpu;
}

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
    const unsigned count = nvml.start();
    Json answer{{"gpus", Json::array()}};
    if (Nvml::Text text{};
        nvml.try_call(cuda::nvmlSystemGetDriverVersion, text.data(), Nvml::k_text_size))
        answer["driver"] = text.data();
    for (unsigned index = 0; index < count; ++index)
        answer["gpus"].push_back(describe_usage(nvml, index));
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
                     {}};
        for (const auto& process : node["processes"].items()) {
            const std::int64_t pid = process["pid"].number();
            gpu.processes.push_back({pid, name_of_process(pid), number_in(process["memory"])});
        }
        usage.gpus.push_back(std::move(gpu));
    }
    return usage;
}

}  // namespace cudaprov
