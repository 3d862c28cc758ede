"""Draws what the cells hold, and sets the goals that go with it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random
from typing import Callable

from . import motifs
from .draft import Cell, Draft, Thing, around, beside
from .motifs import Depths, Motif
from .terrain import GAP_ROW, NoRoomError

# The share of the board that things may fill, and the part of a motif that holes may cut off.
_MOST_FILLED, _MOST_CUT = 0.36, 0.2
# The share of the other cells that must hang together, so that there is somewhere to play.
_LEAST_JOINED = 0.7


def _letters(draft: Draft) -> str:
    """The colours that the level has, however many it ends up with."""
    return "ABCDE"[: draft.fewest_colors]


def _largest_part(cells: set[Cell]) -> int:
    left, largest = set(cells), 0
    while left:
        part = [left.pop()]
        for cell in part:
            joined = left.intersection(beside(cell))
            left -= joined
            part += joined
        largest = max(largest, len(part))
    return largest


def _chosen(
    draft: Draft, dice: Random, choices: Sequence[Motif], suits: Callable[[Depths], bool]
) -> Depths:
    for motif in dice.sample(choices, len(choices)):
        drawn = motif.draw(draft)
        kept = {cell: depth for cell, depth in drawn.items() if draft.has(cell)}
        is_spoilt = len(kept) < len(drawn) * (1 if motif.is_whole else 1 - _MOST_CUT)
        is_split = any(first in kept and second in kept for first, second in draft.walls)
        if kept and not is_spoilt and not is_split and suits(kept):
            draft.shapes.append(motif.name)
            return kept
    raise NoRoomError


def _place(
    draft: Draft,
    dice: Random,
    choices: Sequence[Motif],
    form: str,
    most_layers: int = 1,
) -> Depths:
    """Puts a motif where it touches no other, and leaves room to play."""
    are_spots = choices is motifs.SPOTS
    near = around if are_spots else beside
    taken = draft.belts.union(draft.things, *map(near, draft.things))
    # Things that stand close to where pieces come in would starve the board.
    first_row = 1 if are_spots else GAP_ROW + 2 if draft.has_storeys else 2
    board = set(draft.cells)

    def suits(cells: Depths) -> bool:
        if draft.flows_outward:
            starves = any(abs(2 * col + 1 - draft.cols) == 1 for _, col in cells)
        else:
            starves = min(cells)[0] < first_row
        if are_spots and any(other in cells for cell in cells for other in beside(cell)):
            return False
        free = board - draft.things.keys() - cells.keys()
        return (
            len(cells) >= (2 if are_spots else 8)
            and not starves
            and taken.isdisjoint(cells)
            and len(free) >= (1 - _MOST_FILLED) * len(board)
            and (draft.has_storeys or _largest_part(free) >= _LEAST_JOINED * len(free))
        )

    cells = _chosen(draft, dice, choices, suits)
    draft.things.update({cell: Thing(form, depth, most_layers) for cell, depth in cells.items()})
    return cells


def _heaps(draft: Draft) -> Sequence[Motif]:
    return motifs.FLANKS if draft.flows_outward else motifs.HEAPS


def ice(draft: Draft, dice: Random, _: Collection[str]) -> None:
    """Banks and figures of ice."""
    _place(draft, dice, (*_heaps(draft), *motifs.BADGES, *motifs.LINES), "{}", 3)
    draft.clear.append("ice")


def crates(draft: Draft, dice: Random, _: Collection[str]) -> None:
    """In piles or solid figures, since they fall."""
    _place(draft, dice, (*_heaps(draft), *motifs.BADGES), "X layers:{}", 3)
    draft.clear.append("crate")


def moss(draft: Draft, dice: Random, _: Collection[str]) -> None:
    """Thick patches, which are slow to cut back."""
    _place(draft, dice, (*_heaps(draft), *motifs.FLANKS, *motifs.BADGES), "M")
    draft.clear.append("moss")


def locks(draft: Draft, dice: Random, _: Collection[str]) -> None:
    """In thin lines, since a lock opens only to a match through it."""
    _place(draft, dice, motifs.LINES, "? lock:{}", 2)
    draft.clear.append("lock")


def shells(draft: Draft, dice: Random, _: Collection[str]) -> None:
    """In lines or beds."""
    _place(draft, dice, (*motifs.LINES, *_heaps(draft)), "? shell:{}", 3)
    draft.clear.append("shell")


def trees(draft: Draft, dice: Random, _: Collection[str]) -> None:
    """A few, with room to match round them."""
    cells = _place(draft, dice, motifs.SPOTS, "T")
    draft.collect["fruit"] = 8 * len(cells)


def fuses(draft: Draft, dice: Random, _: Collection[str]) -> None:
    """Some at the start, and often more to come."""
    length = dice.randint(12, 18)
    _place(draft, dice, motifs.SPOTS, f"? fuse:{length}")
    if dice.random() < 0.6:
        _add_drop(draft, f"?[fuse:{length} every:{dice.randint(4, 6)} most:2]")


def seekers(draft: Draft, dice: Random, _: Collection[str]) -> None:
    """A few to start with."""
    _place(draft, dice, motifs.SPOTS, "?^")


def ready_specials(draft: Draft, dice: Random, _: Collection[str]) -> None:
    """Special pieces to tap."""
    _place(draft, dice, motifs.SPOTS, dice.choice(("?-", "?|", "?+")))


def one_color_only(draft: Draft, dice: Random, _: Collection[str]) -> None:
    """The core of the ice, crates or shells yields to one colour."""
    blockers = {
        cell: thing
        for cell, thing in draft.things.items()
        if thing.form in ("{}", "X layers:{}", "? shell:{}")
    }
    letter = dice.choice(_letters(draft))
    core_depth = sorted(thing.depth for thing in blockers.values())[-4]
    for cell, thing in blockers.items():
        if thing.depth >= core_depth:
            draft.things[cell] = Thing(f"{thing.form} only:{letter}", 1, 2)


def jelly(draft: Draft, dice: Random, _: Collection[str]) -> None:
    """Under the whole of another motif, or clear of it, so that both can be made out."""
    hidden = draft.belts | {cell for cell, thing in draft.things.items() if thing.form == "T"}

    def suits(cells: Depths) -> bool:
        shared = len(cells.keys() & draft.things.keys())
        is_tidy = shared == 0 or (shared == len(draft.things) and len(cells) >= 1.5 * shared)
        return len(cells) >= 12 and is_tidy and hidden.isdisjoint(cells)

    draft.jelly = _chosen(draft, dice, motifs.FLOORS, suits)
    draft.clear.append("jelly")


def carpet(draft: Draft, dice: Random, _: Collection[str]) -> None:
    """A patch to spread over most of the board."""
    taken = draft.belts.union(draft.things)
    draft.carpet = set(_chosen(draft, dice, motifs.RUGS, taken.isdisjoint))
    draft.collect["carpet"] = 0.8 * carpet_room(draft)


def carpet_room(draft: Draft) -> int:
    """How many cells can gain carpet."""
    trunks = sum(thing.form == "T" for thing in draft.things.values())
    return len(draft.cells) - len(draft.carpet) - trunks


def nuts(draft: Draft, dice: Random, _: Collection[str]) -> None:
    """At the head of columns that no tree blocks. Sometimes more follow."""
    blocked = {col for (_, col), thing in draft.things.items() if thing.form == "T"}
    heads = [draft.column(col)[0] for col in range(1, (draft.cols + 1) // 2) if col not in blocked]
    free = [cell for cell in heads if cell not in draft.things and cell[0] < 3]
    if not free:
        raise NoRoomError
    left = dice.sample(free, min(len(free), dice.choice((1, 2))))
    cells: set[Cell] = {*left, *map(draft.mirrored, left)}
    if len(cells) < 2 or any(not cells.isdisjoint(beside(cell)) for cell in cells):
        raise NoRoomError
    draft.things.update(dict.fromkeys(sorted(cells), Thing("N")))
    if len(cells) > 2 or blocked or dice.random() < 0.3:
        draft.clear.append("nut")
        return
    draft.collect["nut"] = 4
    _add_drop(draft, "N[every:2 most:3]")


def exits(draft: Draft, _dice: Random, _: Collection[str]) -> None:
    """Nuts leave by the middle of the bottom alone."""
    ends = [draft.column(col)[-1] for col in range(2, draft.cols - 2)]
    draft.keys["exits"] = draft.named(ends)


def _add_drop(draft: Draft, drop: str) -> None:
    draft.keys["drops"] = f"{draft.keys.get('drops', '')} {drop}".strip()


def color_goals(draft: Draft, dice: Random, count: int) -> None:
    """Asks for the same number of each of ``count`` colours."""
    letters = sorted(dice.sample(_letters(draft), count))
    draft.collect.update(dict.fromkeys(letters, dice.randrange(20, 50, 5)))
