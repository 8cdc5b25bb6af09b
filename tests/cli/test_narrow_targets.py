"""What nvcc is asked for, of a setup.py's own targets. tests/real/test_pytorch.py has nvcc."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "src/sources/narrow_targets.py"


def asked_for(gpus, arguments):
    command = [sys.executable, SCRIPT, "echo", gpus, *arguments]
    return subprocess.check_output(command, text=True).split()


@pytest.mark.parametrize(
    "gpus, listed, kept",
    [
        ("8.6", "sm_70 sm_80 sm_87 sm_90", "sm_80"),
        ("7.5,9.0", "sm_70 sm_80 sm_90a sm_100", "sm_70 sm_90a"),
        ("12.0", "sm_80 [sm_90,compute_90] compute_90a", "[sm_90,compute_90]"),
        ("10.3", "sm_100f sm_100a compute_90f", "sm_100f"),
        ("8.6", "lto_70 sm_70", "lto_70"),
        ("8.6", "sm_90a sm_100", "sm_90a sm_100"),
        ("8.6", "", ""),
    ],
)
@pytest.mark.parametrize("option", ["-gencode ", "-gencode=", "--generate-code="])
def test_only_what_a_gpu_can_run_is_compiled(gpus, listed, kept, option):
    def command(codes):
        targets = " ".join(f"{option}arch=compute_50,code={code}" for code in codes.split())
        return f"-c sm_70.cu {targets} -O3".split()

    assert asked_for(gpus, command(listed)) == command(kept)
