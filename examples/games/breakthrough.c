/*
 * Breakthrough. A pawn steps forward, straight or diagonally, and captures only diagonally. To win,
 * reach the far row or capture every pawn. X starts on rows 1 and 2.
 *
 * It shows moves from one cell to another.
 */
#include <boardkit/rules.h>

enum { CELLS = 64, WAYS = 3 };

/* Each set of cells is a word, in which cell number n is bit n. */
struct breakthrough {
    uint64_t pawns[2];
    int64_t player;
};

static const uint64_t first_column = 0x0101010101010101;
static const uint64_t home_rows[2] = {0xff, 0xff00000000000000};

static uint64_t bit(uint32_t cell)
{
    return (uint64_t)1 << cell;
}

static int32_t count(uint64_t cells)
{
    cells -= cells >> 1 & 0x5555555555555555;
    cells = (cells & 0x3333333333333333) + (cells >> 2 & 0x3333333333333333);
    return (int32_t)(((cells + (cells >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

static int32_t first(uint64_t cells)
{
    return count(~cells & (cells - 1));
}

/* The pawns that can step to the left, straight on, and to the right. */
static void find_movers(const struct breakthrough *game, uint64_t movers[WAYS])
{
    uint64_t mine = game->pawns[game->player];
    uint64_t all = game->pawns[0] | game->pawns[1];
    uint64_t behind_mine = game->player == 0 ? mine >> 8 : mine << 8;
    uint64_t behind_any = game->player == 0 ? all >> 8 : all << 8;
    movers[0] = mine & ~(behind_mine << 1 | first_column);
    movers[1] = mine & ~behind_any;
    movers[2] = mine & ~(behind_mine >> 1 | first_column << 7);
}

static bk_move step(const struct breakthrough *game, int32_t from, int32_t way)
{
    return from * CELLS + from + (game->player == 0 ? 8 : -8) + way - 1;
}

static const char *configure(bk_setup *setup)
{
    setup->state_size = sizeof(struct breakthrough);
    setup->rows = setup->cols = 8;
    setup->board_moves = BK_MOVES_FROM_TO;
    setup->longest_game = 2 * 8 * (5 + 6) + 1; /* every pawn to the last row but one, and a step */
    return NULL;
}

static void start(const bk_setup *setup, void *state)
{
    struct breakthrough *game = state;
    game->pawns[0] = home_rows[0] | home_rows[0] << 8;
    game->pawns[1] = home_rows[1] | home_rows[1] >> 8;
}

static int32_t player(const bk_setup *setup, const void *state)
{
    const struct breakthrough *game = state;
    return (int32_t)game->player;
}

/* The foremost pawn always has a diagonal step, so there is no need for a pass. */
static int32_t moves(const bk_setup *setup, const void *state, bk_move *list)
{
    uint64_t movers[WAYS];
    int32_t length = 0;
    find_movers(state, movers);
    for (int32_t way = 0; way < WAYS; way++) {
        for (uint64_t left = movers[way]; left; left &= left - 1) {
            list[length++] = step(state, first(left), way);
        }
    }
    return length;
}

static void apply(const bk_setup *setup, void *state, bk_move move)
{
    struct breakthrough *game = state;
    uint64_t from = bit((uint32_t)move / CELLS);
    uint64_t to = bit((uint32_t)move % CELLS);
    game->pawns[game->player] ^= from | to;
    game->player = 1 - game->player;
    game->pawns[game->player] &= ~to;
}

static int32_t outcome(const bk_setup *setup, const void *state)
{
    const struct breakthrough *game = state;
    int32_t next = (int32_t)game->player;
    int32_t last = 1 - next;
    return game->pawns[last] & home_rows[next] || !game->pawns[next] ? BK_WINS(last) : BK_ONGOING;
}

static void cells(const bk_setup *setup, const void *state, int32_t *contents)
{
    const struct breakthrough *game = state;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        contents[cell] = (int32_t)((game->pawns[0] >> cell & 1) + 2 * (game->pawns[1] >> cell & 1));
    }
}

/* Pawns count for more on the home row, which they guard, and in the middle of the board. */
static int32_t worth(const struct breakthrough *game, int64_t whose)
{
    uint64_t mine = game->pawns[whose];
    return 300 * count(mine) + 100 * count(mine & home_rows[whose]) +
           30 * count(mine & 0x00007e7e7e7e0000);
}

static int32_t evaluate(const bk_setup *setup, const void *state)
{
    const struct breakthrough *game = state;
    return worth(game, game->player) - worth(game, 1 - game->player);
}

static bk_move random_move(const bk_setup *setup, const void *state, uint64_t random)
{
    uint64_t movers[WAYS];
    find_movers(state, movers);
    int32_t before[WAYS] = {0, count(movers[0]), count(movers[0]) + count(movers[1])};
    int32_t index = (int32_t)((random >> 32) * (uint64_t)(before[2] + count(movers[2])) >> 32);
    int32_t way = (index >= before[1]) + (index >= before[2]);
    uint64_t left = movers[way];
    for (index -= before[way]; index > 0; index--) {
        left &= left - 1;
    }
    return step(state, first(left), way);
}

static const char look[] =
    "title = Breakthrough\n"
    "about = Move a pawn one step forward, straight or diagonally. It captures only diagonally.\n"
    "  The first to reach the far row wins.\n"
    "grid = checkered\n"
    "player-0 = White color:white\n"
    "player-1 = Black color:black\n"
    "piece-1 = white pawn color:white\n"
    "piece-2 = black pawn color:black\n";

static const bk_ruleset breakthrough = {
    .size = sizeof(bk_ruleset),
    .version = 1,
    .name = "example.breakthrough",
    .configure = configure,
    .start = start,
    .player = player,
    .moves = moves,
    .apply = apply,
    .outcome = outcome,
    .cells = cells,
    .evaluate = evaluate,
    .random_move = random_move,
    .look = look,
};

const bk_ruleset *bk_exported_rules(int32_t index)
{
    return index == 0 ? &breakthrough : NULL;
}
