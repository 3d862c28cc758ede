/* Gives text to every call that reads some. The first byte, from `0` on in the seeds, picks the
 * call.
 */
#include "oracles.h"

#include "base/compiler.h"

#include <stdlib.h>
#include <string.h>

/* Each lies in a block of its exact size, so that reading past its end is caught. */
typedef struct input {
    const char *bytes; /* with no NUL after them */
    int32_t length;
    const char *text;
} input;

/* A record that is written opens at the same position. */
static void try_record(const bk_game *game, const char *format)
{
    static char once[1 << 16];
    static char twice[1 << 16];
    bk_error error = stale_error();
    int32_t length = bk_game_save_as(game, format, once, sizeof once, &error);
    check_error(&error, length >= 0);
    if (length < 0 || length >= (int32_t)sizeof once) {
        return;
    }
    bk_game *again = bk_game_load(once, length, NULL);
    expect(again && bk_game_cursor(again) == bk_game_cursor(game) &&
           bk_game_outcome(again) == bk_game_outcome(game));
    bk_game_position(game, once, sizeof once);
    bk_game_position(again, twice, sizeof twice);
    expect(strcmp(once, twice) == 0);
    bk_game_free(again);
}

static void try_game(bk_game *game, const bk_error *error)
{
    check_error(error, game != NULL);
    if (!game) {
        return;
    }
    bk_move move = -1;
    int32_t cells[CELL_LIMIT];
    bk_game_cells(game, cells, CELL_LIMIT);
    if (bk_game_legal_moves(game, &move, 1) > 0 && bk_game_viewer(game) < 0) {
        bk_status status = bk_game_redo(game);
        status = status == BK_ERROR_NO_HISTORY ? bk_game_play(game, move) : status;
        expect(status == BK_OK || status == BK_ERROR_MEMORY);
        check_events(game, cells);
    }
    bk_warning warning = {0};
    expect(bk_level_warnings(game, &warning, 1, sizeof warning) >= 0 &&
           !strchr(warning.message, '\n'));
    check_game(game);
    try_record(game, "psq");
    try_record(game, "sgf");
    bk_game_free(game);
}

/* What an edit writes can be read, and edited again. */
static void try_edit(input in, bk_error *error)
{
    static const char *const edits[][2] = {
        {"moves", "7"}, {"name", " a, \"b\""}, {"position", "A B\nB A"}, {"colors", NULL}};
    const char *const *edit = edits[in.length % BK_LENGTH(edits)];
    static char once[1 << 16];
    static char twice[1 << 16];
    check_error(error, bk_text_decode(in.bytes, in.length, once, sizeof once, error) >= 0);
    check_error(error, bk_level_items(in.bytes, in.length, once, sizeof once, error) >= 0);
    int32_t length = bk_level_set(in.bytes, in.length, edit[0], edit[1], once, sizeof once, error);
    check_error(error, length >= 0);
    if (length > 0 && length < (int32_t)sizeof once && edit[1] && !strchr(edit[1], '\n')) {
        int32_t again = bk_level_set(once, length, edit[0], edit[1], twice, sizeof twice, error);
        expect(again >= 0 || again == BK_ERROR_MEMORY);
    }
}

static void read_game(input in, bk_error *error)
{
    try_edit(in, error);
    try_game(bk_catalog_open_game(toys, in.bytes, in.length, NULL, error), error);
}

/* The overrides, a NUL and the file. */
static void read_overrides(input in, bk_error *error)
{
    int32_t skipped = BK_MIN((int32_t)strlen(in.text) + 1, in.length);
    try_game(bk_game_load_with(in.bytes + skipped, in.length - skipped, in.text, error), error);
}

static void try_series(bk_series *series, const bk_error *error)
{
    check_error(error, series != NULL);
    if (series) {
        check_series(series);
        if (bk_series_next_game(series) != BK_OK) {
            expect(bk_series_next_series(series) == BK_OK);
        }
        check_series(series);
        bk_series_free(series);
    }
}

static void read_series(input in, bk_error *error)
{
    try_series(bk_series_load(in.bytes, in.length, error), error);
    try_series(bk_catalog_open_series(toys, in.bytes, in.length, NULL, error), error);
}

static void read_series_setup(input in, bk_error *error)
{
    try_series(bk_series_new(in.text, "target=2", error), error);
}

static void read_report(input in, bk_error *error)
{
    bk_report *report = bk_report_load(in.bytes, in.length, error);
    check_error(error, report != NULL);
    if (report) {
        uint64_t before = report_print(report);
        expect((bk_report_merge(report, report) < 0) == (report_print(report) == before));
        check_report(report);
        bk_report_free(report);
    }
}

