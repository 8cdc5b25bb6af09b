#include "sources/uv.hpp"

#include <nlohmann/json.hpp>

#include "base/sha256.hpp"
#include "base/toml.hpp"
#include "base/url.hpp"
#include "embedded/refuse_builds_py.hpp"
#include "model/wheel_name.hpp"
#include "os/open_file.hpp"
#include "sources/installed_wheel.hpp"
#include "sources/wheel_metadata.hpp"
#include "store/unpack.hpp"

namespace cudaprov {
namespace {

// A list of strings in JSON is one in TOML too.
std::string metadata_settings(const std::vector<KnownMetadata>& known) {
    std::string text;
    for (const auto& [name, version, requirements, extras] : known) {
        text += fmt::format(
            "[[dependency-metadata]]\nname = {}\nrequires-dist = {}\nprovides-extra = {}\n",
            Json(name).dump(), Json(requirements).dump(), Json(extras).dump());
        if (!version.empty()) text += fmt::format("version = {}\n", Json(version).dump());
    }
    return text;
}

std::string limit_settings(const UploadLimits& limits) {
    if (!limits.date) return {};
    // A bare date would be read in the machine's time zone.
    const auto end_of = [](Date day) {
        return fmt::format("\"{}T00:00:00Z\"", date_text(day + std::chrono::days(1)));
    };
    Strings own;
    for (const auto& [name, date] : limits.packages)
        own.push_back(fmt::format("{} = {}", Json(name).dump(), date ? end_of(*date) : "false"));
    return fmt::format("exclude-newer = {}\nexclude-newer-package = {{{}}}\n", end_of(*limits.date),
                       join(own, ", "));
}

// Only a project's sources can tie a package to one index.
std::string project_with(const std::vector<PackageIndex>& indexes) {
    Strings names;
    std::string sources;
    std::string tables;
    for (std::size_t i = 0; i < indexes.size(); ++i) {
        append(names, indexes[i].packages);
        for (const auto& name : indexes[i].packages)
            sources += fmt::format("{} = {{index = \"index{}\"}}\n", Json(name).dump(), i);
        tables += fmt::format(
            "[[tool.uv.index]]\nname = \"index{}\"\nurl = {}\nexplicit = true\nformat = \"{}\"\n",
            i, Json(indexes[i].url).dump(),
            indexes[i].kind == PackageIndex::Kind::flat ? "flat" : "simple");
    }
    return fmt::format(
        "[project]\nname = \"indexes\"\nversion = \"0\"\ndependencies = "
        "{}\n[tool.uv.sources]\n{}{}",
        Json(names).dump(), sources, tables);
}

std::string place_of(const Node& file, const fs::path& base) {
    if (file["url"]) return file["url"].text();
    return file_url((base / file["path"].text()).lexically_normal().string());
}

void add_resolved_file(const Node& file, const fs::path& base, ResolvedPackage& package) {
    const std::string name = url_file_name(place_of(file, base));
    const Package named = package_of_file(name).value_or(Package());
    const bool is_named_so = named.name == package.name;
    package.files.push_back({Component::packages, SourceId::pip, package.name,
                             is_named_so ? named.version : package.version, name,
                             file["hashes"]["sha256"].text()});
    if (!is_sha256(package.files.back().sha256)) file.fail(name + " has no sha256");
    const auto uploaded = file["upload-time"].date();
    if (uploaded) package.uploaded = std::min(*uploaded, package.uploaded.value_or(*uploaded));
    package.has_undated_file = package.has_undated_file || !uploaded;
}

// PEP 751 describes the format.
std::vector<ResolvedPackage> read_pylock(const std::string& text, const fs::path& base) {
    std::vector<ResolvedPackage> packages;
    const Node lock = parse_toml(text, "uv's output");
    for (const auto& entry : lock["packages"].items()) {
        ResolvedPackage& package = packages.emplace_back(
            ResolvedPackage{entry.required("name").text(), entry["version"].text()});
        for (const auto& wheel : entry["wheels"].items()) add_resolved_file(wheel, base, package);
        std::ranges::stable_sort(package.files, [](const Artifact& one, const Artifact& other) {
            return is_worse_wheel(other.file, one.file);
        });
        if (entry["sdist"]) add_resolved_file(entry["sdist"], base, package);
        if (const Node& archive = entry["archive"]) {
            add_resolved_file(archive, base, package);
            package.place = place_of(archive, base);
            package.has_undated_file = false;
        }
    }
    return packages;
}

// These files last for one run, so they are not flushed. Only their owner can enter the folder.
std::string write_input(const fs::path& path, std::string_view content) {
    write_all(create_new_file(path, FileMode::data), content, path);
    return path.string();
}

}  // namespace

Command Uv::command(const Strings& action, const fs::path& python, const fs::path& cache,
                    const IndexSettings& settings) const {
    Command command{{m_program.string()}, client_variables(m_context), m_context.home.scratch()};
    append(command.arguments, action);
    append(command.arguments, {"--python", python.string(), "--cache-dir", cache.string(),
                               "--no-python-downloads", "--no-sources", "--no-progress"});
    command.variables["UV_NO_CONFIG"] = "1";
    if (!m_context.glibc.empty() && action[0] == "pip") {
        append(command.arguments, {"--python-platform",
                                   fmt::format("{}-manylinux_{}_{}", machine_architecture(),
                                               m_context.glibc.major(), m_context.glibc.minor())});
    }
    if (m_context.offline) command.arguments.emplace_back("--offline");
    settings.pass_to_uv(command);
    return command;
}

UvAnswer Uv::resolve(const UvQuestion& question) const {
    const auto work = ScratchFolder::adopt(create_private_folder(m_context.home.scratch(), "uv-"));
    const fs::path& folder = work.path();
    Command compile = command({"pip", "compile"}, m_python, m_context.home.uv_cache(), m_settings);
    append(compile.arguments,
           {write_input(folder / "wanted.txt", join(question.requirements, "\n")), "--constraints",
            write_input(folder / "limits.txt", join(question.constraints, "\n")), "--config-file",
            write_input(folder / "uv.toml",
                        limit_settings(question.limits) + metadata_settings(question.metadata)),
            "--format", "pylock.toml", "--no-header"});
    if (!question.overrides.empty())
        append(compile.arguments, {"--overrides", write_input(folder / "overrides.txt",
                                                              join(question.overrides, "\n"))});
    if (!question.own_indexes.empty()) {
        std::erase(compile.arguments, "--no-sources");
        compile.arguments.push_back(
            write_input(folder / "pyproject.toml", project_with(question.own_indexes)));
    }
    for (const auto& name : question.wheels_only)
        append(compile.arguments, {"--only-binary", name});
    if (!question.python.empty())
        append(compile.arguments, {"--python-version", question.python.str()});
    if (question.refreshes) compile.arguments.emplace_back("--refresh");
    if (!question.follows_dependencies) compile.arguments.emplace_back("--no-deps");
    // uv's own --no-build would pass over a source package, and take old releases of what needs it.
    compile.arguments.emplace_back("--no-build-isolation");
    compile.variables["PYTHONPATH"] = folder.string();
    write_input(folder / "sitecustomize.py", embedded::refuse_builds_py());
    fs::create_directory(folder / "refused");
    compile.on_tick = [&](std::string_view /*output*/) { m_context.progress.advance(0); };

    const ProcessResult outcome = run_command(compile);
    UvAnswer answer{UvAnswer::Kind::failed, {}, {}, outcome.err};
    for (const auto& note : list_folder(folder / "refused"))
        add_once(answer.to_build, read_metadata(note).name);
    if (outcome.ok()) {
        try {
            answer.packages = read_pylock(outcome.out, compile.folder);
            answer.kind = UvAnswer::Kind::solved;
        } catch (const InputError& error) {
            answer.explanation = error.what();
        }
    } else if (!answer.to_build.empty()) {
        answer.kind = UvAnswer::Kind::needs_build;
    } else if (outcome.exit_code == 1) {
        // uv exits with 2 when it cannot do its work, as with a server that fails.
        answer.kind = UvAnswer::Kind::no_solution;
    }
    return answer;
}

UvAnswer Uv::resolve_roughly(UvQuestion question) const {
    while (true) {
        UvAnswer answer = resolve(question);
        const std::size_t before = question.metadata.size();
        for (const auto& name :
             answer.kind == UvAnswer::Kind::needs_build ? answer.to_build : Strings()) {
            if (!name.empty() &&
                !std::ranges::any_of(question.metadata, [&](const KnownMetadata& known) {
                    return known.name == name && known.version.empty();
                }))
                question.metadata.push_back({name});
        }
        if (question.metadata.size() == before) return answer;
    }
}

void Uv::prepare(const fs::path& cache) const {
    // With nothing to install it does only that. The fetches report any failure.
    std::ignore = fetch("", cache / "nothing", cache, {});
}

bool Uv::install(const std::string& lines, const fs::path& prefix, const fs::path& cache,
                 const std::function<void(ProcessId)>& on_start) const {
    Command install = command({"pip", "install"}, m_python, cache, m_settings.for_pinned_files());
    append(install.arguments, {"--no-deps", "--no-build", "--require-hashes", "--link-mode",
                               "hardlink", "--prefix", prefix.string(), "--requirements",
                               write_input(prefix.parent_path() / "wanted.txt", lines)});
    install.on_start = on_start;
    install.is_kept = [real = real_path(cache)](const fs::path& path) {
        return is_within(path, real);
    };
    return run_command(install).ok();
}

bool Uv::fetch(const std::string& line, const fs::path& folder, const fs::path& cache,
               const std::function<void(ProcessId)>& on_start) const {
    const auto work = ScratchFolder::adopt(create_private_folder(m_context.home.scratch(), "uv-"));
    const fs::path prefix = work.path() / "prefix";
    return install(line, prefix, cache, on_start) && restore_wheel(prefix, m_python, folder);
}

void Uv::fetch_together(const std::string& lines, const fs::path& folder, const fs::path& cache,
                        const std::function<void(ProcessId)>& on_start) const {
    const auto work = ScratchFolder::adopt(create_private_folder(m_context.home.scratch(), "uv-"));
    const fs::path prefix = work.path() / "prefix";
    if (!install(lines, prefix, cache, on_start)) return;
    create_folders(folder);
    for (const auto& part :
         split_prefix(prefix, k_windows.site_packages(prefix, {}), work.path() / "parts")) {
        // It comes to its place whole, since being there is all that the caller asks of it.
        const fs::path restored = work.path() / "restored" / part.filename();
        if (restore_wheel(part, m_python, restored))
            rename_path(restored, folder / part.filename());
    }
}

Command Uv::build_command(const Strings& action, Builder& builder, const UvQuestion& tools) const {
    IndexSettings settings = m_settings.for_pinned_files();
    settings.move_paths([&](const fs::path& path) { return builder.readable(path); });
    Command build = command(
        action, builder.python(),
        builder.is_another_user() ? builder.new_folder() : m_context.home.uv_cache(), settings);
    build.arguments[0] = builder.readable(m_program).string();
    if (!tools.limits.date) return build;
    const fs::path inputs = builder.new_folder(
        {{"uv.toml", limit_settings(tools.limits)}, {"limits.txt", join(tools.constraints, "\n")}});
    append(build.arguments, {"--config-file", (inputs / "uv.toml").string(), "--build-constraints",
                             (inputs / "limits.txt").string()});
    return build;
}

ProcessResult Uv::build_wheel(Builder& builder, const fs::path& source, const fs::path& folder,
                              const UvQuestion& tools) const {
    Command build = build_command({"build"}, builder, tools);
    append(build.arguments, {"--wheel", "--out-dir", folder.string(), source.string()});
    return builder.run(std::move(build));
}

ProcessResult Uv::build_editable(Builder& builder, const fs::path& source, const fs::path& folder,
                                 const UvQuestion& tools) const {
    const fs::path prefix = builder.new_folder();
    Command install = build_command({"pip", "install"}, builder, tools);
    append(install.arguments, {"--no-deps", "--link-mode", "copy", "--prefix", prefix.string(),
                               "--editable", source.string()});
    ProcessResult outcome = builder.run(std::move(install));
    if (!outcome.ok()) return outcome;
    const auto taken = ScratchFolder::adopt(create_private_folder(m_context.home.scratch(), "uv-"));
    unpack(prefix, taken.path());
    if (!restore_wheel(taken.path(), builder.python(), folder)) outcome.exit_code = 1;
    return outcome;
}

}  // namespace cudaprov
