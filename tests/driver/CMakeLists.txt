# Stand-ins for libcuda.so.1 and libnvidia-ml.so.1. settings.h says how to control them.

# They are loaded into other people's programs, which have no sanitizer or coverage runtime.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")
set(CMAKE_UNITY_BUILD OFF)

function(add_test_driver_library target name)
    set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
    add_library(${target} SHARED call_log.cpp faults.cpp settings.cpp ${ARGN})
    target_compile_features(${target} PRIVATE cxx_std_20)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)
    # A conda Python may already have loaded an older libstdc++, so bring a private one.
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc
        "LINKER:--version-script=${exports}" "LINKER:-z,nodelete")
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME ${name}
        SOVERSION 1
        LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/test-driver"
        LINK_DEPENDS "${exports}")
endfunction()

add_test_driver_library(test_driver_cuda cuda
    contexts.cpp
    device_memory.cpp
    devices.cpp
    driver.cpp
    errors.cpp
    launch.cpp
    memory.cpp
    modules.cpp
    ptx_compatibility.cpp
    ptx_instructions.cpp
    ptx_interpreter.cpp
    ptx_parser.cpp
    ptx_tokens.cpp
    unsupported.cpp
    visible_devices.cpp)

add_test_driver_library(test_driver_nvml nvidia-ml nvml.cpp)
