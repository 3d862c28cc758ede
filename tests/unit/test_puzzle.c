#include "support.h"

#include "analysis/puzzle.h"
#include "play/game.h"

#include <stdio.h>

enum { MOVE_LIMIT = 256, ROOMY = 16 << 20 };

static const char *const long_puzzle = "match3(colors=4,moves=40,refill=off,target=100000000)";

/* NOLINTNEXTLINE(misc-no-recursion) */
static bk_puzzle_answer try_everything(bk_game *game)
{
    bk_puzzle_answer best = {bk_game_outcome(game), 0, -1};
    bk_move moves[MOVE_LIMIT];
    int32_t count = bk_game_legal_moves(game, moves, MOVE_LIMIT);
    for (int32_t i = 0; i < count; i++) {
        bk_game_play(game, moves[i]);
        bk_puzzle_answer line = try_everything(game);
        bk_game_undo(game);
        line.distance++;
        line.best = moves[i];
        bool wins = line.outcome == BK_FIRST_WINS;
        bool better = line.outcome != best.outcome
                          ? wins
                          : (wins ? line.distance < best.distance : line.distance > best.distance);
        if (i == 0 || better) {
            best = line;
        }
    }
    return best;
}

static bk_status solve(const bk_game *game, bk_puzzle_limits limits, bk_puzzle_answer *answer)
{
    limits.interrupted = &game->interrupted;
    return bk_puzzle_solve(game->rules, game->state, &limits, answer);
}

static bk_game *random_puzzle(int32_t seed)
{
    const char *goals[] = {"collect=A:7 B:4", "target=700", "collect=A:5,finish=moves",
                           "clear=jelly ice,position=????? / ?~???? / ??1?? / ???_? / ?~???2"};
    char setup[200];
    (void)snprintf(setup, sizeof setup, "match3(rows=5,cols=5,colors=%d,moves=%d,seed=%d,%s,%s)",
                   3 + seed % 3 / 2, 2 + seed % 5, seed, "refill=off", goals[seed % 4]);
    return new_game(setup);
}

START_TEST(answers_agree_with_trying_everything)
{
    int32_t long_wins = 0;
    int32_t long_losses = 0;
    for (int32_t seed = 0; seed < 240; seed++) {
        bk_game *game = random_puzzle(seed);
        bk_puzzle_answer expected = try_everything(game);
        bk_puzzle_answer answer;
        ck_assert_int_eq(solve(game, (bk_puzzle_limits){.memory = ROOMY}, &answer), BK_OK);
        ck_assert_msg(answer.outcome == expected.outcome && answer.distance == expected.distance &&
                          answer.best == expected.best,
                      "seed %d: outcome %d in %d by %d, not %d in %d by %d", seed, answer.outcome,
                      answer.distance, answer.best, expected.outcome, expected.distance,
                      expected.best);
        long_wins += answer.outcome == BK_FIRST_WINS && answer.distance >= 3;
        long_losses += answer.outcome == BK_LOST && answer.distance >= 3;
        bk_game_free(game);
    }
    ck_assert_int_ge(long_wins, 20);
    ck_assert_int_ge(long_losses, 20);
}
END_TEST

START_TEST(a_table_that_overflows_gives_the_same_answer)
{
    bk_game *game = new_game("match3(rows=7,cols=7,colors=4,moves=9,refill=off,target=100000000)");
    bk_puzzle_answer roomy;
    bk_puzzle_answer cramped;
    ck_assert_int_eq(solve(game, (bk_puzzle_limits){.memory = ROOMY}, &roomy), BK_OK);
    ck_assert_int_eq(solve(game, (bk_puzzle_limits){.memory = 256 << 10}, &cramped), BK_OK);
    ck_assert_mem_eq(&roomy, &cramped, sizeof roomy);
    ck_assert_int_eq(roomy.outcome, BK_LOST);
    bk_game_free(game);
}
END_TEST

START_TEST(a_spent_budget_gives_no_answer)
{
    const bk_puzzle_limits limits[] = {
        {.nodes = 500, .memory = ROOMY}, {.ms = 1, .memory = ROOMY}, {.memory = 100}};
    bk_game *game = new_game(long_puzzle);
    for (int32_t i = 0; i < BK_LENGTH(limits); i++) {
        bk_puzzle_answer answer = {-7, -7, -7};
        ck_assert_int_eq(solve(game, limits[i], &answer), BK_ERROR_LIMIT);
        ck_assert(answer.outcome == -7 && answer.distance == -7 && answer.best == -7);
    }
    bk_game_free(game);
}
END_TEST

START_TEST(an_interruption_stops_the_search)
{
    bk_game *game = new_game(long_puzzle);
    bk_puzzle_answer answer;
    bk_game_interrupt(game, 1);
    ck_assert_int_eq(solve(game, (bk_puzzle_limits){.memory = ROOMY}, &answer),
                     BK_ERROR_INTERRUPTED);
    bk_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, answers_agree_with_trying_everything);
    tcase_add_test(tests, a_table_that_overflows_gives_the_same_answer);
    tcase_add_test(tests, a_spent_budget_gives_no_answer);
    tcase_add_test(tests, an_interruption_stops_the_search);
}
