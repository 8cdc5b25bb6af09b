# Cross-builds for Windows with the compiler of dependencies.sh, against nothing but CUDAPROV_PREFIXES.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CUDAPROV_PREFIXES)
list(GET CUDAPROV_PREFIXES -1 toolchain)
set(CMAKE_C_COMPILER "${toolchain}/bin/x86_64-w64-mingw32-gcc")
set(CMAKE_CXX_COMPILER "${toolchain}/bin/x86_64-w64-mingw32-g++")
set(CMAKE_RC_COMPILER "${toolchain}/bin/x86_64-w64-mingw32-windres")

set(CMAKE_FIND_ROOT_PATH ${CUDAPROV_PREFIXES} "${toolchain}/x86_64-w64-mingw32/sysroot")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
# This machine's pkg-config knows only this machine's libraries.
set(ENV{PKG_CONFIG_LIBDIR} "${CMAKE_CURRENT_LIST_DIR}")
unset(ENV{PKG_CONFIG_PATH})
set(OPENSSL_USE_STATIC_LIBS ON)

# windows.h includes every vector instruction, which is four fifths of the time to compile a small
# file. The definition keeps that header out.
set(CMAKE_C_FLAGS_INIT "-fstack-protector-strong -D_X86INTRIN_H_INCLUDED")
# gcc 15 sees an overrun that is not there in fmt 9.
set(CMAKE_CXX_FLAGS_INIT "-fstack-protector-strong -Wno-array-bounds -Wno-stringop-overflow")
# No program needs a DLL of the compiler's, and the same sources give the same bytes.
foreach(kind EXE SHARED MODULE)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT "-static -Wl,--no-insert-timestamp")
endforeach()
