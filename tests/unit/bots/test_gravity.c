/* What bots know of small boards with gravity. */
#include "mnk_model.h"

#include "bots/alphabeta/sequel.h"
#include "inside.h"

#include <stdlib.h>
#include <string.h>

static model random_columns(bk_random *random)
{
    for (;;) {
        model board = random_model(random, 2, 8, 5);
        board.gravity = true;
        if (board.k > 2 && model_fill(&board, random, 4 + bk_random_below(random, 8)) &&
            !model_count_wins(&board, 0) && !model_count_wins(&board, 1)) {
            return board;
        }
    }
}

START_TEST(zugzwang_agrees_with_brute_force)
{
    bk_random random = {10};
    int held = 0;
    int lost[2] = {0, 0};
    while (BK_MIN(lost[0], lost[1]) < (IS_INSTRUMENTED ? 5 : 40)) {
        model board = random_columns(&random);
        bk_game *game = model_game(&board);
        const bk_rules *rules = rules_in(game);
        int value = model_value(&board, -MODEL_WIN, MODEL_WIN);
        int32_t soonest = rules->advice.soonest_win(rules, game->state, board.placed % 2);
        int32_t latest = rules->advice.latest_loss(rules, game->state);
        ck_assert_msg(value <= 0 || MODEL_WIN - value - board.placed >= soonest, "%s",
                      position_of(game));
        ck_assert_msg(latest == BK_NEVER ||
                          (value < 0 && MODEL_WIN + value - board.placed <= latest),
                      "%s", position_of(game));
        held += soonest == BK_NEVER;
        lost[(board.rows * board.cols - board.placed) % 2] += latest != BK_NEVER;
        bk_game_free(game);
    }
    ck_assert_int_gt(held, lost[0] + lost[1]);
}
END_TEST

START_TEST(hard_opens_in_the_middle_on_any_seed_and_budget)
{
    bk_game *game = new_game("connect4");
    for (int seed = 0; seed < 30; seed++) {
        char setup[40];
        (void)snprintf(setup, sizeof setup, seed % 2 ? "hard(seed=%d)" : "hard(seed=%d,nodes=1)",
                       seed);
        ck_assert_str_eq(choice_of(setup, game), "d6");
    }
    bk_game_free(game);
}
END_TEST

static bk_move opening_of(const bk_game *game)
{
    return rules_in(game)->advice.opening(rules_in(game), game->state);
}

/* The answer stays valid until the next call. */
static const bk_sequel *sequel_of(const bk_game *game)
{
    static bk_sequel sequel;
    bk_sequel_open(&sequel, rules_in(game));
    bk_sequel_ask(&sequel, game->state, -1);
    bk_sequel_work(&sequel, BK_SEQUEL_NODES);
    return &sequel;
}

typedef struct walk {
    uint64_t seen[8192];
    int32_t count, ends, stride;
} walk;

