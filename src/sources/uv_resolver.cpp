#include "sources/uv_resolver.hpp"

#include "plan/lock_policy.hpp"
#include "sources/package_clash.hpp"
#include "sources/stack_outdated.hpp"
#include "sources/uv_clash.hpp"
#include "sources/wheel_metadata.hpp"

namespace cudaprov {
namespace {

std::map<std::string, std::string> versions_beside(const UvAnswer& answer,
                                                   const std::string& name) {
    std::map<std::string, std::string> versions;
    for (const auto& package : answer.packages)
        versions[package.name] = package.name == name ? "" : package.version;
    return versions;
}

class UvResolver {
public:
    UvResolver(const Uv& uv, const PackageProblem& problem)
        : m_uv(uv),
          m_problem(problem),
          m_supply(problem.supply),
          m_clients(m_supply.clients()),
          m_plan(m_clients.plan()),
          m_placeholders(problem),
          m_inquiry(uv, m_clients, m_known) {}

    PackageSolution run() {
        start_dates();
        Demands wanted = demands_of_lines();
        if (m_plan.generation.lock.findings ||
            std::ranges::any_of(m_plan.stack.frameworks, &FrameworkComponent::is_unread))
            m_trials.emplace(m_uv, m_plan, m_inquiry.question_of(wanted));
        append(wanted, demands_of_project_lock());
        append(wanted, demands_of_upgrades(wanted));
        Demands pins = demands_of_pins();
        // Each round drops a pin, moves a date or learns of a source package.
        for (std::size_t rounds = pins.size() + wanted.size() + 500; rounds > 0; --rounds) {
            Demands all = wanted;
            append(all, pins);
            if (m_trials && m_known.dates) m_trials->set_limits(m_known.dates->limits());
            const UvAnswer answer = m_inquiry.ask(all);
            if (answer.kind == UvAnswer::Kind::no_solution) {
                make_room(wanted, pins);
            } else if (m_known.dates && m_known.dates->free_undated(answer)) {
                continue;
            } else if (const std::string other = wheel_for_other_stack(answer); !other.empty()) {
                wanted.push_back({other, true});
            } else if (std::ranges::all_of(answer.packages, [&](const auto& one) {
                           return is_settled(one, all, answer);
                       })) {
                if (m_trials && !m_known.dates)
                    m_trials->after_solving(answer, m_known.wheels_preferred);
                report_departures(answer);
                return solution_of(answer);
            }
        }
        throw UvCannotServe("its answers do not settle");
    }

private:
    void start_dates() {
        const auto& date = m_plan.packages.settings.as_of;
        if (!date) return;
        m_known.dates.emplace(m_uv, *date, m_plan.stack);
        for (const auto& framework : m_plan.stack.frameworks) m_known.dates->follow(framework);
    }

    void report_departures(const UvAnswer& answer) const {
        Progress& progress = m_clients.context().progress;
        for (const auto& note : m_known.dates ? m_known.dates->notes(answer) : Strings())
            progress.note(note);
        Strings moves;
        for (const auto* line : m_left_lock) {
            const auto package =
                std::ranges::find(answer.packages, line->name, &ResolvedPackage::name);
            if (package != answer.packages.end())
                add_once(moves,
                         fmt::format("{} to {}", split(line->text, " ")[0], package->version));
        }
        if (!moves.empty())
            progress.note(fmt::format("Moved from {}, to fit the stack and the file: {}.",
                                      fs::path(m_left_lock[0]->at.file).filename().string(),
                                      join(moves, ", ")));
    }

    [[nodiscard]] Demands demands_of_project_lock() const {
        Demands demands;
        for (const auto& line : m_clients.wishes().locked)
            demands.push_back({line.text, true, nullptr, nullptr, &line});
        return demands;
    }

    [[nodiscard]] Demands demands_of_lines() {
        Demands demands;
        for (const auto& line : m_problem.lines) {
            // Trees are here only where builds are refused, and uv can read some without one.
            if (line.kind == PackageLine::Kind::tree &&
                (!m_plan.packages.settings.ignored.empty() ||
                 m_uv.resolve({{line.text()}}).kind != UvAnswer::Kind::solved)) {
                m_provisional.push_back(redact_credentials(line.source.text));
            } else {
                demands.push_back({line.text(), false, &line});
            }
        }
        for (const auto& [name, path] : m_placeholders.of_trees())
            demands.push_back({name + " @ " + file_url(path.string())});
        for (const auto& line : m_clients.wishes().constraints)
            demands.push_back({line.text(), true, &line});
        for (const auto& bound : m_clients.wishes().bounds) demands.push_back({bound, true});
        return demands;
    }

