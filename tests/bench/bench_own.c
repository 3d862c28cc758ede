/* What the library adds to the cost of the example games. */
#include "bench.h"

#include <stdio.h>
#include <string.h>

/* The build gives each file's bk_exported_rules() a name of its own. */
const bk_ruleset *breakthrough_rules(int32_t index);
const bk_ruleset *hex_rules(int32_t index);
const bk_ruleset *pig_rules(int32_t index);
const bk_ruleset *reversi_rules(int32_t index);

enum { ROUNDS = 9 };

static uint64_t next_random(uint64_t *seed)
{
    uint64_t mixed = *seed += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ mixed >> 32) * 0xd6e8feb86659fd93U;
    return mixed ^ mixed >> 32;
}

static int32_t below(int32_t limit, uint64_t *seed)
{
    return (int32_t)((next_random(seed) >> 32) * (uint64_t)limit >> 32);
}

static void throw_dice(const bk_ruleset *rules, const bk_setup *setup, void *state, uint64_t *seed)
{
    static int32_t weights[BK_MOST_LISTED];
    for (int32_t count = 0; (count = rules->dice(setup, state, weights)) > 0;) {
        int32_t total = 0;
        for (int32_t i = 0; i < count; i++) {
            total += weights[i];
        }
        int32_t drawn = below(total, seed);
        int32_t result = 0;
        for (int32_t i = 0; i < count; i++) {
            drawn -= weights[i];
            result += drawn >= 0;
        }
        rules->roll(setup, state, result);
    }
}

/* It checks nothing and records nothing. Returns the number of moves made. */
static int64_t play_bare(const bk_ruleset *rules, const bk_setup *setup, int32_t games)
{
    static uint64_t state[128];
    static bk_move moves[BK_MOST_LISTED];
    uint64_t seed = 1;
    int64_t played = 0;
    must(setup->state_size <= (int32_t)sizeof state, "room for the state");
    for (int32_t game = 0; game < games; game++) {
        memset(state, 0, (size_t)setup->state_size);
        rules->start(setup, state);
        for (; rules->outcome(setup, state) == BK_ONGOING; played++) {
            rules->apply(setup, state,
                         rules->random_move
                             ? rules->random_move(setup, state, next_random(&seed))
                             : moves[below(rules->moves(setup, state, moves), &seed)]);
            if (rules->dice) {
                throw_dice(rules, setup, state, &seed);
            }
        }
    }
    return played;
}

static void compare(const bk_ruleset *rules)
{
    bk_setup setup = {.players = 2};
    for (int32_t i = 0; rules->keys && rules->keys[i].name; i++) {
        setup.keys[i] = rules->keys[i].usual;
    }
    bk_error error;
    bk_catalog *catalog = bk_catalog_new();
    must(!rules->configure(&setup) && bk_catalog_add(catalog, rules, &error) == BK_OK, rules->name);
    bk_game *game =
        bk_catalog_open_game(catalog, rules->name, (int32_t)strlen(rules->name), NULL, &error);
    must(game != NULL, error.message);

    /* The two take turns, and the best round of each counts, so that both meet the same machine. */
    double bare = 0;
    double simulated = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        double began = cpu_seconds();
        double moves = (double)play_bare(rules, &setup, scaled(20000));
        bare = larger(bare, moves / (cpu_seconds() - began));
        began = cpu_seconds();
        moves = (double)simulate(game, "random", scaled(20000), 1);
        simulated = larger(simulated, moves / (cpu_seconds() - began));
    }
    char name[96];
    snprintf(name, sizeof name, "%s: %.1f of %.1f M moves/s", rules->name, simulated / 1e6,
             bare / 1e6);
    show_at_least(name, 100 * simulated / bare, "%", 70);
    bk_game_free(game);
    bk_catalog_free(catalog);
}

void bench_own(void)
{
    compare(reversi_rules(0));
    compare(hex_rules(0));
    compare(breakthrough_rules(0));
    compare(pig_rules(0));
}
