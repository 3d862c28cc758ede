"""Games of your own as the library holds them, and those that are written in C."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Iterable
from ctypes import byref, c_int32, c_void_p
from functools import partial
from typing import Any

from ._aside import aside
from ._callbacks import watched
from ._errors import RulesError, SetupError, Status, refusal
from ._files import AnyPath
from ._handles import CatalogHandle, ErrorRecord, RulesetRecord
from ._library import lib
from ._ownership import Handle
from ._resource import QUICK_TEXT, Resource, create

_MOST_EXPORTED = 4096


class Catalog(Resource):
    """The rules of one game. Whatever is made from it keeps it, and so all that C points to."""

    _changes_in_long_calls = False
    calls_back = False  # whether C runs Python code for these rules

    def __init__(self, rules: Any, name: str, rulesets: Iterable[RulesetRecord]) -> None:
        self.rules, self.name = rules, name
        self._adopt(lib.bk_catalog_new())
        for ruleset in rulesets:
            error = ErrorRecord()
            if self._raw(lib.bk_catalog_add, byref(ruleset), byref(error)) < 0:
                raise refusal(error)

    def open(self, function: Any, data: bytes, keys: bytes | None) -> Handle:
        """Opens a game or a series, from a setup or a save."""
        arguments = self._open_handle(CatalogHandle), data, len(data), keys
        opening = partial(create, function, *arguments, kind=SetupError)
        if self.calls_back:
            return watched(object(), opening)
        return opening() if len(data) <= QUICK_TEXT else aside(opening)

    def state_from(self, data: bytes) -> Any:
        """A state as the author of the rules knows it."""
        return data


class CompiledRules:
    """A game written in C, from a shared library that defines ``bk_exported_rules``.

    ``name`` chooses among several games of one file. Loading a file runs its code. A pickle holds
    the absolute path, so every machine of an executor needs the file there.
    """

    def __init__(self, path: AnyPath, name: str | None = None) -> None:
        self._path = os.path.abspath(os.fsdecode(path))
        games: dict[str, list[RulesetRecord]] = {}
        for ruleset in _exported(self._path):
            games.setdefault((ruleset.name or b"").decode(errors="replace"), []).append(ruleset)
        if name is None and len(games) == 1:
            (name,) = games
        if name is None or name not in games:
            problem = "name one of its games" if name is None else f"it has no {name!r}, only"
            raise SetupError(f"{problem}: {', '.join(games)}", Status.SETUP, path=self._path)
        self._loaded = Catalog(self, name, games[name])

    @property
    def name(self) -> str:
        """The name of the game, such as ``example.hex``."""
        return self._loaded.name

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._path!r}, {self.name!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._path, self.name)


def _exported(path: str) -> list[RulesetRecord]:
    os.stat(path)  # a missing file gets the usual exception
    try:
        # ctypes never unloads a library, so its tables stay valid.
        function = ctypes.CDLL(path).bk_exported_rules
    except OSError as error:
        raise SetupError(f"it cannot be loaded ({error})", Status.SETUP, path=path) from None
    except AttributeError:
        raise SetupError("it does not define bk_exported_rules", Status.SETUP, path=path) from None
    function.restype, function.argtypes = c_void_p, [c_int32]
    rulesets: list[RulesetRecord] = []
    while len(rulesets) <= _MOST_EXPORTED and (address := function(len(rulesets))):
        rulesets.append(RulesetRecord.from_address(address))
    if not 1 <= len(rulesets) <= _MOST_EXPORTED:
        cause = f"bk_exported_rules must give 1 to {_MOST_EXPORTED} rulesets, and then NULL"
        raise RulesError(cause, Status.RULES, path=path)
    return rulesets