    // The newest that the file allows, to which the other locked versions give way.
    Demands demands_of_upgrades(const Demands& wanted) {
        const Strings& names = m_plan.pins.upgraded_packages;
        Demands demands;
        for (const auto& package :
             names.empty() ? std::vector<ResolvedPackage>() : m_inquiry.ask(wanted).packages) {
            const auto is_wheel = !package.files.empty() && package.files[0].is_wheel();
            if (has(names, package.name) && is_wheel)
                demands.push_back({package.name + "==" + package.version, true});
        }
        return demands;
    }

    // A stored one needs no index.
    Demands demands_of_pins() {
        Demands demands;
        if (m_plan.pins.is_for_this_arch) m_supply.look_up(m_problem.pins);
        for (const auto& pin : m_problem.pins) {
            const fs::path stand_in =
                m_plan.pins.is_for_this_arch ? m_placeholders.add(pin) : fs::path();
            demands.push_back({pin.name + (stand_in.empty() ? "==" + pin.version
                                                            : " @ " + file_url(stand_in.string())),
                               true, nullptr, &pin});
        }
        return demands;
    }

    // A constraint that rules it out; empty when the answer has none that the user did not name.
    [[nodiscard]] std::string wheel_for_other_stack(const UvAnswer& answer) const {
        const FrameworkComponent* framework =
            m_plan.stack.framework(Component::from_key(m_plan.packages.extension_rules.framework));
        for (const auto& package : answer.packages) {
            const auto names_it = [&](const PackageLine& line) {
                return line.name == package.name && contains(line.source.value(), "+");
            };
            if (framework != nullptr && package.place.empty() &&
                is_for_other_stack(package.version, *framework, m_plan.stack) &&
                std::ranges::none_of(m_problem.lines, names_it))
                return package.name + "!=" + package.version;
        }
        return {};
    }

    [[nodiscard]] Artifact chosen_file(const ResolvedPackage& package) const {
        if (package.files.empty()) throw UvCannotServe(package.name + " comes from a repository");
        const auto allowed = std::ranges::find_if(package.files, [&](const Artifact& file) {
            return m_clients.wishes().refusing_hashes(file) == nullptr;
        });
        const auto locked = std::ranges::find_first_of(package.files, m_problem.pins);
        const Artifact& file = locked != package.files.end()    ? *locked
                               : allowed != package.files.end() ? *allowed
                                                                : package.files[0];
        return m_placeholders.original_of(file.file).value_or(file);
    }

    // pip takes an older wheel before a newer source package, but moves nothing else for that.
    bool has_fitting_wheel(const std::string& name, const Demands& demands) {
        const bool was_read = m_known.unread.insert(name).second;
        const UvAnswer any = m_inquiry.ask(demands);
        m_known.wheels_preferred.push_back(name);
        const UvAnswer wheel = m_inquiry.ask(demands);
        const bool fits = wheel.kind == UvAnswer::Kind::solved &&
                          versions_beside(any, name) == versions_beside(wheel, name);
        if (!fits) m_known.wheels_preferred.pop_back();
        if (fits || was_read) m_known.unread.erase(name);
        return fits;
    }

    // A release that was compiled for the Python of its day seldom compiles for a later one.
    bool needs_later_wheel(const ResolvedPackage& package, const Demands& demands) {
        const PythonComponent& python = m_plan.stack.python.value();
        if (!m_known.dates || python.version.series() <= python.of_the_day) return false;
        const UvQuestion in_its_day{.requirements = {package.name + "==" + package.version},
                                    .wheels_only = {package.name},
                                    .follows_dependencies = false,
                                    .python = python.of_the_day};
        UvQuestion on_any_day = m_inquiry.informed_question(demands);
        on_any_day.wheels_only.push_back(package.name);
        on_any_day.limits = {};
        if (m_uv.resolve(in_its_day).kind != UvAnswer::Kind::solved ||
            m_uv.resolve_roughly(on_any_day).kind != UvAnswer::Kind::solved)
            return false;
        m_known.wheels_preferred.push_back(package.name);
        m_known.unread.erase(package.name);
        return true;
    }

