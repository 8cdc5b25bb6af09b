#include "doctor/dependents.hpp"

#include <re2/re2.h>

#include <utility>

#include "sources/wheel_metadata.hpp"

namespace cudaprov {
namespace {

// One damaged package must not end the diagnosis.
Strings requirements_of(const InstalledPackage& package) try {
    return read_metadata(package.metadata / "METADATA").requirements;
} catch (const Error&) {
    return {};
}

// The extras that a line's marker names.
Strings extras_in(const std::string& line) {
    static const RE2 extra(R"(extra *== *['"]([^'"]+))");
    Strings names;
    re2::StringPiece rest(line);
    for (std::string name; RE2::FindAndConsume(&rest, extra, &name);)
        names.push_back(normalise_package_name(name));
    return names;
}

}  // namespace

Dependents::Dependents(const std::vector<InstalledPackage>& packages) {
    std::vector<Requirement> pending;
    // By the package and its extra. PyTorch pins NVIDIA's wheels through extras of cuda-toolkit.
    std::map<std::pair<std::string, std::string>, std::vector<Requirement>> optional;
    for (const auto& package : packages) {
        for (const auto& line : requirements_of(package)) {
            // Older wheels have the versions in parentheses.
            std::string text = line.substr(0, line.find(';'));
            std::erase_if(text, [](char c) { return c == '(' || c == ')' || c == ' '; });
            Requirement requirement = parse_requirement(text);
            requirement.needed_by = package.name;
            const Strings extras = extras_in(line);
            if (extras.empty()) pending.push_back(requirement);
            for (const auto& extra : extras) optional[{package.name, extra}].push_back(requirement);
        }
    }
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const Requirement line = pending[next];
        m_lines[line.name].push_back(line);
        for (const auto& extra : line.extras())
            append(pending, std::exchange(optional[{line.name, extra}], {}));
    }
}

std::vector<Requirement> Dependents::of(const std::string& name) const {
    return m_lines.contains(name) ? m_lines.at(name) : std::vector<Requirement>();
}

Strings Dependents::in_conflict_with(const Requirement& wanted) const {
    // A build's tag, as in "==2.7.1+cu126", is no part of a range.
    const auto range_in = [](const Requirement& line) {
        const std::string text = replace_all(line.text.substr(0, line.text.find('+')), "===", "==");
        return parse_requirement(text).range().value_or(VersionRange());
    };
    Strings names;
    for (const auto& line : of(wanted.name)) {
        if (!range_in(line).intersects(range_in(wanted))) add_once(names, line.needed_by);
    }
    return names;
}

}  // namespace cudaprov
