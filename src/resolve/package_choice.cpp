#include "resolve/package_choice.hpp"

#include "model/rule_ids.hpp"
#include "resolve/dates.hpp"
#include "resolve/search.hpp"
#include "resolve/windows_rules.hpp"

namespace cudaprov {
namespace {

// A package that the file asks for, or that another one needs.
struct Wish {
    Requirement line;
    std::string asker{};  // empty for the file
};

// One release of a package, or a range of them.
struct PackageOption {
    const PackageBuild* build;  // null for a release that the manifest lacks
    PackageNeeds needs;
    bool is_observed = false;
};

// The packages that have been chosen so far.
struct Selection {
    Findings findings;
    std::vector<std::pair<Component, FrameworkLimit>> frameworks;
    Components certain;  // those of them that are installed whatever the packages' metadata says
    std::vector<PythonLimit> pythons;
    std::vector<Wish> pending;
    Strings seen;
    Strings bounds;
    Strings held_back;
    Strings pinned;  // by another package
};

VersionRange range_of_line(const Requirement& line) {
    if (const auto range = line.range()) return *range;
    // An exact pin may end in ".post2".
    const auto sign = line.value().find("==");
    const Version exact =
        sign == std::string::npos ? Version() : release_of(trim(line.value().substr(sign + 2)));
    return exact.empty() ? VersionRange() : VersionRange(exact.str());
}

// Whether `range` starts before `known` does.
bool has_older_releases(const VersionRange& range, const VersionRange& known) {
    const Version none("0.0.0");
    return range.first_above(none) < known.first_above(none);
}

bool has_release_in(const Manifest& manifest, const Component& id, const VersionRange& range) {
    return std::ranges::any_of(manifest.framework(id).releases(),
                               [&](const Version& release) { return range.contains(release); });
}

class PackageSearch {
public:
    PackageSearch(const Request& request, const Manifest& manifest)
        : m_request(request),
          m_spec(request.spec),
          m_manifest(manifest),
          m_data(manifest.python_packages),
          m_lines(request.spec.user_requirements()) {
        for (const auto& line : m_spec.package_settings.locked) {
            const auto is_pinned_here = [&](const Requirement& own) {
                return own.name == line.name && !range_of_line(own).intersects(range_of_line(line));
            };
            if (m_data.find(line.name) != nullptr && std::ranges::none_of(m_lines, is_pinned_here))
                m_lines.push_back(line);
        }
        // Only a client can tell whether a marker holds.
        std::erase_if(m_lines, [](const Requirement& line) { return contains(line.value(), ";"); });
    }

    Attempt follow(const Findings& locked) {
        Selection selection;
        selection.findings = locked;
        selection.findings.added_wheels.clear();
        for (const auto& [key, why] : locked.frameworks) {
            if (const auto id = m_manifest.find_framework(key);
                id && !has(m_spec.declined, *id) && !is_in_file(*id))
                selection.frameworks.emplace_back(*id, FrameworkLimit{{}, why});
        }
        return attempt(selection);
    }

    // `earlier` is what was found for an earlier version of the file.
    Attempt predict(const Findings& earlier) {
        Selection selection;
        for (const auto& [line, digest] : m_spec.extension_folders) add_extension(line, selection);
        for (const auto& [name, is_built] : m_request.observed.extensions)
            add_extension(name, selection);
        for (const auto& line : m_lines) {
            if (!line.is_constraint) wish_for({line}, selection);
        }
        for (const auto& needs :
             m_request.observed.packages.value_or(std::vector<PackageNeeds>())) {
            if (m_data.find(needs.name) == nullptr) selection.findings.packages.push_back(needs);
            wish_for({parse_requirement(needs.name), "a package"}, selection);
        }
        carry_over(earlier, selection);
        add_unstated_frameworks(selection);
        // A package that fails by itself is the simplest explanation.
        for (const auto& wish :
             selection.pending.size() > 1 ? selection.pending : std::vector<Wish>()) {
            Selection alone = selection;
            alone.pending = {wish};
            if (Attempt result = choose(std::move(alone)); result.violation) return result;
        }
        return choose(std::move(selection));
    }

private:
    [[nodiscard]] bool is_in_file(const Component& id) const {
        return std::ranges::count(m_spec.frameworks, id, &FrameworkConstraint::id) > 0;
    }

