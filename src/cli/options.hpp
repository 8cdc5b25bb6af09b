#pragma once

#include <variant>

#include "engine/apply.hpp"
#include "engine/collector.hpp"
#include "engine/doctor.hpp"
#include "engine/edit.hpp"
#include "engine/export.hpp"
#include "engine/init.hpp"
#include "engine/inspect.hpp"
#include "engine/matrix.hpp"
#include "engine/monitor.hpp"
#include "engine/verification.hpp"

namespace cudaprov {

// What every command takes.
struct CommonOptions {
    bool json = false;
    Strings overlays;
};

struct InitOptions {
    InitRequest request;
};
struct PlanOptions {
    Intent intent;
    bool check = false;
};
struct ApplyOptions {
    Intent intent;
    ApplySettings settings;
    PackageEdit edit;  // with no packages but for `add` and `drop`
};
struct LockOptions {
    Intent intent;
};
struct BundleOptions {
    Intent intent;
    fs::path folder;
    bool yes = false;
};
struct VerifyCommandOptions {
    VerifyRequest request;
    bool as_metrics = false;
};
struct RunOptions {
    Selection selection;
    Strings program;
};

enum class EnvFormat : std::uint8_t { sh, fish, github, dotenv, systemd, lmod, cmd, powershell };
struct EnvOptions {
    Selection selection;
    std::optional<EnvFormat> format;  // nothing for that of the shell
    bool off = false;
};
struct DoctorOptions {
    DoctorRequest request;
    bool causes = false;
};

enum class ExportKind : std::uint8_t { dockerfile, cloud_init, kernelspec };
struct ExportOptions {
    ExportKind kind = ExportKind::dockerfile;
    Selection selection;  // its name is the file, but for a kernelspec
    fs::path host_file;
    std::string base;
    std::string package;
    std::string sha256;
    bool locked = false;
    bool install = false;
};
struct MonitorOptions {
    MonitorRequest request;
    bool warn = false;
};
struct StatusOptions {
    std::optional<Scope> scope;
    bool watch = false;
    int interval = 2;
};
struct UseOptions {
    Selection selection;
    bool none = false;
};
struct RemoveOptions {
    Selection selection;
    bool yes = false;
};
struct RollbackOptions {
    Selection selection;
    std::string generation;
};
struct GcOptions {
    std::optional<Scope> scope;
    CollectOptions collect;
};
struct HostOptions {};
struct MatrixOptions {
    MatrixRequest request;
    bool as_markdown = false;
};
struct InspectOptions {
    InspectRequest request;
};

using CommandOptions =
    std::variant<InitOptions, PlanOptions, ApplyOptions, LockOptions, BundleOptions,
                 VerifyCommandOptions, RunOptions, EnvOptions, DoctorOptions, ExportOptions,
                 MonitorOptions, StatusOptions, UseOptions, RemoveOptions, RollbackOptions,
                 GcOptions, HostOptions, MatrixOptions, InspectOptions>;

struct CommandLine {
    CommonOptions common;
    CommandOptions command;
};

// Nothing when help or the version was asked for and has been printed. Throws InputError.
std::optional<CommandLine> parse_command_line(Strings arguments);

// As the command line spells it.
const std::string& name_of(ExportKind kind);

}  // namespace cudaprov
