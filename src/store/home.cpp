#include "store/home.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "os/folder_lock.hpp"
#include "os/machine.hpp"
#include "os/process.hpp"
#include "os/trust.hpp"
#include "store/released_layout.hpp"

namespace cudaprov {
namespace {

fs::path users_folder() {
    if (const fs::path data = variable("XDG_DATA_HOME"); data.is_absolute()) {
        return data / "cudaprov";
    }
    fs::path home = variable("HOME");
    if (home.empty()) {
        const auto account = current_account();
        home = account ? account->home : "/";
    }
    return home / ".local/share/cudaprov";
}

}  // namespace

fs::path Home::micromamba(const std::string& sha256) const {
    const fs::path below = fs::path("tools") / sha256 / "micromamba";
    const fs::path released = released_cache(*this) / below;
    return is_file(released) ? released : cache() / below;
}

fs::path Home::write_lock() const {
    return root / (FolderLock::is_usable(root / "lock") ? "lock" : ".cudaprov-lock");
}

std::string Home::default_name() const {
    const fs::path target = link_target(default_link());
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
    if (root.empty()) root = scope == Scope::system ? "/opt/cudaprov" : users_folder();
    root = real_path(root);
    if (!root.has_filename()) root = root.parent_path();
    // These mean something to the loader, to ld.so.conf or to XLA_FLAGS, and none has an escape.
    const std::string text = root.string();
    if (text.find_first_of(":;#=$\"\\") != std::string::npos || has_control_character(text)) {
        throw InputError("bad-home", fmt::format("cudaprov cannot keep its data in {}", text),
                         "Set CUDAPROV_HOME to a path that has none of : ; # = $ \" \\");
    }
    return {root, scope};
}

}  // namespace cudaprov
