#include "sources/index_settings.hpp"

#include <array>

#include "base/json.hpp"
#include "base/url.hpp"
#include "embedded/pip_settings_py.hpp"

namespace cudaprov {
namespace {

constexpr std::array k_location_lists{"index-url", "extra-index-url", "find-links"};
constexpr std::array k_file_settings{"cert", "client-cert"};

// cudaprov decides these itself, or they only concern what pip prints, caches or installs where.
bool is_beside_the_point(const std::string& name) {
    static const Strings k_names = split(
        "break-system-packages cache-dir compile config-file dest disable-pip-version-check "
        "exists-action format log no-cache-dir no-color no-compile no-input "
        "no-python-version-warning "
        "no-warn-conflicts no-warn-script-location prefer-binary prefix progress-bar quiet "
        "require-hashes require-virtualenv require-venv resume-retries root root-user-action "
        "target "
        "upgrade upgrade-strategy user verbose version",
        " ");
    return has(k_names, name);
}

// pip splits its lists at spaces, so a path is written as a URL.
std::string as_location(const std::string& place, const fs::path& base) {
    if (contains(place, "://") || place.starts_with("file:")) return place;
    return file_url((base / with_home_folder(place)).lexically_normal().string());
}

void pass_certificates(const std::string& named, Command& command) {
    Variables& variables = command.variables;
    std::string bundle = named;
    // pip's HTTP library reads these.
    for (const char* name : {"CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE"}) {
        if (named.empty() && variables.contains(name)) bundle = variables.at(name);
    }
    if (!bundle.empty()) {
        variables.erase("SSL_CERT_FILE");
        variables.erase("SSL_CERT_DIR");
        variables[is_folder(bundle) ? "SSL_CERT_DIR" : "SSL_CERT_FILE"] = bundle;
    } else if (k_on_windows || !list_if_permitted("/etc/ssl/certs").empty()) {
        command.arguments.emplace_back("--system-certs");
    }
}

}  // namespace

IndexSettings IndexSettings::read(const ClientContext& context, const fs::path& python,
                                  const fs::path& base) {
    const ProcessResult outcome =
        run_command({{python.string(), "-SE", "-c", std::string(embedded::pip_settings_py())},
                     client_variables(context),
                     context.home.scratch()});
    if (!outcome.ok()) {
        throw InputError("bad-value", "cannot read pip's settings" + quote_output(outcome.err),
                         "Correct that file: `pip config list` says what is wrong in it.");
    }
    IndexSettings settings;
    const Node found = parse_json(outcome.out, "pip's settings");
    for (const auto& entry : found.entries()) {
        if (has(k_location_lists, entry.key)) {
            for (const auto& place : split(entry.text(), " \t\r\n"))
                settings.add_word(entry.key, as_location(place, base));
        } else if (has(k_file_settings, entry.key)) {
            settings.m_values[entry.key] = path_of_file_url(as_location(entry.text(), base));
        } else if (!is_beside_the_point(entry.key)) {
            settings.m_values[entry.key] = entry.text();
        }
    }
    return settings;
}

bool IndexSettings::take_option(const Requirement& option, const fs::path& base) {
    static const std::map<std::string, std::string> k_short{{"-i", "index-url"},
                                                            {"-f", "find-links"}};
    IndexSettings changed = *this;
    const Strings parts = split(option.value(), " ");
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        const bool is_short = k_short.contains(part->substr(0, 2));
        const auto name_end = is_short ? 2 : std::min(part->find('='), part->size());
        if (!is_short && !part->starts_with("--")) return false;
        const std::string name =
            is_short ? k_short.at(part->substr(0, 2)) : part->substr(2, name_end - 2);
        if (name == "no-index" || name == "pre") changed.m_values[name] = "1";
        if (name == "no-index" || name == "pre" || name == "prefer-binary" ||
            name == "require-hashes")
            continue;
        std::string value = part->substr(std::min(name_end + (is_short ? 0 : 1), part->size()));
        if (value.empty() && part + 1 != parts.end()) value = *++part;
        std::erase_if(value, [](char c) { return c == '"' || c == '\''; });
        if (name == "index-url") {
            changed.m_values.erase(name);
            changed.m_values.erase("extra-index-url");
        }
        if (has(k_location_lists, name)) {
            const fs::path beside = fs::path(option.at.file).parent_path();
            const bool is_beside = !contains(value, "://") && path_taken(beside / value);
            changed.add_word(name, as_location(value, is_beside ? beside : base));
        } else if (name == "trusted-host") {
            changed.add_word(name, value);
        } else if (name == "only-binary" || name == "no-binary") {
            std::string& list = changed.m_values[name];
            list += (list.empty() ? "" : ",") + value;
        } else {
            return false;
        }
    }
    *this = std::move(changed);
    return true;
}

