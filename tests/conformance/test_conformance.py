"""Gives script.txt to a runner in each language, and judges their answers.

A runner reads steps from its standard input and writes an answer to each. The character 0x1e ends a
step or an answer, and 0x1f parts a verb from its arguments. A constant is written in braces, as the
language names it; C has no names, and writes the group and the number.
"""

import json
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from runtimes import NATIVE, ROOT, RUNTIMES, run

HERE = Path(__file__).parent
NAMES = {
    f"{group['name']}:{constant['value']}": constant["name"]
    for group in json.loads((ROOT / "bindings/api.json").read_text())["constants"]
    for constant in group["values"]
}


class Step(NamedTuple):
    line: int
    words: list[str]
    expected: str


def plain(text):
    """Each language spells a constant in its own way."""

    def name(found):
        return NAMES.get(found[1], found[1]).replace("_", "").lower()

    return re.sub(r"\{([\w:-]+)\}", name, text)


def read_steps():
    script = (HERE / "script.txt").read_text(encoding="utf-8")
    steps = []
    for found in re.finditer(r"^\w.*(\n +\S.*)*", script, re.MULTILINE):
        whole = re.sub(r"\n +", " ", found[0]).replace("\\n", "\n")
        step, arrow, expected = whole.partition(" =>")
        verb, _, arguments = step.partition(" ")
        words = [verb, *(arguments.split(" | ") if arguments else [])]
        line = script.count("\n", 0, found.start()) + 1
        steps.append(Step(line, words, expected.lstrip(" ") if arrow else "ok"))
    return steps


STEPS = read_steps()
TYPED = "".join("\x1f".join(step.words) + "\x1e" for step in STEPS)


def answers_in(output):
    return plain(output).split("\x1e")[:-1]


def faults(answers, answers_of_c):
    for index, (step, answer) in enumerate(zip(STEPS, answers, strict=True)):
        expected = step.expected
        if expected in ("~", "^"):
            expected = answers_of_c[index - (expected == "^")]
            if not expected or expected.startswith("error"):
                expected = "an answer"
        if answer != expected:
            yield f"line {step.line}, {step.words[0]}: {answer!r}, not {expected!r}"


@pytest.fixture(scope="session")
def answers_of_c(tmp_path_factory):
    program = tmp_path_factory.mktemp("c") / "runner"
    strict = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{ROOT}/include"]
    library = [f"-L{NATIVE}", f"-Wl,-rpath,{NATIVE}", "-lboardkit", "-lm"]
    run("cc", *strict, HERE / "runner.c", "-o", program, *library)
    return answers_in(run(program, typed=TYPED))


def check(answers, answers_of_c):
    if found := list(faults(answers, answers_of_c)):
        pytest.fail("\n".join(found), pytrace=False)


def test_c(answers_of_c):
    check(answers_of_c, answers_of_c)


def test_python(answers_of_c):
    check(answers_in(run(sys.executable, HERE / "runner.py", typed=TYPED)), answers_of_c)


def test_javascript(answers_of_c):
    output = run("node", HERE / "runner.js", os.environ["BOARDKIT_MODULE"], typed=TYPED)
    check(answers_in(output), answers_of_c)


@pytest.mark.parametrize("kind", RUNTIMES)
def test_csharp(kind, answers_of_c, tmp_path):
    runtime = kind(tmp_path)
    output = runtime.run(runtime.compile("Runner", HERE / "Runner.cs"), typed=TYPED)
    check(answers_in(output), answers_of_c)


def test_every_wrong_answer_would_be_noticed(answers_of_c):
    wrong = [f"{answer}?" for answer in answers_of_c]
    assert len(list(faults(wrong, answers_of_c))) == len(STEPS) > 200
