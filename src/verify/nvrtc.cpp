#include "verify/nvrtc.hpp"

#include <array>

#include "base/text.hpp"
#include "embedded/smoke_cu.hpp"

namespace cudaprov {
namespace {

void require(cuda::Result result, const std::string& what) {
    if (result != cuda::k_success) {
        throw Error("nvrtc-failed", fmt::format("NVRTC cannot {} (error {})", what, result));
    }
}

std::string fetch(const SharedLibrary& nvrtc, cuda::Handle program,
                  cuda::Function<cuda::Handle, std::size_t*> size_of,
                  cuda::Function<cuda::Handle, char*> content_of) {
    std::size_t size = 0;
    require(call_in(nvrtc, size_of, program, &size), "return its output");
    std::string content(size, '\0');
    require(call_in(nvrtc, content_of, program, content.data()), "return its output");
    return content;
}

}  // namespace

CompiledKernel compile_smoke_kernel(const SharedLibrary& nvrtc, const Version& capability,
                                    const Version& api_version) {
    int major = 0;
    int minor = 0;
    require(call_in(nvrtc, cuda::nvrtcVersion, &major, &minor), "report its version");
    const std::string title = fmt::format("NVRTC {}.{}", major, minor);
    const bool as_ptx = Version::of(major, minor) <= api_version;
    if (!as_ptx && !nvrtc.has_symbol(cuda::nvrtcGetCUBIN.name)) {
        throw Error("not-applicable", title + " produces only PTX that is too new for the driver");
    }

    const std::string source(embedded::smoke_cu());
    cuda::Handle program = nullptr;
    require(call_in(nvrtc, cuda::nvrtcCreateProgram, &program, source.c_str(), "smoke.cu", 0,
                    nullptr, nullptr),
            "create a program");
    const std::string target =
        fmt::format("{}_{}{}", as_ptx ? "compute" : "sm", capability.major(), capability.minor());
    const std::string option = "--gpu-architecture=" + target;
    // A cached result would prove nothing. Releases that have no cache reject the option.
    const std::array options{option.c_str(), "--no-cache"};
    cuda::Result result = call_in(nvrtc, cuda::nvrtcCompileProgram, program, 2, options.data());
    if (result == cuda::k_nvrtc_invalid_option) {
        result = call_in(nvrtc, cuda::nvrtcCompileProgram, program, 1, options.data());
    }
    if (result == cuda::k_nvrtc_invalid_option) {
        throw Error("not-applicable", fmt::format("{} does not support {}", title, target));
    }
    if (result != cuda::k_success) {
        const std::string log =
            fetch(nvrtc, program, cuda::nvrtcGetProgramLogSize, cuda::nvrtcGetProgramLog);
        require(result,
                "compile the kernel: " + join(split(log, std::string_view("\n\0", 2)), " "));
    }
    if (as_ptx)
        return {fetch(nvrtc, program, cuda::nvrtcGetPTXSize, cuda::nvrtcGetPTX), title + " to PTX"};
    return {fetch(nvrtc, program, cuda::nvrtcGetCUBINSize, cuda::nvrtcGetCUBIN),
            title + " to a cubin"};
}

}  // namespace cudaprov
