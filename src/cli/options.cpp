#include "cli/options.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "base/error.hpp"
#include "model/stack.hpp"

namespace cudaprov {
namespace {

class Parser {
public:
    Parser() {
        m_app.set_version_flag("--version", version_line());
        m_app.require_subcommand(0, 1);
        m_app.footer(
            "Examples:\n"
            "  cudaprov init                    write an env.yaml that suits this machine\n"
            "  cudaprov plan                    see the versions, the reasons and the changes\n"
            "  cudaprov apply                   install, and prove it on the GPU\n"
            "  cudaprov run -- python train.py\n"
            "  cudaprov doctor -- python train.py   say why it does not use the GPU\n\n"
            "Exit codes: 0 done, 1 failed, 2 bad input, 3 no compatible stack, 4 reboot needed,\n5 "
            "changes pending.");
        add_common(m_app);
        add_planning_commands();
        add_locking_commands();
        add_using_commands();
        add_doctor();
        add_export();
        add_monitor();
        add_managing_commands();
        add_looking_commands();
    }

    std::optional<Options> parse(const Strings& arguments) {
        const auto dashes = std::ranges::find(arguments, "--");
        const Strings before(arguments.begin(), dashes);
        const bool runs = has(before, "run") || has(before, "doctor");
        const auto end = runs ? dashes : arguments.end();
        if (end != arguments.end()) m_options.program.assign(end + 1, arguments.end());
        try {
            m_app.parse(Strings(std::make_reverse_iterator(end), arguments.rend()));
        } catch (const CLI::Success& request) {
            m_app.exit(request);
            return std::nullopt;
        } catch (const CLI::ParseError& error) {
            throw InputError("usage", describe(error), advice());
        }
        if (m_app.get_subcommands().empty()) {
            throw InputError("usage", "no command was given",
                             "Run `cudaprov --help` for the commands.");
        }
        m_options.command = m_app.get_subcommands()[0]->get_name();
        if (m_options.command == "run" && m_options.program.empty()) {
            throw InputError("usage", "run needs a command after '--'", k_run_advice);
        }
        if (m_options.command == "doctor" && dashes != arguments.end()) {
            if (m_options.program.empty())
                throw InputError("usage", "no command follows '--'", k_doctor_advice);
            if (!m_options.log.empty() || !m_options.host_file.empty()) {
                throw InputError("usage",
                                 "a command is diagnosed on this machine, by its own output",
                                 "Leave out --log and --host, or the command.");
            }
        }
        if (m_options.json && (m_options.report || m_options.causes))
            throw InputError("usage", "--report and --causes print Markdown", "Leave out --json.");
        return m_options;
    }

    [[nodiscard]] const CLI::App& definitions() const { return m_app; }

private:
    static constexpr const char* k_run_advice = "Write `cudaprov run [NAME] -- python train.py`.";

    static constexpr const char* k_doctor_advice =
        "Write `cudaprov doctor --log FILE`, or `cudaprov doctor -- python train.py`.";

    std::string describe(const CLI::ParseError& error) const {
        const Strings extra = m_app.remaining(true);
        if (extra.empty() || dynamic_cast<const CLI::ExtrasError*>(&error) == nullptr)
            return error.what();
        if (extra[0].starts_with('-')) return fmt::format("unknown option '{}'", extra[0]);
        return fmt::format(
            fmt::runtime(m_app.get_subcommands().empty() ? "unknown command '{}'"
                                                         : "unexpected argument '{}'"),
            extra[0]);
    }

    std::string advice() const {
        const CLI::App* command =
            m_app.get_subcommands().empty() ? &m_app : m_app.get_subcommands()[0];
        if (command->get_name() == "run") return k_run_advice;
        const Strings extra = m_app.remaining(true);
        if (command->get_name() == "doctor" && !extra.empty() && !extra[0].starts_with('-'))
            return k_doctor_advice;
        Strings known;
        if (!extra.empty() && extra[0].starts_with('-')) {
            for (const CLI::Option* option : command->get_options()) {
                for (const auto& name : option->get_lnames()) known.push_back("--" + name);
            }
        } else if (!extra.empty()) {
            for (const CLI::App* other : command->get_subcommands({}))
                known.push_back(other->get_name());
        }
        return fmt::format("{}See `cudaprov {}--help`.",
                           known.empty() ? "" : did_you_mean(extra[0], known),
                           command == &m_app ? "" : command->get_name() + " ");
    }

