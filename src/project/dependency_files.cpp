#include "project/dependency_files.hpp"

#include "base/yaml.hpp"
#include "model/project_lock.hpp"
#include "project/package_names.hpp"

namespace cudaprov {
namespace {

std::string name_of_file(const fs::path& path) { return lower(path.filename().string()); }

bool is_requirements(const std::string& name) {
    return contains(name, "requirement") && (name.ends_with(".txt") || name.ends_with(".in"));
}

bool is_conda_file(const fs::path& path) {
    const std::string name = name_of_file(path);
    const Strings words = split(name, "-_.");
    if (!name.ends_with(".yml") && !name.ends_with(".yaml")) return false;
    return words[0] == "environment" ||
           ((has(words, "environment") || has(words, "conda") || has(words, "env")) &&
            has_conda_dependencies(path));
}

// Of several for the GPU, the last is for the newest CUDA.
fs::path best_of(std::vector<fs::path> files, Purpose first, Purpose last) {
    const auto purpose = [](const fs::path& path) { return purpose_of(path.filename().string()); };
    std::erase_if(
        files, [&](const fs::path& path) { return purpose(path) < first || purpose(path) > last; });
    std::ranges::reverse(files);
    const auto best = std::ranges::min_element(files, {}, [&](const fs::path& path) {
        return std::tuple(purpose(path), lower(path.extension().string()) == ".in",
                          purpose(path) == Purpose::gpu ? 0 : path.string().size());
    });
    return best == files.end() ? fs::path() : *best;
}

}  // namespace

Purpose purpose_of(const std::string& name) {
    static const Strings k_of_kinds =
        split("conda dockerfile env environment in requirement requirements txt yaml yml", " ");
    const Node& lists = package_names()["words"];
    Strings words = split(lower(name), "-_. ");
    std::erase_if(words, [](const std::string& word) { return has(k_of_kinds, word); });
    const auto is_in = [&](const char* list) {
        return [&, list](const std::string& word) { return is_listed(lists[list], word); };
    };
    if (std::ranges::any_of(words, is_in("other"))) return Purpose::other;
    if (std::ranges::any_of(words, is_in("gpu"))) return Purpose::gpu;
    return std::ranges::all_of(words, is_in("plain")) ? Purpose::plain : Purpose::unknown;
}

bool DependencyFiles::is_empty() const {
    return conda.empty() && std::ranges::all_of(std::array{&pyproject, &setup_script, &pipfile,
                                                           &lock, &requirements, &gpu_requirements},
                                                &fs::path::empty);
}

bool has_conda_dependencies(const fs::path& path) {
    return contains("\n" + try_read_file(path, k_most_yaml_bytes).value_or(""), "\ndependencies:");
}

bool is_dockerfile(const fs::path& path) {
    return has(split(name_of_file(path), "-_."), "dockerfile") && path.extension() != ".py";
}

bool starts_a_project(const std::string& file_name) {
    const std::string name = lower(file_name);
    return is_requirements(name) ||
           has(std::array<std::string_view, 5>{"setup.py", "pyproject.toml", "pipfile",
                                               "environment.yml", "environment.yaml"},
               name);
}

DependencyFiles dependency_files_in(const fs::path& folder) {
    DependencyFiles files;
    std::vector<fs::path> requirements;
    std::vector<fs::path> dockerfiles;
    for (const auto& entry : list_if_permitted(folder)) {
        const fs::path path = entry.lexically_normal();
        const std::string name = name_of_file(path);
        if (name == "requirements" || name == "docker") {
            for (const auto& inner :
                 is_folder(path) ? list_if_permitted(path) : std::vector<fs::path>()) {
                if (!is_file(inner)) continue;
                if (name == "docker" && is_dockerfile(inner)) dockerfiles.push_back(inner);
                if (name != "docker" && is_requirements(name + name_of_file(inner)))
                    requirements.push_back(inner);
            }
        }
        if (!is_file(path)) continue;
        if (name == "pyproject.toml") files.pyproject = path;
        if (name == "setup.py") files.setup_script = path;
        if (name == "setup.cfg") files.setup_settings = path;
        if (name == "pipfile") files.pipfile = path;
        // They come in the order of their names, so uv's is the one that stays.
        if (is_project_lock(path) && (files.lock.empty() || std::ranges::count(name, '.') == 1))
            files.lock = path;
        if (is_requirements(name)) requirements.push_back(path);
        if (is_dockerfile(path)) dockerfiles.push_back(path);
        if (is_conda_file(path) && purpose_of(name) != Purpose::other) files.conda.push_back(path);
    }
    files.gpu_requirements = best_of(requirements, Purpose::gpu, Purpose::gpu);
    files.requirements =
        best_of(requirements, Purpose::plain,
                files.gpu_requirements.empty() ? Purpose::unknown : Purpose::plain);
    files.dockerfile = best_of(dockerfiles, Purpose::gpu, Purpose::unknown);
    std::ranges::stable_sort(files.conda, {},
                             [](const fs::path& path) { return purpose_of(name_of_file(path)); });
    return files;
}

}  // namespace cudaprov
