#include "draw/board.h"

#include "draw/own_board.h"
#include "draw/terrain.h"
#include "draw/things.h"
#include "input/catalog.h"
#include "system/system.h"
#include "system/text.h"

#include <stdio.h>
#include <string.h>

/* `style` holds the parameters of an ANSI escape sequence. */
struct tile {
    struct label label;
    const char *style;
    bool closes; /* it ends a row of a large thing, with a bracket at its far side */
};

static const char faint[] = "38;5;244";

bool is_kind(const bk_game *game, const char *kind)
{
    return strcmp(bk_game_kind(game), kind) == 0;
}

char *setting_of(const bk_game *game, const char *key)
{
    int32_t length = bk_game_setting(game, key, NULL, 0);
    char *value = allocate(length + 1);
    bk_game_setting(game, key, value, length > 0 ? length + 1 : 0);
    return value;
}

bool has_setting(const bk_game *game, const char *key, const char *value)
{
    struct label own = {""};
    bk_game_setting(game, key, own.text, sizeof own.text);
    return strcmp(own.text, value) == 0;
}

struct label cell_label(int32_t cell, int32_t cols)
{
    int32_t col = cell % cols;
    const char letters[] = {(char)('a' + col / 26 - 1), (char)('a' + col % 26), '\0'};
    struct label label;
    snprintf(label.text, sizeof label.text, "%s%d", letters + (col < 26), cell / cols + 1);
    return label;
}

struct label move_label(const bk_game *game, bk_move move)
{
    struct label label = {""};
    bk_game_format_move(game, move, label.text, sizeof label.text);
    return label;
}

struct label example_move(const bk_game *game)
{
    bk_move first = 0;
    bk_game_legal_moves(game, &first, 1);
    struct label example = move_label(game, first);
    if (is_kind(game, "mnk") && has_setting(game, "gravity", "on")) {
        example.text[strcspn(example.text, "123456789")] = '\0';
    }
    return example;
}

struct picture {
    const bk_game *game;
    int32_t contents[MOST_CELLS];
    int32_t origins[MOST_CELLS];
    const char *accents[MOST_CELLS];
    bool is_forbidden[MOST_CELLS];
    struct terrain terrain;
    struct kinds kinds;
    int32_t cols;
    int width; /* of a cell, after the space or the wall that leads it */
};

/* A large thing is named once, at its top left, and each of its rows is in one pair of brackets. */
static struct tile match3_tile(const struct picture *picture, int32_t cell)
{
    int32_t contents = picture->contents[cell];
    const char *style = thing_style(contents);
    struct label own = thing_label(picture->game, &picture->kinds, contents);
    struct tile tile = {own, style ? style : faint, false};
    const bk_kind *thing = thing_in(&picture->kinds, contents);
    if (is_large(thing)) {
        int32_t origin = picture->origins[cell];
        int32_t across = (cell - origin) % picture->cols;
        own = cell == origin ? own : floor_label(contents);
        snprintf(tile.label.text, sizeof tile.label.text, "%s%.32s", across == 0 ? "[" : "",
                 own.text);
        tile.closes = across == thing->cols - 1;
    }
    return tile;
}

static struct tile tile_of(const struct picture *picture, int32_t cell)
{
    const bk_game *game = picture->game;
    int32_t contents = picture->contents[cell];
    static const char *const halves[] = {"38;5;240;48;5;230", "38;5;252;48;5;24"};
    static const char *const stones[] = {"1;38;5;203", "1;38;5;33"};
    if (is_kind(game, "match3")) {
        return match3_tile(picture, cell);
    }
    struct tile tile = {{""}, faint, false};
    bk_game_format_contents(game, contents, tile.label.text, sizeof tile.label.text);
    if (contents > BK_EMPTY) {
        tile.style = (is_kind(game, "taiji") ? halves : stones)[contents - 1];
    }
    return tile;
}

/* The winning line is shown reversed, and the last stone or piece underlined. */
static void choose_accents(const bk_game *game, const char *accents[MOST_CELLS])
{
    int32_t cells[32];
    bk_move last = -1;
    if (!is_kind(game, "match3") &&
        bk_game_entry_move(game, bk_game_cursor(game) - 1, &last) == BK_OK) {
        for (int32_t i = bk_game_move_cells(game, last, cells, 32) - 1; i >= 0; i--) {
            accents[cells[i]] = ";4";
        }
    }
    for (int32_t i = bk_mnk_winning_line(game, cells, 32) - 1; i >= 0; i--) {
        accents[cells[i]] = ";7";
    }
}

static void draw_column_letters(int32_t cols, int width)
{
    printf("   ");
    for (int32_t col = 0; col < cols; col++) {
        struct label name = cell_label(col, cols);
        name.text[strcspn(name.text, "1")] = '\0';
        printf(" %-*s", col + 1 < cols ? width : 0, name.text);
    }
    putchar('\n');
}

static char lead_of(const struct picture *picture, int32_t cell)
{
    return has_wall(&picture->terrain, cell, BK_WAY_LEFT) ? '#' : ' ';
}

