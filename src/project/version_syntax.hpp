#pragma once

#include "base/version.hpp"

// Between the ways in which tools write ranges of versions.
namespace cudaprov {

// Each gives pip's form, which is empty for any version. pip has no "or", so alternatives become
// the narrowest range that has them all.
std::string from_poetry_versions(const std::string& text);
// `is_exact` is for a version that a build string follows.
std::string from_conda_versions(const std::string& text, bool is_exact);

// From pip's form to env.yaml's, which is "latest" for any. A nightly, a candidate or a local build
// stands for its release. Empty when it cannot be read.
std::string framework_range(const std::string& versions);
// The same for Python, which is chosen by series. Empty for any.
std::string python_range(const std::string& versions);

}  // namespace cudaprov
