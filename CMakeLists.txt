cmake_minimum_required(VERSION 3.22)
project(cudaprov VERSION 0.1.0 LANGUAGES CXX)

option(CUDAPROV_TESTS "Build the tests and the test driver" OFF)
option(CUDAPROV_WERROR "Treat warnings as errors" OFF)
option(CUDAPROV_FUZZ "Build the fuzzer; needs clang" OFF)
option(CUDAPROV_STATIC "Link all but glibc statically, as packaging/build does" OFF)
set(CUDAPROV_SANITIZE "" CACHE STRING "The value of -fsanitize, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# A release is -O2, as distributions build their packages.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
# In a unity build, each target is one translation unit.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion)
if(CUDAPROV_WERROR)
  add_compile_options(-Werror)
endif()
if(CUDAPROV_SANITIZE)
  add_compile_options(-fsanitize=${CUDAPROV_SANITIZE} -fno-sanitize-recover=all
    -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${CUDAPROV_SANITIZE})
endif()

include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/layers.cmake)

# Each folder of src/ is a library, and links the layer on the line before it.
add_layer(base)
add_layer(os)
add_layer(model binary)
add_layer(store host net)
add_layer(resolve)
add_layer(plan)
add_layer(sources)
add_layer(assemble)
add_layer(verify system)
add_layer(doctor project export)
add_layer(engine)
add_layer(cli)
add_layer(manual)

target_link_libraries(cudaprov_base PRIVATE PkgConfig::YAML OpenSSL::Crypto cudaprov_toml11)
target_link_libraries(cudaprov_os PRIVATE ${CMAKE_DL_LIBS})
target_link_libraries(cudaprov_binary PRIVATE LibArchive::LibArchive LibLZMA::LibLZMA BZip2::BZip2)
target_link_libraries(cudaprov_net PRIVATE CURL::libcurl)
target_link_libraries(cudaprov_system PUBLIC cudaprov_re2)
target_link_libraries(cudaprov_doctor PUBLIC cudaprov_re2)
target_link_libraries(cudaprov_export PRIVATE OpenSSL::Crypto)
target_link_libraries(cudaprov_cli PUBLIC CLI11::CLI11)
target_compile_definitions(cudaprov_cli PRIVATE "CUDAPROV_VERSION=\"${PROJECT_VERSION}\"")

add_program(cudaprov src/cli/main.cpp cudaprov_cli)

# The data inside the binary. src/verify/smoke.ptx, for example, becomes embedded::smoke_ptx().
add_library(cudaprov_embedded STATIC)
file(GLOB programs CONFIGURE_DEPENDS src/*/*.py src/*/*.cu src/*/*.ptx)
foreach(file ${programs})
  cmake_path(GET file FILENAME name)
  string(MAKE_C_IDENTIFIER "${name}" name)
  embed(cudaprov_embedded ${name} "${file}")
endforeach()
set(manifests "${PROJECT_SOURCE_DIR}/manifests")
embed(cudaprov_embedded released_package_rules "${manifests}/released/package_rules.yaml")
embed(cudaprov_embedded package_names "${manifests}/init/packages.yaml")
embed(cudaprov_embedded frameworks "${manifests}/frameworks.yaml")
foreach(name causes signs privacy)
  embed(cudaprov_embedded doctor_${name} "${manifests}/doctor/${name}.yaml")
endforeach()
target_link_libraries(cudaprov_base PUBLIC cudaprov_embedded)

# The model checks and merges the manifest, so the result has to be a library above the model.
add_program(merge_manifest src/tools/merge_manifest.cpp cudaprov_model)
file(GLOB manifest_files CONFIGURE_DEPENDS manifests/*.yaml)
set(merged_manifest "${PROJECT_BINARY_DIR}/manifest.json")
add_custom_command(OUTPUT "${merged_manifest}"
  COMMAND merge_manifest "${manifests}" "${merged_manifest}"
  DEPENDS merge_manifest ${manifest_files} VERBATIM)
add_library(cudaprov_builtin_manifest STATIC src/model/builtin_manifest.cpp)
embed(cudaprov_builtin_manifest manifest_json "${merged_manifest}")
target_link_libraries(cudaprov_builtin_manifest PUBLIC cudaprov_model)
target_link_libraries(cudaprov_store PUBLIC cudaprov_builtin_manifest)

# The man page and the completions are written from the definitions in src/cli/options.cpp.
add_program(write_manual src/manual/main.cpp cudaprov_manual)
set(manual_files cudaprov.1 cudaprov.bash _cudaprov cudaprov.fish)
list(TRANSFORM manual_files PREPEND "${PROJECT_BINARY_DIR}/manual/")
add_custom_command(OUTPUT ${manual_files}
  COMMAND write_manual "${PROJECT_BINARY_DIR}/manual" DEPENDS write_manual VERBATIM)
add_custom_target(manual DEPENDS ${manual_files})
add_dependencies(cudaprov manual)

if(CUDAPROV_STATIC)
  include(packaging/static.cmake)
endif()
include(packaging/install.cmake)

if(CUDAPROV_FUZZ)
  add_program(fuzz tests/fuzz/targets.cpp cudaprov_doctor)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
if(CUDAPROV_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
