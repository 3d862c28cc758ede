/*
 * A bk_ruleset whose functions all ask JavaScript, through one import. So rules take no slot of the
 * function table, and nothing is compiled at run time. boardkit/answers.js is the other half.
 */
#include <boardkit/boardkit.h>

/* From <emscripten/stack.h>, which the linters do not have. */
void emscripten_stack_init(void);
size_t emscripten_stack_get_free(void);

/* In the order of METHODS in boardkit/answers.js. */
enum {
    CONFIGURE,
    START,
    PLAYER,
    MOVES,
    APPLY,
    OUTCOME,
    CELLS,
    SCORE,
    DESCRIBE,
    WHY_ILLEGAL,
    WRITE_MOVE,
    READ_MOVE,
    DICE,
    ROLL,
    EVALUATE,
    PAYOFF,
    VIEW,
    RESAMPLE,
    POSITION,
    MID_TURN,
    EVENTS,
    FORFEIT,
    ZONE
};

/* It never throws: after an exception it gives BK_RULES_FAILED. */
int32_t js_answer(void *rules, int32_t method, intptr_t first, intptr_t second, intptr_t third,
                  intptr_t fourth);

#define ASK(method, first, second, third)                                                          \
    js_answer(setup->context, method, (intptr_t)(first), (intptr_t)(second), (intptr_t)(third), 0)

static const char *reason(int32_t address)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): JavaScript has only numbers. */
    return address == BK_RULES_FAILED ? "a method has failed" : (const char *)(intptr_t)address;
}

_Static_assert(offsetof(bk_setup, repetitions) - offsetof(bk_setup, state_size) == 7 * 4,
               "JavaScript writes these eight numbers in a row");
_Static_assert(offsetof(bk_key, most) == sizeof(char *) + 8 && sizeof(bk_change) == 16,
               "and it writes keys and changes field by field");

static const char *configure(bk_setup *setup)
{
    return reason(ASK(CONFIGURE, setup->keys, &setup->state_size, 0));
}

static void start(const bk_setup *setup, void *state)
{
    ASK(START, state, 0, 0);
}

static int32_t player(const bk_setup *setup, const void *state)
{
    return ASK(PLAYER, state, 0, 0);
}

static int32_t moves(const bk_setup *setup, const void *state, bk_move *list)
{
    return ASK(MOVES, state, list, 0);
}

static void apply(const bk_setup *setup, void *state, bk_move move)
{
    ASK(APPLY, state, move, 0);
}

static int32_t outcome(const bk_setup *setup, const void *state)
{
    return ASK(OUTCOME, state, 0, 0);
}

static void cells(const bk_setup *setup, const void *state, int32_t *contents)
{
    if (ASK(CELLS, state, contents, 0) == BK_RULES_FAILED) {
        contents[0] = BK_RULES_FAILED;
    }
}

static int32_t score(const bk_setup *setup, const void *state, int32_t whose)
{
    return ASK(SCORE, state, whose, 0);
}

static int32_t describe(const bk_setup *setup, const void *state, char *text, int32_t capacity)
{
    return ASK(DESCRIBE, state, text, capacity);
}

static const char *why_illegal(const bk_setup *setup, const void *state, bk_move move)
{
    return reason(ASK(WHY_ILLEGAL, state, move, 0));
}

static int32_t write_move(const bk_setup *setup, bk_move move, char *text, int32_t capacity)
{
    return ASK(WRITE_MOVE, move, text, capacity);
}

static bk_move read_move(const bk_setup *setup, const char *text)
{
    return ASK(READ_MOVE, text, 0, 0);
}

static int32_t dice(const bk_setup *setup, const void *state, int32_t *weights)
{
    return ASK(DICE, state, weights, 0);
}

static void roll(const bk_setup *setup, void *state, int32_t result)
{
    ASK(ROLL, state, result, 0);
}

static int32_t evaluate(const bk_setup *setup, const void *state)
{
    return ASK(EVALUATE, state, 0, 0);
}

static int32_t payoff(const bk_setup *setup, const void *state, int32_t whose)
{
    return ASK(PAYOFF, state, whose, 0);
}

static void view(const bk_setup *setup, void *state, int32_t whose)
{
    ASK(VIEW, state, whose, 0);
}

static void resample(const bk_setup *setup, void *state, int32_t whose, uint64_t random)
{
    js_answer(setup->context, RESAMPLE, (intptr_t)state, whose, (intptr_t)random,
              (intptr_t)(random >> 32));
}

static const char *position(const bk_setup *setup, void *state, const int32_t *contents,
                            const char *text)
{
    return reason(ASK(POSITION, state, contents, text));
}

static int32_t mid_turn(const bk_setup *setup, const void *state)
{
    return ASK(MID_TURN, state, 0, 0);
}

static int32_t events(const bk_setup *setup, const void *state, bk_move move, bk_change *changes)
{
    return ASK(EVENTS, state, move, changes);
}

static int32_t forfeit(const bk_setup *setup, const void *state, int32_t quitter, int32_t whose)
{
    return ASK(FORFEIT, state, quitter, whose);
}

static int32_t zone(const bk_setup *setup, const void *state, int32_t which, int32_t whose,
                    int32_t *items)
{
    return js_answer(setup->context, ZONE, (intptr_t)state, which, whose, (intptr_t)items);
}

#define IF_WRITTEN(method, function) (methods >> (method)&1 ? (function) : NULL)

/* A catalogue with one ruleset. `methods` has a bit for each method that the rules have. */
bk_catalog *bk_bridge_catalog(void *rules, int32_t version, uint32_t methods, const bk_key *keys,
                              const char *name, const char *symbols, const char *move_names,
                              const char *look, bk_error *error)
{
    const bk_ruleset table = {
        .size = sizeof table,
        .version = version,
        .name = name,
        .configure = configure,
        .start = start,
        .player = player,
        .moves = moves,
        .apply = apply,
        .outcome = outcome,
        .context = rules,
        .keys = keys,
        .cells = cells,
        .symbols = symbols,
        .score = IF_WRITTEN(SCORE, score),
        .describe = IF_WRITTEN(DESCRIBE, describe),
        .why_illegal = IF_WRITTEN(WHY_ILLEGAL, why_illegal),
        .move_names = move_names,
        .write_move = IF_WRITTEN(WRITE_MOVE, write_move),
        .read_move = IF_WRITTEN(READ_MOVE, read_move),
        .dice = IF_WRITTEN(DICE, dice),
        .roll = IF_WRITTEN(ROLL, roll),
        .evaluate = IF_WRITTEN(EVALUATE, evaluate),
        .payoff = IF_WRITTEN(PAYOFF, payoff),
        .view = IF_WRITTEN(VIEW, view),
        .resample = IF_WRITTEN(RESAMPLE, resample),
        .position = IF_WRITTEN(POSITION, position),
        .mid_turn = IF_WRITTEN(MID_TURN, mid_turn),
        .events = IF_WRITTEN(EVENTS, events),
        .forfeit = IF_WRITTEN(FORFEIT, forfeit),
        .look = look,
        .zone = IF_WRITTEN(ZONE, zone),
    };
    bk_catalog *catalog = bk_catalog_new();
    if (bk_catalog_add(catalog, &table, error) != BK_OK) {
        bk_catalog_free(catalog);
        return NULL;
    }
    return catalog;
}

/* WebAssembly does not notice when its stack runs out, so a method that calls back asks first. */
int32_t bk_bridge_stack_left(void)
{
    emscripten_stack_init();
    return (int32_t)emscripten_stack_get_free();
}
