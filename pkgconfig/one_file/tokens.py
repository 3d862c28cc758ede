"""C text as tokens that keep their spacing and comments, and what macros make of them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

COMMENT = r"/\*(?:[^*]|\*(?!/))*\*/|//[^\n]*"
QUOTED = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
WORD = rf"{QUOTED}|\.?\d(?:[eEpP][-+]|[\w.])*|\w+|\.\.\.|->|##|[<>=!]=|&&|\|\||\S"
DIRECTIVE = rf"#(?:\\\n|{COMMENT}|{QUOTED}|[^\n])*"
LEAD = rf"((?:\s|\\\n|{COMMENT})*)"
TRAIL = rf"((?: +(?:{COMMENT})(?=\n))?)"
IN_FILE = re.compile(rf"{LEAD}({DIRECTIVE}|{WORD}|\Z){TRAIL}")
IN_DIRECTIVE = re.compile(rf"{LEAD}({WORD}|\Z){TRAIL}")
CLOSERS = {"(": ")", "[": "]", "{": "}"}


@dataclass
class Token:
    """A word, or a whole directive with its words in `parts`."""

    lead: str
    text: str
    trail: str
    parts: list[Token] = field(default_factory=list)
    # A member or a macro's parameter, which only happens to be spelled like another name.
    is_local: bool = False

    @property
    def directive(self) -> str:
        return self.parts[1].text if self.parts else ""

    @property
    def operands(self) -> list[str]:
        return [part.text for part in self.parts[2:]]


@dataclass
class Macro:
    parameters: list[str] | None
    body: list[str]


def scan(pattern: re.Pattern[str], text: str) -> list[Token]:
    return [Token(lead, word, trail) for lead, word, trail in pattern.findall(text) if word]


def read_tokens(text: str) -> list[Token]:
    tokens = scan(IN_FILE, text)
    for token in tokens:
        if token.text.startswith("#"):
            token.parts = scan(IN_DIRECTIVE, token.text)
    return tokens


def leaves(tokens: Sequence[Token]) -> Iterator[Token]:
    """Every word that could be a name, those of directives included."""
    for token in tokens:
        if not token.parts:
            yield token
        elif token.directive not in ("include", "error", "pragma"):
            yield from token.parts[2:]


def write_tokens(tokens: Sequence[Token], names: Mapping[str, str], comments: bool) -> str:
    pieces = []
    for token in tokens:
        if token.parts:
            word = write_tokens(token.parts, names, comments)
        else:
            word = token.text if token.is_local else names.get(token.text, token.text)
        if comments:
            pieces.append(token.lead + word + token.trail)
        elif "/" in token.lead:
            pieces.append((re.sub(rf"\n? *(?:{COMMENT})", "", token.lead) or " ") + word)
        else:
            pieces.append(token.lead + word)
    return "".join(pieces)


def after_group(words: Sequence[str], start: int) -> int:
    """The index after the bracket that closes the one at `start`."""
    depth = 0
    for at in range(start, len(words)):
        depth += (words[at] == words[start]) - (words[at] == CLOSERS[words[start]])
        if depth == 0:
            return at + 1
    return len(words)


def split_at_commas(words: Sequence[str]) -> list[list[str]]:
    pieces: list[list[str]] = [[]]
    depth = 0
    for word in words:
        depth += (word == "(") - (word == ")")
        if word == "," and depth == 0:
            pieces.append([])
        else:
            pieces[-1].append(word)
    return pieces


def read_macro(define: Token) -> Macro:
    words = define.operands[1:]
    if words[:1] != ["("] or define.parts[3].lead:
        return Macro(None, words)
    end = after_group(words, 0)
    return Macro([word for word in words[1 : end - 1] if word != ","], words[end:])


def substitute(macro: Macro, arguments: list[list[str]]) -> list[str]:
    parameters = macro.parameters or []
    values = dict(zip(parameters, arguments))
    if "..." in parameters:
        rest = arguments[len(parameters) - 1 :]
        values["__VA_ARGS__"] = [word for argument in rest for word in [",", *argument]][1:]
    words: list[str] = []
    for word in (word for written in macro.body for word in values.get(written, [written])):
        if words[-1:] == ["##"]:
            words[-2:] = [words[-2] + word]
        else:
            words.append(word)
    return words


def expand(words: Sequence[str], macros: Mapping[str, Macro], *active: str) -> list[str]:
    """Near enough to the preprocessor to show what is declared. The result is never written."""
    result: list[str] = []
    at = 0
    while at < len(words):
        word = words[at]
        macro = None if word in active else macros.get(word)
        at += 1
        if macro and macro.parameters is None:
            result += expand(macro.body, macros, word, *active)
        elif macro and at < len(words) and words[at] == "(":
            end = after_group(words, at)
            body = substitute(macro, split_at_commas(words[at + 1 : end - 1]))
            result += expand(body, macros, word, *active)
            at = end
        else:
            result.append(word)
    return result