    [[nodiscard]] VersionRange range_in_file(const std::string& name) const {
        VersionRange range;
        for (const auto& line : m_lines) {
            if (line.name == name) range = range.narrowed(range_of_line(line));
        }
        return range;
    }

    void limit(const Component& id, const FrameworkLimit& wanted, Selection& selection) const {
        if (!is_in_file(id) && is_left_to_pip(m_spec, m_manifest, id)) return;
        const auto known = std::ranges::find(selection.frameworks, id,
                                             [](const auto& entry) { return entry.first; });
        if (known == selection.frameworks.end()) {
            selection.frameworks.emplace_back(id, wanted);
        } else if (!wanted.range.is_any()) {
            const FrameworkLimit& old = known->second;
            known->second = {old.range.narrowed(wanted.range),
                             (old.range.is_any() ? "" : old.why + ", and ") + wanted.why};
        }
    }

    void add_extension(const std::string& name, Selection& selection) const {
        const auto& observed = m_request.observed.extensions;
        const auto id = m_manifest.find_framework(m_data.extensions.framework);
        if (!id || (observed.contains(name) && !observed.at(name)) ||
            (!is_in_file(*id) && is_left_to_pip(m_spec, m_manifest, *id)))
            return;
        // Compiling one on Windows takes Visual Studio, so there it is a package like any other.
        if (!m_request.host.is_windows()) add_once(selection.findings.extensions, name);
        add_once(selection.certain, *id);
        limit(*id, {{}, name + " is compiled against it"}, selection);
    }

    void wish_for(const Wish& wish, Selection& selection) const {
        const Requirement& line = wish.line;
        if (const auto id = m_manifest.framework_of_package(line.name)) {
            const bool waives = has(m_spec.allow, rule::k_package_bounds) && !wish.asker.empty();
            const VersionRange range = waives ? VersionRange() : range_of_line(line);
            // A line of the file's is held against the file's own framework later.
            if (m_spec.cpu_only() || (wish.asker.empty() && is_in_file(*id)) ||
                !has_release_in(m_manifest, *id, range))
                return;
            if (line.name != id->info().package) add_once(selection.certain, *id);
            return limit(*id,
                         {range, wish.asker.empty() ? "the file's packages have " + line.text
                                                    : wish.asker + " needs " + line.text},
                         selection);
        }
        const KnownPackage* known = m_data.find(line.name);
        if (known == nullptr) return;
        if (known->is_extension && wish.asker.empty() && !contains(line.value(), ".whl") &&
            !m_data.extensions.compiles_nothing(line.name,
                                                range_of_line(line).prefix().value_or(Version())))
            add_extension(line.name, selection);
        if (m_spec.cpu_only()) return;
        for (const auto& extra : line.extras()) {
            for (const auto& text :
                 known->extras.contains(extra) ? known->extras.at(extra) : Strings())
                wish_for({parse_requirement(text), fmt::format("{}[{}]", line.name, extra)},
                         selection);
        }
        if (has(selection.seen, line.name) ||
            (line.names_a_place() && observed_needs(line.name) == nullptr))
            return;
        selection.seen.push_back(line.name);
        const auto options = options_for(wish);
        if (options.size() == 1) take(options[0], selection);
        if (options.size() > 1) selection.pending.push_back(wish);
    }

    // Whether the file asks for the very packages that the lock was written for.
    [[nodiscard]] bool has_locked_lines() const {
        if (!m_request.lock) return false;
        Stack locked;
        locked.python.emplace().version = m_request.locked(Component::python);
        for (const auto& [id, version] : m_request.lock->stack) {
            if (id.is_framework()) locked.frameworks.push_back({id, Version(version)});
        }
        return m_request.lock->packages_digest == packages_digest(m_spec, locked);
    }

