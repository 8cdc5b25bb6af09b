#pragma once

#include "store/generation.hpp"
#include "store/home.hpp"
#include "store/linker.hpp"
#include "store/shared_damage.hpp"
#include "store/wheel_layout.hpp"

namespace cudaprov {

// Whether a locked file is one of the CUDA prefix's, or a source build.
bool is_prefix_file(const Artifact& file);

// Record what a generation holds, for examine_generation to compare with.
void record_prefix(const Generation& generation, const Layout& files);
// Packages that are not among those `laid` are hashed.
void record_python(const Generation& generation, const std::vector<VenvPackage>& laid);

// What those records hold. Nothing when one is missing or damaged.
std::optional<std::vector<SealedFile>> recorded_prefix_files(const Generation& generation);
std::optional<std::map<std::string, std::string>> recorded_package_versions(
    const Generation& generation);

// The recorded Python files that have other content now, from the generation's folder. Those of a
// package that was replaced by hand are left out.
Strings edited_python_files(const Generation& generation);

// Whether its venv has packages from a folder or a repository, of which the lock says nothing.
bool has_unlocked_packages(const Generation& generation);

// Each problem is a sentence that names the file or package.
struct Health {
    Strings cuda_damage;    // in the prefix, the profile or the store; can be repaired in place
    Strings python_damage;  // takes a new generation
    Strings doubts;         // files that lack their publisher's digest, and were never written to
    std::vector<SharedDamage> shared;
    Strings others_hit;  // the other environments that have those files
    Strings added_packages;
    std::size_t files_checked = 0;
    bool lacks_project = false;
    // It can compile, and was laid out before prefixes had CUPTI's own folder. That is no damage.
    bool lacks_cupti_folder = false;

    [[nodiscard]] Strings damage() const {
        Strings all = cuda_damage;
        append(all, python_damage);
        return all;
    }
};

Health examine_generation(const Generation& generation, const Home& home, Depth depth);

}  // namespace cudaprov
