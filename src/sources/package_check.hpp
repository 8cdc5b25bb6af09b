#pragma once

#include "sources/pip.hpp"
#include "sources/pip_request.hpp"

// A lock that was edited or merged by hand may lack a dependency, or have one too many. pip is
// asked, with no index, and under --locked a difference throws Error.
namespace cudaprov {

enum class LockFit : std::uint8_t {
    unknown,
    exact,
    has_extra,     // a locked package is not needed
    unsatisfying,  // a needed package is absent, or locked at a version that will not do
};

// Whether the answer can be had from the files alone, before any is built or installed.
bool can_check_files(const PipRequest& request, const Artifacts& files);

// The files must be in the store's wheel cache.
LockFit check_files(const Pip& pip, const Home& home, const PipRequest& request,
                    const Artifacts& files);

// For the other locks, once the files are installed in `pip`'s venv. It cannot see an extra one.
void check_installed(const Pip& pip, const PipRequest& request, const Artifacts& files);

}  // namespace cudaprov
