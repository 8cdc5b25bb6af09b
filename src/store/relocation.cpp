#include "store/relocation.hpp"

#include "model/platform.hpp"
#include "store/profile.hpp"

namespace cudaprov {
namespace {

// A link left at the old place, or a second mount of the folder, keeps the old paths working.
bool is_same_folder(const fs::path& one, const fs::path& other) {
    return is_folder(one) && fs::equivalent(one, other);
}

// The environment's folder as a profile names it; empty when it names none.
fs::path folder_in_profile(const std::string& text, const Generation& generation) {
    const std::string ending = "/envs/" + generation.name();
    for (const auto& line : split(text, "\n")) {
        const auto end = line.find(ending + "/current/");
        const auto start = line.find('/');
        if (line.starts_with("export ") && end != std::string::npos)
            return replace_all(line.substr(start, end - start), "'\\''", "'") + ending;
    }
    return {};
}

fs::path built_at(const Generation& generation) {
    if (!generation.built_at.empty()) return generation.built_at;
    const fs::path folder =
        folder_in_profile(read_file_if_present(generation.profile()).value_or(""), generation);
    return folder.empty() ? generation.folder : folder / generation.number();
}

}  // namespace

bool has_intact_profile(const Generation& generation) {
    if (k_on_windows) return true;
    const std::string text = read_file_if_present(generation.profile()).value_or("");
    if (text == profile_text(generation)) return true;
    const fs::path named = folder_in_profile(text, generation);
    return is_same_folder(named, generation.folder.parent_path()) &&
           text == shell_commands(settings_of(generation, named / "current"));
}

std::string why_not_runnable(const Generation& generation) {
    if (!generation.has_python() && !generation.has_gcc()) return {};
    if (const fs::path origin = built_at(generation); !is_same_folder(origin, generation.folder)) {
        return fmt::format("{} was moved or copied from {}, to which its programs still lead",
                           generation.folder.string(), origin.string());
    }
    if (!generation.has_python()) return {};
    std::vector<fs::path> needed{generation.python()};
    // A Python that is its own venv has neither of the others.
    if (link_target(generation.venv()).empty()) {
        // On Windows, the venv's own is a launcher of the real one, and no link to it.
        needed.push_back(k_on_windows ? generation.base_python()
                                      : k_platform.venv_bin(generation.venv()) / "python3");
        needed.push_back(generation.venv() / "pyvenv.cfg");
    }
    const auto missing = std::ranges::find_if_not(needed, is_file);
    return missing == needed.end() ? "" : missing->string() + " is missing or leads nowhere";
}

void require_runnable(const Environment& environment) {
    const std::string problem = why_not_runnable(environment.generation());
    if (problem.empty()) return;
    throw Error("damaged", problem,
                fmt::format("Run `{}` to build it again.", environment.apply_command()));
}

}  // namespace cudaprov
