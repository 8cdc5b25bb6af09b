#include "store/profile.hpp"

#include "model/platform.hpp"
#include "store/activation.hpp"

namespace cudaprov {
namespace {

using How = Setting::How;

void add_framework_settings(std::vector<Setting>& settings, const Generation& generation,
                            const std::string& prefix) {
    const auto add = [&](const Variables& variables, const std::string& cuda_home, How how) {
        for (const auto& [name, text] : variables) {
            const std::string value =
                replace_all(replace_all(text, "{capabilities}",
                                        join(texts_of(generation.extension_targets), ";")),
                            "{cuda_home}", cuda_home);
            if (!value.empty() && std::ranges::count(settings, name, &Setting::name) == 0)
                settings.push_back({name, value, how});
        }
    };
    for (const auto& id : generation.frameworks()) add(id.info().variables, prefix, How::set);
    // Between quotes, XLA reads a backslash as an escape.
    const std::string with_slashes = fs::path(prefix).generic_string();
    // XLA takes the last of a repeated flag, so these win over a stale one in a .bashrc.
    for (const auto& id : generation.frameworks())
        add(id.info().flags, contains(prefix, " ") ? '"' + with_slashes + '"' : with_slashes,
            How::append_flags);
}

void add_users_variable(std::vector<Setting>& settings, const std::string& name,
                        const std::string& text) {
    How how = How::set;
    if (is_path_list(name)) how = How::prepend_folders;
    if (name == "XLA_FLAGS") how = How::append_flags;
    const std::string value =
        how == How::prepend_folders ? k_platform.join_list(k_platform.split_list(text)) : text;
    if (how != How::set && value.empty()) return;
    const auto own = std::ranges::find(settings, name, &Setting::name);
    if (own == settings.end()) {
        settings.push_back({name, value, how});
    } else if (how == How::set) {
        own->value = value;
    } else {
        own->value = how == How::append_flags ? own->value + " " + value
                                              : value + k_platform.list_separator + own->value;
    }
}

}  // namespace

std::vector<Setting> settings_of(const Generation& generation, const fs::path& base) {
    const std::string prefix = (base / "cuda").string();
    const std::string venv = (base / "venv").string();
    std::vector<Setting> settings{{"CUDAPROV_ENV", generation.name()}};
    Strings programs;
    if (generation.has_python()) {
        settings.push_back({"VIRTUAL_ENV", venv});
        programs.push_back(k_platform.venv_bin(venv).string());
    }
    if (generation.has_cuda()) {
        settings.push_back({"CUDA_HOME", prefix});
        settings.push_back({"CUDA_PATH", prefix});
        // Windows has the libraries with the programs.
        if (!k_on_windows)
            settings.push_back({k_platform.loader_variable,
                                fmt::format("{}/{}", prefix, k_platform.cuda_library_folder),
                                How::prepend_folders});
        programs.push_back((base / "cuda" / "bin").string());
    }
    if (generation.has_gcc()) {
        const fs::path compilers = base / generation.host_compiler().filename();
        programs.push_back(compilers.string());
        settings.push_back({"CUDAHOSTCXX", (compilers / "g++").string()});
    }
    if (!programs.empty())
        settings.push_back({"PATH", k_platform.join_list(programs), How::prepend_folders});
    if (generation.has_cuda()) add_framework_settings(settings, generation, prefix);
    for (const auto& [name, value] : generation.variables)
        add_users_variable(settings, k_on_windows ? upper(name) : name, value);
    return settings;
}

std::vector<Setting> settings_here(const Generation& generation, const fs::path& base) {
    auto settings = settings_of(generation, base);
    // Some cuDNN releases load libcuda.so, which WSL has here and the loader's cache does not list.
    const fs::path wsl_driver = "/usr/lib/wsl/lib";
    const auto libraries = std::ranges::find(settings, k_platform.loader_variable, &Setting::name);
    if (generation.has_cuda() && libraries != settings.end() && !k_on_windows &&
        is_file(wsl_driver / "libcuda.so"))
        libraries->value += ":" + wsl_driver.string();
    return settings;
}

Variables with_settings(Variables variables, const std::vector<Setting>& settings) {
    for (const auto& [name, value, how] : settings) {
        std::string& current = variables[name];
        if (how == How::set || current.empty()) {
            current = value;
        } else if (how == How::prepend_folders) {
            const std::string start = value + k_platform.list_separator;
            if (!(current + k_platform.list_separator).starts_with(start)) current.insert(0, start);
        } else if (!(" " + current).ends_with(" " + value)) {
            current += " " + value;
        }
    }
    return variables;
}

Variables variables_for(const Generation& generation) {
    Variables variables = without_environment(current_variables());
    // With no PATH at all, programs are sought in these; prepending must not lose them.
    if (!k_on_windows) variables.emplace("PATH", "/usr/local/bin:/usr/bin:/bin");
    // As a venv's own activate script does.
    if (generation.has_python()) variables.erase("PYTHONHOME");
    return with_settings(std::move(variables), settings_here(generation, generation.folder));
}

std::string shell_commands(const std::vector<Setting>& settings) {
    std::string text;
    for (const auto& [name, value, how] : settings) {
        const std::string quoted = shell_quote(value);
        if (how == How::set) {
            text += fmt::format("export {}={}\n", name, quoted);
        } else if (how == How::prepend_folders) {
            text += fmt::format(
                "case \"${{{0}-}}:\" in {1}:*) ;; *) {0}={1}\"${{{0}:+:${0}}}\" ;; esac; export "
                "{0}\n",
                name, quoted);
        } else {
            text += fmt::format(
                "case \" ${{{0}-}}\" in *' '{1}) ;; *) {0}=\"${{{0}:+${0} }}\"{1} ;; esac; export "
                "{0}\n",
                name, quoted);
        }
    }
    return text;
}

std::string profile_text(const Generation& generation) {
    return shell_commands(settings_of(generation, generation.lasting_folder()));
}

}  // namespace cudaprov
