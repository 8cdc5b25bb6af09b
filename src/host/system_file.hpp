#pragma once

#include "os/system_file.hpp"
