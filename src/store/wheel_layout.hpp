#pragma once

#include "store/store.hpp"

namespace cudaprov {

struct Wheel {
    StoreEntry entry;
    // For one that was built from a folder or a repository, and is in no store: what its
    // direct_url.json says.
    std::string direct_url{};
    bool goes_first = false;  // where another wheel has the same paths
};

// One file of a venv.
struct VenvFile {
    enum class Kind : std::uint8_t {
        shared,  // with the store
        own,     // a copy, or written for this venv
        data,    // a copy that its package may rewrite
    };
    Kind kind = Kind::shared;
    SealedFile file;         // its path is from the venv
    std::string original{};  // in the store; empty when `content` is to be written
    std::string content{};
};

struct VenvPackage {
    std::string name;
    std::vector<VenvFile> files{};
};

// Where pip would put each wheel's files in `venv`, whose site-packages is `site`, with their
// scripts and a RECORD. Where two wheels have one path, the one that `goes_first`, else the first
// by name, gives its content.
std::vector<VenvPackage> lay_out_wheels(const fs::path& venv, const fs::path& site,
                                        std::vector<const Wheel*> wheels);

}  // namespace cudaprov
