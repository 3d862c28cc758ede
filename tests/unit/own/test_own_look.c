/* Looks: their defaults, what rules can declare, and what is refused. */
#include "support.h"

#include "base/compiler.h"

#include <stdlib.h>
#include <string.h>

static bk_game *open_with(const bk_ruleset *toy, const char *look, const char *setup,
                          bk_error *error)
{
    bk_ruleset rules = *toy;
    rules.look = look;
    bk_catalog *catalog = bk_catalog_new();
    ck_assert_int_eq(bk_catalog_add(catalog, &rules, NULL), BK_OK);
    bk_game *game = bk_catalog_open_game(catalog, setup, (int32_t)strlen(setup), NULL, error);
    bk_catalog_free(catalog);
    return game;
}

static bk_game *line_with(const char *look)
{
    bk_error error;
    bk_game *game = open_with(&toy_line, look, "toy.line", &error);
    ck_assert_msg(game, "%s", error.message);
    return game;
}

static bk_look look_of(const bk_game *game)
{
    bk_look look;
    ck_assert_int_eq(bk_game_look(game, &look, sizeof look), BK_OK);
    return look;
}

static bk_face face_of(const bk_game *game, int32_t contents)
{
    bk_face face;
    ck_assert_int_eq(bk_game_face(game, contents, &face, sizeof face), BK_OK);
    return face;
}

static void assert_face(bk_face face, const char *name, const char *glyph, int32_t shape,
                        int32_t color, int32_t ink)
{
    ck_assert_str_eq(face.name, name);
    ck_assert_str_eq(face.glyph, glyph);
    ck_assert_int_eq(face.shape, shape);
    ck_assert_int_eq(face.color, color);
    ck_assert_int_eq(face.ink, ink);
}

START_TEST(with_no_look_pieces_are_discs_with_their_symbols)
{
    bk_game *game = _i == 0 ? new_game("tictactoe") : line_with(_i == 1 ? NULL : " \n");
    bk_look look = look_of(game);
    ck_assert_int_eq(look.grid, BK_GRID_SQUARES);
    ck_assert_str_eq(look.title, bk_game_kind(game));
    ck_assert(look.width == (float)bk_game_cols(game) && look.slant == 0 && look.top == -1);
    assert_face(face_of(game, BK_EMPTY), "empty", "", BK_SHAPE_NONE, -1, -1);
    assert_face(face_of(game, 2), "O", "O", BK_SHAPE_DISC, 0x2a72c3, 0xffffff);
    bk_face players[2];
    ck_assert_int_eq(bk_game_player_faces(game, players, 2, sizeof *players), 2);
    assert_face(players[1], "O", "O", BK_SHAPE_DISC, 0x2a72c3, 0xffffff);
    ck_assert_int_eq(bk_game_lines(game, NULL, 0), 0);
    ck_assert_int_eq(bk_game_zones(game, NULL, 0, sizeof(bk_zone)), 0);
    ck_assert_int_eq(bk_game_items(game, 0, NULL, 0, sizeof(bk_face)), BK_ERROR_NOT_FOUND);
    ck_assert_int_eq(bk_game_face(game, 99, players, sizeof *players), BK_ERROR_ARGUMENT);
    bk_game_free(game);
}

START_TEST(taiji_has_tiles_and_a_game_with_no_board_has_no_grid)
{
    bk_game *games[] = {new_game("taiji"), new_game("toy.nim")};
    assert_face(face_of(games[0], 1), "Light", "", BK_SHAPE_TILE, 0xfafafa, 0x20262c);
    ck_assert_int_eq(look_of(games[1]).grid, BK_GRID_NONE);
    bk_face player;
    ck_assert_int_eq(bk_game_player_faces(games[1], &player, 1, sizeof player), 2);
    ck_assert_str_eq(player.name, "");
    bk_game_free(games[0]);
    bk_game_free(games[1]);
}

