/* Input at each limit and past it, with 1 GiB of memory. */
#include "support.h"

#include "base/text/writer.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { MIB = 1 << 20, TEXT_LIMIT = 4 * MIB, HISTORY_LIMIT = 200000, ROOM = 65 * MIB };

static char text[ROOM];
static bk_writer writer;

static void begin(void)
{
    /* A sanitizer reserves terabytes of addresses. */
    if (!IS_INSTRUMENTED) {
        ck_assert_int_eq(setrlimit(RLIMIT_AS, &(struct rlimit){1024 * MIB, 1024 * MIB}), 0);
    }
    writer = bk_writer_on(text, ROOM);
}

static void repeat(const char *piece, int32_t times)
{
    for (int32_t i = 0; i < times; i++) {
        bk_write_text(&writer, piece);
    }
}

static bk_error load_written(void)
{
    bk_error error;
    bk_game_free(bk_game_load(text, bk_writer_finish(&writer), &error));
    return error;
}

static void assert_error(bk_error error, bk_status status, const char *cause)
{
    ck_assert_msg(error.status == status && strstr(error.message, cause), "%d: %s", error.status,
                  error.message);
}

START_TEST(text_is_limited_to_4_mib)
{
    strcpy(text, "game = mnk\n#");
    memset(text + strlen(text), '.', TEXT_LIMIT + 1 - strlen(text));
    bk_error error;
    bk_game_free(bk_game_load(text, TEXT_LIMIT, &error));
    ck_assert_int_eq(error.status, BK_OK);
    ck_assert_ptr_null(bk_game_load(text, TEXT_LIMIT + 1, &error));
    assert_error(error, BK_ERROR_LIMIT, "4 MiB");
    ck_assert_ptr_null(bk_game_new(text, &error));
    assert_error(error, BK_ERROR_LIMIT, "4 MiB");
    ck_assert_ptr_null(bk_game_load_with("mnk", 3, text, &error));
    assert_error(error, BK_ERROR_LIMIT, "4 MiB");
    ck_assert_ptr_null(bk_series_load(text, TEXT_LIMIT + 1, &error));
    assert_error(error, BK_ERROR_LIMIT, "4 MiB");
    ck_assert_ptr_null(bk_series_new("mnk", text, &error));
    assert_error(error, BK_ERROR_LIMIT, "4 MiB");
    ck_assert_ptr_null(bk_bot_new(text, &error));
    assert_error(error, BK_ERROR_LIMIT, "4 MiB");
    ck_assert_ptr_null(bk_board_parse(text, &error));
    ck_assert_int_lt(error.status, 0);
    ck_assert_ptr_null(bk_report_load(text, 64 * MIB + 1, &error));
    assert_error(error, BK_ERROR_LIMIT, "64 MiB");
}

/* Each is nearly 4 MiB of one thing, so a reader that went back over it would never finish. */
static const struct {
    const char *start, *piece, *end;
    bool is_accepted;
} floods[] = {
    {"game = mnk", "\n", "", true},
    {"game = mnk", " ", "", true},
    {"game = mnk\n", "#\n", "", true},
    {"game = mnk\nposition =\n", "\n", "...", true},
    {"game = mnk\nposition =\n", ".\n", "", false},
    {"game = mnk\nposition =\n", ".", "", false},
    {"game = mnk\nposition =\n.", ",", ".", false},
    {"game = mnk\nk = ", "\"", "", false},
    {"game = mnk\n", "k", "= 1", false},
    {"game = mnk\n", "k = 1\n", "", false},
    {"game = mnk\n", "=", "", false},
    {"game = mnk\nk = ", "9", "", false},
    {"game = match3\ncollect =", " A:1", "", false},
    {"game = match3\nposition = A", "~", "", false},
    {"mnk", "(", "", false},
    {"mnk(k=", "a,", ")", false},
    {"mnk(k=", "\xe2\x80\x9c,", ")", false},
    {"mnk(", "x-a=\xe2\x80\x9c,", ")", false},
    {"mnk(position=", "./", ")", false},
    {"format = 1\n", "end\n", "", false},
};

START_TEST(a_flood_of_one_thing_is_read_to_its_end)
{
    bk_write_text(&writer, floods[_i].start);
    int32_t length = IS_INSTRUMENTED ? MIB / 16 : TEXT_LIMIT - 100;
    repeat(floods[_i].piece, length / (int32_t)strlen(floods[_i].piece));
    bk_write_text(&writer, floods[_i].end);
    bk_error error = load_written();
    ck_assert_int_ne(error.status, BK_ERROR_MEMORY);
    ck_assert_msg((error.status == BK_OK) == floods[_i].is_accepted, "%s", error.message);
}

START_TEST(keys_are_limited)
{
    bk_write_text(&writer, "game = mnk\n");
    for (int32_t i = 0; i < 250000; i++) {
        bk_write(&writer, "x-%d = 1\n", i);
        if (i == 899) {
            ck_assert_int_eq(load_written().status, BK_OK);
        } else if (i == 900) {
            assert_error(load_written(), BK_ERROR_LIMIT, "900 keys");
        }
    }
    assert_error(load_written(), BK_ERROR_LIMIT, "1000");
}

START_TEST(labels_are_limited)
{
    bk_write_text(&writer, "game = mnk\nname = ");
    repeat("a", MIB / 2);
    ck_assert_int_eq(load_written().status, BK_OK);
    repeat("a", 1);
    assert_error(load_written(), BK_ERROR_LIMIT, "512 KiB");
}

START_TEST(sizes_are_limited)
{
    assert_refused("mnk(rows=33)", "32");
    assert_refused("mnk(cols=4294967299)", "32");
    assert_refused("taiji(size=12)", "11");
    assert_refused("match3(cols=33)", "32");
    assert_refused("match3(moves=100001)", "100000");
    ck_assert_ptr_null(bk_board_new(1025, 1));
    ck_assert_ptr_null(bk_board_new(65536, 65536));
}

