#include "doctor/log_scanner.hpp"

#include <re2/filtered_re2.h>
#include <re2/set.h>

#include <numeric>
#include <optional>

#include "doctor/log_chunk.hpp"
#include "doctor/log_lines.hpp"
#include "doctor/pattern.hpp"

namespace cudaprov {
namespace {

using Separator = LogChunk::Separator;

constexpr std::size_t k_max_libraries = 24;
// This limits the time spent on a message that a loop repeats.
constexpr int k_max_matches = 2000;

// Wrapping may have broken the line at a space, or removed the space.
Pattern with_loose_spaces(const Pattern& pattern) {
    std::string text;
    bool in_class = false;
    bool escaped = false;
    for (std::size_t at = 0; at < pattern.text.size(); ++at) {
        const char c = pattern.text[at];
        if (!escaped && (c == '[' || c == ']')) in_class = c == '[';
        escaped = !escaped && c == '\\';
        if (c != ' ') {
            text += c;
        } else {
            text += in_class ? R"( \n)" : R"((?:[ \n]?))";
        }
    }
    return {text, pattern.at};
}

std::unique_ptr<RE2> compile_prefixes(const std::vector<Pattern>& prefixes) {
    std::string any;
    for (const auto& prefix : prefixes) {
        compile(prefix);
        any += "|" + prefix.text;
    }
    return compile({"(?:[^\\s\\S]" + any + ")*", {"the prefixes"}});
}

}  // namespace

class LogScanner::Matcher {
public:
    explicit Matcher(const RuleBook& book)
        : m_book(book), m_seen(book.signs.size()), m_prefixes(compile_prefixes(book.prefixes)) {
        for (std::size_t sign = 0; sign < book.signs.size(); ++sign) {
            for (const auto& written : book.signs[sign].patterns) {
                const Pattern pattern = with_loose_spaces(written);
                int id = 0;
                if (m_filter.Add(pattern.text, pattern_options(), &id) != RE2::NoError)
                    compile(pattern);
                m_patterns.push_back({sign, 0});
            }
        }
        m_filter.Compile(&m_words);
        for (const auto& word : m_words) m_word_finder.Add(RE2::QuoteMeta(word), nullptr);
        m_word_finder.Compile();
    }

    [[nodiscard]] std::size_t prefix_length(std::string_view line) const {
        re2::StringPiece prefix;
        m_prefixes->Match({line.data(), line.size()}, 0, line.size(), RE2::ANCHOR_START, &prefix,
                          1);
        return prefix.size();
    }

    // For speed, one pass finds the patterns' literal words. Only a pattern whose words are all
    // present is then tried.
    void scan(const LogChunk& chunk) {
        std::vector<int> words;
        RE2::Set::ErrorInfo error{};
        if (!m_word_finder.Match(chunk.text(Separator::none), &words, &error) &&
            error.kind != RE2::Set::kNoError) {
            words.resize(m_words.size());
            std::iota(words.begin(), words.end(), 0);
        }
        std::vector<int> likely;
        m_filter.AllPotentials(words, &likely);
        std::ranges::sort(likely);
        std::map<std::size_t, std::set<std::size_t>> matched_lines;
        for (const Separator separator : {Separator::line_break, Separator::none}) {
            for (const int id : likely) {
                Progress& progress = m_patterns[static_cast<std::size_t>(id)];
                try_pattern(m_filter.GetRE2(id), progress, chunk, separator,
                            matched_lines[progress.sign]);
            }
        }
    }

    [[nodiscard]] Observations observations() const {
        Observations log;
        for (const auto& sign : m_book.signs) {
            if (!applies(sign.id)) continue;
            Clue clue = *m_seen[index_of(sign.id)];
            clue.facts.insert(sign.facts.begin(), sign.facts.end());
            log.ruled_out.insert(sign.rules_out.begin(), sign.rules_out.end());
            if (sign.causes.empty()) {
                log.facts.merge(clue.facts);
                continue;
            }
            if (any_applies(sign.warning_with)) clue.severity = Severity::warning;
            if (any_applies(sign.harmless_with)) {
                clue.causes = {k_harmless};
                clue.severity = Severity::info;
            }
            log.clues.push_back(std::move(clue));
        }
        return log;
    }

private:
    struct Progress {
        std::size_t sign;
        int matches;
    };

