#pragma once

#include "sources/package_supply.hpp"

namespace cudaprov {

// Whether the packages are known to be all that the file needs, as when they were just resolved.
enum class Completeness : bool { unknown, known };

// Puts pinned Python packages into the store, and builds the file's folders and repositories.
// Returns those of the files that are needed: a lock that was edited or merged by hand may have
// one too many, or lack one. Under --locked either throws Error. Otherwise it throws
// PinnedFilesUnavailable when only resolving again can find the files, or complete them.
Artifacts fetch_packages(PackageSupply& supply, const Artifacts& files, Completeness completeness);

// The first part of that: it brings the files, and does not ask whether they are complete.
void obtain_packages(PackageSupply& supply, const Artifacts& files);

// Throws what a file that could not be fetched comes to.
[[noreturn]] void explain_failed_fetch(const Plan& plan, const FileNotFetched& failure);

}  // namespace cudaprov
