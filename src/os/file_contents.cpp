#include "os/file_contents.hpp"

#include <cerrno>
#include <cstring>

namespace cudaprov {

Node read_yaml(const fs::path& path) {
    const auto text = try_read_file(path, k_most_yaml_bytes + 1);
    if (!text) {
        const int code = errno;
        throw InputError(code == ENOENT ? "file-missing" : "file-unreadable",
                         Position{path.string()},
                         fmt::format("cannot read the file: {}", std::strerror(code)),
                         "Check the path and its permissions.");
    }
    return parse_yaml(*text, path.string());
}

std::optional<Node> read_stored_json(const fs::path& path, int newest_format) {
    const auto text = read_file_if_present(path);
    if (!text) return std::nullopt;
    Node document = parse_json(*text, path.string());
    require_format(document, newest_format);
    return document;
}

void hash_file(Hasher& hasher, const fs::path& path) {
    const ByteStream next = stream_file(path);
    for (auto bytes = next(); !bytes.empty(); bytes = next()) hasher.add(bytes);
}

std::string sha256_of_file(const fs::path& path) {
    Hasher hasher;
    hash_file(hasher, path);
    return hasher.finish();
}

}  // namespace cudaprov
