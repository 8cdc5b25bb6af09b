#include "system/apt_runner.hpp"

#include <thread>

#include "os/file_lock.hpp"
#include "os/process_info.hpp"
#include "system/apt.hpp"
#include "system/dkms_failure.hpp"
#include "system/kernel_packages.hpp"

namespace cudaprov {
namespace {

std::optional<ProcessId> lock_holder() {
    for (const char* path : {"/var/lib/dpkg/lock-frontend", "/var/lib/dpkg/lock",
                             "/var/lib/apt/lists/lock", "/var/cache/apt/archives/lock"}) {
        if (const auto holder = record_lock_holder(path)) return holder;
    }
    return std::nullopt;
}

Strings install_arguments(const Strings& request, const Strings& options = {}) {
    Strings arguments{"--yes",
                      "-o",
                      "DPkg::Lock::Timeout=600",
                      "-o",
                      "Dpkg::Use-Pty=0",
                      "-o",
                      "Dpkg::Options::=--force-confdef",
                      "-o",
                      "Dpkg::Options::=--force-confold",
                      "install"};
    append(arguments, options);
    append(arguments, request);
    return arguments;
}

// What apt is asked for, to take the changes back.
Strings undo_request(const std::vector<PackageChange>& changes) {
    // Purged, or its modprobe settings would go on blocking nouveau.
    Strings request{"--no-install-recommends", "--allow-downgrades", "--allow-change-held-packages",
                    "--fix-broken", "--purge"};
    const auto now = installed_debs();
    for (const auto& change : changes) {
        // An upgraded library of the system's is better left than downgraded.
        const bool goes_back = change.version.empty() || contains(change.name, "nvidia") ||
                               contains(change.name, "cuda") || is_kernel_package(change.name);
        if (change.previous.empty() && now.contains(change.name))
            request.push_back(change.name + "-");
        if (!change.previous.empty() && goes_back)
            request.push_back(change.name + "=" + change.previous);
    }
    return request;
}

}  // namespace

void AptRunner::wait_for_locks() const {
    std::optional<ProcessId> announced;
    while (const auto holder = lock_holder()) {
        if (std::exchange(announced, holder) != holder) {
            const std::string name = process_name(*holder);
            m_context.progress.note(fmt::format("Waiting for {} (pid {}), which holds apt's lock.",
                                                name.empty() ? "another program" : name, *holder));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(250));
    }
}

Command AptRunner::command(const std::string& program, const Strings& arguments) const {
    wait_for_locks();
    return PackageRunner::command(program, arguments);
}

void AptRunner::update() const {
    wait_for_locks();
    ProcessResult outcome;
    {
        const ProgressStep step(m_context.progress, "Updating apt's lists");
        outcome = run_command(command("apt-get", {"-qq", "update"}));
    }
    if (!outcome.ok() || contains(outcome.out, "Failed to fetch"))
        m_context.progress.note("apt-get update did not get everything:" +
                                quote_output(outcome.out));
}

void AptRunner::install(const PackageTransaction& transaction, const std::string& title,
                        const std::function<void()>& check) const {
    wait_for_locks();
    // apt refuses to work after a dpkg that was killed, and fails over another's broken package.
    if (!list_folder("/var/lib/dpkg/updates").empty() ||
        !trim(run_command(command("dpkg", {"--audit"})).out).empty()) {
        const ProcessResult outcome = change("dpkg", {"--configure", "--pending"});
        if (!outcome.ok()) {
            throw Error("apt-failed",
                        "dpkg cannot finish an earlier installation, so nothing was changed" +
                            quote_output(outcome.out) + quote_dkms_failure(outcome.out),
                        "Fix that package, or remove it, and apply again.");
        }
    }
    const Strings request = apt_request_of(transaction);
    const auto changes = simulate_install(request).changes;
    require_planned(transaction, changes);
    const Marks marks{split(ask_apt("apt-mark", {"showhold"}), "\n"),
                      split(ask_apt("apt-mark", {"showauto"}), "\n")};
    download(title, command("apt-get", install_arguments(request, {"--download-only"})));
    wait_for_locks();
    install_or_undo(
        title, changes.size(), "Its log is /var/log/apt/term.log.",
        [&] { return change("apt-get", install_arguments(request)); }, check,
        [&] { return put_back(changes, marks); });
}

std::string AptRunner::put_back(std::vector<PackageChange> changes, const Marks& marks) const {
    std::string result = "The packages are as they were before.";
    const auto is_kernels = [](const PackageChange& one) { return is_kernel_package(one.name); };
    // The archive drops old meta packages, and the new ones would be removed with their kernel.
    if (std::ranges::any_of(changes, is_kernels) &&
        !simulate_install(undo_request(changes)).failure.empty()) {
        const std::string kernel = kernel_added_by(changes);
        std::erase_if(changes, is_kernels);
        result =
            "The packages are as they were before, but for the kernel's, whose old versions "
            "apt no longer has.";
        if (!kernel.empty())
            result += fmt::format(
                " Kernel {} boots next; `cudaprov doctor` says whether it has a "
                "driver.",
                kernel);
    }
    const Strings request = undo_request(changes);
    if (!change("apt-get", install_arguments(request)).ok()) {
        return fmt::format(
            "The old packages could not be put back, so do not reboot yet. Run `sudo apt-get "
            "install {}`, and see what it lacks.",
            join(request, " "));
    }
    Strings automatic{"auto"};
    const auto back = installed_debs();
    std::ranges::copy_if(marks.automatic, std::back_inserter(automatic),
                         [&](const std::string& name) { return back.contains(name); });
    if (automatic.size() > 1 && !change("apt-mark", automatic).ok())
        result += " Some that were installed automatically now count as installed by hand.";
    if (!marks.held.empty()) hold(marks.held);
    return result;
}

void AptRunner::hold(const Strings& packages) const {
    Strings arguments{"hold"};
    append(arguments, packages);
    const ProcessResult outcome = change("apt-mark", arguments);
    if (!outcome.ok())
        throw Error("apt-failed",
                    "apt-mark cannot hold the driver's packages" + quote_output(outcome.out));
}

void AptRunner::take_out(const std::string& package,
                         const std::vector<PackageChange>& changes) const {
    Strings displaced;
    for (const auto& [name, version, previous] : changes) {
        if (version.empty()) displaced.push_back(name + "=" + previous);
    }
    try {
        if (change("dpkg", {"--purge", package}).ok()) {
            if (!displaced.empty() && !change("apt-get", install_arguments(displaced)).ok())
                m_context.progress.note(fmt::format("{} could not be put back in place of {}.",
                                                    join_words(displaced), package));
            return;
        }
    } catch (const std::exception&) {
        // The note says all that can be done about it.
    }
    m_context.progress.note(
        fmt::format("{} stays installed; `sudo dpkg --purge {}` removes it.", package, package));
}

}  // namespace cudaprov
