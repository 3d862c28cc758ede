/* Alpha-beta with a window of no width, on an explicit stack. */
#include "analysis/prover.h"

#include "base/bits.h"
#include "base/memory.h"
#include "bots/candidates.h"

#include <string.h>

enum { PLY_LIMIT = BK_PROVER_WIN / 2, FRAME_SIZE = 64 };

/* Threads divide the moves of a position once one of them has taken 2 to this power of nodes. */
enum { SHARED_EFFORT = 5 };

/* Here values count their moves from the root of the question. */
struct bk_prover_frame {
    uint64_t key;
    int64_t first_node;
    int32_t player, goal;
    int32_t lower, upper;        /* what was known before the search */
    int32_t best;                /* of the moves tried */
    int32_t first, count, index; /* of its moves, within the prover's list */
    int32_t effort;              /* that its bounds have cost, as in the table */
    int32_t postponed;           /* see bk_claim_next(); or -1 while it claims no moves */
};

static bk_state *state_at(const bk_prover *prover, int32_t ply)
{
    return prover->states + (size_t)ply * prover->rules->state_size;
}

static int32_t shift_win(int32_t value, int32_t plies)
{
    if (value > 1) {
        return value + plies;
    }
    return value < -1 ? value - plies : value;
}

/* Makes room for a frame at `ply` whose moves start at `first`, within a quarter of the memory. */
static bk_status grow_stack(bk_prover *prover, int32_t ply, int32_t first)
{
    const bk_rules *rules = prover->rules;
    int32_t move_count = first + rules->move_space;
    size_t size = (size_t)(ply + 1) * (rules->state_size + FRAME_SIZE) +
                  (size_t)move_count * sizeof(bk_candidate);
    if (size > prover->memory / 4 || ply >= PLY_LIMIT) {
        return BK_ERROR_LIMIT;
    }
    if (ply + 1 < prover->state_capacity && ply < prover->frame_capacity &&
        move_count <= prover->move_capacity) {
        return BK_OK;
    }
    void *states = bk_grow(prover->states, &prover->state_capacity, ply + 2, rules->state_size);
    prover->states = states ? states : prover->states;
    void *frames =
        bk_grow(prover->frames, &prover->frame_capacity, ply + 1, sizeof *prover->frames);
    prover->frames = frames ? frames : prover->frames;
    void *moves = bk_grow(prover->moves, &prover->move_capacity, move_count, sizeof *prover->moves);
    prover->moves = moves ? moves : prover->moves;
    return states && frames && moves ? BK_OK : BK_ERROR_MEMORY;
}

static bool is_settled(const bk_prover_frame *frame)
{
    return frame->lower >= frame->goal || frame->upper < frame->goal;
}

static void narrow(bk_prover_frame *frame, int32_t lower, int32_t upper)
{
    frame->lower = BK_MAX(frame->lower, lower);
    frame->upper = BK_MIN(frame->upper, upper);
}

/* Narrows a frame's bounds by what the game can tell without a search. */
static void consult_rules(const bk_prover *prover, bk_prover_frame *frame, int32_t ply)
{
    const bk_rules *rules = prover->rules;
    const bk_state *state = state_at(prover, ply);
    int32_t win_now = BK_PROVER_WIN - ply;
    int32_t outcome = rules->outcome(rules, state);
    if (outcome != BK_ONGOING) {
        frame->lower = frame->upper = bk_outcome_sign(outcome, frame->player) * win_now;
        return;
    }
    frame->lower = 1 - win_now;
    frame->upper = win_now - 1;
    if (rules->advice.verdict && (outcome = rules->advice.verdict(rules, state)) != BK_ONGOING) {
        int32_t sign = bk_outcome_sign(outcome, frame->player);
        narrow(frame, sign >= 0 ? sign : frame->lower, sign <= 0 ? sign : frame->upper);
    }
    if (rules->advice.latest_loss && frame->goal <= 0 && !is_settled(frame)) {
        int32_t moves = rules->advice.latest_loss(rules, state);
        narrow(frame, frame->lower, moves == BK_NEVER ? frame->upper : moves - win_now);
    }
    if (rules->advice.soonest_win && !is_settled(frame)) {
        /* Only the side that needs a win to have its way is worth asking about. */
        bool needs_win = frame->goal > 0;
        int32_t moves =
            rules->advice.soonest_win(rules, state, needs_win ? frame->player : 1 - frame->player);
        int32_t most = moves == BK_NEVER ? 0 : win_now - moves;
        narrow(frame, needs_win ? frame->lower : -most, needs_win ? most : frame->upper);
    }
}

