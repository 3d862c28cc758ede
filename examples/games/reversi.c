/*
 * Reversi. A disc must trap a line of the other player's discs, which turn over. A player who
 * cannot do that passes, and when neither can, the one with more discs wins.
 *
 * It shows a pass, scores, an evaluation, reasons for illegal moves, and a position to start from.
 */
#include <boardkit/rules.h>

#include <string.h>

enum { CELLS = 64, PASS = CELLS };

/* Each set of cells is a word, in which cell number n is bit n. */
struct reversi {
    uint64_t discs[2];
    uint64_t choices; /* where the player to move may go */
    int32_t player;
    int32_t is_over;
};

static const uint64_t inner_columns = 0x7e7e7e7e7e7e7e7e;
static const uint64_t corners = 0x8100000000000081;

static uint64_t bit(int32_t cell)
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

/* The unbroken lines of `theirs` that lead from `start`, up the cell numbers and down. */
struct lines {
    uint64_t up, down;
};

static inline struct lines lines_from(uint64_t start, uint64_t theirs, int step)
{
    /* Only a vertical line can hold a disc of an outer column. Without those, none wraps. */
    theirs &= step == 8 ? ~(uint64_t)0 : inner_columns;
    struct lines lines = {start << step & theirs, start >> step & theirs};
    for (int length = 1; length < 6; length++) {
        lines.up |= lines.up << step & theirs;
        lines.down |= lines.down >> step & theirs;
    }
    return lines;
}

static inline uint64_t line_ends(uint64_t mine, uint64_t theirs, int step)
{
    struct lines lines = lines_from(mine, theirs, step);
    return lines.up << step | lines.down >> step;
}

static inline uint64_t trapped(uint64_t disc, uint64_t mine, uint64_t theirs, int step)
{
    struct lines lines = lines_from(disc, theirs, step);
    return lines.up * ((lines.up << step & mine) != 0) |
           lines.down * ((lines.down >> step & mine) != 0);
}

static uint64_t choices_of(const struct reversi *game, int32_t player)
{
    uint64_t mine = game->discs[player];
    uint64_t theirs = game->discs[1 - player];
    return ~(mine | theirs) & (line_ends(mine, theirs, 1) | line_ends(mine, theirs, 7) |
                               line_ends(mine, theirs, 8) | line_ends(mine, theirs, 9));
}

static const char *configure(bk_setup *setup)
{
    setup->state_size = sizeof(struct reversi);
    setup->rows = setup->cols = 8;
    setup->board_moves = BK_MOVES_CELL;
    setup->other_moves = 1;
    setup->longest_game = 2 * (CELLS - 4);
    return NULL;
}

static void give_turn(struct reversi *game, int32_t mover)
{
    game->player = mover;
    game->choices = choices_of(game, mover);
    game->is_over = !game->choices && !choices_of(game, 1 - mover);
}

static void start(const bk_setup *setup, void *state)
{
    struct reversi *game = state;
    game->discs[0] = bit(28) | bit(35);
    game->discs[1] = bit(27) | bit(36);
    give_turn(game, 0);
}

/* The rows may be followed by whose turn it is, X or O. */
static const char *position(const bk_setup *setup, void *state, const int32_t *contents,
                            const char *text)
{
    struct reversi *game = state;
    game->discs[0] = game->discs[1] = 0;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        if (contents[cell] < 0 || contents[cell] > 2) {
            return "a cell holds X, O or a dot";
        }
        if (contents[cell] > 0) {
            game->discs[contents[cell] - 1] |= bit(cell);
        }
    }
    if (count(game->discs[0] | game->discs[1]) < 4) {
        return "there are four discs at least";
    }
    if (strlen(text) > 1 || !strchr("XxOo", *text)) {
        return "after the rows, write X or O for the player to move";
    }
    give_turn(game, *text == 'O' || *text == 'o');
    return NULL;
}

