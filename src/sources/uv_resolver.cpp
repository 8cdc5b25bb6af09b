#include "sources/uv_resolver.hpp"

#include "base/smallest_conflict.hpp"
#include "plan/lock_policy.hpp"
#include "sources/package_clash.hpp"
#include "sources/package_dates.hpp"
#include "sources/stack_outdated.hpp"
#include "sources/stack_trials.hpp"
#include "sources/wheel_metadata.hpp"

namespace cudaprov {
namespace {

// One thing that is asked of uv.
struct Demand {
    std::string text;
    bool is_constraint = false;
    const PackageLine* line = nullptr;  // null for a bound or a pin
    const Artifact* pin = nullptr;
    const Requirement* locked = nullptr;  // a version of the project's own lock
};
using Demands = std::vector<Demand>;

class UvCannotServe : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// uv's sentences, for people. Nothing is decided by them.
Strings explanation_of(const UvAnswer& answer) {
    constexpr std::size_t k_most_facts = 6;
    Strings facts = split(redact_credentials(answer.explanation), "\n");
    std::erase_if(facts, [](const std::string& fact) {
        return fact.starts_with("error:") || fact.starts_with("warning:");
    });
    facts.resize(std::min(facts.size(), k_most_facts));
    for (auto& fact : facts) fact = "uv: " + replace_all(fact, "cause: ", "");
    return facts;
}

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
          m_placeholders(problem) {}

