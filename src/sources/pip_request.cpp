#include "sources/pip_request.hpp"

namespace cudaprov {

Strings PipRequest::requirements() const {
    Strings requirements;
    for (const auto& framework : m_plan.stack.frameworks) append(requirements, framework.pins);
    if (!m_built_wheel.empty()) requirements.push_back(m_built_wheel.string());
    for (const auto& package : m_plan.packages.packages) requirements.push_back(package.text);
    if (const auto& file = m_plan.packages.requirements)
        append(requirements, {"--requirement", file->path.string()});
    return requirements;
}

Strings PipRequest::bounds() const {
    Strings bounds{"pip" + m_plan.stack.python.value().pip};
    for (const auto& framework : m_plan.stack.frameworks) {
        append(bounds, framework.bounds);
        // A later `pip install` of a package that needs it could otherwise swap in another build.
        if (!framework.variant.empty()) append(bounds, framework.pins);
    }
    return bounds;
}

Strings PipRequest::pages() const {
    Strings pages;
    for (const auto& framework : m_plan.stack.frameworks) append(pages, framework.pages);
    return pages;
}

Strings PipRequest::page_options() const {
    Strings options;
    for (const auto& page : pages()) append(options, {"--find-links", page});
    return options;
}

Strings PipRequest::arguments(const Artifacts& pins) const {
    const PythonComponent& python = m_plan.stack.python.value();
    Strings constraints = bounds();
    for (const auto& pin : pins) constraints.push_back(pin.name + "==" + pin.version);
    const fs::path file = m_plan.environment.home.scratch() / "constraints.txt";
    write_file(file, join(constraints, "\n") + "\n");
    Strings arguments{"--constraint", file.string(), "--prefer-binary"};
    // On Python 2 pip defaults to its old resolver, which crashes on a constraint that goes unused.
    if (python.version.major() == 2) arguments.emplace_back("--use-feature=2020-resolver");
    if (!python.wheels_only.empty())
        append(arguments, {"--only-binary", join(python.wheels_only, ",")});
    append(arguments, requirements());
    return arguments;
}

ProgressStep PipRequest::download_step(Progress& progress) const {
    Strings titles;
    std::uint64_t bytes = 0;
    for (const auto& framework : m_plan.stack.frameworks) {
        if (framework.pins.empty()) continue;
        titles.push_back(framework.id.title());
        bytes += framework.wheel.bytes;
    }
    titles.emplace_back(titles.empty()       ? "the packages"
                        : titles.size() == 1 ? "its packages"
                                             : "their packages");
    return {progress, fmt::format("Downloading {} with pip", join_words(titles)), bytes};
}

bool PipRequest::names_a_place() const {
    return builds_from_a_place() ||
           std::ranges::any_of(m_plan.packages.lines, &Requirement::names_a_place);
}

bool PipRequest::builds_from_a_place() const {
    const auto& file = m_plan.packages.requirements;
    const auto is_editable = [](const Requirement& line) {
        return line.text.starts_with("-e") || line.text.starts_with("--editable");
    };
    if (file && std::ranges::any_of(file->options, is_editable)) return true;
    return std::ranges::any_of(m_plan.packages.lines, [](const Requirement& line) {
        return line.names_a_place() && !contains(line.text, ".whl");
    });
}

bool PipRequest::comes_from_index() const {
    const auto& file = m_plan.packages.requirements;
    return !names_a_place() && (!file || file->options.empty());
}

}  // namespace cudaprov
