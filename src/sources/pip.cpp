#include "sources/pip.hpp"

#include <fmt/core.h>

namespace cudaprov {

Command Pip::command(const Strings& action, const Strings& arguments, const fs::path& base) const {
    // `-m pip` would import a pip.py or the like from the user's folder; the script does not.
    Command command{{m_python.string(), (m_python.parent_path() / "pip").string()},
                    client_variables(m_context),
                    base.empty() ? m_context.home.scratch() : base};
    append(command.arguments, action);
    // cudaprov keeps what it needs itself, and reads pip's messages.
    append(command.arguments, {"--no-cache-dir", "--disable-pip-version-check", "--no-input"});
    append(command.arguments, arguments);
    for (const char* name : {"PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"}) command.variables.erase(name);
    command.variables["PIP_USER"] = "0";
    command.variables["PIP_QUIET"] = "0";
    command.variables["PIP_PROGRESS_BAR"] = "off";
    command.variables["PIP_REQUIRE_VIRTUALENV"] = "0";
    return command;
}

ProcessResult Pip::download(const Strings& arguments, const fs::path& folder,
                            const fs::path& base) const {
    Command fetch = command({"download", "--dest", folder.string()}, arguments, base);
    // pip downloads into its temporary folder, and copies to `folder` at the end.
    const fs::path temporary = fetch.variables.at("TMPDIR");
    std::uint64_t most = 0;
    fetch.on_tick = [&](std::string_view /*output*/) {
        most = std::max(most, folder_size(temporary));
        m_context.progress.advance(most);
    };
    return run_command(fetch);
}

ProcessResult Pip::try_install(const Strings& arguments, const fs::path& base) const {
    Command install = command({"install"}, arguments, base);
    install.on_tick = [&](std::string_view /*output*/) { m_context.progress.advance(0); };
    return run_command(install);
}

void Pip::install(const Strings& arguments, const fs::path& base) const {
    const ProcessResult outcome = try_install(arguments, base);
    if (!outcome.ok()) throw_pip_failed("installing", outcome);
}

void throw_pip_failed(const std::string& activity, const ProcessResult& outcome) {
    throw Error(
        "pip-failed",
        fmt::format("pip {} while {}{}", outcome.ending(), activity, quote_output(outcome.err)),
        says_disk_is_full(outcome.err) ? k_full_disk_advice : "");
}

void create_venv(const ClientContext& context, const fs::path& python, const fs::path& venv) {
    Command create{{python.string(), "-m", "venv", venv.string()},
                   client_variables(context),
                   context.home.scratch()};
    create.on_tick = [&](std::string_view /*output*/) { context.progress.advance(0); };
    const ProcessResult outcome = run_command(create);
    if (!outcome.ok()) {
        throw Error("venv-failed",
                    fmt::format("{} cannot create a venv{}", python.string(),
                                quote_output(outcome.out + outcome.err)),
                    says_disk_is_full(outcome.out + outcome.err)
                        ? k_full_disk_advice
                        : "On Debian and Ubuntu, install python3-venv. Check for a full disk too; "
                          "CUDAPROV_HOME moves the data folder.");
    }
}

}  // namespace cudaprov
