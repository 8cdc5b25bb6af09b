#include <malloc.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <map>

#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/render.hpp"
#include "os/interruption.hpp"
#include "verify/probe_child.hpp"

namespace cudaprov {
namespace {

int dispatch(const Strings& arguments) {
    static const std::map<std::string, int (*)(const Options&)> k_commands{
        {"init", command_init},         {"plan", command_plan},     {"apply", command_apply},
        {"verify", command_verify},     {"run", command_run},       {"env", command_env},
        {"status", command_status},     {"use", command_use},       {"remove", command_remove},
        {"host", command_host},         {"matrix", command_matrix}, {"inspect", command_inspect},
        {"lock", command_lock},         {"bundle", command_bundle}, {"doctor", command_doctor},
        {"rollback", command_rollback}, {"gc", command_gc},         {"export", command_export},
        {"monitor", command_monitor}};
    const auto options = parse_options(arguments);
    return options ? k_commands.at(options->command)(*options) : k_exit_done;
}

int fail(const Error& error, bool json, ExitCode code) {
    if (json) print_json({}, &error);
    print_error(error);
    return code;
}

Error from_file_system(const fs::filesystem_error& error) {
    try {
        errno = error.code().value();
        throw_errno("change", error.path2().empty() ? error.path1() : error.path2());
    } catch (const Error& worded) {
        return worded;
    }
}

int run(const Strings& arguments) {
    if (!arguments.empty() && arguments[0] == k_probe_command) {
        run_probe({arguments.begin() + 1, arguments.end()},
                  [](const std::string& line) { out().line("\n" + line); });
        // A driver's own exit handlers can hang or crash, and the answer is already given.
        ::_exit(0);
    }
    // Known before parsing, so that a usage error is JSON too.
    const bool json = has(Strings(arguments.begin(), std::ranges::find(arguments, "--")), "--json");
    try {
        return dispatch(arguments);
    } catch (const NoStack& error) {
        if (json) print_json(conflict_json(error.conflict()), &error);
        print_conflict(error);
        return k_exit_no_stack;
    } catch (const InputError& error) {
        return fail(error, json, k_exit_bad_input);
    } catch (const Error& error) {
        return fail(error, json, k_exit_failed);
    } catch (const fs::filesystem_error& error) {
        return fail(from_file_system(error), json, k_exit_failed);
    } catch (const std::exception& error) {
        return fail(
            Error("internal", error.what(), "This is a fault in cudaprov. Please report it."), json,
            k_exit_failed);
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
    cudaprov::open_closed_streams();
    // A parent that ignores SIGCHLD would leave this process unable to wait for its children.
    std::signal(SIGCHLD, SIG_DFL);
    // Loading the manifest would otherwise grow the heap in a dozen small steps.
    ::mallopt(M_TOP_PAD, 4 << 20);
    return cudaprov::conclude(cudaprov::run({argv + 1, argv + argc}));
} catch (...) {
    return cudaprov::k_exit_failed;
}
