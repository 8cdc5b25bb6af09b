#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"

namespace cudaprov {

int perform(const InitOptions& options, const CommonOptions& common) {
    InitRequest request = options.request;
    request.overlays = common.overlays;
    const auto [file, name, from, stack, as_of, why_date, warnings] =
        initialise(request, with_warnings_shown(manifest_with(common.overlays)));
    for (const auto& note : warnings) print_warning(note);
    Strings files;
    for (const auto& path : from) files.push_back(path.string());
    if (common.json) {
        print_json({{"file", real_path(file).string()},
                    {"name", name},
                    {"from", text_or_null(files.empty() ? "" : files[0])},
                    {"files", files},
                    {"as_of", text_or_null(as_of ? date_text(*as_of) : "")},
                    {"as_of_reason", text_or_null(why_date)},
                    {"stack", stack_json(stack.versions(), stack.driver)},
                    {"warnings", warnings}});
        return k_exit_done;
    }
    out().line(fmt::format("Wrote {}{}: {}.", file.string(),
                           files.empty() ? "" : " from " + join_words(files),
                           summary_of(stack.versions())));
    if (as_of)
        out().line(fmt::format("Its packages are as of {}, {}.", date_text(*as_of), why_date));
    out().line(fmt::format("Next: cudaprov apply{}{}, which shows the plan first.",
                           file == "env.yaml" ? "" : " " + typed_word(file.string()),
                           request.host_file.empty() ? "" : " on that machine"));
    return k_exit_done;
}

}  // namespace cudaprov
