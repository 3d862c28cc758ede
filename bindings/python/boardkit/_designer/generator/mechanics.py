"""The mechanics that a level can be made of, and how they are put together."""

from __future__ import annotations

from collections.abc import Collection
from enum import Enum, auto
from random import Random
from typing import Callable, NamedTuple

from . import terrain, things
from .draft import Draft


class Role(Enum):
    """What a mechanic is to a level."""

    GOAL = auto()
    # It changes how the goals are reached.
    TWIST = auto()


class Mechanic(NamedTuple):
    """``words`` are for the names of levels. It ``needs`` one of some others, if any are listed."""

    role: Role
    draw: Callable[[Draft, Random, Collection[str]], None]
    words: str
    needs: tuple[str, ...] = ()


def _tap(draft: Draft, _dice: Random, _: Collection[str]) -> None:
    draft.keys["input"] = "tap"
    draft.fewest_colors = draft.colors = 4


def _tap_specials(draft: Draft, dice: Random, mechanics: Collection[str]) -> None:
    draft.keys["tap-specials"] = "on"
    things.ready_specials(draft, dice, mechanics)


_BLOCKERS = ("crate", "ice", "shell")

# In the order of drawing: the terrain, what stands on it, and what fits round that.
MECHANICS = {
    "tap": Mechanic(Role.TWIST, _tap, "Tapping Popping Drumming"),
    "flow": Mechanic(Role.TWIST, terrain.flow, "Drifting Windy Restless"),
    "portals": Mechanic(Role.TWIST, terrain.portals, "Secret Hidden Enchanted"),
    "sources": Mechanic(Role.TWIST, terrain.sources, "Trickling Thirsty Narrow"),
    "belts": Mechanic(Role.TWIST, terrain.belts, "Rolling Clockwork Busy"),
    "walls": Mechanic(Role.TWIST, terrain.walls, "Walled Stony Guarded"),
    "moss": Mechanic(Role.GOAL, things.moss, "Mossy Overgrown Wild Forgotten"),
    "crate": Mechanic(Role.GOAL, things.crates, "Wooden Crowded Laden Dusty"),
    "ice": Mechanic(Role.GOAL, things.ice, "Frozen Frosty Winter Glassy"),
    "shell": Mechanic(Role.GOAL, things.shells, "Pearly Tidal Sunken Sandy"),
    "lock": Mechanic(Role.GOAL, things.locks, "Locked Chained Iron Bolted"),
    "only": Mechanic(Role.TWIST, things.one_color_only, "Picky Painted Stubborn", _BLOCKERS),
    "tree": Mechanic(Role.GOAL, things.trees, "Leafy Shady Apple Blossoming"),
    "fuse": Mechanic(Role.TWIST, things.fuses, "Ticking Smoky Sparking"),
    "seeker": Mechanic(Role.TWIST, things.seekers, "Flying Swift Soaring"),
    "tap-specials": Mechanic(Role.TWIST, _tap_specials, "Dazzling Festive Crackling"),
    "nut": Mechanic(Role.GOAL, things.nuts, "Autumn Hazel Chestnut Oaken"),
    "exits": Mechanic(Role.TWIST, things.exits, "Winding Crooked Tricky", ("nut",)),
    "jelly": Mechanic(Role.GOAL, things.jelly, "Sticky Sweet Rosy Wobbly"),
    "carpet": Mechanic(Role.GOAL, things.carpet, "Velvet Woven Royal Cosy"),
}

# The library refuses the first two pairs. The others hide or undo each other.
_CLASHES = (
    {"tap", "seeker"},
    {"tap", "tap-specials"},
    {"jelly", "carpet"},
    {"portals", "sources"},
)


def clash(names: Collection[str]) -> list[str]:
    """Two of them that no level has together, if there are any."""
    return next((sorted(pair) for pair in _CLASHES if pair.issubset(names)), [])


def draw(dice: Random, names: Collection[str], stage: float, makes_seekers: bool) -> Draft:
    """A level with all of those mechanics, or else :class:`terrain.NoRoomError`."""
    draft = terrain.board(dice, names, stage)
    draft.colors += dice.random() < 0.1 + 0.3 * stage
    draft.toughness = dice.choice((0, 1, 1) if stage < 0.2 else (1, 1, 2))
    draft.mechanics = list(names)
    if makes_seekers:
        draft.keys["specials"] = "striped wrapped bomb seeker"
    for name, mechanic in MECHANICS.items():
        if name in names:
            mechanic.draw(draft, dice, names)
    goals = len(draft.collect) + len(draft.clear)
    if not goals:
        things.color_goals(draft, dice, dice.randint(1, 3))
    elif goals == 1 and dice.random() < 0.25:
        things.color_goals(draft, dice, dice.randint(1, 2))
    return draft
