# What `cudaprov init` knows of the packages that projects list. A * stands for any text.
format: 1
# `names` are the framework itself, and `parts` come with it. Code uses it by importing one of
# `modules`, and `users` need it. The pins of `depends_on` are freed when it is moved, and so are
# those of its `released_with` in the manifest. `images` are the base images that have it.
frameworks:
  tensorflow:
    names: [tensorflow, tensorflow-gpu, tensorflow-cpu, tensorflow-base]
    modules: [tensorflow, keras, tf_keras, tensorflow_hub, tensorflow_addons]
    users: [tensorflow-addons, tensorflow-hub, tensorflow-text, tf-keras]
    depends_on: [absl-py, astunparse, flatbuffers, gast, google-pasta, grpcio, h5py, keras-applications,
      keras-preprocessing, ml-dtypes, numpy, opt-einsum, protobuf, setuptools, six, tensorboard-*, termcolor,
      typing-extensions, wrapt]
    images: [tensorflow/tensorflow, "*/nvidia/tensorflow"]
  pytorch:
    names: [torch, pytorch]
    modules: [torch, torchvision, torchaudio, pytorch_lightning, lightning, timm]
    users: [accelerate, deepspeed, fastai, flash-attn, lightning, pytorch-lightning, timm, torchaudio,
      torchvision, vllm, xformers]
    depends_on: [filelock, fsspec, jinja2, markupsafe, mpmath, networkx, sympy, typing-extensions]
    images: [pytorch/pytorch, "*/nvidia/pytorch"]
  jax:
    names: [jax]
    parts: [jax-cuda*, jaxlib]
    modules: [jax, flax, haiku, equinox]
    users: [dm-haiku, equinox, flax, jaxlib, optax]
    depends_on: [ml-dtypes, numpy, opt-einsum, scipy]
    images: ["*/nvidia/jax"]

# Names of TensorFlow's top level that only 1.x has, and that 1.x code has no use for.
old_api:
  framework: tensorflow
  module: tensorflow
  old: [AUTO_REUSE, ConfigProto, GraphKeys, InteractiveSession, Session, app, contrib, examples, flags, get_variable,
    global_variables_initializer, layers, logging, placeholder, reset_default_graph, set_random_seed,
    variable_scope]
  new: [GradientTape, Module, TensorSpec, function]

# With no framework, code that has the `sign` as a string gets the package's build for the GPU.
gpu_builds:
  onnxruntime: {package: onnxruntime-gpu, sign: CUDAExecutionProvider}

# These come with a framework or with the stack, in the versions that suit the GPU.
provided: [cuda-bindings, cuda-toolkit, nvidia-cublas*, nvidia-cuda-*, nvidia-cudnn*, nvidia-cufft*,
  nvidia-cufile*, nvidia-curand*, nvidia-cusolver*, nvidia-cusparse*, nvidia-nccl*, nvidia-nvjitlink*,
  nvidia-nvshmem*, nvidia-nvtx*, pip, pytorch-triton, triton]

# People and `pip freeze` write these, and no index has what they mean.
not_on_index: [collections, copy, cuda, cudatoolkit, cudnn, glob, itertools, json, math, mkl-fft, mkl-random,
  mkl-service, os, pickle, pkg-resources, python, random, re, shutil, sys, time, tkinter]
misnamed: {cv2: opencv-python, opencv: opencv-python, pil: pillow, skimage: scikit-image, sklearn: scikit-learn,
  yaml: pyyaml}
# The default index's wheels of these ask for a PyTorch that it does not have, and were replaced.
republished: {"torchvision==0.15.0": "0.15.1", "torchaudio==2.0.0": "2.0.1"}
windows_only: [pypiwin32, pywin32, pywinpty, vc, vs2015-runtime, win-inet-pton, wincertstore]

