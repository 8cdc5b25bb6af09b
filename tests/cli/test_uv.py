"""uv does the work, with pip's settings, and gives the packages that pip would."""

import hashlib
import shutil
import ssl
import subprocess

import pytest

from support import stand_ins
from support.specs import TENSORFLOW, with_packages

REQUIREMENTS = "gpus: []\npython: {requirements: requirements.txt}\n"


def locked_versions(project):
    return {file["name"]: file["version"] for file in project.lock()["files"]}


def lock(project, *packages, **variables):
    project.lock_file.unlink(missing_ok=True)
    return project.write(with_packages(*packages)).run("lock", "--user", **variables).stderr


@pytest.fixture(params=["uv", "pip"])
def either(request, project):
    """pip serves when it has a setting that uv has no equal of."""
    if request.param == "pip":
        project.variables["PIP_NO_CLEAN"] = "0"
    return project


def test_it_downloads_nothing_to_lock(project, server):
    assert "with uv" in lock(project, "greedy")
    assert locked_versions(project) == {"greedy": "1.0", "protobuf": "8.0"}
    assert server.downloads() == []


def test_both_clients_choose_alike(either, server, tmp_path):
    stand_ins.add_wheel(server.folder, "six", "3.0", index="more")
    # The newest `own` is only a source package, and the newest `needy` needs one.
    stand_ins.add_wheel(server.folder, "own", "0.5")
    stand_ins.publish_source_package(server, tmp_path / "own-1")
    stand_ins.publish_source_package(server, tmp_path / "bare-1", requires=["extra"])
    stand_ins.add_wheel(server.folder, "needy", "1.0")
    stand_ins.add_wheel(server.folder, "needy", "2.0", requires=["bare"])
    stand_ins.add_wheel(server.folder, "extra", "0.1", index="more")
    (either.folder / "uv.toml").write_text("no-index = true\n")
    settings = {"PIP_EXTRA_INDEX_URL": f"{server.url}/more", "UV_INDEX_URL": "http://127.0.0.1:9"}
    notes = lock(either, "six", "own", "needy", **settings)
    expected = {"six": "3.0", "own": "0.5", "needy": "2.0", "bare": "1", "extra": "1.0"}
    assert locked_versions(either) == expected
    assert ("pip does the work" in notes) == ("PIP_NO_CLEAN" in either.variables)
    assert "pip takes over" not in notes
    either.apply("--locked", "--no-verify", **settings)
    either.run("run", "--", "python", "-c", "import bare, extra, needy, own")


def test_an_index_with_no_digests_and_no_uv_still_serves(cold, server):
    server.is_plain = True
    assert "with uv" in lock(cold, "greedy")
    by_uv = cold.lock()
    shutil.rmtree(cold.home)
    shutil.rmtree(server.folder / "simple/uv")
    assert "could not fetch uv" in lock(cold, "greedy")
    assert cold.lock() == by_uv


def tls_with_private_ca(folder):
    def certificate(name, *options):
        files = ["-keyout", folder / f"{name}.key", "-out", folder / f"{name}.pem"]
        request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj"]
        subprocess.run([*request, f"/CN={name}", *files, *options], check=True, capture_output=True)

    certificate("ca", "-addext", "keyUsage=keyCertSign")
    leaf = ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"]
    certificate("index", "-CA", folder / "ca.pem", "-CAkey", folder / "ca.key", *leaf)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "index.pem", folder / "index.key")
    return context


def test_a_private_index_in_pip_conf_is_the_only_one_and_keeps_its_password(cold, server, tmp_path):
    secret = "hunter2hunter2"
    tls = tls_with_private_ca(tmp_path)
    private = stand_ins.Server(server.folder, f"me:{secret}".encode(), tls)
    stand_ins.publish_source_package(server, tmp_path / "own-1")
    settings = tmp_path / "user/.config/pip/pip.conf"
    url = private.url.replace("://", f"://me:{secret}@")
    settings.write_text(f"[global]\nindex-url = {url}/simple\ncert = {tmp_path}/ca.pem\n")
    try:
        cold.write(TENSORFLOW + "python: {packages: [own]}\n")
        runs = [cold.run("apply", "--user", "--yes"), cold.run("plan", "--user", "--resolve")]
        assert "more packages with uv" in runs[0].stderr and "note: pip" not in runs[0].stderr
        runs.append(cold.run("add", "--user", "--yes", "absent", code=3))
        settings.write_text(settings.read_text().replace(secret, secret + "x"))
        runs.append(cold.run("add", "--user", "--yes", "extra", code=1))
    finally:
        private.close()
    assert "refused the login" in runs[-1].stderr
    assert "tensorflow" in private.downloads() and not server.requests
    assert not any(secret in done.stdout + done.stderr for done in runs)
    found = subprocess.run(["grep", "-rl", secret, cold.home, cold.folder], capture_output=True)
    assert (found.returncode, found.stdout) == (1, b"")


