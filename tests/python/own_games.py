"""Games in Python for the tests. They are in a module so that other processes can unpickle them."""

import boardkit as bk


class Nim(bk.Rules):
    name = "demo.nim"
    players = 2
    move_space = 3

    def start(self):
        return (21, 0)

    def player(self, state):
        return state[1]

    def moves(self, state):
        return range(min(3, state[0]))

    def apply(self, state, move):
        return (state[0] - move - 1, 1 - state[1])

    def outcome(self, state):
        if state[0]:
            return bk.Outcome.ONGOING
        return bk.Outcome.FIRST_WINS if state[1] else bk.Outcome.SECOND_WINS


class Noughts(bk.Rules):
    """Tic-tac-toe, with every optional method but those for dice."""

    name = "demo.noughts"
    rows = cols = 3
    board_moves = "cell"
    symbols = ".<&"
    LINES = ("012", "345", "678", "036", "147", "258", "048", "246")

    def start(self):
        return bytes(9)

    def player(self, state):
        return (9 - state.count(0)) % 2

    def moves(self, state):
        return [cell for cell in reversed(range(9)) if not state[cell]]

    def apply(self, state, move):
        return state[:move] + bytes([1 + (9 - state.count(0)) % 2]) + state[move + 1 :]

    def outcome(self, state):
        for a, b, c in (map(int, line) for line in self.LINES):
            if state[a] and state[a] == state[b] == state[c]:
                return bk.Outcome.won_by(state[a] - 1)
        return bk.Outcome.ONGOING if 0 in state else bk.Outcome.DRAW

    def cells(self, state):
        return state

    def score(self, state, player):
        return -state.count(player + 1)

    def evaluate(self, state):
        return 100 * (state[4] == 0)

    def format_move(self, move):
        return f"spot {move}"

    def parse_move(self, text):
        return int(text[5:]) if text.startswith("spot ") else None

    def why_illegal(self, state, move):
        return "somebody is there"

    def describe(self, state):
        return f"<{state.count(0)} free>"


class Race(bk.Rules):
    """Walk one step, or throw for none or three. It has dice and no board."""

    name = "demo.race"
    move_names = ("walk", "throw")

    def __init__(self, players=3, goal=6):
        self.players, self.goal = players, goal

    def start(self):
        return ((0,) * self.players, 0, False)

    def player(self, state):
        return state[1]

    def moves(self, state):
        return (0, 1)

    def apply(self, state, move):
        return (*state[:2], True) if move else self.advance(state, 1)

    def dice(self, state):
        return [1, 0, 0, 1] if state[2] else None

    def roll(self, state, result):
        return self.advance(state, result)

    def advance(self, state, steps):
        places = list(state[0])
        places[state[1]] += steps
        return (tuple(places), (state[1] + 1) % self.players, False)

    def outcome(self, state):
        lead = max(state[0])
        return bk.Outcome.won_by(state[0].index(lead)) if lead >= self.goal else bk.Outcome.ONGOING

    def score(self, state, player):
        return state[0][player] - 19 - self.goal


class Slide(bk.Rules):
    """A solo game: take the piece past a hole to the end of the row."""

    name = "demo.slide"
    players, rows, cols = 1, 1, 4
    board_moves = "from-to"

    def start(self):
        return (1, bk.HOLE, 0, 0)

    def player(self, state):
        return 0

    def moves(self, state):
        return [0 * 4 + 2] if state[0] else [2 * 4 + 3]

    def apply(self, state, move):
        return tuple(bk.HOLE if cell == 1 else cell == move % 4 for cell in range(4))

    def outcome(self, state):
        return bk.Outcome.FIRST_WINS if state[3] else bk.Outcome.ONGOING

    def score(self, state, player):
        return state.index(1)


class Broken(Nim):
    def apply(self, state, move):
        if state[0] < 10:
            raise ZeroDivisionError("on purpose")
        return super().apply(state, move)


def changed(base, **parts):
    """An instance of a game with some attributes or methods replaced."""
    return type(base.__name__, (base,), parts)()
