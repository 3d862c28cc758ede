/* The typed calls of k in a row. */
#include "boardkit/mnk.h"

#include "base/output.h"
#include "games/mnk/mnk.h"
#include "play/game.h"

int32_t bk_mnk_winning_line(const bk_game *game, int32_t *cells, int32_t capacity)
{
    bk_status status = bk_game_expect(game, &bk_mnk_type);
    if (status != BK_OK) {
        return status;
    }
    /* Only the player who moved last can have a line. */
    int32_t contents[BK_CELL_LIMIT];
    int32_t line[BK_SIDE_LIMIT];
    game->rules->cells(game->rules, game->state, contents);
    int32_t length =
        bk_mnk_find_line(mnk_of(game->rules), contents, 1 - mnk_mover(game->state), line);
    return bk_output_numbers(cells, capacity, line, length);
}
