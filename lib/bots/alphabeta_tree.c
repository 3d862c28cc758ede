/*
 * Principal variation search on an explicit stack, so that it can pause at any node. Beside its
 * value, every node reports what it has proved, which no estimate or pruning can taint.
 */
#include "bots/alphabeta.h"
#include "bots/candidates.h"

#include <string.h>

/* Forcing moves are followed so far past the depth. A verdict counts as a win so many moves off. */
enum { FORCING_PLIES = 8, VERDICT_PLIES = 2 };

static bk_state *state_at(const ab_tree *tree, int32_t ply)
{
    return tree->states + (size_t)ply * tree->search->rules->state_size;
}

static ab_result certain(int32_t sign, int32_t ply)
{
    return (ab_result){sign * (AB_WIN - ply), sign, sign};
}

static ab_result for_opponent(ab_result result)
{
    return (ab_result){-result.value, -result.best, -result.worst};
}

/* The table counts a win's moves from the position, and the search from the root. */
static int32_t shift_win(int32_t value, int32_t plies)
{
    if (value > AB_SLOWEST_WIN && value < AB_INFINITY) {
        return value + plies;
    }
    return value < -AB_SLOWEST_WIN && value > -AB_INFINITY ? value - plies : value;
}

static int32_t estimate(const bk_search *search, const bk_state *state, int32_t player)
{
    const bk_rules *rules = search->rules;
    if (search->use_knowledge && rules->evaluate) {
        /* A little noise lets the seed choose among lines that look alike. */
        int32_t noise = (int32_t)(bk_mix(rules->hash(rules, state) ^ search->seed) & 7) - 4;
        return rules->evaluate(rules, state) + noise;
    }
    int64_t lead = rules->score(rules, state, player) - rules->score(rules, state, 1 - player);
    return (int32_t)BK_MAX(-BK_EVALUATION_LIMIT, BK_MIN(lead, BK_EVALUATION_LIMIT));
}

/* Whether the table settles a frame. If not, it may still give a move to try first. */
static bool recall(const ab_tree *tree, ab_frame *frame, int32_t ply)
{
    static const int32_t least[] = {-AB_INFINITY, 0, AB_SLOWEST_WIN};
    static const int32_t most[] = {-AB_SLOWEST_WIN, 0, AB_INFINITY};
    const bk_table_entry *entry = bk_table_find(&tree->table, frame->key);
    if (!entry) {
        return false;
    }
    int32_t worst = entry->proof / 3;
    int32_t best = entry->proof % 3;
    int32_t lower = least[worst];
    int32_t upper = most[best];
    if (entry->effort >= frame->depth || worst == best) {
        int32_t stored_lower = shift_win(entry->lower, -ply);
        int32_t stored_upper = shift_win(entry->upper, -ply);
        lower = BK_MAX(lower, BK_MIN(stored_lower, upper));
        upper = BK_MIN(upper, BK_MAX(stored_upper, lower));
    }
    frame->best_move = entry->move;
    if (lower < frame->beta && upper > frame->alpha && lower != upper) {
        return false;
    }
    frame->result = (ab_result){lower >= frame->beta ? lower : upper, worst - 1, best - 1};
    return true;
}

static void remember(ab_tree *tree, const ab_frame *frame, int32_t ply)
{
    const ab_result *result = &frame->result;
    int32_t value = shift_win(result->value, ply);
    bk_table_entry entry = {
        .key = frame->key,
        .lower = (int16_t)(result->value > frame->first_alpha ? value : -AB_INFINITY),
        .upper = (int16_t)(result->value < frame->beta ? value : AB_INFINITY),
        .move = (int16_t)frame->best_move,
        .effort = (uint8_t)frame->depth,
        .proof = (uint8_t)(3 * (result->worst + 1) + result->best + 1)};
    bk_table_put(&tree->table, &entry);
}

/* If `move` is listed after place `to`, brings it there. */
static void promote(bk_candidate *list, int32_t count, int32_t to, bk_move move)
{
    for (int32_t i = to + 1; i < count; i++) {
        if (list[i].move == move) {
            bk_candidate promoted = list[i];
            for (; i > to; i--) {
                list[i] = list[i - 1];
            }
            list[to] = promoted;
            return;
        }
    }
}

/* At the horizon a player may stand on the estimate, unless a threat has to be answered. */
static bool open_horizon(ab_tree *tree, ab_frame *frame, const bk_state *state, bool has_room)
{
    const bk_search *search = tree->search;
    const bk_rules *rules = search->rules;
    if (has_room && search->use_knowledge && rules->forcing) {
        frame->count = rules->forcing(rules, state, &tree->moves[frame->first], &frame->complete);
    }
    if (frame->complete) {
        return true;
    }
    frame->result = (ab_result){estimate(search, state, frame->player), -1, 1};
    frame->alpha = BK_MAX(frame->alpha, frame->result.value);
    return frame->count > 0 && frame->alpha < frame->beta && frame->depth > -FORCING_PLIES;
}

