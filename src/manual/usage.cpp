#include "manual/usage.hpp"

#include <CLI/CLI.hpp>

#include "cli/definitions.hpp"

namespace cudaprov {
namespace {

using Takes = Parameter::Takes;

// CLI11 shows a set of choices only in the type's name, as in "TEXT:{text,markdown}".
Strings choices_in(const std::string& type) {
    const auto brace = type.find('{');
    return brace == std::string::npos ? Strings() : split(type.substr(brace), "{,}");
}

Takes kind_of_value(const Parameter& parameter) {
    if (!parameter.choices.empty()) return Takes::choice;
    if (parameter.value_name == "FILE") return Takes::file;
    if (parameter.value_name == "DIR") return Takes::folder;
    if (parameter.value_name == "NAME" && parameter.flags.empty()) return Takes::environment;
    return Takes::text;
}

Parameter describe(const CLI::Option& option) {
    Parameter parameter;
    for (const auto& name : option.get_snames()) parameter.flags.push_back("-" + name);
    for (const auto& name : option.get_lnames()) parameter.flags.push_back("--" + name);
    parameter.help = option.get_description();
    parameter.required = option.get_required();
    if (option.get_items_expected_max() == 0) return parameter;

    const std::string type = option.get_type_name();
    parameter.choices = choices_in(type);
    parameter.value_name =
        parameter.flags.empty() ? option.get_name() : type.substr(0, type.find(':'));
    parameter.takes = kind_of_value(parameter);
    parameter.repeats = option.get_expected_max() > 1;
    return parameter;
}

Usage describe(const CLI::App& app) {
    Usage usage;
    usage.name = app.get_name();
    usage.summary = app.get_description();
    usage.footer = app.get_footer();
    usage.runs_program = usage.name == "run";
    for (const CLI::Option* option : app.get_options()) {
        // An empty group is how CLI11 hides something.
        if (option->get_group().empty()) continue;
        (option->nonpositional() ? usage.options : usage.positionals).push_back(describe(*option));
    }
    for (const CLI::App* command : app.get_subcommands({})) {
        if (!command->get_group().empty()) usage.commands.push_back(describe(*command));
    }
    return usage;
}

}  // namespace

Usage program_usage() { return describe(command_definitions()); }

std::string program_version() { return command_definitions().version(); }

}  // namespace cudaprov
