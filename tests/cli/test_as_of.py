"""`as_of` takes the packages, the framework and Python of a day."""

import json
import tarfile

import pytest

from support import BINARY, stand_ins
from support.clones import installable, release, versions, write

YEARS = {"1.0": "2023-01-01", "2.0": "2024-03-01", "3.0": "2025-03-01", "4.0": "2026-03-01"}


def dated(*packages, day="2024-03-01", more=""):
    return f"gpus: []\npython: {{version: '3.11', as_of: {day}, packages: {list(packages)}{more}}}"


def stack(project, text, gpu="RTX 3090", **options):
    (project.folder / "host.yaml").write_text(f"os: ubuntu 22.04\ngpus: [{gpu}]")
    return project.write(text).json("plan", "--host", "host.yaml", **options)


@pytest.mark.parametrize(
    "line, day, gpu, expected",
    [
        ("pytorch: latest", "2022-12-14", "RTX 3090", ("1.13.0", "3.10")),
        ("pytorch: latest", "2022-12-15", "RTX 3090", ("1.13.1", "3.10")),
        ("pytorch: latest", "2020-05-01", "RTX 2080 Ti", ("1.5.0", "3.7")),
        ("pytorch: '>=2.1'", "2022-12-15", "RTX 3090", ("2.1.0", "3.10")),
        ("pytorch: '2.1'", "2020-05-01", "RTX 3090", ("2.1.2", "3.8")),
        ("tensorflow: '<2'", "2020-06-01", "RTX 2080 Ti", ("1.15.3", "3.7")),
        ("jax: latest", "2024-04-04", "RTX 3090", ("0.4.26", "3.10")),
    ],
)
def test_the_stack_is_that_of_the_day(cold, server, line, day, gpu, expected):
    plan = stack(cold, f"{line}\npython: {{as_of: {day}}}", gpu)
    assert (plan["stack"][line.split(":")[0]], plan["stack"]["python"]) == expected
    assert not any("moved" in warning for warning in plan["warnings"])
    assert server.requests == []


@pytest.mark.parametrize(
    "key, gpu, expected",
    [
        ("pytorch", "RTX 3090", ("1.7.1", "3.7")),
        ("pytorch", "RTX 5090", ("2.7.0", "3.9")),
        ("tensorflow", "RTX 3090", ("2.4.0", "3.7")),
    ],
)
def test_a_new_card_gets_the_oldest_release_that_has_code_for_it(cold, key, gpu, expected):
    plan = stack(cold, f"{key}: latest\npython: {{as_of: 2020-06-01}}", gpu)
    assert (plan["stack"][key], plan["stack"]["python"]) == expected
    assert f"is moved to {expected[0]}" in " ".join(plan["warnings"])


def test_tensorflow_1_never_becomes_2(cold):
    text = "tensorflow: latest\npython: {as_of: 2019-06-01}"
    assert stack(cold, text)["stack"]["tensorflow"] == "1.15.5"
    output = stack(cold, text + "\ngpus: [RTX 5090]", code=3)
    assert "TensorFlow 1.13" in " ".join(output["conflict"])
    assert "gpus: []" in " ".join(output["advice"])


def test_a_known_package_is_predicted_as_it_was(cold):
    text = "python: {{as_of: {}, packages: [{}]}}"
    assert stack(cold, text.format("2024-03-01", "onnxruntime-gpu"))["stack"]["cuda"][:2] == "11"
    assert stack(cold, text.format("2025-12-01", "vllm"))["stack"]["pytorch"] == "2.9.0"
    # The manifest knows no xformers that old, and so must not move PyTorch for a later one.
    older = stack(cold, "pytorch: latest\n" + text.format("2023-06-01", "xformers"))
    assert older["stack"]["pytorch"] == "2.0.1"


def test_every_release_that_an_index_has_is_dated():
    for framework in json.loads((BINARY.parent / "manifest.json").read_text())[
        "frameworks"
    ].values():
        for build in framework.get("builds", {}).values():
            if build.get("package") != "none":
                assert set(build["releases"]) - {"0.12.0"} <= set(framework["released"])


@pytest.mark.parametrize("day", ["yesterday", "2023-02-30", "16/11/2022", "2022-11", "2022-257-1"])
def test_a_bad_date_is_refused(cold, day):
    message = cold.write(dated(day=day)).plan(code=2)["error"]["message"]
    assert "env.yaml:2" in message and "2022-11-16" in message


