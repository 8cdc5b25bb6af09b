"""Planning a source build. tests/real/test_source_build.py carries one out."""

import shutil

from support import ROOT

OLD = 'tensorflow: {version: "0.9", build: true}\ncuda: "8.0"\ncudnn: "5.0"\npython: "2.7"\n'


def plan_for(project, text, system, *arguments, **options):
    (project.folder / "host.yaml").write_text(f"os: {system}\ngpus: [GTX 1080]\ndriver: none\n")
    return project.write(text).json("plan", "--host", "host.yaml", *arguments, **options)


def installs(plan):
    return {item["component"]: item for item in plan["actions"] if item["kind"] == "install"}


def test_the_plan_for_2016_lists_every_prerequisite(cold):
    plan = plan_for(cold, OLD, "ubuntu 16.04")
    listed = installs(plan)
    assert (listed["bazel"]["version"], listed["jdk"]["version"]) == ("0.3.0", "8")
    assert [listed[name]["source"] for name in ("swig", "zlib", "libcurl", "gcc")] == ["apt"] * 4
    assert listed["tensorflow"]["capabilities"] == ["6.1"]
    assert plan["stack"]["cuda"].startswith("8.0") and plan["stack"]["cudnn"].startswith("5.0")
    text = " ".join(cold.run("plan", "--host", "host.yaml").stdout.split())
    for words in ("Bazel 0.3.0", "JDK 8", "swig", "zlib1g-dev", "libcurl", "capability 6.1"):
        assert words in text


def test_the_plan_says_how_far_a_recipe_has_been_taken(cold):
    for release, says in [("2.15", "never been run on the real source"), ("2.21", "`configure`")]:
        plan = plan_for(cold, f'tensorflow: {{version: "{release}", build: true}}', "ubuntu 24.04")
        assert says in " ".join(plan["warnings"])


def test_a_release_with_no_wheel_offers_the_build(cold):
    assert "build: true" in plan_for(cold, 'tensorflow: "0.11"', "ubuntu 16.04")["blockers"][-1]


def test_a_bazel_with_no_digest_has_to_be_named(cold):
    text = 'tensorflow: {version: "1.2", build: {}}'
    assert "bazel: FILE" in " ".join(plan_for(cold, text, "ubuntu 16.04")["blockers"])
    text = text.replace("{}", "{bazel: host.yaml}")
    assert "bazel" not in " ".join(plan_for(cold, text, "ubuntu 16.04")["blockers"])


def test_a_folder_says_which_release_it_is(cold):
    shutil.copytree(ROOT / "tests/real/workspace", cold.folder / "tf")
    text = "tensorflow: {version: latest, build: {from: tf}}"
    assert plan_for(cold, text, "ubuntu 24.04")["stack"]["tensorflow"] == "2.18.0"
    for old, new, says in [
        ("latest", "'2.19'", "holds TensorFlow 2.18.0"),
        ("from: tf", "from: .", "does not hold TensorFlow's source"),
        ("from: tf", "from: nowhere", "is not a folder"),
    ]:
        failed = plan_for(cold, text.replace(old, new), "ubuntu 24.04", code=2)
        assert says in failed["error"]["message"]
