#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

#include "os/file_status.hpp"
#include "os/files.hpp"
#include "os/machine.hpp"
#include "os/open_file.hpp"
#include "os/stamp.hpp"
#include "os/windows/win32.hpp"

namespace cudaprov {
namespace {

bool means_absent(int code) {
    return code == ENOENT || code == ENOTDIR || code == ELOOP || code == ENAMETOOLONG;
}

// The system keeps a few files, such as the page file, from being opened at all.
bool means_hidden(int code) { return means_absent(code) || code == EACCES || code == EBUSY; }

void throw_unless_expected(bool (*is_expected)(int), const fs::path& path) {
    if (!is_expected(win32::errno_of(::GetLastError()))) win32::throw_last_error("read", path);
}

// Nothing after a failure, and 0 at the end.
std::optional<std::size_t> read_some(const Descriptor& file, std::span<char> buffer) {
    DWORD count = 0;
    if (::ReadFile(win32::handle(file), buffer.data(), static_cast<DWORD>(buffer.size()), &count,
                   nullptr) == 0 &&
        ::GetLastError() != ERROR_BROKEN_PIPE)
        return std::nullopt;
    return count;
}

ByteStream stream_of(Descriptor opened, const fs::path& path) {
    if (!opened) win32::throw_last_error("read", path);
    return [file = std::make_shared<Descriptor>(std::move(opened)), path,
            buffer = std::vector<char>(std::size_t{1} << 14), was_full = false]() mutable {
        // Most files are small, and a large buffer costs more to make than they do to read.
        if (was_full) buffer.resize(std::size_t{1} << 18);
        const auto count = read_some(*file, buffer);
        if (!count) win32::throw_last_error("read", path);
        was_full = *count == buffer.size();
        return std::string_view(buffer.data(), *count);
    };
}

std::optional<DWORD> attributes_of(const fs::path& path) {
    if (path.empty()) return std::nullopt;
    const DWORD attributes = ::GetFileAttributesW(win32::long_path(path).c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES) return attributes;
    throw_unless_expected(means_hidden, path);
    return std::nullopt;
}

// Unlike try_stat it does not ask the volume for its serial number, which takes longer than the
// rest. `flags` are those that the file was opened with.
std::optional<FileFacts> facts_of(const Descriptor& file, const fs::path& path, DWORD flags) {
    const auto ask = [&](FILE_INFO_BY_HANDLE_CLASS kind, auto& answer) {
        return ::GetFileInformationByHandleEx(win32::handle(file), kind, &answer, sizeof(answer)) !=
               0;
    };
    FILE_BASIC_INFO basic{};
    FILE_STANDARD_INFO standard{};
    if (!ask(FileBasicInfo, basic) || !ask(FileStandardInfo, standard) || standard.Directory != 0)
        return std::nullopt;
    if (flags != 0 && (basic.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
        !try_lstat(path).value_or(FileStatus()).is_regular)
        return std::nullopt;
    const FILETIME written{basic.LastWriteTime.LowPart,
                           static_cast<DWORD>(basic.LastWriteTime.HighPart)};
    return FileFacts{static_cast<std::uint64_t>(standard.EndOfFile.QuadPart),
                     win32::seconds_of(written), standard.NumberOfLinks};
}

std::optional<FileFacts> facts_of(const fs::path& path, DWORD flags) {
    const Descriptor file = win32::open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, flags);
    if (!file) throw_unless_expected(means_hidden, path);
    return file ? facts_of(file, path, flags) : std::nullopt;
}

fs::path final_path(const Descriptor& file) {
    const std::wstring text = win32::text_from([&](wchar_t* buffer, DWORD size) {
        return ::GetFinalPathNameByHandleW(win32::handle(file), buffer, size, VOLUME_NAME_DOS);
    });
    constexpr std::wstring_view k_share = LR"(\\?\UNC\)";
    constexpr std::wstring_view k_drive = LR"(\\?\)";
    if (text.starts_with(k_share)) return LR"(\\)" + text.substr(k_share.size());
    return text.starts_with(k_drive) ? text.substr(k_drive.size()) : text;
}

bool is_link_entry(const WIN32_FIND_DATAW& entry) {
    return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(entry.dwReserved0);
}

bool is_real_folder(const WIN32_FIND_DATAW& entry) {
    return (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 && !is_link_entry(entry);
}

void for_each_entry(const fs::path& folder, bool (*is_expected)(int),
                    const std::function<void(const WIN32_FIND_DATAW&)>& visit) {
    if (folder.empty()) return;
    WIN32_FIND_DATAW entry{};
    HANDLE started =
        ::FindFirstFileExW(win32::long_path(folder / "*").c_str(), FindExInfoBasic, &entry,
                           FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
    if (started == INVALID_HANDLE_VALUE) return throw_unless_expected(is_expected, folder);
    const std::unique_ptr<void, decltype(&::FindClose)> search(started, ::FindClose);
    do {
        const std::wstring_view name = entry.cFileName;
        if (name != L"." && name != L"..") visit(entry);
    } while (::FindNextFileW(started, &entry) != 0);
    if (::GetLastError() != ERROR_NO_MORE_FILES) throw_unless_expected(is_expected, folder);
}

std::vector<fs::path> paths_in(const fs::path& folder, bool (*is_expected)(int)) {
    std::vector<fs::path> paths;
    for_each_entry(folder, is_expected, [&](const WIN32_FIND_DATAW& entry) {
        paths.push_back(folder / entry.cFileName);
    });
    std::ranges::sort(paths);
    return paths;
}

}  // namespace

void win32::for_each_file_below(
    const fs::path& folder,
    const std::function<void(const fs::path&, const WIN32_FIND_DATAW&)>& visit) {
    for_each_entry(folder, means_absent, [&](const WIN32_FIND_DATAW& entry) {
        if (is_real_folder(entry)) {
            for_each_file_below(folder / entry.cFileName, visit);
        } else {
            visit(folder, entry);
        }
    });
}

std::optional<std::string> read_file_if_present(const fs::path& path) {
    auto text = try_read_file(path);
    if (!text && !means_absent(errno)) throw_errno("read", path);
    return text;
}

std::optional<std::string> try_read_file(const fs::path& path, std::size_t limit) {
    const Descriptor file = win32::open(path, GENERIC_READ);
    std::string content;
    std::array<char, 16384> buffer{};
    while (content.size() < limit || !file) {
        const auto wanted = std::min(buffer.size(), limit - content.size());
        const auto count = file ? read_some(file, {buffer.data(), wanted}) : std::nullopt;
        if (!count) {
            errno = win32::errno_of(::GetLastError());
            return std::nullopt;
        }
        if (*count == 0) break;
        content.append(buffer.data(), *count);
    }
    return content;
}

ByteStream stream_file(const fs::path& path) {
    return stream_of(win32::open(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN),
                     path);
}

ByteStream stream_input() {
    HANDLE copy = nullptr;
    ::DuplicateHandle(::GetCurrentProcess(), ::GetStdHandle(STD_INPUT_HANDLE),
                      ::GetCurrentProcess(), &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
    return stream_of(win32::own(copy), "standard input");
}

fs::path NamelessFile::path() const { return final_path(m_file); }

std::vector<fs::path> list_folder(const fs::path& folder) { return paths_in(folder, means_absent); }

std::vector<fs::path> list_if_permitted(const fs::path& folder) {
    return paths_in(folder, means_hidden);
}

std::vector<std::pair<std::string, bool>> list_with_kinds(const fs::path& folder) {
    std::vector<std::pair<std::string, bool>> entries;
    const std::string start = (folder / "").generic_string();
    for_each_entry(folder, means_absent, [&](const WIN32_FIND_DATAW& entry) {
        entries.emplace_back(start + win32::narrow(entry.cFileName), is_real_folder(entry));
    });
    std::ranges::sort(entries);
    return entries;
}

bool is_surely_absent(const fs::path& path) {
    return !try_stat(path) && means_absent(win32::errno_of(::GetLastError()));
}

// A user may have made a junction or a symlink, though cudaprov makes none.
fs::path link_target(const fs::path& path) {
    const auto attributes = attributes_of(path);
    if (!attributes || (*attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return {};
    WIN32_FIND_DATAW entry{};
    HANDLE search = ::FindFirstFileW(win32::long_path(path).c_str(), &entry);
    if (search == INVALID_HANDLE_VALUE) return {};
    ::FindClose(search);
    if (!is_link_entry(entry)) return {};
    const Descriptor target = win32::open(path, 0);
    return target ? final_path(target) : path;
}

bool path_taken(const fs::path& path) { return attributes_of(path).has_value(); }

bool is_folder(const fs::path& path) {
    const auto attributes = attributes_of(path);
    return attributes && (*attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 &&
           ((*attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0 || try_stat(path));
}

fs::path real_path(const fs::path& path) {
    require_local(path);
    fs::path full = fs::absolute(path);
    // The working folder may be on a share.
    require_local(full);
    fs::path rest;
    for (fs::path start = full; start.has_relative_path(); start = start.parent_path()) {
        if (const Descriptor found = win32::open(start, 0)) {
            const fs::path real = final_path(found);
            // A drive letter may stand for a share.
            if (real.empty() || is_on_network(real)) break;
            return rest.empty() ? real : real / rest;
        }
        rest = rest.empty() ? start.filename() : start.filename() / rest;
    }
    return full;
}

bool is_within(const fs::path& path, const fs::path& folder) {
    const auto folded = [](const fs::path& one) {
        return fs::path(win32::upper(one.lexically_normal().native()));
    };
    return stays_inside(folded(path).lexically_relative(folded(folder)));
}

std::optional<FileFacts> file_facts(const fs::path& path) { return facts_of(path, 0); }

std::optional<FileFacts> plain_file_facts(const fs::path& path) {
    return facts_of(path, FILE_FLAG_OPEN_REPARSE_POINT);
}

std::optional<FileFacts> stamp_file(const fs::path& path, std::int64_t modified, Hasher* hasher) {
    constexpr DWORD k_access = GENERIC_READ | FILE_WRITE_ATTRIBUTES;
    constexpr DWORD k_flags = FILE_FLAG_OPEN_REPARSE_POINT;
    Descriptor file = win32::open(path, k_access | FILE_WRITE_DATA, OPEN_EXISTING, k_flags);
    // A file that cannot be opened for writing is read-only or loaded, and was not just written.
    const bool is_writable = static_cast<bool>(file);
    if (!is_writable) file = win32::open(path, k_access, OPEN_EXISTING, k_flags);
    if (!file) win32::throw_last_error("read", path);
    auto facts = facts_of(file, path, k_flags);
    if (!facts) return std::nullopt;
    const FILETIME time = win32::file_time_of(modified);
    if (::SetFileTime(win32::handle(file), nullptr, nullptr, &time) == 0 ||
        (is_writable && ::FlushFileBuffers(win32::handle(file)) == 0))
        win32::throw_last_error("write", path);
    facts->modified = modified;
    if (hasher == nullptr) return facts;
    const ByteStream next = stream_of(std::move(file), path);
    for (auto bytes = next(); !bytes.empty(); bytes = next()) hasher->add(bytes);
    return facts;
}

std::uint64_t folder_size(const fs::path& folder) {
    std::uint64_t total = 0;
    const auto is_expected = [](int /*code*/) { return true; };
    for_each_entry(folder, is_expected, [&](const WIN32_FIND_DATAW& entry) {
        total += is_real_folder(entry)
                     ? folder_size(folder / entry.cFileName)
                     : (std::uint64_t{entry.nFileSizeHigh} << 32U) | entry.nFileSizeLow;
    });
    return total;
}

}  // namespace cudaprov
