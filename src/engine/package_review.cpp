#include "engine/package_review.hpp"

#include "engine/release_reader.hpp"
#include "resolve/package_needs.hpp"
#include "sources/package_fetcher.hpp"
#include "sources/wheel_metadata.hpp"
#include "store/wheel_scans.hpp"

namespace cudaprov {
namespace {

bool has_a_say(const Workspace& workspace) {
    return workspace.findings && !workspace.plan.pins.is_settled;
}

void reconsider(Workspace& workspace, Observed observed) {
    observed.bounds = workspace.plan.stack.package_bounds;
    workspace.findings = workspace.review.reconsider(observed, workspace.plan.stack);
}

void observe_frameworks(const Workspace& workspace, const PackageSolution& solution,
                        Observed& observed) {
    const Manifest& manifest = workspace.review.manifest;
    const Stack& stack = workspace.plan.stack;
    for (const auto& framework : stack.frameworks) {
        if (framework.is_predicted && solution.provisional.empty() &&
            std::ranges::count(solution.files, framework.wheel.name, &Artifact::name) == 0)
            observed.frameworks[framework.id.key()].is_absent = true;
    }
    for (const auto& file :
         stack.component(Component::cuda) == nullptr ? Artifacts() : solution.files) {
        const auto id = manifest.framework_of_package(file.name);
        const auto version = Version::parse(file.version);
        if (!id || !version || stack.framework(*id) != nullptr ||
            *version < manifest.framework(*id).releases().back())
            continue;
        const auto lines = solution.brought_by.find(file.name);
        const std::string who = lines == solution.brought_by.end() || lines->second.empty()
                                    ? "one of the packages"
                                    : lines->second;
        // A project's file names the frameworks that its code uses, and toolboxes depend on them
        // all.
        const PackageSettings& settings = workspace.plan.packages.settings;
        if ((settings.as_of || settings.lock) && !stack.frameworks.empty() && who != file.name) {
            workspace.context.progress.note(fmt::format(
                "{}, which {} brings in, is left to pip. `{}: latest` makes it use the GPU.",
                id->title(), who, *id));
            continue;
        }
        observed.frameworks[id->key()] = {VersionRange("<=" + version->str()),
                                          who == file.name
                                              ? "the file's packages have " + who
                                              : fmt::format("{} needs {}", who, file.name)};
    }
}

bool is_stacks_own(const Workspace& workspace, const std::string& name) {
    const Manifest& manifest = workspace.review.manifest;
    return manifest.python_packages.is_of_stack(name) || manifest.framework_of_package(name);
}

std::vector<PackageNeeds> sorted_without_empty(std::vector<PackageNeeds> all) {
    std::erase_if(all, [](const PackageNeeds& needs) { return needs.is_empty(); });
    std::ranges::sort(all, {}, &PackageNeeds::name);
    return all;
}

// The scans stay in the store, where `verify` finds them.
void review_entries(Workspace& workspace, const std::vector<const StoreEntry*>& entries) {
    const Manifest& manifest = workspace.review.manifest;
    std::vector<PackageNeeds> all;
    for (const StoreEntry* entry : entries) {
        const Artifact& file = entry->artifact;
        if (is_stacks_own(workspace, file.name)) continue;
        PackageNeeds needs = needs_of_wheel(manifest, file.name, file.version,
                                            scans_of(workspace.context.home, *entry));
        if (!needs.is_empty() || manifest.python_packages.find(file.name) != nullptr)
            all.push_back(std::move(needs));
    }
    if (!has_a_say(workspace) || workspace.plan.stack.component(Component::cuda) == nullptr) return;
    if (sorted_without_empty(all) !=
        sorted_without_empty(workspace.findings.value_or(Findings()).packages))
        reconsider(workspace, {.packages = all});
}

// The client was told to leave these requirements out, so it has not compared them.
void note_unmet_by_fork(const Workspace& workspace, const FrameworkComponent& framework,
                        const StoreEntry& wheel) {
    for (const auto& text : read_metadata(metadata_file(wheel)).requirements) {
        // Older metadata has the versions in parentheses.
        const Requirement line =
            parse_requirement(replace_all(replace_all(text, "(", ""), ")", ""));
        if (!has(framework.id.info().distributions, line.name) ||
            line.allows(framework.version.str()))
            continue;
        workspace.context.progress.note(fmt::format(
            "{} {} asks for {}, and gets {} build of {}, so it may not work.", wheel.artifact.name,
            wheel.artifact.version, text, framework.build_name(), framework.version));
    }
}

}  // namespace

void review_solution(Workspace& workspace, const PackageSolution& solution) {
    if (!has_a_say(workspace)) return;
    Observed observed;
    observe_frameworks(workspace, solution, observed);
    for (const auto& file : solution.files) {
        if (file.is_wheel() && workspace.supply.is_extension(file.name))
            observed.extensions[file.name] = false;
    }
    if (!observed.is_empty()) reconsider(workspace, std::move(observed));
}

void review_likely_wheels(Workspace& workspace, const Artifacts& files) {
    PackageSupply& supply = workspace.supply;
    Artifacts likely = files;
    std::erase_if(likely, [&](const Artifact& file) { return !file.is_wheel(); });
    for (const auto& framework : workspace.plan.stack.frameworks) {
        if (!framework.is_unread) continue;
        obtain_packages(supply, likely);
        reconsider(workspace, {.releases = {read_release(workspace, framework, likely)}});
    }
    if (!has_a_say(workspace)) return;
    supply.examine_sources(files);
    likely = files;
    std::erase_if(likely, [&](const Artifact& file) {
        if (!file.is_wheel()) return !supply.is_extension(file.name) || supply.defers(file.name);
        return file.file.ends_with("-any.whl") || is_stacks_own(workspace, file.name);
    });
    obtain_packages(supply, likely);
    std::vector<const StoreEntry*> entries;
    for (const auto& file : likely) entries.push_back(supply.stored(file));
    for (const auto& tree : supply.trees()) entries.push_back(&tree.wheel.entry);
    std::erase(entries, nullptr);
    review_entries(workspace, entries);
}

void review_wheels(Workspace& workspace, std::vector<Wheel>& wheels) {
    std::vector<const StoreEntry*> entries;
    for (auto& wheel : wheels) {
        entries.push_back(&wheel.entry);
        for (const auto& framework : workspace.plan.stack.frameworks) {
            if (framework.fork) note_unmet_by_fork(workspace, framework, wheel.entry);
        }
        const KnownPackage* known =
            workspace.review.manifest.python_packages.find(wheel.entry.artifact.name);
        wheel.goes_first = known != nullptr && std::ranges::any_of(wheels, [&](const Wheel& other) {
                               return has(known->hidden_by, other.entry.artifact.name);
                           });
    }
    review_entries(workspace, entries);
}

}  // namespace cudaprov
