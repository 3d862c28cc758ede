/*
 * Four in a row, and a transcript of bots at it. The programs beside this one print the same, each
 * from a state that is laid out in its own way. A move is a column.
 *
 * test.four has the five functions, test.judged-four has evaluate too, and in test.lucky-four a
 * throw after each move gives the mover another turn one time in four.
 */
#include <boardkit/boardkit.h>

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH, HEIGHT }; /* the place of each key */
enum { MOST_SIDE = 9 };

static const bk_key keys[] = {{.name = "width", .usual = 7, .least = 4, .most = MOST_SIDE},
                              {.name = "height", .usual = 6, .least = 4, .most = MOST_SIDE},
                              {0}};

struct four {
    uint8_t cells[MOST_SIDE * MOST_SIDE];
    uint8_t mover, stones, winner, is_throw_due;
};

static const char *configure(bk_setup *setup)
{
    setup->state_size = sizeof(struct four);
    setup->rows = setup->keys[HEIGHT];
    setup->cols = setup->other_moves = setup->keys[WIDTH];
    return NULL;
}

static void start(const bk_setup *setup, void *state)
{
}

static int32_t player(const bk_setup *setup, const void *state)
{
    return ((const struct four *)state)->mover;
}

static int32_t moves(const bk_setup *setup, const void *state, bk_move *list)
{
    const struct four *game = state;
    int32_t count = 0;
    for (int32_t col = 0; col < setup->cols; col++) {
        if (!game->cells[col]) {
            list[count++] = col;
        }
    }
    return count;
}

/* How many stones like the one on a cell follow it in a direction. */
static int32_t run(const bk_setup *setup, const struct four *game, int32_t cell, int32_t down,
                   int32_t right)
{
    int32_t length = 0;
    int32_t row = cell / setup->cols + down;
    int32_t col = cell % setup->cols + right;
    for (; row >= 0 && row < setup->rows && col >= 0 && col < setup->cols &&
           game->cells[row * setup->cols + col] == game->cells[cell];
         row += down, col += right) {
        length++;
    }
    return length;
}

static void apply(const bk_setup *setup, void *state, bk_move move)
{
    static const int32_t ways[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    struct four *game = state;
    int32_t cell = (setup->rows - 1) * setup->cols + move;
    while (game->cells[cell]) {
        cell -= setup->cols;
    }
    game->cells[cell] = (uint8_t)(1 + game->mover);
    for (int32_t i = 0; i < 4; i++) {
        int32_t ahead = run(setup, game, cell, ways[i][0], ways[i][1]);
        if (ahead + run(setup, game, cell, -ways[i][0], -ways[i][1]) >= 3) {
            game->winner = game->cells[cell];
        }
    }
    game->stones++;
    game->mover ^= 1;
}

static int32_t outcome(const bk_setup *setup, const void *state)
{
    const struct four *game = state;
    if (game->winner) {
        return BK_WINS(game->winner - 1);
    }
    return game->stones == setup->rows * setup->cols ? BK_DRAW : BK_ONGOING;
}

/* A stone is worth 1 for each column between it and the nearer side. */
static int32_t evaluate(const bk_setup *setup, const void *state)
{
    const struct four *game = state;
    int32_t lead = 0;
    for (int32_t cell = 0; cell < setup->rows * setup->cols; cell++) {
        int32_t left = cell % setup->cols;
        int32_t right = setup->cols - 1 - left;
        int32_t worth = game->cells[cell] ? (left < right ? left : right) : 0;
        lead += game->cells[cell] == 1 + game->mover ? worth : -worth;
    }
    return lead;
}

static void apply_and_throw(const bk_setup *setup, void *state, bk_move move)
{
    apply(setup, state, move);
    ((struct four *)state)->is_throw_due = 1;
}

static int32_t dice(const bk_setup *setup, const void *state, int32_t *weights)
{
    weights[0] = 3;
    weights[1] = 1;
    return ((const struct four *)state)->is_throw_due ? 2 : 0;
}

static void roll(const bk_setup *setup, void *state, int32_t result)
{
    struct four *game = state;
    game->mover ^= (uint8_t)result;
    game->is_throw_due = 0;
}

static void require(int is_met)
{
    if (!is_met) {
        exit(1);
    }
}

/* Prints the bot and the save of a game that it has played against itself. */
static void transcribe(const bk_ruleset *rules, const char *setup, const char *bot_setup)
{
    char text[4096];
    bk_catalog *catalog = bk_catalog_new();
    require(bk_catalog_add(catalog, rules, NULL) == BK_OK);
    int32_t length = snprintf(text, sizeof text, "%s", rules->name);
    bk_game *game = bk_catalog_open_game(catalog, text, length, setup, NULL);
    bk_bot *bot = bk_bot_new(bot_setup, NULL);
    while (bk_game_outcome(game) == BK_ONGOING) {
        bk_move move = -1;
        require(bk_bot_choose(bot, game, &move) == BK_OK && bk_game_play(game, move) == BK_OK);
    }
    bk_game_seek(game, bk_game_cursor(game) / 2);
    require(bk_game_save(game, text, sizeof text) > 0);
    printf("%s\n%s\n", bot_setup, text);
    bk_bot_free(bot);
    bk_game_free(game);
    bk_catalog_free(catalog);
}

int main(void)
{
    const bk_ruleset plain = {.size = sizeof plain,
                              .version = 1,
                              .name = "test.four",
                              .configure = configure,
                              .start = start,
                              .player = player,
                              .moves = moves,
                              .apply = apply,
                              .outcome = outcome,
                              .keys = keys};
    bk_ruleset judged = plain;
    judged.name = "test.judged-four";
    judged.evaluate = evaluate;
    bk_ruleset lucky = plain;
    lucky.name = "test.lucky-four";
    lucky.apply = apply_and_throw;
    lucky.dice = dice;
    lucky.roll = roll;

    const char *small = "width=5,height=4";
    transcribe(&plain, small, "random");
    transcribe(&plain, small, "easy");
    transcribe(&plain, small, "mcts(nodes=40)");
    transcribe(&plain, small, "alphabeta(nodes=200)");
    transcribe(&plain, small, "hard(nodes=80)");
    transcribe(&judged, small, "mcts(nodes=40)");
    transcribe(&judged, small, "alphabeta(nodes=200)");
    transcribe(&judged, small, "hard(nodes=200,seed=5)");
    transcribe(&lucky, "width=5,height=4,seed=7", "hard(nodes=40)");
    return 0;
}
