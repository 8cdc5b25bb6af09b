#include "sources/package_wishes.hpp"

#include "base/url.hpp"

namespace cudaprov {
namespace {

// pip takes such a line as it stands, which can work in a URL or under a marker but not here.
void require_variables(const PackageLine& line) {
    const std::string& text = line.source.value();
    const auto start = text.find("${");
    if (line.kind != PackageLine::Kind::release || start == std::string::npos ||
        contains(text, ";") || line.source.expanded.empty())
        return;
    throw InputError("bad-value", line.source.at,
                     fmt::format("the variable {} is not set",
                                 text.substr(start + 2, text.find('}', start) - start - 2)),
                     "Export it, with a name in capitals. sudo passes it on only when told: `sudo "
                     "NAME=VALUE cudaprov apply`.");
}

}  // namespace

PackageWishes::PackageWishes(const Plan& plan) {
    if (!plan.stack.python) return;
    const PackageRequest& asked = plan.packages;
    bounds.push_back("pip" + plan.stack.python->pip);
    for (const auto& framework : plan.stack.frameworks) {
        for (const auto& pin : framework.pins) {
            if (framework.is_predicted && &pin == framework.pins.data()) {
                bounds.push_back(pin);
            } else {
                lines.push_back(read_package_line(parse_requirement(pin), {}));
            }
        }
        append(bounds, framework.bounds);
        // A later `pip install` of a package that needs it could otherwise swap in another build.
        if (!framework.variant.empty()) append(bounds, framework.pins);
        append(pages, framework.pages);
    }
    for (const auto& wheel : plan.stack.findings.added_wheels)
        lines.push_back(read_package_line(parse_requirement(wheel), {}));
    append(bounds, plan.stack.package_bounds);
    for (const auto& line : asked.lines)
        (line.is_constraint ? constraints : lines).push_back(read_package_line(line, asked.folder));
    std::ranges::for_each(lines, require_variables);
    std::ranges::for_each(constraints, require_variables);
    for (const auto& option :
         asked.requirements ? asked.requirements->options : std::vector<Requirement>()) {
        if (is_editable_option(option)) {
            lines.push_back(read_package_line(option, asked.folder));
        } else {
            options.push_back(option);
        }
    }
    if (!asked.project) return;
    const std::string& text = asked.project->line.text;
    PackageLine project{
        asked.project->line, PackageLine::Kind::tree, {}, file_url(asked.project->folder.string())};
    if (text.ends_with(']')) project.extras = text.substr(text.rfind('['));
    project.is_editable = asked.is_project_editable;
    // A requirements file often has `-e .` too.
    std::erase_if(lines, [&](const PackageLine& line) {
        return line.url == project.url && line.extras.empty();
    });
    lines.push_back(std::move(project));
}

bool PackageWishes::has_trees() const {
    return std::ranges::count(lines, PackageLine::Kind::tree, &PackageLine::kind) > 0;
}

const Requirement* PackageWishes::refusing_hashes(const Artifact& file) const {
    const Requirement* refusing = nullptr;
    // Markers may give one package several lines.
    for (const auto* list : {&lines, &constraints}) {
        for (const auto& line : *list) {
            const Requirement& source = line.source;
            if (line.name != file.name || source.hashes.empty()) continue;
            if (has(source.hashes, "sha256:" + file.sha256)) return nullptr;
            refusing = &source;
        }
    }
    return refusing;
}

void PackageWishes::require_hash(const Artifact& file) const {
    const Requirement* line = refusing_hashes(file);
    if (line == nullptr) return;
    throw Error("digest-mismatch",
                fmt::format("{} has sha256 {}, which is none of the hashes at {}", file.file,
                            file.sha256, line->at.str()),
                "Check the index. If that file is the right one, add its hash to the line, as "
                "--hash=sha256:DIGEST.");
}

}  // namespace cudaprov
