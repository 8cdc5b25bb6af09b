#include <re2/re2.h>

#include <sstream>

#include "os/file_contents.hpp"
#include "project/declaration.hpp"
#include "project/package_names.hpp"
#include "project/version_syntax.hpp"

namespace cudaprov {
namespace {

// The simple commands of a shell line, as words with no quotes.
std::vector<Strings> shell_commands(const std::string& line) {
    static const RE2 k_word(R"re(\s*((?:"[^"]*"|'[^']*'|[^\s"';&|])+|[;&|]+))re");
    static const RE2 k_quoted(R"re("([^"]*)"|'([^']*)')re");
    std::vector<Strings> commands(1);
    re2::StringPiece rest(line);
    for (std::string word; RE2::Consume(&rest, k_word, &word) && word[0] != '#';) {
        if (contains(";&|", word.substr(0, 1))) {
            commands.emplace_back();
            continue;
        }
        RE2::GlobalReplace(&word, k_quoted, "\\1\\2");
        commands.back().push_back(word);
    }
    return commands;
}

// RUN ["pip", "install", ...] is a list in JSON.
std::string in_shell_form(const std::string& instruction) try {
    const auto start = instruction.find('[');
    if (start == std::string::npos || lower(trim(instruction.substr(0, start))) != "run")
        return instruction;
    Strings words = parse_json(instruction.substr(start), "RUN").texts();
    if (words.size() == 3 && words[1].starts_with('-') && words[1].ends_with('c'))
        return "RUN " + words[2];
    std::ranges::transform(words, words.begin(), shell_quote);
    return "RUN " + join(words, " ");
} catch (const InputError&) {
    // Docker then takes it for a shell's test.
    return instruction;
}

class DockerReader {
public:
    DockerReader(const fs::path& file, fs::path folder)
        : m_folder(std::move(folder)), m_declaration{file} {}

    Declaration run() {
        std::istringstream lines(read_text(m_declaration.file));
        std::string instruction;
        int number = 0;
        for (std::string line; std::getline(lines, line);) {
            line = trim(line);
            ++number;
            if (instruction.empty()) m_at = {m_declaration.file.string(), number};
            if (line.empty() || line[0] == '#') continue;
            instruction += line.ends_with('\\') ? line.substr(0, line.size() - 1) + " " : line;
            if (!line.ends_with('\\')) take(expanded(std::exchange(instruction, {})));
        }
        return std::move(m_declaration);
    }

private:
    [[nodiscard]] std::string expanded(const std::string& text) const {
        static const RE2 k_variable(R"(([^$]*)(\$(?:\{(\w+)(?::?-([^}]*))?\}|(\w+))?))");
        re2::StringPiece rest(text);
        std::string whole;
        for (std::string before, all, braced, fallback, plain;
             RE2::Consume(&rest, k_variable, &before, &all, &braced, &fallback, &plain);) {
            const auto value = m_variables.find(braced + plain);
            whole += before + (value != m_variables.end() ? value->second
                               : fallback.empty()         ? all
                                                          : fallback);
        }
        return whole + std::string(rest);
    }

    void take(const std::string& instruction) {
        const auto commands = shell_commands(in_shell_form(instruction));
        const Strings& first = commands[0];
        const std::string kind = first.empty() ? "" : lower(first[0]);
        if (kind == "from" && first.size() > 1)
            take_image(first[first.size() > 2 && first[1].starts_with("--") ? 2 : 1]);
        if (kind == "copy" || kind == "add") take_copy(first);
        if (kind == "env" && first.size() == 3 && !contains(first[1], "="))
            m_variables[first[1]] = first[2];
        for (const auto& word : kind == "arg" || kind == "env" ? first : Strings()) {
            if (const auto sign = word.find('='); sign < 100 && word.size() < 1000)
                m_variables[word.substr(0, sign)] = word.substr(sign + 1);
        }
        for (const auto& command : kind == "run" ? commands : std::vector<Strings>())
            take_command(command);
    }

    void take_copy(const Strings& words) {
        for (std::size_t i = 1; i + 1 < words.size(); ++i) {
            if (words[i].starts_with("--from")) return;
            m_copies.emplace_back(words[i], words.back());
        }
    }

    // The project's file behind a path in the image; empty when there is none.
    [[nodiscard]] fs::path origin_of(const fs::path& path) const {
        const fs::path name = path.filename();
        std::vector<fs::path> candidates{path};
        for (const auto& [source, target] : m_copies) {
            if (name == target.filename() || name == source.filename())
                candidates.push_back(source);
            candidates.push_back(source / path.lexically_relative(target));
            candidates.push_back(source / name);
        }
        candidates.push_back(name);
        const auto found = std::ranges::find_if(candidates, [&](const fs::path& one) {
            return stays_inside(one) && is_file(m_folder / one);
        });
        return found == candidates.end() ? fs::path() : found->lexically_normal();
    }

