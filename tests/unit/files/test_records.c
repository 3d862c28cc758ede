/* Reading and writing .psq and SGF. */
#include "support.h"

#include "base/compiler.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PSQ "Piskvorky 15x15, 11:11, 0\n"
#define SGF "(;FF[4]GM[4]"
/* X makes six with d1. */
#define SIX "1,1\n1,3\n2,1\n3,3\n3,1\n5,3\n5,1\n7,3\n6,1\n9,3\n4,1\n"
#define SIX_MOVES "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3"
/* X makes two threes with h8. */
#define THREES ";B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh]"

static const char *text_as(const bk_game *game, const char *format)
{
    static char text[16384];
    bk_error error;
    ck_assert_msg(bk_game_save_as(game, format, text, sizeof text, &error) > 0, "%s",
                  error.message);
    return text;
}

static void assert_same(const bk_game *game, const bk_game *expected)
{
    char *save = save_of(expected);
    ck_assert_str_eq(text_as(game, "save"), save);
    free(save);
}

static const struct {
    const char *record, *setup, *moves;
} records[] = {
    {PSQ "8,7,0\n9,1,1500\n-1\n", "gomoku", "h7 i1"},
    {"\xef\xbb\xbf\r\nPiskvorky 20x10, 0:5, 1\r\n20, 10\r\n\r\n1,2,-3", "gomoku(rows=10,cols=20)",
     "t10 a2"},
    /* The judge's 2 is the side that would move second after the opening. */
    {PSQ "8,8,0\n5up.zip\nrenju-bot.exe\n-1\n2,Freestyle15_1\n", "gomoku(x-result=B+)", "h8"},
    {PSQ "8,8,0\n9,9,70\na\nb\n-1\n1,Freestyle", "gomoku(x-result=W+)", "h8 i9"},
    {PSQ "8,8,0\n9,9,0\na\nb\n-1\n2,Freestyle", "gomoku(x-result=W+)", "h8 i9"},
    {PSQ "8,8,9\na.zip\nb.zip\n-1\n1,Standard2\n", "gomoku(exact=on,x-result=B+)", "h8"},
    {PSQ SIX "a\nb\n-1\n2,Freestyle", "gomoku", SIX_MOVES " d1"},
    /* As the last release wrote a game that goes on. */
    {"Piskvorky 15x15, 0:0, 0\n8,8,0\nhomo-1\nhomo-2\n-1\n0,Renju\n", "renju", "h8"},
    {"pbrain-a.exe\r\nhomo-2\r\n0,0,0\r\n19,1,15\r\n-1\r\n", "gomoku(size=20)", "a1 t2"},
    {"\xcf\xf0\xe8\xe2\n\ngame 7\n7,7\n", "gomoku(size=20)", "h8"},
    {PSQ "8,8,0\n\xcf\xf0\xe8\xe2\xe5\xf2\nb.zip\n-1\n0,Renju\n", "renju", "h8, draw agreed"},
    {PSQ SIX, "gomoku", SIX_MOVES " d1"},
    {PSQ SIX "9,9\n", "gomoku(exact=on)", SIX_MOVES " d1 i9"},
    {SGF ";B[hg];W[ia])", "gomoku", "h7 i1"},
    {" ( ;GM [4] SZ[30:6]\n;B [Df] C[;W[aa\\] (:-) \\\\] ; W[af]5A[gg][hh];)---",
     "gomoku(cols=30,rows=6)", "ad6 a6"},
    {SGF ";B[hh](;W[aa](;B[bb])(;B[cc]))(;W[dd]AB[ee]))(;GM[1];B[aa])",
     "gomoku(x-record=1,x-records=2)", "h8 a1 b2"},
    {"(;GaMe[4]SiZe[9];Black[aa];White[bb]BL[30]WL[20]ABC[dd])", "gomoku(size=9)", "a1 b2"},
    {SGF "SZ[5]AB[aa:bb]AW[ee][de]AE[ab];PL[W];W[cc])",
     "gomoku(position=XX.../.X.../...../...../...OO)", "c3"},
    {SGF ";B[hh];W[];B[tt])", "gomoku(passes=on)", "h8 pass pass"},
    {SGF "RU[Renju];B[tt];W[hh];B[];W[ii])", "renju", "pass h8 pass i9"},
    {SGF ";B[hh];PL[B];B[ii];PL[W])", "gomoku(passes=on)", "h8 pass i9"},
    {SGF ";B[hh];W[];B[];W[ii])", "gomoku", "h8 i9"},
    {SGF "RU[Renju]RE[B+R];B[hh];W[];B[])", "renju", "h8, resign second"},
    {SGF "RE[White+Time];B[hh])", "gomoku", "h8, timeout first"},
    {SGF "RE[b+resign])", "gomoku", "resign second"},
    {SGF "RE[Draw];B[hh])", "gomoku", "h8, draw agreed"},
    {SGF "RE[B+Rules];B[hh])", "gomoku(x-result=B+Rules)", "h8"},
    {SGF "SZ[5:1]AB[aa:da]PL[B]RE[W+R];B[ea])", "gomoku(turn=X,position=XXXX.)", "e1"},
    {PSQ "8,8,9\na.zip\nb.zip\n-1\n1,Renju timeout cup\n", "renju(x-result=B+)", "h8"},
    {SGF "SZ[5:1]AB[aa:da]PL[B];B[ea];W[];B[])", "gomoku(turn=X,position=XXXX.)", "e1"},
    {SGF "SZ[5:1]AB[aa][ba]AW[ea]PL[B])", "gomoku(turn=X,position=XX..O)", ""},
    {SGF "SZ[5:1]AW[aa][ba];W[ca])", "gomoku(turn=O,position=OO...)", "c1"},
    {SGF ";W[hh])", "gomoku(turn=O)", "h8"},
    {SGF "SZ[20];B[tt])", "gomoku(size=20)", "t20"},
    {SGF "RU[4])", "renju", ""},
    {SGF "RU[Soosyrv-8])", "renju", ""},
    {SGF "RU[1])", "gomoku(exact=on)", ""},
    {SGF "RU[Japanese])", "gomoku", ""},
    {SGF "GN[a\\\nb\\]\nc ]PB[Zo\xeb]PW[]RE[W+R];B[hh])", "gomoku(name=ab] c,x-black=Zo\xc3\xab)",
     "h8, resign first"},
    {SGF "CA[Shift_JIS]C[\x83\x5d\xb1]GN[\x95\x5c];B[hh])", "gomoku(name=?)", "h8"},
    {SGF "GN[\x94\x5c]CA[Windows-31J]RU[\x98\x41\x8e\xec])", "renju(name=?)", ""},
    {SGF "CA[big5]GN[\xb3\x5c\\]]RU[\xb3\x73\xaf\x5d])", "renju(name=?])", ""},
    {SGF "GN[\x1b$BG\\%]\x1b(Bx]RU[Renju])", "renju(name=??x)", ""},
    {SGF "CA[EUC-KR]GN[\xb1\xe8 A])", "gomoku(name=? A)", ""},
    {SGF "CA[ISO-8859-2]GN[\xa3ukasz])", "gomoku(name=?ukasz)", ""},
    {SGF "CA[ISO-8859-1]GN[\xe9\\]])", "gomoku(name=\xc3\xa9])", ""},
    {SGF "GN[\x8eR\x93\x63]C[\x95\x5c\x8e\xa6];B[hh])", "gomoku(name=?\?)", "h8"},
    {SGF "C[\xce\xe5\xd7\xd3\xc6\xe5];B[hh])", "gomoku", "h8"},
    {SGF "CA[GBK]GN[\xe7\x8f\xa0];B[hh])", "gomoku(name=\xe7\x8f\xa0)", "h8"},
};