static void read_board(input in, bk_error *error)
{
    bk_board *board = bk_board_parse(in.text, error);
    check_error(error, board != NULL);
    if (board) {
        check_board(board);
        bk_board_free(board);
    }
    bk_game *game = bk_game_new("match3(position=AABA)", NULL);
    int32_t first = 0;
    int32_t count = bk_match3_parse_position(game, in.text, &first, 1, NULL, error);
    check_error(error, count > 0);
    expect(count < 0 || bk_game_format_contents(game, first, NULL, 0) > 0);
    bk_game_free(game);
}

static void read_kit(input in, bk_error *error)
{
    static const char level[] = "match3(rows=4,cols=4,collect=gem:2,rewards=across:dart)";
    bk_game *game =
        bk_game_load_with_kit(level, sizeof level - 1, NULL, in.bytes, in.length, error);
    check_error(error, game != NULL);
    if (game) {
        check_game(game);
        bk_game_free(game);
    }
}

static void read_bot(input in, bk_error *error)
{
    bk_bot *bot = bk_bot_new(in.text, error);
    check_error(error, bot != NULL);
    if (!bot) {
        return;
    }
    static const char *const setups[] = {"tictactoe", "taiji(size=3)", "match3(rows=4,cols=4)"};
    bk_game *game = bk_game_new(setups[in.length % 3], NULL);
    if (bk_bot_start(bot, game, 2) == BK_OK) {
        bk_move move = -1;
        expect(bk_bot_think(bot, 10, 0) >= 0 && bk_bot_best(bot, &move) == BK_OK);
        expect(bk_game_check_move(game, move) == BK_OK);
    }
    bk_game_free(game);
    bk_bot_free(bot);
}

static void read_options(input in, bk_error *error)
{
    bk_game *game = bk_game_new("mnk(position=XOX/XO./O..)", NULL);
    int32_t outcome = -1;
    bk_status status = bk_solve(game, in.text, &outcome, NULL, error);
    check_error(error, status == BK_OK);
    expect(status == error->status && outcome == (status == BK_OK ? BK_DRAW : -1));

    bk_graph *graph = bk_graph_new(game, NULL, NULL, in.text, error);
    check_error(error, graph != NULL);
    bk_graph_free(graph);

    try_series(bk_series_new("tictactoe", in.text, error), error);

    /* However many games and threads are asked for, this ends at once. */
    bk_game_interrupt(game, 1);
    expect(bk_game_test_rules(game, in.text, error) < 0);
    check_error(error, false);
    fail_allocation(16);
    expect(bk_simulate(game, "random", "random", in.text, error) == NULL);
    check_error(error, false);
    bk_game_free(game);
}

static bk_game *open_for_moves(input in, bk_error *error)
{
    static const char *const setups[] = {
        "connect4",
        "mnk(rows=2,cols=30)",
        "taiji(size=4)",
        "match3(rows=4,cols=4,colors=4)",
        "match3(editable=on,tap-specials=on,belts=a2>b2,position=A^BC/BAA[fuse:2]/CXB)",
        "match3(editable=on,thing-gem=loose layers:3,special-dart=flights:2,rows=4,cols=4)",
        "toy.pawns",
        "toy.race",
        "toy.words",
        "toy.spelt"};
    return open_toy(setups[in.length % BK_LENGTH(setups)], error);
}

static void read_list(input in, bk_error *error)
{
    bk_game *game = open_for_moves(in, error);
    uint64_t before = game_print(game);
    *error = stale_error();
    int32_t count = bk_game_play_moves(game, in.text, error);
    check_error(error, count >= 0);
    if (count > 0) {
        expect(bk_game_cursor(game) == count);
        check_game(game);
    } else {
        expect(game_print(game) == before);
    }
    bk_game_free(game);
}

/* The options, a NUL and the claim. Whatever that is, the game that comes of it is honest. */
static void read_claim(input in, bk_error *error)
{
    static char save[1 << 16];
    int32_t skipped = (int32_t)strlen(in.text) < in.length ? (int32_t)strlen(in.text) + 1 : 0;
    const char *options = skipped > 0 ? in.text : NULL;
    bk_game *game = open_for_moves(in, error);
    bk_verdict verdict = {0};
    *error = stale_error();
    bk_game *truth = bk_game_verify(game, in.bytes + skipped, in.length - skipped, options,
                                    &verdict, sizeof verdict, error);
    check_error(error, truth != NULL);
    int32_t length = bk_game_save(truth, save, sizeof save);
    if (truth && length < (int32_t)sizeof save) {
        expect((verdict.finding == BK_FINDING_HONEST) == (verdict.message[0] == '\0'));
        bk_game_free(bk_game_verify(game, save, length, options, &verdict, sizeof verdict, error));
        expect(verdict.finding == BK_FINDING_HONEST);
    }
    bk_game_free(truth);
    bk_game_free(game);
}

