/* Playing a host's game. Whatever its functions return is checked before anything relies on it. */
#include "games/foreign/judge.h"

#include "base/bits.h"

#include <string.h>

static void finish_move(const bk_rules *base, bk_state *state)
{
    if (judge(foreign_of(base), state, NULL)) {
        ask_whose_turn(foreign_of(base), state);
    }
}

static bk_status start(const bk_rules *base, bk_state *any, uint64_t seed)
{
    const foreign_rules *rules = foreign_of(base);
    foreign_state *state = memset(any, 0, base->state_size);
    state->dice.state = bk_mix(base->has_chance ? seed : 0);
    if (is_sound(rules)) {
        rules->own.start(&rules->setup, state->own);
    }
    if (*rules->position && bk_foreign_set_position(rules, state)) {
        blame(rules, "position() took a position one time, and not another");
    }
    finish_move(base, state);
    return is_sound(rules) ? BK_OK : BK_ERROR_RULES;
}

static BK_NOINLINE bool apply_with_events(const foreign_rules *rules, foreign_state *state,
                                          bk_move move, bk_sink *sink)
{
    foreign_picture picture;
    bk_foreign_begin_picture(&picture, rules, state, sink);
    bool is_shown = bk_foreign_show_own(&picture, rules, state, move);
    if (is_sound(rules)) {
        rules->own.apply(&rules->setup, state->own, move);
    }
    bk_foreign_show(&picture, rules, state, is_shown ? -1 : move);
    return judge(rules, state, &picture);
}

static void apply(const bk_rules *base, bk_state *any, bk_move move, bk_sink *sink)
{
    const foreign_rules *rules = foreign_of(base);
    foreign_state *state = any;
    if (!is_sound(rules) || state->outcome != BK_ONGOING) {
        bk_foreign_abandon(rules, state, "the same moves ended the game one time, and not another");
        return;
    }
    state->moves_played++;
    if (!sink) {
        rules->own.apply(&rules->setup, state->own, move);
    }
    if (sink ? apply_with_events(rules, state, move, sink) : judge(rules, state, NULL)) {
        ask_whose_turn(rules, state);
    }
}

static bool apply_up_to_dice(const bk_rules *base, bk_state *any, bk_move move)
{
    const foreign_rules *rules = foreign_of(base);
    foreign_state *state = any;
    int32_t weights[BK_MOST_LISTED];
    if (is_sound(rules)) {
        state->moves_played++;
        rules->own.apply(&rules->setup, state->own, move);
        if (rules->own.dice(&rules->setup, state->own, weights) != 0) {
            return true;
        }
    }
    finish_move(base, state);
    return false;
}

/* Gives 0 for a fault. */
BK_INLINE int32_t ask_for_moves(const foreign_rules *rules, const foreign_state *state,
                                bk_move *list)
{
    int32_t count = rules->own.moves(&rules->setup, state->own, list);
    if (count < 1 || count > BK_MOST_LISTED) {
        blame(rules,
              count == 0
                  ? "moves() gave no move in a game that goes on: end the game, or list a pass"
                  : "moves() must return how many moves it has listed, from 1 to 4096");
        return 0;
    }
    return count;
}

/* Puts a list in ascending order, by a bit for each move number. */
static BK_NOINLINE void sort_moves(const foreign_rules *rules, bk_move *list, int32_t count)
{
    uint64_t listed[BK_MOVE_SPACE_LIMIT / 64 + 1];
    int32_t words = rules->base.move_space / 64 + 1;
    memset(listed, 0, (size_t)words * sizeof *listed);
    for (int32_t i = 0; i < count; i++) {
        uint64_t bit = (uint64_t)1 << (list[i] & 63);
        if (list[i] < 0 || list[i] >= rules->base.move_space || listed[list[i] >> 6] & bit) {
            blame(rules,
                  "moves() listed a move twice, or a number that is not one of the game's moves");
            return;
        }
        listed[list[i] >> 6] |= bit;
    }
    for (int32_t word = 0; word < words; word++) {
        for (uint64_t bits = listed[word]; bits; bits &= bits - 1) {
            *list++ = 64 * word + bk_first_bit(bits);
        }
    }
}

static bk_status holdup(const bk_rules *base, const bk_state *any)
{
    (void)base;
    const foreign_state *state = any;
    if (state->flags & IS_THROW_DUE) {
        return BK_ERROR_THROW_DUE;
    }
    return state->viewer && state->viewer != 1 + state->player ? BK_ERROR_HIDDEN : BK_OK;
}

