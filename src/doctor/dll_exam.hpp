#pragma once

#include "doctor/examination.hpp"

// What keeps Windows from loading a binary. These find nothing on Linux.
namespace cudaprov {

// Adds a clue for each problem that no earlier clue is about. `facts` describe the program.
void add_dll_problems(const std::vector<DllProblem>& problems, const Facts& facts,
                      Examination& exam);

// Follows the imports of the request's program, and of the modules that it could not load.
void examine_failed_loads(const ExamRequest& request, Examination& exam);

}  // namespace cudaprov
