/*
 * The first moves: listing them, proving what can be proved, and comparing the rest. Where there
 * are too few games for them all, heats choose some for a final. The best of many heats is partly
 * the luckiest, so only the fresh games of the final count toward a verdict.
 */
#include "analysis/study/balance/balance.h"

#include "base/memory.h"
#include "boardkit/history.h"

enum {
    MOST_TURNS = 1024, /* with more whole turns than this, their first parts stand for them */
    FAIR_GAMES = 40,   /* for an opening in the final */
    LEAST_FINALISTS = 4,
    MOST_MISSES = 3, /* of the solver, before it is spared the other openings */
    HEATS_SERIES = BK_TRIALS + 1,
    FINAL_SERIES
};

typedef struct position_facts {
    uint64_t key, offer_key;
} position_facts;

static int32_t find_keys(const bk_rules *rules, const bk_game *game, void *data)
{
    uint64_t hash = rules->advice.symmetric_hash ? rules->advice.symmetric_hash(rules, game->state)
                                                 : rules->hash(rules, game->state);
    *(position_facts *)data =
        (position_facts){bk_random_at(hash, (uint64_t)rules->player(rules, game->state)),
                         bk_offer_key(rules, game->state)};
    return BK_OK;
}

/* Whether a move always leads to the same position. */
static bool is_foreseeable(const bk_variant *variant)
{
    return variant->has_one_start && !variant->game->outline.has_chance;
}

/* `after` is the game with the turn played, or NULL if that could go several ways. */
static bk_status add_opening(bk_variant *variant, const bk_turn *turn, const bk_game *after,
                             bk_error *error)
{
    int32_t index = variant->opening_count;
    bk_opening *openings =
        bk_grow(variant->openings, &variant->opening_capacity, index + 1, sizeof *openings);
    if (!openings) {
        return BK_ERROR_MEMORY;
    }
    variant->openings = openings;
    bk_opening *added = &openings[index];
    *added = (bk_opening){.turn = *turn, .original = after ? 0 : index};
    position_facts facts = {0};
    int32_t result = after ? bk_game_ask(after, find_keys, &facts, error) : BK_OK;
    if (result == BK_OK) {
        result = turn->count > 1 ? bk_game_turn_text(after, variant->game->history.cursor,
                                                     added->text, sizeof added->text)
                                 : bk_game_format_move(variant->game, turn->parts[0], added->text,
                                                       sizeof added->text);
    }
    bk_make_printable(added->text);
    added->key = facts.key;
    while (after && openings[added->original].key != added->key) {
        added->original++;
    }
    variant->opening_count++;
    variant->original_count += added->original == index;
    return BK_MIN(result, BK_OK);
}

/* Adds each way to go on with `turn`, which `game` has played. It leaves the game as it was. */
// NOLINTNEXTLINE(misc-no-recursion): a turn has BK_PART_LIMIT parts at most
static bk_status add_turns(bk_variant *variant, bk_game *game, bk_turn turn, int32_t most_parts,
                           bk_error *error)
{
    int32_t cursor = game->history.cursor;
    bk_move *moves = bk_alloc(BK_LIST_LIMIT * sizeof *moves);
    int32_t count = moves ? bk_game_legal_moves(game, moves, BK_LIST_LIMIT) : BK_ERROR_MEMORY;
    bk_status status = BK_MIN(count, BK_OK);
    turn.count++;
    for (int32_t i = 0; i < count && status == BK_OK; i++) {
        turn.parts[turn.count - 1] = moves[i];
        if (!is_foreseeable(variant)) {
            status = add_opening(variant, &turn, NULL, error);
            continue;
        }
        status = bk_game_record(game, bk_step_of(BK_STEP_MOVE, (uint64_t)moves[i]), BK_QUIETLY);
        if (status == BK_OK && turn.count < most_parts && bk_game_mid_turn(game) > 0) {
            status = add_turns(variant, game, turn, most_parts, error);
        } else if (status == BK_OK) {
            bool is_too_many = most_parts > 1 && variant->opening_count == MOST_TURNS;
            status = is_too_many ? BK_ERROR_LIMIT : add_opening(variant, &turn, game, error);
        }
        status = status < 0 ? status : bk_game_seek(game, cursor);
    }
    bk_free(moves);
    return status;
}

