#include "verify/package_runs.hpp"

#include "host/tools.hpp"
#include "model/requirement.hpp"
#include "model/rule_ids.hpp"
#include "os/files.hpp"
#include "resolve/package_needs.hpp"
#include "verify/advice.hpp"
#include "verify/package_checks.hpp"
#include "verify/probe_child.hpp"
#include "verify/side_by_side.hpp"

namespace cudaprov {
namespace {

class PackageRun {
public:
    PackageRun(const VenvPackages& venv, const ScannedPackage& package, const DriverView& driver,
               const Check& kernel)
        : m_venv(venv),
          m_package(package),
          m_known(*package.known),
          m_driver(driver),
          m_blocker(driver.check.status == Status::pass ? kernel : driver.check),
          m_gpu_works(m_blocker.status == Status::pass || m_blocker.status == Status::warn),
          m_import_id("import:" + package.installed.name),
          m_op_id(fmt::format("{}:{}", rule::k_package_op, package.installed.name)) {}

    // `earlier` are the checks of its files.
    [[nodiscard]] Checks run(const Checks& earlier) const {
        const auto problem = std::ranges::find_if(earlier, [](const Check& check) {
            return check.status == Status::fail ||
                   (check.status == Status::warn && check.cause != "cpu-only-build" &&
                    check.cause != "library-shadowed");
        });
        const bool computes = m_gpu_works && m_driver.hosts_libraries && !m_known.probe.empty() &&
                              problem == earlier.end();
        const auto answers =
            computes ? run_on_each_gpu() : std::vector{m_venv.try_import(m_known.module)};
        // An import that fails on only some GPUs is a failure of the operation on those.
        const auto with_import = std::ranges::find_if(
            answers, [](const Answer& one) { return one.facts["imported"].boolean(); });
        const Answer& answer = with_import == answers.end() ? answers.at(0) : *with_import;
        Check imported = check_import(answer);
        // Its cause has been reported, and weighed.
        if (imported.status == Status::fail && problem != earlier.end())
            imported = skipped_after(m_import_id, *problem);
        if (m_known.probe.empty()) return {imported};
        if (!m_gpu_works) return {imported, skipped_after(m_op_id, m_blocker)};
        if (problem != earlier.end() || !answer.facts["imported"])
            return {imported,
                    skipped_after(m_op_id, problem == earlier.end() ? imported : *problem)};
        return {imported,
                computes ? check_operation(answers) : skipped_for_partial_driver(m_op_id)};
    }

private:
    [[nodiscard]] std::vector<Answer> run_on_each_gpu() const {
        return ask_each_gpu(m_venv.prober, m_driver.selectors, m_driver.gpus.size(),
                            [&](const Prober& prober, std::size_t ordinal) {
                                return m_venv.try_import(prober, m_known.module,
                                                         {m_known.probe, std::to_string(ordinal)});
                            });
    }

    [[nodiscard]] Check check_origins(const Answer& answer) const {
        for (const fs::path path :
             m_venv.generation == nullptr ? Strings() : answer.facts["libraries"].texts()) {
            if (!is_stack_soname(m_venv.manifest, path.filename().string()) ||
                is_within(path, real_path(m_venv.generation->folder)))
                continue;
            return {m_import_id, Status::warn,
                    fmt::format("{} loads {}, from outside the environment", m_package.title(),
                                path.string()),
                    "library-shadowed",
                    k_on_windows ? advice::k_shadow
                                 : "Remove that copy from LD_PRELOAD and LD_LIBRARY_PATH, or run "
                                   "`cudaprov apply "
                                   "--upgrade`."};
        }
        return {m_import_id, Status::pass, m_package.title() + " imports"};
    }

    [[nodiscard]] std::string fix_for_error() const {
        const PackageBuild* build = m_known.build_of(m_package.installed.version);
        for (const auto& text : build == nullptr ? Strings() : build->bounds) {
            const Requirement bound = parse_requirement(text);
            const ScannedPackage* other = m_venv.find(bound.name);
            if (other != nullptr && !bound.allows(other->installed.version))
                return fmt::format("It does not work with {}. Install `{}`.", other->title(), text);
        }
        return fmt::format("Take a release of {} that was made for this stack.",
                           m_package.installed.name);
    }

