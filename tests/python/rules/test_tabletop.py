import pickle
import random
from functools import cache

import numpy as np
import pytest
from tabletop_games import Harvest, Kuhn, Maze, Slider, example

import boardkit as bk
from boardkit.forest import Forest
from boardkit.rl import SoloEnv, SoloVectorEnv, TurnBasedEnv

CHAIN = ".x....../..o...../......../....o.../......../......../......../o....... x"


# Payoffs


@pytest.mark.parametrize("bot", ["greedy", "medium", "hard(nodes=400)", "alphabeta(nodes=400)"])
@pytest.mark.parametrize("players", [1, 2, 3])
def test_bots_help_their_team(bot, players):
    game = bk.play(Harvest(players), bot)
    assert (game.outcome, game.winner) == (bk.Outcome.OVER, None)
    assert game.payoffs == (400 * players,) * players


def test_every_finished_game_has_payoffs():
    game = bk.Game("tictactoe")
    assert game.payoffs is None
    game.play_moves("a1 a2 b1 b2 c1")
    assert game.payoffs == (1, -1)
    assert bk.play("tictactoe", "hard").payoffs == (0, 0)
    assert bk.play("match3(moves=1,collect=A:99)", "greedy").payoffs == (-1,)


def test_a_simulation_takes_a_bot_for_each_seat_and_reports_mean_payoffs():
    bots = ["random", "greedy", "random", "hard(nodes=60)"]
    report = bk.simulate(Harvest(4, 2), *bots, games=6)
    assert report == bk.simulate(Harvest(4, 2), bots, games=6) == bk.Report.loads(report.dumps())
    assert report.payoff(1) == report.payoff(3)
    assert 0 < report.payoff(1).low < report.payoff(1).high
    assert report.payoff(0).value == -report.payoff(1).value == report.mean("first_payoff")
    assert f"player 3 has a mean payoff of {report.payoff(3)}" in str(report)
    with pytest.raises(bk.ArgumentError):
        report.payoff(4)
    with pytest.raises(bk.ArgumentError, match="has 4 seats, not 3"):
        bk.simulate(Harvest(4, 2), *bots[:3])


def test_a_mean_payoff_has_students_interval():
    report = bk.simulate("tictactoe", games=10)
    wins, losses = (report.outcomes[bk.Outcome.won_by(player)] for player in (0, 1))
    payoffs = [1] * wins + [-1] * losses + [0] * (10 - wins - losses)
    reach = 2.2622 * np.std(payoffs, ddof=1) / 10**0.5
    mean = np.mean(payoffs)
    assert report.payoff() == pytest.approx((mean, mean - reach, mean + reach), abs=1e-3)


def test_play_takes_a_player_for_each_seat():
    players = [lambda game, move=move: move for move in (0, 1, 2)]
    assert bk.play(Harvest(3), *players).state == (0, 1, 2, 0, 1, 2)
    assert bk.play(Harvest(3), players[:2]).state == (0, 1, 1, 0, 1, 1)


@pytest.mark.parametrize(("seats", "teams", "entrants"), [(4, 2, 2), (3, 3, 2), (3, 3, 4)])
def test_a_tournament_takes_any_number_of_seats(seats, teams, entrants):
    players = {f"takes {n}": lambda game, n=n: min(n, 2) for n in range(entrants)}
    standings = bk.tournament(Harvest(seats, teams), players, games=4)
    assert standings[-1].name == "takes 0"
    assert (standings[-1].wins, standings[0].losses) == (0, 0)
    assert len({row.games for row in standings}) == 1
    assert standings.pairs["takes 1", "takes 0"].games > 0
    assert "mean payoff" in repr(standings)
    if teams == 2:
        assert standings.payoffs["takes 1"].value == 400


def test_a_series_counts_the_higher_payoff():
    series = bk.Series(Harvest(2, 2), ["Ann", "Ben"])
    for move in 0, 1, 0, 1:
        series.play(move)
    assert series.points == (0, 1)


def test_a_forest_of_partners_helps_and_gives_payoffs_over_the_stake():
    forest = Forest(Harvest(), stake=800)
    for _ in range(4):
        forest.search(lambda planes, masks: (masks, np.zeros(len(masks))), 300)
        results, ended = forest.play(forest.choose())
    assert (results.tolist(), ended.tolist()) == ([1.0], [True])


def test_environments_reward_a_payoff():
    env, many = SoloEnv(Harvest(1)), SoloVectorEnv(2, Harvest(1))
    env.reset(), many.reset()
    assert [env.step(2)[1] for _ in range(2)] == [0, 400]
    assert [many.step([1, 2])[1].tolist() for _ in range(2)] == [[0, 0], [200, 400]]
    table = TurnBasedEnv(Kuhn())
    with pytest.raises(bk.IllegalMove):
        table.step(7)


