#pragma once

#include <map>
#include <set>

#include "os/process.hpp"
#include "plan/system_steps.hpp"

namespace cudaprov {

// The fields of one paragraph of Debian's control format, by lower-case name.
using Stanza = std::map<std::string, std::string>;
std::vector<Stanza> parse_stanzas(std::string_view text);
// Empty when it is missing.
std::string field_of(const Stanza& stanza, const std::string& name);

// apt-get, apt-cache and the like, with settings that make them silent and predictable.
Command apt_command(const std::string& program, const Strings& arguments);

struct InstalledDeb {
    std::string version;
    bool held = false;
};

// Questions to apt and dpkg. They need no root and no network, and throw Error when the program
// fails, since no answer is not the same as an empty one.
std::string ask_apt(const std::string& program, const Strings& arguments);
std::map<std::string, InstalledDeb> installed_debs();
std::set<std::string> available_debs();
// The record of the version that apt would install, by name.
std::map<std::string, Stanza> show_debs(const Strings& names);
// Every version that a repository has, by name.
std::map<std::string, Strings> versions_of_debs(const Strings& names);

struct Simulation {
    std::vector<PackageChange> changes;
    std::string failure;  // apt's words; empty when it found a way
};

// `request` is what would follow `apt-get install`.
Simulation simulate_install(const Strings& request);

}  // namespace cudaprov
