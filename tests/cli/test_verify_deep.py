"""cuBLAS and cuDNN are stand-ins here that compute on the CPU, in the test driver's memory."""

import os
import subprocess

import pytest

from support import stand_ins
from support.fatbin_library import CUBIN, container, library
from support.project import by_id, damage, with_driver
from support.specs import BARE
from support.throwaway_root import ThrowawayRoot


def hosting(**settings):
    return with_driver(private=1, **settings)


def test_the_product_and_the_convolution_run_on_every_gpu(bare):
    checks = bare.checks("--deep", **hosting(gpus="A=7.5,B=7.5,C=7.5"))
    assert checks["matmul"]["detail"].count("7680 results match") == 3
    assert checks["convolution"]["detail"].count("2560 results match") == 3
    assert checks["peers"]["detail"].endswith("GPUs 0 and 2; 1 and 2")
    assert "matmul" not in bare.checks(**hosting())
    fallback = bare.checks(
        "--deep", STAND_IN_FAULT="cudnnGetConvolutionForwardWorkspaceSize", **hosting()
    )
    assert fallback["convolution"]["status"] == "pass"


@pytest.mark.parametrize(
    "fault, check, says",
    [
        ("wrong", "matmul", "result 7679"),
        ("idle", "convolution", "result 0 is 0.5"),
        ("crash", "matmul", "crashed (Aborted) in cublasSgemm_v2"),
        ("cublasCreate_v2", "matmul", "cublasCreate_v2 failed with status 1"),
        ("cudnnConvolutionForward", "convolution", "failed with status 8"),
    ],
)
def test_a_bad_combination_never_becomes_current(bare, fault, check, says):
    output = bare.write(BARE + "env: {A: b}\n").apply(code=1, STAND_IN_FAULT=fault, **hosting())
    assert by_id(output)[check]["status"] == "fail" and says in by_id(output)[check]["detail"]
    assert bare.generation() == "1"


@pytest.mark.parametrize(
    "variables, cause",
    [(with_driver(), "not-applicable"), (hosting(jobs="1=11000"), "out-of-memory")],
)
def test_a_library_that_cannot_start_here_is_skipped(bare, variables, cause):
    matmul = bare.checks("--deep", STAND_IN_FAULT="cublasCreate_v2", **variables)["matmul"]
    assert (matmul["status"], matmul["cause"]) == ("skip", cause)
    # Nothing excuses a wrong result.
    assert (
        bare.checks("--deep", code=1, STAND_IN_FAULT="wrong", **variables)["matmul"]["status"]
        == "fail"
    )


def test_every_python_file_is_hashed(tensorflow):
    (six,) = tensorflow.current.glob("venv/lib/*/site-packages/six.py")
    sealed = six.stat().st_mtime
    damage(six, six.read_bytes().replace(b"1.0", b"6.6"))
    # A plain check hashes only what has been written to.
    os.utime(six, (sealed, sealed))
    assert tensorflow.checks()["files"]["status"] == "pass"
    assert "six.py has been changed" in tensorflow.checks("--deep", code=1)["files"]["detail"]


def test_gpu_code_is_checked_with_no_gpu_and_after_a_swap(cold, server, tmp_path):
    math = [stand_ins.HERE / "stand_in_library.c", "-DCUDNN_VERSION=91002", "-DNCCL_VERSION=0"]
    cudnn = library(tmp_path, "libcudnn.so.9", container((CUBIN, 70), (CUBIN, 80)), math)
    files = {"nvidia/cudnn/lib/libcudnn.so.9": cudnn.read_bytes()}
    stand_ins.add_wheel(server.folder, "nvidia-cudnn-cu12", "9.10.2.21", files)
    cold.write(BARE).apply(**with_driver())
    assert cold.checks("--deep")["gpu-code"]["status"] == "pass"

    assert (
        cold.checks(**with_driver())["changes"]["detail"] == "nothing has changed since the apply"
    )
    served = cold.checks(**with_driver(gpus="RTX 3090=8.6"))["changes"]
    assert served["status"] == "pass" and "RTX 3090 (sm_86); harmless" in served["detail"]
    unserved = cold.checks(code=1, **with_driver(gpus="RTX 5090=12.0"))["changes"]
    assert unserved["cause"] == "gpu-too-new" and "libcudnn.so.9" in unserved["detail"]

    cold.write(BARE.replace("sm_75", "sm_61")).apply()
    assert cold.checks("--deep", code=1)["gpu-code"]["cause"] == "gpu-too-old"


