#pragma once

#include "plan/plan.hpp"

// What the user is told when packages cannot be had, whichever client found that.
namespace cudaprov {

// Throws NoStack, naming the user's lines.
[[noreturn]] void throw_clash(const std::vector<Requirement>& lines, const std::string& trouble,
                              const Strings& more_facts, const std::string& symptom);
[[noreturn]] void throw_not_on_index(const Plan& plan, const std::vector<Requirement>& lines,
                                     bool has_other_releases, const Strings& more_facts);

// For when its publisher's own index has failed.
std::string advice_on_index(const FrameworkComponent& framework);

// "TensorFlow 2.2.3 needs protobuf<3.21."
std::string fact_of_bound(const Stack& stack, const std::string& bound);

// These throw SourceFailure, and quote the client's `output`.
[[noreturn]] void throw_missing_build(const Plan& plan, const FrameworkComponent& framework,
                                      const std::string& pin, const std::string& output);
[[noreturn]] void throw_locked_package_missing(const Artifact& file, const std::string& output);

}  // namespace cudaprov
