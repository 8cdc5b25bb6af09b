# NVIDIA's own wheels. `versions` follows the order of `names`; without it, every package has the
# release's version. The -early families have no Arm builds. Sizes are those for Linux.
format: 1
packages:
  pip-cuda-13:
    source: pip
    system: [linux, windows]
    component: cuda
    arch: [x86_64, aarch64]
    license: NVIDIA CUDA EULA
    names: [nvidia-cuda-runtime, nvidia-cublas, nvidia-cufft, nvidia-curand,
            nvidia-cusolver, nvidia-cusparse, nvidia-cuda-cupti, nvidia-cuda-nvrtc,
            nvidia-nvjitlink]
    megabytes: 1150
    releases:
      13.5.0: {versions: [13.5.37, 13.10.0.20, 12.5.0.14, 10.4.5.25, 12.4.1.2, 12.9.4.2, 13.5.25, 13.5.37, 13.5.37]}
      13.4.2: {versions: [13.4.92, 13.8.0.4, 12.4.0.43, 10.4.4.72, 12.3.4.7, 12.8.6.72, 13.4.92, 13.4.92, 13.4.92]}
      13.3.1: {versions: [13.3.29, 13.6.0.2, 12.3.0.29, 10.4.3.29, 12.2.6.9, 12.8.2.51, 13.3.75, 13.3.33, 13.3.33]}
      13.2.1: {versions: [13.2.75, 13.4.0.1, 12.2.0.46, 10.4.2.55, 12.2.0.1, 12.7.10.1, 13.2.75, 13.2.78, 13.2.78]}
      13.1.1: {versions: [13.1.80, 13.2.1.1, 12.1.0.78, 10.4.1.81, 12.0.9.81, 12.7.3.1, 13.1.115, 13.1.115, 13.1.115]}
      13.0.2: {versions: [13.0.96, 13.1.0.3, 12.0.0.61, 10.4.0.35, 12.0.4.66, 12.6.3.3, 13.0.85, 13.0.88, 13.0.88]}
  pip-ptxas-13:
    source: pip
    system: [linux, windows]
    component: ptxas
    arch: [x86_64, aarch64]
    license: NVIDIA CUDA EULA
    names: [nvidia-cuda-nvcc, nvidia-nvvm]
    megabytes: 100
    releases: [13.0.88, 13.1.115, 13.2.78, 13.3.73, 13.4.92, 13.5.37]
  pip-cudnn-13:
    source: pip
    system: [linux, windows]
    not_on_windows: [9.18.0.77]
    component: cudnn
    cuda: "13"
    arch: [x86_64, aarch64]
    license: NVIDIA cuDNN SLA
    names: [nvidia-cudnn-cu13]
    megabytes: 370
    releases: [9.12.0.46, 9.13.0.50, 9.13.1.26, 9.14.0.64, 9.15.0.57, 9.15.1.9, 9.16.0.29,
               9.17.0.29, 9.17.1.4, 9.18.0.77, 9.18.1.3, 9.19.0.56, 9.19.1.2, 9.20.0.48, 9.21.0.82,
               9.21.1.3, 9.22.0.52, 9.23.0.39, 9.23.1.3, 9.23.2.1, 9.24.0.43, 9.24.1.1, 9.25.1.1,
               9.26.0.51, 9.26.1.1, 9.27.0.42, 9.28.0.42, 9.28.1.4, 9.29.0.40]
  pip-nccl-13:
    source: pip
    component: nccl
    cuda: "13"
    arch: [x86_64, aarch64]
    license: BSD-3-Clause
    names: [nvidia-nccl-cu13]
    megabytes: 200
    releases: [2.27.7, 2.28.9]
  pip-cuda-12:
    source: pip
    system: [linux, windows]
    component: cuda
    arch: [x86_64, aarch64]
    license: NVIDIA CUDA EULA
    names: [nvidia-cuda-runtime-cu12, nvidia-cublas-cu12, nvidia-cufft-cu12,
            nvidia-curand-cu12, nvidia-cusolver-cu12, nvidia-cusparse-cu12, nvidia-cuda-cupti-cu12,
            nvidia-cuda-nvrtc-cu12, nvidia-nvjitlink-cu12]
    megabytes: 1020
    releases:
      12.9.1: {megabytes: 1690, versions: [12.9.79, 12.9.1.4, 11.4.1.4, 10.3.10.19, 11.7.5.82, 12.5.10.65, 12.9.79, 12.9.86, 12.9.86]}
      12.8.1: {megabytes: 1540, versions: [12.8.90, 12.8.4.1, 11.3.3.83, 10.3.9.90, 11.7.3.90, 12.5.8.93, 12.8.90, 12.8.93, 12.8.93]}
      12.6.3: {versions: [12.6.77, 12.6.4.1, 11.3.0.4, 10.3.7.77, 11.7.1.2, 12.5.4.2, 12.6.80, 12.6.85, 12.6.85]}
      12.5.1: {versions: [12.5.82, 12.5.3.2, 11.2.3.61, 10.3.6.82, 11.6.3.83, 12.5.1.3, 12.5.82, 12.5.82, 12.5.82]}
      12.4.1: {versions: [12.4.127, 12.4.5.8, 11.2.1.3, 10.3.5.147, 11.6.1.9, 12.3.1.170, 12.4.127, 12.4.127, 12.4.127]}
      12.3.2: {versions: [12.3.101, 12.3.4.1, 11.0.12.1, 10.3.4.107, 11.5.4.101, 12.2.0.103, 12.3.101, 12.3.107, 12.3.101]}
  pip-ptxas-12:
    source: pip
    system: [linux, windows]
    component: ptxas
    arch: [x86_64, aarch64]
    license: NVIDIA CUDA EULA
    names: [nvidia-cuda-nvcc-cu12]
    megabytes: 25
    releases: [12.3.107, 12.4.131, 12.5.82, 12.6.85, 12.8.93, 12.9.86]
  pip-cuda-12-early:
    source: pip
    system: [linux, windows]
    component: cuda
    license: NVIDIA CUDA EULA
    names: [nvidia-cuda-runtime-cu12, nvidia-cublas-cu12, nvidia-cufft-cu12,
            nvidia-curand-cu12, nvidia-cusolver-cu12, nvidia-cusparse-cu12, nvidia-cuda-cupti-cu12,
            nvidia-cuda-nvrtc-cu12, nvidia-nvjitlink-cu12]
    megabytes: 1020
    releases:
      12.2.2: {versions: [12.2.140, 12.2.5.6, 11.0.8.103, 10.3.3.141, 11.5.2.141, 12.1.2.141, 12.2.142, 12.2.140, 12.2.140]}
      12.1.1: {versions: [12.1.105, 12.1.3.1, 11.0.2.54, 10.3.2.106, 11.4.5.107, 12.1.0.106, 12.1.105, 12.1.105, 12.1.105]}
      12.0.1: {versions: [12.0.146, 12.0.2.224, 11.0.1.95, 10.3.1.124, 11.4.3.1, 12.0.1.140, 12.0.146, 12.0.140, 12.0.140]}
  pip-ptxas-12-early:
    source: pip
    system: [linux, windows]
    component: ptxas
    license: NVIDIA CUDA EULA
    names: [nvidia-cuda-nvcc-cu12]
    megabytes: 25
    releases: [12.0.140, 12.1.105, 12.2.140]
  pip-cudnn-12:
    source: pip
    system: [linux, windows]
    not_on_windows: [9.18.0.77]
    component: cudnn
    cuda: "12"
    arch: [x86_64, aarch64]
    license: NVIDIA cuDNN SLA
    names: [nvidia-cudnn-cu12]
    megabytes: 700
    releases: [9.1.1.17, 9.2.0.82, 9.2.1.18, 9.3.0.75, 9.4.0.58, 9.5.0.50, 9.6.0.74, 9.7.0.66,
               9.7.1.26, 9.8.0.87, 9.9.0.52, 9.10.0.56, 9.10.1.4, 9.10.2.21, 9.11.0.98, 9.11.1.4,
               9.12.0.46, 9.13.0.50, 9.13.1.26, 9.14.0.64, 9.15.0.57, 9.15.1.9, 9.16.0.29,
               9.17.0.29, 9.17.1.4, 9.18.0.77, 9.18.1.3, 9.19.0.56, 9.20.0.48, 9.21.0.82, 9.21.1.3,
               9.22.0.52, 9.23.0.39, 9.23.1.3, 9.23.2.1, 9.24.0.43, 9.24.1.1, 9.25.1.1, 9.26.0.51,
               9.26.1.1, 9.27.0.42, 9.28.0.42, 9.28.1.4, 9.29.0.40]
  pip-cudnn-12-early:
    source: pip
    system: [linux, windows]
    not_on_windows: [8.8.0.121, 8.8.1.3, 8.9.0.131, 8.9.1.23, 8.9.2.26, 8.9.5.30]
    component: cudnn
    cuda: "12"
    license: NVIDIA cuDNN SLA
    names: [nvidia-cudnn-cu12]
    megabytes: 700
    releases: [8.8.0.121, 8.8.1.3, 8.9.0.131, 8.9.1.23, 8.9.2.26, 8.9.4.25, 8.9.5.30, 8.9.6.50,
               8.9.7.29, 9.0.0.312, 9.1.0.70, 9.5.1.17]
  pip-nccl-12:
    source: pip
    component: nccl
    cuda: "12"
    arch: [x86_64, aarch64]
    license: BSD-3-Clause
    names: [nvidia-nccl-cu12]
    megabytes: 300
    releases: [2.23.4, 2.24.3, 2.25.1, 2.26.2, 2.26.5, 2.27.3, 2.27.5, 2.27.6, 2.27.7, 2.28.3,
               2.28.7, 2.28.9, 2.29.2, 2.29.3, 2.29.7, 2.30.3, 2.30.4, 2.30.7, 2.31.2, 2.32.3,
               2.32.6, 2.32.7]
  pip-nccl-12-early:
    source: pip
    component: nccl
    cuda: "12"
    license: BSD-3-Clause
    names: [nvidia-nccl-cu12]
    megabytes: 190
    releases: [2.16.2, 2.16.5, 2.17.1, 2.18.1, 2.18.3, 2.19.3, 2.20.5, 2.21.5, 2.22.3]
  pip-cuda-11:
    source: pip
    system: [linux, windows]
    component: cuda
    license: NVIDIA CUDA EULA
    names: [nvidia-cuda-runtime-cu11, nvidia-cublas-cu11, nvidia-cufft-cu11,
            nvidia-curand-cu11, nvidia-cusolver-cu11, nvidia-cusparse-cu11, nvidia-cuda-cupti-cu11,
            nvidia-cuda-nvrtc-cu11]
    megabytes: 1020
    releases:
      11.8.0: {versions: [11.8.89, 11.11.3.6, 10.9.0.58, 10.3.0.86, 11.4.1.48, 11.7.5.86, 11.8.87, 11.8.89]}
      11.7.1: {versions: [11.7.99, 11.10.3.66, 10.7.2.91, 10.2.10.91, 11.4.0.1, 11.7.4.91, 11.7.101, 11.7.99]}
  pip-ptxas-11:
    source: pip
    system: [linux, windows]
    component: ptxas
    license: NVIDIA CUDA EULA
    names: [nvidia-cuda-nvcc-cu11]
    megabytes: 20
    releases: [11.7.99, 11.8.89]
  pip-cudnn-11:
    source: pip
    system: [linux, windows]
    not_on_windows: [8.5.0.96, 8.6.0.163, 8.7.0.84, 8.8.0.121, 8.8.1.3, 8.9.0.131, 8.9.1.23,
                     8.9.2.26, 8.9.5.30, 8.9.6.50]
    component: cudnn
    cuda: "11"
    license: NVIDIA cuDNN SLA
    names: [nvidia-cudnn-cu11]
    megabytes: 650
    releases: [8.5.0.96, 8.6.0.163, 8.7.0.84, 8.8.0.121, 8.8.1.3, 8.9.0.131, 8.9.1.23, 8.9.2.26,
               8.9.4.25, 8.9.5.30, 8.9.6.50, 9.0.0.312, 9.1.0.70, 9.1.1.17, 9.2.0.82, 9.2.1.18,
               9.3.0.75, 9.4.0.58, 9.5.0.50, 9.5.1.17, 9.6.0.74, 9.7.0.66, 9.7.1.26, 9.8.0.87,
               9.9.0.52, 9.10.0.56, 9.10.1.4, 9.10.2.21]
  pip-nccl-11:
    source: pip
    component: nccl
    cuda: "11"
    license: BSD-3-Clause
    names: [nvidia-nccl-cu11]
    megabytes: 180
    releases: [2.13.4, 2.14.3, 2.15.5, 2.16.2, 2.16.5, 2.18.3, 2.19.3, 2.20.5, 2.21.5]
  pip-tensorrt-11:
    source: pip
    component: tensorrt
    cuda: "11"
    license: NVIDIA TensorRT SLA
    # Only the libraries are taken, so any Python's wheel serves.
    solve_with: ["--python-version=3.10"]
    names: [tensorrt]
    megabytes: 550
    releases: [8.5.3.1]
