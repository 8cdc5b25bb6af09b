#include "store/linker.hpp"

namespace cudaprov {

void link_files(const fs::path& folder, const Layout& files) {
    fs::path made;
    for (const auto& [file, original] : files) {
        const fs::path path = folder / file.path;
        if (path.parent_path() != made) create_folders(made = path.parent_path());
        // Most paths are free, and need no draft.
        std::error_code is_taken;
        if (file.link.empty()) {
            is_taken = try_hard_link(original, path);
        } else {
            fs::create_symlink(file.link, path, is_taken);
        }
        if (!is_taken) continue;
        if (is_folder(path) && link_target(path).empty()) remove_tree(path);
        if (file.link.empty()) {
            link_or_copy(original, path);
        } else {
            write_symlink(path, file.link);
        }
    }
}

}  // namespace cudaprov
