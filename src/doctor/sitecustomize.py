"""Tells `cudaprov doctor` which Python a command starts, and where it sets CUDA_VISIBLE_DEVICES.

Python imports it at its start, from a temporary folder on PYTHONPATH. That Python may be as old as
2.7, so types are written as comments.
"""

import atexit
import json
import os
import sys

import loaded_libraries

WATCHER = loaded_libraries.LoadWatcher()
DRIVER = "nvcuda.dll" if os.name == "nt" else "libcuda.so.1"
FOLDER = os.path.dirname(os.path.abspath(__file__))
VISIBLE = "CUDA_VISIBLE_DEVICES"
VARIABLES = (VISIBLE, "PATH", "LD_LIBRARY_PATH", "LD_PRELOAD", "XLA_FLAGS", "CUDA_HOME")


def report(**facts):
    # type: (object) -> None
    try:
        with open(os.path.join(FOLDER, "events"), "a") as events:
            events.write(json.dumps(dict(facts, pid=os.getpid())) + "\n")
    except Exception:
        # A failure to report must never break the user's program.
        pass


def driver_has_started():
    # type: () -> bool
    """The driver reads the variable only when it initialises, so later changes have no effect."""
    try:
        names = [os.path.basename(path).lower() for path in loaded_libraries.paths()]
        if not any(name.startswith(("libcuda.so", "nvcuda.dll")) for name in names):
            return False
        import ctypes

        not_initialised = 3
        count = ctypes.byref(ctypes.c_int())
        return bool(ctypes.CDLL(DRIVER).cuDeviceGetCount(count) != not_initialised)
    except Exception:
        return False


def report_setting(name, value):
    # type: (object, object) -> None
    if name != VISIBLE or driver_has_started():
        return
    frame = sys._getframe(2)
    # Skip os.environ's methods, such as update and setdefault, to find the caller.
    inner = ("os", "_collections_abc", "collections.abc", "UserDict")
    while frame.f_back and frame.f_globals.get("__name__") in inner:
        frame = frame.f_back
    report(value=value, place="%s:%d" % (frame.f_code.co_filename, frame.f_lineno))


def watch_settings():
    # type: () -> None
    mapping = os.environ.__class__
    set_item, delete_item, put = mapping.__setitem__, mapping.__delitem__, os.putenv

    def set_and_report(self, name, value):
        # type: (os._Environ[str], str, str) -> None
        set_item(self, name, value)
        report_setting(name, value)

    def delete_and_report(self, name):
        # type: (os._Environ[str], str) -> None
        delete_item(self, name)
        report_setting(name, None)

    def put_and_report(name, value):
        # type: (str, str) -> None
        put(name, value)
        report_setting(name, value)

    setattr(mapping, "__setitem__", set_and_report)  # noqa: B010
    setattr(mapping, "__delitem__", delete_and_report)  # noqa: B010
    setattr(os, "putenv", put_and_report)  # noqa: B010


def report_end():
    # type: () -> None
    failed_load = WATCHER.load_behind(getattr(sys, "last_value", None))
    if failed_load:
        report(failed_load=failed_load)
    try:
        with open(os.path.join(FOLDER, "framework-modules")) as listing:
            modules = listing.read().split()
    except Exception:
        # The folder is already deleted if this process outlives the command.
        return
    if any(name in sys.modules for name in modules):
        report(framework=True)


def run_hidden_sitecustomize():
    # type: () -> None
    """Runs the sitecustomize that this one hides, if there is one."""
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != FOLDER]
    # The program may have a module of that name. Python 2 would empty one that has no name.
    sys.modules["cudaprov_loaded_libraries"] = sys.modules.pop("loaded_libraries")
    this_module = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        sys.modules[__name__] = this_module
    else:
        # Python 2 empties a module that nothing refers to.
        sys.modules["cudaprov_" + __name__] = this_module


report(python=sys.executable, variables={k: os.environ[k] for k in VARIABLES if k in os.environ})
atexit.register(report_end)
watch_settings()
run_hidden_sitecustomize()
