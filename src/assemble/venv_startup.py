"""Written by cudaprov. It runs when this venv's Python starts, however that was started.

That Python may be as old as 2.7: hence type comments.
"""

import os
import sys

if sys.version_info[0] >= 3:
    VARIABLES = os.environb
else:
    VARIABLES = os.environ


def is_entered(name, libraries):
    # type: (bytes, bytes) -> bool
    folders = VARIABLES.get(b"LD_LIBRARY_PATH", b"").split(b":")
    return VARIABLES.get(b"CUDAPROV_ENV") == name and (
        not libraries or os.path.realpath(libraries) in map(os.path.realpath, folders)
    )


def enter(settings):
    # type: (list[tuple[str, bytes, bytes]]) -> None
    for how, name, value in settings:
        before = VARIABLES.get(name)
        if before is None or how == "set":
            VARIABLES[name] = value
        elif how == "prepend":
            VARIABLES[name] = b":".join(filter(None, [value, before]))
        elif how == "append":
            VARIABLES[name] = before + b" " + value


def can_restart():
    # type: () -> bool
    """Only a plain Python that has run none of the user's code can start over unnoticed."""
    frame = sys._getframe()
    while frame.f_back:
        frame = frame.f_back
    outermost = frame.f_globals.get("__name__")
    is_starting = outermost in ("site", "_frozen_importlib", "importlib._bootstrap")
    return is_starting and os.path.realpath("/proc/self/exe") == os.path.realpath(sys.executable)


def restart():
    # type: () -> None
    """The loader reads LD_LIBRARY_PATH only when a program starts."""
    with open("/proc/self/cmdline", "rb") as file:
        arguments = file.read().split(b"\0")[1:-1]
    VARIABLES[b"CUDAPROV_RESTARTED"] = b"1"
    os.execv(sys.executable, [sys.executable] + arguments)


def stay_with_generation():
    # type: () -> None
    """sys.path stays as it is, since pip isolates its builds by the names in it."""
    folder = os.path.dirname(__file__)
    finder = sys.path_importer_cache.get(folder)
    if finder is not None and hasattr(finder, "path"):
        finder.path = os.path.realpath(folder)
    # Never closed: `cudaprov gc` leaves what a process has open.
    os.open(folder, os.O_RDONLY)


def start(name, libraries, settings):
    # type: (bytes, bytes, list[tuple[str, bytes, bytes]]) -> None
    # The mark also ends the loop that a loader which drops LD_LIBRARY_PATH would cause.
    if VARIABLES.pop(b"CUDAPROV_RESTARTED", None) is None and not is_entered(name, libraries):
        enter(settings)
        if can_restart():
            restart()
    stay_with_generation()
