#include "engine/fetch.hpp"

#include "assemble/venv.hpp"
#include "sources/conda_programs.hpp"
#include "sources/gather.hpp"
#include "sources/package_fetcher.hpp"
#include "sources/pip_tools.hpp"

namespace cudaprov {
namespace {

void fetch_program(const Workspace& workspace, const Component& program, CondaFiles& fetched) {
    const Artifacts files = workspace.lock().files_of(program);
    if (files != fetched.files)
        fetched = fetch_conda_program(workspace.context, workspace.plan, program, files);
}

// A client is run for one component at a time, and all that one server gives is fetched together.
bool comes_with(const CudaComponent& component, const CudaComponent& other) {
    const bool by_client = component.via == SourceId::conda || component.via == SourceId::pip;
    return by_client ? other.id == component.id : other.via == component.via;
}

}  // namespace

void use_source(Workspace& workspace, const CudaComponent& component,
                const std::function<void(Source&)>& work) try {
    const Stack& stack = workspace.plan.stack;
    const auto pip_python = [&] {
        return stack.python ? draft_python(workspace) : client_python(workspace.context);
    };
    work(*workspace.source_for(component.via, {workspace.context, stack, pip_python}));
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
            return comes_with(first, *stack.component(file.component));
        });
        const PlannedFiles together(missing.begin(), rest.begin());
        missing.erase(missing.begin(), rest.begin());
        use_source(workspace, first,
                   [&](Source& source) { source.fetch(together, workspace.destination); });
    }
    workspace.fetched.cuda = workspace.destination.entries(workspace.cuda_files);
}

void fetch(Workspace& workspace) {
    Fetched& fetched = workspace.fetched;
    fetch_program(workspace, Component::python, fetched.python);
    if (const Artifacts packages = workspace.lock().files_of(Component::packages);
        packages != fetched.packages) {
        fetched.packages_suffice =
            fetch_packages(workspace.context, {workspace.plan, fetched.built_wheel}, packages,
                           [&] { return draft_python(workspace); });
        fetched.packages = packages;
    }
    fetch_cuda(workspace);
    fetch_program(workspace, Component::gcc, fetched.gcc);
}

void discard_downloads(const Workspace& workspace) {
    for (const CondaFiles* program : {&workspace.fetched.python, &workspace.fetched.gcc}) {
        for (const auto& archive : program->archives)
            discard_download(workspace.context.home, archive);
    }
}

}  // namespace cudaprov
