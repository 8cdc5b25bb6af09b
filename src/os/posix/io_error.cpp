#include "os/io_error.hpp"

#include <cerrno>

namespace cudaprov {

bool is_disk_full(std::error_code reason) {
    return reason.value() == ENOSPC || reason.value() == EDQUOT;
}

bool is_in_use(std::error_code /*reason*/) { return false; }

}  // namespace cudaprov
