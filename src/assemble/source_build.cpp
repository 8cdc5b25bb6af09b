#include "assemble/source_build.hpp"

#include "assemble/assemble.hpp"
#include "assemble/source_edits.hpp"
#include "assemble/venv.hpp"
#include "base/sha256.hpp"
#include "base/url.hpp"
#include "host/capacity.hpp"
#include "sources/build_log.hpp"
#include "sources/gather.hpp"
#include "sources/pip.hpp"
#include "sources/pip_failure.hpp"
#include "sources/source_tree.hpp"
#include "store/built_wheels.hpp"
#include "store/layouts.hpp"
#include "store/profile.hpp"

namespace cudaprov {
namespace {

// Without the source's content and the options, so that Bazel's work survives a change to them.
fs::path work_folder(const Plan& plan, const SourceBuild& build) {
    const std::string inputs =
        printable_url(build.settings.from) + summary_of(plan.stack.versions());
    // Bazel compares the paths of headers with those that it was told, link by link.
    return real_path(plan.environment.home.builds()) / sha256_of_text(inputs).substr(0, 12);
}

// Does `work` unless a mark says that it has been done with these `inputs`.
void once(const fs::path& mark, const std::string& inputs, const std::function<void()>& work) {
    if (read_file_if_present(mark) == inputs) return;
    fs::remove(mark);
    work();
    write_file(mark, inputs);
}

// A copy that has been through Windows or a zip would fail hours later, at some other script.
void require_runnable_scripts(const fs::path& configure, const BuildSettings& settings) {
    if (!is_file(configure)) return;
    const bool has_crlf = contains(try_read_file(configure, 256).value_or(""), "\r\n");
    if (!has_crlf && file_facts(configure).value_or(FileFacts()).is_executable) return;
    throw InputError("bad-value", settings.at,
                     fmt::format("the scripts in {} {}", printable_url(settings.from),
                                 has_crlf ? "have Windows line endings" : "are not executable"),
                     "Clone it on Linux, with `git -c core.autocrlf=false clone`.");
}

// The largest of TensorFlow's files take about that much to compile, and Bazel as much again.
constexpr std::uint64_t k_bytes_per_bazel_job = std::uint64_t{2} << 30;

std::string advice_for(const std::string& error, const fs::path& log) {
    std::string advice = "The next apply goes on from here.";
    if (says_disk_is_full(error)) advice = k_full_disk_advice;
    if (contains(error, "Killed") || contains(error, "OutOfMemory") ||
        contains(error, "memory exhausted"))
        advice = "Memory ran out. Write a smaller `jobs:`, and the next apply goes on from here.";
    return fmt::format("The whole log is {}. {}", log.string(), advice);
}

}  // namespace

SourceBuilder::SourceBuilder(const ClientContext& context, const Plan& plan)
    : m_context(context),
      m_plan(plan),
      m_build(plan.stack.source_build.value()),
      m_title(m_build.framework.title()),
      m_folder(work_folder(plan, m_build)),
      m_environment(plan.generation),
      m_revision(plan.pins.revision),
      m_wheel(find_built_wheel(context.home, m_build, m_revision)) {
    m_environment.folder = m_environment.built_at = m_folder / "environment";
    if (!m_wheel && !m_revision.empty()) take_bundled_wheel();
}

void SourceBuilder::take_bundled_wheel() {
    const auto bundled = find_bundled_wheel(m_context.mirrors, m_build.key, m_revision);
    if (!bundled) return;
    const fs::path file =
        gather(m_context, Origin::mirror(bundled->place), {package_of(bundled->file)}, m_title)
            .at(0);
    const ScratchFolder work(m_context.home.scratch() / "built");
    const fs::path copy = work.path() / "wheels" / bundled->file.file;
    fs::create_directories(copy.parent_path());
    fs::copy_file(file, copy);
    discard_download(m_context.home, file);
    m_wheel = keep_built_wheel(m_context.home, m_build, m_revision, copy);
}

void SourceBuilder::prepare_source() {
    if (m_wheel) return;
    if (contains(m_folder.string(), " ")) {
        throw Error(
            "build-failed",
            fmt::format("Bazel cannot work in {}, whose path has a space", m_folder.string()),
            "Set CUDAPROV_HOME to a path with none.");
    }
    // Two environments may want the same build.
    m_lock.emplace(m_context.home.cache() / "build-lock", [&](const std::string& holder) {
        m_context.progress.note(fmt::format("Waiting for the source build of {}.", holder));
    });
    m_wheel = find_built_wheel(m_context.home, m_build, m_revision);
    if (m_wheel) return;
    fs::create_directories(m_folder);
    fetch_source();
}

const BuildTools& SourceBuilder::tools() {
    return m_tools ? *m_tools : m_tools.emplace(m_context, m_build, m_folder / "tools");
}

void SourceBuilder::fetch_source() {
    const BuildSettings& settings = m_build.settings;
    const fs::path mark = m_folder / "fetched";
    // A ref that has no lock yet stays at the commit with which its build began.
    const Strings fetched = split(read_file_if_present(mark).value_or(""), "\n");
    const bool is_same_source =
        fetched.size() >= 2 && fetched[0] == "ref=" + settings.ref &&
        (m_revision.empty() ? !m_plan.pins.upgrades : fetched[1] == m_revision);
    if (is_same_source) m_revision = fetched[1];
    // An edit cannot be taken back, so other edits start from the source as it came.
    const SourceEdits edits(m_build.recipe, placeholders());
    const bool resumes = is_same_source && fetched.back() == edits.digest();
    if (!resumes) {
        for (const auto& stale : {mark, m_folder / "configured", source()}) remove_tree(stale);
        if (settings.is_plain_folder()) {
            const ProgressStep step(m_context.progress, "Copying " + settings.from);
            SourceFolder(settings.from, settings.excluded).copy_to(source());
        } else {
            const auto own = find_trusted_program("git", search_folders(variable("PATH")));
            m_revision = check_out(m_context, own ? *own : tools().program("git"), settings,
                                   m_revision, source());
        }
    }
    const Version found = version_of_source(source(), {.recipes = {m_build.recipe}});
    const Version wanted = m_plan.stack.framework(m_build.framework)->version.series();
    if (found.series() != wanted) {
        throw InputError(
            "bad-version", settings.at,
            fmt::format("{} of {} {}", settings.ref, printable_url(settings.from),
                        found.empty() ? fmt::format("is not the source of {} {}", m_title, wanted)
                                      : fmt::format("is {} {}, not {}", m_title, found, wanted)),
            "Make `version:` and `ref:` agree.");
    }
    require_runnable_scripts(source() / m_build.recipe.configure.at(0), settings);
    if (!resumes) edits.apply(source(), m_context.progress);
    write_file(mark, fmt::format("ref={}\n{}\n{}\n", settings.ref, m_revision, edits.digest()));
    m_wheel = find_built_wheel(m_context.home, m_build, m_revision);
}

void SourceBuilder::prepare(const Fetched& fetched) const {
    const Stack& stack = m_plan.stack;
    // The first is for a build that began when prefixes were laid out without that folder.
    Strings inputs{std::string(k_cupti_folder)};
    append(inputs, m_build.recipe.packages);
    append(inputs,
           {m_environment.machine_python.string(), m_environment.machine_compiler.string()});
    for (const auto& entry : fetched.cuda) inputs.push_back(entry.artifact.sha256);
    once(m_folder / "prepared", join(inputs, "\n"), [&] {
        remove_tree(m_environment.folder);
        fs::create_directories(m_environment.folder);
        create_python(m_context, m_plan, m_environment, fetched.python);
        if (stack.compiler) create_build_compiler(m_context, m_environment, fetched.gcc);
        fill_prefix(m_environment, fetched.cuda);
        if (m_build.recipe.packages.empty()) return;
        const ProgressStep step(m_context.progress, "Installing the build's Python packages");
        Strings arguments = m_build.recipe.packages;
        arguments.emplace_back("--prefer-binary");
        const fs::path python = m_environment.python();
        const ProcessResult outcome =
            Pip(m_context, python, IndexSettings::read(m_context, python, m_plan.packages.folder))
                .run({"install"}, arguments);
        if (!outcome.ok())
            throw Error(pip_failure("pip cannot install the build's Python packages", outcome));
    });
}

Variables SourceBuilder::placeholders() const {
    const StackVersions versions = m_plan.stack.versions();
    const auto version = [&](const Component& key, std::size_t parts) {
        return versions.contains(key) ? Version(versions.at(key)).first(parts).str() : "";
    };
    const Strings capabilities = texts_of(m_plan.stack.targets);
    Strings targets;
    for (const auto& target : m_plan.stack.targets) targets.push_back(sm_name(target));
    // TensorFlow reads compute_NN as machine code and PTX both.
    if (!targets.empty()) targets.back().replace(0, 2, "compute");
    const std::string python = version(Component::python, 2);
    const HostCompiler compiler = host_compiler_of(m_environment);
    return {
        {"version", version(m_build.framework, 3)},
        {"python", m_environment.python().string()},
        {"python_version", python},
        {"site_packages", k_platform.site_packages(m_environment.venv(), Version(python)).string()},
        {"cuda_home", m_environment.prefix().string()},
        {"cuda_version", version(Component::cuda, 2)},
        {"cuda_release", version(Component::cuda, 3)},
        {"cudnn_version", version(Component::cudnn, 1)},
        {"cudnn_release", version(Component::cudnn, 3)},
        {"nccl_version", version(Component::nccl, 1)},
        // Bazel looks for the compiler's other parts beside it.
        {"gcc", compiler.c.string()},
        {"binutils", compiler.binutils.string()},
        {"capabilities", join(capabilities, ",")},
        {"sm_capabilities", join(targets, ",")},
        {"wheels", (m_folder / "wheels").string()}};
}

Strings SourceBuilder::filled(Strings words) const {
    const Variables values = placeholders();
    for (auto& word : words) word = with_placeholders(std::move(word), values);
    return words;
}

// Of the caller's variables only the network's count: the rest would change the wheel unseen.
Variables SourceBuilder::variables() const {
    Variables variables = client_variables(m_context);
    std::erase_if(variables, [](const auto& entry) {
        const std::string name = lower(entry.first);
        return !name.ends_with("_proxy") && !name.starts_with("pip_") &&
               !name.starts_with("ssl_cert_") && name != "user";
    });
    Generation plain = m_environment;
    plain.variables.clear();
    variables = with_settings(std::move(variables), settings_of(plain, plain.folder));
    m_tools.value().add_to(variables);
    variables.emplace("USER", "cudaprov");
    // Bazel keeps everything under TEST_TMPDIR, and a server that configure starts soon stops.
    for (const char* name : {"HOME", "TMPDIR", "TEST_TMPDIR"})
        variables[name] = (m_folder / "work").string();
    const Variables values = placeholders();
    for (const Variables* own : {&m_build.recipe.tool_paths, &m_build.recipe.variables}) {
        for (const auto& [name, value] : *own) variables[name] = with_placeholders(value, values);
    }
    return variables;
}

void SourceBuilder::run(const std::string& label, const std::string& log_name,
                        Strings arguments) const {
    const ProgressStep step(m_context.progress, label);
    arguments[0] = (source() / arguments[0]).lexically_normal().string();
    Command command{std::move(arguments), variables(), source()};
    command.log = m_folder / log_name;
    command.on_tick = [&](std::string_view) {
        const auto count = last_count(command.log).value_or(BuildCount());
        m_context.progress.count(count.done, count.total);
    };
    const ProcessResult outcome = run_command(command);
    if (outcome.ok()) return;
    const std::string error = first_error(command.log);
    throw Error("build-failed",
                fmt::format("{} {}{}", fs::path(command.arguments[0]).filename().string(),
                            outcome.ending(), quote_output(error)),
                advice_for(error, command.log));
}

void SourceBuilder::compile() const {
    const Recipe& recipe = m_build.recipe;
    fs::create_directories(m_folder / "work");
    Strings answers;
    for (const auto& [name, value] : recipe.variables) answers.push_back(name + "=" + value);
    // Some releases' configure throws away all that Bazel has built.
    once(m_folder / "configured", join(filled(answers), "\n"),
         [&] { run("Configuring " + m_title, "configure.log", filled(recipe.configure)); });
    const int jobs = m_build.settings.jobs > 0 ? m_build.settings.jobs
                                               : jobs_for(probe_capacity(), k_bytes_per_bazel_job);
    // With no server, Ctrl-C ends all of it.
    Strings arguments{m_tools.value().program("bazel").string(), "--batch"};
    append(arguments, filled(recipe.build));
    Strings options{"--jobs=" + std::to_string(jobs), "--color=no", "--curses=no"};
    append(options, m_build.settings.options);
    arguments.insert(arguments.end() - 1, options.begin(), options.end());
    m_context.progress.note(fmt::format("Bazel's log is {}.", (m_folder / "build.log").string()));
    run(fmt::format("Building {} in {}", m_title, counted(static_cast<std::size_t>(jobs), "job")),
        "build.log", arguments);
}

fs::path SourceBuilder::package() const {
    const Recipe& recipe = m_build.recipe;
    const fs::path folder = m_folder / "wheels";
    remove_tree(folder);
    fs::create_directories(folder);
    if (!recipe.package.empty()) run("Making the wheel", "package.log", filled(recipe.package));
    const fs::path made = recipe.package.empty() ? source() / recipe.wheels : folder;
    for (const auto& path : list_folder(made)) {
        if (path.extension() != ".whl") continue;
        if (made != folder) fs::copy_file(path, folder / path.filename());
        for (const char* log : {"configure.log", "build.log"})
            fs::copy_file(m_folder / log, folder / log);
        return folder / path.filename();
    }
    throw Error("build-failed", fmt::format("the build left no wheel in {}", made.string()),
                advice_for("", m_folder / "build.log"));
}

StoreEntry SourceBuilder::wheel(const Fetched& fetched) {
    if (!m_wheel) {
        tools();
        prepare(fetched);
        compile();
        m_wheel = keep_built_wheel(m_context.home, m_build, m_revision, package());
    }
    if (m_lock && path_taken(m_folder)) {
        // First, so that nothing half deleted is taken for done.
        for (const char* mark : {"fetched", "prepared", "tools/complete"})
            fs::remove(m_folder / mark);
        remove_tree(m_folder);
    }
    return *m_wheel;
}

}  // namespace cudaprov
