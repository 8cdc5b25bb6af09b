#include "engine/fallbacks.hpp"

#include "sources/stack_outdated.hpp"

namespace cudaprov {
namespace {

// Nothing when no other source has the component.
std::optional<Plan> plan_around(Planning& planning, const Stack& stack,
                                const ComponentUnavailable& failure) try {
    if (failure.what_failed().origin == SourceId::file) return std::nullopt;
    planning.avoid(failure.what_failed(), stack);
    Plan next = planning.plan();
    const CudaComponent* component = next.stack.component(failure.component());
    if (!next.blockers.empty() || component == nullptr || !component->candidate)
        return std::nullopt;
    return next;
} catch (const Error&) {
    // No stack is left, or none that --locked allows. The source's failure is the one to report.
    return std::nullopt;
}

}  // namespace

void with_fallbacks(Planning& planning, const Plan& plan, const std::function<void()>& work,
                    const std::function<void(Plan)>& adopt) {
    while (true) {
        try {
            return work();
        } catch (const StackOutdated& outdated) {
            planning.learn(outdated.observed());
            adopt(planning.plan());
        } catch (const ComponentUnavailable& failure) {
            auto next = plan_around(planning, plan.stack, failure);
            if (!next) throw;
            planning.services().frontend.progress().note(
                fmt::format("{}\nTrying the next source.", failure.what()));
            adopt(std::move(*next));
        }
    }
}

}  // namespace cudaprov
