#include "assemble/python_pin.hpp"

#include "embedded/venv_startup_py.hpp"
#include "embedded/venv_startup_windows_py.hpp"
#include "store/profile.hpp"
#include "store/site_packages.hpp"

namespace cudaprov {
namespace {

std::string python_bytes(std::string_view text) {
    std::string literal = "b'";
    for (const char c : text) {
        const bool is_plain = is_alnum(c) || has(std::string_view("/:._-= "), c);
        literal += is_plain ? std::string(1, c) : fmt::format("\\x{:02x}", std::uint8_t(c));
    }
    return literal + "'";
}

const char* verb_for(const Setting& setting, const Generation& generation) {
    if (setting.how == Setting::How::prepend_folders) return "prepend";
    if (setting.how == Setting::How::append_flags) return "append";
    // A value from an editor's settings or the command line goes before the file's `env:`.
    return generation.variables.contains(setting.name) ? "default" : "set";
}

std::string module_text(const Generation& generation) {
    std::string settings;
    for (const auto& setting : settings_here(generation, generation.folder)) {
        settings += fmt::format("    ('{}', {}, {}),\n", verb_for(setting, generation),
                                python_bytes(setting.name), python_bytes(setting.value));
    }
    const fs::path libraries = generation.has_cuda() ? generation.libraries() : "";
    return fmt::format(
        "{}\n\nstart({}, {}, [\n{}])\n",
        k_on_windows ? embedded::venv_startup_windows_py() : embedded::venv_startup_py(),
        python_bytes(generation.name()), python_bytes(libraries.string()), settings);
}

}  // namespace

void write_python_pin(const Generation& generation) {
    for (const auto& site : site_folders(generation.venv())) {
        write_file(site / "_cudaprov_pin.py", module_text(generation));
        write_file(site / "_cudaprov_pin.pth", "import _cudaprov_pin\n");
    }
}

}  // namespace cudaprov
