"""Files and command lines as they are typed on Windows, and what is for Linux only."""

import pytest


@pytest.mark.parametrize(
    "line",
    ["apply --system", "apply --replace-driver", "monitor", "export dockerfile", "env --format sh"],
)
def test_what_windows_lacks_is_exit_2(project, line):
    error = project.json(*line.split(), code=2)["error"]
    assert error["id"] == "unsupported"
    assert "for Linux only" in error["message"]


def test_the_help_leaves_out_what_windows_lacks(project):
    assert "monitor" not in project.run("/?").stdout
    options = project.run("apply", "/?").stdout
    assert "--locked" in options
    assert not [word for word in ("--system", "--replace-driver", "sudo") if word in options]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (r"python: {venv: \\server\share\v}", "a drive letter"),
        ("cuda: {from: //server/share/cuda.exe}", "a drive letter"),
        (r"cuda: {from: '%USERPROFILE%\cuda.exe'}", "not expanded"),
        (r'cuda: {from: "C:\Users\ada\cuda.exe"}', "single quotes"),
        (r'env: {DATA: "C:\new\table"}', "single quotes"),
        (r"cuda: {from: C:\Zoë\cuda.exe}", "Save the file as UTF-8"),
        ("name: con", "the name of a device"),
        ("name: a.", "ends in a dot"),
    ],
)
def test_a_mistake_in_the_file_is_named_with_its_line(project, text, words):
    project.file.write_text(f"gpus: []\n{text}\n", "cp1252")
    message = project.plan(code=2)["error"]["message"]
    assert "env.yaml:2:" in message and words in message


def test_a_mistake_in_a_path_is_named(project):
    def refusal(*arguments, **variables):
        return project.plan(*arguments, code=2, **variables)["error"]["message"]

    (project.folder / "env.yaml.txt").write_text("gpus: []")
    assert "env.yaml.txt" in refusal()
    project.write("gpus: []")
    assert "a drive letter" in refusal(r"\\server\share\env.yaml")
    assert "Leave that backslash out" in refusal(r'C:\my project"')
    assert "a drive letter" in refusal(CUDAPROV_HOME=r"\\server\share")
    assert "cannot keep its data" in refusal(CUDAPROV_HOME=r'"C:\data"')
