#include "os/file_contents.hpp"
#include "os/utf16.hpp"
#include "support.hpp"

using namespace cudaprov;

namespace {

std::string yaml_error(const std::string& text) {
    return error_of([&] { parse_yaml(text, "f"); });
}

}  // namespace

TEST_CASE("files as people save them read the same") {
    std::string utf16 = "\xff\xfe";
    for (const char c : std::string("a: 2.10\r\n")) utf16 += std::string{c, '\0'};
    for (const std::string& text :
         Strings{"a: 2.10", "\ufeffa: 2.10\r\n", "---\na: '2.10' # \u201cnote\u201d\n...\n", utf16,
                 "x: &v 2.10\na: *v\n", "x: &m {a: 2.10}\n<<: *m\n", "a: 2.10\n---\n",
                 "# old Mac\ra: 2.10\r"}) {
        CHECK(read_yaml(TestFolder().write("f", text))["a"].text() == "2.10");
    }
}

TEST_CASE("UTF-16 keeps its surrogate pairs, and loses only its lone surrogates") {
    using namespace std::string_view_literals;
    CHECK(utf8_from_utf16("\xaf\x73\x3d\xd8\x00\xde"sv, false) == "\u73af\U0001f600");
    CHECK(utf8_from_utf16("\xdc\x00\x00x\xd8\x3d\x00y\xd8\x3d!"sv, true) == "\ufffdx\ufffdy\ufffd");
    CHECK(utf8_from_utf16({}, true).empty());
}

TEST_CASE("an oversized UTF-16 file is refused, not read in part") {
    std::string text = "\xff\xfe";
    while (text.size() <= k_most_yaml_bytes) text += std::string{'\n', '\0'};
    CHECK_HAS(error_of([&] { read_yaml(TestFolder().write("f", text)); }), "larger than 1 MiB");
}

TEST_CASE("mistakes are named with their line") {
    CHECK_HAS(yaml_error("a: 1\nb: 2\na: 3"), "f:3:1: 'a' is already set on line 1");
    CHECK_HAS(yaml_error("a:\n\tb: 1"), "f:2:1: this line is indented with a tab");
    CHECK_HAS(yaml_error("a: \u201c2.2\u201d"), "f:1:4: this line has a curly quote");
    CHECK_HAS(yaml_error("a\uff1a2.2"), "full-width colon");
    CHECK_HAS(yaml_error("a: 1\n---\nb: 2"), "f:3:1: a second YAML document");
    CHECK_HAS(yaml_error("```yaml\na: 1\n```"), "f:1:1: this line is a Markdown code fence");
    CHECK_HAS(yaml_error("a: [1"), "not valid YAML");
    CHECK_HAS(yaml_error(",a"), "not YAML");
}

TEST_CASE("input past the limits is refused") {
    CHECK_HAS(yaml_error(std::string(100, '[') + std::string(100, ']')), "nested deeper");
    CHECK_HAS(yaml_error(std::string(2 << 20, '#')), "larger than 1 MiB");
    std::string bomb = "a0: &a0 [x, x]\n";
    for (int i = 1; i < 30; ++i) bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", i, i - 1);
    CHECK_HAS(yaml_error(bomb), "aliases expand");
}

TEST_CASE("an overlay merges maps, replaces lists and removes nulls") {
    Node base = parse_yaml("m: {a: 1, b: [1, 2], c: 3}", "base");
    base.overlay(parse_yaml("m: {b: [9], c: null, d: 4}", "newer"));
    CHECK(base["m"]["a"].text() == "1");
    CHECK(base["m"]["b"].texts() == Strings{"9"});
    CHECK_FALSE(base["m"]["c"]);
    CHECK(base["m"]["d"].position().file == "newer");
}
