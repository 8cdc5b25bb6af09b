# Makes FILE available as embedded::NAME(), from "embedded/NAME.hpp", to what links TARGET.
function(embed target name file)
  set(folder "${PROJECT_BINARY_DIR}/generated/embedded")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake")
  file(CONFIGURE OUTPUT "${folder}/${name}.hpp" CONTENT
    "#pragma once\n#include <string_view>\nnamespace cudaprov::embedded {\nstd::string_view ${name}();\n}\n")
  add_custom_command(OUTPUT "${folder}/${name}.cpp"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DNAME=${name}" "-DFOLDER=${folder}"
      "-DAS_LIST=${MSVC}" -P "${script}"
    DEPENDS "${file}" "${script}" VERBATIM)
  target_sources(${target} PRIVATE "${folder}/${name}.cpp")
  target_include_directories(${target} PUBLIC "${PROJECT_BINARY_DIR}/generated")
endfunction()
