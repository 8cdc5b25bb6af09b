#include "engine/init.hpp"

#include "engine/init_search.hpp"
#include "engine/target.hpp"
#include "model/rule_ids.hpp"
#include "model/spec_reader.hpp"
#include "project/dependency_files.hpp"
#include "project/draft_frameworks.hpp"
#include "resolve/conflict.hpp"

namespace cudaprov {
namespace {

std::string command_for(const InitRequest& options) {
    Strings words{"cudaprov", "init"};
    const auto add = [&](const std::string& option, const std::string& value) {
        if (!value.empty()) append(words, {option, typed_word(value)});
    };
    if (options.file != "env.yaml") words.push_back(typed_word(options.file.string()));
    for (const auto& folder : options.overlays) add("--manifest", folder);
    add("--from", options.from.string());
    add("--host", options.host_file.string());
    for (const auto& gpu : options.gpus) add("--gpu", gpu);
    for (const auto& [key, version] : options.frameworks) add("--" + key, version);
    add("--python", options.python);
    add("--as-of", options.as_of);
    if (options.moves_pins) words.emplace_back("--move-pins");
    if (options.replaces_file) words.emplace_back("--force");
    return join(words, " ");
}

Project project_for(const InitRequest& options, const fs::path& file, const Host& host) {
    return read_project(folder_of(file), options.from,
                        {host.is_windows(), host.arch, {}, options.is_for_cpu()});
}

// Each is a command that has been seen to lead to a file.
class WaysOut {
public:
    WaysOut(const InitRequest& options, const Project& project, const Manifest& manifest,
            const DraftSearch& search)
        : m_options(options), m_project(project), m_manifest(manifest), m_search(search) {}

    // `nearest` are the resolver's own alternatives.
    std::vector<Alternative> find(const std::vector<Alternative>& nearest) {
        offer([](InitRequest&) {});
        if (!m_options.python.empty()) offer([](InitRequest& other) { other.python.clear(); });
        for (const auto& [key, version] : given_versions(m_options.frameworks)) {
            offer_release(key,
                          m_search.oldest_working(key, version, m_search.choices_of(m_options)));
            if (!m_project.is_empty())
                offer([&key = key](InitRequest& other) { other.frameworks.erase(key); });
        }
        for (const auto& alternative : nearest) {
            for (const auto& framework : alternative.stack.frameworks)
                offer_release(framework.id.key(), framework.version.series());
        }
        if (!m_options.as_of.empty()) offer([](InitRequest& other) { other.as_of.clear(); });
        Strings gpus = m_options.gpus;
        for (const auto& gpu : gpus.empty() ? m_search.host().gpus : std::vector<Gpu>()) {
            if (!gpu.capability.empty()) add_once(gpus, sm_name(gpu.capability));
        }
        for (const auto& gpu : gpus.size() > 1 ? gpus : Strings())
            offer([&](InitRequest& other) { other.gpus = {gpu}; });
        if (m_found.empty()) offer_next_major_releases();
        if (m_found.empty()) offer([](InitRequest& other) { other.gpus = {"none"}; });
        for (const auto& id : m_found.empty() ? used_frameworks() : Components())
            offer_release(id.key(), m_manifest.framework(id).releases().at(0).series());
        return std::move(m_found);
    }

private:
    [[nodiscard]] Components used_frameworks() const {
        Components used = m_manifest.framework_components();
        std::erase_if(used, [&](const Component& id) {
            return use_of(m_project.code, id.key()).second == 0;
        });
        return used;
    }

    void offer_release(const std::string& key, const Version& release) {
        if (release.empty() || leaves_old_api(m_project.code, m_manifest, key, release)) return;
        offer([&](InitRequest& other) { other.frameworks[key] = release.str(); });
    }

    // Code that has been ported is still of its old day.
    void offer_next_major_releases() {
        for (const auto& id : used_frameworks()) {
            for (const auto& start : m_manifest.framework(id).breaks_at) {
                const std::string series = fmt::format("{}.{}", start.major(), start.minor());
                offer_release(id.key(), m_search.oldest_working(id.key(), series,
                                                                m_search.choices_of(m_options)));
            }
        }
    }

    void offer(const std::function<void(InitRequest&)>& change) {
        constexpr std::size_t k_most = 3;
        InitRequest other = m_options;
        change(other);
        for (const bool moves_pins : {other.moves_pins, true}) {
            other.moves_pins = moves_pins;
            const std::string command = command_for(other);
            if (m_found.size() == k_most || command == command_for(m_options)) continue;
            const auto [known, is_new] = m_works.emplace(command, false);
            if (is_new) known->second = add(other, command);
            if (known->second) return;
        }
    }

    // The project may have other files for that.
    [[nodiscard]] Stack stack_for_cpu(const InitRequest& other) const {
        const Project project = project_for(other, m_search.file(), m_search.host());
        return DraftSearch(project, m_manifest, m_search.file(), m_search.host(),
                           !other.host_file.empty())
            .settle(other)
            .stack;
    }

