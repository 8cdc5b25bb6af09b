#include "os/file_status.hpp"

#include "os/windows/win32.hpp"

namespace cudaprov {
namespace {

// OneDrive's files, and deduplicated ones, are reparse points too.
bool is_link_handle(const Descriptor& file) {
    FILE_ATTRIBUTE_TAG_INFO info{};
    return ::GetFileInformationByHandleEx(win32::handle(file), FileAttributeTagInfo, &info,
                                          sizeof(info)) != 0 &&
           IsReparseTagNameSurrogate(info.ReparseTag);
}

std::optional<FileStatus> status_with(const fs::path& path, DWORD flags) {
    const Descriptor file = win32::open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, flags);
    if (!file) return std::nullopt;
    BY_HANDLE_FILE_INFORMATION info{};
    // A device or a pipe has none.
    if (::GetFileInformationByHandle(win32::handle(file), &info) == 0) return FileStatus();
    const auto joined = [](DWORD high, DWORD low) { return (std::uint64_t{high} << 32U) | low; };
    const DWORD attributes = info.dwFileAttributes;
    const bool is_link = (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && is_link_handle(file);
    const bool is_read_only = (attributes & FILE_ATTRIBUTE_READONLY) != 0;
    return FileStatus{
        .id = {info.dwVolumeSerialNumber, joined(info.nFileIndexHigh, info.nFileIndexLow)},
        .is_regular = (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0 && !is_link,
        .permissions = static_cast<fs::perms>(is_read_only ? 0444 : 0644),
        .hard_links = info.nNumberOfLinks,
        .size = joined(info.nFileSizeHigh, info.nFileSizeLow),
        .modified = win32::seconds_of(info.ftLastWriteTime)};
}

}  // namespace

std::optional<FileStatus> try_stat(const fs::path& path) { return status_with(path, 0); }

std::optional<FileStatus> try_lstat(const fs::path& path) {
    return status_with(path, FILE_FLAG_OPEN_REPARSE_POINT);
}

}  // namespace cudaprov
