#include "model/spec_values.hpp"

#include "base/url.hpp"
#include "base/yaml.hpp"
#include "os/machine.hpp"
#include "os/process.hpp"

namespace cudaprov {

bool says(const Node& node, std::string_view word) {
    return node.is_scalar() && lower(node.value) == word;
}

// NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the document outlives every caller.
const Node& version_of(const Node& node) { return node.is_map() ? node["version"] : node; }

VersionRange read_known_range(const Node& node, const std::string& title,
                              const std::vector<Version>& known) {
    if (!node || says(node, "latest") || says(node, "auto")) return {};
    const auto range = VersionRange::parse(node.text());
    if (node.value.find_first_of("/\\") != std::string::npos) {
        node.fail(fmt::format("a path or a URL is not a version of {}", title),
                  "CUDA and its libraries take a file as `{from: ...}`.", "bad-version");
    }
    if (!range) {
        node.fail(fmt::format("'{}' is not a version of {}", node.value, title),
                  fmt::format("Write a version such as \"{0}\", a range such as \"<={0}\", or "
                              "latest.",
                              known.at(0).series()),
                  "bad-version");
    }
    const auto in_range = [&](const Version& version) { return range->contains(version); };
    if (std::ranges::any_of(known, in_range)) return *range;

    const Version wanted = range->prefix().value_or(known.at(0));
    const auto below = std::ranges::find_if(known, [&](const Version& v) { return v <= wanted; });
    Strings near;
    if (below != known.end()) near.push_back(fmt::format("\"{}\"", *below));
    if (below != known.begin()) near.push_back(fmt::format("\"{}\"", *(below - 1)));
    node.fail(fmt::format("no release of {} matches '{}'", title, node.value),
              fmt::format("Write the nearest, {}. For a release newer than this cudaprov, pass its "
                          "data with --manifest.",
                          join_words(near, "or")),
              "bad-version");
}

fs::path read_path(const Node& node, const fs::path& base) {
    const std::string& text = node.text();
    if (text.empty() || has_control_character(text)) {
        node.fail(fmt::format("'{}' needs a path", node.key),
                  text.empty() ? "" : k_backslash_advice);
    }
    if (k_on_windows && text.starts_with('%')) {
        node.fail(fmt::format("variables are not expanded in '{}'", node.key),
                  "Write the path out, or start it with ~ for your own folder.");
    }
    const fs::path path = with_home_folder(text);
    require_local(path, node.position());
    const fs::path whole = (base / path).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

std::string read_path_or_url(const Node& node, const fs::path& base) {
    const std::string& text = node.text();
    if (is_url(text) && !has_control_character(text)) return text;
    if (text.starts_with("file:///"))
        return k_on_windows ? path_of_file_url(text)
                            : text.substr(std::string_view("file://").size());
    if (contains(text, "://")) {
        node.fail(fmt::format("cudaprov cannot fetch {}", printable_url(text)),
                  "Write a path, or a URL that starts with https:// or http://.");
    }
    if (const std::string start = text.substr(0, text.find_first_of("/\\"));
        contains(start, "@") && contains(start, ":")) {
        node.fail("this looks like a URL with no scheme",
                  "Start it with https://, or a path with ./");
    }
    return read_path(node, base).string();
}

}  // namespace cudaprov
