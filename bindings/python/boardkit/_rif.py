"""The games of a RenjuNet database: XML with tables of rules, players and so on, and then games."""

from __future__ import annotations

import codecs
import io
import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import IO, Any, NamedTuple

from ._constants import Outcome
from ._errors import Error, LimitError, SetupError, Status
from ._files import AnyPath
from ._game import Game

_CHUNK = 1 << 16
_ELEMENT_LIMIT = 1 << 20
_DEPTH_LIMIT = 32
_TABLE_LIMIT = 1_000_000
_TABLES = ("rule", "opening", "player", "tournament")
_RESULTS = {"1": Outcome.FIRST_WINS, "0": Outcome.SECOND_WINS, "0.5": Outcome.DRAW}
_SGF_RESULTS = {Outcome.FIRST_WINS: "B+", Outcome.SECOND_WINS: "W+", Outcome.DRAW: "0"}

# What people have typed into a database, and XML does not allow.
_NOT_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"
_LOOSE_AMPERSAND = r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)"


class RifGame(NamedTuple):
    """A game of a RenjuNet database. Text that the database lacks is empty.

    ``result`` is ``ONGOING`` if none is given. ``date`` is the start of the tournament.
    ``attributes`` are those of the ``game`` element, such as ``swap`` and ``alt``.
    """

    id: str
    black: str
    white: str
    result: Outcome
    moves: tuple[str, ...]
    rule: str
    opening: str
    tournament: str
    date: str
    info: str
    attributes: dict[str, str]

    def game(self) -> Game:
        """Replays the moves as renju or, under a rule of gomoku, as ``gomoku(exact=on)``.

        Raises :class:`SetupError`, which names the move, if they cannot be played.
        """
        is_gomoku = re.search("gomoku|swap ?2", self.rule, re.IGNORECASE)
        # As SGF it gets the library's one treatment of names, passes and a losing forbidden move.
        properties = {
            "RU": "Standard" if is_gomoku else "Renju",
            "PB": self.black,
            "PW": self.white,
            "EV": self.tournament,
            "DT": self.date,
            "RE": _SGF_RESULTS.get(self.result, ""),
        }
        root = "".join(f"{name}[{_escaped(text)}]" for name, text in properties.items())
        try:
            nodes = "".join(map(_sgf_node, range(len(self.moves)), self.moves))
            return Game.loads(f"(;GM[4]SZ[15]{root}{nodes})")
        except Error as error:
            raise SetupError(f"game {self.id}: {error.message}", error.status) from None


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace("]", "\\]")


