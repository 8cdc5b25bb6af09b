import json

import pytest

from support.specs import BARE, TENSORFLOW
from support.throwaway_root import ThrowawayRoot

PREFIX = "/opt/cudaprov/default/current/cuda"


@pytest.fixture
def machine(tmp_path, server):
    (tmp_path / "mount").mkdir()
    root = ThrowawayRoot(tmp_path / "mount", {"LANG": "C.UTF-8"})
    root.sh("rm -rf /root/.config/pip /root/.pip")
    root.write("/etc/pip.conf", f"[global]\nindex-url = {server.url}/simple\nretries = 0\n")
    root.write("/project/env.yaml", BARE)
    yield root
    root.close()


def test_system_wide_apply_serves_everyone_and_remove_undoes_it(machine, server):
    machine.write("/project/env.yaml", TENSORFLOW)
    before = machine.etc()
    machine.sh("umask 077; cudaprov apply --yes")
    assert f"=> {PREFIX}/lib64/libcudnn.so.9" in machine.sh("ldconfig -p")
    assert machine.sh("readlink /usr/local/cuda") == PREFIX + "\n"

    login = machine.sh("env -i bash -lc env", as_nobody=True).splitlines()
    variables = dict(line.split("=", 1) for line in login)
    assert variables["CUDA_HOME"] == PREFIX and f"{PREFIX}/bin" in variables["PATH"].split(":")
    assert not {"LD_LIBRARY_PATH", "XLA_FLAGS", "VIRTUAL_ENV"} & set(variables)

    machine.sh("cd /; cudaprov run -- python -c 'import tensorflow'", as_nobody=True)
    report = machine.sh(
        "LD_LIBRARY_PATH=/test-driver cudaprov verify --require-gpu", as_nobody=True
    )
    assert "pass  loader" in report
    assert "needs root" in machine.sh("cudaprov remove project", code=1, as_nobody=True)
    assert "No changes" in machine.sh("cudaprov apply")

    server.downloads()
    machine.write("/home/nobody/env.yaml", BARE)
    machine.sh("cd; cudaprov apply --yes", as_nobody=True)
    assert not server.downloads()

    machine.sh("cudaprov remove project")
    assert machine.etc() == before
    machine.sh("test ! -L /usr/local/cuda")
    machine.sh("cd; cudaprov verify", as_nobody=True)


def test_the_machines_own_cuda_is_shadowed_only_on_request(machine):
    machine.write("/usr/local/cuda/version.txt", "mine")
    before = machine.etc()
    assert "would shadow the CUDA in /usr/local/cuda" in machine.sh("cudaprov apply --yes 2>&1")
    assert machine.etc() == before
    assert "shadows the CUDA in /usr/local/cuda" in machine.sh("cudaprov use project 2>&1")
    assert PREFIX in machine.sh("ldconfig -p")
    machine.sh("cudaprov use --none")
    assert machine.etc() == before
    assert machine.sh("cat /usr/local/cuda/version.txt") == "mine"


def test_system_entries_are_mended_and_never_taken_from_others(machine):
    machine.write("/etc/profile.d/cudaprov.sh", "# mine\n")
    assert "did not write it" in machine.sh("cudaprov apply --yes", code=1)
    machine.sh("rm /etc/profile.d/cudaprov.sh; cudaprov apply --yes")
    for harm in ("rm /etc/ld.so.conf.d/*cudaprov*", "touch /opt/cudaprov/ldconfig-pending"):
        assert "fail  loader" in machine.sh(f"{harm}; cudaprov verify", code=1)
        machine.sh("cudaprov apply --yes && cudaprov verify")


def test_the_probe_feeds_the_plan(machine):
    machine.write("/project/env.yaml", "tensorflow: latest\nallow: [avx]\n")
    machine.write("/etc/cudaprov/config.yaml", "sources: [pip]\n")
    machine.add_gpu("1b80")
    assert 'gpus: ["GeForce GTX 1080"]\ndriver: none' in machine.sh("cudaprov host")
    machine.sh("rm /etc/os-release; echo ID=arch >/etc/os-release")
    plan = json.loads(machine.sh("cudaprov plan --json"))
    assert (plan["stack"]["driver"], plan["stack"]["driver_modules"]) == ("580", "proprietary")
    assert {action.get("source") for action in plan["actions"]} == {"machine", "pip", None}
    assert "Install NVIDIA driver 580" in plan["manual_steps"][0]

    banner = "NVRM version: NVIDIA UNIX x86_64 Kernel Module  535.309.01  Mon Jan 5 2026\n"
    machine.write("/proc/driver/nvidia/version", banner)
    plan = json.loads(machine.sh("cudaprov plan --json", as_nobody=True))
    assert (plan["scope"], plan["stack"]["driver"]) == ("user", "535.309.01")


def test_a_gpu_newer_than_the_manifest_is_described_by_its_driver(machine):
    machine.add_gpu("fffe")
    assert "10de:fffe is not in the manifest" in machine.sh(": >env.yaml; cudaprov plan 2>&1")
    host = machine.sh("LD_LIBRARY_PATH=/test-driver TEST_DRIVER_GPUS=Novel=12.1 cudaprov host")
    assert 'gpus: ["sm_121"]' in host


def test_the_sites_overlays_reach_every_user(machine):
    machine.write("/project/env.yaml", "gpus: [RTX 3090]\npython: {packages: [mine]}\n")
    overlay = "/etc/cudaprov/manifest.d/site.yaml"
    machine.write(overlay, "format: 1\npython_packages: {mine: {needs: [torch==2.9.1]}}\n")
    for as_nobody in (False, True):
        plan = json.loads(machine.sh("cudaprov plan --user --json", as_nobody=as_nobody))
        assert plan["stack"]["pytorch"] == "2.9.1"
    assert overlay in machine.sh(f"chmod o+w {overlay}; cudaprov plan 2>&1", code=2)


def test_under_wsl_the_driver_describes_the_gpu_and_limits_the_choice(machine):
    machine.write("/project/env.yaml", "tensorflow: latest\nallow: [avx]\n")
    driver = "LD_LIBRARY_PATH=/test-driver TEST_DRIVER_VERSION=11.4"
    # A private /dev, so that the node is not made in the real one.
    stage = "mount -t tmpfs tmpfs /dev && mknod /dev/null c 1 3 && touch /dev/dxg"
    stack = json.loads(machine.sh(f"{stage} && {driver} cudaprov plan --json"))["stack"]
    assert (stack["driver"], stack["tensorflow"]) == ("470", "2.14.1")


def test_all_that_follows_the_commit_is_flushed_before_exit_0(machine):
    trace = "strace -y -o /trace -e fsync,rename,unlink,unlinkat,wait4"
    machine.sh(f"{trace} cudaprov apply --yes --no-verify")
    calls = machine.path("/trace").read_text().split('/current") = 0')[1]
    ran, cleared = calls.index("wait4("), calls.index("ldconfig-pending")
    assert "</etc>)" in calls[ran:cleared] and "</opt/cudaprov>)" in calls[cleared:]
    assert "</project>)" in calls.split('/project/env.lock")')[1]
