"""Prints, as JSON, the settings that `pip download` would take from its files and variables.

The Python may be as old as 2.7: hence type comments.
"""

import io
import json
import os
import sys

if sys.version_info[0] >= 3:
    from configparser import RawConfigParser
else:
    from ConfigParser import RawConfigParser


def settings_files():
    # type: () -> list[str]
    named = os.environ.get("PIP_CONFIG_FILE")
    if named == os.devnull:
        return []
    if os.name == "nt":
        files = [os.path.join(os.environ.get("PROGRAMDATA", ""), "pip", "pip.ini")]
        if named and os.path.exists(named):
            return files + [named]
        return files + [
            "~/pip/pip.ini",
            os.path.join(os.environ.get("APPDATA", "~"), "pip", "pip.ini"),
        ]
    shared = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(os.pathsep)
    files = [os.path.join(folder, "pip", "pip.conf") for folder in shared] + ["/etc/pip.conf"]
    if named and os.path.exists(named):
        return files + [named]
    own = os.environ.get("XDG_CONFIG_HOME") or "~/.config"
    return files + ["~/.pip/pip.conf", os.path.join(own, "pip", "pip.conf")]


def normalised(name):
    # type: (str) -> str
    name = name.lower().replace("_", "-").lstrip("-")
    return {"default-timeout": "timeout", "pypi-url": "index-url"}.get(name, name)


def read_file(path, sections):
    # type: (str, dict[str, dict[str, str]]) -> None
    parser = RawConfigParser()
    try:
        with io.open(path, encoding="utf-8-sig") as file:
            (getattr(parser, "read_file", None) or getattr(parser, "readfp"))(file)  # noqa: B009
    except (IOError, OSError):
        return
    except Exception as error:
        # The error's own text would quote a line, which may hold a password.
        sys.exit(path + " is not a file of pip's settings (" + type(error).__name__ + ")")
    for section in filter(parser.has_section, sections):
        sections[section].update((normalised(key), text) for key, text in parser.items(section))


def main():
    # type: () -> None
    sections = {"global": {}, "download": {}}  # type: dict[str, dict[str, str]]
    for path in settings_files():
        read_file(os.path.expanduser(path), sections)
    variables = {normalised(key[4:]): text for key, text in os.environ.items() if key[:4] == "PIP_"}
    settings = {}  # type: dict[str, str]
    for layer in (sections["global"], sections["download"], variables):
        settings.update((key, text) for key, text in layer.items() if text)
    json.dump(settings, sys.stdout)


main()