    void take_image(const std::string& image) {
        const auto colon = std::min(image.find(':', image.rfind('/') + 1), image.size());
        const std::string name = replace_all(image.substr(0, colon), "docker.io/", "");
        const std::string tag = image.substr(std::min(colon + 1, image.size()));
        const Version version = release_of(tag);
        if (name == "python" && version.size() > 1)
            m_declaration.usual_python = version.series().str();
        for (const auto& framework : package_names()["frameworks"].entries()) {
            if (!is_listed(framework["images"], name)) continue;
            FrameworkImage& found =
                m_declaration.image.emplace(FrameworkImage{framework.key, {}, {}, m_at});
            // NVIDIA names its images for the year and the month.
            if (contains(name, "nvidia/")) {
                found.month =
                    parse_date(fmt::format("20{}-{}-28", version.major(), version.minor()));
                if (contains(tag, "-tf1")) found.versions = "<2";
            } else if (!version.empty()) {
                found.versions = "==" + version.str() + (version.size() > 2 ? "" : ".*");
            }
        }
    }

    void take_command(const Strings& words) {
        static const RE2 k_pip(R"((?:.*/)?pip[0-9.]*)");
        static const RE2 k_conda(R"((?:.*/)?(?:conda|mamba|micromamba))");
        for (std::size_t i = 0; i + 1 < words.size(); ++i) {
            const bool is_conda = RE2::FullMatch(words[i], k_conda);
            const auto action =
                std::ranges::find_if(words.begin() + static_cast<std::ptrdiff_t>(i), words.end(),
                                     [&](const std::string& word) {
                                         return word == "install" || (is_conda && word == "create");
                                     });
            if (action != words.end() && (is_conda || RE2::FullMatch(words[i], k_pip)))
                return take_arguments({action + 1, words.end()}, is_conda);
        }
    }

    void take_arguments(const Strings& words, bool is_conda) {
        static const Strings k_with_values = split(
            "-C -c -e -f -i -n -p -r -t --cache-dir --channel --config-settings --constraint "
            "--default-timeout --editable --extra-index-url --file --find-links --global-option "
            "--index-url --name --no-binary --only-binary --prefix --progress-bar --python "
            "--requirement --retries --root --target --timeout --trusted-host --upgrade-strategy > "
            ">> 2>",
            " ");
        std::vector<Requirement> lines;
        for (std::size_t i = 0; i < words.size(); ++i) {
            const std::string& word = words[i];
            if (has(k_with_values, word) && i + 1 < words.size()) {
                if (!is_conda) take_option(word, words[i + 1], lines);
                ++i;
            } else if (word.starts_with("--") && contains(word, "=") && !is_conda) {
                take_option(word.substr(0, word.find('=')), word.substr(word.find('=') + 1), lines);
            } else if (word.empty() || !is_alnum(word[0]) ||
                       word.find_first_of("$`") != std::string::npos) {
                // It is an option, a path inside the image, or known only when the image is built.
                continue;
            } else if (is_conda) {
                take_conda_line(word, m_at, m_declaration);
            } else if (!parse_requirement(word).name.empty() || contains(word, "://")) {
                if (!is_digit(word[0]) || !contains(word, ">")) lines.push_back({word, "", m_at});
            }
        }
        take_pip_lines(read_requirement_lines(m_folder / "Dockerfile", lines), m_declaration);
    }

    // An --index-url there is mostly its authors' nearest mirror.
    void take_option(const std::string& name, const std::string& value,
                     std::vector<Requirement>& lines) {
        if (name == "-r" || name == "--requirement") {
            if (const fs::path file = origin_of(value); file.empty()) {
                m_declaration.files_not_found.push_back({value, "", m_at});
            } else {
                lines.push_back({"-r " + file.string(), "", m_at});
            }
        } else if (contains(value, "://") && !contains(value, "$") &&
                   has(Strings{"-e", "--editable", "-f", "--find-links", "--extra-index-url"},
                       name)) {
            lines.push_back({name + " " + value, "", m_at});
        }
    }

    fs::path m_folder;
    Declaration m_declaration;
    std::map<std::string, std::string> m_variables;
    std::vector<std::pair<fs::path, fs::path>> m_copies;  // from the project into the image
    Position m_at;
};

}  // namespace

Declaration read_dockerfile(const fs::path& file, const fs::path& folder) {
    return DockerReader(file, folder).run();
}

}  // namespace cudaprov
