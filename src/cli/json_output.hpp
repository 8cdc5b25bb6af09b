#pragma once

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "plan/plan.hpp"
#include "resolve/conflict.hpp"
#include "verify/check.hpp"

namespace cudaprov {

// The objects that scripts read, as schemas/output.schema.json describes them.
Json stack_json(const StackVersions& versions, const DriverComponent& driver = {});
Json plan_json(const Plan& plan);
Json changes_json(const std::vector<PackageChange>& changes);
Json checks_json(const Checks& checks);
Json conflict_json(const Conflict& conflict);

// Prints `fields` with `format` and `ok`, and with `error` unless it is null.
void print_json(const Json& fields, const Error* error = nullptr);

// Null for an empty text.
Json text_or_null(const std::string& text);

}  // namespace cudaprov
