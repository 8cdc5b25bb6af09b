#include "system/dnf_runner.hpp"

#include "os/interruption.hpp"
#include "system/dnf.hpp"
#include "system/programs.hpp"
#include "system/saved_file.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_stream_state = "/etc/dnf/modules.d/nvidia-driver.module";

// The lists have just been updated, and newer ones could lead to more than the plan showed.
Strings dnf_arguments(const char* verb, const Strings& rest, bool offline = false) {
    Strings arguments{"--assumeyes",
                      "--disableplugin=versionlock",
                      "--setopt=clean_requirements_on_remove=False",
                      "--setopt=*.skip_if_unavailable=True",
                      offline ? "--disablerepo=*" : "--setopt=*.metadata_expire=never",
                      verb};
    append(arguments, rest);
    return arguments;
}

Strings missing_from(const std::set<std::string>& these, const std::set<std::string>& all) {
    Strings missing;
    std::ranges::set_difference(all, these, std::back_inserter(missing));
    return missing;
}

// A message quotes the end of the output, where dnf only lists the packages.
ProcessResult with_errors_last(ProcessResult outcome) {
    Strings lines = split(outcome.out, "\n");
    std::ranges::stable_partition(
        lines, [](const std::string& line) { return !contains(lower(line), "error"); });
    outcome.out = join(lines, "\n");
    return outcome;
}

// The lines of dnf's list of locks, without those on packages that have changed.
std::string remaining_locks(const std::string& list, const std::vector<PackageChange>& changes) {
    std::string kept;
    for (const auto& line : split(list, "\n")) {
        if (std::ranges::count(changes, name_of_rpm(line), &PackageChange::name) == 0)
            kept += line + "\n";
    }
    return kept;
}

}  // namespace

void DnfRunner::update() const {
    ProcessResult outcome;
    {
        const ProgressStep step(m_context.progress, "Updating dnf's lists");
        outcome = run_command(command("dnf", {"--assumeyes", "--quiet", "--refresh",
                                              "--setopt=*.skip_if_unavailable=True", "makecache"}));
    }
    if (!outcome.ok() || contains(outcome.out, "Failed to download"))
        m_context.progress.note("dnf makecache did not get everything:" +
                                quote_output(outcome.out));
}

void DnfRunner::enable_stream(const std::string& stream) const {
    for (const Strings& step :
         {Strings{"reset", "nvidia-driver"}, Strings{"enable", "nvidia-driver:" + stream}}) {
        const ProcessResult outcome = change("dnf", dnf_arguments("module", step));
        if (!outcome.ok())
            throw Error("dnf-failed",
                        fmt::format("no package was changed, because {}",
                                    describe_failure("dnf module " + join(step, " "), outcome)),
                        "Fix that with dnf, and apply again.");
    }
}

void DnfRunner::install(const PackageTransaction& transaction, const std::string& title,
                        const std::function<void()>& check) const {
    const Simulation simulation = simulate_dnf(transaction);
    require_planned(transaction, simulation.changes);
    const bool offline = !transaction.bundle.empty();
    Strings request = transaction.request;
    if (offline) {
        std::erase_if(request, [](const std::string& word) { return !word.starts_with('-'); });
        append(request, simulation.files);
    }
    const auto before = installed_rpms();
    const SavedFile streams(k_stream_state);
    // The packages download only once their stream is enabled, and a stop must not leave it so.
    std::optional<Uninterrupted> scope;
    try {
        if (!transaction.stream.empty()) {
            scope.emplace("dnf");
            enable_stream(transaction.stream);
        }
        Strings fetch = dnf_arguments("install", request, offline);
        fetch.emplace_back("--downloadonly");
        if (!offline) download(title, command("dnf", fetch));
    } catch (const Error&) {
        streams.restore(m_context.progress);
        throw;
    }
    install_or_undo(
        title, simulation.changes.size(), "Its logs are /var/log/dnf.log and /var/log/dnf.rpm.log.",
        [&] { return with_errors_last(change("dnf", dnf_arguments("install", request, offline))); },
        check,
        [&] {
            streams.restore(m_context.progress);
            return put_back(before, offline);
        });
    const auto locks = read_file_if_present(k_version_locks);
    const Strings locked = locked_rpms();
    const auto was_locked = [&](const PackageChange& one) { return has(locked, one.name); };
    if (locks && std::ranges::any_of(simulation.changes, was_locked))
        write_file(k_version_locks, remaining_locks(*locks, simulation.changes));
}

// `dnf history undo` refuses a transaction that stopped half-way, so rpm's own list decides.
std::string DnfRunner::put_back(const std::set<std::string>& before, bool offline) const {
    const auto after = installed_rpms();
    Strings lost = missing_from(after, before);
    // An upgraded library of the system's is better left than downgraded.
    Strings upgraded;
    for (const auto& rpm : missing_from(before, after)) {
        if (!is_nvidia_package(name_of_rpm(rpm)) &&
            std::erase_if(lost, [&](const std::string& old) {
                return name_of_rpm(old) == name_of_rpm(rpm);
            }) > 0)
            upgraded.push_back(rpm);
    }
    const auto added = [&] {
        Strings rpms = missing_from(before, installed_rpms());
        std::erase_if(rpms, [&](const std::string& rpm) { return has(upgraded, rpm); });
        return rpms;
    };
    if (!lost.empty()) {
        Strings request{"--allowerasing", "--setopt=install_weak_deps=False",
                        "--setopt=*.module_hotfixes=True"};
        append(request, lost);
        std::ignore = change("dnf", dnf_arguments("install", request, offline));
    }
    const auto now = installed_rpms();
    std::erase_if(lost, [&](const std::string& rpm) { return now.contains(rpm); });
    if (!lost.empty()) {
        return fmt::format(
            "The old packages could not be put back, so do not reboot yet. Run `sudo dnf install "
            "--allowerasing {}`, and see what it lacks.",
            join(lost, " "));
    }
    // Unlike dnf, rpm refuses to take along what has come to depend on them.
    if (Strings erase = added(); !erase.empty()) {
        erase.insert(erase.begin(), "--erase");
        std::ignore = change("rpm", erase);
    }
    if (const Strings left = added(); !left.empty())
        return fmt::format("The old packages are back, and these new ones stay: {}.",
                           join(left, " "));
    return upgraded.empty() ? "The packages are as they were before."
                            : fmt::format(
                                  "The packages are as they were before, but that {} stay "
                                  "upgraded.",
                                  join_words(upgraded));
}

void DnfRunner::hold(const Strings& packages) const {
    Strings arguments{"--disablerepo=*", "versionlock", "add"};
    append(arguments, packages);
    const ProcessResult outcome = change("dnf", arguments);
    if (!outcome.ok())
        throw Error("dnf-failed", "dnf versionlock cannot hold the driver's packages" +
                                      quote_output(outcome.out));
}

void DnfRunner::take_out(const std::string& package,
                         const std::vector<PackageChange>& /*changes*/) const {
    try {
        if (change("rpm", {"--erase", package}).ok()) return;
    } catch (const std::exception&) {
        // The note says all that can be done about it.
    }
    m_context.progress.note(
        fmt::format("{} stays installed; `sudo dnf remove {}` removes it.", package, package));
}

}  // namespace cudaprov
