# cmake -DINPUT=FILE -DNAME=identifier -DFOLDER=DIR -P write_embedded.cmake
# Writes DIR/identifier.cpp, whose one function returns the bytes of FILE.
file(READ "${INPUT}" bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(WRITE "${FOLDER}/${NAME}.cpp"
  "#include <string_view>\n"
  "#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n"
  "namespace cudaprov::embedded {\n"
  "std::string_view ${NAME}() {\n"
  "    static const char bytes[] = \"${bytes}\";\n"
  "    return {bytes, sizeof(bytes) - 1};\n"
  "}\n"
  "}\n")
