#include "draw/status.h"

#include "draw/board.h"
#include "draw/look.h"
#include "draw/things.h"
#include "draw/view.h"
#include "input/catalog.h"
#include "system/text.h"

#include <inttypes.h>
#include <stdio.h>

const char *player_name(const bk_game *game, int32_t player)
{
    static bk_face faces[BK_MOST_PLAYERS];
    bk_face *face = &faces[player];
    if (bk_game_player_faces(game, faces, LENGTH(faces), sizeof *face) <= player || !*face->name) {
        snprintf(face->name, sizeof face->name, "Player %d", player + 1);
    }
    return shown(face->name);
}

int32_t winner_of(int32_t outcome)
{
    int32_t player = BK_MOST_PLAYERS - 1;
    while (player >= 0 && outcome != BK_WINS(player)) {
        player--;
    }
    return player;
}

bool has_scores(const bk_game *game)
{
    const bk_ruleset *rules = loaded_rules(bk_game_kind(game));
    return rules ? rules->score != NULL : !is_kind(game, "mnk");
}

bool is_ended_from_outside(const bk_game *game)
{
    int32_t ending = bk_game_ending(game, NULL);
    return ending == BK_ENDING_RESIGN || ending == BK_ENDING_TIMEOUT || ending == BK_ENDING_AGREED;
}

bool is_throw_due(const bk_game *game)
{
    return bk_game_dice(game, NULL, 0) > 0;
}

static const char *side_name(const bk_series *series, int32_t side)
{
    char name[256] = "";
    bk_series_name(series, side, name, sizeof name);
    return shown(name);
}

void print_player(const bk_game *game, const bk_series *series, int32_t player)
{
    if (series) {
        printf("%s (%s)", side_name(series, bk_series_side(series, player)),
               player_name(game, player));
    } else {
        fputs(player_name(game, player), stdout);
    }
}

void print_outcome(const bk_game *game, int32_t outcome)
{
    if (outcome == BK_OVER) {
        fputs("an end with payoffs", stdout);
    } else if (outcome == BK_DRAW) {
        fputs("a draw", stdout);
    } else if (bk_game_player_count(game) == 1) {
        fputs(outcome == BK_LOST ? "a loss" : "a win", stdout);
    } else {
        printf("a win for %s", player_name(game, winner_of(outcome)));
    }
}

static const char *goal_name(const struct kinds *kinds, int32_t goal)
{
    const bk_kind *counted = kind_for_goal(kinds, goal);
    switch (goal) {
    case BK_GOAL_SCORE:
        return "score";
    case BK_GOAL_JELLY:
        return "jelly";
    case BK_GOAL_CARPET:
        return "carpet";
    default:
        return counted ? counted->goal_name : "other";
    }
}

void print_goals(const bk_game *game)
{
    struct kinds kinds;
    read_kinds(game, &kinds);
    bk_goal goals[MOST_GOALS];
    int32_t count = bk_match3_goals(game, goals, LENGTH(goals), sizeof goals[0]);
    for (int32_t i = 0; i < count && i < LENGTH(goals); i++) {
        fputs(i > 0 ? ", " : "", stdout);
        if (goals[i].kind == BK_GOAL_COLLECT) {
            putchar('A' + goals[i].color - 1);
        } else {
            fputs(goal_name(&kinds, goals[i].kind), stdout);
        }
        printf(" %" PRId64 "/%" PRId64, goals[i].progress, goals[i].target);
    }
    puts(count > 0 ? "" : "none");
}

/* A sentence and a space, unless the game goes on or its own rules have ended it. */
static void print_ending(const bk_game *game, const bk_series *series)
{
    int32_t player = -1;
    int32_t ending = bk_game_ending(game, &player);
    if (player >= 0 && bk_game_player_count(game) == 1) {
        fputs(ending == BK_ENDING_RESIGN ? "You resign. " : "Time has run out. ", stdout);
    } else if (player >= 0) {
        print_player(game, series, player);
        fputs(ending == BK_ENDING_RESIGN ? " resigns. " : " has run out of time. ", stdout);
    } else if (ending == BK_ENDING_AGREED) {
        fputs("The players agree. ", stdout);
    } else if (ending == BK_ENDING_REPETITION) {
        fputs("The position has come up too often. ", stdout);
    } else if (ending == BK_ENDING_LENGTH) {
        fputs("The game has reached its limit of moves. ", stdout);
    }
}

static void print_loss(const bk_game *game)
{
    int32_t fuse = find_thing(game, BK_THING_FUSE, 0);
    if (is_ended_from_outside(game)) {
        puts("Lost.");
    } else if (fuse >= 0) {
        struct label cell = cell_label(fuse, bk_game_cols(game));
        printf("Lost: the fuse on %s ran out. The booster 'fuses +5' lengthens it.\n", cell.text);
    } else if (bk_match3_moves_left(game) == 0) {
        puts("Lost: out of moves.");
    } else {
        printf("Lost: no %s is left.\n", has_setting(game, "input", "tap") ? "tap" : "swap");
    }
}

static void print_match3_state(const bk_game *game)
{
    int32_t left = bk_match3_moves_left(game);
    printf("Score %" PRId64 ", %d move%s left\nGoals: ", bk_game_score(game, 0), left,
           plural(left));
    print_goals(game);
    print_ending(game, NULL);
    if (bk_game_outcome(game) == BK_FIRST_WINS) {
        printf("Won, with %d star%s.\n", bk_match3_stars(game), plural(bk_match3_stars(game)));
    } else if (bk_game_outcome(game) == BK_LOST) {
        print_loss(game);
    }
}

