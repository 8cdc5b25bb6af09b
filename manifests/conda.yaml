# conda-forge's builds. `versions` follows the order of `names`; without it, every package has the
# release's version. `solve_with` makes the client pick the build for the right CUDA.
format: 1
packages:
  conda-cuda:
    source: conda
    component: cuda
    license: NVIDIA CUDA EULA
    names: [cuda-cudart_linux-64, libcublas, libcufft, libcurand, libcusolver, libcusparse,
            cuda-cupti, cuda-nvrtc, libnvjitlink]
    releases:
      13.1.1: {megabytes: 983, versions: [13.1.80, 13.2.1.1, 12.1.0.78, 10.4.1.81, 12.0.9.81, 12.7.3.1, 13.1.115, 13.1.115, 13.1.115]}
      13.0.2: {megabytes: 1016, versions: [13.0.96, 13.1.0.3, 12.0.0.61, 10.4.0.35, 12.0.4.66, 12.6.3.3, 13.0.85, 13.0.88, 13.0.88]}
      12.9.1: {megabytes: 1187, versions: [12.9.79, 12.9.1.4, 11.4.1.4, 10.3.10.19, 11.7.5.82, 12.5.10.65, 12.9.79, 12.9.86, 12.9.86]}
      12.8.1: {megabytes: 1100, versions: [12.8.90, 12.8.4.1, 11.3.3.83, 10.3.9.90, 11.7.3.90, 12.5.8.93, 12.8.90, 12.8.93, 12.8.93]}
      12.6.3: {megabytes: 730, versions: [12.6.77, 12.6.4.1, 11.3.0.4, 10.3.7.77, 11.7.1.2, 12.5.4.2, 12.6.80, 12.6.85, 12.6.85]}
      12.4.1: {megabytes: 688, versions: [12.4.127, 12.4.5.8, 11.2.1.3, 10.3.5.147, 11.6.1.9, 12.3.1.170, 12.4.127, 12.4.127, 12.4.127]}
      12.2.2: {megabytes: 586, versions: [12.2.140, 12.2.5.6, 11.0.8.103, 10.3.3.141, 11.5.2.141, 12.1.2.141, 12.2.142, 12.2.140, 12.2.140]}
      12.1.1: {megabytes: 578, versions: [12.1.105, 12.1.3.1, 11.0.2.54, 10.3.2.106, 11.4.5.107, 12.1.0.106, 12.1.105, 12.1.105, 12.1.105]}
  conda-cudatoolkit:
    source: conda
    component: cuda
    license: NVIDIA CUDA EULA
    names: [cudatoolkit]
    releases:
      11.8.0: {megabytes: 715}
      11.7.1: {megabytes: 618}
      11.6.2: {megabytes: 627}
      11.5.2: {megabytes: 593}
      11.3.1: {megabytes: 632}
      11.2.2: {megabytes: 661}
      11.1.1: {megabytes: 974}
      11.0.3: {megabytes: 733}
      10.2.89: {megabytes: 368}
      10.1.243: {megabytes: 350}
      10.0.130: {megabytes: 278}
      9.2.148: {megabytes: 251}
  conda-ptxas:
    source: conda
    component: ptxas
    license: NVIDIA CUDA EULA
    names: [cuda-nvcc-tools, cuda-nvvm-tools]
    megabytes: 45
    releases: [12.2.140, 12.4.131, 12.6.85, 12.8.93, 12.9.86, 13.0.88, 13.1.115]
  conda-nvcc-13:
    source: conda
    component: nvcc
    license: NVIDIA CUDA EULA
    names: [cuda-nvcc-tools, cuda-nvcc-dev_linux-64, cuda-crt-tools, cuda-crt-dev_linux-64,
            cuda-nvvm-tools, cuda-nvvm-impl, cuda-nvvm-dev_linux-64,
            cuda-cudart-dev_linux-64, cuda-cudart-static_linux-64, cuda-driver-dev_linux-64,
            cuda-cccl_linux-64, libcublas-dev, libcufft-dev, libcurand-dev, libcusolver-dev,
            libcusparse-dev, cuda-nvrtc-dev]
    megabytes: 110
    releases:
      13.2.51: {versions: [13.2.51, 13.2.51, 13.2.51, 13.2.51, 13.2.51, 13.2.51, 13.2.51,
        13.2.51, 13.2.51, 13.2.51, 13.2.27, 13.3.0.5, 12.2.0.37, 10.4.2.51, 12.1.0.51, 12.7.9.17, 13.2.51]}
      13.1.115: {versions: [13.1.115, 13.1.115, 13.1.115, 13.1.115, 13.1.115, 13.1.115, 13.1.115,
        13.1.80, 13.1.80, 13.1.80, 13.1.115, 13.2.1.1, 12.1.0.78, 10.4.1.81, 12.0.9.81, 12.7.3.1, 13.1.115]}
      13.0.88: {versions: [13.0.88, 13.0.88, 13.0.88, 13.0.88, 13.0.88, 13.0.88, 13.0.88,
        13.0.96, 13.0.96, 13.0.96, 13.0.85, 13.1.0.3, 12.0.0.61, 10.4.0.35, 12.0.4.66, 12.6.3.3, 13.0.88]}
  # The last seven are what a build of TensorFlow also looks for. NVTX's headers are independent of
  # the release, and 12.4's stand in where no package of its own is known.
  conda-nvcc:
    source: conda
    component: nvcc
    license: NVIDIA CUDA EULA
    names: [cuda-nvcc-tools, cuda-nvcc-dev_linux-64, cuda-crt-tools, cuda-crt-dev_linux-64,
            cuda-nvvm-tools, cuda-nvvm-impl, cuda-nvvm-dev_linux-64,
            cuda-cudart-dev_linux-64, cuda-cudart-static_linux-64, cuda-driver-dev_linux-64,
            cuda-cccl_linux-64, libcublas-dev, libcufft-dev, libcurand-dev, libcusolver-dev,
            libcusparse-dev, cuda-nvrtc-dev,
            cuda-cupti-dev, cuda-nvml-dev, libnvjitlink-dev, cuda-profiler-api, cuda-nvprune,
            cuda-cuobjdump, cuda-nvtx-dev]
    for_source_builds: [cuda-nvtx-dev]
    megabytes: 130
    releases:
      12.9.86: {versions: [12.9.86, 12.9.86, 12.9.86, 12.9.86, 12.9.86, 12.9.86, 12.9.86,
        12.9.79, 12.9.79, 12.9.79, 12.9.27, 12.9.1.4, 11.4.1.4, 10.3.10.19, 11.7.5.82, 12.5.10.65, 12.9.86,
        12.9.79, 12.9.79, 12.9.86, 12.9.79, 12.9.82, 12.9.82, 12.9.79]}
      12.8.93: {versions: [12.8.93, 12.8.93, 12.8.93, 12.8.93, 12.8.93, 12.8.93, 12.8.93,
        12.8.90, 12.8.90, 12.8.90, 12.8.90, 12.8.4.1, 11.3.3.83, 10.3.9.90, 11.7.3.90, 12.5.8.93, 12.8.93,
        12.8.90, 12.8.90, 12.8.93, 12.8.90, 12.8.90, 12.8.90, 12.8.90]}
      12.6.85: {versions: [12.6.85, 12.6.85, 12.6.85, 12.6.85, 12.6.85, 12.6.85, 12.6.85,
        12.6.77, 12.6.77, 12.6.77, 12.6.77, 12.6.4.1, 11.3.0.4, 10.3.7.77, 11.7.1.2, 12.5.4.2, 12.6.85,
        12.6.80, 12.6.77, 12.6.85, 12.6.77, 12.6.77, 12.6.77, 12.4.127]}
      12.4.131: {versions: [12.4.131, 12.4.131, 12.4.131, 12.4.131, 12.4.131, 12.4.131, 12.4.131,
        12.4.127, 12.4.127, 12.4.127, 12.4.127, 12.4.5.8, 11.2.1.3, 10.3.5.147, 11.6.1.9, 12.3.1.170, 12.4.127,
        12.4.127, 12.4.127, 12.4.127, 12.4.127, 12.4.127, 12.4.127, 12.4.127]}
      12.2.140: {versions: [12.2.140, 12.2.140, 12.2.140, 12.2.140, 12.2.140, 12.2.140, 12.2.140,
        12.2.140, 12.2.140, 12.2.140, 12.2.140, 12.2.5.6, 11.0.8.103, 10.3.3.141, 11.5.2.141, 12.1.2.141, 12.2.140,
        12.2.142, 12.2.140, 12.2.140, 12.2.140, 12.2.140, 12.2.140, 12.4.127]}
  # Before 12.2, crt and nvvm were not packages of their own.
  conda-nvcc-unsplit:
    source: conda
    component: nvcc
    license: NVIDIA CUDA EULA
    names: [cuda-nvcc-tools, cuda-nvcc-dev_linux-64, cuda-nvcc-impl,
            cuda-cudart-dev_linux-64, cuda-cudart-static_linux-64, cuda-driver-dev_linux-64,
            cuda-cccl_linux-64, libcublas-dev, libcufft-dev, libcurand-dev, libcusolver-dev,
            libcusparse-dev, cuda-nvrtc-dev,
            cuda-cupti-dev, cuda-nvml-dev, libnvjitlink-dev, cuda-profiler-api, cuda-nvprune,
            cuda-nvtx-dev]
    for_source_builds: [cuda-cupti-dev, cuda-nvml-dev, libnvjitlink-dev, cuda-profiler-api,
                        cuda-nvprune, cuda-nvtx-dev]
    megabytes: 50
    releases:
      12.1.105: {versions: [12.1.105, 12.1.105, 12.1.105,
        12.1.105, 12.1.105, 12.1.105, 12.1.109, 12.1.3.1, 11.0.2.54, 10.3.2.106, 11.4.5.107, 12.1.0.106, 12.1.105,
        12.1.105, 12.1.105, 12.1.105, 12.1.105, 12.1.105, 12.4.127]}
  conda-cudnn-13:
    source: conda
    component: cudnn
    cuda: "13"
    license: NVIDIA cuDNN SLA
    solve_with: ["cuda-version=13"]
    names: [libcudnn, libcudnn-dev]
    releases:
      9.20.0.48: {megabytes: 331}
      9.17.0.29: {megabytes: 325}
      9.12.0.46: {megabytes: 289}
  conda-cudnn-12:
    source: conda
    component: cudnn
    cuda: "12"
    license: NVIDIA cuDNN SLA
    solve_with: ["cuda-version=12"]
    names: [libcudnn, libcudnn-dev]
    releases:
      9.10.2.21: {megabytes: 526}
  conda-cudnn-12-unsplit:
    source: conda
    component: cudnn
    cuda: "12"
    license: NVIDIA cuDNN SLA
    solve_with: ["cuda-version=12"]
    names: [cudnn]
    releases:
      8.9.7.29: {megabytes: 468}
  conda-cudnn-11:
    source: conda
    component: cudnn
    cuda: "11"
    license: NVIDIA cuDNN SLA
    solve_with: ["cudatoolkit=11"]
    names: [cudnn]
    releases:
      9.9.0.52: {megabytes: 296}
      9.8.0.87: {megabytes: 297}
      9.7.1.26: {megabytes: 358}
      9.2.1.18: {megabytes: 396}
      8.9.7.29: {megabytes: 465}
      8.4.1.50: {megabytes: 648}
      8.3.2.44: {megabytes: 653}
      8.2.1.32: {megabytes: 706}
      8.1.0.77: {megabytes: 665}
  conda-cudnn-11.0:
    source: conda
    component: cudnn
    cuda: "11.0"
    license: NVIDIA cuDNN SLA
    solve_with: ["cudatoolkit=11.0"]
    names: [cudnn]
    releases:
      8.0.5.39: {megabytes: 561}
  conda-cudnn-10.2:
    source: conda
    component: cudnn
    cuda: "10.2"
    license: NVIDIA cuDNN SLA
    solve_with: ["cudatoolkit=10.2"]
    names: [cudnn]
    releases:
      8.1.0.77: {megabytes: 363}
      7.6.5.32: {megabytes: 271}
  conda-cudnn-10.1:
    source: conda
    component: cudnn
    cuda: "10.1"
    license: NVIDIA cuDNN SLA
    solve_with: ["cudatoolkit=10.1"]
    names: [cudnn]
    releases:
      7.6.5.32: {megabytes: 262}
  conda-cudnn-10.0:
    source: conda
    component: cudnn
    cuda: "10.0"
    license: NVIDIA cuDNN SLA
    solve_with: ["cudatoolkit=10.0"]
    names: [cudnn]
    releases:
      7.6.5.32: {megabytes: 237}
  conda-cudnn-9.2:
    source: conda
    component: cudnn
    cuda: "9.2"
    license: NVIDIA cuDNN SLA
    solve_with: ["cudatoolkit=9.2"]
    names: [cudnn]
    releases:
      7.6.5.32: {megabytes: 201}
  # conda-forge's NCCL for CUDA 12 and 13 is left out: it asks for a newer libstdc++ than Debian 12
  # and Ubuntu 22.04 have.
  conda-nccl-11:
    source: conda
    component: nccl
    cuda: "11"
    license: BSD-3-Clause
    solve_with: ["cudatoolkit=11"]
    names: [nccl]
    releases:
      2.22.3: {megabytes: 130, versions: [2.22.3.1]}
  conda-nccl-10.2:
    source: conda
    component: nccl
    cuda: "10.2"
    license: BSD-3-Clause
    solve_with: ["cudatoolkit=10.2"]
    names: [nccl]
    releases:
      2.14.3: {megabytes: 152, versions: [2.14.3.1]}
  conda-nccl-10.1:
    source: conda
    component: nccl
    cuda: "10.1"
    license: BSD-3-Clause
    solve_with: ["cudatoolkit=10.1"]
    names: [nccl]
    releases:
      2.7.8: {megabytes: 111, versions: [2.7.8.1]}
  conda-zlib:
    source: conda
    system: windows
    component: zlib
    license: Zlib
    names: [libzlib-wapi]
    releases: [1.3.2]
