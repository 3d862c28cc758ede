"""Environments for reinforcement learning: Gymnasium for one player, PettingZoo for more.

Importing this registers ``boardkit/Match3-v0`` for ``gymnasium.make`` and ``make_vec``, and
``boardkit/Match3Planes-v0``, which has ``observation="planes"`` and ``reward="progress"``.
:mod:`boardkit.rl.sb3` is for Stable-Baselines3.
"""

try:
    import gymnasium

    from ._match3 import Match3Env
    from ._planes import planes
    from ._two_player import TwoPlayerEnv
    from ._vector import Match3VectorEnv, TwoPlayerVectorEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'boardkit.rl needs {error.name}: in the source folder, run pip install ".[rl]"',
        name=error.name,
    ) from error

__all__ = ["Match3Env", "Match3VectorEnv", "TwoPlayerEnv", "TwoPlayerVectorEnv", "planes"]

gymnasium.register(
    "boardkit/Match3-v0",
    entry_point="boardkit.rl:Match3Env",
    vector_entry_point="boardkit.rl:Match3VectorEnv",
)
# As a second version, it would make Gymnasium warn all who use the first.
gymnasium.register(
    "boardkit/Match3Planes-v0",
    entry_point="boardkit.rl:Match3Env",
    vector_entry_point="boardkit.rl:Match3VectorEnv",
    kwargs={"observation": "planes", "reward": "progress"},
)
