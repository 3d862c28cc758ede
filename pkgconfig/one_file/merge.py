"""Writes the units one after another, so that each still means what it meant alone.

Every private name gets a new one that is unique in the result. An item of a header is written when
a unit first includes it, and again only if a name in it has come to mean something else. So a unit
that defines a macro before it includes a header gets its own copy of all that depends on the macro.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from declarations import Kind
from library import Library
from sources import Choice, Include, Item, Node, includes_of, items_of
from tokens import Token, write_tokens

COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


@dataclass
class Unit:
    path: Path
    tag: str
    included: set[Path] = field(default_factory=set)
    names: dict[str, str] = field(default_factory=dict)
    declared_in: dict[str, Path] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)  # the macros that are plain numbers
    written: list[tuple[Path, Item, dict[str, str]]] = field(default_factory=list)


def is_met(directive: Token, numbers: dict[str, int]) -> bool | None:
    """Decides `#if A && B <= 2` and the like. None leaves a condition to the compiler."""
    if directive.directive in ("else", "endif"):
        return True
    if directive.directive not in ("if", "elif"):
        return None
    met = True
    for term in " ".join(str(numbers.get(word, word)) for word in directive.operands).split(" && "):
        found = re.fullmatch(r"(! )?(\d+)|(\d+) ([<>]|[<>=!]=) (\d+)", term)
        if not found:
            return None
        if found[2]:
            met &= bool(int(found[2])) != bool(found[1])
        else:
            met &= COMPARISONS[found[4]](int(found[3]), int(found[5]))
    return met


def tag_of(unit: Path, units: Sequence[Path]) -> str:
    """A short name for a unit: `mcts`, `mnk_fast`, or `i2f` for instance_2_fast.c."""
    words = re.findall(r"[^\W_]+", unit.stem)
    if sum(other.name == unit.name for other in units) > 1:
        return f"{unit.parent.name}_{words[-1]}"
    return unit.stem if len(words) == 1 else "".join(w if w.isdigit() else w[0] for w in words)


def spellings(name: str, tag: str) -> Iterator[str]:
    """What a name could become, best first: bk_mask, bk_mask_i2f, bk_mask_i2f_2."""
    prefix = "BK_" if name.isupper() else "bk_"
    plain = name if name.startswith(prefix) else prefix + name
    yield plain
    yield f"{plain}_{tag}"
    yield from (f"{plain}_{tag}_{number}" for number in count(2))


class Merger:
    def __init__(self, library: Library):
        self.library = library
        self.taken = library.public | library.external
        self.shared: dict[tuple[object, frozenset[tuple[str, str]]], dict[str, str]] = {}
        self.shown: set[Path | Item] = set()
        self.feature_macros: list[str] = []
        units = [Unit(path, tag_of(path, library.units)) for path in library.units]
        self.body = "".join(map(self.text_of, units))

    def text_of(self, unit: Unit) -> str:
        self.include(unit, unit.path, is_certain=True)
        pieces, last = [], None
        for path, item, names in unit.written:
            # A macro can mention what is only declared after it.
            late = {n: unit.names[n] for n in item.uses if unit.declared_in.get(n) == path}
            meanings = late | names if item.macros else names
            text = write_tokens(item.tokens, meanings, comments=item not in self.shown)
            self.shown.add(item)
            if any(macro.startswith("_") for macro in item.macros):
                self.feature_macros.append(text)
                continue
            if path != last:
                text = self.heading(unit, path) + text.lstrip("\n")
            pieces.append(text)
            last = path
        return "".join(pieces)

    def heading(self, unit: Unit, path: Path) -> str:
        title = path.relative_to(self.library.root).as_posix()
        summary = "" if path in self.shown else self.library.sources[path].summary
        if path in self.shown and path != unit.path:
            title += f", for {unit.path.name}"
        self.shown.add(path)
        return f"\n\n/* ==== {title} ==== */\n" + (summary and summary + "\n") + "\n"

    def include(self, unit: Unit, path: Path, is_certain: bool) -> None:
        source = self.library.sources.get(path)
        if source and not (source.is_guarded and path in unit.included):
            unit.included.add(path)
            self.add_nodes(unit, path, source.nodes, is_certain)

    def add_nodes(self, unit: Unit, path: Path, nodes: Sequence[Node], is_certain: bool) -> None:
        """Nothing can be shared that is written under a condition, where it is not certain."""
        for node in nodes:
            if isinstance(node, Include):
                self.include(unit, node.path, is_certain)
            elif isinstance(node, Choice):
                self.add_choice(unit, path, node, is_certain)
            else:
                self.add_item(unit, path, node, is_certain)

    def add_choice(self, unit: Unit, path: Path, choice: Choice, is_certain: bool) -> None:
        for directive, nodes in choice.branches:
            met = is_met(directive.tokens[0], unit.numbers)
            if met:
                self.add_nodes(unit, path, nodes, is_certain)
                return
            if met is None:
                break
        if not includes_of([choice]):
            self.add_item(unit, path, choice.whole, is_certain)
            return
        included, numbers = unit.included, unit.numbers
        for directive, nodes in choice.branches:
            unit.written.append((path, directive, self.meanings(unit, path, directive)))
            unit.included, unit.numbers = set(included), dict(numbers)
            self.add_nodes(unit, path, nodes, is_certain=False)

    def add_item(self, unit: Unit, path: Path, item: Item, is_certain: bool) -> None:
        first = item.tokens[0]
        meanings = self.meanings(unit, path, item)
        identity = "".join(first.operands) if first.directive == "include" else item
        key = (identity, frozenset(meanings.items()))
        names = self.shared.get(key)
        if names is None:
            fresh = [name for name in dict.fromkeys(item.private) if name not in meanings]
            names = meanings | {name: self.new_name(unit, path, name) for name in fresh}
            unit.written.append((path, item, names))
            if is_certain and (identity is not item or self.can_share(path, item, fresh)):
                self.shared[key] = names
        for name in item.private:
            unit.names[name] = names[name]
            unit.declared_in.setdefault(name, path)
            unit.numbers.pop(name, None)
        if first.directive == "define" and "".join(first.operands[1:]).isdecimal():
            unit.numbers[first.operands[0]] = int(first.operands[1])

    def meanings(self, unit: Unit, path: Path, item: Item) -> dict[str, str]:
        """The new names of those words of an item that have been declared."""
        visible = self.library.visible[path]
        uses = item.uses
        # A type that is announced here and defined further down depends on all that it holds.
        if item.tokens[0].text in ("typedef", "struct", "union"):
            for other in items_of(self.library.sources[path].nodes):
                if other.tokens[0].text in ("struct", "union") and other.private[0] in item.private:
                    uses = uses | other.uses
        return {
            name: unit.names[name]
            for name in uses & unit.names.keys()
            if name in item.private
            or unit.declared_in[name] == unit.path
            or unit.declared_in[name] in visible
        }

    def can_share(self, path: Path, item: Item, fresh: list[str]) -> bool:
        """Not if what it means is settled later: by a definition, a declaration or an #undef."""
        source = self.library.sources[path]
        if not source.is_guarded or any(kind is Kind.STATIC_PROTOTYPE for _, kind in item.declared):
            return False
        if item.tokens[0].directive not in ("define", "undef"):
            return True
        items = items_of(source.nodes)
        later = {name for other in items[items.index(item) + 1 :] for name in other.private}
        return not item.uses & (later | self.library.undefined)

    def new_name(self, unit: Unit, path: Path, name: str) -> str:
        if name in self.library.public or name.startswith("_"):
            return name
        # A unit's macro must not stay known to the headers that test for it.
        can_keep = path != unit.path or self.library.spread[name] == 1
        new = next(
            each
            for each in spellings(name, unit.tag)
            if each not in self.taken
            and (each not in self.library.spread or (each == name and can_keep))
        )
        self.taken.add(new)
        return new
