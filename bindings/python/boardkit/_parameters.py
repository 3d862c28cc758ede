"""The arguments of a Rules object as keys of its setup, so that a save knows what it needs."""

from __future__ import annotations

import dataclasses
import inspect
import re
import zlib
from collections.abc import Mapping, Set
from typing import Any, NamedTuple, SupportsIndex

from ._arguments import INT32_MAX

_ATTRIBUTE = "_boardkit_parameters"


class Parameter(NamedTuple):
    """A key holds a whole number from 0, so any other ``value`` is a checksum."""

    name: str
    value: int
    is_checksum: bool


def _text(value: object) -> str:
    """The same for equal values, in any process."""
    if isinstance(value, Mapping):
        return _text({_text(item) for item in value.items()})
    if isinstance(value, Set):
        return _text(sorted(map(_text, value)))
    if isinstance(value, (list, tuple)):
        return f"({','.join(map(_text, value))})"
    if isinstance(value, (str, bytes)):
        return repr(value)
    return re.sub(r" at 0x[0-9a-fA-F]+", "", repr(value))


def _parameter(name: str, value: Any) -> Parameter:
    is_number = isinstance(value, SupportsIndex) and not hasattr(value, "__len__")
    if is_number and 0 <= int(value) <= INT32_MAX:
        return Parameter(name, int(value), False)
    return Parameter(name, zlib.crc32(ascii(_text(value)).encode()) & INT32_MAX, True)


def remember_arguments(rules: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> None:
    """Keeps what ``__init__`` is about to get, defaults included."""
    if type(rules).__init__ is object.__init__:
        return
    try:
        bound = inspect.signature(rules.__init__).bind(*arguments, **keywords)
    except TypeError:  # __init__ will say so itself, or this is a copy that gets them later
        return
    bound.apply_defaults()
    # Plain tuples, so that a pickle names nothing private.
    vars(rules)[_ATTRIBUTE] = [tuple(_parameter(*item)) for item in bound.arguments.items()]


def parameters_of(rules: Any) -> list[Parameter]:
    """What :func:`remember_arguments` kept."""
    if dataclasses.is_dataclass(rules) and "__slots__" in vars(type(rules)):
        # A copy of such an object keeps nothing but its fields.
        names = [field.name for field in dataclasses.fields(rules) if field.init]
        return [_parameter(name, getattr(rules, name)) for name in names]
    return [Parameter(*kept) for kept in vars(rules).get(_ATTRIBUTE, ())]


def folded(parameters: list[Parameter]) -> list[Parameter]:
    """One parameter in place of all, for when they are too many or their names are taken."""
    return [_parameter("arguments", [(one.name, one.value) for one in parameters])]
