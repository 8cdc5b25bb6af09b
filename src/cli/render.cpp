#include "cli/render.hpp"

#include <array>

namespace cudaprov {
namespace {

using Kind = Action::Kind;

void heading(const Stream& stream, const std::string& title) {
    stream.line();
    stream.line(stream.paint(Colour::bold, title));
}

std::string describe(const Host& host) {
    Strings facts{host.os + " " + host.arch};
    if (host.container) facts.emplace_back("a container");
    if (host.wsl) facts.emplace_back("WSL");
    Strings cards;
    for (const auto& gpu : host.gpus) cards.push_back(describe(gpu));
    for (const auto& card : cards) {
        const auto count = std::ranges::count(cards, card);
        add_once(facts, count > 1 ? fmt::format("{} x {}", count, card) : card);
    }
    if (cards.empty()) facts.emplace_back("no GPU");
    facts.push_back(host.driver.empty() ? "no driver" : "driver " + host.driver.str());
    return join(facts, ", ");
}

void print_stack(const Stream& stream, const Stack& stack) {
    std::vector<Row> rows;
    const auto add = [&](const Component& key, const std::string& version, const std::string& why) {
        rows.push_back({{key.title()}, {version, Colour::bold}, {why}});
    };
    for (const auto& framework : stack.frameworks)
        add(framework.id, framework.version.str(), framework.why);
    if (stack.python) add(Component::python, stack.python->version.str(), stack.python->why);
    for (const auto& component : stack.components)
        add(component.id, component.version.str(), component.why);
    if (stack.compiler) add(Component::gcc, stack.compiler->version.str(), stack.compiler->why);
    const DriverComponent& driver = stack.driver;
    const bool needed = driver.action == DriverComponent::Action::needed;
    add(Component::driver,
        driver.version.empty() ? "-"
                               : trim(driver.version.str() + " " + (needed ? driver.modules : "")),
        driver.why);
    print_table(stream, rows);
}

std::string source_of(const Action& action) {
    if (action.source.empty()) return "no source";
    return action.mirror.empty() ? action.source : action.source + ", by mirror";
}

std::string size_of(const Action& action) {
    if (action.source == "machine" || action.source == "apt" || action.source.empty()) return "-";
    if (!action.downloads) return "on disk";
    if (action.source == "build") return "hours";
    return action.bytes == 0 ? "size unknown"
                             : (action.bytes_are_exact ? "" : "~") + format_size(action.bytes);
}

void print_contents(const Stream& stream, const Actions& actions) {
    std::vector<Row> rows;
    for (const auto& action : actions) {
        std::string title =
            trim((action.title.empty() ? action.component : action.title) + " " + action.version);
        if (action.kind == Kind::drop)
            rows.push_back({{"-", Colour::red}, {title}, {action.detail}});
        if (action.kind != Kind::install) continue;
        Cell sign{"+", Colour::green};
        if ((action.previous == action.version && !action.version.empty() &&
             !(action.source == "build" && action.downloads)) ||
            (action.for_build && action.source == "machine")) {
            sign = {"=", Colour::dim};
        } else if (action.previous == action.version && !action.version.empty()) {
            sign = {"~", Colour::yellow};
        } else if (!action.previous.empty()) {
            sign = {"~", Colour::yellow};
            title =
                fmt::format("{} {} -> {}", (action.title.empty() ? action.component : action.title),
                            action.previous, action.version);
        }
        rows.push_back({sign,
                        {title},
                        {source_of(action)},
                        {size_of(action)},
                        {action.for_build ? "for the build only" : action.license}});
        if (!action.detail.empty()) rows.push_back({{}, {}, {action.detail}});
    }
    print_table(stream, rows);
}

void print_packages(const Stream& stream, const std::vector<PackageChange>& changes) {
    Strings added;
    Strings changed;
    Strings removed;
    for (const auto& [name, version, previous] : changes) {
        if (previous.empty()) added.push_back(name);
        if (version.empty()) removed.push_back(name);
        if (!previous.empty() && !version.empty())
            changed.push_back(
                previous == version ? name : fmt::format("{} ({} -> {})", name, previous, version));
    }
    const auto list = [&](const char* verb, Colour colour, const Strings& names) {
        const std::string lead = fmt::format("     {} {}: ", verb, names.size());
        if (!names.empty()) stream.paragraph(stream.paint(colour, lead), 7, join(names, ", "));
    };
    list("adds", Colour::green, added);
    list("changes", Colour::yellow, changed);
    list("removes", Colour::red, removed);
}

// Returns whether there were any.
bool print_system_actions(const Stream& stream, const Actions& actions) {
    bool any = false;
    for (const auto& action : actions) {
        std::string text;
        if (action.kind == Kind::apt_source)
            text = action.path.empty() ? "apt install " + action.component
                                       : "write " + action.path.string();
        if (action.kind == Kind::apt_update) text = "apt update";
        if (action.kind == Kind::apt_install)
            text = trim(fmt::format("apt install {} {}{}", action.component,
                                    action.previous.empty() ? "" : action.previous + " -> ",
                                    action.version));
        if (action.kind == Kind::apt_hold)
            text = "hold " + (action.apt_request.empty() ? "the driver's packages"
                                                         : join(action.apt_request, ", "));
        if (action.kind == Kind::load_driver) text = "load the driver";
        if (text.empty()) continue;
        if (!action.detail.empty())
            text += fmt::format(" ({}{})", action.detail,
                                action.license.empty() ? "" : "; " + action.license);
        const bool adds = action.kind == Kind::apt_source ||
                          (action.kind == Kind::apt_install && action.previous.empty());
        stream.paragraph(
            stream.paint(adds ? Colour::green : Colour::yellow, adds ? "  +  " : "  ~  "), 5, text);
        print_packages(stream, action.changes);
        any = true;
    }
    return any;
}

void print_totals(const Stream& stream, const Plan& plan) {
    std::uint64_t bytes = 0;
    bool unknown = false;
    for (const auto& action : plan.actions) {
        if (!action.downloads) continue;
        bytes += action.bytes;
        unknown = unknown || action.bytes == 0;
    }
    std::string download;
    if (bytes > 0)
        download = fmt::format(", about {} to download{}", format_size(bytes),
                               unknown ? ", and some of unknown size" : "");
    stream.line();
    stream.line(stream.paint(Colour::bold, "Plan: ") + counted(plan.actions.size(), "change") +
                download + ".");
}

}  // namespace

void print_actions(const Stream& stream, const Actions& actions) {
    const auto is_content = [](const Action& action) {
        return action.kind == Kind::install || action.kind == Kind::drop;
    };
    if (print_system_actions(stream, actions) && actions.back().kind > Kind::load_driver)
        stream.line();
    print_contents(stream, actions);
    std::vector<Row> rows;
    for (const auto& action : actions) {
        const auto add = [&](const Cell& sign, const char* verb, const std::string& object) {
            const bool both = !object.empty() && !action.detail.empty();
            rows.push_back(
                {sign,
                 {verb},
                 {both ? fmt::format("{} ({})", object, action.detail) : object + action.detail}});
        };
        const Cell plus{"+", Colour::green};
        const Cell tilde{"~", Colour::yellow};
        const std::string path = action.path.string();
        switch (action.kind) {
            case Kind::create_generation: add(plus, "build", path); break;
            case Kind::repair: add(tilde, "repair", ""); break;
            case Kind::write:
            case Kind::write_lock: add(plus, "write", path); break;
            case Kind::link: add(plus, "link", path + " -> " + action.content); break;
            case Kind::unlink: add({"-", Colour::red}, "delete", path); break;
            case Kind::ldconfig: add(tilde, "run", "ldconfig -X"); break;
            default: break;
        }
    }
    if (!rows.empty() && std::ranges::any_of(actions, is_content)) stream.line();
    print_table(stream, rows);
}

void print_manual_steps(const Stream& stream, const Strings& steps) {
    if (steps.empty()) return;
    heading(stream, "By hand");
    for (std::size_t i = 0; i < steps.size(); ++i)
        stream.paragraph(fmt::format("  {}. ", i + 1), 5, steps[i]);
}

void print_plan(const Stream& stream, const Request& request, const Home& home, const Plan& plan) {
    const auto fact = [&](const std::string& label, const std::string& text) {
        stream.paragraph(stream.paint(Colour::bold, fmt::format("{:13}", label)), 13, text);
    };
    fact("Environment", request.spec.name);
    const bool by_hand = request.host.is_windows();
    if (!by_hand) {
        fact("Scope",
             fmt::format("{}, in {}", home.scope == Scope::user ? "this user" : "system-wide",
                         home.root.string()));
    }
    fact("Host", describe(request.host));
    if (request.spec.gpus && !request.spec.cpu_only()) {
        Strings cards;
        for (const auto& gpu : plan.stack.gpus) cards.push_back(describe(gpu));
        fact("Chosen for", join(cards, ", "));
    }
    if (!by_hand) fact("Sources", join(printable_sources(request.spec), ", "));
    heading(stream, "Stack");
    print_stack(stream, plan.stack);
    const bool changes = !plan.actions.empty() && !by_hand;
    if (changes) {
        heading(stream, "Changes");
        print_actions(stream, plan.actions);
    }
    print_manual_steps(stream, plan.manual_steps);
    if (changes) print_totals(stream, plan);
}

void print_checks(const Stream& stream, const Checks& checks) {
    static constexpr std::array<Colour, 4> k_colours{Colour::green, Colour::yellow, Colour::red,
                                                     Colour::dim};
    std::vector<Row> rows;
    Strings fixes;
    for (const auto& check : checks) {
        const bool new_fix = !check.fix.empty() && !has(fixes, check.fix);
        if (new_fix) fixes.push_back(check.fix);
        rows.push_back(
            {{name_of(check.status), k_colours.at(static_cast<std::size_t>(check.status))},
             {check.id},
             {check.detail + (new_fix ? "\nFix: " + check.fix : "")}});
    }
    print_table(stream, rows);
    const std::size_t warned = count_of(checks, Status::warn);
    stream.line();
    stream.line(fmt::format("Checks: {} passed, {}{} failed, {} skipped.",
                            count_of(checks, Status::pass),
                            warned == 0 ? "" : fmt::format("{} warned, ", warned),
                            count_of(checks, Status::fail), count_of(checks, Status::skip)));
}

void print_error(const Error& error) {
    const std::string lead = "error: ";
    err().paragraph(err().paint(Colour::red, lead), lead.size(), error.what());
    if (!error.fix().empty())
        err().paragraph(std::string(lead.size(), ' '), lead.size(), error.fix());
}

void print_conflict(const NoStack& error) {
    const Stream& stream = err();
    const Conflict& conflict = error.conflict();
    const Violation& violation = conflict.violation;
    print_error(error);
    heading(stream, "These cannot all hold");
    for (const auto& fact : violation.facts) stream.paragraph("  - ", 4, fact);
    heading(stream, "What you would have seen");
    stream.paragraph("  ", 2, violation.symptom);
    if (!conflict.alternatives.empty())
        heading(stream, "Nearest stacks that work, as lines for the file");
    for (const auto& alternative : conflict.alternatives) {
        if (&alternative != conflict.alternatives.data()) stream.line();
        std::string summary = summary_of(alternative.stack.versions());
        const DriverComponent& driver = alternative.stack.driver;
        if (driver.action == DriverComponent::Action::needed)
            summary += ", driver " + driver.version.str();
        stream.line(stream.paint(Colour::dim, "  # " + summary));
        for (const auto& line : alternative.lines) stream.line("  " + line);
    }
    if (!conflict.advice.empty()) heading(stream, "Other ways out");
    for (const auto& line : conflict.advice) stream.paragraph("  - ", 4, line);
    if (!conflict.waivers.empty()) {
        stream.line();
        stream.line(
            fmt::format("To go ahead anyway, write `allow: [{}]`.", join(conflict.waivers, ", ")));
    }
}

}  // namespace cudaprov
