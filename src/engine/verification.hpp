#pragma once

#include "engine/locate.hpp"
#include "export/prometheus.hpp"

namespace cudaprov {

struct VerifyRequest {
    // What is checked: the driver alone, every environment, any Python, or else the selection.
    bool driver_only = false;
    bool all = false;
    std::string python;
    Selection selection;

    bool deep = false;
    bool imports_project = false;
    bool require_gpu = false;
    fs::path metrics_folder;
    std::chrono::seconds timeout{60};
};

// Hears of each subject before and after its checks, which may take a while.
struct VerifyObserver {
    std::function<void(const std::string& subject)> on_begin;
    std::function<void(const Checks&)> on_end;
};

struct Verification {
    std::vector<Verified> results;
    bool found_nothing = false;
    std::string metrics;  // in Prometheus's format
    std::optional<Error> failure;
};

Verification run_verification(const VerifyRequest& request, const Manifest& manifest,
                              Frontend& frontend, const VerifyObserver& observer);

}  // namespace cudaprov
