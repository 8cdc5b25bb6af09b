#pragma once

#include "cli/terminal.hpp"
#include "plan/plan.hpp"
#include "resolve/conflict.hpp"
#include "verify/check.hpp"

namespace cudaprov {

// The text that people read.
void print_plan(const Stream& stream, const Plan& plan);
void print_manual_steps(const Stream& stream, const Strings& steps);
void print_package_changes(const Stream& stream, const std::vector<PackageChange>& changes);
void print_checks(const Stream& stream, const Checks& checks);
void print_error(const Error& error);
void print_conflict(const NoStack& error);

}  // namespace cudaprov
