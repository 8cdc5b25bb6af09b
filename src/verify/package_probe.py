"""Imports a package, and runs its probe from the manifest on one GPU.

The arguments are the module and, to run something, the probe and the GPU's ordinal.

It runs in the environment's Python, which may be as old as 2.7, so types are in comments.
"""

import importlib
import json
import sys
import traceback
import types

import loaded_libraries


def answer(facts):
    # type: (dict[str, object]) -> None
    sys.stdout.write("\ncudaprov-answer " + json.dumps(facts) + "\n")
    sys.stdout.flush()


def is_raised_by_probe():
    # type: () -> bool
    # A module's __getattr__ raises on behalf of the code that asked for the name.
    frames = traceback.extract_tb(sys.exc_info()[2])
    files = [frame[0] for frame in frames if frame[2] != "__getattr__"]
    return files[-1] == "<string>"


def kind_of(error, is_imported):
    # type: (Exception, bool) -> str
    if not is_imported:
        return "not-loaded" if isinstance(error, (ImportError, OSError)) else "exception"
    misfits = (AttributeError, ImportError, NameError, SyntaxError, TypeError)
    if isinstance(error, misfits) and is_raised_by_probe():
        return "bad-probe"
    is_full = isinstance(error, MemoryError) or "OutOfMemory" in type(error).__name__
    return "out-of-memory" if is_full else "exception"


def run_probe(source, gpu):
    # type: (str, int) -> dict[str, object]
    probe = types.ModuleType("probe")
    exec(source, vars(probe))
    if not probe.run(gpu):
        return {"error": "wrong-result", "message": "the result is wrong"}
    return {}


def main():
    # type: () -> None
    facts = {}  # type: dict[str, object]
    watcher = loaded_libraries.LoadWatcher()
    try:
        importlib.import_module(sys.argv[1])
        facts["imported"] = True
        # The probe may crash.
        answer(facts)
        if len(sys.argv) > 2:
            facts.update(run_probe(sys.argv[2], int(sys.argv[3])))
    except Exception as error:
        facts["error"] = kind_of(error, "imported" in facts)
        facts["message"] = "".join(traceback.format_exception_only(type(error), error)).strip()
        facts["failed_load"] = watcher.load_behind(error) or {}
    facts["libraries"] = loaded_libraries.paths()
    answer(facts)


main()