static int32_t player(const bk_setup *setup, const void *state)
{
    const struct reversi *game = state;
    return game->player;
}

static int32_t moves(const bk_setup *setup, const void *state, bk_move *list)
{
    const struct reversi *game = state;
    int32_t length = 0;
    list[0] = PASS;
    for (uint64_t left = game->choices; left; left &= left - 1) {
        list[length++] = first(left);
    }
    return length > 0 ? length : 1;
}

static void apply(const bk_setup *setup, void *state, bk_move move)
{
    struct reversi *game = state;
    int32_t mover = game->player;
    if (move != PASS) {
        uint64_t disc = bit(move);
        uint64_t mine = game->discs[mover];
        uint64_t theirs = game->discs[1 - mover];
        uint64_t turned = trapped(disc, mine, theirs, 1) | trapped(disc, mine, theirs, 7) |
                          trapped(disc, mine, theirs, 8) | trapped(disc, mine, theirs, 9);
        game->discs[mover] = mine | turned | disc;
        game->discs[1 - mover] = theirs & ~turned;
    }
    give_turn(game, 1 - mover);
}

static int32_t score(const bk_setup *setup, const void *state, int32_t whose)
{
    const struct reversi *game = state;
    return count(game->discs[whose]);
}

static int32_t outcome(const bk_setup *setup, const void *state)
{
    const struct reversi *game = state;
    if (!game->is_over) {
        return BK_ONGOING;
    }
    int32_t lead = count(game->discs[0]) - count(game->discs[1]);
    return lead == 0 ? BK_DRAW : BK_WINS(lead > 0 ? 0 : 1);
}

static void cells(const bk_setup *setup, const void *state, int32_t *contents)
{
    const struct reversi *game = state;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        contents[cell] = (int32_t)((game->discs[0] >> cell & 1) + 2 * (game->discs[1] >> cell & 1));
    }
}

static const char *why_illegal(const bk_setup *setup, const void *state, bk_move move)
{
    const struct reversi *game = state;
    if (move == PASS) {
        return "you may pass only when you cannot place a disc";
    }
    if ((game->discs[0] | game->discs[1]) & bit(move)) {
        return "there is a disc there already";
    }
    return game->choices ? "a disc there would turn none over" : "you can only pass";
}

/* A corner is never lost, and a disc that is diagonally next to an empty one gives it away. */
static int32_t worth(const struct reversi *game, int32_t whose, uint64_t choices)
{
    uint64_t open = corners & ~(game->discs[0] | game->discs[1]);
    uint64_t risky = (open << 9 | open << 7 | open >> 7 | open >> 9) & 0x0042000000004200;
    uint64_t mine = game->discs[whose];
    return 800 * count(mine & corners) - 300 * count(mine & risky) + 80 * count(choices);
}

static int32_t evaluate(const bk_setup *setup, const void *state)
{
    const struct reversi *game = state;
    int32_t other = 1 - game->player;
    return worth(game, game->player, game->choices) - worth(game, other, choices_of(game, other));
}

static const char look[] =
    "title = Reversi\n"
    "about = Place a disc so that it traps a straight line of the other colour against one of\n"
    "  yours. The trapped discs turn over. When nobody can move, most discs wins.\n"
    "board = 2f7d4f\n"
    "player-0 = Black color:black\n"
    "player-1 = White color:white\n"
    "piece-1 = black disc color:black\n"
    "piece-2 = white disc color:white\n";

static const bk_ruleset reversi = {
    .size = sizeof(bk_ruleset),
    .version = 1,
    .name = "example.reversi",
    .configure = configure,
    .start = start,
    .player = player,
    .moves = moves,
    .apply = apply,
    .outcome = outcome,
    .cells = cells,
    .score = score,
    .why_illegal = why_illegal,
    .move_names = "pass",
    .evaluate = evaluate,
    .position = position,
    .look = look,
};

const bk_ruleset *bk_exported_rules(int32_t index)
{
    return index == 0 ? &reversi : NULL;
}
