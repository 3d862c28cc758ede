/* bk_solve() and bk_solve_distance(): which questions to ask, and within what limits. */
#include "analysis/solve.h"

#include "analysis/provers.h"
#include "analysis/retrograde.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/system/clock.h"
#include "bots/alphabeta/alphabeta.h"
#include "bots/candidates.h"
#include "bots/solo/puzzle.h"
#include "play/game.h"

#include <float.h>

enum {
    DEFAULT_MEMORY_MIB = 256,
    MEMORY_LIMIT_MIB = 2047,
    STRIDE = 256, /* nodes between looks at the clock */
    CELLS_PER_STRIDE = 8192,
    SCOUT_MOVES = 24,         /* a position with more moves than this gets a scout */
    HELPERS_AFTER = 4096,     /* nodes */
    SCOUT_AFTER = 2048,       /* nodes */
    PUZZLE_CIRCLE = 128,      /* a puzzle with longer lines is taken to go round in circles */
    BYTES_PER_POSITION = 192, /* of a graph that is being solved, with room to grow */
    BYTES_PER_EDGE = 48
};

typedef struct budget {
    int64_t nodes;   /* or 0 for no limit */
    double deadline; /* likewise */
    size_t memory;   /* in bytes */
    int32_t threads;
    const bk_atomic *interrupted;
} budget;

/*
 * The prover follows its first idea to the end of the game, which on an open board can take for
 * ever while a short win goes unseen. So there `alphabeta` scouts beside it, shallow lines first.
 */
typedef struct solver {
    const budget *limits;
    bk_prover prover;
    int32_t threads;
    bk_provers *helpers; /* NULL until a proof has turned out long */
    bk_search scout;
    bool is_scouting;
    int32_t scouted; /* the outcome, if the scout has proved it */
} solver;

static bk_status read_limits(budget *limits, const char *options, bk_error *error)
{
    bk_document document;
    bk_document_read_options(&document, options, error);
    bk_document_allow(&document, "the solver", "nodes ms memory threads");
    limits->nodes = bk_document_number(&document, "nodes", 1, INT64_MAX / 2, 0);
    int64_t ms = bk_document_number(&document, "ms", 1, INT32_MAX, 0);
    limits->deadline = ms > 0 ? bk_clock_ms() + (double)ms : 0;
    limits->memory =
        (size_t)bk_document_number(&document, "memory", 1, MEMORY_LIMIT_MIB, DEFAULT_MEMORY_MIB)
        << 20;
    limits->threads = (int32_t)bk_document_number(&document, "threads", 1, BK_THREAD_LIMIT, 1);
    bk_document_close(&document);
    return document.status;
}

/* How many nodes may be spent before looking again, or why none. */
static int32_t next_stride(const budget *limits, int64_t spent)
{
    if (bk_atomic_load(limits->interrupted)) {
        return BK_ERROR_INTERRUPTED;
    }
    int64_t left = limits->nodes > 0 ? limits->nodes - spent : STRIDE;
    if (left <= 0 || (limits->deadline > 0 && bk_clock_ms() >= limits->deadline)) {
        return BK_ERROR_LIMIT;
    }
    return (int32_t)BK_MIN(left, STRIDE);
}

/* With at most so many moves made, of the budget that is left after those that are spent. */
static bk_status solve_backward(const bk_rules *rules, const bk_game *game, const budget *limits,
                                int64_t spent, int64_t moves, bk_solution *answer)
{
    moves = limits->nodes > 0 ? BK_MIN(moves, BK_MAX(limits->nodes - spent, 0)) : moves;
    bk_graph_bounds bounds = {(int32_t)(limits->memory / BYTES_PER_POSITION),
                              (int32_t)BK_MIN(moves, (int64_t)(limits->memory / BYTES_PER_EDGE)),
                              limits->deadline, limits->interrupted};
    return bk_solve_backward(rules, game, bounds, answer);
}

