/* Match-3 as a table of rules. */
#include "games/match3/deal.h"

#include "base/cpu.h"

extern const match3_engine bk_match3_engine_1, bk_match3_engine_2, bk_match3_engine_4,
    bk_match3_engine_16, bk_match3_engine_1_fast, bk_match3_engine_2_fast;

static const match3_engine *engine_for(int32_t words)
{
#if BK_HAS_FAST_PATH
    if (words <= 2 && bk_cpu_is_fast()) {
        return words == 1 ? &bk_match3_engine_1_fast : &bk_match3_engine_2_fast;
    }
#endif
    if (words <= 2) {
        return words == 1 ? &bk_match3_engine_1 : &bk_match3_engine_2;
    }
    return words == 4 ? &bk_match3_engine_4 : &bk_match3_engine_16;
}

static void redraw(const bk_rules *base, bk_state *state, uint64_t seed)
{
    (void)base;
    ((match3_state *)state)->future =
        (match3_future){.seed = seed, .refill_key = bk_random_at(seed, STREAM_REFILL)};
}

bool bk_match3_first_board(const match3_rules *rules, match3_state *state, uint64_t seed,
                           int32_t *cells)
{
    bool is_dealt = rules->holds_deal && seed == rules->dealt_seed;
    for (int32_t cell = 0; cell < rules->base.rows * rules->base.cols; cell++) {
        int32_t contents = rules->board[cell];
        cells[cell] = is_dealt && contents >= MATCH3_DEALT ? contents - MATCH3_DEALT : contents;
    }
    bk_random random = {bk_random_at(seed, STREAM_DEAL)};
    return bk_match3_deal(rules, state, cells, &random);
}

static bk_status start(const bk_rules *base, bk_state *state, uint64_t seed)
{
    const match3_rules *rules = match3_rules_of(base);
    match3_turn turn = bk_match3_begin_turn(rules, state, NULL, NULL);
    int32_t cells[BK_CELL_LIMIT];
    if (!bk_match3_first_board(rules, state, seed, cells)) {
        return BK_ERROR_NO_SHUFFLE;
    }
    turn.state->progress = rules->initial;
    redraw(base, state, seed);
    bk_match3_conclude(&turn);
    return BK_OK;
}

static int32_t player(const bk_rules *base, const bk_state *state)
{
    (void)base;
    (void)state;
    return 0;
}

static int32_t outcome(const bk_rules *base, const bk_state *state)
{
    (void)base;
    return (int32_t)((const match3_state *)state)->outcome;
}

static int64_t score(const bk_rules *base, const bk_state *state, int32_t whose)
{
    (void)base;
    (void)whose;
    return ((const match3_state *)state)->progress.score;
}

static bk_move_counts move_counts(const bk_rules *base, const bk_state *state)
{
    (void)base;
    const match3_progress *progress = &((const match3_state *)state)->progress;
    return (bk_move_counts){progress->moves_played, progress->moves_left};
}

static void cells(const bk_rules *base, const bk_state *state, int32_t *contents)
{
    bk_match3_unpack(match3_rules_of(base), state, contents);
}

static uint64_t hash(const bk_rules *base, const bk_state *state)
{
    const match3_state *own = state;
    const match3_progress *progress = &own->progress;
    uint64_t sum =
        bk_random_at(bk_mix((uint64_t)progress->score),
                     (uint64_t)progress->moves_played << 32 | (uint64_t)progress->moves_left);
    for (int32_t i = 0; i < MATCH3_COLORS; i += 2) {
        sum = bk_random_at(sum,
                           (uint64_t)progress->wanted[i] << 32 | (uint64_t)progress->wanted[i + 1]);
    }
    for (int32_t i = 0; i < PLANE_SHELTERED * match3_rules_of(base)->layout.words; i++) {
        sum = bk_random_at(sum, own->planes[i]);
    }
    return sum;
}

static void apply(const bk_rules *base, bk_state *state, bk_move move, bk_sink *sink)
{
    match3_recorder recorder;
    match3_turn turn = bk_match3_begin_turn(match3_rules_of(base), state, &recorder, sink);
    bk_match3_swap(&turn, move);
    turn.rules->engine->find_swaps(turn.rules, turn.state);
    bk_match3_conclude(&turn);
}

void bk_match3_fill_table(match3_rules *rules)
{
    const match3_layout *layout = &rules->layout;
    rules->engine = engine_for(layout->words);
    rules->base = (bk_rules){
        .type = &bk_match3_type,
        .alphabet = &bk_match3_alphabet,
        .size = rules->base.size,
        .state_size = sizeof(match3_state) + sizeof(uint64_t) * PLANE_COUNT * (size_t)layout->words,
        .rows = layout->rows,
        .cols = layout->cols,
        .players = 1,
        .cells_per_move = 2,
        .move_space = 4 * layout->rows * layout->cols,
        .has_chance = rules->refill,
        .seed = rules->dealt_seed,
        .write = bk_match3_write_keys,
        .start = start,
        .player = player,
        .outcome = outcome,
        .score = score,
        .cells = cells,
        .hash = hash,
        .moves = bk_match3_moves,
        .check = bk_match3_check,
        .apply = apply,
        .playout = rules->engine->playout,
        .replay_limit = layout->words < MATCH3_WORD_LIMIT ? 16 : 5,
        .listed_as = bk_match3_listed_as,
        .redraw = redraw,
        .goals = bk_match3_list_goals,
        .move_counts = move_counts,
        .stars = bk_match3_count_stars,
        .star_rule = rules->base.star_rule,
        .parse_action = bk_match3_parse_action,
        .write_action = bk_match3_write_action,
        .act = bk_match3_act,
        .rate = bk_match3_rate,
        .evaluate = bk_match3_evaluate,
    };
    bk_match3_fill_presets(rules);
}
