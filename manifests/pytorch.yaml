# One entry for each minor release of PyTorch and each CUDA that it was built with, newest first.
# Within a release the first that fits is chosen, so the default wheel leads.
# `cubin` is that of x86-64. An Arm wheel that differs in more than `arm_cubin` has its own entry:
# before 2.11 it is never the default, before 2.10 its torchvision and torchaudio have no tag, and
# before 2.9 it keeps its CUDA to itself.
# At import, torchvision refuses a PyTorch of another CUDA major. torchaudio refuses another minor
# too, until 2.11.1.
# docs/manifest.md explains the keys.
format: 1
frameworks:
  pytorch:
    license: BSD-3-Clause
    index:
      url: https://download.pytorch.org/whl
      pages: ["{variant}/torch/", "{variant}/torchvision/", "{variant}/torchaudio/"]
    builds:
      "2.16 cu132":
        releases: [2.16.0]
        variant: cu132
        megabytes: 3142
        python: ["3.11", "3.12", "3.13", "3.14", "3.15"]
        windows_python: ">=3.11"
        cuda: "13.2"
        brings: {cudnn: 9.28.1.4, nccl: 2.32.3}
        loads: &no_curand [cudart, cublas, cublasLt, cufft, cusolver, cusparse, cupti, nvrtc, nvJitLink]
        cubin: ["7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        glibc: "2.28"
        arm_cubin: &arm ["8.0", "9.0", "10.0", "11.0", "12.0"]
        bounds: ["torchvision>=0.29.1", "torchaudio>=2.11.1"]
        prefers: ["torchvision==0.29.2{tag}", "torchaudio==2.11.1{tag}"]
      "2.15 cu132":
        releases: [2.15.0]
        variant: cu132
        megabytes: 3001
        python: ["3.11", "3.12", "3.13", "3.14", "3.15"]
        windows_python: ">=3.11"
        cuda: "13.2"
        brings: {cudnn: 9.26.0.51, nccl: 2.30.7}
        loads: *no_curand
        cubin: ["7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        glibc: "2.28"
        arm_cubin: *arm
        bounds: ["torchvision>=0.29.1", "torchaudio>=2.11.1"]
        prefers: ["torchvision==0.29.2{tag}", "torchaudio==2.11.1{tag}"]
      "2.14 cu130":
        releases: [2.14.0, 2.14.1]
        variant: cu130
        megabytes: 3017
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "13.0"
        brings: {cudnn: 9.24.0.43, nccl: 2.30.7}
        loads: &toolkit [cudart, cublas, cublasLt, cufft, curand, cusolver, cusparse, cupti, nvrtc, nvJitLink]
        cubin: ["7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        glibc: "2.28"
        arm_cubin: *arm
        bounds: ["torchvision>=0.29", "torchaudio>=2.11"]
        prefers: ["torchvision==0.29.{patch}{tag}", "torchaudio==2.11.0{tag}"]
      "2.14 cu132":
        releases: [2.14.0, 2.14.1]
        variant: cu132
        own_index: true
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "13.2"
        brings: {cudnn: 9.24.0.43, nccl: 2.30.7}
        loads: *toolkit
        cubin: ["7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        glibc: "2.28"
        arm_cubin: *arm
        bounds: ["torchvision>=0.29", "torchaudio>=2.11.1"]
        prefers: ["torchvision==0.29.{patch}{tag}", "torchaudio==2.11.1{tag}"]
      # The last with code for Maxwell, Pascal and Volta.
      "2.14 cu126":
        releases: [2.14.0, 2.14.1]
        variant: cu126
        own_index: true
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "12.6"
        brings: {cudnn: 9.10.2.21, nccl: 2.29.3}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.28"
        arm_cubin: ["8.0", "9.0"]
        bounds: ["torchvision==0.29.{patch}{tag}", "torchaudio==2.11.0{tag}"]
      "2.13 cu130":
        releases: [2.13.0]
        variant: cu130
        megabytes: 2741
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "13.0"
        brings: {cudnn: 9.20.0.48, nccl: 2.29.7}
        loads: *toolkit
        cubin: ["7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        glibc: "2.28"
        arm_cubin: *arm
        bounds: ["torchvision==0.28.{patch}{tag}", "torchaudio>=2.11"]
        prefers: ["torchaudio==2.11.0{tag}"]
      "2.13 cu132":
        releases: [2.13.0]
        variant: cu132
        own_index: true
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "13.2"
        brings: {cudnn: 9.20.0.48, nccl: 2.29.7}
        loads: *toolkit
        cubin: ["7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        glibc: "2.28"
        arm_cubin: *arm
        bounds: ["torchvision==0.28.{patch}{tag}", "torchaudio>=2.11.1"]
        prefers: ["torchaudio==2.11.1{tag}"]
      "2.13 cu126":
        releases: [2.13.0]
        variant: cu126
        own_index: true
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "12.6"
        brings: {cudnn: 9.10.2.21, nccl: 2.29.3}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.28"
        arm_cubin: ["8.0", "9.0"]
        bounds: ["torchvision==0.28.{patch}{tag}", "torchaudio==2.11.0{tag}"]
      "2.12 cu130":
        releases: [2.12.0, 2.12.1]
        variant: cu130
        megabytes: 2741
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "13.0"
        brings: {cudnn: 9.20.0.48, nccl: 2.29.7}
        loads: *toolkit
        cubin: ["7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        glibc: "2.28"
        arm_cubin: *arm
        bounds: ["torchvision==0.27.{patch}{tag}", "torchaudio>=2.11"]
        prefers: ["torchaudio==2.11.0{tag}"]
      "2.12 cu132":
        releases: [2.12.0, 2.12.1]
        variant: cu132
        own_index: true
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "13.2"
        brings: {cudnn: 9.20.0.48, nccl: 2.29.7}
        loads: *toolkit
        cubin: ["7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        glibc: "2.28"
        arm_cubin: *arm
        bounds: ["torchvision==0.27.{patch}{tag}", "torchaudio>=2.11.1"]
        prefers: ["torchaudio==2.11.1{tag}"]
      "2.12 cu126":
        releases: [2.12.0, 2.12.1]
        variant: cu126
        own_index: true
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "12.6"
        brings: {cudnn: 9.10.2.21, nccl: 2.29.3}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.28"
        arm_cubin: ["8.0", "9.0"]
        bounds: ["torchvision==0.27.{patch}{tag}", "torchaudio==2.11.0{tag}"]
      "2.11 cu130":
        releases: [2.11.0]
        variant: cu130
        megabytes: 2720
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "13.0"
        brings: {cudnn: 9.19.0.56, nccl: 2.28.9}
        loads: *toolkit
        cubin: ["7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        glibc: "2.28"
        arm_cubin: *arm
        bounds: ["torchvision==0.26.{patch}{tag}", "torchaudio>=2.11"]
        prefers: ["torchaudio==2.11.0{tag}"]
      "2.11 cu128":
        releases: [2.11.0]
        variant: cu128
        own_index: true
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "12.8"
        brings: {cudnn: 9.19.0.56, nccl: 2.28.9}
        loads: *toolkit
        cubin: ["7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        glibc: "2.28"
        arm_cubin: ["8.0", "9.0", "10.0", "12.0"]
        bounds: ["torchvision==0.26.{patch}{tag}", "torchaudio==2.11.0{tag}"]
      "2.11 cu126":
        releases: [2.11.0]
        variant: cu126
        own_index: true
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "12.6"
        brings: {cudnn: 9.10.2.21, nccl: 2.28.9}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.28"
        arm_cubin: ["8.0", "9.0"]
        bounds: ["torchvision==0.26.{patch}{tag}", "torchaudio==2.11.0{tag}"]
      "2.10 cu128": &v2_10_cu128
        releases: [2.10.0]
        variant: cu128
        megabytes: 4128
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "12.8"
        brings: {cudnn: 9.10.2.21, nccl: 2.27.5}
        loads: *toolkit
        cubin: ["7.0", "7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        glibc: "2.28"
        bounds: ["torchvision==0.25.{patch}{tag}", "torchaudio==2.10.{patch}{tag}"]
      "2.10 cu128 aarch64":
        <<: *v2_10_cu128
        arch: [aarch64]
        own_index: true
        cubin: ["8.0", "9.0", "10.0", "12.0"]
      "2.10 cu130":
        releases: [2.10.0]
        variant: cu130
        own_index: true
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "13.0"
        brings: {cudnn: 9.15.1.9, nccl: 2.28.9}
        loads: *toolkit
        cubin: ["7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        ptx: ["12.0"]
        glibc: "2.28"
        arm_cubin: *arm
        bounds: ["torchvision==0.25.{patch}{tag}", "torchaudio==2.10.{patch}{tag}"]
      "2.10 cu126":
        releases: [2.10.0]
        variant: cu126
        own_index: true
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "12.6"
        brings: {cudnn: 9.10.2.21, nccl: 2.27.5}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.28"
        arm_cubin: ["8.0", "9.0"]
        bounds: ["torchvision==0.25.{patch}{tag}", "torchaudio==2.10.{patch}{tag}"]
      "2.9 cu128": &v2_9_cu128
        releases: [2.9.0, 2.9.1]
        variant: cu128
        megabytes: 4067
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "12.8"
        brings: {cudnn: 9.10.2.21, nccl: 2.27.5}
        loads: *toolkit
        cubin: ["7.0", "7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        glibc: "2.28"
        bounds: ["torchvision==0.24.{patch}{tag}", "torchaudio==2.9.{patch}{tag}"]
      "2.9 cu128 aarch64":
        <<: *v2_9_cu128
        arch: [aarch64]
        own_index: true
        cubin: ["8.0", "9.0", "10.0", "12.0"]
        bounds: ["torchvision==0.24.{patch}", "torchaudio==2.9.{patch}"]
      "2.9 cu130": &v2_9_cu130
        releases: [2.9.0, 2.9.1]
        variant: cu130
        own_index: true
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "13.0"
        brings: {cudnn: 9.13.0.50, nccl: 2.27.7}
        loads: *toolkit
        cubin: ["7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        ptx: ["12.0"]
        glibc: "2.28"
        bounds: ["torchvision==0.24.{patch}{tag}", "torchaudio==2.9.{patch}{tag}"]
      "2.9 cu130 aarch64":
        <<: *v2_9_cu130
        arch: [aarch64]
        cubin: *arm
        bounds: ["torchvision==0.24.{patch}", "torchaudio==2.9.{patch}"]
      "2.9 cu126": &v2_9_cu126
        releases: [2.9.0, 2.9.1]
        variant: cu126
        own_index: true
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
        windows_python: ">=3.10"
        cuda: "12.6"
        brings: {cudnn: 9.10.2.21, nccl: 2.27.5}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.28"
        bounds: ["torchvision==0.24.{patch}{tag}", "torchaudio==2.9.{patch}{tag}"]
      "2.9 cu126 aarch64":
        <<: *v2_9_cu126
        arch: [aarch64]
        cubin: ["8.0", "9.0"]
        bounds: ["torchvision==0.24.{patch}", "torchaudio==2.9.{patch}"]
      "2.8 cu128":
        releases: [2.8.0]
        variant: cu128
        megabytes: 3917
        python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
        windows_python: ">=3.9"
        cuda: "12.8"
        brings: {cudnn: 9.10.2.21, nccl: 2.27.3}
        loads: *toolkit
        cubin: ["7.0", "7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        glibc: "2.28"
        bounds: ["torchvision==0.23.{patch}{tag}", "torchaudio==2.8.{patch}{tag}"]
      "2.8 cu129": &v2_8_cu129
        releases: [2.8.0]
        variant: cu129
        own_index: true
        python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
        windows_python: ">=3.9"
        cuda: "12.9"
        brings: {cudnn: 9.10.2.21, nccl: 2.27.3}
        loads: *toolkit
        cubin: ["7.0", "7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        ptx: ["12.0"]
        glibc: "2.28"
        bounds: ["torchvision==0.23.{patch}{tag}", "torchaudio==2.8.{patch}{tag}"]
      "2.8 cu129 aarch64":
        <<: *v2_8_cu129
        arch: [aarch64]
        loads: []
        cubin: ["8.0", "9.0", "10.0", "12.0"]
        ptx: []
        bounds: ["torchvision==0.23.{patch}", "torchaudio==2.8.{patch}"]
      "2.8 cu126":
        releases: [2.8.0]
        variant: cu126
        own_index: true
        python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
        windows_python: ">=3.9"
        cuda: "12.6"
        brings: {cudnn: 9.10.2.21, nccl: 2.27.3}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.28"
        bounds: ["torchvision==0.23.{patch}{tag}", "torchaudio==2.8.{patch}{tag}"]
      "2.7 cu126":
        releases: [2.7.0, 2.7.1]
        variant: cu126
        megabytes: 2995
        python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
        windows_python: ">=3.9"
        cuda: "12.6"
        brings: {cudnn: 9.5.1.17, nccl: 2.26.2}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.28"
        bounds: ["torchvision==0.22.{patch}{tag}", "torchaudio==2.7.{patch}{tag}"]
      "2.7 cu128": &v2_7_cu128
        releases: [2.7.0, 2.7.1]
        variant: cu128
        own_index: true
        python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
        windows_python: ">=3.9"
        cuda: "12.8"
        brings: {cudnn: 9.7.1.26, nccl: 2.26.2}
        loads: *toolkit
        cubin: ["7.5", "8.0", "8.6", "9.0", "10.0", "12.0"]
        ptx: ["12.0"]
        glibc: "2.28"
        bounds: ["torchvision==0.22.{patch}{tag}", "torchaudio==2.7.{patch}{tag}"]
      "2.7 cu128 aarch64":
        <<: *v2_7_cu128
        arch: [aarch64]
        loads: []
        cubin: ["9.0", "10.0", "12.0"]
        ptx: []
        bounds: ["torchvision==0.22.{patch}", "torchaudio==2.7.{patch}"]
      "2.7 cu118":
        releases: [2.7.0, 2.7.1]
        variant: cu118
        own_index: true
        python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
        windows_python: ">=3.9"
        cuda: "11.8"
        brings: {cudnn: 9.1.0.70}
        loads: &toolkit_11 [cudart, cublas, cublasLt, cufft, curand, cusolver, cusparse, cupti, nvrtc]
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.28"
        bounds: ["torchvision==0.22.{patch}{tag}", "torchaudio==2.7.{patch}{tag}"]
      "2.6 cu124":
        releases: [2.6.0]
        variant: cu124
        megabytes: 3060
        python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
        windows_python: ">=3.9"
        cuda: "12.4"
        brings: {cudnn: 9.1.0.70, nccl: 2.21.5}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["torchvision==0.21.{patch}{tag}", "torchaudio==2.6.{patch}{tag}"]
      "2.6 cu126":
        releases: [2.6.0]
        variant: cu126
        own_index: true
        python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
        windows_python: ">=3.9"
        cuda: "12.6"
        brings: {cudnn: 9.5.1.17, nccl: 2.21.5}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.28"
        bounds: ["torchvision==0.21.{patch}{tag}", "torchaudio==2.6.{patch}{tag}"]
      "2.6 cu118":
        releases: [2.6.0]
        variant: cu118
        own_index: true
        python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
        windows_python: ">=3.9"
        cuda: "11.8"
        brings: {cudnn: 9.1.0.70}
        loads: *toolkit_11
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["torchvision==0.21.{patch}{tag}", "torchaudio==2.6.{patch}{tag}"]
      "2.5 cu124":
        releases: [2.5.0, 2.5.1]
        variant: cu124
        megabytes: 3006
        python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
        windows_python: ">=3.9,<=3.12"
        cuda: "12.4"
        brings: {cudnn: 9.1.0.70, nccl: 2.21.5}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["torchvision==0.20.{patch}{tag}", "torchaudio==2.5.{patch}{tag}"]
      "2.5 cu121":
        releases: [2.5.0, 2.5.1]
        variant: cu121
        own_index: true
        python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
        windows_python: ">=3.9,<=3.12"
        cuda: "12.1"
        brings: {cudnn: 9.1.0.70, nccl: 2.21.5}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["torchvision==0.20.{patch}{tag}", "torchaudio==2.5.{patch}{tag}"]
      "2.5 cu118":
        releases: [2.5.0, 2.5.1]
        variant: cu118
        own_index: true
        python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
        windows_python: ">=3.9,<=3.12"
        cuda: "11.8"
        brings: {cudnn: 9.1.0.70}
        loads: *toolkit_11
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["torchvision==0.20.{patch}{tag}", "torchaudio==2.5.{patch}{tag}"]
      "2.4 cu121":
        releases: [2.4.0, 2.4.1]
        variant: cu121
        megabytes: 2844
        python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
        windows_python: ">=3.8"
        cuda: "12.1"
        brings: {cudnn: 9.1.0.70, nccl: 2.20.5}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["torchvision==0.19.{patch}{tag}", "torchaudio==2.4.{patch}{tag}"]
      "2.4 cu124":
        releases: [2.4.0, 2.4.1]
        variant: cu124
        own_index: true
        python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
        windows_python: ">=3.8"
        cuda: "12.4"
        brings: {cudnn: 9.1.0.70, nccl: 2.20.5}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["torchvision==0.19.{patch}{tag}", "torchaudio==2.4.{patch}{tag}"]
      "2.4 cu118":
        releases: [2.4.0, 2.4.1]
        variant: cu118
        own_index: true
        python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
        windows_python: ">=3.8"
        cuda: "11.8"
        brings: {cudnn: 9.1.0.70}
        loads: *toolkit_11
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["torchvision==0.19.{patch}{tag}", "torchaudio==2.4.{patch}{tag}"]
      "2.3 cu121":
        releases: [2.3.0, 2.3.1]
        variant: cu121
        megabytes: 2852
        python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
        windows_python: ">=3.8"
        cuda: "12.1"
        brings: {cudnn: 8.9.2.26, nccl: 2.20.5}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["torchvision==0.18.{patch}{tag}", "torchaudio==2.3.{patch}{tag}"]
      "2.3 cu118":
        releases: [2.3.0, 2.3.1]
        variant: cu118
        own_index: true
        python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
        windows_python: ">=3.8"
        cuda: "11.8"
        brings: {cudnn: 8.7.0.84}
        loads: *toolkit_11
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["torchvision==0.18.{patch}{tag}", "torchaudio==2.3.{patch}{tag}"]
      "2.2 cu121":
        releases: [2.2.0, 2.2.1, 2.2.2]
        variant: cu121
        megabytes: 2818
        python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
        windows_python: ">=3.8"
        cuda: "12.1"
        brings: {cudnn: 8.9.2.26, nccl: 2.19.3}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        # That transformers fails at import, on an argument that came with PyTorch 2.3.
        bounds: ["numpy<2", "transformers!=4.50.0", "torchvision==0.17.{patch}{tag}", "torchaudio==2.2.{patch}{tag}"]
      "2.2 cu118":
        releases: [2.2.0, 2.2.1, 2.2.2]
        variant: cu118
        own_index: true
        python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
        windows_python: ">=3.8"
        cuda: "11.8"
        brings: {cudnn: 8.7.0.84}
        loads: *toolkit_11
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["numpy<2", "transformers!=4.50.0", "torchvision==0.17.{patch}{tag}", "torchaudio==2.2.{patch}{tag}"]
      "2.1 cu121":
        releases: [2.1.0, 2.1.1, 2.1.2]
        variant: cu121
        megabytes: 2698
        python: ["3.8", "3.9", "3.10", "3.11"]
        windows_python: ">=3.8"
        cuda: "12.1"
        brings: {cudnn: 8.9.2.26, nccl: 2.18.1}
        loads: *toolkit
        cubin: ["5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.16.{patch}{tag}", "torchaudio==2.1.{patch}{tag}"]
      "2.1 cu118":
        releases: [2.1.0, 2.1.1, 2.1.2]
        variant: cu118
        own_index: true
        python: ["3.8", "3.9", "3.10", "3.11"]
        windows_python: ">=3.8"
        cuda: "11.8"
        brings: {cudnn: 8.7.0.84}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.16.{patch}{tag}", "torchaudio==2.1.{patch}{tag}"]
      "2.0 cu117":
        releases: [2.0.0, 2.0.1]
        variant: cu117
        megabytes: 2309
        python: ["3.8", "3.9", "3.10", "3.11"]
        windows_python: ">=3.8"
        cuda: "11.7"
        brings: {cudnn: 8.5.0.96, nccl: 2.14.3}
        loads: *toolkit_11
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.15,<0.16", "torchaudio>=2.0,<2.1"]
      "2.0 cu118":
        releases: [2.0.0, 2.0.1]
        variant: cu118
        own_index: true
        python: ["3.8", "3.9", "3.10", "3.11"]
        windows_python: ">=3.8"
        cuda: "11.8"
        brings: {cudnn: 8.7.0.84}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6", "9.0"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.15,<0.16", "torchaudio>=2.0,<2.1"]
      "1.13 cu117":
        releases: [1.13.0, 1.13.1]
        variant: cu117
        megabytes: 1785
        python: ["3.7", "3.8", "3.9", "3.10", "3.11"]
        windows_python: ">=3.7,<=3.10"
        cuda: "11.7"
        brings: {cudnn: 8.5.0.96}
        loads: [cudart, cublas, cublasLt, nvrtc]
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.14.{patch}{tag}", "torchaudio==0.13.{patch}{tag}"]
      "1.13 cu116":
        releases: [1.13.0, 1.13.1]
        variant: cu116
        own_index: true
        python: ["3.7", "3.8", "3.9", "3.10"]
        windows_python: ">=3.7,<=3.10"
        cuda: "11.6"
        brings: {cudnn: 8.3.2.44}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.14.{patch}{tag}", "torchaudio==0.13.{patch}{tag}"]
      "1.12 cu102":
        releases: [1.12.0, 1.12.1]
        variant: cu102
        megabytes: 776
        python: ["3.7", "3.8", "3.9", "3.10"]
        cuda: "10.2"
        brings: {cudnn: 7.6.5}
        cubin: ["3.7", "5.0", "6.0", "7.0"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.13.{patch}{tag}", "torchaudio==0.12.{patch}{tag}"]
      "1.12 cu116":
        releases: [1.12.0, 1.12.1]
        variant: cu116
        own_index: true
        python: ["3.7", "3.8", "3.9", "3.10"]
        windows_python: ">=3.7"
        cuda: "11.6"
        brings: {cudnn: 8.3.2.44}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.13.{patch}{tag}", "torchaudio==0.12.{patch}{tag}"]
      "1.12 cu113":
        releases: [1.12.0, 1.12.1]
        variant: cu113
        own_index: true
        python: ["3.7", "3.8", "3.9", "3.10"]
        windows_python: ">=3.7"
        cuda: "11.3"
        brings: {cudnn: 8.3.2.44}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.13.{patch}{tag}", "torchaudio==0.12.{patch}{tag}"]
      "1.11 cu102":
        releases: [1.11.0]
        variant: cu102
        megabytes: 751
        python: ["3.7", "3.8", "3.9", "3.10"]
        cuda: "10.2"
        brings: {cudnn: 7.6.5}
        cubin: ["3.7", "5.0", "6.0", "7.0"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.12.{patch}{tag}", "torchaudio==0.11.{patch}{tag}"]
      "1.11 cu115":
        releases: [1.11.0]
        variant: cu115
        own_index: true
        python: ["3.7", "3.8", "3.9", "3.10"]
        windows_python: ">=3.7"
        cuda: "11.5"
        brings: {cudnn: 8.3.2}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.12.{patch}{tag}", "torchaudio==0.11.{patch}{tag}"]
      "1.11 cu113":
        releases: [1.11.0]
        variant: cu113
        own_index: true
        python: ["3.7", "3.8", "3.9", "3.10"]
        windows_python: ">=3.7"
        cuda: "11.3"
        brings: {cudnn: 8.2.0}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.12.{patch}{tag}", "torchaudio==0.11.{patch}{tag}"]
      "1.10 cu102":
        releases: [1.10.0, 1.10.1, 1.10.2]
        variant: cu102
        megabytes: 882
        python: ["3.6", "3.7", "3.8", "3.9"]
        windows_python: ">=3.6"
        cuda: "10.2"
        brings: {cudnn: 7.6.5}
        cubin: ["3.7", "5.0", "6.0", "7.0"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.11,<0.12", "torchaudio==0.10.{patch}{tag}"]
      "1.10 cu113":
        releases: [1.10.0, 1.10.1, 1.10.2]
        variant: cu113
        own_index: true
        python: ["3.6", "3.7", "3.8", "3.9"]
        windows_python: ">=3.6"
        cuda: "11.3"
        brings: {cudnn: 8.2.0}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.11,<0.12", "torchaudio==0.10.{patch}{tag}"]
      "1.10 cu111":
        releases: [1.10.0, 1.10.1, 1.10.2]
        variant: cu111
        own_index: true
        python: ["3.6", "3.7", "3.8", "3.9"]
        cuda: "11.1"
        brings: {cudnn: 8.0.5}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.11,<0.12", "torchaudio==0.10.{patch}{tag}"]
      "1.9 cu102":
        releases: [1.9.0, 1.9.1]
        variant: cu102
        megabytes: 831
        python: ["3.6", "3.7", "3.8", "3.9"]
        windows_python: ">=3.6"
        cuda: "10.2"
        brings: {cudnn: 7.6.5}
        cubin: ["3.7", "5.0", "6.0", "7.0"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.10.{patch}{tag}", "torchaudio==0.9.{patch}"]
      "1.9 cu111":
        releases: [1.9.0, 1.9.1]
        variant: cu111
        own_index: true
        python: ["3.6", "3.7", "3.8", "3.9"]
        windows_python: ">=3.6"
        cuda: "11.1"
        brings: {cudnn: 8.0.5}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.10.{patch}{tag}", "torchaudio==0.9.{patch}"]
      "1.8 cu102":
        releases: [1.8.0, 1.8.1]
        variant: cu102
        megabytes: 824
        python: ["3.6", "3.7", "3.8", "3.9"]
        windows_python: ">=3.6"
        cuda: "10.2"
        brings: {cudnn: 7.6.5}
        cubin: ["3.7", "5.0", "6.0", "7.0"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.9.{patch}{tag}", "torchaudio==0.8.{patch}"]
      "1.8 cu111":
        releases: [1.8.0, 1.8.1]
        variant: cu111
        own_index: true
        python: ["3.6", "3.7", "3.8", "3.9"]
        windows_python: ">=3.6"
        cuda: "11.1"
        brings: {cudnn: 8.0.5}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0", "8.6"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.9.{patch}{tag}", "torchaudio==0.8.{patch}"]
      "1.8 cu101":
        releases: [1.8.0, 1.8.1]
        variant: cu101
        own_index: true
        python: ["3.6", "3.7", "3.8", "3.9"]
        windows_python: ">=3.6"
        cuda: "10.1"
        brings: {cudnn: 7.6.3}
        cubin: ["3.7", "5.0", "6.0", "7.0"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision==0.9.{patch}{tag}", "torchaudio==0.8.{patch}"]
      "1.7 cu102": &v1_7
        releases: [1.7.1]
        variant: cu102
        megabytes: 796
        python: ["3.6", "3.7", "3.8", "3.9"]
        cuda: "10.2"
        brings: {cudnn: 7.6.5}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.8,<0.9", "torchaudio>=0.7,<0.8"]
      "1.7.0 cu102":
        <<: *v1_7
        releases: [1.7.0]
        python: ["3.6", "3.7", "3.8"]
        bounds: ["torchvision>=0.8,<0.9", "torchaudio>=0.7,<0.8"]
      "1.7 cu110":
        releases: [1.7.1]
        variant: cu110
        own_index: true
        python: ["3.6", "3.7", "3.8", "3.9"]
        windows_python: ">=3.6"
        cuda: "11.0"
        brings: {cudnn: 8.0.5}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5", "8.0"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.8,<0.9", "torchaudio>=0.7,<0.8"]
      "1.7 cu101":
        releases: [1.7.1]
        variant: cu101
        own_index: true
        python: ["3.6", "3.7", "3.8", "3.9"]
        windows_python: ">=3.6"
        cuda: "10.1"
        brings: {cudnn: 7.6.3}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.8,<0.9", "torchaudio>=0.7,<0.8"]
      "1.7 cu92":
        releases: [1.7.1]
        variant: cu92
        own_index: true
        python: ["3.6", "3.7", "3.8", "3.9"]
        cuda: "9.2"
        brings: {cudnn: 7.6.3}
        cubin: ["3.7", "5.0", "6.0", "7.0"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.8,<0.9", "torchaudio>=0.7,<0.8"]
      "1.6 cu102":
        releases: [1.6.0]
        variant: cu102
        megabytes: 749
        python: ["3.6", "3.7", "3.8"]
        cuda: "10.2"
        brings: {cudnn: 7.6.5}
        cubin: ["3.7", "5.0", "6.0", "7.0", "7.5"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.7,<0.8", "torchaudio>=0.6,<0.7"]
      "1.5 cu102":
        releases: [1.5.0, 1.5.1]
        variant: cu102
        megabytes: 753
        python: ["3.5", "3.6", "3.7", "3.8"]
        cuda: "10.2"
        brings: {cudnn: 7.6.5}
        cubin: ["3.7", "5.0", "6.0", "6.1", "7.0", "7.5"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.6,<0.7", "torchaudio>=0.5,<0.6"]
      "1.4 cu101":
        releases: [1.4.0]
        variant: cu101
        megabytes: 753
        python: ["2.7", "3.5", "3.6", "3.7", "3.8"]
        cuda: "10.1"
        brings: {cudnn: 7.6.3}
        cubin: ["3.7", "5.0", "6.0", "6.1", "7.0", "7.5"]
        glibc: "2.17"
        # It cannot be imported without NumPy, which its metadata leaves out.
        with: &undeclared [numpy]
        bounds: ["numpy<2", "torchvision>=0.5,<0.6", "torchaudio>=0.4,<0.5"]
      "1.3 cu101":
        releases: [1.3.0, 1.3.1]
        variant: cu101
        megabytes: 735
        python: ["2.7", "3.5", "3.6", "3.7"]
        cuda: "10.1"
        brings: {cudnn: 7.6.3}
        cubin: ["3.7", "5.0", "6.0", "6.1", "7.0", "7.5"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.4.1,<0.5", "torchaudio>=0.3.1,<0.4", "pillow<7"]
      "1.2 cu100":
        releases: [1.2.0]
        variant: cu100
        megabytes: 749
        python: ["2.7", "3.5", "3.6", "3.7"]
        cuda: "10.0"
        brings: {cudnn: 7.6.2}
        cubin: ["3.5", "5.0", "6.0", "6.1", "7.0", "7.5"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.4,<0.4.1", "pillow<7"]
      "1.1 cu90":
        releases: [1.1.0]
        variant: cu90
        megabytes: 677
        python: ["2.7", "3.5", "3.6", "3.7"]
        cuda: "9.0"
        brings: {cudnn: 7.5.1}
        cubin: ["3.5", "5.0", "6.0", "6.1", "7.0"]
        glibc: "2.17"
        bounds: ["numpy<2", "torchvision>=0.2,<0.4", "pillow<7"]
      "1.0 cu90":
        releases: [1.0.0, 1.0.1]
        variant: cu90
        megabytes: 561
        python: ["2.7", "3.5", "3.6", "3.7"]
        cuda: "9.0"
        brings: {cudnn: 7.4.2}
        cubin: ["3.5", "5.0", "6.0", "6.1", "7.0"]
        glibc: "2.17"
        with: *undeclared
        bounds: ["numpy<2", "torchvision>=0.2,<0.3", "pillow<7"]
        # Every torchvision 0.2 is yanked, so only an exact pin finds one.
        prefers: ["torchvision==0.2.1"]
