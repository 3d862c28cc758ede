"""The package covers the C API: these read the headers and compare."""

import ctypes
import re

import pytest
from support import ROOT

import boardkit as bk
from boardkit import _answers, _details, _handles, _report, _ruleset
from boardkit._library import lib
from boardkit._signatures import SIGNATURES

HEADERS = re.sub(
    r"(?s:/\*.*?\*/)|(?m:^#.*)",
    "",
    "".join(path.read_text() for path in sorted((ROOT / "include/boardkit").glob("*.h"))),
)
FUNCTIONS = {
    name: [result, *([] if arguments == "void" else arguments.split(","))]
    for result, name, arguments in re.findall(r"BK_API\s+([^;(]*?)(bk_\w+)\(([^)]*)\);", HEADERS)
}
SCALARS = {
    "bk_allocator": ctypes.c_void_p,
    "bk_move": ctypes.c_int32,
    "bk_status": ctypes.c_int32,
    "char": ctypes.c_char,
    "double": ctypes.c_double,
    "int32_t": ctypes.c_int32,
    "int64_t": ctypes.c_int64,
    "uint64_t": ctypes.c_uint64,
    "void": None,
}


def ctype(declaration, is_result):
    is_const, name = "const" in declaration.split(), declaration.replace("const ", "").split()[0]
    if "*" not in declaration:
        return SCALARS[name]
    if name == "char" and is_const:
        return ctypes.c_char_p
    if is_result and is_const:  # lent, so it must not become a handle that frees itself
        return ctypes.c_void_p
    return getattr(_handles, f"{name[3:].title()}Handle", ctypes.c_void_p)


def test_every_function_is_declared_with_its_types():
    assert len(FUNCTIONS) == HEADERS.count("BK_API")
    expected = {
        name: tuple(ctype(part, index == 0) for index, part in enumerate(parts))
        for name, parts in FUNCTIONS.items()
    }
    assert expected == SIGNATURES


def test_every_function_is_exported():
    assert [name for name in FUNCTIONS if not hasattr(lib, name)] == []


def test_every_function_is_offered():
    package = ROOT / "bindings/python/boardkit"
    source = "".join(path.read_text() for path in package.rglob("*.py"))
    called = set(re.findall(r"(?:lib|lean)\.(bk_\w+)", source))
    freeing = {name for name in FUNCTIONS if name.endswith("_free")}
    assert set(FUNCTIONS) - called - freeing == {
        "bk_allocator_set",  # safe only while no handle exists, which Python cannot promise
        "bk_bot_choose",  # Bot.choose() makes the same choice in slices
    }


def test_every_constant_has_its_value():
    prefixes = {
        "": bk.Outcome,
        "BLAST_": bk.Blast,
        "DETAIL_": _details.Detail,
        "ERROR_": bk.Status,
        "EVENT_": bk.EventKind,
        "GOAL_": bk.GoalKind,
        "LINES_": bk.Lines,
        "MEASURE_": bk.Measure,
        "SPECIAL_": bk.Special,
        "STARS_BY_": bk.StarsBy,
        "THING_": bk.Thing,
        "WARNING_": bk.WarningCode,
        "WAY_": bk.Way,
    }
    ours = {prefix + one.name: one.value for prefix, kind in prefixes.items() for one in kind}
    ours["OK"] = ours.pop("ERROR_OK")
    ours.update(EMPTY=bk.EMPTY, HOLE=bk.HOLE, ANY_OUTCOME=_report.ANY_OUTCOME)
    ours.update(MOST_PLAYERS=8, MOST_KEYS=16, MOST_LISTED=_answers.MOST_LISTED)
    for number, word in enumerate(_ruleset._BOARD_MOVES):
        ours[f"MOVES_{word}".upper().replace("-", "_")] = number
    # C has these as BK_WINS(player), and as the measures that follow the third score.
    for player, word in enumerate(["THIRD", "FOURTH", "FIFTH", "SIXTH", "SEVENTH", "EIGHTH"], 2):
        assert ours.pop(f"{word}_WINS") == ours["LOST"] - 1 + player
        if player > 2:
            assert ours.pop(f"MEASURE_{word}_SCORE") == ours["MEASURE_THIRD_SCORE"] + player - 2
    assert ours == {name: int(n) for name, n in re.findall(r"\bBK_(\w+) = (-?\d+)", HEADERS)}


def field_of(declaration):
    if function := re.search(r"\(\*(\w+)\)", declaration):
        return function[1], ctypes.c_void_p
    name, length = re.search(r"(\w+)(?:\[(\w+)\])?$", declaration).groups()
    kind = ctype(declaration, is_result=False)
    if length and not length.isdigit():
        length = re.search(rf"{length} = (\d+)", HEADERS)[1]
    return name, kind * int(length) if length else kind


@pytest.mark.parametrize(("name", "body"), re.findall(r"struct bk_(\w+) \{(.*?)\}", HEADERS, re.S))
def test_record_has_its_layout(name, body):
    fields = [field_of(declaration) for declaration in body.split(";")[:-1]]
    record = getattr(_handles, f"{name.title().replace('_', '')}Record")
    assert list(record._fields_) == fields


def test_the_versions_agree():
    assert f'\nversion = "{bk.__version__}"\n' in (ROOT / "pyproject.toml").read_text()