START_TEST(a_record_opens_as_its_game)
{
    bk_game *game = load_game(records[_i].record);
    bk_game *expected = new_game(records[_i].setup);
    ck_assert_int_ge(bk_game_play_moves(expected, records[_i].moves, NULL), 0);
    assert_same(game, expected);
    ck_assert_int_eq(bk_game_events(game, NULL, 0, 0), 0);
    bk_game_free(game);
    if (!strstr(records[_i].setup, "x-record")) {
        game = load_game(text_as(expected, "sgf"));
        assert_same(game, expected);
        bk_game_free(game);
    }
    bk_game_free(expected);
}

static const struct {
    const char *record;
    bk_status status;
    int32_t line;
    const char *cause;
} faults[] = {
    {PSQ "8,8,0\n8,8,0\n9,9,0\n", BK_ERROR_DAMAGED, 3,
     "move 2: cannot play 'h8': that place is occupied"},
    {PSQ "8,8,0\n0,8,0\n", BK_ERROR_DAMAGED, 3, "move 2 is off the board of 15 by 15"},
    {PSQ "16,1,0\n", BK_ERROR_DAMAGED, 2, "move 1 is off the board"},
    {PSQ "8,8,0\n9,", BK_ERROR_SYNTAX, 3, "move 2 is not written as x,y,milliseconds"},
    {PSQ "8,8,0\nx,9,0\n7,7,0\n", BK_ERROR_SYNTAX, 3, "move 2 is not written"},
    {PSQ SIX "9,9\na\nb\n-1\n1,Freestyle", BK_ERROR_DAMAGED, 13, "'i9': the game is over"},
    {PSQ "a\nb\n-1\n1,Caro", BK_ERROR_SETUP, 0, "caro"},
    {"Piskvorky 40x40, 0:0, 0\n", BK_ERROR_SETUP, 1, "the board is 40 by 40"},
    {"Piskvorky 15, 0:0, 0\n", BK_ERROR_SYNTAX, 1, "Piskvorky 15x15"},
    {"(;GM[1]SZ[19];B[pd])", BK_ERROR_SETUP, 0, "GM[4]"},
    {"(;SZ[19];B[pd])", BK_ERROR_SETUP, 0, "GM[4]"},
    {"(;GM[11]SZ[11];B[a1])", BK_ERROR_SETUP, 0, "GM[4]"},
    {SGF "SZ[big])", BK_ERROR_SYNTAX, 1, "SZ is 'big'"},
    {SGF ";B[hh]\n;B[ii])", BK_ERROR_DAMAGED, 2, "move 2 is by Black, but it is White's turn"},
    {SGF ";B[hh];W[hh])", BK_ERROR_DAMAGED, 1, "that place is occupied"},
    {SGF "\nPB[\x94\x5c]RU[Renju];B[hh])", BK_ERROR_SYNTAX, 2, "backslash"},
    {SGF "CA[UTF-8];B[hh]C[\x94\x5c];W[ii]C[])", BK_ERROR_SYNTAX, 1, "no CA names the charset"},
    {SGF ";B[hh]C[(\x83\x5d)];W[ii])", BK_ERROR_SYNTAX, 1, "bracket may be half"},
    {"(;GM[5];B[hh])", BK_ERROR_SETUP, 0, "give game=gomoku"},
    {SGF ";B[zz])" SGF ")", BK_ERROR_DAMAGED, 1, "record 1 of 2: move 1 is off"},
    {"a\nb\n7,7,0\n20,7,0\n8,8,0\n", BK_ERROR_DAMAGED, 4, "off the board of 20 by 20"},
    {SGF "C[\n\n];B[h8])", BK_ERROR_SYNTAX, 3, "move 1 is 'h8', not a point"},
    {SGF ";B[pa])", BK_ERROR_DAMAGED, 1, "move 1 is off the board"},
    {SGF ";B[hh];AW[aa])", BK_ERROR_DAMAGED, 1, "stones are set up after move 1"},
    {SGF "AB[aa][bb])", BK_ERROR_SETUP, 0, "not 2 against 0"},
    {SGF "AB[pp])", BK_ERROR_SETUP, 0, "off the board"},
    {SGF "AB[cc:aa])", BK_ERROR_SYNTAX, 1, "'cc:aa' is not a point"},
    {SGF "AB[aa]PL[B];W[bb])", BK_ERROR_DAMAGED, 1, "move 1 is by White"},
    {SGF ";[hh])", BK_ERROR_SYNTAX, 1, "belongs to no property"},
    {SGF "RU[Renju]" THREES ";W[oo])", BK_ERROR_DAMAGED, 1, "move 9: cannot play 'h8'"},
};

