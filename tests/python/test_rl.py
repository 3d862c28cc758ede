import copy
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, seed_test
from support import LEVEL, MIXED, game_after

import boardkit as bk
from boardkit.rl import Match3Env, Match3VectorEnv, TwoPlayerEnv, planes

ICY = "match3(position=_????/?????/?2?1?/??~?~??/?????,clear=ice jelly,target=900,colors=4,moves=8)"
TAPPED = "match3(input=tap,rows=5,cols=6,colors=3,moves=6,collect=striped:1)"
MOSSY = "match3(position=M?????/??????/??????/??????,clear=moss,moves=8)"
LEVELS = ["match3(moves=5)", LEVEL, ICY, MIXED, TAPPED, MOSSY]
GAMES = ["tictactoe", "connect4", "gomoku", "taiji(size=5)"]


def legal_actions(masks, rng):
    return (masks * (1 + rng.random(masks.shape))).argmax(-1)


@pytest.mark.parametrize("level", LEVELS)
def test_gymnasium_accepts_the_environment(level):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make("boardkit/Match3-v0", game=level).unwrapped)


@pytest.mark.filterwarnings("ignore::UserWarning")  # advice that spares only its own games
@pytest.mark.parametrize("setup", GAMES)
def test_pettingzoo_accepts_the_environment(setup):
    api_test(TwoPlayerEnv(setup), num_cycles=300)
    seed_test(lambda: TwoPlayerEnv(setup))


def test_each_agent_sees_its_own_side():
    env = TwoPlayerEnv(game_after("tictactoe", "a1 a2 b1"), render_mode="ansi")
    env.reset()
    assert env.agent_selection == "player_1"
    seen = env.observe("player_1")
    assert [np.flatnonzero(seen["observation"][..., i]).tolist() for i in (0, 1)] == [[3], [0, 1]]
    assert seen["observation"][..., 2].all()
    assert np.flatnonzero(seen["action_mask"]).tolist() == env.game.legal_moves
    assert not env.observe("player_0")["action_mask"].any()
    twin = copy.deepcopy(env)
    env.step(4)
    env.step(np.int64(2))
    assert env.rewards == {"player_0": 1, "player_1": -1}
    assert all(env.terminations.values())
    assert env.render().endswith("X wins")
    assert data_equivalence(twin.observe("player_1"), seen)


@pytest.mark.parametrize("action", [4, 9, 2**32])
def test_an_illegal_action_loses_a_game_for_two(action):
    env = TwoPlayerEnv()
    env.reset()
    env.step(4)
    env.step(action)
    rewards = {}
    for agent in env.agent_iter():
        rewards[agent] = env.last()[1]
        env.step(None)
    assert rewards == {"player_0": 0, "player_1": -1}


def test_an_episode_is_the_seeded_game():
    env, game = Match3Env(LEVEL), bk.Game.loads(LEVEL, seed=4)
    observation, _ = env.reset(seed=4)
    total, bot = 0, bk.Bot("greedy")
    while not game.is_over:
        assert np.flatnonzero(env.action_masks()).tolist() == game.legal_moves
        move = bot.choose(env.game)
        game.play(move)
        observation, reward, terminated, _, info = env.step(move)
        total += reward
        assert observation["cells"].ravel().tolist() == game.cells
        assert observation["goals"].tolist() == [20 - game.goals[0].progress]
        assert (observation["moves_left"][0], terminated) == (game.moves_left, game.is_over)
    assert (total, info["won"]) == (game.scores[0], game.winner == 0)
    with pytest.raises(bk.StateError, match="reset"):
        env.step(0)


