#include "engine/verification.hpp"

#include <ctime>

#include "engine/project_verification.hpp"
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

class Verifier {
public:
    Verifier(const VerifyRequest& options, const Manifest& manifest, Frontend& frontend,
             const VerifyObserver& observer)
        : m_options(options),
          m_manifest(manifest),
          m_frontend(frontend),
          m_observer(observer),
          m_host(probe_host(manifest)),
          m_how{options.deep ? VerifyOptions::Level::deep : VerifyOptions::Level::plain,
                options.timeout} {}

    Verification run() {
        bool found_nothing = false;
        if (m_options.driver_only) {
            add({{}, {}, {}, verify_machine(m_manifest, m_host, m_how)});
        } else if (m_options.all) {
            for (const auto& home : homes_in(m_options.selection.scope)) verify_all_in(home);
            found_nothing = m_all.empty();
            if (m_options.require_gpu && std::ranges::all_of(m_all, &Verified::is_for_cpu))
                fail_without_gpu_environment();
        } else if (!m_options.python.empty()) {
            verify_other_python();
        } else {
            while (!verify(locate(m_options.selection, m_frontend))) {
            }
        }
        const std::string metrics = prometheus_text(m_all, std::time(nullptr));
        if (!m_options.metrics_folder.empty()) {
            const PublicUmask readable;
            write_file(m_options.metrics_folder / k_metrics_file, metrics);
        }
        return {m_all, found_nothing, metrics, m_failure};
    }

private:
    void verify_other_python() {
        const PythonEnvironment python = read_python_environment(
            m_manifest, {current_variables(), m_how.time_limit}, interpreter_of(m_options.python));
        m_observer.on_begin(
            fmt::format("{}: Python {}", python.executable.string(), python.version));
        add({{}, {}, {}, verify_python(python, m_manifest, m_host, m_how)});
    }

    // The metrics get a sample too, since an alert cannot fire on one that is absent.
    void fail_without_gpu_environment() {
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
        m_observer.on_begin(fmt::format("{}, generation {}: {}", environment.name,
                                        generation.number(), summary_of(generation.lock.stack)));
        if (const auto pending = read_pending_checks(environment)) {
            m_frontend.warn(
                fmt::format("The last apply needed a reboot, because {}. After it, run `{}`.",
                            pending->reason, environment.apply_command()));
        }
        Checks checks = verify_environment(environment, m_manifest, m_host, m_how);
        if (m_options.imports_project)
            append(checks, verify_project(environment, m_manifest, m_options.timeout));
        add({environment.name, generation.number(), generation.lock.stack, std::move(checks)});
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
                m_observer.on_begin(name + ":");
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
        m_observer.on_end(verified.checks);
        m_all.push_back(std::move(verified));
    }

    const VerifyRequest& m_options;
    const Manifest& m_manifest;
    Frontend& m_frontend;
    const VerifyObserver& m_observer;
    Host m_host;
    VerifyOptions m_how;
    std::vector<Verified> m_all;
    std::optional<Error> m_failure;
};

}  // namespace

Verification run_verification(const VerifyRequest& request, const Manifest& manifest,
                              Frontend& frontend, const VerifyObserver& observer) {
    return Verifier(request, manifest, frontend, observer).run();
}

}  // namespace cudaprov
