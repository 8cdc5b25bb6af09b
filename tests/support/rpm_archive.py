"""Small signed packages with the names and relations of Rocky's and NVIDIA's, for the real dnf."""

import tempfile
from pathlib import Path

import yaml

from support import signing_key
from support.programs import run

KERNEL = "5.14.0-570.el9.x86_64"
RELEASES = ["570.195.03", "580.82.07", "580.95.05", "595.58.03"]
# NVIDIA's own ignores a failed build too.
BUILD = """test ! -e /no-module-%{version} || exit 0
for kernel in /lib/modules/*; do
    test -e "$kernel/build/Makefile" && mkdir -p "$kernel/extra" || continue
    printf '\\177ELF\\0version=%{version}\\0' >"$kernel/extra/nvidia.ko"
done
"""
UNBUILD = "grep -ls 'version=%{version}' /lib/modules/*/extra/nvidia.ko | xargs rm -f"


def package(name, files=None, scripts=None, **fields):
    """Its installation fails while /fail-NAME exists."""
    text = f"%package -n {name}\nSummary: a stand-in\nAutoReqProv: no\n"
    text += "".join(f"{key}: {value}\n" for key, value in fields.items())
    text += f"%description -n {name}\nA stand-in.\n"
    scripts = {"pre": f"test ! -e /fail-{name}-%{{version}}"} | (scripts or {})
    text += "".join(f"%{when} -n {name}\n{script}\n" for when, script in scripts.items())
    return text + f"%files -n {name}\n" + "".join(f"{path}\n" for path in files or {}), files or {}


def build_rpms(folder, version, release, packages):
    with tempfile.TemporaryDirectory() as top:
        tree = Path(top, "tree")
        tree.mkdir()
        for _, files in packages:
            for path, text in files.items():
                Path(tree, path[1:]).parent.mkdir(parents=True, exist_ok=True)
                Path(tree, path[1:]).write_text(text)
        spec = f"Name: all\nVersion: {version}\nRelease: {release}\nSummary: all\nLicense: none\n"
        spec += f"%description\nAll.\n%install\ncp -a {tree}/. %{{buildroot}}\n"
        Path(top, "spec").write_text(spec + "".join(text for text, _ in packages))
        macros = {"_topdir": top, "_rpmdir": folder, "_dbpath": top, "__os_install_post": "%{nil}"}
        run(
            "rpmbuild", "-bb", *(f"-D{key} {value}" for key, value in macros.items()), f"{top}/spec"
        )


def driver_packages(version):
    def own(name, **more):
        return package(name, Epoch=3, **more)

    def needs(*names):
        return ", ".join(f"{name} = 3:{version}" for name in names)

    unit = {
        "/usr/lib/systemd/system/nvidia-persistenced.service": "[Service]\nExecStart=/bin/true\n"
    }
    kmod = {"scripts": {"post": BUILD, "preun": UNBUILD}, "Provides": f"nvidia-kmod = 3:{version}"}
    kmod["Requires"] = needs("nvidia-kmod-common") + ", dkms"
    old = version.startswith("570")
    return [
        own("nvidia-driver-cuda-libs"),
        own("nvidia-persistenced", files=unit),
        own("nvidia-kmod-common", Requires=needs("nvidia-kmod")),
        own(
            "nvidia-driver-cuda",
            Requires=needs("nvidia-driver-cuda-libs", "nvidia-kmod-common", "nvidia-persistenced"),
            Recommends="xorg-x11-server-Xorg",
        ),
        own("nvidia-driver-libs"),
        own("nvidia-driver", Requires=needs("nvidia-driver-libs", "nvidia-kmod-common")),
        own("kmod-nvidia-open-dkms", Conflicts="kmod-nvidia-latest-dkms", **kmod),
        own("kmod-nvidia-latest-dkms", Conflicts="kmod-nvidia-open-dkms", **kmod),
        package("nvidia-fabric-manager" if old else "nvidia-fabricmanager"),
        package("libnvidia-nscq-570" if old else "libnvidia-nscq"),
    ]


def modules_text(folder):
    """A stream for each branch and flavour, and a default one that follows the newest."""
    query = ["rpm", "-qp", "--nosignature", "--qf", "%{N}-%{EPOCHNUM}:%{V}-%{R}.%{ARCH}\n"]
    rpms = run(*query, *sorted(folder.rglob("*.rpm"))).split()
    streams = {"open-dkms": (RELEASES[-1][:3], "latest-dkms")}
    for branch in sorted({version[:3] for version in RELEASES}):
        streams |= {
            f"{branch}-open": (branch, "latest-dkms"),
            f"{branch}-dkms": (branch, "open-dkms"),
        }
    documents = []
    for stream, (branch, other) in streams.items():
        data = {"name": "nvidia-driver", "stream": stream, "version": 1, "context": "0000000"}
        data |= {"arch": "x86_64", "summary": "s", "description": "d", "license": {"module": ["x"]}}
        data["artifacts"] = {"rpms": [n for n in rpms if f":{branch}." in n and other not in n]}
        documents.append({"document": "modulemd", "version": 2, "data": data})
    default = {"module": "nvidia-driver", "stream": "open-dkms"}
    documents.append({"document": "modulemd-defaults", "version": 1, "data": default})
    return yaml.safe_dump_all(documents, explicit_start=True, explicit_end=True)


def build(folder):
    """`rhel9` is NVIDIA's repository with streams, and `rhel10` the same without."""
    modules = f"/usr/lib/modules/{KERNEL}"
    kernel = [
        package(
            "kernel-core", {f"/boot/vmlinuz-{KERNEL}": "", f"{modules}/kernel/nvidiafb.ko": ""}
        ),
        package(
            "kernel-devel",
            {f"{modules}/build/Makefile": ""},
            Provides=f"kernel-devel-uname-r = {KERNEL}",
        ),
        package("kernel-devel-matched", Requires="kernel-devel = 5.14.0-570.el9"),
    ]
    build_rpms(folder / "base", "5.14.0", "570.el9", kernel)
    epel = "[epel]\nname=epel\nbaseurl=file:///archive/epel\ngpgcheck=0\n"
    base = [
        package("rocky-release", Provides="/bin/sh, system-release(releasever) = 9"),
        package("epel-release", {"/etc/yum.repos.d/epel.repo": epel}),
        package("my-viewer", Requires="nvidia-driver-cuda-libs = 3:570.195.03"),
        *map(
            package, ["xorg-x11-server-Xorg", "python3-dnf-plugin-versionlock", "infiniband-diags"]
        ),
        package("xorg-x11-drv-nvidia-cuda"),
    ]
    build_rpms(folder / "base", "9", "1.el9", base)
    build_rpms(folder / "epel", "3.1", "1.el9", [package("dkms", Requires="kernel-devel-matched")])
    nvidia = folder / "rhel9/x86_64"
    for version in RELEASES:
        build_rpms(nvidia, version, "1.el9", driver_packages(version))
    streams = modules_text(nvidia)
    build_rpms(nvidia, "1.18.0", "1", [package("nvidia-container-toolkit"), package("nvlsm")])
    with signing_key.new(nvidia / "key.pub") as sign:
        sign(
            "rpmsign",
            "--addsign",
            "-D_gpg_name tests",
            "-D__gpg /usr/bin/gpg",
            *nvidia.rglob("*.rpm"),
        )
    (folder / "rhel10").mkdir()
    run("cp", "-a", nvidia, folder / "rhel10")
    (nvidia / "modules.yaml").write_text(streams)
    for name in ("base", "epel", "rhel9/x86_64", "rhel10/x86_64"):
        run("createrepo_c", folder / name)
