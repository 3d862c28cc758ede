/*
 * Principal variation search on an explicit stack, so that it can pause at any node. Beside its
 * value, every node reports what it has proved, which no estimate or pruning can taint.
 */
#include "bots/alphabeta/alphabeta.h"
#include "bots/candidates.h"
#include "bots/critic.h"

#include <string.h>

/* Forcing moves are followed so far past the depth. A verdict of unknown length counts so long. */
enum { FORCING_PLIES = 8, VERDICT_PLIES = 2 };

/* Threads divide the moves of a frame with so much depth left. */
enum { SHARED_DEPTH = 3 };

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

/* A number for the moves that lead to a ply, in whatever order each player has made them. */
static uint64_t line_to(const ab_tree *tree, int32_t ply)
{
    uint64_t sum = 0;
    for (const ab_frame *frame = tree->frames; frame < &tree->frames[ply]; frame++) {
        uint64_t move = (uint64_t)tree->moves[frame->first + frame->index].move;
        sum += (move + 1) * (move + 3 + (uint64_t)frame->player);
    }
    return sum;
}

int32_t bk_alphabeta_estimate(const ab_tree *tree, int32_t ply, int32_t player)
{
    const bk_search *search = tree->search;
    const bk_rules *rules = search->rules;
    const bk_state *state = state_at(tree, ply);
    bk_critic *critic = search->critic;
    if (critic || (search->use_knowledge && rules->advice.evaluate)) {
        /* A little noise lets the seed choose among lines that look alike. */
        uint64_t line = rules->advice.neutrality ? line_to(tree, ply) : rules->hash(rules, state);
        int32_t noise = (int32_t)(bk_mix(line ^ search->seed) & 7) - 4;
        return noise + (critic ? critic->estimate(critic, rules, state)
                               : rules->advice.evaluate(rules, state));
    }
    int64_t lead = rules->score(rules, state, player) - rules->score(rules, state, 1 - player);
    return (int32_t)BK_MAX(-BK_EVALUATION_LIMIT, BK_MIN(lead, BK_EVALUATION_LIMIT));
}

/* Makes a frame's result agree with what was proved of it beforehand. */
static void apply_proofs(ab_frame *frame)
{
    ab_result *result = &frame->result;
    result->value = BK_MAX(frame->least, BK_MIN(result->value, frame->most));
    result->worst = BK_MAX(result->worst, (frame->least >= AB_SLOWEST_WIN) - (frame->least < 0));
    result->best = BK_MIN(result->best, (frame->most > 0) - (frame->most <= -AB_SLOWEST_WIN));
}

/* Whether bounds on a frame's value leave nothing to search for. If so, they give its result. */
static bool settle(ab_frame *frame, int32_t lower, int32_t upper)
{
    if (lower < frame->beta && upper > frame->alpha && lower < upper) {
        return false;
    }
    frame->result = (ab_result){lower >= frame->beta ? lower : upper, -1, 1};
    apply_proofs(frame);
    return true;
}

/* Bounds a frame's value by how soon the game can end, or must. */
static void consult_rules(const bk_search *search, ab_frame *frame, const bk_state *state,
                          int32_t ply)
{
    const bk_rules *rules = search->rules;
    const int32_t win_now = AB_WIN - ply;
    frame->least = 1 - win_now;
    frame->most = win_now - 1;
    /* Unless it can show a loss, the answer is worth its cost only in a hunt for a quicker win. */
    if (search->use_knowledge && rules->advice.soonest_win &&
        (rules->advice.latest_loss || frame->alpha > AB_SLOWEST_WIN)) {
        int32_t moves = rules->advice.soonest_win(rules, state, frame->player);
        frame->most = moves == BK_NEVER ? 0 : win_now - moves;
    }
    if (frame->most == 0 && rules->advice.latest_loss) {
        int32_t moves = rules->advice.latest_loss(rules, state);
        frame->most = moves == BK_NEVER ? 0 : moves - win_now;
    }
}

/* Whether the table settles a frame. If not, it may still give proofs, and a move to try first. */
static bool recall(const ab_tree *tree, ab_frame *frame, int32_t ply)
{
    const bk_table_entry entry = bk_recall(&tree->search->rules->advice, &tree->table, frame->key);
    if (!entry.effort) {
        return false;
    }
    int32_t lower = shift_win(entry.lower, -ply);
    int32_t upper = shift_win(entry.upper, -ply);
    int32_t least = lower > AB_SLOWEST_WIN ? lower : ab_least_value(entry.proof / 3 - 1);
    int32_t most = upper < -AB_SLOWEST_WIN ? upper : -ab_least_value(1 - entry.proof % 3);
    frame->least = BK_MAX(frame->least, least);
    frame->most = BK_MIN(frame->most, most);
    frame->best_move = entry.move;
    if (entry.effort < frame->depth) {
        return settle(frame, frame->least, frame->most);
    }
    lower = BK_MAX(frame->least, BK_MIN(lower, frame->most));
    return settle(frame, lower, BK_MIN(frame->most, BK_MAX(upper, lower)));
}

static void remember(ab_tree *tree, const ab_frame *frame, int32_t ply)
{
    const ab_result *result = &frame->result;
    int32_t lower = result->value > frame->first_alpha ? result->value : frame->least;
    int32_t upper = result->value < frame->beta ? result->value : frame->most;
    bk_table_entry entry = {.key = frame->key,
                            .lower = (int16_t)shift_win(lower, ply),
                            .upper = (int16_t)shift_win(upper, ply),
                            .move = (int16_t)frame->best_move,
                            .effort = (uint8_t)frame->depth,
                            .proof = (uint8_t)(3 * (result->worst + 1) + result->best + 1)};
    bk_remember(&tree->search->rules->advice, &tree->table, &entry);
}

