#include "assemble/build_tools.hpp"

#include <ctime>

#include "base/sha256.hpp"
#include "model/platform.hpp"
#include "os/file_contents.hpp"
#include "sources/conda_client.hpp"
#include "sources/gather.hpp"
#include "store/unpack.hpp"

namespace cudaprov {

BuildTools::BuildTools(const ClientContext& context, const SourceBuild& build, fs::path folder)
    : m_context(context), m_build(build), m_folder(std::move(folder)) {
    Strings specs;
    for (const auto& tool : build.prerequisites) {
        if (tool.source == SourceId::conda) specs.push_back(tool.package);
    }
    const Prerequisite& bazel = build.prerequisites.at(0);
    const std::string contents =
        join(specs, "\n") + "\n" +
        (bazel.source == SourceId::file ? sha256_of_file(bazel.file.url) : bazel.file.sha256);
    if (read_file_if_present(m_folder / "complete") == contents) return;
    remove_tree(m_folder);
    fs::create_directories(m_folder / "bin");
    if (!specs.empty()) install_with_conda(specs);
    if (bazel.source != SourceId::conda) install_bazel(bazel);
    write_file(m_folder / "complete", contents);
}

void BuildTools::install_with_conda(const Strings& specs) const {
    require_network(m_context, join_words(specs));
    const Conda conda = conda_for(m_context);
    const ProgressStep step(m_context.progress,
                            fmt::format("Installing {} with conda", join_words(specs)));
    std::ignore = conda.create(conda_prefix(), specs, "conda cannot fetch " + join_words(specs));
    // Bazel takes its own files for corrupt unless they are dated nine years ahead, and conda's
    // dates count from the day that the package was made.
    const fs::path installed = conda_prefix() / "share/bazel/install";
    if (!is_folder(installed)) return;
    constexpr std::int64_t k_ten_years = std::int64_t{3653} * 24 * 3600;
    for (const auto& item : fs::recursive_directory_iterator(installed)) {
        if (item.is_regular_file()) set_modified(item.path(), std::time(nullptr) + k_ten_years);
    }
}

void BuildTools::install_bazel(const Prerequisite& bazel) const {
    fs::path file = bazel.file.url;
    if (bazel.source == SourceId::upstream) {
        const auto mirrored = gather_from_mirrors(m_context, {bazel.file}, "Bazel");
        file = mirrored ? mirrored->at(0)
                        : gather(m_context, SourceId::upstream, {bazel.file}, "Bazel")[0];
    }
    const fs::path program = m_folder / "bin/bazel";
    if (file.extension() == ".sh" || bazel.file.file.ends_with(".sh")) {
        // An installer is a script with a zip after it, which is read and not run.
        std::string bytes = read_file(file);
        const ScratchFolder work(m_context.home.scratch() / "bazel");
        // The zip's offsets count the script, so that stays, with a zip's mark over its start.
        write_file(work.path() / "files.zip", bytes.replace(0, 4, "PK\3\4"));
        unpack(work.path() / "files.zip", work.path() / "files");
        const fs::path real = work.path() / "files/bazel-real";
        fs::rename(is_file(real) ? real : work.path() / "files/bazel", program);
    } else if (bazel.source == SourceId::file) {
        // It may need the files beside it.
        if ((fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none)
            return write_symlink(program, file);
        fs::copy_file(file, program);
    } else {
        fs::copy_file(file, program);
    }
    fs::permissions(program, static_cast<fs::perms>(0755));
    discard_download(m_context.home, file);
}

std::vector<fs::path> BuildTools::program_folders() const {
    return {m_folder / "bin", conda_prefix() / "bin", "/usr/local/bin", "/usr/bin", "/bin"};
}

fs::path BuildTools::program(const std::string& name) const {
    if (const auto found = find_trusted_program(name, program_folders())) return *found;
    throw Error("build-failed", fmt::format("the build's tools have no {}", name),
                "Run `cudaprov gc`, and apply again.");
}

void BuildTools::add_to(Variables& variables) const {
    for (const auto& folder : program_folders())
        variables["PATH"] += k_platform.list_separator + folder.string();
    if (m_build.recipe.programs.contains("jdk")) {
        const fs::path nested = conda_prefix() / "lib/jvm";
        variables["JAVA_HOME"] = (is_folder(nested) ? nested : conda_prefix()).string();
    }
    const bool has_headers = std::ranges::any_of(
        m_build.prerequisites,
        [](const Prerequisite& tool) { return tool.source == SourceId::conda && tool.is_library; });
    if (!has_headers) return;
    variables["CPATH"] = (conda_prefix() / "include").string();
    variables["LIBRARY_PATH"] = (conda_prefix() / "lib").string();
}

}  // namespace cudaprov
