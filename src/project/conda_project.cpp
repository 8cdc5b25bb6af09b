#include "base/yaml.hpp"
#include "os/file_contents.hpp"
#include "project/package_names.hpp"
#include "project/project.hpp"

namespace cudaprov {
namespace {

// "channel::name=1.2=build", or with spaces, or with another operator.
struct MatchSpec {
    std::string name;
    std::string versions;  // as pip writes them
    std::string build;

    explicit MatchSpec(std::string text) {
        if (contains(text, "::")) text.erase(0, text.rfind("::") + 2);
        const auto end = std::min(text.find_first_of("=<>!~ ["), text.size());
        name = normalise_package_name(text.substr(0, end));
        const std::string rest = trim(text.substr(end));
        if (rest.empty() || rest[0] == '[' || contains(rest, "|")) return;
        if (rest[0] != '=' && !is_digit(rest[0]) && rest[0] != '*') {
            versions = join(split(rest, " "), "");
            return;
        }
        Strings words = split(rest, "= ");
        words.resize(2);
        build = words[1];
        const std::string number = join(split(words[0], ".*"), ".");
        if (number.empty()) return;
        // conda's "=1.2" is any 1.2.x.
        const bool is_exact =
            !contains(words[0], "*") &&
            (rest.starts_with("==") || !build.empty() || split(number, ".").size() > 2);
        versions = "==" + number + (is_exact ? "" : ".*");
    }
};

void read_conda_line(const std::string& text, const Position& at, Project& project) {
    const Node& names = package_names()["conda"];
    const MatchSpec spec(text);
    if (spec.name == "python") {
        const auto range = VersionRange::parse(spec.versions);
        if (range)
            project.python = range->prefix() ? range->prefix()->series().str() : range->str();
        return;
    }
    project.compiler = project.compiler || is_listed(names["compilers"], spec.name);
    const Node& renamed = names["pip_names"][spec.name];
    const auto is_framework = [&](const Node& framework) {
        return is_listed(framework["names"], spec.name);
    };
    const bool is_native =
        !spec.build.empty() && !contains(spec.build, "py") && !contains(spec.build, "*") &&
        !renamed && std::ranges::none_of(package_names()["frameworks"].entries(), is_framework);
    if (is_native || is_listed(names["not_python"], spec.name) ||
        is_listed(names["compilers"], spec.name)) {
        add_once(project.left_out, spec.name);
        return;
    }
    project.requirements.push_back(
        parse_requirement((renamed ? renamed.value : spec.name) + spec.versions, at));
}

void read_pip_line(const Node& item, Project& project) {
    const std::string line = trim(item.text());
    const Strings words = split(line, " ");
    if (words.size() == 2 && (words[0] == "-r" || words[0] == "--requirement")) {
        const std::string name = words[1].substr(words[1].starts_with("file:") ? 5 : 0);
        const auto file =
            read_requirements_file(project.file.parent_path() / name, item.position());
        append(project.requirements, file.lines);
        append(project.options, file.options);
    } else if (line.starts_with('-')) {
        project.options.push_back({line, "", item.position()});
    } else {
        project.requirements.push_back(read_requirement(item));
    }
}

}  // namespace

Project read_conda_list(const fs::path& file, const std::vector<Requirement>& lines) {
    Project project{file};
    for (const auto& line : lines) read_conda_line(line.text, line.at, project);
    return project;
}

Project read_conda_project(const fs::path& file) {
    const Node document = read_yaml(file);
    Project project{file};
    for (const auto& item : document.required("dependencies").items()) {
        if (item.is_scalar()) read_conda_line(item.value, item.position(), project);
        if (!item.is_map()) continue;
        for (const auto& line : item["pip"].items()) read_pip_line(line, project);
    }
    return project;
}

}  // namespace cudaprov
