#include "store/sealed_file.hpp"

#include <nlohmann/json.hpp>

#include "base/sha256.hpp"
#include "binary/elf.hpp"
#include "os/file_contents.hpp"

namespace cudaprov {
namespace {

// Every sealed file has this time, 2020-01-01, until something writes to it.
constexpr std::int64_t k_sealed_time = 1577836800;

}  // namespace

SealedFile seal(const fs::path& folder, const fs::path& relative, const std::string& sha256) {
    const fs::path path = folder / relative;
    SealedFile file{relative.string()};
    file.link = link_target(path).string();
    if (!file.link.empty()) return file;
    const bool executable =
        (fs::status(path).permissions() & fs::perms::owner_exec) != fs::perms::none;
    fs::permissions(path, static_cast<fs::perms>(executable ? 0555 : 0444));
    set_modified(path, k_sealed_time);
    file.size = fs::file_size(path);
    file.sha256 = sha256.empty() ? sha256_of_file(path) : sha256;
    if (contains(relative.filename().string(), ".so")) {
        file.soname = read_elf_linkage(ByteFile(path)).value_or(ElfLinkage{}).soname;
    }
    return file;
}

std::optional<std::string> find_damage(const fs::path& folder, const SealedFile& file,
                                       Depth depth) {
    const fs::path path = folder / file.path;
    if (!path_taken(path)) return "is missing";
    if (link_target(path) != file.link) {
        return file.link.empty() ? "has been replaced by a link"
                                 : "no longer links to " + file.link;
    }
    if (!file.link.empty()) return std::nullopt;
    const auto facts = file_facts(path);
    if (!facts) return "is no longer a file";
    if (facts->size != file.size) {
        return fmt::format("has {} bytes in place of {}", facts->size, file.size);
    }
    const bool suspect = depth == Depth::hash_everything || facts->modified != k_sealed_time;
    if (suspect && !file.sha256.empty() && sha256_of_file(path) != file.sha256) {
        return "has been changed";
    }
    return std::nullopt;
}

Json to_json(const std::vector<SealedFile>& files) {
    Json list = Json::array();
    for (const auto& file : files) {
        Json& entry = list.emplace_back(Json{{"path", file.path}});
        if (file.link.empty()) entry["size"] = file.size;
        if (!file.link.empty()) entry["link"] = file.link;
        if (!file.sha256.empty()) entry["sha256"] = file.sha256;
        if (!file.soname.empty()) entry["soname"] = file.soname;
    }
    return list;
}

std::vector<SealedFile> read_sealed_files(const Node& list) {
    std::vector<SealedFile> files;
    for (const auto& entry : list.items()) {
        files.push_back({entry.required("path").text(),
                         static_cast<std::uint64_t>(entry["size"].number()), entry["sha256"].text(),
                         entry["link"].text(), entry["soname"].text()});
    }
    return files;
}

}  // namespace cudaprov
