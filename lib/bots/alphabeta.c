/* `alphabeta`: deepens one move at a time, and keeps the root's moves in order of merit. */
#include "bots/alphabeta.h"

#include "bots/candidates.h"

#include <string.h>

typedef struct root_move {
    bk_move move;
    ab_result result;
    int32_t is_spare; /* listed only for hints: the game says that another does as well */
} root_move;

typedef struct thinker {
    ab_tree tree;
    root_move *moves;
    int32_t count;
    int32_t depth, index; /* of the move in hand; those before it are in order, best first */
    bool complete, finished;
} thinker;

/* More than sizeof(thinker) anywhere, so that the table's size is the same on every platform. */
enum { THINKER_SIZE = 12 << 10 };
_Static_assert(sizeof(thinker) <= THINKER_SIZE, "the thinker must fit its share of the memory");

/* Left out of the memory limit for the bot's handle and its copies of the position. */
enum { HANDLE_SIZE = 64 << 10 };

static bool is_proved(const root_move *move)
{
    return move->result.worst == move->result.best;
}

static thinker *reserve(bk_search *search)
{
    const bk_rules *rules = search->rules;
    size_t plies = BK_MAX(4, BK_MIN(AB_PLY_LIMIT, search->memory_limit / 4 / rules->state_size));
    int32_t move_capacity = 8 * rules->move_space + 1024;
    size_t moves_at = THINKER_SIZE + plies * rules->state_size;
    size_t root_at = moves_at + (size_t)move_capacity * sizeof(bk_candidate);
    size_t table_at = (root_at + (size_t)rules->move_space * sizeof(root_move) + 63) / 64 * 64;
    size_t taken = table_at + HANDLE_SIZE;
    size_t room = search->memory_limit > taken ? search->memory_limit - taken : 0;
    /* Most nodes are leaves, which are not stored. */
    int64_t buckets = BK_MIN(search->budget / 4, (int64_t)(room / sizeof(bk_bucket)));
    buckets = BK_MAX(BK_TABLE_LEAST, BK_MIN(buckets, BK_TABLE_MOST));

    unsigned char *memory =
        bk_search_reserve(search, table_at + (size_t)buckets * sizeof(bk_bucket));
    if (!memory) {
        return NULL;
    }
    thinker *self = search->memory;
    ab_tree *tree = &self->tree;
    self->moves = (void *)(memory + root_at);
    tree->search = search;
    tree->table = bk_table_on((void *)(memory + table_at), (uint32_t)buckets);
    tree->states = memory + THINKER_SIZE;
    tree->moves = (void *)(memory + moves_at);
    tree->move_capacity = move_capacity;
    tree->ply_limit = (int32_t)plies;
    memset(tree->killers, -1, sizeof tree->killers);
    return self;
}

/* Takes the tree's list, from the first move that the root lacks up to `count`. */
static void adopt_moves(thinker *self, int32_t count, bool are_spare)
{
    for (; self->count < count; self->count++) {
        self->moves[self->count] = (root_move){.move = self->tree.moves[self->count].move,
                                               .result = {0, -1, 1},
                                               .is_spare = are_spare};
    }
}

static void add_other_moves(thinker *self)
{
    const bk_search *search = self->tree.search;
    bk_candidate *list = self->tree.moves;
    for (int32_t i = 0; i < self->count; i++) {
        list[i].move = self->moves[i].move;
    }
    adopt_moves(self, bk_add_other_moves(search->rules, search->root, list, self->count),
                self->complete);
    self->complete = true;
}

/* Lets the seed decide among moves that look equally good. */
static void shuffle_equals(bk_candidate *list, int32_t count, uint64_t seed)
{
    bk_random random = {seed};
    for (int32_t first = 0, i = 1; i < count; i++) {
        first = list[i].weight == list[first].weight ? first : i;
        int32_t other = first + bk_random_below(&random, i - first + 1);
        bk_candidate swapped = list[i];
        list[i] = list[other];
        list[other] = swapped;
    }
}

/* Moves the entry at `index` forward to `place`. */
static void advance_to(root_move *moves, int32_t index, int32_t place)
{
    root_move moved = moves[index];
    memmove(&moves[place + 1], &moves[place], (size_t)(index - place) * sizeof *moves);
    moves[place] = moved;
}

/* Puts a move that wins at once first, so that no budget is too small to see it. */
static void find_win(thinker *self)
{
    const bk_rules *rules = self->tree.search->rules;
    const bk_state *root = self->tree.search->root;
    bk_state *state = self->tree.states + rules->state_size;
    for (int32_t i = 0; i < self->count; i++) {
        memcpy(state, root, rules->state_size);
        rules->apply(rules, state, self->moves[i].move, NULL);
        if (rules->outcome(rules, state) == BK_FIRST_WINS + rules->player(rules, root)) {
            self->moves[i].result = (ab_result){AB_WIN - 1, 1, 1};
            advance_to(self->moves, i, 0);
            return;
        }
    }
}

/* A move needs an exact value only if it beats the last of the moves to be hinted. */
static int32_t value_to_beat(const thinker *self)
{
    int32_t hints = self->tree.search->hints;
    return self->index < hints ? -AB_INFINITY : self->moves[hints - 1].result.value;
}

static void begin_move(thinker *self)
{
    bk_alphabeta_begin(&self->tree, self->moves[self->index].move, self->depth,
                       value_to_beat(self));
}

