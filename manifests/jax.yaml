# One entry for each run of JAX releases that share their needs, and each CUDA major, newest first.
# Within a release the first that fits is chosen. An entry with `<<` lists only what differs from a
# newer one. docs/manifest.md explains the keys.
format: 1
frameworks:
  jax:
    license: Apache-2.0
    index: {url: "https://storage.googleapis.com/jax-releases", pages: [jax_cuda_releases.html]}
    builds:
      "0.12.1 cuda13": &cuda13
        releases: [0.12.1]
        variant: cuda13
        with: ["jaxlib=={version}", "jax-cuda13-plugin=={version}", "jax-cuda13-pjrt=={version}"]
        megabytes: 227
        python: ["3.12", "3.13", "3.14", "3.15"]
        cuda: "13.4"
        oldest_cuda: "13.0"
        cudnn: ">=9.12,<10"
        nccl: ">=2.27.7,<3"
        loads: [cudart, cublas, cublasLt, cufft, cusolver, cusparse, cupti, nvrtc, nvJitLink]
        ptxas: required
        cubin: ["7.5", "8.0", "9.0", "10.0", "11.0", "12.0"]
        ptx: ["12.0"]
        glibc: "2.27"
        avx: true
        arch: [x86_64, aarch64]
      "0.12.1 cuda12": &cuda12
        <<: *cuda13
        releases: [0.12.1]
        variant: cuda12
        with: ["jaxlib=={version}", "jax-cuda12-plugin=={version}", "jax-cuda12-pjrt=={version}"]
        megabytes: 289
        cuda: "12.9"
        oldest_cuda: "12.1"
        cudnn: ">=9.10.2,<10"
        nccl: ">=2.18.1,<3"
        cubin: ["5.0", "6.0", "7.0", "8.0", "9.0", "10.0", "10.1", "12.0"]
      "0.12.0 cuda13": &cuda13_0
        <<: *cuda13
        releases: [0.11.2, 0.12.0, 0.12.0.1]
        cuda: "13.0"
      "0.12.0 cuda12":
        <<: *cuda12
        releases: [0.11.2, 0.12.0, 0.12.0.1]
      "0.11.1 cuda13":
        <<: *cuda13_0
        releases: [0.11.1]
      "0.11.1 cuda12": &cudnn9_8
        <<: *cuda12
        releases: [0.11.1]
        cudnn: ">=9.8,<10"
      "0.11.0 cuda13":
        <<: *cuda13_0
        releases: [0.11.0]
        python: ["3.12", "3.13", "3.14"]
      "0.11.0 cuda12":
        <<: *cudnn9_8
        releases: [0.11.0]
        python: ["3.12", "3.13", "3.14"]
      "0.10.2 cuda13":
        <<: *cuda13_0
        releases: [0.10.2]
        python: ["3.11", "3.12", "3.13", "3.14"]
      "0.10.2 cuda12":
        <<: *cudnn9_8
        releases: [0.10.2]
        python: ["3.11", "3.12", "3.13", "3.14"]
      "0.10.1 cuda13":
        <<: *cuda13_0
        releases: [0.7.2, 0.8.0, 0.8.1, 0.8.2, 0.8.3, 0.9.0, 0.9.0.1, 0.9.1, 0.9.2, 0.10.0, 0.10.1]
        python: ["3.11", "3.12", "3.13", "3.14"]
        cubin: ["7.5", "8.0", "9.0", "10.0", "12.0"]
      "0.10.1 cuda12": &before_thor
        <<: *cudnn9_8
        releases: [0.7.1, 0.7.2, 0.8.0, 0.8.1, 0.8.2, 0.8.3, 0.9.0, 0.9.0.1, 0.9.1, 0.9.2, 0.10.0, 0.10.1]
        python: ["3.11", "3.12", "3.13", "3.14"]
        cubin: ["5.0", "6.0", "7.0", "8.0", "9.0", "10.0", "12.0"]
      "0.7.0 cuda12": &cuda12_8
        <<: *before_thor
        releases: [0.7.0]
        megabytes: 230
        python: ["3.11", "3.12", "3.13"]
        cuda: "12.8"
        glibc: "2.17"
      "0.6.2 cuda12":
        <<: *cuda12_8
        releases: [0.6.0, 0.6.1, 0.6.2]
        python: ["3.10", "3.11", "3.12", "3.13"]
      "0.5.3 cuda12": &before_blackwell
        <<: *cuda12_8
        releases: [0.5.3]
        python: ["3.10", "3.11", "3.12", "3.13"]
        cuda: "12.3"
        cudnn: ">=9.1,<10"
        cubin: ["5.0", "6.0", "7.0", "8.0", "9.0"]
        ptx: ["9.0"]
      "0.5.2 cuda12":
        <<: *before_blackwell
        releases: [0.5.1, 0.5.2]
        with: ["jaxlib==0.5.1", "jax-cuda12-plugin==0.5.1", "jax-cuda12-pjrt==0.5.1"]
      "0.5.0 cuda12":
        <<: *before_blackwell
        releases: [0.5.0]
      "0.4.38 cuda12":
        <<: *before_blackwell
        releases: [0.4.38]
        arch: [x86_64]
      "0.4.37 cuda12":
        <<: *before_blackwell
        releases: [0.4.36, 0.4.37]
        with: ["jaxlib==0.4.36", "jax-cuda12-plugin==0.4.36", "jax-cuda12-pjrt==0.4.36"]
      "0.4.35 cuda12":
        <<: *before_blackwell
        releases: [0.4.34, 0.4.35]
      "0.4.33 cuda12":
        <<: *before_blackwell
        releases: [0.4.31, 0.4.33]
        python: ["3.10", "3.11", "3.12"]
      "0.4.30 cuda12":
        <<: *before_blackwell
        releases: [0.4.29, 0.4.30]
        megabytes: 177
        python: ["3.9", "3.10", "3.11", "3.12"]
      "0.4.28 cuda12":
        <<: *before_blackwell
        releases: [0.4.26, 0.4.27, 0.4.28]
        megabytes: 177
        python: ["3.9", "3.10", "3.11", "3.12"]
        cudnn: ">=8.9,<9"
        arch: [x86_64]
      # From here down the CUDA code is in a jaxlib that only the release page has.
      "0.4.25 cuda12": &jaxlib12
        releases: [0.4.24, 0.4.25]
        variant: cuda12
        own_index: true
        with: ["jaxlib=={version}+cuda12.cudnn89"]
        python: ["3.9", "3.10", "3.11", "3.12"]
        cuda: "12.3"
        cudnn: ">=8.9,<9"
        nccl: ">=2.19.3,<3"
        loads: [cudart, cublas, cublasLt, cufft, cusolver, cusparse, cupti]
        ptxas: required
        cubin: ["5.0", "6.0", "7.0", "8.0", "9.0"]
        ptx: ["9.0"]
        glibc: "2.17"
        avx: true
        bounds: ["numpy<2"]
      "0.4.25 cuda11": &jaxlib11
        <<: *jaxlib12
        releases: [0.4.24, 0.4.25]
        variant: cuda11
        with: ["jaxlib=={version}+cuda11.cudnn86"]
        cuda: "11.8"
        cudnn: ">=8.6,<9"
        nccl: ">=2.18.3,<3"
      # From here down they import functions that SciPy 1.13 removed.
      "0.4.23 cuda12":
        <<: *jaxlib12
        releases: [0.4.21, 0.4.22, 0.4.23]
        cuda: "12.2"
        nccl: ">=2.18.3,<3"
        bounds: ["numpy<2", "scipy<1.13"]
      "0.4.23 cuda11":
        <<: *jaxlib11
        releases: [0.4.21, 0.4.22, 0.4.23]
        bounds: ["numpy<2", "scipy<1.13"]
      "0.4.20 cuda12":
        <<: *jaxlib12
        releases: [0.4.17, 0.4.18, 0.4.19, 0.4.20]
        cuda: "12.2"
        nccl: ">=2.18.3,<3"
        cubin: ["5.2", "6.0", "7.0", "8.0", "9.0"]
        bounds: ["numpy<2", "scipy<1.13"]
      "0.4.20 cuda11":
        <<: *jaxlib11
        releases: [0.4.17, 0.4.18, 0.4.19, 0.4.20]
        cubin: ["5.2", "6.0", "7.0", "8.0", "9.0"]
        bounds: ["numpy<2", "scipy<1.13"]
      # These have NCCL linked in.
      "0.4.16 cuda12": &own_nccl12
        releases: [0.4.14, 0.4.16]
        variant: cuda12
        own_index: true
        with: ["jaxlib=={version}+cuda12.cudnn89"]
        python: ["3.9", "3.10", "3.11"]
        cuda: "12.0"
        cudnn: ">=8.9,<9"
        loads: [cudart, cublas, cublasLt, cufft, cusolver, cusparse, cupti]
        ptxas: required
        cubin: ["5.2", "6.0", "7.0", "8.0", "9.0"]
        ptx: ["9.0"]
        glibc: "2.17"
        avx: true
        bounds: ["numpy<2", "scipy<1.13"]
      "0.4.16 cuda11": &own_nccl11
        <<: *own_nccl12
        releases: [0.4.14, 0.4.16]
        variant: cuda11
        with: ["jaxlib=={version}+cuda11.cudnn86"]
        cuda: "11.8"
        cudnn: ">=8.6,<9"
      "0.4.13 cuda12":
        <<: *own_nccl12
        releases: [0.4.12, 0.4.13]
        python: ["3.8", "3.9", "3.10", "3.11"]
      "0.4.13 cuda11":
        <<: *own_nccl11
        releases: [0.4.12, 0.4.13]
        python: ["3.8", "3.9", "3.10", "3.11"]
      "0.4.11 cuda12": &before_hopper12
        <<: *own_nccl12
        releases: [0.4.11]
        with: ["jaxlib=={version}+cuda12.cudnn88"]
        python: ["3.8", "3.9", "3.10", "3.11"]
        cubin: ["5.2", "6.0", "7.0", "8.0"]
        ptx: ["8.0"]
        bounds: ["numpy<2", "scipy<1.13", "ml-dtypes<0.3"]
      "0.4.11 cuda11": &before_hopper11
        <<: *own_nccl11
        releases: [0.4.11]
        python: ["3.8", "3.9", "3.10", "3.11"]
        cubin: ["5.2", "6.0", "7.0", "8.0"]
        ptx: ["8.0"]
        bounds: ["numpy<2", "scipy<1.13", "ml-dtypes<0.3"]
      "0.4.10 cuda12":
        <<: *before_hopper12
        releases: [0.4.9, 0.4.10]
        cudnn: ">=8.8,<9"
      "0.4.10 cuda11":
        <<: *before_hopper11
        releases: [0.4.9, 0.4.10]
      "0.4.8 cuda12":
        <<: *before_hopper12
        releases: [0.4.7, 0.4.8]
        with: ["jaxlib==0.4.7+cuda12.cudnn88"]
        cudnn: ">=8.8,<9"
      "0.4.8 cuda11":
        <<: *before_hopper11
        releases: [0.4.7, 0.4.8]
        with: ["jaxlib==0.4.7+cuda11.cudnn86"]
      "0.4.6 cuda11":
        <<: *before_hopper11
        releases: [0.4.6]
        bounds: ["numpy<2", "scipy<1.13"]
      "0.4.5 cuda11":
        <<: *before_hopper11
        releases: [0.4.4, 0.4.5]
        with: ["jaxlib==0.4.4+cuda11.cudnn86"]
        bounds: ["numpy<2", "scipy<1.13"]
      "0.4.3 cuda11":
        <<: *before_hopper11
        releases: [0.4.1, 0.4.2, 0.4.3]
        cubin: ["3.5", "5.2", "6.0", "7.0", "8.0"]
        bounds: ["numpy<2", "scipy<1.13"]