    void try_pattern(const RE2& pattern, Progress& progress, const LogChunk& chunk,
                     Separator separator, std::set<std::size_t>& matched_lines) {
        const int limit = pattern.NamedCapturingGroups().contains("library") ? k_max_matches : 1;
        const std::string& text = chunk.text(separator);
        std::vector<re2::StringPiece> groups(
            static_cast<std::size_t>(pattern.NumberOfCapturingGroups()) + 1);
        for (std::size_t from = 0; progress.matches < limit && from < text.size();) {
            if (!pattern.Match(text, from, text.size(), RE2::UNANCHORED, groups.data(),
                               static_cast<int>(groups.size())))
                return;
            const std::string_view match(groups[0].data(), groups[0].size());
            from = static_cast<std::size_t>(match.data() - text.data()) +
                   std::max<std::size_t>(match.size(), 1);
            ++progress.matches;
            const LogChunk::Span span = chunk.span_of(separator, match);
            // Without its line breaks, a name can run on into the next line.
            if (separator == Separator::none &&
                matched_lines.lower_bound(span.first) != matched_lines.upper_bound(span.last))
                continue;
            matched_lines.insert({span.first, span.last});
            record_groups(pattern, groups, clue_for(progress.sign, chunk, span, match));
        }
    }

    Clue& clue_for(std::size_t index, const LogChunk& chunk, LogChunk::Span span,
                   std::string_view match) {
        std::optional<Clue>& clue = m_seen[index];
        const Sign& sign = m_book.signs[index];
        if (!clue) clue = Clue{sign.causes, {}, {}, sign.severity, {}, &sign, UINT64_MAX};
        if (chunk.number_of(span) < clue->line) {
            clue->line = chunk.number_of(span);
            clue->evidence = chunk.quote(span, match);
        }
        return *clue;
    }

    static void record_groups(const RE2& pattern, const std::vector<re2::StringPiece>& groups,
                              Clue& clue) {
        constexpr std::size_t k_max_fact_size = 300;
        for (const auto& [name, index] : pattern.NamedCapturingGroups()) {
            const re2::StringPiece& group = groups[static_cast<std::size_t>(index)];
            if (group.empty() || group.size() > k_max_fact_size) continue;
            const std::string value = trim(replace_all({group.data(), group.size()}, "\n", " "));
            if (name != "library") {
                clue.facts.emplace(name, value);
            } else if (clue.libraries.size() < k_max_libraries) {
                add_once(clue.libraries, value);
            }
        }
    }

    [[nodiscard]] std::size_t index_of(const std::string& id) const {
        return static_cast<std::size_t>(std::ranges::find(m_book.signs, id, &Sign::id) -
                                        m_book.signs.begin());
    }

    // `depth` stops the recursion when signs suppress each other in a cycle.
    [[nodiscard]] bool applies(const std::string& id, int depth = 0) const {
        const std::size_t index = index_of(id);
        return m_seen[index] && depth < 4 && !any_applies(m_book.signs[index].unless, depth + 1);
    }

    [[nodiscard]] bool any_applies(const Strings& ids, int depth = 0) const {
        return std::ranges::any_of(ids, [&](const std::string& id) { return applies(id, depth); });
    }

    static RE2::Options word_options() {
        RE2::Options options = pattern_options();
        options.set_max_mem(32 << 20);
        return options;
    }

    const RuleBook& m_book;
    std::vector<std::optional<Clue>> m_seen;  // by sign
    std::vector<Progress> m_patterns;
    std::unique_ptr<RE2> m_prefixes;
    re2::FilteredRE2 m_filter{3};
    Strings m_words;
    RE2::Set m_word_finder{word_options(), RE2::UNANCHORED};
};

// A sliding window over one stream.
class LogScanner::Window {
public:
    explicit Window(Matcher& matcher) : m_matcher(matcher) {}

    void add(std::string_view bytes) { m_lines.add(bytes); }

    void finish() {
        m_lines.finish();
        // A line break is added only when the next line starts, so the last line needs this.
        m_chunk.add("", 0, UINT64_MAX, false);
        m_matcher.scan(m_chunk);
    }

private:
    void take(std::string_view line, std::uint64_t number, bool continues) {
        m_chunk.add(line, continues ? 0 : m_matcher.prefix_length(line), number, continues);
        if (!m_chunk.is_full()) return;
        m_matcher.scan(m_chunk);
        m_chunk.keep_tail();
    }

    Matcher& m_matcher;
    LogChunk m_chunk;
    LogLines m_lines{[this](auto... line) { take(line...); }};
};

LogScanner::LogScanner(const RuleBook& book) : m_matcher(std::make_unique<Matcher>(book)) {}

LogScanner::~LogScanner() = default;

void LogScanner::add(std::string_view bytes, int stream) {
    auto& window = m_windows[stream];
    if (!window) window = std::make_unique<Window>(*m_matcher);
    window->add(bytes);
}

Observations LogScanner::finish() {
    for (auto& [stream, window] : m_windows) window->finish();
    m_windows.clear();
    return m_matcher->observations();
}

}  // namespace cudaprov
