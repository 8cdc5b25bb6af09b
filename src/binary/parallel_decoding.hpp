#pragma once

#include "os/files.hpp"

namespace cudaprov {

// Each decodes on several cores, in bounded memory. The stream throws Error `bad-archive`, whose
// message is only the problem.

ByteStream decode_bzip2(ByteStream packed);

// Gives `packed` back as it is when liblzma cannot, or is busy with another archive.
ByteStream decode_xz(ByteStream packed);

}  // namespace cudaprov
