#include "assemble/source_edits.hpp"

#include "base/error.hpp"
#include "base/sha256.hpp"
#include "os/file_contents.hpp"
#include "os/files.hpp"

namespace cudaprov {
namespace {

// Returns whether the file is there and `change` has changed it.
bool rewrite(const fs::path& source, const std::string& file,
             const std::function<std::string(const std::string&)>& change) {
    const fs::path path = real_path(source / file);
    if (!is_file(path)) return false;
    if (!is_within(path, real_path(source))) {
        throw Error("build-failed",
                    fmt::format("the recipe edits {}, which is a link to {}, outside the source",
                                file, path.string()),
                    "Put a copy in the link's place.");
    }
    const std::string before = read_file(path);
    const std::string after = change(before);
    if (after == before) return false;
    const fs::perms mode = fs::status(path).permissions();
    write_file(path, after);
    fs::permissions(path, mode);
    return true;
}

void apply_edits(const std::vector<SourceEdit>& edits, const fs::path& source, Progress& progress) {
    for (const auto& edit : edits) {
        bool is_found = false;
        for (const auto& file : edit.files) {
            rewrite(source, file, [&](const std::string& text) {
                is_found = is_found || contains(text, edit.find);
                return replace_all(text, edit.find, edit.replace);
            });
        }
        if (!is_found)
            progress.note(fmt::format("The recipe's edit '{}' finds nothing to change in {}.",
                                      edit.name, join_words(edit.files)));
    }
}

// Gives an attribute of a rule another value, if the rule has it. A list may span several lines.
void set_attribute(std::string& rule, const std::string& name, const std::string& value) {
    const std::string start = " " + name + " = ";
    const auto at = rule.find(start);
    if (at == std::string::npos) return;
    const auto from = at + start.size();
    const auto to = rule.find('\n', rule[from] == '[' ? rule.find(']', from) : from);
    rule.replace(from, to - from, value + ",");
}

// The rules that concern a recipe are written one attribute to a line, and end at a lone ")".
std::string with_address(std::string text, const ArchiveAddress& address) {
    const auto start = text.find(fmt::format("name = \"{}\"", address.rule));
    if (start == std::string::npos) return text;
    auto end = text.find('\n', start);
    while (end != std::string::npos && !trim(text.substr(end, 16)).starts_with(')'))
        end = text.find('\n', end + 1);
    std::string rule = text.substr(start, end - start);
    const auto quoted = [](const std::string& word) { return '"' + word + '"'; };
    set_attribute(rule, "url", quoted(address.url));
    set_attribute(rule, "urls", "[" + quoted(address.url) + "]");
    set_attribute(rule, "sha256", quoted(address.sha256));
    if (!address.folder.empty()) set_attribute(rule, "strip_prefix", quoted(address.folder));
    return text.replace(start, end - start, rule);
}

void describe(const std::vector<SourceEdit>& edits, Strings& words) {
    for (const auto& edit : edits) {
        append(words, edit.files);
        append(words, {edit.find, edit.replace});
    }
}

}  // namespace

std::string with_placeholders(std::string text, const Variables& values) {
    for (const auto& [name, value] : values) text = replace_all(text, "{" + name + "}", value);
    return text;
}

SourceEdits::SourceEdits(const Recipe& recipe, const Variables& placeholders)
    : m_edits(recipe.edits), m_addresses(recipe.addresses) {
    for (auto& edit : m_edits) edit.replace = with_placeholders(edit.replace, placeholders);
}

std::string SourceEdits::digest() const {
    Strings words;
    describe(m_edits, words);
    for (const auto& address : m_addresses) {
        append(words, {address.file, address.rule, address.old_sha256, address.url, address.sha256,
                       address.folder});
        describe(address.edits, words);
    }
    return sha256_of_text(join(words, "\n"));
}

void SourceEdits::apply(const fs::path& source, Progress& progress) const {
    apply_edits(m_edits, source, progress);
    for (const auto& address : m_addresses) {
        // A recipe has the addresses of several releases, so another digest is no mistake.
        bool is_for_other_release = false;
        const bool is_moved = rewrite(source, address.file, [&](const std::string& text) {
            is_for_other_release = !contains(text, address.old_sha256);
            return is_for_other_release ? text : with_address(text, address);
        });
        if (is_moved) {
            apply_edits(address.edits, source, progress);
        } else if (!is_for_other_release) {
            progress.note(
                fmt::format("The recipe's address for '{}' finds nothing to change in {}.",
                            address.rule, address.file));
        }
    }
}

}  // namespace cudaprov
