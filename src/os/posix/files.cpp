#include "os/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <memory>

#include "os/open_file.hpp"

namespace cudaprov {
namespace {

// ESRCH is what /proc says of a process that has just ended.
bool means_absent(int code) {
    return code == ENOENT || code == ENOTDIR || code == ELOOP || code == ENAMETOOLONG ||
           code == ESRCH;
}

bool means_hidden(int code) { return means_absent(code) || code == EACCES || code == EPERM; }

std::error_code error_unless(bool succeeded) {
    return {succeeded ? 0 : errno, std::generic_category()};
}

void throw_unless_expected(int code, bool (*is_expected)(int), const fs::path& path) {
    if (code == 0 || is_expected(code)) return;
    throw_io_error("read", path, {code, std::generic_category()});
}

std::optional<struct stat> status_of(const fs::path& path, int flags) {
    struct stat status {};
    if (::fstatat(AT_FDCWD, path.c_str(), &status, flags) == 0) return status;
    throw_unless_expected(errno, means_hidden, path);
    return std::nullopt;
}

std::optional<FileFacts> facts_of(const std::optional<struct stat>& status) {
    if (!status || !S_ISREG(status->st_mode)) return std::nullopt;
    return FileFacts{static_cast<std::uint64_t>(status->st_size), status->st_mtime,
                     status->st_nlink, (status->st_mode & S_IXUSR) != 0};
}

std::vector<fs::path> list_entries(const fs::path& folder, bool (*is_expected)(int)) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
        paths.push_back(it->path());
    }
    throw_unless_expected(error.value(), is_expected, folder);
    std::ranges::sort(paths);
    return paths;
}

// Lets `create` make a file beside `path`, then renames that over `path`.
template <typename Create>
void replace(const fs::path& path, const Create& create) {
    // Always the same name, so that doing it again clears what a killed process left.
    const fs::path draft = draft_of(path);
    ::unlink(draft.c_str());
    try {
        create(draft);
        if (::rename(draft.c_str(), path.c_str()) != 0) throw_errno("replace", path);
    } catch (...) {
        ::unlink(draft.c_str());
        throw;
    }
    // rename() leaves both names when they are links to one file.
    ::unlink(draft.c_str());
}

}  // namespace

std::optional<std::string> read_file_if_present(const fs::path& path) {
    auto text = try_read_file(path);
    if (!text) throw_unless_expected(errno, means_absent, path);
    return text;
}

std::optional<std::string> try_read_file(const fs::path& path, std::size_t limit) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file) return std::nullopt;
    std::string content;
    std::array<char, 16384> buffer{};
    while (content.size() < limit) {
        const auto wanted = std::min(buffer.size(), limit - content.size());
        const ssize_t count = ::read(file.get(), buffer.data(), wanted);
        if (count == 0) break;
        if (count < 0 && errno != EINTR) return std::nullopt;
        if (count > 0) content.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return content;
}

static ByteStream stream_descriptor(int descriptor, const fs::path& path) {
    auto file = std::make_shared<Descriptor>(descriptor);
    if (!*file) throw_errno("read", path);
    return [file, path, buffer = std::vector<char>(std::size_t{1} << 18)]() mutable {
        ssize_t count = 0;
        while ((count = ::read(file->get(), buffer.data(), buffer.size())) < 0) {
            if (errno != EINTR) throw_errno("read", path);
        }
        return std::string_view(buffer.data(), static_cast<std::size_t>(count));
    };
}

ByteStream stream_file(const fs::path& path) {
    return stream_descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC), path);
}

ByteStream stream_input() {
    return stream_descriptor(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), "standard input");
}

NamelessFile::NamelessFile(const fs::path& folder, std::string_view start, const ByteStream& rest) {
    std::string name = (folder / "cudaprov-XXXXXX").string();
    m_file = Descriptor(::mkostemp(name.data(), O_CLOEXEC));
    if (!m_file) throw_errno("create a file in", folder);
    ::unlink(name.c_str());
    write_all(m_file, start, name);
    for (auto bytes = rest(); !bytes.empty(); bytes = rest()) write_all(m_file, bytes, name);
}

fs::path NamelessFile::path() const { return fmt::format("/proc/self/fd/{}", m_file.get()); }

fs::path link_target(const fs::path& path) {
    std::error_code error;
    fs::path target = fs::read_symlink(path, error);
    if (error != std::errc::invalid_argument)
        throw_unless_expected(error.value(), means_hidden, path);
    return target;
}

std::vector<fs::path> list_folder(const fs::path& folder) {
    return list_entries(folder, means_absent);
}

std::vector<fs::path> list_if_permitted(const fs::path& folder) {
    return list_entries(folder, means_hidden);
}

std::vector<std::pair<std::string, bool>> list_with_kinds(const fs::path& folder) {
    std::vector<std::pair<std::string, bool>> entries;
    std::error_code error;
    for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error))
        entries.emplace_back(it->path().string(), !it->is_symlink() && it->is_directory());
    throw_unless_expected(error.value(), means_absent, folder);
    std::ranges::sort(entries);
    return entries;
}

bool is_surely_absent(const fs::path& path) {
    return ::access(path.c_str(), F_OK) != 0 && means_absent(errno);
}

bool path_taken(const fs::path& path) { return status_of(path, AT_SYMLINK_NOFOLLOW).has_value(); }

bool is_folder(const fs::path& path) {
    const auto status = status_of(path, 0);
    return status && S_ISDIR(status->st_mode);
}

fs::path real_path(const fs::path& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(path);
    const fs::path resolved = fs::weakly_canonical(absolute, error);
    throw_unless_expected(error.value(), means_hidden, path);
    return error ? absolute.lexically_normal() : resolved;
}

