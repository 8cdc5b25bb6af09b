#include "store/venv_link.hpp"

#include <fmt/core.h>

#include "os/process.hpp"

namespace cudaprov {
namespace {

constexpr std::string_view k_target_key = "cudaprov-target = ";
constexpr const char* k_settings = "pyvenv.cfg";
constexpr std::array k_launchers{"python.exe", "pip.exe"};

// They have no path in them, as neither shell reads a script as UTF-8.
std::map<std::string, std::string> activation_scripts() {
    const auto batch = [](const char* option) {
        return fmt::format("@\"%~dp0python.exe\" {0} cmd{1} > {2}\r\n@call {2}\r\n@del {2}\r\n",
                           k_activation_option, option, R"("%~dp0variables.bat")");
    };
    return {{"activate.bat", batch("")},
            {"deactivate.bat", batch(" --off")},
            {"Activate.ps1",
             fmt::format("& \"$PSScriptRoot\\python.exe\" {} powershell | Invoke-Expression\r\n",
                         k_activation_option)}};
}

std::vector<fs::path> scripts_of(const fs::path& path) {
    std::vector<fs::path> files;
    for (const auto& [name, text] : activation_scripts()) files.push_back(path / "Scripts" / name);
    for (const char* name : k_launchers) files.push_back(path / "Scripts" / name);
    return files;
}

}  // namespace

void write_venv_link(const fs::path& path, const fs::path& target) {
    create_users_folder(path.parent_path());
    if (!k_on_windows) {
        write_symlink(path, target);
        give_to_folders_owner(path);
        return sync_name(path);
    }
    // The folder comes to its place with the file that shows it to be cudaprov's.
    const ScratchFolder draft(draft_of(path));
    const bool is_new = !path_taken(path);
    const fs::path& first = is_new ? draft.path() : path;
    write_file(first / k_settings, fmt::format("include-system-site-packages = false\n{}{}\n",
                                               k_target_key, target.string()));
    if (is_new) rename_path(draft.path(), path);
    write_file(path / ".gitignore", "*\n");
    const fs::path scripts = path / "Scripts";
    create_folders(scripts);
    for (const auto& [name, text] : activation_scripts()) write_file(scripts / name, text);
    // A link to cudaprov itself would keep the user from replacing that while a job runs.
    remove_file(scripts / k_launchers[0]);
    copy_contents(this_executable(), scripts / k_launchers[0]);
    link_or_copy(scripts / k_launchers[0], scripts / k_launchers[1]);
}

fs::path venv_link_target(const fs::path& path) {
    if (!k_on_windows || path.empty()) return link_target(path);
    for (const auto& line : split(try_read_file(path / k_settings).value_or(""), "\n")) {
        if (line.starts_with(k_target_key)) return line.substr(k_target_key.size());
    }
    return {};
}

fs::path venv_behind(const fs::path& path) {
    const fs::path target = k_on_windows ? venv_link_target(path) : fs::path();
    if (target.empty()) return path;
    return follow_pointer(target.parent_path()) / target.filename();
}

bool is_venv_link_whole(const fs::path& path) {
    return !k_on_windows || std::ranges::all_of(scripts_of(path), is_file);
}

void remove_venv_link(const fs::path& path) {
    std::ranges::for_each(scripts_of(path), remove_file);
    remove_empty_folder(path / "Scripts");
    remove_file(path / ".gitignore");
    remove_file(path / k_settings);
    remove_empty_folder(path);
}

}  // namespace cudaprov
