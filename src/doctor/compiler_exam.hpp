#pragma once

#include "doctor/examination.hpp"

namespace cudaprov {

// These report only warnings, because many programs compile nothing. `facts` describe the
// framework.

// Checks ptxas and libdevice in the folders that XLA searches.
void examine_xla_tools(const ExamRequest& request, const FrameworkFiles& files, const Facts& facts,
                       Examination& exam);

// Checks that the nvcc that would build an extension matches the framework's CUDA.
void examine_extension_toolkit(const ExamRequest& request, const Facts& facts, Examination& exam);

// Checks that nvcc supports the gcc that it would run.
void examine_host_compiler(const ExamRequest& request, Examination& exam);

}  // namespace cudaprov
