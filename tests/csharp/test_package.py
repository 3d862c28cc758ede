"""The names that are kept for good, and what Unity asks of a package."""

import json
import re
from pathlib import Path

from runtimes import PACKAGE, ROOT, SOURCES

import boardkit as bk

HERE = Path(__file__).parent


def test_the_public_names_are_those_that_are_pinned(runtime, request):
    """`tests/csharp/run --update` adds new ones. None may go."""
    pins = HERE / "public-names.txt"
    names = runtime.run(runtime.compile("PublicNames", HERE / "hosts/PublicNames.cs"))
    assert set(pins.read_text().splitlines()) - set(names.splitlines()) == set()
    if request.config.getoption("update"):
        pins.write_text(names)
    assert names == pins.read_text()


def test_every_asset_has_a_meta_file_with_a_guid_of_its_own():
    metas = set(PACKAGE.rglob("*.meta"))
    assert {Path(f"{path}.meta") for path in set(PACKAGE.rglob("*")) - metas} == metas
    guids = {re.search(r"^guid: ([0-9a-f]{32})$", path.read_text(), re.M)[1] for path in metas}
    assert len(guids) == len(metas)


def test_the_package_depends_on_nothing():
    manifest = json.loads((PACKAGE / "package.json").read_text())
    assembly = json.loads((PACKAGE / "Runtime/Boardkit.asmdef").read_text())
    assert manifest["version"] == bk.__version__
    assert "dependencies" not in manifest
    assert assembly["references"] == []
    assert assembly["allowUnsafeCode"]
    assert "Reference" not in (PACKAGE.parent / "Boardkit.csproj").read_text()


def test_nothing_needs_reflection_or_code_made_at_run_time():
    """Ahead-of-time compilers, such as Unity's IL2CPP, strip or refuse what these would reach."""
    banned = r"\b(Reflection|Activator|Expressions|dynamic|typeof|GetType|Marshal|MarshalAs)\b"
    hidden = re.compile(r"^#if !ENABLE_IL2CPP$.*?^#endif$", re.M | re.S)
    # These are resolved when the code is compiled.
    allowed = re.compile(
        r"\[MonoPInvokeCallback\(typeof\(|\bMarshal\.(AllocHGlobal|FreeHGlobal|GetLastWin32Error"
        r"|GetFunctionPointerForDelegate|GetDelegateForFunctionPointer<)"
    )
    shown = {path.name: allowed.sub("", hidden.sub("", path.read_text())) for path in SOURCES}
    assert [name for name, text in shown.items() if re.search(banned, text)] == []


def test_all_that_c_calls_is_static_and_marked_with_its_delegate():
    text = (PACKAGE / "Runtime/Interop/Callbacks.cs").read_text()
    offered = re.findall(r"static readonly (\w+) On\w+ = (\w+);", text)
    marked = re.findall(r"Callback\(typeof\((\w+)\)\)\]\n +private static \w+ (\w+)\(", text)
    assert offered == marked
    assert len(offered) == text.count("Address(On") > 20
    assert sum("GetFunctionPointerFor" in path.read_text() for path in SOURCES) == 1


def test_lines_are_tidy():
    folders = [PACKAGE, ROOT / "examples", ROOT / "tests"]
    untidy = [
        f"{path.name}:{number}"
        for folder in folders
        for path in folder.rglob("*.cs")
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if len(line) > 120 or "\t" in line or line != line.rstrip()
    ]
    assert untidy == []
