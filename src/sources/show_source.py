"""Ends a Python that pip has started to build a package, before any of that package's code runs.

It is put on PYTHONPATH as sitecustomize. It writes down the folder where pip unpacked the source.
"""

import io
import os

if "CUDAPROV_IS_PIPS_CHILD" not in os.environ:
    os.environ["CUDAPROV_IS_PIPS_CHILD"] = "1"
elif os.path.exists("setup.py") or os.path.exists("pyproject.toml"):
    try:
        with io.open(os.path.join(os.path.dirname(__file__), "source"), "wb") as note:
            folder = os.getcwd()
            note.write(
                folder if isinstance(folder, bytes) else folder.encode("utf-8", "surrogateescape")
            )
    finally:
        os._exit(1)