    // False when uv has to be asked again, with what has been learnt of this package.
    bool is_settled(const ResolvedPackage& package, const Demands& demands,
                    const UvAnswer& answer) {
        const std::string& name = package.name;
        if (m_placeholders.of_trees().contains(name) || is_unbuilt_tree(package)) return true;
        const Artifact file = chosen_file(package);
        const bool is_stand_in = m_placeholders.original_of(package.files[0].file).has_value();
        if (file.is_wheel() || is_stand_in) {
            if (m_known.unread.erase(name) == 0) return true;
            if (!is_stand_in) m_known.wheels_preferred.push_back(name);
            return false;
        }
        const bool may_move = package.place.empty() && !package.files[0].is_wheel();
        if (may_move && m_examined.insert(name).second) {
            // An older wheel of an extension was built for an older framework, and a date asks for
            // the release of its day.
            if (!m_known.dates && !m_supply.is_extension(name) && has_fitting_wheel(name, demands))
                return false;
            if (m_trials) m_trials->before_building(package, answer);
            if (!m_supply.is_extension(name) && needs_later_wheel(package, demands)) return false;
        }
        if (m_supply.defers(name)) return true;
        const bool is_known = std::ranges::any_of(m_known.built, [&](const KnownMetadata& known) {
            return known.name == name && known.version == package.version;
        });
        if (is_known || !m_known.unread.contains(name)) return true;
        if (m_problem.builds == Builds::refused && m_supply.stored(file) == nullptr) return true;
        learn_by_building(package, file);
        return false;
    }

    void learn_by_building(const ResolvedPackage& package, const Artifact& file) {
        require_locked_digest(m_plan.pins.packages, file);
        m_clients.wishes().require_hash(file);
        remember_place(package, file);
        m_supply.obtain({file});
        const WheelMetadata metadata = read_metadata(metadata_file(*m_supply.stored(file)));
        m_known.built.push_back(
            {package.name, package.version, metadata.requirements, metadata.extras});
        m_known.unread.erase(package.name);
    }

    void remember_place(const ResolvedPackage& package, const Artifact& file) {
        // uv leaves the password out of a URL, and the line that has one is known already.
        if (!package.place.empty() && package.files[0] == file &&
            !m_supply.places().contains(file.file))
            m_supply.set_place(file.file, package.place);
    }

    [[nodiscard]] bool is_unbuilt_tree(const ResolvedPackage& package) const {
        return m_problem.builds == Builds::refused && package.files.empty();
    }

    PackageSolution solution_of(const UvAnswer& answer) {
        PackageSolution solution{{}, m_provisional};
        for (const auto& package : answer.packages) {
            if (m_placeholders.of_trees().contains(package.name) || is_unbuilt_tree(package))
                continue;
            remember_place(package, solution.files.emplace_back(chosen_file(package)));
            if (m_problem.builds == Builds::refused && m_known.unread.contains(package.name))
                solution.provisional.push_back(package.name);
            const bool is_in_stack = std::ranges::any_of(
                m_plan.stack.frameworks,
                [&](const auto& one) { return one.wheel.name == package.name; });
            if (m_trials && !is_in_stack && has(m_plan.packages.framework_packages, package.name))
                solution.brought_by[package.name] = m_trials->who_needs(package.name);
        }
        return solution;
    }

    // False when the date is not what stands in the way.
    bool leave_date(const Demands& conflict) {
        if (!m_known.dates) return false;
        if (const std::string lines = users_part_of(conflict); m_trials && !lines.empty())
            m_trials->before_leaving_date(m_inquiry.informed_question(conflict), lines);
        return m_known.dates->make_room(m_inquiry.informed_question(conflict));
    }

