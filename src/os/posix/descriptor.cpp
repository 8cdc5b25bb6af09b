#include "os/descriptor.hpp"

#include <unistd.h>

namespace cudaprov {

Descriptor::~Descriptor() {
    if (m_fd >= 0) ::close(m_fd);
}

}  // namespace cudaprov
