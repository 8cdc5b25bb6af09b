#include "cli/planning.hpp"

#include "base/yaml.hpp"
#include "cli/progress_display.hpp"
#include "cli/terminal.hpp"
#include "engine/write_access.hpp"
#include "host/probe.hpp"
#include "host/tools.hpp"
#include "model/builtin_manifest.hpp"
#include "model/gpu_names.hpp"
#include "model/site_config.hpp"
#include "model/spec_reader.hpp"
#include "model/spec_values.hpp"
#include "os/file_contents.hpp"
#include "os/trust.hpp"
#include "plan/released_digest.hpp"
#include "plan/windows.hpp"
#include "resolve/resolver.hpp"
#include "sources/gather.hpp"
#include "sources/mirrors.hpp"
#include "sources/source_tree.hpp"
#include "system/preflight.hpp"
#include "verify/verifier.hpp"

namespace cudaprov {
namespace {

Node read_env_file(fs::path& file) {
    if (is_url(file.string())) {
        throw InputError("file-missing", Position{printable_url(file.string())},
                         "an env.yaml must be on this machine",
                         "Download it. A bundle's URL belongs in its `sources`.");
    }
    if (is_folder(file)) file /= "env.yaml";
    if (!path_taken(file)) {
        const std::string argument = file == "env.yaml" ? "" : " " + shell_quote(file.string());
        throw InputError(
            "file-missing", Position{file.string()}, "no such file",
            fmt::format("Check the path, or write a first file with `cudaprov init{}`.", argument));
    }
    return read_yaml(file);
}

// These say what root installs, as a script would. The one who ran sudo may own them.
void warn_of_open_file(const Spec& spec) {
    if (!is_root()) return;
    const auto caller =
        static_cast<unsigned>(std::strtoul(variable("SUDO_UID").c_str(), nullptr, 10));
    auto files = spec.requirements ? spec.requirements->files : std::vector<fs::path>();
    append(files, {spec.file, spec.lock_file()});
    for (const auto& file : files) {
        const fs::path part = part_that_others_can_change(file, caller);
        if (part.empty()) continue;
        return print_warning(
            fmt::format("Another user can change {}, and so what root installs from {}.",
                        part.string(), file.filename().string()));
    }
}

// CUDAPROV_SOURCES, else the file's, else the site's.
void settle_sources(const Node& document, const SiteConfig& site, Spec& spec) {
    if (!document["sources"] && !site.sources.empty()) spec.sources = site.sources;
    Strings items = split(variable("CUDAPROV_SOURCES"), ",");
    if (items.empty()) return;
    std::ranges::transform(items, items.begin(), yaml_quote);
    spec.sources = read_sources(
        parse_yaml("sources: [" + join(items, ",") + "]", "CUDAPROV_SOURCES")["sources"],
        fs::current_path());
}

// CUDAPROV_PYTORCH_INDEX and its like, else the file's.
void settle_indexes(Spec& spec) {
    for (auto& constraint : spec.frameworks) {
        std::string name = "CUDAPROV_" + constraint.id.key() + "_INDEX";
        std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::toupper(c); });
        if (const std::string index = variable(name.c_str()); !index.empty()) {
            constraint.index = read_path_or_url(
                parse_yaml("index: " + yaml_quote(index), name)["index"], fs::current_path());
        }
        if (constraint.index.starts_with('/') && !is_folder(constraint.index)) {
            throw InputError("file-missing",
                             fmt::format("the index {} is not a folder", constraint.index),
                             "Name a folder, by a path relative to the env.yaml, or a URL.");
        }
    }
}

// An overlay says what root downloads and runs, so it is held to what the data folder is.
void require_trusted_overlays(const Strings& folders) {
    for (const auto& folder : is_root() ? folders : Strings()) {
        auto paths = list_folder(folder);
        paths.insert(paths.begin(), folder);
        for (const auto& path : paths) {
            const fs::path part = part_that_others_can_change(path);
            if (part.empty()) continue;
            throw InputError("untrusted-file",
                             fmt::format("root does not use the manifest in {}, since another user "
                                         "can change {}",
                                         folder, part.string()),
                             "Copy it to a folder that only root can change.");
        }
    }
}

void warn_of_silent_mirrors(const Request& request, Plan& plan) {
    for (const auto& mirror : request.lock || request.upgrades ? Mirrors() : request.mirrors) {
        if (mirror.silence.empty()) continue;
        plan.warnings.push_back(fmt::format("If {} is a bundle, its lock is not followed: {}.",
                                            printable_url(mirror.place), mirror.silence));
    }
}

