"""The logic of board and puzzle games: k in a row, Taiji, match-3, and games of your own.

>>> import boardkit as bk
>>> game = bk.Game("tictactoe")
>>> game.play("b2")
>>> game.position
'.../.X./...'
"""

import sys as _sys

from ._analysis.balance import Balance, Opening, Rung, Seat, Variant, balance
from ._analysis.graph import Edge, Graph, Node
from ._analysis.report import Details, Report
from ._analysis.review import Mistake, RatedMove, Review, review
from ._analysis.simulate import simulate
from ._analysis.solve import Solution, perft, solve
from ._analysis.standings import Standing, Standings
from ._analysis.tournament import play, tournament
from ._analysis.train import train
from ._analysis.tune import Tuning, tune
from ._errors import (
    ArgumentError,
    ClosedError,
    Error,
    IllegalMove,
    LimitError,
    RulesError,
    SetupError,
    StateError,
    WrongGameError,
)
from ._kinds import Kind, Kinds
from ._look import Face, Item, Look, Zone
from ._native.constants import (
    EMPTY,
    FACE_DOWN,
    HOLE,
    Blast,
    Depth,
    EffectKind,
    Ending,
    EventKind,
    Finding,
    ForbiddenReason,
    GoalKind,
    Grid,
    Lines,
    Measure,
    Outcome,
    Preview,
    Shape,
    Special,
    Stage,
    StarsBy,
    Thing,
    TrainingVerdict,
    Trait,
    TuningVerdict,
    WarningCode,
    Way,
    ZoneKind,
)
from ._native.library import lib as _lib
from ._native.status import Status
from ._own_games.catalog import CompiledRules
from ._own_games.rules import Rules
from ._play.board import Board
from ._play.bot import Bot
from ._play.editing import edit_level, level_items
from ._play.game import Game, levels
from ._play.motion import Effect, Motion, Scene, Sprite
from ._play.rif import RifGame, read_rif
from ._play.series import GameView, Series
from ._play.verify import Verdict, verify
from ._play.weights import Weights
from ._types import (
    Change,
    Contents,
    Entry,
    Event,
    Goal,
    Group,
    Hint,
    LevelWarning,
    Mean,
    Rate,
    StarThresholds,
    Symmetry,
    Terrain,
)

__version__: str = _lib.bk_version().decode()

__all__ = [
    "EMPTY",
    "FACE_DOWN",
    "HOLE",
    "ArgumentError",
    "Balance",
    "Blast",
    "Board",
    "Bot",
    "Change",
    "ClosedError",
    "CompiledRules",
    "Contents",
    "Depth",
    "Details",
    "Edge",
    "Effect",
    "EffectKind",
    "Ending",
    "Entry",
    "Error",
    "Event",
    "EventKind",
    "Face",
    "Finding",
    "ForbiddenReason",
    "Game",
    "GameView",
    "Goal",
    "GoalKind",
    "Graph",
    "Grid",
    "Group",
    "Hint",
    "IllegalMove",
    "Item",
    "Kind",
    "Kinds",
    "LevelWarning",
    "LimitError",
    "Lines",
    "Look",
    "Mean",
    "Measure",
    "Mistake",
    "Motion",
    "Node",
    "Opening",
    "Outcome",
    "Preview",
    "Rate",
    "RatedMove",
    "Report",
    "Review",
    "RifGame",
    "Rules",
    "RulesError",
    "Rung",
    "Scene",
    "Seat",
    "Series",
    "SetupError",
    "Shape",
    "Solution",
    "Special",
    "Sprite",
    "Stage",
    "Standing",
    "Standings",
    "StarThresholds",
    "StarsBy",
    "StateError",
    "Status",
    "Symmetry",
    "Terrain",
    "Thing",
    "TrainingVerdict",
    "Trait",
    "Tuning",
    "TuningVerdict",
    "Variant",
    "Verdict",
    "WarningCode",
    "Way",
    "Weights",
    "WrongGameError",
    "Zone",
    "ZoneKind",
    "balance",
    "edit_level",
    "level_items",
    "levels",
    "perft",
    "play",
    "read_rif",
    "review",
    "simulate",
    "solve",
    "tournament",
    "train",
    "tune",
    "verify",
]

# Tracebacks and pickles name a class by its module, and only this one is public.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__

# Pickles that were stored with earlier releases look for the same classes in these.
_PICKLED_AS = (
    "board bot catalog constants details game graph report rif series solve status symmetry values"
)
_sys.modules.update({f"{__name__}._{old}": _sys.modules[__name__] for old in _PICKLED_AS.split()})
