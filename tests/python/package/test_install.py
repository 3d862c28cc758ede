"""Each way to install gives a package that runs in a clean environment, outside the checkout."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest
from support import ROOT

CLEAN = {
    name: value
    for name, value in os.environ.items()
    if name not in ("BOARDKIT_LIBRARY", "PYTHONPATH")
}
# One optimised build shows that it works. The other ways differ only in how they get the source.
QUICK_BUILD = "--config-settings=cmake.build-type=Debug"
# Each compiles the whole library again.
pytestmark = pytest.mark.skipif("BOARDKIT_SLOW_TESTS" not in os.environ, reason="runs with --all")
PROBE = """
import sys
from importlib import resources
import boardkit as bk
assert bk.__file__.startswith(sys.prefix)
assert resources.files(bk).joinpath("py.typed").is_file()
print(bk.perft("tictactoe", 2), bk.simulate("match3(level=1)", "greedy", games=20).games)
"""


def run(*command, cwd=None, status=0):
    result = subprocess.run(command, cwd=cwd, env=CLEAN, capture_output=True, text=True)
    assert result.returncode == status, result.stdout + result.stderr
    return result


def install(folder, *arguments, cwd=None):
    venv.create(folder, symlinks=True)
    python = folder / "bin/python"
    run(sys.executable, "-m", "pip", "--python", python, "install", *arguments, cwd=cwd)
    return python


def assert_works(python):
    folder = python.parents[1]
    assert run(python, "-c", PROBE, cwd=folder).stdout == "72 20\n"
    libraries = [path.name for path in (folder / "lib").rglob("*libboardkit*")]
    assert libraries == ["libboardkit.so"]
    rating = run(python, "-m", "boardkit", "rate", "match3", "--games=10", cwd=folder)
    assert "100.0%" in rating.stdout


@pytest.fixture
def source(tmp_path):
    """A copy of the checkout as it stands, which a test can remove."""
    ignored = shutil.ignore_patterns(".git", ".*_cache", ".venv", "build", "dist", "node_modules")
    return shutil.copytree(ROOT, tmp_path / "source", ignore=ignored)


def test_a_wheel_built_from_the_sdist(source, tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, source)
    shutil.rmtree(source)
    (_,), (wheel,) = tmp_path.glob("*.tar.gz"), tmp_path.glob("*.whl")
    _, _, interpreter, abi, platform = wheel.stem.split("-")
    assert (interpreter, abi) == ("py3", "none")
    assert platform != "any"
    with zipfile.ZipFile(wheel) as archive:
        tops = {name.split("/")[0].split("-")[0] for name in archive.namelist()}
    assert tops == {"boardkit"}
    python = install(tmp_path / "venv", wheel)
    assert_works(python)
    assert '".[rl]"' in run(python, "-c", "import boardkit.rl", status=1).stderr
    plot = run(python, "-m", "boardkit", "rate", "match3", "--plot=a.svg", cwd=tmp_path, status=2)
    assert '".[plot]"' in plot.stderr


def test_the_source_folder(source, tmp_path):
    python = install(tmp_path / "venv", QUICK_BUILD, ".", cwd=source)
    shutil.rmtree(source)
    assert_works(python)


def test_a_git_url(source, tmp_path):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *words, cwd=source)
    python = install(tmp_path / "venv", QUICK_BUILD, "--no-cache-dir", f"git+{source.as_uri()}")
    shutil.rmtree(source)
    assert_works(python)
