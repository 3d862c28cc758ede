"""The calls of a game that are for k in a row, Taiji or match-3 alone."""

from __future__ import annotations

from collections.abc import Mapping
from ctypes import byref, c_int32, c_int64

from .._errors import ArgumentError, IllegalMove, failure
from .._io.wording import cell_name
from .._kinds import Kind, Kinds, kinds_from
from .._native.arguments import (
    integer,
    utf8,
    value_text,
)
from .._native.constants import (
    ForbiddenReason,
    GoalKind,
    Preview,
    Special,
    StarsBy,
    Way,
)
from .._native.library import lib
from .._native.status import Status
from .._native.structures import (
    ForbiddenCellRecord,
    GoalRecord,
    GroupRecord,
    KindRecord,
    TerrainRecord,
)
from .._types import (
    DeclaredGoal,
    Goal,
    Group,
    StarThresholds,
    Terrain,
    unless_negative,
)
from .moves import Move, Moves


class TypedCalls(Moves):
    """A part of :class:`Game`. For any other kind of game, each raises ``WrongGameError``."""

    @property
    def winning_line(self) -> list[int]:
        """k in a row: the cells of the winning line, or none."""
        return self._list(lib.bk_mnk_winning_line)

    @property
    def forbidden(self) -> dict[int, ForbiddenReason]:
        """Renju: the cells that X may not play, each with its reason. Empty on O's turn."""
        records = self._list(lib.bk_mnk_forbidden, kind=ForbiddenCellRecord)
        return {record.cell: ForbiddenReason(record.reason) for record in records}

    @property
    def groups(self) -> list[Group]:
        """Taiji: Light's groups and then Dark's, each largest first."""
        game = self._wrap(self._raw(lib.bk_game_clone))
        groups = game._list(lib.bk_taiji_groups, kind=GroupRecord)
        labels = game._list(lib.bk_taiji_labels)
        return [
            Group(
                group.player,
                group.size,
                bool(group.counted),
                tuple(cell for cell, label in enumerate(labels) if label == index),
            )
            for index, group in enumerate(groups)
        ]

    @property
    def terrain(self) -> list[Terrain]:
        """Match-3: what never changes about each cell, in reading order."""
        return [
            Terrain(
                Way(cell.flow),
                frozenset(way for way in Way if cell.walls >> way & 1),
                unless_negative(cell.next),
                bool(cell.is_portal),
                bool(cell.is_source),
                bool(cell.is_exit),
                unless_negative(cell.belt),
            )
            for cell in self._list(lib.bk_match3_terrain, kind=TerrainRecord)
        ]

    @property
    def goals(self) -> list[Goal]:
        """Match-3: those of ``collect``, with colours first; those of ``clear``; and the score."""
        return [
            Goal(self._goal_kind(goal.kind), goal.color, goal.target, goal.progress)
            for goal in self._list(lib.bk_match3_goals, kind=GoalRecord)
        ]

    def _goal_kind(self, number: int) -> GoalKind | DeclaredGoal:
        if number < GoalKind.DECLARED:
            return GoalKind(number)
        records = self._list(lib.bk_match3_kinds, kind=KindRecord)
        name = next(record.goal_name for record in records if record.goal == number)
        return DeclaredGoal.called(name.decode(), number)

    @property
    def kinds(self) -> Kinds:
        """Match-3: every built-in and declared thing and special piece. They never change."""
        return kinds_from(self._list(lib.bk_match3_kinds, kind=KindRecord))

    @property
    def inventory(self) -> list[int]:
        """Match-3: the different contents that the level has, or that play can bring to it."""
        return self._list(lib.bk_match3_inventory)

    @property
    def origins(self) -> list[int]:
        """Match-3: for each cell the top left of the level's large thing there, or else itself.

        That holds for as long as the cell has a kind that :attr:`Kind.is_large`.
        """
        return self._list(lib.bk_match3_origins)

    def blast_cells(self, index: int) -> list[int]:
        """Match-3: the cells that were hit by the ``BLAST`` at this place in :attr:`events`."""
        index = integer(index, "the index", 0)
        if self._raw(lib.bk_match3_blast_cells, index, None, 0) == Status.ARGUMENT:
            raise ArgumentError(f"event {index} is not a blast")
        return self._list(lib.bk_match3_blast_cells, index)

    def preview(self, move: Move) -> dict[int, Preview]:
        """Match-3: what a move's first wave would do to each cell that it affects.

        It plays nothing, and shows nothing that is random. Raises :class:`IllegalMove`.
        """
        number, marks = self._number(move), (c_int32 * (self.rows * self.cols))()
        status = self._raw(lib.bk_match3_preview, number, marks, len(marks))
        if status < 0:
            raise self._illegal(status, number)
        return {cell: Preview(bits) for cell, bits in enumerate(marks) if bits}

    @property
    def moves_played(self) -> int:
        """Match-3: the number of moves made."""
        return self._call(lib.bk_match3_moves_played)

    @property
    def moves_left(self) -> int:
        """Match-3: the number of moves that are left."""
        return self._call(lib.bk_match3_moves_left)

    @property
    def stars(self) -> int:
        """Match-3: 1 to 3 for a win, else 0."""
        return self._call(lib.bk_match3_stars)

    @property
    def star_thresholds(self) -> StarThresholds:
        """Match-3: what earns two and three stars."""
        two, three = c_int64(), c_int64()
        by = self._call(lib.bk_match3_star_thresholds, byref(two), byref(three))
        return StarThresholds(StarsBy(by), two.value, three.value)

    def hit(self, cell: int | str) -> None:
        """Match-3 booster: hits one cell, given as a number or as text such as ``c3``."""
        self._attempt("hit", lib.bk_match3_hit, self._cell(cell))

    def shuffle(self) -> None:
        """Match-3 booster: shuffles the plain pieces."""
        self._attempt("shuffle", lib.bk_match3_shuffle)

    def add_moves(self, moves: int) -> None:
        """Match-3 booster: adds moves, which reopens a game that was lost for lack of them."""
        moves = integer(moves, "moves", 1)
        self._attempt(f"moves +{moves}", lib.bk_match3_add_moves, moves)

    def lengthen_fuses(self, moves: int) -> None:
        """Match-3 booster: lengthens every fuse, which reopens a game that was lost to one."""
        moves = integer(moves, "moves", 1)
        self._attempt(f"fuses +{moves}", lib.bk_match3_lengthen_fuses, moves)

    def put(self, cell: int | str, contents: str) -> None:
        """Match-3 booster: replaces all that a cell holds, as in ``put("c3", "A+[lock]")``.

        The board then settles. Seekers, tags and things other than ice need ``editable=True``.
        """
        text = utf8(contents, "the contents")
        status = self._raw(lib.bk_match3_put, self._cell(cell), text)
        if status == Status.SYNTAX:
            cause = f"{contents[:40]!r} is not what a cell can be given, such as A+~ or B[lock:2]"
            raise IllegalMove(cause, Status.SYNTAX)
        if status < 0:
            raise failure(status, f"put {contents[:40]!r}", IllegalMove)

    def fire(self, piece: str | Kind, cell: int | str) -> None:
        """Match-3 booster: a special piece fires from a cell, as in ``fire("row", "c3")``."""
        name = piece.name if isinstance(piece, Kind) else piece
        status = self._raw(lib.bk_match3_fire, utf8(name, "the piece"), self._cell(cell))
        if status == Status.SYNTAX:
            pieces = [kind for kind in self.kinds if kind.special not in (0, Special.BOMB)]
            cause = (
                f"{name[:40]!r} is not one of the pieces that fire: {', '.join(map(str, pieces))}"
            )
            raise IllegalMove(cause, Status.SYNTAX)
        if status < 0:
            raise failure(status, f"fire {name}", IllegalMove)

    def set_weights(self, weights: Mapping[str, int] | str | None) -> None:
        """Match-3 booster: how often new pieces have each colour, as in ``{"A": 3, "C": 2}``.

        Each is from 1 to 100. Colours that are left out, or all with None, go back to the level's.
        """
        text = "none" if weights is None else value_text(weights, "weights")
        status = self._raw(lib.bk_match3_set_weights, utf8(text, "the weights"))
        if status == Status.SYNTAX:
            cause = f"{text[:40]!r} is not weights such as A:3 C:2: the level's colours, 1 to 100"
            raise IllegalMove(cause, Status.SYNTAX)
        if status == Status.SETUP:
            raise IllegalMove("weights: a level with refill=off has no new pieces", Status.SETUP)
        if status < 0:
            raise failure(status, "weights", IllegalMove)

    def _cell(self, cell: int | str) -> int:
        """The number of a booster's cell."""
        if not isinstance(cell, str):
            return integer(cell, "the cell")
        self._call(lib.bk_match3_moves_left)  # any other game is the wrong one
        rows, cols = self.rows, self.cols
        names = [cell_name(number, cols) for number in range(rows * cols)]
        if cell.strip().lower() not in names:
            cause = f"{cell[:40]!r} is not a cell from a1 to {names[-1]}"
            raise IllegalMove(cause, Status.OFF_BOARD)
        return names.index(cell.strip().lower())
