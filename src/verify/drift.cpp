#include "verify/drift.hpp"

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "host/probe.hpp"
#include "host/system_file.hpp"
#include "os/file_contents.hpp"
#include "verify/code_check.hpp"

namespace cudaprov {
namespace {

constexpr int k_machine_format = 1;
constexpr const char* k_machine_record = "machine.json";

std::string build_advice(const std::string& kernel) {
    return fmt::format(
        "Run `sudo apt install linux-headers-{0}` and `sudo dkms autoinstall -k {0}`, "
        "or install the distribution's modules for that kernel.",
        kernel);
}

Strings descriptions_of(const std::vector<Gpu>& gpus) {
    Strings names;
    for (const auto& gpu : gpus) names.push_back(describe(gpu));
    std::ranges::sort(names);
    return names;
}

std::string or_none(const std::string& text) { return text.empty() ? "none" : text; }

std::string host_name() { return read_system_file("/proc/sys/kernel/hostname"); }

std::int64_t count_passed_through() {
    return std::ranges::count_if(probe_cards(), &Card::is_passed_through);
}

// Nothing when it is missing or damaged, or was written for root's eyes alone.
std::optional<Node> read_record(const Generation& generation) try {
    return read_stored_json(generation.folder / k_machine_record, k_machine_format);
} catch (const Error& error) {
    if (error.id() == "format-too-new") throw;
    return std::nullopt;
}

// A user's environment may be shared by the nodes of a cluster, each with its own cards.
bool is_of_another_machine(const Node& record, Scope scope) {
    return scope == Scope::user && record["host"] && record["host"].text() != host_name();
}

// Cards that have been swapped, passed to a virtual machine or left out of the stack are not lost.
Strings lost_gpus(const Node& record, const Generation& generation, const MachineState& state) {
    const auto is_chosen = [&](const std::string& description) {
        return std::ranges::any_of(generation.capabilities, [&](const Version& capability) {
            return description == sm_name(capability) ||
                   description.ends_with("(" + sm_name(capability) + ")");
        });
    };
    const Strings then = record["gpus"].texts();
    const bool some_are_chosen = std::ranges::any_of(then, is_chosen);
    Strings added = descriptions_of(state.gpus);
    Strings gone;
    for (const auto& gpu : then) {
        if (const auto same = std::ranges::find(added, gpu); same != added.end()) {
            added.erase(same);
        } else if (!some_are_chosen || is_chosen(gpu)) {
            gone.push_back(gpu);
        }
    }
    const std::int64_t passed_on = count_passed_through() - record["passed_through"].number();
    return std::ssize(gone) > std::ssize(added) + std::max<std::int64_t>(passed_on, 0) ? gone
                                                                                       : Strings();
}

// Whether fewer GPUs are surely a fault: a container gets those that it is given, and where only a
// driver knew of them, none at all may mean that it is not on this shell's path.
bool is_loss_certain(const Node& record, Scope scope, const MachineState& now) {
    return !now.container &&
           (scope == Scope::system ||
            (record["host"] && (!now.gpus.empty() || record["from_sysfs"].boolean())));
}

class Comparison {
public:
    Comparison(const Generation& generation, const MachineState& now, const Checks& others)
        : m_generation(generation), m_now(now), m_others(others) {}

    void compare_kernel(const std::string& then, bool lost_driver) {
        if (then == m_now.kernel) return;
        const std::string change = fmt::format("the kernel was {}, and is {}", then, m_now.kernel);
        if (lost_driver && find_driver_module(m_now.kernel).empty()) {
            matters(change + ", which has no NVIDIA module",
                    {{}, Status::fail, {}, "driver-module-not-built", build_advice(m_now.kernel)});
        } else {
            judge_by_kernel(change);
        }
    }

    void compare_driver(const std::string& then, bool lost_driver) {
        if (then == m_now.driver) return;
        const std::string change =
            fmt::format("the driver was {}, and is {}", or_none(then), or_none(m_now.driver));
        if (lost_driver) {
            matters(change,
                    {{}, Status::fail, {}, "driver-missing", "`cudaprov doctor` says why."});
        } else {
            judge_by_kernel(change);
        }
    }

