/*
 * Iterative deepening, so that the first win found is a shortest one. A table remembers how far
 * each position has been searched in vain, and which ones are lost for good.
 */
#include "analysis/puzzle.h"

#include "analysis/walk.h"
#include "base/clock.h"
#include "base/memory.h"

enum {
    FIRST_TABLE_SIZE = 1024,
    CELLS_BETWEEN_POLLS = 8192,
    /* In place of the length of a position's longest line: some line was cut short. */
    UNFINISHED = -1
};

/* A position with no win within `horizon` moves. An unused entry has a horizon of 0. */
typedef struct failure {
    uint64_t key;
    int32_t horizon;
    int32_t longest; /* the most moves that can be played from it, or UNFINISHED */
} failure;

typedef struct solver {
    const bk_rules *rules;
    const bk_puzzle_limits *limits;
    bk_walk walk; /* a ply's note is its longest line so far */
    failure *table;
    size_t table_size, table_used;
    int64_t nodes, next_poll;
    double deadline;
    bk_move longest_move;
} solver;

/* A position can be in either entry of a pair. */
static failure *pair_of(const solver *s, uint64_t key)
{
    return &s->table[(size_t)(key & (s->table_size - 2))];
}

static const failure *recall(const solver *s, uint64_t key)
{
    const failure *pair = pair_of(s, key);
    for (int32_t i = 0; i < 2; i++) {
        if (pair[i].key == key && pair[i].horizon > 0) {
            return &pair[i];
        }
    }
    return NULL;
}

/* Overwrites the position's own entry, or else the one that took less work. */
static void store(solver *s, const failure *entry)
{
    failure *pair = pair_of(s, entry->key);
    bool second = pair[0].key != entry->key &&
                  (pair[1].key == entry->key || pair[1].horizon < pair[0].horizon);
    s->table_used += pair[second].horizon == 0;
    pair[second] = *entry;
}

/* The old table and the new one exist together for a moment, and both count. */
static bool may_grow(const solver *s)
{
    uint64_t bytes = (uint64_t)3 * s->table_size * sizeof(failure);
    return bytes <= s->limits->memory - s->walk.memory_limit;
}

static bk_status resize_table(solver *s, size_t size)
{
    failure *table = bk_alloc_zeroed(size * sizeof *table);
    if (!table) {
        return BK_ERROR_MEMORY;
    }
    failure *old = s->table;
    size_t old_size = s->table_size;
    s->table = table;
    s->table_size = size;
    s->table_used = 0;
    for (size_t i = 0; i < old_size; i++) {
        if (old[i].horizon > 0) {
            store(s, &old[i]);
        }
    }
    bk_free(old);
    return BK_OK;
}

static bk_status spend_node(solver *s)
{
    const bk_puzzle_limits *limits = s->limits;
    s->nodes++;
    if (limits->nodes > 0 && s->nodes > limits->nodes) {
        return BK_ERROR_LIMIT;
    }
    if (s->nodes < s->next_poll) {
        return BK_OK;
    }
    s->next_poll = s->nodes + CELLS_BETWEEN_POLLS / bk_cells_or_one(s->rules);
    if (bk_atomic_load(limits->interrupted)) {
        return BK_ERROR_INTERRUPTED;
    }
    return limits->ms > 0 && bk_clock_ms() >= s->deadline ? BK_ERROR_LIMIT : BK_OK;
}

/* Tells the deepest ply that its latest move does not win, and how long play can go on after it. */
static void report_line(solver *s, int32_t longest)
{
    bk_ply *ply = bk_walk_deepest(&s->walk);
    if (longest == UNFINISHED) {
        ply->note = UNFINISHED;
    } else if (ply->note != UNFINISHED && longest + 1 > ply->note) {
        ply->note = longest + 1;
        if (s->walk.depth == 1) {
            s->longest_move = bk_walk_root_move(&s->walk);
        }
    }
}

/* Searches a child that goes on for a win within `horizon` moves, unless the answer is known. */
static bk_status enter(solver *s, const bk_state *child, int32_t horizon)
{
    if (horizon == 0) {
        report_line(s, UNFINISHED);
        return BK_OK;
    }
    uint64_t key = s->rules->hash(s->rules, child);
    const failure *known = recall(s, key);
    if (known && (known->longest != UNFINISHED || known->horizon >= horizon)) {
        report_line(s, known->longest);
        return BK_OK;
    }
    bk_status status = bk_walk_descend(&s->walk);
    if (status == BK_OK) {
        bk_walk_deepest(&s->walk)->key = key;
    }
    return status;
}

/* Leaves the deepest ply, none of whose moves wins within `horizon`. */
static bk_status leave(solver *s, int32_t horizon)
{
    const bk_ply *ply = bk_walk_deepest(&s->walk);
    failure entry = {ply->key, horizon, ply->note};
    store(s, &entry);
    s->walk.depth--;
    report_line(s, entry.longest);
    if (2 * s->table_used > s->table_size && may_grow(s)) {
        return resize_table(s, 2 * s->table_size);
    }
    return BK_OK;
}

/* Fills `answer` if there is a win within `horizon` moves, or if no line is longer than that. */
static bk_status search(solver *s, const bk_state *root, int32_t horizon, bk_puzzle_answer *answer)
{
    bk_walk *walk = &s->walk;
    bk_status status = bk_walk_start(walk, root);
    while (status == BK_OK) {
        const bk_state *child = bk_walk_next(walk);
        if (!child && walk->depth == 1) {
            if (walk->plies[0].note != UNFINISHED) {
                *answer = (bk_puzzle_answer){BK_LOST, walk->plies[0].note, s->longest_move};
            }
            break;
        }
        if (!child) {
            status = leave(s, horizon - walk->depth + 1);
            continue;
        }
        status = spend_node(s);
        if (status != BK_OK) {
            break;
        }
        int32_t outcome = s->rules->outcome(s->rules, child);
        if (outcome == BK_FIRST_WINS) {
            *answer = (bk_puzzle_answer){BK_FIRST_WINS, walk->depth, bk_walk_root_move(walk)};
            break;
        }
        if (outcome == BK_ONGOING) {
            status = enter(s, child, horizon - walk->depth);
        } else {
            report_line(s, 0);
        }
    }
    return status;
}

bk_status bk_puzzle_solve(const bk_rules *rules, const bk_state *state,
                          const bk_puzzle_limits *limits, bk_puzzle_answer *answer)
{
    solver s = {
        .rules = rules,
        .limits = limits,
        .walk = {.rules = rules, .memory_limit = limits->memory / 4},
        .deadline = bk_clock_ms() + limits->ms,
    };
    bk_puzzle_answer found = {BK_ONGOING, 0, -1};
    bk_status status = resize_table(&s, FIRST_TABLE_SIZE);
    for (int32_t horizon = 1; status == BK_OK && found.outcome == BK_ONGOING; horizon++) {
        status = search(&s, state, horizon, &found);
    }
    bk_walk_close(&s.walk);
    bk_free(s.table);
    if (status == BK_OK) {
        *answer = found;
    }
    return status;
}
