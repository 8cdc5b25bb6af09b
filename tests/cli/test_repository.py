"""The files that the project ships, and the direction of its includes."""

import re

import jsonschema
import pytest
import yaml

from support import ROOT, schemas

# Each folder may include its own headers and those of the rows below it.
LAYERS = [
    {"manual"},
    {"cli", "tools"},
    {"engine"},
    {"doctor", "project", "export"},
    {"verify", "system"},
    {"assemble"},
    {"sources"},
    {"plan"},
    {"resolve"},
    {"store", "host", "net"},
    {"model", "binary"},
    {"os"},
    {"base", "embedded"},
]


@pytest.mark.parametrize("name", ["bundle", "env", "host", "lock", "manifest", "output"])
def test_schemas_are_valid_and_refuse_nonsense(name):
    jsonschema.Draft7Validator.check_schema(schemas.load(name))
    with pytest.raises(jsonschema.ValidationError):
        schemas.validate({"format": 1, "ok": True, "nonsense": 1}, name)


@pytest.mark.parametrize("path", sorted(ROOT.glob("manifests/*.yaml")), ids=lambda path: path.name)
def test_manifest_files_match_the_schema(path):
    schemas.validate(yaml.safe_load(path.read_text()), "manifest")


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.yaml")), ids=lambda path: path.name)
def test_examples_match_the_schema_and_resolve(cold, path):
    host = ROOT / "examples/host.yaml"
    schemas.validate(yaml.safe_load(path.read_text()), "host" if path == host else "env")
    if path != host:
        assert not cold.write(path.read_text()).json("plan", "--host", host)["blockers"]


def test_the_env_schema_has_the_keys_that_the_binary_takes(cold):
    message = cold.write("zzz: 1").plan(code=2)["error"]["message"]
    listed = re.search(r"The keys here are ([^.]+)\.", message)[1]
    keys = set(re.findall(r"\w+", listed)) - {"and"}
    assert keys == set(schemas.load("env")["properties"])


def test_includes_point_one_way():
    depth = {folder: index for index, layer in enumerate(LAYERS) for folder in layer}
    for path in ROOT.glob("src/*/*.[ch]pp"):
        own = path.parent.name
        for folder in re.findall(r'#include "(\w+)/', path.read_text()):
            assert folder == own or depth[folder] > depth[own] or folder == "embedded", path


def test_short_threads_start_through_in_background():
    """Its comment says what std::async alone does on Windows."""
    users = [path for path in ROOT.glob("src/**/*.[ch]pp") if "std::async(" in path.read_text()]
    assert users == [ROOT / "src/base/parallel.hpp"]


def test_no_two_headers_define_one_type():
    """The linker would pick one's destructor for both, without a word."""
    texts = [path.read_text() for path in ROOT.glob("src/*/*.hpp")]
    names = re.findall(r"^(?:struct|class) (\w+) [:{f]", "\n".join(texts), re.M)
    assert len(names) > 100 and len(names) == len(set(names))
