#include "sources/package_dates.hpp"

#include "base/smallest_conflict.hpp"

namespace cudaprov {
namespace {

// Projects release their part for a new framework within a few weeks of it.
constexpr std::chrono::days k_time_to_follow(45);

UvQuestion for_packages_alone(Strings requirements) {
    return {.requirements = std::move(requirements), .follows_dependencies = false};
}

}  // namespace

PackageDates::PackageDates(const Uv& uv, Date date, const Stack& stack)
    : m_uv(uv), m_date(date), m_python_of_the_day(stack.python.value().of_the_day), m_limits{date} {
    set_free("pip");
    set_free("uv");
    Strings own = stack.findings.added_wheels;
    for (const auto& framework : stack.frameworks) append(own, framework.pins);
    for (const auto& text : own) {
        const Requirement line = parse_requirement(text);
        // The rest only add something to a package of the user's.
        if (contains(text, "==")) set_free(line.name);
    }
}

UvAnswer PackageDates::ask(UvQuestion question, UploadLimits limits) const {
    question.limits = std::move(limits);
    return m_uv.resolve_roughly(std::move(question));
}

bool PackageDates::solves(const UvQuestion& question, const UploadLimits& limits) const {
    return ask(question, limits).kind == UvAnswer::Kind::solved;
}

UploadLimits PackageDates::raised(const Strings& names, Date day) const {
    UploadLimits limits = m_limits;
    for (const auto& name : names) {
        if (const auto own = limits.of(name)) limits.packages[name] = std::max(*own, day);
    }
    return limits;
}

UploadLimits PackageDates::all_raised(Date day) const {
    UploadLimits limits = m_limits;
    limits.date = day;
    for (auto& [name, own] : limits.packages) {
        if (own) own = std::max(*own, day);
    }
    return limits;
}

void PackageDates::follow(const FrameworkComponent& framework) {
    if (!framework.released || framework.pins.empty()) return;
    const UvQuestion alone{framework.pins, framework.bounds};
    UvAnswer answer = ask(alone, all_raised(*framework.released));
    // Some of them may have no upload time.
    if (answer.kind != UvAnswer::Kind::solved) answer = ask(alone, {});
    Strings needed;
    for (const auto& package : answer.packages) needed.push_back(package.name);
    m_limits = raised(needed, *framework.released);
    m_limits = raised(framework.released_with, *framework.released + k_time_to_follow);
    // The stack's own wheels go without saying.
    std::erase_if(needed, [&](const std::string& name) {
        return !m_limits.of(name) || name.starts_with("nvidia-");
    });
    m_following.insert(needed.begin(), needed.end());
    m_following.insert(framework.released_with.begin(), framework.released_with.end());
}

bool PackageDates::free_those_undated_in(const UvAnswer& answer) {
    bool has_freed = false;
    for (const auto& package : answer.packages) {
        if (!package.has_undated_file || !m_limits.of(package.name)) continue;
        set_free(package.name);
        m_undated.insert(package.name);
        has_freed = true;
    }
    return has_freed;
}

bool PackageDates::free_undated(const UvAnswer& answer) {
    Strings wanted;
    for (const auto& package : answer.packages) {
        if (package.place.empty() && !package.files.empty() && m_limits.of(package.name))
            wanted.push_back(package.name +
                             ">=" + package.version.substr(0, package.version.find('+')));
    }
    if (wanted.empty()) return false;
    const auto newest_of = [&](const Strings& some) { return ask(for_packages_alone(some), {}); };
    UvAnswer newest = newest_of(wanted);
    // A release that was withdrawn is found only by its exact version.
    while (newest.kind == UvAnswer::Kind::no_solution && !wanted.empty()) {
        for (const auto& text : smallest_conflict(wanted, {}, [&](const Strings& some) {
                 return newest_of(some).kind == UvAnswer::Kind::no_solution;
             }))
            std::erase(wanted, text);
        newest = newest_of(wanted);
    }
    return free_those_undated_in(newest);
}

// A package's first release is often a placeholder, so the date says nothing of one that is newer
// than it.
bool PackageDates::free_new_packages(const UvQuestion& question, const UvAnswer& newest) {
    bool has_freed = false;
    const Strings later = beyond_their_limits(newest);
    for (const auto& text : question.requirements) {
        const Requirement line = parse_requirement(text);
        UvQuestion alone = for_packages_alone({line.name});
        alone.python = m_python_of_the_day;
        if (!has(later, line.name) || text.find_first_of("=>") < text.find(';') ||
            solves(alone, m_limits) || solves(for_packages_alone({line.name}), m_limits))
            continue;
        set_free(line.name);
        m_new.insert(line.name);
        has_freed = true;
    }
    return has_freed;
}

Strings PackageDates::beyond_their_limits(const UvAnswer& answer) const {
    Strings names;
    for (const auto& package : answer.packages) {
        const auto limit = m_limits.of(package.name);
        if (limit && package.uploaded > limit) names.push_back(package.name);
    }
    return names;
}

bool PackageDates::make_room(UvQuestion question) {
    question.refreshes = false;
    const UvAnswer newest = ask(question, {});
    if (newest.kind != UvAnswer::Kind::solved) return false;
    if (free_those_undated_in(newest) || free_new_packages(question, newest)) return true;
    Date too_early = m_date;
    Date enough = m_date;
    for (const auto& package : newest.packages)
        enough = std::max(enough, package.uploaded.value_or(m_date));
    while (enough - too_early > std::chrono::days(1)) {
        const Date middle = too_early + (enough - too_early) / 2;
        (solves(question, all_raised(middle)) ? enough : too_early) = middle;
    }
    const Strings later = beyond_their_limits(ask(question, all_raised(enough)));
    const Strings fewest = smallest_conflict(
        later, {}, [&](const Strings& some) { return solves(question, raised(some, enough)); });
    m_limits = raised(fewest, enough);
    m_raised.insert(fewest.begin(), fewest.end());
    return !fewest.empty();
}

Strings PackageDates::notes(const UvAnswer& answer) const {
    Strings notes;
    const auto note = [&](const std::set<std::string>& names, const char* why) {
        constexpr std::size_t k_most_named = 12;
        Strings titles;
        for (const auto& package : answer.packages) {
            if (names.contains(package.name) &&
                (package.has_undated_file || package.uploaded > m_date))
                titles.push_back(package.name + " " + package.version);
        }
        if (const std::size_t count = titles.size(); count > k_most_named + 1) {
            titles.resize(k_most_named);
            titles.push_back(fmt::format("{} more", count - k_most_named));
        }
        if (!titles.empty())
            notes.push_back(
                fmt::format("Not held to {}, {}: {}.", date_text(m_date), why, join_words(titles)));
    };
    note(m_following, "to go with the later framework");
    note(m_raised, "since a pin or this Python needs a later release");
    note(m_new, "since they had no release by then");
    note(m_undated, "since their index gives no upload times");
    return notes;
}

}  // namespace cudaprov
