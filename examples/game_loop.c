/* A whole game: a person against a bot. Try it with the argument "connect4" or "taiji". */
#include <boardkit/boardkit.h>

#include <stdio.h>
#include <string.h>

static void draw(const bk_game *game)
{
    int32_t cells[32 * 32];
    int32_t count = bk_game_cells(game, cells, 32 * 32);
    int32_t cols = bk_game_cols(game);
    for (int32_t cell = 0; cell < count; cell++) {
        printf("%c%c", ".XO"[cells[cell]], (cell + 1) % cols == 0 ? '\n' : ' ');
    }
}

int main(int argc, char **argv)
{
    bk_error error;
    bk_game *game = bk_game_new(argc > 1 ? argv[1] : "tictactoe", &error);
    bk_bot *bot = game ? bk_bot_new("medium", &error) : NULL;
    if (!bot || bk_game_player_count(game) != 2) {
        fprintf(stderr, "%s\n", bot ? "this program needs a game for two" : error.message);
        bk_bot_free(bot);
        bk_game_free(game);
        return 1;
    }

    while (bk_game_outcome(game) == BK_ONGOING) {
        bk_move move = 0;
        bk_status status = BK_OK;
        if (bk_game_player(game) == 0) {
            char line[64];
            draw(game);
            puts("Your move?");
            if (!fgets(line, sizeof line, stdin)) {
                break;
            }
            line[strcspn(line, "\r\n")] = '\0';
            status = bk_game_parse_move(game, line, &move);
        } else if (bk_bot_choose(bot, game, &move) != BK_OK) {
            break;
        }
        if (status == BK_OK) {
            status = bk_game_play(game, move);
        }
        if (status != BK_OK) {
            printf("Refused: %s.\n", bk_status_message(status));
        }
    }

    static const char *const results[] = {"Unfinished.", "You win.", "The bot wins.", "A draw."};
    draw(game);
    puts(results[bk_game_outcome(game)]);
    bk_bot_free(bot);
    bk_game_free(game);
    return 0;
}
