#include "project/draft.hpp"

#include "base/yaml.hpp"
#include "project/package_names.hpp"

namespace cudaprov {
namespace {

bool is_for_other_systems(const std::string& line) {
    const std::string marker = lower(line.substr(std::min(line.find(';'), line.size())));
    return !contains(marker, "!=") && !contains(marker, " or ") &&
           (contains(marker, "darwin") || contains(marker, "win32") || contains(marker, "windows"));
}

// Without its hashes, and without the "+cu118" that asks for one build.
std::string plain_text(const Requirement& line) {
    std::string text = trim(line.text.substr(0, line.text.find(" --hash")));
    if (text.ends_with('\\')) text = trim(text.substr(0, text.size() - 1));
    const auto tag = text.find('+');
    if (tag != std::string::npos && contains(text, "==") && !contains(text, "://"))
        text.erase(tag, text.find(';', tag) - tag);
    return text;
}

// A nightly, a candidate or a wheel's address stands for its release. Empty when it names none.
std::string framework_version(const Requirement& line) {
    std::string text = line.text.substr(0, line.text.find(';'));
    if (text.ends_with(".whl") || contains(text, ".whl#")) {
        const Strings words = split(text.substr(text.rfind('/') + 1), "-+%");
        text = "==" + (words.size() > 1 ? words[1] : "");
    } else if (contains(text, "@")) {
        return {};
    }
    const auto start = text.find_first_of("<>=!~");
    if (start == std::string::npos) return "latest";
    Strings clauses = split(join(split(text.substr(start), " ()"), ""), ",");
    for (auto& clause : clauses) {
        if (clause.starts_with("===")) clause.erase(0, 1);
        clause = clause.substr(0, clause.find_first_of("abdpr"));
        if (clause.ends_with('.')) clause.pop_back();
    }
    std::string versions = join(clauses, ",");
    const auto range = VersionRange::parse(versions);
    if (!range) return {};
    const auto exact = range->prefix();
    if (!exact) return versions;
    // To pip, ==2.1 is 2.1.0.
    return exact->str() + (exact->size() == 2 && !contains(versions, "*") ? ".0" : "");
}

// Empty unless the line allows only releases that the newest Pythons have no wheels of.
Version newest_python_for(const Requirement& line) {
    const auto range = line.range();
    for (const auto& entry : package_names()["newest_python"][line.name].entries()) {
        if (range && !range->intersects(VersionRange(">=" + entry.key.substr(1))))
            return entry.version();
    }
    return {};
}

class Drafter {
public:
    Drafter(const Project& project, const std::map<std::string, std::string>& chosen,
            const fs::path& folder)
        : m_project(project), m_chosen(chosen), m_folder(folder) {
        m_draft.python = project.python;
        m_draft.compiler = project.compiler;
    }

    Draft run() {
        for (const auto& [key, version] : m_chosen)
            m_draft.frameworks.push_back({key, version, {"--" + key}});
        for (const auto& line : m_project.requirements) take_requirement(line);
        for (const auto& option : m_project.options) take_option(option);
        for (const auto& framework : package_names()["frameworks"].entries()) {
            for (const auto& line : m_project.requirements) {
                if (is_listed(framework["users"], line.name))
                    want(framework.key, "latest", line.at);
            }
        }
        const auto python = VersionRange::parse(m_draft.python).value_or(VersionRange());
        if (!m_newest_python.empty() && !python.prefix()) {
            const std::string limit = "<=" + m_newest_python.str();
            if (python.intersects(VersionRange(limit)))
                m_draft.python += (m_draft.python.empty() ? "" : ",") + limit;
        }
        if (m_project.is_requirements_file && !m_differs) {
            m_draft.requirements = real_path(m_project.file).lexically_relative(m_folder);
            m_draft.packages.clear();
            return m_draft;
        }
        const auto note = [&](const char* why, const Strings& names) {
            if (!names.empty())
                m_draft.notes.push_back(fmt::format("{}: {}.", why, join_words(names)));
        };
        note("Left to cudaprov, which picks the builds that suit the GPU", m_provided);
        note("Freed from the one build that they named", m_untagged);
        note("No release could be read, so the newest is taken of", m_unread);
        note("Installed as copies, and not in editable form", m_editable);

        note("Left out, because pip has no such packages", m_project.left_out);
        note("Left out, because pip's options belong in pip.conf", m_options);
        return m_draft;
    }

private:
    void want(const std::string& key, const std::string& version, const Position& at) {
        const auto known = std::ranges::find(m_draft.frameworks, key, &Draft::Framework::key);
        if (known == m_draft.frameworks.end()) {
            m_draft.frameworks.push_back({key, version, at});
        } else if (known->version == "latest" && !m_chosen.contains(key)) {
            *known = {key, version, at};
        }
    }

