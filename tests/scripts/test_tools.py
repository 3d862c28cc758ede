"""Runs copies of the scripts on a PATH where id, sudo and apt-get are stand-ins."""

import shutil
import subprocess
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parents[1]
APT_GET = """
echo "$*" >>"$LOG"
for word; do
    case $word in makes-*) ln -s "$PATH/touch" "$PATH/${word#makes-}" ;; esac
done
"""


class Machine:
    def __init__(self, root):
        self.root = root
        self.log = root / "apt.log"
        (root / "bin").mkdir()
        (root / "tests").mkdir()
        for name in ["tools.sh", "steps.sh"]:
            shutil.copy(TESTS / name, root / "tests")
        for name in ["date", "dirname", "env", "find", "ln", "mkdir", "touch"]:
            (root / "bin" / name).symlink_to(shutil.which(name))
        self.add("bin/id", "echo 1000")
        self.add("bin/apt-get", APT_GET)

    def add(self, name, body):
        (self.root / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.root / name).chmod(0o755)

    def run(self, body):
        self.add("tests/script", f"set -eu\n. tests/tools.sh\n. tests/steps.sh\n{body}")
        return subprocess.run(
            ["tests/script"],
            cwd=self.root,
            env={"PATH": self.root / "bin", "LOG": self.log},
            capture_output=True,
            text=True,
            check=False,
        )


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_nothing_is_installed_when_nothing_is_missing(machine):
    assert machine.run("need find:findutils /bin/sh:dash").returncode == 0
    assert not machine.log.exists()


@pytest.mark.parametrize(
    ("name", "body"), [("bin/id", "echo 0"), ("bin/sudo", 'shift; [ "$1" = true ] || exec "$@"')]
)
def test_root_or_sudo_installs_after_one_update(machine, name, body):
    machine.add(name, body)
    assert machine.run("need one:makes-one find:findutils").returncode == 0
    assert machine.run("need two:makes-two").returncode == 0
    calls = [line.split() for line in machine.log.read_text().splitlines()]
    assert [call[0] for call in calls] == ["update", "install", "install"]
    assert [call[-1] for call in calls[1:]] == ["makes-one", "makes-two"]


def test_anyone_else_is_told_what_to_install(machine):
    machine.add("bin/sudo", "exit 1")
    result = machine.run("need_compiler venv:python3-venv find:findutils; echo went on")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.endswith(" gcc libc6-dev cmake ninja-build python3-venv\n")
    assert not machine.log.exists()


def test_a_package_that_does_not_bring_the_tool_fails(machine):
    machine.add("bin/id", "echo 0")
    result = machine.run("need one:something-else")
    assert result.returncode == 1
    assert "one is still missing" in result.stderr


def test_a_step_stops_at_its_first_failure_and_later_steps_still_run(machine):
    result = machine.run("bad() { false; echo went on; }; step one bad; step two true; finish")
    assert result.returncode == 1
    assert "went on" not in result.stdout
    summary = [line.split()[:2] for line in result.stdout.splitlines()[-2:]]
    assert summary == [["one", "FAILED"], ["two", "ok"]]