START_TEST(all_that_a_level_holds_has_a_face_that_can_be_seen)
{
    for (int32_t level = 1; level <= bk_match3_level_count(); level++) {
        char setup[] = "match3(level=00)";
        setup[13] = (char)('0' + level / 10);
        setup[14] = (char)('0' + level % 10);
        bk_game *game = new_game(setup);
        int32_t cells[1024];
        for (int32_t i = bk_game_cells(game, cells, BK_LENGTH(cells)); i-- > 0;) {
            bk_face face = face_of(game, cells[i]);
            ck_assert_int_eq(face.glyph[0] != '\0', cells[i] > BK_EMPTY);
            ck_assert_int_le(strlen(face.glyph), 4);
            ck_assert_int_eq(face.shape == BK_SHAPE_DISC, bk_cell_color(cells[i]) > 0);
        }
        bk_game_free(game);
    }
}

START_TEST(a_look_may_be_indented_and_spread_over_lines)
{
    bk_game *game =
        line_with("\r\n    title = Three \x1b Men\r\n"
                  "    about = Be #1.\r\n  # not this\r\n\r\n   Goal: three, in a row.\r\n"
                  "    grid: Hexagons\r\n    board = #0A0b0C\r\n"
                  "    edges = left:red top:blue\r\n"
                  "    piece-1 = red  king glyph:♚ color:white shape:tile\r\n"
                  "    piece-2 = glyph:# shape: none\r\n"
                  "    player-1 = Blue color:blue\r\n  ");
    bk_look look = look_of(game);
    ck_assert_str_eq(look.title, "Three ? Men");
    ck_assert_str_eq(look.about, "Be #1. Goal: three, in a row.");
    ck_assert(look.grid == BK_GRID_HEXAGONS && look.color == 0x0a0b0c && look.slant == 0.5F);
    ck_assert(look.left == 0xd23c34 && look.top == 0x2a72c3 && look.right == -1);
    ck_assert_float_eq(look.width, (float)bk_game_cols(game) + (float)(bk_game_rows(game) - 1) / 2);
    ck_assert_float_eq_tol(look.height, 1.1547F + 0.866F * (float)(bk_game_rows(game) - 1), 0.01F);
    assert_face(face_of(game, 1), "red king", "♚", BK_SHAPE_TILE, 0xfafafa, 0x20262c);
    assert_face(face_of(game, 2), "O", "#", BK_SHAPE_NONE, -1, -1);
    bk_game_free(game);
}

START_TEST(a_player_with_no_face_never_looks_like_the_pieces_of_another)
{
    bk_ruleset rules = toy_line;
    rules.symbols = _i ? ".ab" : NULL;
    bk_game *game = open_with(&rules, "piece-1 = blue crab color:blue", rules.name, NULL);
    bk_face first;
    bk_game_player_faces(game, &first, 1, sizeof first);
    if (_i) {
        assert_face(first, "", "1", BK_SHAPE_DISC, 0x9aa1a8, 0x20262c);
    } else {
        assert_face(first, "blue crab", "", BK_SHAPE_DISC, 0x2a72c3, 0xffffff);
    }
    bk_game_free(game);
}

START_TEST(a_die_can_be_hidden)
{
    const char *look = "zone-0 = Cup kind:dice owner:each";
    bk_game *game = open_with(&toy_bluff, look, "toy.bluff(position=02)", NULL);
    bk_game *seen = bk_game_seen_by(game, 0, NULL);
    bk_face die;
    ck_assert_int_eq(bk_game_items(seen, 1, &die, 1, sizeof die), 1);
    assert_face(die, "hidden die", "?", BK_SHAPE_TILE, 0xffffff, 0x20262c);
    bk_game_free(seen);
    bk_game_free(game);
}

