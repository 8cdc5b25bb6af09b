#pragma once

#include <functional>
#include <span>
#include <type_traits>

#include "base/error.hpp"
#include "base/version.hpp"
#include "model/platform.hpp"
#include "os/shared_library.hpp"
#include "verify/driver_api.hpp"

namespace cudaprov {

// Receives the name of each call before it is made, so that a hang or a crash can be located.
using CallObserver = std::function<void(const char*)>;

template <typename... Parameters>
cuda::Result call_in(const SharedLibrary& library, cuda::Function<Parameters...> function,
                     std::type_identity_t<Parameters>... arguments) {
    return library.function<cuda::Result(Parameters...)>(function.name)(arguments...);
}

class DriverFailure : public Error {
public:
    DriverFailure(cuda::Result code, const std::string& message)
        : Error("driver-failure", message), m_code(code) {}
    [[nodiscard]] cuda::Result code() const { return m_code; }

private:
    cuda::Result m_code;
};

struct DeviceFacts {
    std::string name;
    Version capability;
    std::string slot;  // as sysfs names it: "0000:01:00.0"
};

// Wraps the libcuda.so.1 that the loader finds. It is used only in a child process, whose exit
// frees everything that was allocated.
class Driver {
public:
    // Throws Error when there is no such library.
    explicit Driver(CallObserver observer) : m_observer(std::move(observer)) {}

    // Throws DriverFailure unless the call succeeds.
    template <typename... Parameters>
    void call(cuda::Function<Parameters...> function,
              std::type_identity_t<Parameters>... arguments) const {
        m_observer(function.name);
        const cuda::Result result = call_in(m_library, function, arguments...);
        if (result != cuda::k_success) throw failure(function.name, result);
    }

    [[nodiscard]] fs::path path() const { return m_library.path(); }
    // Returns the newest CUDA version that the driver supports.
    [[nodiscard]] Version api_version() const;
    // These need cuInit first.
    [[nodiscard]] int device_count() const;
    [[nodiscard]] DeviceFacts describe_device(int ordinal) const;
    void make_current(int ordinal) const;
    // Whether the library has the private interface that NVIDIA's runtime, cuBLAS and cuDNN need. A
    // library that only forwards or imitates the public API does not have it.
    [[nodiscard]] bool can_host_libraries() const;

    // Copies `bytes` to new memory in the current context.
    [[nodiscard]] cuda::Address upload(std::span<const std::byte> bytes) const;

    void announce(const char* call) const { m_observer(call); }

private:
    [[nodiscard]] DriverFailure failure(const char* function, cuda::Result result) const;

    CallObserver m_observer;
    SharedLibrary m_library{k_platform.driver_library};
};

}  // namespace cudaprov