    // What the binaries said of an unchanged line still holds. Pinning corrects the rest.
    void carry_over(const Findings& earlier, Selection& selection) const {
        const auto is_listed = [&](const std::string& name) {
            return std::ranges::any_of(m_lines, [&](const Requirement& line) {
                return line.name == name || line.text == name;
            });
        };
        for (const auto& name : earlier.extensions) {
            if (is_listed(name) && !name.starts_with('.')) add_extension(name, selection);
        }
        for (const auto& [key, why] : earlier.frameworks) {
            if (const auto id = m_manifest.find_framework(key);
                id && !is_in_file(*id) && !m_spec.cpu_only())
                limit(*id, {{}, why}, selection);
        }
        for (const auto& needs : m_request.observed.packages || m_spec.cpu_only()
                                     ? std::vector<PackageNeeds>()
                                     : earlier.packages) {
            const bool stays = has_locked_lines() ||
                               (is_listed(needs.name) &&
                                range_in_file(needs.name).contains(release_of(needs.version)));
            if (stays && m_data.find(needs.name) == nullptr &&
                !has(m_request.upgraded_packages, needs.name))
                selection.findings.packages.push_back(needs);
        }
    }

    // Some packages can run nothing without a framework, and leave its choice to the user.
    void add_unstated_frameworks(Selection& selection) const {
        const auto has_probe = [&](const std::string& name) {
            return !m_data.find(name)->probe.empty();
        };
        const auto names_framework = [&](const Requirement& line) {
            return std::ranges::any_of(m_manifest.framework_components(), [&](const Component& id) {
                return has(id.info().distributions, line.name);
            });
        };
        if (!m_spec.frameworks.empty() || m_spec.cpu_only() ||
            std::ranges::any_of(m_lines, names_framework) ||
            std::ranges::any_of(selection.seen, has_probe))
            return;
        for (const auto& line : m_lines) {
            const KnownPackage* known = line.is_constraint ? nullptr : m_data.find(line.name);
            const auto id =
                known == nullptr ? std::nullopt : m_manifest.framework_of_package(known->runs_on);
            const auto is_other = [&](const auto& entry) { return entry.first != id; };
            if (!id || std::ranges::any_of(selection.frameworks, is_other)) continue;
            limit(*id, {{}, line.name + " runs on it"}, selection);
            add_once(selection.certain, *id);
        }
    }

    [[nodiscard]] const PackageNeeds* observed_needs(const std::string& name) const {
        if (!m_request.observed.packages) return nullptr;
        const auto& all = *m_request.observed.packages;
        const auto found = std::ranges::find(all, name, &PackageNeeds::name);
        return found == all.end() ? nullptr : &*found;
    }

    // Best first: the release that was fetched, or else the locked one, and then the newest.
    [[nodiscard]] std::vector<PackageOption> options_for(const Wish& wish) const {
        const KnownPackage& known = *m_data.find(wish.line.name);
        const PackageNeeds* observed = observed_needs(known.name);
        VersionRange range = range_of_line(wish.line).narrowed(range_in_file(known.name));
        std::vector<PackageOption> options;
        if (observed != nullptr) {
            options.push_back({known.build_of(observed->version), *observed, true});
            const Version release = release_of(observed->version);
            if (wish.line.names_a_place() || release.empty()) return options;
            range = range.narrowed(VersionRange("<" + release.str()));
        }
        for (const auto& build : known.builds) {
            if (!build.releases.intersects(range) ||
                (observed != nullptr &&
                 (build.label.empty() || !range.contains(Version(build.label)))))
                continue;
            const auto exact = range_in_file(known.name).prefix();
            options.push_back(
                {&build,
                 {known.name, exact ? exact->str() : build.label, build.loads, {}, build.code}});
        }
        if (observed == nullptr) keep_to_date(range, options);
        if (observed == nullptr && options.empty()) presume_older_release(known, range, options);
        for (const auto& file :
             m_request.lock&& observed == nullptr ? m_request.lock->files : Artifacts()) {
            if (file.name != known.name) continue;
            std::ranges::stable_partition(options, [&](const PackageOption& option) {
                return option.build == known.build_of(file.version);
            });
        }
        return options;
    }

