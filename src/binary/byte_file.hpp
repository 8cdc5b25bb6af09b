#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "os/files.hpp"
#include "os/open_file.hpp"

namespace cudaprov {

// Small reads at given offsets of a large file.
class ByteFile {
public:
    // Read-ahead would fetch the megabytes between two headers.
    explicit ByteFile(const fs::path& path) : m_file(open_for_random_reads(path)) {}

    // Fewer than `count` when the file ends first, or when a damaged header asks for too many.
    template <typename Record>
    [[nodiscard]] std::vector<Record> read(std::uint64_t offset, std::uint64_t count) const {
        constexpr std::uint64_t k_most_records = 65536;
        std::vector<Record> records(std::min(count, k_most_records));
        const std::size_t got = read_at(m_file, offset, std::as_writable_bytes(std::span(records)));
        records.resize(got / sizeof(Record));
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
