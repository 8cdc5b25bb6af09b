# What every program for Windows is built with.
enable_language(RC)

add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN UNICODE _UNICODE)
# The stack is 8 MiB, as on Linux, since the limits on nesting in input files assume that much.
if(MSVC)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/utf-8;/bigobj;/Zc:preprocessor>")
  add_link_options(/MANIFEST:NO /STACK:8388608)
else()
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>")
  add_link_options(LINKER:--stack,8388608)
  # MinGW would replace a * in the arguments with file names, even in those meant for another program.
  add_link_options("$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-l:CRT_noglob.o>")
endif()

# Gives a program its version, and the manifest that makes its arguments and narrow strings UTF-8.
function(add_windows_resources program)
  set(folder "${PROJECT_SOURCE_DIR}/packaging/windows")
  set(script "${PROJECT_BINARY_DIR}/generated/${program}.rc")
  configure_file("${folder}/program.rc.in" "${script}" @ONLY)
  set_source_files_properties("${script}" PROPERTIES OBJECT_DEPENDS "${folder}/program.manifest")
  # In a library of its own, the script gets none of the program's flags for C++.
  add_library(${program}_resources OBJECT "${script}")
  target_link_libraries(${program} PRIVATE ${program}_resources)
endfunction()