    void keep_to_date(const VersionRange& range, std::vector<PackageOption>& options) const {
        const auto& date = m_spec.package_settings.as_of;
        if (!date) return;
        const std::size_t were_there = put_in_order_of_date(options, [&](const PackageOption& one) {
            return one.build->since.value_or(*date) <= *date;
        });
        // That day's release is older than all that the manifest knows, so its binaries speak.
        if (were_there == 0 && !options.empty() &&
            has_older_releases(range, options[0].build->releases))
            options.clear();
    }

    // It needs no later CUDA than the oldest that the manifest knows, unless a framework decides
    // that.
    static void presume_older_release(const KnownPackage& known, const VersionRange& range,
                                      std::vector<PackageOption>& options) {
        const PackageBuild& oldest = known.builds.back();
        if (oldest.loads.empty() || !oldest.needs.empty() ||
            !has_older_releases(range, oldest.releases))
            return;
        options.push_back(
            {nullptr, {known.name, range.prefix().value_or(Version()).str(), oldest.loads}});
    }

    void take(const PackageOption& option, Selection& selection) const {
        if (!option.needs.is_empty() || !m_data.find(option.needs.name)->wheels.empty())
            selection.findings.packages.push_back(option.needs);
        if (option.build == nullptr) return;
        if (!has(m_spec.allow, rule::k_package_bounds))
            append(selection.bounds, option.build->bounds);
        const VersionRange& pythons = option.build->pythons;
        // Those are the Pythons of the newest release in the range, which a date may not reach.
        if (!pythons.is_any() && !option.is_observed && !m_spec.package_settings.as_of &&
            !has(m_spec.allow, rule::k_package_bounds))
            selection.pythons.push_back(
                {fmt::format("{} has wheels for Python {}", option.needs.title(), pythons.str()),
                 pythons});
        const std::string asker =
            option.build->label.empty() ? option.needs.name : option.needs.title();
        for (const auto& text : option.build->needs) {
            selection.pinned.push_back(parse_requirement(text).name);
            wish_for({parse_requirement(text), asker}, selection);
        }
    }

    static void hold_back(const PackageOption& option, const PackageOption& best,
                          const std::string& why, Selection& selection) {
        VersionRange range = option.build->releases;
        if (best.is_observed)
            range = range.narrowed(VersionRange("<" + release_of(best.needs.version).str()));
        Strings clauses = split(range.pip_specifier(), ",");
        // A mirror may have only still older releases, which their binaries then speak for.
        if (release_of(option.needs.version) < release_of(best.needs.version))
            std::erase_if(clauses,
                          [](const std::string& clause) { return clause.starts_with('>'); });
        selection.bounds.push_back(option.needs.name + join(clauses, ","));
        selection.held_back.push_back(
            fmt::format("{} is held back, because {}", best.needs.title(), why));
    }

    // Empty when the stack leaves the driver and the locked versions as they are.
    [[nodiscard]] std::string disturbance_by(const Attempt& result) const {
        const Stack& stack = result.partial.stack;
        if (stack.driver.action == DriverComponent::Action::needed &&
            !m_request.host.driver.empty())
            return "it needs another driver";
        for (const auto& [id, version] : stack.versions()) {
            const Version locked = m_request.locked(id);
            const bool matters =
                id.is_framework() || id == Component::python || id == Component::cuda;
            if (matters && !locked.empty() && locked != Version(version) &&
                !m_request.starts_from_other_lock())
                return fmt::format("it would move the locked {}", id.title());
        }
        return {};
    }

