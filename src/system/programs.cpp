#include "system/programs.hpp"

#include "sources/client.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_system_path =
    "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

}  // namespace

std::optional<fs::path> find_system_program(const std::string& program) {
    return find_trusted_program(program, search_folders(k_system_path));
}

Command system_command(const std::string& program, const Strings& arguments, const char* failure) {
    const auto path = find_system_program(program);
    if (!path)
        throw Error(failure, program + " is not installed where only root can change it",
                    "Without it, cudaprov can add no package. Install what `cudaprov plan` lists "
                    "by hand, and write `driver: keep`.");
    Command command{{path->string()}};
    append(command.arguments, arguments);
    // An environment's own gcc or libraries must not build or run the machine's packages.
    for (const char* name : {"LD_LIBRARY_PATH", "LANGUAGE", "CC", "PYTHONPATH", "PYTHONHOME"})
        command.variables.erase(name);
    command.variables["PATH"] = trusted_search_path(k_system_path);
    command.variables["LC_ALL"] = "C";
    command.variables["DEBIAN_FRONTEND"] = "noninteractive";
    // Ubuntu's hook would otherwise restart the machine's services.
    command.variables["NEEDRESTART_MODE"] = "l";
    return command;
}

ProcessResult run_system_program(const std::string& program, const Strings& arguments,
                                 std::chrono::minutes time_limit, const std::string& input) try {
    Command command = system_command(program, arguments);
    command.time_limit = time_limit;
    command.input = input;
    return run_command(command);
} catch (const Error& error) {
    return {127, 0, false, {}, error.what()};
}

std::string describe_failure(const std::string& program, const ProcessResult& outcome) {
    return fmt::format("{} {}{}", program, outcome.ending(),
                       quote_output(outcome.out + outcome.err));
}

}  // namespace cudaprov
