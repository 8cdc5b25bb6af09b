#include "store/wheel_scripts.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace cudaprov {
namespace {

constexpr std::string_view k_any_python = "#!python";
constexpr std::string_view k_shell_start = "#!/bin/sh\n'''exec' ";

// The kernel splits the line at a space, and old ones cut it at 127 bytes.
std::string shebang_for(const fs::path& python) {
    constexpr std::size_t k_longest_path = 124;
    const std::string path = python.string();
    if (path.size() <= k_longest_path && !contains(path, " ")) return "#!" + path + "\n";
    return fmt::format("{}{} \"$0\" \"$@\"\n' '''\n", k_shell_start, shell_quote(path));
}

std::string after_lines(const std::string& text, int count) {
    std::size_t start = 0;
    while (count-- > 0) start = std::min(text.find('\n', start), text.size() - 1) + 1;
    return text.substr(start);
}

// `target` is "module:object.method [extras]".
std::string launcher(const std::string& target, const fs::path& python) {
    const Strings parts = split(target.substr(0, target.find('[')), ":");
    if (parts.size() != 2) return {};
    return fmt::format(
        "{}import sys\n\nfrom {} import {}\n\nif __name__ == \"__main__\":\n    sys.exit({}())\n",
        shebang_for(python), parts[0], parts[1].substr(0, parts[1].find('.')), parts[1]);
}

}  // namespace

std::string with_interpreter(std::string script, const fs::path& python) {
    if (!script.starts_with(k_any_python)) return script;
    return shebang_for(python) + after_lines(script, 1);
}

std::string without_interpreter(std::string script, const fs::path& python) {
    const bool uses_shell = script.starts_with(k_shell_start);
    const std::string rest = after_lines(script, uses_shell ? 3 : 1);
    if (!uses_shell && !script.starts_with("#!" + python.string() + "\n")) return script;
    return fmt::format("{}\n{}", k_any_python, rest);
}

std::map<std::string, std::string> entry_point_scripts(const std::string& entry_points,
                                                       const fs::path& python,
                                                       const std::string& python_name) {
    std::map<std::string, std::string> scripts;
    bool is_script = false;
    for (const auto& line : split(entry_points, "\n")) {
        const auto sign = line.find('=');
        if (line.starts_with('['))
            is_script = line == "[console_scripts]" || line == "[gui_scripts]";
        if (!is_script || sign == std::string::npos || line[0] == '#' || line[0] == ';') continue;
        const std::string name = trim(line.substr(0, sign));
        std::string text = launcher(line.substr(sign + 1), python);
        if (!text.empty() && !name.empty() && !contains(name, "/") && name[0] != '.')
            scripts[name] = std::move(text);
    }
    // pip's wheel names the Python that built it.
    if (scripts.contains("pip")) {
        std::erase_if(scripts, [](const auto& entry) {
            return entry.first.starts_with("pip") && is_digit(entry.first[3]);
        });
        const std::string version = python_name.substr(std::string_view("python").size());
        scripts["pip" + version] = scripts["pip" + version.substr(0, 1)] = scripts.at("pip");
    }
    return scripts;
}

}  // namespace cudaprov
