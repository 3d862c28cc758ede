"""No Python program can crash the package, or make it misread an argument."""

import contextlib
import ctypes
import inspect
import random
import subprocess
import sys
import textwrap
import threading
import time
from array import array
from concurrent.futures import ThreadPoolExecutor
from signal import SIGINT

import numpy as np
import pytest
from support import run_python

import boardkit as bk
from boardkit.forest import Forest

MAKERS = {
    "board": lambda: bk.Board.parse("AAB/.._"),
    "bot": lambda: bk.Bot("mcts(nodes=10)"),
    "forest": lambda: Forest("tictactoe"),
    "graph": lambda: bk.Graph("mnk(rows=2,cols=2,k=2)"),
    "match3": lambda: bk.Game("match3"),
    "mnk": lambda: bk.Game("tictactoe"),
    "motion": lambda: bk.Motion(bk.Game("match3")),
    "report": lambda: bk.simulate("tictactoe", games=10),
    "series": lambda: bk.Series("tictactoe", ["a", "b"]),
    "taiji": lambda: bk.Game("taiji"),
}
EXPECTED = (bk.Error, TypeError, IndexError)


@pytest.mark.parametrize(
    "call",
    [
        lambda n: bk.Game("tictactoe").play(n),
        lambda n: bk.Game("tictactoe").format_move(n),
        lambda n: bk.Game("tictactoe").move_from_cells(n),
        lambda n: bk.Game("match3").hit(n),
        lambda n: bk.Game("match3").add_moves(n),
        lambda n: bk.Game("mnk", rows=n),
        lambda n: bk.Board(n, 1),
        lambda n: bk.Board(1, 1).__setitem__(0, n),
        lambda n: bk.Board(1, 1).refill(n),
        lambda n: bk.Bot("random").start(bk.Game("tictactoe"), n),
        lambda n: bk.Contents.of(n),
        lambda n: bk.perft("tictactoe", n),
        lambda n: bk.simulate("tictactoe", threads=n),
    ],
)
def test_an_integer_is_never_cut_to_one_that_fits(call):
    call(3)
    for number in (2**32 + 3, 3 - 2**32, 2**64 + 3, 2**20000 + 3):
        with pytest.raises(bk.Error):
            call(number)
    with pytest.raises((TypeError, bk.SetupError)):
        call(3.5)


def test_a_deep_copy_never_frees_what_its_original_holds():
    code = """
        import copy, gc, pickle
        import boardkit as bk
        from boardkit.rl import SoloVectorEnv, TurnBasedVectorEnv

        vectors = [
            TurnBasedVectorEnv(2),
            SoloVectorEnv(2),
            SoloVectorEnv(2, bk.levels()[:2]),
        ]
        for vector in vectors:
            copy.deepcopy(vector).reset()
            vector.reset()
            for duplicate in (copy.deepcopy, pickle.dumps):
                try:
                    duplicate(vector)
                except TypeError as error:
                    print("before its first reset" in str(error))
        gc.collect()
        print([len(vector.step([0, 0])[1]) for vector in vectors])
    """
    assert run_python(code) == "True\n" * 6 + "[2, 2, 2]\n"


@pytest.mark.parametrize("seed", [-1, 2**64])
def test_a_seed_is_never_wrapped(seed):
    game = bk.Game("match3")
    for call in (game.copy, game.restart, lambda n: bk.simulate(game, seed=n)):
        with pytest.raises(bk.ArgumentError, match="seed"):
            call(seed)


@pytest.mark.parametrize("tail", ["\0", "\0junk", "\ud800"])
@pytest.mark.parametrize(
    "call",
    [
        lambda tail: bk.Game("tictactoe" + tail),
        lambda tail: bk.Game("match3", name="a" + tail),
        lambda tail: bk.Game.loads("game = taiji" + tail),
        lambda tail: bk.Game("tictactoe").play("a1" + tail),
        lambda tail: bk.Game("tictactoe").parse_move("a1" + tail),
        lambda tail: bk.Game("tictactoe").is_given("k" + tail),
        lambda tail: bk.Board.parse("AB" + tail),
        lambda tail: bk.Bot("random" + tail),
        lambda tail: bk.Series("tictactoe", ["a" + tail, "b"]),
        lambda tail: bk.simulate("tictactoe", "random" + tail),
    ],
)
def test_text_that_c_would_misread_is_refused(call, tail):
    call("")
    with pytest.raises(bk.ArgumentError, match=r"NUL|surrogate"):
        call(tail)