def test_hashes_beside_a_framework_are_enforced(either, server):
    wheel = server.folder / "simple/extra/extra-1.0-py3-none-any.whl"
    right, wrong = hashlib.sha256(wheel.read_bytes()).hexdigest(), "0" * 64
    requirements = either.folder / "requirements.txt"
    either.write(TENSORFLOW + "python: {requirements: requirements.txt}\n")
    requirements.write_text(f"extra==1.0 \\\n    --hash=sha256:{wrong}\n")
    error = either.apply(code=1)["error"]
    assert error["id"] == "digest-mismatch" and "requirements.txt:1" in error["message"]
    lines = f"extra==1.0 \\\n    --hash=sha256:{wrong} \\\n    --hash=sha256:{right}\n    # via x\n"
    requirements.write_text(lines)
    either.apply("--no-verify")
    assert either.locked("extra")["sha256"] == right
    requirements.write_text(f"extra==1.0 --hash=sha256:{wrong}\n")
    assert either.apply(code=1)["error"]["id"] == "digest-mismatch"


def test_a_freeze_from_conda_gets_its_cause(project):
    (project.folder / "requirements.txt").write_text("six\ncertifi @ file:///croot/certifi/work\n")
    message = project.write(REQUIREMENTS).apply(code=2)["error"]["message"]
    assert "requirements.txt:2" in message and "conda" in message and "network" not in message


def test_a_constraint_limits_and_does_not_ask(either):
    (either.folder / "limits.txt").write_text("protobuf<8\nextra==1.0\n")
    (either.folder / "requirements.txt").write_text("-c limits.txt\nprotobuf\n")
    either.write(REQUIREMENTS).json("lock", "--user")
    assert locked_versions(either) == {"protobuf": "6.31.1"}


def test_metadata_that_a_new_pip_refuses_is_taken(project, server):
    stand_ins.add_wheel(server.folder, "oldconf", "2.0.6", requires=["six (>=0.1.*)"])
    lock(project, "oldconf==2.0.6")
    project.apply("--locked", "--no-verify")
    assert locked_versions(project) == {"oldconf": "2.0.6", "six": "1.0"}


def test_a_clash_names_only_the_lines_that_make_it(project):
    (project.folder / "requirements.txt").write_text("six\ngreedy\nextra\nprotobuf<8\n")
    facts = project.write(REQUIREMENTS).apply(code=3)["conflict"]
    assert [fact.split(" asks for ")[1] for fact in facts if " asks for " in fact] == [
        "greedy.",
        "protobuf<8.",
    ]


def test_a_changed_variable_is_a_change(project):
    (project.folder / "requirements.txt").write_text("protobuf==${RELEASE}\n")
    project.write(REQUIREMENTS).apply("--no-verify", RELEASE="6.31.1")
    project.plan("--check", RELEASE="6.31.1")
    project.plan("--check", code=5, RELEASE="8.0")
    assert project.apply("--locked", code=1, RELEASE="8.0")["error"]["id"] == "lock-differs"
    project.apply("--no-verify", RELEASE="8.0")
    assert locked_versions(project) == {"protobuf": "8.0"}
    assert "the variable RELEASE is not set" in project.apply(code=2)["error"]["message"]


def test_a_merge_conflict_is_named_and_does_not_stop_an_upgrade(project):
    lock(project, "six")
    first, rest = project.lock_file.read_text().split("\n", 1)
    project.lock_file.write_text(f"{first}\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n{rest}")
    assert "env.lock:2: the lock has a merge conflict" in project.plan(code=2)["error"]["message"]
    project.apply("--upgrade", "--no-verify")
    assert locked_versions(project) == {"six": "1.0"}
