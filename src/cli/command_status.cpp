#include <thread>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"
#include "os/utc_time.hpp"
#include "verify/gpu_usage.hpp"

namespace cudaprov {
namespace {

Json generations_json(const Environment& environment) {
    Json list = Json::array();
    for (const auto& generation : generations_of(environment)) {
        list.push_back(
            {{"number", Version(generation.number()).major()},
             {"current", environment.current && environment.current->folder == generation.folder},
             {"created", format_utc_time(generation.created, "%FT%TZ")},
             {"stack", stack_json(generation.lock.stack)}});
    }
    return list;
}

Json environment_json(const Environment& environment) {
    const auto& current = environment.current;
    return {
        {"name", environment.name},
        {"scope", name_of(environment.home.scope)},
        {"default", environment.is_default()},
        {"file", text_or_null(environment.file.string())},
        {"generation", current ? Json(Version(current->number()).major()) : Json()},
        {"prefix", current ? Json(current->prefix().string()) : Json()},
        {"generations", generations_json(environment)},
        {"reboot", text_or_null(read_pending_checks(environment).value_or(PendingChecks()).reason)},
        {"stack", stack_json(current ? current->lock.stack : StackVersions())}};
}

Row environment_row(const Environment& environment) {
    const auto& current = environment.current;
    std::string stack = current ? summary_of(current->lock.stack) : "damaged; apply it again";
    if (!environment.file.empty()) {
        stack += fmt::format("\nfrom {}{}", environment.file.string(),
                             is_file(environment.file) ? "" : ", which is gone");
    }
    const auto all = generations_of(environment);
    const Generation* before = current ? generation_before(all, *current) : nullptr;
    for (const auto& other : all) {
        if (current && other.folder == current->folder) continue;
        stack += fmt::format("\nalso generation {}, of {}{}: {}", other.number(),
                             format_utc_time(other.created, "%F %R UTC"),
                             &other == before ? " (where rollback goes)" : "",
                             summary_of(other.lock.stack));
    }
    if (read_pending_checks(environment)) stack += "\nwaits for a reboot, and an apply after it";
    return {{environment.is_default() ? "*" : " ", Colour::green},
            {environment.name, Colour::bold},
            {name_of(environment.home.scope)},
            {current ? "generation " + current->number() : "-"},
            {stack}};
}

Json number_or_null(const std::optional<std::int64_t>& number) {
    return number ? Json(*number) : Json();
}

Json usage_json(const MachineUsage& usage) {
    Json gpus = Json::array();
    for (const auto& gpu : usage.gpus) {
        Json processes = Json::array();
        for (const auto& process : gpu.processes) {
            processes.push_back({{"pid", process.pid},
                                 {"name", text_or_null(process.name)},
                                 {"memory", number_or_null(process.memory)}});
        }
        gpus.push_back({{"index", gpus.size()},
                        {"name", gpu.name},
                        {"memory_used", number_or_null(gpu.memory_used)},
                        {"memory_total", number_or_null(gpu.memory_total)},
                        {"load", number_or_null(gpu.load)},
                        {"processes", processes}});
    }
    return {{"driver", text_or_null(usage.driver)},
            {"gpus", gpus},
            {"gpu_problem", text_or_null(usage.problem)}};
}

std::string mebibytes(const std::optional<std::int64_t>& bytes) {
    return bytes ? std::to_string(*bytes >> 20) : "?";
}

void print_usage(const MachineUsage& usage) {
    out().line();
    if (!usage.has_nvml) return out().line("No GPUs to show: no NVIDIA driver is installed.");
    if (!usage.problem.empty())
        return out().line(
            fmt::format("No GPUs to show: {}. `cudaprov doctor` says why.", usage.problem));
    out().line(fmt::format("Driver {}, {}", usage.driver, counted(usage.gpus.size(), "GPU")));
    std::vector<Row> rows;
    for (const auto& gpu : usage.gpus) {
        Strings processes;
        for (const auto& process : gpu.processes)
            processes.push_back(trim(fmt::format("{} (pid {}), {} MiB", process.name, process.pid,
                                                 mebibytes(process.memory))));
        rows.push_back(
            {{std::to_string(rows.size())},
             {gpu.name, Colour::bold},
             {fmt::format("{} of {} MiB", mebibytes(gpu.memory_used), mebibytes(gpu.memory_total))},
             {fmt::format("{}% busy", gpu.load ? std::to_string(*gpu.load) : "?")},
             {join(processes, "\n")}});
    }
    print_table(out(), rows);
}

void print_status(const StatusOptions& options, const CommonOptions& common) {
    const MachineUsage usage = ask_usage({current_variables(), std::chrono::seconds(10)});
    // Only now, so that the screen is not blank while the driver answers.
    if (options.watch && out().is_terminal() && !common.json) out().write("\x1b[H\x1b[2J");
    Json list = Json::array();
    std::vector<Row> rows;
    bool any_default = false;
    for (const auto& environment : environments_in(options.scope)) {
        list.push_back(environment_json(environment));
        rows.push_back(environment_row(environment));
        any_default = any_default || environment.is_default();
    }
    if (common.json) {
        Json json{{"environments", list}};
        json.update(usage_json(usage));
        return print_json(json);
    }
    if (rows.empty()) out().line("No environments. `cudaprov init` writes a first file.");
    print_table(out(), rows);
    if (any_default) out().line("\n* the default");
    print_usage(usage);
}

}  // namespace

int perform(const StatusOptions& options, const CommonOptions& common) {
    print_status(options, common);
    while (options.watch) {
        std::this_thread::sleep_for(std::chrono::seconds(options.interval));
        if (!out().is_terminal() && !common.json) out().line();
        print_status(options, common);
    }
    return k_exit_done;
}

}  // namespace cudaprov
