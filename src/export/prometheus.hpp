#pragma once

#include "model/stack.hpp"
#include "verify/check.hpp"

namespace cudaprov {

constexpr const char* k_metrics_file = "cudaprov.prom";

// What `verify` found in one environment.
struct Verified {
    std::string name;  // empty for the driver alone
    std::string generation;
    StackVersions stack;
    Checks checks;
    bool succeeded = false;

    [[nodiscard]] bool is_for_cpu() const {
        return !stack.empty() && !stack.contains(Component::cuda);
    }
};

// For node_exporter's textfile collector. docs/monitoring.md lists the metrics.
std::string prometheus_text(const std::vector<Verified>& all, std::int64_t now);

}  // namespace cudaprov
