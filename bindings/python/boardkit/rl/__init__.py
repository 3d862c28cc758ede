"""Environments for reinforcement learning: Gymnasium for one player, PettingZoo for more.

Importing this registers ``boardkit/Match3-v0`` for ``gymnasium.make`` and ``make_vec``.
"""

try:
    import gymnasium

    from ._match3 import Match3Env
    from ._planes import planes
    from ._two_player import TwoPlayerEnv
    from ._vector import Match3VectorEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'boardkit.rl needs {error.name}: in the source folder, run pip install ".[rl]"',
        name=error.name,
    ) from error

__all__ = ["Match3Env", "Match3VectorEnv", "TwoPlayerEnv", "planes"]

gymnasium.register(
    "boardkit/Match3-v0",
    entry_point="boardkit.rl:Match3Env",
    vector_entry_point="boardkit.rl:Match3VectorEnv",
)
