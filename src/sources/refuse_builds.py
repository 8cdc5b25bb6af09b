"""Ends a Python that uv has started to build a package, before any of that package's code runs.

It is put on PYTHONPATH as sitecustomize. It leaves the package's PKG-INFO behind, to say which.
"""

import contextlib
import os

try:
    folder, name = os.path.dirname(__file__), str(os.getpid())
    draft = os.path.join(folder, name)
    with open(draft, "wb") as copy, contextlib.suppress(OSError), open("PKG-INFO", "rb") as info:
        copy.write(info.read(65536))
    # uv may end while others still run, and half a note would name no package.
    os.rename(draft, os.path.join(folder, "refused", name))
finally:
    os._exit(1)
