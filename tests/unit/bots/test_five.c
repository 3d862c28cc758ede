/* The search of `hard` for five in a row. */
#include "mnk_model.h"

#include "games/mnk/five/network.h"
#include "inside.h"

#include <stdlib.h>
#include <string.h>

static const char *const variants[] = {"gomoku", "gomoku(exact=on)", "renju"};

static int32_t hints_of(const char *setup, const bk_game *game, int64_t slice, bk_hint *hints,
                        int32_t count)
{
    bk_bot *bot = bk_bot_new(setup, NULL);
    ck_assert_int_eq(bk_bot_start(bot, game, count), BK_OK);
    for (bool more = true; more;) {
        more = bk_bot_think(bot, slice, 0) == 1;
    }
    count = bk_bot_hints(bot, hints, count, sizeof *hints);
    bk_bot_free(bot);
    return count;
}

static bk_hint best_hint(const char *setup, const bk_game *game)
{
    bk_hint hint;
    hints_of(setup, game, 0, &hint, 1);
    return hint;
}

/* A few random stones near the middle. */
static bk_game *opened(const char *setup, bk_random *random)
{
    bk_game *game = new_game(setup);
    for (int i = 0; i < 6; i++) {
        int32_t row = 5 + bk_random_below(random, 5);
        bk_game_play(game, row * 15 + 5 + bk_random_below(random, 5));
    }
    return game;
}

static void assert_board_fits(const five_board *board, const model *plain)
{
    static five_board afresh;
    bk_game *game = model_game(plain);
    afresh.tables = board->tables;
    afresh.layers = board->layers;
    afresh.filters = board->filters;
    bk_five_set_up(&afresh, board->mnk, game->state);
    five_totals totals = *five_now(board);
    totals.last_spot = five_now(&afresh)->last_spot;
    ck_assert_mem_eq(&totals, five_now(&afresh), sizeof totals);
    for (int cell = 0; cell < plain->rows * plain->cols; cell++) {
        int32_t spot = cell / plain->cols * FIVE_ROW + cell % plain->cols;
        const five_cell *kept = five_cell_at(board, spot);
        const five_cell *made = five_cell_at(&afresh, spot);
        if (kept->code != made->code || kept->kinds != made->kinds ||
            memcmp(&board->senses[kept->slot], &afresh.senses[made->slot], sizeof(five_senses)) !=
                0) {
            ck_abort_msg("%s is stale in %s", move_text(game, cell), position_of(game));
        }
        for (int player = 0; player < 2 && !plain->cells[cell]; player++) {
            bool is_missed = player == 0 && !five_is_suspect(kept, 0) && model_foul(plain, cell);
            bool makes_five = five_makes(kept, player) == MAKES_FIVE;
            if (is_missed || makes_five != model_wins_on(plain, cell, player)) {
                ck_abort_msg("%s in %s", move_text(game, cell), position_of(game));
            }
        }
    }
    bk_game_free(game);
}

START_TEST(the_board_follows_stones_placed_and_taken_back)
{
    static five_board board;
    bk_random random = {1};
    for (int i = 0; i < 12; i++) {
        model plain = random_five(&random, i < 2 ? 31 : 9, i % 2, 30);
        bk_game *start = model_game(&plain);
        bk_five_prepare(&board, mnk_of(rules_in(start)));
        bk_five_set_up(&board, mnk_of(rules_in(start)), start->state);
        int played[20];
        while (board.ply < BK_LENGTH(played)) {
            int cell = bk_random_below(&random, plain.rows * plain.cols);
            if (model_allows(&plain, cell) && !model_wins_on(&plain, cell, plain.placed % 2)) {
                model_play(&plain, played[board.ply] = cell);
                bk_five_play(&board, cell / plain.cols * FIVE_ROW + cell % plain.cols);
                assert_board_fits(&board, &plain);
            }
        }
        while (board.ply > 0) {
            bk_five_undo(&board);
            model_undo(&plain, played[board.ply]);
        }
        assert_board_fits(&board, &plain);
        bk_game_free(start);
    }
}
END_TEST

