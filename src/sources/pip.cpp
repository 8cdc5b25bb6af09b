#include "sources/pip.hpp"

namespace cudaprov {

Pip::Pip(const ClientContext& context, Builder& builder, IndexSettings settings)
    : m_context(context),
      m_python(builder.python()),
      m_settings(std::move(settings)),
      m_builder(&builder) {
    m_settings.move_paths([&](const fs::path& path) { return builder.readable(path); });
}

Pip Pip::without_bytecode() const {
    Pip pip = *this;
    pip.m_keeps_bytecode = false;
    return pip;
}

Command Pip::command(const Strings& action, const Strings& arguments) const {
    // `-m pip` would import a pip.py or the like from the working folder; the script does not.
    Command command{
        {m_python.string(), (m_python.parent_path() / k_platform.program("pip")).string()},
        client_variables(m_context),
        m_context.home.scratch()};
    append(command.arguments, action);
    // cudaprov keeps what it needs itself.
    append(command.arguments, {"--no-cache-dir", "--disable-pip-version-check", "--no-input"});
    append(command.arguments, arguments);
    m_settings.pass_to_pip(command);
    command.variables["PIP_PROGRESS_BAR"] = "off";
    if (!m_keeps_bytecode) command.variables["PYTHONDONTWRITEBYTECODE"] = "1";
    return command;
}

ProcessResult Pip::run(const Strings& action, const Strings& arguments) const {
    Command started = command(action, arguments);
    if (m_builder != nullptr) return m_builder->run(std::move(started));
    // pip downloads into its temporary folder, and copies from there at the end.
    const auto temporary =
        ScratchFolder::adopt(create_private_folder(m_context.home.scratch(), "pip-"));
    set_temporary_folder(started.variables, temporary.path());
    std::uint64_t most = 0;
    started.on_tick = [&](std::string_view /*output*/) {
        most = std::max(most, folder_size(temporary.path()));
        m_context.progress.advance(most);
    };
    return run_command(started);
}

ProcessResult Pip::download(const Strings& arguments, const fs::path& folder) const {
    return run({"download", "--dest", folder.string()}, arguments);
}

}  // namespace cudaprov
