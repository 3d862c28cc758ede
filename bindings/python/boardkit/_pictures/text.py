"""Boards as text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .._io.wording import cell_name, column_name, counted, printable
from .._kinds import Kinds
from .._look import Look, Zone
from .._native.constants import FACE_DOWN, Ending, Grid, Outcome, Thing, ZoneKind
from .._native.library import lib
from .._types import Contents

if TYPE_CHECKING:
    from .._play.game import Game

_REASONS = {
    Ending.RESIGN: " by resignation",
    Ending.TIMEOUT: " on time",
    Ending.AGREED: " by agreement",
    Ending.REPETITION: " by repetition",
    Ending.LENGTH: " at the longest game",
}
_TERRAIN_KEYS = ("flow", "walls", "portals", "sources", "exits", "belts")
_DECLARING_KEYS = ("thing-", "special-", "combo-")


def player_names(look: Look) -> list[str]:
    """Those that the rules give, or else numbers as :attr:`Game.player` has them."""
    return [face.name or f"Player {number}" for number, face in enumerate(look.players)]


def zone_title(zone: Zone, names: Sequence[str]) -> str:
    """Its name, and whose it is."""
    return zone.name if zone.player is None else f"{zone.name} of {names[zone.player]}"


def _zone_lines(game: Game) -> list[str]:
    names, lines = player_names(game.look), []
    for zone in game.zones:
        shown = zone.items[-1:] if zone.kind is ZoneKind.PILE else zone.items
        is_cards = zone.kind in (ZoneKind.HAND, ZoneKind.PILE)
        seen = [one.face for one in shown if not (is_cards and one.value == FACE_DOWN)]
        words = [face.glyph or face.name for face in seen]
        if unseen := len(zone.items) - len(seen):
            words.append(f"and {unseen} more" if seen else counted(unseen, "card"))
        if words:
            lines.append(f"{zone_title(zone, names)}: {' '.join(words)}")
    return lines


def standing(game: Game) -> str:
    """One line on how a game stands."""
    outcome, scores = game.outcome, game.scores
    if game.kind == "match3":
        if outcome is Outcome.ONGOING:
            state = f"{counted(game.moves_left, 'move')} left"
        elif outcome is Outcome.LOST:
            fuses = (cell for cell in map(Contents.of, set(game.cells)) if cell.thing is Thing.FUSE)
            state = "lost" if all(fuse.amount for fuse in fuses) else "lost to a fuse"
            state += _REASONS.get(game.ending, "")
        else:
            state = f"won, {counted(game.stars, 'star')}"
        return ", ".join([state, f"score {scores[0]}", *map(str, game.goals)])
    names = player_names(game.look)
    if outcome is Outcome.ONGOING:
        is_due = game._raw(lib.bk_game_dice, None, 0)
        state = "a throw is due" if is_due else f"{names[game.player]} to move"
    else:
        state = outcome.name.lower() if outcome.winner is None else f"{names[outcome.winner]} wins"
        state += _REASONS.get(game.ending, "")
        if (game.has_payoffs or outcome is Outcome.OVER) and (payoffs := game.payoffs):
            state += f", payoffs {' '.join(map(str, payoffs))}"
    if game.kind == "taiji":
        return f"{state}, Light {scores[0]}, Dark {scores[1]}"
    if game.kind == "mnk":
        return state
    if any(scores):
        state += f", score{'s' * (len(scores) > 1)} {' '.join(map(str, scores))}"
    return ". ".join(filter(None, [state, printable(game.description)]))


def grid_text(symbols: Sequence[str], cols: int, is_slanted: bool = False) -> str:
    """Cells with their rows and columns named. Slanted, each row starts half a cell later."""
    rows = [list(symbols[start : start + cols]) for start in range(0, len(symbols), cols)]
    rows.insert(0, [column_name(column) for column in range(len(rows[0]))])
    # Tags are long, so they widen only their own column.
    least = max(len(cell) for row in rows for cell in row if "[" not in cell)
    least |= is_slanted
    indent = " " * ((least + 1) // 2 * is_slanted)
    widths = [max(least, *map(len, column)) for column in zip(*rows)]
    margin = len(str(len(rows) - 1))
    return "\n".join(
        indent * (number - 1)
        + f"{number or '':>{margin}} {' '.join(map(str.ljust, row, widths))}".rstrip()
        for number, row in enumerate(rows)
    )


def cells_text(game: Game, cells: Sequence[int]) -> str:
    """Any cells of a game's board."""
    symbols = {contents: game.format_contents(contents) for contents in set(cells)}
    if game.rules is not None:
        symbols = {one: game.face(one).glyph or symbol for one, symbol in symbols.items()}
    shown = [symbols[contents] for contents in cells]
    if game.kind == "match3":
        _join_large_things(game, cells, shown)
    return grid_text(shown, game.cols, game.look.grid is Grid.HEXAGONS)


def _join_large_things(game: Game, cells: Sequence[int], shown: list[str]) -> None:
    """A large thing is written at its top left. Its other cells point there, and show the floor."""
    parts = [(cell, origin) for cell, origin in enumerate(game.origins) if cell != origin]
    kinds = game.kinds if parts else Kinds()
    for cell, origin in parts:
        if (kind := kinds.thing_in(cells[cell])) and kind.is_large:
            floor = Contents.of(cells[cell])
            arrow = "<" if cell - origin < kind.cols else "^"
            shown[cell] = arrow + "~" * floor.jelly + "[carpet]" * floor.carpet


def game_text(game: Game) -> str:
    """The board, any terrain and declared kinds, and how the game stands."""
    if not game.rows:
        return "\n".join([*_zone_lines(game), standing(game)])
    keys = game.settings if game.kind == "match3" else {}
    wanted = [*_TERRAIN_KEYS, *(key for key in keys if key.startswith(_DECLARING_KEYS))]
    legend = [f"{key} = {keys[key]}" for key in wanted if key in keys]
    forbidden = [
        f"{cell_name(cell, game.cols)} is forbidden: {reason.name.lower().replace('_', ' ')}"
        for cell, reason in (game.forbidden if game.kind == "mnk" else {}).items()
    ]
    board = cells_text(game, game.cells)
    return "\n".join([board, *legend, *forbidden, *_zone_lines(game), standing(game)])
