# A 2020 project: CUDA 10.1, cuDNN 7.6 and Python 3.8. For Linux, with micromamba, mamba or conda.
name: tensorflow-2.2
tensorflow: "2.2"
sources: [conda, pip]
env:
  TF_FORCE_GPU_ALLOW_GROWTH: "true"
