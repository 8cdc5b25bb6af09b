"""A stand-in for NVIDIA's wheel of 1.15, with all else real: Python, CUDA and its dependencies."""

import pytest

from support import nvidia_tensorflow, stand_ins
from support.clones import versions
from support.project import by_id, with_driver


@pytest.mark.long
@pytest.mark.parametrize("cuda", ["auto", "11.8"])
def test_an_rtx_3090_gets_1_15(project, tmp_path, cuda):
    nvidia_tensorflow.publish(tmp_path, nvidia_tensorflow.NEEDS, "cp38-cp38-linux_x86_64")
    server = stand_ins.Server(tmp_path)
    project.write(f'tensorflow: "1.15"\ncuda: {cuda}\ngpus: [RTX 3090]\nsources: [conda, pip]\n')
    index = {"CUDAPROV_TENSORFLOW_INDEX": f"{server.url}/redist"}
    checks = by_id(project.apply(**index, **with_driver(gpus="RTX 3090=8.6")))
    server.close()
    assert checks["framework-gpu"]["status"] == "pass"
    installed = versions(project)
    assert installed["numpy"] == "1.23.5" and installed["protobuf"] == "3.20.3"
    assert [name for name in installed if name.startswith("nvidia")] == ["nvidia-tensorflow"]
    project.run("run", "--", "python", "-c", "import h5py, tensorboard.compat.proto.graph_pb2")
    project.run("remove", "demo")
    project.lock_file.unlink()
