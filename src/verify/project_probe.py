"""Imports a project's modules one after the other, and says how each went.

The argument is JSON with the folders to import from, and the modules with their names.

It runs in the environment's Python, which may be as old as 2.7, so types are in comments.
"""

import importlib
import json
import os
import sys
import traceback


def answer(results):
    # type: (list[dict[str, str]]) -> None
    text = "\ncudaprov-answer " + json.dumps({"results": results}) + "\n"
    # A module may have replaced sys.stdout.
    os.write(1, text.encode("ascii"))


def attempt(module, names):
    # type: (str, list[str]) -> dict[str, str]
    name = ""
    try:
        loaded = importlib.import_module(module)
        for name in names:
            if not hasattr(loaded, name):
                exec("from %s import %s" % (module, name), {})
    # A script may read its arguments, or exit, as it is imported.
    except (Exception, SystemExit) as error:
        plumbing = ("<", os.path.dirname(importlib.__file__) + os.sep)
        stack = traceback.extract_tb(sys.exc_info()[2])
        frames = [frame for frame in stack if not frame[0].startswith(plumbing)]
        is_absent = type(error).__name__ == "ModuleNotFoundError"
        return {
            "kind": "absent" if is_absent else type(error).__name__,
            "missing": (getattr(error, "name", "") or "") if is_absent else "",
            "message": traceback.format_exception_only(type(error), error)[-1].strip(),
            "place": "%s:%d" % (frames[-1][0], frames[-1][1]) if frames else "",
            "name": name,
        }
    return {}


def main():
    # type: () -> None
    question = json.loads(sys.argv.pop(1))
    sys.path[:0] = question["folders"]
    results = []  # type: list[dict[str, str]]
    for module, names in question["modules"]:
        # The next one may crash.
        answer(results)
        results.append(attempt(module, names))
    answer(results)
    os._exit(0)


main()
