#include <array>

#include "base/yaml.hpp"
#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/planning.hpp"
#include "cli/terminal.hpp"
#include "host/existing_cuda.hpp"
#include "os/file_contents.hpp"
#include "resolve/driver_choice.hpp"
#include "resolve/fitness.hpp"

namespace cudaprov {
namespace {

using Support = GpuFit::Support;

struct Inspection {
    std::vector<BinaryFacts> files;  // those that have GPU code or need CUDA, with CUDA needs only
    Strings needs;                   // that none of the files provides
    std::set<GpuTarget> targets;
    std::vector<GpuFit> fits;
    Strings notes;
    Strings problems;  // beside the GPUs
};

Strings names_of(const std::set<GpuTarget>& targets, bool ptx) {
    Strings names;
    for (const auto& target : targets) {
        if (target.is_ptx == ptx) names.push_back(target.name());
    }
    return names;
}

void judge_toolkit(const Manifest& manifest, const Host& host, Inspection& inspection) {
    Strings sonames = inspection.needs;
    for (const auto& file : inspection.files) sonames.push_back(file.linkage.soname);
    const auto toolkits = toolkits_with(manifest, sonames);
    if (!toolkits) return;
    if (toolkits->empty()) {
        inspection.notes.emplace_back("No one CUDA release has all of these sonames.");
        return;
    }
    const CudaSeries& oldest = *toolkits->back();
    const Version floor = driver_need_of(host, oldest, oldest.releases.back()).floor;
    inspection.notes.push_back(fmt::format(
        "The sonames are those of CUDA {}{}, which needs driver {} or later.", oldest.version,
        toolkits->size() > 1 ? " to " + toolkits->front()->version.str() : "", floor));
    if (!host.driver.empty() && !driver_meets(host.driver, floor)) {
        inspection.problems.push_back(fmt::format("Driver {} is too old for it.", host.driver));
    }
}

void note_absent_libraries(Inspection& inspection) {
    const auto cached = cached_libraries();
    const auto folders = search_folders(variable("LD_LIBRARY_PATH"));
    Strings absent = inspection.needs;
    std::erase_if(absent, [&](const std::string& soname) {
        return std::ranges::any_of(
                   cached, [&](const fs::path& path) { return path.filename() == soname; }) ||
               std::ranges::any_of(
                   folders, [&](const fs::path& folder) { return is_file(folder / soname); });
    });
    if (!absent.empty()) {
        inspection.notes.push_back(fmt::format(
            "Not in the loader's cache or on LD_LIBRARY_PATH here: {}.", join(absent, ", ")));
    }
}

Inspection inspect(const Options& options, const Manifest& manifest, const Host& host) {
    const fs::path home = variable("CUDAPROV_HOME");
    Survey survey =
        survey_binaries(options.file, is_folder(home) ? home : fs::temp_directory_path());
    Inspection inspection;
    std::set<std::string> needs;
    for (auto& file : survey.files) {
        std::erase_if(file.linkage.needed,
                      [&](const std::string& soname) { return !is_cuda_soname(manifest, soname); });
        if (file.targets.empty() && file.linkage.needed.empty() &&
            !is_cuda_soname(manifest, file.linkage.soname))
            continue;
        needs.insert(file.linkage.needed.begin(), file.linkage.needed.end());
        inspection.targets.insert(file.targets.begin(), file.targets.end());
        inspection.targets.insert(file.embedded.begin(), file.embedded.end());
        inspection.files.push_back(std::move(file));
    }
    for (const auto& file : inspection.files) needs.erase(file.linkage.soname);
    inspection.needs.assign(needs.begin(), needs.end());
    for (const auto& gpu : host.gpus) {
        if (!gpu.capability.empty()) inspection.fits.push_back(fit_of(inspection.files, gpu));
    }
    for (const auto& name : survey.damaged)
        inspection.problems.push_back(name + " is cut short or damaged.");
    judge_toolkit(manifest, host, inspection);
    if (options.host_file.empty()) note_absent_libraries(inspection);
    return inspection;
}

// Null when there is no GPU or no GPU code to judge by, and nothing else is wrong.
Json verdict_of(const Inspection& inspection) {
    if (!inspection.problems.empty() || !std::ranges::all_of(inspection.fits, &GpuFit::usable))
        return false;
    return inspection.fits.empty() || inspection.targets.empty() ? Json() : Json(true);
}

Json inspection_json(const Inspection& inspection) {
    static constexpr std::array k_support{"cubin", "ptx", "none", "no-code"};
    const auto code = [](const Strings& needs, const std::set<GpuTarget>& targets) {
        return Json{{"needs", needs},
                    {"cubin", names_of(targets, false)},
                    {"ptx", names_of(targets, true)}};
    };
    Json json = code(inspection.needs, inspection.targets);
    json["files"] = json["gpus"] = Json::array();
    for (const auto& file : inspection.files) {
        json["files"].push_back(
            {{"path", file.path}, {"soname", text_or_null(file.linkage.soname)}});
        std::set<GpuTarget> all = file.targets;
        all.insert(file.embedded.begin(), file.embedded.end());
        json["files"].back().update(code(file.linkage.needed, all));
        json["files"].back()["embedded"] = {{"cubin", names_of(file.embedded, false)},
                                            {"ptx", names_of(file.embedded, true)}};
    }
    for (const auto& [gpu, support, usable, unserved, is_too_old] : inspection.fits) {
        json["gpus"].push_back({{"name", gpu.name},
                                {"capability", gpu.capability.str()},
                                {"support", k_support.at(static_cast<std::size_t>(support))},
                                {"usable", usable},
                                {"unserved", unserved}});
    }
    json.update({{"suits", verdict_of(inspection)},
                 {"problems", inspection.problems},
                 {"notes", inspection.notes}});
    return json;
}

Row fit_row(const GpuFit& fit) {
    const Cell gpu{describe(fit.gpu)};
    const std::string files = join_words(fit.unserved);
    if (fit.support == Support::ptx && !fit.usable) {
        return {{"no", Colour::red},
                gpu,
                {"cuBLAS and cuDNN need machine code, and there is only PTX in " + files}};
    }
    switch (fit.support) {
        case Support::cubin:
            return {
                {"yes", Colour::green}, gpu, {"every file with GPU code has machine code for it"}};
        case Support::ptx:
            return {{"slowly", Colour::yellow},
                    gpu,
                    {"only PTX, which the driver must compile, in " + files}};
        case Support::none: return {{"no", Colour::red}, gpu, {"no code for it in " + files}};
        case Support::no_code: break;
    }
    return {{"-"},
            gpu,
            {"there is no GPU code to judge by; if it loads other files, inspect their folder"}};
}

void print_inspection(const Inspection& inspection) {
    for (const auto& file : inspection.files) {
        std::vector<Row> rows;
        const auto add = [&](const char* label, const Strings& words) {
            if (!words.empty()) rows.push_back({{fmt::format("{:12}", label)}, {join(words, " ")}});
        };
        add("needs", file.linkage.needed);
        add("machine code", names_of(file.targets, false));
        add("PTX", names_of(file.targets, true));
        Strings embedded = names_of(file.embedded, false);
        append(embedded, names_of(file.embedded, true));
        add("embedded", embedded);
        if (rows.empty()) add("no GPU code", {""});
        out().line(out().paint(Colour::bold, file.path));
        print_table(out(), rows);
    }
    if (inspection.files.empty()) out().line("Nothing here has GPU code or links a CUDA library.");
    if (!inspection.fits.empty())
        out().line("\n" + out().paint(Colour::bold, "Does it suit the GPU?"));
    std::vector<Row> rows;
    std::ranges::transform(inspection.fits, std::back_inserter(rows), fit_row);
    print_table(out(), rows);
    Strings remarks = inspection.notes;
    append(remarks, inspection.problems);
    if (inspection.fits.empty() && !inspection.targets.empty()) {
        remarks.emplace_back("No GPU was found to compare with; name one with --gpu or --host.");
    }
    if (!remarks.empty()) out().paragraph("\n", 0, join(remarks, "\n"));
}

}  // namespace

int command_inspect(const Options& options) {
    const Manifest manifest = manifest_for(options);
    Host host = options.host_file.empty() ? this_machine(manifest)
                                          : read_host(read_yaml(options.host_file), manifest);
    if (!options.gpus.empty()) host.gpus = gpus_of(options, manifest);
    const Inspection inspection = inspect(options, manifest, host);
    if (options.json) {
        print_json(inspection_json(inspection));
    } else {
        print_inspection(inspection);
    }
    return k_exit_done;
}

}  // namespace cudaprov