static bk_status list_turns(bk_variant *variant, int32_t most_parts, bk_error *error)
{
    variant->opening_count = variant->original_count = 0;
    bk_game *game = bk_game_clone(variant->game);
    bk_status status =
        game ? add_turns(variant, game, (bk_turn){{0}, 0}, most_parts, error) : BK_ERROR_MEMORY;
    bk_game_free(game);
    return status;
}

bk_status bk_variant_list_openings(bk_variant *variant, bk_error *error)
{
    position_facts facts;
    bk_status status = bk_game_ask(variant->game, find_keys, &facts, error);
    if (status < 0) {
        return status;
    }
    variant->mover = bk_game_player(variant->game);
    variant->has_one_offer &= facts.offer_key == variant->pilot.bouts->offer_key;
    if (!variant->has_one_offer) {
        return BK_OK;
    }
    status = list_turns(variant, bk_game_mid_turn(variant->game) > 0 ? 1 : BK_PART_LIMIT, error);
    return status == BK_ERROR_LIMIT ? list_turns(variant, 1, error) : status;
}

static bk_status prove_start(bk_variant *variant, const bk_study *study, bk_error *error)
{
    bk_proof proof;
    bk_status status = bk_study_prove(study, variant->game, 1, &proof, error);
    if (status < 0) {
        return status;
    }
    variant->proved = proof.outcome;
    variant->misses = proof.outcome == BK_ONGOING ? MOST_MISSES : 0;
    bool is_lost = bk_payoff_of_outcome(proof.outcome, variant->mover) < 0;
    for (int32_t i = 0; i < variant->opening_count; i++) {
        const bk_opening *opening = &variant->openings[i];
        if (is_lost || (opening->turn.count == 1 && opening->turn.parts[0] == proof.best)) {
            variant->openings[opening->original].proved = proof.outcome;
        }
    }
    return BK_OK;
}

static bk_status prove_opening(bk_variant *variant, int32_t index, const bk_study *study,
                               bk_error *error)
{
    bk_opening *opening = &variant->openings[index];
    if (opening->original != index || opening->proved != BK_ONGOING) {
        return BK_OK;
    }
    bk_game *game = bk_game_clone(variant->game);
    bk_status status = game ? BK_OK : BK_ERROR_MEMORY;
    for (int32_t part = 0; part < opening->turn.count && status == BK_OK; part++) {
        status = bk_game_play(game, opening->turn.parts[part]);
    }
    bk_proof proof = {BK_ONGOING, -1};
    status = status < 0 ? status : bk_study_prove(study, game, 1, &proof, error);
    bk_game_free(game);
    opening->proved = proof.outcome;
    variant->misses += status == BK_OK && proof.outcome == BK_ONGOING;
    return status;
}

int32_t bk_variant_prove(bk_variant *variant, const bk_study *study, bk_error *error)
{
    if (!is_foreseeable(variant) || !bk_can_be_solved(variant->game) ||
        variant->proofs > variant->opening_count || variant->misses == MOST_MISSES) {
        return BK_DONE;
    }
    bk_status status = variant->proofs == 0
                           ? prove_start(variant, study, error)
                           : prove_opening(variant, variant->proofs - 1, study, error);
    variant->proofs += status == BK_OK;
    return status < 0 ? status : BK_BUSY;
}

/* Each needs a game in the heats, which get half of them all. */
int32_t bk_games_for_openings(const bk_variant *variant)
{
    return (2 * variant->original_count + BK_OPENING_SHARE - 1) / BK_OPENING_SHARE;
}

int32_t bk_opening_games(const bk_variant *variant, int32_t games)
{
    bool are_compared = variant->original_count > 1 && games >= bk_games_for_openings(variant);
    return are_compared ? BK_OPENING_SHARE * games : 0;
}

