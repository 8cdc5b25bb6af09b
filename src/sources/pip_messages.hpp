#pragma once

#include "base/text.hpp"

namespace cudaprov {

// A file that does not have the digest that pip was given for its package.
struct DigestMismatch {
    std::string file;
    std::string expected;
    std::string got{};
};

// What a failed or finished `pip download` or `pip install` says. Package names are normalised.
struct PipReport {
    Strings downloaded;           // every package of the resolution
    Strings satisfied;            // needed, and installed already
    bool clash = false;           // the requirements cannot all hold
    Strings clash_facts;          // pip's sentences on who needs what
    Strings clash_names;          // the packages that those sentences name
    Strings not_found;            // no release of these could be had
    bool index_answered = false;  // for those, the index did list other releases
    bool unreachable = false;
    std::vector<DigestMismatch> mismatches;
    std::string invalid;  // a requirement that pip could not parse
};

PipReport read_pip_output(const std::string& output);

}  // namespace cudaprov
