#include "store/default_entries.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace cudaprov {
namespace {

constexpr std::string_view k_mark =
    "# Written by cudaprov. `cudaprov use --none` ends its effect.\n";

DefaultEntry::State state_of(const DefaultEntry& entry) {
    using State = DefaultEntry::State;
    if (!path_taken(entry.path)) return State::absent;
    if (entry.is_link)
        return link_target(entry.path) == entry.content ? State::correct : State::foreign;
    const std::string text = is_file(entry.path) ? read_file(entry.path) : "";
    if (text == entry.content) return State::correct;
    return text.starts_with(k_mark) ? State::outdated : State::foreign;
}

// No LD_LIBRARY_PATH or XLA_FLAGS here: they would override what is inside other people's wheels.
std::string system_profile(const fs::path& prefix) {
    return fmt::format(
        "{0}if [ -d {1} ]; then\n"
        "    export CUDA_HOME={1}\n"
        "    export CUDA_PATH={1}\n"
        "    case \":${{PATH-}}:\" in *:{2}:*) ;; *) export PATH={2}\"${{PATH:+:$PATH}}\" ;; esac\n"
        "fi\n",
        k_mark, shell_quote(prefix.string()), shell_quote((prefix / "bin").string()));
}

}  // namespace

std::vector<DefaultEntry> default_entries(const Home& home) {
    if (k_on_windows) return {};
    const fs::path current = home.default_link() / "current";
    const fs::path prefix = current / "cuda";
    std::vector<DefaultEntry> entries;
    if (home.scope == Scope::user) {
        entries.push_back({home.root / "profile.sh",
                           fmt::format("{0}if [ -r {1} ]; then . {1}; fi\n", k_mark,
                                       shell_quote((current / "profile.sh").string())),
                           false, "source it to use the default environment"});
    } else {
        // The name sorts first, because the first folder that has a library wins.
        entries.push_back({"/etc/ld.so.conf.d/000-cudaprov.conf",
                           fmt::format("{}{}\n", k_mark, (prefix / "lib64").string()), false,
                           "puts the libraries on the loader's path"});
        entries.push_back({"/etc/profile.d/cudaprov.sh", system_profile(prefix), false,
                           "sets PATH and CUDA_HOME in login shells"});
        entries.push_back({"/usr/local/cuda", prefix.string(), true, "where build tools look"});
    }
    for (auto& entry : entries) entry.state = state_of(entry);
    return entries;
}

}  // namespace cudaprov
