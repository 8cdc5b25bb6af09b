#pragma once

#include "os/files.hpp"

namespace cudaprov {

// The file, or the folder above it, through which someone other than root could change what `path`
// holds; empty when there is none. `also_trusted` is one more user whose files are in order.
fs::path part_that_others_can_change(const fs::path& path, unsigned also_trusted = 0);

// Creates a folder that no other user can enter, in one that all can. Throws Error when another
// user has made it first.
void claim_folder(const fs::path& folder);

// Reads a file whose content everyone will see. Root refuses one that a link, or a swap, of another
// user's leads to, unless that user could read it too.
ByteStream stream_file_to_publish(const fs::path& path);

}  // namespace cudaprov
