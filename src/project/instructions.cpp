#include "project/instructions.hpp"

#include <re2/re2.h>

#include "model/known_package.hpp"
#include "model/requirement.hpp"

namespace cudaprov {
namespace {

void read_pins(const std::string& text, DocumentedPins& pins) {
    static const RE2 k_command(R"(pip3? install ([^\n`]*))");
    static const RE2 k_pin(R"((?:^|[\s"'])([\w.-]+)==(\d+(?:\.\d+)*(?:\.post\d+)?)(?:$|[\s"'+]))");
    re2::StringPiece page(text);
    for (std::string arguments; RE2::FindAndConsume(&page, k_command, &arguments);) {
        re2::StringPiece rest(arguments);
        for (std::string name, version; RE2::FindAndConsume(&rest, k_pin, &name, &version);) {
            std::string& known = pins[normalise_package_name(name)];
            if (release_of(known) < release_of(version)) known = version;
        }
    }
}

void read_pages(const fs::path& folder, int depth, DocumentedPins& pins) {
    static const RE2 k_page(R"((?i)(?:install|quick_?start|getting_started|readme).*\.(?:md|rst))");
    for (const auto& path : list_if_permitted(folder)) {
        const std::string name = lower(path.filename().string());
        if (RE2::FullMatch(name, k_page) && (depth == 0 || !name.starts_with("readme")) &&
            is_file(path))
            read_pins(try_read_file(path, std::size_t{1} << 20).value_or(""), pins);
        if ((depth == 0 ? name == "docs" : depth < 3) && is_folder(path))
            read_pages(path, depth + 1, pins);
    }
}

}  // namespace

DocumentedPins read_documented_pins(const std::set<fs::path>& folders, const Strings& commands) {
    DocumentedPins pins;
    for (const auto& folder : folders) read_pages(folder, 0, pins);
    for (const auto& command : commands) read_pins(command, pins);
    return pins;
}

}  // namespace cudaprov