@pytest.mark.parametrize("reward", ["points", "win"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_vector_plays_as_single_environments_do(level, reward):
    rng, vector = np.random.default_rng(1), Match3VectorEnv(6, level, reward=reward)
    singles = {index: Match3Env(level, reward=reward) for index in range(6)}
    observations, _ = vector.reset(seed=40)
    for index, env in singles.items():
        first = {key: value[index] for key, value in observations.items()}
        assert data_equivalence(env.reset(seed=40 + index)[0], first, exact=True)
    while singles:
        actions = legal_actions(observations["action_mask"], rng)
        actions[rng.integers(6)] = rng.integers(vector.single_action_space.n)
        observations, rewards, terminated, truncated, infos = vector.step(actions)
        assert observations in vector.observation_space
        for index, env in list(singles.items()):
            observation, *rest, info = env.step(actions[index])
            for key, value in observation.items():
                assert np.array_equal(value, observations[key][index])
            assert rest == [rewards[index], terminated[index], truncated[index]]
            assert info == {key: infos[key][index] for key in info}
            if terminated[index]:
                del singles[index]


def test_a_finished_game_starts_again_on_the_next_step():
    env = gymnasium.make_vec("boardkit/Match3-v0", 3, game="match3(moves=1)")
    assert isinstance(env, Match3VectorEnv)
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(env)
    first, _ = env.reset(seed=[5, 5, None])
    kept = copy.deepcopy(first)
    _, rewards, terminated, _, info = env.step(first["action_mask"].argmax(1))
    assert terminated.all()
    assert np.array_equal(info["episode"]["r"], rewards)
    again, rewards, terminated, _, info = env.step([0, 1, 2])
    assert not (rewards.any() or terminated.any() or info["illegal"].any())
    assert again["moves_left"].tolist() == [[1]] * 3
    assert np.array_equal(again["cells"][0], again["cells"][1])
    assert not np.array_equal(again["cells"][0], first["cells"][0])
    assert data_equivalence(first, kept, exact=True)


def test_a_vector_refuses_bad_actions():
    env = Match3VectorEnv(2)
    with pytest.raises(bk.StateError, match="reset"):
        env.step([0, 0])
    before, _ = env.reset(seed=1)
    legal = before["action_mask"].argmax(1)
    after, _, _, _, info = env.step(legal + np.array([2**32, -(2**32)]))
    assert info["illegal"].all()
    assert data_equivalence(before, after, exact=True)
    for actions in ([0], [[0, 0]], [0.0, 0.0], None):
        with pytest.raises((TypeError, bk.ArgumentError)):
            env.step(actions)
    env.close()
    env.close()
    with pytest.raises(bk.ClosedError):
        env.step(legal)


def test_an_environment_refuses_the_wrong_game():
    with pytest.raises(bk.WrongGameError, match="Match3Env"):
        TwoPlayerEnv("match3")
    with pytest.raises(bk.WrongGameError, match="TwoPlayerEnv"):
        Match3VectorEnv(2, "taiji")


def test_planes():
    game = bk.Game("match3", position="H|~~ 3 */_ B C", refill=False)
    found = [{i: n for i, n in enumerate(cell) if n} for cell in planes(game.cells).tolist()]
    assert found == [{7: 1, 9: 1, 13: 2}, {12: 3}, {11: 1}, {14: 1}, {1: 1}, {2: 1}]


def set_planes(cell):
    return {index: number for index, number in enumerate(cell.tolist()) if number}


def test_the_first_fifteen_planes_do_not_take_other_things_for_jelly():
    game = bk.Game("match3", position="A~[lock:3 carpet] X[layers:5] B^", refill=False)
    assert [set_planes(cell) for cell in planes(game.cells)] == [{0: 1, 13: 1}, {}, {1: 1}]


def test_planes_of_every_thing():
    position = "A^ A[lock:3] B[shell:5 only:H] C[fuse:99] X[layers:4] N M T .[carpet] 2[only:A] _"
    game = bk.Game("match3", position=position, refill=False)
    assert [set_planes(cell[:33]) for cell in planes(game.cells, game)] == [
        {0: 1, 15: 1},
        {0: 1, 16: 3},
        {1: 1, 17: 5, 32: 1},
        {2: 1, 18: 99, 23: 1},
        {19: 4},
        {20: 1},
        {21: 1},
        {22: 1},
        {24: 1},
        {12: 2, 25: 1},
        {14: 1},
    ]


def test_planes_of_terrain():
    keys = {"walls": "a1-b1", "portals": "a2>b1", "belts": "a1>c2", "flow": "vv^/vv^"}
    game = bk.Game("match3", position=".../...", refill=False, **keys)
    found = planes(game.cells, game)
    found[:, :33] = 0
    assert [set_planes(cell) for cell in found] == [
        {34: 1, 37: 1, 41: 1, 46: 1, 47: 2},
        {34: 1, 39: 1, 43: 1},
        {36: 1, 42: 1},
        {34: 1, 44: -1, 45: 1},
        {34: 1, 42: 1},
        {36: 1, 41: 1, 46: -1, 47: -2},
    ]


def test_planes_of_a_batch_are_those_of_its_boards():
    cells = Match3VectorEnv(3, MIXED).reset(seed=1)[0]["cells"]
    found = planes(cells, MIXED)
    assert (found.shape, found.dtype) == ((3, 7, 7, 48), np.int8)
    assert np.array_equal(found[..., :15], planes(cells))
    assert np.array_equal(found[2].reshape(49, 48), planes(cells[2].ravel(), MIXED))
    with pytest.raises(bk.ArgumentError, match=r"must end in \(8, 8\) or \(64,\)"):
        planes(cells, "match3")


def test_the_spaces_of_a_level_of_ice_and_jelly_never_change():
    env = Match3Env(ICY)
    space = env.observation_space
    assert (space["cells"].low.min(), space["cells"].high.max()) == (-1, 9544)
    assert (space["goals"].high.tolist(), env.action_space.n) == ([3, 2, 900], 100)


def test_taps_are_actions():
    assert Match3Env(TAPPED).action_space.n == 30
    env = Match3Env(MIXED)
    observation, _ = env.reset(seed=1)
    assert (env.action_space.n, observation["action_mask"][4 * 49 + 10]) == (5 * 49, 1)
    assert not env.step(4 * 49 + 10)[-1]["illegal"]
    assert env.game.history[0].text == "d2"


@pytest.mark.parametrize(("level", "rising"), [(MOSSY, [0]), (MIXED, [3, 5])])
def test_a_goal_that_grows_stays_within_its_bounds(level, rising):
    rng, env = np.random.default_rng(2), Match3VectorEnv(32, level)
    observations, _ = env.reset(seed=1)
    first = most = observations["goals"].max(0)
    for _ in range(12):
        observations = env.step(legal_actions(observations["action_mask"], rng))[0]
        assert observations in env.observation_space
        most = np.maximum(most, observations["goals"].max(0))
    assert (most > first)[rising].all()
