"""Games of your own: their page, other languages, and runtimes that make no code."""

import re
import shutil
from pathlib import Path

import pytest
from runtimes import IS_SLOW, NATIVE, ROOT, Mono, run
from test_suite import SUITE, TESTS

PAGE = (ROOT / "docs/own-game-csharp.md").read_text(encoding="utf-8")
BLOCK = r"^```csharp\n(.*?)^```\n(?:\nIt prints:\n\n```text\n(.*?)^```$)?"
BLOCKS = re.findall(BLOCK, PAGE, re.MULTILINE | re.DOTALL)
USINGS = "\n".join(re.findall(r"`(using [\w.]+;)`", PAGE))
# What the package needs, and all that those refer to.
SYSTEM_LIBRARIES = {"mscorlib", "Mono.Security", "System"} | {
    f"System.{part}" for part in ("Configuration", "Core", "Numerics", "Security", "Xml")
}


def program_of(statements, folder):
    """With all the classes of the page."""
    classes = "".join(code for code, output in BLOCKS if not output)
    main = f"static class Program {{ static void Main() {{ {statements} }} }}"
    (folder / "OwnPage.cs").write_text(f"{USINGS}\n{classes}{main}", encoding="utf-8")
    return folder / "OwnPage.cs"


def test_the_page_prints_what_it_says(runtime, tmp_path):
    programs = [(code, output) for code, output in BLOCKS if output]
    assert len(programs) > 3
    source = program_of("".join(f"{{ {code} }}" for code, _ in programs), tmp_path)
    printed = runtime.run(runtime.compile("OwnPage", source), folder=NATIVE)
    assert printed == "".join(output for _, output in programs)


def test_csharp_gives_the_saves_and_choices_of_c(runtime):
    languages = ROOT / "tests/newgame/languages"
    in_c = run(languages / "transcript")
    assert in_c.count("\nend\n") == 9
    assert runtime.run(runtime.compile("Four", languages / "Four.cs")) == in_c


def test_a_web_build_takes_rules_that_are_linked_in_and_loads_no_file(web, tmp_path):
    statements = """
        Console.WriteLine(new Game(LinkedIn.Rules).Kind);
        Console.WriteLine(Solver.Perft(new Game(new Nim()), 2));
        try { new CompiledRules("games/hex.so"); }
        catch (PlatformNotSupportedException) { Console.WriteLine("no files"); }
    """
    program = web.compile("LinkedIn", program_of(statements, tmp_path))
    linked = f"{NATIVE}/libboardkit.so {NATIVE}/games/pig.so"
    assert web.run(program, native=tmp_path, LD_PRELOAD=linked) == "example.pig\n9\nno files\n"


@pytest.mark.skipif(not IS_SLOW, reason="compiles Mono's own library: tests/run --all")
def test_rules_run_where_no_code_can_be_made(tmp_path):
    """As on iOS. The runtime aborts if it needs a method or a callback that was not compiled."""
    mono = Mono(tmp_path)
    suite = mono.compile("Suite", *SUITE)
    system = Path(shutil.which("mono")).resolve().parents[1] / "lib/mono/4.5"
    for library in SYSTEM_LIBRARIES:
        shutil.copy(system / f"{library}.dll", tmp_path)
    for assembly in (*tmp_path.glob("*.dll"), suite):
        run("mono", "--aot=full", assembly, MONO_PATH=tmp_path)
    names = [name for name in TESTS if re.match(r"Own|Compiled|Looks", name)]
    assert len(names) > 20
    for name in names:
        command = "mono", "--full-aot", suite, *name.split(".")
        assert run(*command, folder=NATIVE, MONO_PATH=tmp_path, LD_LIBRARY_PATH=NATIVE) == ""