    void compare_driver_library(bool was_there) {
        const auto driver = std::ranges::find(m_others, "driver", &Check::id);
        if (!was_there || m_now.has_driver_library || m_now.driver.empty() ||
            driver == m_others.end() || driver->status != Status::skip)
            return;
        matters("the driver's libcuda.so.1 is gone",
                {{}, Status::fail, {}, "driver-missing", "Install the driver's packages again."});
    }

    void compare_gpus(const Node& record, const Environment& environment) {
        const Strings then = record["gpus"].texts();
        const Strings now = descriptions_of(m_now.gpus);
        if (then == now) return;
        const std::string change = fmt::format("the GPUs were {}, and are {}",
                                               or_none(join_words(then)), or_none(join_words(now)));
        const Scope scope = environment.home.scope;
        const bool elsewhere = is_of_another_machine(record, scope);
        if (!lost_gpus(record, m_generation, m_now).empty() && (!elsewhere || now.empty())) {
            if (elsewhere) return matters(change, {{}, Status::warn, {}, "no-nvidia-gpu"});
            return matters(change,
                           {{},
                            is_loss_certain(record, scope, m_now) ? Status::fail : Status::warn,
                            {},
                            now.empty() ? "no-nvidia-gpu" : "gpu-lost",
                            fmt::format("If the card was removed for good, run `{}`. Else look for "
                                        "Xid lines in `dmesg`, and power the machine off and on.",
                                        environment.apply_command())});
        }
        if (now.empty()) return harmless(change, "they are kept for virtual machines");
        auto unplanned = m_now.gpus;
        std::erase_if(unplanned, [&](const Gpu& gpu) {
            return gpu.capability.empty() || has(m_generation.capabilities, gpu.capability) ||
                   has(then, describe(gpu));
        });
        const auto kernel = std::ranges::find(m_others, "kernel", &Check::id);
        if (kernel != m_others.end() && kernel->status == Status::fail && unplanned.empty())
            return matters(change, *kernel);
        if (unplanned.empty()) return harmless(change, "no card is of a kind that is new to it");
        const Check code = check_gpu_code(m_generation, unplanned);
        if (code.status == Status::pass) return harmless(change, "the stack has code for them");
        if (code.status == Status::skip) return judge_by_kernel(change);
        matters(change + "\n" + code.detail, code);
    }

    // The other checks have the details, and fail by themselves.
    void note_other_checks(const Strings& added_packages) {
        bool shadowed = false;
        for (const auto& check : m_others) {
            if (check.id == "files" && check.status == Status::fail)
                matters("files or packages were changed by hand", check);
            if (check.cause == "driver-library-mismatch" && check.id == "driver")
                matters("the driver's libraries were upgraded", check);
            if (check.cause != "library-shadowed" || check.status == Status::skip) continue;
            matters("a library is shadowed: " + check.detail, check);
            shadowed = true;
        }
        if (added_packages.empty()) return;
        const std::string change = "added by hand: " + join(added_packages, ", ");
        if (shadowed) {
            m_lines.push_back(change);
        } else {
            harmless(change, "but a new generation would lack them");
        }
    }

    void note_changed_file(const Environment& environment) {
        matters(environment.file.string() + " has changed since the apply",
                {{},
                 Status::warn,
                 {},
                 "file-changed",
                 fmt::format("These checks are of what was applied. Run `{}` to apply the rest.",
                             environment.apply_command())});
    }

    // Another user's project may be out of sight, and a moved one has left nothing to compare.
    void note_venv_link(const Environment& environment) {
        const fs::path& link = environment.venv_link;
        if (link.empty() || !is_file(environment.file) ||
            real_path(link) == real_path(m_generation.venv()))
            return;
        matters(
            link.string() + " no longer leads to the environment",
            {{},
             Status::warn,
             {},
             "venv-link",
             fmt::format("Move away what is there, and run `{}`.", environment.apply_command())});
    }

