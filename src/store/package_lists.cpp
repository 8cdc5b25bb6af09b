#include "store/package_lists.hpp"

#include "base/json.hpp"
#include "base/sha256.hpp"

namespace cudaprov {
namespace {

constexpr std::string_view k_record_algorithm = "sha256=";

// CSV: the path, in quotes if it has a comma, then a digest and a size.
std::pair<std::string, std::string_view> split_record_line(const std::string& line) {
    const bool is_quoted = line.starts_with('"');
    const auto end = is_quoted ? line.rfind('"') + 1 : std::min(line.find(','), line.size());
    return {is_quoted ? replace_all(line.substr(1, end - 2), "\"\"", "\"") : line.substr(0, end),
            std::string_view(line).substr(end)};
}

ListedDigests parse_conda_file_list(const std::string& text) try {
    ListedDigests digests;
    const Node list = parse_json(text, k_conda_file_list);
    for (const auto& item : list["paths"].items()) {
        if (!is_sha256(item["sha256"].text())) continue;
        digests[item["_path"].text()] = {
            item["sha256"].text(), static_cast<std::uint64_t>(item["size_in_bytes"].number())};
    }
    return digests;
} catch (const InputError&) {
    return {};
}

}  // namespace

Strings paths_in_record(std::string_view text) {
    Strings paths;
    for (const auto& line : split(text, "\n")) paths.push_back(split_record_line(line).first);
    return paths;
}

ListedDigests parse_record(std::string_view text) {
    ListedDigests digests;
    for (const auto& line : split(text, "\n")) {
        const auto [path, fields] = split_record_line(line);
        const Strings rest = split(fields, ",");
        if (rest.size() != 2 || !rest[0].starts_with(k_record_algorithm)) continue;
        digests[path] = {sha256_of_base64(rest[0].substr(k_record_algorithm.size())),
                         std::strtoull(rest[1].c_str(), nullptr, 10)};
    }
    return digests;
}

std::string record_line(const std::string& path, const ListedDigest& digest) {
    const std::string name = path.find_first_of(",\"") == std::string::npos
                                 ? path
                                 : '"' + replace_all(path, "\"", "\"\"") + '"';
    if (digest.sha256.empty()) return name + ",,\n";
    return fmt::format("{},{}{},{}\n", name, k_record_algorithm, base64_of_sha256(digest.sha256),
                       digest.size);
}

ListedDigests digests_listed_in(const fs::path& package) {
    if (const fs::path info = dist_info_in(package); !info.empty())
        return parse_record(read_file_if_present(info / "RECORD").value_or(""));
    const auto list = read_file_if_present(package / k_conda_file_list);
    return list ? parse_conda_file_list(*list) : ListedDigests();
}

fs::path dist_info_in(const fs::path& wheel) {
    for (const auto& path : list_folder(wheel)) {
        if (path.extension() == ".dist-info" && is_file(path / "METADATA")) return path;
    }
    return {};
}

}  // namespace cudaprov
