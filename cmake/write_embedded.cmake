# cmake -DINPUT=FILE -DNAME=identifier -DFOLDER=DIR [-DAS_LIST=1] -P write_embedded.cmake
# Writes DIR/identifier.cpp, whose one function returns the bytes of FILE.
file(READ "${INPUT}" bytes HEX)
if(AS_LIST)
  # Visual C++ limits the length of a string. A list has no limit, but is slower to compile.
  string(REGEX REPLACE "(..)" "'\\\\x\\1',\n" bytes "${bytes}")
  set(value "{${bytes}0}")
else()
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  set(value "\"${bytes}\"")
  set(pragma "#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n")
endif()
file(WRITE "${FOLDER}/${NAME}.cpp"
  "#include <string_view>\n"
  "${pragma}"
  "namespace cudaprov::embedded {\n"
  "std::string_view ${NAME}() {\n"
  "    static const char bytes[] = ${value};\n"
  "    return {bytes, sizeof(bytes) - 1};\n"
  "}\n"
  "}\n")
