"""Cuts a source file into what it holds at file scope: includes, conditions and items."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Union

from declarations import Kind, declared_names, without_annotations
from tokens import Macro, Token, after_group, expand, leaves

OPENING = ("if", "ifdef", "ifndef")


@dataclass(eq=False)
class Item:
    """A declaration, a definition or a directive, which is written or left out as a whole."""

    tokens: list[Token]
    declared: list[tuple[str, Kind]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.macros = [token.operands[0] for token in self.tokens if token.directive == "define"]
        kinds = (Kind.PRIVATE, Kind.STATIC_PROTOTYPE)
        self.private = self.macros + [name for name, kind in self.declared if kind in kinds]
        words = (token.text for token in leaves(self.tokens) if not token.is_local)
        self.uses = {word for word in words if word.isidentifier()} | set(self.private)


@dataclass
class Include:
    path: Path


@dataclass
class Choice:
    """From #if to #endif. Each branch has its directive, and the last is the empty #endif."""

    branches: list[tuple[Item, list[Node]]]
    whole: Item


Node = Union[Item, Include, Choice]


def flatten(nodes: Sequence[Node]) -> Iterator[Item | Include]:
    for node in nodes:
        if isinstance(node, Choice):
            for directive, branch in node.branches:
                yield directive
                yield from flatten(branch)
        else:
            yield node


def items_of(nodes: Sequence[Node]) -> list[Item]:
    return [node for node in flatten(nodes) if isinstance(node, Item)]


def includes_of(nodes: Sequence[Node]) -> list[Path]:
    return [node.path for node in flatten(nodes) if isinstance(node, Include)]


def has_guard(tokens: Sequence[Token]) -> bool:
    directives = [token.directive for token in [*tokens[:2], *tokens[-1:]]]
    return directives == ["ifndef", "define", "endif"] and tokens[0].operands == tokens[1].operands


def find_header(include: Token, folders: Sequence[Path]) -> Path | None:
    """The project's own file that a directive includes, if it does."""
    if include.directive != "include":
        return None
    name = "".join(include.operands)[1:-1]
    return next(((each / name).resolve() for each in folders if (each / name).is_file()), None)


class Parser:
    def __init__(self, tokens: list[Token], macros: Mapping[str, Macro], folders: Sequence[Path]):
        self.tokens = tokens
        self.words = [token.text for token in tokens]
        self.macros = macros
        self.folders = folders
        self.at = 0

    def nodes(self) -> list[Node]:
        nodes: list[Node] = []
        while self.at < len(self.tokens):
            token = self.tokens[self.at]
            if token.directive in ("elif", "else", "endif"):
                break
            if token.directive in OPENING:
                nodes.append(self.choice())
            elif header := find_header(token, self.folders):
                nodes.append(Include(header))
                self.at += 1
            else:
                nodes.append(self.item())
        return nodes

    def choice(self) -> Choice:
        start = self.at
        branches: list[tuple[Item, list[Node]]] = []
        while self.tokens[self.at].directive != "endif":
            branches.append((self.item(), self.nodes()))
        branches.append((self.item(), []))
        declared = [name for _, nodes in branches for i in items_of(nodes) for name in i.declared]
        return Choice(branches, Item(self.tokens[start : self.at], declared))

    def item(self) -> Item:
        start = self.at
        self.at = start + 1 if self.tokens[start].parts else self.end_of_declaration()
        tokens = self.tokens[start : self.at]
        words = expand([token.text for token in tokens if not token.parts], self.macros)
        return Item(tokens, list(declared_names(words)))

    def end_of_declaration(self) -> int:
        words, at = self.words, self.at
        # A macro can stand for whole declarations, or for a pragma.
        if macro := self.macros.get(words[at]):
            end = at + 1 if macro.parameters is None else after_group(words, at + 1)
            made = expand(words[at:end], self.macros)
            if made[-1:] in ([";"], ["}"]) or made[:1] == ["_Pragma"]:
                return end + (words[end : end + 1] == [";"])
        while words[at] != ";":
            if words[at] == "{":
                head = without_annotations(expand(words[self.at : at], self.macros))
                at = after_group(words, at)
                if head[-1] == ")" and "=" not in head:
                    return at
            else:
                at += 1
        return at + 1
