/* What the games of a variant say about its seats, its length and its ladder. */
#include "analysis/study/balance/balance.h"

/* A verdict on seats or skill takes a 99% interval, as if five were looked at. */
enum { CAUTION = 5 };

/* With fewer games in each seat, their own spreads are not known well enough to use. */
enum { LEAST_GROUP = 4 };

/* With fewer, a ladder that looks flat may yet be steep. */
enum { GAMES_TO_SEE_SKILL = 40 };

/* In a game that ends with payoffs alone, all who have the highest win, unless all have. */
static int32_t count_leaders(const bk_bout *bout, int32_t players, int32_t seat)
{
    int32_t leaders = 0;
    for (int32_t other = 0; other < players; other++) {
        if (bout->payoffs[other] > bout->payoffs[seat]) {
            return 0;
        }
        leaders += bout->payoffs[other] == bout->payoffs[seat];
    }
    return leaders;
}

static bool has_won(const bk_bout *bout, int32_t players, int32_t seat)
{
    int32_t leaders = count_leaders(bout, players, seat);
    return bout->outcome == BK_OVER ? leaders > 0 && leaders < players
                                    : bout->outcome == BK_WINS(seat);
}

static bool is_drawn(const bk_variant *variant, const bk_bout *bout)
{
    int32_t players = variant->game->outline.players;
    return bout->outcome == BK_DRAW || (bout->outcome == BK_OVER && !variant->is_one_side &&
                                        count_leaders(bout, players, 0) == players);
}

/* A seat's result in a form whose par is known: a payoff counts from the mean of the others. */
static double edge_of(const bk_variant *variant, const bk_bout *bout, int32_t seat)
{
    const bk_outline *outline = &variant->game->outline;
    double others = 0;
    for (int32_t other = 0; other < outline->players && outline->has_payoffs; other++) {
        others += other == seat ? 0 : bout->payoffs[other];
    }
    return bk_bout_result(bout, outline, seat) - others / BK_MAX(outline->players - 1, 1);
}

static void rate_seat(bk_variant *variant, int32_t seat)
{
    const bk_trial *trial = &variant->trials[BK_EVEN_TRIAL];
    int32_t players = variant->game->outline.players;
    bk_tally wins = {0};
    bk_tally payoff = {0};
    bk_tally edge = {0};
    for (const bk_bout *bout = trial->bouts; bout < trial->bouts + trial->count; bout++) {
        bk_tally_add(&wins, has_won(bout, players, seat), bout->is_repeat);
        bk_tally_add(&payoff, bout->payoffs[seat], bout->is_repeat);
        bk_tally_add(&edge, edge_of(variant, bout, seat), bout->is_repeat);
    }
    bk_estimate lead = bk_tally_estimate(edge, bk_scale_of_results(variant),
                                         CAUTION * (players > 2 ? players : 1));
    variant->figures.seats[seat] =
        (bk_seat){bk_tally_estimate(wins, BK_SHARE, 1), bk_tally_estimate(payoff, BK_AMOUNT, 1),
                  variant->is_one_side ? 0 : bk_side_of(lead, variant->figures.par)};
}

static bk_estimate estimate_count(bk_tally tally)
{
    bk_estimate count = bk_tally_estimate(tally, BK_AMOUNT, 1);
    count.low = bk_is_endless(count.low) ? count.low : BK_MAX(count.low, 0);
    return count;
}

typedef struct fraction {
    double above, below;
} fraction;

static fraction choices_per_turn(const bk_bout *bout)
{
    return (fraction){(double)bout->choices, bout->turns};
}

static fraction nodes_per_decision(const bk_bout *bout)
{
    return (fraction){(double)bout->nodes, bout->decisions};
}

/* The moves of one game are alike, so it is games that count as samples, by how far each strays. */
static bk_estimate estimate_ratio(const bk_trial *trial, fraction (*of)(const bk_bout *))
{
    fraction total = {0, 0};
    for (int32_t i = 0; i < trial->count; i++) {
        total.above += of(&trial->bouts[i]).above;
        total.below += of(&trial->bouts[i]).below;
    }
    total.below = BK_MAX(total.below, 1);
    double ratio = total.above / total.below;
    bk_tally tally = {0};
    for (int32_t i = 0; i < trial->count; i++) {
        fraction own = of(&trial->bouts[i]);
        double stray = (own.above - ratio * own.below) * trial->count / total.below;
        bk_tally_add(&tally, ratio + stray, trial->bouts[i].is_repeat);
    }
    return estimate_count(tally);
}

static void rate_course(bk_variant *variant)
{
    const bk_trial *trial = &variant->trials[BK_EVEN_TRIAL];
    bk_figures *figures = &variant->figures;
    bk_tally draws = {0};
    bk_tally length = {0};
    bk_tally score = {0};
    for (const bk_bout *bout = trial->bouts; bout < trial->bouts + trial->count; bout++) {
        bk_tally_add(&draws, is_drawn(variant, bout), bout->is_repeat);
        bk_tally_add(&length, bout->turns, bout->is_repeat);
        bk_tally_add(&score, (double)bout->score, bout->is_repeat);
        figures->has_choice |= bout->has_choice;
    }
    figures->different_games = (int32_t)(draws.count - draws.repeats);
    figures->draws = bk_tally_estimate(draws, BK_SHARE, 1);
    figures->length = estimate_count(length);
    figures->score = bk_tally_estimate(score, BK_AMOUNT, 1);
    figures->choices = estimate_ratio(trial, choices_per_turn);
}

