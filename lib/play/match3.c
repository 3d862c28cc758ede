/* The typed calls of match-3. */
#include "games/match3/match3.h"

#include "base/output.h"
#include "play/game.h"

static const match3_progress *progress_of(const bk_game *game)
{
    return &((const match3_state *)game->state)->progress;
}

int32_t bk_match3_goals(const bk_game *game, bk_goal *goals, int32_t capacity, int32_t record_size)
{
    bk_status status = bk_game_expect(game, &bk_match3_type);
    if (status < 0) {
        return status;
    }
    bk_goal all[MATCH3_GOAL_LIMIT];
    int32_t count = bk_match3_list_goals(match3_rules_of(game->rules), progress_of(game), all);
    return bk_output_records(goals, capacity, record_size, all, count, sizeof *all);
}

int32_t bk_match3_moves_played(const bk_game *game)
{
    bk_status status = bk_game_expect(game, &bk_match3_type);
    return status < 0 ? status : progress_of(game)->moves_played;
}

int32_t bk_match3_moves_left(const bk_game *game)
{
    bk_status status = bk_game_expect(game, &bk_match3_type);
    return status < 0 ? status : progress_of(game)->moves_left;
}

int32_t bk_match3_stars(const bk_game *game)
{
    bk_status status = bk_game_expect(game, &bk_match3_type);
    return status < 0 ? status : bk_match3_count_stars(game->rules, game->state);
}

int32_t bk_match3_star_thresholds(const bk_game *game, int64_t *two, int64_t *three)
{
    bk_status status = bk_game_expect(game, &bk_match3_type);
    if (status < 0) {
        return status;
    }
    const match3_rules *rules = match3_rules_of(game->rules);
    if (two) {
        *two = rules->two_stars;
    }
    if (three) {
        *three = rules->three_stars;
    }
    return rules->stars_by;
}

static bk_status boost(bk_game *game, int32_t kind, int32_t argument)
{
    int32_t action = kind + MATCH3_ACTION_KINDS * argument;
    return bk_game_record(game, (bk_step){.kind = BK_STEP_ACTION, .value = (uint64_t)action});
}

bk_status bk_match3_hit(bk_game *game, int32_t cell)
{
    bk_status status = bk_game_expect(game, &bk_match3_type);
    if (status == BK_OK && (cell < 0 || cell >= game->rules->rows * game->rules->cols)) {
        return BK_ERROR_OFF_BOARD;
    }
    return status < 0 ? status : boost(game, MATCH3_HIT, cell);
}

bk_status bk_match3_shuffle(bk_game *game)
{
    bk_status status = bk_game_expect(game, &bk_match3_type);
    return status < 0 ? status : boost(game, MATCH3_SHUFFLE, 0);
}

bk_status bk_match3_add_moves(bk_game *game, int32_t moves)
{
    bk_status status = moves < 1 ? BK_ERROR_ARGUMENT : bk_game_expect(game, &bk_match3_type);
    return status < 0 ? status : boost(game, MATCH3_ADD_MOVES, BK_MIN(moves, MATCH3_MOVE_LIMIT));
}
