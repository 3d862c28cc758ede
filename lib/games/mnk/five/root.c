/*
 * `hard` for five in a row on a large board without gravity: gomoku, exact or not, and renju.
 *
 *   shapes.c   what a stone would make in one line, and what its four lines come to
 *   board.c    keeps that for every empty cell as stones are placed and taken back
 *   moves.c    which moves to try
 *   network.h  what a position is worth, and how likely each move is to be best
 *   tree.c     alpha-beta search, in slices
 *   root.c     deepens it step by step, and keeps the root's moves in order of merit. Between
 *              the steps it seeks a win by fours, and turns a likely win into a proof
 */
#include "games/mnk/five/tree.h"

#include <string.h>

typedef struct root_move {
    five_move move;
    int32_t value; /* the last that was exact, or that showed a loss */
    bool is_done;  /* with this step */
} root_move;

typedef struct thinker {
    five_tree tree;
    root_move moves[FIVE_SPOTS + 1];
    int32_t count, top_appeal;
    int32_t depth, index; /* of the move in hand; those before it are in order, best first */
    int32_t alpha, beta;  /* what its value is expected to lie between */
    int64_t four_nodes;   /* spent on seeking a win by fours alone */
    int64_t four_limit;   /* at which that has to make way again */
    int32_t best_depth;   /* at which the first move got its value, or -1 */
    int32_t lead_depth;   /* a helper keeps a step ahead of this */
    bool has_fours_left;
    bool finished;
} thinker;

/* More than sizeof(thinker) anywhere, so that the table's size is the same on every platform. */
enum { THINKER_SIZE = 704 << 10, HANDLE_SIZE = 64 << 10 };
_Static_assert(sizeof(thinker) <= THINKER_SIZE, "the thinker must fit its share of the memory");

enum {
    STEP = 7,                       /* of depth, which counts as one move more */
    WINDOW = 80,                    /* by how much a step is expected to change a value */
    FIRST_FOUR_NODES = 200,         /* fours get so many nodes, and a third of the rest */
    UNRIVALLED_DEPTH = 6 * FIVE_BIT /* on a clock, enough to give a value to the only move */
};

static thinker *reserve(bk_search *search)
{
    int64_t room = (int64_t)search->memory_limit - THINKER_SIZE - HANDLE_SIZE;
    int64_t buckets =
        search->lead ? 0 : BK_MIN(search->budget / 2, room / (int64_t)sizeof(bk_bucket));
    buckets = BK_MAX(BK_TABLE_LEAST, BK_MIN(buckets, BK_TABLE_MOST));
    unsigned char *memory =
        bk_search_reserve(search, THINKER_SIZE + (size_t)buckets * sizeof(bk_bucket));
    if (!memory) {
        return NULL;
    }
    thinker *self = search->memory;
    if (!search->is_warm) {
        bk_five_prepare(&self->tree.board, mnk_of(search->rules));
        bk_five_load_network(&self->tree.network);
    }
    if (!search->is_warm || !search->is_timed) {
        self->tree.table = bk_table_on((void *)(memory + THINKER_SIZE), (uint32_t)buckets);
        memset(self->tree.killers, 0, sizeof self->tree.killers);
        memset(self->tree.history, 0, sizeof self->tree.history);
    }
    return self;
}

static void move_forward(root_move *moves, int32_t index, int32_t place)
{
    root_move moved = moves[index];
    memmove(&moves[place + 1], &moves[place], (size_t)(index - place) * sizeof *moves);
    moves[place] = moved;
}

/* Adds the moves of a list that the root lacks, likeliest first. The seed decides among equals. */
static void add_moves(thinker *self, int32_t which, bk_random *random)
{
    const five_board *board = &self->tree.board;
    const bk_rules *rules = &board->mnk->base;
    five_move *listed = self->tree.moves;
    bool is_known[FIVE_SPOTS] = {false};
    for (int32_t i = 0; i < self->count; i++) {
        is_known[self->moves[i].move.spot] = true;
    }
    const int32_t first = self->count;
    const int32_t count = bk_five_list(board, which, listed);
    five_mood mood;
    board->layers->evaluate(&self->tree.network, board, &mood);
    board->layers->rate(&self->tree.network, board, &mood, listed, count);
    for (int32_t i = count - 1; i >= 0; i--) {
        five_move move = listed[i];
        if (is_known[move.spot]) {
            continue;
        }
        int32_t down = 2 * (move.spot / FIVE_ROW) + 1 - rules->rows;
        int32_t across = 2 * (move.spot % FIVE_ROW) + 1 - rules->cols;
        int32_t remoteness = which == LIST_ALL ? down * down + across * across : 0;
        move.appeal = (int16_t)(move.appeal - remoteness + bk_random_below(random, 4));
        int32_t place = self->count++;
        for (; place > first && self->moves[place - 1].move.appeal < move.appeal; place--) {
            self->moves[place] = self->moves[place - 1];
        }
        bool wins =
            five_makes(five_cell_at(board, move.spot), five_now(board)->mover) == MAKES_FIVE;
        self->moves[place] = (root_move){move, wins ? FIVE_WIN - 1 : 0, false};
    }
}

