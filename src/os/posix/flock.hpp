#pragma once

#include <sys/file.h>

#include <cerrno>

#include "os/descriptor.hpp"

namespace cudaprov {

// Returns 0 or errno, and tries again when a signal interrupts it.
inline int take_flock(const Descriptor& file, int operation) {
    while (::flock(file.get(), operation) != 0) {
        if (errno != EINTR) return errno;
    }
    return 0;
}

}  // namespace cudaprov
