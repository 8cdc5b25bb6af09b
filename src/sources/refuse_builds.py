"""Ends a Python that uv has started to build a package, before any of that package's code runs.

It is put on PYTHONPATH as sitecustomize. It leaves the package's PKG-INFO behind, to say which.
"""

import contextlib
import os

try:
    note = os.path.join(os.path.dirname(__file__), "refused", str(os.getpid()))
    with open(note, "wb") as copy, contextlib.suppress(OSError), open("PKG-INFO", "rb") as info:
        copy.write(info.read(65536))
finally:
    os._exit(1)
