#include "model/passing_on.hpp"

#include "base/url.hpp"
#include "base/yaml.hpp"

namespace cudaprov {

std::string flow_text(const Node& node) {
    if (!node) return "null";
    if (node.is_scalar())
        return node.value == "true" || node.value == "false" ? node.value : yaml_quote(node.value);
    Strings items;
    for (const auto& child : node.children)
        items.push_back((node.is_map() ? child.key + ": " : "") + flow_text(child));
    return node.is_map() ? "{" + join(items, ", ") + "}" : "[" + join(items, ", ") + "]";
}

void refuse_secrets(const std::string& text, const Position& at, const char* id, const char* holder,
                    const std::string& fix) {
    for (const auto& word : split(text, " \t\r\n\"'")) {
        const std::string address = word.substr(0, word.find('#'));
        // A repository's "@branch" is no password.
        const bool has_secret = contains(address, "://") &&
                                (redact_credentials(address) != address || contains(address, "?"));
        if (!has_secret || contains(address, "${")) continue;
        throw InputError(id, at,
                         fmt::format("{} would hold the password or token of {}", holder,
                                     printable_url(address)),
                         fix);
    }
}

void refuse_secrets(const Spec& spec, const char* id, const char* holder) {
    for (const auto& package : spec.packages) refuse_secrets(package.text, package.at, id, holder);
    for (const auto& index : spec.package_settings.indexes)
        refuse_secrets(index.url, index.at, id, holder);
    for (const auto& [name, value] : spec.variables)
        refuse_secrets(
            value, {spec.file.string()}, id, holder,
            fmt::format("Take {} out of `env:`, and set it where the program runs.", name));
    for (const auto& file : spec.requirements ? spec.requirements->files : std::vector<fs::path>())
        refuse_secrets(read_file(file), {file.string()}, id, holder);
}

}  // namespace cudaprov
