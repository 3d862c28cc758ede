"""What engines do to a library, and the sample."""

import re
import shutil
from pathlib import Path

import pytest
from runtimes import IS_SLOW, NATIVE, ROOT, Dotnet, run

import boardkit as bk

HOSTS = Path(__file__).parent / "hosts"
SAMPLE = ROOT / "examples/csharp/AnimateMatch3.cs"


def test_unloading_a_domain_stops_its_tasks(mono):
    program = mono.compile("Reload", HOSTS / "Reload.cs", HOSTS / "EndlessRules.cs")
    assert mono.run(program) == "unloaded\n" * 3


@pytest.mark.skipif(not IS_SLOW, reason="needs the .NET SDK: tests/run --all")
@pytest.mark.parametrize(
    ("work", "printed"),
    [
        ("tasks", ""),
        ("own rules", ""),
        ("awaited", ""),
        ("one after another", "True\n"),
        ("begun too late", ""),
    ],
)
def test_unloading_a_load_context_stops_its_tasks(built, work, printed, tmp_path):
    dotnet = built(Dotnet)
    script = ["-target:library", f"-r:{dotnet.assembly}", HOSTS / "BusyScript.cs"]
    run(*dotnet.compiler, *script, HOSTS / "EndlessRules.cs", f"-out:{tmp_path}/Project.dll")
    shutil.copy(dotnet.assembly, tmp_path)
    shutil.copy(NATIVE / "libboardkit.so", tmp_path)
    editor = dotnet.compile("GodotEditor", HOSTS / "GodotEditor.cs")
    assert dotnet.run(editor, tmp_path, 0, native="", WORK=work) == printed + "unloaded\n"


def test_a_web_build_finds_the_library_in_its_own_program_and_refuses_tasks(web, tmp_path):
    program = web.compile("WebBuild", HOSTS / "WebBuild.cs")
    output = web.run(program, native=tmp_path, LD_PRELOAD=NATIVE / "libboardkit.so")
    assert output == "c1\nno threads\n"


def test_numbers_from_a_later_release_pass_through(runtime, tmp_path):
    real = [f"-L{NATIVE}", f"-Wl,-rpath,{NATIVE}", "-Wl,--no-as-needed", "-lboardkit", "-ldl"]
    later = [HOSTS / "later_release.c", "-o", tmp_path / "libboardkit.so"]
    run("cc", "-shared", "-fPIC", "-Wall", "-Werror", f"-I{ROOT}/include", *later, *real)
    program = runtime.compile("LaterRelease", HOSTS / "LaterRelease.cs")
    assert runtime.run(program, native=tmp_path) == "True\n902 77 66 True\n-999 True\n"


def frames_of(output):
    """Each frame as its score, and what it writes at each row and column of the board."""
    frames = []
    for frame in output.split("\033[H\033[J")[1:]:
        written = re.findall(r"\033\[(\d+);(\d+)H\033\[[\d;]+m ([^\s\033]+)", frame)
        board = {((int(y) - 3) / 2, (int(x) - 3) / 4): text for y, x, text in written}
        frames.append((int(frame.split()[0]), board))
    return frames


def drawn(game):
    cells = enumerate(map(game.format_contents, game.cells))
    return game.scores[0], {divmod(cell, game.cols): text for cell, text in cells if text != "_"}


def test_the_sample_shows_every_position_and_the_way_between(tmp_path):
    output = run(ROOT / "examples/run", "csharp", "--save", "end.txt", folder=tmp_path)
    game = bk.Game.load(tmp_path / "end.txt")
    assert game.is_over
    assert output.endswith(f"{game.stars} of 3 stars\n")
    frames = frames_of(output)
    assert sum(any(y % 1 for y, _ in board) for _, board in frames) >= game.cursor
    rest = iter(frames)
    for cursor in range(game.cursor + 1):
        game.seek(cursor)
        assert drawn(game) in rest


def test_a_save_goes_to_python_and_back(runtime, tmp_path):
    sample = runtime.compile("AnimateMatch3", SAMPLE)
    level, save = tmp_path / "level.txt", tmp_path / "save.txt"
    level.write_text("game = match3\nname = Jardín 凍\nseed = 9\nx-music = ré\n", encoding="utf-16")

    output = runtime.run(sample, level, "--moves", 2, "--save", save)
    game = bk.Game.load(save)
    assert (game.cursor, drawn(game)) == (2, frames_of(output)[-1])
    assert (game.settings["name"], game.settings["x-music"]) == ("Jardín 凍", "ré")
    game.hit("c3")
    game.play(game.legal_moves[0])
    game.undo()
    game.save(save)

    output = runtime.run(sample, save, "--moves", 0, "--save", level)
    assert frames_of(output) == [drawn(game)]
    assert level.read_bytes() == save.read_bytes()

    save.write_bytes(save.read_bytes()[:-9])
    assert "cut short" in runtime.run(sample, save, status=1)