    bool add(const InitRequest& other, const std::string& command) try {
        Stack stack = other.is_for_cpu() ? stack_for_cpu(other) : m_search.settle(other).stack;
        const auto is_same = [&](const Alternative& one) {
            return one.stack.versions() == stack.versions();
        };
        if (std::ranges::none_of(m_found, is_same))
            m_found.push_back({std::move(stack), {command}});
        return true;
    } catch (const Error&) {
        return false;
    }

    const InitRequest& m_options;
    const Project& m_project;
    const Manifest& m_manifest;
    const DraftSearch& m_search;
    std::map<std::string, bool> m_works;
    std::vector<Alternative> m_found;
};

SettledDraft settle_or_explain(const InitRequest& options, const Project& project,
                               const Manifest& manifest, const DraftSearch& search) {
    // A fault in an option has its own advice.
    const Choices choices = search.choices_of(options);
    try {
        return search.settle(options);
    } catch (const NoStack& error) {
        const Conflict& found = error.conflict();
        Conflict conflict{found.violation,
                          {},
                          WaysOut(options, project, manifest, search).find(found.alternatives),
                          {},
                          found.background,
                          false};
        if (const Code& code = project.code; !code.old_api.file.empty())
            conflict.violation.facts.push_back(
                fmt::format("{} uses {}, which the next major release does not have.",
                            code.old_api.str(), code.old_api_name));
        if (const std::string why =
                found.violation.id == rule::k_python ? search.draft_with(choices).why_python : "";
            !why.empty())
            conflict.violation.facts.push_back(fmt::format("That is because {}.", why));
        throw NoStack(std::move(conflict));
    } catch (const InputError& error) {
        if (error.id() != "bad-version") throw;
        Strings commands;
        for (const auto& way : WaysOut(options, project, manifest, search).find({}))
            commands.push_back(
                fmt::format("`{}` takes {}.", way.lines.at(0), summary_of(way.stack.versions())));
        throw InputError(error.id(), error.what(),
                         commands.empty()
                             ? "No file was written. Correct that version in the project."
                             : join(commands, "\n"));
    }
}

Strings warnings_for(const SettledDraft& settled, const Project& project) {
    const auto& [draft, stack] = settled;
    Strings warnings;
    if (draft.date && !draft.date->doubt.empty())
        warnings.push_back(fmt::format("The date is {}, {}. {}. --as-of gives another.",
                                       date_text(draft.date->date), draft.date->why,
                                       draft.date->doubt));
    // It is tomorrow already in some time zones.
    if (draft.date && draft.date->date > today() + std::chrono::days(1))
        warnings.push_back(fmt::format(
            "{} is still to come, so no package is held back. --as-of gives another day.",
            date_text(draft.date->date)));
    for (const auto& framework : stack.frameworks) {
        if (!framework.why_moved.empty()) warnings.push_back(framework.why_moved);
    }
    append(warnings, draft.notes);
    if (stack.frameworks.empty())
        warnings.push_back(
            fmt::format("{} names no framework, so this is {}Python alone. Add a line such as "
                        "`pytorch: latest` if it needs one{}.",
                        project.files.empty() ? "The project" : project.files[0].string(),
                        stack.components.empty() ? "" : "CUDA and ",
                        stack.components.empty() ? "" : ", or set `gpus: []` if it needs no CUDA"));
    for (const auto& component : stack.components) {
        if (component.candidate) continue;
        warnings.push_back(
            fmt::format("No source has {} {}, so this file can be planned but not applied.",
                        component.id.title(), component.version));
    }
    return warnings;
}

}  // namespace

Initialised initialise(const InitRequest& options, const Manifest& manifest) {
    const fs::path file = is_folder(options.file) ? options.file / "env.yaml" : options.file;
    if (is_file(file) && has_conda_dependencies(file)) {
        InitRequest beside = options;
        beside.file = file.parent_path() / "cudaprov.yaml";
        throw InputError("file-exists", Position{file.string()},
                         "this is the project's file for conda",
                         fmt::format("Write another beside it, with `{}`.", command_for(beside)));
    }
    if (path_taken(file) && !options.replaces_file) {
        InitRequest forced = options;
        forced.replaces_file = true;
        throw InputError("file-exists", Position{file.string()}, "the file exists already",
                         fmt::format("Edit it, name another file, or replace it with `{}`.",
                                     command_for(forced)));
    }
    const Host host = described_or_this_machine(options.host_file, manifest);
    const Project project = project_for(options, file, host);
    const DraftSearch search(project, manifest, file, host, !options.host_file.empty());
    const SettledDraft settled = settle_or_explain(options, project, manifest, search);

    const std::string name = read_environment_name({}, file);
    fs::create_directories(fs::absolute(file).parent_path());
    write_users_file(file, draft_text(settled.draft, name, &settled.stack));
    const auto& date = settled.draft.date;
    return {file,
            name,
            project.files,
            settled.stack,
            date ? std::optional(date->date) : std::nullopt,
            date ? date->why : "",
            warnings_for(settled, project)};
}

}  // namespace cudaprov