START_TEST(in_an_ending_every_hint_fits_brute_force)
{
    bk_random random = {2};
    int proofs = 0;
    for (int i = 0; i < (IS_INSTRUMENTED ? 15 : 60); i++) {
        model board = five_endgame(&random, 9, i % 3 == 0);
        bk_game *game = model_game(&board);
        bk_hint hints[16];
        int32_t count = hints_of("hard(nodes=20000)", game, 0, hints, BK_LENGTH(hints));
        int32_t listed = bk_game_legal_moves(game, NULL, 0);
        for (int32_t j = 0; j < count; j++) {
            listed -= hints[j].move < board.rows * board.cols;
            int outcome = model_outcome(&board, model_value_of_move(&board, hints[j].move));
            ck_assert(hints[j].outcome == BK_ONGOING || hints[j].outcome == outcome);
            proofs += hints[j].outcome != BK_ONGOING;
        }
        ck_assert_int_eq(listed, 0);
        int value = model_value(&board, -MODEL_WIN, MODEL_WIN);
        int kept = model_value_of_move(&board, best_hint("hard(nodes=20000)", game).move);
        ck_assert_msg(board.renju ? (kept > 0) == (value > 0) && (kept < 0) == (value < 0)
                                  : kept == value,
                      "%s", position_of(game));
        bk_game_free(game);
    }
    ck_assert_int_gt(proofs, 0);
}
END_TEST

START_TEST(a_depth_ends_the_search_before_its_nodes_do)
{
    bk_game *game = game_after("gomoku", "h8, i9, j8");
    bk_bot *bot = bk_bot_new(_i ? "hard(nodes=50000,depth=2)" : "hard(nodes=50000)", NULL);
    ck_assert_int_eq(bk_bot_start(bot, game, 1), BK_OK);
    ck_assert_int_eq(bk_bot_think(bot, 10000, 0), !_i);
    bk_bot_free(bot);
    bk_game_free(game);
}
END_TEST

/* The most moves that the bot needs to win, against every reply that does not lose at once. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int longest_win(bk_game *game, bk_bot *bot, int32_t winner, int limit)
{
    if (bk_game_outcome(game) != BK_ONGOING || limit == 0) {
        ck_assert_msg(bk_game_score(game, winner) == 1, "not won: %s", position_of(game));
        return 0;
    }
    bk_candidate moves[BK_CELL_LIMIT];
    bool complete = true;
    int32_t count = 1;
    if (bk_game_player(game) == winner) {
        ck_assert_int_eq(bk_bot_choose(bot, game, &moves[0].move), BK_OK);
    } else {
        count = rules_in(game)->advice.candidates(rules_in(game), game->state, moves, &complete);
    }
    int longest = 0;
    for (int32_t i = 0; i < count; i++) {
        ck_assert_int_eq(bk_game_play(game, moves[i].move), BK_OK);
        int length = 1 + longest_win(game, bot, winner, limit - 1);
        longest = BK_MAX(longest, length);
        bk_game_undo(game);
    }
    return longest;
}

START_TEST(a_proved_win_is_won_against_every_defence)
{
    bk_random random = {3};
    bk_bot *bot = bk_bot_new("hard(nodes=10000)", NULL);
    int longest = 0;
    for (int i = 0; i < (IS_INSTRUMENTED ? 2 : 6); i++) {
        bk_game *game = opened(variants[_i], &random);
        while (bk_game_outcome(game) == BK_ONGOING) {
            bk_hint hint = best_hint("hard(nodes=100)", game);
            if (hint.outcome == BK_FIRST_WINS + bk_game_player(game)) {
                int length = longest_win(game, bot, bk_game_player(game), 21);
                longest = BK_MAX(longest, length);
                break;
            }
            ck_assert_int_eq(bk_game_play(game, hint.move), BK_OK);
        }
        bk_game_free(game);
    }
    ck_assert_int_ge(longest, 5);
    bk_bot_free(bot);
}
END_TEST

/* It is tempting to stop thinking where the only move is a block, and so to forget a proof. */
START_TEST(a_proof_lasts_to_the_end_of_the_game)
{
    bk_random random = {6};
    int blocks = 0;
    for (int i = 0; i < (IS_INSTRUMENTED ? 1 : 8); i++) {
        bk_game *game = opened("gomoku", &random);
        int32_t proved = BK_ONGOING;
        while (bk_game_outcome(game) == BK_ONGOING) {
            bk_hint hint = best_hint(proved ? "hard(nodes=20000)" : "hard(nodes=1000)", game);
            if (proved == BK_FIRST_WINS + bk_game_player(game)) {
                ck_assert_int_eq(hint.outcome, proved);
                blocks += large_count_wins(game->state, 1 - bk_game_player(game)) > 0;
            }
            proved = proved ? proved : hint.value == 1 ? hint.outcome : BK_ONGOING;
            ck_assert_int_eq(bk_game_play(game, hint.move), BK_OK);
        }
        bk_game_free(game);
    }
    ck_assert(IS_INSTRUMENTED || blocks > 0);
}
END_TEST