    void add_common(CLI::App& app) {
        app.add_flag_callback(
            "--json", [this] { m_options.json = true; }, "Print one JSON object");
        app.add_option_function<Strings>(
               "--manifest",
               [this](const Strings& folders) { append(m_options.manifests, folders); },
               "Lay this folder's compatibility data over the built-in")
            ->type_name("DIR")
            ->allow_extra_args(false);
    }

    CLI::App& add(const std::string& name, const std::string& summary, const Strings& examples) {
        CLI::App& command = *m_app.add_subcommand(name, summary);
        command.footer("Examples:\n  " + join(examples, "\n  "));
        add_common(command);
        return command;
    }

    void add_scope(CLI::App& command) {
        auto* user = command.add_flag("--user", m_options.user, "This user's environments");
        command.add_flag("--system", m_options.system, "The system-wide environments")
            ->excludes(user);
    }

    void add_name(CLI::App& command) {
        command.add_option("NAME", m_options.name,
                           "Default: that of ./env.yaml, else the default or only one");
        add_scope(command);
    }

    void add_timeout(CLI::App& command) {
        command
            .add_option("--timeout", m_options.timeout,
                        "Give up on a check or a download that hangs (default 60)")
            ->type_name("SECONDS")
            ->check(CLI::Range(1, 86400).description(""));
    }

    void add_plan_options(CLI::App& command) {
        command.add_option("FILE", m_options.file, "Default: env.yaml");
        command
            .add_option("--host", m_options.host_file,
                        "Choose for the machine that this file describes")
            ->type_name("FILE");
        add_scope(command);
        command.add_flag("--upgrade", m_options.upgrade,
                         "Ignore the lock, and take the newest that fit");
        if (command.get_name() == "plan" || command.get_name() == "apply") {
            command.add_flag("--replace", m_options.replace,
                             "Take over a name that another file has");
            command
                .add_flag("--locked", m_options.locked,
                          "Fail if anything would differ from the lock")
                ->excludes("--upgrade");
            command.add_flag("--offline", m_options.offline,
                             "Use only the store, the caches and the folders in `sources`");
        }
    }

    void add_frameworks(CLI::App& command, std::string_view help) {
        for (const auto& id : builtin_framework_components()) {
            const std::string& key = id.key();
            command
                .add_option("--" + key, m_options.frameworks[key],
                            replace_all(std::string(help), "{}", id.title()))
                ->type_name("VERSION")
                ->expected(0, 1)
                ->default_str("latest");
        }
    }

    void add_planning_commands() {
        auto& init = add("init", "Write a first env.yaml that suits this machine and the project",
                         {"cudaprov init", "cudaprov init old/env.yaml --tensorflow 2.2",
                          "cudaprov init --from requirements/train.txt"});
        init.add_option("FILE", m_options.file, "Default: env.yaml");
        add_frameworks(init, "Use this {}, whatever the project asks for");
        init.add_option(
                "--from", m_options.from,
                "Default: the environment.yml, requirements.txt or pyproject.toml beside FILE")
            ->type_name("FILE");

        auto& plan = add("plan", "Show the stack, the reasons and every change; write nothing",
                         {"cudaprov plan", "cudaprov plan env.yaml --host server.yaml",
                          "cudaprov plan --check --json"});
        add_plan_options(plan);
        plan.add_flag("--check", m_options.check, "Exit 5 when there are changes to make");

        auto& apply = add("apply", "Show the plan, ask, install it, verify it and write the lock",
                          {"cudaprov apply --user", "sudo cudaprov apply env.yaml --yes",
                           "cudaprov apply --locked --yes"});
        add_plan_options(apply);
        apply.add_flag("-y,--yes", m_options.yes, "Do not ask; accept the plan and its licences");
        apply.add_flag("--replace-driver", m_options.replace_driver,
                       "Allow replacing a working driver; --yes does not");
        apply.add_flag("--no-verify", m_options.no_verify, "Skip the checks");
        add_timeout(apply);
    }

