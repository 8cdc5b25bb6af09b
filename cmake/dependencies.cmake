# The libraries that cudaprov uses. scripts/common.sh names their Debian packages.
find_package(BZip2 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(CURL REQUIRED)
find_package(fmt REQUIRED)
find_package(LibArchive REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(Threads REQUIRED)

add_library(cudaprov_yaml INTERFACE IMPORTED)
add_library(cudaprov_re2 INTERFACE IMPORTED)
# Distributions describe these two to pkg-config, and not always to CMake.
if(NOT WIN32)
  find_package(PkgConfig)
endif()
if(PKG_CONFIG_FOUND)
  pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-cpp)
  target_link_libraries(cudaprov_yaml INTERFACE PkgConfig::YAML)
  # pkg-config's own target for RE2 would add -std=c++11.
  pkg_check_modules(RE2 REQUIRED re2)
  target_include_directories(cudaprov_re2 INTERFACE ${RE2_INCLUDE_DIRS})
  target_link_libraries(cudaprov_re2 INTERFACE ${RE2_LINK_LIBRARIES})
else()
  find_package(yaml-cpp CONFIG REQUIRED)
  # The target has had a namespace since 0.8.
  target_link_libraries(cudaprov_yaml INTERFACE
    $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
  find_package(re2 CONFIG REQUIRED)
  target_link_libraries(cudaprov_re2 INTERFACE re2::re2)
endif()

find_path(TOML11_INCLUDE_DIR toml.hpp REQUIRED)
add_library(cudaprov_toml11 INTERFACE IMPORTED)
target_include_directories(cudaprov_toml11 INTERFACE "${TOML11_INCLUDE_DIR}")
