"""Checks that every #include keeps to the layers of docs/architecture.md."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = ["base", "board", "games", "play", "bots", "analysis"]
REGISTRY = Path("lib/games/registry.c")
LOOKS = Path("lib/games/look")
TYPED_CALLS = Path("lib/play/typed")
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')


def game_of(path: Path) -> str | None:
    """The game whose folder holds the file, if any."""
    is_in_folder = path.parts[:2] == ("lib", "games") and len(path.parts) > 3
    return path.parts[2] if is_in_folder and path.parent != LOOKS else None


def fault_of(source: Path, header: Path) -> str | None:
    """Why `source` may not include `header`. Both are relative to the root."""
    if header.parts[0] == "include":
        return None
    if source.parts[0] != "lib":
        own = source.parts[0] == header.parts[0]
        return None if own else f"{source.parts[0]}/ may include only the public API"
    if header.parts[0] != "lib" or header.parts[1] not in LAYERS:
        return "lib/ may include only its own layers and the public API"
    layer = source.parts[1]
    if LAYERS.index(header.parts[1]) > LAYERS.index(layer):
        return f"{layer}/ may not include {header.parts[1]}/, which is built on it"
    game = game_of(header)
    is_typed_call = source.parent == TYPED_CALLS and source.stem.split("_")[0] == game
    if game is None or game == game_of(source) or source == REGISTRY or is_typed_call:
        return None
    if game_of(source):
        return "no game may include another"
    return f"{source.as_posix()} has to work through games/rules.h, not a particular game"


def includes(root: Path, source: Path) -> Iterator[tuple[int, Path]]:
    """The project's own files that `source` includes, each with its line."""
    for number, line in enumerate((root / source).read_text(encoding="utf-8").splitlines(), 1):
        if found := INCLUDE.match(line):
            for folder in (source.parent, "lib", "include"):
                header = (root / folder / found[1]).resolve()
                if header.is_file() and header.is_relative_to(root):
                    yield number, header.relative_to(root)
                    break


def faults(root: Path, source: Path) -> Iterator[str]:
    if source.parts[0] == "lib" and source.parts[1] not in LAYERS:
        yield f"{source}: is in none of the layers {', '.join(LAYERS)}"
        return
    for number, header in includes(root, source):
        if fault := fault_of(source, header):
            yield f"{source}:{number}: {fault}"


def main(root: Path) -> int:
    sources = [
        path.relative_to(root)
        for folder in ("include", "lib", "examples", "bindings")
        for path in sorted((root / folder).rglob("*.[ch]"))
    ]
    found = [fault for source in sources for fault in faults(root, source)]
    print(*found, f"{len(sources)} files, {len(found)} faults", sep="\n")
    return 1 if found or not sources else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
