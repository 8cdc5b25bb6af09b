#include "verify/python_dlls.hpp"

#include "binary/pe.hpp"
#include "host/windows_pythons.hpp"
#include "os/windows_system.hpp"
#include "store/generation.hpp"
#include "verify/advice.hpp"

namespace cudaprov {
namespace {

// The folder of the Python that a venv was made from; empty for no venv.
fs::path home_of_venv(const fs::path& venv) {
    for (const auto& line : split(try_read_file(venv / "pyvenv.cfg").value_or(""), "\r\n")) {
        const auto equals = line.find('=');
        if (equals != std::string::npos && trim(line.substr(0, equals)) == "home")
            return trim(line.substr(equals + 1));
    }
    return {};
}

// These are in the process before any module is, or are modules that another has imported.
bool comes_with_python(const std::string& dll) {
    const std::string name = lower(dll);
    return name.starts_with("python3") || name == "vcruntime140.dll" || name.ends_with(".pyd");
}

}  // namespace

PythonDlls::PythonDlls(const fs::path& executable, Variables variables)
    : m_program_folder(executable.parent_path()), m_variables(std::move(variables)) {
    if (!k_on_windows) return;
    const fs::path venv = m_program_folder.parent_path();
    const fs::path home = home_of_venv(venv);
    // An old venv has a copy of the interpreter. A newer one's python.exe starts the original.
    if (!home.empty() && python_series_in(m_program_folder).empty()) m_program_folder = home;
    m_version = python_series_in(m_program_folder);
    if (is_folder(m_program_folder / "conda-meta") && ignores_path())
        m_added.push_back(m_program_folder / "Library" / "bin");
    // A generation's Python does this as it starts.
    if (!home.empty() && is_complete(venv.parent_path()))
        add_folder(generation_at(venv.parent_path()).libraries());
}

void PythonDlls::add_folder(const fs::path& folder) {
    add_once(m_added, folder);
    m_variables["PATH"].insert(0, folder.string() + ";");
}

bool PythonDlls::ignores_path() const { return m_version >= Version::of(3, 8); }

DllOrder PythonDlls::for_module(const fs::path& module) const {
    const DllFolder own{module.parent_path(), "the module's folder"};
    DllOrder order = by_name();
    if (ignores_path()) {
        // What else a search by name would find is listed, as out of reach.
        for (auto& folder : order) folder.via.clear();
        DllOrder searched{own, {m_program_folder, k_via_program}};
        for (const auto& folder : m_added) searched.push_back({folder, "Python's DLL directories"});
        searched.push_back({windows_system_folder(), k_via_system});
        order.insert(order.begin(), searched.begin(), searched.end());
    } else {
        // The module's folder takes the place of the program's.
        order[0].via.clear();
        order.insert(order.begin(), own);
    }
    return order;
}

DllOrder PythonDlls::by_name() const { return standard_dll_order(m_program_folder, m_variables); }

std::vector<DllProblem> PythonDlls::problems_of(const fs::path& module) const {
    auto problems = find_dll_problems(module, for_module(module), comes_with_python);
    // Before 3.8, frameworks load the runtime by name first, which finds one beside python.exe.
    std::erase_if(problems, [&](const DllProblem& problem) {
        return !ignores_path() && is_cpp_runtime(problem.lookup.name) &&
               is_file(m_program_folder / problem.lookup.name);
    });
    return problems;
}

LibraryLookup PythonDlls::cpp_runtime() const {
    return find_dll(k_cpp_runtime, ignores_path() ? for_module({}) : by_name());
}

Answer load_library(const Prober& prober, const fs::path& library, const DllOrder& order) {
    Answer answer = prober.ask({"library", library.string()});
    if (!k_on_windows || answer.error.empty()) return answer;
    if (!library.has_parent_path()) answer.message = library.string() + " is not found";
    for (const auto& problem : find_dll_problems(library, order))
        answer.message += "\n" + problem.describe();
    return answer;
}

std::vector<DllProblem> problems_of_failed_load(const Node& load, const fs::path& python,
                                                Variables variables) {
    if (load["files"].texts().empty()) return {};
    variables["PATH"] = load["search_path"].text();
    PythonDlls dlls(python, std::move(variables));
    for (const auto& folder : load["folders"].texts()) dlls.add_folder(folder);
    std::vector<DllProblem> problems;
    Strings named;
    for (const auto& file : load["files"].texts()) {
        for (auto& problem : dlls.problems_of(file)) {
            if (has(named, lower(problem.lookup.name))) continue;
            named.push_back(lower(problem.lookup.name));
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

std::optional<Check> check_cpp_runtime(const Manifest& manifest, const PythonDlls& dlls,
                                       const Component& framework, const Version& release) {
    const Version needed = manifest.windows.cpp_runtime_of(framework.key(), release);
    if (!k_on_windows || needed.empty()) return std::nullopt;
    const LibraryLookup lookup = dlls.cpp_runtime();
    std::string found = "there is none";
    if (const LibraryCopy* picked = lookup.picked()) {
        const Version version = read_pe_version(picked->path).file;
        if (version.empty() || version >= needed) return std::nullopt;
        found = fmt::format("{} is {}", picked->path.string(), version.series());
    }
    return Check{"cpp-runtime", Status::warn,
                 fmt::format("{} {} needs {} {} or later, and {}", framework.title(), release,
                             k_cpp_runtime, needed, found),
                 "system-runtime-missing", advice::k_cpp_runtime};
}

std::vector<DllProblem> explain_failed_load(Answer& answer, const fs::path& python,
                                            const Variables& variables) {
    const Node& failed = answer.facts["failed_load"];
    auto problems = problems_of_failed_load(failed, python, variables);
    if (problems.empty()) return problems;
    constexpr std::size_t k_most_listed = 12;
    // A framework may wrap the loader's one line in a page of its own.
    answer.message = failed["message"].text();
    for (std::size_t i = 0; i < std::min(problems.size(), k_most_listed); ++i)
        answer.message += "\n" + problems[i].describe();
    return problems;
}

}  // namespace cudaprov
