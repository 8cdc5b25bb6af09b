#include "os/umask.hpp"

namespace cudaprov {

// A new file takes its permissions from its folder.
Umask::Umask(unsigned mask) : m_old(mask) {}

Umask::~Umask() = default;

}  // namespace cudaprov
