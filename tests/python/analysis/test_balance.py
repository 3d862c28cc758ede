"""``balance``, on games whose truth is known."""

import json
import pickle
from pathlib import Path
from xml.etree import ElementTree

import pytest
from own_games import Nim, Race
from support import ROOT
from tabletop_games import Harvest, Kuhn, example

import boardkit as bk
from boardkit._designer.main import main


class Dice(bk.Rules):
    """Each throws once, with a die of any colour. The first player wins a tie: 21 games in 36."""

    name = "demo.dice"

    def __init__(self, colors=1):
        self.move_space = colors

    def start(self):
        return (), False

    def player(self, state):
        return len(state[0]) % 2

    def moves(self, state):
        return range(self.move_space)

    def apply(self, state, move):
        return state[0], True

    def dice(self, state):
        return [1] * 6 if state[1] else None

    def roll(self, state, result):
        return (*state[0], result), False

    def outcome(self, state):
        if len(state[0]) < 2:
            return bk.Outcome.ONGOING
        return bk.Outcome.won_by(state[0][0] < state[0][1])


def holds(figure, truth):
    return figure.low <= truth <= figure.high


def proved(found, word):
    return {opening.move for opening in found.openings if opening.proved == word}


def test_the_first_player_wins_hex_by_the_known_openings():
    found = bk.balance(example("hex", size=3), games=100, nodes=64)
    assert [(seat.verdict, seat.proved) for seat in found.seats] == [
        ("strong", "win"),
        ("weak", "loss"),
    ]
    assert found.draws.value == 0
    assert proved(found, "win") == {"c1", "a2", "b2", "c2", "a3"}
    assert len(proved(found, "loss")) == 4
    assert "and no other opening" in " ".join(str(found).split())


def test_bots_alone_find_the_short_diagonal_of_hex():
    found = bk.balance(example("hex", size=4), games=220, nodes=128, rungs=1, proof=0)
    best = sorted(found.openings, key=lambda opening: -opening.result.value)[:4]
    assert {opening.move for opening in best} == {"d1", "c2", "b3", "a4"}
    assert all(opening.verdict == "strong" and opening.proved is None for opening in best)
    assert found.seats[0].verdict == "strong"


def test_the_middle_column_is_proved_from_the_table_and_mirrors_are_merged():
    found = bk.balance("connect4", games=60, nodes=32, proof=0)
    assert [(each.move, each.same_as, each.proved) for each in found.openings] == [
        ("a6", ("g6",), None),
        ("b6", ("f6",), None),
        ("c6", ("e6",), None),
        ("d6", (), "win"),
    ]
    assert found.skill == "climbs"
    assert [rung.nodes for rung in found.ladder] == [4, 8, 16, 32]
    assert all(0.6 * rung.nodes < rung.spent.value <= rung.nodes for rung in found.ladder)


def test_an_opening_that_is_proved_to_lose_is_not_strong_however_bots_fare():
    found = bk.balance("connect4(rows=4,cols=5)", games=200, nodes=32, rungs=1)
    edge = found.openings[0]
    assert edge.result.low > found.average_opening.value
    assert (edge.proved, edge.verdict) == ("loss", None)


def test_budgets_that_a_search_does_not_use_up_are_pointed_out():
    found = bk.balance("tictactoe(position=XO./.X./..O)", games=8, nodes=4096)
    assert "Budgets above 512 hardly differ" in str(found)


@pytest.mark.parametrize("colors", [1, 3])
def test_pure_dice_have_a_flat_ladder_and_no_strong_opening(colors):
    found = bk.balance(Dice(colors), games=100, nodes=4)
    assert found.skill == "flat"
    assert holds(found.doubling, 0.5)
    assert holds(found.seats[0].wins, 21 / 36)
    assert (found.length.value, found.choices.value) == (2, colors)
    assert [opening.verdict for opening in found.openings] == [None] * colors
    assert found.different_games == 100


def test_a_few_games_do_not_make_a_ladder_flat():
    assert bk.balance(Dice(2), games=8, nodes=2).skill == "unclear"


def test_the_luckiest_of_many_equal_openings_is_not_called_strong():
    found = bk.balance(Dice(40), games=60, nodes=2)
    assert sum(opening.judged for opening in found.openings) == 4
    assert any(not each.judged and each.result.value == 1 for each in found.openings)
    assert not any(opening.verdict for opening in found.openings)


def test_intervals_cover_the_truth_of_random_tictactoe():
    """Its chances are known exactly, from all of its games."""
    held = 0
    for seed in range(200):
        found = bk.balance("tictactoe", "random", games=50, nodes=2, proof=0, seed=seed, threads=1)
        held += holds(found.seats[0].wins, 737 / 1260) + holds(found.draws, 160 / 1260)
        held += holds(found.length, 3203 / 420)
    assert 0.92 < held / 600 < 0.98


def test_a_game_that_is_played_again_is_not_another_sample():
    found = bk.balance("tictactoe", "scripted", games=200, nodes=2)
    assert found.different_games == 1
    assert found.draws.high - found.draws.low > 0.7
    assert "only 1 different game" in str(found)
    assert (
        bk.balance("tictactoe", "scripted", games=200, nodes=2, random_moves=2).different_games > 50
    )


def test_threads_do_not_matter_and_the_seed_does():
    game = example("pig", players=3)
    first, second, third = (
        bk.balance(game, games=12, nodes=4, threads=threads, seed=seed)
        for threads, seed in [(1, 5), (3, 5), (3, 6)]
    )
    assert first == second == pickle.loads(pickle.dumps(first))
    assert first.seats != third.seats