    Check result() {
        m_check.detail =
            m_lines.empty() ? "nothing has changed since the apply" : join(m_lines, "\n");
        return m_check;
    }

private:
    void judge_by_kernel(const std::string& change) {
        for (const auto& check : m_others) {
            if (check.id != "driver" && check.id != "kernel") continue;
            if (check.status == Status::fail) return matters(change, check);
            if (check.id == "kernel" && check.status == Status::pass)
                return harmless(change, "the GPU still computes");
        }
        m_lines.push_back(change + "; no GPU check ran, to tell whether that matters");
    }

    void harmless(const std::string& change, const std::string& why) {
        m_lines.push_back(
            fmt::format("{}; harmless, {}{}", change, why.starts_with("but") ? "" : "as ", why));
    }

    void matters(const std::string& change, const Check& why) {
        m_lines.push_back(change + "; this matters");
        if (m_check.status < why.status)
            m_check = {m_check.id, why.status, {}, why.cause, why.fix, true};
    }

    const Generation& m_generation;
    const MachineState& m_now;
    const Checks& m_others;
    Check m_check{"changes", Status::pass};
    Strings m_lines;
};

}  // namespace

void record_machine(const Generation& generation, const MachineState& state) {
    write_file(generation.folder / k_machine_record,
               pretty_json({{"format", k_machine_format},
                            {"kernel", state.kernel},
                            {"driver", state.driver},
                            {"driver_library", state.has_driver_library},
                            {"gpus", descriptions_of(state.gpus)},
                            {"from_sysfs", state.from_sysfs},
                            {"passed_through", count_passed_through()},
                            {"host", host_name()}}));
}

Strings find_lost_gpus(const Environment& environment, const Host& host,
                       const std::function<MachineState()>& look) {
    const Generation& generation = environment.generation();
    const Scope scope = environment.home.scope;
    const auto record = read_record(generation);
    if (!generation.has_cuda() || !record || (*record)["gpus"].items().empty() ||
        is_of_another_machine(*record, scope) || (host.container && host.gpus.empty()))
        return {};
    const MachineState now = look();
    if (now.gpus.empty() && !is_loss_certain(*record, scope, now)) return {};
    return lost_gpus(*record, generation, now);
}

Check check_changes(const Environment& environment, const MachineState& now, const Checks& others,
                    const Strings& added_packages, bool file_differs) {
    const Generation& generation = environment.generation();
    const auto record = read_record(generation);
    if (!record && !file_differs)
        return {"changes", Status::skip, "the apply left no record of the machine that can be read",
                "not-applicable"};

    Comparison comparison(generation, now, others);
    if (record && generation.has_cuda()) {
        const std::string& driver = (*record)["driver"].text();
        const bool lost_driver = !driver.empty() && now.driver.empty() && now.from_sysfs &&
                                 !now.gpus.empty() && !path_taken(environment.pending_checks());
        // The first failure gives its cause to the check, and a lost GPU explains the others.
        comparison.compare_gpus(*record, environment);
        comparison.compare_kernel((*record)["kernel"].text(), lost_driver);
        comparison.compare_driver(driver, lost_driver);
        comparison.compare_driver_library((*record)["driver_library"].boolean());
    }
    comparison.note_other_checks(added_packages);
    if (file_differs) comparison.note_changed_file(environment);
    comparison.note_venv_link(environment);
    return comparison.result();
}

std::optional<Check> check_next_boot(const Host& host, const BootFacts& boot) {
    if (host.driver.empty() || host.container || host.wsl ||
        boot.next_kernel == boot.running_kernel)
        return std::nullopt;
    if (!find_driver_module(boot.next_kernel).empty()) {
        return Check{
            "next-boot", Status::pass,
            fmt::format("kernel {}, which boots next, has an NVIDIA module", boot.next_kernel)};
    }
    return Check{
        "next-boot",
        Status::warn,
        fmt::format("kernel {} is installed and has no NVIDIA module, so the GPU will be lost "
                    "at the next boot",
                    boot.next_kernel),
        "driver-module-not-built",
        build_advice(boot.next_kernel),
        true};
}

}  // namespace cudaprov
