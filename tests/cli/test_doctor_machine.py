"""`doctor` on staged machines, with the test driver where one has to answer."""

import json

import pytest

from support.project import causes
from support.staged_machine import (
    ANSWERS,
    BLACKWELL,
    KERNEL,
    MODULE,
    PASCAL,
    TURING,
    failing,
    loaded,
)

CONTAINER = {"/.dockerenv": ""}
BLOCKED = {"/etc/modprobe.d/off.conf": "blacklist nvidia\n"}
OTHER_KERNEL = {"/usr/lib/modules/6.5/nvidia.ko": ""}
OPEN_MODULE = {f"/usr/lib/modules/{KERNEL}/nvidia-580-open/nvidia.ko": ""}
UNTRUSTED = {"/sys/firmware/efi/efivars/SecureBoot-1": "\6\0\0\0\1", "/var/lib/dkms/mok.pub": "key"}
SLEPT = {"/sys/power/suspend_stats/success": "2\n"}
NOUVEAU = "ln -s nouveau /sys/bus/pci/devices/0000:01:00.0/driver;"
UPGRADED = "cd /test-driver; mv libcuda.so.1 libcuda.so.580.105; ln -s libcuda.so.5* libcuda.so.1;"


@pytest.mark.parametrize(
    "cause, says, card, files, before",
    [
        ("no-nvidia-gpu", "PCI", None, {}, ""),
        ("driver-missing", "sudo cudaprov apply", TURING, {}, ""),
        ("driver-missing", "sudo modprobe nvidia", TURING, MODULE, ""),
        ("driver-missing", "/etc/modprobe.d/off.conf", TURING, MODULE | BLOCKED, ""),
        ("driver-missing", "in Windows", None, {"/dev/dxg": ""}, ""),
        ("driver-module-not-built", f"linux-headers-{KERNEL}", TURING, OTHER_KERNEL, ""),
        ("secure-boot", "--import /var/lib/dkms/mok.pub", TURING, MODULE | UNTRUSTED, ""),
        ("nouveau-loaded", "blacklist nouveau", TURING, MODULE, NOUVEAU),
        ("vfio-bound", "0000:01:00.0", TURING, {}, NOUVEAU.replace("nouveau", "vfio-pci")),
        ("proprietary-module-required", "GTX 1080", PASCAL, OPEN_MODULE, ""),
        ("open-module-required", "branch 580", BLACKWELL, loaded(), failing(100)),
        ("driver-too-old", "RTX 5090", BLACKWELL, loaded("550.120"), failing(100)),
        ("gpu-too-old", "no longer supports", PASCAL, loaded("595.58.03"), failing(100)),
        ("driver-library-mismatch", "580.105", TURING, loaded(), UPGRADED + failing(803)),
        ("fabric-manager", "580.95.05", TURING, loaded(), failing(802)),
        ("uvm-after-suspend", "has been suspended", TURING, loaded() | SLEPT, failing(999)),
        ("stub-library", "Remove /test-driver from LD_LIBRARY_PATH", TURING, loaded(), failing(34)),
        ("container-no-gpu", "--gpus all", TURING, loaded() | CONTAINER, ""),
        ("visible-devices", "(0)", TURING, loaded(), f"{ANSWERS} CUDA_VISIBLE_DEVICES=1"),
        ("driver-failure", "wrote nothing", TURING, loaded(), f"{ANSWERS} TEST_DRIVER_FAULT=idle"),
        (
            "out-of-memory",
            "full",
            TURING,
            loaded(),
            f"{ANSWERS} TEST_DRIVER_FAULT=fail:cuMemAlloc:2",
        ),
    ],
)
def test_a_machine_shows_its_one_fault(staged, cause, says, card, files, before):
    if card:
        staged.add_gpu(card)
    staged.write_all(files)
    findings = staged.doctor(before)
    assert causes(findings) == [cause]
    assert says in findings[0]["summary"] + findings[0]["evidence"] + findings[0]["fix"]


def test_a_healthy_machine_needs_no_root_and_is_left_as_it_was(staged):
    staged.add_gpu(TURING)
    staged.write_all(loaded())
    listing = "find /etc /home/nobody /tmp -newer /running-kernel"
    staged.sh("mount -t tmpfs tmpfs /tmp")
    before = staged.sh(listing)
    assert staged.doctor(ANSWERS, as_nobody=True) == []
    assert staged.sh(listing) == before

    staged.write("/boot/vmlinuz-6.11.0-1-generic", "")
    (finding,) = staged.doctor(ANSWERS)
    assert (finding["cause"], finding["severity"]) == ("driver-module-not-built", "warning")
    assert "linux-headers-6.11.0-1-generic" in finding["fix"]

    staged.sh("touch /dev/nvidiactl; chmod 600 /dev/nvidiactl")
    assert causes(staged.doctor(failing(100), as_nobody=True), "fault") == ["device-permissions"]


