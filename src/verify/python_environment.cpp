#include "verify/python_environment.hpp"

#include <set>

#include "host/windows_pythons.hpp"
#include "model/platform.hpp"
#include "verify/probe_child.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_name_a_python =
    k_on_windows
        ? R"(Give the path of an environment's interpreter, such as .venv\Scripts\python.exe.)"
        : "Give the path of an environment's interpreter, such as .venv/bin/python.";

}  // namespace

fs::path interpreter_of(const std::string& name) {
    if (is_file(k_platform.venv_python(name))) return k_platform.venv_python(fs::absolute(name));
    // On Windows, conda's environments have it at their top.
    if (const fs::path top = fs::path(name) / "python.exe"; k_on_windows && is_file(top))
        return fs::absolute(top);
    if (fs::path(name).has_parent_path() || is_file(name)) {
        if (k_on_windows && is_file(name + ".exe")) return fs::absolute(name + ".exe");
        if (is_file(name)) return fs::absolute(name);
    } else if (auto found = find_program(name, python_search_folders())) {
        return *found;
    }
    throw InputError("file-missing", Position{name}, "there is no such Python", k_name_a_python);
}

PythonEnvironment read_python_environment(const Manifest& manifest, const Prober& prober,
                                          const fs::path& executable) {
    const std::string script = fmt::format(
        "import json, platform; print('\\n{}' + json.dumps(dict(path=sys.path, prefix=sys.prefix, "
        "version=platform.python_version())))",
        k_probe_answer);
    const Answer answer = prober.ask_program(python_command(executable, script), prober.time_limit);
    if (!answer.error.empty()) {
        throw InputError("bad-python", Position{executable.string()},
                         "this does not run as a Python: " + answer.message, k_name_a_python);
    }
    PythonEnvironment python{
        executable, answer.facts["version"].text(), answer.facts["prefix"].text(), {}, {}};
    std::set<fs::path> seen;
    for (const auto& folder : answer.facts["path"].texts()) {
        if (seen.insert(real_path(folder)).second) append(python.packages, packages_in(folder));
    }
    python.frameworks = find_frameworks(
        Components(manifest.framework_infos.begin(), manifest.framework_infos.end()),
        python.packages);
    return python;
}

}  // namespace cudaprov