static bool is_new(walk *self, const bk_game *game)
{
    uint64_t key = rules_in(game)->advice.symmetric_hash(rules_in(game), game->state);
    for (int32_t i = 0; i < self->count; i++) {
        if (self->seen[i] == key) {
            return false;
        }
    }
    ck_assert_int_lt(self->count, BK_LENGTH(self->seen));
    self->seen[self->count++] = key;
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void walk_openings(walk *self, bk_game *game)
{
    ck_assert_int_eq(bk_game_outcome(game), BK_ONGOING);
    if (!is_new(self, game)) {
        return;
    }
    bk_move move = opening_of(game);
    if (move < 0) {
        ck_assert_int_ge(bk_game_cursor(game), 8);
        ck_assert_msg(self->ends++ % self->stride || sequel_of(game)->answer == SEQUEL_WON, "%s",
                      position_of(game));
        return;
    }
    ck_assert_int_eq(bk_game_play(game, move), BK_OK);
    ck_assert_int_ne(bk_game_outcome(game), BK_DRAW);
    bk_move replies[7];
    for (int32_t i = bk_game_legal_moves(game, replies, 7); i > 0; i--) {
        bk_game_play(game, replies[i - 1]);
        walk_openings(self, game);
        bk_game_undo(game);
    }
    bk_game_undo(game);
}

/* After any change to the game's advice, `tests/weights/gravity openings` mends this. */
START_TEST(the_sequel_proves_a_win_wherever_the_openings_end)
{
    static walk all;
    const char *slow = getenv("BOARDKIT_SLOW_TESTS");
    all = (walk){.stride = IS_INSTRUMENTED ? 200 : slow && strcmp(slow, "1") == 0 ? 1 : 10};
    bk_game *game = new_game("connect4");
    walk_openings(&all, game);
    ck_assert_int_gt(all.ends, 1000);
    bk_game_free(game);
}
END_TEST

static void play_mirrored(bk_game *games[2], bk_move move)
{
    ck_assert_int_eq(bk_game_play(games[0], move), BK_OK);
    ck_assert_int_eq(bk_game_play(games[1], move + 6 - 2 * (move % 7)), BK_OK);
}

/* One that does not lose at once, if there is any, so that games are long. */
static bk_move random_reply(const bk_game *game, bk_random *random)
{
    bk_candidate safe[7];
    bool complete = true;
    int32_t count = rules_in(game)->advice.candidates(rules_in(game), game->state, safe, &complete);
    return safe[bk_random_below(random, count)].move;
}

START_TEST(a_proof_of_the_sequel_only_gets_cheaper_and_is_the_same_in_a_mirror)
{
    bk_random random = {11};
    for (int i = 0; i < (IS_INSTRUMENTED ? 2 : 40); i++) {
        bk_game *games[2] = {new_game("connect4"), new_game("connect4")};
        int32_t most = BK_SEQUEL_NODES;
        while (bk_game_outcome(games[0]) == BK_ONGOING) {
            bool is_first = bk_game_player(games[0]) == 0;
            bk_move move = is_first ? opening_of(games[0]) : random_reply(games[0], &random);
            if (move < 0) {
                int32_t mirrored = sequel_of(games[1])->nodes;
                const bk_sequel *sequel = sequel_of(games[0]);
                ck_assert_int_eq(sequel->answer, SEQUEL_WON);
                ck_assert_int_eq(sequel->nodes, mirrored);
                /* A win at sight is found again by a glance at each column. */
                ck_assert_int_le(sequel->nodes, BK_MAX(most, 7));
                most = sequel->nodes;
                move = sequel->move;
            } else if (is_first) {
                most = BK_SEQUEL_NODES;
            }
            play_mirrored(games, move);
        }
        ck_assert_int_eq(bk_game_outcome(games[0]), BK_FIRST_WINS);
        bk_game_free(games[0]);
        bk_game_free(games[1]);
    }
}
END_TEST

/* Random moves that do not lose at once, to a position with the first player to move. */
static bk_game *random_middle(bk_random *random, int32_t stones)
{
    for (;;) {
        bk_game *game = new_game("connect4");
        while (bk_game_outcome(game) == BK_ONGOING && bk_game_cursor(game) < stones) {
            bk_game_play(game, random_reply(game, random));
        }
        if (bk_game_outcome(game) == BK_ONGOING) {
            return game;
        }
        bk_game_free(game);
    }
}

START_TEST(the_sequel_agrees_with_the_solver)
{
    bk_random random = {12};
    int wins = 0;
    for (int i = 0; i < (IS_INSTRUMENTED ? 20 : 200); i++) {
        bk_game *game = random_middle(&random, 22);
        const bk_sequel *sequel = sequel_of(game);
        ck_assert_int_lt(sequel->nodes, BK_SEQUEL_NODES);
        if (sequel->answer == SEQUEL_WON) {
            ck_assert_int_eq(bk_game_play(game, sequel->move), BK_OK);
            wins++;
        }
        int32_t outcome = BK_ONGOING;
        ck_assert_int_eq(bk_solve(game, NULL, &outcome, NULL, NULL), BK_OK);
        ck_assert_int_eq(outcome == BK_FIRST_WINS, sequel->answer == SEQUEL_WON);
        bk_game_free(game);
    }
    ck_assert_int_gt(wins, 0);
}
END_TEST

START_TEST(hard_as_first_player_promises_a_win_on_every_turn_and_keeps_it)
{
    bk_bot *bots[2] = {bk_bot_new("hard(seed=3)", NULL), bk_bot_new("hard(nodes=20000)", NULL)};
    bk_game *game = new_game("connect4");
    while (bk_game_outcome(game) == BK_ONGOING) {
        const int32_t player = bk_game_player(game);
        bk_hint hints[2];
        ck_assert_int_eq(bk_bot_start(bots[player], game, 1 + (bk_game_cursor(game) % 6 == 4)),
                         BK_OK);
        for (bool more = true; more;) {
            more = bk_bot_think(bots[player], 777, 0) == 1;
        }
        bk_bot_hints(bots[player], hints, 2, sizeof *hints);
        ck_assert(player == 1 || hints[0].outcome == BK_FIRST_WINS);
        ck_assert_int_eq(bk_game_play(game, hints[0].move), BK_OK);
    }
    ck_assert_int_eq(bk_game_outcome(game), BK_FIRST_WINS);
    bk_game_free(game);
    bk_bot_free(bots[0]);
    bk_bot_free(bots[1]);
}
END_TEST

/* The number of moves to the end after `move`, under perfect play. */
static int32_t distance_after(bk_game *game, bk_move move)
{
    int32_t distance = 0;
    ck_assert_int_eq(bk_game_play(game, move), BK_OK);
    ck_assert_int_eq(bk_solve_distance(game, NULL, NULL, NULL, &distance, NULL), BK_OK);
    bk_game_undo(game);
    return distance;
}

START_TEST(hard_takes_a_quick_win_over_the_first_that_the_sequel_finds)
{
    bk_random random = {13};
    bk_bot *bot = bk_bot_new("hard", NULL);
    for (int hastened = 0; hastened < (IS_INSTRUMENTED ? 1 : 3);) {
        bk_game *game = random_middle(&random, 26);
        const bk_sequel *sequel = sequel_of(game);
        if (sequel->answer == SEQUEL_WON) {
            bk_move move = -1;
            int32_t least = 0;
            ck_assert_int_eq(bk_solve_distance(game, NULL, NULL, NULL, &least, NULL), BK_OK);
            ck_assert_int_eq(bk_bot_choose(bot, game, &move), BK_OK);
            ck_assert(least > 7 || distance_after(game, move) == least - 1);
            hastened += least <= 7 && distance_after(game, sequel->move) >= least;
        }
        bk_game_free(game);
    }
    bk_bot_free(bot);
}
END_TEST

START_TEST(the_openings_are_for_the_standard_game_alone)
{
    const char *setups[] = {"connect4(rows=7)", "connect4(cols=6)", "connect4(k=5)",
                            "connect4(exact=on)", "connect4(rows=9,cols=9)"};
    for (int i = 0; i < BK_LENGTH(setups); i++) {
        bk_game *game = new_game(setups[i]);
        ck_assert(!rules_in(game)->advice.opening);
        bk_game_free(game);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, zugzwang_agrees_with_brute_force);
    tcase_add_test(tests, hard_opens_in_the_middle_on_any_seed_and_budget);
    tcase_add_test(tests, the_sequel_proves_a_win_wherever_the_openings_end);
    tcase_add_test(tests, a_proof_of_the_sequel_only_gets_cheaper_and_is_the_same_in_a_mirror);
    tcase_add_test(tests, the_sequel_agrees_with_the_solver);
    tcase_add_test(tests, hard_as_first_player_promises_a_win_on_every_turn_and_keeps_it);
    tcase_add_test(tests, hard_takes_a_quick_win_over_the_first_that_the_sequel_finds);
    tcase_add_test(tests, the_openings_are_for_the_standard_game_alone);
}
