# What `cudaprov init` knows of the packages that projects list. A * stands for any text.
format: 1
# `names` are the framework itself. `users` need it, and `tied` are released in step with it.
frameworks:
  tensorflow:
    names: [tensorflow, tensorflow-gpu, tensorflow-cpu, tensorflow-base]
    users: [tensorflow-addons, tensorflow-hub, tensorflow-text, tf-keras]
    tied: [keras, tensorboard, tensorflow-addons, tensorflow-estimator, tensorflow-text, tf-keras]
  pytorch:
    names: [torch, pytorch]
    users: [accelerate, deepspeed, fastai, flash-attn, lightning, pytorch-lightning, timm, torchaudio,
      torchvision, vllm, xformers]
    tied: [torchaudio, torchdata, torchtext, torchvision, xformers]
  jax:
    names: [jax]
    users: [dm-haiku, equinox, flax, jaxlib, optax]
    tied: []

# These come with a framework or with the stack, in the versions that suit the GPU.
provided: [cuda-bindings, cuda-toolkit, jax-cuda*, jaxlib, nvidia-cublas*, nvidia-cuda-*,
  nvidia-cudnn*, nvidia-cufft*, nvidia-cufile*, nvidia-curand*, nvidia-cusolver*, nvidia-cusparse*,
  nvidia-nccl*, nvidia-nvjitlink*, nvidia-nvshmem*, nvidia-nvtx*, pip, triton]

# The newest Python that old releases have wheels for. For torch, it is its torchvision's.
newest_python:
  numpy: {"<1.17.3": "3.7", "<1.19.3": "3.8", "<1.21.2": "3.9", "<1.23.2": "3.10", "<1.26": "3.11", "<2.1": "3.12"}
  pandas: {"<0.25.2": "3.7", "<1.1.3": "3.8", "<1.3.3": "3.9", "<1.5": "3.10", "<2.1.1": "3.11", "<2.2.3": "3.12"}
  scipy: {"<1.3.2": "3.7", "<1.5.4": "3.8", "<1.7.2": "3.9", "<1.9.2": "3.10", "<1.11.2": "3.11", "<1.14.1": "3.12"}
  torch: {"<2": "3.10"}
  torchvision: {"<0.15": "3.10"}

# Addresses in a requirements file that choose a build, as cudaprov does.
build_sites: [download.pytorch.org, jax-releases]

conda:
  compilers: [cuda, cuda-compiler, cuda-nvcc, cuda-toolkit, cudatoolkit-dev, nvcc-linux-64]
  pip_names:
    matplotlib-base: matplotlib
    msgpack-python: msgpack
    numpy-base: numpy
    opencv: opencv-python
    py-opencv: opencv-python
    py-xgboost: xgboost
    pyg: torch-geometric
    pyqt: pyqt5
    pytables: tables
    python-graphviz: graphviz
    pytorch: torch
    pytorch-gpu: torch
    torchtriton: triton
  # pip has no use for these. A build string with no "py" in it says the same of any other.
  not_python: ["*-mutex", blas, bzip2, ca-certificates, cpuonly, cuda-*, cudatoolkit, cudnn,
    cxx-compiler, faiss-gpu, ffmpeg, freetype, gcc*, git, git-lfs, gxx*, hdf5, htop, intel-openmp, jpeg, ld-impl-*,
    libblas, libcu*, libffi, libgcc*, libgfortran*, libgomp, libjpeg*, libpng, libstdcxx*, libtiff,
    libuv, magma*, make, mkl*, mpi, mpich, nccl, ncurses, nodejs, openblas, openmpi, openssl,
    python-abi, pytorch-cuda, readline, sqlite, tk, tmux, vim, wget, xz, zlib, zstd]
