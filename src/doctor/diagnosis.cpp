#include "doctor/diagnosis.hpp"

#include "doctor/known_facts.hpp"
#include "doctor/remedies.hpp"

namespace cudaprov {
namespace {

bool is_symptom(const Clue& clue) {
    return clue.sign != nullptr && (clue.sign->symptom || clue.contradicted);
}

bool is_on_windows(const Clue& clue) { return clue.facts.contains("windows"); }

Strings common_causes(const Clue& first, const Clue& second) {
    Strings common = first.causes;
    std::erase_if(common, [&](const std::string& cause) { return !has(second.causes, cause); });
    return common;
}

// Merges the clues that have the same root cause.
class Diagnosis {
public:
    Diagnosis(const RuleBook& book, const Manifest& manifest)
        : m_book(book), m_manifest(manifest) {}

    void add(const Observations& log, const Observations& machine) {
        for (const Observations* source : {&machine, &log}) {
            for (Clue clue : source->clues) {
                // Facts from the message override the rest of the log, which overrides the machine.
                for (const Facts* facts : {&source->facts, &log.facts, &machine.facts})
                    clue.facts.insert(facts->begin(), facts->end());
                clue.facts = normalise_facts(m_manifest, std::move(clue.facts));
                Strings left = clue.causes;
                std::erase_if(left, [&](const std::string& cause) {
                    return machine.ruled_out.contains(cause) || log.ruled_out.contains(cause);
                });
                // A fault may have been fixed since the log was written.
                clue.contradicted = left.empty();
                if (!left.empty()) clue.causes = left;
                if (is_on_windows(clue)) drop_linux_causes(clue);
                narrow_causes_by_version(m_manifest, clue);
                m_clues.push_back(std::move(clue));
            }
        }
    }

    std::vector<Finding> findings(MachineRole role) {
        std::ranges::stable_sort(m_clues, {}, [&](const Clue& clue) {
            return std::tuple(is_symptom(clue), clue.causes.size() > 1, rank(clue), clue.severity);
        });
        std::vector<Clue> roots;
        for (const Clue& clue : m_clues) {
            const auto root = std::ranges::find_if(
                roots, [&](const Clue& known) { return explains(known, clue); });
            if (root != roots.end()) {
                merge_into(*root, clue);
            } else if (!is_symptom(clue) || std::ranges::none_of(roots, is_logged_fault)) {
                roots.push_back(clue);
            }
        }
        // Installing a missing library does not help without a GPU, so that is reported too.
        const bool lacks_library = std::ranges::any_of(roots, [](const Clue& root) {
            return root.line > 0 && has(root.causes, "library-missing");
        });
        const auto is_logged = [&](const Clue& root) {
            return root.line > 0 || (lacks_library && role == MachineRole::witness &&
                                     root.causes[0] == "no-nvidia-gpu");
        };
        if (role == MachineRole::witness) std::erase_if(roots, std::not_fn(is_logged));
        std::ranges::stable_sort(roots, {}, [&](const Clue& root) {
            return std::tuple(root.severity, !is_logged(root), is_symptom(root), rank(root));
        });
        std::vector<Finding> list;
        for (const Clue& root : roots) {
            Finding& finding =
                list.emplace_back(Finding{{}, root.severity, root.evidence, root.line});
            for (const auto& cause : root.causes)
                finding.explanations.push_back(explain(
                    is_on_windows(root) ? m_book.windows_cause(cause) : m_book.cause(cause), root));
        }
        return list;
    }

private:
    // Where no other is left, the log is partly from WSL or a container.
    void drop_linux_causes(Clue& clue) const {
        Strings left = clue.causes;
        std::erase_if(left,
                      [&](const auto& id) { return m_book.windows_cause(id).is_only_on_linux; });
        if (!left.empty()) clue.causes = left;
    }

    static bool is_logged_fault(const Clue& root) {
        return root.line > 0 && root.severity == Severity::fault && !is_symptom(root);
    }

    [[nodiscard]] std::ptrdiff_t rank(const Clue& clue) const {
        return &m_book.cause(clue.causes[0]) - m_book.causes.data();
    }

    [[nodiscard]] bool explains(const Clue& root, const Clue& clue) const {
        if (clue.causes[0] == k_harmless) return false;
        // Each package needs a separate fix.
        if (fact(root.facts, "package") != fact(clue.facts, "package")) return false;
        // A warning about the profiler's library, or the next boot, is not part of another fault.
        if (root.severity != clue.severity && clue.severity == Severity::warning &&
            root.libraries != clue.libraries)
            return false;
        return !common_causes(root, clue).empty() ||
               (root.severity <= clue.severity &&
                has(m_book.cause(root.causes[0]).explains, clue.causes[0]));
    }

    static void merge_into(Clue& root, const Clue& clue) {
        const Strings common = common_causes(root, clue);
        if (!common.empty() && (!is_symptom(clue) || is_symptom(root))) root.causes = common;
        root.severity = std::min(root.severity, clue.severity);
        root.facts.insert(clue.facts.begin(), clue.facts.end());
        // The machine's list of libraries is preferred, because each one was looked up.
        if (!common.empty() &&
            (root.sign != nullptr || clue.sign == nullptr || root.libraries.empty())) {
            for (const auto& library : clue.libraries) add_once(root.libraries, library);
        }
        if (root.line == 0 && clue.line > 0) {
            root.evidence = clue.evidence + "\n" + root.evidence;
            root.line = clue.line;
            if (!is_symptom(clue) && !common.empty()) root.sign = clue.sign;
        } else if (clue.line == 0) {
            root.evidence += "\n" + clue.evidence;
        }
    }

    [[nodiscard]] Explanation explain(const Cause& cause, Clue clue) const {
        if (!clue.summary.empty()) return {cause.id, clue.summary, {}, clue.fix, {}, {}};
        if (cause.id != k_harmless)
            add_remedies(m_manifest.on(is_on_windows(clue) ? k_windows : k_linux), cause, clue);
        const bool sign_overrides =
            clue.sign != nullptr && clue.sign->causes[0] == cause.id && !cause.is_only_on_linux;
        const auto words = [&](Wording Sign::*specific, const Wording& general) {
            const std::string text = sign_overrides ? word(clue.sign->*specific, clue.facts) : "";
            return text.empty() ? word(general, clue.facts) : text;
        };
        return {cause.id,           words(&Sign::means, cause.means),
                cause.check,        words(&Sign::fix, cause.fix),
                cause.avoid,        fact(clue.facts, "env_yaml"),
                is_on_windows(clue)};
    }

    const RuleBook& m_book;
    const Manifest& m_manifest;
    std::vector<Clue> m_clues;
};

}  // namespace

std::vector<Finding> diagnose(const RuleBook& book, const Manifest& manifest,
                              const Observations& log, const Observations& machine,
                              MachineRole role) {
    Diagnosis diagnosis(book, manifest);
    diagnosis.add(log, machine);
    return diagnosis.findings(role);
}

}  // namespace cudaprov
