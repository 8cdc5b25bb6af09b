#pragma once

#include "model/package.hpp"
#include "model/requirement.hpp"
#include "model/spec.hpp"

namespace cudaprov {

// One requirement, with the place that it names worked out.
struct PackageLine {
    enum class Kind : std::uint8_t {
        release,  // on an index
        file,     // a wheel or a source archive, which a lock can name
        tree,     // a folder, a repository or an unnamed archive, which only a build can name
    };

    Requirement source;
    Kind kind = Kind::release;
    std::string name{};    // empty for a tree that the line does not name
    std::string url{};     // of a file or a tree; a path is a file:// URL
    std::string extras{};  // with their brackets
    std::string marker{};  // with its semicolon
    bool is_editable = false;

    // Empty unless the place is on this machine.
    [[nodiscard]] fs::path path() const;
    // As a client reads it, with its place at `place`.
    [[nodiscard]] std::string text_at(const std::string& place) const;
    [[nodiscard]] std::string text() const { return text_at(url); }
    // Without its place or pip's options, to be held against a package's metadata.
    [[nodiscard]] std::string plain_text() const;
    // Throws InputError when its path does not exist.
    void require_path() const;
};

// `source` may be an -e option. A relative path starts from `base`.
PackageLine read_package_line(const Requirement& source, const fs::path& base);

bool is_editable_option(const Requirement& option);

// The -e options of the requirements file that `spec` names, if any.
std::vector<Requirement> editable_options(const Spec& spec);

}  // namespace cudaprov
