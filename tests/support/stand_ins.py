"""Small packages with the real ones' names and layouts, served on loopback to real clients."""

import functools
import hashlib
import http.server
import io
import json
import shutil
import subprocess
import tarfile
import threading
import zipfile
from base64 import b64encode
from pathlib import Path
from urllib.parse import quote

from support import ROOT

HERE = Path(__file__).parent
UV_FOLDER = ROOT / "build/test-wheels"
CUDA_12_5 = {
    "cuda-runtime": ("12.5.82", ["libcudart.so.12"]),
    "cublas": ("12.5.3.2", ["libcublas.so.12", "libcublasLt.so.12"]),
    "cufft": ("11.2.3.61", ["libcufft.so.11"]),
    "curand": ("10.3.6.82", ["libcurand.so.10"]),
    "cusolver": ("11.6.3.83", ["libcusolver.so.11"]),
    "cusparse": ("12.5.1.3", ["libcusparse.so.12"]),
    "cuda-cupti": ("12.5.82", ["libcupti.so.12"]),
    "cuda-nvrtc": ("12.5.82", ["libnvrtc.so.12"]),
    "nvjitlink": ("12.5.82", ["libnvJitLink.so.12"]),
    "nccl": ("2.30.7", ["libnccl.so.2"]),
    "cudnn": ("9.10.2.21", ["libcudnn.so.9"]),
}


def project_page(folder, uploads):
    """As a real index has it, with each file's digest, and each wheel's metadata beside it."""
    links = []
    for path in sorted(folder.iterdir()):
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        metadata = ' data-core-metadata="true"' * (path.suffix == ".whl")
        if day := uploads.get("-".join(path.name.removesuffix(".tar.gz").split("-")[:2])):
            metadata += f' data-upload-time="{day}T23:30:00Z"'
        links.append(f'<a href="{quote(path.name)}#sha256={digest}"{metadata}>{path.name}</a>')
    return f"<!DOCTYPE html><html><body>{''.join(links)}</body></html>".encode()


def metadata_of(wheel):
    with zipfile.ZipFile(wheel) as files:
        return files.read(next(n for n in files.namelist() if n.endswith(".dist-info/METADATA")))


