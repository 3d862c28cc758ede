/* Setups and level files, as people type and save them. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CLEAN "match3(name=Bay,colors=5,collect=A:4 C:2,seed=9,position=_??~?/?2A-?/???? )"

static void assert_same_as_clean(bk_game *game)
{
    bk_game *clean = new_game(CLEAN);
    char *expected = save_of(clean);
    char *got = save_of(game);
    ck_assert_str_eq(got, expected);
    free(got);
    free(expected);
    bk_game_free(clean);
    bk_game_free(game);
}

#define KEYS "game = match3\nname = Bay\ncolors = 5\ncollect = A:4 C:2\nseed = 9\n"
#define ROWS "position =\n_ ? ?~ ?\n? 2 A- ?\n? ? ? ?\n"

static const char *const spellings[] = {
    KEYS ROWS,
    ROWS KEYS,
    ROWS "end\n" KEYS,
    KEYS ROWS "End\n\n",
    "\xef\xbb\xbf# a = comment\r\n\r\nGAME=MATCH3\r\nNAME=Bay\r\nCOLOURS=5\r\nCOLLECT=a:4,c:2\r\n"
    "SEED=9\r\nPOSITION=\r\n_??~?\r\n\r\n# middle\r\n?2a-?\r\n????",
    "game = match3\rname = Bay\rcolors = 5\rcollect = A : 4; C : 2\rseed = 9\r"
    "position = _??~?/?2A-?/????\r",
    "game\xc2\xa0=\t'match3'\nname = \xe2\x80\x9c"
    "Bay\xe2\x80\x9d\ncolors = \"5\"\xe3\x80\x80\ncollect = \"A:4 C:2\"\nseed = 9\n" ROWS,
    KEYS "position =\n\t_\t?\t?~\t?\t\t\n\t?\t2\tA-\t?\n\t?\t?\t?\t?\n",
    KEYS "position =\n_; ?; ?~; ?;\n?; 2; A-; ?;\n?; ?; ?; ?;\n",
    KEYS "position = _??~?/\n ?2A-?/\n ????\n",
    KEYS "refill = Yes\nrows = 3\nposition =\n\"_\",\"?\",\"?~\",\"?\"\n?,2,A-,?\n?,?,?,?\n",
    "game = match3,,,\nname = Bay,,,\n,,,\ncolors,=,5,\n\"collect = A:4, C:2\",,,\nseed = 9,,,\n"
    "position =,,,\n_,?,?~,?\n?,2,A-,?\n?,?,?,?\n,,,\n",
    "# One line will do.\n Match3 ( name = \"Bay\", colours = 5, collect = A:4,C:2, seed = 9,\n"
    " position = _??~?/?2A-?/????, )\n",
};

START_TEST(every_spelling_gives_the_same_game)
{
    assert_same_as_clean(load_game(spellings[_i]));
}
END_TEST

START_TEST(utf16_is_read_in_either_byte_order)
{
    char bytes[512] = {0};
    const char *text = KEYS ROWS;
    bytes[_i] = '\xff';
    bytes[!_i] = '\xfe';
    int32_t length = 2;
    for (; *text; text++, length += 2) {
        bytes[length + _i] = *text;
    }
    assert_same_as_clean(bk_game_load(bytes, length, NULL));

    bk_error error;
    ck_assert_ptr_null(bk_game_load(bytes + 2, length - 2, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "byte-order mark"));
}
END_TEST

START_TEST(utf16_pairs_become_one_character)
{
    static const char bytes[] = "\xff\xfem\0n\0k\0(\0n\0a\0m\0e\0=\0\x3d\xd8\x00\xde)\0";
    bk_game *game = bk_game_load(bytes, sizeof bytes - 1, NULL);
    ck_assert_str_eq(value_of(game, "name"), "\xf0\x9f\x98\x80");
    bk_game_free(game);
}
END_TEST

static const struct {
    const char *text, *cause;
    int32_t line;
} faults[] = {
    {"game = match3\nmoves = 5\n\nMoves = 6\n", "given twice, first on line 2", 4},
    {"game = match3\ncolors = 5\ncolours = 5\n", "given twice", 3},
    {"game = match3\nmovs = 5\n", "unknown key 'movs': match3 takes rows, cols", 2},
    {"game = match3\nmoves = 5\ncolors 5\n", "expected key = value, not 'colors 5'", 3},
    {"My level\ngame = match3\n", "expected key = value, not 'My level'", 1},
    {"game = match3\n= 5\n", "a key is missing", 2},
    {"moves = 5\n", "the key 'game' is missing", 0},
    {"game = match3\nmoves = 1,000\n", "from 1 to 100000, not '1,000'", 2},
    {"game = match3\nmoves = -3\n", "moves must be a whole number", 2},
    {"game = match3\nmoves =\n", "moves must be a whole number", 2},
    {"game = match3\nseed = 18446744073709551616\n", "seed must be", 2},
    {"game = match3\nrefill = maybe\n", "refill must be on or off, not 'maybe'", 2},
    {"game = match3\nfinish = soon\n", "finish must be goals or moves", 2},
    {"game = match3\nstars = score 2,500\n", "stars must be written like", 2},
    {"game = match3\nstars = moves 10 14\n", "three stars", 2},
    {"game = match3\ncollect = A:1 a:2\n", "twice", 2},
    {"game = match3\ncollect = Z:1\n", "colours A to H", 2},
    {"game = match3\npoints = piece:1000001\n", "points must be", 2},
    {"game = match3\nspecials = shiny\n", "striped, wrapped and bomb", 2},
    {"game = match3\nposition =\n?,?,?\n# gap\n?,,?\n", "row 2 of position has an empty field", 5},
    {"game = match3\nposition =\n????\n\n???\n", "has 3 cells, but the first row has 4", 5},
    {"game = match3\nposition =\n????\n??\xc3\xa9?\n", "'\xc3\xa9' in row 2", 4},
    {"game = match3\nposition =\n????\n?A[x]??\n", "reserved", 4},
    {"game = match3\nposition =\n_~???\n", "'~' in row 1", 3},
    {"game = match3\nposition =\n?~~~???\n", "'~' in row 1", 3},
    {"game = match3\nposition =\nmoves = 3\n", "has no rows", 2},
    {"game = match3\nrows = 5\nposition = ???? /????\n", "rows is 5, but the position makes it 2",
     2},
    {"game = match3\nposition =\nBCD\nAAA\n", "a run, at a2", 4},
    {"game = match3\nname = Jard\xedn\n", "not UTF-8", 2},
    {"game = my.game\n", "reserved", 1},
    {"match3(position=???? //???? )", "row 2 of position is empty", 0},
    {"match3(position=????????????????????????????????? )", "more than 32 columns", 0},
    {"match3(moves=5", "must end with ')'", 0},
    {"match3(moves)", "expected key=value, not 'moves'", 0},
    {"match3(moves=5,moves=5)", "given twice", 0},
    {"match3(name=two\nlines)", "takes one line", 0},
    {"chess", "unknown game 'chess'", 0},
    {" \n", "empty", 0},
};

START_TEST(a_fault_is_named_with_its_line)
{
    ck_assert_int_eq(assert_refused(faults[_i].text, faults[_i].cause).line, faults[_i].line);
}
END_TEST

START_TEST(columns_count_characters)
{
    ck_assert_int_eq(assert_refused("match3(name=\xc3\xa9, moves=x)", "moves").column, 22);
    ck_assert_int_eq(assert_refused("game = match3\nposition =\n  ? ? x ?", "'x'").column, 7);
    ck_assert_int_eq(assert_refused("tictactoe(seed=1)", "seed").column, 11);
    ck_assert_int_eq(assert_refused("game = match3\n moves =  x", "moves").column, 11);
}
END_TEST

START_TEST(a_message_holds_no_control_character_and_stays_short)
{
    assert_refused("mnk(rows=\x1b[2J)", "not '?[2J'");
    char setup[600];
    (void)snprintf(setup, sizeof setup, "mnk(rows=%0500dx)", 0);
    assert_refused(setup, "0...'");
}
END_TEST

static const struct {
    const char *written, *meant;
} names[] = {
    {"Jard\xc3\xadn  Helado", "Jard\xc3\xadn  Helado"},
    {"\" padded \"", " padded "},
    {"\"Big\" and \"small\"", "\"Big\" and \"small\""},
    {"\"\"\"quoted\"\"\"", "\"quoted\""},
    {"'Bob's level'", "'Bob's level'"},
    {"a = b, # c;", "a = b, # c;"},
    {"end", "end"},
    {"", ""},
};

START_TEST(free_text_survives_a_save)
{
    char text[200];
    (void)snprintf(text, sizeof text, "game = taiji\nname = %s\nX-Note = %s\n", names[_i].written,
                   names[_i].written);
    bk_game *game = load_game(text);
    char *save = save_of(game);
    bk_game *loaded = load_game(save);
    ck_assert_str_eq(value_of(loaded, "name"), names[_i].meant);
    ck_assert_str_eq(value_of(loaded, "x-NOTE"), names[_i].meant);
    bk_game_free(loaded);
    free(save);
    bk_game_free(game);
}
END_TEST

START_TEST(quotes_protect_a_value_in_a_setup)
{
    bk_game *game = new_game("mnk(name=\"a, k=\"\"2\"\")\",x-b=Hello, world,k=2)");
    ck_assert_str_eq(value_of(game, "name"), "a, k=\"2\")");
    ck_assert_str_eq(value_of(game, "x-b"), "Hello, world");
    ck_assert_str_eq(value_of(game, "k"), "2");
    bk_game_free(game);
}
END_TEST

START_TEST(overrides_replace_keys)
{
    const char *level = "game = match3\nrows = 5\ncols = 5\nmoves = 9\n";
    int32_t length = (int32_t)strlen(level);
    bk_game *game = bk_game_load_with(level, length, "moves=30,position=???? /????", NULL);
    ck_assert_int_eq(bk_match3_moves_left(game), 30);
    ck_assert_int_eq(bk_game_rows(game), 2);

    bk_error error;
    ck_assert_ptr_null(bk_game_load_with(level, length, "moves=0", &error));
    ck_assert_int_eq(error.line, 0);
    char *save = save_of(game);
    ck_assert_ptr_null(bk_game_load_with(save, (int32_t)strlen(save), "moves=31", &error));
    ck_assert_ptr_nonnull(strstr(error.message, "cannot be changed in a save"));
    bk_game_free(game);

    /* The length may count the NUL. */
    game = bk_game_load_with(save, (int32_t)strlen(save) + 1, "x-slot=aa\xc3\xa9", NULL);
    char cut[4];
    ck_assert_int_eq(bk_game_setting(game, "x-slot", cut, sizeof cut), 4);
    ck_assert_str_eq(cut, "aa");
    free(save);
    bk_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_spelling_gives_the_same_game, 0,
                        sizeof spellings / sizeof *spellings);
    tcase_add_loop_test(tests, utf16_is_read_in_either_byte_order, 0, 2);
    tcase_add_test(tests, utf16_pairs_become_one_character);
    tcase_add_loop_test(tests, a_fault_is_named_with_its_line, 0, sizeof faults / sizeof *faults);
    tcase_add_test(tests, columns_count_characters);
    tcase_add_test(tests, a_message_holds_no_control_character_and_stays_short);
    tcase_add_loop_test(tests, free_text_survives_a_save, 0, sizeof names / sizeof *names);
    tcase_add_test(tests, quotes_protect_a_value_in_a_setup);
    tcase_add_test(tests, overrides_replace_keys);
}
