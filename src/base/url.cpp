#include "base/url.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/path.hpp"
#include "base/text.hpp"

namespace cudaprov {
namespace {

std::string decode_url_path(std::string text) {
    for (auto at = text.find('%'); at < text.size() && at + 2 < text.size();
         at = text.find('%', at + 1)) {
        int code = 0;
        const char* digits = text.data() + at + 1;
        if (std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2 && code >= ' ' &&
            code != '/') {
            text.replace(at, 3, 1, static_cast<char>(code));
        }
    }
    return text;
}

}  // namespace

bool is_url(std::string_view text) {
    const std::string start = lower(text.substr(0, 8));
    return start.starts_with("http://") || start.starts_with("https://");
}

std::string printable_url(const std::string& url) {
    const auto scheme_end = url.find("://");
    if (scheme_end == std::string::npos) return url;
    std::string rest = url.substr(scheme_end + 3);
    // The last '@', since people leave a '/' or '#' in a password unescaped.
    if (const auto sign = rest.rfind('@'); sign != std::string::npos) {
        const bool in_query = rest.find('/') < rest.find('?') && rest.find('?') < sign;
        const auto end = in_query ? rest.rfind('@', rest.find('?')) : sign;
        if (end != std::string::npos) rest.replace(0, end, "****");
    }
    return url.substr(0, scheme_end + 3) + rest.substr(0, rest.find_first_of("?#"));
}

std::string url_path(const std::string& url) {
    const std::string plain = printable_url(url);
    const auto slash = plain.find('/', plain.find("://") + 3);
    return slash == std::string::npos ? "" : plain.substr(slash + 1);
}

std::string url_file_name(const std::string& url) {
    const std::string path = url_path(url);
    return decode_url_path(path.substr(path.rfind('/') + 1));
}

std::string file_url(const std::string& path) {
    if (!k_on_windows) return "file://" + encode_url_path(path);
    const std::string text = replace_all(path, "\\", "/");
    return text.starts_with('/') ? "file://" + encode_url_path(text)
                                 : "file:///" + text.substr(0, 2) + encode_url_path(text.substr(2));
}

std::string path_of_file_url(const std::string& url) {
    if (!lower(url).starts_with("file:")) return {};
    std::string path = url.substr(0, url.find('#')).substr(std::string_view("file:").size());
    // Windows' users write file://C:/folder as well as file:///C:/folder.
    const bool has_drive_for_host = k_on_windows && path.find(':') == 3;
    if (path.starts_with("//")) path.erase(0, has_drive_for_host ? 1 : path.find('/', 2));
    path = decode_url_path(path);
    if (!k_on_windows) return path;
    return replace_all(path.find(':') == 2 ? path.substr(1) : path, "/", "\\");
}

std::string url_below(const std::string& base, std::string_view path) {
    const auto query = std::min(base.find('?'), base.size());
    std::string folder = base.substr(0, query);
    if (!folder.ends_with('/')) folder += '/';
    return folder + encode_url_path(path) + base.substr(query);
}

std::string encode_url_path(std::string_view path) {
    std::string encoded;
    for (const char c : path) {
        const bool plain = is_alnum(c) || has(std::string_view("/._-"), c);
        encoded +=
            plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return encoded;
}

}  // namespace cudaprov
