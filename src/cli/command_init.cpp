#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"

namespace cudaprov {

int perform(const InitOptions& options, const CommonOptions& common) {
    const auto [file, name, from, stack, warnings] =
        initialise(options.request, with_warnings_shown(manifest_with(common.overlays)));
    for (const auto& note : warnings) print_warning(note);
    if (common.json) {
        print_json({{"file", real_path(file).string()},
                    {"name", name},
                    {"from", text_or_null(from.string())},
                    {"stack", stack_json(stack.versions(), stack.driver)},
                    {"warnings", warnings}});
        return k_exit_done;
    }
    out().line(fmt::format("Wrote {}{}: {}.", file.string(),
                           from.empty() ? "" : " from " + from.string(),
                           summary_of(stack.versions())));
    out().line(fmt::format("Next: cudaprov apply{}, which shows the plan first.",
                           file == "env.yaml" ? "" : " " + shell_quote(file.string())));
    return k_exit_done;
}

}  // namespace cudaprov
