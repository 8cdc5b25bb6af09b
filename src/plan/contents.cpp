#include "plan/contents.hpp"

#include "plan/drops.hpp"

namespace cudaprov {
namespace {

using Kind = Action::Kind;

class ContentsPlanner {
public:
    ContentsPlanner(const Request& request, const State& state, Plan& plan)
        : m_request(request),
          m_spec(request.spec),
          m_stack(plan.stack),
          m_state(state),
          m_plan(plan) {}

    void run() {
        if (m_stack.python) plan_python(*m_stack.python);
        for (const auto& component : m_stack.components) plan_part(component);
        if (m_stack.compiler) plan_compiler(*m_stack.compiler);
        for (const auto& framework : m_stack.frameworks) plan_framework(framework);
        plan_packages();
        plan_conda_client();
        const Generation* current = m_state.current();
        if (current == nullptr) return;
        const StackVersions versions = m_stack.versions();
        for (const auto& [component, version] : current->lock.stack) {
            if (!versions.contains(component))
                plan_drop(component, version, "no longer in the stack");
        }
        auto [packages, files] = *m_state.additions;
        const auto wanted = m_spec.user_requirements();
        std::erase_if(packages, [&](const std::string& package) {
            return std::ranges::count(wanted, split(package, " ")[0], &Requirement::name) > 0;
        });
        append(m_plan.actions, drops_of({packages, {}}, "list it under `packages` to keep it"));
        append(m_plan.actions, drops_of({{}, files}, "it stays in " + current->folder.string()));
    }

private:
    void add(Action action) { m_plan.actions.push_back(std::move(action)); }

    [[nodiscard]] Action install(const Component& component, const Version& version) const {
        Action action{Kind::install};
        action.component = component.key();
        action.title = component.title();
        action.version = version.str();
        const Generation* current = m_state.current();
        if (current != nullptr && current->lock.stack.contains(component)) {
            action.previous = current->lock.stack.at(component);
        }
        return action;
    }

    void plan_drop(const Component& component, const std::string& version, const std::string& why) {
        Action action{Kind::drop, why};
        action.component = component.key();
        action.title = component.title();
        action.version = version;
        add(std::move(action));
    }

    // Python or gcc: the machine's `executable`, or else conda's.
    void plan_program(const Component& component, const Version& version,
                      const fs::path& executable, const char* license) {
        Action action = install(component, version);
        action.license = license;
        action.source = executable.empty() ? "conda" : "machine";
        action.path = executable;
        action.downloads = executable.empty() && action.previous != action.version;
        if (executable.empty()) {
            m_needs_conda = true;
            take_from_bundle(action, component);
        }
        add(std::move(action));
    }

    void plan_python(const PythonComponent& python) {
        plan_program(Component::python, python.version, python.executable, "PSF-2.0");
        if (!python.system_package.empty()) m_plan.actions.back().source = "apt";
    }
    void plan_compiler(const CompilerComponent& gcc) {
        plan_program(Component::gcc, gcc.version, gcc.executable, "GPL-3.0 with GCC exception");
        if (!gcc.system_package.empty()) m_plan.actions.back().source = "apt";
    }

    void take_from(Action& action, const Origin& via) const {
        if (via.is_mirror()) action.mirror = via.name();
        if (via.is_mirror() && !is_url(via.place())) action.downloads = false;
    }

    void take_from_bundle(Action& action, const Component& component) const {
        for (const auto& mirror : m_request.mirrors) {
            if (!mirror.bundle || !m_request.lock ||
                mirror.bundle->lock.stack != m_stack.versions() ||
                !packages_hold(mirror.bundle->lock, m_spec, m_stack))
                continue;
            if (mirror.bundle->lock.files_of(component) == m_request.lock->files_of(component))
                return take_from(action, Origin::mirror(mirror.place));
        }
    }

    void plan_part(const CudaComponent& component) {
        if (component.candidate && component.candidate->packages.empty()) return;
        Action action = install(component.id, component.version);
        action.detail = component.source_note;
        action.downloads = !m_state.stored.contains(component.id);
        const std::string title = fmt::format("{} {}", component.id.title(), component.version);
        if (!component.candidate) {
            // These come inside the toolkit that the user is about to be asked for.
            if (component.id == Component::ptxas || component.id == Component::nvcc) return;
            m_plan.blockers.push_back(
                {fmt::format("no source can fetch {} with a known digest and no login", title),
                 component.by_hand});
            return add(std::move(action));
        }
        const Candidate& candidate = *component.candidate;
        action.source = name_of(candidate.source);
        action.license = candidate.license;
        action.bytes = candidate.bytes;
        action.bytes_are_exact = !candidate.uses_client();
        take_from(action, component.via);
        if (component.via == SourceId::file) plan_own_file(candidate.packages[0], action);
        const bool pip_lacks_python = m_request.tools.pythons.empty() && !m_stack.python;
        if (action.downloads && (component.via == SourceId::conda ||
                                 (component.via == SourceId::pip && pip_lacks_python)))
            m_needs_conda = true;
        add(std::move(action));
    }

    void plan_own_file(const Package& file, Action& action) {
        action.detail = printable_url(file.url);
        action.downloads = action.downloads && is_url(file.url);
        for (const auto& locked :
             m_request.lock.value_or(Lock()).files_of(Component::from_key(action.component))) {
            if (locked.file != file.file || file.sha256.empty() || locked.sha256 == file.sha256)
                continue;
            m_plan.blockers.push_back({fmt::format("{} has the sha256 {}, and the lock says {}",
                                                   file.file, file.sha256, locked.sha256),
                                       "If the new content is the right one, pass --upgrade."});
        }
    }

