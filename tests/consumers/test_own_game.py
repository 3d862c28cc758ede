"""A game that is built outside the tree, against the installed headers alone."""

import shutil

import pytest
from hosts import ROOT, STRICT, needed_libraries, run


@pytest.mark.parametrize("visibility", ["default", "hidden"])
def test_the_installed_program_loads_it(prefix, visibility, tmp_path):
    source = shutil.copy(ROOT / "examples/games/reversi.c", tmp_path)
    library = tmp_path / "my game.so"
    flags = [*STRICT, "-Wno-unused-parameter", f"-fvisibility={visibility}"]
    flags += ["-std=c99", "-shared", "-fPIC", *prefix.pkg_config("--cflags")]
    run("cc", *flags, source, "-o", library)
    assert not any("boardkit" in name for name in needed_libraries(library))
    output = run(prefix.path / "bin/boardkit", "--rules", library, "perft", "example.reversi")
    assert output.split()[2:] == ["1", "4", "2", "12", "3", "56"]
