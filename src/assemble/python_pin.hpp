#pragma once

#include "store/generation.hpp"

namespace cudaprov {

// Makes the venv's Python, however it is started, take the generation's variables, stay with the
// generation when an apply moves `current`, and show GenerationUsers that it runs there.
void write_python_pin(const Generation& generation);

}  // namespace cudaprov
