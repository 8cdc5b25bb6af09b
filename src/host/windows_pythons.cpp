#include "host/windows_pythons.hpp"

#include "binary/pe.hpp"
#include "os/process.hpp"
#include "os/windows_system.hpp"

namespace cudaprov {
namespace {

// With the patch number when the headers are installed.
Version with_patch_number(const fs::path& folder, const Version& series) {
    const Strings words =
        split(try_read_file(folder / "include" / "patchlevel.h").value_or(""), " \t\r\n\"");
    const auto name = std::ranges::find(words, "PY_VERSION");
    const auto stated = words.end() - name > 1 ? Version::parse(*(name + 1)) : std::nullopt;
    return stated && stated->starts_with(series) ? *stated : series;
}

// An entry of the PATH may be on a drive that is gone, or have a name that no folder can have.
std::optional<MachineProgram> python_in(const fs::path& folder) try {
    const fs::path executable = folder / "python.exe";
    // A venv's Scripts and a version manager's shims have no library beside them. A conda
    // environment changes or goes away with the project that it belongs to.
    if (is_from_the_store(folder) || !is_file(executable) ||
        !is_file(folder / "Lib" / "ensurepip" / "__main__.py") ||
        !is_file(folder / "Lib" / "venv" / "__init__.py") || is_folder(folder / "conda-meta") ||
        !is_x86_64_pe(executable))
        return std::nullopt;
    const Version series = python_series_in(folder);
    if (series.empty()) return std::nullopt;
    return MachineProgram{with_patch_number(folder, series),
                          real_path(executable),
                          {},
                          is_file(folder / "include" / "Python.h")};
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace

Version python_series_in(const fs::path& folder) {
    constexpr std::string_view k_stem = "python";
    for (const auto& path : list_if_permitted(folder)) {
        const std::string name = lower(path.stem().string());
        if (lower(path.extension().string()) != ".dll" || !name.starts_with(k_stem)) continue;
        // python3.dll only forwards to it, and python313t.dll is another build's.
        const std::string digits = name.substr(k_stem.size());
        if (digits.size() > 1 && digits.size() < 4 && std::ranges::all_of(digits, is_digit))
            return Version(digits.substr(0, 1) + "." + digits.substr(1));
    }
    return {};
}

std::vector<fs::path> registered_python_folders() {
    const std::string top = R"(Software\Python)";
    std::vector<fs::path> folders;
    for (const Hive hive : {Hive::user, Hive::machine}) {
        for (const auto& company : registry_subkeys(hive, top)) {
            for (const auto& tag : registry_subkeys(hive, fmt::format(R"({}\{})", top, company))) {
                const std::string key = fmt::format(R"({}\{}\{}\InstallPath)", top, company, tag);
                const fs::path executable = registry_text(hive, key, "ExecutablePath");
                const fs::path folder = executable.empty() ? fs::path(registry_text(hive, key, ""))
                                                           : executable.parent_path();
                if (folder.is_absolute()) add_once(folders, folder);
            }
        }
    }
    return folders;
}

std::vector<MachineProgram> find_windows_pythons(const std::vector<fs::path>& folders) {
    std::vector<MachineProgram> pythons;
    for (const auto& folder : folders) {
        const auto python = python_in(folder);
        if (python &&
            std::ranges::count(pythons, python->executable, &MachineProgram::executable) == 0)
            pythons.push_back(*python);
    }
    return pythons;
}

std::vector<fs::path> python_search_folders() {
    auto folders = search_folders(variable("PATH"));
    append(folders, registered_python_folders());
    if (k_on_windows) std::ranges::stable_partition(folders, std::not_fn(is_from_the_store));
    return folders;
}

bool is_from_the_store(const fs::path& path) {
    return std::ranges::any_of(
        path, [](const fs::path& part) { return lower(part.string()) == "windowsapps"; });
}

}  // namespace cudaprov
