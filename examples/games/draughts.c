/*
 * English draughts. Men step diagonally forward, and kings backward too. A jump takes the piece
 * that it passes, must be made if it can, and goes on for as long as the same piece can jump. A man
 * that reaches the far row is crowned, which ends the turn. A player who cannot move has lost.
 *
 * It shows a turn of several parts, a draw by repetition, and a position to start from.
 */
#include <boardkit/rules.h>

#include <string.h>

enum { SIDE = 8, CELLS = SIDE * SIDE, NOBODY = -1 };

/* A piece is MAN or KING, plus its player. */
enum { MAN = 1, KING = 3 };

struct draughts {
    int8_t cells[CELLS];
    int8_t player;
    int8_t jumper; /* the cell of the piece that must jump again, or NOBODY */
    int8_t is_stuck;
};

static int32_t owner(int32_t piece)
{
    return piece ? (piece - 1) & 1 : NOBODY;
}

/* Adds the steps of the mover's piece for a `length` of 1, and its jumps for 2. */
static int32_t add_moves(const struct draughts *game, int32_t from, int32_t length, bk_move *list,
                         int32_t count)
{
    for (int32_t way = 0; way < 4; way++) {
        int32_t down = way < 2 ? -1 : 1;
        int32_t row = from / SIDE + length * down;
        int32_t col = from % SIDE + length * (way % 2 ? 1 : -1);
        int32_t to = row * SIDE + col;
        if ((game->cells[from] >= KING || down == (game->player ? -1 : 1)) && row >= 0 &&
            row < SIDE && col >= 0 && col < SIDE && !game->cells[to] &&
            (length == 1 || owner(game->cells[(from + to) / 2]) == 1 - game->player)) {
            list[count++] = from * CELLS + to;
        }
    }
    return count;
}

static int32_t moves(const bk_setup *setup, const void *state, bk_move *list)
{
    const struct draughts *game = state;
    if (game->jumper != NOBODY) {
        return add_moves(game, game->jumper, 2, list, 0);
    }
    int32_t count = 0;
    for (int32_t length = 2; length > 0 && count == 0; length--) {
        for (int32_t cell = 0; cell < CELLS; cell++) {
            if (owner(game->cells[cell]) == game->player) {
                count = add_moves(game, cell, length, list, count);
            }
        }
    }
    return count;
}

static void give_turn(struct draughts *game, int32_t mover)
{
    bk_move list[8];
    game->player = (int8_t)mover;
    game->jumper = NOBODY;
    game->is_stuck = 1;
    for (int32_t cell = 0; cell < CELLS && game->is_stuck; cell++) {
        if (owner(game->cells[cell]) == mover) {
            game->is_stuck =
                (int8_t)!add_moves(game, cell, 2, list, add_moves(game, cell, 1, list, 0));
        }
    }
}

static int32_t is_dark(int32_t cell)
{
    return (cell / SIDE + cell % SIDE) % 2;
}

static int32_t is_far_row(int32_t cell, int32_t whose)
{
    return cell / SIDE == (whose ? 0 : SIDE - 1);
}

static const char *configure(bk_setup *setup)
{
    setup->state_size = sizeof(struct draughts);
    setup->rows = setup->cols = SIDE;
    setup->board_moves = BK_MOVES_FROM_TO;
    setup->repetitions = 3;
    setup->longest_game = 1000;
    return NULL;
}

static void start(const bk_setup *setup, void *state)
{
    struct draughts *game = state;
    for (int32_t cell = 0; cell < 3 * SIDE; cell++) {
        game->cells[cell] = (int8_t)(is_dark(cell) * MAN);
        game->cells[CELLS - 1 - cell] = (int8_t)(is_dark(cell) * (MAN + 1));
    }
    give_turn(game, 0);
}

/* The rows may be followed by whose turn it is, x or o. */
static const char *position(const bk_setup *setup, void *state, const int32_t *contents,
                            const char *text)
{
    struct draughts *game = state;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        int32_t piece = contents[cell];
        if (piece < 0 || (piece && !is_dark(cell))) {
            return "pieces stand on the dark cells, such as b1, and there are no holes";
        }
        if (piece && piece < KING && is_far_row(cell, owner(piece))) {
            return "a man on the far row is a king: x goes down the board, and o up";
        }
        game->cells[cell] = (int8_t)piece;
    }
    if (strlen(text) > 1 || !strchr("XxOo", *text)) {
        return "after the rows, write x or o for the player to move";
    }
    give_turn(game, *text == 'O' || *text == 'o');
    return NULL;
}

static void apply(const bk_setup *setup, void *state, bk_move move)
{
    struct draughts *game = state;
    int32_t from = move / CELLS;
    int32_t to = move % CELLS;
    int32_t is_jump = (from / SIDE + to / SIDE) % 2 == 0;
    int32_t is_crowned = game->cells[from] < KING && is_far_row(to, game->player);
    game->cells[to] = (int8_t)(is_crowned ? KING + game->player : game->cells[from]);
    game->cells[from] = 0;
    if (is_jump) {
        game->cells[(from + to) / 2] = 0;
    }
    bk_move list[4];
    if (is_jump && !is_crowned && add_moves(game, to, 2, list, 0) > 0) {
        game->jumper = (int8_t)to;
    } else {
        give_turn(game, 1 - game->player);
    }
}

static int32_t player(const bk_setup *setup, const void *state)
{
    const struct draughts *game = state;
    return game->player;
}

static int32_t mid_turn(const bk_setup *setup, const void *state)
{
    const struct draughts *game = state;
    return game->jumper != NOBODY;
}

static int32_t outcome(const bk_setup *setup, const void *state)
{
    const struct draughts *game = state;
    return game->is_stuck ? BK_WINS(1 - game->player) : BK_ONGOING;
}

/* A man gains a little with each row that it has come. */
static int32_t evaluate(const bk_setup *setup, const void *state)
{
    const struct draughts *game = state;
    int32_t lead = 0;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        int32_t whose = owner(game->cells[cell]);
        int32_t rows = whose ? SIDE - 1 - cell / SIDE : cell / SIDE;
        int32_t worth = game->cells[cell] >= KING ? 700 : 500 + 10 * rows;
        lead += whose == NOBODY ? 0 : whose == game->player ? worth : -worth;
    }
    return lead;
}

static const char look[] =
    "title = Draughts\n"
    "about = Step diagonally forward, or jump a piece to take it. You must jump if you can, and\n"
    "  go on jumping. On the far row a man becomes a king, which can go backward too.\n"
    "  A player who cannot move has lost.\n"
    "grid = checkered\n"
    "player-0 = Red color:red\n"
    "player-1 = White color:white\n"
    "piece-1 = red man color:red\n"
    "piece-2 = white man color:white\n"
    "piece-3 = red king color:red glyph:♚\n"
    "piece-4 = white king color:white glyph:♔\n";

static const bk_ruleset draughts = {
    .size = sizeof(bk_ruleset),
    .version = 1,
    .name = "example.draughts",
    .configure = configure,
    .start = start,
    .player = player,
    .moves = moves,
    .apply = apply,
    .outcome = outcome,
    .symbols = ".xoXO",
    .evaluate = evaluate,
    .position = position,
    .mid_turn = mid_turn,
    .look = look,
};

const bk_ruleset *bk_exported_rules(int32_t index)
{
    return index == 0 ? &draughts : NULL;
}
