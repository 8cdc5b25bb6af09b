#include "sources/package_resolver.hpp"

#include "base/url.hpp"
#include "plan/lock_policy.hpp"
#include "resolve/conflict.hpp"
#include "sources/package_clash.hpp"
#include "sources/pip_resolver.hpp"
#include "sources/stack_outdated.hpp"
#include "sources/uv_resolver.hpp"

namespace cudaprov {
namespace {

std::vector<PackageLine> lines_to_resolve(PackageSupply& supply, Builds builds) {
    const PythonClients& clients = supply.clients();
    std::vector<PackageLine> lines = clients.wishes().lines;
    for (const auto& line : lines) {
        if (line.marker.empty()) line.require_path();
    }
    if (builds == Builds::refused) return lines;
    if (std::erase_if(lines, [&](const PackageLine& line) { return supply.is_tree(line); }) == 0 &&
        supply.trees().empty())
        return lines;
    for (const auto& [needed, found] : supply.follow({}).unmet) {
        if (!needed.needed_by.empty())
            lines.push_back(read_package_line(needed, clients.plan().packages.folder));
    }
    return lines;
}

// Earlier lines get their newest releases first, and what init adds must not hold the project's
// back.
std::vector<PackageLine> with_projects_lines_first(std::vector<PackageLine> lines,
                                                   const PackageRequest& asked) {
    if (!asked.settings.as_of && !asked.settings.lock) return lines;
    std::ranges::stable_partition(lines, [&](const PackageLine& line) {
        return asked.packages.empty() || line.source.at.file != asked.packages[0].at.file ||
               !line.source.needed_by.empty();
    });
    return lines;
}

// Those that no line of the user's or of the manifest's excludes.
Artifacts fitting_pins(const PackageSupply& supply, const std::vector<PackageLine>& lines) {
    const Pins& pins = supply.clients().plan().pins;
    const PackageWishes& wishes = supply.clients().wishes();
    if (!pins.keeps_package_versions) return {};
    std::vector<PackageLine> rules = lines;
    append(rules, wishes.constraints);
    for (const auto& bound : wishes.bounds)
        rules.push_back(read_package_line(parse_requirement(bound), {}));
    for (const auto& line : wishes.locked) rules.push_back(read_package_line(line, {}));
    for (const auto& tree : supply.trees()) rules.push_back(tree.line);
    Artifacts fitting = pins.packages;
    std::erase_if(fitting, [&](const Artifact& pin) {
        return wishes.refusing_hashes(pin) != nullptr ||
               std::ranges::any_of(rules, [&](const PackageLine& rule) {
                   return rule.name == pin.name && (rule.kind != PackageLine::Kind::release ||
                                                    !rule.source.allows(pin.version));
               });
    });
    return fitting;
}

void report_moved(const ClientContext& context, const Plan& plan, const Artifacts& files) {
    const Artifacts& locked = plan.pins.packages;
    Strings moves;
    for (const auto& file : files) {
        const auto old = std::ranges::find(locked, file.name, &Artifact::name);
        if (old != locked.end() && old->version != file.version)
            moves.push_back(fmt::format("{} {} to {}", file.name, old->version, file.version));
    }
    if (moves.empty()) return;
    refuse_under_lock(plan,
                      "has versions that no longer fit, and pip would move " + join(moves, ", "));
    context.progress.note("Moved from the lock, which no longer fits: " + join(moves, ", ") + ".");
}

void report_what_pip_cannot_do(const PythonClients& clients) {
    const PackageSettings& settings = clients.plan().packages.settings;
    if (const auto& indexes = clients.wishes().own_indexes; !indexes.empty()) {
        throw Error(
            "pip-failed",
            fmt::format("only uv can take {} from one index alone, and it cannot serve here",
                        join_words(indexes[0].packages)),
            "The note above says why. Without its `packages`, that index is an extra one.");
    }
    for (const auto& framework : clients.plan().stack.frameworks) {
        // pip would install what the fork does without, and the official build over it.
        if (!framework.fork) continue;
        throw Error(
            "source-failed",
            fmt::format(
                "pip cannot take over: only uv resolves {} build of {}{}", framework.build_name(),
                framework.id.title(),
                framework.pages.empty() ? "" : " from " + printable_url(framework.pages[0])),
            "The note above says why. " + advice_on_index(framework));
    }
    Progress& progress = clients.context().progress;
    if (settings.as_of)
        progress.note(fmt::format("Not held to {}, since pip cannot do that: any of the packages.",
                                  date_text(*settings.as_of)));
    if (!settings.overrides.empty())
        progress.note(
            "pip applies `overrides` only to the dependencies of folders and repositories.");
}

// pip cannot try other releases of a framework, so one that was only predicted makes way for its
// own choice.
PackageSolution resolve_without_uv(const PackageProblem& problem) try {
    report_what_pip_cannot_do(problem.supply.clients());
    return resolve_with_pip(problem);
} catch (const NoStack&) {
    Observed observed;
    for (const auto& framework : problem.supply.clients().plan().stack.frameworks) {
        if (framework.is_predicted) observed.frameworks[framework.id.key()].is_absent = true;
    }
    if (observed.is_empty()) throw;
    throw StackOutdated(observed);
}

}  // namespace

PackageSolution pin_packages(PackageSupply& supply, Builds builds) {
    PythonClients& clients = supply.clients();
    const ClientContext& context = clients.context();
    require_network(context, "a lock of these Python packages");
    PackageProblem problem{
        supply, builds,
        with_projects_lines_first(lines_to_resolve(supply, builds), clients.plan().packages)};
    problem.pins = fitting_pins(supply, problem.lines);
    std::optional<PackageSolution> solved;
    if (const auto uv = clients.uv(PythonClients::For::packages))
        supply.read_ahead_during([&] { solved = resolve_with_uv(*uv, problem); });
    PackageSolution solution = solved ? std::move(*solved) : resolve_without_uv(problem);
    std::ranges::sort(solution.files, {}, &Artifact::name);
    for (const auto& file : solution.files) {
        require_locked_digest(clients.plan().pins.packages, file);
        clients.wishes().require_hash(file);
    }
    report_moved(context, clients.plan(), solution.files);
    return solution;
}

}  // namespace cudaprov
