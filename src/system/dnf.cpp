#include "system/dnf.hpp"

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "embedded/dnf_query_py.hpp"
#include "os/system_file.hpp"
#include "sources/client.hpp"
#include "system/programs.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_dnf_failed = "dnf-failed";

[[noreturn]] void throw_no_answer(const std::string& program, const ProcessResult& outcome) {
    throw Error(
        k_dnf_failed,
        "the machine's packages are not known, because " + describe_failure(program, outcome),
        "Fix what it reports, and try again.");
}

// Its library is installed for the Python that its first line names, and for no other.
Command dnf_python() {
    Command command = system_command("dnf", {}, k_dnf_failed);
    const std::string start = read_system_file(command.arguments[0], 256);
    const Strings words = split(start.substr(0, start.find('\n')), "#! ");
    if (!start.starts_with("#!") || words.empty() || !contains(words[0], "python")) {
        throw Error(k_dnf_failed, command.arguments[0] + " is not dnf 4, which cudaprov can ask",
                    "Write `driver: keep`, and install the driver by hand.");
    }
    command.arguments = {words[0], "-I", "-B", "-c", std::string(embedded::dnf_query_py())};
    command.folder = "/";
    return command;
}

Node ask_dnf(Json question, const DnfView& view) {
    question.update({{"bundle", view.bundle.string()},
                     {"scratch", view.scratch.string()},
                     {"repositories", view.more_repositories}});
    Command command = dnf_python();
    add_proxy(command.variables, view.proxy);
    command.arguments.push_back(compact_json(question));
    const ProcessResult outcome = run_command(command);
    if (!outcome.ok()) throw_no_answer("dnf", outcome);
    return parse_json(outcome.out, "dnf's answer");
}

Json question_about(const char* kind, const PackageTransaction& transaction) {
    Strings packages = transaction.request;
    std::erase_if(packages, [](const std::string& word) { return word.starts_with('-'); });
    return {{"ask", kind},
            {"install", packages},
            {"stream", transaction.stream},
            {"erase", has(transaction.request, "--allowerasing")},
            {"weak", has(transaction.request, "--setopt=install_weak_deps=True")}};
}

}  // namespace

bool DnfMachine::has_version(const std::string& name, const Version& version) const {
    const auto found = versions.find(name);
    return found != versions.end() &&
           std::ranges::count(found->second, version, upstream_version) > 0;
}

DnfMachine survey_dnf(BootFacts boot, NvSwitch nvswitch, const DnfView& view) {
    const Node answer = ask_dnf(
        {{"ask", "survey"}, {"kernels", Strings{boot.next_kernel, boot.running_kernel}}}, view);
    DnfMachine machine;
    machine.manager = Manager::dnf;
    machine.boot = std::move(boot);
    machine.nvswitch = nvswitch;
    const Strings locked = locked_rpms();
    for (const auto& package : answer.required("installed").entries())
        machine.installed[package.key] = {package.text(), has(locked, package.key)};
    for (const auto& package : answer["available"].entries()) {
        machine.available.insert(package.key);
        machine.versions[package.key] = package.texts();
    }
    for (const auto& kernel : answer["headers"].entries()) {
        for (const auto& package : kernel.entries())
            machine.headers[kernel.key][package.key] = package.text();
    }
    machine.streams = answer["streams"].texts();
    return machine;
}

Simulation simulate_dnf(const PackageTransaction& transaction) {
    const Node answer = ask_dnf(question_about("simulate", transaction), {transaction.bundle});
    Simulation simulation{{}, answer["failure"].text(), answer["files"].texts()};
    for (const auto& change : answer["changes"].items())
        simulation.changes.push_back(
            {change["name"].text(), change["version"].text(), change["previous"].text()});
    return simulation;
}

Strings download_with_dnf(const PackageTransaction& transaction, const DnfView& view) {
    const Node answer = ask_dnf(question_about("download", transaction), view);
    if (answer["failure"])
        throw Error(k_dnf_failed, "dnf cannot download the driver: " + answer["failure"].text());
    return answer["files"].texts();
}

std::set<std::string> installed_rpms() {
    const ProcessResult outcome =
        run_command(system_command("rpm",
                                   {"--query", "--all", "--queryformat",
                                    "%{NAME}-%{EPOCHNUM}:%{VERSION}-%{RELEASE}.%{ARCH}\n"},
                                   k_dnf_failed));
    if (!outcome.ok()) throw_no_answer("rpm", outcome);
    std::set<std::string> packages;
    for (const auto& line : split(outcome.out, "\n")) {
        // rpm lists the keys that it trusts as packages.
        if (!line.starts_with("gpg-pubkey-")) packages.insert(line);
    }
    return packages;
}

std::string name_of_rpm(const std::string& line) {
    return line.substr(0, line.rfind('-', line.find(':')));
}

Strings locked_rpms() {
    Strings names;
    // "NAME-EPOCH:VERSION-RELEASE.*"
    for (const auto& line : split(try_read_file(k_version_locks).value_or(""), "\n")) {
        if (is_alnum(line[0]) && contains(line, ":")) add_once(names, name_of_rpm(line));
    }
    return names;
}

}  // namespace cudaprov