START_TEST(a_win_by_fours_takes_the_fewest_moves)
{
    bk_game *game = game_after("gomoku", "c3, b3, d3, h1, e3, f2, f4, j1, f5, l1, g6, n1, h6, e6");
    int32_t outcome = BK_ONGOING;
    int32_t distance = 0;
    ck_assert_int_eq(bk_solve_distance(game, NULL, &outcome, NULL, &distance, NULL), BK_OK);
    bk_bot *bot = bk_bot_new("hard", NULL);
    ck_assert_int_eq(longest_win(game, bot, 0, distance), distance);
    bk_bot_free(bot);
    bk_game_free(game);
}
END_TEST

/* O's fours make no other threat, and only X's blocks make the last cell forbidden. */
static const char *const traps[] = {
    "g9, i10, k12, h11, j9, h10, j10, i9, j8, j11, i7, j6, k9, l10, i11, h12, h13, i8, j7, h9, h8, "
    "g10, f11, j12, g12, j13, f15, g13, k14",
    "f5, f3, j3, e4, i4, h5, g4, h3, h4, j4, i5, g3, i3, i6, d5, e3, d3, e5, e6, d6, c7, f7, g5, "
    "j2, g7, h6, f2, b4, d1",
    "j3, j5, i3, k4, h5, i6, h7, h4, i4, g6, h6, h8, g7, i7, i5, j4, l3, k3, k2, l1, g9, j9, h9, "
    "j6, j11",
    "i10, j10, j13, f10, i9, j11, i13, i11, h11, j9, j8, h10, k13, l13, i8, g9, f8, h8, e11, k15, "
    "g11, e7, g6, h7, i12"};

START_TEST(o_wins_by_fours_that_end_on_a_forbidden_cell)
{
    bk_game *game = game_after("renju", traps[_i]);
    bk_hint hint = {0};
    for (int moves = 0; bk_game_outcome(game) == BK_ONGOING; moves++) {
        hint = best_hint("hard(nodes=200)", game);
        ck_assert(bk_game_player(game) == 0 || hint.outcome == BK_SECOND_WINS);
        ck_assert_int_lt(moves, 11);
        ck_assert_int_eq(bk_game_play(game, hint.move), BK_OK);
    }
    bk_game_undo(game);
    bk_game_undo(game);
    ck_assert_int_eq(bk_game_play(game, hint.move), BK_ERROR_FORBIDDEN);
    bk_game_free(game);
}
END_TEST

