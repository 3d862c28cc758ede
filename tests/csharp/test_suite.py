"""Runs each test that is written in C#."""

import re
from pathlib import Path

import pytest
from runtimes import NATIVE

SUITE = sorted((Path(__file__).parent / "suite").glob("*.cs"))
TESTS = [
    f"{path.stem}.{name}"
    for path in SUITE
    for name in re.findall(r"^    public static void (\w+)\(\)$", path.read_text(), re.MULTILINE)
]
assert TESTS


@pytest.fixture(scope="session")
def suite(runtime):
    return runtime.compile("Suite", *SUITE)


@pytest.mark.parametrize("name", TESTS)
def test(runtime, suite, name):
    assert runtime.run(suite, *name.split("."), folder=NATIVE) == ""
