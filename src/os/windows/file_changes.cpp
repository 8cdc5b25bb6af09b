#include <fmt/core.h>

#include <chrono>
#include <random>
#include <thread>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "os/files.hpp"
#include "os/open_file.hpp"
#include "os/windows/win32.hpp"

namespace cudaprov {
namespace {

// A pointer is one line: this, its format and its target.
constexpr std::string_view k_pointer_mark = "cudaprov-pointer ";
constexpr int k_pointer_format = 1;

std::error_code error_unless(BOOL succeeded) {
    return succeeded != 0 ? std::error_code() : win32::last_error();
}

std::string random_suffix() { return fmt::format("{:06x}", std::random_device()() & 0xffffffU); }

fs::path unused_draft_in(const fs::path& folder) { return draft_of(folder / random_suffix()); }

// A virus scanner or the search indexer opens each new file for a moment.
std::error_code patiently(const std::function<std::error_code()>& attempt) {
    using std::chrono::milliseconds;
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(10);
    for (milliseconds pause(5);; pause = std::min(pause * 2, milliseconds(200))) {
        const std::error_code error = attempt();
        const bool may_pass = is_in_use(error) || error == win32::error_of(ERROR_DIR_NOT_EMPTY);
        if (!may_pass || std::chrono::steady_clock::now() > end) return error;
        std::this_thread::sleep_for(pause);
    }
}

std::error_code move_once(const fs::path& from, const fs::path& to) {
    return error_unless(::MoveFileExW(win32::long_path(from).c_str(), win32::long_path(to).c_str(),
                                      MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

std::error_code delete_once(const fs::path& path) {
    const std::wstring name = win32::long_path(path);
    if (::DeleteFileW(name.c_str()) != 0 || win32::errno_of(::GetLastError()) == ENOENT) return {};
    const std::error_code error = win32::last_error();
    const DWORD attributes = ::GetFileAttributesW(name.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES) return error;
    if ((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return error_unless(::RemoveDirectoryW(name.c_str()));
    // git's objects are read-only.
    if ((attributes & FILE_ATTRIBUTE_READONLY) == 0) return error;
    ::SetFileAttributesW(name.c_str(), FILE_ATTRIBUTE_NORMAL);
    return error_unless(::DeleteFileW(name.c_str()));
}

// What cannot be deleted yet, but can be renamed, goes to `refuge`.
void remove_or_move(const fs::path& path, const fs::path& refuge) {
    const std::error_code error = patiently([&] {
        const std::error_code refusal = delete_once(path);
        if (!is_in_use(refusal) || is_folder(path)) return refusal;
        const bool is_there = is_draft(path) && path.parent_path() == refuge;
        return is_there ? std::error_code() : move_once(path, unused_draft_in(refuge));
    });
    if (is_in_use(error)) throw InUse(path);
    if (error) throw_io_error("remove", path, error);
}

void remove_folder(const fs::path& folder, const fs::path& refuge) {
    for (const auto& [path, is_tree] : list_with_kinds(folder)) {
        if (is_tree) {
            remove_folder(path, refuge);
        } else {
            remove_or_move(path, refuge);
        }
    }
    remove_or_move(folder, refuge);
}

// Lets `create` make a file beside `path`, then renames that over `path` unless it has gone.
void replace(const fs::path& path, const std::function<void(const fs::path&)>& create) {
    // Always the same name, so that doing it again clears what a killed process left.
    const fs::path draft = draft_of(path);
    if (delete_once(draft)) std::ignore = move_once(draft, unused_draft_in(path.parent_path()));
    try {
        create(draft);
        const std::error_code error =
            path_taken(draft) ? try_rename(draft, path) : std::error_code();
        if (is_in_use(error)) throw InUse(path);
        if (error) throw_io_error("replace", path, error);
    } catch (...) {
        std::ignore = delete_once(draft);
        throw;
    }
}

}  // namespace

NamelessFile::NamelessFile(const fs::path& folder, std::string_view start, const ByteStream& rest) {
    const fs::path name = folder / ("cudaprov-" + random_suffix());
    m_file = win32::open(name, GENERIC_WRITE, CREATE_NEW, FILE_FLAG_DELETE_ON_CLOSE);
    if (!m_file) win32::throw_last_error("create a file in", folder);
    write_all(m_file, start, name);
    for (auto bytes = rest(); !bytes.empty(); bytes = rest()) write_all(m_file, bytes, name);
}

void set_modified(const fs::path& path, std::int64_t seconds) {
    const Descriptor file = win32::open(path, FILE_WRITE_ATTRIBUTES);
    const FILETIME time = win32::file_time_of(seconds);
    if (!file || ::SetFileTime(win32::handle(file), nullptr, nullptr, &time) == 0)
        win32::throw_last_error("touch", path);
}

void create_marker(const fs::path& path) {
    if (!win32::open(path, GENERIC_WRITE, OPEN_ALWAYS)) win32::throw_last_error("create", path);
}

void copy_contents(const fs::path& original, const fs::path& path) {
    replace(path, [&](const fs::path& draft) {
        const Descriptor file = create_new_file(draft, FileMode::data);
        const ByteStream next = stream_file(original);
        for (auto bytes = next(); !bytes.empty(); bytes = next()) write_all(file, bytes, path);
    });
}

void write_file(const fs::path& path, std::string_view content) {
    replace(path, [&](const fs::path& draft) {
        const Descriptor file = win32::open(draft, GENERIC_WRITE, CREATE_NEW);
        if (!file) win32::throw_last_error("write", path);
        write_all(file, content, path);
        if (::FlushFileBuffers(win32::handle(file)) == 0) win32::throw_last_error("write", path);
    });
}

void write_symlink(const fs::path& path, const fs::path& /*target*/) {
    throw InputError(
        "unsupported",
        path.string() + " would have to be a symlink, and cudaprov makes none on Windows",
        "Run cudaprov inside WSL2 for this.");
}

void write_pointer(const fs::path& path, const fs::path& target) {
    write_file(path,
               fmt::format("{}{} {}\n", k_pointer_mark, k_pointer_format, target.generic_string()));
}

fs::path read_pointer(const fs::path& path) {
    constexpr std::size_t k_longest = 4096;
    auto text = try_read_file(path, k_longest);
    // For the moment in which it is replaced, a file can be neither opened nor found absent.
    for (int tries = 0; !text && errno != ENOENT && tries < 50; ++tries) {
        if (is_folder(path) || !path_taken(path.parent_path())) return {};
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        text = try_read_file(path, k_longest);
    }
    if (!text && errno != ENOENT) throw_errno("read", path);
    if (!text || !text->starts_with(k_pointer_mark)) return {};
    char* end = nullptr;
    const long format = std::strtol(text->c_str() + k_pointer_mark.size(), &end, 10);
    if (format > k_pointer_format) {
        throw InputError("format-too-new", Position{path.string()},
                         fmt::format("this is format {}, and this cudaprov reads up to format {}",
                                     format, k_pointer_format),
                         "A newer cudaprov wrote it. Upgrade cudaprov.");
    }
    return trim(end);
}

void link_or_copy(const fs::path& original, const fs::path& path) {
    replace(path, [&](const fs::path& draft) {
        if (try_hard_link(original, draft)) {
            if (::CopyFileW(win32::long_path(original).c_str(), win32::long_path(draft).c_str(),
                            TRUE) == 0)
                win32::throw_last_error("create", path);
            // The copy has the original's time, which may say that it has been flushed.
            sync_path(draft);
        }
        // A loaded DLL cannot be replaced, but it can be moved away.
        if (move_once(draft, path))
            std::ignore = move_once(path, unused_draft_in(path.parent_path()));
    });
}

std::error_code try_rename(const fs::path& from, const fs::path& to) {
    std::error_code error = move_once(from, to);
    // Windows says of a folder in the way only that access is denied.
    if (error && is_folder(to)) return std::make_error_code(std::errc::file_exists);
    return error ? patiently([&] { return move_once(from, to); }) : error;
}

std::error_code try_hard_link(const fs::path& original, const fs::path& path) {
    return error_unless(::CreateHardLinkW(win32::long_path(path).c_str(),
                                          win32::long_path(original).c_str(), nullptr));
}

std::error_code try_create_folders(const fs::path& folder) {
    const auto create = [&] {
        return error_unless(::CreateDirectoryW(win32::long_path(folder).c_str(), nullptr));
    };
    std::error_code error = create();
    if (error == win32::error_of(ERROR_PATH_NOT_FOUND) && folder.has_relative_path() &&
        folder.has_parent_path()) {
        error = try_create_folders(folder.parent_path());
        if (!error) error = create();
    }
    return error && is_folder(folder) ? std::error_code() : error;
}

void remove_file(const fs::path& path) { remove_or_move(path, path.parent_path()); }

void give_to_folders_owner(const fs::path& /*path*/) {}

void create_users_folder(const fs::path& folder) { create_folders(folder); }

void write_users_file(const fs::path& path, std::string_view content) { write_file(path, content); }

// Flushing a whole volume takes an administrator.
void sync_file_system(const fs::path& path, std::optional<std::int64_t> stamped) {
    constexpr std::size_t k_most_threads = 16;
    std::vector<fs::path> files;
    win32::for_each_file_below(path, [&](const fs::path& folder, const WIN32_FIND_DATAW& entry) {
        if (win32::seconds_of(entry.ftLastWriteTime) != stamped)
            files.push_back(folder / entry.cFileName);
    });
    run_in_parallel(
        files.size(), k_most_threads, [&](std::size_t index) { sync_path(files[index]); }, [] {});
}

void sync_path(const fs::path& path) {
    // A file that cannot be opened for writing is read-only or loaded, and was not just written.
    const Descriptor file = win32::open(path, FILE_WRITE_DATA);
    if (file && ::FlushFileBuffers(win32::handle(file)) == 0 && !is_folder(path))
        win32::throw_last_error("sync", path);
}

// Each rename is written through, and NTFS logs the changes of names in their order.
void sync_name(const fs::path& /*path*/) {}

void remove_tree(const fs::path& path) {
    if (is_folder(path) && link_target(path).empty()) {
        remove_folder(path, fs::absolute(path).parent_path());
    } else {
        remove_file(path);
    }
}

void remove_empty_folder(const fs::path& path) {
    ::RemoveDirectoryW(win32::long_path(path).c_str());
}

// A folder in the user's profile inherits its owner's exclusive access.
fs::path create_private_folder(const fs::path& parent, const std::string& prefix) {
    while (true) {
        fs::path folder = fs::absolute(parent / (prefix + random_suffix()));
        if (::CreateDirectoryW(win32::long_path(folder).c_str(), nullptr) != 0) return folder;
        if (::GetLastError() != ERROR_ALREADY_EXISTS)
            win32::throw_last_error("create a folder in", parent);
    }
}

}  // namespace cudaprov
