#include "export/variables.hpp"

#include "base/sha256.hpp"
#include "base/url.hpp"
#include "store/activation.hpp"

namespace cudaprov {
namespace {

using How = Setting::How;

// In `quote`s, with a backslash before each of the `special` characters.
std::string escaped(std::string_view text, char quote, std::string_view special) {
    std::string result(1, quote);
    for (const char c : text) {
        if (c == quote || c == '\\' || has(special, c)) result += '\\';
        result += c;
    }
    return result + quote;
}

// What differs in `after`; nothing for a variable that is gone.
std::map<std::string, std::optional<std::string>> changes(const Variables& before,
                                                          const Variables& after) {
    std::map<std::string, std::optional<std::string>> found;
    for (const auto& [name, value] : before) {
        if (!after.contains(name)) found[name] = std::nullopt;
    }
    for (const auto& [name, value] : after) {
        if (!before.contains(name) || before.at(name) != value) found[name] = value;
    }
    return found;
}

Variables entered(const std::vector<Setting>& settings, const Variables& now) {
    const Variables left = without_environment(now);
    return settings.empty() ? left : with_settings(left, with_undo(settings, left));
}

Variables on_their_own(const std::vector<Setting>& settings) {
    const std::string system = k_on_windows
                                   ? fmt::format(R"({0}\System32;{0})", variable("SystemRoot"))
                                   : "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
    return with_settings({{"PATH", system}}, settings);
}

// A quote in the value ends the quoted part, and the next starts another.
std::string batch_assignment(const std::string& name, const std::string& value) {
    std::string line = "@set \"" + name + "=";
    bool is_quoted = true;
    for (const char c : value) {
        if (c == '"') is_quoted = !is_quoted;
        if (!is_quoted && has(std::string_view("^&|<>()"), c)) line += '^';
        line += c == '%' ? "%%" : std::string(1, c);
    }
    return line + '"';
}

std::string powershell_string(const std::string& value) {
    const bool is_ascii = std::ranges::all_of(value, [](char c) { return c >= ' ' && c <= '~'; });
    if (is_ascii) return "'" + replace_all(value, "'", "''") + "'";
    return fmt::format("[Uri]::UnescapeDataString('{}')", encode_url_path(value));
}

}  // namespace

std::string sh_text(const std::vector<Setting>& settings, const Variables& now) {
    const Variables left = without_environment(now);
    std::string text;
    for (const auto& [name, value] : changes(now, left))
        text += value ? fmt::format("export {}={}\n", name, shell_quote(*value))
                      : fmt::format("unset {}\n", name);
    return settings.empty() ? text : text + shell_commands(with_undo(settings, left));
}

std::string fish_text(const std::vector<Setting>& settings, const Variables& now) {
    std::string text;
    // fish splits a variable whose name ends in PATH at its colons.
    for (const auto& [name, value] : changes(now, entered(settings, now)))
        text += value ? fmt::format("set -gx {} {};\n", name, escaped(*value, '\'', ""))
                      : fmt::format("set -ge {};\n", name);
    return text;
}

std::string cmd_text(const std::vector<Setting>& settings, const Variables& now) {
    std::string text;
    for (const auto& [name, value] : changes(now, entered(settings, now))) {
        const auto line = in_console_encoding(batch_assignment(name, value.value_or("")));
        if (!line || has_control_character(value.value_or(""))) {
            throw Error("unsupported", fmt::format("cmd cannot be given the value of {}", name),
                        line ? "Use PowerShell, or `cudaprov run`."
                             : "It has a letter that this console lacks. Run `chcp 65001` first.");
        }
        text += *line + "\r\n";
    }
    return text;
}

std::string powershell_text(const std::vector<Setting>& settings, const Variables& now) {
    std::string text;
    for (const auto& [name, value] : changes(now, entered(settings, now)))
        text +=
            fmt::format("${{env:{}}} = {}\n", name, value ? powershell_string(*value) : "$null");
    return text;
}

std::string github_text(const std::vector<Setting>& settings, const Variables& now) {
    std::string text;
    for (const auto& [name, change] : changes(now, entered(settings, now))) {
        // A later step cannot be rid of a variable.
        const std::string value = change.value_or("");
        text += has_control_character(value)
                    ? fmt::format("{0}<<{2}\n{1}\n{2}\n", name, value, sha256_of_text(value))
                    : fmt::format("{}={}\n", name, value);
    }
    return text;
}

std::string dotenv_text(const std::vector<Setting>& settings) {
    std::string text;
    // `docker --env-file` would keep quotes, so there are none where a value can do without.
    for (const auto& [name, value] : on_their_own(settings)) {
        const bool needs_double = contains(value, "'") || contains(value, "\\");
        text += fmt::format("{}={}\n", name,
                            needs_double ? escaped(value, '"', "$`") : shell_quote(value));
    }
    return text;
}

Strings ambiguous_in_dotenv(const std::vector<Setting>& settings) {
    Strings names;
    for (const auto& [name, value, how] : settings) {
        const bool escapes = value.find_first_of("'\\") != std::string::npos &&
                             value.find_first_of("$`") != std::string::npos;
        if (escapes || contains(value, "${")) names.push_back(name);
    }
    return names;
}

std::string systemd_text(const std::vector<Setting>& settings) {
    std::string text = "[Service]\n";
    for (const auto& [name, value] : on_their_own(settings))
        text += fmt::format(
            "Environment={}\n",
            escaped(fmt::format("{}={}", name, replace_all(value, "%", "%%")), '"', ""));
    return text;
}

std::string lmod_text(const std::vector<Setting>& settings, const Generation& generation) {
    const auto lua = [](const std::string& text) { return escaped(text, '"', ""); };
    std::string text = fmt::format(
        "-- Written by cudaprov. Its paths follow the environment's upgrades.\n"
        "whatis({})\nfamily(\"cudaprov\")\n",
        lua(summary_of(generation.lock.stack)));
    for (const auto& [name, value, how] : settings) {
        if (how == How::set) text += fmt::format("pushenv({}, {})\n", lua(name), lua(value));
        if (how == How::prepend_folders)
            text += fmt::format("prepend_path({}, {})\n", lua(name), lua(value));
        if (how == How::append_flags)
            text += fmt::format("append_path({}, {}, \" \")\n", lua(name), lua(value));
    }
    return text;
}

std::string dockerfile_variables(const std::vector<Setting>& settings) {
    std::string text;
    for (const auto& [name, value, how] : settings) {
        std::string quoted = escaped(value, '"', "$");
        if (how == How::prepend_folders)
            quoted.insert(quoted.size() - 1, fmt::format("${{{0}:+:${0}}}", name));
        text += fmt::format("ENV {}={}\n", name, quoted);
    }
    return text;
}

}  // namespace cudaprov