    Attempt choose(Selection selection) {
        if (selection.pending.empty()) return attempt(selection);
        const auto options = options_for(selection.pending.front());
        selection.pending.erase(selection.pending.begin());
        std::optional<Attempt> failed;
        std::optional<Attempt> disturbing;
        std::string why;
        for (const auto& option : options) {
            Selection next = selection;
            take(option, next);
            if (&option != options.data()) hold_back(option, options[0], why, next);
            Attempt result = attempt(next);
            if (!result.violation && !next.pending.empty()) result = choose(std::move(next));
            const std::string trouble = result.violation     ? result.violation->brief
                                        : option.is_observed ? ""
                                                             : disturbance_by(result);
            if (trouble.empty()) return result;
            if (why.empty()) why = trouble;
            if (auto& kept = result.violation ? failed : disturbing; !kept)
                kept = std::move(result);
            if (m_attempts_left <= 0) break;
        }
        return disturbing ? *disturbing : failed.value();
    }

    [[nodiscard]] Violation no_release(const FrameworkConstraint& constraint,
                                       const FrameworkLimit& wanted) const {
        const bool is_ranged = is_in_file(constraint.id) && !constraint.range.is_any();
        const std::string other =
            is_ranged ? fmt::format("the file asks for {} {}", constraint.id.title(),
                                    constraint.range.str())
                      : fmt::format("no release of {} is left", constraint.id.title());
        return {m_request.observed.frameworks.contains(constraint.id.key())
                    ? rule::k_packages
                    : rule::k_package_bounds,
                fmt::format("{}, and {}", wanted.why, other),
                {wanted.why + ".", (is_ranged ? "T" : "N") + other.substr(1) + "."},
                "pip would refuse, or take a release of the package that is years old."};
    }

    // The resolver has the last word on a framework, over any prediction.
    [[nodiscard]] Selection with_observed_frameworks(Selection selection) const {
        for (const auto& [key, observed] : m_request.observed.frameworks) {
            const Component id = m_manifest.find_framework(key).value();
            if (observed.is_absent && has(selection.certain, id)) continue;
            std::erase_if(selection.frameworks,
                          [&](const auto& entry) { return entry.first == id; });
            if (observed.is_absent) continue;
            limit(id, observed, selection);
            add_once(selection.certain, id);
        }
        return selection;
    }

    // "cuda12" of jax[cuda12]; empty when no line has such an extra.
    [[nodiscard]] std::string variant_in_extras(const Component& id) const {
        for (const auto& line : m_lines) {
            for (const auto& extra : line.name == id.info().package ? line.extras() : Strings()) {
                std::string variant = extra.substr(0, extra.find('-'));
                if (std::ranges::count(m_manifest.framework(id).builds, variant,
                                       &FrameworkBuild::variant) > 0)
                    return variant;
            }
        }
        return {};
    }

    // The first release's locks have such a framework only as a package.
    static void lock_as_framework(const Component& id, Lock& lock) {
        const auto file = std::ranges::find(lock.files, id.info().package, &Artifact::name);
        if (file != lock.files.end() && Version::parse(file->version))
            lock.stack.emplace(id, file->version);
    }

