"""Follows requirements through packages' metadata, and prints as JSON what they need and lack.

It imports none of those packages. The Python may be as old as 2.7: hence type comments.
"""

import io
import json
import re
import sys

from pip._vendor.packaging.requirements import Requirement
from pip._vendor.packaging.utils import canonicalize_name

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

    Fields = dict[str, list[str]]


def read_fields(path):
    # type: (str) -> Fields
    fields = {}  # type: Fields
    with io.open(path, encoding="utf-8", errors="replace") as file:
        for line in file:
            if not line.strip("\r\n"):
                break
            name, _, value = line.partition(":")
            fields.setdefault(name.lower(), []).append(value.strip())
    return fields


def parse(text):
    # type: (str) -> Requirement | None
    """Old packages have versions such as ">=5.1.*", which uv takes and a new pip does not."""
    for candidate in (text, re.sub(r"([<>]=?[^,;]*?)\.\*", r"\1", text)):
        try:
            return Requirement(candidate)
        except ValueError:
            continue
    return None


def allows(requirement, version):
    # type: (Requirement, str) -> bool
    try:
        return not requirement.specifier or requirement.specifier.contains(version, True)
    except ValueError:
        return True


def applies(requirement, extras):
    # type: (Requirement, list[str]) -> bool
    marker = requirement.marker
    return not marker or any(marker.evaluate({"extra": extra}) for extra in extras)


def overridden(requirement, overrides):
    # type: (Requirement, list[str]) -> Requirement | None
    """As in uv, overrides of which none applies here leave the package out."""
    name = canonicalize_name(requirement.name)
    own = [one for one in map(parse, overrides) if one and canonicalize_name(one.name) == name]
    return next((one for one in own if applies(one, [""])), None) if own else requirement


def follow(question):
    # type: (dict[str, Any]) -> dict[str, Any]
    packages = {name: read_fields(path) for name, path in question["packages"].items()}
    unmet = []
    seen = set()  # type: set[tuple[str, str]]
    pending = [(text, root, "", [""]) for root, text in enumerate(question["requirements"])]
    for text, root, asker, extras in pending:
        requirement = parse(text)
        if requirement is None or not applies(requirement, extras):
            continue
        name = canonicalize_name(requirement.name)
        requirement = overridden(requirement, question["overrides"])
        if requirement is None or name in question["ignored"].get(asker, []):
            continue
        requirement.marker = None
        fields = packages.get(name)
        version = fields["version"][0] if fields else ""
        if not fields or not allows(requirement, version):
            line = str(requirement)
            unmet.append({"line": line, "root": root, "asker": asker, "found": version})
        for extra in [""] + sorted(map(canonicalize_name, requirement.extras)):
            if not fields or (name, extra) in seen:
                continue
            seen.add((name, extra))
            provided = fields.get("provides-extra", [])
            spellings = [extra] + [word for word in provided if canonicalize_name(word) == extra]
            pending += [(line, root, name, spellings) for line in fields.get("requires-dist", [])]
    needed = sorted({name for name, _ in seen})
    for requirement in filter(None, map(parse, question["constraints"])):
        name = canonicalize_name(requirement.name)
        version = packages[name]["version"][0] if name in needed else ""
        if version and applies(requirement, [""]) and not allows(requirement, version):
            unmet.append({"line": str(requirement), "root": -1, "asker": "", "found": version})
    return {"needed": needed, "unmet": unmet}


with io.open(sys.argv[1], encoding="utf-8") as asked:
    json.dump(follow(json.load(asked)), sys.stdout)
