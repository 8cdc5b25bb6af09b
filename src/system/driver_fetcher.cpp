#include "system/driver_fetcher.hpp"

#include "os/file_contents.hpp"
#include "os/umask.hpp"
#include "system/apt_candidates.hpp"
#include "system/apt_sources.hpp"
#include "system/dnf_candidates.hpp"
#include "system/dnf_planner.hpp"
#include "system/programs.hpp"

namespace cudaprov {
namespace {

BootFacts boot_of_described(const Host& host) {
    BootFacts boot;
    boot.running_kernel = boot.next_kernel = host.kernel;
    return boot;
}

// Those of `wanted` that the package manager has. The others are added to `missing`.
Strings available_among(const Strings& wanted, const MachinePackages& machine, Strings& missing) {
    Strings found;
    for (const auto& name : wanted)
        (machine.available.contains(name) ? found : missing).push_back(name);
    return found;
}

class AptFetcher final : public DriverFetcher {
public:
    AptFetcher(const Host& host, ClientContext context)
        : m_host(host), m_context(std::move(context)), m_work(m_context.home.scratch() / "apt") {}

    AvailableDrivers list() override {
        const fs::path& work = m_work.path();
        for (const char* folder : {"lists/partial", "archives/partial", "sources"})
            create_folders(work / folder);
        for (const char* file : {"status", "pin"}) write_file(work / file, "");
        for (const auto& file : list_folder("/etc/apt/sources.list.d")) {
            if (file != k_components_file) write_symlink(work / "sources" / file.filename(), file);
        }
        m_machine.ubuntu = m_host.base_os().starts_with("ubuntu");
        // With nothing installed, apt fetches all that any such machine could lack.
        for (const auto& [name, path] : {std::pair("Dir::State::lists", "lists"),
                                         {"Dir::State::status", "status"},
                                         {"Dir::State::extended_states", "marks"},
                                         {"Dir::Cache", ""},
                                         {"Dir::Cache::archives", "archives"},
                                         {"Dir::Etc::sourceparts", "sources"},
                                         {"Dir::Etc::preferences", "pin"}})
            append(m_machine.options, {"-o", fmt::format("{}={}", name, (work / path).string())});
        append(m_machine.options, {"-o", "Debug::NoLocking=true"});
        const ProgressStep step(m_context.progress, "Fetching apt's lists");
        std::ignore = run({"update"});
        const AptSources sources = examine_apt_sources(
            components_with_driver(m_machine.ubuntu, m_host.nvswitch), m_machine.options);
        {
            const Umask secret(077);
            write_file(work / "sources/cudaprov.sources", sources.text);
        }
        if (const ProcessResult outcome = run({"update"}); !outcome.ok())
            m_context.progress.note(describe_failure("apt-get update", outcome));
        m_machine.boot = boot_of_described(m_host);
        m_machine.nvswitch = m_host.nvswitch;
        m_machine.available = available_debs(m_machine.options);
        return {find_driver_candidates(m_machine), true, "apt"};
    }

