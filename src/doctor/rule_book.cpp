#include "doctor/rule_book.hpp"

#include <array>

#include "base/yaml.hpp"
#include "embedded/doctor_causes.hpp"
#include "embedded/doctor_privacy.hpp"
#include "embedded/doctor_signs.hpp"
#include "embedded/doctor_windows.hpp"
#include "model/manifest_reader.hpp"

namespace cudaprov {
namespace {

Wording read_wording(const Node& node) {
    Wording wording;
    for (const Node* sentence : node.one_or_more()) {
        Strings& forms = wording.emplace_back();
        for (const Node* form : sentence->one_or_more()) forms.push_back(form->text());
    }
    return wording;
}

// Reads a list whose items must be keys of `table`.
Strings read_references(const Node& node, const Node& table) {
    for (const Node* item : node.one_or_more()) {
        if (!table[item->text()])
            item->fail(fmt::format("'{}' is not among the {}", item->text(), table.key));
    }
    return node.texts();
}

std::vector<Pattern> read_patterns(const Node& node, const Node& terms) {
    std::vector<Pattern> patterns;
    for (const Node* item : node.one_or_more()) {
        std::string text = item->text();
        // A term may use those above it, so the last is expanded first.
        for (auto term = terms.entries().rbegin(); term != terms.entries().rend(); ++term) {
            text = replace_all(text, "%" + term->key + "%", "(?:" + term->text() + ")");
        }
        patterns.push_back({text, item->position()});
    }
    return patterns;
}

Cause read_cause(const Node& node, const Node& causes) {
    node.expect_keys({"means", "fix", "check", "avoid", "explains", "env_yaml"});
    return {node.key,
            read_wording(node.required("means")),
            read_wording(node.required("fix")),
            node["check"].text(),
            node["avoid"].text(),
            read_references(node["explains"], causes),
            node["env_yaml"].one_of({"runtime", "compiler"})};
}

Cause in_words_for_windows(Cause cause, const Node& document) {
    const Node& node = document["windows"][cause.id];
    if (!node) return cause;
    if (!node.is_map()) {
        cause.is_only_on_linux = node.one_of({"none"}) == "none";
        cause.fix = read_wording(document["only_on_linux"]);
        cause.check.clear();
        cause.avoid.clear();
        return cause;
    }
    node.expect_keys({"means", "fix", "check", "avoid"});
    if (node["means"]) cause.means = read_wording(node["means"]);
    if (node["fix"]) cause.fix = read_wording(node["fix"]);
    if (node["check"]) cause.check = node["check"].text();
    if (node["avoid"]) cause.avoid = node["avoid"].text();
    return cause;
}

Sign read_sign(const Node& node, const Node& document) {
    node.expect_keys({"match", "causes", "severity", "symptom", "means", "fix", "facts",
                      "rules_out", "unless", "replaces", "harmless_with", "warning_with"});
    const Node& signs = document["signs"];
    Sign sign;
    sign.id = node.key;
    sign.patterns = read_patterns(node.required("match"), document["terms"]);
    sign.causes = read_references(node["causes"], document["causes"]);
    if (node["severity"].one_of({"fault", "warning"}) == "warning")
        sign.severity = Severity::warning;
    if (has(sign.causes, k_harmless)) sign.severity = Severity::info;
    sign.symptom = node["symptom"].boolean();
    sign.means = read_wording(node["means"]);
    sign.fix = read_wording(node["fix"]);
    for (const auto& entry : node["facts"].entries()) sign.facts[entry.key] = entry.text();
    sign.rules_out = read_references(node["rules_out"], document["causes"]);
    sign.unless = read_references(node["unless"], signs);
    sign.harmless_with = read_references(node["harmless_with"], signs);
    sign.warning_with = read_references(node["warning_with"], signs);
    return sign;
}

RuleBook read_rule_book(const Node& document) {
    document.expect_keys({"format", "causes", "terms", "prefixes", "signs", "import_breakers",
                          "private", "windows", "only_on_linux"});
    RuleBook book;
    for (const auto& cause : document["causes"].entries())
        book.causes.push_back(read_cause(cause, document["causes"]));
    for (const auto& entry : document["windows"].entries()) {
        if (!document["causes"][entry.key])
            entry.fail(fmt::format("'{}' is not among the causes", entry.key));
    }
    for (const auto& cause : book.causes)
        book.windows_causes.push_back(in_words_for_windows(cause, document));
    for (const auto& sign : document["signs"].entries())
        book.signs.push_back(read_sign(sign, document));
    for (const auto& sign : document["signs"].entries()) {
        for (const auto& id : read_references(sign["replaces"], document["signs"]))
            std::ranges::find(book.signs, id, &Sign::id)->unless.push_back(sign.key);
    }
    book.prefixes = read_patterns(document["prefixes"], document["terms"]);
    for (const auto& entry : document["import_breakers"].entries())
        book.import_breakers[entry.key] = entry.version();
    for (const auto& entry : document["private"].entries()) {
        const Strings pair = entry.texts();
        if (pair.size() != 2) entry.fail("expected a pattern and its replacement");
        book.redactions.push_back({{pair[0], entry.position()}, pair[1]});
    }
    return book;
}

}  // namespace

const char* name_of(Severity severity) {
    static constexpr std::array k_names{"fault", "warning", "info"};
    return k_names.at(static_cast<std::size_t>(severity));
}

const Cause& RuleBook::cause(const std::string& id) const {
    const auto found = std::ranges::find(causes, id, &Cause::id);
    if (found == causes.end()) {
        throw InputError("bad-value", fmt::format("the manifest has no cause '{}'", id),
                         "A --manifest folder may add causes, but not remove them.");
    }
    return *found;
}

RuleBook load_rule_book(const std::vector<fs::path>& manifests) {
    Node document = parse_yaml(std::string(embedded::doctor_causes()), "causes.yaml");
    document.overlay(parse_yaml(std::string(embedded::doctor_signs()), "signs.yaml"));
    document.overlay(parse_yaml(std::string(embedded::doctor_privacy()), "privacy.yaml"));
    document.overlay(parse_yaml(std::string(embedded::doctor_windows()), "windows.yaml"));
    for (const auto& folder : manifests) {
        if (is_folder(folder / k_doctor_folder))
            overlay_manifest_folder(document, folder / k_doctor_folder);
    }
    return read_rule_book(document);
}

}  // namespace cudaprov
