"""Imports a module, asks a framework for GPUs, and lists what it loaded.

The arguments are the module and, for a framework, its probe from the manifest, --gpus or --no-gpus,
and the modules that are compiled against it.

It runs in the environment's Python, which may be as old as 2.7, so types are in comments.
"""

import importlib
import json
import os
import sys
import traceback
import types

import loaded_libraries


def answer(facts):
    # type: (dict[str, object]) -> None
    sys.stdout.write("\ncudaprov-answer " + json.dumps(facts) + "\n")
    sys.stdout.flush()


def is_installed(name):
    # type: (str) -> bool
    if sys.version_info < (3,):
        return any(os.path.isdir(os.path.join(folder, name)) for folder in sys.path)
    from importlib.util import find_spec

    # The folder that an uninstall leaves behind has no origin.
    return bool(getattr(find_spec(name), "origin", None))


def examine(facts, source, asks_for_gpus, companions):
    # type: (dict[str, object], str, bool, list[str]) -> None
    probe = types.ModuleType("probe")
    try:
        exec(source, vars(probe))
    except SyntaxError as error:
        facts["bad_probe"] = "has a syntax error in line %s: %s" % (error.lineno, error.msg)
        return
    for name in ("count_gpus", "compute"):
        if not hasattr(probe, name):
            facts["bad_probe"] = "does not define " + name
            return
    if hasattr(probe, "cuda_version"):
        facts["cuda"] = probe.cuda_version()
    facts["companions"] = [name for name in companions if is_installed(name)]
    answer(facts)
    if asks_for_gpus:
        facts["gpus"] = probe.count_gpus()


def main():
    # type: () -> None
    facts = {}  # type: dict[str, object]
    watcher = loaded_libraries.LoadWatcher()
    try:
        facts["version"] = str(importlib.import_module(sys.argv[1]).__version__)
        if len(sys.argv) > 2:
            examine(facts, sys.argv[2], sys.argv[3] == "--gpus", sys.argv[4:])
    except Exception as error:
        facts["error"] = "exception"
        facts["message"] = "".join(traceback.format_exception_only(type(error), error))
        facts["failed_load"] = watcher.load_behind(error) or {}
    facts["libraries"] = loaded_libraries.paths()
    answer(facts)


main()
