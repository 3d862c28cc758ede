"""Every `c` block of the README and the manual is a program, and every `ini` block a game."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/release"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
HEADERS = "".join(path.read_text() for path in (ROOT / "include/boardkit").glob("*.h"))
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
OUTPUT = re.compile(r"\s*It prints:\s*```text\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(language):
    found = []
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for block in BLOCK.finditer(text):
            if block[1] == language:
                line = text.count("\n", 0, block.start()) + 1
                found.append(pytest.param(block, id=f"{page.name}:{line}"))
    assert found, f"no {language} block was found"
    return found


def run(*command, folder):
    result = subprocess.run(
        command, cwd=folder, input="", capture_output=True, text=True, timeout=120, check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.parametrize("block", blocks("c"))
def test_a_program_compiles_runs_and_prints_what_the_page_says(block, tmp_path):
    (tmp_path / "main.c").write_text(block[2], encoding="utf-8")
    strict = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
    library = [f"-I{ROOT}/include", f"-L{BUILD}", f"-Wl,-rpath,{BUILD}", "-lboardkit"]
    run("cc", *strict, "main.c", *library, "-o", "main", folder=tmp_path)
    output = run(tmp_path / "main", folder=tmp_path)
    if promised := OUTPUT.match(block.string, block.end()):
        assert output == promised[1]


@pytest.mark.parametrize("block", blocks("ini"))
def test_a_level_or_a_save_loads(block, tmp_path):
    (tmp_path / "level.txt").write_text(block[2], encoding="utf-8")
    assert run(BUILD / "bin/boardkit", "show", "level.txt", folder=tmp_path).startswith("game = ")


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