def test_packages_and_what_they_need_are_of_the_day_and_follow_it(cold, server):
    release(server, "below", YEARS)
    release(server, "top", YEARS, requires=["below"])
    cold.write(dated("top")).apply(TZ="Asia/Tokyo")
    assert versions(cold) == {"top": "2.0", "below": "2.0"}
    assert not cold.apply("--locked")["changed"]
    cold.write(dated("top", day="2025-06-01"))
    assert cold.apply("--locked", code=1)["error"]["id"] == "lock-differs"
    cold.apply()
    assert versions(cold) == {"top": "3.0", "below": "3.0"}
    cold.write("gpus: []\npython: {version: '3.11', packages: [top]}").apply()
    assert versions(cold)["top"] == "3.0"
    cold.apply("--upgrade")
    assert versions(cold)["top"] == "4.0"


def test_a_later_pin_takes_along_only_what_it_needs(cold, server):
    for name in ("needed", "loose", "other", "bounded"):
        release(server, name, YEARS)
    release(server, "late", {"1.0": "2023-01-01"})
    release(server, "late", {"5.0": "2025-06-01"}, requires=["needed>=3", "loose"])
    release(server, "young", {"0.0.1": "2025-01-01", "1.0": "2026-01-01"})
    notes = (
        cold.write(dated("late==5.0", "other", "bounded>2", "young")).run("lock", "--user").stderr
    )
    held = {"loose": "2.0", "other": "2.0"}
    assert versions(cold) == held | {
        "late": "5.0",
        "needed": "3.0",
        "bounded": "3.0",
        "young": "1.0",
    }
    notes = " ".join(notes.split())
    assert "later release: bounded 3.0, late 5.0 and needed 3.0." in notes
    assert "no release by then: young 1.0." in notes
    cold.run("add", "--user", "--yes", "extra")
    assert versions(cold)["needed"] == "3.0"


def test_files_with_no_upload_time_are_never_dropped(cold, server):
    release(server, "held", YEARS, requires=["six"])
    release(server, "mixed", {"1.0": "2023-01-01", "2.0": None})
    notes = cold.write(dated("held", "mixed")).run("lock", "--user").stderr
    assert versions(cold) == {"held": "2.0", "mixed": "2.0", "six": "1.0"}
    assert "no upload times: mixed 2.0 and six 1.0." in " ".join(notes.split())


def test_pip_says_that_it_cannot_hold_the_date(cold, server):
    release(server, "top", YEARS)
    notes = cold.write(dated("top")).run("lock", "--user", PIP_NO_CLEAN="0").stderr
    assert versions(cold) == {"top": "4.0"} and "Not held to 2024-03-01" in notes


def test_a_true_clash_is_not_blamed_on_the_date(cold, server):
    release(server, "top", YEARS, requires=["below<2"])
    release(server, "below", YEARS)
    facts = " ".join(cold.write(dated("top", "below>=3")).apply(code=3)["conflict"])
    assert "below>=3" in facts and "asks for top" in facts and "exclude-newer" not in facts


def test_a_moved_framework_brings_its_own_and_the_rest_stay(project, server):
    for name in ("sympy", "other"):
        release(server, name, YEARS)
    release(server, "torchdata", {"0.1": "2023-01-01", "0.2": "2025-05-10", "0.3": "2026-01-01"})
    stand_ins.add_torch(server.folder, "2.7.0+cu128", "12.8", "own/cu128", requires=["sympy"])
    for name in ("torchvision", "torchaudio"):
        (server.folder / "own/cu128" / name).mkdir()
    text = "pytorch: latest\nsources: [pip]\n" + dated("other", "torchdata").replace(
        "[]", "[RTX 5090]", 1
    )
    notes = (
        project.write(text).run("lock", "--user", CUDAPROV_PYTORCH_INDEX=f"{server.url}/own").stderr
    )
    expected = {"torch": "2.7.0+cu128", "sympy": "3.0", "torchdata": "0.2", "other": "2.0"}
    assert versions(project).items() >= expected.items()
    assert "later framework: sympy 3.0 and torchdata 0.2." in " ".join(notes.split())


