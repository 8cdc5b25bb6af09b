#pragma once

#include "model/requirement.hpp"

// Requirement lines and their markers, by the grammar of PEP 508.
namespace cudaprov {

// The machine and the Python that a marker is asked about.
struct MarkerEnvironment {
    bool is_windows = false;
    std::string arch = "x86_64";
    Version python{};         // a series; empty while it has yet to be chosen
    bool is_for_cpu = false;  // the files, extras and groups for the GPU are then not taken
};

// A line that names a package, in its parts.
struct RequirementParts {
    std::string name;      // as written
    std::string extras;    // with their brackets
    std::string versions;  // with no spaces or parentheses
    std::string place;     // after an @
    std::string marker;    // without its semicolon

    [[nodiscard]] std::string text() const;
};

// A line that names no package has only a place and a marker.
RequirementParts parts_of(const Requirement& line);

// Throws InputError for a line that pip would refuse.
void require_valid(const Requirement& line);

// Nothing when that depends on a Python that is not chosen yet. Throws InputError.
std::optional<bool> marker_holds(const std::string& marker, const MarkerEnvironment& environment,
                                 const Position& at);

}  // namespace cudaprov
