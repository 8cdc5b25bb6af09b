# What every target compiles with, and the precompiled header that they share.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/empty.cpp" CONTENT "")
add_library(cudaprov_common STATIC "${PROJECT_BINARY_DIR}/generated/empty.cpp")
target_include_directories(cudaprov_common PUBLIC src)
target_link_libraries(cudaprov_common PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
target_precompile_headers(cudaprov_common PRIVATE
  <algorithm> <chrono> <filesystem> <functional> <map> <memory> <optional> <set> <string> <variant>
  <vector> <fmt/format.h> <nlohmann/json.hpp>)

set(layer_below cudaprov_common)
if(WIN32)
  set(os_folder windows)
else()
  set(os_folder posix)
endif()

# Makes the library cudaprov_FOLDER of each folder named, linked to those of the previous call.
function(add_layer)
  foreach(folder ${ARGV})
    file(GLOB sources CONFIGURE_DEPENDS src/${folder}/*.cpp src/${folder}/${os_folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(main|builtin_manifest)\\.cpp$")
    add_library(cudaprov_${folder} STATIC ${sources})
    target_link_libraries(cudaprov_${folder} PUBLIC ${layer_below})
    target_precompile_headers(cudaprov_${folder} REUSE_FROM cudaprov_common)
    list(APPEND layer cudaprov_${folder})
  endforeach()
  set(layer_below ${layer} PARENT_SCOPE)
endfunction()

function(add_program name source library)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${library})
  target_precompile_headers(${name} REUSE_FROM cudaprov_common)
  if(WIN32)
    add_windows_resources(${name})
  endif()
endfunction()
