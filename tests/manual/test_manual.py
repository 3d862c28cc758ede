"""Every `c` block of the README and the manual is a program or rules, and `ini` is a game."""

import re
import subprocess
from pathlib import Path

import gallery
import pytest
from pictures import LEVEL, MOVES, level, pictures

import boardkit as bk

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/release"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
HEADERS = "".join(path.read_text() for path in (ROOT / "include/boardkit").glob("*.h"))
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"(?:#|/\*) ([\w-]+\.(?:txt|c))\b")
OUTPUT = re.compile(r"\s*It prints:\s*```text\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def file_name(block):
    """The name that a block gives itself in a comment on its first line, if any."""
    named = FILE_NAME.match(block[2])
    return named[1] if named else ""


def is_rules(block):
    """Whether it is the rules of a game, which the programs of its page are linked with."""
    return "*bk_exported_rules(" in block[2]


def blocks(language):
    found = []
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for block in BLOCK.finditer(text):
            if block[1] == language and not is_rules(block):
                line = text.count("\n", 0, block.start()) + 1
                found.append(pytest.param(block, id=f"{page.name}:{line}"))
    assert found, f"no {language} block was found"
    return found


def run(*command, folder, typed=""):
    result = subprocess.run(
        command, cwd=folder, input=typed, capture_output=True, text=True, timeout=120, check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def write_files(text, folder):
    for block in BLOCK.finditer(text):
        if name := file_name(block):
            (folder / name).write_text(block[2], encoding="utf-8")


def compile_program(*arguments, folder):
    strict = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
    library = [f"-I{ROOT}/include", f"-L{BUILD}", f"-Wl,-rpath,{BUILD}", "-lboardkit"]
    run("cc", *strict, *arguments, *library, "-o", "main", folder=folder)
    return folder / "main"


def build(block, folder):
    """Compiles a program beside the named files of its page."""
    write_files(block.string, folder)
    (folder / "main.c").write_text(block[2], encoding="utf-8")
    rules = [file_name(other) for other in BLOCK.finditer(block.string) if is_rules(other)]
    lenience = ["-Wno-unused-parameter"] if rules else []
    return compile_program(*lenience, "main.c", *rules, folder=folder)


@pytest.mark.parametrize("block", blocks("c"))
def test_a_program_compiles_runs_and_prints_what_the_page_says(block, tmp_path):
    output = run(build(block, tmp_path), folder=tmp_path)
    if promised := OUTPUT.match(block.string, block.end()):
        assert output == promised[1]


@pytest.mark.parametrize("block", blocks("ini"))
def test_a_level_a_save_or_a_kit_loads(block, tmp_path):
    (tmp_path / "file.txt").write_text(block[2], encoding="utf-8")
    kinds = re.findall(r"^special-(\S+) *=", block[2], re.MULTILINE)
    is_kit = kinds and not re.search(r"^game *=", block[2], re.MULTILINE)
    opened = (f"match3(start-with={kinds[0]}:1)", "--kit") if is_kit else ()
    shown = run(BUILD / "bin/boardkit", "show", *opened, "file.txt", folder=tmp_path)
    assert shown.startswith("game = ")


def test_the_commands_of_your_own_game_print_what_the_page_shows(tmp_path):
    """A line with `> ` is typed, and `...` stands for any lines."""
    page = (ROOT / "docs/own-game.md").read_text(encoding="utf-8")
    write_files(page, tmp_path)
    (tmp_path / "include").symlink_to(ROOT / "include")
    (tmp_path / "examples").mkdir()
    (tmp_path / "examples/run").symlink_to(BUILD / "bin/boardkit")
    steps = re.findall(r"^\$ (.*)\n((?:(?!\$ |```).*\n)*)", page, re.MULTILINE)
    assert len(steps) >= 3
    for command, shown in steps:
        typed = "".join(re.findall(r"^> (.*\n)", shown, re.MULTILINE))
        output = run("sh", "-c", command, folder=tmp_path, typed=typed)
        pattern = ".*".join(map(re.escape, shown.split("...\n")))
        assert re.fullmatch(pattern, output, re.DOTALL), output


def pieces_on(frame, cols):
    """The pieces that the tutorial's game has drawn in a frame, by cell."""
    drawn = re.findall(r"\033\[(\d+);(\d+)H\033\[30;48;5;\d+m (..)", frame)
    return {(int(y) - 2) // 2 * cols + (int(x) - 4) // 4: piece[0] for y, x, piece in drawn}


def pieces_of(game):
    symbols = [game.format_contents(contents)[0] for contents in game.cells]
    return {cell: symbol for cell, symbol in enumerate(symbols) if symbol in "*ABCDEFGH"}


def test_the_tutorials_game_shows_the_real_board_after_every_move(tmp_path):
    game, bot = level(), bk.Bot("greedy")
    boards = [pieces_of(game)]
    opening = [*MOVES, "hit f5", "shuffle"]
    while not game.is_over:
        game.play(opening.pop(0) if opening else bot.choose(game))
        boards.append(pieces_of(game))

    program = compile_program(LEVEL.with_name("play.c"), folder=tmp_path)
    typed = "".join(f"{entry.text}\n" for entry in game.history)
    output = run(program, "seed=4", folder=LEVEL.parent, typed=typed)
    at_rest = [frame for frame in output.split("\033[J") if "moves left" in frame]
    assert [pieces_on(frame, game.cols) for frame in at_rest] == boards
    assert output.endswith(f"Stars: {game.stars}\n")


@pytest.mark.parametrize(
    ("page", "file"), [("tutorial.md", LEVEL), ("gallery.md", ROOT / "examples/levels/locks.txt")]
)
def test_a_level_that_a_page_quotes_is_its_file(page, file):
    assert f"```ini\n{file.read_text('utf-8')}```" in (ROOT / "docs" / page).read_text("utf-8")


def test_the_tutorial_quotes_all_the_motion_of_its_pixi_client():
    source = (ROOT / "examples/pixi/motion.js").read_text("utf-8")
    assert f"```javascript\n{source}```" in (ROOT / "docs/tutorial.md").read_text("utf-8")


def test_the_readmes_rules_are_those_that_the_manual_runs():
    (rules,) = re.findall(r"```js\n.*?```", PAGES[0].read_text("utf-8"), re.DOTALL)
    assert rules in (ROOT / "docs/own-game-javascript.md").read_text("utf-8")


def test_the_pictures_are_current():
    stale = [path.name for path, svg in pictures().items() if path.read_text("utf-8") != svg]
    assert stale == [], "tests/manual/run --update draws them again"


@pytest.mark.parametrize(
    ("page", "prefix", "levels"),
    [("gallery.md", "gallery", gallery.levels), ("kit.md", "kit", gallery.kit_levels)],
)
def test_a_gallery_shows_each_level_with_its_picture(page, prefix, levels):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    link = r"/(?:levels|kit-gallery)/(.*)\.txt\)"
    shown = re.findall(rf"{link}(?:.*\n)+?\n!.*\(images/{prefix}-\1\.svg\)", text)
    assert sorted(shown) == sorted(levels())
    drawn = {path.stem for path in ROOT.glob(f"docs/images/{prefix}-*")}
    assert drawn == {f"{prefix}-{name}" for name in shown}


def test_the_kits_gallery_quotes_each_declaration_and_shows_each_kind_at_work():
    declaration = re.compile(r"^((thing|special|combo)-(\S+) = .*)$", re.MULTILINE)
    declared = declaration.findall(gallery.KIT.read_text(encoding="utf-8"))
    assert declaration.findall((ROOT / "docs/kit.md").read_text(encoding="utf-8")) == declared
    levels, events = gallery.kit_levels(), set()
    assert {name for _, key, name in declared if key != "combo"} <= set(levels)
    for name, (game, moves) in levels.items():
        for move in moves:
            game.play(move)
            events.update(event.kind.name for event in game.events)
        assert game.outcome is not bk.Outcome.LOST, name
    assert {"LAYER", "LEAVE", "THROW", "GROW", "EXIT", "FLIGHT"} <= events


def test_the_gallery_shows_every_kind_of_thing_and_event_and_loses_no_level():
    seen, events = set(), set()
    for name, (game, moves) in gallery.levels().items():
        seen.update(map(bk.Contents.of, game.cells))
        for move in moves:
            game.play(move)
            events.update(event.kind.name for event in game.events)
        assert game.outcome is not bk.Outcome.LOST, name
    assert {parts.thing for parts in seen} == set(bk.Thing) - {bk.Thing.DECLARED}
    assert {parts.special for parts in seen} == set(bk.Special) - {bk.Special.DECLARED}
    match3_events = {kind.name for kind in bk.EventKind} - {"MOVE", "DICE", "LEAVE", "THROW"}
    assert match3_events - events <= {"TRANSFORM", "SHUFFLE", "ENTER"}


def prose_of(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)$", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)", prose_of(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors_of(target), link


def test_the_readmes_table_lists_every_page_once():
    rows = re.findall(r"^\|.*", prose_of(PAGES[0]), re.MULTILINE)
    listed = re.findall(r"\]\((docs/.*?)\)", "".join(rows))
    assert sorted(ROOT / name for name in listed) == PAGES[1:]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_holds_no_numbered_entity(page):
    """Doxygen shows one as it is written. In a table, write a bar with a backslash before it."""
    assert re.findall(r"&#\w+;", prose_of(page)) == []


def test_every_module_has_a_summary_of_its_own():
    """Without one, Doxygen lists a module under whatever sentence comes first."""
    assert "@defgroup" in HEADERS
    assert re.findall(r"@defgroup .*\n(?! \* @brief .+\.\n \*\n)", HEADERS) == []


def test_every_public_constant_has_a_comment():
    """Doxygen warns of every other kind of name, but not of these."""
    constants = re.findall(r"^.*\bBK_\w+ = .*$", HEADERS, re.MULTILINE)
    assert constants
    assert [line for line in constants if "/**<" not in line] == []
