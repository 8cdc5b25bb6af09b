#include "model/builtin_manifest.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "embedded/manifest_json.hpp"
#include "model/manifest_reader.hpp"

namespace cudaprov {
namespace {

// False when the entry is not below `node`. A rule goes as a whole, since without one of its
// conditions it would hold too often.
bool remove_entry(Node& node, const Node* entry) {
    const auto is_entry = [&](const Node& child) { return &child == entry; };
    for (auto child = node.children.begin(); child != node.children.end(); ++child) {
        if (is_entry(*child) ||
            (child->is_map() && std::ranges::any_of((*child)["when"].children, is_entry))) {
            node.children.erase(child);
            return true;
        }
        if (remove_entry(*child, entry)) return true;
    }
    return false;
}

std::function<const Manifest&()> reader_for(const std::vector<fs::path>& overlays,
                                            const Platform& platform) {
    const Lazy<Manifest> manifest(
        [overlays, &platform] { return load_manifest(overlays, platform); });
    return [manifest]() -> const Manifest& { return *manifest; };
}

}  // namespace

Manifest load_manifest(const std::vector<fs::path>& overlays, const Platform& platform) {
    Node document = parse_json(embedded::manifest_json(), "the built-in manifest");
    for (const auto& folder : overlays) overlay_manifest_folder(document, folder);
    // An overlay may have been written for a later cudaprov.
    for (Strings warnings;;) {
        try {
            Manifest manifest = read_manifest(document, platform);
            manifest.of_other_system =
                reader_for(overlays, platform.is_windows() ? k_linux : k_windows);
            manifest.warnings = std::move(warnings);
            return manifest;
        } catch (const UnknownKey& unknown) {
            warnings.push_back(fmt::format("{}, which is ignored. A newer cudaprov may know it. {}",
                                           unknown.what(), unknown.fix()));
            if (!remove_entry(document, unknown.entry())) throw;
        }
    }
}

}  // namespace cudaprov
