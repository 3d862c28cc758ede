#include "play/episode.h"

#include "play/game.h"

#include <string.h>

bk_origin bk_origin_of(const bk_game *game)
{
    return (bk_origin){game->rules, game->state, game->rules->redraw && game->history.cursor == 0};
}

void bk_episode_begin(const bk_origin *origin, bk_state *state, uint64_t seed)
{
    const bk_rules *rules = origin->rules;
    if (origin->deals && rules->start(rules, state, seed) == BK_OK &&
        rules->outcome(rules, state) == BK_ONGOING) {
        return;
    }
    memcpy(state, origin->state, rules->state_size);
    if (rules->redraw) {
        rules->redraw(rules, state, seed);
    }
}