/* Plays on with quick searches, each of which must see the win. */
static void assert_second_wins(const bk_game *start, bk_bot *bot)
{
    bk_game *game = bk_game_clone(start);
    while (bk_game_outcome(game) == BK_ONGOING) {
        bk_hint hint = {0};
        ck_assert_int_eq(bk_bot_start(bot, game, 1), BK_OK);
        for (bool more = true; more;) {
            more = bk_bot_think(bot, 50, 0) == 1 && bk_game_player(game) == 1;
            bk_bot_hints(bot, &hint, 1, sizeof hint);
            more = more && hint.outcome == BK_ONGOING;
        }
        ck_assert_int_eq(bk_game_play(game, hint.move), BK_OK);
    }
    ck_assert_msg(bk_game_outcome(game) == BK_SECOND_WINS, "%s", position_of(start));
    bk_game_free(game);
}

static const char *const quiet_wins[] = {"c4, e6, g5, e8, d5, g6, f3, d4, g2, c3, c10",
                                         "f10, f11, g9, d9, c10, e12, g11, d10, d12, b9, o9"};

START_TEST(a_win_with_a_quiet_move_is_proved_and_holds_against_every_cell)
{
    bk_game *game = game_after("renju", quiet_wins[_i]);
    bk_hint hint = best_hint("hard(nodes=20000)", game);
    ck_assert_int_eq(hint.outcome, BK_SECOND_WINS);
    ck_assert_int_eq(bk_game_play(game, hint.move), BK_OK);
    bk_bot *bot = bk_bot_new("hard(nodes=20000)", NULL);
    for (bk_move reply = 15 * 15; reply >= 0; reply -= IS_INSTRUMENTED ? 50 : 1) {
        if (bk_game_play(game, reply) == BK_OK) {
            assert_second_wins(game, bot);
            bk_game_undo(game);
        }
    }
    bk_bot_free(bot);
    bk_game_free(game);
}
END_TEST

/* The network's bytes and lanes are laid out differently for each player. */
START_TEST(the_network_sees_both_colours_and_a_mirror_image_alike)
{
    static five_board board;
    static five_network network;
    static five_move moves[2][FIVE_SPOTS];
    bk_game *games[2] = {game_after("gomoku(passes=on)", "h8, i9, j8, g7, i7, k9"),
                         game_after("gomoku(passes=on)", "pass, h8, g9, f8, i7, g7, e9")};
    int32_t values[2];
    int16_t appeals[2][FIVE_SPOTS] = {{0}};
    bk_five_load_network(&network);
    for (int i = 0; i < 2; i++) {
        five_mood mood;
        bk_five_prepare(&board, mnk_of(rules_in(games[i])));
        bk_five_set_up(&board, mnk_of(rules_in(games[i])), games[i]->state);
        values[i] = board.layers->evaluate(&network, &board, &mood);
        int32_t count = bk_five_list(&board, LIST_NEAR, moves[i]);
        board.layers->rate(&network, &board, &mood, moves[i], count);
        for (int32_t j = 0; j < count; j++) {
            int32_t spot = moves[i][j].spot;
            appeals[i][i ? spot + 14 - 2 * five_column(spot) : spot] = moves[i][j].appeal;
        }
        bk_game_free(games[i]);
    }
    ck_assert_int_eq(values[0], values[1]);
    ck_assert_mem_eq(appeals[0], appeals[1], sizeof appeals[0]);
    /* Of j6 and k11, only the first makes a line of three. */
    ck_assert_int_gt(appeals[0][5 * FIVE_ROW + 9], appeals[0][10 * FIVE_ROW + 10]);
}
END_TEST

START_TEST(a_lost_game_is_defended_among_the_stones)
{
    bk_game *game = game_after("gomoku(size=32)", "t20, a1, u20, a7, v18, a13, v19, a19, v20");
    bk_hint hint = best_hint("hard", game);
    ck_assert_int_eq(hint.outcome, BK_FIRST_WINS);
    ck_assert_double_eq(hint.value, -1);
    ck_assert_ptr_nonnull(strstr("s20 w20 v17 v21", move_text(game, hint.move)));
    bk_game_free(game);
}
END_TEST

