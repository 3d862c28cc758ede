/* Solo games that count to three, and are awkward for a terminal. */
#include <boardkit/rules.h>

#include <stdio.h>

enum { STEP, END, NEVER };

static const char *configure(bk_setup *setup)
{
    setup->state_size = sizeof(int32_t);
    setup->players = 1;
    setup->other_moves = 3;
    return setup->keys[0] ? "no \033[31mred" : NULL;
}

static void start(const bk_setup *setup, void *state)
{
}

static int32_t player(const bk_setup *setup, const void *state)
{
    return 0;
}

static int32_t moves(const bk_setup *setup, const void *state, bk_move *list)
{
    list[0] = STEP;
    list[1] = END;
    return 2;
}

static int32_t moves_that_break(const bk_setup *setup, const void *state, bk_move *list)
{
    list[0] = *(const int32_t *)state < 2 ? STEP : 99;
    return 1;
}

static void apply(const bk_setup *setup, void *state, bk_move move)
{
    int32_t *count = state;
    *count = move == STEP ? *count + 1 : 4;
}

static int32_t outcome(const bk_setup *setup, const void *state)
{
    static const int32_t outcomes[] = {BK_ONGOING, BK_ONGOING, BK_ONGOING, BK_FIRST_WINS, BK_LOST};
    return outcomes[*(const int32_t *)state];
}

static int32_t score(const bk_setup *setup, const void *state, int32_t whose)
{
    return -*(const int32_t *)state;
}

static int32_t describe(const bk_setup *setup, const void *state, char *text, int32_t capacity)
{
    return snprintf(text, (size_t)capacity, "%s", "100%s \033[2J clear");
}

static const char *why_illegal(const bk_setup *setup, const void *state, bk_move move)
{
    return "%n \033]0;title\a never";
}

static int32_t write_move(const bk_setup *setup, bk_move move, char *text, int32_t capacity)
{
    static const char *const names[] = {"one step", "end", "never"};
    return snprintf(text, (size_t)capacity, "%s", names[move]);
}

static const bk_key keys[] = {{.name = "refuse", .words = "off on", .most = 1}, {0}};

#define GAME(NAME, MOVES)                                                                          \
    {                                                                                              \
        .size = sizeof(bk_ruleset), .version = 1, .name = (NAME), .configure = configure,          \
        .start = start, .player = player, .moves = (MOVES), .apply = apply, .outcome = outcome,    \
        .keys = keys, .score = score, .describe = describe, .why_illegal = why_illegal,            \
        .write_move = write_move                                                                   \
    }

static const bk_ruleset games[] = {GAME("odd.count", moves), GAME("odd.broken", moves_that_break)};

const bk_ruleset *bk_exported_rules(int32_t index)
{
    return index < 2 ? &games[index] : NULL;
}
