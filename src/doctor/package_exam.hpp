#pragma once

#include "doctor/examination.hpp"

namespace cudaprov {

// Adds what `verify --python` finds wrong with the packages beside the frameworks.
void examine_packages(const ExamRequest& request, Examination& exam);

}  // namespace cudaprov