    // False when the clash is there without the project's lock too.
    bool leave_project_lock(Demands& wanted) {
        Demands locked;
        Demands rest;
        for (const auto& demand : wanted)
            (demand.locked != nullptr ? locked : rest).push_back(demand);
        if (locked.empty() || m_inquiry.ask(rest).kind == UvAnswer::Kind::no_solution) return false;
        const Demands in_the_way = m_inquiry.conflict_among(locked, rest);
        append(rest, in_the_way);
        if (m_known.dates && m_known.dates->make_room(m_inquiry.informed_question(rest)))
            return true;
        for (const auto& demand : in_the_way) {
            m_left_lock.push_back(demand.locked);
            std::erase_if(wanted, [&](const Demand& one) { return one.locked == demand.locked; });
        }
        return true;
    }

    void resolve_clash(Demands& wanted) {
        if (!m_known.dates && !m_known.wheels_preferred.empty())
            return m_known.wheels_preferred.clear();
        if (leave_project_lock(wanted)) return;
        Demands own = wanted;
        std::erase_if(own, [](const Demand& demand) { return demand.locked != nullptr; });
        const Demands conflict = m_inquiry.conflict_among(own, {});
        if (leave_date(conflict)) return;
        if (!m_known.wheels_preferred.empty()) return m_known.wheels_preferred.clear();
        // No day has an answer, so the date is no part of the reason.
        m_known.dates.reset();
        if (m_trials) m_trials->set_limits({});
        explain_clash(
            m_inquiry, m_trials,
            m_plan.packages.settings.as_of ? m_inquiry.conflict_among(conflict, {}) : conflict);
    }

    void make_room(Demands& wanted, Demands& pins) {
        if (m_inquiry.ask(wanted).kind == UvAnswer::Kind::no_solution) return resolve_clash(wanted);
        const Demands in_the_way = m_inquiry.conflict_among(pins, wanted);
        Demands again = wanted;
        append(again, in_the_way);
        // A pin gives way only to a clash that shows twice, and never to a server that fails.
        if (m_inquiry.ask(again).kind != UvAnswer::Kind::no_solution) return;
        if (m_known.dates && m_known.dates->make_room(m_inquiry.informed_question(again))) return;
        for (const auto& demand : in_the_way) {
            const UvQuestion undated{.requirements = {demand.text}, .follows_dependencies = false};
            const Demands one{Demand{demand.text}};
            const UvAnswer alone =
                m_known.dates ? m_uv.resolve_roughly(undated) : m_inquiry.ask(one, false);
            // Another machine's releases may have no file for this one.
            if (alone.kind != UvAnswer::Kind::solved && m_plan.pins.is_for_this_arch)
                throw_locked_package_missing(*demand.pin, alone.explanation);
            std::erase_if(pins, [&](const Demand& pin) { return pin.pin == demand.pin; });
        }
    }

    const Uv& m_uv;
    const PackageProblem& m_problem;
    PackageSupply& m_supply;
    PythonClients& m_clients;
    const Plan& m_plan;
    Placeholders m_placeholders;
    UvFindings m_known;
    UvInquiry m_inquiry;
    std::optional<StackTrials> m_trials;  // only for a file that has packages of its own
    std::vector<const Requirement*> m_left_lock;
    std::set<std::string> m_examined;  // for an older wheel
    Strings m_provisional;
};

// To have found that another stack is needed is no failure of the step.
PackageSolution resolve_as_step(const Uv& uv, const PackageProblem& problem) {
    Observed observed;
    {
        const ProgressStep step(problem.supply.clients().context().progress,
                                "Resolving the Python packages with uv");
        try {
            return UvResolver(uv, problem).run();
        } catch (const StackOutdated& outdated) {
            observed = outdated.observed();
        }
    }
    throw StackOutdated(observed);
}

}  // namespace

std::optional<PackageSolution> resolve_with_uv(const Uv& uv, const PackageProblem& problem) {
    const ClientContext& context = problem.supply.clients().context();
    try {
        PackageSolution solution = resolve_as_step(uv, problem);
        // uv keeps a whole wheel where an index gives no digest for it.
        constexpr std::uint64_t k_most_cached = 200 << 20;
        if (folder_size(context.home.uv_cache()) > k_most_cached)
            remove_tree(context.home.uv_cache());
        return solution;
    } catch (const UvCannotServe& reason) {
        context.progress.note("pip takes over, since uv could not resolve the packages:" +
                              quote_output(last_lines(reason.what(), 3)));
        return std::nullopt;
    } catch (const FileNotFetched& failure) {
        throw SourceFailure(failure);
    }
}

}  // namespace cudaprov
