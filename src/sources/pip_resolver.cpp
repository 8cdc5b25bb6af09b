#include "sources/pip_resolver.hpp"

#include "model/wheel_name.hpp"
#include "os/file_contents.hpp"
#include "plan/lock_policy.hpp"
#include "sources/package_clash.hpp"
#include "sources/pip_failure.hpp"
#include "sources/pip_messages.hpp"
#include "sources/wheel_metadata.hpp"
#include "store/wheels.hpp"

namespace cudaprov {
namespace {

class PipResolver {
public:
    explicit PipResolver(const PackageProblem& problem)
        : m_problem(problem),
          m_supply(problem.supply),
          m_clients(m_supply.clients()),
          m_plan(m_clients.plan()),
          m_python(m_plan.stack.python.value()),
          m_builder(m_clients.builder()),
          m_placeholders(problem),
          m_settings(m_clients.settings(PythonClients::For::packages)) {}

    PackageSolution run() {
        const ProgressStep step(m_clients.context().progress,
                                "Resolving and downloading the Python packages with pip");
        if (m_problem.builds == Builds::allowed) check_hashes();
        add_placeholders();
        if (m_problem.builds == Builds::refused) return preview();
        const fs::path folder = resolve(m_problem.pins);
        return {collect(folder)};
    }

private:
    [[nodiscard]] std::string index_key(const Package& wheel) const {
        return join({"wheel", wheel.name, wheel.version, m_python.version.series().str(),
                     m_plan.stack.arch, m_clients.context().glibc.str()},
                    "+");
    }

    void add_placeholders() {
        for (const auto& pin : m_plan.pins.is_for_this_arch ? m_problem.pins : Artifacts())
            m_placeholders.add(pin);
        for (const auto& framework : m_plan.stack.frameworks) {
            if (m_plan.pins.upgrades ||
                std::ranges::count(m_problem.pins, framework.wheel.name, &Artifact::name) > 0)
                continue;
            if (const auto entry =
                    Store(m_clients.context().home).recall(index_key(framework.wheel)))
                m_placeholders.add(entry->artifact);
        }
        m_settings.add_find_links(m_placeholders.folder().string());
    }

    [[nodiscard]] std::string text_of(PackageLine line) const {
        // A pip of that age cannot read a name before a URL.
        if (!has_resolver()) line.name.clear();
        const fs::path path = line.path();
        return is_file(path) ? line.text_at(file_url(m_builder.readable(path).string()))
                             : line.text();
    }

    [[nodiscard]] Strings requirements() const {
        Strings lines;
        for (const auto& option : m_clients.options_for_pip()) lines.push_back(option.value());
        for (const auto& line : m_problem.lines) {
            if (line.kind != PackageLine::Kind::tree) lines.push_back(text_of(line));
        }
        for (const auto& [name, path] : m_placeholders.of_trees())
            lines.push_back(file_url(m_builder.readable(path).string()));
        return lines;
    }

    [[nodiscard]] Strings constraints(const Artifacts& pins) const {
        Strings lines = m_clients.wishes().bounds;
        for (const auto& line : m_clients.wishes().constraints) lines.push_back(text_of(line));
        for (const auto& line : m_clients.wishes().locked) lines.push_back(line.text);
        for (const auto& pin : pins) lines.push_back(pin.name + "==" + pin.version);
        if (has_resolver()) return lines;
        // Without one, a constraint takes the place of a requirement's own versions.
        std::erase_if(lines, [&](const std::string& text) {
            const Requirement limit = parse_requirement(text);
            return std::ranges::any_of(m_problem.lines, [&](const PackageLine& line) {
                return line.name == limit.name &&
                       line.plain_text().find_first_of("<>=") < line.plain_text().find(';');
            });
        });
        return lines;
    }

    // pip has had one since 20.3.
    [[nodiscard]] bool has_resolver() const {
        return !VersionRange(m_python.pip).contains(Version("19.1"));
    }

    struct Attempt {
        fs::path folder;
        ProcessResult outcome;
    };

    [[nodiscard]] Attempt download(const Strings& wanted, const Strings& limits,
                                   Strings options) const {
        const fs::path inputs = m_builder.new_folder(
            {{"wanted.txt", join(wanted, "\n")}, {"limits.txt", join(limits, "\n")}});
        append(options, {"--requirement", (inputs / "wanted.txt").string(), "--constraint",
                         (inputs / "limits.txt").string(), "--prefer-binary"});
        // On Python 2 pip defaults to its old resolver, which crashes on a constraint that goes
        // unused.
        if (m_python.version.major() == 2) options.emplace_back("--use-feature=2020-resolver");
        if (!m_python.wheels_only.empty())
            append(options, {"--only-binary", join(m_python.wheels_only, ",")});
        const fs::path folder = m_builder.new_folder();
        return {folder, Pip(m_clients.context(), m_builder, m_settings).download(options, folder)};
    }

    // pip would want a hash for every package if one line had any, so those are fetched apart.
    void check_hashes() {
        Strings lines;
        for (const auto& line : m_problem.lines) {
            const bool is_pinned =
                std::ranges::count(m_problem.pins, line.name, &Artifact::name) > 0;
            if (!is_pinned && !line.source.hashes.empty())
                lines.push_back(text_of(line) + " --hash=" + join(line.source.hashes, " --hash="));
        }
        if (lines.empty()) return;
        const Pip pip(m_clients.context(), m_builder,
                      m_clients.settings(PythonClients::For::packages));
        const fs::path folder = m_builder.new_folder({{"wanted.txt", join(lines, "\n")}});
        const ProcessResult outcome = pip.download(
            {"--no-deps", "--prefer-binary", "--requirement", (folder / "wanted.txt").string()},
            folder);
        for (const auto& mismatch : read_pip_output(outcome.out + outcome.err).mismatches) {
            const Package package = package_of_file(mismatch.file).value_or(Package());
            m_clients.wishes().require_hash(
                {{}, SourceId::pip, package.name, package.version, mismatch.file, mismatch.got});
        }
        if (!outcome.ok()) throw_pip_failure(m_plan, outcome);
        const Artifacts files = collect(folder);
        m_supply.obtain(files);
        for (const auto& file : files) m_placeholders.add(file);
    }

