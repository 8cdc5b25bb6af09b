#include "store/linker.hpp"

namespace cudaprov {

void link_files(const fs::path& folder, const Layout& files) {
    for (const auto& [file, original] : files) {
        const fs::path path = folder / file.path;
        fs::create_directories(path.parent_path());
        if (is_folder(path) && link_target(path).empty()) fs::remove_all(path);
        if (file.link.empty()) {
            link_or_copy(original, path);
        } else {
            write_symlink(path, file.link);
        }
    }
}

}  // namespace cudaprov
