#pragma once

#include "project/project.hpp"

namespace cudaprov {

// The day that a project was written for.
struct ProjectDate {
    Date date;
    std::string why;  // a noun phrase
    // Why it may be too late; empty when it comes from a whole history.
    std::string doubt{};
};

// It asks no server. Nothing for a project with no files.
std::optional<ProjectDate> date_of_project(const Project& project);

}  // namespace cudaprov
