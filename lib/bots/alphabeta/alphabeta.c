/* `alphabeta`: deepens one move at a time, and keeps the root's moves in order of merit. */
#include "bots/alphabeta/root.h"

#include <string.h>

/* More than sizeof(ab_root) anywhere, so that the table's size is the same on every platform. */
enum { THINKER_SIZE = 16 << 10 };
_Static_assert(sizeof(ab_root) <= THINKER_SIZE, "the root must fit its share of the memory");

enum { SEQUEL_SIZE = 1088 << 10 };
_Static_assert(sizeof(bk_sequel) <= SEQUEL_SIZE, "the sequel must fit its share of the memory");

/* Left out of the memory limit for the bot's handle and its copies of the position. */
enum { HANDLE_SIZE = 64 << 10 };

/* A bot whose depth is limited is not meant to see so far. */
static bool knows_openings(const bk_search *search)
{
    return search->rules->advice.opening && search->use_knowledge && search->depth == 0 &&
           !search->lead;
}

/* The sequel gets at most half of the nodes and of the memory. */
static bool has_sequel(const bk_search *search)
{
    return knows_openings(search) && search->rules->player(search->rules, search->root) == 0 &&
           search->budget / 2 >= BK_SEQUEL_NODES && search->memory_limit / 2 >= SEQUEL_SIZE;
}

static ab_root *reserve(bk_search *search)
{
    const bk_rules *rules = search->rules;
    size_t plies = BK_MAX(4, BK_MIN(AB_PLY_LIMIT, search->memory_limit / 4 / rules->state_size));
    int32_t move_capacity = 9 * rules->move_space + 1024;
    size_t states_at = THINKER_SIZE + (has_sequel(search) ? SEQUEL_SIZE : 0);
    size_t moves_at = states_at + plies * rules->state_size;
    size_t root_at = moves_at + (size_t)move_capacity * sizeof(bk_candidate);
    size_t table_at = (root_at + (size_t)rules->move_space * sizeof(ab_root_move) + 63) / 64 * 64;
    size_t taken = table_at + HANDLE_SIZE;
    size_t room = search->memory_limit > taken ? search->memory_limit - taken : 0;
    /* Most nodes are leaves, which are not stored. */
    int64_t buckets =
        search->lead ? 0 : BK_MIN(search->budget / 4, (int64_t)(room / sizeof(bk_bucket)));
    buckets = BK_MAX(BK_TABLE_LEAST, BK_MIN(buckets, BK_TABLE_MOST));

    unsigned char *memory =
        bk_search_reserve(search, table_at + (size_t)buckets * sizeof(bk_bucket));
    if (!memory) {
        return NULL;
    }
    ab_root *self = search->memory;
    ab_tree *tree = &self->tree;
    self->moves = (void *)(memory + root_at);
    self->sequel = has_sequel(search) ? (void *)(memory + THINKER_SIZE) : NULL;
    tree->search = search;
    tree->table = bk_table_on((void *)(memory + table_at), (uint32_t)buckets);
    if (search->threads > 1) {
        bk_table_share(&tree->table, 1);
    }
    tree->states = memory + states_at;
    tree->moves = (void *)(memory + moves_at);
    tree->move_capacity = move_capacity;
    tree->ply_limit = (int32_t)plies;
    memset(tree->killers, -1, sizeof tree->killers);
    memset(tree->forms, 0, sizeof tree->forms);
    return self;
}

/* Takes a move from the game's table of openings, or else asks their sequel for one. */
static void consult_openings(ab_root *self)
{
    const bk_search *search = self->tree.search;
    const bk_rules *rules = search->rules;
    bk_move move = knows_openings(search) ? rules->advice.opening(rules, search->root) : -1;
    bool is_known = bk_root_place_of(self, move) < self->count;
    if (is_known) {
        bk_root_put_first(self, move);
    }
    self->finished = is_known && search->hints == 1;
    self->kept = is_known && self->sequel ? move : -1;
    self->asked = -1;
    if (self->sequel) {
        bk_sequel_open(self->sequel, rules);
        if (!is_known) {
            bk_sequel_ask(self->sequel, search->root, -1);
        }
    }
}