static uint64_t key_of(const bk_rules *rules, const bk_state *state)
{
    return (rules->advice.symmetric_hash ? rules->advice.symmetric_hash : rules->hash)(rules,
                                                                                       state);
}

static void consult_table(const bk_prover *prover, bk_prover_frame *frame, int32_t ply)
{
    const bk_table_entry entry = bk_table_find(&prover->table, frame->key);
    if (entry.effort) {
        narrow(frame, shift_win(entry.lower, -ply), shift_win(entry.upper, -ply));
        frame->effort = entry.effort;
    }
}

/* A host's game has no candidates, but its evaluation of what each move leads to orders them. */
static void weigh_by_evaluation(bk_prover *prover, const bk_prover_frame *frame, int32_t ply)
{
    const bk_rules *rules = prover->rules;
    bk_candidate *list = &prover->moves[frame->first];
    bk_state *child = state_at(prover, ply + 1);
    for (int32_t i = 0; i < frame->count; i++) {
        bk_move move = list[i].move;
        int32_t outcome = bk_try_move(rules, state_at(prover, ply), move, child);
        int32_t value = outcome != BK_ONGOING
                            ? bk_outcome_sign(outcome, frame->player) * BK_EVALUATION_LIMIT
                            : rules->advice.evaluate(rules, child) *
                                  (rules->player(rules, child) == frame->player ? 1 : -1);
        bk_shortlist(list, i, frame->count, move, value);
    }
}

static void list_moves(bk_prover *prover, bk_prover_frame *frame, int32_t ply)
{
    const bk_state *state = state_at(prover, ply);
    bk_candidate *list = &prover->moves[frame->first];
    bool complete = true;
    frame->count = bk_list_candidates(prover->rules, state, true, list, &complete);
    if (prover->rules->is_foreign && prover->rules->advice.evaluate && frame->count > 1) {
        weigh_by_evaluation(prover, frame, ply);
    } else if (bk_form_helps(prover->rules)) {
        bk_sort_by_form(&prover->forms[frame->player], list, frame->count);
    }
    /* A move that is left out has no better outcome, but may reach it sooner or later. */
    if (prover->is_about_length) {
        frame->count = bk_add_other_moves(prover->rules, state, list, frame->count);
    }
    frame->index = 0;
    frame->postponed = -1;
    frame->best = -BK_PROVER_WIN;
    frame->first_node = prover->nodes;
    prover->ply = ply;
}

/* The bound that answers a settled frame. It speaks of length only if every move was tried. */
static int32_t bound_of(const bk_prover *prover, const bk_prover_frame *frame)
{
    int32_t bound = frame->lower >= frame->goal ? frame->lower : frame->upper;
    return prover->is_about_length ? bound : BK_MAX(-1, BK_MIN(bound, 1));
}

/* Settles the top frame from its best move, and leaves it. */
static void conclude(bk_prover *prover, bk_prover_frame *frame)
{
    bool is_yes = frame->best >= frame->goal;
    narrow(frame, is_yes ? frame->best : frame->lower, is_yes ? frame->upper : frame->best);
    if (is_yes) {
        bk_note_form(&prover->forms[frame->player], &prover->moves[frame->first], frame->index);
    }
    bk_table_entry entry = {.key = frame->key,
                            .lower = (int16_t)shift_win(frame->lower, prover->ply),
                            .upper = (int16_t)shift_win(frame->upper, prover->ply)};
    for (int64_t work = prover->nodes - frame->first_node; work > 0; work /= 2) {
        entry.effort++;
    }
    /* What other threads have done for it counts too. */
    entry.effort = (uint8_t)(prover->claims ? BK_MAX(entry.effort, frame->effort) : entry.effort);
    frame->effort = entry.effort;
    bk_table_put(&prover->table, &entry);
    if (prover->ply-- == 0) {
        prover->bound = frame->best;
        prover->move = prover->moves[frame->index].move;
    }
}

static void release_move(const bk_prover *prover, const bk_prover_frame *frame)
{
    if (frame->postponed >= 0) {
        bk_release(prover->claims, frame->key, prover->moves[frame->first + frame->index].move);
    }
}

