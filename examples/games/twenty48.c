/*
 * The sliding puzzle of doubling tiles. A move slides every tile one way, and two equal tiles that
 * meet become one, whose value is scored. Then a new tile appears: a 2, or one time in ten a 4.
 * Reaching 2048 wins, and a board on which nothing can slide is lost.
 *
 * It shows a solo game with chance, and events of its own, so that a slide is drawn as a slide.
 */
#include <boardkit/rules.h>

#include <string.h>

enum { SIDE = 4, CELLS = SIDE * SIDE, WAYS = 4, GOAL = 11 };

struct twenty48 {
    int8_t cells[CELLS]; /* a tile is 2 to this power */
    int32_t tiles_due;
    int32_t score;
};

/* The cell of a line that lies so far from the edge which the tiles slide to. */
static int32_t cell_at(bk_move way, int32_t line, int32_t distance)
{
    int32_t along = way == 1 || way == 2 ? SIDE - 1 - distance : distance;
    return way % 2 ? line * SIDE + along : along * SIDE + line;
}

/* Slides the tiles, and lists each one's journey. There is room for CELLS changes. */
static int32_t slide(struct twenty48 *game, bk_move way, bk_change *changes)
{
    int32_t count = 0;
    for (int32_t line = 0; line < SIDE; line++) {
        int32_t filled = 0;
        int8_t single = 0; /* the last tile, unless it has been doubled already */
        for (int32_t distance = 0; distance < SIDE; distance++) {
            int32_t from = cell_at(way, line, distance);
            int8_t tile = game->cells[from];
            if (tile == 0) {
                continue;
            }
            int32_t merges = tile == single;
            int32_t to = cell_at(way, line, merges ? filled - 1 : filled++);
            game->cells[from] = 0;
            game->cells[to] = (int8_t)(tile + merges);
            game->score += merges ? 2 << tile : 0;
            single = (int8_t)(merges ? 0 : tile);
            if (from != to) {
                changes[count++] = (bk_change){BK_EVENT_MOVE, to, from, 0};
            }
        }
    }
    return count;
}

static const char *configure(bk_setup *setup)
{
    setup->state_size = sizeof(struct twenty48);
    setup->players = 1;
    setup->rows = setup->cols = SIDE;
    setup->other_moves = WAYS;
    return NULL;
}

static void start(const bk_setup *setup, void *state)
{
    struct twenty48 *game = state;
    game->tiles_due = 2;
}

static const char *position(const bk_setup *setup, void *state, const int32_t *contents,
                            const char *text)
{
    struct twenty48 *game = state;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        if (contents[cell] == BK_HOLE) {
            return "there are no holes";
        }
        game->cells[cell] = (int8_t)contents[cell];
        game->tiles_due *= contents[cell] == 0;
    }
    return *text ? "nothing follows the rows" : NULL;
}

static int32_t player(const bk_setup *setup, const void *state)
{
    return 0;
}

/* The library finds the doubled tiles by itself, as what else has changed. */
static int32_t events(const bk_setup *setup, const void *state, bk_move move, bk_change *changes)
{
    struct twenty48 trial = *(const struct twenty48 *)state;
    return slide(&trial, move, changes);
}

static int32_t moves(const bk_setup *setup, const void *state, bk_move *list)
{
    bk_change changes[CELLS];
    int32_t count = 0;
    for (bk_move way = 0; way < WAYS; way++) {
        list[count] = way;
        count += events(setup, state, way, changes) > 0;
    }
    return count;
}

static void apply(const bk_setup *setup, void *state, bk_move move)
{
    struct twenty48 *game = state;
    bk_change changes[CELLS];
    slide(game, move, changes);
    game->tiles_due = 1;
}

/* A result is twice a cell, and one more for a 4. */
static int32_t dice(const bk_setup *setup, const void *state, int32_t *weights)
{
    const struct twenty48 *game = state;
    int32_t count = game->tiles_due > 0 ? 2 * CELLS : 0;
    for (int32_t result = 0; result < count; result++) {
        weights[result] = game->cells[result / 2] ? 0 : result % 2 ? 1 : 9;
    }
    return count;
}

static void roll(const bk_setup *setup, void *state, int32_t result)
{
    struct twenty48 *game = state;
    game->cells[result / 2] = (int8_t)(1 + result % 2);
    game->tiles_due--;
}

static int32_t outcome(const bk_setup *setup, const void *state)
{
    const struct twenty48 *game = state;
    bk_move list[WAYS];
    if (memchr(game->cells, GOAL, CELLS)) {
        return BK_WINS(0);
    }
    return memchr(game->cells, 0, CELLS) || moves(setup, state, list) > 0 ? BK_ONGOING : BK_LOST;
}

static int32_t score(const bk_setup *setup, const void *state, int32_t whose)
{
    const struct twenty48 *game = state;
    return game->score;
}

static const char look[] =
    "title = 2048\n"
    "about = Slide all the tiles one way. Two equal tiles that meet become one. Make a 2048\n"
    "  before the board is full.\n"
    "piece-1 = 2 glyph:2 shape:tile color:dfe9ee\n"
    "piece-2 = 4 glyph:4 shape:tile color:b9d9e3\n"
    "piece-3 = 8 glyph:8 shape:tile color:7cc3cf\n"
    "piece-4 = 16 glyph:16 shape:tile color:3aa6b5\n"
    "piece-5 = 32 glyph:32 shape:tile color:11767f\n"
    "piece-6 = 64 glyph:64 shape:tile color:2a72c3\n"
    "piece-7 = 128 glyph:128 shape:tile color:5b55c9\n"
    "piece-8 = 256 glyph:256 shape:tile color:8a55c7\n"
    "piece-9 = 512 glyph:512 shape:tile color:c43f8d\n"
    "piece-10 = 1024 glyph:1024 shape:tile color:d23c34\n"
    "piece-11 = 2048 glyph:2048 shape:tile color:f0b81d\n";

static const bk_ruleset twenty48 = {
    .size = sizeof(bk_ruleset),
    .version = 1,
    .name = "example.twenty48",
    .configure = configure,
    .start = start,
    .player = player,
    .moves = moves,
    .apply = apply,
    .outcome = outcome,
    .symbols = ".123456789AB",
    .score = score,
    .move_names = "up right down left",
    .dice = dice,
    .roll = roll,
    .position = position,
    .events = events,
    .look = look,
};

const bk_ruleset *bk_exported_rules(int32_t index)
{
    return index == 0 ? &twenty48 : NULL;
}
