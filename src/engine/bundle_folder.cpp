#include "engine/bundle_folder.hpp"

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/yaml.hpp"
#include "model/passing_on.hpp"
#include "sources/extension_source.hpp"
#include "sources/source_tree.hpp"
#include "sources/user_file_names.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_requirements = "requirements";

// Keeps them where each is from the others, since they include one another. Returns the first.
fs::path copy_requirements(const RequirementsFile& requirements, const fs::path& folder) {
    fs::path top = requirements.path.parent_path();
    for (const auto& file : requirements.files) {
        while (!is_within(file, top)) top = top.parent_path();
    }
    for (const auto& file : requirements.files) {
        const fs::path copy = folder / k_requirements / file.lexically_relative(top);
        fs::create_directories(copy.parent_path());
        write_file(copy, read_file(file));
    }
    return k_requirements / requirements.path.lexically_relative(top);
}

// All that tells which wheel it is, with no need of the source or of Bazel.
std::string prebuilt_text(const Stack& stack, const SourceBuild& build) {
    const BuildSettings& settings = build.settings;
    Json keys{{"prebuilt",
               {{"source", settings.source_id()}, {"capabilities", texts_of(stack.targets)}}}};
    if (!settings.ref.empty()) keys["ref"] = settings.ref;
    if (!settings.options.empty()) keys["options"] = settings.options;
    return compact_json(
        {{"version", stack.framework(build.framework)->version.str()}, {"build", keys}});
}

// The same file, with every path leading into the bundle.
void write_env_file(const Spec& spec, const Stack& stack, Node document, const Lock& lock,
                    const fs::path& folder) {
    std::string text = "name: " + yaml_quote(spec.name) + "\n";
    for (auto& entry : document.children) {
        if (entry.key == "name" || entry.key == "sources") continue;
        std::erase_if(entry.children, [&](const Node& child) {
            return (entry.key == "python" && child.key == "venv") ||
                   (Component::from_key(entry.key).is_framework() && child.key == "index");
        });
        for (auto& child : entry.children) {
            if (entry.key == "python" && child.key == k_requirements && spec.requirements) {
                child.value = copy_requirements(*spec.requirements, folder).string();
            } else if (const auto& project_lock = spec.package_settings.lock;
                       entry.key == "python" && child.key == "lock" && project_lock) {
                child.value = project_lock->path.filename().string();
                write_file(folder / child.value, read_file(project_lock->path));
            } else if (child.key == "from" &&
                       spec.from(Component::from_key(entry.key)) != nullptr) {
                child.value = fmt::format("{}/{}", k_bundle_files,
                                          lock.files_of(Component::from_key(entry.key)).at(0).file);
            }
        }
        const auto& build = stack.source_build;
        const bool is_built = build && build->framework.key() == entry.key;
        text += fmt::format("{}: {}\n", entry.key,
                            is_built ? prebuilt_text(stack, *build) : flow_text(entry));
    }
    write_file(folder / "env.yaml", text + "sources: [.]\n");
}

std::set<fs::path> paths_in(const Bundle& bundle) {
    std::set<fs::path> paths;
    for (const auto& file : bundle.files()) paths.insert(fs::path(k_bundle_files) / file.file);
    if (!bundle.driver) return paths;
    for (const auto& [name, digest] : bundle.driver->files)
        paths.insert(fs::path(k_bundle_driver) / name);
    return paths;
}

// Only these are known to be cudaprov's. Anything else in the folder stays.
std::set<fs::path> files_of_bundle_in(const fs::path& folder) try {
    const auto record = read_file_if_present(folder / k_bundle_record);
    return record ? paths_in(parse_bundle(*record, k_bundle_record)) : std::set<fs::path>();
} catch (const InputError& error) {
    if (error.id() == "format-too-new") throw;
    return {};
}

std::string readme_text(const Bundle& bundle) {
    const std::string driver =
        bundle.driver
            ? fmt::format("It holds NVIDIA driver {} for {}, which takes sudo to install.",
                          bundle.driver->candidate.branch, bundle.driver->os)
            : "It holds no NVIDIA driver. Install that beforehand.";
    return fmt::format(
        "A cudaprov bundle for {}: {}.\n\n"
        "Install it with no network:\n\n    cudaprov apply THIS_FOLDER --offline\n\n"
        "If it was made with --manifest, pass the same folder.\n\n"
        "Or name this folder, or a URL that serves it, in the `sources` of an env.yaml.\n\n"
        "{}\n"
        "The files are their publishers', unchanged, or wheels that were built from source.\n"
        "Their licences limit passing them on.\n",
        bundle.lock.build_key(), summary_of(bundle.lock.stack), driver);
}

