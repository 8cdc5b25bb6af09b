#include "assemble/conda_prefix.hpp"

#include "plan/lock_policy.hpp"
#include "sources/conda_client.hpp"

namespace cudaprov {

void create_conda_prefix(const ClientContext& context, const Generation& generation,
                         const Component& program, const CondaFiles& conda,
                         const fs::path& prefix) {
    const std::string title = program.title() + " " + generation.lock.stack.at(program);
    const std::string what = "conda cannot install " + title;
    const Conda client = conda_for(context);
    const ProgressStep step(context.progress, "Installing " + title);
    if (std::ranges::all_of(conda.archives, is_file))
        return client.create_from(prefix, conda.files, conda.archives, what);
    // The client can still install what the user's own cache has only unpacked.
    for (auto& file : client.create(prefix, exact_conda_specs(conda.files), what)) {
        file.component = program;
        require_locked_digest(conda.files, file);
    }
}

}  // namespace cudaprov
