# A current TensorFlow, with CUDA and cuDNN from NVIDIA's own wheels. For Linux or WSL2.
name: tensorflow
tensorflow: "2.22"
sources: [pip]
