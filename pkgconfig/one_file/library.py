"""Reads the whole library: its units, the headers that they include, and the public names."""

from __future__ import annotations

import re
from collections import ChainMap, Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from declarations import Kind, mark_local_names
from sources import Choice, Node, Parser, find_header, has_guard, includes_of, items_of
from tokens import Macro, Token, leaves, read_macro, read_tokens, write_tokens


@dataclass
class Source:
    summary: str  # the comment that it starts with
    is_guarded: bool
    nodes: list[Node]


def readable(generated: str) -> str:
    """Spells strings of hexadecimal escapes out, a line at a time."""

    def spell(byte: int) -> str:
        if byte == ord("\n"):
            return '\\n"\n"'
        return chr(byte) if 32 <= byte < 127 and chr(byte) not in '"\\' else f"\\{byte:03o}"

    text = re.sub(r"\\x(..)", lambda found: spell(int(found[1], 16)), generated)
    # Two question marks would start a trigraph.
    return re.sub(r"(?<=\?)\?", r"\\?", text.replace('\n""', ""))


def macros_of(tokens: Sequence[Token]) -> dict[str, Macro]:
    defines = [token for token in reversed(tokens) if token.directive == "define"]
    return {token.operands[0]: read_macro(token) for token in defines}


class Library:
    def __init__(self, root: Path, generated: Path):
        self.root = root
        self.generated = generated
        self.texts: dict[Path, list[Token]] = {}
        units = sorted((root / "lib").rglob("*.c"), key=Path.as_posix)
        for path in [root / "include/boardkit/boardkit.h", *units]:
            self.read(path)

        # In how many files each word occurs.
        self.spread: Counter[str] = Counter()
        self.public: set[str] = set()
        self.macros: dict[str, Macro] = {}
        for path in sorted(self.texts, key=lambda path: path.suffix):
            words = {token.text for token in leaves(self.texts[path])}
            self.spread.update(words)
            self.macros.update(macros_of(self.texts[path]))
            if self.is_public(path):
                self.public |= {word for word in words if word.startswith(("bk_", "BK_"))}

        tokens = (token for text in self.texts.values() for token in text)
        self.undefined = {token.operands[0] for token in tokens if token.directive == "undef"}
        self.sources = {path: self.parse(path) for path in self.texts if not self.is_public(path)}
        self.units = sorted(units, key=self.place_of)
        self.external = self.hide_functions()
        self.visible: dict[Path, set[Path]] = {}
        for unit in units:
            self.note_visible(unit, set())

    def is_public(self, path: Path) -> bool:
        return path.is_relative_to(self.root / "include")

    def folders(self, path: Path) -> list[Path]:
        return [path.parent, self.root / "lib", self.root / "include"]

    def read(self, path: Path) -> None:
        if path in self.texts:
            return
        tokens = self.texts[path] = []
        for token in read_tokens(path.read_text(encoding="utf-8")):
            if header := find_header(token, self.folders(path)):
                self.read(header)
            elif header := find_header(token, [self.generated]):
                tokens += read_tokens(token.lead + readable(header.read_text(encoding="utf-8")))
                continue
            tokens.append(token)

    def parse(self, path: Path) -> Source:
        tokens = self.texts[path]
        summary = ""
        if tokens[0].parts:
            summary, tokens[0].lead = tokens[0].lead.strip(), "\n"
        is_guarded = has_guard(tokens)
        if is_guarded:
            tokens = tokens[2:-1]
        try:
            mark_local_names(tokens)
            macros = ChainMap(macros_of(tokens), self.macros)
            return Source(summary, is_guarded, Parser(tokens, macros, self.folders(path)).nodes())
        except (IndexError, ValueError):
            raise SystemExit(f"{path}: a bracket, a declaration or an #if is not closed") from None

    def place_of(self, unit: Path) -> tuple[bool, bool]:
        """Units that a platform may lack come after those that they can share items with.

        Last come those that include a platform's own headers, whose macros could harm the rest.
        """
        choices = [node for node in self.sources[unit].nodes if isinstance(node, Choice)]
        inside = [token for item in items_of(choices) for token in item.tokens]
        return any(token.directive == "include" for token in inside), bool(includes_of(choices))

    def hide_functions(self) -> set[str]:
        """Makes the functions between units static, and returns all names that were external."""
        items = [item for source in self.sources.values() for item in items_of(source.nodes)]
        functions, external, exposed = [], set(), set(self.public)
        for item in items:
            names = [name for name, kind in item.declared if kind is Kind.EXTERNAL_FUNCTION]
            external |= {name for name, kind in item.declared if kind is Kind.EXTERNAL_OBJECT}
            external.update(names)
            is_from_macro = len(item.tokens) > 1 and item.tokens[1].text == "("
            if len(names) == 1 and not (is_from_macro and item.tokens[-1].text == ")"):
                functions.append((names[0], item.tokens[0]))
            else:
                exposed.update(names)
        for name, first in functions:
            if name not in exposed and first.text == "extern":
                first.text = "static"
            elif name not in exposed:
                first.lead += "static "
        return external

    def note_visible(self, path: Path, seen: set[Path]) -> None:
        """A header can only mean the names of headers that every unit has read by its end."""
        if path in seen or self.is_public(path):
            return
        seen.add(path)
        for header in includes_of(self.sources[path].nodes):
            self.note_visible(header, seen)
        self.visible[path] = self.visible.get(path, seen) & seen

    def public_text(self, path: Path, seen: set[Path]) -> str:
        """A public header, with those that it includes in their places."""
        if path in seen:
            return ""
        seen.add(path)
        pieces = []
        for token in self.texts[path]:
            if header := find_header(token, self.folders(path)):
                inner = self.public_text(header, seen)
                pieces.append(inner and "\n\n" + inner)
            else:
                pieces.append(write_tokens([token], {}, comments=True))
        return "".join(pieces)
