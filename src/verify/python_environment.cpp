#include "verify/python_environment.hpp"

#include <set>

#include "model/platform.hpp"
#include "verify/probe_child.hpp"

namespace cudaprov {

fs::path interpreter_of(const std::string& name) {
    if (is_file(k_platform.venv_python(name))) return k_platform.venv_python(fs::absolute(name));
    if (contains(name, "/") || is_file(name)) {
        if (is_file(name)) return fs::absolute(name);
    } else if (auto found = find_program(name, search_folders(variable("PATH")))) {
        return *found;
    }
    throw InputError("file-missing", Position{name}, "there is no such Python",
                     "Give the path of an environment's interpreter, such as .venv/bin/python.");
}

PythonEnvironment read_python_environment(const Manifest& manifest, const Prober& prober,
                                          const fs::path& executable) {
    const std::string script = fmt::format(
        "import json, platform; print('\\n{}' + json.dumps(dict(path=sys.path, prefix=sys.prefix, "
        "version=platform.python_version())))",
        k_probe_answer);
    const Answer answer = prober.ask_program(python_command(executable, script), prober.time_limit);
    if (!answer.error.empty()) {
        throw InputError(
            "bad-python", Position{executable.string()},
            "this does not run as a Python: " + answer.message,
            "Give the path of an environment's interpreter, such as .venv/bin/python.");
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