bool is_within(const fs::path& path, const fs::path& folder) {
    const fs::path relative = path.lexically_normal().lexically_relative(folder.lexically_normal());
    return stays_inside(relative);
}

std::optional<FileFacts> file_facts(const fs::path& path) { return facts_of(status_of(path, 0)); }

std::optional<FileFacts> plain_file_facts(const fs::path& path) {
    return facts_of(status_of(path, AT_SYMLINK_NOFOLLOW));
}

void set_modified(const fs::path& path, std::int64_t seconds) {
    const std::array<timespec, 2> times{{{0, UTIME_OMIT}, {seconds, 0}}};
    if (::utimensat(AT_FDCWD, path.c_str(), times.data(), 0) != 0) throw_errno("touch", path);
}

std::uint64_t folder_size(const fs::path& folder) {
    std::uint64_t total = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator it(folder, error), end; !error && it != end;
         it.increment(error)) {
        std::error_code ignored;
        if (!it->is_symlink(ignored)) total += file_facts(it->path()).value_or(FileFacts{}).size;
    }
    return total;
}

void write_file(const fs::path& path, std::string_view content) {
    replace(path, [&](const fs::path& draft) {
        const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644));
        if (!file) throw_errno("write", path);
        write_all(file, content, path);
        if (::fsync(file.get()) != 0) throw_errno("write", path);
    });
    sync_name(path);
}

void create_marker(const fs::path& path) {
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0644));
    if (!file) throw_errno("create", path);
}

void copy_contents(const fs::path& original, const fs::path& path) {
    replace(path, [&](const fs::path& draft) {
        const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644));
        if (!file) throw_errno("write", path);
        const ByteStream next = stream_file(original);
        for (auto bytes = next(); !bytes.empty(); bytes = next()) write_all(file, bytes, path);
    });
}

void write_symlink(const fs::path& path, const fs::path& target) {
    replace(path, [&](const fs::path& draft) {
        if (::symlink(target.c_str(), draft.c_str()) != 0) throw_errno("create", path);
    });
}

fs::path read_pointer(const fs::path& path) { return link_target(path); }

void write_pointer(const fs::path& path, const fs::path& target) { write_symlink(path, target); }

std::error_code try_rename(const fs::path& from, const fs::path& to) {
    return error_unless(::rename(from.c_str(), to.c_str()) == 0);
}

std::error_code try_hard_link(const fs::path& original, const fs::path& path) {
    return error_unless(::link(original.c_str(), path.c_str()) == 0);
}

std::error_code try_create_folders(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    return error;
}

void link_or_copy(const fs::path& original, const fs::path& path) {
    replace(path, [&](const fs::path& draft) {
        if (::link(original.c_str(), draft.c_str()) == 0) return;
        fs::copy_file(original, draft);
        fs::last_write_time(draft, fs::last_write_time(original));
    });
}

void create_users_folder(const fs::path& folder) {
    if (is_folder(folder)) return;
    create_users_folder(fs::absolute(folder).parent_path());
    fs::create_directory(folder);
    give_to_folders_owner(folder);
}

void write_users_file(const fs::path& path, std::string_view content) {
    write_file(path, content);
    give_to_folders_owner(path);
    sync_path(path);
}

void give_to_folders_owner(const fs::path& path) {
    if (::geteuid() != 0) return;
    // By descriptors, since the folder's owner can put any other file at the path meanwhile.
    const Descriptor folder(::open(fs::absolute(path).parent_path().c_str(), O_PATH | O_CLOEXEC));
    const Descriptor file(
        ::openat(folder.get(), path.filename().c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
    struct stat owner {};
    struct stat own {};
    if (::fstat(folder.get(), &owner) != 0 || ::fstat(file.get(), &own) != 0 ||
        (!S_ISDIR(own.st_mode) && own.st_nlink != 1))
        return;
    // Some file systems refuse, and the file is still good.
    [[maybe_unused]] const int refused =
        ::fchownat(file.get(), "", owner.st_uid, owner.st_gid, AT_EMPTY_PATH);
}

void sync_path(const fs::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    // Some network file systems cannot flush a folder.
    if (!file || (::fsync(file.get()) != 0 && errno != EINVAL)) throw_errno("sync", path);
}

void sync_name(const fs::path& path) {
    const fs::path folder = fs::absolute(path).parent_path();
    // A folder that may be written and not read cannot be opened to be flushed.
    if (::access(folder.c_str(), R_OK) == 0) sync_path(folder);
}

void sync_file_system(const fs::path& path, std::optional<std::int64_t> /*stamped*/) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file || ::syncfs(file.get()) != 0) throw_errno("sync", path);
}

void remove_tree(const fs::path& path) {
    std::error_code error;
    fs::remove_all(path, error);
    if (error == std::errc::permission_denied && is_folder(path)) {
        for (const auto& item : fs::recursive_directory_iterator(path)) {
            if (!item.is_symlink() && item.is_directory())
                fs::permissions(item.path(), fs::perms::owner_all, fs::perm_options::add);
        }
        fs::remove_all(path, error);
    }
    if (error) throw fs::filesystem_error("cannot remove", path, error);
}

void remove_file(const fs::path& path) { fs::remove(path); }

void remove_empty_folder(const fs::path& path) { ::rmdir(path.c_str()); }

fs::path create_private_folder(const fs::path& parent, const std::string& prefix) {
    std::string name = fs::absolute(parent / (prefix + "XXXXXX")).string();
    if (::mkdtemp(name.data()) == nullptr) throw_errno("create a folder in", parent);
    return name;
}

}  // namespace cudaprov