static bk_status start(bk_search *search)
{
    thinker *self = reserve(search);
    if (!self) {
        return BK_ERROR_MEMORY;
    }
    bk_candidate *list = self->tree.moves;
    memcpy(self->tree.states, search->root, search->rules->state_size);
    self->complete = false;
    int32_t count = bk_list_candidates(search->rules, search->root, search->use_knowledge, list,
                                       &self->complete);
    shuffle_equals(list, count, search->seed);
    self->count = 0;
    adopt_moves(self, count, false);
    find_win(self);
    if (search->hints > 1 && (self->complete || count < search->hints)) {
        add_other_moves(self);
    }
    self->depth = 1;
    self->index = 0;
    self->finished = false;
    begin_move(self);
    return BK_OK;
}

static void take_result(thinker *self, ab_result found)
{
    root_move *move = &self->moves[self->index];
    int32_t alpha = value_to_beat(self);
    /* Proofs from earlier depths still hold, even if the table has lost them. */
    if (!is_proved(move) || found.worst == found.best) {
        move->result.value = found.value;
    }
    move->result.worst = BK_MAX(move->result.worst, found.worst);
    move->result.best = BK_MIN(move->result.best, found.best);
    if (move->result.value <= alpha) {
        return;
    }
    int32_t place = BK_MIN(self->index, self->tree.search->hints - 1);
    while (place > 0 && self->moves[place - 1].result.value < move->result.value) {
        place--;
    }
    advance_to(self->moves, self->index, place);
}

/* The best outcome not yet ruled out for the moves from `first` on, listed or not. */
static int32_t best_hope(const thinker *self, int32_t first)
{
    int32_t hope = self->complete ? -1 : 1;
    for (int32_t i = first; i < self->count; i++) {
        hope = BK_MAX(hope, self->moves[i].result.best);
    }
    return hope;
}

/* Whether the hinted moves are proved, and no other can have a better outcome. */
static bool is_settled(const thinker *self)
{
    int32_t hints = BK_MIN(self->tree.search->hints, self->count);
    for (int32_t i = 0; i < hints; i++) {
        if (!is_proved(&self->moves[i])) {
            return false;
        }
    }
    return self->moves[hints - 1].result.worst >= best_hope(self, hints);
}

static bool are_all_lost(const thinker *self)
{
    for (int32_t i = 0; i < self->count; i++) {
        if (self->moves[i].result.best >= 0) {
            return false;
        }
    }
    return true;
}

static void next_move(thinker *self)
{
    self->index++;
    if (self->index == self->count && !self->complete && are_all_lost(self)) {
        add_other_moves(self);
    }
    if (self->index == self->count) {
        self->finished = is_settled(self) || self->depth == self->tree.search->depth ||
                         self->depth == self->tree.ply_limit;
        self->depth++;
        self->index = 0;
    }
    begin_move(self);
}

static bool advance(bk_search *search, int64_t until)
{
    thinker *self = search->memory;
    self->tree.search = search; /* the handle may have moved it since start() */
    ab_result found;
    while (!self->finished && bk_alphabeta_resume(&self->tree, until, &found)) {
        take_result(self, found);
        next_move(self);
    }
    return !self->finished;
}

int32_t bk_alphabeta_outcome(const bk_search *search)
{
    const thinker *self = search->memory;
    int32_t sign = self->moves[0].result.worst;
    if (sign < best_hope(self, 0)) {
        return BK_ONGOING;
    }
    return bk_sign_outcome(sign, search->rules->player(search->rules, search->root));
}

static bk_hint hint_for(const bk_search *search, const root_move *move)
{
    if (is_proved(move)) {
        int32_t player = search->rules->player(search->rules, search->root);
        return (bk_hint){move->move, bk_sign_outcome(move->result.worst, player),
                         move->result.worst};
    }
    /* A clear lead comes to a half, and no estimate reaches 1. */
    int32_t value = move->result.value;
    int32_t scale = (value < 0 ? -value : value) + BK_EVALUATION_LIMIT / 10;
    return (bk_hint){move->move, BK_ONGOING, (double)value / scale};
}

/*
 * The list is in order, except that a pause can find its first move just proved lost. Any other
 * that is not known to do as badly is then the better try.
 */
static int32_t find_leader(const thinker *self)
{
    for (int32_t i = 0; i < self->count; i++) {
        const root_move *move = &self->moves[i];
        if (move->result.worst > 0 || (move->result.best >= 0 && !move->is_spare)) {
            return i;
        }
    }
    int32_t first = 0;
    while (self->moves[first].is_spare) {
        first++;
    }
    return first;
}

static int32_t rank(const bk_search *search, bk_hint *hints, int32_t capacity)
{
    const thinker *self = search->memory;
    int32_t leader = find_leader(self);
    int32_t count = 0;
    hints[count++] = hint_for(search, &self->moves[leader]);
    for (int32_t i = 0; i < self->count && count < capacity; i++) {
        if (i == leader) {
            continue;
        }
        /* Values from different depths can disagree with the order, which is the better guide. */
        bk_hint hint = hint_for(search, &self->moves[i]);
        if (hint.outcome == BK_ONGOING && hint.value > hints[0].value) {
            hint.value = hints[0].value;
        }
        int32_t place = count++;
        for (; place > 0 && hints[place - 1].value < hint.value; place--) {
            hints[place] = hints[place - 1];
        }
        hints[place] = hint;
    }
    return count;
}

const bk_algorithm bk_alphabeta_algorithm = {.start = start, .advance = advance, .rank = rank};
