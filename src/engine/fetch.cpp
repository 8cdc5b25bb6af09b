#include "engine/fetch.hpp"

#include "assemble/venv.hpp"
#include "base/parallel.hpp"
#include "engine/package_review.hpp"
#include "sources/conda_programs.hpp"
#include "sources/gather.hpp"
#include "sources/package_fetcher.hpp"

namespace cudaprov {
namespace {

void fetch_program(const Workspace& workspace, const Component& program, CondaFiles& fetched) {
    const Artifacts files = workspace.lock().files_of(program);
    if (files != fetched.files)
        fetched = fetch_conda_program(workspace.context, workspace.plan, program, files);
}

// Two threads must not fetch the same wheel.
bool shares_a_file(const Workspace& workspace, const Artifacts& packages) {
    return std::ranges::any_of(workspace.cuda_files, [&](const PlannedFile& file) {
        return std::ranges::count(packages, file.pinned.value().sha256, &Artifact::sha256) > 0;
    });
}

}  // namespace

void use_source(Workspace& workspace, const CudaComponent& component,
                const std::function<void(Source&)>& work) try {
    work(*workspace.source_for(component.via,
                               {workspace.context, workspace.plan.stack, workspace.clients}));
} catch (const SourceFailure& failure) {
    throw ComponentUnavailable(failure, component);
}

fs::path draft_python(Workspace& workspace) {
    if (!is_file(workspace.draft.python())) {
        fetch_program(workspace, Component::python, workspace.fetched.python);
        create_python(workspace.context, workspace.plan, workspace.draft, workspace.fetched.python);
    }
    return workspace.draft.python();
}

void fetch_cuda(Workspace& workspace) {
    const Stack& stack = workspace.plan.stack;
    PlannedFiles missing;
    std::set<std::string> digests;
    for (const auto& file : workspace.cuda_files) {
        // One archive can serve two components.
        if (!workspace.destination.holds(file) && digests.insert(file.pinned.value().sha256).second)
            missing.push_back(file);
    }
    while (!missing.empty()) {
        const CudaComponent& first = *stack.component(missing[0].component);
        const auto rest = std::ranges::stable_partition(missing, [&](const PlannedFile& file) {
            return stack.component(file.component)->via == first.via;
        });
        const PlannedFiles together(missing.begin(), rest.begin());
        missing.erase(missing.begin(), rest.begin());
        use_source(workspace, first,
                   [&](Source& source) { source.fetch(together, workspace.destination); });
    }
    workspace.fetched.cuda = workspace.destination.entries(workspace.cuda_files);
}

void fetch_python_packages(Workspace& workspace) {
    if (!workspace.plan.stack.python) return;
    Artifacts& files = workspace.pinned[Component::packages];
    if (files.empty() && !workspace.supply.is_wanted()) return;
    files = fetch_packages(
        workspace.supply, files,
        workspace.packages_are_resolved ? Completeness::known : Completeness::unknown);
}

void fetch_all_but_packages(Workspace& workspace) {
    fetch_program(workspace, Component::python, workspace.fetched.python);
    fetch_cuda(workspace);
    fetch_program(workspace, Component::gcc, workspace.fetched.gcc);
}

void fetch(Workspace& workspace) {
    fetch_program(workspace, Component::python, workspace.fetched.python);
    // It may take conda, which cannot run twice at once in one cache.
    if (workspace.plan.stack.python) std::ignore = workspace.clients.python();
    // An extension is compiled with the CUDA files.
    const bool side_by_side =
        workspace.plan.stack.findings.extensions.empty() &&
        !shares_a_file(workspace, workspace.lock().files_of(Component::packages));
    const std::array parts{fetch_python_packages, fetch_cuda};
    if (side_by_side) {
        run_in_parallel(
            parts.size(), parts.size(), [&](std::size_t i) { parts.at(i)(workspace); }, [] {});
    } else {
        for (const auto& part : parts) part(workspace);
    }
    fetch_program(workspace, Component::gcc, workspace.fetched.gcc);
    workspace.fetched.wheels =
        workspace.supply.take_wheels(workspace.lock().files_of(Component::packages));
    review_wheels(workspace, workspace.fetched.wheels);
}

void discard_downloads(const Workspace& workspace) {
    for (const CondaFiles* program : {&workspace.fetched.python, &workspace.fetched.gcc}) {
        for (const auto& archive : program->archives)
            discard_download(workspace.context.home, archive);
    }
}

}  // namespace cudaprov
