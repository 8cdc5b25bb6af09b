"""Which servers cudaprov.exe trusts, against nginx on loopback."""

import shutil
import zipfile

import pytest

from support import windows_tools
from support.mirror import Mirror

ARCHIVE = "cudnn-10.1-windows10-x64-v7.6.5.32.zip"
HEADER = "#define CUDNN_MAJOR 7\n#define CUDNN_MINOR 6\n#define CUDNN_PATCHLEVEL 5\n"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    source = "int cudnnGetVersion(void) { return 7605; }"
    library = windows_tools.compile_c(folder / "cudnn64_7.dll", source)
    with zipfile.ZipFile(folder / ARCHIVE, "w") as archive:
        archive.write(library, f"cuda/bin/{library.name}")
        archive.writestr("cuda/include/cudnn.h", HEADER)
    return folder


@pytest.fixture
def mirror(tmp_path, site):
    """Its certificate is its own CA, and is for 127.0.0.1 alone."""
    mirror = Mirror(tmp_path / "mirror", site)
    yield mirror
    mirror.close()


@pytest.fixture
def lock_from(project):
    def lock(url, code=0, **variables):
        project.write(f'gpus: []\npython: none\ncuda: "10.1"\ncudnn: {{from: "{url}/{ARCHIVE}"}}\n')
        return project.json("lock", code=code, **variables)

    return lock


def assert_refused(output, mirror, reason):
    assert output["error"]["id"] == "bad-certificate"
    assert reason in output["error"]["message"]
    assert not mirror.served()


def test_a_server_is_refused_until_its_ca_is_in_windows_store(machine, project, mirror, lock_from):
    refusal = lock_from(mirror.url, code=1)
    assert_refused(refusal, mirror, "self-signed")
    assert "Windows' trusted roots" in refusal["error"]["message"]
    assert "/etc/" not in refusal["error"]["message"]
    machine.trust(mirror.certificate)
    lock_from(mirror.url)
    assert mirror.served(ARCHIVE) and project.lock()["stack"]["cudnn"].startswith("7.6.5")


def test_a_trusted_certificate_for_another_name_is_refused(machine, mirror, lock_from):
    machine.trust(mirror.certificate)
    assert_refused(lock_from(mirror.url.replace("127.0.0.1", "localhost"), 1), mirror, "localhost")


@pytest.mark.parametrize("variable", ["SSL_CERT_FILE", "CURL_CA_BUNDLE"])
def test_a_variable_names_a_ca(folder, mirror, lock_from, variable):
    shutil.copy(mirror.certificate, folder / "ca.pem")
    lock_from(mirror.url, **{variable: folder / "ca.pem"})
    assert mirror.served(ARCHIVE)


@pytest.mark.parametrize("content", ["another CA", "no certificate", None])
def test_a_variable_adds_to_the_store(machine, tmp_path, site, mirror, lock_from, content):
    machine.trust(mirror.certificate)
    if content == "another CA":
        other = Mirror(tmp_path / "other", site)
        other.close()
        content = other.certificate.read_text()
    if content:
        (tmp_path / "ca.pem").write_text(content)
    lock_from(mirror.url, SSL_CERT_FILE=tmp_path / "ca.pem")
    assert mirror.served(ARCHIVE)


def test_the_sites_settings_name_a_ca(machine, mirror, lock_from):
    settings = machine.add_folder("ProgramData/cudaprov")
    shutil.copy(mirror.certificate, settings / "ca.pem")
    (settings / "config.yaml").write_text("ca: ca.pem\n")
    lock_from(mirror.url)
    assert mirror.served(ARCHIVE)


def test_linuxs_place_for_certificates_is_not_read(machine, mirror, lock_from):
    shutil.copy(mirror.certificate, machine.add_folder("etc/ssl/certs") / "ca-certificates.crt")
    assert_refused(lock_from(mirror.url, code=1), mirror, "self-signed")