    // A pin gives way only to a clash that shows twice, and never to a failed download.
    [[nodiscard]] fs::path resolve(Artifacts pins) const {
        for (bool is_repeat = false;; is_repeat = !is_repeat) {
            const auto [folder, outcome] = download(requirements(), constraints(pins), {});
            if (outcome.ok()) return folder;
            const PipReport report = read_pip_output(outcome.out + outcome.err);
            if (!report.not_found.empty() && !report.index_answered && !report.unreachable)
                m_clients.require_login(report.not_found[0]);
            const auto in_the_way = [&](const Artifact& pin) {
                return has(report.clash_names, pin.name) || has(report.not_found, pin.name);
            };
            if (pins.empty() || report.unreachable ||
                (!report.clash && std::ranges::none_of(pins, in_the_way)))
                throw_pip_failure(m_plan, outcome);
            if (is_repeat) {
                if (std::erase_if(pins, in_the_way) == 0) pins.clear();
                continue;
            }
            for (const auto& pin : pins) {
                // Another machine's releases may have no file for this one.
                if (!m_plan.pins.is_for_this_arch || !in_the_way(pin)) continue;
                // pip words an index that fails as it words a clash, so the package is asked for
                // alone.
                const Attempt alone = download({pin.name + "==" + pin.version}, {}, {"--no-deps"});
                if (!alone.outcome.ok()) throw_locked_package_missing(pin, alone.outcome.err);
            }
        }
    }

    // pip builds whatever has no wheel, so a preview can ask it only about wheels.
    PackageSolution preview() {
        const bool builds_a_file =
            std::ranges::any_of(m_problem.lines, [](const PackageLine& line) {
                return line.kind == PackageLine::Kind::file &&
                       !url_file_name(line.url).ends_with(".whl");
            });
        PackageSolution solution;
        if (!builds_a_file && m_clients.options_for_pip().empty()) {
            const auto [folder, outcome] =
                download(requirements(), constraints(m_problem.pins), {"--only-binary", ":all:"});
            const PipReport report = read_pip_output(outcome.out + outcome.err);
            if (report.unreachable || !report.invalid.empty()) throw_pip_failure(m_plan, outcome);
            if (outcome.ok()) solution.files = collect(folder);
        }
        for (const auto& file : solution.files) solution.provisional.push_back(file.name);
        for (const auto& line : m_problem.lines) {
            if (std::ranges::count(solution.files, line.name, &Artifact::name) == 0)
                solution.provisional.push_back(redact_credentials(line.source.text));
        }
        return solution;
    }

    // The folder holds the resolution, and nothing else that is named like a package.
    Artifacts collect(const fs::path& folder) {
        const Home& home = m_clients.context().home;
        const fs::path taken = create_private_folder(home.scratch(), "taken-");
        Artifacts files;
        for (const auto& path : list_folder(folder)) {
            const std::string name = path.filename().string();
            const auto package = package_of_file(name);
            if (!package || m_placeholders.of_trees().contains(package->name)) continue;
            if (const auto original = m_placeholders.original_of(name)) {
                files.push_back(*original);
                continue;
            }
            const fs::path archive = m_builder.take(path, taken);
            const Artifact& file =
                files.emplace_back(Artifact{Component::packages, SourceId::pip, package->name,
                                            package->version, name, sha256_of_file(archive)});
            require_locked_digest(m_plan.pins.packages, file);
            if (m_problem.builds == Builds::refused) continue;
            if (!file.is_wheel()) {
                m_supply.set_place(name, file_url(archive.string()));
                continue;
            }
            m_supply.add_archive(file, archive);
            fs::remove(archive);
            const auto& frameworks = m_plan.stack.frameworks;
            if (std::ranges::any_of(frameworks,
                                    [&](const auto& one) { return one.wheel.name == file.name; }))
                Store(home).remember(index_key(*package), file.sha256);
        }
        drop_packed_repositories(files);
        return files;
    }

    // pip packs a repository that a wheel depends on into a .zip, whose bytes differ each time.
    void drop_packed_repositories(Artifacts& files) const {
        const auto is_zip = [](const Artifact& file) { return file.file.ends_with(".zip"); };
        if (std::ranges::none_of(files, is_zip)) return;
        Strings names;
        for (const auto& file : files) {
            const StoreEntry* entry = m_supply.stored(file);
            for (const auto& text :
                 entry == nullptr ? Strings() : read_metadata(metadata_file(*entry)).requirements) {
                if (const Requirement needed = parse_requirement(text); needed.names_a_place())
                    names.push_back(needed.name);
            }
        }
        std::erase_if(files,
                      [&](const Artifact& file) { return is_zip(file) && has(names, file.name); });
    }

    const PackageProblem& m_problem;
    PackageSupply& m_supply;
    PythonClients& m_clients;
    const Plan& m_plan;
    const PythonComponent& m_python;
    Builder& m_builder;
    Placeholders m_placeholders;
    IndexSettings m_settings;
};

}  // namespace

PackageSolution resolve_with_pip(const PackageProblem& problem) {
    return PipResolver(problem).run();
}

}  // namespace cudaprov