/* Hands a settled frame's bound up the stack, for as long as it settles the frames there. */
static void report(bk_prover *prover, const bk_prover_frame *child)
{
    while (prover->ply >= 0) {
        bk_prover_frame *frame = &prover->frames[prover->ply];
        int32_t bound = bound_of(prover, child);
        frame->best = BK_MAX(frame->best, frame->player == child->player ? bound : -bound);
        frame->effort = BK_MAX(frame->effort, child->effort);
        release_move(prover, frame);
        if (frame->index + 1 == frame->count && frame->best < 0) {
            frame->count = bk_add_pass(prover->rules, &prover->moves[frame->first], frame->count);
        }
        if (frame->best < frame->goal && frame->index + 1 < frame->count) {
            frame->index++;
            if (prover->claims && frame->effort > SHARED_EFFORT) {
                frame->postponed = BK_MAX(frame->postponed, 0);
                bk_claim_next(prover->claims, frame->key,
                              &prover->moves[frame->first + frame->index],
                              frame->count - frame->index, &frame->postponed);
            }
            return;
        }
        conclude(prover, frame);
        child = frame;
    }
}

/* A circle soon passes the ply that is half the last power of two. It cannot delay a short win. */
static bool goes_round(const bk_prover *prover, int32_t ply)
{
    const bk_prover_frame *earlier = &prover->frames[(1 << bk_last_bit((uint64_t)ply)) / 2];
    return (earlier->key == prover->frames[ply].key && !prover->is_about_length) ||
           bk_is_drawn_by_its_past(prover->rules, state_at(prover, ply));
}

static void try_move(bk_prover *prover)
{
    const bk_rules *rules = prover->rules;
    const bk_prover_frame *parent = &prover->frames[prover->ply];
    int32_t ply = prover->ply + 1;
    bk_state *state = memcpy(state_at(prover, ply), state_at(prover, ply - 1), rules->state_size);
    rules->apply(rules, state, prover->moves[parent->first + parent->index].move, NULL);
    prover->nodes++;

    bk_prover_frame *frame = &prover->frames[ply];
    frame->key = key_of(rules, state);
    bk_table_expect(&prover->table, frame->key);
    frame->player = rules->player(rules, state);
    frame->goal = frame->player == parent->player ? parent->goal : 1 - parent->goal;
    frame->first = parent->first + parent->count;
    frame->effort = 0;
    if (rules->is_foreign && goes_round(prover, ply)) {
        prover->goes_round = true;
        return;
    }
    consult_rules(prover, frame, ply);
    if (!is_settled(frame)) {
        consult_table(prover, frame, ply);
    }
    if (is_settled(frame)) {
        report(prover, frame);
    } else {
        list_moves(prover, frame, ply);
    }
}

static bk_status make_room(bk_prover *prover)
{
    return prover->table.is_shared ? BK_OK : bk_table_make_room(&prover->table, prover->memory / 2);
}

/* Leaves whatever another thread has settled in the meantime. */
static void catch_up(bk_prover *prover)
{
    for (int32_t ply = 1; ply <= prover->ply; ply++) {
        bk_prover_frame *frame = &prover->frames[ply];
        consult_table(prover, frame, ply);
        if (is_settled(frame)) {
            for (; prover->ply >= ply; prover->ply--) {
                release_move(prover, &prover->frames[prover->ply]);
            }
            report(prover, frame);
            return;
        }
    }
}

bk_status bk_prover_ask(bk_prover *prover, const bk_state *state, int32_t goal)
{
    const bk_rules *rules = prover->rules;
    bk_status status = make_room(prover);
    if (status < 0 || (status = grow_stack(prover, 0, 0)) < 0) {
        return status;
    }
    memcpy(prover->states, state, rules->state_size);
    prover->goal = goal;
    prover->goes_round = false;
    prover->is_about_length = goal != 0 && goal != 1;
    /* The root is searched whatever is known of it, since the answer needs a move. */
    prover->frames[0] = (bk_prover_frame){.key = key_of(rules, state),
                                          .player = rules->player(rules, state),
                                          .goal = goal,
                                          .lower = -BK_PROVER_WIN,
                                          .upper = BK_PROVER_WIN};
    consult_table(prover, prover->frames, 0);
    list_moves(prover, prover->frames, 0);
    return BK_OK;
}

bk_status bk_prover_work(bk_prover *prover, int64_t until)
{
    if (prover->claims) {
        catch_up(prover);
    }
    while (prover->ply >= 0 && prover->nodes < until) {
        const bk_prover_frame *top = &prover->frames[prover->ply];
        bk_status status = grow_stack(prover, prover->ply + 1, top->first + top->count);
        if (status == BK_OK && prover->table.used == prover->table.capacity) {
            status = make_room(prover);
        }
        if (status < 0) {
            return status;
        }
        try_move(prover);
        if (prover->goes_round) {
            return BK_ERROR_LIMIT;
        }
    }
    return BK_OK;
}

void bk_prover_close(bk_prover *prover)
{
    bk_free(prover->table.buckets);
    bk_free(prover->states);
    bk_free(prover->frames);
    bk_free(prover->moves);
}
