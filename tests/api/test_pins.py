"""The comparison itself, on a small API whose header is edited in each way."""

import subprocess
import sys
from pathlib import Path

import pytest

HEADER = """#include <stdint.h>
typedef int32_t bk_move;
enum { BK_ONE = 1, BK_TWO };
typedef struct bk_error { int32_t status; } bk_error;
typedef struct bk_edge { int64_t target; bk_move move; bk_move reply; } bk_edge;
int32_t bk_count(const bk_edge *edge);
"""


def compare(folder, header, *options, exports=("bk_count",)):
    (folder / "boardkit").mkdir(exist_ok=True)
    (folder / "boardkit/boardkit.h").write_text(header)
    (folder / "library.c").write_text("".join(f"void {name}(void) {{}}\n" for name in exports))
    subprocess.run(["clang", "-shared", "library.c", "-o", "library.so"], cwd=folder, check=True)
    command = [sys.executable, Path(__file__).with_name("pins.py"), ".", "library.so", "."]
    done = subprocess.run([*command, *options], cwd=folder, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("api")
    assert compare(folder, HEADER, "--update")[0] == 0
    return folder


def test_a_parameter_may_be_renamed(folder):
    assert compare(folder, HEADER.replace("*edge", "*way"))[0] == 0


def test_additions_ask_to_be_pinned(folder):
    header = HEADER.replace("BK_TWO", "BK_TWO, BK_THREE").replace("reply;", "reply; int64_t cost;")
    code, text = compare(folder, header + "void bk_more(void);", exports=("bk_count", "bk_more"))
    assert code == 1
    assert "BREAK" not in text
    for name in ("BK_THREE is new", "bk_edge.cost is new", "bk_edge was", "bk_more is new"):
        assert f"addition {name}" in text


def test_breaks_are_named(folder):
    header = (
        HEADER.replace("BK_ONE = 1, BK_TWO", "BK_TWO")
        .replace("const bk_edge", "bk_edge")
        .replace("int32_t status;", "int32_t status, line;")
        .replace("bk_move reply;", "bk_move extra; int64_t reply;")
    )
    code, text = compare(folder, header)
    assert code == 1
    for name in (
        "BK_ONE is gone",
        "BK_TWO was `2` and is now `0`",
        "bk_count was",
        "bk_error was `size 4` and is now `size 8`",
        "bk_edge.extra is new",
        "bk_edge.reply was",
    ):
        assert f"BREAK    {name}" in text


def test_exports_must_be_the_declared_functions(folder):
    code, text = compare(folder, HEADER, exports=("helper",))
    assert code == 1
    assert "bk_count is declared but not exported" in text
    assert "helper is exported but not declared" in text


def test_a_record_must_have_one_layout_everywhere(folder):
    code, text = compare(folder, HEADER.replace("reply;", "reply; int32_t unpadded;"))
    assert code == 1
    assert "differs on i686-linux-gnu" in text
