#include "sources/wheel_metadata.hpp"

#include "binary/zip_writer.hpp"
#include "os/open_file.hpp"
#include "store/package_lists.hpp"

namespace cudaprov {
namespace {

// The description follows the first empty line.
Strings header_lines(const fs::path& file) {
    const std::string text = replace_all(read_file(file), "\r\n", "\n");
    Strings lines;
    for (std::size_t start = 0; start < text.size() && text[start] != '\n';) {
        const auto end = std::min(text.find('\n', start), text.size());
        if (is_alnum(text[start])) lines.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return lines;
}

std::string field_of(const std::string& line) { return lower(line.substr(0, line.find(':'))); }

}  // namespace

WheelMetadata read_metadata(const fs::path& file) {
    WheelMetadata metadata;
    for (const auto& line : header_lines(file)) {
        const std::string field = field_of(line);
        const std::string value = trim(line.substr(line.find(':') + 1));
        if (field == "name") metadata.name = normalise_package_name(value);
        if (field == "version") metadata.version = value;
        if (field == "requires-dist") metadata.requirements.push_back(value);
        if (field == "provides-extra") metadata.extras.push_back(value);
    }
    return metadata;
}

fs::path metadata_file(const StoreEntry& wheel) { return dist_info_in(wheel.folder) / "METADATA"; }

fs::path write_placeholder(const StoreEntry& wheel, Dependencies dependencies,
                           const fs::path& folder) {
    Strings fields{"metadata-version", "name", "version", "provides-extra", "requires-python"};
    if (dependencies == Dependencies::kept) fields.emplace_back("requires-dist");
    Strings lines = header_lines(metadata_file(wheel));
    std::erase_if(lines, [&](const std::string& line) { return !has(fields, field_of(line)); });

    const Artifact& file = wheel.artifact;
    const Strings parts = split(file.is_wheel() ? file.file : "py2.py3-none-any.whl", "-");
    const std::string stem =
        replace_all(file.name, "-", "_") + "-" + replace_all(file.version, "-", "_");
    fs::path path =
        folder / fmt::format("{}-999999-{}", stem, join({parts.end() - 3, parts.end()}, "-"));
    const std::string info = stem + ".dist-info/";
    fs::remove(path);
    write_all(create_new_file(path, FileMode::data),
              zip_of({{info + "METADATA", join(lines, "\n") + "\n"},
                      {info + "WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n"},
                      {info + "RECORD", ""}}),
              path);
    return path;
}

}  // namespace cudaprov
