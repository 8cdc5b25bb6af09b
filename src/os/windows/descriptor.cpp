#include "os/descriptor.hpp"

#include "os/windows/win32.hpp"

namespace cudaprov {

Descriptor::~Descriptor() {
    if (m_fd < 0) return;
    // Whoever asks for the reason of a failure may have closed a file since.
    const DWORD reason = ::GetLastError();
    ::CloseHandle(win32::handle(*this));
    ::SetLastError(reason);
}

}  // namespace cudaprov