@pytest.mark.parametrize(
    "buffer",
    [
        array("i", [0] * 8),
        array("f", [0] * 9),
        bytearray(36),
        memoryview(bytes(36)).cast("i"),
        memoryview(array("i", [0] * 18))[::2],
        np.zeros(9, np.int64),
        np.zeros(37, np.int8)[1:].view(np.int32),
        np.zeros(9, np.dtype(np.int32).newbyteorder()),
        np.zeros(18, np.int32)[::2],
        np.zeros((3, 3), np.int32).T,
        np.broadcast_to(np.int32(0), 9),
    ],
)
def test_an_unfit_buffer_is_refused(buffer):
    with pytest.raises((TypeError, bk.ArgumentError)):
        bk.Game("tictactoe").cells_into(buffer)


def members(kind):
    """Every public property and method, as a function of the object, with its required count."""
    for name, member in inspect.getmembers(kind):
        function = member.fget if isinstance(member, property) else member
        if inspect.isfunction(function) and name[0] != "_" and name not in ("close", "save"):
            parameters = list(inspect.signature(function).parameters.values())[1:]
            yield function, sum(one.default is one.empty for one in parameters)


@pytest.mark.parametrize("name", MAKERS)
def test_use_after_closing(name):
    with MAKERS[name]() as thing:
        assert not thing.closed
    thing.close()
    assert repr(thing) == f"<{type(thing).__name__} closed>"
    survivors = set()
    for function, count in members(type(thing)):
        with contextlib.suppress(bk.ClosedError, *([TypeError] if count else [])):
            function(thing, *[1] * count)
            survivors.add(function.__name__)
    assert survivors <= {"closed", "seed", "setup", "weights"}


def test_a_closed_argument():
    game, report = bk.Game("tictactoe"), MAKERS["report"]()
    game.close()
    report.close()
    for call in (bk.Bot("random").choose, bk.solve, bk.simulate, bk.Graph):
        with pytest.raises(bk.ClosedError):
            call(game)
    with pytest.raises(bk.ClosedError):
        MAKERS["report"]() + report


@pytest.mark.parametrize("name", MAKERS)
def test_any_argument_gives_a_result_or_an_exception(name):
    others = [make() for make in MAKERS.values()]
    values = [None, -1, 0, 1, 2**31, 2**70, float("nan"), "", "a1", b"a1", [], *others]
    rng, refused = random.Random(1), 0
    for function, count in members(type(MAKERS[name]())):
        for _ in range(30 if count else 1):
            try:
                function(MAKERS[name](), *rng.choices(values, k=count))
            except EXPECTED:
                refused += 1
        # Not even a method of one class on an object of another reaches the wrong pointer.
        for other in others:
            with contextlib.suppress(*EXPECTED, AttributeError, ctypes.ArgumentError):
                function(other, *[1] * count)
    assert refused > 0


def test_an_object_that_was_never_initialised_is_closed():
    with pytest.raises(bk.ClosedError):
        bk.Game.__new__(bk.Game).play(0)


@pytest.fixture
def eager_threads():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(interval)


@pytest.mark.usefixtures("eager_threads")
def test_threads_share_a_game_and_a_bot():
    game, bot = bk.Game("match3", moves=1000), bk.Bot("greedy")

    def work(_):
        played = 0
        for _ in range(100):
            with contextlib.suppress(bk.IllegalMove):
                game.play(bot.choose(game))
                played += 1
            assert len(game.cells) == 64
        return played

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(work, range(4))) == game.cursor >= 100
    assert bk.Game.loads(game.dumps()).position == game.position


@pytest.mark.usefixtures("eager_threads")
@pytest.mark.parametrize("setup", ["tictactoe", "taiji(size=4)"])
def test_threads_read_whole_positions_while_others_play(setup):
    """Each game goes to and fro between two positions, and each read must be of one of them."""

    def reads(game):
        mask = bytearray(game.move_space)
        game.mask_into(mask)
        groups = game.groups if game.kind == "taiji" else None
        return game.legal_moves, game.cells, game.scores, game.key, mask, str(game), groups

    def watch(game, move):
        expected = [reads(game)]
        game.play(move)
        expected.append(reads(game))
        game.undo()
        watched.append((game, move))
        for _ in range(100):
            assert all(one in both for one, *both in zip(reads(game), *expected))
            assert len(game.history) <= 1

    watched = []
    with ThreadPoolExecutor(2) as pool:
        moves = bk.Game(setup).legal_moves[:2]
        watchers = [pool.submit(watch, bk.Game(setup), move) for move in moves]
        while not all(watcher.done() for watcher in watchers):
            for game, move in watched:
                game.play(move)
                game.restart()
    assert [watcher.result() for watcher in watchers] == [None, None]


def test_a_list_of_moves_is_the_callers_own():
    game = bk.Game("tictactoe")
    game.legal_moves.clear()
    assert game.legal_moves == [*range(9)]


