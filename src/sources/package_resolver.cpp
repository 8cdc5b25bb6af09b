#include "sources/package_resolver.hpp"

#include "model/wheel_name.hpp"
#include "plan/lock_policy.hpp"
#include "sources/pip.hpp"
#include "sources/pip_failure.hpp"
#include "sources/pip_messages.hpp"

namespace cudaprov {
namespace {

class PackageResolver {
public:
    PackageResolver(const ClientContext& context, const PipRequest& request, const fs::path& python)
        : m_context(context),
          m_request(request),
          m_plan(request.plan()),
          m_pip(context, python),
          m_cache(Store(context.home).wheels()) {}

    ResolvedPackages run() {
        const Artifacts& locked = m_plan.pins.packages;
        const ProgressStep step = m_request.download_step(m_context.progress);
        const ScratchFolder folder(m_context.home.scratch() / "packages");
        const Strings seeds = seed(folder.path(), locked);
        const ProcessResult outcome = resolve(folder.path(), fitting_pins(locked));
        if (!outcome.ok()) throw_pip_failure(m_plan, outcome);
        collect(folder.path(), seeds, outcome.out);
        report_moved(locked);
        return {m_files, m_unlocked};
    }

private:
    // pip does not download again what is already in its destination.
    [[nodiscard]] Strings seed(const fs::path& folder, Artifacts files) const {
        for (const auto& framework : m_plan.stack.frameworks) {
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
    [[nodiscard]] Artifacts fitting_pins(Artifacts locked) const {
        if (!m_plan.pins.keeps_package_versions) return {};
        auto rules = m_plan.packages.lines;
        for (const auto& bound : m_request.bounds()) rules.push_back(parse_requirement(bound));
        std::erase_if(locked, [&](const Artifact& pin) {
            return std::ranges::any_of(rules, [&](const Requirement& rule) {
                return rule.name == pin.name && !rule.allows(pin.version);
            });
        });
        return locked;
    }

    [[nodiscard]] ProcessResult download(const fs::path& folder, Strings words) const {
        append(words, m_request.page_options());
        return m_pip.download(words, folder, m_plan.packages.folder);
    }

    // pip words an index that fails as it words a clash, so the package is asked for alone.
    void require_fetchable(const fs::path& folder, const Artifact& pin) const {
        const ProcessResult outcome =
            download(folder, {"--no-deps", pin.name + "==" + pin.version});
        if (!outcome.ok()) throw_locked_package_missing(pin, outcome);
    }

    // A pin gives way only to a clash that shows twice, and never to a failed download.
    [[nodiscard]] ProcessResult resolve(const fs::path& folder, Artifacts pins) const {
        for (bool is_repeat = false;; is_repeat = !is_repeat) {
            ProcessResult outcome = download(folder, m_request.arguments(pins));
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
            const ScratchFolder trial(m_context.home.scratch() / "trial");
            for (const auto& pin : pins) {
                // Another machine's releases may have no file for this one.
                if (!m_plan.pins.is_for_this_arch || !in_the_way(pin)) continue;
                std::ignore = seed(trial.path(), {pin});
                require_fetchable(trial.path(), pin);
            }
        }
    }

    void report_moved(const Artifacts& locked) const {
        Strings moves;
        for (const auto& file : m_files) {
            const auto old = std::ranges::find(locked, file.name, &Artifact::name);
            if (old != locked.end() && old->version != file.version)
                moves.push_back(fmt::format("{} {} to {}", file.name, old->version, file.version));
        }
        if (moves.empty()) return;
        refuse_under_lock(
            m_plan, "has versions that no longer fit, and pip would move " + join(moves, ", "));
        m_context.progress.note("Moved from the lock, which no longer fits: " + join(moves, ", ") +
                                ".");
    }

    void collect(const fs::path& folder, const Strings& seeds, const std::string& output) {
        Strings names = read_pip_output(output).downloaded;
        if (names.empty() && !list_folder(folder).empty() && !contains(output, "Ignoring ")) {
            throw SourceFailure("pip did not say what it downloaded", output);
        }
        // The built wheel is in the store, and is locked as the framework.
        if (const auto built = package_of_file(m_request.built_wheel().filename().string()))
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
        for (const auto& [name, file] : chosen) {
            m_files.push_back(m_cache.add(file.first, file.second));
            require_locked_digest(m_plan.pins.packages, m_files.back());
        }
        std::ranges::copy_if(names, std::back_inserter(m_unlocked),
                             [&](const std::string& name) { return !chosen.contains(name); });
    }

    const ClientContext& m_context;
    const PipRequest& m_request;
    const Plan& m_plan;
    Pip m_pip;
    WheelCache m_cache;
    Artifacts m_files;
    Strings m_unlocked;
};

}  // namespace

ResolvedPackages pin_packages(const ClientContext& context, const PipRequest& request,
                              const fs::path& python) {
    require_network(context, "a lock of these Python packages");
    return PackageResolver(context, request, python).run();
}

}  // namespace cudaprov
