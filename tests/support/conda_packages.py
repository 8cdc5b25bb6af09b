"""Stand-ins for conda's Python, with the lists of files that real packages have."""

import hashlib
import io
import json
import tarfile

MODULE = "lib/python3.12/os.py"
ORIGINAL = b"# as published\n"


def add_conda_package(folder, name, version, files, depends=()):
    record = {"name": name, "version": version, "build": "h0_0", "build_number": 0}
    record |= {"depends": list(depends), "subdir": "linux-64", "timestamp": 1_700_000_000_000}
    paths = [
        {
            "_path": path,
            "path_type": "hardlink",
            "sha256": hashlib.sha256(content).hexdigest(),
            "size_in_bytes": len(content),
        }
        for path, content in files.items()
    ]
    info = {"info/index.json": record, "info/paths.json": {"paths": paths, "paths_version": 1}}
    path = folder / "conda-forge/linux-64" / f"{name}-{version}-h0_0.tar.bz2"
    with tarfile.open(path, "w:bz2") as archive:
        for member, content in (
            files | {k: json.dumps(v).encode() for k, v in info.items()}
        ).items():
            entry = tarfile.TarInfo(member)
            entry.size, entry.mode = len(content), 0o755
            archive.addfile(entry, io.BytesIO(content))
    data = path.read_bytes()
    index = json.loads((path.parent / "repodata.json").read_text())
    index["packages"][path.name] = record | {
        "size": len(data),
        "sha256": hashlib.sha256(data).hexdigest(),
    }
    (path.parent / "repodata.json").write_text(json.dumps(index))


def add_conda_python(folder):
    """It passes for 3.12, and starts this machine's Python."""
    program = b'#!/bin/sh\nexec /usr/bin/python3 "$@"\n'
    add_conda_package(folder, "python", "3.12.1", {"bin/python": program, MODULE: ORIGINAL})
    add_conda_package(folder, "pip", "24.0", {"share/pip.txt": b"a stand-in\n"})
