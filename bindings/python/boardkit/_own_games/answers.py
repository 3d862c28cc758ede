"""What the methods of a Rules object return, checked and put where C wants it."""

from __future__ import annotations

import re
import reprlib
from array import array
from ctypes import addressof, c_char, c_int32, create_string_buffer
from itertools import islice
from numbers import Integral
from random import Random
from typing import Any

from .._errors import RulesError
from .._native.arguments import INT32_MAX, plain, whole
from .._native.callbacks import this_thread
from .._native.constants import HOLE, MOST_CHANGES, MOST_ITEMS, MOST_LISTED, RULES_FAILED, Outcome
from .._native.status import Status
from .._types import Change
from .states import NotAState, decode, encode

STATE_LIMIT = 1 << 16
_EVALUATION_LIMIT = 10_000
_MOVE_TEXT_LIMIT = 63
_List = c_char * (4 * MOST_LISTED)


def fault(rules: object, message: str) -> RulesError:
    """The error for a method or an attribute, with which ``message`` starts."""
    return RulesError(f"{type(rules).__name__}.{message}", Status.RULES)


def encoded(rules: object, method: str, state: object) -> bytes:
    """The bytes of a state that a method has returned."""
    try:
        return encode(state)
    except NotAState as error:
        (part,) = error.args
        found = reprlib.repr(part) if part is state else f"one that holds {reprlib.repr(part)}"
        message = f"{method}() must return bytes or a tuple of whole numbers, not {found}"
        raise fault(rules, message) from None


