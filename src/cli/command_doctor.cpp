#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>

#include "base/yaml.hpp"
#include "cli/commands.hpp"
#include "cli/doctor_output.hpp"
#include "cli/json_output.hpp"
#include "cli/planning.hpp"
#include "cli/terminal.hpp"
#include "doctor/driver_exam.hpp"
#include "doctor/log_scanner.hpp"
#include "doctor/machine_exam.hpp"
#include "doctor/watched_command.hpp"
#include "os/file_contents.hpp"

namespace cudaprov {
namespace {

void refuse_packed(std::string_view start, const std::string& name) {
    const std::initializer_list<std::pair<std::string_view, const char*>> k_formats{
        {"\x1f\x8b", "zcat"},
        {"\xfd"
         "7zXZ",
         "xzcat"},
        {"\x28\xb5\x2f\xfd", "zstdcat"},
        {"BZh9", "bzcat"},
        {"PK\3\4", "unzip -p"}};
    for (const auto& [magic, program] : k_formats) {
        if (!start.starts_with(magic)) continue;
        throw InputError("bad-log", Position{name}, "this log is compressed",
                         fmt::format("Run `{} FILE | cudaprov doctor --log -`.", program));
    }
    if (start.starts_with("\x89PNG") || start.starts_with("\xff\xd8\xff"))
        throw InputError("bad-log", Position{name}, "this is a picture", "Give the log as text.");
}

Observations read_log(const RuleBook& book, const std::string& name) {
    const bool piped = name == "-";
    if (!piped && (::access(name.c_str(), R_OK) != 0 || is_folder(name))) {
        const int error = is_folder(name) ? EISDIR : errno;
        throw InputError(error == ENOENT ? "file-missing" : "file-unreadable", Position{name},
                         std::strerror(error), "Name a log file, or - for standard input.");
    }
    if (piped && ::isatty(STDIN_FILENO) == 1) err().line("Paste the log, then press Ctrl-D.");
    LogScanner scanner(book);
    const ByteStream next = piped ? stream_input() : stream_file(name);
    std::string_view bytes = next();
    refuse_packed(bytes, name);
    if (bytes.empty())
        print_warning("The log is empty. Errors go to standard error: add 2>&1 to the command.");
    for (; !bytes.empty(); bytes = next()) scanner.add(bytes);
    return scanner.finish();
}

class Doctor {
public:
    explicit Doctor(const Options& options)
        : m_options(options),
          m_manifest(manifest_for(options)),
          m_book(load_rule_book({options.manifests.begin(), options.manifests.end()})),
          m_request{
              m_book, m_manifest, {current_variables(), std::chrono::seconds(options.timeout)}} {
        if (!options.python.empty()) m_request.python = interpreter_of(options.python);
    }

    int run() {
        if (m_options.causes) {
            out().write(causes_page(m_book));
            return k_exit_done;
        }
        if (!m_options.host_file.empty())
            m_visit.machine =
                examine_host_file(read_host(read_yaml(m_options.host_file), m_manifest));
        if (!m_options.program.empty()) {
            run_command();
        } else if (!m_options.log.empty()) {
            consult_about_log();
        } else if (!m_visit.machine) {
            presume_python();
            m_visit.machine = examine_machine(m_request);
        }
        m_visit.has_log = !m_options.log.empty();
        m_visit.findings = diagnose(m_book, m_manifest, m_log,
                                    m_visit.machine ? m_visit.machine->seen : Observations(),
                                    m_visit.has_log ? MachineRole::witness : MachineRole::patient);
        return report();
    }

private:
    void presume_python() {
        if (!m_request.python.empty()) return;
        m_request.python_optional = true;
        const auto folders = search_folders(variable("PATH"));
        m_request.python =
            find_program("python", folders).value_or(find_program("python3", folders).value_or(""));
        if (m_request.python.empty() || may_run(m_request.python)) return;
        print_warning(
            fmt::format("Root does not run {}, since another user can change it. Run doctor as "
                        "that user, or name it with --python.",
                        m_request.python.string()));
        m_request.python.clear();
    }

    void consult_about_log() {
        m_log = read_log(m_book, m_options.log);
        const auto needs_nothing = [](const Clue& clue) { return clue.severity == Severity::info; };
        if (m_visit.machine || m_options.log_only ||
            (std::ranges::all_of(m_log.clues, needs_nothing) && !m_options.report))
            return;
        const bool named = m_options.here || !m_options.python.empty();
        // A Python that is merely on the PATH is seldom the one that wrote the log.
        if (!variable("VIRTUAL_ENV").empty() || !variable("CONDA_PREFIX").empty()) presume_python();
        m_request.libraries = libraries_not_found(m_log);
        m_visit.machine = examine_machine(m_request);
        const std::string why = why_from_elsewhere(m_manifest, m_log, m_visit.machine->host);
        if (named || why.empty()) return;
        m_visit.machine.reset();
        m_visit.note = fmt::format(
            "The log was read by itself, as {}. --host FILE describes the machine "
            "that wrote it, and --here says that this is the one.",
            why);
    }

    void run_command() {
        LogScanner scanner(m_book);
        // Standard output is the result's alone when that is for a program or a bug report.
        const Stream& output = m_options.json || m_options.report ? err() : out();
        const WatchedCommand watched =
            watch_command(m_options.program, [&](int stream, std::string_view bytes) {
                (stream == STDOUT_FILENO ? output : err()).write(bytes);
                scanner.add(bytes, stream);
            });
        m_log = scanner.finish();
        m_visit.command = watched.outcome;
        if (watched.outcome.signal == SIGILL) {
            m_log.clues.push_back({{"cpu-unsupported"}, "the command " + watched.outcome.ending()});
        }
        m_request.prober.variables = watched.variables;
        m_request.libraries = libraries_not_found(m_log);
        m_request.setter = watched.setter;
        // A line in a script may never have run, so it counts only when the log agrees.
        const auto lacks_device = [](const Clue& clue) {
            return has(clue.causes, "visible-devices");
        };
        if (watched.written_value && std::ranges::any_of(m_log.clues, lacks_device)) {
            m_request.prober.variables[k_visible_devices] = *watched.written_value;
        } else if (watched.written_value) {
            m_request.setter.clear();
        }
        if (m_request.python.empty()) {
            m_request.python = watched.python;
            m_request.python_optional = true;
        }
        m_visit.machine = examine_machine(m_request);
        // Its Python ran here, and so not in a container of its own.
        if (!watched.python.empty() && !m_visit.machine->driver_api.empty())
            m_visit.machine->seen.ruled_out.insert("container-no-gpu");
    }

    [[nodiscard]] int report() const {
        std::optional<Error> failure;
        if (!m_visit.findings.empty() && m_visit.findings[0].severity == Severity::fault) {
            const Explanation& first = m_visit.findings[0].explanations[0];
            failure = Error("fault-found", first.cause + ": " + first.summary);
        } else if (m_visit.command && !m_visit.command->ok()) {
            failure = Error("command-failed", "the command " + m_visit.command->ending());
        }
        if (m_options.json) {
            print_json(visit_json(m_visit), failure ? &*failure : nullptr);
        } else if (m_options.report) {
            out().write(bug_report(m_book, m_visit, m_request.prober.variables));
        } else {
            print_visit(m_visit);
        }
        return failure ? k_exit_failed : k_exit_done;
    }

    const Options& m_options;
    Manifest m_manifest;
    RuleBook m_book;
    ExamRequest m_request;
    Observations m_log;
    Visit m_visit;
};

}  // namespace

int command_doctor(const Options& options) { return Doctor(options).run(); }

}  // namespace cudaprov