/* Else a win that was found at the horizon could be out of sight one move later. */
int32_t bk_alphabeta_list(const bk_search *search, const bk_state *state, bk_candidate *list,
                          bool *complete)
{
    const bk_rules *rules = search->rules;
    int32_t count = bk_list_candidates(rules, state, search->use_knowledge, list, complete);
    if (*complete || !rules->advice.forcing) {
        return count;
    }
    bool is_compelled = false;
    const bk_candidate *forcing = &list[count];
    for (int32_t left = rules->advice.forcing(rules, state, &list[count], &is_compelled); left > 0;
         left--) {
        count = bk_add_move(list, count, (bk_candidate){forcing++->move, 1});
    }
    return count;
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
static bool open_horizon(ab_tree *tree, ab_frame *frame, int32_t ply, bool has_room)
{
    const bk_state *state = state_at(tree, ply);
    const bk_search *search = tree->search;
    const bk_rules *rules = search->rules;
    if (has_room && search->use_knowledge && rules->advice.forcing) {
        frame->count =
            rules->advice.forcing(rules, state, &tree->moves[frame->first], &frame->complete);
    }
    if (frame->complete) {
        return true;
    }
    frame->result = (ab_result){bk_alphabeta_estimate(tree, ply, frame->player), -1, 1};
    apply_proofs(frame);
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
        /* The table would carry such a draw over to paths on which it is none. */
        bool is_doubtful = outcome == BK_DRAW && bk_is_drawn_by_its_past(rules, state);
        frame->result = is_doubtful ? (ab_result){0, -1, 1}
                                    : certain(bk_outcome_sign(outcome, frame->player), ply);
        return false;
    }
    if (frame->depth > 0) {
        frame->key = rules->hash(rules, state);
        bk_table_expect(&tree->table, frame->key);
    }
    if (search->use_knowledge && rules->advice.verdict &&
        (outcome = rules->advice.verdict(rules, state))) {
        int32_t moves = rules->advice.soonest_win && outcome != BK_DRAW
                            ? rules->advice.soonest_win(rules, state, outcome - BK_FIRST_WINS)
                            : VERDICT_PLIES;
        frame->result = certain(bk_outcome_sign(outcome, frame->player), ply + moves);
        return false;
    }
    consult_rules(search, frame, state, ply);
    if (settle(frame, frame->least, frame->most)) {
        return false;
    }
    bool has_room =
        ply + 1 < tree->ply_limit && frame->first + 2 * rules->move_space <= tree->move_capacity;
    if (frame->depth <= 0 || !has_room) {
        return open_horizon(tree, frame, ply, has_room);
    }
    if (recall(tree, frame, ply)) {
        return false;
    }
    bk_candidate *list = &tree->moves[frame->first];
    frame->count = bk_alphabeta_list(search, state, list, &frame->complete);
    if (!search->use_knowledge || bk_form_helps(rules)) {
        bk_sort_by_form(&tree->forms[frame->player], list, frame->count);
    }
    promote(list, frame->count, 1, tree->killers[ply]);
    promote(list, frame->count, 0, frame->best_move);
    return true;
}

/* Late moves of a well-ordered list are seldom best, so they get a shallower look first. */
static int32_t reduction(const ab_tree *tree, const ab_frame *frame)
{
    const bk_search *search = tree->search;
    if (frame->depth < 3 || frame->index < 3 || !search->use_knowledge ||
        !search->rules->advice.candidates || frame->alpha > AB_SLOWEST_WIN) {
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
    child->index = child->postponed = 0;
    child->stage = AB_FULL;
    child->best_move = -1;
    child->result = (ab_result){-AB_INFINITY, -1, -1};
    child->complete = false;
    return child;
}

/* A loss is proved only when the moves that were left out of the shortlist lose too, and a pass. */
static void widen(ab_tree *tree, ab_frame *frame)
{
    const bk_rules *rules = tree->search->rules;
    bk_candidate *list = &tree->moves[frame->first];
    if (!frame->complete) {
        frame->count = bk_add_other_moves(rules, state_at(tree, tree->ply), list, frame->count);
    }
    if (frame->index == frame->count) {
        frame->count = bk_add_pass(rules, list, frame->count);
    }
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
    bk_candidate *list = &tree->moves[frame->first];
    bk_claims *claims = frame->depth >= SHARED_DEPTH ? tree->search->claims : NULL;
    frame->index++;
    if (tree->ply == 0) {
        return true;
    }
    if (claims) {
        bk_release(claims, frame->key, list[frame->index - 1].move);
    }
    bool is_cut = frame->alpha >= frame->beta || result->value >= frame->most;
    if (is_cut) {
        tree->killers[tree->ply] = frame->best_move;
        bk_note_form(&tree->forms[frame->player], list, frame->index - 1);
    } else if (frame->index == frame->count && result->best < 0) {
        widen(tree, frame);
    }
    if (frame->index < frame->count && !is_cut) {
        if (claims) {
            bk_claim_next(claims, frame->key, list + frame->index, frame->count - frame->index,
                          &frame->postponed);
        }
        frame->stage = reduction(tree, frame) > 0 ? AB_REDUCED : AB_NARROW;
        return false;
    }
    if (frame->index < frame->count || !frame->complete) {
        result->best = 1;
    }
    apply_proofs(frame);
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
