#include "store/home.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "os/folder_lock.hpp"
#include "os/machine.hpp"
#include "os/process.hpp"
#include "os/trust.hpp"
#include "store/released_layout.hpp"

namespace cudaprov {

fs::path Home::micromamba(const std::string& sha256) const {
    const fs::path below = fs::path(folder_name_of(sha256)) / k_platform.program("micromamba");
    const fs::path released = released_cache(*this) / "tools" / below;
    return is_file(released) ? released : tools() / below;
}

fs::path Home::write_lock() const {
    return root / (FolderLock::is_usable(root / "lock") ? "lock" : ".cudaprov-lock");
}

std::string Home::default_name() const {
    const fs::path target = read_pointer(default_link());
    return target.parent_path() == "envs" ? target.filename().string() : "";
}

void require_trusted(const Home& home) {
    fs::path part;
    for (const auto& folder : {home.root, home.cache(), home.store(), home.environments()}) {
        if (is_root() && part.empty()) part = part_that_others_can_change(folder);
    }
    if (part.empty()) return;
    throw InputError("untrusted-home",
                     fmt::format("root does not use {}, since another user can change {}",
                                 home.root.string(), part.string()),
                     "Run this as the folder's owner, without sudo; or set CUDAPROV_HOME to a "
                     "folder that only root can change.");
}

Home home_for(Scope scope) {
    fs::path root = variable("CUDAPROV_HOME");
    // Windows has the user's scope alone, so whoever looks for the system's finds that again.
    if (root.empty())
        root = scope == Scope::system && !k_on_windows ? "/opt/cudaprov"
                                                       : users_data_folder() / "cudaprov";
    root = real_path(root);
    if (!root.has_filename()) root = root.parent_path();
    // These mean something to the loader, to ld.so.conf or to XLA_FLAGS, and none has an escape.
    const std::string text = root.string();
    const std::string_view refused = k_on_windows ? "; % \"" : ": ; # = $ \" \\";
    const auto is_refused = [&](char c) { return c != ' ' && has(refused, c); };
    if (std::ranges::any_of(text, is_refused) || has_control_character(text)) {
        throw InputError("bad-home", fmt::format("cudaprov cannot keep its data in {}", text),
                         fmt::format("Set CUDAPROV_HOME to a path that has none of {}", refused));
    }
    return {root, scope};
}

}  // namespace cudaprov