static bk_status solve_puzzle(const bk_rules *rules, const bk_game *game, const budget *limits,
                              bk_solution *answer)
{
    bk_puzzle puzzle = {.walk = {.rules = rules, .memory_limit = limits->memory / 4}};
    bk_status status = bk_puzzle_start(&puzzle, game->state);
    bool goes_round = false;
    while (status == BK_OK && puzzle.outcome == BK_ONGOING && !goes_round) {
        int32_t stride = next_stride(limits, puzzle.nodes);
        /* A node of a large board takes long. */
        stride = BK_MIN(stride, CELLS_PER_STRIDE / bk_cells_or_one(rules));
        status = stride < 0 ? stride : bk_table_make_room(&puzzle.table, limits->memory / 4 * 3);
        status = status < 0 ? status : bk_puzzle_work(&puzzle, puzzle.nodes + stride);
        goes_round = puzzle.has_met_draw || (rules->is_foreign && puzzle.horizon > PUZZLE_CIRCLE);
    }
    bk_walk_close(&puzzle.walk);
    bk_free(puzzle.table.buckets);
    *answer = (bk_solution){puzzle.outcome, puzzle.distance, puzzle.best};
    return status == BK_OK && goes_round
               ? solve_backward(rules, game, limits, puzzle.nodes, INT32_MAX, answer)
               : status;
}

static bk_status scout(solver *self, int32_t nodes)
{
    bk_search *search = &self->scout;
    bk_status status = search->memory ? BK_OK : bk_alphabeta_algorithm.start(search);
    if (status == BK_OK) {
        self->is_scouting = bk_alphabeta_algorithm.advance(search, search->nodes + nodes);
        self->scouted = bk_alphabeta_outcome(search);
    }
    return status;
}

static int64_t proving_nodes(const solver *self)
{
    return self->prover.nodes + bk_provers_nodes(self->helpers);
}

/* A stride of one thread, or a shift of them all. */
static bk_status prove(solver *self, int32_t stride)
{
    const budget *limits = self->limits;
    bk_prover *prover = &self->prover;
    if (self->threads == 1 || prover->nodes < HELPERS_AFTER) {
        return bk_prover_work(prover, prover->nodes + stride);
    }
    if (!self->helpers) {
        self->helpers =
            bk_provers_new(prover, self->threads, bk_helper_memory(limits->memory, self->threads));
    }
    int64_t spent = proving_nodes(self) + self->scout.nodes;
    bk_shift shift = {.nodes = limits->nodes > 0 ? limits->nodes - spent : INT64_MAX,
                      .ms = limits->deadline > 0 ? limits->deadline - bk_clock_ms() : DBL_MAX,
                      .interrupted = limits->interrupted};
    return self->helpers ? bk_provers_work(self->helpers, shift) : BK_ERROR_MEMORY;
}

/* Ends early, with the question open, if the scout proves the outcome. */
static bk_status ask(solver *self, const bk_state *state, int32_t goal)
{
    bk_prover *prover = &self->prover;
    bk_status status = bk_prover_ask(prover, state, goal);
    if (self->helpers) {
        bk_provers_follow(self->helpers);
    }
    while (status == BK_OK && prover->ply >= 0 && self->scouted == BK_ONGOING) {
        int32_t stride = next_stride(self->limits, proving_nodes(self) + self->scout.nodes);
        if (stride < 0) {
            return stride;
        }
        bool is_scouts_turn =
            self->is_scouting && 2 * self->scout.nodes + SCOUT_AFTER < prover->nodes;
        status = is_scouts_turn ? scout(self, stride) : prove(self, stride);
    }
    return status;
}

static void take_scouts_word(const solver *self, bk_solution *answer)
{
    bk_hint best;
    bk_alphabeta_algorithm.rank(&self->scout, &best, 1);
    *answer = (bk_solution){self->scouted, .best = best.move};
}

