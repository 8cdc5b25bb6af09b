#include "export/prometheus.hpp"

namespace cudaprov {
namespace {

std::string label(const std::string& name, const std::string& value) {
    const std::string escaped =
        replace_all(replace_all(replace_all(value, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n");
    return fmt::format("{}=\"{}\"", name, escaped);
}

class Gauge {
public:
    Gauge(const char* name, const char* help)
        : m_name(name), m_text(fmt::format("# HELP {0} {1}\n# TYPE {0} gauge\n", name, help)) {}

    void add(const Strings& labels, std::int64_t value) {
        m_text += fmt::format("{}{} {}\n", m_name,
                              labels.empty() ? "" : "{" + join(labels, ",") + "}", value);
    }
    [[nodiscard]] const std::string& text() const { return m_text; }

private:
    const char* m_name;
    std::string m_text;
};

// The kernel passes on the GPUs that are left, however many have been lost.
bool ran_on_every_gpu(const Checks& checks) {
    const auto is_loss = [](const Check& check) {
        return check.status == Status::fail && check.cause == "gpu-lost";
    };
    const auto kernel = std::ranges::find(checks, "kernel", &Check::id);
    return kernel != checks.end() && kernel->status == Status::pass &&
           std::ranges::none_of(checks, is_loss);
}

}  // namespace

std::string prometheus_text(const std::vector<Verified>& all, std::int64_t now) {
    Gauge success("cudaprov_verify_success", "1 when verify succeeded.");
    Gauge gpu("cudaprov_gpu_verified", "1 when the kernel computed correctly on every GPU.");
    Gauge status("cudaprov_check_status",
                 "1 for the status that a check has, and 0 for the others.");
    Gauge cause("cudaprov_check_cause_info", "Why a check did not pass.");
    Gauge stack("cudaprov_environment_info", "The versions in an environment.");
    Gauge time("cudaprov_verify_timestamp_seconds", "When verify ran.");
    for (const auto& one : all) {
        const std::string environment = label("environment", one.name);
        success.add({environment}, one.succeeded ? 1 : 0);
        if (!one.is_for_cpu()) gpu.add({environment}, ran_on_every_gpu(one.checks) ? 1 : 0);
        for (const auto& check : one.checks) {
            const std::string id = label("check", check.id);
            for (const Status each : {Status::pass, Status::warn, Status::fail, Status::skip})
                status.add({environment, id, label("status", name_of(each))},
                           check.status == each ? 1 : 0);
            if (!check.cause.empty()) cause.add({environment, id, label("cause", check.cause)}, 1);
        }
        Strings versions{environment, label("generation", one.generation)};
        for (const auto& [id, version] : one.stack) versions.push_back(label(id.key(), version));
        std::sort(versions.begin() + 2, versions.end());
        if (!one.stack.empty()) stack.add(versions, 1);
    }
    time.add({}, now);
    return success.text() + gpu.text() + status.text() + cause.text() + stack.text() + time.text();
}

}  // namespace cudaprov
