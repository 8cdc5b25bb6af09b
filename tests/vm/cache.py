"""Folders in build-vm that are made once, and again when what they are made from changes."""

import functools
import hashlib
import inspect
import shutil
from pathlib import Path

from support import ROOT

FOLDER = ROOT / "build-vm"
HERE = Path(__file__).parent


def fingerprint(item):
    if isinstance(item, Path) and item.is_dir():
        made_from = item / "made-from"
        return fingerprint([made_from] if made_from.exists() else sorted(item.iterdir()))
    if isinstance(item, list):
        return fingerprint(" ".join(map(fingerprint, item)))
    content = item.read_bytes() if isinstance(item, Path) else item.encode()
    return hashlib.sha256(content).hexdigest()


def cached(make):
    """Turns make(folder, *inputs) into a function of the inputs, which returns the filled folder.

    An input is a string, a file, a folder of files, another cached folder, or a list of those.
    """
    source = inspect.getsource(make)

    @functools.wraps(make)
    def get(*inputs):
        folder = FOLDER / make.__name__.replace("_", "-")
        stamp = folder / "made-from"
        wanted = fingerprint([source, *inputs])
        if not stamp.exists() or stamp.read_text() != wanted:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            make(folder, *inputs)
            stamp.write_text(wanted)
        return folder

    return get
