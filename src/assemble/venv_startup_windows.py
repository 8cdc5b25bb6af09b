"""Written by cudaprov. It runs when this venv's Python starts, however that was started.

That Python may be as old as 3.5: hence type comments.
"""

import os
import sys

# A folder is searched for as long as its handle lives.
DLL_FOLDERS = []  # type: list[object]


def is_entered(name, libraries):
    # type: (str, str) -> bool
    folders = [os.path.normcase(folder) for folder in os.environ.get("PATH", "").split(";")]
    return os.environ.get("CUDAPROV_ENV") == name and (
        not libraries or os.path.normcase(libraries) in folders
    )


def enter(how, name, value):
    # type: (str, str, str) -> None
    before = os.environ.get(name)
    if before is None or how == "set":
        os.environ[name] = value
    elif how == "prepend":
        os.environ[name] = ";".join(filter(None, [value, before]))
        # Python has read this one already.
        if name == "PYTHONPATH":
            sys.path[:0] = value.split(";")
    elif how == "append":
        os.environ[name] = before + " " + value


def search_for_dlls(folder):
    # type: (str) -> None
    """From 3.8, Python looks for its modules' DLLs in these folders, and not in the PATH."""
    add_folder = getattr(os, "add_dll_directory", None)
    if add_folder and os.path.isdir(folder):
        DLL_FOLDERS.append(add_folder(folder))


def start(name, libraries, settings):
    # type: (bytes, bytes, list[tuple[str, bytes, bytes]]) -> None
    if not is_entered(name.decode(), libraries.decode()):
        for how, variable, value in settings:
            enter(how, variable.decode(), value.decode())
    search_for_dlls(libraries.decode())
