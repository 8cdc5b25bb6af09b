#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"
#include "cli/render.hpp"
#include "engine/run.hpp"
#include "export/variables.hpp"
#include "os/process_info.hpp"
#include "store/activation.hpp"
#include "store/relocation.hpp"

namespace cudaprov {
namespace {

EnvFormat format_of_shell() {
    if (!k_on_windows) return EnvFormat::sh;
    const auto parent = parent_process(current_process_id());
    return parent && lower(process_name(*parent)) == "cmd.exe" ? EnvFormat::cmd
                                                               : EnvFormat::powershell;
}

}  // namespace

int perform(const RunOptions& options, const CommonOptions& common) {
    Console console;
    const auto [environment, reason] =
        run_in_environment(options.selection, options.program, console);
    const bool is_missing = reason == std::errc::no_such_file_or_directory;
    const Error error(
        "cannot-run",
        fmt::format("cannot run {} in {}: {}", options.program[0], environment, reason.message()),
        k_on_windows && is_missing ? "Put `cmd /c` before a command of cmd's own, such as dir."
                                   : "");
    if (common.json) print_json({}, &error);
    print_error(error);
    // As a shell does, so that these differ from the program's own codes.
    return is_missing ? 127 : 126;
}

int perform(const EnvOptions& options, const CommonOptions& common) {
    const Variables now = current_variables();
    const EnvFormat format = options.format.value_or(format_of_shell());
    const auto for_shell = format == EnvFormat::fish         ? fish_text
                           : format == EnvFormat::github     ? github_text
                           : format == EnvFormat::cmd        ? cmd_text
                           : format == EnvFormat::powershell ? powershell_text
                                                             : sh_text;
    const bool is_a_file =
        has(std::array{EnvFormat::dotenv, EnvFormat::systemd, EnvFormat::lmod}, format);
    const bool in_a_venv = without_environment(now).contains("VIRTUAL_ENV");
    if (in_a_venv && !is_a_file && !common.json && format != EnvFormat::github)
        print_warning(
            "Another venv is active, and its `deactivate` would put an earlier PATH back. Run that "
            "first.");
    if (options.off) {
        if (is_a_file || common.json)
            throw InputError("usage", "--off is for a shell",
                             "Its formats are sh, fish, cmd, powershell and github.");
        out().write(for_shell({}, now));
        return k_exit_done;
    }
    Console console;
    const Environment environment = locate(options.selection, console);
    const Generation& generation = environment.generation();
    require_runnable(environment);
    const auto settings = settings_here(generation, generation.lasting_folder());
    if (!common.json) {
        if (format == EnvFormat::dotenv) {
            out().write(dotenv_text(settings));
            for (const auto& name : ambiguous_in_dotenv(settings))
                print_warning(fmt::format("python-dotenv will misread the $ or ` in {}.", name));
        }
        if (format == EnvFormat::systemd) out().write(systemd_text(settings));
        if (format == EnvFormat::lmod) out().write(lmod_text(settings, generation));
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
