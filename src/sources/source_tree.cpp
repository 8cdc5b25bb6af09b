#include "sources/source_tree.hpp"

#include <thread>

#include "base/parallel.hpp"
#include "base/sha256.hpp"
#include "base/url.hpp"
#include "os/file_contents.hpp"

namespace cudaprov {
namespace {

// The word that follows `name` where it is defined.
std::string value_of(const Strings& words, std::string_view name) {
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        if (words[i] == name && is_digit(words[i + 1][0])) return words[i + 1];
    }
    return {};
}

}  // namespace

SourceFolder::SourceFolder(const fs::path& folder, const std::vector<fs::path>& excluded)
    : m_folder(real_path(folder)) {
    for (fs::recursive_directory_iterator item(m_folder), end; item != end; ++item) {
        const std::string name = item->path().filename().string();
        const bool is_output =
            item.depth() == 0 &&
            (name == ".tf_configure.bazelrc" || (name.starts_with("bazel-") && item->is_symlink()));
        if (is_output || name == ".git" || has(excluded, item->path())) {
            item.disable_recursion_pending();
        } else if (item->is_symlink() || item->is_regular_file()) {
            m_files.push_back(item->path().lexically_relative(m_folder));
        }
    }
    std::ranges::sort(m_files);
}

std::string SourceFolder::digest() const {
    Strings lines(m_files.size());
    const auto describe = [&](std::size_t index) {
        const fs::path path = m_folder / m_files[index];
        const std::string target = link_target(path).string();
        const bool runs = target.empty() && (fs::status(path).permissions() &
                                             fs::perms::owner_exec) != fs::perms::none;
        lines[index] = fmt::format("{} {} {}", target.empty() ? sha256_of_file(path) : target, runs,
                                   m_files[index].string());
    };
    run_in_parallel(m_files.size(), std::thread::hardware_concurrency(), describe, [] {});
    return sha256_of_text(join(lines, "\n"));
}

void SourceFolder::copy_to(const fs::path& destination) const {
    for (const auto& file : m_files) {
        const fs::path copy = destination / file;
        fs::create_directories(copy.parent_path());
        if (fs::path target = link_target(m_folder / file); !target.empty()) {
            // configure writes through links, which must not lead back into the user's folder.
            if (is_within(target, m_folder))
                target = target.lexically_relative((m_folder / file).parent_path());
            fs::create_symlink(target, copy);
        } else {
            fs::copy_file(m_folder / file, copy);
            fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
        }
    }
}

Version version_of_source(const fs::path& folder, const Recipes& recipes) {
    Strings files;
    for (const auto& recipe : recipes.recipes) add_once(files, recipe.version_file);
    for (const auto& file : files) {
        const Strings words =
            split(try_read_file(folder / file, 65536).value_or(""), " \t\r\n=\"'");
        std::string text = value_of(words, "TF_VERSION");
        if (text.empty()) {
            text = join({value_of(words, "TF_MAJOR_VERSION"), value_of(words, "TF_MINOR_VERSION"),
                         value_of(words, "TF_PATCH_VERSION")},
                        ".");
        }
        // A patch may be "0rc0" or "head".
        if (Version version = leading_version(text); version.size() >= 2) return version;
    }
    return {};
}

std::string check_out(const ClientContext& context, const fs::path& git,
                      const BuildSettings& constraint, const std::string& revision,
                      const fs::path& destination) {
    const std::string what =
        fmt::format("{} of {}", constraint.ref, printable_url(constraint.from));
    if (!constraint.from.starts_with('/')) require_network(context, what);
    const ProgressStep step(context.progress, "Fetching " + what);
    fs::create_directories(destination);
    const auto run_git = [&](const Strings& arguments) {
        Command command{{git.string()}, client_variables(context), destination};
        append(command.arguments, arguments);
        for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"})
            command.variables.erase(name);
        command.variables["GIT_TERMINAL_PROMPT"] = "0";
        if (!context.network.ca.empty())
            command.variables.emplace("GIT_SSL_CAINFO", context.network.ca.string());
        command.on_tick = [&](std::string_view) {
            context.progress.advance(folder_size(destination / ".git"));
        };
        const ProcessResult outcome = run_command(command);
        if (outcome.ok()) return trim(outcome.out);
        throw Error("source-failed", "git cannot fetch " + what + quote_output(outcome.err),
                    says_disk_is_full(outcome.err)
                        ? k_full_disk_advice
                        : "Check `from` and `ref`, which is a tag, a branch or a whole commit id. "
                          "`from` also takes a folder.");
    };
    run_git({"init", "--quiet"});
    run_git({"fetch", "--quiet", "--depth", "1", "--no-tags", "--", constraint.from,
             revision.empty() ? constraint.ref : revision});
    run_git({"checkout", "--quiet", "--detach", "FETCH_HEAD"});
    return run_git({"rev-parse", "HEAD"});
}

void read_source_folder(const Spec& spec, const Manifest& manifest, const Home& home,
                        FrameworkConstraint& constraint) {
    if (!constraint.source) return;
    BuildSettings& source = *constraint.source;
    const auto require = [&](const fs::path& path, bool is_there, const char* kind) {
        if (is_there) return;
        throw InputError("file-missing", source.at,
                         fmt::format("{} is not a {}", path.string(), kind),
                         "Check the path, which is relative to the env.yaml.");
    };
    require(source.bazel, source.bazel.empty() || is_file(source.bazel), "file");
    require(source.from, !source.from.starts_with('/') || is_folder(source.from), "folder");
    if (!source.is_plain_folder()) return;
    const Version version = version_of_source(source.from, *manifest.source_build);
    if (version.empty()) {
        throw InputError(
            "bad-value", source.at,
            fmt::format("{} does not hold {}'s source", source.from, constraint.id.title()),
            "Name the folder that has its `configure`, or give a `ref:` if this is a repository.");
    }
    const auto releases = manifest.framework(constraint.id).releases();
    const auto in_series = [&](const Version& known) { return known.series() == version.series(); };
    const Version release = has(releases, version) ? version : version.series();
    if (std::ranges::none_of(releases, in_series)) {
        throw InputError("bad-version", source.at,
                         fmt::format("{} holds {} {}, which the manifest does not know",
                                     source.from, constraint.id.title(), version),
                         "Check out a release, or pass its data with --manifest.");
    }
    if (!constraint.range.contains(version)) {
        throw InputError(
            "bad-version", source.at,
            fmt::format("{} holds {} {}, and the file asks for {}", source.from,
                        constraint.id.title(), version, constraint.range.str()),
            fmt::format("Write `version: \"{}\"`, or name a `ref:` of that repository.",
                        version.series()));
    }
    constraint.range = VersionRange(release.str());
    source.excluded = {spec.file, spec.lock_file(), spec.venv_link, real_path(home.root)};
    source.tree_digest = SourceFolder(source.from, source.excluded).digest();
}

}  // namespace cudaprov
