# How each release of TensorFlow is built from source, oldest first. Most recipes start from an
# earlier one. `recalled` names the keys that neither TensorFlow's source nor Spack's recipe
# confirmed. docs/manifest.md explains the rest.
# A change to `bazel`, `variables`, `build` or `package` makes every stored wheel be built again.
format: 1
source_build:
  repository: https://github.com/tensorflow/tensorflow.git
  tags: {0.12.1: "0.12.1"}
  recipes:
    ">=0.9,<0.10": &v0_9
      ref: "v{version}"
      version_file: tensorflow/core/public/version.h
      bazel: "0.3.0"
      jdk: "8"
      gcc: ">=4.8,<6"
      cuda: ">=7.0,<=8.0"
      cudnn: ">=4,<6"
      # configure edits the source with Perl.
      tools: [git, perl, rsync, swig, unzip, zlib, libcurl]
      packages: ["numpy<1.17", setuptools, six, wheel]
      python_headers: true
      edits:
        # Bazel refuses a header from a folder that the toolchain does not list.
        cuda-headers:
          files: third_party/gpus/crosstool/CROSSTOOL
          find: '"/usr/local/include"'
          replace: "\"/usr/local/include\"\n  cxx_builtin_include_directory: \"{cuda_home}/include\""
        # These two let the build's own Python run the compiler's wrapper, be it 2 or 3.
        wrapper-python:
          files: &wrapper third_party/gpus/crosstool/clang/bin/crosstool_wrapper_driver_is_not_gcc
          find: env python2.7
          replace: env python
        wrapper-print:
          files: *wrapper
          find: "print 'gpus/crosstool: {0}'.format(s)"
          replace: "print('gpus/crosstool: ' + s)"
      addresses:
        # Bitbucket deleted Eigen's repository in 2020. Its mirror in git has other commit ids.
        eigen-0.9:
          file: &workspace tensorflow/workspace.bzl
          rule: eigen_archive
          was: 532956172daa8aba87c750791ff89a5c38cdb07e2525afe17ecb4bef812d67cf
          url: https://github.com/eigenteam/eigen-git-mirror/archive/e026f06c9c1d27001663de973996521215888740.tar.gz
          sha256: b537708400601f69bec3f6cf136407bd07693f5acfdb1d053c16fea8788b72a8
          edits:
            eigen-folder:
              files: [eigen.BUILD, third_party/eigen3/Eigen/Cholesky, third_party/eigen3/Eigen/Core,
                third_party/eigen3/Eigen/Eigenvalues, third_party/eigen3/Eigen/LU,
                third_party/eigen3/Eigen/QR, third_party/eigen3/unsupported/Eigen/CXX11/Tensor]
              find: eigen-eigen-d02e6a705c30
              replace: eigen-git-mirror-e026f06c9c1d27001663de973996521215888740
        six: &six
          file: *workspace
          rule: six_archive
          was: 105f8d68616f8248e24bf0e9372ef04d3cc10104f1980f54d57b2ce73a5ad56a
          url: https://github.com/benjaminp/six/archive/1.10.0.tar.gz
          sha256: 2d1d7aedac73f0784827a6e67e6b8364d117130675b52afbded0a93db8f2d966
        zlib: &zlib
          file: *workspace
          rule: zlib_archive
          was: 36658cb768a54c1d4dec43c3116c27ed893e88b02ecfcb44f2166f9c0b7f2a0d
          url: https://mirror.bazel.build/zlib.net/zlib-1.2.8.tar.gz
      configure: [./configure]
      # One set serves up to 1.13, since a release ignores the answers that it does not ask for.
      variables: &answers
        <<: &always
          PYTHON_BIN_PATH: "{python}"
          PYTHON_LIB_PATH: "{site_packages}"
          TF_NEED_CUDA: "1"
          TF_CUDA_CLANG: "0"
          GCC_HOST_COMPILER_PATH: "{gcc}"
          CC: "{gcc}"
          # The old default, -march=native, would tie the wheel to this processor.
          CC_OPT_FLAGS: -Wno-sign-compare
          TF_NEED_ROCM: "0"
          TF_SET_ANDROID_WORKSPACE: "0"
        CUDA_TOOLKIT_PATH: "{cuda_home}"
        CUDNN_INSTALL_PATH: "{cuda_home}"
        # These two end the names of libcudart.so.* and libcudnn.so.*.
        TF_CUDA_VERSION: "{cuda_version}"
        TF_CUDNN_VERSION: "{cudnn_version}"
        TF_CUDA_COMPUTE_CAPABILITIES: "{capabilities}"
        TF_DOWNLOAD_CLANG: "0"
        TF_ENABLE_XLA: "0"
        TF_NEED_AWS: "0"
        TF_NEED_GCP: "0"
        TF_NEED_GDR: "0"
        TF_NEED_HDFS: "0"
        TF_NEED_IGNITE: "0"
        # Its old version does not compile with recent glibc.
        TF_NEED_JEMALLOC: "0"
        TF_NEED_KAFKA: "0"
        TF_NEED_MKL: "0"
        TF_NEED_MPI: "0"
        TF_NEED_NGRAPH: "0"
        TF_NEED_OPENCL: "0"
        TF_NEED_OPENCL_SYCL: "0"
        TF_NEED_S3: "0"
        TF_NEED_TENSORRT: "0"
        TF_NEED_VERBS: "0"
      build: [build, -c, opt, --config=cuda, &script "//tensorflow/tools/pip_package:build_pip_package"]
      package: [bazel-bin/tensorflow/tools/pip_package/build_pip_package, "{wheels}"]
      recalled: [jdk, gcc, cuda, cudnn, packages]
      tried: configured
    ">=0.10,<1.0":
      <<: *v0_9
      bazel: "0.3.2"
      edits:
        cuda-headers:
          releases: "0.10"
          files: third_party/gpus/crosstool/CROSSTOOL.tpl
          find: /usr/local/cuda%{cuda_version}/include
          replace: "{cuda_home}/include"
        # configure would fetch what every test and example needs, much of which is gone.
        fetch-only-for-the-wheel: &no_fetch {files: configure, find: bazel fetch, replace: ": bazel fetch"}
      addresses:
        six: *six
        zlib: *zlib
        eigen-0.10:
          file: *workspace
          rule: eigen_archive
          was: ad2c990401a0b5529324e000737569f5f60d827f38586d5e02490252b3325c11
          url: https://github.com/eigenteam/eigen-git-mirror/archive/cf83e2ff8eacbed3ac661f7a56336d9367c45d68.tar.gz
          sha256: 488f637ae738540622845d45936fdf632bc5dd455d4bf13d94923a7732bb3f34
          folder: eigen-git-mirror-cf83e2ff8eacbed3ac661f7a56336d9367c45d68
        eigen-0.11:
          file: *workspace
          rule: eigen_archive
          was: d2ba02303c20d6ddc1a922f7e0e176ef841514545e053388845359aa62176912
          url: https://github.com/eigenteam/eigen-git-mirror/archive/5c521653e9f4a24400392ff036e25cbdd21b86b0.tar.gz
          sha256: 9029b8950bbd4f7d75fb779721824b8c496d32c8337c8763f4f233480e15169e
          folder: eigen-git-mirror-5c521653e9f4a24400392ff036e25cbdd21b86b0
        eigen-0.12:
          file: *workspace
          rule: eigen_archive
          was: c66f4693a0fd1f5c2cf009e01eb49671ce9cbb56874c3d07d3b8928ffc132cec
          url: https://github.com/eigenteam/eigen-git-mirror/archive/4d23f1cb99b23749e45553b5a39887abe9963746.tar.gz
          sha256: b75719b17ae41ce1609fa3d7547fcda584563135a7fd59758b8808d9afe206c2
          folder: eigen-git-mirror-4d23f1cb99b23749e45553b5a39887abe9963746
        # GitHub now packs these four commits into other bytes than those that were pinned.
        gemmlowp-0.11:
          file: *workspace
          rule: gemmlowp
          was: 9cf5f1e3d64b3632dbae5c65efb79f4374ca9ac362d788fc61e086af937ff6d7
          url: https://github.com/google/gemmlowp/archive/8b20dd2ce142115857220bd6a35e8a081b3e0829.tar.gz
          sha256: 4fbbf7b8c41dd9d2d2500a594bcda70a5be7b64d607c1556b1be9737b2396e16
        gemmlowp-0.12:
          file: *workspace
          rule: gemmlowp
          was: 75d40ea8e68b0d1644f052fffe8f14a410b2a73d40ccb859a95c0578d194ec26
          url: https://github.com/google/gemmlowp/archive/a6f29d8ac48d63293f845f2253eccbf86bc28321.tar.gz
          sha256: 1e40863d9f15dd6b15f8f18f49c500944be6118d9fe17e9dc58a1c709cadbb8a
        protobuf-0.11:
          file: *workspace
          rule: protobuf
          was: b700647e11556b643ccddffd1f41d8cb7704ed02090af54cc517d44d912d11c1
          url: https://github.com/protocolbuffers/protobuf/archive/v3.0.2.tar.gz
          sha256: a0a265bcc9d4e98c87416e59c33afc37cede9fb277292523739417e449b18c1e
        protobuf-0.12:
          file: *workspace
          rule: protobuf
          was: 2737ad055eb8a9bc63ed068e32c4ea280b62d8236578cb4d4120eb5543f759ab
          url: https://github.com/protocolbuffers/protobuf/archive/008b5a228b37c054f46ba478ccafa5e855cb16db.tar.gz
          sha256: be787d476f8fbda86aaa8fef9054ba5ea66c8ab684f39beac48c6f4744eba0c2
        # Releases from 1.2 take these very files from Bazel's mirror.
        boringssl:
          file: *workspace
          rule: boringssl
          was: 025264d6e9a7ad371f2f66d17a28b6627de0c9592dc2eb54afd062f68f1f9aa3
          url: https://mirror.bazel.build/github.com/google/boringssl/archive/bbcaa15b0647816b9a1a9b9e0d209cd6712f0105.tar.gz
        gif:
          file: *workspace
          rule: gif_archive
          was: 34a7377ba834397db019e8eb122e551a49c98f49df75ec3fcc92b9a794a4f6d1
          url: https://mirror.bazel.build/ufpr.dl.sourceforge.net/project/giflib/giflib-5.1.4.tar.gz
        grpc:
          file: *workspace
          rule: grpc
          was: a15f352436ab92c521b1ac11e729e155ace38d0856380cf25048c5d1d9ba8e31
          url: https://mirror.bazel.build/github.com/grpc/grpc/archive/d7ff4ff40071d2b486a052183e3e9f9382afb745.tar.gz
        nasm:
          file: *workspace
          rule: nasm
          was: 00b0891c678c065446ca59bcee64719d0096d54d6886e6e472aeee2e170ae324
          url: https://mirror.bazel.build/www.nasm.us/pub/nasm/releasebuilds/2.12.02/nasm-2.12.02.tar.bz2
        pcre:
          file: *workspace
          rule: pcre
          was: ccdf7e788769838f8285b3ee672ed573358202305ee361cfec7a4a4fb005bbc7
          url: https://mirror.bazel.build/ftp.exim.org/pub/pcre/pcre-8.39.tar.gz
        swig:
          file: *workspace
          rule: swig
          was: 58a475dbbd4a4d7075e5fe86d4e54c9edde39847cdb96a3053d87cb64a23a453
          url: https://mirror.bazel.build/ufpr.dl.sourceforge.net/project/swig/swig/swig-3.0.8/swig-3.0.8.tar.gz
      recalled: [bazel, jdk, gcc, cuda, cudnn, packages]
    ">=1.0,<1.2": &v1_0
      <<: *v0_9
      bazel: "0.4.5"
      cudnn: ">=5,<6"
      tools: [git, perl, rsync, unzip, zlib]
      edits: {fetch-only-for-the-wheel: *no_fetch}
      addresses: {}
      recalled: [bazel, jdk, gcc, cuda, cudnn, tools, packages]
    ">=1.2,<1.4":
      <<: *v1_0
      cudnn: ">=5.1,<7"
      edits: {}
    ">=1.4,<1.5": &v1_4
      <<: *v1_0
      bazel: "0.5.4"
      gcc: ">=4.8,<7"
      cuda: ">=8.0,<=9.0"
      cudnn: ">=6,<8"
      edits: {}
      packages: ["numpy<1.17", setuptools, six, wheel, mock, 'enum34; python_version < "3"']
    ">=1.5,<1.7":
      <<: *v1_4
      bazel: "0.9.0"
      cuda: ">=8.0,<=9.1"
      edits:
        # It takes the answer "0" for a yes, and then asks for Android's NDK until it gives up.
        no-android:
          releases: "1.5"
          files: configure.py
          find: "environ_cp, 'TF_SET_ANDROID_WORKSPACE'"
          replace: "{'answer': False}, 'answer'"
    # NCCL 1 is the one that Bazel fetches. It serves until 1.13 fetches NCCL 2.
    ">=1.7,<1.10": &v1_7
      <<: *v1_4
      bazel: "0.11.0"
      gcc: ">=4.8,<8"
      cuda: ">=8.0,<=9.2"
      variables: {<<: *answers, TF_NCCL_VERSION: "1.3"}
      # From here conda has a gcc that fits, and it comes with an ar and an ld of its own.
      edits:
        binutils:
          files: [third_party/gpus/crosstool/CROSSTOOL_nvcc.tpl, third_party/gpus/crosstool/CROSSTOOL.tpl]
          find: /usr/bin/
          replace: "{binutils}/"
        linker:
          releases: "1.13"
          files: third_party/gpus/cuda_configure.bzl
          find: '"-B/usr/bin"'
          replace: '"-B{binutils}"'
    ">=1.10,<1.13": &v1_10
      <<: *v1_7
      bazel: "0.15.0"
      # From 0.19, Bazel no longer reads tools/bazel.rc.
      cuda: ">=9.0,<=10.0"
      cudnn: ">=7,<8"
      # The build imports what it has compiled, to generate the API.
      packages: &keras
        - "numpy<1.17"
        - setuptools
        - six
        - wheel
        - mock
        - future
        - 'enum34; python_version < "3"'
        - "h5py<3"
        - keras_applications
        - keras_preprocessing
    # Only an empty answer makes it fetch NCCL. No variable can give one, but the end of input does.
    ">=1.13,<1.14":
      <<: *v1_10
      bazel: "0.19.0"
      variables: *answers
      recalled: [jdk, gcc, cuda, cudnn, tools, packages, variables]
    # From here configure searches TF_CUDA_PATHS, asks for versions only if that fails, and adds
    # --config=cuda itself. Bazel brings its own Java.
    ">=1.14,<1.15": &v1_14
      ref: "v{version}"
      version_file: tensorflow/core/public/version.h
      bazel: "0.24.1"
      gcc: ">=4.8,<9"
      cuda: ">=10.0,<=10.1"
      cudnn: ">=7.4,<8"
      tools: [git, rsync, unzip]
      packages: *keras
      python_headers: true
      configure: [./configure]
      tool_paths: &binutils {GCC_HOST_COMPILER_PREFIX: "{binutils}"}
      variables: &search
        <<: *always
        TF_CUDA_PATHS: "{cuda_home}"
        TF_CUDA_VERSION: "{cuda_version}"
        TF_CUDNN_VERSION: "{cudnn_version}"
        TF_CUDA_COMPUTE_CAPABILITIES: "{capabilities}"
        TF_CONFIGURE_IOS: "0"
        TF_DOWNLOAD_CLANG: "0"
        TF_ENABLE_XLA: "1"
        TF_NEED_MPI: "0"
        TF_NEED_OPENCL_SYCL: "0"
        TF_NEED_TENSORRT: "0"
      build: [build, --config=opt, *script]
      package: [bazel-bin/tensorflow/tools/pip_package/build_pip_package, "{wheels}"]
      recalled: [gcc, cuda, cudnn, tools, packages]
      tried: configured
    # Up to 2.1 the bundled NCCL passes fatbinary an option that CUDA 10.2 dropped.
    ">=1.15,<2.1":
      <<: *v1_14
      bazel: "0.26.1"
    ">=2.1,<2.2":
      <<: *v1_14
      bazel: "0.27.1"
    ">=2.2,<2.3": &v2_2
      <<: *v1_14
      bazel: "2.0.0"
      gcc: ">=7.3,<9"
      cuda: ">=10.1,<=10.2"
      cudnn: ">=7.6,<8"
      # The source does not compile against NumPy 1.19.
      packages: ["numpy<1.19", setuptools, six, wheel, keras_preprocessing]
      recalled: [gcc, cuda, tools]
    ">=2.3,<2.4": &v2_3
      <<: *v2_2
      bazel: "3.7.2"
      recalled: [gcc, cuda, cudnn, tools]
    ">=2.4,<2.5": &v2_4
      <<: *v2_3
      gcc: ">=7.3,<11"
      cuda: ">=11.0,<=11.4"
      cudnn: ">=8,<9"
      packages: ["numpy>=1.19.2,<1.20", setuptools, six, wheel, keras_preprocessing]
      variables: {<<: *search, TF_CUDA_COMPUTE_CAPABILITIES: "{sm_capabilities}"}
      recalled: [gcc, tools]
    ">=2.5,<2.7": &v2_5
      <<: *v2_4
      cuda: ">=11.2,<=11.4"
      cudnn: ">=8.1,<9"
    ">=2.7,<2.8": &v2_7
      <<: *v2_5
      bazel: "4.2.2"
      # The wheel is built against this NumPy, and then runs with every later 1.x.
      packages: ["numpy>=1.20,<1.22", packaging, requests, setuptools, "wheel<0.40", keras_preprocessing]
      recalled: [gcc, tools, packages]
      tried: read
    ">=2.8,<2.10":
      <<: *v2_7
      gcc: ">=9.3.1,<12"
      cuda: ">=11.2,<=11.6"
    # From here .bazelversion names one Bazel, and the later ones of its major serve too.
    ">=2.10,<2.12": &v2_10
      <<: *v2_7
      bazel: "5.4.1"
      gcc: ">=9.3.1,<12"
      cuda: ">=11.2,<=11.8"
      recalled: [gcc, cuda, tools, packages]
    ">=2.12,<2.14": &v2_12
      <<: *v2_10
      cuda: "11.8"
      cudnn: ">=8.6,<9"
      tools: [git, patchelf, rsync, unzip]
      packages: ["numpy>=1.22,<1.24", packaging, requests, setuptools, "wheel<0.40"]
    # Bazel now fetches the Python that builds, and its packages.
    ">=2.14,<2.15": &v2_14
      <<: *v2_12
      bazel: "6.5.0"
      gcc: ">=9.3.1,<13"
      cuda: ">=11.8,<=12.2"
      cudnn: ">=8.7,<9"
      packages: [setuptools, wheel]
      python_headers: false
      variables:
        <<: *search
        TF_CUDA_COMPUTE_CAPABILITIES: "{sm_capabilities}"
        TF_PYTHON_VERSION: "{python_version}"
      recalled: [gcc, cuda, tools, packages]
    ">=2.15,<2.16": &v2_15
      <<: *v2_14
      cuda: ">=12.2,<=12.3"
      cudnn: ">=8.9,<9"
    ">=2.16,<2.17":
      <<: *v2_15
      cuda: "12.3"
    # Bazel makes the wheel. XNNPACK's AVX512-FP16 code needs gcc 12.
    ">=2.17,<2.18": &v2_17
      ref: "v{version}"
      version_file: tensorflow/core/public/version.h
      bazel: "6.5.0"
      gcc: ">=12,<14"
      cuda: "12.3"
      cudnn: ">=8.9,<9"
      tools: [git, patchelf]
      packages: []
      configure: [./configure]
      tool_paths: *binutils
      variables:
        <<: *search
        TF_CUDA_COMPUTE_CAPABILITIES: "{sm_capabilities}"
        TF_PYTHON_VERSION: "{python_version}"
      build: [build, --config=opt, --repo_env=WHEEL_NAME=tensorflow, &wheel "//tensorflow/tools/pip_package:wheel"]
      wheels: bazel-bin/tensorflow/tools/pip_package/wheel_house
      recalled: [gcc, cuda, tools]
      tried: read
    # Bazel would download CUDA; the LOCAL_ paths point it at bin, include, lib and nvvm of the
    # prefix instead. It takes the host compiler from CC, and nvcc only if CUDA_NVCC is set.
    # Unconfirmed: that 2.18.0 itself takes gcc, as the source soon after it does. Capabilities of
    # three digits were refused at first.
    ">=2.18,<2.19": &v2_18
      <<: *v2_17
      cuda: ">=12.5,<=12.6"
      cudnn: ">=9.3,<10"
      nccl: ">=2.21.5,<3"
      tools: [git, patchelf, xxd]
      tool_paths: {}
      edits:
        binutils: &hermetic_binutils
          files: [third_party/gpus/cuda/hermetic/cuda_configure.bzl,
            third_party/xla/third_party/tsl/third_party/gpus/cuda/hermetic/cuda_configure.bzl]
          find: '_prefix}"] = "/usr/bin"'
          replace: '_prefix}"] = "{binutils}"'
      variables:
        <<: *always
        CUDA_NVCC: "1"
        HERMETIC_CUDA_VERSION: "{cuda_release}"
        HERMETIC_CUDNN_VERSION: "{cudnn_release}"
        HERMETIC_CUDA_COMPUTE_CAPABILITIES: "{sm_capabilities}"
        HERMETIC_PYTHON_VERSION: "{python_version}"
        LOCAL_CUDA_PATH: "{cuda_home}"
        LOCAL_CUDNN_PATH: "{cuda_home}"
        LOCAL_NCCL_PATH: "{cuda_home}"
      build: [build, --config=opt, --config=cuda_wheel, --repo_env=WHEEL_NAME=tensorflow, *wheel]
      recalled: [gcc, cuda, nccl, tools]
    ">=2.19,<2.20": &v2_19
      <<: *v2_18
      # It does not compile with gcc 13.
      gcc: ">=12,<13"
      cuda: ">=12.5,<=12.8"
      nccl: ">=2.23.4,<3"
      edits:
        binutils: *hermetic_binutils
        # CUDA 12.8 changed the template that these two specialize. An overload suits every release.
        cub-half:
          files: &gpu_prim tensorflow/core/kernels/gpu_prim.h
          find: "template <>\n__device__ __forceinline__ Eigen::half ThreadLoadVolatilePointer<Eigen::half>"
          replace: __device__ __forceinline__ Eigen::half ThreadLoadVolatilePointer
        cub-bfloat16:
          files: *gpu_prim
          find: "template <>\n__device__ __forceinline__ Eigen::bfloat16\nThreadLoadVolatilePointer<Eigen::bfloat16>"
          replace: __device__ __forceinline__ Eigen::bfloat16 ThreadLoadVolatilePointer
      recalled: [version_file, gcc, nccl, tools]
    # Bazel also downloads NVSHMEM, and a Clang that takes gcc's place as nvcc's host compiler.
    # Unconfirmed: whether that Clang begins with 2.20 or 2.21, and the Bazel of 2.22.
    ">=2.20,<2.21": &v2_20
      <<: *v2_19
      version_file: tensorflow/tf_version.bzl
      bazel: "7.4.1"
      gcc: ">=12,<14"
      # It does not compile with CUDA 12.9's CUB.
      cuda: ">=12.5,<=12.8"
      edits: {}
      nccl: ">=2.25.1,<3"
      build:
        - build
        - --config=opt
        - --config=cuda_nvcc
        - --config=cuda_wheel
        # The default names the wheel X.Y.Z.dev0+selfbuilt, which is too old for what needs X.Y.Z.
        - --repo_env=ML_WHEEL_TYPE=release
        - --repo_env=USE_PYWRAP_RULES=1
        - --repo_env=WHEEL_NAME=tensorflow
        - *wheel
      recalled: [gcc, cuda, nccl, tools, build]
    ">=2.21,<2.22": &v2_21
      <<: *v2_20
      bazel: "7.7.1"
      cuda: ">=12.5,<=12.9"
      nccl: ">=2.27.7,<3"
      recalled: [bazel, gcc, cuda, nccl, tools, build]
      tried: configured
    ">=2.22,<2.23":
      <<: *v2_21
      cudnn: ">=9.10.2,<10"
      nccl: ">=2.30.7,<3"
      recalled: [bazel, gcc, cuda, cudnn, nccl, tools, build]
      tried: read

  # `file` is relative to /usr, and shows that the machine has the tool.
  tools:
    git: {file: bin/git, apt: git, conda: git}
    jdk: {conda: "openjdk={version}"}
    libcurl:
      file: [include/curl/curl.h, include/x86_64-linux-gnu/curl/curl.h, include/aarch64-linux-gnu/curl/curl.h]
      apt: libcurl4-openssl-dev
      conda: libcurl
    patchelf: {file: bin/patchelf, apt: patchelf, conda: patchelf}
    perl: {file: bin/perl, apt: perl, conda: perl}
    rsync: {file: bin/rsync, apt: rsync, conda: rsync}
    # From 4.5 its output does not run on Python 2.7 or 3.4.
    swig: {file: bin/swig, apt: swig, conda: "swig=3"}
    unzip: {file: bin/unzip, apt: unzip, conda: unzip}
    xxd: {file: bin/xxd, apt: xxd, conda: vim}
    zlib: {file: include/zlib.h, apt: zlib1g-dev, conda: zlib}

  bazel:
    conda: ["4.2.2", "5.4.1", "6.5.0", "7.4.1", "7.7.1"]
    # A name that ends in .sh is an installer, and any other is the program itself.
    files:
      "0.3.0":
        x86_64:
          url: https://github.com/bazelbuild/bazel/releases/download/0.3.0/bazel-0.3.0-installer-linux-x86_64.sh
          sha256: "91cae68d1b200a00c982df204a285042c104a3bfe629af5e8d0f289418f60468"
      "0.3.2":
        x86_64:
          url: https://github.com/bazelbuild/bazel/releases/download/0.3.2/bazel-0.3.2-installer-linux-x86_64.sh
      "0.4.5":
        x86_64:
          url: https://github.com/bazelbuild/bazel/releases/download/0.4.5/bazel-0.4.5-installer-linux-x86_64.sh
      "0.5.4":
        x86_64:
          url: https://github.com/bazelbuild/bazel/releases/download/0.5.4/bazel-0.5.4-without-jdk-installer-linux-x86_64.sh
          sha256: "3491f4fafa5fe45f82896cd0cec7edc94c7e4daa6dee2fd8410c88d13b110f2b"
      "0.9.0":
        x86_64:
          url: https://github.com/bazelbuild/bazel/releases/download/0.9.0/bazel-0.9.0-without-jdk-installer-linux-x86_64.sh
          sha256: "4d0c334016c97eed7fd86848f462ec2205f654fd7ac33bf6f0618ef165e4a7d6"
      "0.11.0":
        x86_64:
          url: https://github.com/bazelbuild/bazel/releases/download/0.11.0/bazel-0.11.0-without-jdk-installer-linux-x86_64.sh
          sha256: "dd6b2e94c0638eb45ff767badafb9f92d79465e6e4028ad5e744d6e46d964b53"
      "0.15.0":
        x86_64:
          url: https://github.com/bazelbuild/bazel/releases/download/0.15.0/bazel-0.15.0-installer-linux-x86_64.sh
          sha256: "7f6748b48a7ea6bdf00b0e1967909ce2181ebe6f377638aa454a7d09a0e3ea7b"
      "0.19.0":
        x86_64:
          url: https://github.com/bazelbuild/bazel/releases/download/0.19.0/bazel-0.19.0-installer-linux-x86_64.sh
          sha256: "b9e988643b10444d6d8eb04461418b7b80e3d171e12d1c8b6e2a50f541e739e7"
      "0.24.1":
        x86_64:
          url: https://github.com/bazelbuild/bazel/releases/download/0.24.1/bazel-0.24.1-linux-x86_64
          sha256: "e18e2877e18a447eb5d94f5efbec375366d82af6443c6a83a93c62657a7b1c32"
      "0.26.1":
        x86_64:
          url: https://github.com/bazelbuild/bazel/releases/download/0.26.1/bazel-0.26.1-linux-x86_64
          sha256: "6c50e142a0a405d3d8598050d6c1b3920c8cdb82a7ffca6fc067cb474275148f"
      "0.27.1":
        x86_64:
          url: https://github.com/bazelbuild/bazel/releases/download/0.27.1/bazel-0.27.1-installer-linux-x86_64.sh
          sha256: "8c6983cfe49258f8a0102c68cba2328deaaa2325c9c63ac54074a3785f0c4b55"
      "2.0.0":
        x86_64:
          url: https://github.com/bazelbuild/bazel/releases/download/2.0.0/bazel-2.0.0-linux-x86_64
          sha256: "4df79462c6c3ecdeeee7af99fc269b52ab1aa4828ef3bc359c1837d3fafeeee7"
      "3.7.2":
        x86_64:
          url: https://github.com/bazelbuild/bazel/releases/download/3.7.2/bazel-3.7.2-linux-x86_64
          sha256: "70dc0bee198a4c3d332925a32d464d9036a831977501f66d4996854ad4e4fc0d"
