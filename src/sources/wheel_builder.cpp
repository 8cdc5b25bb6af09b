#include "sources/wheel_builder.hpp"

#include <nlohmann/json.hpp>

#include "base/toml.hpp"
#include "model/wheel_name.hpp"
#include "sources/dated_build.hpp"
#include "sources/extension_source.hpp"
#include "sources/pip_failure.hpp"
#include "sources/pip_messages.hpp"
#include "sources/wheel_metadata.hpp"
#include "store/package_lists.hpp"
#include "store/site_packages.hpp"
#include "store/wheels.hpp"

namespace cudaprov {
namespace {

struct PipBuild {
    ProcessResult outcome;
    fs::path wheel{};  // empty when it failed
};

PipBuild build_with_pip(PythonClients& clients, const IndexSettings& settings,
                        const std::string& line) {
    Builder& builder = clients.builder();
    const Pip pip(clients.context(), builder, settings.for_pinned_files());
    const fs::path work = builder.new_folder({{"wanted.txt", line}});
    const auto build = [&] {
        return pip.run({"wheel", "--wheel-dir", work.string()},
                       {"--no-deps", "--requirement", (work / "wanted.txt").string()});
    };
    PipBuild result{build()};
    const auto tools = installed_packages(builder.python().parent_path().parent_path());
    const auto has_tool = [&](const char* name) {
        return std::ranges::count(tools, name, &InstalledPackage::name) > 0;
    };
    // An old pip builds a bare setup.py with the venv's setuptools, which needs this beside it.
    if (!result.outcome.ok() && read_pip_output(result.outcome.err).mismatches.empty() &&
        has_tool("setuptools") && !has_tool("wheel") && pip.run({"install"}, {"wheel"}).ok())
        result.outcome = build();
    for (const auto& path : result.outcome.ok() ? list_folder(work) : std::vector<fs::path>()) {
        if (path.extension() == ".whl")
            result.wheel = builder.take(
                path, create_private_folder(clients.context().home.scratch(), "built-"));
    }
    return result;
}

// `line` is what pip is given, and `folder` is the source where that is a folder already.
PipBuild build_wheel(PythonClients& clients, const IndexSettings& settings, const std::string& line,
                     const std::string& title, fs::path folder = {}) {
    if (builds_at_date(clients, settings)) {
        if (folder.empty()) {
            folder = unpack_source(clients, settings, line);
            if (!folder.empty()) declare_imported_tools(clients.plan(), folder);
        }
        if (const fs::path wheel = folder.empty() ? folder : build_at_date(clients, folder, title);
            !wheel.empty())
            return {{}, wheel};
    }
    return build_with_pip(clients, settings, line);
}

[[noreturn]] void throw_not_built(const std::string& what, const Builder& builder,
                                  const ProcessResult& outcome) {
    const PipReport report = read_pip_output(outcome.out + outcome.err);
    if (report.unreachable || report.is_login_refused || says_disk_is_full(outcome.err))
        throw pip_failure("pip cannot fetch what it takes to build " + what, outcome);
    std::string fix =
        "Those lines are the end of its build's output. A release that has a wheel needs no build.";
    if (builder.is_another_user())
        fix +=
            " Root runs no build: this one ran as the caller of sudo, or else as nobody, on a "
            "copy.";
    throw Error("pip-failed", fmt::format("{} cannot be built{}", what, quote_output(outcome.err)),
                fix);
}

std::set<fs::path> libraries_in(const fs::path& folder) {
    std::set<fs::path> found;
    for (const auto& item : fs::recursive_directory_iterator(folder)) {
        if (item.path().extension() == (k_on_windows ? ".pyd" : ".so")) found.insert(item.path());
    }
    return found;
}

// An editable wheel leads to the folder that it was built in.
void redirect_editable(const fs::path& wheel, const fs::path& built_in, const fs::path& source) {
    for (const auto& path : list_folder(wheel)) {
        if (is_file(path))
            write_file(path, replace_all(read_file(path), built_in.string(), source.string()));
    }
}

// Many builds write a module into the package, such as its version, and it cannot be imported
// without. The paths are relative.
std::vector<fs::path> generated_modules(const fs::path& built, const fs::path& source) {
    std::vector<fs::path> found;
    for (const auto& item : fs::recursive_directory_iterator(built)) {
        const fs::path module = item.path().lexically_relative(built);
        const fs::path path = source / module;
        if (module.extension() == ".py" && plain_file_facts(item.path()) && !path_taken(path) &&
            is_file(path.parent_path() / "__init__.py") &&
            is_within(real_path(path), real_path(source)))
            found.push_back(module);
    }
    return found;
}

void take_generated_modules(Builder& builder, const Home& home, const fs::path& built_in,
                            const fs::path& source) {
    for (const auto& module : generated_modules(built_in, source)) {
        const auto taken = ScratchFolder::adopt(create_private_folder(home.scratch(), "built-"));
        write_users_file(source / module, read_file(builder.take(built_in / module, taken.path())));
    }
}

// What `setup.py develop` did. False when the wheel's code is not all plain files of the folder.
bool make_editable(const fs::path& wheel, const fs::path& source) {
    auto code = list_folder(wheel);
    std::erase_if(code, [](const fs::path& path) {
        return path.extension() == ".dist-info" || path.extension() == ".data";
    });
    for (const auto& top : {source, source / "src"}) {
        const auto is_there = [&](const fs::path& path) {
            return path_taken(top / path.filename());
        };
        if (!libraries_in(wheel).empty() || !std::ranges::all_of(code, is_there)) continue;
        for (const auto& module : generated_modules(wheel, top))
            write_users_file(top / module, read_file(wheel / module));
        std::ranges::for_each(code, remove_tree);
        write_file(wheel / ("__editable__." + dist_info_in(wheel).stem().string() + ".pth"),
                   top.string() + "\n");
        return true;
    }
    return false;
}

// False when pip has to try.
bool build_editable_with_uv(PythonClients& clients, const IndexSettings& settings,
                            const fs::path& source, const fs::path& wheel) {
    const auto uv = clients.uv(PythonClients::For::packages);
    if (!uv) return false;
    Builder& builder = clients.builder();
    const fs::path workplace = builder.workplace_for(source);
    const bool is_copy = workplace != source;
    const auto before = is_copy ? libraries_in(workplace) : std::set<fs::path>();
    const UvQuestion tools = builds_at_date(clients, settings)
                                 ? tools_of_the_day(clients, *uv, workplace, WheelKind::editable)
                                 : UvQuestion();
    // An extension that is built in a copy would be lost with it.
    if (!uv->build_editable(builder, workplace, wheel, tools).ok() ||
        (is_copy && libraries_in(workplace) != before)) {
        remove_tree(wheel);
        return false;
    }
    if (!is_copy) return true;
    redirect_editable(wheel, workplace, source);
    take_generated_modules(builder, clients.context().home, workplace, source);
    return true;
}

}  // namespace

fs::path build_source_package(PythonClients& clients, const IndexSettings& settings,
                              const Artifact& file, const std::string& place) {
    const fs::path path = path_of_file_url(place);
    Builder& builder = clients.builder();
    const ProgressStep step(clients.context().progress,
                            fmt::format("Building {} {}", file.name, file.version));
    auto [outcome, wheel] = build_wheel(
        clients, settings,
        hashed_line(file, path.empty() ? place : file_url(builder.readable(path).string())),
        file.file);
    if (!wheel.empty()) return wheel;
    require_pinned_digests({file}, outcome);
    const PipReport report = read_pip_output(outcome.out + outcome.err);
    if (!report.mismatches.empty() || has(report.not_found, file.name))
        throw FileNotFetched(file, std::move(outcome));
    throw_not_built(file.file, builder, outcome);
}

StoreEntry build_tree(PythonClients& clients, const IndexSettings& settings,
                      const PackageLine& line) {
    const ClientContext& context = clients.context();
    const std::string title = redact_credentials(line.source.text);
    line.require_path();
    const fs::path source = line.path();
    if (source.empty() && !contains(line.url, "+file:")) require_network(context, title);
    const bool is_editable = line.is_editable && is_folder(source);
    if (is_editable) std::ignore = clients.uv(PythonClients::For::packages);
    Builder& builder = clients.builder();
    const ProgressStep step(context.progress, "Building " + title);
    const fs::path folder = create_private_folder(context.home.scratch(), "built-") / "files";
    if (!is_editable || !build_editable_with_uv(clients, settings, source, folder)) {
        const std::string url = source.empty()
                                    ? builder.repository_url(line.url)
                                    : file_url((is_folder(source) ? builder.workplace_for(source)
                                                                  : builder.readable(source))
                                                   .string());
        const auto [outcome, wheel] = build_wheel(clients, settings, url, title,
                                                  is_folder(source) ? path_of_file_url(url) : "");
        if (wheel.empty()) {
            // pip's account of a typing error there is a traceback that names no file.
            if (const fs::path settings_file = source / "pyproject.toml";
                !source.empty() && is_file(settings_file))
                std::ignore = parse_toml(read_file(settings_file), settings_file.string());
            throw_not_built(title, builder, outcome);
        }
        fs::create_directory(folder);
        unpack(wheel, folder);
        if (line.is_editable && source.empty()) {
            context.progress.note(fmt::format(
                "{} is installed as a wheel. To edit it, clone it, and write `-e ./FOLDER`.",
                title));
        } else if (is_editable && !make_editable(folder, source)) {
            context.progress.note(
                fmt::format("{} is installed as a wheel, and not editable: that would take a build "
                            "in its folder, "
                            "by uv and not as root. `apply --upgrade` installs your edits.",
                            title));
        }
    }
    const WheelMetadata metadata = read_metadata(dist_info_in(folder) / "METADATA");
    return {{Component::packages, SourceId::pip, metadata.name, metadata.version, {}, {}},
            {},
            folder,
            true,
            true};
}

std::string direct_url_of(const PackageLine& line) {
    Json record{{"url", printable_url(line.url)}};
    const auto plus = line.url.find('+');
    if (is_folder(line.path())) {
        record["dir_info"] = {{"editable", line.is_editable}};
    } else if (plus < line.url.find(':')) {
        // pip's wheel does not say which commit it was built from.
        const std::string url = line.url.substr(0, line.url.find('#')).substr(plus + 1);
        const auto at = url.find('@', url.find('/', url.find("://") + 3));
        record = {{"url", redact_credentials(url.substr(0, at))},
                  {"vcs_info",
                   {{"vcs", line.url.substr(0, plus)},
                    {"commit_id", at == std::string::npos ? "HEAD" : url.substr(at + 1)}}}};
    } else {
        record["archive_info"] = Json::object();
    }
    return compact_json(record);
}

}  // namespace cudaprov