def test_what_the_clock_chose_can_be_asked_for_again():
    game = bk.Game("tictactoe(position=XO./.X./..O)")
    timed = bk.balance(game, games=20, seconds=1)
    assert timed == bk.balance(game, games=timed.games, nodes=timed.nodes)


def test_every_seat_of_eight_has_its_share():
    found = bk.balance(example("pig", players=8), games=16, nodes=2)
    assert sum(seat.wins.value for seat in found.seats) == pytest.approx(1)
    assert found.par == 1 / 8


def test_hidden_hands_go_by_payoffs():
    found = bk.balance(example("hearts"), games=40, nodes=32, rungs=1)
    assert isinstance(found.against_random, bk.Mean)
    assert found.against_random.value > found.par == 0
    assert sum(seat.payoff.value for seat in found.seats) <= -26
    assert found.openings == ()


def test_the_same_moves_with_any_hand_are_openings():
    assert [each.move for each in bk.balance(Kuhn(), games=8, nodes=4).openings] == ["pass", "bet"]


@pytest.mark.parametrize("teams", [1, 2])
def test_skill_shows_in_teams_and_where_all_play_together(teams):
    found = bk.balance(Harvest(4, teams), games=40, nodes=8, rungs=1, random_moves=2)
    assert found.against_random.low > 0
    assert found.skill in ("climbs", "levels off")


def test_solo_games_compare_budgets_on_the_same_deals():
    level = bk.balance("match3(rows=6,cols=6,moves=8,collect=A:20)", games=40, nodes=64, rungs=1)
    assert level.against_random.low > 0.5
    tiles = bk.balance(example("twenty48"), games=12, nodes=32, rungs=1)
    assert tiles.against_random.low > 0.5
    assert tiles.score.low > 1000


def test_an_opening_is_a_whole_turn():
    position = "......../......../......../..x.x.../......../..x...../.o....../........ o"
    game = example("draughts", position=position)
    found = bk.balance(game, games=2, nodes=2, proof=0)
    assert len(found.openings) == 2
    for opening in found.openings:
        after = game.copy()
        after.play(opening.move)
        assert (opening.move.count("-"), after.player) == (2, 1 - game.player)


def test_values_of_a_key_stand_side_by_side():
    found = bk.balance("mnk(rows=3,k=3)", vary={"cols": [3, 4]}, games=10, nodes=8)
    assert {label: each.seats[0].proved for label, each in found.variants.items()} == {
        "cols=3": "draw",
        "cols=4": "win",
    }
    with pytest.raises(AttributeError, match="each game has its own"):
        _ = found.seats
    races = bk.balance(Race, vary={"players": [2, 3]}, games=2, nodes=2)
    assert [len(each.seats) for each in races.variants.values()] == [2, 3]


def test_a_label_stays_text_in_every_form():
    found = bk.balance({'<b>&"\\\x1b': "tictactoe", "é": "tictactoe"}, games=1, nodes=2)
    assert list(found.variants) == ['<b>&"\\?', "é"]
    assert '<b>&"\\? seat 1' in ElementTree.fromstring(found._repr_svg_()).itertext()
    assert found.variants["é"].length.high == float("inf")


def test_progress_rises_to_its_end_and_may_stop_the_study():
    told = []
    bk.balance("tictactoe", games=1, progress=lambda *both: told.append(both))
    assert told[-1] == (1000, 1000)

    def stop(_done, _total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        bk.balance("gomoku", games=100_000, proof=0, progress=stop)


def test_an_exception_of_the_rules_comes_out():
    class Raising(Nim):
        def apply(self, state, move):
            raise KeyError("no such stick")

    with pytest.raises(KeyError, match="no such stick"):
        bk.balance(Raising())


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"games": 100_001}, "games must be .* 100000"),
        ({"nodes": 1}, "a ladder needs nodes from 2"),
        ({"bot": "hard(ms=5)"}, "give it nodes"),
        ({"bot": "mcts(nodes=8)", "nodes": 8}, "both"),
        ({"bot": "player"}, "cannot play"),
        ({"vary": {"k": [3], "rows": [3]}}, "one key"),
        ({"vary": {"k": []}}, "no game"),
        ({"vary": {"cols": range(3, 12)}}, "at most 8"),
        ({"vary": {"colour": [1]}}, "colour"),
    ],
)
def test_a_refusal_names_its_cause(keys, cause):
    with pytest.raises(bk.Error, match=cause):
        bk.balance("mnk(rows=3,k=3)", **keys)


def test_the_command_takes_rules_in_python_and_in_c(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)  # the command adds to the path, which this restores
    rules, few = ROOT / "tests/python/own_games.py", ["--games=2", "--nodes=2", "--json"]
    assert main(["balance", f"{rules}:Race", "--vary=players=2,4", "--set=goal=3", *few]) == 0
    variants = json.loads(capsys.readouterr().out)["variants"]
    assert [len(each["seats"]) for each in variants] == [2, 4]

    library = ROOT / "build/release/games/hex.so"
    assert main(["balance", str(library), "--set=size=2", "--plot=hex.svg", *few]) == 0
    assert len(json.loads(capsys.readouterr().out)["variants"][0]["openings"]) == 4
    assert "seat 1" in Path("hex.svg").read_text()

    assert main(["balance", str(rules)]) == 1
    assert "name one, as in" in capsys.readouterr().err