    void plan_conda_client() {
        const Tools& tools = m_request.tools;
        if (!m_needs_conda || !tools.conda.empty()) return;
        if (!tools.conda_download) {
            m_plan.blockers.push_back(
                {"the stack needs conda's packages, and no conda client is installed",
                 "Install micromamba, mamba or conda, and put it on the PATH."});
            return;
        }
        const Package& client = *tools.conda_download;
        Action action = install(Component::tool_named("micromamba"), Version(client.version));
        action.detail = "no conda client is installed; this one stays in the data folder";
        action.source = client.url.empty() ? "conda" : "its makers";
        action.url = client.url;
        action.license = "BSD-3-Clause";
        action.bytes = client.bytes;
        action.bytes_are_exact = true;
        action.downloads = true;
        const auto mirror = std::ranges::find_if(
            m_request.mirrors, [&](const Mirror& known) { return known.may_have(client.file); });
        if (mirror != m_request.mirrors.end()) take_from(action, Origin::mirror(mirror->place));
        m_plan.actions.insert(m_plan.actions.begin(), std::move(action));
    }

    void plan_framework(const FrameworkComponent& framework) {
        Action action = install(framework.id, framework.version);
        action.license = framework.license;
        if (m_stack.source_build && framework.id == m_stack.source_build->framework)
            return plan_source_build(*m_stack.source_build, std::move(action));
        action.source = framework.pins.empty() ? "" : "pip";
        action.bytes = framework.wheel.bytes;
        const auto installed = m_state.current() == nullptr
                                   ? Artifacts()
                                   : m_state.current()->lock.files_of(Component::packages);
        action.downloads = std::ranges::none_of(installed, [&](const Artifact& file) {
            return file.name == framework.wheel.name && file.version == framework.wheel.version;
        });
        Strings notes;
        if (!framework.variant.empty()) notes.push_back("the " + framework.variant + " build");
        if (!framework.pages.empty()) {
            action.url = printable_url(framework.pages[0]);
            notes.push_back("from " + action.url);
        }
        if (!framework.bounds.empty()) notes.push_back("with " + join(framework.bounds, "  "));
        action.detail = join(notes, ", ");
        take_from_bundle(action, Component::packages);
        add(std::move(action));
        if (!framework.pins.empty()) return;
        m_plan.blockers.push_back(
            {fmt::format("no package index has a GPU build of {} {}", framework.id.title(),
                         framework.version),
             fmt::format("Choose a later release, or build it: `{}: {{version: \"{}\", build: "
                         "true}}`.",
                         framework.id, framework.version.series())});
    }

    void plan_source_build(const SourceBuild& build, Action action) {
        const BuildSettings& constraint = build.settings;
        action.source = "build";
        action.capabilities = texts_of(m_stack.targets);
        action.detail = fmt::format(
            "{} {}{}, for capability {}", m_state.has_built_wheel ? "built earlier from" : "from",
            printable_url(constraint.from), constraint.ref.empty() ? "" : " at " + constraint.ref,
            join_words(action.capabilities));
        action.downloads = !m_state.has_built_wheel;
        if (!m_state.has_built_wheel) {
            for (const auto& prerequisite : build.prerequisites) plan_prerequisite(prerequisite);
        }
        add(std::move(action));
    }

    void plan_prerequisite(const Prerequisite& tool) {
        Action action = install(tool.id, tool.version);
        action.for_build = true;
        action.source = tool.source ? name_of(*tool.source) : "";
        action.downloads = tool.source == SourceId::conda || tool.source == SourceId::upstream;
        if (tool.source == SourceId::upstream) action.url = tool.file.url;
        if (tool.source == SourceId::file) action.detail = tool.file.url;
        if (tool.source == SourceId::system) action.apt_request = {tool.package};
        m_needs_conda = m_needs_conda || tool.source == SourceId::conda;
        add(std::move(action));
        const std::string title = fmt::format("{} {}", tool.id.title(), tool.version);
        if (!tool.source) {
            m_plan.blockers.push_back(
                {fmt::format("no source can fetch {} with a known digest", title),
                 fmt::format("Download {}, and name it in `build: {{bazel: FILE}}`.",
                             tool.file.url.empty() ? "it" : tool.file.url)});
        }
    }

    void plan_packages() {
        Strings wanted;
        for (const auto& package : m_spec.packages)
            wanted.push_back(redact_credentials(package.text));
        if (m_spec.requirements)
            wanted.push_back("-r " + m_spec.requirements->path.filename().string());
        if (wanted.empty()) return;
        Action action = install(Component::packages, {});
        action.source = "pip";
        action.detail = join(wanted, "  ");
        action.downloads = true;
        take_from_bundle(action, Component::packages);
        add(std::move(action));
    }

    const Request& m_request;
    const Spec& m_spec;
    const Stack& m_stack;
    const State& m_state;
    Plan& m_plan;
    bool m_needs_conda = false;
};

}  // namespace

void plan_contents(const Request& request, const State& state, Plan& plan) {
    ContentsPlanner(request, state, plan).run();
}

}  // namespace cudaprov
