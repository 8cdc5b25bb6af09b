#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "os/files.hpp"

namespace cudaprov {

// What apt does to one package. `version` is empty for a removal, `previous` for an addition.
struct PackageChange {
    std::string name;
    std::string version;
    std::string previous;

    bool operator==(const PackageChange&) const = default;
};

// One change. `kind_name` gives the names that scripts see.
struct Action {
    enum class Kind : std::uint8_t {
        // The machine's own packages. The first two come before the rest is known.
        apt_source,
        apt_update,
        apt_install,
        apt_hold,
        load_driver,
        // What a new generation holds, or loses.
        install,
        drop,
        create_generation,
        repair,
        // These happen after the generation is ready, in order.
        write,
        link,
        unlink,
        ldconfig,
        write_lock,
    };

    Kind kind;
    std::string detail{};  // for people: what it is for, or why
    fs::path path{};
    std::string content{};  // of a file, or a link's target

    // For install and drop.
    std::string component{};
    std::string title{};
    std::string version{};
    std::string previous{};  // the version that it replaces
    std::string source{};    // empty when no source has it
    std::string mirror{};    // that stands in for the source
    std::string url{};       // for a download by hand
    std::string license{};
    std::uint64_t bytes = 0;  // 0 when unknown
    bool bytes_are_exact = false;
    bool downloads = false;
    bool for_build = false;  // it serves a source build, and is not in the environment
    Strings capabilities{};  // that a source build is for

    bool for_user = false;                 // a link in the user's folder
    Strings apt_request{};                 // what apt is asked for
    std::vector<PackageChange> changes{};  // and what it says that it would do
};

// The component of an apt_install beside "tools" and "driver".
constexpr const char* k_fabric_manager = "fabric-manager";

using Actions = std::vector<Action>;

inline const char* kind_name(Action::Kind kind) {
    switch (kind) {
        case Action::Kind::apt_source: return "apt_source";
        case Action::Kind::apt_update: return "apt_update";
        case Action::Kind::apt_install: return "apt_install";
        case Action::Kind::apt_hold: return "apt_hold";
        case Action::Kind::load_driver: return "load_driver";
        case Action::Kind::install: return "install";
        case Action::Kind::drop: return "drop";
        case Action::Kind::create_generation: return "create_generation";
        case Action::Kind::repair: return "repair";
        case Action::Kind::write: return "write";
        case Action::Kind::link: return "link";
        case Action::Kind::unlink: return "unlink";
        case Action::Kind::ldconfig: return "ldconfig";
        case Action::Kind::write_lock: return "write_lock";
    }
    return "";
}

}  // namespace cudaprov
