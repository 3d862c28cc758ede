import pickle
import random

import numpy as np
import pytest
from own_games import Race
from tabletop_games import UNKNOWN, Hands, Kuhn, Mine, example

import boardkit as bk
from boardkit.forest import Forest
from boardkit.rl import SoloEnv, SoloVectorEnv, TurnBasedEnv, TurnBasedVectorEnv

BOTS = ["random", "greedy", "easy", "medium(nodes=60)", "hard(nodes=60)", "alphabeta(nodes=60)"]


def dealt(game, cards):
    for card in cards:
        game.throw(card)
    return game


def kuhn(*cards):
    return dealt(bk.Game(Kuhn(), throws="entered"), cards)


def forest_visits(game):
    forest = Forest(Kuhn(), seed=3)
    forest.set(0, game)
    leaves = []

    def evaluate(planes, masks):
        leaves.append(planes.tobytes())
        return masks, np.zeros(len(masks))

    forest.search(evaluate, 40)
    return leaves, forest.visits.tolist()


def given_to(game, player):
    """All that the library hands to a player."""
    seen, planes = game.seen_by(player), np.empty(game.plane_shape, np.float32)
    game.planes_into(planes, player)
    given = [seen.dumps(), str(seen), seen.svg(), seen.state, seen.key, seen.settings, seen.events]
    given += [seen.history, seen.scores, seen.legal_moves, planes.tobytes(), pickle.dumps(seen)]
    given += [seen.copy(5).state, bk.simulate(seen, games=5, progress=False)]
    if game.player == player and not game.is_over:
        given += [bk.Bot(bot).analyze(one) for bot in BOTS for one in (game, seen)]
    return given


def test_a_kuhn_player_is_given_the_same_whatever_the_other_holds():
    for moves in "", "pass bet":
        games = kuhn(1, 0), kuhn(1, 2)
        for game in games:
            game.play_moves(moves)
        assert given_to(games[0], 0) == given_to(games[1], 0)
        assert forest_visits(games[0]) == forest_visits(games[1])
        assert given_to(games[0], 1) != given_to(games[1], 1)


@pytest.mark.parametrize("seed", range(6))
def test_changing_only_what_a_player_cannot_see_changes_nothing_that_they_are_given(seed):
    dice, game = random.Random(seed), example("hearts", seed=seed)
    for _ in range(dice.randrange(50)):
        game.play(dice.choice(game.legal_moves))
    for player in range(4):
        first, second = (game.seen_by(player).copy(other) for other in (1, 2))
        assert first.state != second.state
        assert given_to(first, player) == given_to(second, player)
        assert first.seen_by(player).state == game.seen_by(player).state
    imagined = game.seen_by(game.player).copy(seed)
    assert [bk.Bot(bot).analyze(game) for bot in BOTS] == [
        bk.Bot(bot).analyze(imagined) for bot in BOTS
    ]


def test_a_seen_game_holds_the_view_and_cannot_be_played():
    game = bk.Game(Kuhn(), seed=987654321)
    game.play("bet")
    seen = game.seen_by(1)
    assert seen.state == ((UNKNOWN, game.state[0][1]), (1,))
    assert (seen.viewer, game.viewer, seen.history, seen.legal_moves) == (1, None, [], [0, 1])
    assert "987654321" not in seen.dumps()
    assert bk.Game.loads(seen.dumps(), Kuhn()) == seen == pickle.loads(pickle.dumps(seen))
    with pytest.raises(bk.IllegalMove, match="hidden"):
        seen.play("bet")
    with pytest.raises(bk.WrongGameError):
        seen.seen_by(0)
    waiting = game.seen_by(0)
    assert waiting.legal_moves == []
    with pytest.raises(bk.WrongGameError, match="hidden"):
        bk.Bot("hard").choose(waiting)


@pytest.mark.parametrize("setup", ["match3(level=12)", "match3(level=29)", Race()])
def test_a_seen_game_does_not_foretell_refills_or_dice(setup):
    game = bk.Game(setup, seed=424242)
    game.play(game.legal_moves[-1])
    seen = game.seen_by(game.player)
    opened = bk.Game.loads(seen.dumps(), game.rules)
    assert "424242" not in seen.dumps()
    assert (opened.cells, opened.scores) == (game.cells, game.scores)
    assert (opened.legal_moves, seen.events) == (game.legal_moves, game.events)
    assert bk.Bot("hard", nodes=200).choose(opened) == bk.Bot("hard", nodes=200).choose(game)
    game.enter("seed 7")
    assert game.seen_by(game.player).dumps() == seen.dumps()


class Shell(Hands):
    """Whatever is played, the pea is covered. Only paper takes it away."""

    rows = cols = 1

    def cells(self, state):
        return [2 if state[:1] == (UNKNOWN,) else state[:1] != (1,)]


def test_seen_events_follow_from_the_views_alone():
    seen = []
    for move in "rock", "paper":
        game = bk.Game(Shell())
        game.play(move)
        seen.append(game.seen_by(1).events)
    assert seen[0] == seen[1]
    assert [(event.before, event.after) for event in seen[0]] == [(1, 2)]


