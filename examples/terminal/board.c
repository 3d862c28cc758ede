#include "board.h"

#include "system.h"

#include <stdio.h>
#include <string.h>

/* `style` holds the parameters of an ANSI escape sequence. */
struct tile {
    char text[8];
    const char *style;
};

static const char faint[] = "38;5;244";

bool is_kind(const bk_game *game, const char *kind)
{
    return strcmp(bk_game_kind(game), kind) == 0;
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
    char gravity[8] = "";
    bk_game_setting(game, "gravity", gravity, sizeof gravity);
    if (strcmp(gravity, "on") == 0) {
        example.text[strcspn(example.text, "123456789")] = '\0';
    }
    return example;
}

static const char *match3_style(int32_t contents)
{
    static const char *const pieces[] = {
        "1;38;5;231;48;5;160", "1;38;5;16;48;5;41",  "1;38;5;231;48;5;26", "1;38;5;16;48;5;220",
        "1;38;5;231;48;5;91",  "1;38;5;16;48;5;208", "1;38;5;16;48;5;44",  "1;38;5;16;48;5;218"};
    if (bk_cell_ice(contents) > 0) {
        return "38;5;24;48;5;195";
    }
    if (bk_cell_special(contents) == BK_SPECIAL_BOMB) {
        return "1;38;5;231;48;5;16";
    }
    return bk_cell_color(contents) > 0 ? pieces[bk_cell_color(contents) - 1] : faint;
}

/* The symbols come from the game, so only their colours are this program's. */
static struct tile tile_of(const bk_game *game, int32_t contents)
{
    static const char *const halves[] = {"38;5;240;48;5;230", "38;5;252;48;5;24"};
    static const char *const stones[] = {"1;38;5;203", "1;38;5;33", "1;38;5;35", "1;38;5;178"};
    struct tile tile = {"", faint};
    bk_game_format_contents(game, contents, tile.text, sizeof tile.text);
    if (is_kind(game, "match3")) {
        tile.style = match3_style(contents);
    } else if (contents > BK_EMPTY) {
        tile.style = is_kind(game, "taiji") ? halves[contents - 1] : stones[(contents - 1) % 4];
    }
    return tile;
}

/* The winning line is shown reversed, and the last stone or piece underlined. */
static void choose_accents(const bk_game *game, const char *accents[MOST_CELLS])
{
    int32_t cells[32];
    bk_move last = -1;
    if (bk_game_player_count(game) == 2 &&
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
        char letters[] = {(char)('a' + col / 26 - 1), (char)('a' + col % 26), '\0'};
        printf(" %-*s", col + 1 < cols ? width : 0, letters + (col < 26));
    }
    putchar('\n');
}

void draw_board(const bk_game *game)
{
    int32_t contents[MOST_CELLS];
    const char *accents[MOST_CELLS] = {NULL};
    int32_t count = bk_game_cells(game, contents, MOST_CELLS);
    int32_t cols = bk_game_cols(game);
    bool color = output_has_color();
    choose_accents(game, accents);

    int width = 2;
    for (int32_t cell = 0; cell < count; cell++) {
        struct tile tile = tile_of(game, contents[cell]);
        width = (int)strlen(tile.text) > width ? (int)strlen(tile.text) : width;
    }
    draw_column_letters(cols, width);
    for (int32_t cell = 0; cell < count; cell++) {
        struct tile tile = tile_of(game, contents[cell]);
        bool ends_row = cell % cols == cols - 1;
        if (cell % cols == 0) {
            printf("%2d ", cell / cols + 1);
        }
        if (color) {
            printf("\033[%s%sm %-*s\033[0m", tile.style, accents[cell] ? accents[cell] : "", width,
                   tile.text);
        } else {
            printf(" %-*s", ends_row ? 0 : width, tile.text);
        }
        if (ends_row) {
            putchar('\n');
        }
    }
}
