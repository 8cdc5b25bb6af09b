import pytest

from support import ROOT, checker


def releases(project, *filters):
    return [checker.series(row["tensorflow"]) for row in project.json("matrix", *filters)["rows"]]


def test_the_docs_page_is_current(cold):
    everything = [f"--{key}=latest" for key in ("tensorflow", "pytorch", "jax")]
    table = cold.run("matrix", "--format", "markdown", *everything).stdout
    assert (ROOT / "docs/matrix.md").read_text().endswith("\n\n" + table), "run scripts/update-docs"
    assert releases(cold) == [checker.series(label.split()[0]) for label in checker.BUILDS]


@pytest.mark.parametrize(
    "filters, expected",
    [
        (["--tensorflow", ">=2.15,<2.18"], ["2.17", "2.16", "2.15"]),
        (["--cuda", "10.1"], ["2.3", "2.2", "2.1"]),
        (["--cuda", "10.2"], []),
        (["--gpu", "2080ti", "--driver", "410.48"], ["2.0", "1.15", "1.14", "1.13"]),
        (["--gpu", "3090", "--tensorflow", "<2.6"], ["2.5", "2.4", "1.15", "1.15"]),
    ],
)
def test_filters(cold, filters, expected):
    assert releases(cold, *filters) == expected


def test_with_a_gpu_it_shows_what_a_plan_would_choose(cold):
    text = cold.run("matrix", "--gpu", "RTX 5090", "--tensorflow", "2.22").stdout
    assert "12.8.1" in text and "580 open" in text and "only PTX" in text


@pytest.mark.parametrize("option", ["--tensorflow", "--cuda", "--gpu", "--driver"])
def test_a_bad_filter_is_named(cold, option):
    assert cold.json("matrix", option, "bogus", code=2)["error"]["message"].startswith(option + ":")


def test_a_bad_overlay_is_named_with_its_line(cold):
    (cold.folder / "a.yaml").write_text('format: 1\ncuda:\n  "12.5":\n    target: ["7.5"]\n')
    assert "a.yaml:4:5: unknown key 'target'" in cold.run("matrix", "--manifest", ".").stderr
    (cold.folder / "a.yaml").write_text('format: 1\ncuda:\n  "12.5":\n    targets: [new]\n')
    assert "a.yaml:4:" in cold.json("matrix", "--manifest", ".", code=2)["error"]["message"]
    (cold.folder / "a.yaml").write_text("format: 2\n")
    assert cold.json("matrix", "--manifest", ".", code=2)["error"]["id"] == "format-too-new"
