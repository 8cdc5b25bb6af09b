#include "os/files.hpp"

#include <fmt/core.h>

namespace cudaprov {
namespace {

constexpr std::string_view k_draft_suffix = ".cudaprov-draft";

void add_files_below(const fs::path& folder, const std::string& start,
                     std::vector<std::string>& paths) {
    for (const auto& [path, is_tree] : list_with_kinds(folder)) {
        std::string name = start + path.substr(path.rfind('/') + 1);
        if (is_tree) {
            add_files_below(path, name + "/", paths);
        } else {
            paths.push_back(std::move(name));
        }
    }
}

}  // namespace

fs::path draft_of(const fs::path& path) {
    return path.parent_path() / fmt::format(".{}{}", path.filename().string(), k_draft_suffix);
}

bool is_draft(const fs::path& path) { return path.string().ends_with(k_draft_suffix); }

std::string read_file(const fs::path& path) {
    auto text = try_read_file(path);
    if (!text) throw_errno("read", path);
    return std::move(*text);
}

bool is_file(const fs::path& path) { return file_facts(path).has_value(); }

bool stays_inside(const fs::path& relative) {
    return !relative.empty() && !relative.has_root_path() &&
           *relative.lexically_normal().begin() != "..";
}

void discard(const fs::path& path) {
    const fs::path bin = is_draft(path) ? path : draft_of(path);
    if (bin != path) {
        remove_tree(bin);
        rename_path(path, bin);
        sync_name(path);
    }
    remove_tree(bin);
}

std::vector<std::string> files_below(const fs::path& folder) {
    std::vector<std::string> paths;
    add_files_below(folder, "", paths);
    return paths;
}

void rename_path(const fs::path& from, const fs::path& to) {
    if (const std::error_code error = try_rename(from, to)) {
        if (is_in_use(error)) throw InUse(from);
        throw fs::filesystem_error("cannot rename", from, to, error);
    }
}

void create_folders(const fs::path& folder) {
    if (const std::error_code error = try_create_folders(folder))
        throw fs::filesystem_error("cannot create", folder, error);
}

ScratchFolder::ScratchFolder(fs::path path) : m_path(std::move(path)) {
    remove_tree(m_path);
    create_folders(m_path);
}

ScratchFolder::~ScratchFolder() {
    try {
        if (!m_kept) remove_tree(m_path);
    } catch (const std::exception&) {
        // The next command clears what is left.
    }
}

}  // namespace cudaprov
