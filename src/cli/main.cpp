#include <cstring>

#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/render.hpp"
#include "engine/launcher.hpp"
#include "os/interruption.hpp"
#include "store/venv_link.hpp"
#include "verify/probe_child.hpp"

namespace cudaprov {
namespace {

// For a launcher, this returns only to have its environment's variables printed.
CommandLine launchers_command(const Launcher& launcher, const Strings& arguments) {
    if (arguments.size() < 2 || arguments[0] != k_activation_option) launch(launcher, arguments);
    CommandLine line = parse_command_line({"env", "--format", arguments[1]}).value();
    auto& options = std::get<EnvOptions>(line.command);
    options.off = has(arguments, "--off");
    options.selection.name = launcher.environment;
    options.selection.home = launcher.home;
    return line;
}

int run(const Strings& arguments) {
    if (!arguments.empty() && arguments[0] == k_probe_command) {
        run_probe({arguments.begin() + 1, arguments.end()},
                  [](const std::string& line) { out().line("\n" + line); });
        // A driver's own exit handlers can hang or crash, and the answer is already given.
        exit_immediately(0);
    }
    // Known before parsing, so that a usage error is JSON too.
    const bool json = has(Strings(arguments.begin(), std::ranges::find(arguments, "--")), "--json");
    try {
        const auto launcher = as_launcher();
        const auto line =
            launcher ? launchers_command(*launcher, arguments) : parse_command_line(arguments);
        if (!line) return k_exit_done;
        return std::visit([&](const auto& options) { return perform(options, line->common); },
                          line->command);
    } catch (const std::exception&) {
        return report_exception(json, Json::object());
    }
}

// A result that was not delivered is no success. Any other exit code says more, and stays.
int conclude(int code) {
    halt_if_interrupted();
    // The help and the version are printed through the C library.
    const bool stdio_failed = std::fflush(stdout) != 0 || std::ferror(stdout) != 0;
    const int failure = stdio_failed ? errno : out().failure();
    if (failure == 0) return code;
    print_error(Error("io",
                      fmt::format("cannot write to standard output: {}", std::strerror(failure)),
                      "The output is incomplete. What the command changed stays changed."));
    return code == k_exit_done ? k_exit_failed : code;
}

}  // namespace
}  // namespace cudaprov

int main(int argc, char** argv) try {
    cudaprov::prepare_standard_streams();
    cudaprov::enable_waiting_for_children();
    return cudaprov::conclude(cudaprov::run({argv + 1, argv + argc}));
} catch (...) {
    return cudaprov::k_exit_failed;
}