static bk_status find_outcome(solver *self, const bk_state *state, bk_solution *answer)
{
    const bk_rules *rules = self->prover.rules;
    bk_status status = ask(self, state, 1);
    if (status == BK_OK && self->scouted == BK_ONGOING && self->prover.bound == 0) {
        status = ask(self, state, 0);
    }
    if (status < 0) {
        return status;
    }
    if (self->scouted != BK_ONGOING) {
        take_scouts_word(self, answer);
    } else {
        /* After "cannot win" and then "does not lose", the bound is 0. */
        int32_t sign = self->prover.bound;
        answer->outcome = bk_sign_outcome(sign, rules->player(rules, state));
        answer->best = sign < 0 ? self->prover.moves[0].move : self->prover.move;
    }
    return BK_OK;
}

/* Rules out the shortest games first, since they are the cheapest to search. */
static bk_status find_length(solver *self, const bk_state *state, bool wins, bk_solution *answer)
{
    const bk_prover *prover = &self->prover;
    int32_t value = wins ? BK_PROVER_WIN - 1 : 1 - BK_PROVER_WIN;
    for (;;) {
        int32_t goal = wins ? value : value + 1;
        bk_status status = ask(self, state, goal);
        if (status < 0) {
            return status;
        }
        bool is_yes = prover->bound >= goal;
        answer->best = is_yes ? prover->move : answer->best;
        if (is_yes == wins) {
            answer->distance = BK_PROVER_WIN - (wins ? value : -value);
            return BK_OK;
        }
        value = prover->bound;
    }
}

/* Nobody hurries in a drawn game, so its length is that of one line of perfect play. */
static bk_status follow_draw(solver *self, const bk_state *root, bk_solution *answer)
{
    const bk_rules *rules = self->prover.rules;
    bk_state *state = bk_alloc_copy(root, rules->state_size);
    bk_status status = state ? BK_OK : BK_ERROR_MEMORY;
    for (bk_move move = answer->best; status == BK_OK; move = self->prover.move) {
        rules->apply(rules, state, move, NULL);
        answer->distance++;
        if (rules->outcome(rules, state) != BK_ONGOING) {
            break;
        }
        status = ask(self, state, 0);
    }
    bk_free(state);
    return status;
}

/* The graph may be far too large where a win is near, so the scout gets as many moves, in turns. */
static bk_status solve_circles(solver *self, const bk_game *game, bk_solution *answer)
{
    const bk_rules *rules = self->prover.rules;
    int64_t spent = proving_nodes(self);
    int64_t most = (int64_t)(self->limits->memory / BYTES_PER_EDGE);
    self->is_scouting = true;
    for (int64_t moves = SCOUT_AFTER;; moves *= 4) {
        while (self->is_scouting && self->scout.nodes < moves && self->scouted == BK_ONGOING) {
            int32_t stride = next_stride(self->limits, spent + self->scout.nodes);
            bk_status status = stride < 0 ? stride : scout(self, stride);
            if (status < 0) {
                return status;
            }
        }
        if (self->scouted != BK_ONGOING) {
            take_scouts_word(self, answer);
            return BK_OK;
        }
        moves = self->is_scouting ? moves : most;
        bk_status status =
            solve_backward(rules, game, self->limits, spent + self->scout.nodes, moves, answer);
        if (status != BK_ERROR_LIMIT || moves >= most) {
            return status;
        }
        spent += moves;
    }
}

static bk_status solve_duel(const bk_game *game, const bk_rules *rules, const budget *limits,
                            bool wants_distance, bk_solution *answer)
{
    size_t scout_memory = BK_MIN(limits->memory / 4, (size_t)16 << 20);
    int32_t threads =
        BK_MAX(bk_team_size(rules, limits->threads, limits->memory - scout_memory), 1);
    size_t for_helpers = (size_t)(threads - 1) * bk_helper_memory(limits->memory, threads);
    solver self = {
        .limits = limits,
        .threads = threads,
        .prover = {.rules = rules, .memory = limits->memory - scout_memory - for_helpers},
        .scout = {.rules = rules,
                  .root = game->state,
                  .budget = INT64_MAX,
                  .memory_limit = scout_memory,
                  .hints = 1,
                  .use_knowledge = true},
        .is_scouting = rules->moves(rules, game->state, NULL) > SCOUT_MOVES};
    bk_status status = find_outcome(&self, game->state, answer);
    if (self.prover.goes_round) {
        status = solve_circles(&self, game, answer);
    }
    if (status == BK_OK && wants_distance && answer->distance == 0) {
        self.is_scouting = false;
        self.scouted = BK_ONGOING;
        int32_t sign = bk_outcome_sign(answer->outcome, rules->player(rules, game->state));
        status = sign == 0 ? follow_draw(&self, game->state, answer)
                           : find_length(&self, game->state, sign > 0, answer);
        if (self.prover.goes_round) {
            status = solve_backward(rules, game, limits, proving_nodes(&self), INT32_MAX, answer);
        }
    }
    bk_provers_free(self.helpers);
    bk_prover_close(&self.prover);
    bk_free(self.scout.memory);
    return status;
}

