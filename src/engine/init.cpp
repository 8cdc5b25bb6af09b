#include "engine/init.hpp"

#include "base/yaml.hpp"
#include "engine/locate.hpp"
#include "engine/target.hpp"
#include "host/tools.hpp"
#include "model/spec_reader.hpp"
#include "project/draft.hpp"
#include "resolve/resolver.hpp"

namespace cudaprov {
namespace {

// The first of the folder's files that lists any package.
Project project_for(const InitRequest& options, const fs::path& file) {
    if (!options.from.empty()) return read_project(options.from);
    for (const auto& path : project_files(file.parent_path())) {
        if (Project project = read_project(path); !project.requirements.empty()) return project;
    }
    return {};
}

// So that an error names the line that asked, not one of a file that has not been written.
void check_versions(const Draft& draft, const Manifest& manifest) {
    for (const auto& framework : draft.frameworks) {
        Node line = option_as_document(framework.key, framework.version);
        line.children[0].file = std::make_shared<const std::string>(framework.at.str());
        try {
            if (read_spec(line, "env.yaml", manifest).frameworks.empty())
                throw InputError("usage", fmt::format("--{} needs a version", framework.key));
        } catch (const InputError& error) {
            if (framework.at.file.starts_with("--")) throw;
            throw InputError(
                error.id(), error.what(),
                fmt::format("`cudaprov init --{} VERSION` takes another release.", framework.key));
        }
    }
}

Stack resolve_draft(const Request& request, const Manifest& manifest, const Project& project) try {
    return resolve(request, manifest);
} catch (const NoStack& error) {
    Conflict conflict = error.conflict();
    conflict.waivers.clear();
    for (const auto& constraint : request.spec.frameworks) {
        conflict.advice.push_back(fmt::format(
            "No file was written. `cudaprov init --{} VERSION` writes one with another release{}.",
            constraint.id,
            project.file.empty() ? "" : ", and frees the packages that are tied to it"));
    }
    throw NoStack(conflict);
}

}  // namespace

Initialised initialise(const InitRequest& options, const Manifest& manifest) {
    const fs::path file = is_folder(options.file) ? options.file / "env.yaml" : options.file;
    if (path_taken(file)) {
        throw InputError("file-exists", Position{file.string()}, "the file exists already",
                         "Edit it, or name another file.");
    }
    const Project project = project_for(options, file);
    auto chosen = given_versions(options.frameworks);
    if (chosen.empty() && project.file.empty())
        chosen[manifest.framework_components().at(0).key()] = "latest";
    Draft draft = draft_for(project, chosen, real_path(fs::absolute(file)).parent_path());
    check_versions(draft, manifest);
    if (project.file.empty() && is_file(file.parent_path() / "setup.py")) {
        draft.notes.emplace_back(
            "setup.py was not read, because that would run it. Check the framework in the file, "
            "and "
            "list \".\" under python's `packages`.");
    }
    if (draft.frameworks.empty()) {
        draft.notes.push_back(fmt::format(
            "{} names no framework, so this is CUDA and Python alone. Add a line such as "
            "`pytorch: latest` if it needs one.",
            project.file.string()));
    }

    const std::string name = read_environment_name({}, file);
    Request request;
    request.spec =
        read_spec(parse_yaml(draft_text(draft, name), project.file.string() + " as env.yaml"), file,
                  manifest);
    request.host = this_machine(manifest);
    request.tools = find_tools(manifest, Audience::this_user);
    request.driver_fixed = why_driver_is_fixed(request.spec, request.host, default_scope());
    const Stack stack = resolve_draft(request, manifest, project);

    fs::create_directories(fs::absolute(file).parent_path());
    write_users_file(file, draft_text(draft, name, &stack));
    for (const auto& component : stack.components) {
        if (component.candidate) continue;
        draft.notes.push_back(
            fmt::format("No source has {} {}, so this file can be planned but not applied.",
                        component.id.title(), component.version));
    }
    return {file, name, project.file, stack, draft.notes};
}

}  // namespace cudaprov