/* A move needs an exact value only if it beats the last of the moves to be hinted. */
static int32_t value_to_beat(const ab_root *self)
{
    int32_t hints = self->tree.search->hints;
    return self->index < hints ? -AB_INFINITY : self->moves[hints - 1].result.value;
}

/* Adds to an estimate `sign` times the seed's whim for the move in hand. Proofs stay as they are.
 */
static int32_t blurred(const ab_root *self, int32_t value, int32_t sign)
{
    const bk_search *search = self->tree.search;
    uint64_t lot = bk_random_at(search->seed, (uint64_t)self->moves[self->index].move);
    bool is_estimate = value > -AB_SLOWEST_WIN && value < AB_SLOWEST_WIN;
    return is_estimate ? value + sign * (bk_scale(lot, self->blur + 1) - self->blur / 2) : value;
}

static void begin_move(ab_root *self)
{
    bk_alphabeta_begin(&self->tree, self->moves[self->index].move, self->depth,
                       blurred(self, value_to_beat(self), -1));
}

static bk_status start(bk_search *search)
{
    ab_root *self = reserve(search);
    if (!self) {
        return BK_ERROR_MEMORY;
    }
    memcpy(self->tree.states, search->root, search->rules->state_size);
    bk_root_list(self);
    consult_openings(self);
    if (search->hints > 1 && (self->complete || self->count < search->hints)) {
        bk_root_add_others(self);
    }
    self->blur = 0;
    self->depth = 1;
    self->index = self->postponed = 0;
    begin_move(self);
    return BK_OK;
}

/* Proofs from earlier depths still hold, even if the table has lost them. */
static ab_result combine(ab_result known, ab_result found)
{
    int32_t worst = BK_MAX(known.worst, found.worst);
    int32_t best = BK_MIN(known.best, found.best);
    int32_t least = known.worst > 0 ? known.value : ab_least_value(worst);
    int32_t most = known.best < 0 ? known.value : -ab_least_value(-best);
    return (ab_result){BK_MAX(least, BK_MIN(found.value, most)), worst, best};
}

static void take_result(ab_root *self, ab_result found)
{
    ab_root_move *move = &self->moves[self->index];
    int32_t alpha = value_to_beat(self);
    if (self->tree.search->claims) {
        bk_release(self->tree.search->claims, 0, move->move);
    }
    found.value = blurred(self, found.value, 1);
    move->result = combine(move->result, found);
    /* An idle move can seem to lose slowly just because the search missed its quickest loss. */
    bool is_doubtful = move->kind != CANDIDATE && move->result.best < 0 && alpha > -AB_INFINITY &&
                       self->depth < length_of(alpha) - 1;
    if (move->result.value <= alpha || is_doubtful) {
        return;
    }
    int32_t place = BK_MIN(self->index, self->tree.search->hints - 1);
    while (place > 0 && self->moves[place - 1].result.value < move->result.value) {
        place--;
    }
    bk_root_advance_to(self->moves, self->index, place);
}

/*
 * Whether the hinted moves are proved, and no other can have a better outcome. A win or a loss must
 * also be so near that the search would have seen a quicker one.
 */
static bool is_settled(const ab_root *self)
{
    int32_t hints = BK_MIN(self->tree.search->hints, self->count);
    for (int32_t i = 0; i < hints; i++) {
        if (!is_proved(&self->moves[i])) {
            return false;
        }
    }
    return self->moves[hints - 1].result.worst >= bk_root_best_hope(self, hints) &&
           (self->count == 1 || self->depth >= length_of(self->moves[0].result.value) - 1);
}

/* A user's evaluation may have any scale, so whims keep to how far the moves differ at sight.
 */
static int32_t fitting_blur(const ab_root *self)
{
    int32_t least = AB_INFINITY;
    int32_t most = -AB_INFINITY;
    for (int32_t i = 0; i < self->count; i++) {
        if (!is_proved(&self->moves[i])) {
            least = BK_MIN(least, self->moves[i].result.value);
            most = BK_MAX(most, self->moves[i].result.value);
        }
    }
    return BK_MAX(0, BK_MIN(self->tree.search->blur, 2 * (most - least)));
}

