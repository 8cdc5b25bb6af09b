#include "sources/extension_source.hpp"

#include "base/toml.hpp"
#include "embedded/show_source_py.hpp"
#include "os/files.hpp"
#include "sources/project_folder.hpp"

namespace cudaprov {
namespace {

std::string text_of_file(const fs::path& path) {
    constexpr std::size_t k_longest = 1 << 20;
    return is_file(path) ? try_read_file(path, k_longest).value_or("") : "";
}

}  // namespace

bool compiles_against_framework(const ExtensionRules& rules, const fs::path& folder) {
    const std::string script = text_of_file(folder / "setup.py");
    const std::string package = Component::from_key(rules.framework).info().package;
    return std::ranges::any_of(rules.signs,
                               [&](const std::string& sign) { return contains(script, sign); }) ||
           std::ranges::any_of(build_requirements_of(folder), [&](const std::string& text) {
               return parse_requirement(text).name == package;
           });
}

std::string digest_of_extension(const fs::path& folder, const Home& home) {
    return digest_of_code(folder, home,
                          {".c", ".cc", ".cfg", ".cmake", ".cpp", ".cu", ".cuh", ".cxx", ".h",
                           ".hpp", ".inc", ".inl", ".py", ".pyx", ".toml", ".txt"});
}

Strings build_requirements_of(const fs::path& folder) try {
    return parse_toml(text_of_file(folder / "pyproject.toml"),
                      "pyproject.toml")["build-system"]["requires"]
        .texts();
} catch (const InputError&) {
    // The build says what is wrong with the file.
    return {};
}

Strings setup_requirements_of(const fs::path& folder) {
    constexpr std::string_view k_argument = "setup_requires=[";
    const std::string script = replace_all(text_of_file(folder / "setup.py"), " ", "");
    const auto start = script.find(k_argument);
    Strings texts;
    for (auto at = script.find_first_of("'\"]", start);
         at != std::string::npos && script[at] != ']';) {
        const auto end = script.find(script[at], at + 1);
        if (end == std::string::npos) break;
        texts.push_back(script.substr(at + 1, end - at - 1));
        at = script.find_first_of("'\"]", end + 1);
    }
    std::erase_if(texts,
                  [](const std::string& text) { return parse_requirement(text).name.empty(); });
    return texts;
}

std::string extension_id(const PackageLine& line) {
    return line.name.empty() ? redact_credentials(line.source.text) : line.name;
}

void read_extension_folders(Spec& spec, const ExtensionRules& rules, const Home& home) {
    auto lines = spec.user_requirements();
    std::erase_if(lines, [](const Requirement& line) {
        return !line.names_a_place() && !contains(line.text, "@");
    });
    append(lines, editable_options(spec));
    const auto consider = [&](const std::string& id, const fs::path& folder) {
        if (!folder.empty() && is_folder(folder) && compiles_against_framework(rules, folder))
            spec.extension_folders[id] = digest_of_extension(folder, home);
    };
    for (const auto& source : lines) {
        const PackageLine line = read_package_line(source, spec.file.parent_path());
        if (line.marker.empty()) consider(extension_id(line), line.path());
    }
    if (spec.project) consider(spec.project->line.text, spec.project->folder);
}

fs::path unpack_source(PythonClients& clients, const IndexSettings& settings,
                       const std::string& wanted) {
    Builder& builder = clients.builder();
    const fs::path work = builder.new_folder(
        {{"wanted.txt", wanted}, {"sitecustomize.py", std::string(embedded::show_source_py())}});
    Command command = Pip(clients.context(), builder, settings.for_pinned_files())
                          .command({"wheel", "--wheel-dir", work.string()},
                                   {"--no-deps", "--no-build-isolation", "--no-clean",
                                    "--requirement", (work / "wanted.txt").string()});
    command.variables["PYTHONPATH"] = work.string();
    std::ignore = builder.run(std::move(command));
    return read_file_if_present(work / "source").value_or("");
}

}  // namespace cudaprov
