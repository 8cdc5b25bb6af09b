#include "model/builtin_manifest.hpp"

#include "base/json.hpp"
#include "embedded/manifest_json.hpp"
#include "model/manifest_reader.hpp"

namespace cudaprov {

Manifest load_manifest(const std::vector<fs::path>& overlays) {
    Node document = parse_json(embedded::manifest_json(), "the built-in manifest");
    for (const auto& folder : overlays) overlay_manifest_folder(document, folder);
    return read_manifest(document);
}

}  // namespace cudaprov
