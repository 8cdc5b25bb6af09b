#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/document.hpp"
#include "os/files.hpp"

namespace cudaprov {

// One line for pip, and where the user wrote it.
struct Requirement {
    std::string text;  // as written, but for its hashes
    std::string name;  // normalised; empty for a path or a bare URL
    Position at;
    Strings hashes{};            // its --hash options, as "sha256:..."
    bool is_constraint = false;  // it limits a package, and does not ask for it
    // With each ${VARIABLE} replaced; empty when it has none. It may hold a secret.
    std::string expanded{};
    // The package whose dependency this is, when `at` is only the line that brings that package in.
    std::string needed_by{};

    [[nodiscard]] const std::string& value() const { return expanded.empty() ? text : expanded; }
    // Whether it names a folder, a file or a repository, and not a release on an index.
    [[nodiscard]] bool names_a_place() const {
        return name.empty() || contains(value(), "://") || contains(value(), "file:");
    }
    // Those in brackets after its name, normalised.
    [[nodiscard]] Strings extras() const;
    // The versions that it allows, when they are plain numbers with no marker to evaluate.
    [[nodiscard]] std::optional<VersionRange> range() const;
    // False only when it surely excludes that version, such as "2.14.1+cu126".
    [[nodiscard]] bool allows(const std::string& version) const;
};

// One clause of pip's, as a VersionRange has to be told it: to pip, <=2.15 is <=2.15.0.
std::string with_exact_bound(std::string clause);

// "Foo_Bar.baz" and "foo-bar-baz" are one package.
std::string normalise_package_name(std::string_view name);

Requirement parse_requirement(const std::string& text, Position at = {});
// The line, with the extras of an earlier one for that package, and its versions unless it has
// some.
std::string merged_requirement(const Requirement& earlier, const Requirement& line);
// Refuses text that pip would read as an option, but for -e and --hash.
Requirement read_requirement(const Node& node);

struct RequirementsFile {
    fs::path path;
    std::vector<Requirement> lines;      // of this file and those that it includes
    std::string digest;                  // of their content
    std::vector<fs::path> files{};       // all of them
    std::vector<Requirement> options{};  // their lines that start with a dash

    // Of what the lines with a ${VARIABLE} now say, without their passwords; empty with none.
    [[nodiscard]] std::string digest_of_variables() const;
};

// `named_by` is the env.yaml entry, for the error when the file is missing.
RequirementsFile read_requirements_file(const fs::path& path, const Position& named_by);
// The same for pip's lines inside another file, such as conda's.
RequirementsFile read_requirement_lines(const fs::path& path,
                                        const std::vector<Requirement>& lines);

}  // namespace cudaprov
