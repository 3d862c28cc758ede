# Written by bindings/generate from the headers. Do not edit.
"""The library's pointers and records, as ctypes sees them."""

from __future__ import annotations

from ctypes import (
    Structure,
    c_char,
    c_char_p,
    c_double,
    c_float,
    c_int32,
    c_int64,
    c_uint64,
    c_void_p,
)

from .handle import Handle


class GameHandle(Handle):
    """A ``bk_game *``."""


class BatchHandle(Handle):
    """A ``bk_batch *``."""


class BoardHandle(Handle):
    """A ``bk_board *``."""


class BotHandle(Handle):
    """A ``bk_bot *``."""


class ForestHandle(Handle):
    """A ``bk_forest *``."""


class GraphHandle(Handle):
    """A ``bk_graph *``."""


class MotionHandle(Handle):
    """A ``bk_motion *``."""


class SeriesHandle(Handle):
    """A ``bk_series *``."""


class CatalogHandle(Handle):
    """A ``bk_catalog *``."""


class ReportHandle(Handle):
    """A ``bk_report *``."""


class StudyHandle(Handle):
    """A ``bk_study *``."""


class TrainerHandle(Handle):
    """A ``bk_trainer *``."""


class TunerHandle(Handle):
    """A ``bk_tuner *``."""


class ErrorRecord(Structure):
    """A ``bk_error``."""

    _fields_ = (
        ("status", c_int32),
        ("line", c_int32),
        ("column", c_int32),
        ("message", c_char * 244),
    )


class BatchResultRecord(Structure):
    """A ``bk_batch_result``."""

    _fields_ = (
        ("status", c_int32),
        ("outcome", c_int32),
        ("player", c_int32),
        ("moves_left", c_int32),
        ("gain", c_int64),
    )


class HintRecord(Structure):
    """A ``bk_hint``."""

    _fields_ = (
        ("move", c_int32),
        ("outcome", c_int32),
        ("value", c_double),
    )


class EventRecord(Structure):
    """A ``bk_event``."""

    _fields_ = (
        ("kind", c_int32),
        ("wave", c_int32),
        ("cell", c_int32),
        ("before", c_int32),
        ("after", c_int32),
        ("source", c_int32),
        ("source_before", c_int32),
        ("source_after", c_int32),
        ("value", c_int32),
        ("detail", c_int32),
    )


class RootRecord(Structure):
    """A ``bk_root``."""

    _fields_ = (
        ("player", c_int32),
        ("moves", c_int32),
        ("value", c_double),
        ("result", c_double),
    )


class EdgeRecord(Structure):
    """A ``bk_edge``."""

    _fields_ = (
        ("move", c_int32),
        ("reply", c_int32),
        ("target", c_int64),
    )


class KindRecord(Structure):
    """A ``bk_kind``."""

    _fields_ = (
        ("thing", c_int32),
        ("special", c_int32),
        ("goal", c_int32),
        ("traits", c_int32),
        ("contents", c_int32),
        ("layers", c_int32),
        ("rows", c_int32),
        ("cols", c_int32),
        ("leaves", c_int32),
        ("throws", c_int32),
        ("spawns", c_int32),
        ("every", c_int32),
        ("flights", c_int32),
        ("name", c_char * 28),
        ("goal_name", c_char * 28),
        ("area", c_char * 92),
    )


class WarningRecord(Structure):
    """A ``bk_warning``."""

    _fields_ = (
        ("code", c_int32),
        ("cell", c_int32),
        ("message", c_char * 248),
    )


class LookRecord(Structure):
    """A ``bk_look``."""

    _fields_ = (
        ("grid", c_int32),
        ("color", c_int32),
        ("top", c_int32),
        ("right", c_int32),
        ("bottom", c_int32),
        ("left", c_int32),
        ("width", c_float),
        ("height", c_float),
        ("slant", c_float),
        ("pitch", c_float),
        ("title", c_char * 64),
        ("about", c_char * 1024),
    )


class FaceRecord(Structure):
    """A ``bk_face``."""

    _fields_ = (
        ("value", c_int32),
        ("move", c_int32),
        ("shape", c_int32),
        ("color", c_int32),
        ("ink", c_int32),
        ("glyph", c_char * 20),
        ("name", c_char * 64),
    )


class ZoneRecord(Structure):
    """A ``bk_zone``."""

    _fields_ = (
        ("kind", c_int32),
        ("player", c_int32),
        ("name", c_char * 64),
    )


class GoalRecord(Structure):
    """A ``bk_goal``."""

    _fields_ = (
        ("kind", c_int32),
        ("color", c_int32),
        ("target", c_int64),
        ("progress", c_int64),
    )


