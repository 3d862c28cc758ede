"""Finds the names that a piece of C declares, and tells them from members spelled alike."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from tokens import CLOSERS, Token, after_group, read_macro

ANNOTATIONS = {"__attribute__", "__declspec", "_Alignas", "_Pragma", "_Static_assert"}
TAGGED = {"struct", "union", "enum"}


class Kind(Enum):
    PRIVATE = auto()  # a type, a constant or anything static
    STATIC_PROTOTYPE = auto()
    EXTERNAL_FUNCTION = auto()
    EXTERNAL_OBJECT = auto()


def without_annotations(words: Sequence[str]) -> list[str]:
    kept = []
    at = 0
    while at < len(words):
        if words[at] in ANNOTATIONS:
            at = after_group(words, at + 1)
        else:
            kept.append(words[at])
            at += 1
    return kept


def after_word(words: Sequence[str], at: int) -> int:
    return after_group(words, at) if words[at] in CLOSERS else at + 1


def body_of_type(words: Sequence[str], at: int) -> int | None:
    """Where the braces open, if a struct, a union or an enum is defined at `at`."""
    if words[at] in TAGGED:
        for start in range(at + 1, min(at + 3, len(words))):
            if words[start] == "{":
                return start
    return None


def tags_and_enumerators(words: Sequence[str]) -> Iterator[str]:
    for at, word in enumerate(words):
        if (start := body_of_type(words, at)) is None:
            continue
        yield from words[at + 1 : start]
        inside = start + 1
        while word == "enum" and words[inside] != "}":
            if words[inside - 1] in ("{", ","):
                yield words[inside]
            inside = after_word(words, inside)


def declared_names(words: Sequence[str]) -> Iterator[tuple[str, Kind]]:
    """Reads whole declarations at file scope, whose macros have been expanded."""
    words = [*without_annotations(words), "", ""]
    storage, is_named, at = "", False, 0
    while word := words[at]:
        after = after_word(words, at)
        opens_pointer = words[at + 1 : at + 3] == ["(", "*"]
        if (start := body_of_type(words, at)) is not None:
            after = after_group(words, start)
            yield from ((name, Kind.PRIVATE) for name in tags_and_enumerators(words[at:after]))
        elif word in TAGGED:
            after = at + 2
            if storage == "typedef" or words[after] == ";":
                yield words[at + 1], Kind.PRIVATE
        elif word in ("static", "typedef"):
            storage = word
        elif word in (";", "{"):
            storage, is_named = "", False
        elif word == ",":
            is_named = False
        elif word == "=":
            while words[after] not in (",", ";", ""):
                after = after_word(words, after)
        elif word == "(" and not is_named:
            after = at + 1
        elif is_named or opens_pointer or not word.isidentifier():
            pass
        elif words[after] == "(" and storage != "typedef":
            is_named = True
            is_prototype = words[after_group(words, after)] == ";"
            static_kind = Kind.STATIC_PROTOTYPE if is_prototype else Kind.PRIVATE
            yield word, static_kind if storage else Kind.EXTERNAL_FUNCTION
        elif words[after] in ("(", ")", "[", "=", ",", ";"):
            is_named = True
            yield word, Kind.PRIVATE if storage else Kind.EXTERNAL_OBJECT
        at = after


def members(words: Sequence[str]) -> Iterator[int]:
    """The index of each word that declares or selects a member."""
    for at, word in enumerate(words):
        if word in (".", "->"):
            yield at + 1
        elif word == "offsetof":
            yield words.index(",", at) + 1
        elif word != "enum" and (start := body_of_type(words, at)) is not None:
            inside = start + 1
            while words[inside] != "}":
                if words[inside] == "(" and words[inside + 1] == "*":
                    yield inside + 2 + (words[inside + 2] == "const")
                elif words[inside + 1] in (";", ",", "[", ":") and words[inside - 1] != ":":
                    yield inside
                inside = after_word(words, inside)


def mark_local_names(tokens: Sequence[Token]) -> None:
    code = [token for token in tokens if not token.parts]
    for at in members([token.text for token in code]):
        code[at].is_local = True
    for token in tokens:
        if token.directive == "define":
            mark_local_names(token.parts[3:])
            parameters = read_macro(token).parameters or []
            for part in token.parts[3:]:
                part.is_local |= part.text in parameters
        elif token.directive in ("include", "error", "pragma"):
            for part in token.parts:
                part.is_local = True
        for part in token.parts[:2]:
            part.is_local = True
