# Combinations that pass every general rule and still fail. Each key is an id for `allow:`.
format: 1
known_bad:
  cuda-9-on-turing:
    when: {tensorflow: "<1.13", cuda: "9", gpu: "7.5"}
    says: TensorFlow on CUDA 9 is known to fail on Turing GPUs, which came after that toolkit.
    symptom: The GPU is found, and then convolutions stop with CUDNN_STATUS_EXECUTION_FAILED.
  # TensorFlow's generated kernels have only PTX for Hopper, which a driver must be new enough to read.
  tensorflow-2.17-hopper-ptx: &hopper_ptx
    when: {tensorflow: ">=2.17,<2.19", gpu: "9.0", driver: "<545"}
    says: TensorFlow has many kernels for Hopper only as PTX 8.3, which takes driver 545 or later.
    symptom: The GPU is found, and a cast or a sum fails with CUDA_ERROR_UNSUPPORTED_PTX_VERSION.
  tensorflow-2.19-hopper-ptx:
    <<: *hopper_ptx
    when: {tensorflow: ">=2.19", gpu: "9.0", driver: "<555"}
    says: TensorFlow has many kernels for Hopper only as PTX 8.5, which takes driver 555 or later.
  cudnn-9.10.0-abi:
    when: {cudnn: "9.10.0"}
    says: cuDNN 9.10.0 has a fault in its binary interface, which 9.10.2 fixes.
    symptom: A framework built with another cuDNN 9 can fail in its cuDNN calls.
  cudnn-9.26-driver:
    when: {cudnn: ">=9.26", cuda: "13", driver: "<615"}
    says: The CUDA 13 builds of cuDNN 9.26 and later are documented to need driver 615.71.09.
    symptom: cuDNN may fail to start.
    severity: warning
  jax-ptxas:
    when: {jax: ">=0.4.36", cuda: "<12.6"}
    says: JAX asks for the ptxas of CUDA 12.6.3 or later, as earlier ones miscompile clamping.
    symptom: XLA would warn, and some results could be wrong.
  # From here to jax-maxwell, what JAX checks when it starts, beside each build's own ranges.
  jax-cusparse:
    when: {jax: ">=0.4.26", cuda: "12.1.0"}
    says: JAX needs cuSPARSE 12.1, which came with CUDA 12.1.1.
    symptom: It would report "Outdated cuSPARSE installation found", and use no GPU.
  jax-cudnn-multi-gpu:
    when: {jax: ">=0.6.2", cudnn: "<9.10.1", cuda: ">=12.9", gpu_count: ">=2"}
    says: On several GPUs, JAX refuses a cuDNN before 9.10.1 with the cuBLAS of CUDA 12.9.
    symptom: Its CUDA plugin would fail to start, and ask for an upgrade to 9.10.1 or above.
  # These two hold for the releases that do not warn of them too, so an older one is no way out.
  jax-cublas-tensor-memory:
    when: {jax: ">=0.4", cuda: ">=12.8,<13.2", gpu: ">=10.0,<12"}
    says: On this GPU, many cuBLAS kernels of CUDA 12.8 to 13.1 free their tensor memory twice.
    symptom: One that runs beside another kernel can corrupt data silently, as JAX warns from 0.9.1.
    severity: warning
  jax-maxwell:
    when: {jax: ">=0.4", gpu: "5.0"}
    says: JAX supports GPUs from sm_52, though it has some code for sm_50.
    symptom: Some operations may fail.
    severity: warning
  jetson-nano: &jetson
    when: {gpu: "5.3"}
    says: This GPU is a Jetson's, which takes its CUDA and its driver from NVIDIA's JetPack.
    symptom: The builds for PCs and Arm servers would not find the GPU.
  jetson-tx2: {<<: *jetson, when: {gpu: "6.2"}}
  jetson-xavier: {<<: *jetson, when: {gpu: "7.2"}}
  jetson-orin: {<<: *jetson, when: {gpu: "8.7"}}

# Shown with a conflict whose versions match.
advice:
  tensorflow-1-on-ampere:
    when: {tensorflow: "<2", gpu: ">=8.0"}
    lines:
      - TensorFlow 2 runs most 1.x code after `import tensorflow.compat.v1 as tf` and
        `tf.disable_v2_behavior()`. It has no tf.contrib, and tf.estimator ends at 2.15.
    cpu: true