// From here on, locks with the same content are equal, whichever release wrote them.
void recognise_digests(Request& request, State& state, const Stack& stack) {
    const auto recognise = [&](Lock& lock) {
        recognise_released_digest(lock, request.spec, stack);
    };
    if (request.lock) recognise(*request.lock);
    if (state.file_lock) recognise(*state.file_lock);
    if (state.environment && state.environment->current)
        recognise(state.environment->current->lock);
    for (auto& mirror : request.mirrors) {
        if (mirror.bundle) recognise(mirror.bundle->lock);
    }
}

}  // namespace

Manifest manifest_for(const Options& options) {
    return load_manifest({options.manifests.begin(), options.manifests.end()});
}

Host this_machine(const Manifest& manifest) {
    Host host = probe_host(manifest);
    const auto is_unknown = [](const Gpu& gpu) { return gpu.capability.empty(); };
    const bool unexplained =
        host.gpus.empty() ? has_driver_device() : std::ranges::any_of(host.gpus, is_unknown);
    if (unexplained) complete_from_driver(manifest, host);
    return host;
}

std::vector<Gpu> gpus_of(const Options& options, const Manifest& manifest) {
    std::vector<Gpu> gpus;
    for (const auto& name : options.gpus) gpus.push_back(find_gpu(manifest, name, {"--gpu"}));
    return gpus;
}

Scope scope_for(const Options& options) {
    const bool plans_for_other = options.command == "plan" && !options.host_file.empty();
    return options.system || (!options.user && (is_root() || plans_for_other)) ? Scope::system
                                                                               : Scope::user;
}

std::vector<Home> homes_for(const Options& options) {
    return options.user || options.system ? std::vector{home_for(scope_for(options))}
                                          : visible_homes();
}

Environment environment_for(const Options& options) {
    Environment environment = find_environment(homes_for(options), options.name);
    require_trusted(environment.home);
    if (!options.name.empty() || is_file("env.yaml")) return environment;
    for (fs::path folder = fs::current_path(); folder != folder.root_path();
         folder = folder.parent_path()) {
        const fs::path file = folder / "env.yaml";
        if (!is_file(file)) continue;
        if (real_path(file) != environment.file) {
            print_warning(fmt::format("Using {}, not the environment of {}. Name one to choose.",
                                      environment.name, file.string()));
        }
        break;
    }
    return environment;
}

Node option_as_document(const std::string& key, const std::string& value) {
    Node document = parse_yaml(key + ": " + yaml_quote(value), "--" + key);
    document.children[0].line = 0;
    return document;
}

DriverFixed why_driver_is_fixed(const Spec& spec, const Host& host, Scope scope) {
    if (host.container) return DriverFixed::container;
    if (host.wsl) return DriverFixed::wsl;
    if (scope == Scope::user) return DriverFixed::needs_root;
    return spec.driver.keep ? DriverFixed::kept_by_file : DriverFixed::no;
}

Planning::Planning(const Options& options)
    : m_options(options), m_manifest(manifest_for(options)), m_home(home_for(scope_for(options))) {
    fs::path file = options.file;
    m_document = read_env_file(file);
    m_request.spec = read_spec(m_document, file, m_manifest);
    const SiteConfig site = read_site_config();
    settle_sources(m_document, site, m_request.spec);
    settle_indexes(m_request.spec);
    m_request.upgrades = options.upgrade;
    m_network = {site.proxy, site.ca, std::chrono::seconds(options.timeout)};
    // CUDAPROV_HOME is the folder of both scopes; an environment there keeps the one it has.
    if (!options.user && !options.system) {
        if (const auto existing = read_environment(m_home, m_request.spec.name))
            m_home = existing->home;
    }
    const bool only_looks = options.command == "plan" || options.command == "export";
    if (!only_looks) {
        require_trusted(m_home);
        require_trusted_overlays(options.manifests);
        warn_of_open_file(m_request.spec);
    }
    for (auto& constraint : m_request.spec.frameworks)
        read_source_folder(m_request.spec, m_manifest, m_home, constraint);
    const bool described = !options.host_file.empty();
    m_request.host =
        described ? read_host(read_yaml(options.host_file), m_manifest) : this_machine(m_manifest);
    m_request.driver_fixed = why_driver_is_fixed(m_request.spec, m_request.host, m_home.scope);
    if (described && options.command == "apply") {
        if (m_request.host.is_windows() || m_request.host.arch != probe_host(m_manifest).arch) {
            throw InputError("other-platform",
                             fmt::format("this machine cannot install for {} on {}",
                                         m_request.host.os, m_request.host.arch),
                             "`cudaprov plan --host` shows what that machine needs.");
        }
        m_request.driver_fixed = DriverFixed::other_host;
    }
    if (only_names_files()) {
        m_request.spec.venv_link.clear();
        m_request.self_contained = options.command == "bundle";
        // As for `plan --host`: on that machine, root may change it.
        if (described)
            m_request.driver_fixed = why_driver_is_fixed(
                m_request.spec, m_request.host, options.user ? Scope::user : Scope::system);
    }
    m_mirrors_unasked = options.command == "apply" && !options.offline &&
                        std::ranges::any_of(m_request.spec.sources, is_url, &Origin::place) &&
                        path_taken(m_home.current(m_request.spec.name));
    const bool uses_network = !only_looks && !options.offline && !m_mirrors_unasked;
    m_request.mirrors = read_mirrors(m_request.spec.sources, uses_network ? &m_network : nullptr);
    m_request.user_releases =
        m_user_files
            .emplace(m_request.spec, m_manifest, m_home, m_request.host.arch, options.upgrade)
            .releases();
    if (only_looks) {
        m_user_files->presume(m_request.spec);
    } else if (m_user_files->has_unread_url()) {
        // Nothing can be chosen, or agreed to, before its version is known.
        ProgressDisplay progress;
        const WriteAccess access(m_home, progress);
        settle_own_files(context(progress));
    }
}