    void add_locking_commands() {
        auto& lock = add("lock", "Write the lock, and install nothing",
                         {"cudaprov lock", "cudaprov lock --upgrade --host server.yaml"});
        add_plan_options(lock);
        add_timeout(lock);

        auto& bundle =
            add("bundle", "Put all that a file needs in a folder, for a machine with no network",
                {"cudaprov bundle env.yaml /media/usb/vision --host server.yaml",
                 "cudaprov apply /media/usb/vision --offline"});
        add_plan_options(bundle);
        bundle.get_option("FILE")->required()->description("The env.yaml");
        bundle.add_option("DIR", m_options.folder, "A new folder, or an earlier bundle to update")
            ->required();
        bundle.add_flag("-y,--yes", m_options.yes, "Do not ask, even on a terminal");
        add_timeout(bundle);
    }

    void add_using_commands() {
        auto& verify =
            add("verify", "Check an environment against the machine as it is now",
                {"cudaprov verify", "cudaprov verify vision --require-gpu",
                 "cudaprov verify --driver-only", "cudaprov verify --python .venv/bin/python"});
        add_name(verify);
        verify.add_flag("--deep", m_options.deep,
                        "Also hash every file, and compute with cuBLAS, cuDNN and the framework");
        verify.add_flag("--require-gpu", m_options.require_gpu,
                        "Exit 1 unless the kernel ran on a GPU");
        verify
            .add_flag("--driver-only", m_options.driver_only,
                      "Check the driver and GPUs, with no environment")
            ->excludes("NAME");
        verify.add_flag("--all", m_options.all, "Check every environment")
            ->excludes("NAME")
            ->excludes("--driver-only");
        verify
            .add_option("--python", m_options.python,
                        "Check any Python's frameworks and CUDA libraries on the GPU")
            ->type_name("FILE")
            ->check(CLI::Validator(
                [](const std::string& name) { return name.empty() ? "it is empty" : ""; }, ""))
            ->excludes("NAME")
            ->excludes("--driver-only")
            ->excludes("--all");
        verify.add_option("--format", m_options.format, "Default: text")
            ->check(CLI::IsMember({"text", "prometheus"}));
        add_metrics(verify, "Also write cudaprov.prom in this folder, for node_exporter");
        add_timeout(verify);

        add_name(add("run", "Run the command after '--' in an environment",
                     {"cudaprov run -- python train.py", "cudaprov run vision -- bash"}));

        auto& env = add("env", "Print an environment's variables, to enter it or to switch to it",
                        {"eval \"$(cudaprov env vision)\"", "eval \"$(cudaprov env --off)\"",
                         "cudaprov env vision --format lmod > modulefiles/vision.lua"});
        add_name(env);
        env.add_option("--format", m_options.format, "Default: sh")
            ->check(CLI::IsMember(
                {"sh", "bash", "zsh", "fish", "dotenv", "systemd", "lmod", "github"}));
        env.add_flag("--off", m_options.off, "Leave the environment that this shell is in")
            ->excludes("NAME");
    }

    void add_metrics(CLI::App& command, const std::string& help) {
        command.add_option("--metrics", m_options.metrics, help)
            ->type_name("DIR")
            ->check(CLI::Validator(CLI::ExistingDirectory).description(""));
    }

