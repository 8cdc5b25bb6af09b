# What each framework is, in the order in which they are shown. The first is what `init` and
# `matrix` take when none is named. Its builds are in a file of its own, and docs/manifest.md
# explains the keys. A probe runs in the environment's Python, which may be as old as 2.7.
format: 1
frameworks:
  tensorflow:
    title: TensorFlow
    distributions: [tensorflow-gpu, tensorflow, tensorflow-cpu, tf-nightly, tf-nightly-gpu,
      nvidia-tensorflow]
    folders: [tensorflow, tensorflow_core]
    core: [libtensorflow_framework, libtensorflow_cc, _pywrap_tensorflow]
    traits: [builds-from-source, falls-back-to-cpu, lists-gpus-by-driver, may-link-driver,
      opens-libraries-by-name]
    flags: {XLA_FLAGS: "--xla_gpu_cuda_data_dir={cuda_home}"}
    gpu_hint: TF_CPP_MAX_VLOG_LEVEL=3 makes TensorFlow say which library or GPU it gave up on.
    probe: |
      import tensorflow

      # Graphs and sessions are in every release, and can forbid a fallback to the CPU.
      tf = getattr(getattr(tensorflow, "compat", None), "v1", tensorflow)


      def new_session():
          # type: () -> tensorflow.Session
          config = tf.ConfigProto(allow_soft_placement=False)
          config.gpu_options.allow_growth = True
          return tf.Session(config=config)


      def count_gpus():
          # type: () -> int
          settings = getattr(getattr(tensorflow, "config", None), "experimental", None)
          if settings is not None and hasattr(settings, "list_physical_devices"):
              return len(settings.list_physical_devices("GPU"))
          # Before 1.14, listing a GPU claims its memory unless told otherwise.
          config = tensorflow.ConfigProto()
          config.gpu_options.allow_growth = True
          with tensorflow.Session(config=config) as session:
              return sum(device.device_type == "GPU" for device in session.list_devices())


      def compute(device, values):
          # type: (str, list[float]) -> list[float]
          with tf.Graph().as_default(), new_session() as session:
              x = tf.placeholder("float32", [len(values)])
              with tf.device(device):
                  result = x * x + x
              return list(session.run(result, {x: values}))


      def train(device, points, steps, rate):
          # type: (str, list[float], int, float) -> list[float]
          with tf.Graph().as_default(), new_session() as session:
              # It is fed, so that no optimiser can work the result out on the CPU beforehand.
              x = tf.placeholder("float32", [len(points)])
              with tf.device(device):
                  slope, intercept = tf.Variable(1.0), tf.Variable(0.0)
                  loss = tf.reduce_mean(tf.square(slope * x + intercept - (0.1 * x + 0.3)))
                  step = tf.train.GradientDescentOptimizer(rate).minimize(loss)
              session.run([slope.initializer, intercept.initializer])
              for _ in range(steps):
                  session.run(step, {x: points})
              return list(session.run([slope, intercept]))


      def convolve(device, image, side, weights, span):
          # type: (str, list[float], int, list[float], int) -> list[float]
          with tf.Graph().as_default(), new_session() as session:
              pixels = tf.placeholder("float32", [len(image)])
              with tf.device(device):
                  result = tf.nn.conv2d(
                      tf.reshape(pixels, [1, side, side, 1]),
                      tf.reshape(weights, [span, span, 1, 1]),
                      [1, 1, 1, 1],
                      "VALID",
                  )
              return list(session.run(result, {pixels: image}).ravel())

  pytorch:
    title: PyTorch
    package: torch
    module: torch
    core: [libtorch, libc10, libcaffe2]
    library_folders: [torch/lib]
    # They are compiled against one build of PyTorch, and refuse another when they are imported.
    companions: [torchvision, torchaudio]
    traits: [bundles-cuda, compiles-at-run-time, preloads-wheels]
    variables: {TORCH_CUDA_ARCH_LIST: "{capabilities}"}
    probe: |
      import torch


      def cuda_version():
          # type: () -> str
          return str(torch.version.cuda or "")


      def count_gpus():
          # type: () -> int
          # The count alone may come from NVML, and says nothing of CUDA. This raises with the reason.
          torch.cuda.init()
          return int(torch.cuda.device_count())


      def place_of(device):
          # type: (str) -> str
          return device[1:].replace("gpu", "cuda")


      def compute(device, values):
          # type: (str, list[float]) -> list[float]
          x = torch.tensor(values, device=place_of(device))
          return list((x * x + x).tolist())


      def train(device, points, steps, rate):
          # type: (str, list[float], int, float) -> list[float]
          x = torch.tensor(points, device=place_of(device))
          line = torch.tensor([1.0, 0.0], device=place_of(device), requires_grad=True)
          for _ in range(steps):
              loss = ((line[0] * x + line[1] - (0.1 * x + 0.3)) ** 2).mean()
              line = line - rate * torch.autograd.grad(loss, line)[0]
          return list(line.tolist())


      def convolve(device, image, side, weights, span):
          # type: (str, list[float], int, list[float], int) -> list[float]
          result = torch.nn.functional.conv2d(
              torch.tensor(image, device=place_of(device)).reshape(1, 1, side, side),
              torch.tensor(weights, device=place_of(device)).reshape(1, 1, span, span),
          )
          return list(result.flatten().tolist())

  jax:
    title: JAX
    distributions: [jaxlib]
    folders: [jaxlib, jax_plugins]
    core: [xla_cuda_plugin, xla_extension]
    cuda_plugin: '^jax-cuda(\d+)-'
    traits: [opens-libraries-by-name, patches-differ, preloads-wheels, uses-xla]
    variables: {CUDA_ROOT: "{cuda_home}"}
    flags: {XLA_FLAGS: "--xla_gpu_cuda_data_dir={cuda_home}"}
    probe: |
      import os

      import jax
      import numpy

      # JAX reads this when it first uses a GPU, and would otherwise claim most of its memory.
      os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"


      def count_gpus():
          # type: () -> int
          return len(jax.devices("gpu"))


      def put(device, values):
          # type: (str, list[float]) -> jax.Array
          platform, index = device[1:].split(":")
          return jax.device_put(numpy.array(values, "float32"), jax.devices(platform)[int(index)])


      def compute(device, values):
          # type: (str, list[float]) -> list[float]
          x = put(device, values)
          return list((x * x + x).tolist())


      def train(device, points, steps, rate):
          # type: (str, list[float], int, float) -> list[float]
          x, line = put(device, points), put(device, [1.0, 0.0])
          slope_of = jax.jit(jax.grad(lambda w: ((w[0] * x + w[1] - (0.1 * x + 0.3)) ** 2).mean()))
          for _ in range(steps):
              line = line - rate * slope_of(line)
          return list(line.tolist())


      def convolve(device, image, side, weights, span):
          # type: (str, list[float], int, list[float], int) -> list[float]
          pixels = put(device, image).reshape(1, 1, side, side)
          kernel = put(device, weights).reshape(1, 1, span, span)
          return list(jax.lax.conv(pixels, kernel, (1, 1), "VALID").ravel().tolist())

  # With no probe and no builds, it is not installed, and only `doctor` and `verify --python` see it.
  onnxruntime:
    title: onnxruntime
    distributions: [onnxruntime-gpu, onnxruntime]
    core: [libonnxruntime_providers_cuda]
