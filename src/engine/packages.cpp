#include "engine/packages.hpp"

#include "engine/interpreter.hpp"
#include "engine/pip_failure.hpp"
#include "model/wheel_name.hpp"
#include "sources/gather.hpp"
#include "sources/pip_messages.hpp"

namespace cudaprov {

Packages::Packages(const Job& job, const PythonComponent& python, const Generation& generation,
                   fs::path built_wheel)
    : m_job(job),
      m_python(python),
      m_generation(generation),
      m_built_wheel(std::move(built_wheel)),
      m_pip(job.context, generation.python()),
      m_cache(job.home()) {}

Strings Packages::requests() const {
    Strings requests;
    for (const auto& framework : m_job.stack().frameworks) append(requests, framework.pins);
    if (!m_built_wheel.empty()) requests.push_back(m_built_wheel.string());
    for (const auto& package : m_job.spec().packages) requests.push_back(package.text);
    if (const auto& file = m_job.spec().requirements)
        append(requests, {"--requirement", file->path.string()});
    return requests;
}

Strings Packages::bounds() const {
    Strings bounds{"pip" + m_python.pip};
    for (const auto& framework : m_job.stack().frameworks) {
        append(bounds, framework.bounds);
        // Else a later `pip install` of a package that needs it could swap in another build.
        if (!framework.variant.empty()) append(bounds, framework.pins);
    }
    return bounds;
}

// Pages, not an index: no package but the publisher's own can come from there.
Strings Packages::index_pages() const {
    Strings pages;
    for (const auto& framework : m_job.stack().frameworks) append(pages, framework.pages);
    return pages;
}

// What was locked for another build of a framework, or another Python, is no guide to this one.
bool Packages::lock_guides() const {
    const Request& request = m_job.request;
    const CudaComponent* cuda = m_job.stack().component(Component::cuda);
    return request.locked(Component::python).series() == m_python.version.series() &&
           std::ranges::all_of(m_job.stack().frameworks, [&](const FrameworkComponent& framework) {
               return request.locked(framework.id) == framework.version &&
                      (framework.variant.empty() || cuda == nullptr ||
                       request.locked(Component::cuda) == cuda->version);
           });
}

Strings Packages::arguments(const Artifacts& pins) const {
    Strings constraints = bounds();
    for (const auto& pin : pins) constraints.push_back(pin.name + "==" + pin.version);
    const fs::path file = m_job.home().scratch() / "constraints.txt";
    write_file(file, join(constraints, "\n") + "\n");
    Strings arguments{"--constraint", file.string(), "--prefer-binary"};
    // On Python 2 pip defaults to its old resolver, which crashes on a constraint that goes unused.
    if (m_python.version.major() == 2) arguments.emplace_back("--use-feature=2020-resolver");
    if (!m_python.wheels_only.empty())
        append(arguments, {"--only-binary", join(m_python.wheels_only, ",")});
    append(arguments, requests());
    return arguments;
}

Artifacts Packages::locked_files() const {
    auto files = m_job.request.lock.value_or(Lock()).files_of(Component::packages);
    // The lock may come from a machine with a newer C library.
    const Version& glibc = m_job.request.host.glibc;
    std::erase_if(files, [&](const Artifact& file) {
        return !glibc.empty() && glibc_of_wheel(file.file) > glibc;
    });
    return files;
}

// pip does not download again what is already in its destination.
Strings Packages::seed(const fs::path& folder, Artifacts files) const {
    for (const auto& framework : m_job.stack().frameworks) {
        const Package& wheel = framework.wheel;
        std::erase_if(files, [&](const Artifact& file) { return file.name == wheel.name; });
        for (const auto& file : m_cache.files()) {
            const bool is_own = file.name == wheel.name && file.version == wheel.version;
            if (is_own || (framework.shares_cuda && file.name.starts_with("nvidia-")))
                add_once(files, file);
        }
    }
    Strings seeds;
    for (const auto& file : files) {
        if (!m_cache.holds(file)) continue;
        link_or_copy(m_cache.path_of(file), folder / file.file);
        seeds.push_back(file.file);
    }
    return seeds;
}

// Those that no line of the user's or of the manifest's excludes.
Artifacts Packages::fitting_pins(Artifacts locked) const {
    if (!lock_guides()) return {};
    auto rules = m_job.spec().user_requirements();
    for (const auto& bound : bounds()) rules.push_back(parse_requirement(bound));
    std::erase_if(locked, [&](const Artifact& pin) {
        return std::ranges::any_of(rules, [&](const Requirement& rule) {
            return rule.name == pin.name && !rule.allows(pin.version);
        });
    });
    return locked;
}

ProcessResult Packages::download(const fs::path& folder, Strings words) const {
    for (const auto& page : index_pages()) append(words, {"--find-links", page});
    return m_pip.download(words, folder, m_job.spec().file.parent_path());
}

// pip words an index that fails as it words a clash, so the package is asked for alone.
void Packages::require_fetchable(const fs::path& folder, const Artifact& pin) const {
    const ProcessResult outcome = download(folder, {"--no-deps", pin.name + "==" + pin.version});
    if (outcome.ok()) return;
    throw SourceFailure(Error(
        "source-failed",
        fmt::format("pip cannot fetch {} {}, which is locked{}", pin.name, pin.version,
                    quote_output(outcome.err)),
        "Try again, or check the index. If that release is gone, --upgrade takes newer ones."));
}

// A pin gives way only to a clash that shows twice, and never to a failed download.
ProcessResult Packages::resolve(const fs::path& folder, Artifacts pins) const {
    // Another machine's releases may have no file for this one.
    const bool is_for_here = m_job.request.lock && m_job.request.lock->arch == m_job.stack().arch;
    for (bool is_repeat = false;; is_repeat = !is_repeat) {
        ProcessResult outcome = download(folder, arguments(pins));
        const PipReport report = read_pip_output(outcome.out + outcome.err);
        if (outcome.ok() || pins.empty() || report.unreachable) return outcome;
        const auto in_the_way = [&](const Artifact& pin) {
            return has(report.clash_names, pin.name) || has(report.not_found, pin.name);
        };
        if (!report.clash && std::ranges::none_of(pins, in_the_way)) return outcome;
        if (is_repeat) {
            if (std::erase_if(pins, in_the_way) == 0) pins.clear();
            continue;
        }
        const ScratchFolder trial(m_job.home().scratch() / "trial");
        for (const auto& pin : pins) {
            if (!is_for_here || !in_the_way(pin)) continue;
            std::ignore = seed(trial.path(), {pin});
            require_fetchable(trial.path(), pin);
        }
    }
}

void Packages::report_moved(const Artifacts& locked) const {
    Strings moves;
    for (const auto& file : m_files) {
        const auto old = std::ranges::find(locked, file.name, &Artifact::name);
        if (old != locked.end() && old->version != file.version)
            moves.push_back(fmt::format("{} {} to {}", file.name, old->version, file.version));
    }
    if (!moves.empty())
        m_job.progress().note("Moved from the lock, which no longer fits: " + join(moves, ", ") +
                              ".");
}

void Packages::collect(const fs::path& folder, const Strings& seeds, const std::string& output) {
    Strings names = read_pip_output(output).downloaded;
    if (names.empty() && !list_folder(folder).empty() && !contains(output, "Ignoring ")) {
        throw SourceFailure("pip did not say what it downloaded", output);
    }
    // The store has that one.
    if (const auto built = package_of_file(m_built_wheel.filename().string()))
        std::erase(names, built->name);
    std::map<std::string, std::pair<fs::path, Package>> chosen;
    for (const auto& path : list_folder(folder)) {
        const std::string name = path.filename().string();
        const auto package = package_of_file(name);
        // pip packs a repository into a .zip, whose bytes differ each time.
        if (!package || !has(names, package->name) || name.ends_with(".zip")) continue;
        const bool is_seed = has(seeds, name);
        if (!is_seed || (contains(output, name) && !chosen.contains(package->name))) {
            chosen[package->name] = {path, *package};
        }
    }
    const auto locked = locked_files();
    for (const auto& [name, file] : chosen) {
        m_files.push_back(m_cache.add(file.first, file.second));
        require_locked_digest(locked, m_files.back());
    }
    std::ranges::copy_if(names, std::back_inserter(m_unlocked),
                         [&](const std::string& name) { return !chosen.contains(name); });
}

bool Packages::find_locked() {
    const auto& lock = m_job.request.lock;
    const auto locked = locked_files();
    if (!lock || !packages_hold(*lock, m_job.spec(), m_job.stack()) ||
        lock->arch != m_job.stack().arch || locked.empty() ||
        locked != lock->files_of(Component::packages))
        return false;
    m_bundled = std::ranges::any_of(m_job.context.mirrors, [&](const Mirror& mirror) {
        return mirror.bundle && mirror.bundle->lock.files_of(Component::packages) == locked;
    });
    std::vector<Package> missing;
    for (const auto& file : locked) {
        if (!m_cache.holds(file)) missing.push_back(package_of(file));
    }
    if (missing.empty()) return true;
    const auto paths =
        gather_from_mirrors(m_job.context, missing, counted(missing.size(), "Python package"));
    if (!paths) {
        require_network(m_job.context, missing[0].file);
        return false;
    }
    for (std::size_t i = 0; i < missing.size(); ++i) {
        require_locked_digest(locked, m_cache.add(paths->at(i), missing[i]));
        discard_download(m_job.home(), paths->at(i));
    }
    return true;
}

const Artifacts& Packages::fetch() {
    if (requests().empty()) return m_files;
    const auto locked = locked_files();
    if (find_locked()) return m_files = locked;
    require_network(m_job.context, "a lock of these Python packages");
    Strings titles;
    std::uint64_t bytes = 0;
    for (const auto& framework : m_job.stack().frameworks) {
        if (framework.pins.empty()) continue;
        titles.push_back(framework.id.title());
        bytes += framework.wheel.bytes;
    }
    titles.emplace_back(titles.empty()       ? "the packages"
                        : titles.size() == 1 ? "its packages"
                                             : "their packages");
    const ProgressStep step(m_job.progress(),
                            fmt::format("Downloading {} with pip", join_words(titles)), bytes);
    const ScratchFolder folder(m_job.home().scratch() / "packages");
    const Strings seeds = seed(folder.path(), locked);
    const ProcessResult outcome = resolve(folder.path(), fitting_pins(locked));
    if (!outcome.ok()) throw_pip_failure(m_job, outcome);
    collect(folder.path(), seeds, outcome.out);
    report_moved(locked);
    return m_files;
}

Strings Packages::without_index() const {
    return {"--no-index", "--find-links", pip_tools_folder(m_job.home(), m_python).string()};
}

Artifacts Packages::pack() const {
    // A lock that was followed to the letter says nothing of what it could not hold.
    Strings unpackable = m_unlocked;
    for (const auto& line : m_job.spec().user_requirements()) {
        const bool is_place =
            line.name.empty() || contains(line.text, "+") || contains(line.text, "file:");
        const bool is_packed = std::ranges::any_of(m_files, [&](const Artifact& file) {
            return file.name == line.name || contains(line.text, file.file);
        });
        if (m_unlocked.empty() && is_place && !is_packed && !contains(line.text, ";"))
            unpackable.push_back(redact_credentials(line.text));
    }
    if (!unpackable.empty()) {
        throw Error("cannot-bundle",
                    fmt::format("no published file holds {}", join_words(unpackable)),
                    "Build a wheel with `pip wheel`, and list that file in its place.");
    }
    const ProgressStep step(m_job.progress(), "Packing the Python packages");
    const ScratchFolder download(m_job.home().scratch() / "tools");
    const ProcessResult outcome = m_pip.download(
        {"--only-binary", ":all:", "pip" + m_python.pip, "setuptools", "wheel"}, download.path());
    if (!outcome.ok()) throw SourceFailure("pip cannot fetch its build tools", outcome.err);
    Artifacts tools;
    for (const auto& path : list_folder(download.path())) {
        tools.push_back(
            m_cache.add(path, package_of_file(path.filename().string()).value_or(Package())));
        m_job.keep(path, tools.back());
    }
    // Better to learn here than on a machine with no network that one needs more to build.
    Strings trial;
    for (const auto& file : m_files) {
        m_job.keep(m_cache.path_of(file), file);
        if (!file.file.ends_with(".whl")) trial.push_back(m_cache.path_of(file).string());
    }
    if (trial.empty()) return tools;
    append(trial, {"--no-deps", "--no-index", "--find-links", download.path().string()});
    try {
        m_pip.install(trial);
    } catch (const Error& error) {
        throw Error("cannot-bundle",
                    fmt::format("a package that has no wheel cannot be built without a network: {}",
                                error.what()),
                    "Build a wheel with `pip wheel`, and list that file in its place.");
    }
    return tools;
}

void Packages::install() const {
    if (!requests().empty()) {
        const ProgressStep step(
            m_job.progress(),
            "Installing " + counted(m_files.size() + m_unlocked.size(), "Python package"));
        Strings files{"--no-deps"};
        if (m_bundled || m_job.context.offline) append(files, without_index());
        for (const auto& file : m_files) files.push_back(m_cache.path_of(file).string());
        if (!m_built_wheel.empty()) files.push_back(m_built_wheel.string());
        if (!m_files.empty() || !m_built_wheel.empty()) m_pip.install(files);
        // Finds everything satisfied, but for the user's folders and repositories.
        const Spec& spec = m_job.spec();
        if (!m_bundled && (!m_unlocked.empty() || !spec.packages.empty() || spec.requirements)) {
            m_pip.install(arguments(m_files), spec.file.parent_path());
        }
    }
    if (!m_unlocked.empty()) {
        m_job.progress().note(fmt::format("Not in the lock, as no published file holds them: {}.",
                                          join_words(m_unlocked)));
    }
    configure_venvs_pip();
}

void Packages::configure_venvs_pip() const {
    const fs::path constraints = m_generation.venv() / "constraints.txt";
    write_file(constraints, join(bounds(), "\n") + "\n");
    // pip splits its settings at spaces, so the path is written as a URL.
    std::string settings =
        "[install]\nconstraint = file://" + encode_url_path(constraints.string()) + "\n";
    Strings pages;
    for (const auto& page : index_pages()) {
        // Everyone can read this file, so a password stays out.
        pages.push_back(is_url(page) ? printable_url(page) : "file://" + encode_url_path(page));
    }
    if (!pages.empty()) settings += "find-links = " + join(pages, " ") + "\n";
    write_file(m_generation.venv() / "pip.conf", settings);
}

}  // namespace cudaprov
