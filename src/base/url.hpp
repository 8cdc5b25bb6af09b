#pragma once

#include <string>
#include <string_view>

namespace cudaprov {

// Whether it starts with http:// or https://.
bool is_url(std::string_view text);
// Without its credentials and its query, which may be a token. Other text stays as it is.
std::string printable_url(const std::string& url);
// What follows the host, without the first slash and the query.
std::string url_path(const std::string& url);
// The last part of that, decoded.
std::string url_file_name(const std::string& url);
// `path` below `base`, which keeps its query.
std::string url_below(const std::string& base, std::string_view path);
// The file:// URL of an absolute path.
std::string file_url(const std::string& path);
// The path of a file: URL; empty for any other text.
std::string path_of_file_url(const std::string& url);
// Percent-encodes all that is not plain in a path.
std::string encode_url_path(std::string_view path);

}  // namespace cudaprov
