#pragma once

#include <string>

namespace cudaprov {

// DKMS's own errors in apt's output, and the first error in the make.log that they point to, quoted
// for a message. Empty when there are none. dpkg's many later lines say nothing of the cause.
std::string quote_dkms_failure(const std::string& apt_output);

}  // namespace cudaprov