/* The results of a first bot that goes round the table. */
static bk_tally tally_round_table(const bk_variant *variant, const bk_trial *trial)
{
    int32_t players = variant->game->outline.players;
    bk_tally seats[BK_MOST_PLAYERS] = {{0}};
    bool is_grouped = trial->count >= LEAST_GROUP * players;
    for (int32_t i = 0; i < trial->count; i++) {
        bk_tally_add(&seats[is_grouped ? i % players : 0],
                     edge_of(variant, &trial->bouts[i], i % players), trial->bouts[i].is_repeat);
    }
    bk_tally all = {0};
    for (int32_t seat = 0; seat < players; seat++) {
        bk_tally_add_group(&all, seats[seat]);
    }
    return all;
}

/* Decides between two solo games that ended alike. */
static double merit_of(const bk_variant *variant, const bk_bout *bout)
{
    if (bk_plays_for_score(variant->game)) {
        return (double)bout->score;
    }
    return bout->outcome == BK_FIRST_WINS ? -bout->turns : bout->nearness;
}

/* One side's games against its own with the same deals: by payoff, or else who did better. */
static bk_tally tally_same_deals(const bk_variant *variant, const bk_trial *trial,
                                 const bk_trial *other)
{
    bk_tally tally = {0};
    for (int32_t i = 0; i < trial->count; i++) {
        const bk_bout *own = &trial->bouts[i];
        const bk_bout *rival = &other->bouts[i];
        double gain = (double)own->payoffs[0] - rival->payoffs[0];
        if (!variant->game->outline.has_payoffs) {
            gain = gain != 0 ? gain : merit_of(variant, own) - merit_of(variant, rival);
            gain = gain > 0 ? 1 : gain < 0 ? 0 : 0.5;
        }
        bk_tally_add(&tally, gain, own->is_repeat && rival->is_repeat);
    }
    return tally;
}

static bk_estimate wins_of_first_bot(const bk_variant *variant, const bk_trial *trial)
{
    int32_t players = variant->game->outline.players;
    bk_tally wins = {0};
    for (int32_t i = 0; i < trial->count; i++) {
        bk_tally_add(&wins, has_won(&trial->bouts[i], players, trial->rotates ? i % players : 0),
                     trial->bouts[i].is_repeat);
    }
    return bk_tally_estimate(wins, BK_SHARE, 1);
}

static void rate_ladder(bk_variant *variant, const bk_balance *balance)
{
    bk_figures *figures = &variant->figures;
    bk_scale_of scale = bk_scale_of_results(variant);
    const bk_trial *trial = &variant->trials[BK_FOOT_TRIAL];
    bk_tally doubling = {0};
    for (int32_t rung = 0; rung < balance->rungs; rung++) {
        trial++;
        bk_tally own = variant->is_one_side ? tally_same_deals(variant, trial, trial - 1)
                                            : tally_round_table(variant, trial);
        figures->ladder[rung] = (bk_rung){
            balance->base.nodes >> (balance->rungs - 1 - rung), bk_tally_estimate(own, scale, 1),
            wins_of_first_bot(variant, trial), estimate_ratio(trial, nodes_per_decision)};
        bk_tally_add_group(&doubling, own);
    }
    const bk_trial *random = &variant->trials[BK_RANDOM_TRIAL];
    bk_tally rout = variant->is_one_side ? tally_same_deals(variant, trial, random)
                                         : tally_round_table(variant, random);
    figures->doubling = bk_tally_estimate(doubling, scale, 1);
    figures->against_random = bk_tally_estimate(rout, scale, 1);
    /* Once skill is known to count, the usual interval is enough to say how. */
    if (bk_side_of(bk_tally_estimate(doubling, scale, CAUTION), figures->par) > 0 ||
        bk_side_of(bk_tally_estimate(rout, scale, CAUTION), figures->par) > 0) {
        figures->skill =
            bk_side_of(figures->doubling, figures->par) > 0 ? BK_CLIMBS : BK_LEVELS_OFF;
    } else if (!figures->has_choice || rout.count - rout.repeats >= GAMES_TO_SEE_SKILL) {
        figures->skill = BK_FLAT;
    }
}

void bk_variant_work_out(bk_variant *variant, const bk_balance *balance)
{
    const bk_outline *outline = &variant->game->outline;
    variant->figures.par = outline->has_payoffs ? 0 : 1.0 / BK_MAX(outline->players, 2);
    for (int32_t index = 0; index < BK_TRIALS; index++) {
        bk_trial_mark_repeats(&variant->trials[index], variant->game);
    }
    for (int32_t seat = 0; seat < outline->players; seat++) {
        rate_seat(variant, seat);
    }
    rate_course(variant);
    rate_ladder(variant, balance);
    bk_variant_rate_openings(variant);
}
