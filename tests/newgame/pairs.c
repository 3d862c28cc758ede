/*
 * Pairs, the manual's example of a new game. Players take turns to put a stone on an empty cell. A
 * stone to the right of one's own scores a point and moves again. Most points on a full board wins.
 */
#include "base/memory.h"
#include "games/rules.h"

enum { SIDE_LIMIT = 8 };

typedef struct position {
    uint64_t stones[2];
    int32_t points[2];
    int32_t player, empty;
} position;

static const bk_alphabet alphabet = {.symbols = ".SM", .allowed = "S, M or ."};

static void write_keys(const bk_rules *rules, bk_keys *keys)
{
    bk_keys_add(keys, "size", "%d", rules->rows);
}

static bk_status start(const bk_rules *rules, bk_state *state, uint64_t seed)
{
    (void)seed;
    *(position *)state = (position){.empty = rules->move_space};
    return BK_OK;
}

static int32_t player(const bk_rules *rules, const bk_state *state)
{
    (void)rules;
    return ((const position *)state)->player;
}

static int64_t score(const bk_rules *rules, const bk_state *state, int32_t whose)
{
    (void)rules;
    return ((const position *)state)->points[whose];
}

static int32_t outcome(const bk_rules *rules, const bk_state *state)
{
    int64_t lead = score(rules, state, 0) - score(rules, state, 1);
    if (((const position *)state)->empty > 0) {
        return BK_ONGOING;
    }
    if (lead == 0) {
        return BK_DRAW;
    }
    return lead > 0 ? BK_FIRST_WINS : BK_SECOND_WINS;
}

static int32_t stone_at(const position *now, int32_t cell)
{
    return (int32_t)((now->stones[0] >> cell & 1) + 2 * (now->stones[1] >> cell & 1));
}

static void cells(const bk_rules *rules, const bk_state *state, int32_t *contents)
{
    for (int32_t cell = 0; cell < rules->move_space; cell++) {
        contents[cell] = stone_at(state, cell);
    }
}

static uint64_t hash(const bk_rules *rules, const bk_state *state)
{
    const position *now = state;
    uint64_t sum = bk_random_at(bk_mix(now->stones[0]), now->stones[1]);
    sum = bk_random_at(sum, (uint64_t)(score(rules, state, 0) << 32 | score(rules, state, 1)));
    return bk_random_at(sum, (uint64_t)now->player);
}

static bk_status check(const bk_rules *rules, const bk_state *state, bk_move move)
{
    (void)rules;
    return stone_at(state, move) ? BK_ERROR_OCCUPIED : BK_OK;
}

static int32_t moves(const bk_rules *rules, const bk_state *state, bk_move *list)
{
    for (int32_t cell = 0; list && cell < rules->move_space; cell++) {
        if (check(rules, state, cell) == BK_OK) {
            *list++ = cell;
        }
    }
    return ((const position *)state)->empty;
}

static void apply(const bk_rules *rules, bk_state *state, bk_move move, bk_sink *sink)
{
    position *now = state;
    bool scores = move % rules->cols > 0 && stone_at(now, move - 1) == 1 + now->player;
    if (sink) {
        bk_sink_place(sink, move, 1 + now->player);
        bk_sink_score(sink, 0, now->player, scores);
    }
    now->stones[now->player] |= (uint64_t)1 << move;
    now->points[now->player] += scores;
    now->player ^= !scores;
    now->empty--;
}

static bk_rules *read_keys(bk_document *document, int32_t name);

const bk_game_type bk_pairs_type = {
    .kind = "pairs", .names = "pairs", .keys = "size", .read = read_keys};

static bk_rules *read_keys(bk_document *document, int32_t name)
{
    (void)name;
    int32_t size = (int32_t)bk_document_number(document, "size", 2, SIDE_LIMIT, 4);
    bk_rules rules = {
        .type = &bk_pairs_type,
        .alphabet = &alphabet,
        .size = sizeof rules,
        .state_size = sizeof(position),
        .rows = size,
        .cols = size,
        .players = 2,
        .move_space = size * size,
        .write = write_keys,
        .start = start,
        .player = player,
        .outcome = outcome,
        .score = score,
        .cells = cells,
        .hash = hash,
        .moves = moves,
        .check = check,
        .apply = apply,
    };
    return bk_alloc_copy(&rules, sizeof rules);
}
