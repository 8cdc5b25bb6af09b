#include "sources/project_folder.hpp"

#include "os/file_contents.hpp"

namespace cudaprov {
namespace {

bool is_project_code(const fs::path& path) {
    static const Strings k_endings{".py", ".pyx", ".c", ".cc",  ".cpp",
                                   ".cu", ".cuh", ".h", ".hpp", ".rs"};
    return has(k_endings, path.extension().string());
}

void add_project_code(const fs::path& folder, const Home& home, std::vector<fs::path>& files) {
    for (const auto& path : list_if_permitted(folder)) {
        const std::string name = path.filename().string();
        if (is_project_code(path)) {
            files.push_back(path);
        } else if (!name.starts_with('.') && name != "build" && path != home.root &&
                   !path.has_extension() && link_target(path).empty() && is_folder(path) &&
                   !is_file(path / "pyvenv.cfg")) {
            add_project_code(path, home, files);
        }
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
    if (home.scope == Scope::system) add_project_code(folder, home, files);
    Hasher hasher;
    for (const auto& path : files) {
        if (!is_file(path)) continue;
        hasher.add(path.lexically_relative(folder).string());
        hash_file(hasher, path);
    }
    hasher.add(name_of(home.scope));
    project.digest = hasher.finish();
}

}  // namespace cudaprov
