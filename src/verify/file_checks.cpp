#include "verify/file_checks.hpp"

#include "host/existing_cuda.hpp"
#include "resolve/fitness.hpp"
#include "store/default_entries.hpp"
#include "verify/advice.hpp"
#include "verify/python_dlls.hpp"

namespace cudaprov {
namespace {

std::string repair_advice(const std::string& apply_command) {
    return fmt::format("Run `{}` to repair it.", apply_command);
}

DllOrder dll_order_of(const Prober& prober, const Generation& generation) {
    if (!k_on_windows) return {};
    return generation.has_python() ? PythonDlls(generation.python(), prober.variables).by_name()
                                   : standard_dll_order({}, prober.variables);
}

fs::path picked_copy(const std::string& soname, const DllOrder& order) {
    if (!k_on_windows) return soname;
    const LibraryLookup lookup = find_dll(soname, order);
    return lookup.picked() == nullptr ? fs::path(soname) : lookup.picked()->path;
}

Check check_library_path(const std::string& soname, const Answer& answer,
                         const Generation& generation, const std::string& apply_command) {
    const std::string id = "library:" + soname;
    if (!answer.error.empty()) {
        return {id, Status::fail, "it does not load: " + answer.message, "library-missing",
                repair_advice(apply_command)};
    }
    const fs::path path = answer.facts["path"].text();
    // A prefix may link to a wheel in the venv.
    if (is_within(real_path(path), real_path(generation.prefix())) ||
        (generation.shares_cuda && is_within(real_path(path), real_path(generation.venv()))))
        return {id, Status::pass, path.string()};
    if (!is_file(generation.libraries() / soname)) {
        return {id, Status::fail,
                "it is missing from the environment, and the loader picks " + path.string(),
                "library-missing", repair_advice(apply_command)};
    }
    return {
        id, Status::fail, fmt::format("the loader picks {}, not the environment's", path.string()),
        "library-shadowed",
        k_on_windows ? advice::k_shadow
                     : "Remove that copy from LD_PRELOAD, and from the LD_LIBRARY_PATH in `env:`."};
}

Check check_library_version(const Component& library, const Answer& answer,
                            const Generation& generation, const std::string& apply_command) {
    const std::string& component = library.key();
    if (!answer.error.empty())
        return {component, Status::skip, "the library does not load", "library-missing"};
    const Version reported = answer.facts["version"].version();
    if (reported.empty())
        return {component, Status::skip, "this release does not report its version",
                "not-applicable"};
    const Version wanted = Version(generation.lock.stack.at(library)).first(3);
    if (reported.starts_with(wanted))
        return {component, Status::pass, fmt::format("the library reports version {}", reported)};
    if (generation.lock.files_of(library).empty()) {
        const Components frameworks = generation.frameworks();
        const auto bundler = std::ranges::find_if(
            frameworks, [](const Component& id) { return id.has_trait(Trait::bundles_cuda); });
        const std::string title = bundler == frameworks.end() ? "A framework" : bundler->title();
        return {
            component, Status::warn,
            fmt::format("{} bundles version {}, and the manifest expects {}", title, reported,
                        wanted),
            component + "-version-mismatch",
            title + " works with its own copy. `verify --deep` shows whether it supports the GPU."};
    }
    return {component, Status::fail,
            fmt::format("{} reports version {}, and the stack has {}", answer.facts["path"].text(),
                        reported, wanted),
            component + "-version-mismatch", repair_advice(apply_command)};
}

}  // namespace

Check check_files(const Health& health, const std::string& apply_command) {
    constexpr std::size_t k_most_listed = 12;
    Strings problems = health.damage();
    if (problems.empty() && !health.doubts.empty()) {
        return {
            "files", Status::warn,
            join(health.doubts, "\n") + "\nNothing has written to " +
                (health.doubts.size() == 1 ? "it" : "them") +
                " since the install, and some publishers list wrong digests.",
            "files-damaged",
            "If you doubt the disk, remove the environment, run `cudaprov gc`, and apply again."};
    }
    if (problems.empty()) {
        std::string detail = counted(health.files_checked, "file") + " as installed";
        if (!health.added_packages.empty())
            detail += "; added by hand: " + join(health.added_packages, ", ");
        return {"files", Status::pass, detail};
    }
    if (const std::size_t count = problems.size(); count > k_most_listed) {
        problems.resize(k_most_listed);
        problems.push_back(fmt::format("and {} more", count - k_most_listed));
    }
    if (!health.others_hit.empty()) {
        problems.push_back(fmt::format("A shared file was written to, so this also hits {}.",
                                       join_words(health.others_hit)));
    }
    // The env.yaml has usually moved with its project, so the usual command would not find it.
    return {"files", Status::fail, join(problems, "\n"), "files-damaged",
            health.lacks_project
                ? "Move the folder back. Or apply the env.yaml where it is now, with `project:` "
                  "leading to the folder, and this environment's `name:`."
                : repair_advice(apply_command)};
}

std::string library_to_load(const Prober& prober, const Generation& generation,
                            const std::string& soname) {
    return picked_copy(soname, dll_order_of(prober, generation)).string();
}

Checks check_libraries(const Prober& prober, const Generation& generation,
                       const std::string& apply_command) {
    Checks checks;
    static const std::map<std::string, Component> k_components{
        {"cudnn", Component::cudnn}, {"nccl", Component::nccl}, {"nvinfer", Component::tensorrt}};
    Checks versions;
    const DllOrder order = dll_order_of(prober, generation);
    for (const auto& soname : generation.sonames) {
        const Answer answer = load_library(prober, picked_copy(soname, order), order);
        checks.push_back(check_library_path(soname, answer, generation, apply_command));
        const auto component = k_components.find(library_name_of(soname));
        if (component != k_components.end())
            versions.push_back(
                check_library_version(component->second, answer, generation, apply_command));
    }
    append(checks, versions);
    return checks;
}

Check check_system_entries(const Environment& environment) {
    Strings problems;
    for (const auto& entry : default_entries(environment.home)) {
        if (!entry.is_link && entry.state != DefaultEntry::State::correct) {
            problems.push_back(entry.path.string() + " is missing or changed");
        }
    }
    const Generation& generation = environment.generation();
    const auto cached = cached_libraries();
    const auto is_cached = [&](const std::string& soname) {
        return std::ranges::any_of(cached, [&](const fs::path& path) {
            return path.filename() == soname && is_within(real_path(path), generation.folder);
        });
    };
    if (path_taken(environment.home.stale_cache_marker())) {
        problems.emplace_back(
            "the loader's cache is stale: a change was interrupted before ldconfig ran");
    } else if (problems.empty() && !std::ranges::all_of(generation.sonames, is_cached)) {
        return {"loader",
                Status::fail,
                "the loader's cache does not list the environment's libraries",
                "library-not-on-path",
                "Run `sudo ldconfig`.",
                true};
    }
    for (const auto& soname : problems.empty() ? generation.sonames : Strings()) {
        const auto first = std::ranges::find(cached, fs::path(soname), &fs::path::filename);
        if (is_within(real_path(*first), generation.folder)) continue;
        return {"loader",
                Status::fail,
                fmt::format("outside `cudaprov run`, the loader picks {}", first->string()),
                "library-shadowed",
                "Remove its folder from /etc/ld.so.conf.d, and run `sudo ldconfig`.",
                true};
    }
    if (problems.empty())
        return {"loader", Status::pass, "the loader's cache and login shells point to it"};
    return {"loader",
            Status::fail,
            join(problems, "\n"),
            "library-not-on-path",
            repair_advice(environment.apply_command()),
            true};
}

}  // namespace cudaprov
