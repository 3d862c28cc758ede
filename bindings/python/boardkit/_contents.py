"""What a cell holds, taken apart."""

from __future__ import annotations

from typing import Any, NamedTuple

from ._arguments import integer
from ._constants import Special as Special
from ._constants import Thing as Thing
from ._library import lib


class _Fields(NamedTuple):
    color: int
    special: Special
    ice: int
    jelly: int


_EXTRAS = ("thing", "amount", "only", "carpet")


class Contents(_Fields):
    """What a cell holds, taken apart. ``color`` counts from 1, and is 0 for none or a bomb.

    As a tuple it is ``(color, special, ice, jelly)``. The other four parts go by name alone.
    """

    def __new__(
        cls,
        color: int,
        special: Special,
        ice: int,
        jelly: int,
        *,
        thing: Thing = Thing.NONE,
        amount: int = 0,
        only: int = 0,
        carpet: bool = False,
    ) -> Contents:
        """Ice needs no ``thing`` or ``amount``, since ``ice`` says both."""
        self = super().__new__(cls, color, special, ice, jelly)
        if thing == Thing.ICE:
            thing, amount = Thing.NONE, 0
        given = zip(_EXTRAS, (thing, amount, only, carpet))
        vars(self).update({name: value for name, value in given if value})
        return self

    @classmethod
    def of(cls, contents: int) -> Contents:
        """Takes apart a number from :attr:`Game.cells` or from an event."""
        number = integer(contents, "contents")
        return cls(
            lib.bk_cell_color(number),
            Special(lib.bk_cell_special(number)),
            lib.bk_cell_ice(number),
            lib.bk_cell_jelly(number),
            thing=Thing(lib.bk_cell_thing(number)),
            amount=lib.bk_cell_amount(number),
            only=lib.bk_cell_only(number),
            carpet=bool(lib.bk_cell_carpet(number)),
        )

    @property
    def thing(self) -> Thing:
        """What is on the piece, or in place of one."""
        return Thing.ICE if self.ice else Thing(vars(self).get("thing", Thing.NONE))

    @property
    def amount(self) -> int:
        """The thing's layers, or the moves left on a fuse. A nut, moss and a tree have 1."""
        return self.ice or int(vars(self).get("amount", 0))

    @property
    def only(self) -> int:
        """The only colour whose matches harm the thing from next to it; 0 if every colour does."""
        return int(vars(self).get("only", 0))

    @property
    def carpet(self) -> bool:
        """Whether the cell has carpet."""
        return bool(vars(self).get("carpet"))

    def _replace(self, /, **changes: Any) -> Contents:
        extras = {name: changes.pop(name) for name in _EXTRAS if name in changes}
        return type(self)(*super()._replace(**changes), **{**vars(self), **extras})

    __replace__ = _replace

    def __eq__(self, other: object) -> bool:
        """A plain tuple is compared with the four fields, and other contents with every part."""
        if isinstance(other, Contents) and vars(self) != vars(other):
            return False
        return tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        is_equal = self.__eq__(other)
        return is_equal if is_equal is NotImplemented else not is_equal

    __hash__ = tuple.__hash__

    def __repr__(self) -> str:
        parts = {**self._asdict(), **vars(self)}
        return f"Contents({', '.join(f'{name}={value!r}' for name, value in parts.items())})"
