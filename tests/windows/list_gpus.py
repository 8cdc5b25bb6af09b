"""Prints the GPUs that TensorFlow lists, and the CUDA DLLs in its process afterwards."""

import ctypes
import json
import re

import tensorflow as tf

gpus = [gpu.name for gpu in tf.config.list_physical_devices("GPU")]
modules = (ctypes.c_void_p * 2048)()
size = ctypes.c_ulong()
kernel = ctypes.windll.kernel32
kernel.K32EnumProcessModules(ctypes.c_void_p(-1), modules, 8 * 2048, ctypes.byref(size))
paths = []
for module in modules[: size.value // 8]:
    path = ctypes.create_unicode_buffer(999)
    kernel.GetModuleFileNameW(ctypes.c_void_p(module), path, 999)
    paths.append(path.value)
libraries = [path for path in paths if re.search(r"\\cu\w+64_\d+\.dll$", path)]
print(json.dumps({"gpus": gpus, "libraries": libraries}))
