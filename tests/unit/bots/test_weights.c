/* Files of weights, and bots and simulations that use them. */
#include "inside.h"
#include "weights.h"

#include "base/memory.h"
#include "bots/learned/file.h"
#include "bots/learned/judging.h"

#include <string.h>

static weights_file file, other;

/* Every release must judge by these files as the one that wrote them did. */
static const struct golden {
    const char *name, *setup;
    int32_t form, source;
    uint64_t worths;
} goldens[] = {
    {"tictactoe", "tictactoe", BK_TUPLES, BK_FROM_CELLS, 0x83b7877e98edef15U},
    {"four", "connect4(rows=4,cols=5)", BK_NETWORK, BK_FROM_CELLS, 0x838bb35350ac8d2aU},
    {"race", "toy.race(players=3,goal=9)", BK_NETWORK, BK_FROM_BYTES, 0x9133dd94df476a01U},
    {"slide", "toy.slide", BK_TUPLES, BK_FROM_CELLS, 0xba7f150586e69703U},
};

static bk_model *model_of(const weights_file *weights)
{
    bk_model *model = NULL;
    ck_assert_int_eq(bk_model_read(weights->bytes, weights->length, &model, NULL, NULL), BK_OK);
    return model;
}

/* A critic that has followed a game must agree with a new one. */
static int32_t hash_worths(const bk_rules *rules, void *data)
{
    uint64_t *hash = data;
    bk_model *model = model_of(&file);
    bk_critic *following = bk_critic_new(model, true);
    bk_critic *fresh = bk_critic_new(model, false);
    ck_assert_int_eq(following->check(following, rules, NULL), BK_OK);
    uint64_t state[256];
    bk_move moves[64];
    bk_random random = {1};
    rules->start(rules, state, 1);
    for (int32_t i = 0; i < 60; i++) {
        bk_outlook seen;
        bk_outlook afresh;
        following->appraise(following, rules, state, &seen);
        bk_critic_bind(fresh, model);
        fresh->appraise(fresh, rules, state, &afresh);
        for (int32_t player = 0; player < rules->players; player++) {
            ck_assert_int_eq(seen.worth[player], afresh.worth[player]);
            *hash = bk_random_at(*hash, (uint64_t)seen.worth[player]);
        }
        int32_t count = rules->moves(rules, state, moves);
        if (count > 0) {
            rules->apply(rules, state, moves[bk_random_below(&random, count)], NULL);
        } else {
            rules->start(rules, state, (uint64_t)i);
        }
    }
    fresh->dismiss(fresh);
    following->dismiss(following);
    return BK_OK;
}

START_TEST(golden_weights_open_and_judge_as_they_did)
{
    const struct golden *golden = &goldens[_i];
    read_golden_weights(golden->name, &file);
    bk_model *model = model_of(&file);
    ck_assert_int_eq(model->form, golden->form);
    ck_assert_int_eq(model->features.source, golden->source);
    ck_assert_int_eq(bk_model_write(model, other.bytes, WEIGHTS_SIZE), file.length);
    ck_assert_mem_eq(other.bytes, file.bytes, (size_t)file.length);
    bk_free(model);

    bk_game *game = new_game(golden->setup);
    uint64_t hash = 0;
    ck_assert_int_eq(bk_with_rules(game->rules, hash_worths, &hash, NULL), BK_OK);
    ck_assert_uint_eq(hash, golden->worths);
    bk_game_free(game);
}

START_TEST(the_checksum_is_crc_32)
{
    ck_assert_uint_eq(bk_weights_checksum((const uint8_t *)"123456789", 9), 0xcbf43926U);
}

static void assert_weights_refused(int32_t length, bk_status status, const char *cause)
{
    bk_error error;
    bk_bot *bot = bk_bot_new("hard", NULL);
    ck_assert_int_eq(bk_bot_set_weights(bot, file.bytes, length, &error), status);
    ck_assert_msg(strstr(error.message, cause), "%s", error.message);
    bk_bot_free(bot);
}

static void mend_checksum(void)
{
    uint32_t sum = bk_weights_checksum(file.bytes, file.length - 4);
    for (int32_t i = 0; i < 4; i++) {
        file.bytes[file.length - 4 + i] = (uint8_t)(sum >> 8 * i);
    }
}

