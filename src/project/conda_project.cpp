#include "os/file_contents.hpp"
#include "project/declaration.hpp"
#include "project/package_names.hpp"
#include "project/version_syntax.hpp"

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
        std::string rest = trim(text.substr(end));
        rest = rest.substr(0, rest.find('['));
        // A build follows a version, where a clause would follow a comma or a sign.
        const auto last = rest.find_last_of("= ");
        if (last != std::string::npos && last > 0 && last + 1 < rest.size() &&
            (is_alnum(rest[last - 1]) || rest[last - 1] == '*') &&
            (is_alnum(rest[last + 1]) || rest[last + 1] == '*')) {
            build = rest.substr(last + 1);
            rest.erase(last);
        }
        versions = from_conda_versions(rest, !build.empty());
    }
};

}  // namespace

void take_conda_line(const std::string& text, const Position& at, Declaration& declaration) {
    const Node& names = package_names()["conda"];
    const MatchSpec spec(text);
    if (spec.name == "python") {
        declaration.usual_python = python_range(spec.versions);
        return;
    }
    declaration.compiler = declaration.compiler || is_listed(names["compilers"], spec.name);
    const Node& renamed = names["pip_names"][spec.name];
    const auto is_framework = [&](const Node& framework) {
        return is_listed(framework["names"], spec.name);
    };
    const bool is_native =
        !spec.build.empty() && !contains(spec.build, "py") && !contains(spec.build, "*") &&
        !renamed && std::ranges::none_of(package_names()["frameworks"].entries(), is_framework);
    if (is_native || is_listed(names["not_python"], spec.name) ||
        is_listed(names["compilers"], spec.name)) {
        declaration.left_out.push_back(spec.name);
        return;
    }
    if (!spec.build.empty() && !spec.build.starts_with("pypi"))
        declaration.exported.insert(normalise_package_name(renamed ? renamed.value : spec.name));
    // conda's release of such a package has a fourth number on the index.
    const bool is_longer = is_listed(names["longer_versions"], spec.name) &&
                           spec.versions.starts_with("==") && !spec.versions.ends_with('*');
    declaration.requirements.push_back(valid_requirement(
        (renamed ? renamed.value : spec.name) + spec.versions + (is_longer ? ".*" : ""), at));
}

std::optional<Declaration> read_conda_environment(const fs::path& file) {
    const Node document = read_yaml(file);
    if (!document.is_map() || !document["dependencies"]) return std::nullopt;
    Declaration declaration{file};
    std::vector<Requirement> for_pip;
    for (const auto& item : document["dependencies"].items()) {
        if (item.is_scalar()) take_conda_line(item.value, item.position(), declaration);
        if (!item.is_map()) continue;
        for (const auto& line : item["pip"].items())
            for_pip.push_back(
                {replace_all(trim(line.text()), "-r file:", "-r "), "", line.position()});
    }
    const RequirementsFile of_pip = read_requirement_lines(file, for_pip);
    // pip runs after conda, and replaces what it does not accept.
    std::erase_if(declaration.requirements, [&](const Requirement& own) {
        return std::ranges::any_of(of_pip.lines, [&](const Requirement& line) {
            return line.name == own.name && contains(line.text, "==") && !line.is_constraint;
        });
    });
    take_pip_lines(of_pip, declaration);
    return declaration;
}

}  // namespace cudaprov
