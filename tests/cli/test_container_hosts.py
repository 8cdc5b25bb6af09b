"""`cuda: none` and `containers: true`, with the real apt and a stand-in Container Toolkit."""

import hashlib
import json

import pytest
import tomllib

from support.container_host import IN_A_CONTAINER, running
from support.project import by_id
from support.staged_machine import ANSWERS

FILE = "cuda: none\ncontainers: true\n"
DOCKER, CONTAINERD = "/etc/docker/daemon.json", "/etc/containerd/config.toml"
CDI = "/etc/cdi/nvidia.yaml"
CRI = "io.containerd.grpc.v1.cri"


@pytest.fixture
def host(ubuntu):
    """The toolkit's repository is flat and signed, as NVIDIA's is."""
    key = ubuntu.path("/archive/containers/gpgkey").read_bytes()
    repository = {"url": "file:/archive/containers", "key": "https://127.0.0.1:9/gpgkey"}
    repository["key_sha256"] = hashlib.sha256(key).hexdigest()
    overlay = {"format": 1, "servers": {"container_repositories": {"apt": repository}}}
    ubuntu.write("/etc/cudaprov/manifest.d/here.yaml", json.dumps(overlay))
    ubuntu.write("/project/env.yaml", FILE)
    ubuntu.variables["CUDAPROV_SOURCES"] = "/archive/containers"
    ubuntu.sh("rm -rf /etc/docker /etc/containerd /usr/*bin/dockerd /usr/*bin/containerd")
    return ubuntu.stage()


def install(host, *programs):
    for program in programs:
        host.sh(f"ln -s /bin/true /usr/bin/{program}")


def kinds(output):
    return [action["kind"] for action in output["actions"]]


def test_a_driver_only_container_host_applies_and_a_second_run_changes_nothing(host):
    install(host, "dockerd", "containerd")
    own = {"log-driver": "local", "features": {"containerd-snapshotter": True}}
    host.write(DOCKER, json.dumps(own))
    host.sh(f"chmod 600 {DOCKER}")
    applied = host.apply(before=running("dockerd") + ANSWERS)
    assert (applied["stack"]["cuda"], applied["stack"]["driver"]) == (None, "580")
    assert {"nvidia-container-toolkit", "libnvidia-compute-580-server"} < host.packages()
    assert [by_id(applied)[check]["status"] for check in ("kernel", "containers")] == ["pass"] * 2

    settings = json.loads(host.sh(f"cat {DOCKER}"))
    assert settings.pop("runtimes")["nvidia"]["path"] == "nvidia-container-runtime"
    assert settings == {**own, "features": {**own["features"], "cdi": True}}
    assert json.loads(host.sh(f"cat {DOCKER}.before-cudaprov")) == own
    assert host.sh(f"stat -c %a {DOCKER} {CDI}").split() == ["600", "644"]
    assert "sudo systemctl restart docker" in applied["manual_steps"][0]
    host.sh("! grep -s 'docker\\|containerd' /systemctl.log && test ! -e /usr/local/cuda")

    before = host.etc(), host.packages()
    again = host.apply(before=running("dockerd") + ANSWERS)
    assert (again["changed"], again["actions"], again["manual_steps"]) == (False, [], [])
    assert (host.etc(), host.packages()) == before
    host.json("plan --check --locked")

    assert by_id(host.json("verify"))["engines"]["status"] == "pass"
    host.write(DOCKER, '{"features": {"cdi": false}}')
    detail = by_id(host.json("verify"))["engines"]["detail"]
    assert "lacks the nvidia runtime" in detail and "turns CDI off" in detail
    assert "turns CDI off" in " ".join(host.apply()["warnings"])


def test_another_package_asks_for_no_restart_of_docker(host):
    install(host, "dockerd")
    host.stage(installed="nvidia-headless-570").load("570.195.03").apply()
    host.write("/project/env.yaml", FILE + "driver: {persistence: true}\n")
    applied = host.apply(before=running("dockerd") + ANSWERS)
    assert "nvidia-compute-utils-570" in host.packages() and applied["manual_steps"] == []


def test_a_driver_upgrade_makes_the_specification_stale_until_the_next_apply(host):
    host.apply()
    host.load("580.95.05")
    check = by_id(host.json("verify", code=1, before=ANSWERS))["containers"]
    assert check["cause"] == "cdi-stale" and "is for driver 580.82.07" in check["detail"]
    assert f"{CDI} is stale" in host.sh(f"{ANSWERS} cudaprov doctor || true")
    assert kinds(host.apply()) == ["write_cdi"]
    host.json("verify", before=ANSWERS)

    host.sh("rm /usr/lib/libcuda.so.580.95.05")
    assert "is stale" in host.sh("cudaprov monitor --warn 2>&1")
    assert "which is gone" in by_id(host.json("verify", code=1))["containers"]["detail"]
    # The toolkit's own service writes there, and engines prefer it.
    host.sh("mkdir -p /var/run/cdi; nvidia-ctk cdi generate --output=/var/run/cdi/nvidia.yaml")
    host.sh(f"echo broken: [ >{CDI}")
    assert not host.apply()["changed"]
    host.sh("cp /var/run/cdi/nvidia.yaml /var/run/cdi/other.yaml")
    assert host.apply(code=1)["error"]["id"] == "cdi-conflict"


def test_the_specification_waits_for_the_reboot(host):
    host.apply(code=4, before="touch /modprobe-fails;")
    host.sh(f"test ! -e {CDI}")
    assert kinds(host.load("580.82.07").apply()) == ["write_cdi"]