/* Any state that fits the mover's view has the same moves. */
static BK_NOINLINE int32_t ask_in_view(const foreign_rules *rules, const foreign_state *view,
                                       bk_move *list)
{
    foreign_room room;
    const foreign_state *whole = bk_foreign_imagine(rules, view, &room);
    return is_sound(rules) ? ask_for_moves(rules, whole, list) : 0;
}

/* After a fault there is always one move, since every search counts on that. */
static int32_t moves(const bk_rules *base, const bk_state *any, bk_move *out)
{
    const foreign_rules *rules = foreign_of(base);
    const foreign_state *state = any;
    bk_move list[BK_MOST_LISTED];
    int32_t count = 0;
    if (is_sound(rules) && state->outcome == BK_ONGOING && holdup(base, state) == BK_OK) {
        count = state->viewer ? ask_in_view(rules, state, list) : ask_for_moves(rules, state, list);
    }
    bool is_in_order = count == 0 || (list[0] >= 0 && list[count - 1] < base->move_space);
    for (int32_t i = 1; i < count; i++) {
        is_in_order &= list[i - 1] < list[i];
    }
    if (!is_in_order) {
        sort_moves(rules, list, count);
    }
    if (!is_sound(rules)) {
        list[0] = 0;
        count = 1;
    }
    if (out) {
        memcpy(out, list, (size_t)count * sizeof *list);
    }
    return count;
}

static bk_status check(const bk_rules *base, const bk_state *state, bk_move move)
{
    bk_move list[BK_MOST_LISTED];
    int32_t count = moves(base, state, list);
    while (count > 0 && list[count - 1] != move) {
        count--;
    }
    bk_status refusal = holdup(base, state) < 0 ? holdup(base, state) : BK_ERROR_ILLEGAL;
    return bk_is_faulty(base) ? BK_ERROR_RULES : count > 0 ? BK_OK : refusal;
}

/* Of each list, only the move that is drawn is checked, and nobody asks whose turn it is. */
static int32_t playout(const bk_rules *base, bk_state *any, bk_random *random, bk_move *trace)
{
    const foreign_rules *rules = foreign_of(base);
    foreign_state *state = any;
    bk_move list[BK_MOST_LISTED];
    int32_t room = trace ? BK_MIN(base->move_space, BK_LIST_LIMIT) : 0;
    int32_t played = 0;
    bk_random draws = *random;
    if (!is_sound(rules)) {
        bk_foreign_abandon(rules, state, NULL);
    }
    for (bool goes_on = state->outcome == BK_ONGOING; goes_on; played++) {
        bk_move move = -1;
        if (rules->own.random_move) {
            move = rules->own.random_move(&rules->setup, state->own, bk_random_next(&draws));
        } else {
            int32_t count = ask_for_moves(rules, state, list);
            move = count > 0 ? list[bk_random_below(&draws, count)] : -1;
        }
        if (move < 0 || move >= base->move_space) {
            bk_foreign_abandon(
                rules, state,
                rules->own.random_move
                    ? "random_move() gave a number that is not one of the game's moves"
                    : "moves() listed a number that is not one of the game's moves");
            break;
        }
        if (played < room) {
            trace[played] = move;
        }
        state->moves_played++;
        rules->own.apply(&rules->setup, state->own, move);
        goes_on = judge(rules, state, NULL);
    }
    *random = draws;
    return played;
}

static void end(const bk_rules *base, bk_state *any, int32_t outcome)
{
    (void)base;
    foreign_state *state = any;
    state->outcome = (uint8_t)outcome;
    state->flags = 0;
}

static void forfeit(const bk_rules *base, bk_state *any, int32_t quitter)
{
    const foreign_rules *rules = foreign_of(base);
    foreign_state *state = any;
    state->outcome = BK_OVER;
    state->flags = HAS_PAYOFFS;
    for (int32_t player = 0; player < base->players && is_sound(rules); player++) {
        int32_t payoff = rules->own.forfeit(&rules->setup, state->own, quitter, player);
        payoffs_in(rules, state)[player] = payoff;
        if (payoff == BK_RULES_FAILED) {
            bk_foreign_abandon(rules, state, "forfeit() failed");
        }
    }
}

void bk_foreign_fill_play(foreign_rules *rules)
{
    bk_rules *base = &rules->base;
    base->start = start;
    base->moves = moves;
    base->check = check;
    base->apply = apply;
    base->playout = playout;
    base->end = end;
    base->course.holdup = holdup;
    base->course.apply_up_to_dice = rules->own.dice ? apply_up_to_dice : NULL;
    base->course.throw_dice = rules->own.dice ? finish_move : NULL;
    base->course.forfeit = rules->own.forfeit ? forfeit : NULL;
}