    void add_export() {
        auto& command =
            add("export", "Print a Dockerfile, cloud-init user data or a Jupyter kernel",
                {"cudaprov export dockerfile > Dockerfile",
                 "cudaprov export cloud-init --package URL --sha256 DIGEST > user-data",
                 "cudaprov export kernelspec vision --install"});
        command.add_option("KIND", m_options.kind, "What to print")
            ->required()
            ->check(CLI::IsMember({"dockerfile", "cloud-init", "kernelspec"}));
        command.add_option("FILE", m_options.name,
                           "Default: env.yaml; for a kernelspec, also an environment's name");
        add_scope(command);
        command.add_option("--host", m_options.host_file, "The machine that the lock is for")
            ->type_name("FILE");
        command
            .add_option("--base", m_options.base, "Default: the distribution that suits the lock")
            ->type_name("IMAGE");
        command
            .add_option("--package", m_options.package,
                        "cudaprov's own: a .deb in the build's context, or for cloud-init a URL")
            ->type_name("FILE");
        command.add_option("--sha256", m_options.sha256, "That of the package at the URL")
            ->type_name("DIGEST");
        command.add_flag("--locked", m_options.locked, "Have cloud-init apply with --locked");
        command.add_flag("--install", m_options.install, "Put the kernelspec where Jupyter looks");
    }

    void add_monitor() {
        auto& monitor = add("monitor", "Watch for drift: show what does, or have just those named",
                            {"sudo cudaprov monitor --daily --apt-hook",
                             "sudo cudaprov monitor --metrics /var/lib/prometheus/node-exporter",
                             "sudo cudaprov monitor --off"});
        monitor.add_flag("--daily", m_options.daily,
                         "A systemd timer verifies after boot and daily");
        add_metrics(monitor, "The same, and it writes cudaprov.prom in this folder");
        monitor.add_flag("--apt-hook", m_options.apt_hook,
                         "apt warns when it has harmed the driver");
        auto* off = monitor.add_flag("--off", m_options.off, "Remove them all");
        auto* warn = monitor.add_flag("--warn", m_options.warn, "Print the hook's warnings now");
        for (const char* other : {"--daily", "--metrics", "--apt-hook"}) {
            off->excludes(other);
            warn->excludes(other);
        }
        warn->excludes(off);
        monitor.add_flag("--dry-run", m_options.dry_run, "Only say what would change");
    }

    void add_doctor() {
        auto& doctor =
            add("doctor",
                "Say why the GPU is not used, from this machine, a log, or the command after '--'",
                {"cudaprov doctor", "cudaprov doctor --python .venv/bin/python",
                 "cudaprov doctor --log train.log", "cudaprov doctor -- python train.py"});
        auto* log = doctor.add_option("--log", m_options.log, "Read this log; - is standard input")
                        ->type_name("FILE");
        auto* python =
            doctor
                .add_option("--python", m_options.python, "Examine this Python's environment too")
                ->type_name("FILE");
        auto* host = doctor
                         .add_option("--host", m_options.host_file,
                                     "Go by the machine that this file describes")
                         ->type_name("FILE")
                         ->excludes(python);
        auto* here = doctor
                         .add_flag("--here", m_options.here,
                                   "The log is from this machine, whatever it suggests")
                         ->needs(log)
                         ->excludes(host);
        doctor.add_flag("--log-only", m_options.log_only, "Do not look at this machine")
            ->needs(log)
            ->excludes(host)
            ->excludes(here)
            ->excludes(python);
        doctor.add_flag("--report", m_options.report,
                        "Print Markdown for a bug report, without names or tokens");
        doctor.add_flag("--causes", m_options.causes, "List the causes that it knows");
        add_timeout(doctor);
    }

