#pragma once

#include <optional>
#include <set>
#include <tuple>

#include "base/version.hpp"
#include "binary/byte_file.hpp"

namespace cudaprov {

// What a piece of GPU code was compiled for.
struct GpuTarget {
    bool is_ptx = false;
    int number = 0;  // 86 for capability 8.6
    // 'a' runs on that one capability, 'f' within its family; 0 for ordinary code.
    char suffix = 0;

    [[nodiscard]] Version capability() const { return Version::of(number / 10, number % 10); }
    // "sm_90a" or "compute_70".
    [[nodiscard]] std::string name() const;
    // The reverse of name(). Nothing for any other text.
    static std::optional<GpuTarget> parse(std::string_view name);
    // For PTX: after the driver has compiled it.
    [[nodiscard]] bool runs_on(const Version& gpu) const;
    bool operator<(const GpuTarget& other) const {
        return std::tie(is_ptx, number, suffix) <
               std::tie(other.is_ptx, other.number, other.suffix);
    }
};

// The targets of the fat binaries that lie one after another in `section`. It reads the header of
// each entry, and skips the code. `directories` are the file's .nvFatBinSegment sections, if any:
// they say where fat binaries start, so that several reads can wait on the disk at once.
std::set<GpuTarget> read_fatbin_targets(const ByteFile& file, const ByteRange& section,
                                        const std::vector<ByteRange>& directories);

// Of the fat binaries that a program keeps among its data, and hands to the driver itself.
struct LooseTargets {
    std::set<GpuTarget> all;
    // Of those that were compiled for several capabilities. The others are for one GPU each, and
    // the program picks among them.
    std::set<GpuTarget> portable;
};

// Nothing says where these are, so the whole of each section is searched.
LooseTargets find_loose_targets(const ByteFile& file, const std::vector<ByteRange>& sections);

}  // namespace cudaprov
