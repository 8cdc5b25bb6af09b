#include "os/write_behind.hpp"

namespace cudaprov {

// Windows' cache manager starts writing within a second by itself.
void start_flushing_files_of(ProcessId /*pid*/, const FileFilter& /*is_kept*/) {}

}  // namespace cudaprov