def test_a_framework_that_only_a_dependency_brings_is_left_to_pip(cold, server):
    stand_ins.add_torch(server.folder, "2.9.1", "12.8")
    release(server, "jax", {"0.4.25": "2024-02-26"})
    release(server, "toolbox", YEARS, requires=["jax"])
    text = "pytorch: latest\nsources: [pip]\npython: {as_of: 2025-12-01, packages: [toolbox]}"
    notes = cold.write(text).run("lock", "--user").stderr
    assert "jax" not in cold.lock()["stack"] and versions(cold)["jax"] == "0.4.25"
    assert "JAX, which toolbox brings in, is left to pip" in " ".join(notes.split())


def test_the_index_variable_holds_for_a_framework_that_the_file_does_not_name(cold):
    text = "gpus: [RTX 3090]\npython: {as_of: 2022-06-01, packages: [timm]}"
    plan = json.dumps(cold.write(text).plan(CUDAPROV_PYTORCH_INDEX="http://127.0.0.1:9/own"))
    assert "127.0.0.1:9/own" in plan and "pytorch.org" not in plan


CHECKS_TOOL = "import tool\nassert tool.__version__ == {!r}, tool.__version__\n"


def needing(folder, tools):
    path = folder / "pyproject.toml"
    path.write_text(path.read_text().replace("requires = []", f"requires = {tools}"))


@pytest.mark.parametrize(
    "line, works_with, note",
    [("tool", "2.0", False), ("tool>=3", "3.0", False), ("tool", "4.0", True)],
)
def test_a_source_package_is_built_with_the_tools_of_the_day(
    cold, server, tmp_path, line, works_with, note
):
    release(server, "tool", YEARS)
    code = CHECKS_TOOL.format(works_with)
    stand_ins.publish_source_package(server, tmp_path / "old-1", code, build_requires=[line])
    server.uploads["old-1"] = "2023-01-01"
    notes = cold.write(dated("old")).run("apply", "--user", "--yes").stderr
    assert ("today's are tried" in " ".join(notes.split())) == note
    cold.run("run", "--", "python", "-c", "import old")


def test_an_old_setup_script_gets_the_tools_that_it_imports_unasked(cold, server, tmp_path):
    release(server, "pybind11", YEARS)
    release(server, "wheel", {"0.37": "2021-08-01"})
    # The index has neither Cython nor NumPy, so asking for one would fail the dated build.
    imports = "# from Cython\n'import numpy'\nimport os, pybind11 as tool"
    code = CHECKS_TOOL.replace("import tool", imports).format("2.0")
    source = tmp_path / "old-1"
    stand_ins.publish_source_package(server, source, code)
    backend = (
        source / "backend.py"
    ).read_text() + "\nimport sys\n__legacy__ = sys.modules[__name__]"
    files = {"setuptools/__init__.py": "", "setuptools/build_meta.py": backend}
    release(server, "setuptools", {"65.0": "2022-08-14"}, files=files)
    (source / "pyproject.toml").unlink()
    (source / "setup.py").write_text(code)
    with tarfile.open(server.folder / "simple/old/old-1.tar.gz", "w:gz") as archive:
        archive.add(tmp_path / "old-1", "old-1")
    cold.write(dated("old")).apply()
    assert versions(cold) == {"old": "1"}


def test_a_source_package_with_no_description_does_not_hand_over_to_pip(cold, server, tmp_path):
    stand_ins.publish_source_package(server, tmp_path / "old-1")
    with tarfile.open(server.folder / "simple/old/old-1.tar.gz", "w:gz") as archive:
        (tmp_path / "old-1/PKG-INFO").unlink()
        archive.add(tmp_path / "old-1", "old-1")
    release(server, "top", YEARS, requires=["old"])
    cold.write(dated("top")).apply()
    assert versions(cold) == {"top": "2.0", "old": "1"}


def test_an_editable_install_raises_setuptools_only_as_far_as_it_must(cold, server):
    days = {"58.0": "2021-09-01", "64.0": "2022-08-11", "80.0": "2025-04-01"}
    release(server, "setuptools", days)
    release(server, "wheel", {"0.37": "2021-08-01"})
    files = installable(cold.folder)
    files["backend.py"] = (
        CHECKS_TOOL.replace("import tool", "import setuptools as tool").format("64.0")
        + files["backend.py"]
    )
    write(cold.folder, files)
    needing(cold.folder, ["setuptools"])
    cold.write(dated(day="2022-01-01", more=", project: .")).apply()
    (cold.folder / "own.py").write_text("edited = True")
    cold.run("run", "--", "python", "-I", "-c", "from own import edited")
