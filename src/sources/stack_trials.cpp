#include "sources/stack_trials.hpp"

#include "base/smallest_conflict.hpp"
#include "sources/stack_outdated.hpp"

namespace cudaprov {
namespace {

const ResolvedPackage* package_in(const UvAnswer& answer, const std::string& name) {
    const auto found = std::ranges::find(answer.packages, name, &ResolvedPackage::name);
    return found == answer.packages.end() ? nullptr : &*found;
}

Version release_in(const UvAnswer& answer, const std::string& name) {
    const ResolvedPackage* package = package_in(answer, name);
    return package == nullptr ? Version() : release_of(package->version);
}

bool has_a_wheel(const ResolvedPackage* package) {
    return package != nullptr && !package->files.empty() && package->files[0].is_wheel();
}

// With any release of the framework that the file and `specifier` allow, and none of the manifest's
// bounds.
UvQuestion with_release(UvQuestion question, const FrameworkComponent& framework,
                        const std::string& specifier = {}) {
    const auto is_its = [&](const std::string& text) {
        return has(framework.pins, text) || has(framework.bounds, text);
    };
    if (std::erase_if(question.requirements, is_its) + std::erase_if(question.constraints, is_its) >
            0 &&
        !framework.wheel.name.empty())
        question.requirements.push_back(
            framework.wheel.name +
            join(split(framework.allowed.pip_specifier() + "," + specifier, ","), ","));
    return question;
}

// The digits after the first of the `marks` in a version's local part, without their dots.
std::string digits_after(const std::string& local, const Strings& marks) {
    for (const auto& mark : marks) {
        const auto at = local.find(mark);
        if (at == std::string::npos) continue;
        const std::string rest = local.substr(at + mark.size());
        return replace_all(rest.substr(0, rest.find_first_not_of("0123456789.")), ".", "");
    }
    return {};
}

}  // namespace

UvAnswer StackTrials::ask(UvQuestion question, const Version& python) const {
    question.python = python;
    return m_uv.resolve_roughly(std::move(question));
}

bool StackTrials::solves(const UvQuestion& question, const Version& python) const {
    return ask(question, python).kind == UvAnswer::Kind::solved;
}

UvQuestion StackTrials::with_any_frameworks(UvQuestion question) const {
    for (const auto& framework : m_plan.stack.frameworks)
        question = with_release(std::move(question), framework);
    return question;
}

std::vector<Version> StackTrials::other_pythons() const {
    auto pythons = m_plan.stack.python.value().others;
    std::erase_if(pythons, [&](const Version& python) {
        return m_plan.stack.source_build || !m_plan.tools.uv || !m_plan.tools.uv->serves(python);
    });
    return pythons;
}

void StackTrials::move_to(const Version& python, const std::string& why) const {
    throw StackOutdated({.python = python,
                         .why_python = why,
                         .unfit_pythons = {m_plan.stack.python.value().version.series()}});
}

void StackTrials::try_other_releases(const FrameworkComponent& framework,
                                     const std::string& lines) const {
    const auto solves_with = [&](const std::string& specifier) {
        return solves(with_release(m_question, framework, specifier));
    };
    if (framework.is_unread || framework.pins.empty() ||
        solves_with("==" + framework.version.str()))
        return;
    const Version highest =
        release_in(ask(with_release(m_question, framework)), framework.wheel.name);
    if (highest.empty()) return;
    const auto& known = framework.releases;
    const auto too_old = std::ranges::partition_point(
        known, [&](const Version& release) { return solves_with("<=" + release.str()); });
    const Version lowest = too_old == known.begin() ? highest : std::min(*(too_old - 1), highest);
    const std::string span =
        lowest == highest ? highest.str() : fmt::format("{} to {}", lowest, highest);
    throw StackOutdated(
        {.frameworks = {
             {framework.id.key(),
              {VersionRange(fmt::format(">={},<={},!={}", lowest, highest, framework.version)),
               fmt::format("{} needs {} {}", lines, framework.wheel.name, span)}}}});
}

void StackTrials::after_clash(const UvQuestion& conflict, const std::string& lines) const {
    const UvQuestion relaxed = with_any_frameworks(conflict);
    const bool is_about_frameworks = solves(relaxed);
    for (const auto& framework :
         is_about_frameworks ? m_plan.stack.frameworks : std::vector<FrameworkComponent>())
        try_other_releases(framework, lines);
    const std::string why = fmt::format("{} cannot be installed for Python {}", lines,
                                        m_plan.stack.python.value().version);
    for (const auto& python : other_pythons()) {
        if (solves(conflict, python) && solves(m_question, python)) move_to(python, why);
    }
    if (is_about_frameworks || m_plan.stack.frameworks.empty()) return;
    for (const auto& python : other_pythons()) {
        if (solves(relaxed, python) && solves(with_any_frameworks(m_question), python))
            move_to(python, why);
    }
}

StackTrials StackTrials::with_frameworks_at_date() const {
    StackTrials trials = *this;
    for (const auto& framework : m_plan.stack.frameworks) {
        if (!framework.released) trials.m_question.limits.packages.erase(framework.wheel.name);
    }
    return trials;
}

void StackTrials::before_leaving_date(const UvQuestion& conflict, const std::string& lines) const {
    for (const auto& framework : m_plan.stack.frameworks) {
        if (!framework.released && solves(with_release(conflict, framework)))
            with_frameworks_at_date().try_other_releases(framework, lines);
    }
    const PythonComponent& python = m_plan.stack.python.value();
    for (const auto& other : python.is_locked ? std::vector<Version>() : other_pythons()) {
        if (other <= python.of_the_day && solves(conflict, other) && solves(m_question, other))
            move_to(other, fmt::format("{} could not be installed for Python {} on {}", lines,
                                       python.version, date_text(m_question.limits.date.value())));
    }
}

void StackTrials::before_building(const ResolvedPackage& package, const UvAnswer& answer) const {
    if (m_plan.stack.python.value().is_locked) return;
    auto pythons = other_pythons();
    const UvQuestion its_wheel{
        {package.name + "==" + package.version}, {}, {package.name}, {}, false};
    std::erase_if(pythons, [&](const Version& python) { return !solves(its_wheel, python); });
    for (UvQuestion question : {m_question, with_any_frameworks(m_question)}) {
        question.wheels_only.push_back(package.name);
        for (const auto& python : pythons) {
            const UvAnswer other = ask(question, python);
            const auto loses_its_wheel = [&](const ResolvedPackage& one) {
                return !has_a_wheel(&one) && has_a_wheel(package_in(answer, one.name));
            };
            if (other.kind == UvAnswer::Kind::solved &&
                std::ranges::none_of(other.packages, loses_its_wheel))
                move_to(python, fmt::format("{} {} has no wheel for Python {}", package.name,
                                            package.version, m_plan.stack.python.value().version));
        }
    }
}

void StackTrials::after_solving(const UvAnswer& answer, const Strings& wheels_preferred) const {
    const PythonComponent& python = m_plan.stack.python.value();
    const auto pythons = other_pythons();
    const auto older =
        std::ranges::find_if(pythons, [&](const Version& other) { return other < python.version; });
    if (python.is_locked || !python.executable.empty() || older == pythons.end()) return;
    UvQuestion question = m_question;
    append(question.wheels_only, wheels_preferred);
    const UvAnswer other = ask(question, *older);
    std::string why;
    for (const auto& line : m_plan.packages.lines) {
        const Version here = release_in(answer, line.name);
        const Version there = release_in(other, line.name);
        if (there < here) return;
        if (there > here && why.empty())
            why = fmt::format("{} {} cannot be installed for Python {}", line.name, there,
                              python.version);
    }
    if (!why.empty()) move_to(*older, why);
}

std::string StackTrials::who_needs(const std::string& name) const {
    Strings names = smallest_conflict(m_question.requirements, {}, [&](const Strings& some) {
        UvQuestion question = m_question;
        question.requirements = some;
        return package_in(ask(question), name) != nullptr;
    });
    for (auto& text : names) text = parse_requirement(text).name;
    std::erase(names, "");
    return join_words(names);
}

bool is_for_other_stack(const std::string& version, const FrameworkComponent& framework,
                        const Stack& stack) {
    const CudaComponent* cuda = stack.component(Component::cuda);
    if (!contains(version, "+") || cuda == nullptr) return false;
    const std::string local = version.substr(version.find('+') + 1);
    const std::string release = digits_after(local, {framework.wheel.name, "pt"});
    const std::string toolkit = digits_after(local, {"cu"});
    const auto is_release = [&](const Version& own) {
        return release == replace_all(own.str(), ".", "");
    };
    const Version series = framework.version.series();
    // A wheel that names no release of the framework may have nothing to do with it.
    return !release.empty() &&
           (!(is_release(series) || is_release(framework.version) ||
              is_release(Version(series.str() + ".0"))) ||
            contains(local, "cpu") ||
            (!toolkit.empty() && !toolkit.starts_with(std::to_string(cuda->version.major()))));
}

}  // namespace cudaprov
