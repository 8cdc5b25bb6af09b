find_package(doctest REQUIRED)

add_subdirectory(driver)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${unit_sources} ../src/engine/build_log.cpp)
target_link_libraries(unit_tests PRIVATE cudaprov_planning doctest::doctest LibArchive::LibArchive)
set_target_properties(unit_tests PROPERTIES UNITY_BUILD ${CUDAPROV_UNITY})
# doctest's own code is compiled only where its header is first included.
set_source_files_properties(unit/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Assertions are slow to optimise and quick to run.
target_compile_options(unit_tests PRIVATE -O0)
target_precompile_headers(unit_tests PRIVATE
  <algorithm> <filesystem> <map> <optional> <ostream> <fmt/format.h>)