static void draw_cells(const struct picture *picture, int32_t row)
{
    printf("%2d ", row + 1);
    for (int32_t col = 0; col < picture->cols; col++) {
        int32_t cell = row * picture->cols + col;
        struct tile tile = tile_of(picture, cell);
        if (picture->is_forbidden[cell]) {
            tile = (struct tile){{"!"}, "1;38;5;178", false};
        }
        if (tile.closes) {
            struct label inside = tile.label;
            snprintf(tile.label.text, sizeof tile.label.text, "%-*.40s]", picture->width - 1,
                     inside.text);
        }
        char lead = lead_of(picture, cell);
        if (output_has_color()) {
            /* A wall is no part of the cell, so it stays out of the cell's colours. */
            printf("%s\033[%s%sm%s%-*s\033[0m", lead == ' ' ? "" : "#", tile.style,
                   picture->accents[cell] ? picture->accents[cell] : "", lead == ' ' ? " " : "",
                   picture->width, tile.label.text);
        } else {
            printf("%c%-*s", lead, col + 1 < picture->cols ? picture->width : 0, tile.label.text);
        }
    }
    putchar('\n');
}

/* A line with nothing on it is left out. */
static void draw_signs(const struct picture *picture, int32_t row)
{
    int32_t first = row * picture->cols;
    int32_t last = first + picture->cols - 1;
    for (; last >= first; last--) {
        struct label signs = terrain_label(&picture->terrain, last);
        if (signs.text[0]) {
            break;
        }
    }
    for (int32_t cell = first; cell <= last; cell++) {
        struct label signs = terrain_label(&picture->terrain, cell);
        printf("%s%c%-*s%s", cell == first ? "   " : "", lead_of(picture, cell),
               cell < last ? picture->width : 0, signs.text, cell < last ? "" : "\n");
    }
}

static void draw_walls_below(const struct picture *picture, int32_t row)
{
    int column = 0;
    for (int32_t col = 0; col < picture->cols; col++) {
        if (has_wall(&picture->terrain, row * picture->cols + col, BK_WAY_DOWN)) {
            int start = 3 + col * (picture->width + 1);
            for (; column <= start + picture->width; column++) {
                putchar(column < start ? ' ' : '#');
            }
        }
    }
    fputs(column > 0 ? "\n" : "", stdout);
}

static int wider(int width, struct label label, int more)
{
    int own = (int)strlen(label.text) + more;
    return own > width ? own : width;
}

static void explain_forbidden(const bk_forbidden_cell *cells, int32_t count, int32_t cols)
{
    static const char *const reasons[] = {[BK_FORBIDDEN_OVERLINE] = "six or more in a line",
                                          [BK_FORBIDDEN_DOUBLE_FOUR] = "two fours",
                                          [BK_FORBIDDEN_DOUBLE_THREE] = "two threes"};
    int column = 0;
    add_to_key(&column, count > 0, "! is forbidden to X");
    for (int32_t i = 0; i < count; i++) {
        struct label name = cell_label(cells[i].cell, cols);
        char item[sizeof name + 32];
        snprintf(item, sizeof item, "%s makes %s", name.text, reasons[cells[i].reason]);
        add_to_key(&column, true, item);
    }
    fputs(column > 0 ? "\n" : "", stdout);
}

void draw_board(const bk_game *game)
{
    struct picture picture = {.game = game, .cols = bk_game_cols(game), .width = 2};
    int32_t count = bk_game_cells(game, picture.contents, MOST_CELLS);
    if (count < 0) {
        complain("cannot draw the board: %s", bk_status_message(count));
    }
    if (count <= 0) {
        return;
    }
    choose_accents(game, picture.accents);
    if (loaded_rules(bk_game_kind(game))) {
        draw_own_board(game, picture.contents, picture.accents);
        return;
    }
    read_kinds(game, &picture.kinds);
    read_terrain(game, &picture.kinds, &picture.terrain);
    bk_match3_origins(game, picture.origins, MOST_CELLS);
    bk_forbidden_cell forbidden[MOST_CELLS];
    int32_t forbidden_count = bk_mnk_forbidden(game, forbidden, MOST_CELLS, sizeof *forbidden);
    for (int32_t i = 0; i < forbidden_count; i++) {
        picture.is_forbidden[forbidden[i].cell] = true;
    }
    for (int32_t cell = 0; cell < count; cell++) {
        struct tile tile = tile_of(&picture, cell);
        picture.width = wider(picture.width, tile.label, tile.closes);
        picture.width = wider(picture.width, terrain_label(&picture.terrain, cell), 0);
    }
    draw_column_letters(picture.cols, picture.width);
    for (int32_t row = 0; row < bk_game_rows(game); row++) {
        draw_cells(&picture, row);
        draw_signs(&picture, row);
        draw_walls_below(&picture, row);
    }
    explain_forbidden(forbidden, forbidden_count, picture.cols);
    if (is_kind(game, "match3")) {
        int column = 0;
        explain_things(game, &picture.kinds, &column);
        explain_terrain(&picture.terrain, &column);
        fputs(column > 0 ? "\n" : "", stdout);
    }
}
