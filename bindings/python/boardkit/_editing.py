"""Changing the text of a level."""

from __future__ import annotations

from ctypes import byref, create_string_buffer
from typing import AnyStr

from ._arguments import document, key_name, utf8, value_text
from ._errors import SetupError, refusal
from ._handles import ErrorRecord
from ._library import lib


def _with_key(data: bytes, key: bytes, value: bytes | None) -> bytes:
    error, capacity = ErrorRecord(), len(data) + 1024
    while True:
        text = create_string_buffer(capacity)
        length = lib.bk_level_set(data, len(data), key, value, text, capacity, byref(error))
        if length < 0:
            raise refusal(error, SetupError)
        if length < capacity:
            return text.raw[:length]
        capacity = length + 1


def edit_level(text: AnyStr, /, **keys: object) -> AnyStr:
    """The contents of a level file with some keys set, or removed where the value is None.

    Comments, layout and line ends stay as they were typed, and bytes keep their encoding. Keys and
    values are as for :class:`Game`, but only opening the level checks them.
    """
    data = document(text)
    for name, value in keys.items():
        key = key_name(name)
        written = None if value is None else utf8(value_text(value, key, "\n"), "a value")
        data = _with_key(data, key.encode(), written)
    return data.decode() if isinstance(text, str) else data