/* A pass at best draws. It waits until the listed moves lose, and unless it draws, until all do. */
static void add_pass_if_needed(thinker *self, const bk_search *search)
{
    const bk_rules *rules = search->rules;
    bool is_needed = mnk_of(rules)->passes;
    for (int32_t i = 0; i < self->count && is_needed; i++) {
        is_needed = self->moves[i].value <= -FIVE_DECISIVE && self->moves[i].move.spot != FIVE_PASS;
    }
    if (is_needed && (self->count == 0 || ((const mnk_head *)search->root)->has_passed ||
                      self->count == rules->moves(rules, search->root, NULL))) {
        self->moves[self->count++] = (root_move){{FIVE_PASS, (int16_t)self->top_appeal}, 0, false};
    }
}

/* Takes the lists in turn, from the most urgent, until there are moves enough. */
static void list_moves(thinker *self, const bk_search *search)
{
    const five_board *board = &self->tree.board;
    const int32_t lists[] = {LIST_FIVES, five_list_needed(board), LIST_NEAR, LIST_ALL};
    bk_random random = {search->seed};
    self->count = 0;
    for (int32_t i = 0; i < BK_LENGTH(lists) && self->count < search->hints; i++) {
        add_moves(self, lists[i], &random);
    }
    if (five_now(board)->empties == board->mnk->area) {
        self->count = BK_MIN(self->count, search->hints);
    }
    self->top_appeal = self->count > 0 ? self->moves[0].move.appeal : 0;
    add_pass_if_needed(self, search);
}

/* A move needs an exact value only if it beats the last of the moves to be hinted. */
static bool is_hinted(const thinker *self, const bk_search *search)
{
    return self->index < search->hints;
}

static void expect_value(thinker *self, const bk_search *search)
{
    int32_t value = self->moves[BK_MIN(self->index, search->hints - 1)].value;
    /* A window among the proved values keeps the search to threats. */
    if (!is_hinted(self, search)) {
        self->alpha = value;
        self->beta = FIVE_INFINITY;
    } else if (value >= FIVE_PROVED) {
        self->alpha = value - 1;
        self->beta = FIVE_INFINITY;
    } else if (value <= -FIVE_PROVED) {
        self->alpha = -FIVE_INFINITY;
        self->beta = value + 1;
    } else {
        self->alpha = value - WINDOW;
        self->beta = value + WINDOW;
    }
}

static void begin_move(thinker *self, const bk_search *search)
{
    const five_move *move = &self->moves[self->index].move;
    int32_t surprise = bk_five_surprise(self->top_appeal, move->appeal) * 11 / 16;
    surprise = BK_MIN(surprise, self->index * 3 * FIVE_BIT / 2);
    bk_five_begin(&self->tree, move->spot, self->depth,
                  is_hinted(self, search) ? 0 : BK_MAX(surprise, 1), self->alpha, self->beta);
}

/* Whether more depth can change nothing about the move in hand. */
static bool is_done_with(const thinker *self, const bk_search *search)
{
    int32_t value = self->moves[self->index].value;
    bool is_outdone = !is_hinted(self, search) && value <= -FIVE_DECISIVE && value <= self->alpha;
    return value >= FIVE_WIN - 3 || is_outdone;
}

/* Begins the first move that still needs a search in this step. False if there is none. */
static bool begin_first_due(thinker *self, const bk_search *search, bool must_be_free)
{
    for (self->index = 0; self->index < self->count; self->index++) {
        root_move *move = &self->moves[self->index];
        if (move->is_done) {
            continue;
        }
        expect_value(self, search);
        if (is_done_with(self, search)) {
            move->is_done = true;
        } else if (!must_be_free || is_hinted(self, search) ||
                   bk_claim(search->claims, 0, move->move.spot)) {
            move->is_done = true;
            begin_move(self, search);
            return true;
        }
    }
    return false;
}

/* The moves that other threads are at come last. Below the root, claims have proved no gain. */
static bool begin_next(thinker *self, const bk_search *search)
{
    return (search->claims && begin_first_due(self, search, true)) ||
           begin_first_due(self, search, false);
}

