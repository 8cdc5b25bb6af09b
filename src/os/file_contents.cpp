#include "os/file_contents.hpp"

#include <cerrno>
#include <cstring>

#include "os/utf16.hpp"

namespace cudaprov {

std::string decode_text_file(std::string bytes) {
    // With no mark, the first character is taken to be ASCII.
    const bool big_endian = bytes.starts_with("\xfe\xff") || bytes.find('\0') == 0;
    if (big_endian || bytes.starts_with("\xff\xfe") || bytes.find('\0') == 1)
        bytes = utf8_from_utf16(bytes, big_endian);
    return bytes.starts_with("\ufeff") ? bytes.substr(3) : bytes;
}

Node read_yaml(const fs::path& path) {
    const auto text = try_read_file(path, k_most_yaml_bytes + 1);
    if (!text) {
        const int code = errno;
        throw InputError(code == ENOENT ? "file-missing" : "file-unreadable",
                         Position{path.string()},
                         fmt::format("cannot read the file: {}", std::strerror(code)),
                         "Check the path and its permissions.");
    }
    // Decoding could shrink the start of an oversized file to within the limit, and hide the cut.
    const bool is_whole = text->size() <= k_most_yaml_bytes;
    return parse_yaml(is_whole ? decode_text_file(*text) : *text, path.string());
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
