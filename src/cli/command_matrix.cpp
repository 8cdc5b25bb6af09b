#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"
#include "resolve/rules.hpp"

namespace cudaprov {
namespace {

Strings ascending(std::vector<Version> versions) {
    std::ranges::sort(versions);
    return texts_of(versions);
}

std::string release_of(const MatrixRow& row) {
    const Version& oldest = row.build->releases.back();
    const bool spans =
        row.stack.frameworks.at(0).id.has_trait(Trait::patches_differ) && oldest != row.release;
    return trim(
        fmt::format("{}{} {}", spans ? oldest.str() + "-" : "", row.release, row.build->variant));
}

// "2.7, 3.5-3.7".
std::string python_spans(std::vector<Version> versions) {
    std::ranges::sort(versions);
    Strings spans;
    for (std::size_t i = 0; i < versions.size(); ++i) {
        const bool continues = i > 0 && versions[i] == Version::of(versions[i - 1].major(),
                                                                   versions[i - 1].minor() + 1);
        if (continues) {
            spans.back() = spans.back().substr(0, spans.back().find('-')) + "-" + versions[i].str();
        } else {
            spans.push_back(versions[i].str());
        }
    }
    return join(spans, ", ");
}

std::string cudnn_range(const MatrixRow& row) {
    if (row.build->bundled.contains(Component::cudnn))
        return row.build->bundled.at(Component::cudnn).str();
    const auto found = row.build->libraries.find(Component::cudnn);
    return found == row.build->libraries.end() ? "" : found->second.str();
}

Json row_json(const MatrixRow& row) {
    return {{row.stack.frameworks.at(0).id.key(), row.release.str()},
            {"variant", text_or_null(row.build->variant)},
            {"python", ascending(row.build->pythons)},
            {"cuda", ascending(row.cuda)},
            {"cudnn", cudnn_range(row)},
            {"driver", row.driver.str()},
            {"cubin", ascending(row.build->cubin)},
            {"ptx", ascending(row.build->ptx)},
            {"windows", row.build->windows},
            {"stack", stack_json(row.stack.versions(), row.stack.driver)},
            {"warnings", row.stack.warnings}};
}

Strings general_cells(const MatrixRow& row) {
    const Strings cuda = ascending(row.cuda);
    const Strings ptx = ascending(row.build->ptx);
    return {release_of(row),
            python_spans(row.build->pythons),
            cuda.size() == 1 ? cuda[0] : cuda.front() + "-" + cuda.back(),
            cudnn_range(row),
            row.driver.str(),
            row.build->windows ? "yes" : "no",
            ptx.empty() ? "-" : ptx[0],
            join(ascending(row.build->cubin), " ")};
}

// With a GPU, a driver or a CUDA given, the versions that a plan would choose.
Strings chosen_cells(const MatrixRow& row) {
    const StackVersions versions = row.stack.versions();
    const auto version = [&](const Component& key) {
        return versions.contains(key) ? versions.at(key) : "-";
    };
    const bool by_ptx = !reached_by_ptx_only(*row.build, row.stack.gpus).empty();
    const DriverComponent& driver = row.stack.driver;
    return {release_of(row),
            python_spans(row.build->pythons),
            version(Component::cuda),
            version(Component::cudnn),
            version(Component::ptxas),
            driver.version.empty() ? row.driver.str() + " or later"
                                   : trim(driver.version.str() + " " + driver.modules),
            by_ptx ? "has only PTX for the GPU" : ""};
}

void print_rows(const std::vector<Strings>& lines, bool markdown) {
    std::vector<Row> rows;
    for (const auto& cells : lines) {
        const bool is_header = &cells == lines.data();
        if (markdown) {
            out().line("| " + join(cells, " | ") + " |");
            if (is_header) out().line("|" + join(Strings(cells.size(), "---"), "|") + "|");
            continue;
        }
        Row& row = rows.emplace_back();
        for (const auto& cell : cells)
            row.push_back({cell, is_header ? Colour::bold : Colour::plain});
    }
    print_table(out(), rows);
}

void print_matrix(const MatrixOptions& options, const Component& framework,
                  const std::vector<MatrixRow>& rows) {
    const std::string title = framework.title();
    if (rows.empty()) {
        return out().line(fmt::format(
            "No {} release fits all of that. `cudaprov plan --host` says why not.", title));
    }
    const bool chosen = options.request.is_narrowed();
    std::vector<Strings> lines{
        chosen ? Strings{title, "Python", "CUDA", "cuDNN", "ptxas", "Driver", "Note"}
               : Strings{title, "Python", "CUDA", "cuDNN", "Driver from", "Windows GPU", "PTX from",
                         "Machine code for"}};
    for (const auto& row : rows) lines.push_back(chosen ? chosen_cells(row) : general_cells(row));
    print_rows(lines, options.as_markdown);
}

}  // namespace

int perform(const MatrixOptions& options, const CommonOptions& common) {
    const Manifest manifest = with_warnings_shown(manifest_with(common.overlays));
    Json list = Json::array();
    std::size_t shown = 0;
    for (const auto& [id, rows] : matrices_for(options.request, manifest)) {
        for (const auto& row : rows) list.push_back(row_json(row));
        if (common.json) continue;
        if (shown++ > 0) out().line();
        print_matrix(options, id, rows);
    }
    if (common.json) print_json({{"rows", list}});
    return k_exit_done;
}

}  // namespace cudaprov
