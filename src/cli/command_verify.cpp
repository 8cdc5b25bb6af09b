#include <ctime>

#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/planning.hpp"
#include "cli/render.hpp"
#include "export/prometheus.hpp"
#include "host/probe.hpp"
#include "os/umask.hpp"
#include "store/generation_users.hpp"
#include "verify/python_verifier.hpp"

namespace cudaprov {
namespace {

std::optional<Error> failure_of(const Checks& checks, bool require_gpu) {
    Strings failed;
    for (const auto& check : checks) {
        if (check.status == Status::fail) failed.push_back(check.id);
    }
    if (!failed.empty()) return Error("check-failed", "these checks failed: " + join(failed, ", "));
    const auto kernel = std::ranges::find(checks, "kernel", &Check::id);
    if (require_gpu && kernel->status != Status::pass) {
        return Error("gpu-required",
                     "--require-gpu: the kernel did not run on every GPU: " + kernel->detail);
    }
    return std::nullopt;
}

class VerifyCommand {
public:
    explicit VerifyCommand(const Options& options)
        : m_options(options),
          m_manifest(manifest_for(options)),
          m_host(probe_host(m_manifest)),
          m_how{options.deep ? VerifyOptions::Level::deep : VerifyOptions::Level::plain,
                std::chrono::seconds(options.timeout)},
          m_as_text(!options.json && options.format != "prometheus") {}

    int run() {
        if (m_options.json && m_options.format == "prometheus")
            throw InputError("usage", "--json and --format name two formats", "Leave one out.");
        if (m_options.driver_only) {
            add({{}, {}, {}, verify_machine(m_manifest, m_host, m_how)});
        } else if (m_options.all) {
            for (const auto& home : homes_for(m_options)) verify_all_in(home);
            if (m_all.empty() && m_as_text) out().line("There is no environment.");
            if (m_options.require_gpu && std::ranges::all_of(m_all, &Verified::is_for_cpu))
                fail_for_want_of_an_environment();
        } else if (!m_options.python.empty()) {
            verify_other_python();
        } else {
            while (!verify(environment_for(m_options))) {
            }
        }
        report();
        if (m_failure) print_error(*m_failure);
        return m_failure ? k_exit_failed : k_exit_done;
    }

private:
    void verify_other_python() {
        const PythonEnvironment python = read_python_environment(
            m_manifest, {current_variables(), m_how.time_limit}, interpreter_of(m_options.python));
        if (m_as_text)
            out().line(fmt::format("{}: Python {}\n", python.executable.string(), python.version));
        add({{}, {}, {}, verify_python(python, m_host, m_how)});
    }

    // The metrics get a sample too, since an alert cannot fire on one that is absent.
    void fail_for_want_of_an_environment() {
        m_all.emplace_back();
        if (m_failure) return;
        m_failure = Error("gpu-required", "--require-gpu: no environment uses a GPU",
                          "Apply one, or check the driver alone with --driver-only.");
    }

    // False when an apply and a gc, or a remove, came between reading it and locking it.
    [[nodiscard]] bool verify(const Environment& environment) {
        const Generation& generation = environment.generation();
        const auto in_use = hold_generation(generation);
        if (!is_complete(generation.folder)) return false;
        if (m_as_text) {
            out().line(fmt::format("{}{}, generation {}: {}\n", m_all.empty() ? "" : "\n",
                                   environment.name, generation.number(),
                                   summary_of(generation.lock.stack)));
        }
        if (const auto pending = read_pending_checks(environment)) {
            print_warning(fmt::format("The last apply needed a reboot, as {}. After it, run `{}`.",
                                      pending->reason, environment.apply_command()));
        }
        add({environment.name, generation.number(), generation.lock.stack,
             verify_environment(environment, m_manifest, m_host, m_how)});
        return true;
    }

    // One that cannot even be read must not hide the others, nor leave old metrics standing.
    void verify_all_in(const Home& home) {
        for (const auto& name : environment_names(home)) {
            // The user's own hides the system's of that name, as it does for every command.
            if (std::ranges::count(m_all, name, &Verified::name) > 0) continue;
            try {
                require_trusted(home);
                auto environment = read_environment(home, name);
                while (environment && !verify(*environment))
                    environment = read_environment(home, name);
            } catch (const Error& error) {
                if (m_as_text) out().line(fmt::format("{}{}:\n", m_all.empty() ? "" : "\n", name));
                add({name,
                     {},
                     {},
                     {{"files", Status::fail, error.what(), "files-damaged", error.fix()}}});
            }
        }
    }

    void add(Verified verified) {
        const auto failure = failure_of(
            verified.checks, m_options.require_gpu && !(m_options.all && verified.is_for_cpu()));
        verified.succeeded = !failure;
        if (failure && m_options.all) {
            m_failure = Error(
                failure->id(),
                fmt::format("{}in {}, {}", m_failure ? m_failure->what() + std::string("; ") : "",
                            verified.name, failure->what()));
        } else if (failure) {
            m_failure = failure;
        }
        if (m_as_text) print_checks(out(), verified.checks);
        m_all.push_back(std::move(verified));
    }

    void report() const {
        const std::string metrics = prometheus_text(m_all, std::time(nullptr));
        if (!m_options.metrics.empty()) {
            const PublicUmask readable;
            write_file(fs::path(m_options.metrics) / k_metrics_file, metrics);
        }
        if (m_options.format == "prometheus") out().write(metrics);
        if (!m_options.json) return;
        Json checks = Json::array();
        for (const auto& verified : m_all) {
            for (auto& check : checks_json(verified.checks)) {
                if (m_options.all) check["environment"] = verified.name;
                checks.push_back(std::move(check));
            }
        }
        print_json(
            {{"name", text_or_null(m_options.all ? "" : m_all.at(0).name)}, {"checks", checks}},
            m_failure ? &*m_failure : nullptr);
    }

    const Options& m_options;
    Manifest m_manifest;
    Host m_host;
    VerifyOptions m_how;
    bool m_as_text;
    std::vector<Verified> m_all;
    std::optional<Error> m_failure;
};

}  // namespace

int command_verify(const Options& options) { return VerifyCommand(options).run(); }

}  // namespace cudaprov