typedef struct problem {
    budget limits;
    bool wants_distance;
    bk_solution answer;
} problem;

static int32_t solve(const bk_rules *rules, const bk_game *game, void *data)
{
    problem *own = data;
    own->answer = (bk_solution){.outcome = rules->outcome(rules, game->state), .best = -1};
    if (bk_atomic_load(&game->interrupted)) {
        return BK_ERROR_INTERRUPTED;
    }
    if (own->answer.outcome != BK_ONGOING) {
        return BK_OK;
    }
    if (rules->has_chance || rules->players > 2 || rules->course.payoffs) {
        return rules->has_secrets  ? BK_ERROR_HIDDEN
               : rules->has_chance ? BK_ERROR_CHANCE
                                   : BK_ERROR_WRONG_GAME;
    }
    return rules->players == 1
               ? solve_puzzle(rules, game, &own->limits, &own->answer)
               : solve_duel(game, rules, &own->limits, own->wants_distance, &own->answer);
}

static bk_status explain(const bk_game *game, bk_status status, bk_error *error)
{
    if (status == BK_ERROR_HIDDEN) {
        return bk_fail(
            error, status,
            "the solver needs a game with nothing hidden, and %s hides things from its players",
            game->outline.kind);
    }
    if (status == BK_ERROR_WRONG_GAME && game->outline.players <= 2) {
        return bk_fail(error, status, "the solver tells who wins, and %s has payoffs instead",
                       game->outline.kind);
    }
    if (status == BK_ERROR_WRONG_GAME) {
        return bk_fail(error, status, "the solver is for one or two players, and this game has %d",
                       game->outline.players);
    }
    if (status == BK_ERROR_LIMIT) {
        return bk_fail(error, status, "the solver ran out of nodes, ms or memory before a proof");
    }
    return status == BK_ERROR_RULES ? status : bk_fail_plainly(error, status);
}

bk_status bk_solve_distance(const bk_game *game, const char *options, int32_t *outcome,
                            bk_move *best, int32_t *distance, bk_error *error)
{
    if (!game) {
        return bk_fail(error, BK_ERROR_ARGUMENT, "there is no game to solve");
    }
    problem own = {{.interrupted = &game->interrupted}, .wants_distance = distance != NULL};
    bk_status status = read_limits(&own.limits, options, error);
    if (status < 0) {
        return status;
    }
    status = bk_game_ask(game, solve, &own, error);
    if (status < 0) {
        return explain(game, status, error);
    }
    if (outcome) {
        *outcome = own.answer.outcome;
    }
    if (best) {
        *best = own.answer.best;
    }
    if (distance) {
        *distance = own.answer.distance;
    }
    return BK_OK;
}

bk_status bk_solve(const bk_game *game, const char *options, int32_t *outcome, bk_move *best,
                   bk_error *error)
{
    return bk_solve_distance(game, options, outcome, best, NULL, error);
}

bk_status bk_solve_within(const bk_game *game, int64_t nodes, const bk_atomic *interrupted,
                          int32_t *outcome, bk_move *best, bk_error *error)
{
    problem own = {
        .limits = {nodes, .memory = (size_t)DEFAULT_MEMORY_MIB << 20, .interrupted = interrupted}};
    bk_status status = bk_game_ask(game, solve, &own, error);
    if (status == BK_OK) {
        *outcome = own.answer.outcome;
        *best = own.answer.best;
    }
    return status;
}