static void begin_step(thinker *self, const bk_search *search)
{
    for (int32_t i = 0; i < self->count; i++) {
        self->moves[i].is_done = false;
    }
    self->finished = self->finished || !begin_next(self, search);
}

/* Tries the next four, or the forced block, for a quicker win than any that is known. */
static void next_four(thinker *self, const bk_search *search)
{
    const five_board *board = &self->tree.board;
    while (++self->index < self->count) {
        int32_t spot = self->moves[self->index].move.spot;
        if (spot != FIVE_PASS && self->moves[0].value < FIVE_WIN - 3 &&
            five_makes(five_cell_at(board, spot), five_now(board)->mover) >= MAKES_FOUR) {
            int32_t alpha = BK_MAX(self->moves[0].value, FIVE_PROVED);
            bk_five_begin_to_seek(&self->tree, SEEK_FOURS, spot, 0, alpha);
            return;
        }
    }
    self->has_fours_left = false;
    begin_step(self, search);
}

/* Each turn starts from the root again, and the table spares it what the last one settled. */
static void begin_fours(thinker *self, const bk_search *search)
{
    self->four_limit = FIRST_FOUR_NODES + (search->nodes - self->four_nodes) / 2;
    self->index = -1;
    next_four(self, search);
}

static void work_on_fours(thinker *self, bk_search *search, int64_t until)
{
    const int64_t before = search->nodes;
    until = BK_MIN(until, before + self->four_limit - self->four_nodes);
    int32_t value;
    bool has_value = bk_five_resume(&self->tree, &search->nodes, until, &value);
    self->four_nodes += search->nodes - before;
    if (has_value) {
        if (value > BK_MAX(self->moves[0].value, FIVE_PROVED)) {
            self->moves[self->index].value = value;
            move_forward(self->moves, self->index, 0);
            self->index = -1;
        }
        next_four(self, search);
    } else if (self->four_nodes >= self->four_limit) {
        while (self->tree.board.ply > 0) {
            bk_five_undo(&self->tree.board);
        }
        begin_step(self, search);
    }
}

/* A proved game goes on deepening, to find the quickest win or the longest defence. */
static void deepen(thinker *self, const bk_search *search)
{
    self->depth = BK_MAX(self->depth, self->lead_depth);
    int32_t last = self->moves[BK_MIN(search->hints, self->count) - 1].value;
    bool is_unrivalled = search->is_timed && self->count == 1 && self->depth >= UNRIVALLED_DEPTH;
    bool is_deep_enough = search->depth > 0 && self->depth / STEP + 1 >= search->depth;
    self->finished =
        self->depth == FIVE_DEPTH_LIMIT || is_deep_enough || last >= FIVE_WIN - 3 || is_unrivalled;
    self->depth = BK_MIN(self->depth + STEP, FIVE_DEPTH_LIMIT);
    if (self->has_fours_left) {
        begin_fours(self, search);
    } else {
        begin_step(self, search);
    }
}

static void take_proof(thinker *self, const bk_search *search, int32_t value)
{
    self->moves[0].value = value >= FIVE_PROVED ? value : self->moves[0].value;
    deepen(self, search);
}

/* A step that ends with a likely win goes on to try the defences that it left out. */
static void next_move(thinker *self, const bk_search *search)
{
    const root_move *best = self->moves;
    if (begin_next(self, search)) {
        return;
    }
    if (best->value >= FIVE_DECISIVE && best->value < FIVE_PROVED) {
        bk_five_begin_to_seek(&self->tree, SEEK_PROOF, best->move.spot, self->depth, FIVE_DECISIVE);
    } else {
        deepen(self, search);
    }
}

static void take_value(thinker *self, const bk_search *search, int32_t value)
{
    root_move *move = &self->moves[self->index];
    /* A proof holds even if the table has lost it. */
    bool is_known = (move->value >= FIVE_PROVED && value <= move->value) ||
                    (move->value <= -FIVE_PROVED && value >= move->value);
    if (!is_known && is_hinted(self, search) && (value <= self->alpha || value >= self->beta)) {
        int32_t width = self->beta - self->alpha;
        self->alpha = value <= self->alpha ? BK_MAX(value - width, -FIVE_INFINITY) : self->alpha;
        self->beta = value >= self->beta ? BK_MIN(value + width, FIVE_INFINITY) : self->beta;
        begin_move(self, search);
        return;
    }
    if (search->claims) {
        bk_release(search->claims, 0, move->move.spot);
    }
    if (!is_known && (value > self->alpha || value <= -FIVE_DECISIVE)) {
        move->value = value;
    }
    if (is_hinted(self, search) || (value > self->alpha && move->value > self->alpha)) {
        int32_t place = BK_MIN(self->index, search->hints - 1);
        while (place > 0 && self->moves[place - 1].value < move->value) {
            place--;
        }
        move_forward(self->moves, self->index, place);
        self->best_depth = place == 0 ? self->depth : self->best_depth;
    }
    add_pass_if_needed(self, search);
    next_move(self, search);
}