def test_a_failure_half_way_says_what_stays(host):
    install(host, "dockerd")
    text = host.sh("touch /ctk-fails; cudaprov apply --yes", code=1)
    stays = text[text.index("These changes were made, and stay") :]
    assert "apt install driver 580" in stays and "apt install container-toolkit" in stays
    assert "failed to initialize NVML" in stays and DOCKER not in stays
    host.sh(f"test ! -e {CDI} && test ! -e {DOCKER}")
    assert {"write_cdi", "configure_engine"} < set(kinds(host.apply(before="rm /ctk-fails;")))


def test_a_failed_toolkit_takes_its_repository_away_and_a_wrong_key_adds_none(host):
    host.load("580.82.07").write("/project/env.yaml", FILE + "driver: keep\n")
    assert host.stop(before="touch /fail-nvidia-container-toolkit;")["id"] == "apt-failed"
    # The mirror's copy is refused, and then the key's own address is tried.
    assert host.stop(before="echo >>/archive/containers/gpgkey;")["id"] == "unreachable"


@pytest.mark.parametrize(
    ("text", "plugin"),
    [
        ("", CRI),
        ("# Mine.\nroot = '/data'", "cri"),
        (
            f'version = 2\n[plugins."{CRI}"]  # Mine.\n  enable_cdi = false\n'
            f'[plugins."{CRI}".containerd.runtimes.runc.options]\n  SystemdCgroup = true\n',
            CRI,
        ),
        (
            "version = 3\r\n[plugins.'io.containerd.cri.v1.runtime']\r\n  # Mine.\r\n",
            "io.containerd.cri.v1.runtime",
        ),
    ],
)
def test_containerd_keeps_its_settings_and_comments(host, text, plugin):
    install(host, "containerd")
    host.write(CONTAINERD, text)
    host.load("580.82.07").apply()
    merged = host.sh(f"cat {CONTAINERD}")
    settings = tomllib.loads(merged)["plugins"][plugin]
    nvidia = settings["containerd"]["runtimes"]["nvidia"]["options"]
    assert settings["enable_cdi"] and "runc" in settings["containerd"]["runtimes"]
    assert nvidia["SystemdCgroup"] == ("SystemdCgroup" in text)
    assert ("# Mine." in merged) == bool(text)
    assert not host.apply()["changed"]


def test_settings_that_cannot_be_merged_stop_everything_and_dockers_containerd_is_left(host):
    install(host, "dockerd", "containerd")
    host.write(CONTAINERD, 'disabled_plugins = ["cri"]\n')
    for text in ('{"debug": true,}', '{"runtimes": []}'):
        host.write(DOCKER, text)
        error = host.stop()
        assert error["id"] == "engine-settings" and DOCKER in error["message"]
    host.write(DOCKER, "")
    planned = host.json("plan")["actions"]
    assert [one["path"] for one in planned if one["kind"] == "configure_engine"] == [DOCKER]


def test_a_reload_is_announced_and_monitor_leaves_it_out_while_containers_have_gpus(host):
    warning = " ".join(host.json("plan", before=IN_A_CONTAINER)["warnings"])
    assert "daemon-reload" in warning and "docker-0123456789ab" in warning
    host.sh("mkdir -p /run/systemd/system; ln -sf /usr/local/sbin/systemctl /usr/bin/systemctl")
    output = host.json("monitor --daily", before=IN_A_CONTAINER)
    assert "Failed to initialize NVML" in output["warnings"][0]
    assert host.sh("cat /systemctl.log") == "restart cudaprov-verify.timer\n"
    assert host.json("monitor --off --reload", before=IN_A_CONTAINER)["warnings"]
    assert "daemon-reload" in host.sh("cat /systemctl.log")
    assert not host.json("monitor --daily")["warnings"]


def test_a_user_is_told_what_is_ignored_and_a_later_cuda_still_becomes_the_default(host):
    plan = host.json("plan --user", as_nobody=True)
    assert "`containers` is ignored, because only a system-wide" in " ".join(plan["warnings"])
    host.apply()
    assert "use sudo" in " ".join(host.json("plan", as_nobody=True)["warnings"])
    host.write("/project/other.yaml", 'name: other\ncuda: "12.5"\ncudnn: none\nsources: [pip]\n')
    host.apply("other.yaml", before="unset CUDAPROV_SOURCES;")
    host.sh("test -e /usr/local/cuda")
    assert "the driver alone" in host.sh("cudaprov use project", code=2)
    host.write("/project/other.yaml", "name: other\ncuda: none\n")
    host.apply("other.yaml")
    host.sh("test ! -L /usr/local/cuda")


def test_the_default_environment_does_not_roll_back_to_the_driver_alone(host):
    host.apply()
    host.write("/project/env.yaml", 'cuda: "12.5"\ncudnn: none\nsources: [pip]\ndefault: true\n')
    host.apply(before="unset CUDAPROV_SOURCES;")
    assert "use --none" in host.sh("cudaprov rollback", code=2)
    host.sh("test -e /usr/local/cuda && cudaprov use --none && cudaprov rollback")
    host.sh("test ! -L /usr/local/cuda")


@pytest.mark.parametrize(
    "line", ["pytorch: latest", 'python: "3.11"', 'cudnn: "9.10"', "gpus: []", "default: true"]
)
def test_the_driver_alone_takes_nothing_else(project, line):
    project.write(f"cuda: none\n{line}\n")
    assert "is the driver alone" in project.json("plan", code=2)["error"]["message"]