static bk_status plan_races(bk_variant *variant, int32_t games)
{
    int32_t count = variant->original_count;
    variant->entrants = bk_alloc(2 * (size_t)count * sizeof(bk_turn));
    if (!variant->entrants) {
        return BK_ERROR_MEMORY;
    }
    bool has_heats = count > LEAST_FINALISTS && games < count * FAIR_GAMES;
    int32_t finalists = has_heats ? BK_MAX(games / 2 / FAIR_GAMES, LEAST_FINALISTS) : count;
    variant->heat_games = has_heats ? games / 2 / count * count : 0;
    variant->final_games = (games - variant->heat_games) / finalists * finalists;

    bk_trial race = variant->trials[BK_EVEN_TRIAL];
    race.bouts = NULL;
    race.count = race.capacity = 0;
    race.ms = 0;
    variant->heats = variant->final = race;
    variant->heats.series = HEATS_SERIES;
    variant->heats.openings = variant->entrants;
    variant->final.series = FINAL_SERIES;
    variant->final.opening_count = finalists;
    for (int32_t i = 0; i < variant->opening_count; i++) {
        if (variant->openings[i].original == i) {
            variant->entrants[variant->heats.opening_count++] = variant->openings[i].turn;
        }
    }
    return BK_OK;
}

/* Rates the openings that ran in a race. Gives their average, which is of them all only once. */
static bk_estimate rate_race(bk_variant *variant, bk_trial *race, bool is_final)
{
    bk_scale_of scale = bk_scale_of_results(variant);
    bk_trial_mark_repeats(race, variant->game);
    bk_tally all = {0};
    for (int32_t i = 0, place = 0; i < variant->opening_count; i++) {
        bk_opening *opening = &variant->openings[i];
        if (opening->original != i || (is_final && !opening->is_finalist)) {
            continue;
        }
        bk_tally own = {0};
        for (int32_t game = place++; game < race->count; game += race->opening_count) {
            const bk_bout *bout = &race->bouts[game];
            double result = bk_bout_result(bout, &variant->game->outline, variant->mover);
            if (!bout->is_void) {
                bk_tally_add(&own, result, bout->is_repeat);
                bk_tally_add(&all, result, bout->is_repeat);
            }
        }
        opening->games = (int32_t)own.count;
        opening->result = bk_tally_estimate(own, scale, race->opening_count);
    }
    return bk_tally_estimate(all, scale, 1);
}

/* A lot decides between equals, so that no corner of the board is favoured. */
static bool is_ahead(const bk_opening *first, const bk_opening *second)
{
    if (first->result.value != second->result.value) {
        return first->result.value > second->result.value;
    }
    return bk_mix((uint64_t)first->original + 1) > bk_mix((uint64_t)second->original + 1);
}

static void choose_finalists(bk_variant *variant)
{
    bk_opening *openings = variant->openings;
    variant->figures.average_opening = rate_race(variant, &variant->heats, false);
    bk_turn *finalists = variant->entrants + variant->original_count;
    for (int32_t i = 0, chosen = 0; i < variant->opening_count; i++) {
        int32_t rank = 0;
        for (int32_t other = 0; other < variant->opening_count; other++) {
            rank += openings[other].original == other && is_ahead(&openings[other], &openings[i]);
        }
        openings[i].is_finalist = openings[i].original == i && rank < variant->final.opening_count;
        if (openings[i].is_finalist) {
            finalists[chosen++] = openings[i].turn;
        }
    }
    variant->final.openings = finalists;
}

int32_t bk_variant_play_openings(bk_variant *variant, const bk_study *study, bk_error *error)
{
    int32_t games = bk_opening_games(variant, study->games);
    if (games == 0) {
        return BK_DONE;
    }
    int32_t result = variant->entrants ? BK_OK : plan_races(variant, games);
    if (result == BK_OK) {
        result = bk_trial_play(&variant->heats, study, variant->game, variant->heat_games, error);
    }
    if (result != BK_DONE) {
        return result;
    }
    if (!variant->final.openings) {
        choose_finalists(variant);
    }
    return bk_trial_play(&variant->final, study, variant->game, variant->final_games, error);
}

void bk_variant_rate_openings(bk_variant *variant)
{
    if (variant->final_games == 0) {
        return;
    }
    bk_estimate average = rate_race(variant, &variant->final, true);
    if (variant->heat_games == 0) {
        variant->figures.average_opening = average;
    }
    average = variant->figures.average_opening;
    for (int32_t i = 0; i < variant->opening_count; i++) {
        bk_opening *opening = &variant->openings[i];
        opening->verdict = opening->is_finalist ? bk_side_of(opening->result, average.value) : 0;
        /* Weak bots can do well with a move that is proved to throw the outcome away. */
        if (opening->proved != BK_ONGOING && opening->proved != variant->proved) {
            opening->verdict = BK_MIN(opening->verdict, 0);
        }
    }
}