static bk_status start(bk_search *search)
{
    thinker *self = reserve(search);
    if (!self) {
        return BK_ERROR_MEMORY;
    }
    bk_five_set_up(&self->tree.board, mnk_of(search->rules), search->root);
    list_moves(self, search);
    self->depth = self->lead_depth = 0;
    self->best_depth = -1;
    self->four_nodes = 0;
    self->has_fours_left = !search->lead;
    self->finished = false;
    (self->has_fours_left ? begin_fours : begin_step)(self, search);
    return BK_OK;
}

static bool advance(bk_search *search, int64_t until)
{
    thinker *self = search->memory;
    while (!self->finished && search->nodes < until) {
        const int32_t aim = self->tree.aim;
        int32_t value;
        if (aim == SEEK_FOURS) {
            work_on_fours(self, search, until);
        } else if (!bk_five_resume(&self->tree, &search->nodes, until, &value)) {
            break;
        } else if (aim == SEEK_PROOF) {
            take_proof(self, search, value);
        } else {
            take_value(self, search, value);
        }
    }
    return !self->finished;
}

static bk_hint hint_for(const bk_search *search, const root_move *move)
{
    const int32_t spot = move->move.spot;
    bk_move cell = spot == FIVE_PASS ? mnk_of(search->rules)->area
                                     : spot / FIVE_ROW * search->rules->cols + spot % FIVE_ROW;
    int32_t size = abs(move->value);
    if (size >= FIVE_PROVED) {
        int32_t winner = mnk_mover(search->root) ^ (move->value < 0);
        return (bk_hint){cell, mnk_victory(winner), move->value < 0 ? -1 : 1};
    }
    /* No estimate reaches 1. */
    return (bk_hint){cell, BK_ONGOING, (double)move->value / (size + 2 * FIVE_ODDS)};
}

static bool knows_better(const thinker *other, const thinker *self)
{
    const int32_t ours = self->moves[0].value;
    const int32_t theirs = other->moves[0].value;
    if (abs(ours) >= FIVE_DECISIVE || abs(theirs) >= FIVE_DECISIVE) {
        return abs(ours) < FIVE_DECISIVE && theirs > 0;
    }
    return other->best_depth == self->best_depth ? theirs > ours
                                                 : other->best_depth > self->best_depth;
}

static int32_t rank(const bk_search *search, bk_hint *hints, int32_t capacity)
{
    const thinker *self = search->memory;
    for (int32_t i = 0; i < search->helper_count && search->hints == 1; i++) {
        const thinker *helper = search->helpers[i].memory;
        self = knows_better(helper, self) ? helper : self;
    }
    /* A pause can find the first move just shown to lose. One that is not is the better try. */
    int32_t leader = 0;
    for (int32_t i = 1; i < self->count && self->moves[leader].value <= -FIVE_DECISIVE; i++) {
        bool is_searched =
            (self->depth > 0 || i < self->index) && self->moves[i].move.spot != FIVE_PASS;
        leader = is_searched && self->moves[i].value > self->moves[leader].value ? i : leader;
    }
    int32_t count = 0;
    hints[count++] = hint_for(search, &self->moves[leader]);
    for (int32_t i = 0; i < self->count && count < capacity; i++) {
        if (i != leader) {
            count = bk_add_hint(hints, count, hint_for(search, &self->moves[i]));
        }
    }
    return count;
}

static const bk_algorithm *ask_for_help(const bk_search *search)
{
    (void)search;
    return &bk_five_algorithm;
}

static void regroup(bk_search *search)
{
    thinker *self = search->memory;
    bk_table_share(&self->tree.table, 1 + search->helper_count);
    for (int32_t i = 0; i < search->helper_count; i++) {
        thinker *helper = search->helpers[i].memory;
        helper->tree.table = self->tree.table;
        helper->lead_depth = self->depth;
    }
}

const bk_algorithm bk_five_algorithm = {.start = start,
                                        .advance = advance,
                                        .rank = rank,
                                        .ask_for_help = ask_for_help,
                                        .regroup = regroup};
