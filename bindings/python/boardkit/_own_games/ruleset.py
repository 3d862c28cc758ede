"""A Rules object as a ``bk_ruleset``."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from ctypes import CFUNCTYPE, addressof, c_char_p, c_int32, c_uint64, c_void_p, cast, sizeof
from functools import partial
from typing import Any

from .._errors import RulesError
from .._native.arguments import INT32_MAX
from .._native.callbacks import guarded
from .._native.constants import RULES_FAILED
from .._native.structures import KeyRecord, RulesetRecord, SetupRecord
from .answers import STATE_LIMIT, Answers, encoded, fault
from .catalog import Catalog
from .parameters import Parameter, folded, parameters_of
from .states import decode

_BOARD_MOVES = (None, "cell", "pair", "from-to")
_MOVE_SPACE_LIMIT = 32767
_LEAST_ROOM = 1024

# For each function: the method that it needs, its result, and its arguments after the setup.
_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "start": ("start", None, c_void_p),
    "player": ("player", c_int32, c_void_p),
    "moves": ("moves", c_int32, c_void_p, c_void_p),
    "apply": ("apply", None, c_void_p, c_int32),
    "outcome": ("outcome", c_int32, c_void_p),
    "score": ("score", c_int32, c_void_p, c_int32),
    "describe": ("describe", c_int32, c_void_p, c_void_p, c_int32),
    "why_illegal": ("why_illegal", c_void_p, c_void_p, c_int32),
    "write_move": ("format_move", c_int32, c_int32, c_void_p, c_int32),
    "read_move": ("parse_move", c_int32, c_char_p),
    "dice": ("dice", c_int32, c_void_p, c_void_p),
    "roll": ("roll", None, c_void_p, c_int32),
    "evaluate": ("evaluate", c_int32, c_void_p),
    "payoff": ("payoff", c_int32, c_void_p, c_int32),
    "view": ("view", None, c_void_p, c_int32),
    "resample": ("resample", None, c_void_p, c_int32, c_uint64),
    "position": ("parse_position", c_void_p, c_void_p, c_void_p, c_char_p),
    "forfeit": ("forfeit", c_int32, c_void_p, c_int32, c_int32),
    "mid_turn": ("mid_turn", c_int32, c_void_p),
    "events": ("events", c_int32, c_void_p, c_int32, c_void_p),
    "zone": ("zones", c_int32, c_void_p, c_int32, c_int32, c_void_p),
}


def _number(rules: Any, name: str, low: int, high: int, usual: int | None = None) -> int:
    value: Any = getattr(rules, name)
    value = usual if value is None else value
    if not hasattr(value, "__index__") or not low <= operator.index(value) <= high:
        raise fault(rules, f"{name} must be a whole number from {low} to {high}, not {value!r}")
    return operator.index(value)


def _text(rules: Any, name: str, value: object) -> bytes:
    if not isinstance(value, str) or not value.isascii() or "\0" in value:
        raise fault(rules, f"{name} must be ASCII text, not {value!r}")
    return value.encode()


def _move_names(rules: Any) -> list[bytes]:
    names = rules.move_names
    if isinstance(names, str):
        names = names.split()
    if not isinstance(names, Sequence):
        raise fault(rules, f"move_names must be a sequence of words, not {names!r}")
    words = [_text(rules, "move_names", name) for name in names]
    if len(set(words)) < len(words) or any(b" " in word for word in words):
        raise fault(rules, "move_names must be different words, with no space in any")
    return words


def _setup(rules: Any, named_moves: int) -> tuple[dict[str, int], int]:
    """The fields of a ``bk_setup``, and the move space."""
    rows = _number(rules, "rows", 0, 32)
    cols = _number(rules, "cols", *((1, 32) if rows else (0, 32)))
    if cols and not rows:
        raise fault(rules, "rows must be set as well as cols")
    if rules.board_moves not in _BOARD_MOVES[: None if rows else 1]:
        raise fault(rules, "board_moves must be 'cell', 'pair' or 'from-to', with rows and cols")
    kind, cells = _BOARD_MOVES.index(rules.board_moves), rows * cols
    on_board = (0, cells, 4 * cells, cells * cells)[kind]
    least = on_board + named_moves
    if least > _MOVE_SPACE_LIMIT:
        raise fault(rules, f"board_moves and move_names give more than {_MOVE_SPACE_LIMIT} moves")
    move_space = _number(rules, "move_space", max(1, least), _MOVE_SPACE_LIMIT, least or None)
    first = len(encoded(rules, "start", rules.start()))
    room = min(STATE_LIMIT, max(_LEAST_ROOM, 4 * first, 16 * cells))
    fields = {
        "state_size": _number(rules, "state_size", 1, STATE_LIMIT, room),
        "players": _number(rules, "players", 1, 8),
        "rows": rows,
        "cols": cols,
        "board_moves": kind,
        "other_moves": move_space - on_board,
        "longest_game": _number(rules, "longest_game", 1, 100_000),
        "repetitions": rules.repetitions and _number(rules, "repetitions", 2, 9),
    }
    return fields, move_space


def _configure(
    owner: str, fields: dict[str, int], parameters: list[Parameter], address: int
) -> None:
    setup = SetupRecord.from_address(address)
    for parameter, asked in zip(parameters, setup.keys):
        parameter.check(asked, owner)
    for name, value in fields.items():
        setattr(setup, name, value)


def _fill_cells(answer: Any, setup: int, state: int, contents: int) -> None:
    """This function has no result to fail with, so it fails through its first cell."""
    if answer(setup, state, contents) == RULES_FAILED:
        c_int32.from_address(contents).value = RULES_FAILED


class PythonCatalog(Catalog):
    """Owns the callbacks and the text that the library's copy of the table points to."""

    is_in_python = True

    def __init__(self, rules: Any) -> None:
        if not hasattr(rules, "name"):
            raise fault(rules, "name must be set, to one such as 'acme.reversi'")
        if hasattr(rules, "parse_move") and not hasattr(rules, "format_move"):
            raise fault(rules, "parse_move() needs format_move() too")
        if callable(getattr(rules, "view", None)) != callable(getattr(rules, "resample", None)):
            raise fault(rules, "view() and resample() go together: write both, or neither")
        if not isinstance(rules.look, (str, type(None))) or "\0" in (rules.look or ""):
            raise fault(rules, f"look must be text, not {rules.look!r}")
        words = _move_names(rules)
        self._table = RulesetRecord(
            size=sizeof(RulesetRecord),
            # Threads would fight over the interpreter, and an exception must reach the caller's.
            one_thread=1,
            version=_number(rules, "version", 1, INT32_MAX),
            name=_text(rules, "name", rules.name),
            symbols=None if rules.symbols is None else _text(rules, "symbols", rules.symbols),
            move_names=b" ".join(words) or None,
            look=None if rules.look is None else rules.look.encode(errors="replace"),
        )
        fields, move_space = _setup(rules, len(words))
        cells = fields["rows"] * fields["cols"]
        answers = Answers(rules, fields["players"], move_space, cells, fields["state_size"])
        self._callbacks: list[object] = []
        for name, (method, result, *arguments) in _FUNCTIONS.items():
            if callable(getattr(rules, method, None)):
                failed = RULES_FAILED if result is c_int32 else None
                self._offer(name, guarded(getattr(answers, name), failed), result, *arguments)
        self._offer(
            "cells",
            partial(_fill_cells, guarded(answers.cells, RULES_FAILED)),
            None,
            c_void_p,
            c_void_p,
        )
        parameters = parameters_of(rules)
        try:
            self._declare(rules, fields, parameters)
        except RulesError:
            if not parameters:
                raise
            self._declare(rules, fields, folded(parameters))

    def _offer(self, name: str, callback: Any, result: Any, *arguments: Any) -> None:
        function = CFUNCTYPE(result, c_void_p, *arguments)(callback)
        self._callbacks.append(function)
        setattr(self._table, name, cast(function, c_void_p).value)

    def _declare(self, rules: Any, fields: dict[str, int], parameters: list[Parameter]) -> None:
        keys = [
            KeyRecord(one.name.replace("_", "-").encode(), one.value, 0, INT32_MAX)
            for one in parameters
        ]
        self._keys = (KeyRecord * (len(keys) + 1))(*keys)
        self._table.keys = addressof(self._keys)
        # If this raises, the setup is left without a state_size, which the library refuses.
        configure = guarded(partial(_configure, type(rules).__name__, fields, parameters), None)
        self._offer("configure", lambda setup: configure(None, setup), c_void_p)
        super().__init__(rules, rules.name, [self._table])

    def state_from(self, data: bytes) -> Any:
        """The bytes or the tuple that a method returned."""
        return decode(data)
