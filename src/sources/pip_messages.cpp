#include "sources/pip_messages.hpp"

#include <optional>

#include "base/url.hpp"
#include "model/requirement.hpp"

namespace cudaprov {
namespace {

std::optional<std::string> after(const std::string& line, std::string_view phrase) {
    const auto at = line.find(phrase);
    if (at == std::string::npos) return std::nullopt;
    return trim(line.substr(at + phrase.size()));
}

void read_clash_line(const std::string& line, PipReport& report) {
    auto needed = after(line, "The user requested (constraint) ");
    if (!needed) needed = after(line, "The user requested ");
    if (!needed) {
        needed = after(line, " depends on ");
        if (!needed) return;
        add_once(report.clash_names, parse_requirement(line).name);
    }
    add_once(report.clash_names, parse_requirement(*needed).name);
    add_once(report.clash_facts, line);
}

// The line is "six==1.16.0 from URL (from -r FILE (line 1)):".
std::string file_named_in(const std::string& line) {
    const std::string url = after(line, " from ").value_or("");
    return url_file_name(url.substr(0, url.find_first_of(" #")));
}

}  // namespace

PipReport read_pip_output(const std::string& output) {
    PipReport report;
    std::string previous_line;
    for (const auto& line : split(output, "\n")) {
        const std::string before = std::exchange(previous_line, line);
        if (const auto expected = after(line, "Expected sha256 ")) {
            report.mismatches.push_back({file_named_in(before), *expected});
        } else if (line.starts_with("Got ") && !report.mismatches.empty()) {
            report.mismatches.back().got = trim(line.substr(3));
        } else if (const auto refused = after(line, "Ignoring version ")) {
            // "2.0.6 of omegaconf since it has invalid metadata:"
            if (const Strings words = split(*refused, " "); words.size() > 2)
                report.bad_metadata.push_back(normalise_package_name(words[2]) + " " + words[0]);
        } else if (contains(line, "401 Error") || contains(line, "401 Client Error") ||
                   contains(line, "HTTP error 401") || contains(line, "HTTP error 403")) {
            report.is_login_refused = true;
        } else if (const auto missing = after(line, "No matching distribution found for ")) {
            report.not_found.push_back(parse_requirement(*missing).name);
        } else if (const auto versions = after(line, "(from versions:")) {
            report.index_answered = !versions->starts_with("none") && !versions->starts_with(")");
        } else if (const auto invalid = after(line, "Invalid requirement: ")) {
            report.invalid = *invalid;
        } else if (contains(line, "ResolutionImpossible")) {
            report.clash = true;
        } else if (contains(line, "after connection broken") ||
                   contains(line, "Could not fetch URL") || contains(line, "HTTP error ") ||
                   contains(line, "Max retries exceeded") || contains(line, "Read timed out") ||
                   contains(line, "Could not resolve host")) {
            report.unreachable = true;
        } else {
            read_clash_line(line, report);
        }
    }
    return report;
}

}  // namespace cudaprov