    PackageSolution run() {
        start_dates();
        Demands wanted = demands_of_lines();
        if (m_plan.generation.lock.findings ||
            std::ranges::any_of(m_plan.stack.frameworks, &FrameworkComponent::is_unread))
            m_trials.emplace(m_uv, m_plan, question_of(wanted));
        append(wanted, demands_of_project_lock());
        append(wanted, demands_of_upgrades(wanted));
        Demands pins = demands_of_pins();
        // Each round drops a pin, moves a date or learns of a source package.
        for (std::size_t rounds = pins.size() + wanted.size() + 500; rounds > 0; --rounds) {
            Demands all = wanted;
            append(all, pins);
            if (m_trials && m_dates) m_trials->set_limits(m_dates->limits());
            const UvAnswer answer = ask(all);
            if (answer.kind == UvAnswer::Kind::no_solution) {
                make_room(wanted, pins);
            } else if (m_dates && m_dates->free_undated(answer)) {
                continue;
            } else if (const std::string other = wheel_for_other_stack(answer); !other.empty()) {
                wanted.push_back({other, true});
            } else if (std::ranges::all_of(answer.packages, [&](const auto& one) {
                           return is_settled(one, all, answer);
                       })) {
                if (m_trials && !m_dates) m_trials->after_solving(answer, m_wheels_preferred);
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
        m_dates.emplace(m_uv, *date, m_plan.stack);
        for (const auto& framework : m_plan.stack.frameworks) m_dates->follow(framework);
    }

    void report_departures(const UvAnswer& answer) const {
        Progress& progress = m_clients.context().progress;
        for (const auto& note : m_dates ? m_dates->notes(answer) : Strings()) progress.note(note);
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
             names.empty() ? std::vector<ResolvedPackage>() : ask(wanted).packages) {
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

    [[nodiscard]] UvQuestion question_of(const Demands& demands) const {
        UvQuestion question{{}, {}, m_plan.stack.python.value().wheels_only};
        for (const auto& demand : demands)
            (demand.is_constraint ? question.constraints : question.requirements)
                .push_back(demand.text);
        question.overrides = m_clients.wishes().overrides;
        question.own_indexes = m_clients.wishes().own_indexes;
        for (auto& index : question.own_indexes) {
            std::erase_if(index.packages, [&](const std::string& name) {
                return std::ranges::none_of(demands, [&](const Demand& demand) {
                    return !demand.is_constraint && parse_requirement(demand.text).name == name;
                });
            });
        }
        if (m_dates) question.limits = m_dates->limits();
        return question;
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

    // With what has been learnt of source packages.
    [[nodiscard]] UvQuestion informed_question(const Demands& demands) const {
        UvQuestion question = question_of(demands);
        append(question.wheels_only, m_wheels_preferred);
        question.metadata = m_built;
        for (const auto& name : m_unread) question.metadata.push_back({name});
        return question;
    }

    // A source package that uv would build counts as needing nothing, until it has been chosen.
    UvAnswer ask(const Demands& demands, bool follows_dependencies = true) {
        while (true) {
            UvQuestion question = informed_question(demands);
            question.follows_dependencies = follows_dependencies;
            question.refreshes = !m_has_refreshed &&
                                 (m_plan.pins.upgrades || !m_plan.pins.upgraded_packages.empty());
            UvAnswer answer = m_uv.resolve(question);
            // The release that is lacking may have come out a minute ago.
            if (answer.kind == UvAnswer::Kind::no_solution && !m_has_refreshed &&
                !question.refreshes) {
                question.refreshes = true;
                answer = m_uv.resolve(question);
            }
            m_has_refreshed = m_has_refreshed || question.refreshes;
            if (answer.kind == UvAnswer::Kind::failed) throw UvCannotServe(answer.explanation);
            if (answer.kind != UvAnswer::Kind::needs_build) return answer;
            const std::size_t before = m_unread.size();
            m_unread.insert(answer.to_build.begin(), answer.to_build.end());
            if (m_unread.contains("") || m_unread.size() == before)
                throw UvCannotServe("it would have to build a package to read it");
        }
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
        const bool was_read = m_unread.insert(name).second;
        const UvAnswer any = ask(demands);
        m_wheels_preferred.push_back(name);
        const UvAnswer wheel = ask(demands);
        const bool fits = wheel.kind == UvAnswer::Kind::solved &&
                          versions_beside(any, name) == versions_beside(wheel, name);
        if (!fits) m_wheels_preferred.pop_back();
        if (fits || was_read) m_unread.erase(name);
        return fits;
    }

    // A release that was compiled for the Python of its day seldom compiles for a later one.
    bool needs_later_wheel(const ResolvedPackage& package, const Demands& demands) {
        const PythonComponent& python = m_plan.stack.python.value();
        if (!m_dates || python.version.series() <= python.of_the_day) return false;
        const UvQuestion in_its_day{.requirements = {package.name + "==" + package.version},
                                    .wheels_only = {package.name},
                                    .follows_dependencies = false,
                                    .python = python.of_the_day};
        UvQuestion on_any_day = informed_question(demands);
        on_any_day.wheels_only.push_back(package.name);
        on_any_day.limits = {};
        if (m_uv.resolve(in_its_day).kind != UvAnswer::Kind::solved ||
            m_uv.resolve_roughly(on_any_day).kind != UvAnswer::Kind::solved)
            return false;
        m_wheels_preferred.push_back(package.name);
        m_unread.erase(package.name);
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
            if (m_unread.erase(name) == 0) return true;
            if (!is_stand_in) m_wheels_preferred.push_back(name);
            return false;
        }
        const bool may_move = package.place.empty() && !package.files[0].is_wheel();
        if (may_move && m_examined.insert(name).second) {
            // An older wheel of an extension was built for an older framework, and a date asks for
            // the release of its day.
            if (!m_dates && !m_supply.is_extension(name) && has_fitting_wheel(name, demands))
                return false;
            if (m_trials) m_trials->before_building(package, answer);
            if (!m_supply.is_extension(name) && needs_later_wheel(package, demands)) return false;
        }
        if (m_supply.defers(name)) return true;
        const bool is_known = std::ranges::any_of(m_built, [&](const KnownMetadata& known) {
            return known.name == name && known.version == package.version;
        });
        if (is_known || !m_unread.contains(name)) return true;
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
        m_built.push_back({package.name, package.version, metadata.requirements, metadata.extras});
        m_unread.erase(package.name);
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
            if (m_problem.builds == Builds::refused && m_unread.contains(package.name))
                solution.provisional.push_back(package.name);
            const bool is_in_stack = std::ranges::any_of(
                m_plan.stack.frameworks,
                [&](const auto& one) { return one.wheel.name == package.name; });
            if (m_trials && !is_in_stack && has(m_plan.packages.framework_packages, package.name))
                solution.brought_by[package.name] = m_trials->who_needs(package.name);
        }
        return solution;
    }

    // uv's account of a clash is prose, so the demands that make it are found by leaving some out.
    Demands conflict_among(const Demands& candidates, const Demands& given) {
        return smallest_conflict(candidates, given, [&](const Demands& some) {
            return ask(some).kind == UvAnswer::Kind::no_solution;
        });
    }

    [[nodiscard]] static std::string users_part_of(const Demands& conflict) {
        Strings texts;
        for (const auto& demand : conflict) {
            if (demand.line != nullptr && !demand.line->source.at.file.empty())
                texts.push_back(redact_credentials(demand.line->source.text));
        }
        return join(texts, " with ");
    }

    // False when the date is not what stands in the way.
    bool leave_date(const Demands& conflict) {
        if (!m_dates) return false;
        if (const std::string lines = users_part_of(conflict); m_trials && !lines.empty())
            m_trials->before_leaving_date(informed_question(conflict), lines);
        return m_dates->make_room(informed_question(conflict));
    }

    // False when the clash is there without the project's lock too.
    bool leave_project_lock(Demands& wanted) {
        Demands locked;
        Demands rest;
        for (const auto& demand : wanted)
            (demand.locked != nullptr ? locked : rest).push_back(demand);
        if (locked.empty() || ask(rest).kind == UvAnswer::Kind::no_solution) return false;
        const Demands in_the_way = conflict_among(locked, rest);
        append(rest, in_the_way);
        if (m_dates && m_dates->make_room(informed_question(rest))) return true;
        for (const auto& demand : in_the_way) {
            m_left_lock.push_back(demand.locked);
            std::erase_if(wanted, [&](const Demand& one) { return one.locked == demand.locked; });
        }
        return true;
    }

    void resolve_clash(Demands& wanted) {
        if (!m_dates && !m_wheels_preferred.empty()) return m_wheels_preferred.clear();
        if (leave_project_lock(wanted)) return;
        Demands own = wanted;
        std::erase_if(own, [](const Demand& demand) { return demand.locked != nullptr; });
        const Demands conflict = conflict_among(own, {});
        if (leave_date(conflict)) return;
        if (!m_wheels_preferred.empty()) return m_wheels_preferred.clear();
        // No day has an answer, so the date is no part of the reason.
        m_dates.reset();
        if (m_trials) m_trials->set_limits({});
        explain_clash(m_plan.packages.settings.as_of ? conflict_among(conflict, {}) : conflict);
    }

    void make_room(Demands& wanted, Demands& pins) {
        if (ask(wanted).kind == UvAnswer::Kind::no_solution) return resolve_clash(wanted);
        const Demands in_the_way = conflict_among(pins, wanted);
        Demands again = wanted;
        append(again, in_the_way);
        // A pin gives way only to a clash that shows twice, and never to a server that fails.
        if (ask(again).kind != UvAnswer::Kind::no_solution) return;
        if (m_dates && m_dates->make_room(informed_question(again))) return;
        for (const auto& demand : in_the_way) {
            const UvAnswer alone = m_dates ? m_uv.resolve_roughly({.requirements = {demand.text},
                                                                   .follows_dependencies = false})
                                           : ask({{demand.text}}, false);
            // Another machine's releases may have no file for this one.
            if (alone.kind != UvAnswer::Kind::solved && m_plan.pins.is_for_this_arch)
                throw_locked_package_missing(*demand.pin, alone.explanation);
            std::erase_if(pins, [&](const Demand& pin) { return pin.pin == demand.pin; });
        }
    }

    [[noreturn]] void explain_clash(const Demands& conflict) {
        const UvAnswer answer = ask(conflict);
        std::vector<Requirement> lines;
        Strings facts;
        for (const auto& [text, is_constraint, line, pin, locked] : conflict) {
            if (line != nullptr && !line->source.at.file.empty()) {
                lines.push_back(line->source);
            } else if (line != nullptr || is_constraint) {
                facts.push_back(fact_of_bound(m_plan.stack, text));
            }
        }
        if (m_trials && answer.kind == UvAnswer::Kind::no_solution && !lines.empty())
            m_trials->after_clash(question_of(conflict), users_part_of(conflict));
        if (answer.kind == UvAnswer::Kind::no_solution && lines.empty())
            require_published(conflict);
        // pip says why a framework or a file cannot be had, and fails as soon as it asks for one.
        const bool is_alone = conflict.size() == 1 && conflict[0].line != nullptr;
        if (answer.kind != UvAnswer::Kind::no_solution || lines.empty() ||
            (is_alone && conflict[0].line->kind != PackageLine::Kind::release))
            throw UvCannotServe(answer.explanation);
        if (is_alone) require_on_index(*conflict[0].line, answer);
        append(facts, explanation_of(answer));
        throw_clash(lines, "the Python packages clash", facts,
                    "pip would stop with ResolutionImpossible.");
    }

    // A release that is newer than the manifest may be for other Pythons, or a typing error.
    void require_published(const Demands& conflict) {
        for (const auto& framework : m_plan.stack.frameworks) {
            if (!framework.is_unread || !m_trials || conflict.size() != 1 ||
                !has(framework.pins, conflict[0].text))
                continue;
            m_trials->after_clash({{conflict[0].text}}, conflict[0].text);
            m_clients.require_login(framework.wheel.name);
            throw InputError(
                "bad-version",
                fmt::format(
                    "no release of {} matches '{}', in the manifest or on the index for Python {}",
                    framework.id.title(), framework.allowed.str(),
                    m_plan.stack.python.value().version),
                "Check the version, or write latest.");
        }
    }

    void require_on_index(const PackageLine& line, const UvAnswer& answer) {
        if (ask({{line.text()}}, false).kind == UvAnswer::Kind::solved) return;
        const bool has_other_releases = ask({{line.name}}, false).kind == UvAnswer::Kind::solved;
        if (!has_other_releases) m_clients.require_login(line.name);
        throw_not_on_index(m_plan, {line.source}, has_other_releases, explanation_of(answer));
    }

    const Uv& m_uv;
    const PackageProblem& m_problem;
    PackageSupply& m_supply;
    PythonClients& m_clients;
    const Plan& m_plan;
    Placeholders m_placeholders;
    std::optional<StackTrials> m_trials;  // only for a file that has packages of its own
    std::optional<PackageDates> m_dates;  // only for one that has `as_of`
    std::vector<const Requirement*> m_left_lock;
    std::vector<KnownMetadata> m_built;
    std::set<std::string> m_unread;    // source packages that uv is told need nothing
    std::set<std::string> m_examined;  // for an older wheel
    Strings m_wheels_preferred;
    Strings m_provisional;
    bool m_has_refreshed = false;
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