START_TEST(a_faulty_record_gets_its_line_and_cause)
{
    bk_error error = assert_refused(faults[_i].record, faults[_i].cause);
    ck_assert_int_eq(error.status, faults[_i].status);
    ck_assert_int_eq(error.line, faults[_i].line);
}

START_TEST(a_game_lost_by_a_forbidden_move_opens_before_it)
{
    bk_game *game = load_game(SGF "RU[Renju]" THREES ")");
    ck_assert_int_eq(bk_game_entry_count(game), 8);
    ck_assert_str_eq(value_of(game, "x-result"), "W+F");
    ck_assert_ptr_nonnull(strstr(value_of(game, "x-unplayed"), "move 9: cannot play 'h8'"));
    bk_game_free(game);
}

START_TEST(a_psq_that_ends_on_an_impossible_cell_is_lost_by_it)
{
    bk_game *game = load_game(_i ? PSQ "8,8,0\n8,8,40\n" : PSQ "8,8,0\n0,0,9\na\nb\n-1\n2,Renju");
    ck_assert_int_eq(bk_game_entry_count(game), 1);
    ck_assert_str_eq(value_of(game, "x-result"), "B+F");
    ck_assert_ptr_nonnull(strstr(value_of(game, "x-unplayed"), _i ? "occupied" : "off the board"));
    bk_game_free(game);
}

