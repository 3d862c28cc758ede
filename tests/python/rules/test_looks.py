"""Looks and zones of rules in Python, and the text and the SVG that come of them."""

from xml.etree import ElementTree

import pytest
from tabletop_games import Kuhn

import boardkit as bk

MARKUP = "<script>&\"'"


class Shown(Kuhn):
    look = """
        ranks = J Q K
        zone-0 = Card kind:hand
        zone-1 = Pot kind:counter
        zone-2 = Stock kind:pile
    """

    def zones(self, state):
        return [state[0], 2 + sum(state[1]), [bk.FACE_DOWN] * 3]


class Stones(bk.Rules):
    name = "test.stones"
    rows, cols = 2, 3
    board_moves = "cell"

    def start(self):
        return (1, 0, bk.HOLE, 0, 2, 0)

    def player(self, state):
        return 0

    def moves(self, state):
        return [1]

    def apply(self, state, move):
        return state

    def outcome(self, state):
        return bk.Outcome.ONGOING


def stones(look):
    rules = Stones()
    rules.look = look
    return bk.Game(rules)


def texts_of(game):
    return [one.text for one in ElementTree.fromstring(game.svg()).findall(".//{*}text")]


def test_a_seen_game_shows_its_own_card_and_the_back_of_the_other():
    game = bk.Game(Shown(), seed=1)
    game.test_rules()
    mine, theirs = ("JQK"[card] for card in game.state[0])
    seen = game.seen_by(0)
    assert [(zone.name, zone.player) for zone in seen.zones] == [
        ("Card", 0),
        ("Card", 1),
        ("Pot", None),
        ("Stock", None),
    ]
    assert seen.zones[1].items[0].value == bk.FACE_DOWN
    lines = [f"Card of Player 0: {mine}", "Card of Player 1: 1 card", "Pot: 2", "Stock: 3 cards"]
    assert str(seen).splitlines()[:4] == lines
    assert (mine in texts_of(seen), theirs in texts_of(seen)) == (True, False)
    assert theirs in texts_of(game)


def test_hexagons_slant_in_text_and_in_a_picture():
    game = stones("grid = hexagons\nedges = top:red\npiece-2 = glyph:♥")
    assert str(game) == "  a b c\n1 X . _\n 2 . ♥ .\nX to move"
    assert game.look.edges == {bk.Way.UP: "#d23c34"}
    assert game.look.center(1, 0) == (1, pytest.approx(0.577 + 0.866, abs=0.002))
    assert 'translate(104 81.7)"><circle r="15" fill="#2a72c3"' in game.svg()
    assert game.svg().count('stroke="#d23c34"') == 2


def test_points_are_not_joined_to_holes():
    assert stones("grid = points").look.lines == [(0, 1), (0, 3), (1, 4), (3, 4), (4, 5)]


def test_the_authors_words_stay_text():
    class Marked(Shown):
        look = Shown.look.replace("Card", MARKUP) + f"player-0 = {MARKUP}\ncard-2 = glyph:<b>"

    found = texts_of(bk.Game(Marked(), seed=1))
    assert "<b>" in found
    assert f"{MARKUP} of Play" in [text[:19] for text in found]


@pytest.mark.parametrize(
    ("zones", "cause"),
    [
        (7, "a list with an entry for each zone, not 7"),
        ([[0, 1], 2], "a list with an entry for each zone"),
        ([[0], 2, []], "an entry for each player in zone-0"),
        ([[0, 1], "two", []], "whole numbers"),
        ([[0, 1], 2, range(257)], "up to 256 items in zone-2"),
    ],
)
def test_a_wrong_zone_is_named(zones, cause):
    rules = Shown()
    rules.zones = lambda state: zones
    with pytest.raises(bk.RulesError, match=rf"Shown\.zones\(\) must return .*{cause}"):
        bk.Game(rules).test_rules()


@pytest.mark.parametrize(
    ("look", "cause"),
    [({"grid": "points"}, "look must be text"), ("\n\ngrid = round", "line 3: grid must be")],
)
def test_a_wrong_look_is_named(look, cause):
    with pytest.raises(bk.RulesError, match=cause):
        stones(look)
