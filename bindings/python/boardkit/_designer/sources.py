"""The levels that a command line names."""

from __future__ import annotations

import errno
import glob
import os
import re
import sys
from pathlib import Path

from .._text import counted, printable

LEVEL_SUFFIXES = (".txt", ".csv", ".tsv", ".ini", ".level", ".lvl")


def _natural_order(path: object) -> list[str | int]:
    """Level 2 comes before level 10."""
    parts = re.split("([0-9]+)", str(path).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _in_folder(folder: str) -> list[str]:
    files = [
        path
        for path in sorted(Path(folder).rglob("*"), key=_natural_order)
        if path.is_file() and not any(part[0] == "." for part in path.relative_to(folder).parts)
    ]
    levels = [str(path) for path in files if path.suffix.lower() in LEVEL_SUFFIXES]
    names = f"{', '.join(LEVEL_SUFFIXES[:-1])} or {LEVEL_SUFFIXES[-1]}"
    if not levels:
        raise OSError(errno.ENOENT, f"the folder has no file that ends in {names}", folder)
    if len(levels) < len(files):
        others = counted(len(files) - len(levels), "file")
        print(printable(f"{folder}: left out {others} not ending in {names}"), file=sys.stderr)
    return levels


def expand(words: list[str]) -> list[str]:
    """Files and setups, with each folder replaced by its levels. Not every shell expands ``*``."""
    found: list[str] = []
    for word in words:
        matches = [] if os.path.exists(word) else sorted(glob.glob(word), key=_natural_order)
        for name in matches or [word]:
            found += _in_folder(name) if os.path.isdir(name) else [name]
    return found


def is_setup(source: str) -> bool:
    """Whether it is a level in itself, and not the name of a file."""
    return bool(re.fullmatch(r"(?is)match3\s*(\(.*\))?", source)) and not os.path.exists(source)


def identity(source: str) -> str:
    """The same text for every path to one file."""
    return source if is_setup(source) else os.path.normcase(os.path.realpath(source))


def distinct(sources: list[str]) -> list[str]:
    """Each level where it is first named."""
    first: dict[str, str] = {}
    for source in sources:
        first.setdefault(identity(source), source)
    return list(first.values())
