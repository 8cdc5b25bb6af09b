cmake_minimum_required(VERSION 3.22)
project(cudaprov VERSION 0.1.0 LANGUAGES CXX)

option(CUDAPROV_TESTS "Build the tests and the test driver" OFF)
option(CUDAPROV_WERROR "Treat warnings as errors" OFF)
option(CUDAPROV_UNITY "Compile each folder as one file: quicker from scratch, slower after an edit" OFF)
option(CUDAPROV_FUZZ "Build the fuzzer; needs clang" OFF)
option(CUDAPROV_STATIC "Link all but glibc statically, as packaging/build does" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  # The time goes into other programs and the disk; -O1 builds much sooner than -O2.
  add_compile_options(-O1)
endif()
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion)
if(CUDAPROV_WERROR)
  add_compile_options(-Werror)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(RE2 REQUIRED re2)
find_package(LibArchive REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(CURL REQUIRED)
find_package(OpenSSL REQUIRED)
# Only SHA-256 is taken from it, and loading all of the shared library would slow every command.
find_library(CUDAPROV_STATIC_CRYPTO libcrypto.a)
if(CUDAPROV_STATIC OR NOT CUDAPROV_STATIC_CRYPTO)
  set(crypto OpenSSL::Crypto)
else()
  set(crypto "${CUDAPROV_STATIC_CRYPTO}")
endif()
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_path(TOML11_INCLUDE_DIR toml.hpp REQUIRED)

# Makes FILE available to TARGET as embedded::NAME(), from "embedded/NAME.hpp".
function(embed target name file)
  set(folder "${CMAKE_BINARY_DIR}/generated/embedded")
  file(CONFIGURE OUTPUT "${folder}/${name}.hpp" CONTENT
    "#pragma once\n#include <string_view>\nnamespace cudaprov::embedded {\nstd::string_view ${name}();\n}\n")
  add_custom_command(OUTPUT "${folder}/${name}.cpp"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DNAME=${name}" "-DFOLDER=${folder}"
            -P "${CMAKE_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS "${file}" "${CMAKE_SOURCE_DIR}/cmake/embed.cmake" VERBATIM)
  set_source_files_properties("${folder}/${name}.cpp" PROPERTIES
    COMPILE_OPTIONS -Wno-overlength-strings SKIP_PRECOMPILE_HEADERS ON)
  target_sources(${target} PRIVATE "${folder}/${name}.cpp")
endfunction()

function(sources_of result)
  set(all)
  foreach(folder ${ARGN})
    file(GLOB files CONFIGURE_DEPENDS "${CMAKE_SOURCE_DIR}/src/${folder}/*.cpp")
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${folder})
    list(APPEND all ${files})
  endforeach()
  set(${result} ${all} PARENT_SCOPE)
endfunction()

# What the manifest's build step needs.
sources_of(model_sources base os os/posix binary model)
list(FILTER model_sources EXCLUDE REGEX "builtin_manifest.cpp$")
add_library(cudaprov_model STATIC ${model_sources})
target_include_directories(cudaprov_model PUBLIC src "${CMAKE_BINARY_DIR}/generated")
target_link_libraries(cudaprov_model PUBLIC
  fmt::fmt nlohmann_json::nlohmann_json PkgConfig::YAML ${crypto}
  Threads::Threads ${CMAKE_DL_LIBS})
# These three are loaded when first used; see base/shared_library.hpp.
target_include_directories(cudaprov_model SYSTEM PUBLIC
  ${LibArchive_INCLUDE_DIRS} ${LIBLZMA_INCLUDE_DIRS} ${CURL_INCLUDE_DIRS})
if(NOT CMAKE_BUILD_TYPE)
  # Loading the manifest is most of what `plan` does, and the rest see every byte of a large file.
  # gcc 12 crashes when these use a header that was precompiled at another level.
  set_source_files_properties(src/base/packed.cpp src/base/document.cpp src/base/text.cpp
    src/base/version.cpp src/base/sha256.cpp src/model/manifest_reader.cpp
    src/model/candidate_reader.cpp src/model/framework_reader.cpp src/doctor/log_lines.cpp src/doctor/passage.cpp
    src/binary/bzip2_block.cpp src/binary/bzip2_stream.cpp PROPERTIES
    COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()
target_precompile_headers(cudaprov_model PRIVATE
  <algorithm> <chrono> <filesystem> <functional> <map> <memory> <optional> <set> <string> <vector>
  <fmt/format.h> <nlohmann/json.hpp>)

add_executable(pack_manifest src/tools/pack_manifest.cpp)
target_link_libraries(pack_manifest PRIVATE cudaprov_model)
file(GLOB manifest_files CONFIGURE_DEPENDS manifests/*.yaml)
set(manifest_outputs "${CMAKE_BINARY_DIR}/manifest.packed" "${CMAKE_BINARY_DIR}/manifest.json")
add_custom_command(OUTPUT ${manifest_outputs}
  COMMAND pack_manifest "${CMAKE_SOURCE_DIR}/manifests" ${manifest_outputs}
  DEPENDS pack_manifest ${manifest_files} VERBATIM)

# Up to the plan: all that the unit tests need, which keeps their sanitized build short.
sources_of(planning_sources host store sources net resolve plan)
add_library(cudaprov_planning STATIC ${planning_sources} src/model/builtin_manifest.cpp)
target_link_libraries(cudaprov_planning PUBLIC cudaprov_model)
embed(cudaprov_planning packed_manifest "${CMAKE_BINARY_DIR}/manifest.packed")
embed(cudaprov_planning released_package_rules
  "${CMAKE_SOURCE_DIR}/manifests/released/package_rules.yaml")

sources_of(core_sources system verify assemble engine doctor project export)
add_library(cudaprov_core STATIC ${core_sources})
# Without RE2's compiler flags, which would not match those of the precompiled header.
target_link_libraries(cudaprov_core PUBLIC cudaprov_planning ${RE2_LINK_LIBRARIES})
target_include_directories(cudaprov_core SYSTEM PUBLIC ${RE2_INCLUDE_DIRS} ${TOML11_INCLUDE_DIR})
embed(cudaprov_core venv_startup_py "${CMAKE_SOURCE_DIR}/src/assemble/venv_startup.py")
embed(cudaprov_core smoke_cu "${CMAKE_SOURCE_DIR}/src/verify/smoke.cu")
embed(cudaprov_core smoke_ptx "${CMAKE_SOURCE_DIR}/src/verify/smoke.ptx")
embed(cudaprov_core framework_probe_py "${CMAKE_SOURCE_DIR}/src/verify/framework_probe.py")
embed(cudaprov_core training_probe_py "${CMAKE_SOURCE_DIR}/src/verify/training_probe.py")
embed(cudaprov_core sitecustomize_py "${CMAKE_SOURCE_DIR}/src/doctor/sitecustomize.py")
embed(cudaprov_core package_names "${CMAKE_SOURCE_DIR}/manifests/init/packages.yaml")
foreach(name causes signs privacy)
  embed(cudaprov_core doctor_${name} "${CMAKE_SOURCE_DIR}/manifests/doctor/${name}.yaml")
endforeach()

sources_of(cli_sources cli)
list(FILTER cli_sources EXCLUDE REGEX "/options.cpp$")
add_library(cudaprov_options STATIC src/cli/options.cpp)
target_link_libraries(cudaprov_options PUBLIC cudaprov_model CLI11::CLI11)
add_executable(cudaprov ${cli_sources})
target_link_libraries(cudaprov PRIVATE cudaprov_core cudaprov_options)
set_source_files_properties(src/cli/options.cpp PROPERTIES
  COMPILE_DEFINITIONS "CUDAPROV_VERSION=\"${PROJECT_VERSION}\"")

# The man page and the completions, which are written from the definitions in options.cpp.
sources_of(manual_sources manual)
add_executable(write_manual ${manual_sources})
target_link_libraries(write_manual PRIVATE cudaprov_options)
set(manual_files cudaprov.1 cudaprov.bash _cudaprov cudaprov.fish)
list(TRANSFORM manual_files PREPEND "${CMAKE_BINARY_DIR}/manual/")
add_custom_command(OUTPUT ${manual_files}
  COMMAND write_manual "${CMAKE_BINARY_DIR}/manual" DEPENDS write_manual VERBATIM)
add_custom_target(manual DEPENDS ${manual_files})
add_dependencies(cudaprov manual)

foreach(target cudaprov_planning cudaprov_core cudaprov_options cudaprov pack_manifest write_manual)
  target_precompile_headers(${target} REUSE_FROM cudaprov_model)
endforeach()
set_target_properties(cudaprov_model cudaprov_planning cudaprov_core cudaprov write_manual
  PROPERTIES UNITY_BUILD ${CUDAPROV_UNITY} UNITY_BUILD_MODE GROUP)

if(CUDAPROV_STATIC)
  include(packaging/static.cmake)
endif()
include(packaging/install.cmake)

if(CUDAPROV_FUZZ)
  add_executable(fuzz tests/fuzz/targets.cpp)
  # Only the log scanner is needed of the core, whose other files take minutes to instrument.
  foreach(name log_lines log_scanner passage pattern rule_book)
    target_sources(fuzz PRIVATE src/doctor/${name}.cpp)
  endforeach()
  foreach(name causes signs privacy)
    target_sources(fuzz PRIVATE "${CMAKE_BINARY_DIR}/generated/embedded/doctor_${name}.cpp")
  endforeach()
  target_link_libraries(fuzz PRIVATE cudaprov_model ${RE2_LINK_LIBRARIES} -fsanitize=fuzzer)
endif()

if(CUDAPROV_TESTS)
  add_subdirectory(tests)
endif()
