"""The manual's examples and links."""

import json
import os
import re
import shlex
import subprocess

import pytest
import yaml

from support import ROOT, schemas

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# Other programs in the examples, and the tests that run them.
RUN_ELSEWHERE = {
    "ansible-galaxy": "fleet",
    "ansible-playbook": "fleet",
    "apt": "tools",
    "cmake": "package",
    "tar": "package",
}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.S)


@pytest.mark.parametrize("text", [text for page in PAGES for text in blocks(page, "yaml")])
def test_yaml_examples_work(cold, text):
    document = yaml.safe_load(text)
    kind = "host" if "os" in document else "manifest" if "format" in document else "env"
    schemas.validate(document, kind)
    files = {
        "env": "tensorflow: latest",
        "host": "os: ubuntu 24.04\ngpus: [RTX 2080 Ti]",
        "manifest": "format: 1",
        kind: text,
    }
    made_up = {"tensorflow": "2.99.0", "marrow": "3.1.4"}
    framework = next(iter(document.get("frameworks", ["tensorflow"])))
    if kind == "manifest":
        files["env"] = f"{framework}: latest"
    (cold.folder / "newer").mkdir()
    (cold.folder / "newer/data.yaml").write_text(files["manifest"])
    (cold.folder / "host.yaml").write_text(files["host"])
    stack = cold.write(files["env"]).json("plan", "--host", "host.yaml", "--manifest", "newer")[
        "stack"
    ]
    assert (stack[framework] == made_up[framework]) == ("frameworks" in document)


def test_the_readmes_plan_is_real():
    assert blocks(PAGES[0], "text")[0] in (ROOT / "tests/golden/plan-2.2.txt").read_text()


def test_the_readmes_finding_is_real(cold):
    finding = blocks(PAGES[0], "text")[1]
    (cold.folder / "log").write_text(re.search(r"line 1  (.*)", finding)[1])
    assert cold.run("doctor", "--log", "log", "--log-only", code=1).stdout.startswith(finding)


def commands_in(text):
    """Each simple command as its words, without sudo, variables and redirections."""
    for part in re.split(r"\n|&&|\|", re.sub(r"#.*", "", text)):
        part = re.sub(r'eval "\$\((.*)\)"', r"\1", part.split(">")[0])
        part = part.replace("$URL", "http://127.0.0.1/a.deb").replace("$DIGEST", "0" * 64)
        words = shlex.split(re.sub(r"^\s*(sudo |\w+=\S+ )*", "", part))
        if words and words != ["source"]:
            yield words


@pytest.mark.parametrize(
    "page, shell",
    [(page, shell) for page in PAGES for shell in ("sh", "fish") if blocks(page, shell)],
    ids=lambda value: getattr(value, "name", value),
)
def test_shell_examples_are_commands_that_exist_with_options_that_they_take(cold, page, shell):
    for text in blocks(page, shell):
        subprocess.run([shell, "-n"], input=text, text=True, check=True)
        for program, *arguments in commands_in(text):
            if program in ("cudaprov", "build/cudaprov", "scripts/run"):
                # In an empty folder and with no consent, each stops soon after it has read them.
                arguments = [word for word in arguments if word != "--yes"]
                arguments += ["--dry-run"] * (arguments[0] == "monitor")
                done = cold.run("--json", *arguments, code=None)
                failure = json.loads(done.stdout).get("error", {}) if done.returncode else {}
                if failure.get("id") == "usage":
                    assert "--json" in failure["message"] or "--off" in failure["message"], failure
                    assert cold.run(*arguments, code=None).returncode == 0
                cold.file.unlink(missing_ok=True)
            elif "/" in program:
                assert os.access(ROOT / program, os.X_OK), program
            else:
                tests = (ROOT / "tests" / RUN_ELSEWHERE[program]).glob("*.py")
                assert any(program in path.read_text() for path in tests), program


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [heading.lower().strip("`").replace(" ", "-") for heading in headings]