START_TEST(points_are_joined_as_listed_or_else_to_their_neighbours)
{
    bk_game *listed = line_with("grid = points\nlines = a1-b2-c1,\n b1-a1");
    int32_t cols = bk_game_cols(listed);
    int32_t ends[6];
    ck_assert_int_eq(bk_game_lines(listed, ends, 6), 6);
    ck_assert_mem_eq(ends, ((int32_t[]){0, cols + 1, cols + 1, 2, 1, 0}), sizeof ends);
    bk_game *usual = line_with("grid = points");
    int32_t rows = bk_game_rows(usual);
    ck_assert_int_eq(bk_game_lines(usual, ends, 4), 2 * (rows * (cols - 1) + cols * (rows - 1)));
    ck_assert_mem_eq(ends, ((int32_t[]){0, 1, 0, cols}), 4 * sizeof *ends);
    bk_game_free(listed);
    bk_game_free(usual);
}

static bk_face item_in(const bk_game *game, int32_t zone)
{
    bk_face item;
    ck_assert_int_eq(bk_game_items(game, zone, &item, 1, sizeof item), 1);
    return item;
}

START_TEST(a_hand_shows_its_cards_to_its_owner_and_its_backs_to_others)
{
    bk_game *game =
        open_with(&toy_bluff,
                  "ranks = 9 10\nsuit-0 = clubs glyph:c\nsuit-1 = hearts glyph:h color:red\n"
                  "card-4 = joker glyph:*\n"
                  "zone-0 = Hand kind:hand moves:0\nzone-1 = Moves kind:counter",
                  "toy.bluff(players=3,position=023)", NULL);
    bk_zone zones[4];
    ck_assert_int_eq(bk_game_zones(game, zones, 4, sizeof *zones), 4);
    ck_assert(zones[2].kind == BK_ZONE_HAND && zones[2].player == 2 && zones[3].player == -1);
    ck_assert_str_eq(zones[3].name, "Moves");
    assert_face(item_in(game, 0), "10 of clubs", "10c", BK_SHAPE_CARD, 0xffffff, 0x20262c);
    assert_face(item_in(game, 1), "10 of hearts", "10h", BK_SHAPE_CARD, 0xffffff, 0xd23c34);
    ck_assert_str_eq(item_in(game, 2).name, "joker");
    assert_face(item_in(game, 3), "0", "0", BK_SHAPE_NONE, -1, -1);
    ck_assert_int_eq(item_in(game, 0).move, 1);
    ck_assert_int_eq(item_in(game, 3).move, -1);
    bk_game *seen = bk_game_seen_by(game, 1, NULL);
    ck_assert_int_eq(item_in(seen, 0).value, BK_FACE_DOWN);
    assert_face(item_in(seen, 0), "face-down card", "", BK_SHAPE_CARD, 0x35507a, 0xffffff);
    ck_assert(item_in(seen, 1).value == 3 && item_in(seen, 1).move == -1);
    bk_game_free(seen);
    bk_game_free(game);
}

static const struct {
    const bk_ruleset *toy;
    const char *look, *cause;
} mistakes[] = {
    {&toy_line, "grid = hex", "line 1: grid must be squares, checkered, hexagons or points"},
    {&toy_line, "\ngird = points", "line 2: unknown key 'gird'"},
    {&toy_line, "Hex\ngrid = points", "expected key = value, not 'Hex'"},
    {&toy_line, "piece-1 = color:#f00", "six hex digits, or one of red blue"},
    {&toy_line, "piece-1 = crab color=red", "not 'color=red'"},
    {&toy_line, "grid = points\ngrid = points", "given twice"},
    {&toy_line, "piece-1 = color:rouge", "not 'rouge'"},
    {&toy_line, "piece-1 = king size:2", "one of the tags color glyph shape, not 'size:2'"},
    {&toy_line, "piece-1 = color:red king", "not 'king'"},
    {&toy_line, "piece-1 = shape:star", "one of none disc tile card"},
    {&toy_line, "piece-1 = glyph:queen", "at most 4"},
    {&toy_line, "piece-0 = grass", "there can be no piece-0"},
    {&toy_line, "piece-9 = ghost", "there can be no piece-9"},
    {&toy_line, "piece-01 = ghost", "unknown key 'piece-01'"},
    {&toy_line, "player-8 = Ninth", "from 0 to 7"},
    {&toy_line, "card-65536 = Big", "from 0 to 65535"},
    {&toy_line, "suit-0 = clubs", "suits need ranks"},
    {&toy_line, "ranks = 9 ten", "at most 2, not 'ten'"},
    {&toy_line, "lines = a1-z9", "paths such as a1-a2-b2"},
    {&toy_line, "lines = a1-b1\n a2", "line 2: lines must be paths"},
    {&toy_line, "title = A title that goes on for a good deal longer than any title needs to",
     "longer than 63 bytes"},
    {&toy_line, "zone-0 = Pot kind:counter", "the rules do not say what lies in them"},
    {&toy_nim, "grid = squares", "the game has no board"},
    {&toy_bluff, "title = Bluff", "it has no zone-0"},
    {&toy_bluff, "zone-0 = Hand", "needs a name and a kind"},
    {&toy_bluff, "zone-0 = A kind:pile\nzone-2 = B kind:pile", "with no gap"},
    {&toy_bluff, "zone-0 = Hand kind:hand moves:99", "one of the moves off the board"},
};