static const struct {
    const char *setup, *moves, *property, *last_line;
    const char *label; /* as an older save holds that result */
} endings[] = {
    {"renju", "h8, resign first", "RE[W+R]", "\n2,Renju resigned\n", "x-result=W+Resign"},
    {"gomoku", "h8, resign second", "RE[B+R]", "\n1,Freestyle resigned\n", "x-result=B+R"},
    {"gomoku", "h8, timeout first", "RE[W+T]", "\n2,Freestyle timeout\n", "x-result=W+T"},
    {"gomoku(exact=on)", "h8, draw agreed", "RE[0]", "\n0,Standard drawn\n", "x-result=Draw"},
};

START_TEST(an_ending_comes_back_from_both_formats_until_it_is_undone)
{
    bk_game *game = new_game(endings[_i].setup);
    ck_assert_int_eq(bk_game_play_moves(game, endings[_i].moves, NULL), 2);
    ck_assert_ptr_nonnull(strstr(text_as(game, "sgf"), endings[_i].property));
    ck_assert_ptr_nonnull(strstr(text_as(game, "psq"), endings[_i].last_line));
    bk_game *unended = game_after(endings[_i].setup, "h8");
    for (int32_t i = 0; i < 2; i++) {
        bk_game *again = load_game(text_as(game, i == 0 ? "psq" : "sgf"));
        assert_same(again, game);
        ck_assert_int_eq(bk_game_undo(again), BK_OK);
        bk_game *undone = load_game(text_as(again, i == 0 ? "psq" : "sgf"));
        assert_same(undone, unended);
        bk_game_free(undone);
        bk_game_free(again);
    }
    bk_game_free(unended);
    bk_game_free(game);
}

START_TEST(a_save_keeps_a_result_that_is_a_label_and_its_records_have_the_ending)
{
    bk_game *game = game_after(endings[_i].setup, "h8");
    const char *save = text_as(game, "save");
    bk_game *labelled = bk_game_load_with(save, (int32_t)strlen(save), endings[_i].label, NULL);
    bk_game *reopened = load_game(text_as(labelled, "save"));
    ck_assert_int_eq(bk_game_outcome(reopened), BK_ONGOING);
    ck_assert_str_eq(value_of(reopened, "x-result"), strchr(endings[_i].label, '=') + 1);
    ck_assert_int_eq(bk_game_enter(game, endings[_i].moves + strlen("h8, ")), BK_OK);
    for (int32_t i = 0; i < 2; i++) {
        bk_game *again = load_game(text_as(reopened, i == 0 ? "psq" : "sgf"));
        assert_same(again, game);
        bk_game_free(again);
    }
    bk_game_free(reopened);
    bk_game_free(labelled);
    bk_game_free(game);
}

START_TEST(a_win_with_no_reason_comes_back_from_a_psq_as_a_label)
{
    bk_game *game = game_after("renju(x-result=W+F)", "h8");
    ck_assert_ptr_nonnull(strstr(text_as(game, "psq"), "\n2,Renju\n"));
    bk_game *again = load_game(text_as(game, "psq"));
    ck_assert_str_eq(value_of(again, "x-result"), "W+");
    bk_game_free(again);
    bk_game_free(game);
}

static bk_game *load_with(const char *text, const char *keys, bk_error *error)
{
    return bk_game_load_with(text, (int32_t)strlen(text), keys, error);
}

