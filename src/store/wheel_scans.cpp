#include "store/wheel_scans.hpp"

#include "base/json.hpp"
#include "base/parallel.hpp"
#include "model/platform.hpp"
#include "os/file_contents.hpp"
#include "os/files.hpp"
#include "os/machine.hpp"

namespace cudaprov {
namespace {

constexpr int k_scans_format = 1;

std::string installed_path(const std::string& member) {
    for (const std::string_view kind : {".data/purelib/", ".data/platlib/"}) {
        if (const auto at = member.find(kind); at < member.find('/'))
            return member.substr(at + kind.size());
    }
    return member;
}

void keep_scans(const Home& home, const fs::path& entry, const LibraryScans& scans) {
    Json list = Json::array();
    for (const auto& scan : scans) {
        list.push_back({{"path", scan.path},
                        {"size", scan.size},
                        {"soname", scan.soname},
                        {"needed", scan.needed},
                        {"mentions", scan.mentions},
                        {"code", scan.code},
                        {"module", scan.is_module},
                        {"damaged", scan.is_damaged}});
    }
    // An entry with any other file in it would not count as cudaprov's.
    const fs::path draft = home.scratch() / (entry.filename().string() + ".json");
    write_file(draft, compact_json({{"format", k_scans_format}, {"libraries", list}}));
    rename_path(draft, entry / k_scans_file);
}

}  // namespace

std::optional<LibraryScans> kept_scans(const Home& home, const std::string& key) try {
    const auto record = read_stored_json(home.entry(key) / k_scans_file, k_scans_format);
    if (!record) return std::nullopt;
    LibraryScans scans;
    for (const auto& item : record->required("libraries").items()) {
        scans.push_back({item.required("path").text(),
                         static_cast<std::uint64_t>(item["size"].number()), item["soname"].text(),
                         item["needed"].texts(), item["mentions"].texts(), item["code"].texts(),
                         item["module"].boolean(), item["damaged"].boolean()});
    }
    return scans;
} catch (const InputError& error) {
    if (error.id() == "format-too-new") throw;
    return std::nullopt;
}

LibraryScans scans_of(const Home& home, const StoreEntry& wheel) {
    // A lock for Windows can be made on Linux.
    const bool is_for_windows = k_platform.is_windows() || contains(wheel.artifact.file, "-win_");
    const BinaryFormat format = is_for_windows ? BinaryFormat::pe : BinaryFormat::elf;
    Strings members;
    for (const auto& file : wheel.files) {
        if (file.link.empty() && is_library_name(file.path, format)) members.push_back(file.path);
    }
    if (members.empty()) return {};
    const fs::path entry = wheel.folder.parent_path();
    const bool is_stored = entry.parent_path() == home.store();
    if (auto kept = is_stored ? kept_scans(home, entry.filename().string()) : std::nullopt)
        return *kept;
    std::vector<std::optional<LibraryScan>> found(members.size());
    run_in_parallel(
        members.size(), usable_cores(),
        [&](std::size_t i) {
            found[i] = scan_library(wheel.folder / members[i], installed_path(members[i]), format);
        },
        [] {});
    LibraryScans scans;
    for (auto& scan : found) {
        if (scan) scans.push_back(std::move(*scan));
    }
    if (is_stored) keep_scans(home, entry, scans);
    return scans;
}

}  // namespace cudaprov
