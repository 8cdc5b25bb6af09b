#pragma once

#include "sources/pip.hpp"
#include "sources/pip_request.hpp"

// A lock that was edited or merged by hand may lack a dependency, or have one too many. pip is
// asked, with no index, and under --locked a difference throws Error.
namespace cudaprov {

enum class LockFit : std::uint8_t {
    exact,
    has_extra,     // a locked package is not needed
    unsatisfying,  // a needed package is absent, or locked at a version that will not do
};

// Whether these are the Python packages of a bundle, which were checked when it was made.
bool is_bundled(const ClientContext& context, const Artifacts& files);

// Whether pip has to build a package to learn what it depends on.
bool needs_building(const PipRequest& request, const Artifacts& files);

// For files that need no building. They must be in the store's wheel cache.
LockFit check_files(const Pip& pip, const Home& home, const PipRequest& request,
                    const Artifacts& files);

// For the others, under --locked, once they are installed in `pip`'s venv.
void check_installed(const Pip& pip, const PipRequest& request, const Artifacts& files);

}  // namespace cudaprov
