/*
 * Turns that do not alternate, with no dice. Players put stones on empty cells. A stone to the
 * right of one's own scores a point and moves again. Most points on a full board wins.
 */
#include <boardkit/rules.h>

enum { MOST_SIZE = 8 };

static const bk_key keys[] = {{.name = "size", .usual = 4, .least = 2, .most = MOST_SIZE}, {0}};

struct pairs {
    uint8_t cells[MOST_SIZE * MOST_SIZE];
    int32_t points[2];
    int32_t player, stones;
};

static const char *configure(bk_setup *setup)
{
    setup->state_size = sizeof(struct pairs);
    setup->rows = setup->cols = setup->keys[0];
    setup->board_moves = BK_MOVES_CELL;
    return NULL;
}

static void start(const bk_setup *setup, void *state)
{
}

static int32_t player(const bk_setup *setup, const void *state)
{
    const struct pairs *game = state;
    return game->player;
}

static int32_t moves(const bk_setup *setup, const void *state, bk_move *list)
{
    const struct pairs *game = state;
    int32_t length = 0;
    for (int32_t cell = 0; cell < setup->rows * setup->cols; cell++) {
        if (game->cells[cell] == 0) {
            list[length++] = cell;
        }
    }
    return length;
}

static void apply(const bk_setup *setup, void *state, bk_move move)
{
    struct pairs *game = state;
    int32_t scores = move % setup->cols > 0 && game->cells[move - 1] == 1 + game->player;
    game->cells[move] = (uint8_t)(1 + game->player);
    game->points[game->player] += scores;
    game->player ^= !scores;
    game->stones++;
}

static int32_t outcome(const bk_setup *setup, const void *state)
{
    const struct pairs *game = state;
    int32_t lead = game->points[0] - game->points[1];
    if (game->stones < setup->rows * setup->cols) {
        return BK_ONGOING;
    }
    return lead == 0 ? BK_DRAW : BK_WINS(lead > 0 ? 0 : 1);
}

static int32_t score(const bk_setup *setup, const void *state, int32_t whose)
{
    const struct pairs *game = state;
    return game->points[whose];
}

static const bk_ruleset pairs = {
    .size = sizeof(bk_ruleset),
    .version = 1,
    .name = "test.pairs",
    .configure = configure,
    .start = start,
    .player = player,
    .moves = moves,
    .apply = apply,
    .outcome = outcome,
    .keys = keys,
    .symbols = ".SM",
    .score = score,
};

const bk_ruleset *bk_exported_rules(int32_t index)
{
    return index == 0 ? &pairs : NULL;
}
