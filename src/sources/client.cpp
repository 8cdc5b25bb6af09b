#include "sources/client.hpp"

#include <fmt/core.h>

namespace cudaprov {

std::string network_advice() {
    std::string fix = "Check the network and the client's own settings (" +
                      std::string(k_pip_settings_file) + ", .condarc).";
    if (!variable("SUDO_USER").empty()) {
        fix +=
            " sudo drops your proxy variables and those settings: keep them with `sudo "
            "--preserve-env=https_proxy`, or set the proxy in /etc/cudaprov/config.yaml.";
    }
    return fix;
}

SourceFailure::SourceFailure(const std::string& what, const std::string& client_output)
    : Error("source-failed", what + quote_output(client_output),
            says_disk_is_full(client_output) ? k_full_disk_advice : network_advice()) {}

bool says_disk_is_full(const std::string& output) {
    return contains(output, "No space left") || contains(output, "quota exceeded") ||
           contains(output, "not enough space on the disk");
}

void require_network(const ClientContext& context, const std::string& what) {
    if (!context.offline) return;
    throw SourceFailure(Error(
        "offline", fmt::format("--offline: no store, cache or folder in `sources` has {}", what),
        "Run `cudaprov bundle` on a machine with a network, and apply that bundle here, with no "
        "--upgrade."));
}

void set_temporary_folder(Variables& variables, const fs::path& folder) {
    variables["TMPDIR"] = folder.string();
    if (k_on_windows) variables["TMP"] = variables["TEMP"] = folder.string();
}

void add_proxy(Variables& variables, const std::string& proxy) {
    if (proxy.empty()) return;
    for (const char* name : {"https_proxy", "http_proxy"}) variables.emplace(name, proxy);
}

Variables client_variables(const ClientContext& context) {
    Variables variables = current_variables();
    // The caller's Python settings must not leak into the one being built.
    for (const char* name : {"PYTHONHOME", "PYTHONPATH", "VIRTUAL_ENV"}) variables.erase(name);
    // uv gets pip's settings, and none of its own.
    std::erase_if(variables, [](const auto& entry) { return entry.first.starts_with("UV_"); });
    variables["PYTHONNOUSERSITE"] = "1";
    // A client starts git, a compiler or a shell by its name.
    if (variables.contains("PATH")) variables["PATH"] = trusted_search_path(variables["PATH"]);
    variables["NO_COLOR"] = "1";
    const fs::path temporary = context.home.scratch() / "clients";
    fs::create_directories(temporary);
    set_temporary_folder(variables, temporary);
    // On Windows, Python would write to a pipe in the code page of the machine's language.
    if (k_on_windows) variables["PYTHONIOENCODING"] = "utf-8";

    if (context.offline) variables["PIP_NO_INDEX"] = "1";
    if (!context.glibc.empty()) variables["CONDA_OVERRIDE_GLIBC"] = context.glibc.str();
    const auto& [proxy, ca, stall] = context.network;
    if (!variables.contains("HTTPS_PROXY")) add_proxy(variables, proxy);
    if (!ca.empty()) {
        for (const char* name : {"PIP_CERT", "CONDA_SSL_VERIFY", "MAMBA_SSL_VERIFY"}) {
            variables.emplace(name, ca.string());
        }
    }
    return variables;
}

std::string quote_output(const std::string& output) {
    constexpr std::size_t k_longest_line = 300;
    std::string quoted;
    for (const auto& line : split(last_lines(output, 12), "\n")) {
        quoted += "\n  | " + redact_credentials(line).substr(0, k_longest_line);
    }
    return quoted;
}

}  // namespace cudaprov