START_TEST(a_file_that_is_cut_short_or_changed_is_refused)
{
    read_golden_weights("tictactoe", &file);
    for (int32_t length = 0; length < file.length; length += 1 + length / 16) {
        assert_weights_refused(length, BK_ERROR_TRUNCATED, "cut short");
    }
    assert_weights_refused(file.length + 1, BK_ERROR_DAMAGED, "longer than they say");
    for (int32_t at = BK_WEIGHTS_BODY_AT; at < file.length; at += 1 + at / 16) {
        file.bytes[at] ^= 4;
        assert_weights_refused(file.length, BK_ERROR_DAMAGED, "checksum");
        file.bytes[at] ^= 4;
    }
    file.bytes[0] = 'g';
    assert_weights_refused(file.length, BK_ERROR_SYNTAX, "not a file of weights");
}

START_TEST(a_later_format_or_form_asks_for_a_later_release)
{
    read_golden_weights("tictactoe", &file);
    bk_model *model = model_of(&file);
    file.bytes[BK_WEIGHTS_FORMAT_AT]++;
    mend_checksum();
    assert_weights_refused(file.length, BK_ERROR_NEWER_FORMAT, "their format is 2");
    model->form = 9;
    file.length = bk_model_write(model, file.bytes, WEIGHTS_SIZE);
    assert_weights_refused(file.length, BK_ERROR_NEWER_FORMAT, "form of model");
    model->form = BK_TUPLES;
    model->tuples[0].slots[0] = 9;
    file.length = bk_model_write(model, file.bytes, WEIGHTS_SIZE);
    assert_weights_refused(file.length, BK_ERROR_DAMAGED, "bad tuple");
    bk_free(model);
}

static void assert_misfit(const bk_bot *bot, const bk_game *game, const char *cause)
{
    bk_error error;
    ck_assert_int_eq(bk_bot_check(bot, game, &error), BK_ERROR_WRONG_GAME);
    ck_assert_msg(strstr(error.message, cause), "%s", error.message);
}

START_TEST(weights_are_tied_to_a_game_and_its_keys)
{
    static const char *const others[][2] = {
        {"mnk(rows=3,cols=3,k=2)", "k=3,exact=off,gravity=off), and not for mnk(rows=3,cols=3,k=2"},
        {"toy.line", "not for toy.line(version=1"},
        {"match3", "not for match3"}};
    read_golden_weights("tictactoe", &file);
    bk_bot *bot = trained_bot("hard", &file);
    for (int32_t i = 0; i < BK_LENGTH(others); i++) {
        bk_game *game = new_game(others[i][0]);
        assert_misfit(bot, game, others[i][1]);
        ck_assert_int_eq(bk_bot_start(bot, game, 1), BK_ERROR_WRONG_GAME);
        bk_game_free(game);
    }
    bk_game *game = new_game("tictactoe(position=X../.../...)");
    ck_assert_int_eq(bk_bot_check(bot, game, NULL), BK_OK);
    bk_game_free(game);
    bk_bot_free(bot);
}

static const char *configure_longer(bk_setup *setup)
{
    const char *refusal = toy_race.configure(setup);
    setup->state_size++;
    return refusal;
}

START_TEST(weights_are_tied_to_the_version_and_the_shape)
{
    read_golden_weights("race", &file);
    bk_bot *bot = trained_bot("hard", &file);
    bk_ruleset changed = toy_race;
    changed.version += _i;
    changed.configure = _i ? changed.configure : configure_longer;
    bk_catalog *catalog = bk_catalog_new();
    bk_catalog_add(catalog, &changed, NULL);
    const char *setup = goldens[2].setup;
    bk_game *game = bk_catalog_open_game(catalog, setup, (int32_t)strlen(setup), NULL, NULL);
    assert_misfit(bot, game, _i ? "not for toy.race(version=2" : "another board, state");
    bk_game_free(game);
    bk_catalog_free(catalog);
    bk_bot_free(bot);
}

