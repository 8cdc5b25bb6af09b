# Links everything but glibc, or Windows' own DLLs, into the binary. packaging/build provides the libraries.
foreach(name z bz2 lzma zstd)
  find_library(CUDAPROV_LIB${name} "lib${name}.a" REQUIRED)
endforeach()
# The toolchain has these two as shared libraries too, which find_package prefers.
foreach(property IMPORTED_LOCATION IMPORTED_LOCATION_RELEASE)
  set_property(TARGET BZip2::BZip2 PROPERTY ${property} "${CUDAPROV_LIBbz2}")
  set_property(TARGET LibLZMA::LibLZMA PROPERTY ${property} "${CUDAPROV_LIBlzma}")
endforeach()
# A static library does not record the libraries that it needs.
target_link_libraries(CURL::libcurl INTERFACE OpenSSL::SSL)
target_link_libraries(LibArchive::LibArchive INTERFACE
  BZip2::BZip2 LibLZMA::LibLZMA "${CUDAPROV_LIBz}" "${CUDAPROV_LIBzstd}")
if(WIN32)
  target_compile_definitions(LibArchive::LibArchive INTERFACE LIBARCHIVE_STATIC)
  target_link_libraries(OpenSSL::Crypto INTERFACE crypt32 ws2_32)
  return()
endif()

# With no symbol exported, a library that cudaprov loads keeps to its own libstdc++ and OpenSSL.
target_link_options(cudaprov_common PUBLIC -pie -static-libstdc++ -static-libgcc
  LINKER:--exclude-libs,ALL,--as-needed,--gc-sections,-z,relro,-z,now)
target_sources(cudaprov PRIVATE packaging/openssl_setup.cpp)
target_link_libraries(cudaprov PRIVATE OpenSSL::Crypto)