class TerrainRecord(Structure):
    """A ``bk_terrain``."""

    _fields_ = (
        ("flow", c_int32),
        ("walls", c_int32),
        ("next", c_int32),
        ("is_portal", c_int32),
        ("is_source", c_int32),
        ("is_exit", c_int32),
        ("belt", c_int32),
    )


class ForbiddenCellRecord(Structure):
    """A ``bk_forbidden_cell``."""

    _fields_ = (
        ("cell", c_int32),
        ("reason", c_int32),
    )


class SpriteRecord(Structure):
    """A ``bk_sprite``."""

    _fields_ = (
        ("id", c_int32),
        ("contents", c_int32),
        ("before", c_int32),
        ("cell", c_int32),
        ("rows", c_int32),
        ("cols", c_int32),
        ("depth", c_int32),
        ("stage", c_int32),
        ("cause", c_int32),
        ("x", c_float),
        ("y", c_float),
        ("progress", c_float),
        ("scale", c_float),
        ("clip_left", c_float),
        ("clip_top", c_float),
        ("clip_right", c_float),
        ("clip_bottom", c_float),
    )


class EffectRecord(Structure):
    """A ``bk_effect``."""

    _fields_ = (
        ("id", c_int32),
        ("kind", c_int32),
        ("event", c_int32),
        ("cell", c_int32),
        ("source", c_int32),
        ("contents", c_int32),
        ("value", c_int32),
        ("detail", c_int32),
        ("x", c_float),
        ("y", c_float),
        ("progress", c_float),
        ("reach", c_float),
    )


class KeyRecord(Structure):
    """A ``bk_key``."""

    _fields_ = (
        ("name", c_char_p),
        ("usual", c_int32),
        ("least", c_int32),
        ("most", c_int32),
        ("words", c_char_p),
    )


class SetupRecord(Structure):
    """A ``bk_setup``."""

    _fields_ = (
        ("context", c_void_p),
        ("keys", c_int32 * 16),
        ("state_size", c_int32),
        ("players", c_int32),
        ("rows", c_int32),
        ("cols", c_int32),
        ("board_moves", c_int32),
        ("other_moves", c_int32),
        ("longest_game", c_int32),
        ("repetitions", c_int32),
        ("constants", c_uint64 * 64),
    )


class ChangeRecord(Structure):
    """A ``bk_change``."""

    _fields_ = (
        ("kind", c_int32),
        ("cell", c_int32),
        ("source", c_int32),
        ("contents", c_int32),
    )


class RulesetRecord(Structure):
    """A ``bk_ruleset``."""

    _fields_ = (
        ("size", c_int32),
        ("version", c_int32),
        ("name", c_char_p),
        ("configure", c_void_p),
        ("start", c_void_p),
        ("player", c_void_p),
        ("moves", c_void_p),
        ("apply", c_void_p),
        ("outcome", c_void_p),
        ("context", c_void_p),
        ("keys", c_void_p),
        ("cells", c_void_p),
        ("symbols", c_char_p),
        ("score", c_void_p),
        ("describe", c_void_p),
        ("why_illegal", c_void_p),
        ("move_names", c_char_p),
        ("write_move", c_void_p),
        ("read_move", c_void_p),
        ("dice", c_void_p),
        ("roll", c_void_p),
        ("evaluate", c_void_p),
        ("random_move", c_void_p),
        ("hash", c_void_p),
        ("payoff", c_void_p),
        ("view", c_void_p),
        ("resample", c_void_p),
        ("position", c_void_p),
        ("mid_turn", c_void_p),
        ("events", c_void_p),
        ("forfeit", c_void_p),
        ("look", c_char_p),
        ("zone", c_void_p),
        ("one_thread", c_int32),
    )


class GroupRecord(Structure):
    """A ``bk_group``."""

    _fields_ = (
        ("player", c_int32),
        ("size", c_int32),
        ("counted", c_int32),
    )


class TrainingProgressRecord(Structure):
    """A ``bk_training_progress``."""

    _fields_ = (
        ("verdict", c_int32),
        ("kept", c_int32),
        ("positions", c_int64),
        ("games", c_int64),
        ("done", c_double),
        ("share", c_double),
        ("low", c_double),
        ("high", c_double),
    )


class LimitRateRecord(Structure):
    """A ``bk_limit_rate``."""

    _fields_ = (
        ("moves", c_int32),
        ("reserved", c_int32),
        ("rate", c_double),
        ("low", c_double),
        ("high", c_double),
    )


class VerdictRecord(Structure):
    """A ``bk_verdict``."""

    _fields_ = (
        ("finding", c_int32),
        ("entry", c_int32),
        ("cause", c_int32),
        ("undone", c_int32),
        ("text", c_char * 96),
        ("message", c_char * 244),
    )
