#include "host/tools.hpp"

#include "binary/pe.hpp"
#include "host/dll_search.hpp"
#include "host/windows_pythons.hpp"
#include "os/file_status.hpp"
#include "os/process.hpp"
#include "os/trust.hpp"
#include "os/windows_system.hpp"

namespace cudaprov {
namespace {

bool is_safe_for_all_users(const fs::path& executable) {
    for (fs::path path = executable; path != path.root_path(); path = path.parent_path()) {
        const auto status = try_stat(path);
        if (!status || !status->is_owned_by_root) return false;
        const fs::perms others = fs::perms::others_exec | fs::perms::others_write;
        if ((status->permissions & others) != fs::perms::others_exec) return false;
    }
    return true;
}

// With the patch number when the headers are installed.
Version full_version(const fs::path& prefix, const Version& series) {
    const auto header =
        try_read_file(prefix / fmt::format("include/python{}/patchlevel.h", series)).value_or("");
    const Strings words = split(header, " \t\n\"");
    const auto name = std::ranges::find(words, "PY_VERSION");
    if (name == words.end() || name + 1 == words.end()) return series;
    return Version::parse(*(name + 1)).value_or(series);
}

std::optional<MachineProgram> examine(const fs::path& executable, Audience audience) {
    const std::string name = executable.filename().string();
    constexpr std::string_view k_stem = "python";
    if (!name.starts_with(k_stem)) return std::nullopt;
    const auto series = Version::parse(name.substr(k_stem.size()));
    if (!series || series->size() != 2) return std::nullopt;

    const fs::path prefix = executable.parent_path().parent_path();
    // Version managers' shims have no library beside them; Debian ships ensurepip separately.
    const bool makes_venvs = is_file(prefix / "lib" / name / "ensurepip/__main__.py") ||
                             is_file(prefix / "lib64" / name / "ensurepip/__main__.py");
    // A conda environment changes or goes away with the project that it belongs to.
    if (!makes_venvs || is_folder(prefix / "conda-meta") || !is_file(executable))
        return std::nullopt;
    if (audience == Audience::everyone && !is_safe_for_all_users(executable)) return std::nullopt;
    if (!may_run(executable)) return std::nullopt;
    return MachineProgram{full_version(prefix, *series),
                          executable,
                          {},
                          is_file(prefix / "include" / name / "Python.h") ||
                              is_file(prefix / "include" / (name + "m") / "Python.h")};
}

// A plan for everyone is one that root will carry out, whoever makes it.
bool is_trusted(const fs::path& program, Audience audience) {
    return audience == Audience::everyone ? part_that_others_can_change(program).empty()
                                          : may_run(program);
}

std::vector<fs::path> copies_of(const std::string& name, const std::vector<fs::path>& folders) {
    std::vector<fs::path> copies;
    for (const auto& folder : folders) {
        if (const auto found = find_program(name, {folder})) copies.push_back(*found);
    }
    return copies;
}

// Empty when there is none.
fs::path first_trusted(const std::vector<fs::path>& programs, Audience audience) {
    const auto found = std::ranges::find_if(
        programs, [&](const fs::path& program) { return is_trusted(program, audience); });
    return found == programs.end() ? fs::path() : *found;
}

std::vector<fs::path> conda_clients(const std::vector<fs::path>& folders) {
    std::vector<fs::path> clients;
    for (const char* name : {"micromamba", "mamba", "conda"})
        append(clients, copies_of(name, folders));
    // The clients' shell hooks set these, and may leave the program off the PATH.
    for (const char* name : {"MAMBA_EXE", "CONDA_EXE"}) {
        if (is_file(variable(name))) clients.emplace_back(variable(name));
    }
    // On Windows, conda puts only a batch file on the PATH. Its program is in a folder nearby.
    for (const auto& folder : k_on_windows ? folders : std::vector<fs::path>()) {
        if (lower(folder.filename().string()) == "condabin")
            append(clients, copies_of("conda", {folder.parent_path() / "Scripts"}));
    }
    return clients;
}

std::vector<fs::path> compiler_folders() {
    auto folders = search_folders(variable("PATH"));
    // Under `cudaprov run`, the first g++ is an environment's own.
    std::erase_if(folders,
                  [](const fs::path& folder) { return folder.filename() == "host-compiler"; });
    return folders;
}

}  // namespace

std::vector<MachineProgram> find_pythons(const std::vector<PythonRelease>& releases,
                                         const std::vector<fs::path>& folders, Audience audience) {
    std::vector<MachineProgram> pythons;
    const auto consider = [&](const fs::path& program) {
        if (!is_file(program)) return;
        const fs::path executable = real_path(program);
        if (std::ranges::count(pythons, executable, &MachineProgram::executable) > 0) return;
        if (const auto python = examine(executable, audience)) pythons.push_back(*python);
    };
    for (const auto& folder : folders) consider(folder / "python3");
    // Listing /usr/bin takes longer than asking for each name that could be there.
    for (const auto& release : releases) {
        for (const auto& folder : folders) consider(folder / ("python" + release.version.str()));
    }
    return pythons;
}

std::vector<MachineProgram> find_compilers(const Manifest& manifest, Audience audience) {
    // nvcc for Windows takes only Microsoft's compiler.
    if (k_on_windows) return {};
    const auto folders = compiler_folders();
    std::vector<MachineProgram> compilers;
    if (const fs::path plain = first_trusted(copies_of("g++", folders), audience); !plain.empty()) {
        Command ask{{plain.string(), "-dumpversion"}};
        ask.time_limit = std::chrono::seconds(10);
        if (const auto version = Version::parse(trim(run_command(ask).out)))
            compilers.push_back({version->first(1), plain});
    }
    for (int major = manifest.cuda.at(0).newest_gcc.major(); major > 0; --major) {
        const fs::path found =
            first_trusted(copies_of(fmt::format("g++-{}", major), folders), audience);
        if (!found.empty()) compilers.push_back({Version(std::to_string(major)), found});
    }
    return compilers;
}

std::optional<fs::path> find_c_compiler(const std::vector<fs::path>& folders) {
    const auto gcc = find_program("gcc", folders);
    return gcc ? gcc : find_program("clang", folders);
}

Strings describe_untrusted(bool conda, bool compiler) {
    Strings sentences;
    const auto consider = [&](const std::vector<fs::path>& programs) {
        if (programs.empty() || may_run(programs[0])) return;
        sentences.push_back(fmt::format("Root does not run {}, since another user can change {}.",
                                        programs[0].string(),
                                        part_that_others_can_change(programs[0]).string()));
    };
    if (conda) consider(conda_clients(search_folders(variable("PATH"))));
    if (compiler) consider(copies_of("g++", compiler_folders()));
    return sentences;
}

Strings find_build_tools(const Recipes& recipes) {
    Strings names;
    for (const auto& [name, tool] : recipes.tools) {
        const auto is_there = [](const std::string& file) { return is_file("/usr/" + file); };
        if (std::ranges::any_of(tool.files, is_there)) names.push_back(name);
    }
    return names;
}

Tools find_tools(const Manifest& manifest, Audience audience) {
    const auto folders = search_folders(variable("PATH"));
    if (k_on_windows) {
        auto python_folders = registered_python_folders();
        append(python_folders, folders);
        return {.pythons = find_windows_pythons(python_folders),
                .conda = first_trusted(conda_clients(folders), audience),
                .cpp_runtime = read_pe_version(windows_system_folder() / k_cpp_runtime).file};
    }
    // The distribution's own Python is the one most likely to stay.
    std::vector<fs::path> python_folders{"/usr/bin"};
    for (const auto& folder : folders) add_once(python_folders, folder);
    Tools tools{find_pythons(manifest.pythons, python_folders, audience),
                first_trusted(conda_clients(folders), audience)};
    auto compilers = compiler_folders();
    compilers.emplace_back("/usr/bin");
    tools.has_c_compiler = find_c_compiler(compilers).has_value();
    return tools;
}

}  // namespace cudaprov
