#include "sources/conda.hpp"

#include <array>

#include "base/json.hpp"
#include "base/sha256.hpp"
#include "os/file_contents.hpp"
#include "os/trust.hpp"
#include "store/conda_cache.hpp"
#include "store/unpack.hpp"

namespace cudaprov {
namespace {

constexpr std::array k_extensions{".conda", ".tar.bz2"};
constexpr const char* k_record = "info/repodata_record.json";

std::string without_extension(const std::string& file_name) {
    for (const std::string_view extension : k_extensions) {
        if (file_name.ends_with(extension)) {
            return file_name.substr(0, file_name.size() - extension.size());
        }
    }
    return file_name;
}

// With --json, the clients put their errors on standard output.
std::string failure_text(const ProcessResult& outcome) {
    try {
        const Node report = parse_json(outcome.out, "the client's output");
        Strings lines{outcome.err, report["message"].text()};
        append(lines, report["solver_problems"].texts());
        if (!report["solver_problems"]) {
            for (const auto& entry : report["log_history"].items()) {
                lines.push_back(entry["message"].text());
            }
        }
        return join(lines, "\n");
    } catch (const InputError&) {
        return outcome.out + outcome.err;
    }
}

Node read_record(const fs::path& path) {
    const auto text = read_file_if_present(path);
    if (!text) throw_errno("read", path);
    return parse_json(*text, path.string());
}

Artifact file_of(const Node& record, const std::vector<fs::path>& caches) {
    Artifact file{{},
                  SourceId::conda,
                  record.required("name").text(),
                  record.required("version").text(),
                  record.required("fn").text(),
                  record["sha256"].text()};
    // The oldest packages are indexed by MD5 alone.
    if (!is_sha256(file.sha256)) {
        const auto archives = find_in_conda_caches(caches, file.file);
        if (!archives.empty()) file.sha256 = sha256_of_file(archives[0]);
    }
    if (!is_sha256(file.sha256))
        throw Error("source-failed", "conda gave no digest for " + file.file);
    return file;
}

// What the user's own caches have of a package is copied, and stays as it is.
void copy_into(const fs::path& own, const std::vector<fs::path>& caches, CondaPackage& package) {
    const fs::path archive = find_conda_archive(caches, package.file);
    package.archive =
        archive.empty() || !is_within(archive, own) ? own / package.file.file : archive;
    if (!archive.empty() && archive != package.archive) copy_contents(archive, package.archive);
    if (is_within(package.folder, own)) return;
    const fs::path original = std::exchange(package.folder, own / package.folder.filename());
    if (archive.empty()) {
        require_unedited(original);
        fs::copy(original, package.folder,
                 fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    } else {
        fs::create_directories(package.folder);
        unpack(package.archive, package.folder);
    }
}

}  // namespace

std::string exact_conda_spec(const Artifact& file) {
    const std::string stem = without_extension(file.file);
    return fmt::format("{}={}={}", file.name, file.version, stem.substr(stem.rfind('-') + 1));
}

Strings exact_conda_specs(const Artifacts& files) {
    Strings specs;
    std::ranges::transform(files, std::back_inserter(specs), exact_conda_spec);
    return specs;
}

Command Conda::command(const Strings& arguments) const {
    const fs::path cache = conda_cache_of(m_context.home);
    if (const fs::path outside = outside_conda_folder(m_context.home); !outside.empty())
        claim_folder(outside);
    fs::create_directories(cache);
    Command command{{m_program.string()}, client_variables(m_context), m_context.home.scratch()};
    append(command.arguments, arguments);
    command.variables["CONDA_PKGS_DIRS"] = cache.string();
    command.variables["MAMBA_ROOT_PREFIX"] = cache.parent_path().string();
    // The resolver has judged the driver already, perhaps that of another machine.
    command.variables["CONDA_OVERRIDE_CUDA"] = "";
    // micromamba asks for the version in a way that Wine, and a locked-down cmd, do not answer.
    if (k_on_windows) command.variables.emplace("CONDA_OVERRIDE_WIN", "10");
    // Keeps cudaprov's folders out of the user's list of environments.
    command.variables["CONDA_REGISTER_ENVS"] = "false";
    // The clients refuse to copy when the user's settings ask for symlinks.
    command.variables["CONDA_ALWAYS_SOFTLINK"] = "false";
    command.variables["MAMBA_ALWAYS_SOFTLINK"] = "false";
    return command;
}

std::string Conda::run(const fs::path& prefix, const Strings& options, const Strings& specs,
                       const std::string& what) const {
    // With links, an edit in one environment would show in every other, and in the cache.
    Command create = command({"create", "--yes", "--json", "--quiet", "--copy", "--prefix",
                              prefix.string(), "--override-channels", "--channel", "conda-forge"});
    // Only conda itself adds packages from the user's settings.
    if (m_program.stem() == "conda") create.arguments.emplace_back("--no-default-packages");
    append(create.arguments, options);
    append(create.arguments, specs);
    const fs::path cache = conda_cache_of(m_context.home);
    drop_unpacked_packages(cache);
    const std::uint64_t before = conda_archive_bytes(cache);
    create.on_tick = [&](std::string_view /*output*/) {
        m_context.progress.advance(std::max(conda_archive_bytes(cache), before) - before);
    };
    // What it only downloads becomes part of the store, all but the archives.
    if (has(options, "--download-only")) {
        create.is_kept = [real = real_path(cache)](const fs::path& path) {
            return is_within(path, real) && without_extension(path.string()) == path;
        };
    }
    const ProcessResult outcome = run_command(create);
    if (!outcome.ok()) throw SourceFailure(what, failure_text(outcome));
    return outcome.out;
}

std::vector<fs::path> Conda::all_caches(const std::string& what) const {
    const ProcessResult outcome = run_command(command({"info", "--json"}));
    if (!outcome.ok()) throw SourceFailure(what, failure_text(outcome));
    const Node info = parse_json(outcome.out, "the client's output");
    std::vector<fs::path> caches{conda_cache_of(m_context.home)};
    // conda's name for them, and mamba's.
    for (const char* key : {"pkgs_dirs", "package cache"}) {
        for (const auto& cache : info[key].texts()) add_once(caches, fs::path(cache));
    }
    return caches;
}

CondaPackage Conda::take_fetched(const std::string& name, const std::string& sha256,
                                 const std::string& what) const {
    const fs::path own = conda_cache_of(m_context.home);
    const auto folders = find_in_conda_caches({own}, name);
    const bool has_archive = std::ranges::any_of(k_extensions, [&](const char* extension) {
        return !folders.empty() && is_file(folders[0].string() + extension);
    });
    const auto caches = has_archive ? std::vector{own} : all_caches(what);
    for (const auto& folder : find_in_conda_caches(caches, name)) {
        if (!is_file(folder / k_record)) continue;
        const Artifact file = file_of(read_record(folder / k_record), caches);
        // The user's cache may have another channel's package of that name.
        if (!sha256.empty() && file.sha256 != sha256) continue;
        CondaPackage package{file, folder, folder.parent_path() / file.file};
        if (!has_archive) copy_into(own, caches, package);
        // It has the address that the package came from, and the store is readable by all.
        fs::remove(package.folder / k_record);
        return package;
    }
    throw SourceFailure(what, name + " is not in the client's cache");
}

CondaSolution Conda::solve(const Strings& specs, const Strings& names,
                           const std::string& what) const {
    const ScratchFolder scratch(m_context.home.scratch() / "conda");
    const std::string answer = run(scratch.path() / "solve", {"--dry-run"}, specs, what);
    CondaSolution solution;
    try {
        const Node report = parse_json(answer, "the client's output");
        for (const auto& package : report["actions"]["LINK"].items()) {
            const Strings words{package["name"].text(), package["version"].text(),
                                package["build_string"].text()};
            if (names.empty() || has(names, words[0]))
                solution[join(words, "=")] = package["sha256"].text();
        }
    } catch (const InputError&) {
        throw SourceFailure(what, answer);
    }
    if (solution.empty() || solution.size() < names.size())
        throw SourceFailure(what, "its solution lacks a package");
    return solution;
}

std::vector<CondaPackage> Conda::fetch(const CondaSolution& solution,
                                       const std::string& what) const {
    const ScratchFolder scratch(m_context.home.scratch() / "conda");
    Strings specs;
    for (const auto& [spec, sha256] : solution) specs.push_back(spec);
    run(scratch.path() / "fetch", {"--download-only", "--no-deps"}, specs, what);

    std::vector<CondaPackage> packages;
    packages.reserve(solution.size());
    for (const auto& [spec, sha256] : solution)
        packages.push_back(take_fetched(join(split(spec, "="), "-"), sha256, what));
    return packages;
}

std::vector<CondaPackage> Conda::fetch_without(const std::string& without, const std::string& spec,
                                               Strings others, const std::string& what) const {
    const ProcessResult outcome = run_command(
        command({"search", "--json", "--override-channels", "--channel", "conda-forge", spec}));
    if (!outcome.ok()) throw SourceFailure(what, failure_text(outcome));
    const Node report = parse_json(outcome.out, "the client's output");
    // mamba's place for them, or conda's.
    const auto& builds =
        (report["result"] ? report["result"]["pkgs"] : report[split(spec, "=").at(0)]).items();
    if (builds.empty()) throw SourceFailure(what, "it finds no " + spec);
    const Node& newest = *std::ranges::max_element(builds, {}, [](const Node& build) {
        return std::pair(Version::parse(build["version"].text()).value_or(Version()),
                         build["build_number"].number());
    });
    for (const auto& line : newest["depends"].texts()) {
        if (split(line, " ").at(0) != without) others.push_back(line);
    }
    auto packages = fetch(solve(others, {}, what), what);

    // A client downloads a file of an explicit list only to install it.
    const ScratchFolder scratch(m_context.home.scratch() / "conda");
    write_file(scratch.path() / "list.txt", "@EXPLICIT\n" + newest.required("url").text() + "\n");
    Artifact file =
        create(scratch.path() / "alone", {"--file", (scratch.path() / "list.txt").string()}, what)
            .at(0);
    if (newest["sha256"]) file.sha256 = newest["sha256"].text();
    const fs::path archive = find_conda_archive({conda_cache_of(m_context.home)}, file);
    if (archive.empty())
        throw SourceFailure(what, file.file + " does not have its channel's digest");
    packages.push_back({file, {}, archive});
    return packages;
}

void Conda::create_from(const fs::path& prefix, const Artifacts& files,
                        std::vector<fs::path> archives, const std::string& what) const {
    // Pure-Python packages are placed by the Python that is there already.
    const auto python = std::ranges::find(files, "python", &Artifact::name);
    if (python != files.end())
        std::swap(archives.front(), archives.at(static_cast<std::size_t>(python - files.begin())));
    // The client takes a file's folder for its channel, and may rewrite what is in its cache.
    // conda itself refuses a package in the folder of another platform than its own.
    const fs::path outside = outside_conda_folder(m_context.home);
    if (!outside.empty()) claim_folder(outside);
    const fs::path work =
        outside.empty() ? m_context.home.scratch() : conda_cache_of(m_context.home).parent_path();
    const ScratchFolder channel(work / "explicit" /
                                (m_program.stem() == "conda" ? "packages" : "noarch"));
    std::string list = "@EXPLICIT\n";
    for (const auto& archive : archives) {
        const fs::path copy = channel.path() / archive.filename();
        link_or_copy(real_path(archive), copy);
        list += file_url(channel.path().string()) + "/" + copy.filename().string() + "\n";
    }
    write_file(channel.path() / "list.txt", list);
    run(prefix, {"--offline", "--file", (channel.path() / "list.txt").string()}, {}, what);
    drop_unpacked_packages(conda_cache_of(m_context.home));
}

Artifacts Conda::create(const fs::path& prefix, const Strings& specs,
                        const std::string& what) const {
    run(prefix, {}, specs, what);
    const fs::path own = conda_cache_of(m_context.home);
    drop_unpacked_packages(own);
    std::vector<Node> records;
    std::vector<fs::path> borrowed;
    bool all_own = true;
    for (const auto& path : list_folder(prefix / "conda-meta")) {
        if (path.extension() != ".json") continue;
        const Node& record = records.emplace_back(read_record(path));
        const fs::path source = record["link"]["source"].text();
        if (!source.empty() && !is_within(real_path(source), real_path(own)))
            borrowed.push_back(source);
        all_own = all_own && !find_in_conda_caches({own}, record["fn"].text()).empty();
    }
    const bool used_others = !all_own || !borrowed.empty();
    const auto caches = used_others ? all_caches(what) : std::vector{own};
    Artifacts files;
    files.reserve(records.size());
    for (const auto& record : records) files.push_back(file_of(record, caches));
    if (!used_others) return files;

    // A bundle or an apply with no network will look for the archives here.
    std::vector<fs::path> archives;
    for (const auto& file : files) {
        const fs::path archive = find_conda_archive(caches, file);
        if (archive.empty()) continue;
        archives.push_back(is_within(archive, own) ? archive : own / file.file);
        if (archives.back() != archive) copy_contents(archive, archives.back());
    }
    // What the user's cache has unpacked is linked into their environments, and may be edited.
    if (!borrowed.empty() && archives.size() == files.size()) {
        remove_tree(prefix);
        create_from(prefix, files, archives, what);
    } else {
        std::ranges::for_each(borrowed, require_unedited);
    }
    return files;
}

}  // namespace cudaprov