class Server:
    """A pip index under /simple and a conda channel under /conda-forge."""

    def __init__(self, folder, login=None, tls=None):
        self.folder = folder
        # A plain file server gives neither digests nor metadata.
        self.is_plain = False
        # By NAME-VERSION, the day of its files. The others have no upload time.
        self.uploads = {}
        self.requests = []
        # By path, the statuses that its next requests get.
        self.failures = {}
        server, requests, failures = self, self.requests, self.failures

        class Handler(http.server.SimpleHTTPRequestHandler):
            def log_message(self, *_):
                requests.append(self.path)

            def do_GET(self):
                if failures.get(self.path):
                    return self.send_error(failures[self.path].pop(0))
                if login and self.headers["Authorization"] != f"Basic {b64encode(login).decode()}":
                    return self.send_error(401)
                path = Path(self.translate_path(self.path))
                if not server.is_plain and path.is_dir() and path.parent != folder:
                    return self.answer(project_page(path, server.uploads), "text/html")
                if path.suffix == ".metadata" and path.with_suffix("").exists():
                    return self.answer(metadata_of(path.with_suffix("")), "text/plain")
                super().do_GET()

            def answer(self, content, kind):
                self.send_response(200)
                self.send_header("Content-Type", kind)
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)

        handler = functools.partial(Handler, directory=str(folder))
        self.http = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        if tls:
            self.http.socket = tls.wrap_socket(self.http.socket, server_side=True)
        self.url = f"http{'s' * bool(tls)}://127.0.0.1:{self.http.server_port}"
        threading.Thread(target=self.http.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.http.shutdown()
        self.http.server_close()

    def downloads(self):
        """The names of the packages fetched since the last call, but for uv."""
        paths = [path for path in self.requests if path.endswith((".whl", ".tar.bz2"))]
        self.requests.clear()
        return sorted({path.rsplit("/", 1)[1].split("-")[0] for path in paths} - {"uv"})


def library(folder, soname, cudnn_version=91002, **macros):
    output = folder / "library"
    macros = {"CUDNN_VERSION": cudnn_version, "NCCL_VERSION": 23007} | macros
    flags = ["-shared", "-fPIC", f"-Wl,-soname,{soname}"]
    flags += [f"-D{name}={value}" for name, value in macros.items()]
    sources = [HERE / "stand_in_library.c"]
    if soname.startswith(("libcublas.", "libcudnn.")):
        sources.append(HERE / "stand_in_math.c")
    subprocess.run(["cc", *flags, *sources, "-o", output], check=True)
    return output.read_bytes()


def add_wheel(folder, name, version, files=None, requires=(), index="simple", tag="py3-none-any"):
    stem = f"{name.replace('-', '_')}-{version}"
    files = dict(files or {f"{name.replace('-', '_')}.py": f"__version__ = {version!r}"})
    files[f"{stem}.dist-info/METADATA"] = "".join(
        [f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"]
        + [f"Requires-Dist: {line}\n" for line in requires]
    )
    files[f"{stem}.dist-info/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n"
    sizes = {path: len(files[path]) if path.endswith(".so") else "" for path in files}
    files[f"{stem}.dist-info/RECORD"] = "".join(f"{path},,{size}\n" for path, size in sizes.items())
    path = folder / index / name / f"{stem}-{tag}.whl"
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as wheel:
        for member, content in files.items():
            info = zipfile.ZipInfo(member)
            info.external_attr = (0o100755 if "/bin/" in member else 0o100644) << 16
            wheel.writestr(info, content)


def add_nvidia_wheel(folder, part, cudnn_version=91002):
    version, sonames = CUDA_12_5[part]
    top = f"nvidia/{part.replace('-', '_')}"
    files = {f"{top}/lib/{soname}": library(folder, soname, cudnn_version) for soname in sonames}
    files[f"{top}/include/{part}.h"] = ""
    add_wheel(folder, f"nvidia-{part}-cu12", version, files)


def add_torch(folder, version, cuda, index="simple", requires=()):
    source = (HERE / "stand_in_torch.py").read_text()
    source = source.replace('"VERSION"', repr(version)).replace('"CUDA"', repr(cuda))
    wheels = [f"nvidia-{part}-cu12=={release}" for part, (release, _) in CUDA_12_5.items()]
    needs = [*wheels * bool(cuda), *requires]
    add_wheel(folder, "torch", version, {"torch/__init__.py": source}, needs, index)


def add_conda_channel(folder, more=None):
    script = f"#!/bin/sh\ntouch {folder}/script-ran\n".encode()
    contents = {
        **(more or {}),
        ("cuda-version", "12.9"): {},
        ("libcudnn-dev", "9.10.2.21"): {"include/cudnn.h": b""},
        ("libcudnn", "9.10.2.21"): {
            "lib/libcudnn.so.9.10.2": library(folder, "libcudnn.so.9"),
            "bin/.libcudnn-post-link.sh": script,
        },
    }
    packages = {}
    for subdir in ("noarch", "linux-64"):
        (folder / "conda-forge" / subdir).mkdir(parents=True, exist_ok=True)
    for (name, version), files in contents.items():
        record = {"name": name, "version": version, "build": "h0_0", "build_number": 0}
        record |= {"depends": [], "subdir": "linux-64"}
        info = {"info/index.json": json.dumps(record), "info/files": "\n".join(files)}
        path = folder / "conda-forge/linux-64" / f"{name}-{version}-h0_0.tar.bz2"
        with tarfile.open(path, "w:bz2") as archive:
            for member, content in {**files, **{k: v.encode() for k, v in info.items()}}.items():
                entry = tarfile.TarInfo(member)
                entry.size = len(content)
                entry.mode = 0o755 if member.startswith("bin/") else 0o644
                archive.addfile(entry, io.BytesIO(content))
        data = path.read_bytes()
        packages[path.name] = record | {
            "size": len(data),
            "sha256": hashlib.sha256(data).hexdigest(),
        }
    for subdir, listed in {"noarch": {}, "linux-64": packages}.items():
        index = {"info": {"subdir": subdir}, "packages": listed}
        (folder / "conda-forge" / subdir / "repodata.json").write_text(json.dumps(index))


def add_uv(folder):
    """The real one, which scripts/test has fetched."""
    (folder / "simple/uv").mkdir(parents=True)
    for wheel in UV_FOLDER.glob("uv-*.whl"):
        (folder / "simple/uv" / wheel.name).symlink_to(wheel)
    assert list((folder / "simple/uv").iterdir()), "run scripts/test once, to fetch uv"


def build_all(folder):
    add_uv(folder)
    for part in CUDA_12_5:
        add_nvidia_wheel(folder, part)
    compiler = {
        "nvidia/cuda_nvcc/bin/ptxas": "#!/bin/sh\necho stand-in ptxas\n",
        "nvidia/cuda_nvcc/nvvm/libdevice/libdevice.10.bc": "bitcode",
    }
    add_wheel(folder, "nvidia-cuda-nvcc-cu12", "12.5.82", compiler)
    source = (HERE / "stand_in_tensorflow.py").read_text().replace("VERSION", "2.22.0")
    add_wheel(
        folder, "tensorflow", "2.22.0", {"tensorflow/__init__.py": source}, ["protobuf", "six"]
    )
    # The manifest bounds protobuf below 8, and the wheel does not.
    for version in ("6.31.1", "8.0"):
        add_wheel(folder, "protobuf", version)
    add_wheel(folder, "six", "1.0")
    add_wheel(folder, "extra", "1.0")
    add_wheel(folder, "greedy", "1.0", requires=["protobuf>=8"])
    add_conda_channel(folder)


BACKEND = """
import os
import zipfile


def build_wheel(folder, *_, path=None, **__):
    with zipfile.ZipFile(f"{folder}/own-1-py3-none-any.whl", "w") as wheel:
        file = "own.pth" if path else "own.py"
        wheel.writestr(file, path or open(file).read())
        metadata = "Metadata-Version: 2.1\\nName: own\\nVersion: 1\\n"
        wheel.writestr("own-1.dist-info/METADATA", metadata)
        wheel.writestr("own-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr("own-1.dist-info/RECORD", file + ",,\\n")
    return "own-1-py3-none-any.whl"


def build_editable(folder, *_, **__):
    return build_wheel(folder, path=os.getcwd())
"""


def write_source_package(folder, name="own", version="1", requires=(), build_requires=()):
    """It builds itself, so that pip needs no build tool from an index."""
    folder.mkdir()
    backend = BACKEND.replace("own-1", f"own-{version}").replace("own", name)
    fields = "".join(f"\\nRequires-Dist: {line}" for line in requires)
    (folder / "backend.py").write_text(
        backend.replace("Version: 1\\n", f"Version: {version}{fields}\\n")
    )
    (folder / "pyproject.toml").write_text(
        f"[build-system]\nrequires = {list(build_requires)}\n"
        'build-backend = "backend"\nbackend-path = ["."]\n'
    )


def publish_source_package(server, source, extra_code="", requires=(), build_requires=()):
    """`source` is a folder named NAME-VERSION."""
    name, version = source.name.split("-")
    shutil.rmtree(source, ignore_errors=True)
    write_source_package(source, name, version, requires, build_requires)
    (source / f"{name}.py").touch()
    (source / "PKG-INFO").write_text(f"Metadata-Version: 1.0\nName: {name}\nVersion: {version}\n")
    (source / "backend.py").write_text(extra_code + (source / "backend.py").read_text())
    (server.folder / "simple" / name).mkdir(exist_ok=True)
    with tarfile.open(server.folder / "simple" / name / f"{source.name}.tar.gz", "w:gz") as archive:
        archive.add(source, source.name)
