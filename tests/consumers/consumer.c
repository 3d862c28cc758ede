/* Compiled as C99 and as C++. Simulating on two threads proves that the link is complete. */
#include <boardkit/boardkit.h>

#include <stdio.h>

int main(void)
{
    bk_game *game = bk_game_new("tictactoe", NULL);
    bk_report *report = bk_simulate(game, "random", "random", "games=5000,threads=2", NULL);
    printf("%s %d %d\n", bk_version(), (int)bk_perft(game, 3),
           (int)bk_report_games(report, BK_ANY_OUTCOME));
    bk_report_free(report);
    bk_game_free(game);
    return 0;
}