def test_the_solver_refuses_payoffs():
    with pytest.raises(bk.WrongGameError, match="has payoffs"):
        bk.solve(Harvest())


# Positions, throws and events


def test_a_position_is_kept_in_the_save():
    game = bk.Game(Slider(), position=".X...")
    game.play("right")
    (event,) = game.events
    assert (event.kind, event.source, event.cell) == (bk.EventKind.MOVE, 1, 4)
    opened = bk.Game.loads(game.dumps(), Slider())
    opened.undo()
    assert opened.position == ".X..."
    with pytest.raises(bk.SetupError, match="there is one X"):
        bk.Game(Slider(), position="XX...")
    with pytest.raises(bk.SetupError, match="1 rows of 5"):
        bk.Game(Slider(), position="X.")


def test_a_host_enters_throws():
    game = bk.Game(Kuhn(), throws="entered")
    game.throw(2)
    assert (game.dice, game.legal_moves, str(game)) == ([1, 1, 0], [], "a throw is due. cards K")
    with pytest.raises(bk.IllegalMove, match="throw 2"):
        game.throw(2)
    with pytest.raises(bk.StateError, match="throw"):
        bk.Bot("hard").choose(game)
    game.play_moves("throw 0, bet, bet")
    assert bk.Game.loads(game.dumps(), Kuhn()).payoffs == (2, -2)
    with pytest.raises(bk.IllegalMove, match="no throw is due"):
        game.throw(1)


def test_a_list_may_leave_out_a_forced_pass():
    game = example("reversi", position="XO....../" + "......../" * 6 + "XO...... X")
    game.play_moves("c1c8")
    assert game.turns == ["c1", "pass", "c8"]


# Turns of several parts


def test_a_chain_of_jumps_is_one_turn():
    game = example("draughts", position=CHAIN)
    assert bk.perft(game, 1) == 1
    game.play("b1-d3")
    assert (game.is_mid_turn, game.player) == (True, 0)
    assert pickle.loads(pickle.dumps(game)) == game
    game.play("d3-f5")
    assert game.turns == ["b1-d3-f5"]
    game.undo()
    assert game.cursor == 0
    game.redo()
    assert [event.kind.name for event in game.events] == ["MOVE", "REMOVE"] * 2
    game.restart()
    with pytest.raises(bk.IllegalMove):
        game.play("b1-d3-b5")
    game.play("b1xd3xf5")
    assert game.cursor == 2


# Endings


@pytest.mark.parametrize("setup", ["tictactoe", "taiji", Kuhn()])
def test_a_game_ends_from_outside(setup):
    game = bk.Game(setup)
    for end, entry, ending, player, payoffs in [
        (game.resign, "resign first", bk.Ending.RESIGN, 0, (-1, 1)),
        (lambda: game.time_out(1), "timeout second", bk.Ending.TIMEOUT, 1, (1, -1)),
        (game.agree_draw, "draw agreed", bk.Ending.AGREED, None, (0, 0)),
    ]:
        end()
        is_unset = game.has_payoffs and player is not None
        for one in game, bk.Game.loads(game.dumps(), game.rules), game.seen_by(1):
            assert (one.ending, one.ended_by, one.payoffs) == (
                ending,
                player,
                None if is_unset else payoffs,
            )
            assert (one.history, one.legal_moves) == ([(entry, None)], [])
        with pytest.raises(bk.IllegalMove, match="over"):
            end()
        game.undo()
        assert game.ending is bk.Ending.NONE


@pytest.mark.parametrize("entry", ["resign second", "draw agreed", "seed 4"])
def test_only_the_host_can_make_an_entry_that_is_no_move(entry):
    game = bk.Game(Kuhn())
    with pytest.raises(bk.IllegalMove, match="is not a move such as pass"):
        game.play(entry)
    game.enter(entry)
    assert game.history == [(entry, None)]


def test_the_rules_may_say_what_giving_up_costs():
    class Partners(Harvest):
        def forfeit(self, state, quitter, player):
            return -7 if (quitter - player) % 2 == 0 else 7

    game = bk.Game(Partners(4, 2))
    game.resign(1)
    assert (game.outcome, game.payoffs, game.ended_by) == (bk.Outcome.OVER, (7, -7, 7, -7), 1)
    assert bk.Game.loads(game.dumps(), game.rules).payoffs == game.payoffs


def test_a_timed_level_is_judged_by_its_goals():
    game = bk.Game("match3", level=1, finish="moves", moves=200)
    game.time_out()
    assert (game.outcome, game.stars) == (bk.Outcome.LOST, 0)
    game.undo()
    while not all(goal.is_met for goal in game.goals):
        game.play(bk.Bot("greedy").choose(game))
    game.time_out()
    assert game.outcome is bk.Outcome.FIRST_WINS
    assert game.stars > 0


