#pragma once

#include "doctor/examination.hpp"

namespace cudaprov {

// Checks the GPU, the kernel module and the driver's library, and runs the smoke kernel. It also
// fills in `exam.host`.
void examine_driver(const ExamRequest& request, Examination& exam);

// Runs the driver checks that need only a host file.
Examination examine_host_file(Host host);

}  // namespace cudaprov
