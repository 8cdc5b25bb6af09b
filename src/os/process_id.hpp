#pragma once

namespace cudaprov {

using ProcessId = int;

}  // namespace cudaprov