def test_a_series_scores_a_resignation():
    series = bk.Series("tictactoe", ["Ann", "Ben"])
    with pytest.raises(bk.IllegalMove):
        series.play("resign second")
    series.enter("resign first")
    assert bk.Series.loads(series.dumps()).points == (0, 1)
    assert "O wins by resignation" in str(series)


# Repetition


def test_the_third_time_is_a_draw():
    game = example("draughts", position=".X....../" + "......../" * 6 + "......O.")
    game.play_moves("b1-a2 g8-h7 a2-b1 h7-g8 " * 2)
    assert (game.outcome, game.ending) == (bk.Outcome.DRAW, bk.Ending.REPETITION)


def test_the_longest_game_is_a_draw():
    assert bk.simulate(Slider(), games=5).outcomes[bk.Outcome.DRAW] == 5
    assert bk.play(Slider(), "hard(nodes=50)").ending is bk.Ending.LENGTH
    bk.Game(Slider()).test_rules()


def value_of(rules, state, moves_left):
    """By plain minimax. Whoever can force a win needs no repetition for it."""

    @cache
    def value(state, left):
        if outcome := rules.outcome(state):
            return outcome, 0
        if not left:
            return bk.Outcome.DRAW, 0
        results = [value(rules.apply(state, move), left - 1) for move in (0, 1)]
        wins = [length for outcome, length in results if outcome.winner == state[1]]
        if wins:
            return bk.Outcome.won_by(state[1]), 1 + min(wins)
        if any(outcome is bk.Outcome.DRAW for outcome, _ in results):
            return bk.Outcome.DRAW, 0
        return results[0][0], 1 + max(length for _, length in results)

    return value(state, moves_left)


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize(("repetitions", "longest"), [(0, 150), (2, 30), (3, 30), (0, 3)])
def test_the_solver_values_games_that_go_round(players, repetitions, longest):
    dice, seen = random.Random(1), set()
    for _ in range(20):
        ways = tuple((dice.randrange(12), dice.randrange(12)) for _ in range(12))
        rules = Maze(ways, repetitions, longest, players)
        outcome, length = value_of(rules, rules.start(), longest)
        seen.add(outcome)
        solution = bk.solve(rules)
        assert solution.outcome is outcome, ways
        assert value_of(rules, rules.apply(rules.start(), solution.move), longest - 1)[0] is outcome
        if outcome is not bk.Outcome.DRAW:
            assert bk.solve(rules, distance=True).distance == length, ways
    assert len(seen) > players


def test_the_solver_knows_what_has_come_up_before():
    ways = ((0, 0), (0, 0), (0, 1), (2, 1), (1, 5), (3, 4))
    assert bk.solve(Maze(ways, 3, players=1)).outcome is bk.Outcome.FIRST_WINS
    game = bk.Game(Maze(ways, 2, players=1))
    game.play(1)
    assert bk.solve(game).outcome is bk.Outcome.DRAW


def test_the_solver_finds_a_near_win_in_a_game_too_large_to_list():
    game = example(
        "draughts",
        position=".X.X.X../......../.x.x..../......../.x....../......../.......o/........ x",
    )
    assert bk.solve(game, nodes=3_000_000).outcome is bk.Outcome.FIRST_WINS
    with pytest.raises(bk.LimitError):
        bk.solve(example("draughts"), nodes=20_000)


# The examples


def test_draughts_has_the_published_counts():
    counts = [bk.perft(example("draughts"), depth) for depth in range(1, 9)]
    assert counts == [7, 49, 302, 1469, 7361, 36768, 179740, 845931]


@pytest.mark.parametrize("name", ["draughts", "hearts", "twenty48"])
def test_the_examples_have_no_mistake(name):
    example(name).test_rules()


@pytest.mark.parametrize("way", ["none", "left", "across", "right"])
def test_a_deal_of_hearts_gives_out_all_its_points(way):
    ends = {
        bk.play(example("hearts", seed=n, **{"pass": way}), "random").payoffs for n in range(60)
    }
    assert all(sum(one) == -26 or sorted(one) == [-26, -26, -26, 0] for one in ends)


def test_tiles_slide_and_join():
    game = example("twenty48", position="1.11/..../..../....", throws="entered")
    game.play("left")
    assert (game.position[:4], game.scores) == ("21..", (4,))
    moves = [(one.source, one.cell) for one in game.events if one.kind is bk.EventKind.MOVE]
    assert moves == [(2, 0), (3, 1)]


def test_hex_starts_from_a_position():
    game = example("hex", size=3, position=".X./OX./...")
    assert (game.player, bk.solve(game).outcome) == (1, bk.Outcome.FIRST_WINS)
    assert example("hex", size=2, position="X./XO").winner == 0