    void add_managing_commands() {
        auto& status =
            add("status", "List the environments, and each GPU's memory, load and processes",
                {"cudaprov status", "cudaprov status --watch", "cudaprov status --json"});
        add_scope(status);
        auto* watch = status.add_flag("--watch", m_options.watch, "Refresh until Ctrl-C");
        status.add_option("--interval", m_options.interval, "Between refreshes (default 2)")
            ->type_name("SECONDS")
            ->check(CLI::Range(1, 86400).description(""))
            ->needs(watch);

        auto& use = add("use", "Make an environment the default",
                        {"sudo cudaprov use vision", "sudo cudaprov use --none"});
        auto* name = use.add_option("NAME", m_options.name, "The environment");
        use.add_flag("--none", m_options.none, "Have no default")->excludes(name);
        add_scope(use);

        auto& remove = add("remove", "Uninstall an environment", {"cudaprov remove vision"});
        remove.add_option("NAME", m_options.name, "The environment")->required();
        remove.add_flag("-y,--yes", m_options.yes, "Do not ask, even on a terminal");
        add_scope(remove);

        auto& rollback = add("rollback", "Go back to the generation before, with no network",
                             {"cudaprov rollback", "cudaprov rollback vision --to 3"});
        add_name(rollback);
        rollback.add_option("--to", m_options.generation, "This generation, earlier or later")
            ->type_name("NUMBER");

        auto& gc = add("gc", "Delete old generations, and the downloads that nothing needs",
                       {"cudaprov gc --dry-run", "sudo cudaprov gc --keep 1"});
        gc.add_option("--keep", m_options.keep,
                      "Generations of each environment, with the current one (default 2)")
            ->type_name("COUNT")
            ->check(CLI::Range(1, 100000).description(""));
        gc.add_flag("--dry-run", m_options.dry_run, "Only say what would go");
        gc.add_flag("--force", m_options.force,
                    "Delete old generations even with files added by hand");
        gc.add_flag("-y,--yes", m_options.yes, "Accepted for scripts; gc never asks");
        add_scope(gc);
    }

    void add_gpus(CLI::App& command, const std::string& help) {
        command.add_option("--gpu", m_options.gpus, help)
            ->type_name("NAME")
            ->allow_extra_args(false);
    }

    void add_looking_commands() {
        add("host", "Print this machine as a host file", {"cudaprov host > server.yaml"});

        auto& matrix = add("matrix", "Show which release works with which CUDA, GPU and driver",
                           {"cudaprov matrix", "cudaprov matrix --gpu 2080ti --driver 470.256.02",
                            "cudaprov matrix --pytorch --cuda 11.8"});
        add_frameworks(matrix, "Show these releases of {}");
        matrix.add_option("--cuda", m_options.cuda, "Only those that run with this CUDA")
            ->type_name("VERSION");
        add_gpus(matrix, "Only those that run on this GPU; may be repeated");
        matrix.add_option("--driver", m_options.driver, "Only those that run on this driver")
            ->type_name("VERSION");
        matrix.add_option("--format", m_options.format, "Default: text")
            ->check(CLI::IsMember({"text", "markdown"}));

        auto& inspect = add(
            "inspect", "Show the CUDA libraries that a binary needs and the GPUs it has code for",
            {"cudaprov inspect /usr/local/cuda/lib64",
             "cudaprov inspect tensorflow.whl --gpu 'GTX 1080'", "cudaprov inspect .venv"});
        inspect.add_option("FILE", m_options.file, "A shared library, program, wheel or folder")
            ->required();
        add_gpus(inspect, "Compare with this GPU, not this machine's; may be repeated");
        inspect
            .add_option("--host", m_options.host_file,
                        "Compare with the machine that this file describes")
            ->type_name("FILE");
    }

    CLI::App m_app{
        "Installs TensorFlow, PyTorch or JAX with a CUDA, cuDNN and driver that work on this GPU.",
        "cudaprov"};
    Options m_options;
};

}  // namespace

std::optional<Options> parse_options(Strings arguments) {
    // `cudaprov help plan`
    if (!arguments.empty() && arguments[0] == "help") {
        arguments.erase(arguments.begin());
        arguments.emplace_back("--help");
    }
    return Parser().parse(arguments);
}

std::string version_line() { return std::string("cudaprov ") + CUDAPROV_VERSION; }

const CLI::App& command_definitions() {
    static Parser parser;
    return parser.definitions();
}

}  // namespace cudaprov
