#include "store/activation.hpp"

#include <nlohmann/json.hpp>

#include "model/platform.hpp"
#include "store/environment.hpp"

namespace cudaprov {
namespace {

using How = Setting::How;

constexpr const char* k_way_back = "CUDAPROV_UNDO";
constexpr int k_way_back_format = 1;

struct Entered {
    Setting setting;
    std::optional<std::string> before{};
};

std::string without_part(const std::string& list, const std::string& part, char separator) {
    std::string text = separator + list + separator;
    if (const auto at = text.find(separator + part + separator); at != std::string::npos)
        text.erase(at, part.size() + 1);
    return text.size() < 2 ? "" : text.substr(1, text.size() - 2);
}

void undo(const Entered& entered, Variables& variables) {
    const Setting& setting = entered.setting;
    const auto found = variables.find(setting.name);
    if (found == variables.end()) return;
    std::string& value = found->second;
    if (setting.how == How::set) {
        if (value != setting.value) return;
        value = entered.before.value_or("");
    } else if (setting.how == How::append_flags) {
        value = without_part(value, setting.value, ' ');
    } else {
        // One by one, as another tool may have put its own between them.
        for (const auto& folder : k_platform.split_list(setting.value))
            value = without_part(value, folder, *k_platform.list_separator);
    }
    if (value.empty() && !entered.before) variables.erase(found);
}

std::vector<Entered> read_way_back(const std::string& text) try {
    const Node record = parse_json(text, k_way_back);
    require_format(record, k_way_back_format);
    std::vector<Entered> all;
    for (const auto& item : record["settings"].items()) {
        How how = item["prepend"] ? How::prepend_folders : How::set;
        if (item["append"]) how = How::append_flags;
        Entered entered{{item.required("name").text(), item["value"].text(), how}};
        if (item["before"]) entered.before = item["before"].text();
        all.push_back(std::move(entered));
    }
    return all;
} catch (const InputError& error) {
    if (error.id() == "format-too-new") throw;
    return {};
}

bool is_active_at(const fs::path& base, const Variables& variables) {
    return std::ranges::any_of(Strings{"VIRTUAL_ENV", "CUDA_HOME"}, [&](const std::string& name) {
        return variables.contains(name) && is_within(variables.at(name), base);
    });
}

// A profile and `run` keep no record, so the environment itself has to say what they set.
void undo_unrecorded(const std::string& name, Variables& variables) {
    for (const auto& home : is_environment_name(name) ? visible_homes() : std::vector<Home>()) {
        const auto environment = read_environment(home, name);
        if (!environment || !environment->current) continue;
        for (const auto& generation : generations_of(*environment)) {
            for (const auto& base : {home.current(name), generation.folder}) {
                if (!is_active_at(base, variables)) continue;
                const bool is_current = generation.folder == environment->generation().folder;
                if (base != generation.folder && !is_current) continue;
                for (const auto& setting : base == generation.folder
                                               ? settings_here(generation, base)
                                               : settings_of(generation, base))
                    undo({setting}, variables);
                return;
            }
        }
    }
}

// A second profile, or a venv's `deactivate`, can bring back what no record has.
void drop_leftovers(Variables& variables) {
    for (const auto& home : visible_homes()) {
        const std::string inside = (home.environments() / "").string();
        const auto drop = [&](const char* name, const char* separator, const std::string& start) {
            const auto found = variables.find(name);
            if (found == variables.end() || !contains(found->second, start)) return;
            for (const auto& part : split(found->second, separator)) {
                if (part.starts_with(start))
                    found->second = without_part(found->second, part, *separator);
            }
            if (found->second.empty()) variables.erase(found);
        };
        for (const char* name : {"PATH", k_platform.loader_variable, "VIRTUAL_ENV", "CUDA_HOME",
                                 "CUDA_PATH", "CUDA_ROOT", "CUDAHOSTCXX"})
            drop(name, k_platform.list_separator, inside);
        drop("XLA_FLAGS", " ", "--xla_gpu_cuda_data_dir=" + fs::path(inside).generic_string());
    }
}

}  // namespace

Variables without_environment(Variables variables) {
    const auto undo_request = variables.extract(k_way_back);
    for (const auto& entered :
         undo_request ? read_way_back(undo_request.mapped()) : std::vector<Entered>())
        undo(entered, variables);
    if (const auto name = variables.find("CUDAPROV_ENV"); name != variables.end())
        undo_unrecorded(std::string(name->second), variables);
    variables.erase("CUDAPROV_ENV");
    drop_leftovers(variables);
    return variables;
}

std::vector<Setting> with_undo(std::vector<Setting> settings, const Variables& variables) {
    const Variables after = with_settings(variables, settings);
    Json list = Json::array();
    for (const auto& [name, value, how] : settings) {
        const auto before = variables.find(name);
        if (before != variables.end() && before->second == after.at(name)) continue;
        Json& item = list.emplace_back(Json{{"name", name}, {"value", value}});
        if (how != How::set) item[how == How::prepend_folders ? "prepend" : "append"] = true;
        if (before != variables.end()) item["before"] = how == How::set ? before->second : "";
    }
    settings.push_back(
        {k_way_back, trim(compact_json({{"format", k_way_back_format}, {"settings", list}}))});
    return settings;
}

}  // namespace cudaprov
