#include "model/site_config.hpp"

#include "base/yaml.hpp"
#include "model/spec_reader.hpp"
#include "os/file_contents.hpp"
#include "os/trust.hpp"

namespace cudaprov {

void require_administrators(const fs::path& site_file) {
    const fs::path part = k_on_windows ? part_that_others_can_change(site_file) : fs::path();
    if (part.empty()) return;
    throw InputError("untrusted-file",
                     fmt::format("cudaprov does not use {}, since another user owns {}",
                                 site_file.string(), part.string()),
                     "Have an administrator take it over with `takeown /a /r /f`, or delete it.");
}

SiteConfig read_site_config(const fs::path& path) {
    SiteConfig config;
    if (!path_taken(path)) return config;
    require_administrators(path);
    const Node document = read_yaml(path);
    if (document["format"]) require_format(document, 1);
    document.expect_keys({"sources", "proxy", "ca", "format"});
    if (document["sources"]) config.sources = read_sources(document["sources"], path.parent_path());
    config.proxy = document["proxy"].text();
    if (const Node& ca = document["ca"]) {
        config.ca = path.parent_path() / ca.text();
        if (!is_file(config.ca)) {
            ca.fail(fmt::format("cannot read {}", config.ca.string()),
                    "Name a file of PEM certificates.", "file-missing");
        }
    }
    return config;
}

}  // namespace cudaprov
