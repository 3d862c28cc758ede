"""Boards that are drawn from their looks."""

from pathlib import Path

from program import BIN, ROOT, run, run_on_terminal

HEX = (f"--rules={BIN.parent}/games/hex.so", "example.hex(size=3)")


def with_look(look):
    """Hex under another look."""
    source = (ROOT / "examples/games/hex.c").read_text(encoding="utf-8")
    escaped = look.encode("unicode_escape").decode()
    Path("own.c").write_text(source.replace(".look = look", f'.look = "{escaped}"'))
    run("-shared", "-fPIC", f"-I{ROOT}/include", "own.c", "-o", "own.so", program="cc")
    return "--rules=own.so", HEX[1]


def test_hex_is_a_rhombus_with_its_rules_and_its_colours():
    board = """
    a b c
 1  . . .  1
  2  . X .  2
   3  O . .  3
      a b c
Key: X red stone; O blue stone
Red to move.
"""
    assert run("show", *HEX, "--after=b2 a3").endswith(board)
    output = run_on_terminal(*HEX, "--after=b2 a3", keys=b"quit\n")
    assert "Red wins by joining the top to the bottom" in output
    assert "\x1b[1;38;5;231;48;5;167mX\x1b[0m" in output


def test_points_have_their_lines_and_the_key_lists_any_that_cannot_be_drawn():
    look = "grid = points\nlines = a1-c1-c3-a3 a1-c3 c1-a3 a2-b1 a1-b3\npiece-1 = king glyph:♚"
    board = r"""
    a   b   c
 1  .---.---.
      x   / |
 2  .   ♚   .
      /   \ |
 3  .---.---.
Key: ♚ king; a1 is joined to b3
O to move.
"""
    assert run("show", *with_look(look), "--after=b2").endswith(board)


def test_the_authors_words_cannot_command_the_terminal():
    look = "about = a\x1b[2J\nplayer-0 = \x1b[H\npiece-1 = \x07 glyph:\x1b\n"
    output = run(*with_look(look), typed=["b2"])
    assert "a?[2J" in output
    assert not {"\x1b", "\x07"} & set(output)
