"""Ends a Python that uv has started to build a package, before any of that package's code runs.

It is put on PYTHONPATH as sitecustomize. It leaves the package's PKG-INFO behind, to say which.
"""

import os


def description() -> bytes:
    if os.path.isfile("PKG-INFO"):
        with open("PKG-INFO", "rb") as info:
            return info.read(65536)
    # uv unpacks an index's source package in NAME/VERSION/ID/src.
    parts = os.getcwd().split(os.sep)
    is_from_index = parts[-1] == "src" and any(part.startswith("sdists-") for part in parts[:-4])
    return b"Name: " + os.fsencode(parts[-4]) + b"\n" if is_from_index else b""


try:
    folder, name = os.path.dirname(__file__), str(os.getpid())
    with open(os.path.join(folder, name), "wb") as note:
        note.write(description())
    # uv may end while others still run, and half a note would name no package.
    os.rename(os.path.join(folder, name), os.path.join(folder, "refused", name))
finally:
    os._exit(1)
