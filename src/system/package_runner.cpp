#include "system/package_runner.hpp"

#include "os/interruption.hpp"
#include "system/dkms_failure.hpp"
#include "system/machine_packages.hpp"
#include "system/programs.hpp"

namespace cudaprov {
namespace {

std::string try_to_put_back(const std::function<std::string()>& put_back, Progress& progress) try {
    const ProgressStep step(progress, "Putting the old packages back");
    return put_back();
} catch (const Error& error) {
    return fmt::format("Putting the old packages back failed, so do not reboot yet: {}\n",
                       error.what());
}

}  // namespace

Command PackageRunner::command(const std::string& program, const Strings& arguments) const {
    Command command = system_command(program, arguments, failure_id(m_manager).c_str());
    add_proxy(command.variables, m_context.network.proxy);
    command.folder = "/";
    command.log = m_context.home.scratch() / fmt::format("{}.log", name_of(m_manager));
    command.on_tick = [&](std::string_view /*output*/) {
        if (!is_interrupted()) m_context.progress.advance(0);
    };
    return command;
}

ProcessResult PackageRunner::change(const std::string& program, const Strings& arguments) const {
    Command detached = command(program, arguments);
    detached.detached = true;
    const Uninterrupted scope(name_of(m_manager));
    return run_command(detached);
}

void PackageRunner::require_planned(const PackageTransaction& transaction,
                                    const std::vector<PackageChange>& changes) const {
    for (const auto& change : changes) {
        if (has(transaction.changes, change)) continue;
        throw Error(failure_id(m_manager),
                    fmt::format("{} would now also change {}, which the plan did not list",
                                name_of(m_manager), change.name),
                    "Apply again, to see the new plan.");
    }
}

void PackageRunner::download(const std::string& title, const Command& download) const {
    const char* manager = name_of(m_manager);
    const ProgressStep step(m_context.progress,
                            fmt::format("Downloading {} with {}", title, manager));
    const ProcessResult outcome = run_command(download);
    if (outcome.ok()) return;
    throw Error(failure_id(m_manager),
                fmt::format("{} cannot download {}, and no package was changed{}", manager, title,
                            quote_output(outcome.out)),
                fmt::format("Check the network and {}'s own settings.", manager));
}

void PackageRunner::install_or_undo(const std::string& title, std::size_t count,
                                    const char* where_to_look,
                                    const std::function<ProcessResult()>& work,
                                    const std::function<void()>& check,
                                    const std::function<std::string()>& put_back) const {
    const char* manager = name_of(m_manager);
    // Between the installation's end and the check, or the way back, the machine may have no
    // working driver.
    const Uninterrupted scope(manager);
    ProcessResult outcome;
    try {
        const ProgressStep step(
            m_context.progress,
            fmt::format("Installing {} with {} ({})", title, manager, counted(count, "package")));
        outcome = work();
        if (!outcome.ok())
            throw Error(failure_id(m_manager),
                        fmt::format("{} {} while installing {}{}", manager, outcome.ending(), title,
                                    quote_output(outcome.out)),
                        where_to_look);
        if (check) check();
    } catch (const Error& error) {
        // First, as DKMS's log goes with the package.
        const std::string message = error.what() + quote_dkms_failure(outcome.out);
        const std::string fix = try_to_put_back(put_back, m_context.progress) + " " + error.fix();
        // An interrupted apply ends with this scope, before anyone could report the error.
        if (is_interrupted()) m_context.progress.note(message + "\n" + fix);
        throw Error(error.id(), message, fix);
    }
}

}  // namespace cudaprov
