"""Every stack passes an independent checker, and every alternative resolves as offered."""

import json
import os
import random
import re

import pytest
import yaml

from support import checker

SEED = int(os.environ.get("PROPERTY_SEED", "1"))
CASES = int(os.environ.get("PROPERTY_CASES", "500"))


def random_wish(pick):
    releases = [r for builds in checker.LIBRARIES["cudnn"].values() for r in builds["releases"]]
    tensorflow = pick.choice(list(checker.BUILDS)).split()[0]
    choices = {
        "tensorflow": (0.85, [tensorflow, tensorflow, "latest", f"<={tensorflow}"]),
        "python": (0.2, ["2.7", "3.5", "3.6", "3.7", "3.8", "3.10", "3.12", "3.14"]),
        "cuda": (0.2, list(checker.CUDA)),
        "cudnn": (0.15, [checker.series(release) for release in releases]),
        "tensorrt": (0.05, ["7", "8", "latest"]),
        "nccl": (0.05, ["2.16", "latest"]),
        "driver": (0.3, ["keep"]),
        "sources": (0.3, [["pip"], ["conda"], ["conda", "pip"]]),
    }
    return {
        key: pick.choice(values) for key, (odds, values) in choices.items() if pick.random() < odds
    }


def test_random_files_on_random_hosts(cold):
    pick = random.Random(SEED)
    chips = [chip for chip in checker.CHIPS.values() if chip.get("devices")]
    counts = {"stacks": 0, "conflicts": 0, "alternatives": 0}

    def plan(wish):
        done = cold.write(json.dumps(wish)).run("plan", "--json", "--host", "host.yaml", code=None)
        assert done.returncode in (0, 3), done.stderr
        if system == checker.WINDOWS:
            assert not re.search(r"\b(sudo|apt|runfile)\b", done.stdout)
        return json.loads(done.stdout)

    for _ in range(CASES):
        wish = random_wish(pick)
        cards = pick.sample(chips, pick.choice([0, 1, 1, 1, 2]))
        system = checker.WINDOWS if pick.random() < 0.25 else pick.choice(list(checker.SYSTEMS))
        loaded = pick.choice([None, pick.choice(list(checker.DRIVERS)) + ".99"])
        ids = ["10de:" + pick.choice(list(chip["devices"])) for chip in cards]
        host = {"os": system, "gpus": ids, "driver": loaded or "none"}
        (cold.folder / "host.yaml").write_text(json.dumps(host))
        print(wish, host)

        result = plan(wish)
        if result["ok"]:
            counts["stacks"] += 1
            checker.check(result["stack"], wish, cards, system, loaded)
            continue
        counts["conflicts"] += 1
        assert 2 <= len(result["conflict"]) <= 6 and result["symptom"]
        if result["allow"]:
            waived = plan(wish | {"allow": result["allow"]})
            assert any("Waived" in warning for warning in waived["warnings"])
        for alternative in result["alternatives"]:
            counts["alternatives"] += 1
            changed = wish | yaml.safe_load("\n".join(alternative["lines"]))
            assert plan(changed).get("stack") == alternative["stack"], changed
            served = [
                chip
                for chip in cards
                if "gpus" not in changed
                or "sm_" + chip["capability"].replace(".", "") in changed["gpus"]
            ]
            checker.check(alternative["stack"], changed, served, system, loaded)
    assert min(counts.values()) > CASES // 5, counts


@pytest.mark.parametrize(
    "change",
    [
        {"cuda": "10.2.89"},
        {"cudnn": "8.0.5.39"},
        {"python": "3.9"},
        {"driver": "410.48"},
        {"tensorflow": "2.3.4"},
    ],
)
def test_the_checker_can_fail(change):
    good = dict.fromkeys(["nccl", "tensorrt", "ptxas", "driver_modules"])
    good |= {"tensorflow": "2.2.3", "python": "3.8", "cuda": "10.1.243", "cudnn": "7.6.5.32"}
    good["driver"] = "440.33"
    context = ({"tensorflow": "2.2"}, [checker.CHIPS["GP104"]], "ubuntu 22.04")
    checker.check(good, *context, "440.33")
    with pytest.raises(AssertionError):
        checker.check(good | change, *context, change.get("driver", "440.33"))