static void print_taiji_scores(const bk_game *game)
{
    bk_group groups[11 * 11];
    int32_t count = bk_taiji_groups(game, groups, LENGTH(groups), sizeof groups[0]);
    for (int32_t player = 0; player < 2; player++) {
        printf("%s %" PRId64, player_name(game, player), bk_game_score(game, player));
        int32_t listed = 0;
        for (int32_t i = 0; i < count; i++) {
            if (groups[i].player == player && groups[i].counted) {
                printf("%s%d", listed++ == 0 ? " (groups: " : " ", groups[i].size);
            }
        }
        printf("%s%s", listed > 0 ? ")" : "", player == 0 ? ", " : "\n");
    }
}

static void print_scores(const bk_game *game)
{
    int32_t players = bk_game_player_count(game);
    fputs(players > 1 ? "" : "Score:", stdout);
    for (int32_t player = 0; player < players; player++) {
        int64_t score = bk_game_score(game, player);
        if (players > 1) {
            printf("%s%s:", player > 0 ? ", " : "", player_name(game, player));
        }
        if (score == INT64_MIN) {
            fputs(" unknown", stdout);
        } else {
            printf(" %" PRId64, score);
        }
    }
    putchar('\n');
}

static void print_description(const bk_game *game)
{
    char text[LINE_SIZE];
    if (bk_game_describe(game, text, sizeof text) > 0) {
        puts(shown(text));
    }
}

static bool must_pass(const bk_game *game)
{
    bk_move only = 0;
    return bk_game_legal_moves(game, &only, 1) == 1 && is_word(move_label(game, only).text, "pass");
}

/* With secrets, the results that are left would tell which have gone. */
static void print_due_throw(const bk_game *game)
{
    int32_t weights[BK_MOST_LISTED];
    int32_t count = bk_game_has_secrets(game) ? 0 : bk_game_dice(game, weights, LENGTH(weights));
    int column = printf("A throw is due: type 'throw N'%s", count > 0 ? ", with N one of" : "");
    for (int32_t result = 0; result < count; result++) {
        if (weights[result] > 0) {
            column = column > 73 ? printf("\n ") - 1 : column;
            column += printf(" %d", result);
        }
    }
    puts(".");
}

static void print_turn(const bk_game *game, const bk_series *series)
{
    const char *note = must_pass(game)               ? " The only move is 'pass'."
                       : bk_game_mid_turn(game) == 1 ? " The turn goes on."
                                                     : "";
    if (bk_game_player_count(game) == 1) {
        printf("Your move.%s\n", note);
    } else {
        print_player(game, series, bk_game_player(game));
        printf(" to move.%s\n", note);
    }
}

static void print_payoffs(const bk_game *game)
{
    int32_t payoffs[BK_MOST_PLAYERS];
    int32_t count = bk_game_payoffs(game, payoffs, LENGTH(payoffs));
    if (count <= 0) {
        return;
    }
    fputs(count == 1 ? "Payoff:" : "Payoffs:", stdout);
    for (int32_t player = 0; player < count; player++) {
        if (count > 1) {
            printf("%s %s:", player > 0 ? "," : "", player_name(game, player));
        }
        printf(" %d", payoffs[player]);
    }
    putchar('\n');
}

static void print_result(const bk_game *game, const bk_series *series)
{
    int32_t outcome = bk_game_outcome(game);
    print_ending(game, series);
    if (outcome == BK_OVER) {
        puts("The game is over.");
    } else if (outcome == BK_DRAW) {
        puts("A draw.");
    } else if (bk_game_player_count(game) == 1) {
        puts(outcome == BK_LOST ? "Lost." : "Won.");
    } else {
        int32_t line[32];
        int32_t length = bk_mnk_winning_line(game, line, LENGTH(line));
        print_player(game, series, winner_of(outcome));
        fputs(length > 0 ? " wins with" : " wins", stdout);
        for (int32_t i = 0; i < length; i++) {
            struct label cell = move_label(game, line[i]);
            printf(" %s", cell.text);
        }
        puts(".");
    }
    if (outcome == BK_OVER || bk_game_has_payoffs(game)) {
        print_payoffs(game);
    }
}

static void print_view(const bk_game *game, const bk_series *series, bool awaits_throw)
{
    putchar('\n');
    draw_board(game);
    if (is_kind(game, "match3")) {
        print_match3_state(game);
        return;
    }
    print_zones(game);
    if (is_kind(game, "taiji")) {
        print_taiji_scores(game);
    } else if (has_scores(game)) {
        print_scores(game);
    }
    print_description(game);
    if (awaits_throw) {
        print_due_throw(game);
    } else if (bk_game_outcome(game) == BK_ONGOING) {
        print_turn(game, series);
    } else {
        print_result(game, series);
    }
}

void print_state(const bk_game *game, const bk_series *series, int32_t viewer)
{
    bk_game *view = view_of(game, viewer);
    if (view) {
        print_view(view, series, is_throw_due(game));
    }
    bk_game_free(view);
}

void print_scoreboard(const bk_series *series)
{
    printf("Points: %s %d, %s %d, draws %d", side_name(series, 0), bk_series_points(series, 0),
           side_name(series, 1), bk_series_points(series, 1), bk_series_draws(series));
    if (bk_series_target(series) > 0) {
        printf("; first to %d", bk_series_target(series));
    }
    printf("\nSeries won: %s %d, %s %d\n", side_name(series, 0), bk_series_wins(series, 0),
           side_name(series, 1), bk_series_wins(series, 1));
    int32_t outcome = bk_series_outcome(series);
    if (outcome == BK_DRAW) {
        puts("The series is drawn.");
    } else if (outcome != BK_ONGOING) {
        printf("%s wins the series.\n", side_name(series, outcome == BK_SECOND_WINS));
    }
}
