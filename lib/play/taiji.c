/* The typed calls of Taiji. */
#include "games/taiji/taiji.h"
#include "base/output.h"
#include "play/game.h"

int32_t bk_taiji_groups(const bk_game *game, bk_group *groups, int32_t capacity,
                        int32_t record_size)
{
    bk_status status = bk_game_expect(game, &bk_taiji_type);
    if (status != BK_OK) {
        return status;
    }
    bk_group found[TAIJI_SPOTS];
    int32_t labels[TAIJI_SPOTS];
    int32_t count = bk_taiji_list_groups(game->rules, game->state, found, labels);
    return bk_output_records(groups, capacity, record_size, found, count, sizeof found[0]);
}

int32_t bk_taiji_labels(const bk_game *game, int32_t *labels, int32_t capacity)
{
    bk_status status = bk_game_expect(game, &bk_taiji_type);
    if (status != BK_OK) {
        return status;
    }
    bk_group groups[TAIJI_SPOTS];
    int32_t found[TAIJI_SPOTS];
    bk_taiji_list_groups(game->rules, game->state, groups, found);
    return bk_output_numbers(labels, capacity, found, game->rules->rows * game->rules->cols);
}
