/* A game handle as a network sees it. */
#include "boardkit/planes.h"

#include "base/memory.h"
#include "base/output.h"
#include "games/encoding.h"
#include "play/game.h"

/* All the planes of a large board would not fit the stack. */
static bk_status write_first_floats(const bk_rules *rules, const bk_state *state, int32_t player,
                                    float *planes, int32_t count)
{
    float *all = bk_alloc((size_t)bk_planes_size(rules) * sizeof *all);
    if (!all) {
        return BK_ERROR_MEMORY;
    }
    bk_planes_write(rules, state, player, all);
    memcpy(planes, all, (size_t)count * sizeof *all);
    bk_free(all);
    return BK_OK;
}

int32_t bk_game_planes(const bk_game *game, int32_t player, float *planes, int32_t capacity)
{
    if (!game || player < 0 || player >= game->rules->players || !bk_is_buffer(planes, capacity)) {
        return BK_ERROR_ARGUMENT;
    }
    bk_rules_room room;
    const bk_rules *rules = bk_rules_borrow(game->rules, &room);
    int32_t size = bk_planes_size(rules);
    if (capacity >= size) {
        bk_planes_write(rules, game->state, player, planes);
    } else if (capacity > 0 &&
               write_first_floats(rules, game->state, player, planes, capacity) < 0) {
        return BK_ERROR_MEMORY;
    }
    return bk_unless_faulty(rules, size);
}

int32_t bk_game_action_mask(const bk_game *game, void *mask, int32_t capacity)
{
    if (!game || !bk_is_buffer(mask, capacity)) {
        return BK_ERROR_ARGUMENT;
    }
    bk_rules_room room;
    const bk_rules *rules = bk_rules_borrow(game->rules, &room);
    if (capacity > 0) {
        bk_action_mask(rules, game->state, mask, capacity);
    }
    return bk_unless_faulty(rules, bk_action_count(rules));
}

bk_status bk_game_move_from_action(const bk_game *game, int32_t action, bk_move *move)
{
    if (!game || !move) {
        return BK_ERROR_ARGUMENT;
    }
    bk_move found = bk_move_of_action(game->rules, game->state, action);
    if (found < 0) {
        return found;
    }
    *move = found;
    return BK_OK;
}

int32_t bk_game_action_from_move(const bk_game *game, bk_move move)
{
    if (!game) {
        return BK_ERROR_ARGUMENT;
    }
    bool is_move = move >= 0 && move < game->rules->move_space;
    return is_move ? bk_action_of_move(game->rules, move) : BK_ERROR_OFF_BOARD;
}
