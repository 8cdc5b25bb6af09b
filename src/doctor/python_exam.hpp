#pragma once

#include "doctor/library_exam.hpp"

namespace cudaprov {

// Checks each framework of exam.python against its packages, its libraries, the driver and the
// GPUs.
void examine_frameworks(const ExamRequest& request, LibraryExam& libraries, Examination& exam);

}  // namespace cudaprov
