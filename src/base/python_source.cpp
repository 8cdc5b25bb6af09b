#include "base/python_source.hpp"

#include "base/text.hpp"

namespace cudaprov {
namespace {

bool is_in_word(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
           static_cast<unsigned char>(c) >= 0x80;
}

class Tokeniser {
public:
    Tokeniser(std::string_view source, const std::function<void(std::size_t, PythonTokens)>& take)
        : m_source(source), m_take(take) {}

    void run() {
        while (m_at < m_source.size()) {
            const char c = m_source[m_at];
            if (c == '\n') {
                pass_line_end();
                if (m_depth == 0) end_statement();
            } else if (c == '#') {
                m_at = std::min(m_source.find('\n', m_at), m_source.size());
            } else if (c == '\\') {
                if (++m_at < m_source.size() && is_line_end()) pass_line_end();
            } else if (c == ' ' || c == '\t' || c == '\f' || c == '\r') {
                ++m_at;
            } else {
                read_token(c);
            }
        }
        end_statement();
    }

private:
    [[nodiscard]] bool is_line_end() const { return m_source[m_at] == '\n'; }

    void pass_line_end() {
        m_line_start = ++m_at;
        ++m_line;
    }

    void end_statement() {
        if (!m_tokens.empty()) m_take(m_indent, m_tokens);
        m_tokens.clear();
        m_continues_line = false;
    }

    void read_token(char first) {
        if (m_tokens.empty() && !m_continues_line) m_indent = m_at - m_line_start;
        const std::size_t start = m_at;
        while (m_at < m_source.size() && is_in_word(m_source[m_at])) ++m_at;
        const std::string_view word = m_source.substr(start, m_at - start);
        const bool has_quote =
            m_at < m_source.size() && (m_source[m_at] == '"' || m_source[m_at] == '\'');
        if (has_quote && word.find_first_not_of("rRbBuUfF") == std::string_view::npos)
            return read_string(word.find_first_of("fF") != std::string_view::npos);
        if (!word.empty()) return m_tokens.push_back({PythonToken::Kind::word, word, m_line});
        ++m_at;
        if (first == ';' && m_depth == 0) {
            end_statement();
            m_continues_line = true;
            return;
        }
        if (first == '(' || first == '[' || first == '{') ++m_depth;
        if ((first == ')' || first == ']' || first == '}') && m_depth > 0) --m_depth;
        m_tokens.push_back({PythonToken::Kind::sign, m_source.substr(start, 1), m_line});
    }

    void read_string(bool is_formatted) {
        const std::string triple(3, m_source[m_at]);
        const std::string_view quote =
            m_source.substr(m_at, m_source.substr(m_at, 3) == triple ? 3 : 1);
        const int line = m_line;
        m_at += quote.size();
        const std::size_t start = m_at;
        while (m_at < m_source.size() &&
               (m_source[m_at] != quote[0] || m_source.substr(m_at, quote.size()) != quote)) {
            if (is_line_end() && quote.size() == 1) break;
            if (m_source[m_at] == '\\' && m_at + 1 < m_source.size()) ++m_at;
            if (is_line_end()) {
                pass_line_end();
            } else {
                ++m_at;
            }
        }
        m_tokens.push_back(
            {PythonToken::Kind::string, m_source.substr(start, m_at - start), line, is_formatted});
        if (m_at < m_source.size() && !is_line_end()) m_at += quote.size();
    }

    std::string_view m_source;
    const std::function<void(std::size_t, PythonTokens)>& m_take;
    std::vector<PythonToken> m_tokens;
    std::size_t m_at = 0;
    std::size_t m_line_start = 0;
    std::size_t m_indent = 0;
    int m_line = 1;
    int m_depth = 0;
    bool m_continues_line = false;
};

}  // namespace

void for_each_statement(std::string_view source,
                        const std::function<void(std::size_t, PythonTokens)>& take) {
    Tokeniser(source, take).run();
}

}  // namespace cudaprov
