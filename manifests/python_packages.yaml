# What Python packages need of the stack, so that `plan` can say with no network. Once a wheel has
# been fetched, its binaries decide. docs/manifest.md explains the keys.
format: 1
python_packages:
  onnxruntime-gpu:
    module: onnxruntime
    optional: [providers_tensorrt]
    hidden_by: [onnxruntime]
    probe: |
      import numpy
      import onnxruntime

      # A model of y = x * x + x, for a vector of floats.
      MODEL = bytes.fromhex(
          "08073a450a0e0a01780a017812017322034d756c0a0e0a01730a017812017922034164641201675a0f0a0178"
          "120a0a08080112040a020803620f0a0179120a0a08080112040a0208034202100d"
      )


      def run(gpu):
          options = onnxruntime.SessionOptions()
          options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
          provider = ("CUDAExecutionProvider", {"device_id": gpu})
          session = onnxruntime.InferenceSession(MODEL, options, providers=[provider])
          session.disable_fallback()
          if session.get_providers()[0] != provider[0]:
              raise RuntimeError("it fell back to " + session.get_providers()[0])
          x = numpy.array([1, 2, 3], dtype="float32")
          return session.run(None, {"x": x})[0].tolist() == [2, 6, 12]
    builds:
      "1.32":
        releases: ">=1.29"
        since: "2026-08-17"
        python: ">=3.11,<=3.14"
        cuda: "13"
        loads: [cublas, cublasLt, cudart, cufft, curand]
        cudnn: "9"
        code: [sm_75, sm_80, sm_86, sm_89, sm_90a, sm_120a]
      "1.28":
        releases: ">=1.27,<1.29"
        since: "2026-06-18"
        python: ">=3.11,<=3.14"
        cuda: "13"
        loads: [cublas, cublasLt, cudart, cufft, curand]
        cudnn: "9"
        code: [sm_75, sm_80, sm_86, sm_89, sm_90a, sm_100a, sm_120a, compute_120]
      "1.26":
        releases: ">=1.24,<1.27"
        since: "2026-02-05"
        python: ">=3.11,<=3.14"
        cuda: "12"
        loads: [cublas, cublasLt, cudart, cufft, curand]
        cudnn: "9"
        code: [sm_60, sm_70, sm_75, sm_80, sm_86, sm_90a, compute_90]
      "1.23":
        releases: ">=1.23,<1.24"
        since: "2025-09-25"
        python: ">=3.10,<=3.13"
        cuda: "12"
        loads: [cublas, cublasLt, cudart, cufft, curand]
        cudnn: "9"
        code: [sm_60, sm_70, sm_75, sm_80, sm_86, sm_90a, compute_90]
      "1.22":
        releases: ">=1.21,<1.23"
        since: "2025-03-07"
        python: ">=3.10,<=3.13"
        cuda: "12"
        loads: [cublas, cublasLt, cudart, cufft, curand, nvrtc]
        cudnn: "9"
        code: [sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_90]
      "1.20":
        releases: ">=1.20,<1.21"
        since: "2024-11-01"
        python: ">=3.10,<=3.13"
        cuda: "12"
        loads: [cublas, cublasLt, cudart, cufft, curand, nvrtc]
        cudnn: "9"
        code: [sm_52, sm_60, sm_61, sm_70, sm_75, sm_80, compute_52, compute_60, compute_61, compute_70, compute_75, compute_80]
      "1.19":
        releases: ">=1.19,<1.20"
        since: "2024-08-16"
        python: ">=3.8,<=3.12"
        cuda: "12"
        loads: [cublas, cublasLt, cudart, cufft, curand]
        cudnn: "9"
        code: [sm_52, sm_60, sm_61, sm_70, sm_75, sm_80, compute_52, compute_60, compute_61, compute_70, compute_75, compute_80]
      "1.18":
        releases: ">=1.17,<1.19"
        since: "2024-01-31"
        bounds: ["numpy<2"]
        python: ">=3.8,<=3.12"
        cuda: "11"
        loads: [cublas, cublasLt, cudart, cufft, curand]
        cudnn: "8"
        code: [sm_52, sm_60, sm_61, sm_70, sm_75, sm_80, compute_52, compute_60, compute_61, compute_70, compute_75, compute_80]
      "1.16":
        releases: ">=1.15,<1.17"
        since: "2023-05-24"
        bounds: ["numpy<2"]
        python: ">=3.8,<=3.11"
        cuda: "11"
        loads: [cublas, cublasLt, cudart, cufft, curand]
        cudnn: "8"
        code: [sm_52, sm_60, sm_61, sm_70, sm_75, sm_80, compute_52, compute_60, compute_61, compute_70, compute_75, compute_80]

  ctranslate2:
    module: ctranslate2
    probe: |
      import ctranslate2
      import numpy


      def run(gpu):
          x = ctranslate2.StorageView.from_array(numpy.array([1, 2, 3], dtype="float32"))
          ctranslate2.get_supported_compute_types("cuda", gpu)
          on_gpu = x.to_device(ctranslate2.Device.cuda)
          halved = on_gpu.to(ctranslate2.DataType.float16).to(ctranslate2.DataType.float32)
          return numpy.array(halved.to_device(ctranslate2.Device.cpu)).tolist() == [1, 2, 3]
    builds:
      "4.9":
        releases: ">=4.9"
        since: "2026-11-22"
        python: ">=3.9"
        cuda: "12"
        loads: [cublas]
        code: [sm_53, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_100, sm_120, compute_86]
      "4.8":
        releases: ">=4.6.3,<4.9"
        since: "2026-01-07"
        python: ">=3.9"
        cuda: "12"
        loads: [cublas]
        code: [sm_53, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_86]
      "4.6.2":
        releases: ">=4.5,<4.6.3"
        since: "2024-10-22"
        python: ">=3.9,<=3.14"
        cuda: "12"
        loads: [cublas]
        cudnn: "9"
        code: [sm_53, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_86]
      "4.4":
        releases: ">=4,<4.5"
        since: "2024-02-15"
        python: ">=3.8,<=3.12"
        cuda: "12"
        loads: [cublas]
        cudnn: "8"
        code: [sm_53, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_86]
      "3.24":
        releases: ">=3,<4"
        since: "2022-11-07"
        python: ">=3.8,<=3.12"
        cuda: "11"
        loads: [cublas]
        cudnn: "8"
        code: [sm_35, sm_50, sm_53, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_86]

  cupy-cuda13x:
    module: cupy
    # It compiles its kernels with these headers, which conda's libraries come without.
    with: {"13": ["nvidia-cuda-runtime=={cuda}.*"]}
    optional: &cupy_extras [cutensor, cudnn, nccl, cusparselt]
    preloads_wheels: true
    probe: &cupy |
      import cupy


      def run(gpu):
          with cupy.cuda.Device(gpu):
              x = cupy.asarray([[1.0, 2.0], [3.0, 4.0]], dtype="float32")
              return (x @ x + x).tolist() == [[8, 12], [18, 26]]
    builds:
      "14.2":
        releases: ">=13.6"
        python: ">=3.10,<=3.14"
        cuda: "13"
        loads: [cublas, cufft, curand, cusolver, cusparse, nvrtc, nvJitLink]
        wants_wheels: true
        code: [sm_75, sm_80, sm_86, sm_89, sm_90, sm_100f, sm_120f, compute_120]
  cupy-cuda12x:
    module: cupy
    with: {"12": ["nvidia-cuda-runtime-cu12=={cuda}.*"]}
    optional: *cupy_extras
    preloads_wheels: true
    probe: *cupy
    builds:
      "14.3":
        releases: ">=14.3"
        since: "2026-12-17"
        wants_wheels: true
        python: ">=3.11"
        cuda: "12"
        loads: [cublas, cufft, curand, cusolver, cusparse, nvrtc, nvJitLink]
        code: [sm_50, sm_52, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_89, sm_90, sm_100f, sm_120f, compute_100]
      "14.2":
        releases: ">=14,<14.3"
        since: "2026-02-17"
        wants_wheels: true
        python: ">=3.10,<=3.14"
        cuda: "12"
        loads: [cublas, cufft, curand, cusolver, cusparse, nvrtc, nvJitLink]
        code: [sm_50, sm_52, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_89, sm_90, sm_100f, sm_120f, compute_100]
      "13.6":
        releases: ">=13.4,<14"
        since: "2025-02-28"
        python: ">=3.9,<=3.13"
        cuda: "12"
        loads: [cublas, cufft, curand, cusolver, cusparse, nvrtc]
        code: [sm_50, sm_52, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_89, sm_90, sm_100f, sm_120f, compute_100]
      "13.3":
        releases: ">=12,<13.4"
        since: "2023-03-30"
        python: ">=3.9,<=3.12"
        cuda: "12"
        loads: [cublas, cufft, curand, cusolver, cusparse, nvrtc]
        code: [sm_50, sm_52, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_89, sm_90, compute_90]
  cupy-cuda11x:
    module: cupy
    optional: *cupy_extras
    probe: *cupy
    builds:
      "13.6":
        releases: ">=12"
        since: "2023-03-30"
        python: ">=3.9,<=3.13"
        cuda: "11"
        loads: [cublas, cufft, curand, cusolver, cusparse, nvrtc]
        code: [sm_35, sm_37, sm_50, sm_52, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_89, sm_90, compute_90]

  # It compiles its kernels with NVVM, which no stack has but for nvcc's.
  # Plain numba is mostly there for the CPU.
  numba-cuda:
    module: numba.cuda
    with:
      "12": ["numba-cuda[cu12]", "nvidia-cuda-nvcc-cu12=={cuda}.*"]
      "13": ["numba-cuda[cu13]", "nvidia-nvvm=={cuda}.*"]
    probe: |
      import numpy
      from numba import cuda


      def square_and_add(x):
          i = cuda.grid(1)
          x[i] = x[i] * x[i] + x[i]


      def run(gpu):
          with cuda.gpus[gpu]:
              x = cuda.to_device(numpy.array([1, 2, 3], dtype="float32"))
              cuda.jit(square_and_add)[1, 3](x)
              return x.copy_to_host().tolist() == [2, 6, 12]
    builds:
      # Its compiler uses numpy.row_stack, which NumPy 2.5 removed.
      "0.30": {python: ">=3.10,<=3.14", bounds: ["numpy<2.5"]}

  tensorrt:
    builds:
      "11.4": {releases: ">=10.13.2", needs: [tensorrt-cu13]}
      "10.13.0": {releases: ">=10,<10.13.2", needs: [tensorrt-cu12]}
  tensorrt-cu13:
    module: tensorrt
    preloads_wheels: true
    probe: &tensorrt |
      import tensorrt


      def run(gpu):
          # Building an engine times its kernels, on the first GPU.
          builder = tensorrt.Builder(tensorrt.Logger(tensorrt.Logger.ERROR))
          network = builder.create_network(0)
          x = network.add_input("x", tensorrt.float32, (1, 3))
          square = network.add_elementwise(x, x, tensorrt.ElementWiseOperation.PROD)
          network.mark_output(square.get_output(0))
          config = builder.create_builder_config()
          return builder.build_serialized_network(network, config) is not None
    builds:
      "11.4": {cuda: "13", loads: [cudart]}
  tensorrt-cu12:
    module: tensorrt
    preloads_wheels: true
    probe: *tensorrt
    builds:
      "11.4": {cuda: "12", loads: [cudart]}

  paddlepaddle-gpu:
    module: paddle
    optional: [libflashattn, libwarp]
    hidden_by: [paddlepaddle]
    probe: |
      import paddle


      def run(gpu):
          paddle.set_device("gpu:%d" % gpu)
          x = paddle.to_tensor([[1.0, 2.0], [3.0, 4.0]])
          return (paddle.matmul(x, x) + x).tolist() == [[8, 12], [18, 26]]
    builds:
      "2.6":
        releases: ">=2.5,<3"
        python: ">=3.8,<=3.12"
        cuda: "11"
        loads: [cublas, curand, cusolver, cusparse]
        cudnn: "8"
        code: [sm_35, sm_50, sm_52, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_70, compute_75, compute_80]

  vllm:
    module: vllm
    linux_only: true
    # It pins these itself, in place of the releases that PyTorch prefers.
    needs: [torchvision, torchaudio]
    preloads_wheels: true
    probe: |
      import torch
      from vllm import _custom_ops


      def run(gpu):
          with torch.cuda.device(gpu):
              x = torch.full((1, 64), 2.0, device="cuda")
              y = torch.empty_like(x)
              _custom_ops.rms_norm(y, x, torch.ones(64, device="cuda"), 1e-6)
              return torch.allclose(y, torch.ones_like(x), atol=1e-3)
    builds:
      "0.36":
        releases: ">=0.33"
        since: "2026-11-02"
        python: ">=3.11,<=3.14"
        cuda: "13"
        loads: [cudart, nvrtc]
        code: [sm_75, sm_80, sm_86, sm_89, sm_90, sm_90a, sm_100, sm_100f, sm_103a, sm_120, sm_120f, compute_80, compute_89, compute_90]
        needs: ["torch==2.14.0"]
      "0.32":
        releases: ">=0.27,<0.33"
        since: "2026-08-10"
        python: ">=3.11,<=3.14"
        cuda: "13"
        loads: [cudart, nvrtc]
        code: [sm_75, sm_80, sm_86, sm_89, sm_90, sm_90a, sm_100, sm_100f, sm_120, sm_120f, compute_80, compute_89, compute_90]
        needs: ["torch==2.13.0"]
      "0.26":
        releases: ">=0.20,<0.27"
        since: "2026-04-27"
        python: ">=3.10,<=3.14"
        cuda: "13"
        loads: [cudart, nvrtc]
        code: [sm_75, sm_80, sm_86, sm_89, sm_90, sm_90a, sm_100, sm_100f, sm_120, sm_120f, compute_80, compute_89, compute_90]
        needs: ["torch==2.11.0"]
      "0.19":
        releases: ">=0.17,<0.20"
        since: "2026-03-07"
        python: ">=3.10,<=3.13"
        cuda: "12"
        loads: [cudart]
        code: [sm_52, sm_70, sm_75, sm_80, sm_89, sm_90, sm_90a, sm_100, sm_100a, sm_120, sm_120a, compute_52, compute_80, compute_89, compute_90]
        needs: ["torch==2.10.0"]
      "0.16":
        releases: ">=0.14,<0.17"
        since: "2026-01-20"
        python: ">=3.10,<=3.13"
        cuda: "12"
        loads: [cudart]
        code: [sm_52, sm_70, sm_75, sm_80, sm_89, sm_90, sm_90a, sm_100, sm_100a, sm_120, sm_120a, compute_52, compute_80, compute_89, compute_90]
        needs: ["torch==2.9.1"]
      "0.13":
        releases: ">=0.11.1,<0.14"
        since: "2025-11-19"
        python: ">=3.10,<=3.13"
        cuda: "12"
        loads: [cudart]
        code: [sm_52, sm_70, sm_75, sm_80, sm_89, sm_90, sm_90a, sm_100, sm_100a, sm_120, sm_120a, compute_52, compute_80, compute_89, compute_90]
        needs: ["torch==2.9.0"]
      "0.11.0":
        releases: ">=0.10.2,<0.11.1"
        since: "2025-09-13"
        python: ">=3.9,<=3.13"
        cuda: "12"
        loads: [cudart]
        code: [sm_52, sm_70, sm_75, sm_80, sm_89, sm_90, sm_90a, sm_100, sm_100a, sm_120, sm_120a, compute_52, compute_80, compute_89, compute_90]
        needs: ["torch==2.8.0"]
      "0.10.1":
        releases: ">=0.10,<0.10.2"
        since: "2025-07-25"
        python: ">=3.9,<=3.12"
        cuda: "12"
        loads: [cudart]
        code: [sm_52, sm_70, sm_75, sm_80, sm_89, sm_90, sm_90a, sm_100, sm_100a, sm_120, sm_120a, compute_52, compute_80, compute_89, compute_90]
        needs: ["torch==2.7.1"]
      "0.8":
        releases: ">=0.8,<0.9"
        since: "2025-03-18"
        python: ">=3.9,<=3.12"
        cuda: "12"
        loads: [cudart]
        code: [sm_70, sm_75, sm_80, sm_86, sm_89, sm_90, sm_90a, compute_52]
        needs: ["torch==2.6.0"]

  xformers:
    module: xformers.ops
    preloads_wheels: true
    probe: |
      import torch
      import xformers.ops


      def run(gpu):
          x = torch.ones((1, 8, 1, 64), device="cuda:%d" % gpu, dtype=torch.float16)
          return torch.allclose(xformers.ops.memory_efficient_attention(x, x, x), x, atol=1e-2)
    builds:
      "0.0.36":
        releases: ">=0.0.36"
        since: "2026-11-13"
        python: ">=3.10"
        needs: ["torch>=2.10"]
      "0.0.34":
        releases: ">=0.0.34,<0.0.35"
        since: "2026-01-23"
        python: ">=3.9"
        cuda: "12"
        loads: [cudart]
        code: [sm_75, sm_80, sm_90a, compute_80]
        needs: ["torch==2.10.0"]
      "0.0.33":
        releases: ">=0.0.33,<0.0.34"
        since: "2025-11-12"
        python: ">=3.9"
        cuda: "12"
        loads: [cudart]
        code: [sm_75, sm_80, sm_90a, compute_80]
        needs: ["torch==2.9.*"]
      "0.0.32":
        releases: ">=0.0.32,<0.0.33"
        since: "2025-08-14"
        python: ">=3.9"
        cuda: "12"
        loads: [cudart]
        code: [sm_75, sm_80, sm_90a, compute_80]
        needs: ["torch==2.8.0"]
      "0.0.31":
        releases: ">=0.0.31,<0.0.32"
        since: "2025-06-25"
        python: ">=3.9"
        cuda: "12"
        loads: [cudart]
        code: [sm_75, sm_80, sm_90a, compute_80]
        needs: ["torch==2.7.1"]
      "0.0.30":
        releases: ">=0.0.30,<0.0.31"
        since: "2025-04-28"
        python: ">=3.9,<=3.12"
        cuda: "12"
        loads: [cudart]
        code: [sm_60, sm_70, sm_75, sm_80, sm_90a, compute_60, compute_80]
        needs: ["torch==2.7.0"]
      "0.0.29":
        releases: ">=0.0.29,<0.0.30"
        since: "2024-12-27"
        python: ">=3.9,<=3.12"
        cuda: "12"
        loads: [cudart]
        code: [sm_60, sm_70, sm_75, sm_80, sm_90a, compute_60, compute_80]
        needs: ["torch>=2.5.1,<2.7"]

  # It has a library for each CUDA, and loads the one that matches PyTorch's.
  bitsandbytes:
    module: bitsandbytes
    preloads_wheels: true
    probe: |
      import torch
      from bitsandbytes import functional


      def run(gpu):
          x = torch.linspace(-1, 1, 4096, device="cuda:%d" % gpu)
          packed, state = functional.quantize_blockwise(x)
          return torch.allclose(functional.dequantize_blockwise(packed, state), x, atol=0.05)
    builds:
      "0.51":
        releases: ">=0.51"
        since: "2026-12-11"
        python: ">=3.10"
        needs: ["torch>=2.6"]
      "0.50":
        releases: ">=0.43,<0.51"
        since: "2024-03-08"
        needs: ["torch"]

  # vLLM brings it for every GPU, and uses it on some.
  nccl-extensions: {optional: [.so]}
  # Its only GPU code is in its copy of NVIDIA's profiler.
  triton: {optional: [cupti], linux_only: true}

  # These are compiled against PyTorch.
  flash-attn: {extension: true, module: flash_attn}
  causal-conv1d: {extension: true, module: causal_conv1d}
  mamba-ssm: {extension: true}
  mmcv: {extension: true}
  mmcv-full: {extension: true}
  detectron2: {extension: true, module: detectron2._C}
  pytorch3d: {extension: true}
  torch-cluster: {extension: true, module: torch_cluster}
  torch-scatter: {extension: true, module: torch_scatter}
  torch-sparse: {extension: true, module: torch_sparse}
  torch-spline-conv: {extension: true, module: torch_spline_conv}

  # These bring in one of those, or a framework.
  faster-whisper:
    builds:
      "1.2": {releases: ">=1", since: "2024-02-22", needs: ["ctranslate2>=4,<5"]}
  transformers: {runs_on: torch, extras: {torch: [torch]}}
  diffusers: {runs_on: torch, extras: {torch: [torch]}}
  accelerate: {needs: [torch]}
  easyocr: {needs: [torch]}
  fastai: {needs: [torch]}
  kornia: {needs: [torch]}
  lightning: {needs: [torch]}
  open-clip-torch: {needs: [torch]}
  peft: {needs: [torch]}
  pytorch-lightning: {needs: [torch]}
  sentence-transformers: {needs: [torch]}
  stable-baselines3: {needs: [torch]}
  timm: {needs: [torch]}
  torchaudio: {needs: [torch], preloads_wheels: true}
  torchmetrics: {needs: [torch]}
  torchvision: {needs: [torch], preloads_wheels: true}
  trl: {needs: [torch]}
  ultralytics: {needs: [torch]}
  equinox: {needs: [jax]}
  flax: {needs: [jax]}
  optax: {needs: [jax]}
  tensorflow-text: {needs: [tensorflow]}
  tf-keras: {needs: [tensorflow]}

  # Before 2.1, the plain name was the build for the CPU.
  tensorflow-gpu: {hidden_by: [tensorflow]}
  tensorflow: {hidden_by: [tensorflow-cpu]}