@pytest.mark.parametrize(
    ("code", "setting", "cause", "advice"),
    [
        (804, "", "driver-library-mismatch", "cuda-compat"),
        (803, "LD_LIBRARY_PATH=/cuda/compat", "driver-library-mismatch", "cuda-compat"),
        (804, "LD_LIBRARY_PATH=/cuda/compat", "driver-library-mismatch", "cuda-compat"),
        (804, "LD_LIBRARY_PATH=/cuda/upgraded", "driver-library-mismatch", "Reboot"),
        (101, "", "driver-failure", "nvidia-smi -L"),
    ],
)
def test_a_reboot_is_advised_only_where_it_helps(staged, code, setting, cause, advice):
    staged.add_gpu(TURING)
    staged.write_all(loaded())
    staged.sh(
        "mkdir -p /cuda/compat; cd /cuda\n"
        "cp /test-driver/libcuda.so.1 compat/libcuda.so.595.58.03\n"
        "ln -s libcuda.so.595.58.03 compat/libcuda.so.1; cp -a compat upgraded"
    )
    before = f"{failing(code)} {setting}"
    verify = f"{before} cudaprov verify --driver-only --json 2>/dev/null"
    for verdict in staged.doctor(before)[0], json.loads(staged.sh(verify, 1))["checks"][0]:
        assert verdict["cause"] == cause and advice in verdict["fix"]
        assert ("reboot" in verdict["fix"].lower()) == (advice == "Reboot")


def test_a_gpu_that_is_named_twice_is_the_variables_fault(staged):
    verify = f"{failing(101)} CUDA_VISIBLE_DEVICES=0,0 cudaprov verify --driver-only --json"
    driver = json.loads(staged.sh(f"{verify} 2>/dev/null", 1))["checks"][0]
    assert driver["cause"] == "visible-devices" and "twice" in driver["fix"]


def test_the_machine_decides_between_a_logs_candidates(staged):
    staged.write(
        "/project/log", "NVIDIA-SMI has failed because it couldn't communicate with the driver\n"
    )
    (alone,) = staged.doctor(options="--log log")
    assert alone["cause"] == "driver-missing" and "nouveau-loaded" in causes(alone["alternatives"])
    assert causes(staged.doctor(options="--log - --here <log")) == ["no-nvidia-gpu"]

    staged.add_gpu(TURING)
    staged.sh(NOUVEAU)
    (decided,) = staged.doctor(options="--log log")
    assert (decided["cause"], decided["alternatives"], decided["line"]) == ("nouveau-loaded", [], 1)
    assert staged.doctor("echo fine |", "--log -") == []


def test_a_part_of_cudnn_is_found_by_cudnns_run_path(staged):
    build = "cc -shared -xc /dev/null -Wl,-soname,$n,-rpath,'$ORIGIN/own' -o $n"
    staged.sh(f"mkdir -p /opt/a/own /opt/b; cd /opt/a; n=libcudnn.so.9; {build}")
    for folder in ("/opt/a/own", "/opt/b"):
        staged.sh(f"cd {folder}; n=libcudnn_ops.so.9; {build}")
    staged.sh("printf '/opt/a\\n/opt/b\\n' >/etc/ld.so.conf.d/0.conf; ldconfig")
    output = json.loads(staged.sh(f"{ANSWERS} cudaprov doctor --json"))
    (part,) = [entry for entry in output["libraries"] if entry["name"] == "libcudnn_ops.so.9"]
    assert part["picked"]["path"] == "/opt/a/own/libcudnn_ops.so.9"


def test_the_loaders_cache_is_read_in_its_own_order(staged):
    build = "cc -shared -xc /dev/null -Wl,-soname,libcudnn.so.8 -o libcudnn.so.8"
    for folder in ("/opt/z", "/opt/a", "/usr/local/cuda-11.2/lib64"):
        staged.sh(f"mkdir -p {folder}; cd {folder}; {build}")
    staged.sh("printf '/opt/z\\n/opt/a\\n' >/etc/ld.so.conf.d/0.conf; ldconfig")
    output = json.loads(staged.sh(f"{ANSWERS} cudaprov doctor --json"))
    (cudnn,) = [entry for entry in output["libraries"] if entry["name"] == "libcudnn.so.8"]
    load = "import ctypes; ctypes.CDLL('libcudnn.so.8'); print(open('/proc/self/maps').read())"
    assert cudnn["picked"]["path"] in staged.sh(f'python3 -c "{load}"')
    assert [copy["via"] for copy in cudnn["passed_over"]] == ["the loader's cache", None]
