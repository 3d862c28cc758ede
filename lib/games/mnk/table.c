/* The table of functions, and those of its entries that need no instance. */
#include "base/system/cpu.h"
#include "base/text/scan.h"
#include "games/mnk/board/strips.h"
#include "games/mnk/play/renju.h"

enum { HARD_NANOSECONDS = 60000000, HARD_FIVE_NODES = 55000 };

static int32_t player_of(const bk_rules *rules, const bk_state *state)
{
    (void)rules;
    return mnk_mover(state);
}

static int32_t outcome_of(const bk_rules *rules, const bk_state *state)
{
    (void)rules;
    return ((const mnk_head *)state)->outcome;
}

static void end(const bk_rules *rules, bk_state *state, int32_t outcome)
{
    (void)rules;
    ((mnk_head *)state)->outcome = (int16_t)outcome;
}

static int64_t score_of(const bk_rules *rules, const bk_state *state, int32_t player)
{
    return outcome_of(rules, state) == mnk_victory(player);
}

static uint64_t hash_of(const bk_rules *rules, const bk_state *state)
{
    (void)rules;
    return ((const mnk_head *)state)->hashes[0];
}

static uint64_t symmetric_hash_of(const bk_rules *rules, const bk_state *state)
{
    const mnk_head *head = state;
    uint64_t least = head->hashes[0];
    for (int32_t i = 1; i < mnk_of(rules)->symmetries; i++) {
        least = BK_MIN(least, head->hashes[i]);
    }
    /* The least of several numbers leans low, and tables want every bit even. */
    return bk_mix(least);
}

/* The bits of each number below 16, lowest first, so that four cells are written at once. */
static const int32_t nibble_bits[16][4] = {{0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0},
                                           {0, 0, 1, 0}, {1, 0, 1, 0}, {0, 1, 1, 0}, {1, 1, 1, 0},
                                           {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1},
                                           {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1}};

BK_INLINE void list_contents(mnk_board board, int32_t *contents)
{
    const int32_t length = strip_length(board);
    for (int32_t strip = 0; strip < strip_count(board); strip++) {
        uint64_t first = strip_stones(board, strip, 0);
        uint64_t second = strip_stones(board, strip, 1);
        int32_t bit = 0;
        for (; bit + 4 <= length; bit += 4, contents += 4) {
            const int32_t *own = nibble_bits[(first >> bit) & 15];
            const int32_t *other = nibble_bits[(second >> bit) & 15];
            for (int32_t i = 0; i < 4; i++) {
                contents[i] = own[i] + 2 * other[i];
            }
        }
        for (; bit < length; bit++) {
            *contents++ = (int32_t)(((first >> bit) & 1) + 2 * ((second >> bit) & 1));
        }
    }
}

static void cells_of(const bk_rules *rules, const bk_state *state, int32_t *contents)
{
    MNK_ON_BOARD(list_contents, rules, state, contents);
}

static bk_status check(const bk_rules *rules, const bk_state *state, bk_move move)
{
    mnk_board board = mnk_board_of(rules, state);
    if (move == board.mnk->area) {
        return BK_OK;
    }
    int32_t strip = move / strip_length(board);
    uint64_t bit = (uint64_t)1 << (move % strip_length(board));
    if ((strip_stones(board, strip, 0) | strip_stones(board, strip, 1)) & bit) {
        return BK_ERROR_OCCUPIED;
    }
    if (strip_playable(board, strip) & bit) {
        return BK_OK;
    }
    return board.mnk->renju ? BK_ERROR_FORBIDDEN : BK_ERROR_FLOATING;
}

static int32_t landing(const bk_rules *rules, const bk_state *state, int32_t column)
{
    const mnk_rules *mnk = mnk_of(rules);
    if (mnk_is_small(mnk)) {
        uint64_t cell = small_playable(mnk, state) & mnk->small.first_column << column;
        return cell ? bk_first_bit(cell) : BK_ERROR_OCCUPIED;
    }
    int32_t row = large_landing_row(mnk, state, column);
    return row >= 0 ? row * rules->cols + column : BK_ERROR_OCCUPIED;
}

static bool write_pass(const bk_rules *rules, bk_move move, bk_writer *writer)
{
    bool is_pass = move == mnk_of(rules)->area;
    bk_write_text(writer, is_pass ? "pass" : "");
    return is_pass;
}

static bk_move read_pass(const bk_rules *rules, const bk_state *state, const char *text)
{
    (void)state;
    return bk_is_listed(text, "pass") ? mnk_of(rules)->area : -1;
}

/* Roughly the nanoseconds that a search spends on a node. */
static int32_t node_cost(const mnk_rules *mnk)
{
    if (!mnk_is_small(mnk)) {
        return 600 + mnk->area + 64 * mnk->k;
    }
    /* The loops are unrolled for the usual lines. */
    int32_t scan = mnk->k <= 4 && !mnk->exact ? 20 : 60 + 10 * mnk->k;
    return mnk->gravity ? 110 + scan * (8 + mnk->base.cols) / 5 + 5 * mnk->base.cols
                        : 160 + 6 * scan;
}

static void choose_presets(mnk_rules *mnk)
{
    int64_t nodes = HARD_NANOSECONDS / node_cost(mnk);
    mnk->base.advice.presets[BK_EASY] = (bk_preset){.algorithm = "greedy", .oversight = 20};
    mnk->base.advice.presets[BK_MEDIUM] = (bk_preset){.algorithm = "alphabeta",
                                                      .nodes = 5000,
                                                      .depth = mnk->gravity ? 4 : 2,
                                                      .blur = mnk->gravity ? 600 : 150};
    mnk->base.advice.presets[BK_HARD] = (bk_preset){.algorithm = "alphabeta", .nodes = nodes};
    if (mnk->k == 5 && !mnk->gravity && mnk->area > MNK_SMALL_CELLS) {
        mnk->base.advice.presets[BK_HARD] =
            (bk_preset){.own = &bk_five_algorithm, .nodes = HARD_FIVE_NODES};
    }
}

static bool is_standard_four(const mnk_rules *mnk)
{
    return mnk->gravity && mnk->base.rows == 6 && mnk->base.cols == 7 && mnk->k == 4 &&
           !mnk->exact && !mnk->passes && mnk->given_played == mnk->given_stones;
}

void bk_mnk_fill_table(mnk_rules *mnk)
{
    bk_rules *rules = &mnk->base;
    rules->state_size = mnk_is_small(mnk) ? sizeof(mnk_small) : large_state_size(mnk);
    rules->player = player_of;
    rules->outcome = outcome_of;
    rules->end = end;
    rules->score = score_of;
    rules->cells = cells_of;
    rules->hash = hash_of;
    rules->check = check;
    rules->notation.landing = mnk->gravity ? landing : NULL;
    rules->notation.write_move = mnk->passes ? write_pass : NULL;
    rules->notation.read_move = mnk->passes ? read_pass : NULL;
    rules->notation.why_illegal = mnk->renju ? bk_renju_why_illegal : NULL;
    rules->advice.symmetric_hash = symmetric_hash_of;
    rules->advice.script = bk_mnk_script;
    rules->advice.opening = is_standard_four(mnk) ? bk_mnk_opening : NULL;
    choose_presets(mnk);
#if BK_HAS_FAST_PATH
    if (bk_cpu_is_fast()) {
        bk_mnk_fill_fast(rules);
        return;
    }
#endif
    bk_mnk_fill_portable(rules);
}