# The wheels of CUDA itself and of the frameworks, which have rules and checks of their own.
stack_wheels: [cuda-toolkit, jax, jax-cuda*, jaxlib, nvidia-cublas*, nvidia-cuda-*, nvidia-cudnn-cu*,
  nvidia-cufft*, nvidia-cufile*, nvidia-curand*, nvidia-cusolver*, nvidia-cusparse*, nvidia-nccl*,
  nvidia-nvjitlink*, nvidia-nvshmem*, nvidia-nvtx*, nvidia-nvvm, nvidia-tensorflow, tensorflow,
  tensorflow-cpu, tensorflow-gpu, torch]

# The part of the name of NVIDIA's wheel that has each library.
library_wheels: {cublas: cublas, cublasLt: cublas, cudart: cuda-runtime, cufft: cufft, cupti: cuda-cupti,
  curand: curand, cusolver: cusolver, cusparse: cusparse, nvJitLink: nvjitlink, nvrtc: cuda-nvrtc}

# Libraries that wheels expect of the machine, and that servers often lack.
system_libraries:
  libEGL.so.1: libegl1
  libGL.so.1: libgl1
  libGLU.so.1: libglu1-mesa
  libICE.so.6: libice6
  libSM.so.6: libsm6
  libX11.so.6: libx11-6
  libXext.so.6: libxext6
  libXrender.so.1: libxrender1
  libglib-2.0.so.0: libglib2.0-0
  libgthread-2.0.so.0: libglib2.0-0
  libsndfile.so.1: libsndfile1
  libxcb.so.1: libxcb1
  libz.so.1: zlib1g

extensions:
  framework: pytorch
  signs: [torch.utils.cpp_extension, from torch.utils import cpp_extension]
  # Many a setup.py still imports pkg_resources, which later releases of setuptools lack.
  tools: ["setuptools<81", wheel, ninja, packaging, psutil, numpy]
  # These releases have a sign, and compile nothing unless a variable tells them to.
  only_when_asked: {basicsr: ">=1", mmcv: "<2"}
  megabytes_per_job: 6000
  variables:
    MAX_JOBS: "{jobs}"
    CMAKE_BUILD_PARALLEL_LEVEL: "{jobs}"
    NVCC_THREADS: "1"
    # Many a setup.py builds for the CPU alone when it sees no GPU.
    FORCE_CUDA: "1"
    MMCV_WITH_OPS: "1"
    # flash-attn has code for each generation, and reads only this.
    FLASH_ATTN_CUDA_ARCHS: "{generations}"
    # Others list their targets themselves.
    PYTORCH_NVCC: "{nvcc}"
