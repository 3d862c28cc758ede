"""Writes the raw layer of the Python package: signatures, handles, records and constants."""

from __future__ import annotations

import re
import textwrap
from itertools import groupby

from .conventions import Entry

_PACKAGE = "bindings/python/boardkit/_native"
_WIDTH = 100
_NOTICE = "# Written by bindings/generate from the headers. Do not edit.\n"

_CTYPES = {
    "char": "c_char",
    "double": "c_double",
    "float": "c_float",
    "int32": "c_int32",
    "int64": "c_int64",
    "uint64": "c_uint64",
}

# A group's enum is named after it, but for these. None makes plain numbers instead.
_ENUM_NAMES = {
    "forbidden": "ForbiddenReason",
    "any": None,
    "card": None,
    "contents": None,
    "effect": "EffectKind",
    "event": "EventKind",
    "goal": "GoalKind",
    "most": None,
    "moves": "BoardMoves",
    "rules": None,
    "training": "TrainingVerdict",
    "tuning": "TuningVerdict",
    "warning": "WarningCode",
    "zone": "ZoneKind",
}
# An enum cannot be subclassed, so the two that have methods get them here.
_METHODS = {
    "status": '''
    @property
    def message(self) -> str:
        """A short English phrase."""
        return str(lib.bk_status_message(self).decode())
''',
    "outcome": '''
    @staticmethod
    def won_by(player: int) -> Outcome:
        """The outcome in which a player, from 0 to 7, has won."""
        return _WINS[integer(player, "the player", 0, len(_WINS) - 1)]

    @property
    def winner(self) -> int | None:
        """The player who has won, if any."""
        return _WINNERS.get(self)


_WINS = [outcome for outcome in Outcome if outcome.name.endswith("_WINS")]
_WINNERS = {outcome: player for player, outcome in enumerate(_WINS)}
''',
}


def _title(name: str) -> str:
    return name.removeprefix("bk_").title().replace("_", "")


def _module(summary: str, imports: str, body: str) -> str:
    """``imports`` has ``{ctypes}`` in place of the line for the ctypes that the body uses."""
    used = sorted(set(re.findall(r"(?<!\w)(?:Structure|c_[a-z0-9_]+)\b", body)))
    line = f"from ctypes import {', '.join(used)}"
    if len(line) > _WIDTH:
        line = "from ctypes import (\n" + "".join(f"    {name},\n" for name in used) + ")"
    head = f'{_NOTICE}"""{summary}"""\n\nfrom __future__ import annotations\n\n'
    return head + imports.format(ctypes=line) + body


def _docstring(text: str) -> str:
    if len(text) + 10 <= _WIDTH:
        return f'    """{text}"""\n'
    indent = " " * 4
    lines = textwrap.fill(f'"""{text}', _WIDTH - 3, initial_indent=indent, subsequent_indent=indent)
    return f'{lines}\n    """\n'


def _ctype(entry: Entry) -> str:
    """The type of a parameter, a result or a field."""
    kind = entry["kind"]
    if "length" in entry:
        return f"{_CTYPES[entry['type']]} * {entry['length']}"
    if kind == "void":
        return "None"
    if kind in ("value", "status", "count", "record_size"):
        return _CTYPES[entry["type"]]
    if entry["c"] == "const char *":
        return "c_char_p"
    # A result that is lent must not become a handle that frees itself.
    if kind == "handle" and entry.get("ownership") != "borrowed":
        return f"{_title(entry['type'])}Handle"
    return "c_void_p"


def _signature(function: Entry) -> str:
    types = [_ctype(each) for each in [function["result"], *function["parameters"]]]
    line = f'    "{function["name"]}": ({", ".join(types)}{"," * (len(types) == 1)}),\n'
    if len(line) <= _WIDTH + 1:
        return line
    return f'    "{function["name"]}": (\n' + "".join(f"        {t},\n" for t in types) + "    ),\n"


def _signatures(api: Entry) -> str:
    handles = "".join(sorted(f"    {_title(each['name'])}Handle,\n" for each in api["handles"]))
    lines = "".join(
        f"    # {header}\n" + "".join(map(_signature, functions))
        for header, functions in groupby(api["functions"], lambda each: each["header"])
    )
    return _module(
        "Every function of the C API: its result, then its arguments.",
        f"{{ctypes}}\nfrom typing import Any\n\nfrom .structures import (\n{handles})\n",
        f"\nSIGNATURES: dict[str, tuple[Any, ...]] = {{\n{lines}}}\n",
    )


def _handles(api: Entry) -> str:
    body = "".join(
        f"\n\nclass {_title(each['name'])}Handle(Handle):\n"
        + _docstring(f"A ``{each['name']} *``.")
        for each in api["handles"]
    )
    for record in api["records"]:
        fields = "".join(
            f'        ("{each["name"]}", {_ctype(each)}),\n' for each in record["fields"]
        )
        body += f"\n\nclass {_title(record['name'])}Record(Structure):\n"
        body += _docstring(f"A ``{record['name']}``.") + f"\n    _fields_ = (\n{fields}    )\n"
    return _module(
        "The library's pointers and records, as ctypes sees them.",
        "{ctypes}\n\nfrom .handle import Handle\n",
        body,
    )


def _enum(name: str, group: Entry) -> str:
    base = "IntFlag" if group["flags"] else "IntEnum"
    members = "".join(f"    {each['name']} = {each['value']}\n" for each in group["values"])
    methods = _METHODS.get(group["name"], "")
    return f"\n\nclass {name}({base}):\n{_docstring(group['doc'])}\n{members}{methods}"


def _status(api: Entry) -> str:
    return _module(
        "The statuses. Errors hold one, and the other constants can raise errors.",
        "from enum import IntEnum\n\nfrom .library import lib\n",
        _enum("Status", next(each for each in api["constants"] if each["name"] == "status")),
    )


def _constants(api: Entry) -> str:
    numbers, enums = "\n", ""
    for group in api["constants"]:
        name = _ENUM_NAMES.get(group["name"], _title(group["name"]))
        if name is None:
            numbers += "".join(f"{each['c'][3:]} = {each['value']}\n" for each in group["values"])
        elif name != "Status":
            enums += _enum(name, group)
    return _module(
        "The constants of the C API, but for the statuses.",
        "from enum import IntEnum, IntFlag\n\nfrom .arguments import integer\n",
        numbers + enums,
    )


def files(api: Entry) -> dict[str, str]:
    """The text of each file, by its path."""
    return {
        f"{_PACKAGE}/constants.py": _constants(api),
        f"{_PACKAGE}/structures.py": _handles(api),
        f"{_PACKAGE}/signatures.py": _signatures(api),
        f"{_PACKAGE}/status.py": _status(api),
    }
