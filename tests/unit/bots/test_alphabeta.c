#include "mnk_model.h"

#include "inside.h"

#include <string.h>

typedef struct thought {
    bk_hint hints[16];
    int32_t count;
    int64_t nodes;
} thought;

/* Thinks in slices of so many nodes, or all at once for 0. */
static thought think(const char *setup, const bk_game *game, int32_t hints, int64_t slice)
{
    bk_bot *bot = bk_bot_new(setup, NULL);
    ck_assert_int_eq(bk_bot_start(bot, game, hints), BK_OK);
    for (bool more = true; more;) {
        more = bk_bot_think(bot, slice, 0) == 1;
    }
    thought result = {.nodes = bk_bot_nodes(bot)};
    result.count = bk_bot_hints(bot, result.hints, BK_LENGTH(result.hints), sizeof(bk_hint));
    bk_bot_free(bot);
    return result;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static int count_games_not_lost(bk_game *game, bk_bot *bot, int32_t side)
{
    if (bk_game_outcome(game) != BK_ONGOING) {
        ck_assert_msg(bk_game_score(game, 1 - side) == 0, "lost %s", position_of(game));
        return 1;
    }
    bk_move moves[9];
    int32_t count = 1;
    if (bk_game_player(game) == side) {
        ck_assert_int_eq(bk_bot_choose(bot, game, moves), BK_OK);
    } else {
        count = bk_game_legal_moves(game, moves, 9);
    }
    int games = 0;
    for (int32_t i = 0; i < count; i++) {
        ck_assert_int_eq(bk_game_play(game, moves[i]), BK_OK);
        games += count_games_not_lost(game, bot, side);
        bk_game_undo(game);
    }
    return games;
}

START_TEST(hard_never_loses_tic_tac_toe)
{
    const char *setups[] = {"hard", "hard(seed=1)", "hard(seed=2)", "alphabeta(knowledge=off)"};
    bk_game *game = new_game("tictactoe");
    for (int i = 0; i < BK_LENGTH(setups); i++) {
        bk_bot *bot = bk_bot_new(setups[i], NULL);
        ck_assert_int_gt(count_games_not_lost(game, bot, 0), 50);
        ck_assert_int_gt(count_games_not_lost(game, bot, 1), 300);
        bk_bot_free(bot);
    }
    bk_game_free(game);
}
END_TEST

START_TEST(presets_win_in_one_or_block_at_any_budget)
{
    const char *setups[] = {"medium(nodes=1)", "medium", "hard(nodes=1)", "hard(nodes=7)",
                            "hard(nodes=300)"};
    bk_random random = {5};
    int tried[2] = {0, 0};
    while (tried[0] < 150 || tried[1] < 150) {
        model board = random_model(&random, 2, bk_random_below(&random, 8) ? 12 : 32, 7);
        model_fill(&board, &random, 1 + bk_random_below(&random, board.rows * board.cols));
        int mover = board.placed % 2;
        bool can_win = model_count_wins(&board, mover) > 0;
        if (tried[can_win] >= 150 || (!can_win && model_count_wins(&board, 1 - mover) != 1)) {
            continue;
        }
        tried[can_win]++;
        bk_game *game = model_game(&board);
        for (int i = 0; i < 2 * BK_LENGTH(setups); i++) {
            bk_move move = think(setups[i / 2], game, i % 2 ? 3 : 1, 0).hints[0].move;
            ck_assert_msg(model_allows(&board, move) &&
                              model_wins_on(&board, move, can_win ? mover : 1 - mover),
                          "%s in %s", setups[i / 2], position_of(game));
        }
        bk_game_free(game);
    }
}
END_TEST

START_TEST(proved_hints_equal_brute_force)
{
    bk_random random = {6};
    for (int round = 0; round < 600; round++) {
        model board = random_endgame(&random, round % 4 == 0);
        bk_game *game = model_game(&board);
        /* With enough nodes everything is proved; with few, whatever is called proved is right. */
        const char *setups[] = {"alphabeta(nodes=9000000)",
                                "alphabeta(nodes=9000000,knowledge=off)", "alphabeta(nodes=60)"};
        int32_t hints = 1 + round % 5;
        thought found = think(setups[round % 3], game, hints, 0);
        ck_assert_int_eq(found.count, BK_MIN(hints, bk_game_legal_moves(game, NULL, 0)));
        for (int32_t i = 0; i < found.count; i++) {
            const bk_hint *hint = &found.hints[i];
            int outcome = model_outcome(&board, model_value_of_move(&board, hint->move));
            ck_assert(hint->outcome == outcome || (round % 3 == 2 && hint->outcome == BK_ONGOING));
            ck_assert(i == 0 || hint->value <= hint[-1].value);
        }
        if (round % 3 != 2) {
            ck_assert_int_eq(found.hints[0].outcome,
                             model_outcome(&board, model_value(&board, -MODEL_WIN, MODEL_WIN)));
        }
        bk_game_free(game);
    }
}
END_TEST

START_TEST(an_open_three_is_stopped_or_completed)
{
    bk_game *game = game_after("gomoku", "g8, a1, h8, o1, i8");
    const char *defence = choice_of("hard(nodes=20000)", game);
    ck_assert(strcmp(defence, "f8") == 0 || strcmp(defence, "j8") == 0);
    play(game, "a15");
    thought found = think("hard", game, 2, 0);
    ck_assert(found.hints[0].outcome == BK_FIRST_WINS && found.hints[1].outcome == BK_FIRST_WINS);
    ck_assert_int_eq(found.hints[0].move + found.hints[1].move, 2 * (7 * 15 + 7));
    bk_game_free(game);
}
END_TEST

static const struct pinned {
    const char *setup, *moves, *bot, *choice;
    int64_t nodes;
} signature[] = {
    {"tictactoe", "", "alphabeta", "b2", 1365},
    {"connect4", "d, d, c", "alphabeta(depth=10,nodes=9000000)", "b6", 21965},
    {"connect4(rows=9,cols=9)", "e, e", "alphabeta(depth=7,nodes=9000000)", "d9", 9535},
    {"gomoku", "h8, i9, i7, g9", "alphabeta(depth=6,nodes=9000000)", "h7", 4798},
    {"mnk(rows=7,cols=7,k=5,exact=on)", "d4", "alphabeta(depth=5,seed=3,memory=1)", "d3", 4059},
    {"mnk(rows=4,cols=4,k=3)", "", "alphabeta(knowledge=off)", "b3", 3516},
};

/* A change here is a change of play: measure the strength again before updating the numbers. */
START_TEST(node_counts_pin_the_search_however_it_is_sliced)
{
    const struct pinned *pinned = &signature[_i];
    const int64_t slices[] = {0, 1, 777};
    bk_game *game = game_after(pinned->setup, pinned->moves);
    for (int i = 0; i < BK_LENGTH(slices); i++) {
        thought found = think(pinned->bot, game, 1, slices[i]);
        const char *choice = move_text(game, found.hints[0].move);
        ck_assert_msg(found.nodes == pinned->nodes && strcmp(choice, pinned->choice) == 0,
                      "%s chose %s after %d nodes", pinned->setup, choice, (int)found.nodes);
    }
    bk_game_free(game);
}
END_TEST

START_TEST(a_bot_keeps_no_memory_of_earlier_positions)
{
    bk_game *game = new_game("connect4");
    bk_bot *bot = bk_bot_new("alphabeta(nodes=3000)", NULL);
    for (bk_move move = 0; bk_bot_choose(bot, game, &move) == BK_OK; bk_game_play(game, move)) {
        thought fresh = think("alphabeta(nodes=3000)", game, 1, 100);
        ck_assert(move == fresh.hints[0].move && bk_bot_nodes(bot) == fresh.nodes);
    }
    ck_assert_int_ne(bk_game_outcome(game), BK_ONGOING);
    bk_bot_free(bot);
    bk_game_free(game);
}
END_TEST

/* A game in which turns do not alternate: take 1 or 2 from a heap, and go again after a 2. */
typedef struct heap {
    int32_t size, player;
} heap;

static int32_t heap_player(const bk_rules *rules, const bk_state *state)
{
    (void)rules;
    return ((const heap *)state)->player;
}

/* Whoever would have to take from an empty heap loses. */
static int32_t heap_outcome(const bk_rules *rules, const bk_state *state)
{
    return ((const heap *)state)->size ? BK_ONGOING : BK_SECOND_WINS - heap_player(rules, state);
}

static int64_t heap_score(const bk_rules *rules, const bk_state *state, int32_t player)
{
    return heap_outcome(rules, state) == BK_FIRST_WINS + player;
}

static uint64_t heap_hash(const bk_rules *rules, const bk_state *state)
{
    return bk_mix((uint32_t)(2 * ((const heap *)state)->size + heap_player(rules, state)));
}

static int32_t heap_moves(const bk_rules *rules, const bk_state *state, bk_move *moves)
{
    int32_t count = BK_MIN(((const heap *)state)->size, rules->move_space);
    for (int32_t i = 0; moves && i < count; i++) {
        moves[i] = i;
    }
    return count;
}

static void heap_apply(const bk_rules *rules, bk_state *state, bk_move move, bk_sink *sink)
{
    (void)rules;
    (void)sink;
    ((heap *)state)->size -= move + 1;
    ((heap *)state)->player ^= move == 0;
}

START_TEST(search_needs_neither_knowledge_nor_alternate_turns)
{
    bk_rules rules = {.size = sizeof rules,
                      .state_size = sizeof(heap),
                      .players = 2,
                      .move_space = 2,
                      .player = heap_player,
                      .outcome = heap_outcome,
                      .score = heap_score,
                      .hash = heap_hash,
                      .moves = heap_moves,
                      .apply = heap_apply};
    bool wins[24] = {false};
    for (int32_t size = 1; size < BK_LENGTH(wins); size++) {
        wins[size] = !wins[size - 1] || (size > 1 && wins[size - 2]);
        heap start = {size, 0};
        const bk_game game = {.rules = (void *)&rules, .state = &start};
        int32_t outcome = BK_ONGOING;
        ck_assert_int_eq(bk_solve(&game, NULL, &outcome, NULL, NULL), BK_OK);
        ck_assert_int_eq(outcome, wins[size] ? BK_FIRST_WINS : BK_SECOND_WINS);
        ck_assert_int_eq(think("alphabeta", &game, 1, 0).hints[0].outcome, outcome);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, hard_never_loses_tic_tac_toe);
    tcase_add_test(tests, presets_win_in_one_or_block_at_any_budget);
    tcase_add_test(tests, proved_hints_equal_brute_force);
    tcase_add_test(tests, an_open_three_is_stopped_or_completed);
    tcase_add_loop_test(tests, node_counts_pin_the_search_however_it_is_sliced, 0,
                        BK_LENGTH(signature));
    tcase_add_test(tests, a_bot_keeps_no_memory_of_earlier_positions);
    tcase_add_test(tests, search_needs_neither_knowledge_nor_alternate_turns);
}
