/* Rules that pass every call on to a toy, and spoil some of the results. */
#ifndef TESTS_SABOTEUR_H
#define TESTS_SABOTEUR_H

#include "toys.h"

#include "base/compiler.h"
#include "base/random.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>

/* No function has more kinds of bad result. */
enum { BAD_KINDS = 5 };

static struct {
    bk_ruleset toy;
    /* Result number `doomed`, from 1, is bad in the way `kind`. Only those that can be are counted.
     */
    atomic_int results, doomed, kind;
    atomic_int late_calls; /* made after it */
    /* One result in `whim` is well formed, but made up; or none for 0. */
    int32_t whim;
    atomic_uint draws;
} saboteur;

static void doom(int32_t result, int32_t kind)
{
    saboteur.results = saboteur.late_calls = 0;
    saboteur.doomed = result;
    saboteur.kind = kind;
}

static void note_call(void)
{
    saboteur.late_calls += saboteur.doomed > 0 && saboteur.results >= saboteur.doomed;
}

static bool strikes(void)
{
    note_call();
    return ++saboteur.results == saboteur.doomed;
}

static int32_t made_up(int32_t count)
{
    return (int32_t)(bk_random_at(1, saboteur.draws++) % (uint64_t)count);
}

static bool lies(void)
{
    return saboteur.whim > 0 && made_up(saboteur.whim) == 0;
}

#define ONE_OF(...)                                                                                \
    ((int32_t[]){__VA_ARGS__}[saboteur.kind % BK_LENGTH(((int32_t[]){__VA_ARGS__}))])

static const char *bad_configure(bk_setup *setup)
{
    const char *refusal = saboteur.toy.configure(setup);
    int32_t *fields[BAD_KINDS] = {&setup->state_size, &setup->players, &setup->rows,
                                  &setup->other_moves, &setup->longest_game};
    setup->longest_game = saboteur.whim > 0 ? 200 : setup->longest_game;
    if (strikes()) {
        *fields[saboteur.kind] = ONE_OF(0, 9, 33, INT32_MAX, BK_RULES_FAILED);
    }
    return refusal;
}

static void bad_start(const bk_setup *setup, void *state)
{
    note_call();
    saboteur.toy.start(setup, state);
}

static int32_t bad_player(const bk_setup *setup, const void *state)
{
    if (strikes()) {
        return ONE_OF(-1, setup->players, BK_RULES_FAILED, 1 << 16, INT32_MAX);
    }
    return lies() ? made_up(setup->players) : saboteur.toy.player(setup, state);
}

static int32_t bad_moves(const bk_setup *setup, const void *state, bk_move *moves)
{
    if (strikes()) {
        moves[0] = ONE_OF(0, 0, 0, -1, INT16_MAX);
        return ONE_OF(0, BK_MOST_LISTED + 1, BK_RULES_FAILED, 1, 1);
    }
    if (!lies()) {
        return saboteur.toy.moves(setup, state, moves);
    }
    int32_t count =
        1 + made_up(setup->other_moves > 0 ? setup->other_moves : setup->rows * setup->cols);
    for (int32_t i = 0; i < count; i++) {
        moves[i] = i;
    }
    return count;
}

static void bad_apply(const bk_setup *setup, void *state, bk_move move)
{
    note_call();
    if (!lies()) {
        saboteur.toy.apply(setup, state, move);
    }
}

static int32_t bad_outcome(const bk_setup *setup, const void *state)
{
    if (strikes()) {
        return ONE_OF(-1, BK_WINS(setup->players), setup->players > 1 ? BK_LOST : BK_DRAW,
                      BK_RULES_FAILED, 1 << 16);
    }
    int32_t outcome = saboteur.toy.outcome(setup, state);
    if (lies()) {
        return outcome == BK_ONGOING ? BK_FIRST_WINS : BK_ONGOING;
    }
    return outcome;
}

static void bad_cells(const bk_setup *setup, const void *state, int32_t *contents)
{
    saboteur.toy.cells(setup, state, contents);
    if (strikes()) {
        contents[ONE_OF(0, 1, setup->rows * setup->cols - 1)] = ONE_OF(BK_RULES_FAILED, -2, 9);
    } else if (lies()) {
        contents[0] = made_up(4) - 1;
    }
}

static int32_t bad_score(const bk_setup *setup, const void *state, int32_t player)
{
    if (strikes()) {
        return BK_RULES_FAILED;
    }
    return lies() ? INT32_MAX * (made_up(3) - 1) : saboteur.toy.score(setup, state, player);
}

static int32_t bad_describe(const bk_setup *setup, const void *state, char *text, int32_t capacity)
{
    return strikes() ? ONE_OF(-1, BK_RULES_FAILED)
                     : saboteur.toy.describe(setup, state, text, capacity);
}

static const char *bad_why_illegal(const bk_setup *setup, const void *state, bk_move move)
{
    note_call();
    return saboteur.toy.why_illegal(setup, state, move);
}

static int32_t bad_write_move(const bk_setup *setup, bk_move move, char *text, int32_t capacity)
{
    if (!strikes()) {
        return saboteur.toy.write_move(setup, lies() ? 0 : move, text, capacity);
    }
    memset(text, ONE_OF('a', 'a', 'a', ',', '\n'), (size_t)capacity);
    text[1] = saboteur.kind < 3 ? 'a' : '\0';
    return ONE_OF(BK_RULES_FAILED, capacity, 2, 1, 1);
}

