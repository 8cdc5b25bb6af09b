#pragma once

#include "plan/planner.hpp"
#include "sources/client.hpp"

namespace cudaprov {

// One apply, lock or bundle of one plan.
struct Job {
    enum class Purpose : std::uint8_t { install, lock, bundle };

    const Request& request;
    const State& state;
    const Plan& plan;
    const ClientContext& context;
    Purpose purpose = Purpose::install;
    fs::path bundle_files{};  // where a bundle's files go

    [[nodiscard]] const Spec& spec() const { return request.spec; }
    [[nodiscard]] const Stack& stack() const { return plan.stack; }
    [[nodiscard]] const Home& home() const { return context.home; }
    [[nodiscard]] Progress& progress() const { return context.progress; }

    // Gives a bundle the publisher's file; does nothing otherwise.
    void keep(const fs::path& path, const Artifact& file) const {
        if (purpose != Purpose::bundle) return;
        const fs::path kept = bundle_files / file.file;
        if (real_path(path) == real_path(kept)) return;
        // Not a link to a file of the user's, whose mode must stay as it is.
        if (home().is_own_file(path)) {
            link_or_copy(path, kept);
        } else {
            fs::remove(kept);
            fs::copy_file(path, kept);
        }
        fs::permissions(kept, static_cast<fs::perms>(0644));
    }
};

// A file that has the name, but not the bytes, of one in the lock is refused.
inline void require_locked_digest(const Artifacts& locked, const Artifact& file) {
    const auto same = std::ranges::find_if(locked, [&](const Artifact& known) {
        return known.file == file.file && known.component == file.component;
    });
    if (same == locked.end() || same->sha256 == file.sha256) return;
    throw Error(
        "digest-mismatch",
        fmt::format("{} from {} has sha256 {}, and the lock says {}", file.file,
                    name_of(file.source), file.sha256, same->sha256),
        "Check the index or mirror. If the new file is the right one, apply with --upgrade.");
}

}  // namespace cudaprov
