#include "os/open_file.hpp"

#include <algorithm>

#include "os/io_error.hpp"
#include "os/windows/win32.hpp"

namespace cudaprov {
namespace {

DWORD at_once(std::size_t bytes) {
    return static_cast<DWORD>(std::min<std::size_t>(bytes, 1U << 30U));
}

}  // namespace

Descriptor create_new_file(const fs::path& path, FileMode /*mode*/) {
    Descriptor file = win32::open(path, GENERIC_WRITE, CREATE_NEW);
    if (!file) win32::throw_last_error("write", path);
    return file;
}

Descriptor open_for_appending(const fs::path& path) {
    // A handle that may only append could not truncate.
    Descriptor file = win32::open(path, GENERIC_WRITE, OPEN_ALWAYS);
    if (!file || ::SetFilePointerEx(win32::handle(file), {}, nullptr, FILE_END) == 0)
        win32::throw_last_error("write", path);
    return file;
}

Descriptor open_for_random_reads(const fs::path& path) {
    return win32::open(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_RANDOM_ACCESS);
}

std::size_t read_at(const Descriptor& file, std::uint64_t offset, std::span<std::byte> buffer) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
    DWORD count = 0;
    ::ReadFile(win32::handle(file), buffer.data(), at_once(buffer.size()), &count, &place);
    return count;
}

void write_all(const Descriptor& file, std::string_view content, const fs::path& path) {
    while (!content.empty()) {
        DWORD count = 0;
        if (::WriteFile(win32::handle(file), content.data(), at_once(content.size()), &count,
                        nullptr) == 0)
            win32::throw_last_error("write", path);
        content.remove_prefix(count);
    }
}

void truncate_file(const Descriptor& file, const fs::path& path) {
    if (::SetFilePointerEx(win32::handle(file), {}, nullptr, FILE_BEGIN) == 0 ||
        ::SetEndOfFile(win32::handle(file)) == 0)
        win32::throw_last_error("write", path);
}

// Windows' cache manager starts writing within a second by itself.
void start_flushing(const Descriptor& /*file*/) {}

}  // namespace cudaprov
