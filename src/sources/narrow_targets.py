"""Runs nvcc without the targets that none of the GPUs can run.

    narrow_targets.py NVCC 8.6,9.0 ARGUMENTS...

Many a setup.py lists every GPU that its authors know, and each costs a whole compilation.
"""

import os
import re
import sys
from typing import List, Tuple

OPTIONS = ("-gencode", "--generate-code")
TARGET = re.compile(r"(sm|compute)_(\d+)([af]?)")


def runs_on(target: Tuple[str, str, str], gpu: int) -> bool:
    kind, number, suffix = target[0], int(target[1]), target[2]
    if suffix == "a":
        return number == gpu
    return number <= gpu and (number // 10 == gpu // 10 or (kind == "compute" and not suffix))


def narrowed(arguments: List[str], gpus: List[int]) -> List[str]:
    kept: List[str] = []
    has_target = False
    rest = iter(arguments)
    for argument in rest:
        words = [argument, next(rest, "")] if argument in OPTIONS else [argument]
        if argument.split("=")[0] in OPTIONS:
            targets = TARGET.findall(words[-1].rpartition("code=")[2])
            if targets and not any(runs_on(one, gpu) for one in targets for gpu in gpus):
                continue
            has_target = True
        kept += words
    # A file that is for other GPUs alone may not compile for nvcc's default target.
    return kept if has_target else arguments


if __name__ == "__main__":
    nvcc, capabilities = sys.argv[1:3]
    numbers = [int(one.replace(".", "")) for one in capabilities.split(",")]
    os.execvp(nvcc, [nvcc, *narrowed(sys.argv[3:], numbers)])
