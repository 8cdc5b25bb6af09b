#include "model/spec.hpp"

#include "base/url.hpp"
#include "model/platform.hpp"

namespace cudaprov {

bool is_environment_name(std::string_view name) {
    const auto allowed = [](char c) {
        const bool beyond_ascii = static_cast<unsigned char>(c) >= 0x80;
        return is_alnum(c) || beyond_ascii || c == '-' || c == '_' || c == '.';
    };
    return !name.empty() && name.size() <= 100 && name[0] != '.' && name[0] != '-' &&
           std::ranges::all_of(name, allowed);
}

Strings printable_sources(const Spec& spec) {
    Strings sources;
    std::ranges::transform(spec.sources, std::back_inserter(sources), &Origin::name);
    return sources;
}

bool is_path_list(std::string_view variable_name) {
    return variable_name == "PATH" || variable_name == k_platform.loader_variable ||
           variable_name == "PYTHONPATH";
}

}  // namespace cudaprov
