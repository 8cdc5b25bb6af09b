"""Creates a venv with no pip, and prints the wheels that the venv module would have installed.

Where it cannot tell them, it lets that module install them, and prints nothing.
"""

import glob
import importlib.util
import os
import sys
import sysconfig
import venv


def seed_wheels():
    # type: () -> list[str]
    module = importlib.util.find_spec("ensurepip")
    if module is None or module.origin is None:
        return []
    bundled = os.path.join(os.path.dirname(module.origin), "_bundled")
    names = ["pip"] if sys.version_info >= (3, 12) else ["pip", "setuptools"]
    for folder in filter(None, [sysconfig.get_config_var("WHEEL_PKG_DIR"), bundled]):
        found = [sorted(glob.glob(os.path.join(folder, name + "-*.whl"))) for name in names]
        if all(found):
            return [paths[-1] for paths in found]
    return []


wheels = seed_wheels()
# There, only a Python that was packaged with no pip at all has none to be found.
is_windows = os.name == "nt"
venv.create(sys.argv[1], symlinks=not is_windows, with_pip=not wheels and not is_windows)
# A pipe on Windows would get the code page of the machine's language.
sys.stdout.buffer.write("\n".join(wheels).encode("utf-8", "surrogateescape"))
