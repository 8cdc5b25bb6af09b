#include "engine/pin.hpp"

#include <ranges>

#include "assemble/source_build.hpp"
#include "engine/fetch.hpp"
#include "plan/lock_policy.hpp"
#include "sources/conda_programs.hpp"
#include "sources/package_resolver.hpp"

namespace cudaprov {
namespace {

void record_pins(Workspace& workspace, const Component& component, const Artifacts& files) {
    require_locked_files(workspace.plan, component, files);
    workspace.pinned[component] = files;
}

void pin_program(Workspace& workspace, const Component& program, CondaFiles& fetched) {
    if (workspace.pinned.contains(program)) return;
    fetched = pin_conda_program(workspace.context, workspace.plan, program);
    record_pins(workspace, program, fetched.files);
}

void pin_python_packages(Workspace& workspace) {
    const PipRequest request(workspace.plan, workspace.fetched.built_wheel);
    if (workspace.pinned.contains(Component::packages) || request.requirements().empty()) return;
    const auto [files, unlocked] =
        pin_packages(workspace.context, request, draft_python(workspace));
    workspace.fetched.packages = files;
    workspace.fetched.unlocked = unlocked;
    workspace.fetched.packages_suffice = unlocked.empty() && !request.builds_from_a_place();
    record_pins(workspace, Component::packages, files);
}

void pin_built_wheel(Workspace& workspace, SourceBuilder& builder) {
    // The build needs the toolkit, and should not begin while a locked file may yet be refused.
    if (!builder.is_built()) fetch(workspace);
    const StoreEntry wheel = builder.wheel(workspace.fetched);
    workspace.fetched.built_wheel = wheel.folder / wheel.artifact.file;
    record_pins(workspace, wheel.artifact.component, {wheel.artifact});
}

}  // namespace

void pin_cuda(Workspace& workspace) {
    const Plan& plan = workspace.plan;
    for (const auto& component : plan.stack.components) {
        const auto is_own = [&](const PlannedFile& file) { return file.component == component.id; };
        auto own = workspace.cuda_files | std::views::filter(is_own);
        if (std::ranges::any_of(own, [](const PlannedFile& file) { return !file.pinned; })) {
            // The client is asked once, for all that is lacking.
            PlannedFiles lacking;
            std::ranges::copy_if(own, std::back_inserter(lacking), [&](const PlannedFile& file) {
                return !file.pinned || !workspace.destination.holds(file);
            });
            use_source(workspace, component,
                       [&](Source& source) { source.pin(lacking, workspace.destination); });
            for (auto& file : own) {
                for (const auto& answer : lacking) {
                    if (answer.package.name == file.package.name) file = answer;
                }
            }
        }
        Artifacts files;
        for (const auto& file : own) {
            require_locked_digest(plan.pins.files, file.pinned.value());
            files.push_back(file.pinned.value());
        }
        require_locked_files(plan, component.id, files);
    }
}

Lock pin(Workspace& workspace, Building building) {
    const Stack& stack = workspace.plan.stack;
    // The source and the Python side come first, so that a fault there costs no toolkit's download.
    std::optional<SourceBuilder> builder;
    if (stack.source_build) {
        if (!builder.emplace(workspace.context, workspace.plan).is_built() &&
            building == Building::refused) {
            throw Error("not-built",
                        "what a source build's wheel needs is known only once it is built",
                        "Run `cudaprov apply`, which writes the lock too.");
        }
        builder->prepare_source();
    }
    if (stack.python && stack.python->executable.empty())
        pin_program(workspace, Component::python, workspace.fetched.python);
    if (stack.python && !builder) pin_python_packages(workspace);
    pin_cuda(workspace);
    if (stack.compiler && stack.compiler->executable.empty())
        pin_program(workspace, Component::gcc, workspace.fetched.gcc);
    if (builder) {
        pin_built_wheel(workspace, *builder);
        pin_python_packages(workspace);
    }
    return workspace.lock();
}

}  // namespace cudaprov
