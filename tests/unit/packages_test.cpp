#include "base/smallest_conflict.hpp"
#include "model/wheel_name.hpp"
#include "project/package_list.hpp"
#include "sources/package_line.hpp"
#include "sources/pip_messages.hpp"
#include "store/wheel_scripts.hpp"
#include "support.hpp"

namespace cudaprov {

TEST_CASE("a package is added to each form of the file, and all else stays as typed") {
    const std::map<std::string, std::string> cases{
        {"", "python:\n  packages:\n    - x\n"},
        {"jax: latest # c", "jax: latest # c\npython:\n  packages:\n    - x\n"},
        {"jax: latest\r\n", "jax: latest\r\npython:\r\n  packages:\r\n    - x\r\n"},
        {"{jax: latest}", "{python: {packages: [x]}, jax: latest}"},
        {"python: '3.10' # c\n", "python: {version: '3.10', packages: [x]} # c\n"},
        {"python: # c\n", "python: {packages: [x]} # c\n"},
        {"python: {venv: .venv}\n", "python: {venv: .venv, packages: [x]}\n"},
        {"python:\n   venv: v # c\ngpus: []\n",
         "python:\n   venv: v # c\n   packages: [x]\ngpus: []\n"},
        {"python: {packages: []}", "python: {packages: [x]}"},
        {"python: {packages: a}", "python: {packages: [a, x]}"},
        {"python:\n  packages:\n", "python:\n  packages: [x]\n"},
        {"# é\npython: {venv: é, packages: [\"a>1,<2\"]}",
         "# é\npython: {venv: é, packages: [\"a>1,<2\", x]}"},
        {"python:\n  packages: [\n    a # c\n  ]\n",
         "python:\n  packages: [\n    a, # c\n    x\n  ]\n"},
        {"python:\n  packages:\n  - a # c\r\n", "python:\n  packages:\n  - a # c\r\n  - x\r\n"},
        {"python: {packages: [X==1]}", "python: {packages: [X==1]}"}};
    for (const auto& one : cases)
        CHECK(with_package(one.first, "f", parse_requirement("x")) == one.second);
    CHECK_THROWS_AS(
        with_package("env: {A: &a b}\npython: {packages: [*a]}", "f", parse_requirement("x")),
        InputError);
}

TEST_CASE("a line that is added again keeps its extras, and its versions unless given others") {
    const std::vector<Strings> cases{{"a==1", "a[x]", "a[x]==1"},
                                     {"a[x]==1", "a<3", "a[x]<3"},
                                     {"a[x, y] >=1", "A", "a[x, y] >=1"},
                                     {"a[x]", "a[y]==2", "a[x,y]==2"},
                                     {"a==1", "a == 2", "a == 2"},
                                     {"a @ file:///a", "a[x]", "a[x] @ file:///a"},
                                     {"./a", "./a", "./a"}};
    for (const auto& one : cases)
        CHECK(merged_requirement(parse_requirement(one[0]), parse_requirement(one[1])) == one[2]);
}

TEST_CASE("a package is dropped from each form of the file, and its comment stays") {
    const std::map<std::string, std::string> cases{
        {"python: {packages: [x]}", "python: {packages: []}"},
        {"python: {packages: x==1}", "python: {packages: []}"},
        {"python: {packages: [a, 'X>1,<3', b]}", "python: {packages: [a, b]}"},
        {"python: {packages: [a, x]}", "python: {packages: [a]}"},
        {"python:\r\n  packages:\r\n  - x\r\n  - a\r\n", "python:\r\n  packages:\r\n  - a\r\n"},
        {"python:\n  packages:\n    - x  # c\n", "python:\n  packages:\n    # c\n"},
        {"python:\n  packages: [\n    x,\n    a,\n  ]\n", "python:\n  packages: [\n    a,\n  ]\n"}};
    for (const auto& one : cases)
        CHECK(without_package(one.first, "f", "x").value_or("") == one.second);
    CHECK_FALSE(without_package("python: {packages: [a]}", "f", "x").has_value());
}

TEST_CASE("a line's place is found in each way of writing one") {
    const std::map<std::string, std::string> cases{
        {"six>=1 ; os_name == 'posix'", "six>=1 ; os_name == 'posix'"},
        {"./a b[dev]", "file:///base/a%20b[dev]"},
        {"-e .", "file:///base"},
        {"../w/A_b-1-py3-none-any.whl", "a-b @ file:///w/A_b-1-py3-none-any.whl"},
        {"a[x]@ https://u:p@h/a-1.tar.gz ; os_name == 'nt'",
         "a[x] @ https://u:p@h/a-1.tar.gz ; os_name == 'nt'"},
        {"git+https://h/r.git@v1#egg=a[x]&subdirectory=s",
         "git+https://h/r.git@v1#subdirectory=s[x]"}};
    for (const auto& one : cases)
        CHECK(read_package_line(parse_requirement(one.first), "/base").text() == one.second);
}

TEST_CASE("wheels are ranked as pip ranks them") {
    const Strings best_first{"a-1-2-cp311-cp311-manylinux_2_28_x86_64.whl",
                             "a-1-cp311-cp311-manylinux1_x86_64.manylinux_2_28_x86_64.whl",
                             "a-1-cp311-cp311-manylinux2014_x86_64.whl",
                             "a-1-cp311-cp311-linux_x86_64.whl",
                             "a-1-cp310-abi3-manylinux_2_34_x86_64.whl",
                             "a-1-cp37-abi3-manylinux_2_34_x86_64.whl",
                             "a-1-py3-none-manylinux_2_34_x86_64.whl",
                             "a-1-py3-none-any.whl"};
    for (std::size_t i = 1; i < best_first.size(); ++i)
        CHECK(is_worse_wheel(best_first[i], best_first[i - 1]));
}

TEST_CASE("a script's interpreter may have any path") {
    const std::string script = "#!python\nprint(1)\n";
    for (const fs::path python : {"/v/bin/python", "/a b/it's/bin/python"}) {
        CHECK(with_interpreter(script, python) != script);
        CHECK(without_interpreter(with_interpreter(script, python), python) == script);
    }
    CHECK(without_interpreter("#!/bin/sh\ntrue\n", "/usr/bin/python3") == "#!/bin/sh\ntrue\n");
    CHECK(without_interpreter("#!/usr/bin/env perl\n", "/usr/bin/python3") ==
          "#!/usr/bin/env perl\n");
}

TEST_CASE("the smallest conflict has nothing to spare") {
    const auto conflicts = [](const std::vector<int>& some) {
        return has(some, 2) && has(some, 7) && has(some, 0);
    };
    CHECK(smallest_conflict<int>({1, 2, 3, 4, 5, 6, 7, 8}, {0}, conflicts) == std::vector{2, 7});
}

TEST_CASE("metadata that pip refuses is told from a release that is missing") {
    const PipReport report = read_pip_output(
        "WARNING: Ignoring version 2.0.6 of omegaconf since it has invalid metadata:\n");
    CHECK(report.bad_metadata == Strings{"omegaconf 2.0.6"});
}

}  // namespace cudaprov
