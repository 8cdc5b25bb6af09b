#include "doctor/redaction.hpp"

#include <array>

#include "doctor/pattern.hpp"
#include "os/machine.hpp"
#include "os/process.hpp"

namespace cudaprov {
namespace {

// The default names of OS images identify nobody, and a report needs these words.
bool is_generic(const std::string& name) {
    return name.size() < 2 || has(Strings{"root", "user", "host", "ubuntu", "debian", "localhost",
                                          "nvidia", "cuda", "gpu", "tensorflow", "python"},
                                  lower(name));
}

void hide_word(std::string& text, const std::string& name, const char* replacement) {
    if (is_generic(name)) return;
    const auto pattern =
        compile({"(^|[^[:alnum:]<])" + RE2::QuoteMeta(name) + "($|[^[:alnum:]])", {}});
    // Two matches may share the separator between them, so one pass can miss the second.
    for (int pass = 0; pass < 2; ++pass)
        RE2::GlobalReplace(&text, *pattern, std::string("\\1") + replacement + "\\2");
}

// Collects the names that a pattern matches, because they may also appear elsewhere in the log.
Strings hidden_names(const std::string& text, const RE2& pattern) {
    Strings names;
    re2::StringPiece rest(text);
    for (std::string name; RE2::FindAndConsume(&rest, pattern, nullptr, &name);)
        add_once(names, name);
    return names;
}

}  // namespace

std::string redact(const RuleBook& book, std::string text) {
    for (const auto& [name, value] : current_variables()) {
        const std::string key = lower(name);
        const auto is_secret = [&](const char* word) { return contains(key, word); };
        if (value.size() >= 8 &&
            std::ranges::any_of(std::array{"token", "secret", "passw", "_key"}, is_secret))
            text = replace_all(text, value, "<token>");
    }
    if (const std::string home = variable("HOME"); home.size() > 1 && home != "/root")
        text = replace_all(text, home + "/", "~/");

    std::map<std::string, std::string> names;
    for (const auto& redaction : book.redactions) {
        const auto pattern = compile(redaction.pattern);
        for (const char* kind : {"user", "host"}) {
            const auto group = pattern->NamedCapturingGroups().find(kind);
            if (group == pattern->NamedCapturingGroups().end() || group->second != 2) continue;
            for (const auto& name : hidden_names(text, *pattern)) names.emplace(name, kind);
        }
        RE2::GlobalReplace(&text, *pattern, redaction.replacement);
    }
    for (const char* name : {"USER", "LOGNAME", "SUDO_USER", "USERNAME"})
        names.emplace(variable(name), "user");
    if (const auto account = current_account()) names.emplace(account->name, "user");
    const std::string host = host_name();
    names.insert({{host, "host"}, {host.substr(0, host.find('.')), "host"}});
    // Reverse order replaces a full host name before its short form.
    for (auto name = names.rbegin(); name != names.rend(); ++name)
        hide_word(text, name->first, ("<" + name->second + ">").c_str());
    return text;
}

}  // namespace cudaprov