START_TEST(a_side_name_is_limited)
{
    bk_series *series = bk_series_new("tictactoe", NULL, NULL);
    repeat("a", 256);
    bk_writer_finish(&writer);
    ck_assert_int_eq(bk_series_set_name(series, 0, text), BK_ERROR_ARGUMENT);
    ck_assert_int_eq(bk_series_set_name(series, 0, text + 1), BK_OK);
    ck_assert_int_eq(bk_series_name(series, 0, NULL, 0), 255);
    bk_series_free(series);
}

START_TEST(the_games_of_a_report_are_limited)
{
    bk_game *game = new_game("tictactoe");
    bk_report *report = bk_simulate(game, "random", "random", "games=1", NULL);
    for (int32_t i = 0; i < 43; i++) {
        ck_assert_int_eq(bk_report_merge(report, report), BK_OK);
    }
    ck_assert_int_eq(bk_report_merge(report, report), BK_ERROR_LIMIT);
    ck_assert_int_eq(bk_report_games(report, BK_ANY_OUTCOME), INT64_C(1) << 43);
    bk_report_free(report);
    bk_game_free(game);
}

static const char *const vast_games[] = {"connect4", "mnk(rows=32,cols=32,k=5)", "taiji(size=11)",
                                         "match3(refill=off)"};

START_TEST(a_graph_stops_at_its_limit)
{
    const char *options = IS_INSTRUMENTED ? "limit=2000" : NULL;
    bk_game *game = new_game(vast_games[_i]);
    bk_error error;
    ck_assert_ptr_null(bk_graph_new(game, NULL, NULL, options, &error));
    assert_error(error, BK_ERROR_LIMIT, "limit");
    bk_game_free(game);
}

static bk_game *game_of_seeds(const char *entry)
{
    bk_game *game = new_game("match3(rows=4,cols=4)");
    bk_status status = BK_OK;
    while (status == BK_OK) {
        status = bk_game_enter(game, entry);
    }
    ck_assert_int_eq(status, BK_ERROR_LIMIT);
    ck_assert_int_eq(bk_game_entry_count(game), HISTORY_LIMIT);
    return game;
}

START_TEST(the_history_is_limited)
{
    bk_game *game = game_of_seeds("seed 1");
    ck_assert_int_eq(bk_match3_shuffle(game), BK_ERROR_LIMIT);
    char *save = save_of(game);
    char *cursor_line = strstr(save, "\ncursor");
    *cursor_line = '\0';
    bk_write(&writer, "%s, seed 1\n%s", save, cursor_line + 1);
    assert_error(load_written(), BK_ERROR_LIMIT, "200000");
    ck_assert_int_eq(bk_game_undo(game), BK_OK);
    ck_assert_int_eq(bk_match3_shuffle(game), BK_OK);
    free(save);
    bk_game_free(game);
}

START_TEST(a_save_too_long_to_load_is_not_written)
{
    bk_game *game = game_of_seeds("seed 18446744073709551615");
    ck_assert_int_eq(bk_game_save(game, text, ROOM), BK_ERROR_LIMIT);
    bk_game_free(game);
}

/* Quotation marks are doubled in a save, and cells of the far corner have the longest names. */
static void write_longest_level(void)
{
    bk_write_text(&writer, "game = match3\nmoves = 100000\ncolors = 7\n");
    for (int32_t i = 0; i < 900; i++) {
        bk_write(&writer, "x-%d", 100 + i);
        repeat("k", 95);
        bk_write_text(&writer, " = \"");
        repeat("\"\"", MIB / 2 / 900);
        bk_write_text(&writer, "\"\n");
    }
    bk_write_text(&writer, "position =\n");
    for (int32_t row = 0; row < 32; row++) {
        repeat("_", 26);
        repeat(row < 26 ? "_" : "?", 6);
        repeat("\n", 1);
    }
    bk_writer_finish(&writer);
}

START_TEST(the_longest_history_with_the_longest_labels_saves_and_loads)
{
    const int32_t entries = IS_INSTRUMENTED ? 200 : HISTORY_LIMIT;
    write_longest_level();
    bk_game *game = load_game(text);
    bk_move move = -1;
    for (int32_t i = 0; i < entries / 2 && bk_match3_hit(game, 32 * 26 + 31) == BK_OK; i++) {
        bk_game_legal_moves(game, &move, 1);
        bk_game_play(game, move);
    }
    ck_assert_int_eq(bk_game_entry_count(game), entries);
    char *save = save_of(game);
    bk_game_free(game);
    game = load_game(save);
    bk_game_save(game, text, ROOM);
    ck_assert(strcmp(text, save) == 0);
    bk_game_free(game);
    free(save);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, begin, NULL);
    tcase_add_test(tests, text_is_limited_to_4_mib);
    tcase_add_loop_test(tests, a_flood_of_one_thing_is_read_to_its_end, 0, BK_LENGTH(floods));
    tcase_add_test(tests, keys_are_limited);
    tcase_add_test(tests, labels_are_limited);
    tcase_add_test(tests, sizes_are_limited);
    tcase_add_test(tests, a_side_name_is_limited);
    tcase_add_test(tests, the_games_of_a_report_are_limited);
    tcase_add_loop_test(tests, a_graph_stops_at_its_limit, 0, BK_LENGTH(vast_games));
    tcase_add_test(tests, the_history_is_limited);
    tcase_add_test(tests, a_save_too_long_to_load_is_not_written);
    tcase_add_test(tests, the_longest_history_with_the_longest_labels_saves_and_loads);
}