    [[nodiscard]] Check check_import(const Answer& answer) const {
        if (answer.facts["imported"]) return check_origins(answer);
        if (!m_driver.hosts_libraries && contains(answer.message, k_platform.driver_library))
            return {m_import_id, Status::skip, "it cannot be imported without NVIDIA's driver",
                    "driver-missing"};
        const Check check{
            m_import_id, Status::warn,
            fmt::format("importing {} fails: {}", m_known.module, last_lines(answer.message, 4)),
            "python-dependency", fix_for_error()};
        // Some packages start CUDA as they are imported.
        return answer.error == "not-loaded" || (m_gpu_works && m_driver.hosts_libraries)
                   ? m_venv.failure(rule::k_package_op, check)
                   : check;
    }

    [[nodiscard]] Check check_operation(const std::vector<Answer>& answers) const {
        Check worst{m_op_id, Status::pass};
        Strings lines;
        std::size_t passed = 0;
        for (std::size_t ordinal = 0; ordinal < answers.size(); ++ordinal) {
            if (answers[ordinal].error.empty()) {
                ++passed;
                continue;
            }
            const Check check = failed_operation(answers[ordinal]);
            lines.push_back((answers.size() > 1 ? fmt::format("GPU {}: ", ordinal) : "") +
                            check.detail);
            if (gravity_of(check.status) > gravity_of(worst.status)) worst = check;
        }
        if (passed > 0) {
            lines.push_back(fmt::format("{} computes on {}", m_package.title(),
                                        counted(passed, lines.empty() ? "GPU" : "other GPU")));
        }
        worst.detail = join(lines, "\n");
        return worst;
    }

    [[nodiscard]] Check failed_operation(const Answer& answer) const {
        const std::string message = last_lines(answer.message, 4);
        if (answer.error == "out-of-memory") return {m_op_id, Status::skip, message, answer.error};
        if (answer.error == "bad-probe")
            return {
                m_op_id, Status::skip,
                fmt::format("the manifest's probe does not fit {}: {}", m_package.title(), message),
                answer.error};
        const Check check{
            m_op_id, Status::warn,
            fmt::format("{} does not compute on the GPU: {}", m_package.title(), message),
            answer.error == "wrong-result" ? answer.error : "package-failure", fix_for_error()};
        // The driver may be compiling its PTX.
        return answer.error == "hung" ? check : m_venv.failure(rule::k_package_op, check);
    }

    const VenvPackages& m_venv;
    const ScannedPackage& m_package;
    const KnownPackage& m_known;
    const DriverView& m_driver;
    const Check& m_blocker;
    bool m_gpu_works;
    std::string m_import_id;
    std::string m_op_id;
};

Check check_triton(const VenvPackages& venv) {
    const std::string script = fmt::format(
        "import json, sysconfig; print('{}' + "
        "json.dumps(dict(folder=sysconfig.get_path('include'))))",
        k_probe_answer);
    const fs::path headers =
        venv.prober.ask_program(python_command(venv.python, script), venv.prober.time_limit)
            .facts["folder"]
            .text();
    const Variables& variables = venv.prober.variables;
    const auto compiler = variables.contains("CC")
                              ? std::optional<fs::path>(variables.at("CC"))
                              : find_c_compiler(search_folders(
                                    variables.contains("PATH") ? variables.at("PATH") : ""));
    Strings lacks;
    if (!compiler) lacks.emplace_back("a C compiler");
    if (!is_file(headers / "Python.h")) lacks.emplace_back("Python's headers");
    if (compiler && lacks.empty())
        return {"triton", Status::pass,
                fmt::format("it has {} and Python's headers", compiler->string())};
    return {"triton", Status::warn,
            fmt::format("it lacks {}, so torch.compile and other Triton kernels will fail",
                        join_words(lacks)),
            "compiler-missing",
            std::string("Run `sudo apt install gcc python3-dev`.") +
                (venv.generation == nullptr
                     ? ""
                     : " Without root, `cudaprov apply --upgrade` takes them from conda.")};
}

}  // namespace

Checks check_packages(const VenvPackages& venv, const std::vector<Gpu>& gpus,
                      const DriverView& driver, const Check& kernel) {
    const bool is_for_gpus = venv.generation == nullptr || venv.generation->has_cuda();
    Checks checks;
    for (const auto& package : venv.packages) {
        const Checks of_files = check_package_files(venv, package, gpus);
        append(checks, of_files);
        if (is_for_gpus && package.known != nullptr && !package.known->module.empty())
            append(checks, PackageRun(venv, package, driver, kernel).run(of_files));
    }
    // Triton for Windows is another project's, with a compiler of its own.
    if (is_for_gpus && !k_on_windows && venv.find("triton") != nullptr)
        checks.push_back(check_triton(venv));
    return checks;
}

}  // namespace cudaprov