    Strings fetch(const DriverCandidate& candidate, const Strings& extras,
                  const fs::path& folder) override {
        if (candidate.dkms && !m_machine.available.contains("linux-headers-" + m_host.kernel))
            throw Error("no-headers", "apt has no linux-headers-" + m_host.kernel);
        // This does what the package that pins the branch would.
        if (!candidate.pin.empty())
            write_file(
                m_work.path() / "pin",
                fmt::format("Package: *\nPin: version /^([0-9]+:)?{}[.]/\nPin-Priority: 1000\n",
                            candidate.branch));
        Strings missing;
        Strings arguments{"--yes", "--download-only", "--no-install-recommends", "install"};
        append(arguments, candidate.packages);
        Strings wanted = extras;
        if (const std::string daemon =
                m_machine.persistence_package(candidate.packages, candidate.branch);
            !daemon.empty())
            std::ranges::replace(wanted, k_persistence_daemon, daemon);
        append(arguments, available_among(wanted, m_machine, missing));
        const ProgressStep step(m_context.progress, "Downloading the driver with apt");
        // apt reads a repository on this disk in place, and copies nothing from it.
        Strings listing = arguments;
        listing.insert(listing.begin(), "--print-uris");
        const ProcessResult listed = run(listing);
        const ProcessResult outcome = listed.ok() ? run(arguments) : listed;
        if (!outcome.ok()) throw Error("apt-failed", describe_failure("apt-get", outcome));
        std::string index;
        // "'URI' FILE SIZE DIGEST"
        for (const auto& line : split(listed.out, "\n")) {
            const Strings words = split(line, "' ");
            if (!line.starts_with('\'') || words.size() < 2) continue;
            const fs::path fetched = m_work.path() / "archives" / words[1];
            const fs::path file = folder / words[1];
            copy_contents(is_file(fetched) ? fetched : fs::path(path_of_file_url(words[0])), file);
            index += fmt::format("{}\nFilename: ./{}\nSize: {}\nSHA256: {}\n\n",
                                 trim(ask_apt("dpkg-deb", {"--field", file.string()})), words[1],
                                 fs::file_size(file), sha256_of_file(file));
        }
        write_file(folder / k_apt_index, index);
        return missing;
    }

private:
    [[nodiscard]] ProcessResult run(const Strings& arguments) const {
        Strings all = m_machine.options;
        all.emplace_back("-qq");
        append(all, arguments);
        Command command = apt_command("apt-get", all);
        add_proxy(command.variables, m_context.network.proxy);
        return run_command(command);
    }

    const Host& m_host;
    ClientContext m_context;
    ScratchFolder m_work;
    AptMachine m_machine;
};

class DnfFetcher final : public DriverFetcher {
public:
    DnfFetcher(const Host& host, const Distribution& distribution, ClientContext context)
        : m_host(host), m_context(std::move(context)), m_work(m_context.home.scratch() / "dnf") {
        m_view.scratch = m_work.path();
        m_view.proxy = m_context.network.proxy;
        const auto nvidias = distribution.rpm_repositories.find(host.arch);
        if (nvidias != distribution.rpm_repositories.end())
            m_view.more_repositories[id_of_repository(nvidias->second)] = nvidias->second.url;
    }

    AvailableDrivers list() override {
        const ProgressStep step(m_context.progress, "Fetching dnf's lists");
        m_machine = survey_dnf(boot_of_described(m_host), m_host.nvswitch, m_view);
        return {find_driver_candidates(m_machine), true, "dnf"};
    }

    Strings fetch(const DriverCandidate& candidate, const Strings& extras,
                  const fs::path& folder) override {
        if (!m_machine.headers.contains(m_host.kernel))
            throw Error("no-headers", "dnf has no kernel-devel-" + m_host.kernel);
        Strings missing;
        PackageTransaction transaction = dnf_transaction_for(m_machine, candidate);
        append(transaction.request, available_among(extras, m_machine, missing));
        const ProgressStep step(m_context.progress, "Downloading the driver with dnf");
        for (const fs::path file : download_with_dnf(transaction, m_view))
            copy_contents(file, folder / file.filename());
        return missing;
    }

private:
    const Host& m_host;
    ClientContext m_context;
    ScratchFolder m_work;
    DnfView m_view;
    DnfMachine m_machine;
};

}  // namespace

std::unique_ptr<DriverFetcher> apt_fetcher(const Host& host, ClientContext context) {
    return std::make_unique<AptFetcher>(host, std::move(context));
}

std::unique_ptr<DriverFetcher> dnf_fetcher(const Host& host, const Distribution& distribution,
                                           ClientContext context) {
    return std::make_unique<DnfFetcher>(host, distribution, std::move(context));
}

}  // namespace cudaprov
