# One entry for each build of TensorFlow, which is nearly always a minor release, newest first.
# docs/manifest.md explains the keys.
format: 1
frameworks:
  tensorflow:
    license: Apache-2.0
    index: {url: "https://developer.download.nvidia.com/compute/redist", pages: [nvidia-tensorflow/]}
    builds:
      "2.22":
        releases: [2.22.0]
        megabytes: 636
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        cuda: "12.5"
        cudnn: ">=9.10.2,<10"
        nccl: ">=2.30.7,<3"
        loads: [cudart, cublas, cublasLt, cufft, cusolver, cusparse]
        ptxas: required
        cubin: ["6.0", "7.0", "8.0", "8.9", "9.0"]
        ptx: ["9.0"]
        glibc: "2.27"
        avx: true
        bounds: ["numpy>=1.26", "protobuf>=6.31.1,<8", "h5py>=3.11,<3.15"]
      "2.21":
        releases: [2.21.0]
        megabytes: 573
        python: ["3.10", "3.11", "3.12", "3.13"]
        cuda: "12.5"
        cudnn: ">=9.3,<10"
        nccl: ">=2.27.7,<3"
        loads: [cudart, cublas, cublasLt, cufft, cusolver, cusparse]
        ptxas: required
        cubin: ["6.0", "7.0", "8.0", "8.9", "9.0"]
        ptx: ["9.0"]
        glibc: "2.27"
        avx: true
        bounds: ["numpy>=1.26", "protobuf>=6.31.1,<8", "h5py>=3.11,<3.15"]
      # From here to 2.16 the PTX of the generated kernels is sm_90a, which serves no later GPU.
      "2.20":
        releases: [2.20.0]
        megabytes: 621
        python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
        cuda: "12.5"
        cudnn: ">=9.3,<10"
        nccl: ">=2.25.1,<3"
        loads: [cudart, cublas, cublasLt, cufft, cusolver, cusparse]
        ptxas: required
        cubin: ["6.0", "7.0", "8.0", "8.9", "9.0"]
        glibc: "2.27"
        avx: true
        bounds: ["numpy>=1.26", "protobuf>=5.28", "h5py>=3.11"]
      "2.19":
        releases: [2.19.0, 2.19.1]
        megabytes: 645
        python: ["3.9", "3.10", "3.11", "3.12"]
        cuda: "12.5"
        cudnn: ">=9.3,<10"
        nccl: ">=2.23.4,<3"
        loads: [cudart, cublas, cublasLt, cufft, cusolver, cusparse]
        ptxas: required
        cubin: ["6.0", "7.0", "8.0", "8.9", "9.0"]
        glibc: "2.17"
        avx: true
        bounds: ["numpy>=1.26,<2.2", "protobuf>=3.20.3,<6", "h5py>=3.11"]
      "2.18":
        releases: [2.18.0, 2.18.1]
        megabytes: 616
        python: ["3.9", "3.10", "3.11", "3.12"]
        cuda: "12.5"
        cudnn: ">=9.3,<10"
        nccl: ">=2.21.5,<3"
        loads: [cudart, cublas, cublasLt, cufft, cusolver, cusparse]
        ptxas: required
        cubin: ["6.0", "7.0", "8.0", "8.9", "9.0"]
        glibc: "2.17"
        avx: true
        bounds: ["numpy>=1.26,<2.1", "protobuf>=3.20.3,<6", "h5py>=3.11"]
      "2.17":
        releases: [2.17.0, 2.17.1]
        megabytes: 601
        python: ["3.9", "3.10", "3.11", "3.12"]
        cuda: "12.3"
        cudnn: ">=8.9,<9"
        nccl: ">=2.19.3,<3"
        tensorrt: ">=8.6,<9"
        loads: [cudart, cublas, cublasLt, cufft, cusolver, cusparse]
        ptxas: required
        cubin: ["6.0", "7.0", "8.0", "8.9", "9.0"]
        glibc: "2.17"
        avx: true
        # Keras 3.16 cannot save a model under NumPy 1.
        bounds: ["numpy>=1.23.5,<2", "protobuf>=3.20.3,<5", "h5py>=3.10", "keras<3.16"]
      "2.16":
        releases: [2.16.1, 2.16.2]
        megabytes: 591
        python: ["3.9", "3.10", "3.11", "3.12"]
        cuda: "12.3"
        cudnn: ">=8.9,<9"
        nccl: ">=2.19.3,<3"
        tensorrt: ">=8.6,<9"
        loads: [cudart, cublas, cublasLt, cufft, cusolver, cusparse]
        ptxas: required
        cubin: ["5.0", "6.0", "7.0", "8.0", "9.0"]
        glibc: "2.17"
        avx: true
        # Keras 3.16 cannot save a model under NumPy 1.
        bounds: ["numpy>=1.23.5,<2", "protobuf>=3.20.3,<5", "h5py>=3.10", "keras<3.16"]
      "2.15":
        releases: [2.15.0, 2.15.1]
        megabytes: 475
        python: ["3.9", "3.10", "3.11"]
        cuda: "12.2"
        cudnn: ">=8.9,<9"
        nccl: ">=2.16.5,<3"
        tensorrt: ">=8.6,<9"
        loads: [cudart, cublas, cublasLt, cufft, cusolver, cusparse]
        ptxas: required
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0"]
        ptx: ["8.0"]
        glibc: "2.17"
        avx: true
        bounds: ["numpy>=1.23.5,<2", "protobuf>=3.20.3,<5", "h5py>=2.9", "keras>=2.15,<2.16"]
      "2.14":
        releases: [2.14.0, 2.14.1]
        megabytes: 490
        python: ["3.9", "3.10", "3.11"]
        cuda: "11.8"
        cudnn: ">=8.7,<9"
        nccl: ">=2.16.5,<3"
        tensorrt: ">=8.5,<9"
        loads: [cudart, cublas, cublasLt, cufft, cusolver, cusparse]
        ptxas: required
        cubin: ["3.5", "5.0", "6.0", "7.0", "7.5", "8.0"]
        ptx: ["8.0"]
        glibc: "2.17"
        avx: true
        bounds: ["numpy>=1.23.5,<2", "protobuf>=3.20.3,<5", "h5py>=2.9", "keras>=2.14,<2.15"]
      "2.13":
        releases: [2.13.0, 2.13.1]
        megabytes: 480
        python: ["3.8", "3.9", "3.10", "3.11"]
        cuda: "11.8"
        cudnn: ">=8.6,<9"
        tensorrt: ">=8.4,<9"
        loads: [cudart, cublas, cublasLt, cufft, curand, cusolver, cusparse]
        ptxas: required
        cubin: ["3.5", "5.0", "6.0", "7.0", "7.5", "8.0"]
        ptx: ["8.0"]
        glibc: "2.17"
        avx: true
        bounds: ["numpy>=1.22,<=1.24.3", "protobuf>=3.20.3,<5", "h5py>=2.9", "keras>=2.13,<2.14"]
      "2.12":
        releases: [2.12.0, 2.12.1]
        megabytes: 586
        python: ["3.8", "3.9", "3.10", "3.11"]
        cuda: "11.8"
        cudnn: ">=8.6,<9"
        tensorrt: ">=8.4,<9"
        loads: [cudart, cublas, cublasLt, cufft, curand, cusolver, cusparse]
        ptxas: required
        cubin: ["3.5", "5.0", "6.0", "7.0", "7.5", "8.0"]
        ptx: ["8.0"]
        glibc: "2.17"
        avx: true
        bounds: ["numpy>=1.22,<1.24", "protobuf>=3.20.3,<5", "h5py>=2.9", "keras>=2.12,<2.13"]
      "2.11":
        releases: [2.11.0, 2.11.1]
        megabytes: 588
        python: ["3.7", "3.8", "3.9", "3.10"]
        python_until: {"3.7": 2.11.0}
        cuda: "11.2"
        cudnn: ">=8.1,<9"
        tensorrt: ">=7.2,<8"
        loads: [cudart, cublas, cublasLt, cufft, curand, cusolver, cusparse]
        ptxas: required
        cubin: ["3.5", "5.0", "6.0", "7.0", "7.5", "8.0"]
        ptx: ["8.0"]
        glibc: "2.17"
        avx: true
        bounds: ["numpy>=1.20,<2", "protobuf>=3.9.2,<3.20", "h5py>=2.9", "keras>=2.11,<2.12"]
      "2.10":
        releases: [2.10.0, 2.10.1]
        megabytes: 578
        python: ["3.7", "3.8", "3.9", "3.10"]
        windows_python: ">=3.7,<=3.10"
        cuda: "11.2"
        cudnn: ">=8.1,<9"
        tensorrt: ">=7.2,<8"
        loads: [cudart, cublas, cublasLt, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["3.5", "5.0", "6.0", "7.0", "7.5", "8.0"]
        ptx: ["8.0"]
        glibc: "2.17"
        avx: true
        bounds: ["numpy>=1.20,<2", "protobuf>=3.9.2,<3.20", "h5py>=2.9", "keras>=2.10,<2.11"]
      "2.9":
        releases: [2.9.0, 2.9.1, 2.9.2, 2.9.3]
        megabytes: 512
        python: ["3.7", "3.8", "3.9", "3.10"]
        windows_python: ">=3.7,<=3.10"
        cuda: "11.2"
        cudnn: ">=8.1,<9"
        tensorrt: ">=7.2,<8"
        loads: [cudart, cublas, cublasLt, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["3.5", "5.0", "6.0", "7.0", "7.5", "8.0"]
        ptx: ["8.0"]
        glibc: "2.17"
        avx: true
        bounds: ["numpy>=1.20,<2", "protobuf>=3.9.2,<3.20", "h5py>=2.9", "keras>=2.9,<2.10"]
      "2.8":
        releases: [2.8.0, 2.8.1, 2.8.2, 2.8.3, 2.8.4]
        megabytes: 498
        python: ["3.7", "3.8", "3.9", "3.10"]
        windows_python: ">=3.7,<=3.10"
        cuda: "11.2"
        cudnn: ">=8.1,<9"
        tensorrt: ">=7.2,<8"
        loads: [cudart, cublas, cublasLt, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["3.5", "5.0", "6.0", "7.0", "7.5", "8.0"]
        ptx: ["8.0"]
        glibc: "2.12"
        avx: true
        bounds: ["numpy>=1.20,<2", "protobuf>=3.9.2,<3.20", "h5py>=2.9", "keras>=2.8,<2.9"]
      "2.7":
        releases: [2.7.0, 2.7.1, 2.7.2, 2.7.3, 2.7.4]
        megabytes: 496
        python: ["3.7", "3.8", "3.9"]
        windows_python: ">=3.7,<=3.9"
        cuda: "11.2"
        cudnn: ">=8.1,<9"
        tensorrt: ">=7.2,<8"
        loads: [cudart, cublas, cublasLt, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["3.5", "5.0", "6.0", "7.0", "7.5", "8.0"]
        ptx: ["8.0"]
        glibc: "2.12"
        avx: true
        bounds: ["numpy>=1.14.5,<2", "protobuf>=3.9.2,<3.20", "h5py>=2.9", "keras>=2.7,<2.8"]
      "2.6":
        releases: [2.6.0, 2.6.1, 2.6.2, 2.6.3, 2.6.4, 2.6.5]
        megabytes: 464
        python: ["3.6", "3.7", "3.8", "3.9"]
        python_until: {"3.6": 2.6.2}
        windows_python: ">=3.6,<=3.9"
        cuda: "11.2"
        cudnn: ">=8.1,<9"
        tensorrt: ">=7.2,<8"
        loads: [cudart, cublas, cublasLt, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["3.5", "5.0", "6.0", "7.0", "7.5", "8.0"]
        ptx: ["8.0"]
        glibc: "2.12"
        avx: true
        bounds: ["numpy>=1.19.2,<1.20", "protobuf>=3.9.2,<3.20", "h5py>=3.1,<3.2", "keras>=2.6,<2.7"]
      "2.5":
        releases: [2.5.0, 2.5.1, 2.5.2, 2.5.3]
        megabytes: 460
        python: ["3.6", "3.7", "3.8", "3.9"]
        python_until: {"3.6": 2.5.2}
        windows_python: ">=3.6,<=3.9"
        cuda: "11.2"
        cudnn: ">=8.1,<9"
        tensorrt: ">=7.2,<8"
        loads: [cudart, cublas, cublasLt, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["3.5", "5.0", "6.0", "7.0", "7.5", "8.0"]
        ptx: ["8.0"]
        glibc: "2.12"
        avx: true
        bounds: ["numpy>=1.19.2,<1.20", "protobuf>=3.9.2,<3.20", "h5py>=3.1,<3.2"]
      "2.4":
        releases: [2.4.0, 2.4.1, 2.4.2, 2.4.3, 2.4.4]
        megabytes: 395
        python: ["3.6", "3.7", "3.8"]
        windows_python: ">=3.6,<=3.8"
        cuda: "11.0"
        cudnn: ">=8.0,<9"
        tensorrt: ">=7.1,<8"
        loads: [cudart, cublas, cublasLt, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["3.5", "5.0", "6.0", "7.0", "7.5", "8.0"]
        ptx: ["8.0"]
        glibc: "2.12"
        avx: true
        bounds: ["numpy>=1.19.2,<1.20", "protobuf<3.21", "h5py<3"]
      "2.3":
        releases: [2.3.0, 2.3.1, 2.3.2, 2.3.3, 2.3.4]
        megabytes: 321
        python: ["3.5", "3.6", "3.7", "3.8"]
        python_until: {"3.5": 2.3.1}
        windows_python: ">=3.5,<=3.8"
        cuda: "10.1"
        cudnn: ">=7.6,<8"
        tensorrt: ">=6.0,<7"
        loads: [cudart, cublas, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["7.0"]
        glibc: "2.12"
        avx: true
        bounds: ["numpy>=1.16,<1.19", "protobuf<3.21", "h5py<3"]
      "2.2":
        releases: [2.2.0, 2.2.1, 2.2.2, 2.2.3]
        megabytes: 516
        python: ["3.5", "3.6", "3.7", "3.8"]
        python_until: {"3.5": 2.2.1}
        windows_python: ">=3.5,<=3.8"
        cuda: "10.1"
        cudnn: ">=7.6,<8"
        tensorrt: ">=6.0,<7"
        loads: [cudart, cublas, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        glibc: "2.12"
        avx: true
        bounds: ["numpy>=1.16,<1.19", "protobuf<3.21", "h5py<3"]
      "2.1":
        releases: [2.1.0, 2.1.1, 2.1.2, 2.1.3, 2.1.4]
        megabytes: 422
        python: ["2.7", "3.5", "3.6", "3.7"]
        python_until: {"2.7": 2.1.0, "3.5": 2.1.2}
        windows_python: ">=3.5,<=3.7"
        cuda: "10.1"
        cudnn: ">=7.6,<8"
        tensorrt: ">=6.0,<7"
        loads: [cudart, cublas, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        glibc: "2.12"
        avx: true
        bounds: ["numpy>=1.16,<1.19", "protobuf<3.21", "h5py<3", "gast==0.2.2"]
      "2.0":
        releases: [2.0.0, 2.0.1, 2.0.2, 2.0.3, 2.0.4]
        package: tensorflow-gpu
        megabytes: 381
        python: ["2.7", "3.5", "3.6", "3.7"]
        python_until: {"2.7": 2.0.0, "3.5": 2.0.3}
        windows_python: ">=3.5,<=3.7"
        cuda: "10.0"
        cudnn: ">=7.6,<8"
        tensorrt: ">=5.1,<6"
        loads: [cudart, cublas, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        glibc: "2.12"
        avx: true
        bounds: ["numpy>=1.16,<1.19", "protobuf<3.21", "h5py<3", "gast==0.2.2"]
      "1.15":
        releases: [1.15.0, 1.15.2, 1.15.3, 1.15.4, 1.15.5]
        package: tensorflow-gpu
        megabytes: 411
        python: ["2.7", "3.5", "3.6", "3.7"]
        python_until: {"2.7": 1.15.0, "3.5": 1.15.4}
        windows_python: ">=3.5,<=3.7"
        cuda: "10.0"
        cudnn: ">=7.6,<8"
        tensorrt: ">=5.1,<6"
        loads: [cudart, cublas, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        glibc: "2.12"
        avx: true
        bounds: ["numpy>=1.16,<1.19", "protobuf<3.21", "h5py<=2.10.0", "gast==0.2.2"]
      # NVIDIA's fork, for the GPUs that CUDA 10 has no code for. The stack brings the libraries that
      # its wheel asks for. It runs without TensorRT, whose package downloads from a second index
      # while it is built, and without DALI's plug-in.
      "1.15 nv23.03": &nvidia
        releases: [1.15.5]
        package: nvidia-tensorflow
        variant: nv23.03
        own_index: true
        fork:
          by: NVIDIA
          released: "2023-03-30"
          without: [nvidia-cublas-cu12, nvidia-cuda-cupti-cu12, nvidia-cuda-nvcc-cu12,
            nvidia-cuda-runtime-cu12, nvidia-cudnn-cu12, nvidia-cufft-cu12, nvidia-curand-cu12,
            nvidia-cusolver-cu12, nvidia-cusparse-cu12, nvidia-nccl-cu12, nvidia-dali-nvtf-plugin,
            tensorrt]
        megabytes: 398
        python: ["3.8"]
        cuda: "12.1"
        cudnn: ">=8.8,<9"
        nccl: ">=2.17,<3"
        tensorrt: ">=8.5,<9"
        loads: [cudart, cublas, cublasLt, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.31"
        avx: true
        bounds: ["numpy>=1.22,<1.24", "protobuf>=3.6.1,<4", "h5py==2.10.0", "gast==0.3.3"]
      # The last one for CUDA 11, and so for a driver before 525. Its wheel allows NumPy 1.24, which
      # removed names that it uses.
      "1.15 nv22.12":
        <<: *nvidia
        variant: nv22.12
        fork:
          by: NVIDIA
          released: "2022-12-21"
          without: [nvidia-cublas-cu11, nvidia-cuda-cupti-cu11, nvidia-cuda-nvcc-cu11,
            nvidia-cuda-runtime-cu11, nvidia-cudnn-cu11, nvidia-cufft-cu11, nvidia-curand-cu11,
            nvidia-cusolver-cu11, nvidia-cusparse-cu11, nvidia-nccl-cu11, nvidia-dali-nvtf-plugin,
            tensorrt]
        cuda: "11.8"
        cudnn: ">=8.7,<9"
        nccl: ">=2.16,<3"
        bounds: ["numpy>=1.20,<1.24", "protobuf>=3.6.1,<4", "h5py==2.10.0", "gast==0.3.3"]
      "1.14":
        releases: [1.14.0]
        package: tensorflow-gpu
        megabytes: 377
        python: ["2.7", "3.4", "3.5", "3.6", "3.7"]
        windows_python: ">=3.5,<=3.7"
        cuda: "10.0"
        cudnn: ">=7.4,<8"
        tensorrt: ">=5.0,<6"
        loads: [cudart, cublas, cufft, curand, cusolver, cusparse]
        ptxas: optional
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        avx: true
        bounds: ["numpy<1.17", "protobuf<3.21", "h5py<3", "gast==0.2.2"]
      "1.13":
        releases: [1.13.1, 1.13.2]
        package: tensorflow-gpu
        megabytes: 345
        python: ["2.7", "3.4", "3.5", "3.6", "3.7"]
        windows_python: ">=3.5,<=3.7"
        cuda: "10.0"
        cudnn: ">=7.4,<8"
        tensorrt: ">=5.0,<6"
        loads: [cudart, cublas, cufft, curand, cusolver]
        links_driver: true
        ptxas: optional
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        avx: true
        bounds: ["numpy<1.17", "protobuf<3.21", "h5py<3"]
      # These two patches were built for the Tesla K80 alone.
      "1.12.2":
        releases: [1.12.2, 1.12.3]
        package: tensorflow-gpu
        megabytes: 128
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: ">=3.5,<=3.6"
        cuda: "9.0"
        cudnn: ">=7.2,<8"
        nccl: ">=2.2,<3"
        tensorrt: ">=4.0,<5"
        loads: [cudart, cublas, cufft, curand, cusolver]
        links_driver: true
        ptxas: optional
        cubin: ["3.7"]
        ptx: ["3.7"]
        avx: true
        bounds: ["numpy<1.17", "protobuf<3.21", "h5py<3"]
      "1.12":
        releases: [1.12.0]
        package: tensorflow-gpu
        megabytes: 282
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: ">=3.5,<=3.6"
        cuda: "9.0"
        cudnn: ">=7.2,<8"
        nccl: ">=2.2,<3"
        tensorrt: ">=4.0,<5"
        loads: [cudart, cublas, cufft, curand, cusolver]
        links_driver: true
        ptxas: optional
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        avx: true
        bounds: ["numpy<1.17", "protobuf<3.21", "h5py<3"]
      "1.11":
        releases: [1.11.0]
        package: tensorflow-gpu
        megabytes: 259
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: ">=3.5,<=3.6"
        cuda: "9.0"
        cudnn: ">=7.2,<8"
        nccl: ">=2.2,<3"
        tensorrt: ">=4.0,<5"
        loads: [cudart, cublas, cufft, curand, cusolver]
        links_driver: true
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        avx: true
        bounds: ["numpy<1.17", "protobuf<3.21", "h5py<3"]
      "1.10":
        releases: [1.10.0, 1.10.1]
        not_on_windows: [1.10.1]
        package: tensorflow-gpu
        megabytes: 253
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: ">=3.5,<=3.6"
        cuda: "9.0"
        cudnn: ">=7.1,<8"
        nccl: ">=2.2,<3"
        loads: [cudart, cublas, cufft, curand, cusolver]
        links_driver: true
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        avx: true
        bounds: ["numpy<1.17", "protobuf<3.21", "h5py<3"]
      "1.9":
        releases: [1.9.0]
        package: tensorflow-gpu
        megabytes: 230
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: ">=3.5,<=3.6"
        cuda: "9.0"
        cudnn: ">=7.1,<8"
        loads: [cudart, cublas, cufft, curand, cusolver]
        links_driver: true
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        avx: true
        bounds: ["numpy<1.17", "protobuf<3.21", "h5py<3"]
      "1.8":
        releases: [1.8.0]
        package: tensorflow-gpu
        megabytes: 216
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: ">=3.5,<=3.6"
        cuda: "9.0"
        cudnn: ">=7.0,<8"
        loads: [cudart, cublas, cufft, curand, cusolver]
        links_driver: true
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        avx: true
        bounds: ["numpy<1.17", "protobuf<3.21", "h5py<3"]
      "1.7":
        releases: [1.7.0, 1.7.1]
        package: tensorflow-gpu
        megabytes: 256
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: ">=3.5,<=3.6"
        cuda: "9.0"
        cudnn: "7.0"
        loads: [cudart, cublas, cufft, curand, cusolver]
        links_driver: true
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        avx: true
        bounds: ["numpy<1.17", "protobuf<3.21", "h5py<3"]
      "1.6":
        releases: [1.6.0]
        package: tensorflow-gpu
        megabytes: 209
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: ">=3.5,<=3.6"
        cuda: "9.0"
        cudnn: "7.0"
        loads: [cudart, cublas, cufft, curand, cusolver]
        links_driver: true
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        avx: true
        bounds: ["numpy<1.17", "protobuf<3.21", "h5py<3"]
      "1.5":
        releases: [1.5.0, 1.5.1]
        package: tensorflow-gpu
        megabytes: 202
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: ">=3.5,<=3.6"
        cuda: "9.0"
        cudnn: "7.0"
        loads: [cudart, cublas, cufft, curand, cusolver]
        links_driver: true
        cubin: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        ptx: ["3.5", "3.7", "5.2", "6.0", "6.1", "7.0"]
        bounds: ["numpy<1.17", "protobuf<3.21", "h5py<3"]
      "1.4":
        releases: [1.4.0, 1.4.1]
        not_on_windows: [1.4.1]
        package: tensorflow-gpu
        megabytes: 170
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: ">=3.5,<=3.6"
        cuda: "8.0"
        cudnn: "6.0"
        loads: [cudart, cublas, cufft, curand, cusolver]
        links_driver: true
        cubin: ["3.0", "3.5", "3.7", "5.2", "6.0", "6.1"]
        ptx: ["3.0", "3.5", "3.7", "5.2", "6.0", "6.1"]
        bounds: ["numpy<1.17", "protobuf<3.21", "h5py<3"]
      "1.3":
        releases: [1.3.0]
        package: tensorflow-gpu
        megabytes: 159
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: ">=3.5,<=3.6"
        cuda: "8.0"
        cudnn: "6.0"
        loads: [cudart, cublas, cufft, curand, cusolver]
        links_driver: true
        cubin: ["3.0", "3.5", "3.7", "5.2", "6.0", "6.1"]
        ptx: ["3.0", "3.5", "3.7", "5.2", "6.0", "6.1"]
        bounds: ["numpy<1.17", "protobuf<3.21"]
      "1.2":
        releases: [1.2.0, 1.2.1]
        package: tensorflow-gpu
        megabytes: 90
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: ">=3.5,<=3.6"
        cuda: "8.0"
        cudnn: "5.1"
        loads: [cudart, cublas, cufft, curand, cusolver]
        links_driver: true
        cubin: ["3.0", "3.5", "5.2"]
        ptx: ["3.0", "3.5", "5.2"]
        bounds: ["numpy<1.17", "protobuf<3.21"]
      "1.1":
        releases: [1.1.0]
        package: tensorflow-gpu
        megabytes: 84
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: "3.5"
        cuda: "8.0"
        cudnn: "5.1"
        loads: [cudart, cublas, cufft, curand]
        links_driver: true
        cubin: ["3.0", "3.5", "5.2"]
        ptx: ["3.0", "3.5", "5.2"]
        bounds: ["numpy<1.17", "protobuf<3.21"]
      "1.0":
        releases: [1.0.0, 1.0.1]
        package: tensorflow-gpu
        megabytes: 95
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: "3.5"
        cuda: "8.0"
        cudnn: "5.1"
        loads: [cudart, cublas, cufft, curand]
        cubin: ["3.0", "3.5", "5.2"]
        ptx: ["3.0", "3.5", "5.2"]
        bounds: ["numpy<1.17", "protobuf<3.21"]
      "0.12":
        releases: [0.12.0, 0.12.1]
        package: tensorflow-gpu
        megabytes: 90
        python: ["2.7", "3.4", "3.5", "3.6"]
        windows_python: "3.5"
        cuda: "8.0"
        cudnn: "5.1"
        loads: [cudart, cublas, cufft, curand]
        cubin: ["3.0", "3.5", "5.2"]
        ptx: ["3.0", "3.5", "5.2"]
        bounds: ["numpy<1.17", "protobuf==3.1.0"]
      "0.11":
        releases: [0.11.0]
        package: none
        python: ["2.7", "3.4", "3.5"]
        cuda: "8.0"
        cudnn: "5.1"
        loads: [cudart, cublas, cufft, curand]
        cubin: ["3.0", "3.5", "5.2"]
        ptx: ["3.0", "3.5", "5.2"]
        bounds: ["numpy<1.17", "protobuf==3.0.0"]
      "0.10":
        releases: [0.10.0]
        package: none
        python: ["2.7", "3.4", "3.5"]
        cuda: "7.5"
        cudnn: "5.1"
        loads: [cudart, cublas, cufft, curand]
        cubin: ["3.0", "3.5", "5.2"]
        ptx: ["3.0", "3.5", "5.2"]
        bounds: ["numpy<1.17", "protobuf==3.0.0b2"]
      "0.9":
        releases: [0.9.0]
        package: none
        python: ["2.7", "3.4", "3.5"]
        cuda: "7.5"
        cudnn: "4.0"
        loads: [cudart, cublas, cufft, curand]
        cubin: ["3.0", "3.5", "5.2"]
        ptx: ["3.0", "3.5", "5.2"]
        bounds: ["numpy<1.17", "protobuf==3.0.0b2"]
