# shellcheck shell=bash
# The compiler and the static libraries for Windows. conda-forge's own libraries for Windows are DLLs
# made by Visual C++, so all but the header-only ones are built from the distribution's sources.

# shellcheck source=packaging/toolchain.sh
source "${root:?}/packaging/toolchain.sh"
# shellcheck source=packaging/libraries.sh
source "$root/packaging/libraries.sh"

# Only what a client of TLS 1.2 and 1.3 needs. It loads no code and reads no openssl.cnf.
openssl_options=(no-{shared,module,dso,engine,autoload-config,legacy,tests,makedepend,ui-console}
    no-{aria,bf,blake2,camellia,cast,cmac,des,dsa,ec2m,idea,md4,ocb,rc2,rc4,rmd160,scrypt,seed}
    no-{siphash,sm2,sm3,sm4,whirlpool,async,cmp,cms,comp,ct,dgram,gost,multiblock,nextprotoneg}
    no-{ocsp,psk,rfc3779,srp,srtp,ssl-trace,ts,tls1,tls1_1}
    "--openssldir=C:/Program Files/Common Files/SSL")

# build_openssl TOOLCHAIN
build_openssl() (
    cd "$(source_folder openssl)" || return
    echo "Building ${PWD##*/}" >&2
    # What takes time in a download is in assembly, so the C gains nothing from -O2.
    # toolchain.cmake explains the definition.
    ./Configure mingw64 "--cross-compile-prefix=$1/bin/x86_64-w64-mingw32-" "${openssl_options[@]}" \
        "CFLAGS=-O1 -w -fstack-protector-strong -D_X86INTRIN_H_INCLUDED" >/dev/null
    make -s "-j$(nproc)" build_generated >/dev/null
    make -s "-j$(nproc)" libcrypto.a libssl.a >/dev/null
    mkdir "${prefix:?}/include/openssl"
    cp include/openssl/*.h "$prefix/include/openssl"
    cp libcrypto.a libssl.a "$prefix/lib"
    save_source_notice openssl
)

build_curl() {
    # Its tests of the socket calls do not compile with gcc 15.
    build_library curl "${curl_options[@]:?}" -DHAVE_IOCTLSOCKET_FIONBIO=1 \
        -DCURL_DISABLE_NTLM=ON -DPICKY_COMPILER=OFF
}

build_libarchive() {
    local package
    build_project "$root/packaging/windows/compressors" compressors install \
        "-DZLIB=$(source_folder zlib)" "-DBZIP2=$(source_folder bzip2)" "-DZSTD=$(source_folder libzstd)"
    build_project "$(source_folder xz-utils)" xz liblzma
    cp "${sources:?}/build-xz/liblzma.a" "$prefix/lib"
    cp -r "$(source_folder xz-utils)"/src/liblzma/api/lzma{,.h} "$prefix/include"
    # CMake 3.25 crashes at the test for ZLIB_WINAPI unless it has the answer and an emulator.
    build_project "$(source_folder libarchive)" libarchive archive_static "${archive_options[@]:?}" \
        -DENABLE_{ICONV,CNG}"=OFF" -DZLIB_WINAPI_EXITCODE=1 -DZLIB_WINAPI_EXITCODE__TRYRUN_OUTPUT= \
        -DCMAKE_CROSSCOMPILING_EMULATOR=/bin/false
    cp "$sources"/build-libarchive/libarchive/libarchive*.a "$prefix/lib/libarchive.a"
    cp "$(source_folder libarchive)"/libarchive/archive{,_entry}.h "$prefix/include"
    for package in zlib bzip2 libzstd xz-utils libarchive; do
        save_source_notice "$package"
    done
}

build_cpp_libraries() {
    build_library fmtlib "${fmt_options[@]:?}"
    build_re2
    # yaml-cpp 0.7 leaves out an include that gcc 15 needs.
    CXXFLAGS="-include cstdint" build_library yaml-cpp -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}"=OFF" \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
}

# make_windows_dependencies FOLDER: makes FOLDER/toolchain and FOLDER/libraries, each with its notices.
make_windows_dependencies() {
    local toolchain=$1/toolchain prefix=$1/libraries sources=$1/sources network
    # shellcheck disable=SC2034 # for libraries.sh
    local target=(--toolchain "$root/packaging/windows/toolchain.cmake"
        "-DCUDAPROV_PREFIXES=$prefix;$toolchain" "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG -w")
    install_toolchain "$toolchain" "gxx_impl_win-64=15 doctest=2" "${header_libraries[@]:?}" \
        mingw-w64-ucrt-x86_64-{crt,winpthreads}-git
    mkdir -p "$prefix"/{include,lib,notices}
    fetch_sources "$sources" openssl curl zlib bzip2 xz-utils libzstd libarchive fmtlib re2 yaml-cpp
    # Configuring keeps only one processor busy, so two chains run side by side.
    (
        build_openssl "$toolchain"
        build_curl
    ) &
    network=$!
    build_libarchive
    build_cpp_libraries
    wait "$network"
    rm -rf "$sources"
}
