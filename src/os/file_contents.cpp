#include "os/file_contents.hpp"

#include <cerrno>
#include <cstring>

#include "base/toml.hpp"
#include "os/utf16.hpp"

namespace cudaprov {
namespace {

std::string read_start(const fs::path& path, std::size_t limit) {
    if (auto bytes = try_read_file(path, limit)) return std::move(*bytes);
    const int code = errno;
    throw InputError(code == ENOENT ? "file-missing" : "file-unreadable", Position{path.string()},
                     fmt::format("cannot read the file: {}", std::strerror(code)),
                     "Check the path and its permissions.");
}

}  // namespace

std::string decode_text_file(std::string bytes) {
    // With no mark, the first character is taken to be ASCII.
    const bool big_endian = bytes.starts_with("\xfe\xff") || bytes.find('\0') == 0;
    if (big_endian || bytes.starts_with("\xff\xfe") || bytes.find('\0') == 1)
        bytes = utf8_from_utf16(bytes, big_endian);
    return bytes.starts_with("\ufeff") ? bytes.substr(3) : bytes;
}

std::string read_text(const fs::path& path) {
    constexpr std::size_t k_largest = std::size_t{16} << 20;
    std::string bytes = read_start(path, k_largest + 1);
    if (bytes.size() > k_largest)
        throw InputError("bad-value", Position{path.string()}, "this is larger than 16 MB");
    return replace_all(replace_all(decode_text_file(std::move(bytes)), "\r\n", "\n"), "\r", "\n");
}

Node read_toml(const fs::path& path) { return parse_toml(read_text(path), path.string()); }

Node read_yaml(const fs::path& path) {
    const std::string text = read_start(path, k_most_yaml_bytes + 1);
    // Decoding could shrink the start of an oversized file to within the limit, and hide the cut.
    const bool is_whole = text.size() <= k_most_yaml_bytes;
    return parse_yaml(is_whole ? decode_text_file(text) : text, path.string());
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
