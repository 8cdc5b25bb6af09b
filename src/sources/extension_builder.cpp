#include "sources/extension_builder.hpp"

#include "base/sha256.hpp"
#include "embedded/narrow_targets_py.hpp"
#include "host/capacity.hpp"
#include "model/wheel_name.hpp"
#include "os/file_contents.hpp"
#include "os/files.hpp"
#include "plan/lock_policy.hpp"
#include "resolve/package_rules.hpp"
#include "sources/build_log.hpp"
#include "sources/extension_source.hpp"
#include "sources/gather.hpp"
#include "store/wheel_scans.hpp"
#include "store/wheels.hpp"

namespace cudaprov {
namespace {

// "80;120" for 8.6 and 12.0.
std::string generations_of(const std::vector<Version>& targets) {
    Strings numbers;
    for (const auto& target : targets) add_once(numbers, fmt::format("{}0", target.major()));
    return join(numbers, ";");
}

// Ninja hands this to a shell, with nvcc's arguments after it.
std::string narrowed_nvcc(Builder& builder, const Variables& toolchain,
                          const std::vector<Version>& targets) {
    const auto toolkit = toolchain.find("CUDA_HOME");
    const std::string nvcc = toolkit == toolchain.end() ? "nvcc" : toolkit->second + "/bin/nvcc";
    const std::string script = "narrow_targets.py";
    const fs::path folder =
        builder.new_folder({{script, std::string(embedded::narrow_targets_py())}});
    return fmt::format("{} -S {} {} {}", shell_quote(builder.python().string()),
                       shell_quote((folder / script).string()), shell_quote(nvcc),
                       join(texts_of(targets), ","));
}

fs::path wheel_in(const fs::path& folder) {
    const auto files = list_folder(folder);
    const auto wheel = std::ranges::find(files, ".whl", &fs::path::extension);
    return wheel == files.end() ? fs::path() : *wheel;
}

}  // namespace

std::string ExtensionBuilder::inputs_of(const std::string& source) const {
    const Stack& stack = m_plan.stack;
    Strings inputs{source, stack.arch};
    for (const auto& [id, version] : stack.versions()) {
        if (id.key() == m_plan.packages.extension_rules.framework || id == Component::cuda ||
            id == Component::nvcc || id == Component::gcc)
            inputs.push_back(id.key() + " " + version);
    }
    inputs.push_back(stack.python.value().version.series().str());
    // A setup.py takes its options from variables.
    for (const auto& [name, value] : m_plan.generation.variables) {
        if (!m_plan.packages.extension_rules.is_about_speed(name))
            inputs.push_back(fmt::format("{}={}", name, value));
    }
    return sha256_of_text(join(inputs, "\n"));
}

std::string ExtensionBuilder::index_key_of(const std::string& source) const {
    return "extension+" +
           sha256_of_text(inputs_of(source) + join(texts_of(m_plan.stack.targets), ";"));
}

StoreEntry ExtensionBuilder::keep_archive(const Artifact& file, const fs::path& folder) const {
    return Store(m_context.home).add({file, {}, folder});
}

std::optional<StoreEntry> ExtensionBuilder::locked_archive(const std::string& source) const {
    const auto locked =
        std::ranges::find(m_plan.pins.extensions, inputs_of(source), &Artifact::version);
    if (locked == m_plan.pins.extensions.end()) return std::nullopt;
    if (auto entry = Store(m_context.home).take({locked->name, locked->sha256, {}})) return entry;
    const auto mirrored = gather_from_mirrors(m_context, {package_of(*locked)}, locked->name);
    if (!mirrored) return std::nullopt;
    const fs::path folder = create_private_folder(m_context.home.scratch(), "built-");
    copy_contents(mirrored->at(0), folder / locked->file);
    discard_download(m_context.home, mirrored->at(0));
    return keep_archive(*locked, folder);
}

StoreEntry ExtensionBuilder::unpacked(const StoreEntry& archive) const {
    const Artifact& built = archive.artifact;
    const Package package = package_of_file(built.file).value_or(Package());
    const Artifact file{Component::packages, SourceId::pip,
                        package.name,        package.version,
                        built.file,          wheel_key(built, m_plan.generation.lock)};
    auto entry = take_wheel(m_context.home, file.name, file.sha256);
    return entry ? std::move(*entry)
                 : store_wheel(m_context.home, file, archive.folder / file.file);
}

bool ExtensionBuilder::serves_gpus(const StoreEntry& wheel) const {
    Strings code;
    for (const auto& scan : scans_of(m_context.home, wheel)) append(code, scan.code);
    return code.empty() || std::ranges::all_of(m_plan.stack.gpus, [&](const Gpu& gpu) {
               return code_serves(code, gpu);
           });
}

StoreEntry ExtensionBuilder::take(const StoreEntry& archive, const std::string& source) {
    Artifact file = archive.artifact;
    // Two builds can give the same bytes, and so share an entry.
    file.version = inputs_of(source);
    add_once(m_files, file);
    std::ranges::sort(m_files, {}, &Artifact::name);
    return unpacked(archive);
}

std::optional<StoreEntry> ExtensionBuilder::find(const std::string& source) {
    // The lock may come from a machine with other GPUs.
    if (const auto archive = locked_archive(source); archive && serves_gpus(unpacked(*archive)))
        return take(*archive, source);
    if (const auto archive = Store(m_context.home).recall(index_key_of(source)))
        return take(*archive, source);
    return std::nullopt;
}

Variables ExtensionBuilder::variables_for(const fs::path& folder, int jobs) {
    const ExtensionRules& rules = m_plan.packages.extension_rules;
    const std::string framework = Component::from_key(rules.framework).info().package;
    Strings requirements = build_requirements_of(folder);
    append(requirements, setup_requirements_of(folder));
    std::erase_if(requirements, [&](const std::string& text) {
        return parse_requirement(text).name == framework;
    });
    append(requirements, rules.tools);
    if (!m_toolchains.contains(requirements))
        m_toolchains[requirements] =
            m_make_toolchain(m_clients.builder().new_shared_folder(), requirements);
    Variables variables = m_toolchains.at(requirements);
    const std::string nvcc = narrowed_nvcc(m_clients.builder(), variables, m_plan.stack.targets);
    for (const auto& [name, text] : rules.variables) {
        if (m_plan.stack.targets.empty() && !rules.is_about_speed(name)) continue;
        std::string value = replace_all(text, "{jobs}", std::to_string(jobs));
        value = replace_all(value, "{generations}", generations_of(m_plan.stack.targets));
        variables.emplace(name, replace_all(value, "{nvcc}", nvcc));
    }
    return variables;
}

StoreEntry ExtensionBuilder::build(const std::string& title, const std::string& source,
                                   const fs::path& folder) {
    if (std::ranges::count(m_plan.pins.extensions, inputs_of(source), &Artifact::version) == 0)
        refuse_under_lock(m_plan, fmt::format("has no wheel of {} as it is now", title));
    const int jobs = jobs_for(probe_capacity(), m_plan.packages.extension_rules.bytes_per_job);
    const Variables variables = variables_for(folder, jobs);
    Builder& builder = m_clients.builder();
    const fs::path output = builder.new_folder();
    fs::create_directories(m_context.home.builds());
    const fs::path log =
        m_context.home.builds() /
        (lockable_name(m_plan.environment.name + "-" + fs::path(title).filename().string()) +
         ".log");
    Command command =
        Pip(m_context, builder, IndexSettings().cut_off(output))
            .command({"wheel", "--wheel-dir", output.string()},
                     {"--verbose", "--no-deps", "--no-build-isolation", folder.string()});
    for (const auto& [name, value] : variables) command.variables[name] = value;
    command.log = log;
    BuildCount count;
    command.on_tick = [&](std::string_view /*output*/) {
        // A compiler's warnings can push the last count out of the log's end.
        count = last_count(log).value_or(count);
        m_context.progress.count(count.done, count.total);
    };

    m_context.progress.note(fmt::format("The log of {} is {}.", title, log.string()));
    const ProgressStep step(m_context.progress,
                            fmt::format("Compiling {}, with room for {}", title,
                                        counted(static_cast<std::size_t>(jobs), "job")));
    const ProcessResult outcome = builder.run(std::move(command));
    if (!outcome.ok() || wheel_in(output).empty()) {
        throw Error(
            "build-failed",
            fmt::format("{} does not compile against {}{}", title,
                        summary_of(m_plan.stack.versions()),
                        quote_output(first_compiler_error(log))),
            fmt::format("The whole log is {}. An extension often needs the framework of its time, "
                        "which the file can name. If memory ran out, set MAX_JOBS under `env:`.",
                        log.string()));
    }
    const fs::path kept = create_private_folder(m_context.home.scratch(), "built-");
    const fs::path wheel = builder.take(wheel_in(output), kept);
    rename_path(log, kept / "build.log");
    const std::string name = wheel.filename().string();
    const StoreEntry archive = keep_archive(
        {Component::extensions, SourceId::build, package_of_file(name).value_or(Package()).name,
         inputs_of(source), name, sha256_of_file(wheel)},
        kept);
    Store(m_context.home).remember(index_key_of(source), archive.artifact.sha256);
    return take(archive, source);
}

}  // namespace cudaprov
