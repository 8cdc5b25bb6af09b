"""Stand-ins for NVIDIA's builds of TensorFlow 1.15, with the real ones' names and dependencies."""

from support import stand_ins

CUDA_WHEELS = "cuda-runtime cublas cufft cudnn curand cusolver cusparse nccl cuda-cupti cuda-nvcc"
# What its setup.py asks of Python 3.8, beside NVIDIA's own packages.
NEEDS = [
    *("absl-py>=0.9.0", "astor==0.8.1", "astunparse==1.6.3", "gast==0.3.3", "google-pasta>=0.1.6"),
    *("grpcio>=1.8.6", "h5py==2.10.0", "keras-applications>=1.0.8", "keras-preprocessing>=1.0.5"),
    *("numpy>=1.20.0", "opt-einsum>=2.3.2", "protobuf>=3.6.1,<4.0.0", "six>=1.10.0"),
    *("tensorboard>=1.15.0,<1.16.0", "tensorflow-estimator==1.15.1", "termcolor>=1.1.0"),
    *("wheel>=0.26", "wrapt>=1.11.1"),
]


def publish(folder, needs, tag="py3-none-any"):
    """Under `folder`/redist."""
    source = (stand_ins.HERE / "stand_in_tensorflow.py").read_text().replace("VERSION", "1.15.5")
    for release, cuda, runtime in [("23.03", "12", "12"), ("22.12", "11", "11.0")]:
        code = source.replace("cudart.so.12", f"cudart.so.{runtime}").replace("so.9", "so.8")
        own = [f"nvidia-{part}-cu{cuda}" for part in CUDA_WHEELS.split()]
        own += ["tensorrt~=8.5", f"nvidia-dali-nvtf-plugin==1.20.0+nv{release}"]
        version, files = f"1.15.5+nv{release}", {"tensorflow/__init__.py": code}
        stand_ins.add_wheel(
            folder, "nvidia-tensorflow", version, files, [*needs, *own], "redist", tag
        )
    # The real files have a build number in their names.
    for wheel in list(folder.glob("redist/*/*.whl")):
        wheel.rename(wheel.with_name(wheel.name.replace(f"-{tag}", f"-7472065-{tag}")))
