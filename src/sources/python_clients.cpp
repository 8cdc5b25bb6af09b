#include "sources/python_clients.hpp"

#include "sources/gather.hpp"
#include "sources/pip_failure.hpp"
#include "sources/pip_messages.hpp"
#include "store/unpack.hpp"

namespace cudaprov {
namespace {

void install_uv(const Home& home, const fs::path& wheel, const fs::path& program) {
    const ScratchFolder draft(home.scratch() / "uv-program");
    UnpackOptions options;
    options.is_wanted = [](const std::string& member) {
        return member.ends_with(".data/scripts/" + k_platform.program("uv"));
    };
    for (const auto& [member, digest] : unpack(wheel, draft.path(), options)) {
        fs::permissions(draft.path() / member, static_cast<fs::perms>(0755));
        fs::create_directories(program.parent_path());
        sync_path(draft.path() / member);
        rename_path(draft.path() / member, program);
    }
}

}  // namespace

std::string hashed_line(const Artifact& file, const std::string& place) {
    // pip before 20 cannot read a name before a URL.
    return fmt::format("{} --hash=sha256:{}\n",
                       place.empty() ? file.name + "==" + file.version : place, file.sha256);
}

fs::path PythonClients::python() {
    const std::scoped_lock guard(m_mutex);
    if (m_python.empty()) m_python = m_make_python();
    return m_python;
}

void PythonClients::read_settings() {
    const std::scoped_lock guard(m_mutex);
    if (!m_settings.empty()) return;
    const fs::path& base = m_plan.packages.folder;
    IndexSettings settings = IndexSettings::read(m_context, python(), base);
    m_settings.emplace(For::cuda, settings);
    for (const auto& option : m_wishes.options) {
        if (!settings.take_option(option, base)) m_options_for_pip.push_back(option);
    }
    for (const auto& page : m_wishes.pages) settings.add_find_links(page);
    m_settings.emplace(For::packages, settings);
}

IndexSettings PythonClients::settings(For purpose) {
    read_settings();
    return m_settings.at(purpose);
}

std::vector<Requirement> PythonClients::options_for_pip() {
    read_settings();
    return m_options_for_pip;
}

Pip PythonClients::pip_for_wheels(For purpose) {
    return {m_context, python(), settings(purpose).for_pinned_files()};
}

Builder& PythonClients::builder() {
    const std::scoped_lock guard(m_mutex);
    return m_builder ? *m_builder
                     : m_builder.emplace(m_context, python().parent_path().parent_path());
}

std::optional<Artifact> PythonClients::uv_wheel() const {
    const auto& release = m_context.tools.uv;
    const auto& python = m_plan.stack.python;
    if (!release || !release->serves(python ? python->version : Version())) return std::nullopt;
    const Package& wheel = release->wheel;
    return Artifact{Component::tool_named("uv"),
                    SourceId::pip,
                    wheel.name,
                    wheel.version,
                    wheel.file,
                    wheel.sha256};
}

// Both clients take such an index for one that lacks the package, and pip tells only when verbose.
void PythonClients::require_login(const std::string& package) {
    if (package.empty()) return;
    const ScratchFolder folder(m_context.home.scratch() / "trial");
    const ProcessResult outcome =
        pip_for_wheels(For::packages)
            .download({"-vv", "--no-deps", "--only-binary", ":all:", package + "<0"},
                      folder.path());
    if (read_pip_output(outcome.out + outcome.err).is_login_refused)
        throw SourceFailure(Error("source-failed",
                                  "an index refused the login, when asked for " + package,
                                  k_login_advice));
}

void PythonClients::give_way_to_pip(const std::string& reason) {
    if (!std::exchange(m_has_told, true))
        m_context.progress.note(fmt::format("pip does the work, more slowly, because {}.", reason));
}

fs::path PythonClients::bring_uv(const Artifact& wheel) {
    const Home& home = m_context.home;
    fs::path program = home.uv(wheel.sha256);
    if (is_file(program)) return program;
    const ScratchFolder download(home.scratch() / "uv-wheel");
    fs::path archive = download.path() / wheel.file;
    if (const auto mirrored = gather_from_mirrors(m_context, {package_of(wheel)}, "uv")) {
        archive = mirrored->at(0);
    } else if (!m_context.offline) {
        const ProgressStep step(m_context.progress, "Downloading uv with pip");
        write_file(download.path() / "wanted.txt", hashed_line(wheel));
        Strings arguments = options_for_uv_wheel();
        append(arguments, {"--no-deps", "--require-hashes", "--requirement",
                           (download.path() / "wanted.txt").string()});
        // Where uv serves, this is pip's only run.
        std::ignore =
            pip_for_wheels(For::packages).without_bytecode().download(arguments, download.path());
    }
    if (!is_file(archive)) {
        if (!m_context.offline)
            give_way_to_pip(fmt::format("it could not fetch uv {} from your index", wheel.version));
        return {};
    }
    install_uv(home, archive, program);
    discard_download(home, archive);
    return program;
}

std::optional<Uv> PythonClients::uv(For purpose) {
    const std::scoped_lock guard(m_mutex);
    const auto wheel = uv_wheel();
    if (!wheel) return std::nullopt;
    const IndexSettings passed = settings(purpose);
    if (const std::string unknown = passed.first_unknown_to_uv(); !unknown.empty()) {
        give_way_to_pip(fmt::format("uv has no equal of its setting '{}'", unknown));
        return std::nullopt;
    }
    if (purpose == For::packages && !m_options_for_pip.empty()) {
        give_way_to_pip(
            fmt::format("uv is not given the option at {}", m_options_for_pip[0].at.str()));
        return std::nullopt;
    }
    if (!m_uv) m_uv = bring_uv(*wheel);
    if (m_uv->empty()) return std::nullopt;
    // uv remembers what it has learnt of a Python by its path, and a venv's is new each time.
    return Uv(m_context, *m_uv, real_path(python()), passed);
}

}  // namespace cudaprov
