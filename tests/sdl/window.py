"""Drives the SDL2 sample through robot.c. Run as a script, it takes the manual's picture."""

import os
import struct
import subprocess
import zlib
from dataclasses import dataclass
from pathlib import Path

import boardkit as bk

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/sdl/robot"
PICTURE = ROOT / "docs/images/sdl.png"
TILE, TOP, MARGIN, PHASE_MS = 60, 96, 24, 220


@dataclass
class Frame:
    width: int
    height: int
    pixels: bytes

    def at(self, x, y):
        start = 3 * (y * self.width + x)
        return tuple(self.pixels[start : start + 3])

    def halved(self):
        """Each pixel is the mean of four, which smooths the edges."""
        line, pixels = 3 * self.width, bytearray(len(self.pixels) // 4)
        starts = range(0, len(self.pixels), line)
        rows = [self.pixels[start : start + line] for start in starts]
        upper, lower = b"".join(rows[0::2]), b"".join(rows[1::2])
        for channel in range(3):
            four = [half[channel + side :: 6] for half in (upper, lower) for side in (0, 3)]
            pixels[channel::3] = bytes(sum(values) // 4 for values in zip(*four))
        return Frame(self.width // 2, self.height // 2, bytes(pixels))

    def png(self):
        def chunk(data):
            return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

        line = 3 * self.width
        rows = b"".join(b"\0" + self.pixels[y * line : (y + 1) * line] for y in range(self.height))
        head = b"IHDR" + struct.pack(">IIBBBBB", self.width, self.height, 8, 2, 0, 0, 0)
        chunks = (head, b"IDAT" + zlib.compress(rows, 9), b"IEND")
        return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


class Window:
    """`game` is a twin of the sample's own, which the tests play alongside."""

    def __init__(self, setup):
        self.game = bk.Game(setup)
        self.zoom = 1
        self.width = max(self.game.cols, 5 + len(self.game.goals)) * TILE + 2 * MARGIN
        self.height = TOP + self.game.rows * TILE + MARGIN
        self.process = subprocess.Popen(
            [PROGRAM, setup],
            env=os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_RENDER_DRIVER": "software"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate(timeout=60)
        assert self.process.returncode == 0

    def send(self, *words):
        self.process.stdin.write(" ".join(map(str, words)).encode() + b"\n")
        self.process.stdin.flush()

    def look(self):
        self.send("look")
        width, height = map(int, self.process.stdout.readline().split())
        return Frame(width, height, self.process.stdout.read(3 * width * height))

    def wait(self, ms=0):
        self.send("wait", 1, ms)

    def settle(self):
        """Each frame ends a phase, and a wave has three at most."""
        self.send("wait", 4 + 3 * max((event.wave for event in self.game.events), default=0), 1000)

    def enlarge(self, zoom):
        self.zoom = zoom
        self.send("resize", self.width * zoom, self.height * zoom)
        self.send("wait", 2, 0)

    def center(self, cell):
        row, col = divmod(cell, self.game.cols)
        x = (self.width - self.game.cols * TILE) // 2 + col * TILE + TILE // 2
        return x * self.zoom, (TOP + row * TILE + TILE // 2) * self.zoom

    def click(self, *cells):
        for cell in cells:
            self.send("press", *self.center(cell))
            self.send("release", *self.center(cell))
            self.wait()

    def drag(self, first, second):
        for verb, cell in (("press", first), ("drag", first), ("drag", second)):
            self.send(verb, *self.center(cell))
        self.send("release", *self.center(second))
        self.wait()

    def begin(self, move):
        self.click(*self.game.move_cells(move))
        self.game.play(move)

    def play(self, move):
        self.begin(move)
        self.settle()


def picture():
    """The middle of a burst, some moves into a level."""
    with Window("match3(level=9,seed=119)") as window:
        bot = bk.Bot("greedy")
        for _ in range(5):
            window.play(bot.choose(window.game))
        window.enlarge(2)
        window.begin(bot.choose(window.game))
        window.wait(PHASE_MS)
        window.wait(PHASE_MS * 2 // 5)
        return window.look().halved()


if __name__ == "__main__":
    PICTURE.write_bytes(picture().png())
