#include <fmt/core.h>

#include "manual/writers.hpp"

namespace cudaprov {
namespace {

std::string zsh_escape(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '[' || c == ']' || c == ':' || c == '\\') escaped += '\\';
        escaped += c;
    }
    return escaped;
}

std::string action(const Parameter& parameter) {
    switch (parameter.takes) {
        case Parameter::Takes::file: return "_files";
        case Parameter::Takes::folder: return "_files -/";
        case Parameter::Takes::environment: return "_cudaprov_environments";
        case Parameter::Takes::choice: return "(" + join(parameter.choices, " ") + ")";
        default: return " ";
    }
}

// The arguments of `_arguments`, one to a line.
std::string specifications(const Usage& usage, const std::string& indent) {
    std::string text;
    const auto add = [&](const std::string& specification) {
        text += fmt::format(" \\\n{}{}", indent, shell_quote(specification));
    };
    for (const auto& option : usage.options) {
        const bool has_value = option.takes != Parameter::Takes::nothing;
        const std::string value = fmt::format(":{}:{}", option.value_name, action(option));
        for (const auto& flag : option.flags) {
            add(fmt::format("{}{}{}[{}]{}", option.repeats ? "*" : "", flag, has_value ? "=" : "",
                            zsh_escape(option.help), has_value ? value : ""));
        }
    }
    for (const auto& positional : usage.positionals) {
        // With a bare message to show for it, zsh would offer no option in its place.
        const std::string words = action(positional);
        add(fmt::format("{}:{}:{}", positional.repeats ? "*" : "", positional.value_name,
                        words == " " ? "()" : words));
    }
    return text;
}

std::string branch(const Usage& command) {
    return fmt::format("    {})\n{}        _arguments{}\n        ;;\n", command.name,
                       command.runs_program ? "        _cudaprov_program && return\n" : "",
                       specifications(command, std::string(12, ' ')));
}

}  // namespace

std::string zsh_completion(const Usage& program) {
    std::string commands;
    std::string branches;
    for (const auto& command : program.commands) {
        commands += fmt::format("        {}\n", shell_quote(command.name + ":" + command.summary));
        branches += branch(command);
    }
    return fmt::format(R"sh(#compdef cudaprov
# Written from cudaprov's command definitions.

_cudaprov_environments() {{
    local -a names expl
    names=($({}))
    _wanted environments expl environment compadd -a names
}}

_cudaprov_commands() {{
    local -a names=(
{}    )
    _describe command names
}}

# Fails unless the cursor is past "--".
_cudaprov_program() {{
    local dashes=${{words[(i)--]}}
    ((dashes < CURRENT)) || return 1
    shift $dashes words
    ((CURRENT -= dashes))
    _normal
    return 0
}}

_cudaprov() {{
    local context state state_descr line
    local -A opt_args
    _arguments{} \
        ':command:_cudaprov_commands' '*::argument:->arguments' && return
    [[ $state == arguments ]] || return
    case $words[1] in
{}    esac
}}

_cudaprov "$@"
)sh",
                       k_list_environments, commands, specifications(program, std::string(8, ' ')),
                       branches);
}

}  // namespace cudaprov
