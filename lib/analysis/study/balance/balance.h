/* The inside of a study of balance. */
#ifndef BK_ANALYSIS_STUDY_BALANCE_BALANCE_H
#define BK_ANALYSIS_STUDY_BALANCE_BALANCE_H

#include "analysis/study/budget.h"

enum { BK_VARIANT_LIMIT = 8, BK_VARIANT_LABEL_LIMIT = 40, BK_RUNG_LIMIT = 16 };

/* The openings together get so many times the games of any other figure. */
enum { BK_OPENING_SHARE = 3 };

/* Between equal bots; against random moves; and the ladder, from its foot up. */
enum {
    BK_EVEN_TRIAL,
    BK_RANDOM_TRIAL,
    BK_FOOT_TRIAL,
    BK_TRIALS = BK_FOOT_TRIAL + BK_RUNG_LIMIT + 1
};

typedef struct bk_opening {
    bk_turn turn;
    char text[BK_TURN_SIZE];
    uint64_t key;     /* of the position that it leads to, however that is turned */
    int32_t original; /* the first opening with that key, which stands for this one too */
    int32_t proved;   /* the outcome of perfect play, or BK_ONGOING */
    bool is_finalist; /* it was played in the final, which alone gives a verdict */
    int32_t games, verdict;
    bk_estimate result;
} bk_opening;

/* A verdict is 1 for strong, -1 for weak, and 0 if chance could explain the difference. */
typedef struct bk_seat {
    bk_estimate wins, payoff;
    int32_t verdict;
} bk_seat;

typedef struct bk_rung {
    int64_t nodes;
    bk_estimate result; /* against half as many nodes */
    bk_estimate wins;
    bk_estimate spent; /* nodes for a decision, which a search that ends early keeps low */
} bk_rung;

typedef enum bk_skill { BK_UNCLEAR, BK_FLAT, BK_LEVELS_OFF, BK_CLIMBS } bk_skill;

typedef struct bk_figures {
    int32_t different_games;
    bk_seat seats[BK_MOST_PLAYERS];
    bk_estimate draws, length, choices, score;
    bk_estimate average_opening;
    bk_rung ladder[BK_RUNG_LIMIT];
    bk_estimate doubling, against_random;
    double par; /* the result of a bot that is no better than the rest */
    bk_skill skill;
    bool has_choice;
} bk_figures;

/* One of the games that are set side by side. */
typedef struct bk_variant {
    bk_game *game;
    char label[BK_VARIANT_LABEL_LIMIT + 1];
    bk_trial pilot, trials[BK_TRIALS];
    bk_pace pace;
    bool is_one_side; /* solo, or all share a payoff: budgets are compared on the same deals */
    bool has_one_start, has_one_offer; /* whatever the deal */
    int32_t mover;

    bk_opening *openings;
    int32_t opening_count, opening_capacity, original_count;
    int32_t proved;         /* the outcome of perfect play, or BK_ONGOING */
    int32_t proofs, misses; /* how many the solver was asked for, and gave up */
    bk_trial heats, final;  /* of the openings. The heats only choose those for the final */
    bk_turn *entrants;      /* those of the heats, and then those of the final */
    int32_t heat_games, final_games;

    bk_figures figures;
} bk_variant;

typedef struct bk_balance {
    bk_study base;
    char bot[BK_BOT_SIZE]; /* its setup, less any budget */
    bool takes_nodes;
    int32_t rungs, random_moves;
    int32_t keeps_seed; /* -1 leaves it to each game */
    int32_t stint;      /* the games that every trial is to have next */
    bk_variant *variants[BK_VARIANT_LIMIT];
    int32_t variant_count;
} bk_balance;

static inline bk_scale_of bk_scale_of_results(const bk_variant *variant)
{
    return variant->game->outline.has_payoffs ? BK_AMOUNT : BK_SHARE;
}

/* openings.c. The last two are steps. */

bk_status bk_variant_list_openings(bk_variant *variant, bk_error *error);
int32_t bk_variant_prove(bk_variant *variant, const bk_study *study, bk_error *error);
int32_t bk_variant_play_openings(bk_variant *variant, const bk_study *study, bk_error *error);

/* The least `games` with which the openings are compared. */
int32_t bk_games_for_openings(const bk_variant *variant);

/* The games that they get in all. */
int32_t bk_opening_games(const bk_variant *variant, int32_t games);

void bk_variant_rate_openings(bk_variant *variant);

/* figures.c */
void bk_variant_work_out(bk_variant *variant, const bk_balance *balance);

/* sentences.c, charts.c and keys.c */
void bk_balance_say(const bk_balance *balance, bk_page *page);
void bk_balance_draw(const bk_balance *balance, bk_page *page);
void bk_balance_write_figures(const bk_study *study, bk_json *json);

#endif