def test_changes_by_hand_and_to_the_driver(tensorflow):
    tensorflow.run("run", "--", "pip", "install", "extra")
    changes = tensorflow.checks(**with_driver())["changes"]
    assert changes["status"] == "pass" and "added by hand: extra 1.0; harmless" in changes["detail"]
    changes = tensorflow.checks(code=1, **with_driver(version="11.4"))["changes"]
    assert changes["cause"] == "driver-too-old" and "CUDA 11.4; this matters" in changes["detail"]


def test_kernel_upgrades_and_a_new_shadow(cold, server, tmp_path):
    (tmp_path / "root").mkdir()
    machine = ThrowawayRoot(tmp_path / "root", {"PIP_INDEX_URL": f"{server.url}/simple"})
    verify = "LD_LIBRARY_PATH=/test-driver cudaprov verify"
    try:
        machine.sh("rm -rf /boot /usr/lib/modules")
        machine.sh("echo 6.1 >/k; mount --bind /k /proc/sys/kernel/osrelease")
        machine.add_gpu("1e04")
        machine.write("/proc/driver/nvidia/version", "NVRM version: Kernel Module  580.95.05\n")
        machine.write("/project/env.yaml", BARE + "driver: keep\n")
        machine.sh("cudaprov apply --yes")

        machine.write("/boot/vmlinuz-6.2", "")
        assert "warn  next-boot" in machine.sh(verify) and "linux-headers-6.2" in machine.sh(verify)
        machine.sh("echo 6.2 >/k; mv /proc/driver/nvidia /proc/driver/gone")
        assert "6.1, and is now 6.2, which has no NVIDIA module" in machine.sh(
            "cudaprov verify", code=1
        )
        machine.sh("mv /proc/driver/gone /proc/driver/nvidia")
        assert "and is now 6.2; harmless" in machine.sh(verify)

        machine.sh("mkdir /old; cp /usr/local/cuda/lib64/libcudnn.so.9 /old")
        machine.sh("echo /old >/etc/ld.so.conf.d/0-0.conf; ldconfig")
        assert "the loader picks /old/libcudnn.so.9" in machine.sh(verify, code=1)
    finally:
        machine.close()


def test_status_shows_memory_load_and_processes(cold):
    variables = with_driver(gpus="A=7.5,B=7.5", jobs=f"{os.getpid()}=2048")
    busy, idle = cold.json("status", **variables)["gpus"]
    assert (busy["memory_used"], busy["memory_total"], busy["load"]) == (2 << 30, 11 << 30, 40)
    with open("/proc/self/comm") as name:
        assert busy["processes"] == [
            {"pid": os.getpid(), "name": name.read().strip(), "memory": 2 << 30}
        ]
    assert (idle["name"], idle["processes"]) == ("B", [])
    withheld = with_driver(fault="fail:nvmlDeviceGetUtilizationRates:3")
    assert cold.json("status", **withheld)["gpus"][0]["load"] is None
    assert "Not Found" in cold.run("status", **with_driver(fault="fail:nvmlInit:6")).stdout

    command = cold.command("status", "--watch", "--interval", 1)
    with subprocess.Popen(
        command, env=cold.variables | variables, stdout=subprocess.PIPE, text=True
    ) as watch:
        shown = (line for line in watch.stdout if "2048 of 11264 MiB" in line)
        assert next(shown) == next(shown)
        watch.kill()
