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


def answer(facts):
    # type: (dict[str, object]) -> None
    sys.stdout.write("\ncudaprov-answer " + json.dumps(facts) + "\n")
    sys.stdout.flush()


def mapped_libraries():
    # type: () -> list[str]
    """A path need not be UTF-8, so each byte beyond ASCII is marked as probe_child.hpp says."""
    with open("/proc/self/maps", "rb") as maps:
        paths = {line[line.index(b"/") :].rstrip(b"\n") for line in maps if b"/" in line}
    return [
        "".join(chr(byte) if byte < 128 else "\x01%02x" % byte for byte in bytearray(path))
        for path in sorted(paths)
        if b".so" in path
    ]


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
    try:
        facts["version"] = str(importlib.import_module(sys.argv[1]).__version__)
        if len(sys.argv) > 2:
            examine(facts, sys.argv[2], sys.argv[3] == "--gpus", sys.argv[4:])
    except Exception as error:
        facts["error"] = "exception"
        facts["message"] = "".join(traceback.format_exception_only(type(error), error))
    facts["libraries"] = mapped_libraries()
    answer(facts)


main()