START_TEST(each_game_of_a_collection_has_its_own_rule_and_charset)
{
    static const char file[] =
        SGF "CA[SJIS]GN[\x83\x5d)(;];B[aa](;W[bb])(;W[cc]))\nnotes :) ]\n"
            "(\n;GM[1]SZ[9];B[bb])" SGF "CA[UTF-8]GN[\xc3\xa9]RU[Renju];B[cc])\n" SGF ";B[";
    bk_error error;
    bk_game *game = load_with(file, "record=3", NULL);
    bk_game *expected = game_after("renju(name=\xc3\xa9,x-record=3,x-records=4)", "c3");
    assert_same(game, expected);
    bk_game_free(game);
    bk_game_free(expected);

    ck_assert_ptr_null(load_with(file, "record=2", &error));
    game = load_with(file, "record=2,game=renju", NULL);
    expected = game_after("renju(size=9,x-record=2,x-records=4)", "b2");
    assert_same(game, expected);
    bk_game_free(game);
    bk_game_free(expected);

    ck_assert_ptr_null(load_with(file, "record=4", &error));
    ck_assert_int_eq(error.status, BK_ERROR_TRUNCATED);
    ck_assert_int_eq(error.line, 5);
    ck_assert_ptr_null(load_with(file, "record=5", &error));
    ck_assert_int_eq(error.status, BK_ERROR_NOT_FOUND);
    ck_assert_str_eq(error.message, "record is 5, but the file has only 4");
    ck_assert_ptr_null(load_with("(;GM[11];B[aa])", "game=gomoku", &error));
}

START_TEST(overrides_replace_the_rule)
{
    static const char record[] = PSQ "8,8,0\na\nb\n-1\n1,Standard";
    bk_game *game = bk_game_load_with(record, sizeof record, "game=renju,name=Final", NULL);
    bk_game *expected = game_after("renju(name=Final,x-result=B+)", "h8");
    assert_same(game, expected);
    bk_error error;
    ck_assert_ptr_null(bk_game_load_with(SGF "SZ[9])", 18, "game=taiji", &error));
    ck_assert_str_eq(error.message, "a record can only be read as k in a row");
    bk_game_free(game);
    bk_game_free(expected);
}

START_TEST(records_are_written_up_to_the_cursor)
{
    bk_game *game = game_after("renju(rows=9,cols=12,x-white=A]\\)", "e5, l1, a9");
    bk_game_undo(game);
    ck_assert_str_eq(text_as(game, "psq"),
                     "Piskvorky 12x9, 0:0, 0\n5,5,0\n12,1,0\nhomo-1\nhomo-2\n-1\n-1,Renju\n");
    ck_assert_str_eq(text_as(game, "SGF"),
                     "(;FF[4]GM[4]CA[UTF-8]SZ[12:9]RU[Renju]PW[A\\]\\\\]\n;B[ee];W[la])\n");
    bk_game_free(game);
}

START_TEST(whole_games_come_back_from_both_formats)
{
    static const char *const setups[] = {"gomoku(size=32)", "gomoku(exact=on,rows=7)", "renju",
                                         "gomoku(size=5)"};
    bk_game *game = new_game(setups[_i]);
    while (bk_game_outcome(game) == BK_ONGOING) {
        play(game, choice_of("random", game));
    }
    for (int32_t i = 0; i < 2; i++) {
        bk_game *again = load_game(text_as(game, i == 0 ? "psq" : "sgf"));
        assert_same(again, game);
        bk_game_free(again);
    }
    bk_game_free(game);
}

START_TEST(a_format_refuses_what_it_cannot_hold)
{
    static const char *const setups[] = {
        "tictactoe", "gomoku(gravity=on)",     "gomoku(k=6)",    "taiji",
        "toy.pawns", "gomoku(position=X....)", "gomoku(turn=O)", "renju"};
    bk_error error;
    for (int32_t i = 0; i < BK_LENGTH(setups); i++) {
        bk_game *game = game_after(setups[i], i == 7 ? "pass" : "");
        ck_assert_int_eq(bk_game_save_as(game, "psq", NULL, 0, &error), BK_ERROR_WRONG_GAME);
        ck_assert_int_eq(bk_game_save_as(game, "sgf", NULL, 0, &error) > 0, i >= 5);
        ck_assert_int_eq(bk_game_save_as(game, "pgn", NULL, 0, &error), BK_ERROR_ARGUMENT);
        ck_assert_str_eq(error.message, "unknown format 'pgn': use save, psq or sgf");
        bk_game_free(game);
    }
}

START_TEST(an_sgf_that_is_cut_anywhere_is_refused)
{
    static const char record[] = SGF "C[a\\]];B[hh](;W[aa])(;W[bb]))";
    for (int32_t length = 2; length < (int32_t)strlen(record); length++) {
        bk_error error;
        ck_assert_ptr_null(bk_game_load(record, length, &error));
        ck_assert_int_eq(error.status, BK_ERROR_TRUNCATED);
    }
}

