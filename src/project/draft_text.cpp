#include "base/yaml.hpp"
#include "project/draft.hpp"

namespace cudaprov {
namespace {

std::string flow_list(Strings items) {
    std::ranges::transform(items, items.begin(), yaml_quote);
    return "[" + join(items, ", ") + "]";
}

std::string index_text(const PackageIndex& index) {
    std::string more = index.kind == PackageIndex::Kind::flat                  ? ", flat: true"
                       : index.kind == PackageIndex::Kind::in_place_of_default ? ", default: true"
                                                                               : "";
    if (!index.packages.empty()) more += ", packages: " + flow_list(index.packages);
    return more.empty() ? yaml_quote(index.url) : "{url: " + yaml_quote(index.url) + more + "}";
}

std::string python_lines(const Draft& draft) {
    std::string text;
    const auto add = [&](const char* key, const std::string& value) {
        if (!value.empty()) text += fmt::format("  {}: {}\n", key, yaml_quote(value));
    };
    const auto add_list = [&](const char* key, const Strings& items) {
        if (!items.empty()) text += fmt::format("  {}:\n", key);
        for (const auto& item : items) text += fmt::format("    - {}\n", yaml_quote(item));
    };
    if (!draft.why_python.empty()) text += fmt::format("  # {}.\n", draft.why_python);
    add("version", draft.python);
    if (draft.date) {
        text += fmt::format(
            "  # The packages, the framework and Python are taken as they were on this day. It is\n"
            "  # {}.\n"
            "  # To move on, write a later day and apply. For today's, delete it and `apply "
            "--upgrade`.\n",
            draft.date->why);
        add("as_of", date_text(draft.date->date));
    }
    add("project", draft.project);
    add("requirements", draft.requirements);
    add("lock", draft.lock);
    if (!draft.ignored.empty())
        text += "  # The project's own lines for these give way to this file.\n";
    add_list("ignore", draft.ignored);
    if (!draft.indexes.empty()) text += "  indexes:\n";
    for (const auto& index : draft.indexes) text += fmt::format("    - {}\n", index_text(index));
    add_list("constraints", draft.constraints);
    add_list("overrides", draft.overrides);
    add_list("packages", draft.packages);
    return text.empty() ? "" : "python:\n" + text;
}

}  // namespace

std::string draft_text(const Draft& draft, const std::string& name, const Stack* stack) {
    std::string text = fmt::format(
        "# `cudaprov plan` shows what this comes to, and `cudaprov apply` installs it.\nname: {}\n",
        yaml_quote(name));
    for (const auto& framework : draft.frameworks) {
        const FrameworkComponent* chosen =
            stack == nullptr ? nullptr : stack->framework(Component::from_key(framework.key));
        const bool is_open = framework.version == "latest" && chosen != nullptr;
        // With a date, the framework moves when the date does.
        text += fmt::format(
            "{}: {}{}\n", framework.key,
            yaml_quote(is_open && !draft.date ? chosen->version.series().str() : framework.version),
            is_open && draft.date
                ? "  # of the day that `as_of` names, or the oldest that suits the GPU"
                : "");
    }
    for (const auto& key : draft.declined) text += key + ": none  # left to pip\n";
    if (draft.compiler) text += "cuda: {compiler: true}\n";
    if (draft.gpus) text += "gpus: " + flow_list(*draft.gpus) + "\n";
    const std::string python = python_lines(draft);
    if (!python.empty() || stack == nullptr || !stack->python) return text + python;
    return text + fmt::format(
                      "\n# The rest is chosen to fit, unless you say otherwise:\n# python:\n#   "
                      "version: \"{}\"\n#   packages: [pandas]\n",
                      stack->python->version);
}

}  // namespace cudaprov