# The newest Python that old releases have wheels for. For torch, it is its torchvision's.
newest_python:
  h5py: {"<2.10": "3.7", "<3": "3.8", "<3.5": "3.9", "<3.8": "3.10", "<3.10": "3.11", "<3.12": "3.12"}
  matplotlib: {"<3.1.2": "3.7", "<3.3.3": "3.8", "<3.5": "3.9", "<3.6": "3.10", "<3.7.3": "3.11", "<3.9.2": "3.12"}
  numba: {"<0.47": "3.7", "<0.53": "3.8", "<0.55": "3.9", "<0.57": "3.10", "<0.59": "3.11", "<0.61": "3.12"}
  numpy: {"<1.17.3": "3.7", "<1.19.3": "3.8", "<1.21.2": "3.9", "<1.23.2": "3.10", "<1.26": "3.11", "<2.1": "3.12"}
  opencv-contrib-python: &opencv {"<4.1.2": "3.7", "<4.4.0.46": "3.8", "<4.5.4": "3.9"}
  opencv-python: *opencv
  opencv-python-headless: *opencv
  pandas: {"<0.25.2": "3.7", "<1.1.3": "3.8", "<1.3.3": "3.9", "<1.5": "3.10", "<2.1.1": "3.11", "<2.2.3": "3.12"}
  pillow: {"<6.2.1": "3.7", "<8": "3.8", "<8.3.2": "3.9", "<9.2": "3.10", "<10": "3.11", "<10.4": "3.12"}
  scikit-image: {"<0.16.2": "3.7", "<0.18": "3.8", "<0.19": "3.9", "<0.20": "3.10", "<0.22": "3.11", "<0.25": "3.12"}
  scikit-learn: {"<0.22": "3.7", "<0.24": "3.8", "<1.0.2": "3.9", "<1.1.3": "3.10", "<1.3.1": "3.11", "<1.5.2": "3.12"}
  scipy: {"<1.3.2": "3.7", "<1.5.4": "3.8", "<1.7.2": "3.9", "<1.9.2": "3.10", "<1.11.2": "3.11", "<1.14.1": "3.12"}
  torch: {"<2": "3.10"}
  torchvision: {"<0.15": "3.10"}

# Words in the name of a requirements file, a Dockerfile, an extra or a group.
words:
  gpu: [gpu, cuda*, "cu[0-9]*", nvidia]
  plain: [all, base, common, core, default, main, pip, prod, production, run, runtime]
  other: [amd, bench*, build, ci, colab, cpu, dev*, directml, doc*, extra*, lint*, mac*, mps, npu, optional,
    rocm*, rtd, test*, tpu, win*, xpu]

# Folders whose code is not read, is read only if there is no other, and says only what a script needs.
folders:
  generated: [__pycache__, build, dist, node_modules, site-packages, "*.egg-info", wandb]
  aside: [3rdparty, benchmark*, doc, docs, example*, extern*, legacy, sample*, submodules, test, testing,
    tests, third_party, third-party, thirdparty, tutorial*, vendor*]
  scripts: [bin, config*, demo*, dev, eval, evaluation, experiment*, notebook*, playground, projects, script*,
    tool*]

# Addresses in a requirements file that choose a build, as cudaprov does.
build_sites: [download.pytorch.org, jax-releases, /pytorch-wheels/]

conda:
  compilers: [cuda, cuda-compiler, cuda-nvcc, cuda-toolkit, cudatoolkit-dev, nvcc-linux-64]
  own: [anaconda-*, archspec, conda, conda-*, libmambapy, mamba, menuinst, pycosat]
  # An export shows these as pip's when conda has installed them, in releases that pip has no wheels of.
  mistaken_for_pips: [pyqt5, pyqt5-sip, pyqtchart, pyqtwebengine]
  longer_versions: [ninja, opencv, py-opencv]
  pip_names:
    dask-core: dask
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
  not_python: ["*-mutex", blas, boost, boost-cpp, bzip2, c-compiler, ca-certificates, compilers,
    cpuonly, cuda-*, cudatoolkit, cudnn, curl, cxx-compiler, eigen, faiss-gpu, ffmpeg, freetype,
    gcc*, gfortran*, git, git-lfs, gxx*, hdf5, htop, imagemagick, intel-openmp, jpeg, ld-impl-*,
    libblas, libcu*, libffi, libgcc*, libgfortran*, libgomp, libjpeg*, libpng, libstdcxx*, libtiff,
    libuv, magma*, make, mkl*, mpi, mpich, nccl, ncurses, nodejs, openblas, openmpi, openssl,
    pandoc, pkg-config, python-abi, pytorch-cuda, readline, sox, sqlite, tk, tmux, vim, wget, xz,
    zlib, zstd]