START_TEST(a_mistake_in_a_look_is_named_when_the_game_is_opened)
{
    bk_error error;
    ck_assert_ptr_null(
        open_with(mistakes[_i].toy, mistakes[_i].look, mistakes[_i].toy->name, &error));
    ck_assert_int_eq(error.status, BK_ERROR_RULES);
    ck_assert_msg(strstr(error.message, mistakes[_i].cause), "%s", error.message);
}

START_TEST(a_look_has_a_limit)
{
    enum { LIMIT = 32 << 10 };
    char *look = calloc(LIMIT + 2, 1);
    memset(look, '\n', LIMIT);
    *look = '#';
    bk_game_free(line_with(look));
    look[LIMIT] = '\n';
    bk_error error;
    ck_assert_ptr_null(open_with(&toy_line, look, "toy.line", &error));
    ck_assert_str_eq(error.message, "the look of toy.line: it is longer than 32 KiB");
    free(look);
}

static int32_t overfull(const bk_setup *setup, const void *state, int32_t zone, int32_t player,
                        int32_t *items)
{
    return player == 1 ? BK_MOST_ITEMS + 1 : toy_bluff.zone(setup, state, zone, player, items);
}

START_TEST(a_test_of_rules_asks_for_every_zone)
{
    bk_ruleset rules = toy_bluff;
    rules.zone = overfull;
    bk_game *game = open_with(&rules, rules.look, rules.name, NULL);
    bk_error error;
    ck_assert_int_eq(bk_game_test_rules(game, NULL, &error), BK_ERROR_RULES);
    ck_assert_msg(strstr(error.message, "zone() must give"), "%s", error.message);
    bk_game_free(game);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, with_no_look_pieces_are_discs_with_their_symbols, 0, 3);
    tcase_add_test(tests, taiji_has_tiles_and_a_game_with_no_board_has_no_grid);
    tcase_add_test(tests, all_that_a_level_holds_has_a_face_that_can_be_seen);
    tcase_add_test(tests, a_look_may_be_indented_and_spread_over_lines);
    tcase_add_loop_test(tests, a_player_with_no_face_never_looks_like_the_pieces_of_another, 0, 2);
    tcase_add_test(tests, a_die_can_be_hidden);
    tcase_add_test(tests, points_are_joined_as_listed_or_else_to_their_neighbours);
    tcase_add_test(tests, a_hand_shows_its_cards_to_its_owner_and_its_backs_to_others);
    tcase_add_loop_test(tests, a_mistake_in_a_look_is_named_when_the_game_is_opened, 0,
                        BK_LENGTH(mistakes));
    tcase_add_test(tests, a_look_has_a_limit);
    tcase_add_test(tests, a_test_of_rules_asks_for_every_zone);
}
