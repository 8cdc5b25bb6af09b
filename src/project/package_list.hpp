#pragma once

#include "model/requirement.hpp"

// These edit `python: {packages: ...}` in the text of an env.yaml, and keep all else as it is
// typed. They throw InputError for a file that they cannot edit safely.
namespace cudaprov {

// In place of any line for the same package.
std::string with_package(std::string text, const std::string& file_name,
                         const Requirement& package);

// `package` is a name, or a line as the file has it. Nothing when the file does not list it.
std::optional<std::string> without_package(std::string text, const std::string& file_name,
                                           const std::string& package);

}  // namespace cudaprov