def _sgf_node(index: int, move: str) -> str:
    cell = re.fullmatch("([a-o])(1[0-5]|[1-9])", move)
    if not cell and move not in ("pass", "--"):
        cause = f"move {index + 1} is {move[:40]!r}, not a cell from a1 to o15"
        raise SetupError(cause, Status.SYNTAX)
    point = cell[1] + chr(ord("a") + int(cell[2]) - 1) if cell else ""
    return f";{'BW'[index % 2]}[{point}]"


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    declared = re.match(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)""", start)
    name = declared[1].decode() if declared else "utf-8"
    # The declaration was read as ASCII, so it is wrong if it says UTF-16.
    return "utf-8-sig" if name.lower().startswith("utf") else name


def _mended(found: re.Match[str]) -> str:
    """A byte that the encoding has no use for is read as Windows-1252."""
    byte = ord(found[0]) - 0xDC00
    return bytes([byte]).decode("cp1252", "replace") if 0x80 <= byte <= 0xFF else " "


def _chunks(path: str) -> Iterator[str]:
    """The text of a file, which may be compressed, in pieces that cut no entity in two."""
    import gzip
    import zlib

    with ExitStack() as stack:
        file: Any = stack.enter_context(open(path, "rb"))
        try:
            if file.peek(2).startswith(b"\x1f\x8b"):
                file = stack.enter_context(gzip.open(file))
            encoding = _encoding(file.peek(200))
            text: IO[str] = stack.enter_context(io.TextIOWrapper(file, encoding, "surrogateescape"))
            chunk = text.read(_CHUNK).lstrip()
            while chunk:
                for _ in range(12):
                    chunk += text.read(1) if re.search(r"&#?\w*\Z", chunk[-12:]) else ""
                yield re.sub(_LOOSE_AMPERSAND, "&amp;", re.sub(_NOT_XML, _mended, chunk))
                chunk = text.read(_CHUNK)
        except EOFError:
            raise SetupError("the compressed file is cut short", Status.TRUNCATED) from None
        except (LookupError, UnicodeError, gzip.BadGzipFile, zlib.error) as error:
            raise SetupError(f"the file cannot be decoded: {error}", Status.SYNTAX) from None


class _Database:
    """Keeps the tables, and each game only until it is taken."""

    def __init__(self) -> None:
        self.tables: dict[tuple[str, str], tuple[str, str]] = {}
        self._open: list[str] = []
        self._game: dict[str, str] = {}
        self._texts: dict[str, list[str]] = {"move": [], "info": []}
        self._ready: list[tuple[dict[str, str], str, str]] = []
        self._unclosed = 0

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._open and tag != "database":
            cause = f"this is no RenjuNet database: it starts with {tag[:40]!r}, not 'database'"
            raise SetupError(cause, Status.SYNTAX)
        self._open.append(tag)
        if len(self._open) > _DEPTH_LIMIT:
            raise LimitError(f"elements lie more than {_DEPTH_LIMIT} deep", Status.LIMIT)
        if tag == "game":
            self._game, self._texts = attributes, {"move": [], "info": []}
        elif tag in _TABLES:
            name = f"{attributes.get('name', '')} {attributes.get('surname', '')}".strip()
            date = attributes.get("start") or attributes.get("year", "")
            self.tables[tag, attributes.get("id", "")] = name, date
            if len(self.tables) > _TABLE_LIMIT:
                raise LimitError(f"the tables have more than {_TABLE_LIMIT:,} rows", Status.LIMIT)

    def _add_text(self, text: str) -> None:
        if self._open[-1] in self._texts and "game" in self._open:
            self._texts[self._open[-1]].append(text)

    def _end(self, tag: str) -> None:
        self._open.pop()
        if tag == "move":
            self._texts[tag].append(" ")
        if tag == "game":
            moves, info = map("".join, self._texts.values())
            self._ready.append((self._game, moves, info))
        if "game" not in self._open:
            self._unclosed = 0

    def games(self, path: str) -> Iterator[tuple[dict[str, str], str, str]]:
        """The attributes, the moves and the note of each game."""
        from xml.parsers import expat

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = self._add_text
        parser.EndElementHandler = self._end
        try:
            for chunk in _chunks(path):
                self._unclosed += len(chunk)
                parser.Parse(chunk)
                if self._unclosed > _ELEMENT_LIMIT:
                    raise LimitError("an element is longer than 1 MiB", Status.LIMIT)
                yield from self._ready
                self._ready.clear()
        except expat.ExpatError as error:
            yield from self._ready
            cause = f"the XML is faulty: {expat.ErrorString(error.code)}"
            raise SetupError(cause, Status.SYNTAX, error.lineno, error.offset + 1) from None
        try:
            parser.Parse("", True)
        except expat.ExpatError as error:
            cause = "the database is empty or cut short"
            raise SetupError(cause, Status.TRUNCATED, error.lineno) from None
        yield from self._ready

    def described(self, attributes: dict[str, str], moves: str, info: str) -> RifGame:
        """A game with the names that its numbers stand for."""

        def row(table: str, attribute: str) -> tuple[str, str]:
            return self.tables.get((table, attributes.get(attribute, "")), ("", ""))

        return RifGame(
            attributes.get("id", ""),
            row("player", "black")[0],
            row("player", "white")[0],
            _RESULTS.get(attributes.get("bresult", "").strip(), Outcome.ONGOING),
            tuple(moves.lower().split()),
            row("rule", "rule")[0],
            row("opening", "opening")[0],
            *row("tournament", "tournament"),
            info.strip(),
            attributes,
        )


def _all_tables(path: str) -> dict[tuple[str, str], tuple[str, str]]:
    database = _Database()
    with suppress(Error):  # the reading of the games comes to it, after those that are sound
        for _ in database.games(path):
            pass
    return database.tables


def read_rif(path: AnyPath) -> Iterator[RifGame]:
    """The games of a RenjuNet ``.rif`` database, read as they are asked for. It may be gzipped.

    A fault in the file raises :class:`SetupError`, once the games before it have been given.
    """
    name, database = os.fsdecode(path), _Database()
    try:
        for index, game in enumerate(database.games(name)):
            if index == 0 and not database.tables and os.path.isfile(name):
                database.tables = _all_tables(name)  # they may follow the games
            yield database.described(*game)
    except Error as error:
        error.path = name
        raise
