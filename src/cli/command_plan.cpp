#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/planning.hpp"
#include "cli/render.hpp"
#include "engine/apply.hpp"

namespace cudaprov {

int command_plan(const Options& options) {
    // Never destroyed: freeing the manifest piece by piece would add a tenth to the time.
    static const Planning* const k_planning = new Planning(options);
    const auto [request, state, plan] = k_planning->plan();
    if (options.locked) require_locked_stack(request.spec, plan.stack, request.lock);
    if (options.json) {
        print_json(plan_json(request, state.home, plan));
    } else {
        print_plan(out(), request, state.home, plan);
        if (plan.actions.empty())
            out().line(fmt::format("\nNo changes. {} is up to date.", request.spec.name));
        for (const auto& warning : plan.warnings) print_warning(warning);
        for (const auto& blocker : plan.blockers) {
            print_warning(fmt::format("apply would stop: {}. {}", blocker.message, blocker.fix));
        }
    }
    return options.check && !plan.actions.empty() ? k_exit_changes_pending : k_exit_done;
}

}  // namespace cudaprov
