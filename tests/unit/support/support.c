#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = 8192, TEXT_COUNT = 8 };

static char *next_text(void)
{
    static char texts[TEXT_COUNT][TEXT_SIZE];
    static int next;
    next = (next + 1) % TEXT_COUNT;
    return texts[next];
}

static const char *written(const char *text, int32_t length)
{
    ck_assert_msg(length >= 0 && length < TEXT_SIZE, "writing text gave %d", length);
    return text;
}

bk_game *new_game(const char *setup)
{
    bk_error error;
    bk_game *game = strstr(setup, "toy.") ? open_toy(setup, &error) : bk_game_new(setup, &error);
    ck_assert_msg(game != NULL, "%.200s: %s", setup, error.message);
    return game;
}

static bk_game *try_loading(const char *text, bk_error *error)
{
    return strstr(text, "toy.") ? open_toy(text, error)
                                : bk_game_load(text, (int32_t)strlen(text), error);
}

bk_game *load_game(const char *text)
{
    bk_error error;
    bk_game *game = try_loading(text, &error);
    ck_assert_msg(game != NULL, "line %d: %s", error.line, error.message);
    return game;
}

void play(bk_game *game, const char *entries)
{
    while (*entries) {
        char entry[64] = {0};
        size_t length = strcspn(entries, ",");
        ck_assert_uint_lt(length, sizeof entry);
        memcpy(entry, entries, length);
        bk_status status = bk_game_enter(game, entry);
        ck_assert_msg(status == BK_OK, "%s: %s", entry, bk_status_message(status));
        entries += length + (entries[length] == ',');
    }
}

bk_game *game_after(const char *setup, const char *entries)
{
    bk_game *game = new_game(setup);
    play(game, entries);
    return game;
}

const char *position_of(const bk_game *game)
{
    char *text = next_text();
    return written(text, bk_game_position(game, text, TEXT_SIZE));
}

const char *value_of(const bk_game *game, const char *key)
{
    char *text = next_text();
    return written(text, bk_game_setting(game, key, text, TEXT_SIZE));
}

const char *move_text(const bk_game *game, bk_move move)
{
    char *text = next_text();
    return written(text, bk_game_format_move(game, move, text, TEXT_SIZE));
}

const char *choice_of(const char *bot_setup, const bk_game *game)
{
    bk_error error;
    bk_bot *bot = bk_bot_new(bot_setup, &error);
    ck_assert_msg(bot != NULL, "%s: %s", bot_setup, error.message);
    bk_move move = -1;
    ck_assert_int_eq(bk_bot_choose(bot, game, &move), BK_OK);
    bk_bot_free(bot);
    return move_text(game, move);
}

char *save_of(const bk_game *game)
{
    int32_t length = bk_game_save(game, NULL, 0);
    ck_assert_int_gt(length, 0);
    char *text = malloc((size_t)length + 1);
    ck_assert_int_eq(bk_game_save(game, text, length + 1), length);
    return text;
}

bk_error assert_refused(const char *text, const char *cause)
{
    bk_error error;
    bk_game *game = try_loading(text, &error);
    ck_assert_msg(game == NULL, "accepted %.200s", text);
    ck_assert_int_lt(error.status, 0);
    ck_assert_msg(strstr(error.message, cause), "'%s' does not name '%s'", error.message, cause);
    return error;
}

int main(void)
{
    Suite *suite = suite_create("boardkit");
    TCase *tests = tcase_create("all");
    /* Only a hang should time out, even under a sanitizer or an emulator. */
    tcase_set_timeout(tests, 300);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
