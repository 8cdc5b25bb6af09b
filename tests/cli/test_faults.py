"""A short, seeded run of tests/faults. scripts/sweep-faults runs the whole of it."""

import json
import os
import shutil

from support import ROOT, stand_ins
from support.throwaway_root import ThrowawayRoot


def test_no_fault_leaves_a_mixed_state(tmp_path, mirror, archives):
    (tmp_path / "root").mkdir()
    pip = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "/simple/six /simple/uv"}
    machine = ThrowawayRoot(tmp_path / "root", {"https_proxy": "http://127.0.0.1:9", **pip})
    try:
        stand_ins.add_wheel(machine.path("/"), "six", "1.0")
        stand_ins.add_uv(machine.path("/"))
        shutil.copytree(ROOT / "tests/faults", machine.path("/faults"))
        shutil.copytree(archives / "manifest", machine.path("/manifest"))
        # Two of the toolkit's archives make every kind of call that nine would.
        left_out = "libcufft libcurand libcusolver libcusparse cuda_cupti cuda_nvrtc libnvjitlink"
        release = {"12.5.1 x86_64": {"files": dict.fromkeys(left_out.split())}}
        fewer = {"format": 1, "downloads": {"cuda": {"releases": release}}}
        machine.write("/manifest/fewer.yaml", json.dumps(fewer))
        # ldconfig then has only cudaprov's folder and the system's own to read.
        machine.sh("rm -f /etc/ld.so.conf.d/*; ldconfig -X")
        options = os.environ.get("FAULT_OPTIONS", "1 0.015 14")
        table = machine.sh(f"/usr/bin/python3 -B /faults/main.py {mirror.plain_url} {options}")
    finally:
        machine.close()
    print(table)
    assert table.count("\n| ") == 8
