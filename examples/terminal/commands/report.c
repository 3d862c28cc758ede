#include "commands/report.h"

#include "draw/board.h"
#include "draw/look.h"
#include "draw/status.h"
#include "draw/things.h"
#include "input/bots.h"
#include "system/system.h"
#include "system/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_THREADS = 64, MOST_LIMITS = 30, BAR_LENGTH = 40 };

static const int32_t outcomes_with_no_winner[] = {BK_LOST, BK_DRAW, BK_OVER};

static int32_t row_count(const bk_game *game)
{
    return bk_game_player_count(game) + LENGTH(outcomes_with_no_winner);
}

/* A win for each player comes first. */
static int32_t outcome_in_row(const bk_game *game, int32_t row)
{
    int32_t players = bk_game_player_count(game);
    return row < players ? BK_WINS(row) : outcomes_with_no_winner[row - players];
}

/* Whether an outcome gets its row even if no game had it. */
static bool is_usual(const bk_game *game, int32_t outcome)
{
    int32_t unusual = bk_game_player_count(game) == 1 ? BK_DRAW : BK_LOST;
    return !bk_game_has_payoffs(game) && outcome != BK_OVER && outcome != unusual;
}

static struct label outcome_label(const bk_game *game, int32_t outcome)
{
    struct label label;
    if (outcome == BK_DRAW || outcome == BK_OVER) {
        snprintf(label.text, sizeof label.text, "%s", outcome == BK_DRAW ? "Draws" : "Played out");
    } else if (bk_game_player_count(game) == 1) {
        snprintf(label.text, sizeof label.text, "%s", outcome == BK_LOST ? "Losses" : "Wins");
    } else {
        snprintf(label.text, sizeof label.text, "%s wins", player_name(game, winner_of(outcome)));
    }
    return label;
}

static int title_width(const bk_game *game)
{
    int width = 12;
    for (int32_t player = 0; player < bk_game_player_count(game); player++) {
        int own = width_of(player_name(game, player)) + (int)strlen(" score ");
        width = bk_game_player_count(game) > 1 && own > width ? own : width;
    }
    return width;
}

static void print_outcomes(const bk_game *game, const bk_report *report)
{
    double games = (double)bk_report_games(report, BK_ANY_OUTCOME);
    int32_t players = bk_game_player_count(game);
    printf("\n%-*s %10s %7s  %s\n", title_width(game), "Outcome", "Games", "Share", "95% interval");
    for (int32_t row = 0; row < row_count(game); row++) {
        int32_t outcome = outcome_in_row(game, row);
        int64_t count = bk_report_games(report, outcome);
        if (count <= 0 && !is_usual(game, outcome)) {
            continue;
        }
        struct label label = outcome_label(game, outcome);
        printf("%-*s %10" PRId64 " %6.1f%%", title_width(game), label.text, count,
               100 * (double)count / games);
        double low = 0;
        double high = 0;
        if (row < players && bk_report_win_rate(report, row, NULL, &low, &high) == BK_OK) {
            printf("  %.1f%% to %.1f%%", 100 * low, 100 * high);
        }
        putchar('\n');
    }
}

static void print_payoffs(const bk_game *game, const bk_report *report)
{
    printf("\n%-*s %10s  %s\n", title_width(game), "Payoff", "Mean", "95% interval");
    for (int32_t player = 0; player < bk_game_player_count(game); player++) {
        double mean = 0;
        double low = 0;
        double high = 0;
        bk_report_payoff(report, player, &mean, &low, &high);
        printf("  %-*s %10.2f", title_width(game) - 2, player_name(game, player), mean);
        if (bk_report_games(report, BK_ANY_OUTCOME) > 1) {
            printf("  %.2f to %.2f", low, high);
        }
        putchar('\n');
    }
}

static void print_spread(const bk_game *game, const bk_report *report, int32_t measure,
                         const char *title)
{
    static const double fractions[] = {0, 0.25, 0.5, 0.75, 1};
    printf("\n%-*s %10s %9s %9s %9s %9s %9s\n", title_width(game), title, "Mean", "Least", "25%",
           "Median", "75%", "Most");
    for (int32_t row = 0; row < row_count(game); row++) {
        int32_t outcome = outcome_in_row(game, row);
        double mean = 0;
        if (bk_report_mean(report, measure, outcome, &mean) != BK_OK) {
            continue;
        }
        struct label label = outcome_label(game, outcome);
        printf("  %-*s %10.1f", title_width(game) - 2, label.text, mean);
        for (int32_t i = 0; i < LENGTH(fractions); i++) {
            printf(" %9" PRId64, bk_report_quantile(report, measure, outcome, fractions[i]));
        }
        putchar('\n');
    }
}

static void print_stars(const bk_report *report)
{
    int64_t stars[4];
    int64_t counts[4];
    double games = (double)bk_report_games(report, BK_ANY_OUTCOME);
    int32_t kinds = bk_report_histogram(report, BK_MEASURE_STARS, BK_ANY_OUTCOME, stars, counts, 4);
    printf("\n%-12s %10s %7s\n", "Stars", "Games", "Share");
    for (int32_t i = 0; i < kinds; i++) {
        printf("  %-10" PRId64 " %10" PRId64 " %6.1f%%\n", stars[i], counts[i],
               100 * (double)counts[i] / games);
    }
}

