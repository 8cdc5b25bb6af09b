#include "os/umask.hpp"

#include <sys/stat.h>

namespace cudaprov {

Umask::Umask(unsigned mask) : m_old(::umask(mask)) {}

Umask::~Umask() { ::umask(m_old); }

}  // namespace cudaprov
