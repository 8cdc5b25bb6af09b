#include "host/driver_settings.hpp"

#include "host/os_release.hpp"
#include "os/system_file.hpp"

namespace cudaprov {
namespace {

// Nothing when the kernel does not show it to this user.
std::optional<std::string> loaded_value(const ModuleOption& option) {
    const auto in_sysfs =
        try_read_file(fs::path("/sys/module") / replace_all(option.module, "-", "_") /
                      "parameters" / option.name);
    if (in_sysfs) return trim(*in_sysfs);
    if (option.module != "nvidia") return std::nullopt;
    // The driver lists its options without their prefix, and this one under another name.
    const std::string name = option.name == "NVreg_RestrictProfilingToAdminUsers"
                                 ? "RmProfilingAdminOnly"
                                 : replace_all(option.name, "NVreg_", "");
    const std::string listed = read_system_file("/proc/driver/nvidia/params");
    if (!contains("\n" + listed, "\n" + name + ":")) return std::nullopt;
    return setting_in(listed, name, ':');
}

// The driver prints 0666 as 438, -1 as 4294967295, and a switch as Y or N.
std::string as_printed(const std::string& value) {
    if (lower(value) == "y" || lower(value) == "n") return lower(value) == "y" ? "1" : "0";
    char* end = nullptr;
    const auto number = static_cast<std::uint32_t>(std::strtoll(value.c_str(), &end, 0));
    return value.empty() || *end != '\0' ? value : std::to_string(number);
}

}  // namespace

std::string options_file_text(const ModuleOptions& options) {
    if (options.empty()) return {};
    std::string text = "# Written by cudaprov. `driver: {options: {}}` removes it.\n";
    for (const auto& [module, name, value] : options) {
        const std::string word = value.empty() || value.find_first_of(" ;#") != std::string::npos
                                     ? '"' + value + '"'
                                     : value;
        // Debian's packages give the modules the second name.
        for (const auto& called : {module, replace_all(module, "nvidia", "nvidia-current")})
            text += fmt::format("options {} {}={}\n", called, name, word);
    }
    return text;
}

ModuleOptions read_options_file() {
    ModuleOptions options;
    const std::string text = read_system_file(k_options_file);
    for (const auto& line : split(text, "\n")) {
        const auto sign = line.find('=');
        const Strings words = split(line.substr(0, sign), " ");
        if (sign == std::string::npos || words.size() != 3 || words[0] != "options" ||
            contains(words[1], "current"))
            continue;
        options.push_back({words[1], words[2], replace_all(line.substr(sign + 1), "\"", "")});
    }
    return options;
}

LoadedOptions compare_with_loaded(const ModuleOptions& options) {
    LoadedOptions found;
    for (const auto& option : options) {
        if (!path_taken(option.module == "nvidia"
                            ? "/proc/driver/nvidia/version"
                            : fs::path("/sys/module") / replace_all(option.module, "-", "_")))
            continue;
        const auto value = loaded_value(option);
        if (!value) {
            found.unknown.push_back(option.name);
        } else if (as_printed(*value) != as_printed(option.value)) {
            found.others.push_back(fmt::format("{} is {}, not {}", option.name,
                                               value->empty() ? "empty" : *value, option.value));
        }
    }
    return found;
}

fs::path find_persistence_unit() {
    for (const char* folder : {"/etc", "/usr/lib", "/lib"}) {
        fs::path unit = fs::path(folder) / "systemd/system/nvidia-persistenced.service";
        if (is_file(unit)) return unit;
    }
    return {};
}

}  // namespace cudaprov