@pytest.mark.usefixtures("eager_threads")
def test_closing_while_another_thread_is_in_a_call():
    def think(game, bot, started):
        while True:
            started.set()
            bot.choose(game)

    with ThreadPoolExecutor(1) as pool:
        for index in range(20):
            things, started = (bk.Game("gomoku"), bk.Bot("mcts(nodes=50)")), threading.Event()
            future = pool.submit(think, *things, started)
            started.wait()
            things[index % 2].close()
            assert isinstance(future.exception(), bk.ClosedError)


def test_exit_with_calls_running_and_objects_alive():
    output = run_python("""
        import atexit, threading, time
        import boardkit as bk

        game, bot = bk.Game("gomoku"), bk.Bot("mcts(ms=100000)")
        for call in (lambda: bk.perft(game, 8), lambda: bot.choose(game)):
            threading.Thread(target=call, daemon=True).start()
        time.sleep(0.1)
        atexit.register(lambda: print(bk.perft("tictactoe", 2)))
        """)
    assert output == "72\n"


def test_a_finalizer_never_reaches_a_game_that_is_freed():
    output = run_python("""
        import gc
        import boardkit as bk

        class Late:
            def __init__(self, game):
                self.game, self.cycle = game, self

            def __del__(self):
                game = self.game
                for call in (game.copy, lambda: game.play(0), lambda: game.legal_moves, game.dumps):
                    try:
                        call()
                        print("open", end=" ")
                    except bk.ClosedError:
                        print("closed", end=" ")

        gc.disable()
        Late(bk.Game("tictactoe"))
        gc.collect()
        at_exit = Late(bk.Game("tictactoe"))
        """)
    assert output == "closed " * 4 + "open " * 4


def test_dropping_an_object_frees_all_its_memory():
    output = run_python("""
        import ctypes, gc
        import boardkit as bk
        from boardkit._native.library import lib

        libc, blocks = ctypes.CDLL(None), set()
        libc.realloc.restype = ctypes.c_void_p

        @ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_uint64)
        def allocate(context, block, size):
            blocks.discard(block)
            if not size:
                libc.free(ctypes.c_void_p(block))
                return None
            block = libc.realloc(ctypes.c_void_p(block), ctypes.c_size_t(size))
            blocks.add(block)
            return block

        lib.bk_allocator_set(allocate, None)
        gc.disable()
        game, bot = bk.Game("tictactoe"), bk.Bot("hard")
        game.play(bot.choose(game))
        game.legal_moves
        things = [bk.Series("taiji").game, bk.Board(3, 3), bk.Graph(game)]
        things += [bk.simulate(game, threads=1), bk.solve(game), bk.play(game, "random")]
        print(len(blocks) > 0)
        del game, bot, things
        import threading
        for thread in threading.enumerate()[1:]:
            thread.join()
        print(len(blocks))
        cycle = [bk.Game("taiji")]
        cycle.append(cycle)
        del cycle
        gc.collect()
        print(len(blocks))
        """)
    assert output == "True\n0\n0\n"


def test_ctrl_c_is_never_lost_in_a_finalizer():
    output = run_python("""
        import signal
        import boardkit as bk
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        stops = 0
        for _ in range(200):
            try:
                signal.setitimer(signal.ITIMER_REAL, 0.002)
                bk.tournament("tictactoe", [lambda game: game.legal_moves[0]] * 2, games=10**4)
            except KeyboardInterrupt:
                stops += 1
        print(stops)
        """)
    assert output == "200\n"


LONG_CALLS = [
    'bk.Bot("mcts(ms=1000000)").choose(bk.Game("gomoku"))',
    'bk.Bot("alphabeta(ms=1000000)").analyze(bk.Game("gomoku"))',
    'bk.Graph("gomoku", None, "hard(ms=1000)")',
    'bk.perft("gomoku", 8)',
    'bk.simulate("gomoku", games=10**9)',
    'bk.simulate("gomoku", "mcts(ms=1000000)", progress=print)',
    'bk.simulate("gomoku", games=10**9, executor=ThreadPoolExecutor(2))',
    'bk.solve("gomoku")',
    'bk.tournament("gomoku", ["hard", "medium"], games=10**6)',
]


@pytest.mark.parametrize("call", LONG_CALLS)
def test_ctrl_c_stops_a_long_call(call):
    """Each call would run for hours. tests/bench/python_speed.py measures how soon they stop."""
    code = f"""
        import signal, threading
        from concurrent.futures import ThreadPoolExecutor
        import boardkit as bk
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            print("ready", flush=True)
            {call}
        except KeyboardInterrupt:
            for thread in threading.enumerate():
                if thread.name == "boardkit":
                    thread.join()
            print("stopped", bk.perft("tictactoe", 1))
        """
    command = [sys.executable, "-c", textwrap.dedent(code)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "ready\n"
            time.sleep(0.2)
            child.send_signal(SIGINT)
            assert child.communicate(timeout=30)[0] == "stopped 9\n"
        finally:
            child.kill()
