#include "sources/project_folder.hpp"

#include "os/file_contents.hpp"

namespace cudaprov {
namespace {

void add_project_code(const fs::path& folder, const Home& home, const Strings& endings,
                      std::vector<fs::path>& files) {
    for (const auto& path : list_if_permitted(folder)) {
        const std::string name = path.filename().string();
        if (has(endings, path.extension().string())) {
            files.push_back(path);
        } else if (!name.starts_with('.') && name != "build" && path != home.root &&
                   !path.has_extension() && link_target(path).empty() && is_folder(path) &&
                   !is_file(path / "pyvenv.cfg")) {
            add_project_code(path, home, endings, files);
        }
    }
}

void hash_files(Hasher& hasher, const fs::path& folder, const std::vector<fs::path>& files) {
    for (const auto& path : files) {
        if (!is_file(path)) continue;
        hasher.add(path.lexically_relative(folder).generic_string());
        hash_file(hasher, path);
    }
}

}  // namespace

void read_project_folder(UserProject& project, const Home& home) {
    const fs::path& folder = project.folder;
    std::vector<fs::path> files{folder / "pyproject.toml", folder / "setup.cfg",
                                folder / "setup.py"};
    // A setup.py often reads these.
    append(files, list_if_permitted(folder / "requirements"));
    for (const auto& path : list_folder(folder)) {
        if (path.filename().string().starts_with("requirements")) files.push_back(path);
    }
    if (home.scope == Scope::system)
        add_project_code(folder, home,
                         {".py", ".pyx", ".c", ".cc", ".cpp", ".cu", ".cuh", ".h", ".hpp", ".rs"},
                         files);
    Hasher hasher;
    hash_files(hasher, folder, files);
    hasher.add(name_of(home.scope));
    project.digest = hasher.finish();
}

std::string digest_of_code(const fs::path& folder, const Home& home, const Strings& endings) {
    std::vector<fs::path> files;
    add_project_code(folder, home, endings, files);
    Hasher hasher;
    hash_files(hasher, folder, files);
    return hasher.finish();
}

}  // namespace cudaprov
