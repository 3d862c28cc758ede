"""Draws the tutorial's pictures from its own level.

`tests/manual/run --update` writes them, and those of the gallery and of Taiji too.
"""

from itertools import groupby

import gallery

import boardkit as bk
from boardkit._pictures.cells import match3_cell

DOCS = gallery.ROOT / "docs"
LEVEL = gallery.ROOT / "examples/tutorial/orchard.txt"
MOVES = ("c4-d4", "c3-d3", "e5-f5")
CELL, BORDER, CAPTION = 40, 8, 32
PHASE_SECONDS = 0.375
PIECE_BITS = 0xFF
TILE = match3_cell(0)
PHASES = {"SWAP": "swap", "CREATE": "create", "FALL": "fall", "SPAWN": "fall"}


def level():
    return bk.Game.load(LEVEL, seed=4)


def phases(game, move):
    """Plays a move, and yields each phase's events with the cells before them.

    Each event is one straight stretch here, so the move must not make a piece slide round ice.
    """
    cells = game.cells
    game.play(move)
    on_board = [event for event in game.events if event.cell is not None]
    for _, group in groupby(on_board, lambda event: PHASES.get(event.kind.name, "burst")):
        events = list(group)
        yield events, list(cells)
        for event in events:
            if event.source is not None:
                cells[event.source] = event.source_after
            cells[event.cell] = event.after


class Picture:
    """Boards of one size. Each kind of tile and piece is drawn once, and then referred to."""

    def __init__(self, game):
        self.cols = game.cols
        self.width = game.cols * CELL + 2 * BORDER
        self.height = game.rows * CELL + 2 * BORDER
        self.shapes = {}

    def centre(self, cell):
        return (BORDER + CELL // 2 + CELL * index for index in reversed(divmod(cell, self.cols)))

    def place(self, shape, cell):
        name = self.shapes.setdefault(shape, f"s{len(self.shapes)}")
        x, y = self.centre(cell)
        return f'<use href="#{name}" x="{x}" y="{y}"/>'

    def piece(self, contents, cell):
        shape = match3_cell(contents & PIECE_BITS).removeprefix(TILE)
        return self.place(shape, cell) if shape else ""

    def board(self, cells, without=()):
        parts = [f'<rect width="{self.width}" height="{self.height}" rx="8" fill="#fbf8f1"/>']
        for cell, contents in enumerate(cells):
            if contents != bk.HOLE:
                shown = contents & ~PIECE_BITS if cell in without else contents
                parts.append(self.place(match3_cell(shown), cell))
        return "".join(parts)

    def rings(self, cells):
        ring = '<rect x="-19" y="-19" width="38" height="38" rx="5" fill="none" stroke="#22303c"/>'
        rings = "".join(self.place(ring, cell) for cell in sorted(cells))
        return f'<g stroke-width="3">{rings}</g>'

    def svg(self, title, parts, across=1, down=1, caption=0, scale=1):
        width, height = across * self.width, down * (self.height + caption)
        shapes = [f'<g id="{name}">{shape}</g>' for shape, name in self.shapes.items()]
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * scale:.0f}" '
                f'height="{height * scale:.0f}" viewBox="0 0 {width} {height}" role="img" '
                'font-family="sans-serif" font-size="12" text-anchor="middle" fill="#22303c">',
                f"<title>{title}</title>",
                f'<rect width="{width}" height="{height}" rx="8" fill="#fbf8f1"/>',
                "<defs>",
                *shapes,
                "</defs>",
                *parts,
                "</svg>",
            ]
        )


def cells_of(events, *kinds):
    return {event.cell for event in events if event.kind.name in kinds}


def strip():
    """The first move, as a row of stills."""
    game = level()
    picture = Picture(game)
    swap, burst, create, fall, next_burst, *_ = phases(game, MOVES[0])
    stills = [
        ("Two pieces swap", swap[1], game.move_cells(MOVES[0])),
        ("Four in a column match", burst[1], cells_of(burst[0], "MATCH")),
        ("They burst, with ice and jelly", create[1], cells_of(burst[0], "REMOVE", "ICE")),
        ("A striped piece appears", fall[1], cells_of(create[0], "CREATE")),
        ("Pieces fall, and new ones come", next_burst[1], cells_of(fall[0], "FALL", "SPAWN")),
        ("A new match starts wave 2", next_burst[1], cells_of(next_burst[0], "MATCH")),
    ]
    parts = []
    for index, (caption, cells, marked) in enumerate(stills):
        x, y = index % 3 * picture.width, index // 3 * (picture.height + CAPTION) + CAPTION
        parts.append(
            f'<g transform="translate({x} {y})">{picture.board(cells)}{picture.rings(marked)}'
            f'<text x="{picture.width // 2}" y="-4" font-size="16">{index + 1}. {caption}</text>'
            "</g>"
        )
    return picture.svg("One move, step by step", parts, 3, 2, CAPTION, scale=0.85)


