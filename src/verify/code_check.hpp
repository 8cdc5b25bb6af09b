#pragma once

#include "model/gpu.hpp"
#include "store/generation.hpp"
#include "verify/check.hpp"
#include "verify/framework_files.hpp"

namespace cudaprov {

// `gpu-code`: the framework, cuBLAS and cuDNN have code for each GPU. It only reads files.
Check check_gpu_code(const Generation& generation, const std::vector<Gpu>& gpus);
Check check_gpu_code(const std::vector<FrameworkFiles>& frameworks,
                     const std::vector<fs::path>& libraries, const std::vector<Gpu>& gpus);

}  // namespace cudaprov
