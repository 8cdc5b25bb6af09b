#include "model/bundle.hpp"

#include <nlohmann/json.hpp>

namespace cudaprov {
namespace {

constexpr int k_bundle_format = 1;

}  // namespace

Bundle parse_bundle(std::string_view text, const std::string& file_name) try {
    const Node document = parse_json(text, file_name);
    require_format(document, k_bundle_format);
    Artifacts tools = read_artifacts(document["tools"]);
    for (auto& tool : tools) {
        if (tool.component.is_framework())
            tool.component = Component::tool_named(tool.component.key());
    }
    return {lock_from(document.required("lock")), tools};
} catch (const InputError& error) {
    if (error.id() == "format-too-new") throw;
    throw InputError("bad-bundle", error.what(), "Copy the bundle again, or make a new one.");
}

std::string bundle_text(const Bundle& bundle) {
    return pretty_json({{"format", k_bundle_format},
                        {"lock", to_json(bundle.lock)},
                        {"tools", to_json(bundle.tools)}});
}

}  // namespace cudaprov
