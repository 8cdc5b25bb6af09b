#include <cerrno>
#include <cstring>

#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/planning.hpp"
#include "cli/render.hpp"
#include "export/variables.hpp"
#include "os/file_lock.hpp"
#include "store/activation.hpp"
#include "store/relocation.hpp"

namespace cudaprov {

int command_run(const Options& options) {
    const Environment environment = environment_for(options);
    const Generation& generation = environment.generation();
    std::optional<FileLock> in_use;
    if (is_file(generation.use_lock())) in_use = FileLock::shared(generation.use_lock());
    // An apply and a gc may both have come between reading it and locking it.
    if (!is_complete(generation.folder)) return command_run(options);
    require_runnable(environment);
    if (const std::string& program = options.program[0];
        generation.has_python() && (program == "pip" || program == "pip3") &&
        !is_file(generation.venv() / "bin" / program)) {
        throw Error("damaged", fmt::format("{} has no {} of its own", environment.name, program),
                    "Run `python -m pip` in it, or `python -m ensurepip` to bring pip back.");
    }
    const int code = replace_process(options.program, variables_for(generation));
    const Error error("cannot-run", fmt::format("cannot run {} in {}: {}", options.program[0],
                                                environment.name, std::strerror(code)));
    if (options.json) print_json({}, &error);
    print_error(error);
    // As a shell does, so that these differ from the program's own codes.
    return code == ENOENT ? 127 : 126;
}

int command_env(const Options& options) {
    const Variables now = current_variables();
    const auto for_shell = options.format == "fish"     ? fish_text
                           : options.format == "github" ? github_text
                                                        : sh_text;
    const bool is_a_file = has(Strings{"dotenv", "systemd", "lmod"}, options.format);
    const bool in_a_venv = without_environment(now).contains("VIRTUAL_ENV");
    if (in_a_venv && !is_a_file && !options.json && options.format != "github")
        print_warning(
            "Another venv is active, and its `deactivate` would put an earlier PATH back. Run that "
            "first.");
    if (options.off) {
        if (is_a_file || options.json)
            throw InputError("usage", "--off is for a shell",
                             "Its formats are sh, fish and github.");
        out().write(for_shell({}, now));
        return k_exit_done;
    }
    const Environment environment = environment_for(options);
    const Generation& generation = environment.generation();
    require_runnable(environment);
    const auto settings = settings_here(generation, environment.home.current(environment.name));
    if (!options.json) {
        if (options.format == "dotenv") {
            out().write(dotenv_text(settings));
            for (const auto& name : ambiguous_in_dotenv(settings))
                print_warning(fmt::format("python-dotenv will misread the $ or ` in {}.", name));
        }
        if (options.format == "systemd") out().write(systemd_text(settings));
        if (options.format == "lmod") out().write(lmod_text(settings, generation));
        if (!is_a_file) out().write(for_shell(settings, now));
        return k_exit_done;
    }
    const Variables all = with_settings(without_environment(now), settings);
    Json variables = Json::object();
    for (const auto& setting : settings) variables[setting.name] = all.at(setting.name);
    print_json({{"name", environment.name}, {"variables", variables}});
    return k_exit_done;
}

}  // namespace cudaprov
