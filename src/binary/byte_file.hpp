#pragma once

#include <fcntl.h>

#include <cstdint>
#include <vector>

#include "os/descriptor.hpp"
#include "os/files.hpp"

namespace cudaprov {

// Small reads at given offsets of a large file.
class ByteFile {
public:
    explicit ByteFile(const fs::path& path) : m_file(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
        // Read-ahead would fetch the megabytes between two headers.
        if (m_file) ::posix_fadvise(m_file.get(), 0, 0, POSIX_FADV_RANDOM);
    }

    // Fewer than `count` when the file ends first, or when a damaged header asks for too many.
    template <typename Record>
    [[nodiscard]] std::vector<Record> read(std::uint64_t offset, std::uint64_t count) const {
        constexpr std::uint64_t k_most_records = 65536;
        std::vector<Record> records(std::min(count, k_most_records));
        const ssize_t got = ::pread(m_file.get(), records.data(), records.size() * sizeof(Record),
                                    static_cast<off_t>(offset));
        records.resize(got < 0 ? 0 : static_cast<std::size_t>(got) / sizeof(Record));
        return records;
    }

private:
    Descriptor m_file;
};

struct ByteRange {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    std::uint64_t address = 0;  // once loaded
};

}  // namespace cudaprov
