"""A stand-in for TensorFlow 0.9's source and its Bazel, which fail where the real ones do."""

from pathlib import Path

from support import nvidia_layouts as nvidia

RUNFILE = "cuda_8.0.61_375.26_linux.run"
CUDNN = "cudnn-8.0-linux-x64-v5.0-ga.tgz"
EIGEN = "532956172daa8aba87c750791ff89a5c38cdb07e2525afe17ecb4bef812d67cf"
WRAPPER = "third_party/gpus/crosstool/clang/bin/crosstool_wrapper_driver_is_not_gcc"

CONFIGURE = """#!/bin/bash
set -eu
need() { [ -e "$1" ] || { echo "ERROR: cannot find $1"; exit 1; }; }
need "$CUDA_TOOLKIT_PATH/lib64/libcudart.so.$TF_CUDA_VERSION"
need "$CUDA_TOOLKIT_PATH/extras/CUPTI/lib64/libcupti.so.$TF_CUDA_VERSION"
need "$CUDA_TOOLKIT_PATH/extras/CUPTI/include/cupti.h"
need "$CUDNN_INSTALL_PATH/lib64/libcudnn.so.$TF_CUDNN_VERSION"
need "$("$PYTHON_BIN_PATH" -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h"
"""

BAZEL = f"""#!/bin/bash
set -eu
fail() {{ echo "ERROR: $*"; exit 1; }}
[ ! -e stop ] || fail "told to stop"
! grep -q bitbucket tensorflow/workspace.bzl || fail "Eigen is gone from Bitbucket"
commit=$(sed -n 's,.*eigen-git-mirror/archive/\\(.*\\).tar.gz.*,\\1,p' tensorflow/workspace.bzl)
[ -z "$commit" ] || grep -q "eigen-git-mirror-$commit/" third_party/eigen3/Eigen/Core ||
    fail "Eigen's headers are in another folder"
grep -qF "directory: \\"$CUDA_TOOLKIT_PATH/include\\"" third_party/gpus/crosstool/CROSSTOOL ||
    fail "undeclared inclusion(s)"
{WRAPPER} || fail "the compiler's wrapper does not run"
mkdir -p bazel-bin/tensorflow/tools/pip_package
cp pack bazel-bin/tensorflow/tools/pip_package/build_pip_package
"""

# The wheel carries the edited workspace.bzl, for a test to read.
PACK = """#!/usr/bin/env python
import sys, zipfile
name = "tensorflow-0.9.0"
files = {
    "tensorflow/__init__.py": open("tensorflow/__init__.py").read(),
    "tensorflow/workspace.bzl": open("tensorflow/workspace.bzl").read(),
    name + ".dist-info/METADATA": "Metadata-Version: 2.1\\nName: tensorflow\\nVersion: 0.9.0\\n"
    "Requires-Dist: six\\n",
    name + ".dist-info/WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n",
}
files[name + ".dist-info/RECORD"] = "".join(path + ",,\\n" for path in files)
with zipfile.ZipFile("%s/%s-py2.py3-none-any.whl" % (sys.argv[1], name), "w") as wheel:
    for path, text in files.items():
        wheel.writestr(path, text)
"""

WORKSPACE = f"""def archives():
  native.new_http_archive(
    name = "eigen_archive",
    url = "https://bitbucket.example/eigen.tar.gz",
    sha256 = "{EIGEN}",
  )

  native.new_http_archive(
    name = "other",
    urls = [
        "https://one.example/other.zip",
        "https://two.example/other.zip",
    ],
    sha256 = "{"1" * 64}",
    strip_prefix = "other-" + version,
  )
"""

FILES = {
    "configure": CONFIGURE,
    "pack": PACK,
    WRAPPER: "#!/usr/bin/env python2.7\ns = 'ran'\nprint 'gpus/crosstool: {0}'.format(s)\n",
    "third_party/gpus/crosstool/CROSSTOOL": 'cxx_builtin_include_directory: "/usr/local/include"\n',
    "third_party/eigen3/Eigen/Core": '#include "eigen-eigen-d02e6a705c30/Eigen/Core"\n',
    "tensorflow/workspace.bzl": WORKSPACE,
    "tensorflow/__init__.py": "__version__ = '0.9.0'\n",
    "tensorflow/core/public/version.h": "#define TF_MAJOR_VERSION 0\n"
    "#define TF_MINOR_VERSION 9\n#define TF_PATCH_VERSION 0rc0\n",
}


def write_all(folder: Path):
    """The source, Bazel, CUDA 8.0 and cuDNN 5.0."""
    for name, text in {"bazel": BAZEL, **nvidia.below("source", FILES)}.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755 if text.startswith("#!") else 0o644)
    nvidia.nested_runfile(folder / RUNFILE, nvidia.toolkit(folder, "8.0.61"))
    nvidia.write_tar(folder / CUDNN, nvidia.below("cuda", nvidia.cudnn(folder, "5.0.5")))
    (folder / "library").unlink()


def env_text(build="from: source", more=""):
    """No gcc as old as CUDA 8 needs can be had, and nothing here is compiled."""
    return (
        f'tensorflow: {{version: "0.9", build: {{bazel: bazel, {build}}}}}\n'
        f"cuda: {{from: {RUNFILE}}}\ncudnn: {{from: {CUDNN}}}\n"
        f"allow: [host-compiler, driver-version]\n{more}"
    )
