#pragma once

#include "base/text.hpp"

namespace cudaprov {

// A file that does not have the digest that pip was given for its package.
struct DigestMismatch {
    std::string file;
    std::string expected;
    std::string got{};
};

// What a failed run of pip says. Its prose only ever chooses the error, never a package.
// Package names are normalised.
struct PipReport {
    bool clash = false;           // the requirements cannot all hold
    Strings clash_facts;          // pip's sentences on who needs what
    Strings clash_names;          // the packages that those sentences name
    Strings not_found;            // no release of these could be had
    bool index_answered = false;  // for those, the index did list other releases
    bool unreachable = false;
    bool is_login_refused = false;
    Strings bad_metadata;  // "omegaconf 2.0.6": releases whose metadata this pip refuses
    std::vector<DigestMismatch> mismatches;
    std::string invalid;  // a requirement that pip could not parse
};

PipReport read_pip_output(const std::string& output);

}  // namespace cudaprov
