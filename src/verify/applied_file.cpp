#include "verify/applied_file.hpp"

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/sha256.hpp"
#include "base/yaml.hpp"
#include "model/spec_reader.hpp"
#include "model/spec_values.hpp"
#include "os/file_access.hpp"
#include "os/file_contents.hpp"
#include "os/process.hpp"
#include "sources/project_folder.hpp"

namespace cudaprov {
namespace {

constexpr int k_file_format = 1;
constexpr const char* k_file_record = "applied-file.json";

std::string canonical_text(const Node& node) {
    Strings parts;
    for (const auto& child : node.children)
        parts.push_back((node.is_map() ? yaml_quote(child.key) : "") + canonical_text(child));
    if (node.is_map()) std::ranges::sort(parts);
    return node.is_scalar() ? yaml_quote(node.value) : "[" + join(parts, ",") + "]";
}

std::string digest_of(const Node& document, const std::optional<RequirementsFile>& requirements,
                      const std::optional<ProjectLock>& lock) {
    return sha256_of_text(canonical_text(document) + (requirements ? requirements->digest : "") +
                          (lock ? lock->digest : ""));
}

bool names_file(const Node& document, const char* key) {
    return document["python"].is_map() && document["python"][key];
}

// The manifest is not used, because the apply may have had a newer one.
std::string digest_now(const Node& document, const fs::path& file) {
    const auto path_of = [&](const char* key) {
        return read_path(document["python"][key], file.parent_path());
    };
    std::optional<RequirementsFile> requirements;
    std::optional<ProjectLock> lock;
    if (names_file(document, "requirements"))
        requirements = read_requirements_file(path_of("requirements"), {});
    if (names_file(document, "lock")) lock = read_project_lock(path_of("lock"), {});
    return digest_of(document, requirements, lock);
}

// Empty if the generation has no readable record.
std::string recorded_digest(const Generation& generation) try {
    const auto record = read_stored_json(generation.folder / k_file_record, k_file_format);
    return record ? (*record)["digest"].text() : "";
} catch (const Error& error) {
    if (error.id() == "format-too-new") throw;
    return {};
}

bool is_met(const Constraint& constraint, const Component& key, const StackVersions& stack) {
    if (!stack.contains(key)) return !constraint.is_wanted();
    // A toolkit's third number differs from one source to the next.
    const Version version = Version(stack.at(key)).first(key == Component::cuda ? 2 : 3);
    return !constraint.is_none() && constraint.range.intersects(VersionRange(version.str()));
}

bool is_met(const Requirement& requirement, const Lock& lock) {
    if (requirement.name.empty() || requirement.is_constraint || contains(requirement.text, ";"))
        return true;
    return std::ranges::any_of(lock.files, [&](const Artifact& file) {
        if (normalise_package_name(file.name) != requirement.name) return false;
        const auto range = requirement.range();
        const auto version = Version::parse(file.version);
        return !range || !version || range->contains(*version);
    });
}

// Whether a generation with no record of its file has everything that the file asks for.
bool is_met(const Spec& spec, const Generation& generation) {
    const Lock& lock = generation.lock;
    const auto has_framework = [&](const FrameworkConstraint& constraint) {
        return is_met({Constraint::Mode::wanted, constraint.range}, constraint.id, lock.stack);
    };
    const auto has_library = [&](const auto& entry) {
        return is_met(entry.second, entry.first, lock.stack);
    };
    const auto has_package = [&](const Requirement& line) { return is_met(line, lock); };
    const auto supports = [&](const Gpu& gpu) {
        return has(generation.capabilities, gpu.capability);
    };
    return spec.frameworks.size() + lock.findings.value_or(Findings()).frameworks.size() ==
               generation.frameworks().size() &&
           std::ranges::all_of(spec.frameworks, has_framework) &&
           is_met(spec.python, Component::python, lock.stack) &&
           is_met(spec.cuda, Component::cuda, lock.stack) &&
           std::ranges::all_of(spec.libraries, has_library) &&
           std::ranges::all_of(spec.user_requirements(), has_package) &&
           std::ranges::all_of(spec.gpus.value_or(std::vector<Gpu>()), supports) &&
           !(spec.cpu_only() && generation.has_cuda()) &&
           (!spec.compiler || generation.has_gcc()) &&
           spec.static_libraries == generation.static_libraries &&
           spec.variables == generation.variables;
}

// Another user may see only a part of a system-wide environment's project.
bool project_differs(const Generation& generation, const Home& home) try {
    if (generation.project.empty() || !is_folder(generation.project) ||
        (home.scope == Scope::system && !is_root()))
        return false;
    UserProject project{generation.project, {}};
    read_project_folder(project, home);
    return project.digest != generation.project_digest;
} catch (const Error&) {
    return false;
}

// One digest covers both files, so it cannot tell which has changed.
std::string file_and_its_requirements(const fs::path& file) try {
    const Node document = read_yaml(file);
    return file.string() +
           (names_file(document, "requirements") ? " or its requirements file" : "") +
           (names_file(document, "lock") ? " or the project's lock" : "");
} catch (const InputError&) {
    return file.string();
}

}  // namespace

std::string digest_of_file(const Node& document, const Spec& spec) {
    return digest_of(document, spec.requirements, spec.package_settings.lock);
}

void record_file(const Generation& generation, const std::string& digest) {
    write_file(generation.folder / k_file_record,
               pretty_json({{"format", k_file_format}, {"digest", digest}}));
}

bool file_differs(const Environment& environment, const Manifest& manifest) {
    const Generation& generation = environment.generation();
    const fs::path& file = environment.file;
    const auto facts = file_facts(file);
    if (!facts || !can_read(file)) return false;
    const std::string recorded = recorded_digest(generation);
    try {
        const Node document = read_yaml(file);
        if (!recorded.empty()) return digest_now(document, file) != recorded;
        return !is_met(read_spec(document, file, manifest), generation);
    } catch (const InputError& error) {
        // The file was valid when it was applied, though perhaps only with the manifest used then.
        return error.id() != "file-unreadable" && facts->modified >= generation.created;
    }
}

Strings changed_inputs(const Environment& environment, const Manifest& manifest) {
    const Generation& generation = environment.generation();
    Strings inputs;
    if (file_differs(environment, manifest))
        inputs.push_back(file_and_its_requirements(environment.file));
    if (project_differs(generation, environment.home))
        inputs.push_back("the project in " + generation.project.string());
    return inputs;
}

}  // namespace cudaprov
