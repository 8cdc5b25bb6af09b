#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"
#include "cli/render.hpp"

namespace cudaprov {

int perform(const PlanOptions& options, const CommonOptions& common) {
    Console console;
    Services services = real_services(console);
    const Plan plan = preview(with_overlays(options.intent, common), services);
    if (common.json) {
        print_json(plan_json(plan));
    } else {
        print_plan(out(), plan);
        if (plan.steps.empty())
            out().line(fmt::format("\nNo changes. {} is up to date.", plan.environment.name));
        for (const auto& warning : plan.warnings) print_warning(warning);
        for (const auto& blocker : plan.blockers)
            print_warning(fmt::format("apply would stop: {}. {}", blocker.message, blocker.fix));
    }
    return options.check && !plan.steps.empty() ? k_exit_changes_pending : k_exit_done;
}

}  // namespace cudaprov
