/* The rules of a series. */
#include "play/series.h"

#include "base/memory.h"
#include "base/text/scan.h"
#include "base/text/unicode.h"
#include "boardkit/history.h"

#include <string.h>

void bk_series_free(bk_series *series)
{
    if (series) {
        bk_game_free(series->game);
        bk_free(series);
    }
}

static bool is_side(const bk_series *series, int32_t side)
{
    return series && (side == 0 || side == 1);
}

bool bk_series_is_name(const char *name)
{
    for (const char *cursor = name; *cursor;) {
        /* Faults are negative, and so count as controls. */
        if (bk_is_control(bk_utf8_next(&cursor, NULL))) {
            return false;
        }
    }
    return strlen(name) < BK_NAME_SIZE && !bk_scan_end(name);
}

bk_status bk_series_set_name(bk_series *series, int32_t side, const char *name)
{
    if (!is_side(series, side) || !name || !bk_series_is_name(name)) {
        return BK_ERROR_ARGUMENT;
    }
    bool begun = series->points[0] > 0 || series->points[1] > 0 || series->draws > 0 ||
                 bk_game_cursor(series->game) > 0;
    if (begun && strcmp(name, series->names[side]) != 0) {
        return BK_ERROR_IN_PROGRESS;
    }
    memcpy(series->names[side], name, strlen(name) + 1);
    return BK_OK;
}

int32_t bk_series_name(const bk_series *series, int32_t side, char *text, int32_t capacity)
{
    if (!is_side(series, side)) {
        return BK_ERROR_ARGUMENT;
    }
    bk_writer writer = bk_writer_on(text, capacity);
    bk_write_text(&writer, series->names[side]);
    return bk_writer_finish(&writer);
}

const bk_game *bk_series_game(const bk_series *series)
{
    return series ? series->game : NULL;
}

int32_t bk_series_side(const bk_series *series, int32_t player)
{
    return is_side(series, player) ? player ^ series->starter : BK_ERROR_ARGUMENT;
}

/* The player who has won the current game, or -1 for a draw, or -2 if it goes on. */
static int32_t winner_of(const bk_series *series)
{
    int32_t outcome = bk_game_outcome(series->game);
    int32_t payoffs[2] = {outcome == BK_FIRST_WINS, outcome == BK_SECOND_WINS};
    if (outcome == BK_OVER) {
        bk_game_payoffs(series->game, payoffs, 2);
    }
    return outcome == BK_ONGOING ? -2 : payoffs[0] == payoffs[1] ? -1 : payoffs[1] > payoffs[0];
}

int32_t bk_series_points(const bk_series *series, int32_t side)
{
    if (!is_side(series, side)) {
        return BK_ERROR_ARGUMENT;
    }
    bool won = winner_of(series) == (side ^ series->starter);
    return BK_MIN(series->points[side] + won, BK_TALLY_LIMIT);
}

int32_t bk_series_draws(const bk_series *series)
{
    if (!series) {
        return BK_ERROR_ARGUMENT;
    }
    bool drawn = winner_of(series) == -1;
    return BK_MIN(series->draws + drawn, BK_TALLY_LIMIT);
}

int32_t bk_series_target(const bk_series *series)
{
    return series ? series->target : BK_ERROR_ARGUMENT;
}

int32_t bk_series_outcome(const bk_series *series)
{
    if (!series) {
        return BK_ERROR_ARGUMENT;
    }
    int32_t first = bk_series_points(series, 0);
    int32_t second = bk_series_points(series, 1);
    bool reached = series->target > 0 && BK_MAX(first, second) >= series->target;
    if (!reached && !series->ended) {
        return BK_ONGOING;
    }
    if (first == second) {
        return BK_DRAW;
    }
    return first > second ? BK_FIRST_WINS : BK_SECOND_WINS;
}

int32_t bk_series_wins(const bk_series *series, int32_t side)
{
    if (!is_side(series, side)) {
        return BK_ERROR_ARGUMENT;
    }
    bool won = bk_series_outcome(series) == BK_FIRST_WINS + side;
    return BK_MIN(series->wins[side] + won, BK_TALLY_LIMIT);
}

static bk_status expect_ongoing(const bk_series *series)
{
    int32_t outcome = bk_series_outcome(series);
    return outcome > BK_ONGOING ? BK_ERROR_SERIES_OVER : outcome;
}

static bk_status expect_playable(const bk_series *series)
{
    bk_status status = expect_ongoing(series);
    bool unnamed = status == BK_OK && (!series->names[0][0] || !series->names[1][0]);
    return unnamed ? BK_ERROR_UNNAMED : status;
}

/* A series that reached its target can be undone, but one that the host ended stays ended. */
static bk_status rewrite(bk_series *series, bk_status (*change)(bk_game *game))
{
    if (!series) {
        return BK_ERROR_ARGUMENT;
    }
    return series->ended ? BK_ERROR_SERIES_OVER : change(series->game);
}

bk_status bk_series_play(bk_series *series, bk_move move)
{
    bk_status status = expect_playable(series);
    return status < 0 ? status : bk_game_play(series->game, move);
}

bk_status bk_series_enter(bk_series *series, const char *text)
{
    bk_status status = expect_playable(series);
    return status < 0 ? status : bk_game_enter(series->game, text);
}

bk_status bk_series_undo(bk_series *series)
{
    return rewrite(series, bk_game_undo);
}

bk_status bk_series_redo(bk_series *series)
{
    return rewrite(series, bk_game_redo);
}

bk_status bk_series_restart_game(bk_series *series)
{
    return rewrite(series, bk_game_restart);
}

/* Starts a new game, and only then takes the new tallies. */
static bk_status go_on_as(bk_series *series, const bk_series *next)
{
    bk_game *game = series->game;
    /* With the same seed, every game would have the same dice. */
    bk_status status =
        game->outline.has_chance
            ? bk_game_restart_with_seed(game, bk_random_at(*bk_guarded_seed(game->rules), 0))
            : bk_game_restart(game);
    if (status == BK_OK) {
        *series = *next;
    }
    return status;
}

bk_status bk_series_next_game(bk_series *series)
{
    bk_status status = expect_playable(series);
    if (status < 0) {
        return status;
    }
    if (bk_game_outcome(series->game) == BK_ONGOING) {
        return BK_ERROR_IN_PROGRESS;
    }
    bk_series next = *series;
    next.points[0] = bk_series_points(series, 0);
    next.points[1] = bk_series_points(series, 1);
    next.draws = bk_series_draws(series);
    /* The side that started starts again only if it lost. */
    next.starter ^= winner_of(series) != 1;
    return go_on_as(series, &next);
}

bk_status bk_series_end(bk_series *series)
{
    bk_status status = expect_ongoing(series);
    if (status == BK_OK) {
        series->ended = true;
    }
    return status;
}

bk_status bk_series_next_series(bk_series *series)
{
    if (!series) {
        return BK_ERROR_ARGUMENT;
    }
    bk_series next = *series;
    next.ended = true;
    next.wins[0] = bk_series_wins(&next, 0);
    next.wins[1] = bk_series_wins(&next, 1);
    next.points[0] = next.points[1] = next.draws = next.starter = 0;
    next.ended = false;
    return go_on_as(series, &next);
}

bk_status bk_series_reset(bk_series *series)
{
    bk_status status = bk_series_next_series(series);
    if (status == BK_OK) {
        series->wins[0] = series->wins[1] = 0;
    }
    return status;
}
