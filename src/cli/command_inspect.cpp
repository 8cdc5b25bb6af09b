#include <array>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"

namespace cudaprov {
namespace {

using Support = GpuFit::Support;

Strings names_of(const std::set<GpuTarget>& targets, bool ptx) {
    Strings names;
    for (const auto& target : targets) {
        if (target.is_ptx == ptx) names.push_back(target.name());
    }
    return names;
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
    const auto suits = inspection.suits();
    json.update({{"suits", suits ? Json(*suits) : Json()},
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

int perform(const InspectOptions& options, const CommonOptions& common) {
    const Inspection inspection =
        inspect(options.request, with_warnings_shown(manifest_with(common.overlays)));
    if (common.json) {
        print_json(inspection_json(inspection));
    } else {
        print_inspection(inspection);
    }
    return k_exit_done;
}

}  // namespace cudaprov
