#include "plan/windows.hpp"

namespace cudaprov {
namespace {

// The file itself when its address is known, else the page that lists it.
std::string where_to_get(const Manifest& manifest, const CudaComponent& component,
                         const Version& cuda) {
    const auto& files = manifest.windows_files;
    const auto file = std::ranges::find_if(files, [&](const WindowsFile& known) {
        return known.component == component.id && known.version == component.version &&
               known.cuda.contains(cuda);
    });
    if (file != files.end()) return file->url;
    const auto page = manifest.windows_pages.find(component.id);
    return page == manifest.windows_pages.end() ? "NVIDIA's developer site" : page->second;
}

Install install_by_hand(const Component& component, const Version& version, SourceId source) {
    Install step{component, version.str(), {}, source};
    step.downloads = step.has_unknown_files = true;
    return step;
}

void plan_cuda_components(const Manifest& manifest, Plan& plan) {
    const CudaComponent* cuda = plan.stack.component(Component::cuda);
    // A framework's Windows wheels may have all of it inside.
    if (cuda == nullptr || cuda->via == SourceId::pip) return;
    const std::string toolkit = fmt::format(
        R"(C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v{})", cuda->version.series());
    for (const auto& component : plan.stack.components) {
        Install step = install_by_hand(component.id, component.version, SourceId::nvidia);
        step.url = where_to_get(manifest, component, cuda->version);
        const std::string title = fmt::format("{} {}", component.id.title(), component.version);
        plan.manual_steps.push_back(
            &component == cuda
                ? fmt::format("Download {} from {} and run it. Choose Custom, and leave "
                              "out its display driver.",
                              title, step.url)
                : fmt::format("Download {} for CUDA {} from {} and copy its bin, include "
                              "and lib folders into {}.",
                              title, cuda->version.series(), step.url, toolkit));
        plan.steps.emplace_back(std::move(step));
    }
    plan.manual_steps.push_back(
        fmt::format(R"(Open a new terminal, and check that {}\bin is on its PATH.)", toolkit));
}

void plan_python(const Spec& spec, const PythonComponent& python, Plan& plan) {
    plan.steps.emplace_back(
        install_by_hand(Component::python, python.version, SourceId::python_org));
    plan.manual_steps.push_back(
        fmt::format("Install 64-bit Python {} from python.org and Microsoft's Visual C++ "
                    "Redistributable, then run:\n"
                    "py -{} -m venv .venv\n"
                    R"(.venv\Scripts\python -m pip install "pip{}")",
                    python.version, python.version.series(), python.pip));
    Strings wanted;
    for (const auto& framework : plan.stack.frameworks) {
        Install step = install_by_hand(framework.id, framework.version, SourceId::pip);
        step.license = framework.license;
        plan.steps.emplace_back(std::move(step));
        append(wanted, framework.pins);
        append(wanted, framework.bounds);
        for (const auto& page : framework.pages)
            wanted.push_back("--find-links=" + printable_url(page));
    }
    for (const auto& package : spec.packages) wanted.push_back(redact_credentials(package.text));
    for (auto& text : wanted) text = '"' + text + '"';
    if (spec.requirements) wanted.push_back("-r " + spec.requirements->path.filename().string());
    if (!wanted.empty())
        plan.manual_steps.back() += "\n.venv\\Scripts\\python -m pip install " + join(wanted, " ");
    if (plan.stack.component(Component::cuda) == nullptr) return;
    for (const auto& framework : plan.stack.frameworks) {
        if (framework.id.info().gpu_name.empty()) continue;
        plan.manual_steps.push_back(
            fmt::format("Check that this prints the GPU's name:\n.venv\\Scripts\\python -c \"{}\"",
                        framework.id.info().gpu_name));
    }
}

}  // namespace

Plan make_windows_plan(const Request& request, const Stack& stack, const Manifest& manifest,
                       const Home& home) {
    State state;
    state.home = home;
    Plan plan = empty_plan(request, stack, state);
    if (stack.driver.action == DriverComponent::Action::needed) {
        plan.manual_steps.push_back(fmt::format(
            "Install an NVIDIA driver of branch {}, and reboot.", stack.driver.version));
    }
    plan_cuda_components(manifest, plan);
    if (stack.python) plan_python(request.spec, *stack.python, plan);
    return plan;
}

}  // namespace cudaprov
