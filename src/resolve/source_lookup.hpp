#pragma once

#include "resolve/conflict.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

// This is where one release of a component would come from.
struct SourceChoice {
    // In order of preference.
    enum class Availability : std::uint8_t { ready, needs_client, unavailable };
    Availability availability = Availability::unavailable;
    const Candidate* candidate = nullptr;
    Origin via{};

    [[nodiscard]] CudaComponent component(const Component& id, const Version& version) const {
        return {
            id, version, {}, candidate == nullptr ? std::nullopt : std::optional(*candidate), via};
    }
};

// Returns the file's `from:`, or else the first source that has the release for that toolkit. With
// a `publisher`, only that source's builds count.
SourceChoice find_source(const Request& request, const Manifest& manifest,
                         const Component& component, const Version& version, const Version& cuda,
                         std::optional<SourceId> publisher = {});

// Adds why earlier sources were skipped, or else how to get the component by hand.
void explain_source(const Request& request, const Manifest& manifest, const Version& cuda,
                    CudaComponent& component);

// Whether a release that no source has may still be planned, for the user to download.
bool may_lack_candidate(const Request& request);

Violation no_source(const Request& request, const Component& component, const Version& version);

Violation user_toolkit_lacks(const UserRelease& user_release, const std::string& file,
                             const std::string& needed_by);

// Returns the reason to show for a version that came from a `from:` file.
std::string explain_user_file(const UserRelease& user_release);

}  // namespace cudaprov