START_TEST(utf16_is_read_and_a_level_is_no_record)
{
    static const char narrow[] = PSQ "8,8,0\n";
    char wide[2 * sizeof narrow] = "\xff\xfe";
    for (size_t i = 0; narrow[i]; i++) {
        wide[2 + 2 * i] = narrow[i];
    }
    bk_game *game = bk_game_load(wide, sizeof wide, NULL);
    ck_assert_int_eq(bk_game_cursor(game), 1);
    bk_game_free(game);
    bk_game_free(load_game("Piskvorky 15x15\ngame = gomoku\n"));
    game = load_game("game,match3\nposition\n1,2,1\n?,?,?\n?,?,?\n?,?,?");
    ck_assert_str_eq(bk_game_kind(game), "match3");
    bk_game_free(game);
}

START_TEST(depth_costs_no_stack_and_size_is_limited)
{
    enum { DEPTH = 500000, SIZE = (4 << 20) + 1 };
    char *text = calloc(SIZE, 1);
    size_t length = (size_t)sprintf(text, SGF);
    memset(text + length, '(', DEPTH);
    memset(text + length + DEPTH, ')', DEPTH + 1);
    bk_game_free(load_game(text));
    bk_error error;
    ck_assert_ptr_null(bk_game_load(text, SIZE, &error));
    ck_assert_int_eq(error.status, BK_ERROR_LIMIT);
    for (int32_t i = 0; i < 2100; i++) {
        length += (size_t)sprintf(text + length, ";B[aa]");
    }
    ck_assert_int_eq(assert_refused(text, "more than 2048 moves").status, BK_ERROR_LIMIT);
    free(text);
}

typedef struct heap {
    int32_t live, until_failure;
} heap;

static void *allocate(void *context, void *block, uint64_t size)
{
    heap *self = context;
    if (size == 0) {
        self->live--;
        free(block);
        return NULL;
    }
    if (self->until_failure-- == 0) {
        return NULL;
    }
    self->live += block == NULL;
    return realloc(block, size);
}

START_TEST(any_allocation_may_fail)
{
    static const char record[] = SGF "RU[Renju]RE[W+R]PB[\x81\x81]" THREES ")";
    heap memory = {0, -1};
    bk_allocator_set(allocate, &memory);
    int32_t nth = 0;
    do {
        bk_error error;
        memory.until_failure = nth++;
        bk_game *game = bk_game_load(record, sizeof record, &error);
        ck_assert_int_eq(error.status, memory.until_failure < 0 ? BK_ERROR_MEMORY : BK_OK);
        bk_game_free(game);
        ck_assert_int_eq(memory.live, 0);
    } while (memory.until_failure < 0);
    ck_assert_int_gt(nth, 10);
    bk_allocator_set(NULL, NULL);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_record_opens_as_its_game, 0, BK_LENGTH(records));
    tcase_add_loop_test(tests, a_faulty_record_gets_its_line_and_cause, 0, BK_LENGTH(faults));
    tcase_add_test(tests, a_game_lost_by_a_forbidden_move_opens_before_it);
    tcase_add_loop_test(tests, a_psq_that_ends_on_an_impossible_cell_is_lost_by_it, 0, 2);
    tcase_add_loop_test(tests, an_ending_comes_back_from_both_formats_until_it_is_undone, 0,
                        BK_LENGTH(endings));
    tcase_add_loop_test(tests,
                        a_save_keeps_a_result_that_is_a_label_and_its_records_have_the_ending, 0,
                        BK_LENGTH(endings));
    tcase_add_test(tests, a_win_with_no_reason_comes_back_from_a_psq_as_a_label);
    tcase_add_test(tests, each_game_of_a_collection_has_its_own_rule_and_charset);
    tcase_add_test(tests, overrides_replace_the_rule);
    tcase_add_test(tests, records_are_written_up_to_the_cursor);
    tcase_add_loop_test(tests, whole_games_come_back_from_both_formats, 0, 4);
    tcase_add_test(tests, a_format_refuses_what_it_cannot_hold);
    tcase_add_test(tests, an_sgf_that_is_cut_anywhere_is_refused);
    tcase_add_test(tests, utf16_is_read_and_a_level_is_no_record);
    tcase_add_test(tests, depth_costs_no_stack_and_size_is_limited);
    tcase_add_test(tests, any_allocation_may_fail);
}
