import re

from support.windows_tools import BUILD


def test_the_unit_tests_pass_as_a_windows_program(machine):
    output = machine.run(BUILD / "tests/unit_tests.exe", "--no-colors").stdout
    assert int(re.search(r"test cases: *\d+ \| *(\d+) passed \| *0 failed", output)[1]) > 100