/* Only where a game stops at its goals does a short win tell what a lower limit would give. */
static bool stops_at_goals(const bk_game *game)
{
    return has_setting(game, "finish", "goals") &&
           bk_match3_goals(game, NULL, 0, sizeof(bk_goal)) > 0;
}

static void print_win_rate_by_limit(const bk_game *game, const bk_report *report)
{
    int64_t shortest = bk_report_quantile(report, BK_MEASURE_MOVES, BK_FIRST_WINS, 0);
    int64_t longest = bk_report_quantile(report, BK_MEASURE_MOVES, BK_FIRST_WINS, 1);
    if (shortest < 0 || !stops_at_goals(game)) {
        return;
    }
    int64_t step = (longest - shortest) / MOST_LIMITS + 1;
    printf("\n%-12s %10s  %s\n", "Move limit", "Win rate", "95% interval");
    for (int64_t moves = shortest + (longest - shortest) % step; moves <= longest; moves += step) {
        double rate = 0;
        double low = 0;
        double high = 0;
        bk_report_win_rate_within(report, 0, moves, &rate, &low, &high);
        printf("  %-10" PRId64 " %9.1f%%  %5.1f%% to %5.1f%%  |",
               moves + bk_match3_moves_played(game), 100 * rate, 100 * low, 100 * high);
        for (int32_t i = 1; i <= rate * BAR_LENGTH; i++) {
            putchar('#');
        }
        putchar('\n');
    }
}

static void print_report(const bk_game *game, const bk_report *report)
{
    print_outcomes(game, report);
    if (bk_game_has_payoffs(game) || bk_game_player_count(game) > 2) {
        print_payoffs(game, report);
    }
    print_spread(game, report, BK_MEASURE_MOVES, "Moves");
    int32_t players = bk_game_player_count(game);
    for (int32_t player = 0; has_scores(game) && player < players; player++) {
        struct label title = {"Score"};
        if (players > 1) {
            snprintf(title.text, sizeof title.text, "%s score", player_name(game, player));
        }
        int32_t measure =
            player < 2 ? BK_MEASURE_FIRST_SCORE + player : BK_MEASURE_THIRD_SCORE + player - 2;
        print_spread(game, report, measure, title.text);
    }
    if (is_kind(game, "match3")) {
        print_stars(report);
        print_win_rate_by_limit(game, report);
    }
}

bool print_simulation(const bk_game *game, const struct options *options)
{
    if (bk_game_outcome(game) != BK_ONGOING) {
        return complain("the game is over, so there is nothing to simulate");
    }
    const char *usual = is_kind(game, "match3") ? "player" : "greedy";
    const char *first = options->texts[OPTION_FIRST] ? options->texts[OPTION_FIRST] : usual;
    const char *second = options->texts[OPTION_SECOND];
    if (!second && bk_game_player_count(game) > 1) {
        second = usual;
    }
    uint64_t seed = number_or(options, OPTION_SEED, 1);
    int32_t cores = processor_count() < MOST_THREADS ? processor_count() : MOST_THREADS;
    const char *booster = options->texts[OPTION_BOOSTER];
    uint64_t after = number_or(options, OPTION_BOOSTER_AFTER, 0);
    if (booster && strchr(booster, '"')) {
        return complain("--booster needs an entry such as 'hit c3', not '%s'", shown(booster));
    }
    char *boost = booster ? formatted(",booster=\"%s\",booster-after=%" PRIu64, booster, after)
                          : formatted("%s", "");
    char *keys = formatted("games=%" PRIu64 ",seed=%" PRIu64 ",threads=%" PRIu64 "%s",
                           number_or(options, OPTION_GAMES, 1000), seed,
                           number_or(options, OPTION_THREADS, (uint64_t)cores), boost);
    free(boost);
    bk_error error;
    bk_report *report = simulate_bots(game, first, second, keys, &error);
    free(keys);
    if (!report) {
        return complain_of(NULL, &error);
    }
    int64_t games = bk_report_games(report, BK_ANY_OUTCOME);
    printf("%" PRId64 " game%s of %s%s%s, seed %" PRIu64 "\n", games, plural(games), shown(first),
           second ? " against " : "", second ? shown(second) : "", seed);
    if (booster) {
        printf("Each game gets '%s' after %" PRIu64 " move%s.\n", shown(booster), after,
               plural((int64_t)after));
    }
    char own_seed[24];
    if (bk_game_setting_given(game, "seed") == 1 &&
        bk_game_setting(game, "seed", own_seed, sizeof own_seed) > 0) {
        bool is_level = is_kind(game, "match3");
        printf("The %s fixes seed %s, so every game has the same %s.\n",
               is_level ? "level" : "setup", own_seed, is_level ? "deal and refills" : "dice");
    }
    print_report(game, report);
    bk_report_free(report);
    return true;
}