    Attempt attempt(const Selection& predicted) {
        --m_attempts_left;
        const Selection selection = with_observed_frameworks(predicted);
        Request request = m_request;
        Spec& spec = request.spec;
        request.findings = selection.findings;
        request.findings.frameworks.clear();
        request.python_limits = selection.pythons;
        request.pinned_by_packages = selection.pinned;
        for (const auto& [id, wanted] : selection.frameworks) {
            if (!is_in_file(id)) {
                spec.frameworks.push_back({.id = id,
                                           .index = spec.framework_indexes[id.key()],
                                           .variant = variant_in_extras(id)});
                request.findings.frameworks[id.key()] = wanted.why;
                if (request.lock) lock_as_framework(id, *request.lock);
                if (spec.cuda.range.is_any() && !spec.cuda.from && !spec.cuda.latest)
                    spec.cuda = {};
            }
            FrameworkConstraint& constraint =
                *std::ranges::find(spec.frameworks, id, &FrameworkConstraint::id);
            const VersionRange range = constraint.range.narrowed(wanted.range);
            if (!has_release_in(m_manifest, id, range))
                return {{}, no_release(constraint, wanted), Stage::framework};
            constraint.range = range;
            if (!is_in_file(id) || !wanted.range.is_any()) constraint.decided_by = wanted.why;
        }
        spec.compiler = spec.compiler || (!request.findings.extensions.empty() && !spec.cpu_only());
        Attempt result = search_stack(request, m_manifest);
        Stack& stack = result.partial.stack;
        stack.package_bounds = m_request.observed.bounds;
        for (const auto& bound : selection.bounds) add_once(stack.package_bounds, bound);
        stack.why_held_back = join(selection.held_back, "; ");
        for (auto& framework : stack.frameworks) describe_freedom(framework, selection);
        return result;
    }

    void describe_freedom(FrameworkComponent& framework, const Selection& selection) const {
        const auto in_file =
            std::ranges::find(m_spec.frameworks, framework.id, &FrameworkConstraint::id);
        framework.allowed = in_file == m_spec.frameworks.end() ? VersionRange() : in_file->range;
        if (m_request.observed.frameworks.contains(framework.id.key()))
            framework.allowed = framework.allowed.narrowed(
                m_request.observed.frameworks.at(framework.id.key()).range);
        framework.releases = m_manifest.framework(framework.id).releases();
        framework.is_predicted = in_file == m_spec.frameworks.end() && !m_request.follows_lock &&
                                 !has(selection.certain, framework.id) &&
                                 framework.wheel.name == framework.id.info().package;
    }

    const Request& m_request;
    const Spec& m_spec;
    const Manifest& m_manifest;
    const PackageData& m_data;
    std::vector<Requirement> m_lines;
    // Packages that cannot agree would otherwise be tried in every combination.
    int m_attempts_left = 400;
};

}  // namespace

bool is_left_to_pip(const Spec& spec, const Manifest& manifest, const Component& framework) {
    const auto names_own_build = [&](const Requirement& line) {
        if (!has(framework.info().distributions, line.name)) return false;
        const auto is_that_build = [&](const FrameworkBuild& build) {
            return !build.variant.empty() && contains(line.value(), "+" + build.variant);
        };
        return manifest.framework_of_package(line.name) != framework || line.names_a_place() ||
               (contains(line.value(), "+") &&
                std::ranges::none_of(manifest.framework(framework).builds, is_that_build));
    };
    return has(spec.declined, framework) ||
           std::ranges::any_of(spec.user_requirements(), names_own_build);
}

Attempt search(const Request& request, const Manifest& manifest) {
    for (const auto& constraint : request.spec.frameworks) {
        if (has_release_in(manifest, constraint.id, constraint.range)) continue;
        const std::string lack =
            fmt::format("the manifest has no {} {}", constraint.id.title(), constraint.range.str());
        return {{},
                Violation{rule::k_source,
                          lack,
                          {"T" + lack.substr(1) + "."},
                          "There would be nothing to install."}};
    }
    if (MaybeViolation violation = check_packages_exist(request, manifest)) return {{}, violation};
    if (!request.spec.has_own_packages() && request.observed.is_empty())
        return search_stack(request, manifest);
    const auto earlier = request.lock ? request.lock->findings : std::nullopt;
    if (request.follows_lock && request.lock)
        return PackageSearch(request, manifest).follow(earlier.value_or(Findings()));
    Findings carried = earlier.value_or(Findings());
    Attempt attempt = PackageSearch(request, manifest).predict(carried);
    if (!attempt.violation || carried.frameworks.empty()) return attempt;
    // The package that brought such a framework may be gone.
    carried.frameworks.clear();
    return PackageSearch(request, manifest).predict(carried);
}

}  // namespace cudaprov