/* Whether the move in hand is already proved to be no better than those to be hinted. */
static bool is_beaten(const ab_root *self)
{
    const ab_result *known = &self->moves[self->index].result;
    return known->best < 0 && known->value <= value_to_beat(self);
}

/* Sends the move in hand to the back if another thread is at it. The hinted ones cannot wait. */
static bool postpones(ab_root *self)
{
    const bk_search *search = self->tree.search;
    ab_root_move move = self->moves[self->index];
    if (!search->claims || self->index < search->hints || bk_claim(search->claims, 0, move.move) ||
        self->index + self->postponed + 1 >= self->count) {
        return false;
    }
    memmove(&self->moves[self->index], &self->moves[self->index + 1],
            (size_t)(self->count - 1 - self->index) * sizeof move);
    self->moves[self->count - 1] = move;
    self->postponed++;
    self->index--;
    return true;
}

static void next_move(ab_root *self)
{
    do {
        self->index++;
        bk_root_widen_if_lost(self);
    } while (self->index < self->count && (is_beaten(self) || postpones(self)));
    if (self->index == self->count) {
        self->finished = is_settled(self) || self->depth == self->tree.search->depth ||
                         self->depth == self->tree.ply_limit;
        self->blur = self->depth == 1 ? fitting_blur(self) : self->blur;
        self->depth++;
        self->index = self->postponed = 0;
    }
    begin_move(self);
}

/* The search may not find its own win again on the next turn, so the sequel has to agree. */
static void offer_quicker_win(ab_root *self)
{
    bk_move best = self->moves[0].move;
    if (self->kept >= 0 && best != self->kept && best != self->asked) {
        bk_sequel_ask(self->sequel, self->tree.search->root, best);
        self->asked = best;
    }
}

/* Lets the sequel work on any open question. False if the nodes ran out first. */
static bool hear_sequel(ab_root *self, int64_t until)
{
    bk_sequel *sequel = self->sequel;
    bk_search *search = self->tree.search;
    if (!sequel || sequel->answer != SEQUEL_OPEN) {
        return true;
    }
    search->nodes += bk_sequel_work(sequel, until - search->nodes);
    if (sequel->answer == SEQUEL_WON) {
        /* The first question is answered before the search has begun. */
        if (self->kept < 0) {
            bk_root_put_first(self, sequel->move);
            begin_move(self);
        }
        self->kept = sequel->move;
    }
    return sequel->answer != SEQUEL_OPEN;
}

static bool advance(bk_search *search, int64_t until)
{
    ab_root *self = search->memory;
    self->tree.search = search; /* the handle may have moved it since start() */
    ab_result found;
    while (hear_sequel(self, until) && !self->finished &&
           bk_alphabeta_resume(&self->tree, until, &found)) {
        take_result(self, found);
        next_move(self);
        offer_quicker_win(self);
    }
    return !self->finished || (self->sequel && self->sequel->answer == SEQUEL_OPEN);
}

/* The sequel's first question must get its nodes, and only the lead can work on it. */
static const bk_algorithm *ask_for_help(const bk_search *search)
{
    const ab_root *self = search->memory;
    bool is_busy = self->sequel && self->sequel->answer == SEQUEL_OPEN;
    return is_busy || self->finished ? NULL : &bk_alphabeta_algorithm;
}

static void regroup(bk_search *search)
{
    ab_root *self = search->memory;
    bk_table_share(&self->tree.table, 1 + search->helper_count);
    for (int32_t i = 0; i < search->helper_count; i++) {
        ((ab_root *)search->helpers[i].memory)->tree.table = self->tree.table;
    }
}

const bk_algorithm bk_alphabeta_algorithm = {.start = start,
                                             .advance = advance,
                                             .rank = bk_alphabeta_rank,
                                             .ask_for_help = ask_for_help,
                                             .regroup = regroup};