START_TEST(a_bot_that_does_not_search_takes_no_weights)
{
    static const char *const bots[] = {"easy", "random", "greedy", "scripted", "player"};
    read_golden_weights("tictactoe", &file);
    bk_error error;
    bk_bot *bot = bk_bot_new(bots[_i], NULL);
    ck_assert_int_eq(bk_bot_set_weights(bot, file.bytes, file.length, &error), BK_ERROR_SETUP);
    ck_assert_ptr_nonnull(strstr(error.message, "only a bot that searches"));
    bk_bot_free(bot);
}

START_TEST(slices_and_earlier_positions_do_not_change_a_choice)
{
    static const char *const bots[] = {"hard(nodes=150)", "mcts(nodes=60)", "medium(nodes=50)"};
    const struct golden *golden = &goldens[_i / BK_LENGTH(bots)];
    read_golden_weights(golden->name, &file);
    bk_game *game = new_game(golden->setup);
    bk_bot *seasoned = trained_bot(bots[_i % BK_LENGTH(bots)], &file);
    for (int32_t left = 8; left > 0 && bk_game_outcome(game) == BK_ONGOING; left--) {
        bk_bot *fresh = trained_bot(bots[_i % BK_LENGTH(bots)], &file);
        bk_move whole = -1;
        bk_hint sliced;
        ck_assert_int_eq(bk_bot_choose(seasoned, game, &whole), BK_OK);
        bk_bot_start(fresh, game, 1);
        while (bk_bot_think(fresh, 7, 0) > 0) {
        }
        bk_bot_hints(fresh, &sliced, 1, sizeof sliced);
        ck_assert_int_eq(sliced.move, whole);
        ck_assert(sliced.value >= -1 && sliced.value <= 1);
        ck_assert_int_eq(bk_game_play(game, whole), BK_OK);
        bk_bot_free(fresh);
    }
    bk_bot_free(seasoned);
    bk_game_free(game);
}

/* The first player's wins less the second's, where neither looks past its own move. */
static int64_t lead_with(const char *options, int32_t files)
{
    static const char bot[] = "alphabeta(depth=1,knowledge=off)";
    bk_game *game = new_game("connect4(rows=4,cols=5)");
    read_golden_weights("four", &file);
    memcpy(file.bytes + file.length, file.bytes, (size_t)file.length);
    bk_error error;
    bk_report *report =
        bk_simulate_with_weights(game, bot, bot, file.bytes, files * file.length, options, &error);
    int64_t lead =
        report ? bk_report_games(report, BK_FIRST_WINS) - bk_report_games(report, BK_SECOND_WINS)
               : (int64_t)1000 * error.status;
    bk_report_free(report);
    bk_game_free(game);
    return lead;
}

START_TEST(a_simulation_gives_weights_to_the_bots_that_it_names)
{
    ck_assert_int_gt(lead_with("games=100", 1), 60);
    ck_assert_int_eq(lead_with("games=100,threads=3", 1), lead_with("games=100", 1));
    ck_assert_int_lt(lead_with("games=100,trained=1", 1), -30);
    ck_assert_int_ge(lead_with("games=100,trained=0 1", 2), -100);
    ck_assert_int_eq(lead_with("trained=0 1", 1) / 1000, BK_ERROR_TRUNCATED);
    ck_assert_int_eq(lead_with("trained=0", 2) / 1000, BK_ERROR_DAMAGED);
    ck_assert_int_eq(lead_with("trained=1 0", 2) / 1000, BK_ERROR_SETUP);
    ck_assert_int_eq(lead_with("trained=2", 1) / 1000, BK_ERROR_SETUP);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, golden_weights_open_and_judge_as_they_did, 0, BK_LENGTH(goldens));
    tcase_add_test(tests, the_checksum_is_crc_32);
    tcase_add_test(tests, a_file_that_is_cut_short_or_changed_is_refused);
    tcase_add_test(tests, a_later_format_or_form_asks_for_a_later_release);
    tcase_add_test(tests, weights_are_tied_to_a_game_and_its_keys);
    tcase_add_loop_test(tests, weights_are_tied_to_the_version_and_the_shape, 0, 2);
    tcase_add_loop_test(tests, a_bot_that_does_not_search_takes_no_weights, 0, 5);
    tcase_add_loop_test(tests, slices_and_earlier_positions_do_not_change_a_choice, 0,
                        3 * BK_LENGTH(goldens));
    tcase_add_test(tests, a_simulation_gives_weights_to_the_bots_that_it_names);
}
