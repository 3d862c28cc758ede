/* `alphabeta`: deepens one move at a time, and keeps the root's moves in order of merit. */
#include "bots/alphabeta/alphabeta.h"

#include "bots/alphabeta/sequel.h"
#include "bots/candidates.h"

#include <string.h>

enum {
    CANDIDATE,
    RESERVE, /* left out of the game's shortlist, and searched once all of that has lost */
    SPARE    /* listed only for hints: the game says that another does as well */
};

typedef struct root_move {
    bk_move move;
    ab_result result;
    int32_t kind;
} root_move;

typedef struct thinker {
    ab_tree tree;
    root_move *moves;
    int32_t count;
    int32_t depth, index; /* of the move in hand; those before it are in order, best first */
    int32_t blur;
    bk_sequel *sequel; /* or NULL */
    bk_move kept;      /* a win that the openings and their sequel can carry through; or -1 */
    bk_move asked;     /* the last move that the sequel was asked about */
    bool complete, finished;
} thinker;

/* More than sizeof(thinker) anywhere, so that the table's size is the same on every platform. */
enum { THINKER_SIZE = 16 << 10 };
_Static_assert(sizeof(thinker) <= THINKER_SIZE, "the thinker must fit its share of the memory");

enum { SEQUEL_SIZE = 1088 << 10 };
_Static_assert(sizeof(bk_sequel) <= SEQUEL_SIZE, "the sequel must fit its share of the memory");

/* Left out of the memory limit for the bot's handle and its copies of the position. */
enum { HANDLE_SIZE = 64 << 10 };

static bool is_proved(const root_move *move)
{
    return move->result.worst == move->result.best;
}

/* A bot whose depth is limited is not meant to see so far. */
static bool knows_openings(const bk_search *search)
{
    return search->rules->advice.opening && search->use_knowledge && search->depth == 0;
}

/* The sequel gets at most half of the nodes and of the memory. */
static bool has_sequel(const bk_search *search)
{
    return knows_openings(search) && search->rules->player(search->rules, search->root) == 0 &&
           search->budget / 2 >= BK_SEQUEL_NODES && search->memory_limit / 2 >= SEQUEL_SIZE;
}

static thinker *reserve(bk_search *search)
{
    const bk_rules *rules = search->rules;
    size_t plies = BK_MAX(4, BK_MIN(AB_PLY_LIMIT, search->memory_limit / 4 / rules->state_size));
    int32_t move_capacity = 9 * rules->move_space + 1024;
    size_t states_at = THINKER_SIZE + (has_sequel(search) ? SEQUEL_SIZE : 0);
    size_t moves_at = states_at + plies * rules->state_size;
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
    self->sequel = has_sequel(search) ? (void *)(memory + THINKER_SIZE) : NULL;
    tree->search = search;
    tree->table = bk_table_on((void *)(memory + table_at), (uint32_t)buckets);
    tree->states = memory + states_at;
    tree->moves = (void *)(memory + moves_at);
    tree->move_capacity = move_capacity;
    tree->ply_limit = (int32_t)plies;
    memset(tree->killers, -1, sizeof tree->killers);
    memset(tree->forms, 0, sizeof tree->forms);
    return self;
}

/*
 * Takes the tree's list, from the first move that the root lacks up to `count`. Until a move has
 * been searched, nothing speaks for it.
 */
static void adopt_moves(thinker *self, int32_t count, int32_t kind)
{
    for (; self->count < count; self->count++) {
        self->moves[self->count] = (root_move){.move = self->tree.moves[self->count].move,
                                               .result = {-BK_EVALUATION_LIMIT, -1, 1},
                                               .kind = kind};
    }
}

/* Those that the game likes best come first, so that they win any tie. */
static void add_other_moves(thinker *self)
{
    const bk_search *search = self->tree.search;
    const bk_rules *rules = search->rules;
    bk_candidate *list = self->tree.moves;
    int32_t count = self->count;
    for (int32_t i = 0; i < count; i++) {
        list[i].move = self->moves[i].move;
    }
    if (!self->complete) {
        bool wants_all = true;
        const bk_candidate *next = &list[count];
        for (int32_t left = rules->advice.candidates(rules, search->root, &list[count], &wants_all);
             left > 0; left--) {
            count = bk_add_move(list, count, *next++);
        }
        adopt_moves(self, count, RESERVE);
    }
    adopt_moves(self, bk_add_other_moves(rules, search->root, list, count), SPARE);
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
        if (bk_try_move(rules, root, self->moves[i].move, state) ==
            BK_WINS(rules->player(rules, root))) {
            self->moves[i].result = (ab_result){AB_WIN - 1, 1, 1};
            advance_to(self->moves, i, 0);
            return;
        }
    }
}

/* The place of a move, or `count` if it is not listed. */
static int32_t place_of(const thinker *self, bk_move move)
{
    int32_t place = 0;
    while (place < self->count && self->moves[place].move != move) {
        place++;
    }
    return place;
}

/* For a listed move that is known to win, though not how soon. */
static void put_first(thinker *self, bk_move move)
{
    int32_t place = place_of(self, move);
    if (!is_proved(&self->moves[place])) {
        self->moves[place].result = (ab_result){AB_WIN - BK_NEVER, 1, 1};
    }
    advance_to(self->moves, place, 0);
}

