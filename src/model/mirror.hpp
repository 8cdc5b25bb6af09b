#pragma once

#include <memory>

#include "base/url.hpp"
#include "model/bundle.hpp"

namespace cudaprov {

// A folder or a URL in `sources`, with what is known of its content.
struct Mirror {
    using Listing = std::multimap<std::string, fs::path>;  // by listed_name

    std::string place;
    std::shared_ptr<const Listing> listing;  // null for a URL
    std::optional<Bundle> bundle;
    std::string silence{};  // why its server did not say whether it is a bundle

    // NVIDIA's addresses for CUDA 8 to 10.0 end in "_linux-run" or "_linux"; browsers save ".run".
    // So it is with ".exe".
    static std::string listed_name(const std::string& name) {
        for (const std::string_view ending : {".run", "-run", ".exe", "-exe"}) {
            if (name.ends_with(ending)) return name.substr(0, name.size() - ending.size());
        }
        return name;
    }

    // A server that is not a bundle may have anything.
    [[nodiscard]] bool may_have(const std::string& name) const {
        if (listing) return listing->contains(listed_name(name));
        return !bundle || std::ranges::count(bundle->files(), name, &Artifact::file) > 0;
    }
};

using Mirrors = std::vector<Mirror>;

struct BundledWheel {
    std::string place;
    Artifact file;
};

// The wheel of the source build that has this key. Any revision will do if `revision` is empty.
inline std::optional<BundledWheel> find_bundled_wheel(const Mirrors& mirrors,
                                                      const std::string& key,
                                                      const std::string& revision) {
    for (const auto& mirror : mirrors) {
        if (!mirror.bundle) continue;
        for (const auto& file : mirror.bundle->lock.files) {
            if (file.source == SourceId::build && file.name == key &&
                (revision.empty() || file.version == revision))
                return BundledWheel{mirror.place, file};
        }
    }
    return std::nullopt;
}

}  // namespace cudaprov