static void read_entry(input in, bk_error *error)
{
    bk_game *game = open_for_moves(in, error);
    uint64_t before = game_print(game);
    expect(bk_game_setting(game, in.text, NULL, 0) != BK_ERROR_ARGUMENT);
    expect(bk_game_setting_given(game, in.text) >= 0);
    if (bk_game_enter(game, in.text) == BK_OK) {
        check_game(game);
    } else {
        expect(game_print(game) == before);
    }
    bk_game_free(game);
}

/* The text is one field of a ruleset. If the catalogue takes that, its saves must open. */
static void read_ruleset(input in, bk_error *error)
{
    bk_key keys[] = {toy_line.keys[0], toy_line.keys[1], toy_line.keys[2], {0}};
    bk_ruleset rules = toy_line;
    rules.keys = keys;
    const char **fields[] = {&rules.name, &rules.symbols, &rules.move_names, &keys[0].name,
                             &keys[2].words};
    *fields[in.length % BK_LENGTH(fields)] = in.text;
    bk_catalog *catalog = bk_catalog_new();
    bk_status status = bk_catalog_add(catalog, &rules, error);
    check_error(error, status == BK_OK);
    if (status == BK_OK) {
        char save[1024];
        bk_game *game =
            bk_catalog_open_game(catalog, rules.name, (int32_t)strlen(rules.name), NULL, error);
        int32_t length = bk_game_save(game, save, sizeof save);
        bk_game_free(game);
        game = bk_catalog_open_game(catalog, save, length, NULL, error);
        expect(game != NULL);
        bk_game_free(game);
    }
    bk_catalog_free(catalog);
}

/* A look that is taken gives only what a host can draw. */
static void read_look(input in, bk_error *error)
{
    bk_ruleset rules = in.length % 2 ? toy_bluff : toy_line;
    rules.look = in.text;
    bk_catalog *catalog = bk_catalog_new();
    bk_catalog_add(catalog, &rules, NULL);
    bk_game *game =
        bk_catalog_open_game(catalog, rules.name, (int32_t)strlen(rules.name), NULL, error);
    check_error(error, game != NULL);
    bk_look look = {0};
    bk_face faces[BK_MOST_PLAYERS] = {0};
    int32_t ends[64] = {0};
    if (game) {
        expect(bk_game_look(game, &look, sizeof look) == BK_OK && !strchr(look.about, '\n'));
        expect(bk_game_lines(game, ends, BK_LENGTH(ends)) % 2 == 0);
        for (int32_t i = 0; i < BK_LENGTH(ends); i++) {
            expect(ends[i] >= 0 && ends[i] < bk_game_rows(game) * bk_game_cols(game));
        }
        expect(bk_game_face(game, 1, faces, sizeof *faces) == BK_OK && faces->color < 1 << 24);
        expect(bk_game_player_faces(game, faces, BK_LENGTH(faces), sizeof *faces) == 2);
        int32_t zones = bk_game_zones(game, NULL, 0, sizeof(bk_zone));
        expect(zones == 0 || bk_game_items(game, zones - 1, faces, 1, sizeof *faces) >= 0);
    }
    bk_game_free(game);
    bk_catalog_free(catalog);
}

static void read_name(input in, bk_error *error)
{
    bk_series *series = bk_series_new("tictactoe", NULL, error);
    bk_status status = bk_series_set_name(series, 1, in.text);
    expect((status == BK_OK) == (bk_series_name(series, 1, NULL, 0) > 0));
    check_series(series);
    bk_series_free(series);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const readers[])(input, bk_error *) = {
        read_game,    read_overrides, read_series,  read_series_setup, read_report,
        read_board,   read_bot,       read_options, read_entry,        read_name,
        read_ruleset, read_list,      read_kit,     read_claim,        read_look};
    if (size == 0) {
        return 0;
    }
    char *text = calloc(size, 1);
    memcpy(text, data + 1, size - 1);
    input in = {.bytes = (const char *)data + 1, .length = (int32_t)size - 1, .text = text};
    bk_error error = stale_error();
    begin_input();
    readers[(uint8_t)(data[0] - '0') % BK_LENGTH(readers)](in, &error);
    end_input();
    free(text);
    return 0;
}