bool Planning::only_names_files() const {
    return has(Strings{"lock", "bundle", "export"}, m_options.command);
}

ClientContext Planning::context(Progress& progress) const {
    return {m_home,
            m_network,
            progress,
            m_request.mirrors,
            m_options.offline,
            m_options.host_file.empty() ? Version() : m_request.host.glibc};
}

void Planning::settle_own_files(const ClientContext& context) {
    m_user_files.value().settle(context);
    m_request.user_releases = m_user_files.value().releases();
}

// The file's, else that of a bundle in `sources`, else the current generation's.
std::optional<Lock> Planning::lock_for(const State& state) const {
    if (m_options.upgrade) return std::nullopt;
    for (const auto& mirror : m_request.mirrors) {
        if (!state.file_lock && mirror.bundle && mirror.bundle->lock.arch == m_request.host.arch)
            return mirror.bundle->lock;
    }
    return m_options.locked ? state.file_lock : state.guiding_lock();
}

// pip and conda have to run here to say which files they would take.
void Planning::require_reachable_platform(const Stack& stack) const {
    const Host& host = m_request.host;
    const bool by_client = stack.python || stack.compiler ||
                           std::ranges::any_of(stack.components, [](const CudaComponent& part) {
                               return part.candidate && part.candidate->uses_client();
                           });
    if (!host.is_windows() &&
        (m_options.host_file.empty() || !by_client || host.arch == probe_host(m_manifest).arch))
        return;
    throw InputError(
        "other-platform",
        fmt::format("this machine cannot {} for {} on {}", m_options.command, host.os, host.arch),
        host.is_windows() ? "`cudaprov plan --host` shows what that machine needs."
                          : fmt::format("Run it on any {} machine. Only a stack with no Python, "
                                        "all from nvidia, can be made anywhere.",
                                        host.arch));
}

bool Planning::is_for_elsewhere(const State& state) const {
    return m_options.command == "plan" && !m_options.host_file.empty() && !m_options.user &&
           !state.environment;
}

Tools Planning::tools_for(const State& state) const {
    if (is_for_elsewhere(state)) return presumed_tools(m_request.host, m_manifest);
    const Generation* current = state.current();
    const Audience audience =
        m_home.scope == Scope::system ? Audience::everyone : Audience::this_user;
    Tools tools = find_tools(m_manifest, audience);
    // The Python in use stays first, whatever this shell's PATH is.
    if (current != nullptr && is_file(current->machine_python)) {
        tools.pythons.insert(
            tools.pythons.begin(),
            {Version(current->lock.stack.at(Component::python)), current->machine_python});
    }
    if (m_request.spec.needs_compiler()) tools.compilers = find_compilers(m_manifest, audience);
    if (m_request.spec.source_build() != nullptr)
        tools.build_tools = find_build_tools(*m_manifest.source_build);
    if (current != nullptr && is_file(current->machine_compiler)) {
        tools.compilers.insert(
            tools.compilers.begin(),
            {Version(current->lock.stack.at(Component::gcc)), current->machine_compiler});
    }
    if (!tools.conda.empty()) return tools;
    const auto own = m_manifest.micromamba.find(m_request.host.arch);
    if (own != m_manifest.micromamba.end()) tools.conda_download = own->second;
    for (const auto& mirror : m_request.mirrors) {
        for (const auto& tool : mirror.bundle ? mirror.bundle->tools : Artifacts()) {
            if (tool.name == "micromamba") tools.conda_download = package_of(tool);
        }
    }
    if (tools.conda_download && is_file(m_home.micromamba(tools.conda_download->sha256)))
        tools.conda = m_home.micromamba(tools.conda_download->sha256);
    return tools;
}