    void take_requirement(const Requirement& written) {
        if (is_for_other_systems(written.text)) return;
        Requirement line = parse_requirement(plain_text(written), written.at);
        m_differs = m_differs || line.text != written.text;
        if (contains(written.text, "+") && !contains(line.text, "+"))
            m_untagged.push_back(line.name);
        for (const auto& framework : package_names()["frameworks"].entries()) {
            const bool overruled = m_chosen.contains(framework.key);
            if (is_listed(framework["names"], line.name) && !is_side_tool(line, framework.key)) {
                const std::string version = framework_version(line);
                if (version.empty() && !overruled) m_unread.push_back(line.name);
                if (!overruled) limit_python(line);
                // An extra or another name would bring a second CUDA, or a build for the CPU.
                m_differs = m_differs || overruled || line.name != framework["names"].texts()[0] ||
                            contains(line.text, "[") || contains(line.text, "@") ||
                            contains(line.text, ".dev");
                return want(framework.key, version.empty() ? "latest" : version, line.at);
            }
            if (overruled && is_listed(framework["tied"], line.name)) {
                m_differs = m_differs || line.text != line.name;
                line.text = line.name;
            }
        }
        if (is_listed(package_names()["provided"], line.name)) {
            m_differs = true;
            if (line.name != "pip") add_once(m_provided, line.name);
            return;
        }

        limit_python(line);
        add_package(line.text);
    }

    // Beside another framework, a build for the CPU is there to read data.
    [[nodiscard]] bool is_side_tool(const Requirement& line, const std::string& key) const {
        const auto is_listed_too = [&](const Node& framework) {
            return framework.key != key &&
                   std::ranges::any_of(m_project.requirements, [&](const Requirement& other) {
                       return is_listed(framework["names"], other.name);
                   });
        };
        return line.name.ends_with("-cpu") && !m_chosen.contains(key) &&
               std::ranges::any_of(package_names()["frameworks"].entries(), is_listed_too);
    }

    void limit_python(const Requirement& line) {
        const Version newest = newest_python_for(line);
        if (!newest.empty() && (m_newest_python.empty() || newest < m_newest_python))
            m_newest_python = newest;
    }

    void take_option(const Requirement& option) {
        const Strings words = split(option.text, " ");
        const auto is_named = [&](const std::string& site) { return contains(option.text, site); };
        if (words.size() == 2 && (words[0] == "-e" || words[0] == "--editable")) {
            add_package(words[1]);
            m_editable.push_back(redact_credentials(words[1]));
        } else if (std::ranges::any_of(package_names()["build_sites"].texts(), is_named)) {
            m_differs = true;
            add_once(m_provided, redact_credentials(words.back()));
        } else if (option.text.starts_with("--hash")) {
            m_differs = true;
        } else {
            m_options.push_back(redact_credentials(option.text));
        }
    }

    void add_package(std::string text) {
        if (text.starts_with('.')) {
            const fs::path path = real_path(fs::absolute(m_project.file).parent_path() / text);
            text = "./" + path.lexically_relative(m_folder).string();
        }
        add_once(m_draft.packages, text == "./." ? "." : text);
    }

    const Project& m_project;
    const std::map<std::string, std::string>& m_chosen;
    const fs::path& m_folder;
    Draft m_draft;
    bool m_differs = false;
    Strings m_provided;
    Strings m_untagged;
    Strings m_unread;
    Strings m_editable;

    Strings m_options;
    Version m_newest_python;
};

std::string python_lines(const Draft& draft) {
    std::string text;
    if (!draft.python.empty()) text += fmt::format("  version: {}\n", yaml_quote(draft.python));
    if (!draft.requirements.empty())
        text += fmt::format("  requirements: {}\n", yaml_quote(draft.requirements.string()));
    if (!draft.packages.empty()) text += "  packages:\n";
    for (const auto& package : draft.packages)
        text += fmt::format("    - {}\n", yaml_quote(package));
    return text.empty() ? "" : "python:\n" + text;
}

}  // namespace

Draft draft_for(const Project& project, const std::map<std::string, std::string>& chosen,
                const fs::path& folder) {
    return Drafter(project, chosen, folder).run();
}

std::string draft_text(const Draft& draft, const std::string& name, const Stack* stack) {
    std::string text = fmt::format(
        "# `cudaprov plan` shows what this comes to, and `cudaprov apply` installs it.\nname: {}\n",
        yaml_quote(name));
    for (const auto& framework : draft.frameworks) {
        const FrameworkComponent* chosen =
            stack == nullptr ? nullptr : stack->framework(Component::from_key(framework.key));
        const bool pins = framework.version == "latest" && chosen != nullptr;
        text += fmt::format("{}: {}\n", framework.key,
                            yaml_quote(pins ? chosen->version.series().str() : framework.version));
    }
    if (draft.compiler) text += "cuda: {compiler: true}\n";
    const std::string python = python_lines(draft);
    if (!python.empty() || stack == nullptr || !stack->python) return text + python;
    return text + fmt::format(
                      "\n# The rest is chosen to fit, unless you say otherwise:\n# python:\n#   "
                      "version: \"{}\"\n#   packages: [pandas]\n",
                      stack->python->version);
}

}  // namespace cudaprov