void IndexSettings::add_find_links(const std::string& place) {
    add_word("find-links", as_location(place, "/"));
}

IndexSettings IndexSettings::cut_off(const fs::path& folder) const {
    IndexSettings settings = *this;
    settings.m_values["no-index"] = "1";
    settings.m_values.erase("find-links");
    for (const auto& place : words("find-links")) {
        if (!is_url(place)) settings.add_find_links(place);
    }
    settings.add_find_links(folder.string());
    return settings;
}

IndexSettings IndexSettings::for_pinned_files() const {
    IndexSettings settings = *this;
    for (const char* name : {"no-binary", "only-binary", "constraint"})
        settings.m_values.erase(name);
    return settings;
}

void IndexSettings::move_paths(const std::function<fs::path(const fs::path&)>& move) {
    for (const auto& name : k_location_lists) {
        Strings places = words(name);
        for (auto& place : places) {
            const fs::path path = path_of_file_url(place);
            if (path_taken(path)) place = file_url(move(path).string());
        }
        if (!places.empty()) m_values[name] = join(places, " ");
    }
    for (const char* name : {"cert", "client-cert", "constraint"}) {
        if (path_taken(text(name))) m_values[name] = move(text(name)).string();
    }
}

std::string IndexSettings::text(const std::string& name) const {
    return m_values.contains(name) ? m_values.at(name) : "";
}

Strings IndexSettings::words(const std::string& name) const { return split(text(name), " \t\r\n"); }

bool IndexSettings::is_on(const std::string& name) const {
    return has(Strings{"y", "yes", "t", "true", "on", "1"}, lower(text(name)));
}

void IndexSettings::add_word(const std::string& name, const std::string& word) {
    m_values[name] = trim(text(name) + " " + word);
}

std::string IndexSettings::first_unknown_to_uv() const {
    static const Strings k_passed = split(
        "cert client-cert extra-index-url find-links index-url no-binary no-index only-binary pre "
        "proxy "
        "retries timeout trusted-host",
        " ");
    for (const auto& [name, value] : m_values) {
        if (!has(k_passed, name)) return name;
    }
    return {};
}

void IndexSettings::pass_to_pip(Command& command) const {
    std::erase_if(command.variables,
                  [](const auto& entry) { return entry.first.starts_with("PIP_"); });
    command.variables["PIP_CONFIG_FILE"] = k_on_windows ? "nul" : "/dev/null";
    for (const auto& [name, value] : m_values)
        command.variables["PIP_" + upper(replace_all(name, "-", "_"))] = value;
}

void IndexSettings::pass_to_uv(Command& command) const {
    Variables& variables = command.variables;
    const auto set = [&](const char* name, const std::string& value) {
        if (!value.empty()) variables[name] = value;
    };
    set("UV_INDEX_URL", text("index-url"));
    set("UV_EXTRA_INDEX_URL", text("extra-index-url"));
    Strings pages = words("find-links");
    // pip passes over a folder that is not there, and uv would stop.
    std::erase_if(pages, [](const std::string& page) {
        return !is_url(page) && !path_taken(path_of_file_url(page));
    });
    for (auto& page : pages) page = replace_all(page, ",", "%2C");
    set("UV_FIND_LINKS", join(pages, ","));
    set("UV_INSECURE_HOST", join(words("trusted-host"), " "));
    set("UV_HTTP_RETRIES", text("retries"));
    set("UV_HTTP_TIMEOUT", text("timeout").substr(0, text("timeout").find('.')));
    set("SSL_CLIENT_CERT", text("client-cert"));
    if (const std::string proxy = text("proxy"); !proxy.empty()) {
        for (const char* name : {"http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"})
            set(name, contains(proxy, "://") ? proxy : "http://" + proxy);
    }
    pass_certificates(text("cert"), command);
    // pip takes the best version of all the indexes, and uv would stop at the first with the name.
    append(command.arguments, {"--index-strategy", "unsafe-best-match"});
    if (is_on("no-index")) command.arguments.emplace_back("--no-index");
    if (is_on("pre")) append(command.arguments, {"--prerelease", "allow"});
    for (const std::string option : {"only-binary", "no-binary"}) {
        for (const auto& name : split(text(option), ", \n"))
            append(command.arguments, {"--" + option, name});
    }
}

}  // namespace cudaprov
