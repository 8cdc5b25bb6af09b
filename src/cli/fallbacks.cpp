#include "cli/fallbacks.hpp"

#include "engine/fetch.hpp"
#include "resolve/conflict.hpp"

namespace cudaprov {
namespace {

// Nothing when no other source has the component.
std::optional<Planned> plan_around(Planning& planning, const Stack& stack,
                                   const ComponentUnavailable& failure, bool same_files) {
    if (failure.what_failed().origin == SourceId::file) return std::nullopt;
    planning.avoid(failure.what_failed(), stack);
    try {
        Planned next = planning.plan();
        const CudaComponent* part = next.plan.stack.component(failure.component());
        const CudaComponent* old = stack.component(failure.component());
        if (!next.plan.blockers.empty() || part == nullptr || !part->candidate || !old->candidate)
            return std::nullopt;
        if (!same_files ||
            (part->version == old->version && part->candidate->source == old->candidate->source))
            return next;
    } catch (const NoStack&) {
        // The source's own failure is the one to report.
    }
    return std::nullopt;
}

}  // namespace

void with_fallbacks(Planning& planning, const Planned& planned, Progress& progress, bool same_files,
                    const std::function<void()>& work, const std::function<void(Planned)>& adopt) {
    while (true) {
        try {
            return work();
        } catch (const ComponentUnavailable& failure) {
            auto next = plan_around(planning, planned.plan.stack, failure, same_files);
            if (!next) throw;
            progress.note(fmt::format("{}\nTrying the next source.", failure.what()));
            adopt(std::move(*next));
        }
    }
}

}  // namespace cudaprov
