#include "sources/dated_build.hpp"

#include <nlohmann/json.hpp>

#include "base/python_source.hpp"
#include "os/open_file.hpp"
#include "sources/extension_source.hpp"
#include "sources/package_dates.hpp"

namespace cudaprov {
namespace {

std::set<std::string> top_level_imports_in(std::string_view script) {
    std::set<std::string> modules;
    for_each_statement(script, [&](std::size_t /*indent*/, PythonTokens tokens) {
        if (!tokens[0].is("import") && !tokens[0].is("from")) return;
        for (std::size_t i = 1; i < tokens.size(); ++i) {
            if (i == 1 || (tokens[0].is("import") && tokens[i - 1].is(",")))
                modules.emplace(tokens[i].text);
        }
    });
    return modules;
}

}  // namespace

UvQuestion tools_of_the_day(PythonClients& clients, const Uv& uv, const fs::path& source,
                            WheelKind kind) {
    const Plan& plan = clients.plan();
    const auto& date = plan.packages.settings.as_of;
    if (!date) return {};
    UvQuestion tools{build_requirements_of(source), plan.stack.python.value().build_tools};
    if (kind == WheelKind::editable) append(tools.constraints, plan.packages.editable_tools);
    if (tools.requirements.empty()) tools.requirements.emplace_back("setuptools>=40.8");
    // An old setuptools asks for this once it runs.
    if (std::ranges::any_of(tools.requirements, [](const std::string& text) {
            return parse_requirement(text).name == "setuptools";
        }))
        tools.requirements.emplace_back("wheel");
    Stack without_frameworks;
    without_frameworks.python = plan.stack.python;
    PackageDates dates(uv, *date, without_frameworks);
    while (true) {
        tools.limits = dates.limits();
        const UvAnswer answer = uv.resolve_roughly(tools);
        if (answer.kind == UvAnswer::Kind::solved) {
            if (!dates.free_undated(answer)) return tools;
        } else if (answer.kind != UvAnswer::Kind::no_solution || !dates.make_room(tools)) {
            return {};
        }
    }
}

void declare_imported_tools(const Plan& plan, const fs::path& unpacked) {
    const fs::path settings = unpacked / "pyproject.toml";
    if (path_taken(settings)) return;
    const auto imported = top_level_imports_in(
        try_read_file(unpacked / "setup.py", std::size_t{1} << 20).value_or(""));
    Strings tools{"setuptools>=40.8"};
    for (const auto& [module, package] : plan.packages.undeclared_tools) {
        if (imported.contains(module)) tools.push_back(package);
    }
    if (tools.size() == 1) return;
    write_all(
        create_new_file(settings, FileMode::data),
        fmt::format(
            "[build-system]\nrequires = {}\nbuild-backend = \"setuptools.build_meta:__legacy__\"\n",
            Json(tools).dump()),
        settings);
}

bool builds_at_date(PythonClients& clients, const IndexSettings& settings) {
    return clients.plan().packages.settings.as_of && settings.words("no-index").empty() &&
           clients.uv(PythonClients::For::packages);
}

fs::path build_at_date(PythonClients& clients, const fs::path& source, const std::string& title) {
    const Uv uv = clients.uv(PythonClients::For::packages).value();
    const UvQuestion tools = tools_of_the_day(clients, uv, source, WheelKind::plain);
    Builder& builder = clients.builder();
    const fs::path work = builder.new_folder();
    if (tools.limits.date && uv.build_wheel(builder, source, work, tools).ok()) {
        for (const auto& path : list_folder(work)) {
            if (path.extension() == ".whl")
                return builder.take(
                    path, create_private_folder(clients.context().home.scratch(), "built-"));
        }
    }
    clients.context().progress.note(
        fmt::format("{} does not build with the tools of {}, so today's are tried.", title,
                    date_text(clients.plan().packages.settings.as_of.value())));
    return {};
}

}  // namespace cudaprov