START_TEST(neither_slices_nor_earlier_positions_change_a_choice)
{
    bk_random random = {4};
    bk_bot *used = bk_bot_new("hard(nodes=1500,seed=5)", NULL);
    bk_game *game = opened(variants[_i], &random);
    for (int i = 0; i < 12 && bk_game_outcome(game) == BK_ONGOING; i++) {
        bk_hint whole[3];
        bk_hint sliced[3];
        int32_t count = hints_of("hard(nodes=1500,seed=5)", game, 0, whole, 1 + i % 3);
        hints_of("hard(nodes=1500,seed=5)", game, 1 + 3 * i, sliced, 1 + i % 3);
        ck_assert_int_eq(count, 1 + i % 3);
        ck_assert_mem_eq(whole, sliced, (size_t)count * sizeof *whole);
        bk_move move = -1;
        ck_assert_int_eq(bk_bot_choose(used, game, &move), BK_OK);
        ck_assert_int_eq(move, best_hint("hard(nodes=1500,seed=5)", game).move);
        ck_assert_int_eq(bk_game_play(game, move), BK_OK);
    }
    bk_game_free(game);
    bk_bot_free(used);
}
END_TEST

/* In gomoku h8 wins, and in renju it is forbidden. */
START_TEST(a_timed_bot_carries_nothing_over_to_other_rules)
{
    bk_bot *bot = bk_bot_new("hard(ms=60000,memory=1)", NULL);
    for (int i = 0; i < 4; i++) {
        bk_game *game =
            game_after(variants[i % 2 * 2], "e8, d8, f8, h4, g8, a1, h5, c1, h6, e1, h7, g1");
        bk_move move = -1;
        ck_assert_int_eq(bk_bot_start(bot, game, 1), BK_OK);
        bk_bot_think(bot, 2000, 0);
        ck_assert_int_eq(bk_bot_best(bot, &move), BK_OK);
        ck_assert_int_eq(strcmp(move_text(game, move), "h8") == 0, i % 2 == 0);
        bk_game_free(game);
    }
    bk_bot_free(bot);
}
END_TEST

START_TEST(it_opens_in_the_middle_and_can_hint_every_cell)
{
    bk_game *game = new_game("gomoku");
    ck_assert_str_eq(choice_of("hard(nodes=100)", game), "h8");
    play(game, "h8");
    bk_hint hints[225];
    ck_assert_int_eq(hints_of("hard(nodes=2000)", game, 0, hints, 225), 224);
    bk_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_depth_ends_the_search_before_its_nodes_do, 0, 2);
    tcase_add_test(tests, the_board_follows_stones_placed_and_taken_back);
    tcase_add_test(tests, in_an_ending_every_hint_fits_brute_force);
    tcase_add_loop_test(tests, a_proved_win_is_won_against_every_defence, 0, BK_LENGTH(variants));
    tcase_add_test(tests, a_proof_lasts_to_the_end_of_the_game);
    tcase_add_test(tests, a_win_by_fours_takes_the_fewest_moves);
    tcase_add_loop_test(tests, o_wins_by_fours_that_end_on_a_forbidden_cell, 0, BK_LENGTH(traps));
    tcase_add_loop_test(tests, a_win_with_a_quiet_move_is_proved_and_holds_against_every_cell, 0,
                        BK_LENGTH(quiet_wins));
    tcase_add_test(tests, the_network_sees_both_colours_and_a_mirror_image_alike);
    tcase_add_test(tests, a_lost_game_is_defended_among_the_stones);
    tcase_add_loop_test(tests, neither_slices_nor_earlier_positions_change_a_choice, 0,
                        BK_LENGTH(variants));
    tcase_add_test(tests, a_timed_bot_carries_nothing_over_to_other_rules);
    tcase_add_test(tests, it_opens_in_the_middle_and_can_hint_every_cell);
}