static bk_move bad_read_move(const bk_setup *setup, const char *text)
{
    if (strikes()) {
        return ONE_OF(-2, setup->other_moves, BK_RULES_FAILED);
    }
    return lies() ? made_up(3) - 1 : saboteur.toy.read_move(setup, text);
}

static int32_t bad_dice(const bk_setup *setup, const void *state, int32_t *weights)
{
    int32_t count = saboteur.toy.dice(setup, state, weights);
    if (strikes()) {
        weights[0] = ONE_OF(1, 1, 0, -1, INT32_MAX);
        weights[1] = ONE_OF(1, 1, 0, 5, 1);
        return ONE_OF(BK_RULES_FAILED, BK_MOST_LISTED + 1, 2, 2, 2);
    }
    return lies() ? 4 - count : count;
}

static void bad_roll(const bk_setup *setup, void *state, int32_t result)
{
    note_call();
    saboteur.toy.roll(setup, state, result);
}

static int32_t bad_evaluate(const bk_setup *setup, const void *state)
{
    if (strikes()) {
        return BK_RULES_FAILED;
    }
    return lies() ? INT32_MAX * (made_up(3) - 1) : saboteur.toy.evaluate(setup, state);
}

static bk_move bad_random_move(const bk_setup *setup, const void *state, uint64_t random)
{
    return strikes() ? ONE_OF(-1, setup->rows * setup->cols, BK_RULES_FAILED)
                     : saboteur.toy.random_move(setup, state, random);
}

static uint64_t bad_hash(const bk_setup *setup, const void *state)
{
    note_call();
    return lies() ? (uint64_t)made_up(2) : saboteur.toy.hash(setup, state);
}

static int32_t bad_payoff(const bk_setup *setup, const void *state, int32_t player)
{
    if (strikes()) {
        return BK_RULES_FAILED;
    }
    return lies() ? INT32_MAX * (made_up(3) - 1) : saboteur.toy.payoff(setup, state, player);
}

static int32_t bad_forfeit(const bk_setup *setup, const void *state, int32_t quitter,
                           int32_t player)
{
    return strikes() ? BK_RULES_FAILED : saboteur.toy.forfeit(setup, state, quitter, player);
}

static void bad_view(const bk_setup *setup, void *state, int32_t player)
{
    note_call();
    saboteur.toy.view(setup, state, lies() ? made_up(setup->players) : player);
}

static void bad_resample(const bk_setup *setup, void *state, int32_t player, uint64_t random)
{
    note_call();
    saboteur.toy.resample(setup, state, lies() ? made_up(setup->players) : player, random);
}

static const char *bad_position(const bk_setup *setup, void *state, const int32_t *cells,
                                const char *text)
{
    note_call();
    return lies() ? "not this time" : saboteur.toy.position(setup, state, cells, text);
}

static int32_t bad_mid_turn(const bk_setup *setup, const void *state)
{
    if (strikes()) {
        return ONE_OF(-1, BK_RULES_FAILED);
    }
    return lies() ? made_up(2) : saboteur.toy.mid_turn(setup, state);
}

static int32_t bad_events(const bk_setup *setup, const void *state, bk_move move,
                          bk_change *changes)
{
    int32_t count = saboteur.toy.events(setup, state, move, changes);
    if (strikes()) {
        changes->kind =
            ONE_OF(BK_EVENT_MOVE, BK_EVENT_MOVE, BK_EVENT_DICE, BK_EVENT_MOVE, BK_EVENT_PLACE);
        changes->source = saboteur.kind == 3 ? setup->cols : changes->source;
        changes->contents = INT32_MAX;
        return ONE_OF(BK_RULES_FAILED, BK_MOST_CHANGES + 1, 1, 1, 1);
    }
    changes->cell = lies() ? made_up(setup->cols) : changes->cell;
    return count;
}

static int32_t bad_zone(const bk_setup *setup, const void *state, int32_t zone, int32_t player,
                        int32_t *items)
{
    if (strikes()) {
        return ONE_OF(BK_RULES_FAILED, -1, BK_MOST_ITEMS + 1);
    }
    int32_t count = saboteur.toy.zone(setup, state, zone, player, items);
    items[0] = lies() ? INT32_MAX * (made_up(3) - 1) : items[0];
    return count;
}

#define SPOIL(function) rules.function = rules.function ? bad_##function : NULL

static bk_ruleset sabotage(const bk_ruleset *toy)
{
    bk_ruleset rules = saboteur.toy = *toy;
    SPOIL(configure);
    SPOIL(start);
    SPOIL(player);
    SPOIL(moves);
    SPOIL(apply);
    SPOIL(outcome);
    SPOIL(cells);
    SPOIL(score);
    SPOIL(describe);
    SPOIL(why_illegal);
    SPOIL(write_move);
    SPOIL(read_move);
    SPOIL(dice);
    SPOIL(roll);
    SPOIL(evaluate);
    SPOIL(random_move);
    SPOIL(hash);
    SPOIL(payoff);
    SPOIL(forfeit);
    SPOIL(view);
    SPOIL(resample);
    SPOIL(position);
    SPOIL(mid_turn);
    SPOIL(events);
    SPOIL(zone);
    return rules;
}

#endif