def motion(picture, event):
    """The pieces that an event moves, each at its goal and with the way back to its start."""

    def travel(contents, start, cell):
        (x, y), (from_x, from_y) = picture.centre(cell), picture.centre(start)
        style = f"--x:{from_x - x}px;--y:{from_y - y}px"
        return f'<g class="travel" style="{style}">{picture.piece(contents, cell)}</g>'

    def change(name, contents):
        style = "transform-origin:{}px {}px".format(*picture.centre(event.cell))
        return f'<g class="{name}" style="{style}">{picture.piece(contents, event.cell)}</g>'

    kind = event.kind.name
    if kind == "SWAP":
        back = travel(event.source_after, event.cell, event.source)
        return back + travel(event.after, event.source, event.cell)
    if kind == "FALL":
        return travel(event.after, event.source, event.cell)
    if kind == "SPAWN":
        above = event.cell % picture.cols - event.value * picture.cols
        return travel(event.after, above, event.cell)
    if kind == "REMOVE":
        return change("shrink", event.before)
    return change("grow", event.after) if kind == "CREATE" else ""


def film():
    """The moves as a loop. Each frame is one phase, and covers the frame before it."""
    game = level()
    picture = Picture(game)
    frames = []
    for move in MOVES:
        still = picture.board(game.cells)
        frames += [still, *[still + picture.rings(game.move_cells(move))] * 2]
        for events, cells in phases(game, move):
            busy = {cell for event in events for cell in (event.cell, event.source)}
            moving = "".join(motion(picture, event) for event in events)
            frames.append(picture.board(cells, without=busy) + moving)
    frames += [picture.board(game.cells)] * 4

    share = 100 / len(frames)
    style = f"""<style>
.frame {{ visibility: hidden; animation: show {len(frames) * PHASE_SECONDS}s step-end infinite }}
.travel {{ animation: travel {PHASE_SECONDS}s ease-in-out infinite }}
.shrink {{ animation: shrink {PHASE_SECONDS}s ease-in infinite }}
.grow {{ animation: shrink {PHASE_SECONDS}s ease-in reverse infinite }}
@keyframes show {{ from {{ visibility: visible }} {share:.4f}% {{ visibility: hidden }} }}
@keyframes travel {{ from {{ transform: translate(var(--x), var(--y)) }} }}
@keyframes shrink {{ to {{ transform: scale(0) }} }}
@media (prefers-reduced-motion) {{ .frame {{ display: none }} }}
</style>"""
    timed = [
        f'<g class="frame" style="animation-delay:{index * PHASE_SECONDS}s">{frame}</g>'
        for index, frame in enumerate(frames)
    ]
    return picture.svg("Three moves of the level", [style, frames[0], *timed])


def taiji():
    game = bk.Game("taiji", size=5)
    game.play_moves("b2-b1 c2-c1 c3-d3 b3-b4 e1-d1")
    assert list(game.scores) == [4, 3], "docs/taiji.md gives these scores"
    return game.svg()


def looks():
    """Four example games, some moves in."""

    def svg(name, moves, **keys):
        game = bk.Game(bk.CompiledRules(gallery.ROOT / f"build/release/games/{name}.so"), **keys)
        for turn in range(moves):
            game.play(game.legal_moves[turn * turn % len(game.legal_moves)])
        return game.seen_by(game.player).svg()

    placed = [
        (0, 0, 1, svg("hex", 13, size=7)),
        (440, 0, 0.81, svg("draughts", 6)),
        (0, 300, 1.25, svg("twenty48", 60, seed=1)),
        (279, 300, 0.72, svg("hearts", 14, seed=1)),
    ]
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" width="725" height="606" role="img">',
            *(f'<g transform="translate({x} {y}) scale({z})">{one}</g>' for x, y, z, one in placed),
            "</svg>",
        ]
    )


def balance():
    game = bk.Game(bk.CompiledRules(gallery.ROOT / "build/release/games/hex.so"), size=4)
    return bk.balance({"Hex on 4 by 4": game}, games=220, nodes=128).svg().rstrip()


def pictures():
    drawn = {"level": level().svg(), "move": strip(), "game": film()}
    tutorial = {DOCS / f"images/tutorial-{name}.svg": f"{svg}\n" for name, svg in drawn.items()}
    others = {
        DOCS / f"images/{draw.__name__}.svg": f"{draw()}\n" for draw in (taiji, looks, balance)
    }
    return tutorial | gallery.pictures() | others


if __name__ == "__main__":
    for path, text in pictures().items():
        path.write_text(text, encoding="utf-8")