// By their paths from the env.yaml. The bundle's own file names them, and its wheels are known by
// their code.
std::vector<fs::path> extension_folders_of(const Spec& spec) {
    std::vector<fs::path> folders;
    auto lines = spec.user_requirements();
    append(lines, editable_options(spec));
    for (const auto& source : lines) {
        const PackageLine line = read_package_line(source, spec.file.parent_path());
        if (!spec.extension_folders.contains(extension_id(line))) continue;
        const fs::path folder = line.path().lexically_relative(spec.file.parent_path());
        if (!stays_inside(folder) || contains(source.text, line.path().string()) ||
            has(Strings{".", k_bundle_files, k_requirements}, folder.begin()->string())) {
            throw InputError(
                "cannot-bundle", source.at,
                "a bundle can hold an extension's folder only by a path below the env.yaml",
                "Move it to a folder such as ./extensions/NAME.");
        }
        folders.push_back(folder);
    }
    return folders;
}

}  // namespace

void require_bundleable(const Spec& spec, const fs::path& folder) {
    for (const Component component : k_stack_components) {
        const From* from = spec.from(component);
        if (from == nullptr) continue;
        const Constraint& wanted =
            component == Component::cuda ? spec.cuda : spec.libraries.at(component);
        if (!is_folder(choose_user_file(*spec.system, component, *from, wanted.range))) continue;
        throw InputError("cannot-bundle", from->at, "a bundle holds files, and this is a folder",
                         "Pack it with tar, and name that file.");
    }
    if (spec.project) {
        throw InputError(
            "cannot-bundle", spec.project->line.at, "a bundle holds files, and this is a folder",
            "Build a wheel with `pip wheel`, and list that file under `packages` in its place.");
    }
    refuse_secrets(spec, "cannot-bundle", "the bundle");
    std::ignore = extension_folders_of(spec);
    const auto content = list_folder(folder);
    const bool is_ours =
        is_folder(folder / k_bundle_files) && path_taken(folder / ".cudaprov-bundle");
    if ((path_taken(folder) && !is_folder(folder)) || (!content.empty() && !is_ours) ||
        is_within(spec.file, folder)) {
        throw InputError("bad-value", Position{folder.string()},
                         is_ours ? "a bundle cannot be made into itself"
                                 : "this is neither an empty folder nor a bundle",
                         "Name a new folder.");
    }
}

bool has_extension_in(const Spec& spec, const fs::path& top_folder) {
    return std::ranges::any_of(extension_folders_of(spec), [&](const fs::path& folder) {
        return *folder.begin() == top_folder;
    });
}

void begin_bundle(const fs::path& folder) {
    create_users_folder(folder / k_bundle_files);
    write_file(folder / ".cudaprov-bundle", "");
}

void finish_bundle(const fs::path& folder, const Bundle& bundle, const Spec& spec,
                   const Stack& stack, const Node& document) {
    const auto earlier = files_of_bundle_in(folder);
    fs::remove(folder / k_bundle_record);
    const auto files = paths_in(bundle);
    for (const auto& file : earlier) {
        if (!files.contains(file)) fs::remove(folder / file);
    }
    remove_empty_folder(folder / k_bundle_driver);
    write_env_file(spec, stack, document, bundle.lock, folder);
    for (const auto& extension : extension_folders_of(spec)) {
        remove_tree(folder / extension);
        SourceFolder(spec.file.parent_path() / extension, {}).copy_to(folder / extension);
    }
    write_file(bundle.lock.platform().lock_file(folder / "env.yaml"), lock_text(bundle.lock));
    write_file(folder / "README.txt", readme_text(bundle));
    sync_file_system(folder);
    write_file(folder / k_bundle_record, bundle_text(bundle));
    for (const auto& item : fs::recursive_directory_iterator(folder)) {
        // A file that is a link to the cache's must stay root's.
        if (item.is_directory() || item.hard_link_count() == 1) give_to_folders_owner(item.path());
    }
}

}  // namespace cudaprov