/* Lists a new frame's moves and returns true, or gives it its result at once. */
static bool open_frame(ab_tree *tree, ab_frame *frame, int32_t ply)
{
    const bk_search *search = tree->search;
    const bk_rules *rules = search->rules;
    const bk_state *state = state_at(tree, ply);
    int32_t outcome = rules->outcome(rules, state);
    if (outcome != BK_ONGOING) {
        frame->result = certain(bk_outcome_sign(outcome, frame->player), ply);
        return false;
    }
    if (frame->depth > 0) {
        frame->key = rules->hash(rules, state);
        bk_table_expect(&tree->table, frame->key);
    }
    if (search->use_knowledge && rules->verdict && (outcome = rules->verdict(rules, state))) {
        frame->result = certain(bk_outcome_sign(outcome, frame->player), ply + VERDICT_PLIES);
        return false;
    }
    bool has_room =
        ply + 1 < tree->ply_limit && frame->first + rules->move_space <= tree->move_capacity;
    if (frame->depth <= 0 || !has_room) {
        return open_horizon(tree, frame, state, has_room);
    }
    if (recall(tree, frame, ply)) {
        return false;
    }
    bk_candidate *list = &tree->moves[frame->first];
    frame->count = bk_list_candidates(rules, state, search->use_knowledge, list, &frame->complete);
    promote(list, frame->count, 1, tree->killers[ply]);
    promote(list, frame->count, 0, frame->best_move);
    return true;
}

/* Late moves of a well-ordered list are seldom best, so they get a shallower look first. */
static int32_t reduction(const ab_tree *tree, const ab_frame *frame)
{
    const bk_search *search = tree->search;
    if (frame->depth < 3 || frame->index < 3 || !search->use_knowledge ||
        !search->rules->candidates) {
        return 0;
    }
    return frame->index >= 7 && frame->depth >= 4 ? 2 : 1;
}

/* Plays the top frame's move in hand, and sets up the frame of the position that follows. */
static ab_frame *descend(ab_tree *tree)
{
    const bk_rules *rules = tree->search->rules;
    const ab_frame *parent = &tree->frames[tree->ply];
    bk_state *state = state_at(tree, tree->ply + 1);
    memcpy(state, state_at(tree, tree->ply), rules->state_size);
    rules->apply(rules, state, tree->moves[parent->first + parent->index].move, NULL);

    ab_frame *child = &tree->frames[tree->ply + 1];
    bool is_forced = parent->count == 1 && parent->complete;
    int32_t beta = parent->stage == AB_FULL ? parent->beta : parent->alpha + 1;
    child->player = rules->player(rules, state);
    child->depth = parent->depth - !is_forced;
    child->depth -= parent->stage == AB_REDUCED ? reduction(tree, parent) : 0;
    child->alpha = child->player == parent->player ? parent->alpha : -beta;
    child->beta = child->player == parent->player ? beta : -parent->alpha;
    child->first_alpha = child->alpha;
    child->first = parent->first + parent->count;
    child->count = 0;
    child->index = 0;
    child->stage = AB_FULL;
    child->best_move = -1;
    child->result = (ab_result){-AB_INFINITY, -1, -1};
    child->complete = false;
    return child;
}

/* A loss is proved only when the moves that were left out of the shortlist lose too. */
static void widen(ab_tree *tree, ab_frame *frame)
{
    frame->count = bk_add_other_moves(tree->search->rules, state_at(tree, tree->ply),
                                      &tree->moves[frame->first], frame->count);
    frame->complete = true;
}

/* Gives the top frame the result of its move in hand. Returns whether the frame is finished. */
static bool absorb(ab_tree *tree, ab_frame *frame, ab_result found)
{
    bool is_better = found.value > frame->alpha;
    if (is_better && frame->stage == AB_REDUCED && found.worst < 1) {
        frame->stage = AB_NARROW;
        return false;
    }
    if (is_better && frame->stage != AB_FULL && found.value < frame->beta) {
        frame->stage = AB_FULL;
        return false;
    }
    ab_result *result = &frame->result;
    result->value = BK_MAX(result->value, found.value);
    result->worst = BK_MAX(result->worst, found.worst);
    result->best = BK_MAX(result->best, found.best);
    if (is_better) {
        frame->alpha = found.value;
        frame->best_move = tree->moves[frame->first + frame->index].move;
    }
    frame->index++;
    if (tree->ply == 0) {
        return true;
    }
    if (frame->alpha >= frame->beta) {
        tree->killers[tree->ply] = frame->best_move;
    } else if (frame->index == frame->count && !frame->complete && result->best < 0) {
        widen(tree, frame);
    }
    if (frame->index < frame->count && frame->alpha < frame->beta) {
        frame->stage = reduction(tree, frame) > 0 ? AB_REDUCED : AB_NARROW;
        return false;
    }
    if (frame->index < frame->count || !frame->complete) {
        result->best = 1;
    }
    if (frame->depth > 0) {
        remember(tree, frame, tree->ply);
    }
    return true;
}

void bk_alphabeta_begin(ab_tree *tree, bk_move move, int32_t depth, int32_t alpha)
{
    const bk_search *search = tree->search;
    tree->ply = 0;
    tree->moves[0].move = move;
    tree->frames[0] = (ab_frame){.player = search->rules->player(search->rules, search->root),
                                 .depth = depth,
                                 .alpha = alpha,
                                 .beta = AB_INFINITY,
                                 .count = 1,
                                 .stage = alpha == -AB_INFINITY ? AB_FULL : AB_NARROW,
                                 .result = {-AB_INFINITY, -1, -1}};
}

bool bk_alphabeta_resume(ab_tree *tree, int64_t until, ab_result *result)
{
    while (tree->search->nodes < until) {
        tree->search->nodes++;
        ab_frame *finished = descend(tree);
        if (open_frame(tree, finished, tree->ply + 1)) {
            tree->ply++;
            continue;
        }
        for (;;) {
            ab_frame *frame = &tree->frames[tree->ply];
            bool is_same_side = frame->player == finished->player;
            if (!absorb(tree, frame,
                        is_same_side ? finished->result : for_opponent(finished->result))) {
                break;
            }
            if (tree->ply == 0) {
                *result = frame->result;
                return true;
            }
            finished = frame;
            tree->ply--;
        }
    }
    return false;
}