/* Takes a move from the game's table of openings, or else asks their sequel for one. */
static void consult_openings(thinker *self)
{
    const bk_search *search = self->tree.search;
    const bk_rules *rules = search->rules;
    bk_move move = knows_openings(search) ? rules->advice.opening(rules, search->root) : -1;
    bool is_known = place_of(self, move) < self->count;
    if (is_known) {
        put_first(self, move);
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
static int32_t value_to_beat(const thinker *self)
{
    int32_t hints = self->tree.search->hints;
    return self->index < hints ? -AB_INFINITY : self->moves[hints - 1].result.value;
}

/* Adds to an estimate `sign` times the seed's whim for the move in hand. Proofs stay as they are.
 */
static int32_t blurred(const thinker *self, int32_t value, int32_t sign)
{
    const bk_search *search = self->tree.search;
    uint64_t lot = bk_random_at(search->seed, (uint64_t)self->moves[self->index].move);
    bool is_estimate = value > -AB_SLOWEST_WIN && value < AB_SLOWEST_WIN;
    return is_estimate ? value + sign * (bk_scale(lot, self->blur + 1) - self->blur / 2) : value;
}

static void begin_move(thinker *self)
{
    bk_alphabeta_begin(&self->tree, self->moves[self->index].move, self->depth,
                       blurred(self, value_to_beat(self), -1));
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
    int32_t count = bk_alphabeta_list(search, search->root, list, &self->complete);
    shuffle_equals(list, count, search->seed);
    self->count = 0;
    adopt_moves(self, count, CANDIDATE);
    self->moves[0].result.value =
        bk_alphabeta_estimate(&self->tree, 0, search->rules->player(search->rules, search->root));
    find_win(self);
    consult_openings(self);
    if (search->hints > 1 && (self->complete || count < search->hints)) {
        add_other_moves(self);
    }
    self->blur = 0;
    self->depth = 1;
    self->index = 0;
    begin_move(self);
    return BK_OK;
}

/* The moves of both sides within which a value is sure to be won or lost; 0 for any other. */
static int32_t length_of(int32_t value)
{
    int32_t size = value < 0 ? -value : value;
    return size >= AB_SLOWEST_WIN ? AB_WIN - size : 0;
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

static void take_result(thinker *self, ab_result found)
{
    root_move *move = &self->moves[self->index];
    int32_t alpha = value_to_beat(self);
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

/*
 * Whether the hinted moves are proved, and no other can have a better outcome. A win or a loss must
 * also be so near that the search would have seen a quicker one.
 */
static bool is_settled(const thinker *self)
{
    int32_t hints = BK_MIN(self->tree.search->hints, self->count);
    for (int32_t i = 0; i < hints; i++) {
        if (!is_proved(&self->moves[i])) {
            return false;
        }
    }
    return self->moves[hints - 1].result.worst >= best_hope(self, hints) &&
           (self->count == 1 || self->depth >= length_of(self->moves[0].result.value) - 1);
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

/* A user's evaluation may have any scale, so whims keep to how far the moves differ at sight.
 */
static int32_t fitting_blur(const thinker *self)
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
static bool is_beaten(const thinker *self)
{
    const ab_result *known = &self->moves[self->index].result;
    return known->best < 0 && known->value <= value_to_beat(self);
}

static void add_pass_if_needed(thinker *self)
{
    bk_move pass = bk_pass_of(self->tree.search->rules);
    bool is_needed = pass >= 0 && self->complete && are_all_lost(self);
    for (int32_t i = 0; i < self->count && is_needed; i++) {
        is_needed = self->moves[i].move != pass;
    }
    if (is_needed) {
        self->tree.moves[self->count].move = pass;
        adopt_moves(self, self->count + 1, RESERVE);
    }
}

static void next_move(thinker *self)
{
    do {
        self->index++;
        if (self->index == self->count && !self->complete && are_all_lost(self)) {
            add_other_moves(self);
        }
        add_pass_if_needed(self);
    } while (self->index < self->count && is_beaten(self));
    if (self->index == self->count) {
        self->finished = is_settled(self) || self->depth == self->tree.search->depth ||
                         self->depth == self->tree.ply_limit;
        self->blur = self->depth == 1 ? fitting_blur(self) : self->blur;
        self->depth++;
        self->index = 0;
    }
    begin_move(self);
}

/* The search may not find its own win again on the next turn, so the sequel has to agree. */
static void offer_quicker_win(thinker *self)
{
    bk_move best = self->moves[0].move;
    if (self->kept >= 0 && best != self->kept && best != self->asked) {
        bk_sequel_ask(self->sequel, self->tree.search->root, best);
        self->asked = best;
    }
}

/* Lets the sequel work on any open question. False if the nodes ran out first. */
static bool hear_sequel(thinker *self, int64_t until)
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
            put_first(self, sequel->move);
            begin_move(self);
        }
        self->kept = sequel->move;
    }
    return sequel->answer != SEQUEL_OPEN;
}

static bool advance(bk_search *search, int64_t until)
{
    thinker *self = search->memory;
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
    /* A proved hint is a promise, which only the sequel can keep where the openings end. */
    const thinker *self = search->memory;
    if (is_proved(move) && (self->sequel || length_of(move->result.value) != BK_NEVER)) {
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
 * The list is in order, except that a pause can find its first move just proved lost. A candidate
 * that is not known to do as badly is then the better try. Any other move has to earn its place.
 */
static int32_t find_leader(const thinker *self)
{
    if (self->kept >= 0) {
        return place_of(self, self->kept);
    }
    for (int32_t i = 0; i < self->count; i++) {
        const root_move *move = &self->moves[i];
        bool is_eligible = move->kind == CANDIDATE || (move->kind == RESERVE && i == 0);
        if (move->result.worst > 0 || (move->result.best >= 0 && is_eligible)) {
            return i;
        }
    }
    int32_t first = 0;
    while (self->moves[first].kind == SPARE) {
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
        if (i != leader) {
            count = bk_add_hint(hints, count, hint_for(search, &self->moves[i]));
        }
    }
    return count;
}

const bk_algorithm bk_alphabeta_algorithm = {.start = start, .advance = advance, .rank = rank};
