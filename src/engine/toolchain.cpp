#include "engine/toolchain.hpp"

#include "assemble/assemble.hpp"
#include "engine/fetch.hpp"
#include "engine/pin.hpp"

namespace cudaprov {
namespace {

Plan plan_of_toolchain(const Workspace& workspace, const Strings& requirements) {
    Plan plan = workspace.plan;
    plan.steps.clear();
    plan.required_lock.reset();
    plan.environment.current.reset();
    plan.generation.lock.findings.reset();
    plan.stack.findings = {};
    plan.stack.source_build.reset();
    std::erase_if(plan.stack.frameworks, [&](const FrameworkComponent& framework) {
        return framework.id.key() != plan.packages.extension_rules.framework;
    });
    PackageRequest& packages = plan.packages;
    packages.lines.clear();
    for (const auto& text : requirements) packages.lines.push_back(parse_requirement(text));
    packages.project.reset();
    for (const auto& text :
         packages.settings.as_of ? plan.stack.python.value().build_tools : Strings())
        packages.lines.push_back(parse_requirement(text));
    std::erase_if(packages.settings.indexes,
                  [](const PackageIndex& index) { return !index.packages.empty(); });
    packages.finds_extensions = false;
    if (packages.requirements) std::erase_if(packages.requirements->options, is_editable_option);
    plan.pins = {.packages = workspace.lock().files_of(Component::packages),
                 .keeps_package_versions = true,
                 .is_for_this_arch = true};
    // The build tools that the rules name go before the environment's own.
    std::erase_if(plan.pins.packages, [&](const Artifact& file) {
        return !file.is_wheel() ||
               std::ranges::any_of(packages.lines, [&](const Requirement& line) {
                   return line.name == file.name && !line.allows(file.version);
               });
    });
    return plan;
}

}  // namespace

Variables make_toolchain(Workspace& workspace, const fs::path& folder,
                         const Strings& requirements) {
    if (k_on_windows) {
        throw InputError(
            "unsupported",
            fmt::format("compiling {} against the framework is for Linux only",
                        join_words(workspace.plan.stack.findings.extensions)),
            "List a wheel of it that was built for Windows, or run cudaprov inside WSL2.");
    }
    pin_compilers(workspace);
    const Plan plan = plan_of_toolchain(workspace, requirements);
    // A bundle's own files are packed, and so cannot be run.
    StoreDestination store(workspace.context.home, plan.generation.static_libraries);
    Workspace inner(plan, workspace.context, workspace.source_for, store, workspace.draft,
                    workspace.review);
    inner.cuda_files = workspace.cuda_files;
    inner.pinned = workspace.pinned;
    inner.pinned.erase(Component::packages);
    inner.fetched.python = workspace.fetched.python;
    inner.fetched.gcc = workspace.fetched.gcc;
    pin(inner, Building::allowed);
    fetch(inner);
    workspace.fetched.gcc = inner.fetched.gcc;
    Generation toolchain = plan.generation;
    toolchain.folder = toolchain.built_at = folder;
    const ProgressStep step(workspace.context.progress, "Preparing the compilers");
    return assemble_toolchain(workspace.context, toolchain, workspace.clients.builder().python(),
                              inner.fetched);
}

}  // namespace cudaprov
