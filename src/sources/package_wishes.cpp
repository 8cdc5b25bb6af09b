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
                     k_on_windows ? "Set it, with a name in capitals."
                                  : "Export it, with a name in capitals. sudo passes it on only "
                                    "when told: `sudo NAME=VALUE cudaprov apply`.");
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
    for (const auto& framework : plan.stack.frameworks) {
        if (framework.fork) make_room_for_fork(plan.stack, framework, *framework.fork);
    }
    take_settings(plan);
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

bool PackageWishes::is_asked_for(const std::string& name) const {
    return std::ranges::count(lines, name, &PackageLine::name) > 0;
}

void PackageWishes::leave_out(const std::string& name) {
    if (!is_asked_for(name)) add_once(overrides, name + " ; python_version < '0'");
}

void PackageWishes::make_room_for_fork(const Stack& stack, const FrameworkComponent& framework,
                                       const Fork& fork) {
    // The fork is what a line such as `tensorflow>=1.11` gets, and the two have the same files.
    for (const auto& name : framework.id.info().distributions) {
        if (name == framework.wheel.name) continue;
        std::erase_if(lines, [&](const PackageLine& line) {
            return line.name == name && line.kind == PackageLine::Kind::release;
        });
        leave_out(name);
    }
    // Another framework may bring NVIDIA's wheels as the stack's CUDA.
    const bool needs_wheels =
        std::ranges::any_of(stack.frameworks, &FrameworkComponent::shares_cuda);
    for (const auto& name : fork.without) {
        if (!needs_wheels || !contains(name, "-cu1")) leave_out(name);
    }
}

void PackageWishes::take_settings(const Plan& plan) {
    const PackageSettings& settings = plan.packages.settings;
    append(options, settings.index_options());
    std::ranges::copy_if(settings.indexes, std::back_inserter(own_indexes),
                         [](const PackageIndex& index) { return !index.packages.empty(); });
    for (const auto& index : own_indexes) {
        for (const auto& name : index.packages) {
            if (!is_asked_for(name))
                lines.push_back(read_package_line(parse_requirement(name, index.at), {}));
        }
    }
    Strings of_stack;
    for (const auto& framework : plan.stack.frameworks) {
        append(of_stack, framework.pins);
        // A second distribution of the framework would overwrite the files of the one for the GPU.
        for (const auto& name :
             settings.as_of || settings.lock ? framework.id.info().distributions : Strings()) {
            if (!framework.pins.empty() && name != framework.wheel.name) leave_out(name);
        }
    }
    for (const auto& line : settings.overrides) {
        const auto pin = std::ranges::find(of_stack, line.name, [](const std::string& text) {
            return parse_requirement(text).name;
        });
        overrides.push_back(pin == of_stack.end() ? line.text : *pin);
    }
    locked = settings.locked;
    if (!settings.lock) return;
    const Position at{settings.lock->path.string()};
    for (const auto& package : settings.lock->packages) {
        if (!package.hashes.empty() && package.place.empty())
            m_locked_files.push_back({package.version, package.name, at, package.hashes});
        const bool is_placed = std::ranges::any_of(lines, [&](const PackageLine& line) {
            return line.name == package.name && line.kind != PackageLine::Kind::release;
        });
        if (!package.place.empty() && !is_placed)
            m_not_on_index[package.name] = {package.place, package.name, at};
    }
    for (const auto& package : settings.lock->packages) {
        if (package.place.empty()) m_not_on_index.erase(package.name);
    }
    for (const auto& text : of_stack) m_not_on_index.erase(parse_requirement(text).name);
    // The stack chooses its own builds, whichever the lock has.
    std::erase_if(m_locked_files, [&](const Requirement& file) {
        return std::ranges::count(locked, file.name, &Requirement::name) == 0;
    });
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
    for (const auto& known : m_locked_files) {
        if (known.name != file.name || known.text != file.version) continue;
        if (has(known.hashes, "sha256:" + file.sha256)) return nullptr;
        if (refusing == nullptr) refusing = &known;
    }
    return refusing;
}

void PackageWishes::require_hash(const Artifact& file) const {
    if (const auto elsewhere = m_not_on_index.find(file.name); elsewhere != m_not_on_index.end()) {
        const std::string place = redact_credentials(elsewhere->second.text);
        throw InputError(
            "bad-value", elsewhere->second.at,
            fmt::format("{} comes from {}, and the index has a package of that name too", file.name,
                        place),
            fmt::format("Add \"{} @ {}\" to `packages`, or run `cudaprov init --force`.", file.name,
                        place));
    }
    const Requirement* line = refusing_hashes(file);
    if (line == nullptr) return;
    throw Error("digest-mismatch",
                fmt::format("{} has sha256 {}, which is none of the hashes at {}", file.file,
                            file.sha256, line->at.str()),
                "Check the index. If that file is the right one, add its hash to the line, as "
                "--hash=sha256:DIGEST.");
}

}  // namespace cudaprov