class Answers:
    """A method for each function of a ``bk_ruleset``. A pointer arrives as a number."""

    def __init__(self, rules: Any, players: int, move_space: int, cells: int, room: int) -> None:
        self._rules, self._players, self._move_space = rules, players, move_space
        self._cells, self._room = cells, room
        self._symbols = len(rules.symbols or ".XOABCDEF")
        self._at = (c_char * room).from_address
        ends = [*map(Outcome.won_by, range(players)), Outcome.DRAW if players > 1 else Outcome.LOST]
        if callable(getattr(rules, "payoff", None)):
            ends.append(Outcome.OVER)
        self._outcomes = (Outcome.ONGOING, *ends)

    def _wrong(self, method: str, wanted: str, result: object) -> RulesError:
        return fault(self._rules, f"{method}() must return {wanted}, not {reprlib.repr(result)}")

    def _number(self, method: str, result: Any, low: int, high: int) -> int:
        try:
            number = whole(result)
        except TypeError:
            number = low - 1
        if not low <= number <= high:
            raise self._wrong(method, f"a whole number from {low} to {high}", result)
        return number

    def _numbers(self, method: str, result: Any, low: int, high: int) -> array[int]:
        if not (hasattr(result, "__iter__") or hasattr(result, "__getitem__")):
            raise self._wrong(method, "a sequence of whole numbers", result)
        # Outside the try, since this runs the body of a generator, which may never end.
        items = list(islice(plain(result), MOST_LISTED + 1))
        try:
            numbers = array("i", items)
            if not items or (low <= min(items) and max(items) <= high):
                return numbers
        except (TypeError, OverflowError):
            pass
        strays = _strays(items, low, high) or [result]
        raise self._wrong(method, f"whole numbers from {low} to {high}", strays[0])

    def _text(self, method: str, result: object) -> bytes:
        if not isinstance(result, str):
            raise self._wrong(method, "text", result)
        return result.replace("\0", "?").encode(errors="replace")

    def _store(self, method: str, state: object, address: int) -> None:
        data = encoded(self._rules, method, state)
        if len(data) > self._room:
            raise fault(
                self._rules,
                f"{method}() returned a state of {len(data):,} bytes, but there is room for "
                f"{self._room:,}: raise state_size, which can be up to {STATE_LIMIT:,}",
            )
        self._at(address).raw = data.ljust(self._room, b"\0")

    def start(self, state: int) -> None:
        """Writes the first state."""
        self._store("start", self._rules.start(), state)

    def apply(self, state: int, move: int) -> None:
        """Replaces the state."""
        self._store("apply", self._rules.apply(decode(self._at(state)), move), state)

    def roll(self, state: int, result: int) -> None:
        """Replaces the state."""
        self._store("roll", self._rules.roll(decode(self._at(state)), result), state)

    def view(self, state: int, player: int) -> None:
        """Replaces the state."""
        self._store("view", self._rules.view(decode(self._at(state)), player), state)

    def resample(self, state: int, player: int, seed: int) -> None:
        """Replaces the view."""
        filled = self._rules.resample(decode(self._at(state)), player, Random(seed))
        self._store("resample", filled, state)

    def position(self, state: int, cells: int, text: bytes) -> int | None:
        """Replaces the state, or gives the address of a refusal."""
        contents = tuple((c_int32 * self._cells).from_address(cells))
        try:
            given = self._rules.parse_position(contents, text.decode(errors="replace"))
        except ValueError as error:
            return _lent(self._text("parse_position", str(error) or "the rules cannot read it"))
        self._store("parse_position", given, state)
        return None

    def mid_turn(self, state: int) -> int:
        """Whether the turn goes on."""
        return bool(self._rules.mid_turn(decode(self._at(state))))

    def payoff(self, state: int, player: int) -> int:
        """What the end is worth to a player."""
        payoff = self._rules.payoff(decode(self._at(state)), player)
        return self._number("payoff", payoff, RULES_FAILED + 1, INT32_MAX)

    def forfeit(self, state: int, quitter: int, player: int) -> int:
        """What it is worth to a player that one gives up."""
        payoff = self._rules.forfeit(decode(self._at(state)), quitter, player)
        return self._number("forfeit", payoff, RULES_FAILED + 1, INT32_MAX)

    def events(self, state: int, move: int, out: int) -> int:
        """Writes the changes, and counts them."""
        listed = self._rules.events(decode(self._at(state)), move)
        changes = list(islice(listed or (), MOST_CHANGES + 1))
        if len(changes) > MOST_CHANGES or not all(isinstance(one, Change) for one in changes):
            raise self._wrong("events", f"up to {MOST_CHANGES:,} of Change", changes)
        fields = self._numbers("events", [n for one in changes for n in one], -1, INT32_MAX)
        self._write_list("events", fields, out)
        return len(changes)

    def zone(self, state: int, zone: int, player: int, out: int) -> int:
        """Writes the items, and counts them."""
        found = self._part(self._rules.zones(decode(self._at(state))), zone, "each zone")
        if player >= 0:
            found = self._part(found, player, f"each player in zone-{zone}")
        listed = [found] if isinstance(found, Integral) else found
        items = self._numbers("zones", listed, RULES_FAILED + 1, INT32_MAX)
        if len(items) > MOST_ITEMS:
            raise self._wrong("zones", f"up to {MOST_ITEMS} items in zone-{zone}", len(items))
        return self._write_list("zones", items, out)

    def _part(self, entries: Any, index: int, owners: str) -> Any:
        if not isinstance(entries, (list, tuple, bytes)) or index >= len(entries):
            raise self._wrong("zones", f"a list with an entry for {owners}", entries)
        return entries[index]

    def player(self, state: int) -> int:
        """Whose turn it is."""
        player = self._rules.player(decode(self._at(state)))
        return self._number("player", player, 0, self._players - 1)

    def moves(self, state: int, out: int) -> int:
        """Writes the legal moves, and counts them."""
        listed = self._rules.moves(decode(self._at(state)))
        moves = self._numbers("moves", listed, 0, self._move_space - 1)
        if not moves:
            advice = "end the game in outcome(), or list a pass"
            raise fault(self._rules, f"moves() gave no move in a game that goes on: {advice}")
        if len(set(moves)) < len(moves):
            raise self._wrong("moves", "each move once", moves.tolist())
        return self._write_list("moves", moves, out)

    def _write_list(self, method: str, numbers: array[int], out: int) -> int:
        if len(numbers) > MOST_LISTED:
            raise fault(self._rules, f"{method}() must return at most {MOST_LISTED:,} numbers")
        _List.from_address(out).raw = numbers.tobytes()
        return len(numbers)

    def outcome(self, state: int) -> int:
        """How the game stands."""
        outcome: int = plain(self._rules.outcome(decode(self._at(state))))
        # True would pass for a win of the first player.
        if type(outcome) not in (Outcome, int) or outcome not in self._outcomes:
            names = ", ".join(one.name for one in self._outcomes)
            found = outcome.name if isinstance(outcome, Outcome) else outcome
            raise self._wrong("outcome", f"an Outcome of this game ({names})", found)
        return outcome

    def cells(self, state: int, out: int) -> None:
        """Writes the cells."""
        own = decode(self._at(state))
        method = getattr(self._rules, "cells", None)
        if callable(method):
            cells = self._numbers("cells", method(own), HOLE, self._symbols - 1)
        else:
            cells = self._leading_cells(own)
        if len(cells) != self._cells:
            raise self._wrong("cells", f"rows * cols = {self._cells} numbers", len(cells))
        _List.from_address(out).raw = cells.tobytes()

    def _leading_cells(self, state: Any) -> array[int]:
        cells = list(state[: self._cells])
        if len(cells) < self._cells or _strays(cells, HOLE, self._symbols - 1):
            cause = f"the state does not start with {self._cells} indexes of the symbols"
            raise fault(self._rules, f"cells() is needed, since {cause}")
        return array("i", cells)

    def score(self, state: int, player: int) -> int:
        """A player's score."""
        score = self._rules.score(decode(self._at(state)), player)
        return self._number("score", score, RULES_FAILED + 1, INT32_MAX)

    def evaluate(self, state: int) -> int:
        """The value of a state, cut to the range that searches use."""
        value = self._rules.evaluate(decode(self._at(state)))
        if not hasattr(value, "__index__"):
            raise self._wrong("evaluate", "a whole number, where 1000 is a clear lead", value)
        return max(-_EVALUATION_LIMIT, min(whole(value), _EVALUATION_LIMIT))

    def dice(self, state: int, out: int) -> int:
        """Writes the weights, and counts them."""
        listed = self._rules.dice(decode(self._at(state)))
        if listed is None:
            return 0
        weights = self._numbers("dice", listed, 0, INT32_MAX)
        if weights and not 1 <= sum(weights) <= INT32_MAX:
            wanted = f"weights that add up to between 1 and {INT32_MAX}"
            raise self._wrong("dice", wanted, weights.tolist())
        return self._write_list("dice", weights, out)

    def describe(self, state: int, out: int, capacity: int) -> int:
        """Writes as much of the description as fits."""
        text = self._text("describe", self._rules.describe(decode(self._at(state))))
        return _write_text(text, out, capacity)

    def why_illegal(self, state: int, move: int) -> int | None:
        """The address of the reason, if there is one."""
        reason = self._rules.why_illegal(decode(self._at(state)), move)
        return None if reason is None else _lent(self._text("why_illegal", reason))

    def write_move(self, move: int, out: int, capacity: int) -> int:
        """Writes the text of a move."""
        result = self._rules.format_move(move)
        text = self._text("format_move", result)
        is_plain = result.isprintable() and result == result.strip()
        if not (is_plain and 0 < len(text) <= _MOVE_TEXT_LIMIT) or re.search("[,;#=\"']", result):
            wanted = "1 to 63 bytes of text, with no space at an end and none of , ; # = \" '"
            raise self._wrong("format_move", wanted, result)
        return _write_text(text, out, capacity)

    def read_move(self, text: bytes) -> int:
        """The move that a text names, or -1."""
        move = self._rules.parse_move(text.decode(errors="replace"))
        return -1 if move is None else self._number("parse_move", move, 0, self._move_space - 1)


def _lent(text: bytes) -> int:
    """The address of a copy, which lasts until this thread lends another."""
    this_thread.reason = copy = create_string_buffer(text)
    return addressof(copy)


def _strays(items: list[Any], low: int, high: int) -> list[Any]:
    return [item for item in items if not (isinstance(item, Integral) and low <= int(item) <= high)]


def _write_text(text: bytes, out: int, capacity: int) -> int:
    whole_characters = text[: capacity - 1].decode(errors="ignore").encode()
    (c_char * capacity).from_address(out).value = whole_characters
    return len(whole_characters)
