#include "verify/project_checks.hpp"

#include <nlohmann/json.hpp>

#include "embedded/project_probe_py.hpp"
#include "model/platform.hpp"

namespace cudaprov {
namespace {

struct ImportResult {
    std::string kind;  // empty on success
    std::string missing{};
    std::string message{};
    std::string place{};
    std::string name{};  // that could not be taken from a module which did import
};

std::string first_part(const std::string& module) { return module.substr(0, module.find('.')); }

// One process serves for all, since each would load the framework again. Another takes over after a
// crash.
std::vector<ImportResult> import_all(const ProjectImports& project, const fs::path& python,
                                     const Prober& prober) {
    // An argument's length is limited.
    constexpr std::size_t k_most_bytes = 100000;
    std::vector<ImportResult> results;
    while (results.size() < project.modules.size()) {
        Json modules = Json::array();
        for (std::size_t bytes = 0;
             results.size() + modules.size() < project.modules.size() && bytes < k_most_bytes;) {
            const ProjectModule& module = project.modules[results.size() + modules.size()];
            Strings names;
            for (const auto& [name, at] : module.names) names.push_back(name);
            modules.push_back(Json::array({module.name, names}));
            bytes += compact_json(modules.back()).size();
        }
        Strings folders;
        for (const auto& folder : project.folders) folders.push_back(folder.string());
        Strings command = python_command(python, embedded::project_probe_py());
        command.push_back(compact_json({{"folders", folders}, {"modules", modules}}));
        const Answer answer = prober.ask_program(command, prober.time_limit * k_slow_start_factor);
        const auto& done = answer.facts["results"].items();
        for (const auto& one : done)
            results.push_back({one["kind"].text(), one["missing"].text(), one["message"].text(),
                               one["place"].text(), one["name"].text()});
        if (done.size() < modules.size())
            results.push_back(
                {"crashed", {}, answer.error.empty() ? "it ended Python" : answer.message});
    }
    return results;
}

Check failed_import(const ProjectImports& project, const ProjectModule& module,
                    const ImportResult& result, const PackageData& data) {
    const std::string top = first_part(module.name);
    const Position& at =
        module.names.contains(result.name) ? module.names.at(result.name) : module.used_at;
    Check check{"project:" + top, module.is_needed ? Status::fail : Status::warn,
                fmt::format("importing {}{} fails: {}{}", module.name,
                            at.file.empty() ? "" : ", as " + at.str() + " does,",
                            last_lines(result.message, 4),
                            result.place.empty() ? "" : " (" + result.place + ")"),
                "python-dependency"};
    if (contains(result.message, k_platform.driver_library))
        return {check.id, Status::skip, module.name + " cannot be imported without NVIDIA's driver",
                "driver-missing"};
    const auto library = std::ranges::find_if(data.system_libraries, [&](const auto& entry) {
        return contains(result.message, entry.first);
    });
    if (library != data.system_libraries.end()) {
        check.fix = fmt::format("Run `sudo apt install {}`.", library->second);
    } else if (const std::string package = project.package_for(result.missing);
               !package.empty() && (!contains(result.missing, ".") ||
                                    project.package_for(first_part(result.missing)).empty())) {
        check.fix = fmt::format("Run `cudaprov add {}`.", typed_word(package));
    } else if (module.used_at.file.empty() && result.missing == top) {
        check.fix =
            "Python does not find the project. Name its folder as `project` under `python:`, and "
            "apply.";
    } else if (module.used_at.file.empty() && result.missing.starts_with(top + ".")) {
        check.fix =
            "That part of the project is missing. A step in its README may make it, or `git "
            "submodule update --init`.";
    } else if (!result.missing.empty() && !contains(result.missing, ".")) {
        check.fix = fmt::format(
            "Find the package that has the module {} in the project's README, and `cudaprov add` "
            "it. A name that is only alike may be anybody's.",
            result.missing);
    } else if (has(Strings{"absent", "AttributeError", "ImportError", "TypeError"}, result.kind)) {
        check.fix =
            "A package is likely of another time than the code. Try another day as `as_of` under "
            "`python:`, or pin that package with `cudaprov add 'NAME<VERSION'`.";
    } else {
        check.fix = fmt::format(
            "`cudaprov doctor -- python -c 'import {}'` shows the whole error, and may know it.",
            module.name);
    }
    return check;
}

}  // namespace

Checks check_project(const ProjectImports& project, const fs::path& python, const Prober& prober,
                     const PackageData& data) {
    const auto results = import_all(project, python, prober);
    Checks checks;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const ProjectModule& module = project.modules[i];
        const std::string top = first_part(module.name);
        const Check check = results[i].kind.empty()
                                ? Check{"project:" + top, Status::pass, top + " imports"}
                                : failed_import(project, module, results[i], data);
        const auto earlier = std::ranges::find(checks, check.id, &Check::id);
        if (earlier == checks.end()) {
            checks.push_back(check);
        } else if (earlier->status == Status::pass ||
                   (check.status == Status::fail && earlier->status != Status::fail)) {
            *earlier = check;
        }
    }
    return checks;
}

}  // namespace cudaprov
