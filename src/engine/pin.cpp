#include "engine/pin.hpp"

#include <ranges>

#include "assemble/source_build.hpp"
#include "engine/fetch.hpp"
#include "engine/package_review.hpp"
#include "plan/lock_policy.hpp"
#include "sources/conda_programs.hpp"
#include "sources/package_fetcher.hpp"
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
    PackageSupply& supply = workspace.supply;
    if (!supply.is_wanted()) return;
    if (workspace.pinned.contains(Component::packages)) {
        // The locked packages have had no say in another stack.
        if (!workspace.plan.pins.is_followed)
            review_likely_wheels(workspace, workspace.pinned.at(Component::packages));
        return;
    }
    const auto resolve_packages = [&] {
        const PackageSolution solution = pin_packages(supply, Builds::allowed);
        review_solution(workspace, solution);
        review_likely_wheels(workspace, solution.files);
        return solution.files;
    };
    supply.defer_extensions(true);
    Artifacts files = resolve_packages();
    supply.defer_extensions(false);
    workspace.packages_are_resolved = true;
    if (!workspace.plan.stack.findings.extensions.empty()) {
        // The toolchain takes its versions from these.
        workspace.pinned[Component::packages] = files;
        review_likely_wheels(workspace, files);
        files = resolve_packages();
    }
    record_pins(workspace, Component::packages, files);
}

void pin_built_wheel(Workspace& workspace, SourceBuilder& builder) {
    // The build needs the toolkit, and should not begin while a locked file may yet be refused.
    if (!builder.is_built()) {
        obtain_packages(workspace.supply, workspace.lock().files_of(Component::packages));
        fetch_all_but_packages(workspace);
    }
    const StoreEntry wheel = builder.wheel(workspace.fetched);
    workspace.supply.add_source_build(wheel);
    record_pins(workspace, wheel.artifact.component, {wheel.artifact});
}

// Empty once all of the component's files are pinned.
PlannedFiles lacking_files(Workspace& workspace, const Component& component) {
    auto own = workspace.cuda_files | std::views::filter([&](const PlannedFile& file) {
                   return file.component == component;
               });
    PlannedFiles lacking;
    if (std::ranges::any_of(own, [](const PlannedFile& file) { return !file.pinned; })) {
        std::ranges::copy_if(own, std::back_inserter(lacking), [&](const PlannedFile& file) {
            return !file.pinned || !workspace.destination.holds(file);
        });
    }
    return lacking;
}

// The client is asked once for all that is lacking, and conda for its other components too.
void pin_lacking_files(Workspace& workspace, const CudaComponent& component) {
    PlannedFiles lacking = lacking_files(workspace, component.id);
    if (lacking.empty()) return;
    for (const auto& other : workspace.plan.stack.components) {
        if (component.via == SourceId::conda && other.via == component.via &&
            other.id != component.id)
            std::ranges::move(lacking_files(workspace, other.id), std::back_inserter(lacking));
    }
    use_source(workspace, component,
               [&](Source& source) { source.pin(lacking, workspace.destination); });
    for (auto& file : workspace.cuda_files) {
        for (const auto& answer : lacking) {
            if (answer.component == file.component && answer.package.name == file.package.name)
                file = answer;
        }
    }
}

}  // namespace

void pin_cuda(Workspace& workspace) {
    const Plan& plan = workspace.plan;
    for (const auto& component : plan.stack.components) {
        pin_lacking_files(workspace, component);
        Artifacts files;
        for (const auto& file : workspace.cuda_files) {
            if (file.component != component.id) continue;
            require_locked_digest(plan.pins.files, file.pinned.value());
            files.push_back(file.pinned.value());
        }
        require_locked_files(plan, component.id, files);
    }
}

void pin_compilers(Workspace& workspace) {
    pin_cuda(workspace);
    const auto& compiler = workspace.plan.stack.compiler;
    if (compiler && compiler->executable.empty())
        pin_program(workspace, Component::gcc, workspace.fetched.gcc);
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
    pin_compilers(workspace);
    if (builder) {
        pin_built_wheel(workspace, *builder);
        pin_python_packages(workspace);
    }
    return workspace.lock();
}

}  // namespace cudaprov