SystemPlanner Planning::system_planner(const Request& request, const State& state) const {
    const auto without_apt = [&](const char* why) {
        return SystemPlanner(m_manifest, request, AptUse::none, why);
    };
    if (only_names_files()) return without_apt("nothing is installed");
    if (m_home.scope == Scope::user) return without_apt(describe(DriverFixed::needs_root));
    if (m_options.offline) return without_apt("it comes from apt, and this is --offline");
    const bool described = !m_options.host_file.empty();
    if (described && m_options.command == "apply" && probe_host(m_manifest).os != request.host.os)
        return without_apt("the host is another machine");
    const bool presumes = is_for_elsewhere(state) || (described && m_options.command == "plan");
    return {m_manifest, request,
            presumes        ? AptUse::presume
            : m_apt_updated ? AptUse::trust
                            : AptUse::ask,
            ""};
}

Planned Planning::plan() const {
    Request request = m_request;
    if (request.host.is_windows()) {
        if (only_names_files()) require_reachable_platform({});
        Plan plan = make_windows_plan(request.spec, resolve(request, m_manifest), m_manifest);
        State state;
        state.home = m_home;
        return {std::move(request), std::move(state), std::move(plan)};
    }
    State state = read_state(request.spec, m_home);
    if (only_names_files() && state.name_claimed) state.environment.reset();
    if (state.name_claimed && state.environment && !m_options.replace) {
        throw InputError("name-taken",
                         fmt::format("the environment '{}' belongs to {}", request.spec.name,
                                     state.environment->file.string()),
                         "Give this file another `name:`, or take the name with --replace.");
    }
    if (is_for_elsewhere(state)) state.defaults = fresh_default_state(m_home);
    request.tools = tools_for(state);
    request.lock = lock_for(state);
    if (only_names_files()) state.environment.reset();
    request.lock_installed = state.current() != nullptr && request.lock == state.current()->lock;
    if (!request.lock_installed) require_whole_bundles(request.mirrors);
    SystemPlanner system = system_planner(request, state);
    // For another machine this costs nothing, and a conflict's alternatives then agree with it.
    if (!m_options.host_file.empty() && m_options.command == "plan")
        request.available_drivers = system.available_drivers();
    request.tools.installs_system_packages = system.uses_apt();
    if (const auto python = system.python_from_apt()) request.tools.pythons.push_back(*python);
    Stack stack = resolve(request, m_manifest);
    // Asking apt takes a second, so it waits until a driver is needed.
    if (stack.driver.action == DriverComponent::Action::needed && !request.available_drivers) {
        request.available_drivers = system.available_drivers();
        stack = resolve(request, m_manifest);
    }
    if (only_names_files()) require_reachable_platform(stack);
    recognise_digests(request, state, stack);
    if (!request.self_contained) look_in_stores(state, stack, request.lock);
    Plan plan = make_plan(request, stack, state, m_options.upgrade ? Upgrade::yes : Upgrade::no);
    warn_of_silent_mirrors(request, plan);
    system.add_to(plan, m_options.host_file.empty() && !only_names_files());
    if (!plan.replaced_driver.empty() && !is_for_elsewhere(state)) {
        append(plan.blockers, check_other_environments(m_manifest, m_home, request.spec.name,
                                                       plan.stack.driver.version));
    }
    if (m_options.command == "plan" && !plan.replaced_driver.empty() &&
        request.spec.driver.range.is_any()) {
        plan.warnings.push_back(
            fmt::format("Replacing {} takes `apply --replace-driver`, a `driver:` version, or a "
                        "yes at its own prompt.",
                        plan.replaced_driver));
    }
    return {std::move(request), std::move(state), std::move(plan)};
}

Planned Planning::first_plan() {
    if (!std::exchange(m_mirrors_unasked, false)) return plan();
    try {
        if (Planned planned = plan(); planned.plan.actions.empty()) return planned;
    } catch (const Error&) {
        // A mirror may have what is lacking.
    }
    m_request.mirrors = read_mirrors(m_request.spec.sources, &m_network);
    return plan();
}

void Planning::avoid(const FailedOrigin& failure, const Stack& stack) {
    m_request.failed_origins.push_back(failure);
    for (auto& constraint : m_request.spec.frameworks)
        constraint.range = VersionRange(stack.framework(constraint.id)->version.str());
}

}  // namespace cudaprov
