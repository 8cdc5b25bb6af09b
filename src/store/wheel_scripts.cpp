#include "store/wheel_scripts.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "binary/zip_writer.hpp"
#include "model/platform.hpp"
#include "os/files.hpp"

namespace cudaprov {
namespace {

constexpr std::string_view k_any_python = "#!python";
constexpr std::string_view k_shell_start = "#!/bin/sh\n'''exec' ";

// The kernel splits the line at a space, and old ones cut it at 127 bytes.
std::string shebang_for(const fs::path& python) {
    constexpr std::size_t k_longest_path = 124;
    const std::string path = python.string();
    if (k_on_windows) return "#!" + (contains(path, " ") ? '"' + path + '"' : path) + "\n";
    if (path.size() <= k_longest_path && !contains(path, " ")) return "#!" + path + "\n";
    return fmt::format("{}{} \"$0\" \"$@\"\n' '''\n", k_shell_start, shell_quote(path));
}

std::string after_lines(const std::string& text, int count) {
    std::size_t start = 0;
    while (count-- > 0) start = std::min(text.find('\n', start), text.size() - 1) + 1;
    return text.substr(start);
}

// `target` is "module:object.method [extras]".
std::string calling_code(const std::string& target) {
    const Strings parts = split(target.substr(0, target.find('[')), ":");
    if (parts.size() != 2) return {};
    return fmt::format(
        "import sys\n\nfrom {} import {}\n\nif __name__ == \"__main__\":\n    sys.exit({}())\n",
        parts[0], parts[1].substr(0, parts[1].find('.')), parts[1]);
}

}  // namespace

std::string with_interpreter(std::string script, const fs::path& python) {
    if (!script.starts_with(k_any_python)) return script;
    return shebang_for(python) + after_lines(script, 1);
}

std::string without_interpreter(std::string script, const fs::path& python) {
    const bool uses_shell = script.starts_with(k_shell_start);
    const std::string rest = after_lines(script, uses_shell ? 3 : 1);
    const std::string named = replace_all(trim(script.substr(0, script.find('\n'))), "\"", "");
    if (!uses_shell && named != "#!" + python.string()) return script;
    return fmt::format("{}\n{}", k_any_python, rest);
}

std::map<std::string, EntryPoint> entry_points_in(const std::string& text, const Version& python) {
    std::map<std::string, EntryPoint> scripts;
    std::string section;
    for (const auto& line : split(text, "\n")) {
        const auto sign = line.find('=');
        if (line.starts_with('[')) section = line;
        const bool has_window = section == "[gui_scripts]";
        const bool is_script = has_window || section == "[console_scripts]";
        if (!is_script || sign == std::string::npos || line[0] == '#' || line[0] == ';') continue;
        const std::string name = trim(line.substr(0, sign));
        std::string code = calling_code(line.substr(sign + 1));
        if (!code.empty() && !name.empty() && name.find_first_of("/\\:") == std::string::npos &&
            name[0] != '.')
            scripts[k_platform.program(name)] = {std::move(code), has_window};
    }
    // pip's wheel names the Python that built it.
    if (const std::string pip = k_platform.program("pip"); scripts.contains(pip)) {
        std::erase_if(scripts, [](const auto& entry) {
            return entry.first.starts_with("pip") && is_digit(entry.first[3]);
        });
        for (const Version& version : {python, python.first(1)})
            scripts[k_platform.program("pip" + version.str())] = scripts.at(pip);
    }
    return scripts;
}

std::string command_file(const EntryPoint& entry, const fs::path& python, const fs::path& pip) {
    if (!k_on_windows) return shebang_for(python) + entry.code;
    // The launcher finds the line before the zip, and has that Python run the zip.
    return read_file(pip / "_vendor" / "distlib" / (entry.has_window ? "w64.exe" : "t64.exe")) +
           shebang_for(entry.has_window ? python.parent_path() / "pythonw.exe" : python) +
           zip_of({{"__main__.py", entry.code}});
}

}  // namespace cudaprov
