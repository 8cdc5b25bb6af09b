#include "engine/run.hpp"

#include "os/file_lock.hpp"
#include "store/activation.hpp"
#include "store/relocation.hpp"

namespace cudaprov {

NotStarted run_in_environment(const Selection& selection, const Strings& program,
                              Frontend& frontend) {
    const Environment environment = locate(selection, frontend);
    const Generation& generation = environment.generation();
    std::optional<FileLock> in_use;
    if (is_file(generation.use_lock())) in_use = FileLock::shared(generation.use_lock());
    // An apply and a gc may both have come between reading it and locking it.
    if (!is_complete(generation.folder)) return run_in_environment(selection, program, frontend);
    require_runnable(environment);
    if (const std::string& name = program.at(0);
        generation.has_python() && (name == "pip" || name == "pip3") &&
        !is_file(k_platform.venv_bin(generation.venv()) / k_platform.program(name))) {
        throw Error("damaged", fmt::format("{} has no {} of its own", environment.name, name),
                    "Run `python -m pip` in it, or `python -m ensurepip` to bring pip back.");
    }
    return {environment.name,
            {replace_process(program, variables_for(generation)), std::generic_category()}};
}

}  // namespace cudaprov
