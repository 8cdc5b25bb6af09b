#include "store/sealed_file.hpp"

#include <nlohmann/json.hpp>

#include "base/parallel.hpp"
#include "base/sha256.hpp"
#include "binary/elf.hpp"
#include "os/file_contents.hpp"
#include "os/machine.hpp"
#include "os/stamp.hpp"

namespace cudaprov {

SealedFile seal(const fs::path& folder, const fs::path& relative, const std::string& sha256) {
    const fs::path path = folder / relative;
    SealedFile file{relative.generic_string()};
    auto hasher = sha256.empty() ? std::make_optional<Hasher>() : std::nullopt;
    const auto facts = stamp_file(path, k_sealed_time, hasher ? &*hasher : nullptr);
    if (!facts) {
        file.link = fs::read_symlink(path).string();
        return file;
    }
    file.size = facts->size;
    file.is_executable = facts->is_executable;
    file.sha256 = hasher ? hasher->finish() : sha256;
    if (contains(relative.filename().string(), ".so")) {
        file.soname = read_elf_linkage(ByteFile(path)).value_or(ElfLinkage{}).soname;
    }
    return file;
}

std::optional<Damage> find_damage(const fs::path& folder, const SealedFile& file, Depth depth) {
    const fs::path path = folder.string() + "/" + file.path;
    const auto facts = file.link.empty() ? plain_file_facts(path) : std::nullopt;
    if (!facts) {
        if (!path_taken(path)) return Damage{"is missing"};
        if (link_target(path) != file.link) {
            return Damage{file.link.empty() ? "has been replaced by a link"
                                            : "no longer links to " + file.link};
        }
        return file.link.empty() ? std::optional(Damage{"is no longer a file"}) : std::nullopt;
    }
    if (facts->size != file.size)
        return Damage{fmt::format("has {} bytes in place of {}", facts->size, file.size)};
    const bool was_written = facts->modified != k_sealed_time;
    if ((!was_written && depth == Depth::quick) || file.sha256.empty() ||
        sha256_of_file(path).starts_with(file.sha256))
        return std::nullopt;
    if (file.is_listed && !was_written)
        return Damage{"does not have the digest that its package lists", true};
    return Damage{"has been changed"};
}

std::vector<std::optional<Damage>> find_damage(const fs::path& folder,
                                               const std::vector<SealedFile>& files, Depth depth) {
    constexpr std::size_t k_worth_threads = 2000;
    constexpr unsigned k_most_threads = 4;
    std::vector<std::optional<Damage>> found(files.size());
    const auto look = [&](std::size_t i) { found[i] = find_damage(folder, files[i], depth); };
    if (files.size() < k_worth_threads) {
        for (std::size_t i = 0; i < files.size(); ++i) look(i);
    } else {
        run_in_parallel(files.size(), std::min(usable_cores(), k_most_threads), look, [] {});
    }
    return found;
}

Json to_json(const std::vector<SealedFile>& files) {
    Json list = Json::array();
    for (const auto& file : files) {
        Json& entry = list.emplace_back(Json{{"path", file.path}});
        if (file.link.empty()) entry["size"] = file.size;
        if (!file.link.empty()) entry["link"] = file.link;
        if (!file.sha256.empty()) entry["sha256"] = file.sha256;
        if (!file.soname.empty()) entry["soname"] = file.soname;
        if (file.is_listed) entry["listed"] = true;
        if (file.is_executable) entry["executable"] = true;
    }
    return list;
}

std::vector<SealedFile> read_sealed_files(const Node& list) {
    std::vector<SealedFile> files;
    for (const auto& entry : list.items()) {
        files.push_back({entry.required("path").text(),
                         static_cast<std::uint64_t>(entry["size"].number()), entry["sha256"].text(),
                         entry["link"].text(), entry["soname"].text(), entry["listed"].boolean(),
                         entry["executable"].boolean()});
    }
    return files;
}

}  // namespace cudaprov