def test_a_callable_gets_the_view_and_no_seed():
    shown = []

    def spy(game):
        shown.append(game)
        return game.legal_moves[0]

    bk.play(bk.Game(Kuhn(), seed=5), spy)
    assert [game.state[0].index(UNKNOWN) for game in shown] == [1, 0]
    shown.clear()
    bk.play("match3(moves=2,seed=424242)", spy)
    assert len(shown) == 2
    for game in shown:
        assert "424242" not in game.dumps()
        game.play(game.legal_moves[0])


def test_hard_cannot_look_at_a_move_that_was_made_at_once():
    winners = []
    for seed in range(10):
        for move in range(3):
            winners.append(
                bk.play(Hands(), lambda _, move=move: move, f"hard(nodes=50,seed={seed})").winner
            )
    assert winners.count(0) == winners.count(1) == 10


def test_the_other_side_of_the_search_cannot_look_either():
    values = [hint.value for hint in bk.Bot("mcts", nodes=3000).analyze(bk.Game(Hands()))]
    assert values[0] > -0.3


def test_a_bot_calls_with_the_king_and_folds_the_jack():
    for card, move in (2, "bet"), (0, "pass"):
        game = kuhn(1, card)
        game.play("bet")
        assert game.format_move(bk.Bot("hard", nodes=200).choose(game)) == move


@pytest.mark.parametrize("analyse", [bk.solve, bk.Graph])
def test_exact_analysis_refuses_secrets(analyse):
    with pytest.raises(bk.WrongGameError, match="hands hides things from its players"):
        analyse(bk.Game(Hands()))


def test_environments_show_each_agent_its_view_and_pay_the_payoffs():
    env = TurnBasedEnv(Kuhn(), observation="cells", render_mode="ansi")
    env.reset(seed=1)
    assert [
        env.observe(agent)["observation"][:2].tolist().index(UNKNOWN) for agent in env.agents
    ] == [1, 0]
    assert env.render().endswith("?")
    env.step(1)
    env.step(1)
    assert sorted(env.rewards.values()) == [-2, 2]

    many = TurnBasedVectorEnv(30, Kuhn(), autoreset_mode="SameStep")
    observation, _ = many.reset(seed=1)
    assert len({row.tobytes() for row in observation["observation"]}) == 3
    many.step(np.ones(30, int))
    _, rewards, ended, _, info = many.step(np.ones(30, int))
    assert ended.all()
    assert set(rewards) == {-2, 2}
    assert (info["final_info"]["payoffs"][:, 1] == rewards).all()


@pytest.mark.parametrize("observation", ["planes", "cells"])
def test_solo_environments_hide_the_mine(observation):
    key = "observation" if observation == "planes" else "cells"
    env = SoloEnv(Mine(), observation=observation)
    assert len({env.reset(seed=seed)[0][key].tobytes() for seed in range(12)}) == 1
    rows = SoloVectorEnv(12, Mine(), observation=observation).reset(seed=1)[0][key]
    assert (rows == rows[0]).all()


def test_a_solo_bot_has_to_guess():
    rate = bk.simulate(Mine(), "hard(nodes=40)", games=200).rate()
    assert rate.low < 1 / 3 < rate.high


class Forgetful(Kuhn):
    def resample(self, view, player, random):
        return tuple(random.sample(range(3), 2)), view[1]


class Peeking(Kuhn):
    def moves(self, state):
        return (0,) if 2 in state[0] else (0, 1)


class Restless(Kuhn):
    def resample(self, view, player, _random):
        return super().resample(view, player, random)


class Rewinding(Hands):
    def view(self, state, player):
        return ()

    def resample(self, view, player, random):
        return ()


class Lazy(Kuhn):
    def resample(self, view, player, random):
        return view


class Telling(Hands):
    def mid_turn(self, state):
        return state == (0,)


class Astray(Shell):
    def events(self, state, move):
        return [bk.Change(bk.EventKind.REMOVE, 99)]


class Blank(Kuhn):
    def score(self, state, player):
        return None if UNKNOWN in state[0] else 0


@pytest.mark.parametrize(
    ("rules", "mistake"),
    [
        (Forgetful, "a state whose view differs"),
        (Peeking, "legal moves depend on what the mover cannot see"),
        (Restless, "two states for one view"),
        (Lazy, "no use of its random number"),
        (Telling, "mid_turn"),
        (Astray, "on cells of the board"),
        (Blank, "score"),
        (Rewinding, "another player to move"),
    ],
)
def test_mistakes_with_secrets_are_found(rules, mistake):
    with pytest.raises(bk.RulesError, match=mistake):
        bk.Game(rules()).test_rules()


def test_right_rules_pass():
    for game in (*(bk.Game(one()) for one in (Kuhn, Hands, Mine)), kuhn()):
        game.test_rules(games=20)


def test_a_view_needs_resampling():
    class Blind(Hands):
        resample = None

    with pytest.raises(bk.RulesError, match="go together"):
        bk.Game(Blind())


@pytest.mark.parametrize("method", ["view", "resample", "payoff"])
def test_an_exception_comes_out_of_the_call_that_caused_it(method):
    def fail(*_arguments):
        raise ZeroDivisionError(method)

    game = bk.Game(type("Broken", (Kuhn,), {method: fail})())
    with pytest.raises(ZeroDivisionError, match=method):
        bk.Bot("hard", nodes=20).choose(game)
    assert game.history == []
