#include "draw/own_board.h"

#include "draw/look.h"
#include "system/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SIDE = 32, MOST_STEP = 8 };

struct sketch {
    const bk_game *game;
    const int32_t *contents;
    const char *const *accents;
    bk_look look;
    int32_t rows, cols;
    int step; /* from one column to the next */
    /* The lines. Even rows of it have the points, and odd ones lie between. */
    char strokes[2 * MOST_SIDE][MOST_SIDE * MOST_STEP];
};

/* False for a line that is not level, upright or diagonal, which characters cannot follow. */
static bool trace_line(struct sketch *sketch, int32_t from, int32_t to)
{
    int down = to / sketch->cols - from / sketch->cols;
    int across = to % sketch->cols - from % sketch->cols;
    if (down != 0 && across != 0 && abs(down) != abs(across)) {
        return false;
    }
    char stroke = "-|\\/"[down == 0 ? 0 : across == 0 ? 1 : down == across ? 2 : 3];
    int steps = down == 0 ? abs(across) * sketch->step : 2 * abs(down);
    for (int i = 1; i < steps; i++) {
        char *place =
            &sketch->strokes[2 * (from / sketch->cols) + 2 * down * i / steps]
                            [(from % sketch->cols * steps + across * i) * sketch->step / steps];
        bool crosses = *place && *place != stroke;
        *place = (char)(!crosses                                         ? stroke
                        : strchr("-|+", stroke) && strchr("-|+", *place) ? '+'
                                                                         : 'x');
    }
    return true;
}

static void print_strokes(const char *strokes, int first, int end, bool ends_line)
{
    while (ends_line && end > first && !strokes[end - 1]) {
        end--;
    }
    for (int at = first; at < end; at++) {
        putchar(strokes[at] ? strokes[at] : ' ');
    }
}

/* Gives the columns that it took. */
static int print_cell(const struct sketch *sketch, int32_t cell)
{
    int32_t contents = sketch->contents[cell];
    if (contents == BK_HOLE && sketch->look.grid != BK_GRID_SQUARES) {
        return 0;
    }
    bool is_shaded = (cell / sketch->cols + cell % sketch->cols) % 2 == 1;
    struct label label = piece_label(sketch->game, contents);
    if (contents == BK_EMPTY && is_shaded && sketch->look.grid == BK_GRID_CHECKERED &&
        strcmp(label.text, ".") == 0) {
        label.text[0] = ':';
    }
    struct label own = piece_style(sketch->game, contents);
    char style[sizeof own + 16];
    snprintf(style, sizeof style, "%s%s", contents > BK_EMPTY ? own.text : "38;5;244",
             sketch->accents[cell] ? sketch->accents[cell] : "");
    print_styled(label.text, style, 0);
    return width_of(label.text);
}

static int indent_of(const struct sketch *sketch, int32_t row)
{
    return sketch->look.grid == BK_GRID_HEXAGONS ? row * sketch->step / 2 : 0;
}

static void print_letters(const struct sketch *sketch, int indent, int32_t color)
{
    struct label style = ink_style(color);
    printf("%*s", indent + 4, "");
    for (int32_t col = 0; col < sketch->cols; col++) {
        struct label name = cell_label(col, sketch->cols);
        name.text[strcspn(name.text, "1")] = '\0';
        print_styled(name.text, style.text, col + 1 < sketch->cols ? sketch->step : 0);
    }
    putchar('\n');
}

static void print_row(const struct sketch *sketch, int32_t row)
{
    struct label number;
    struct label left = ink_style(sketch->look.left);
    struct label right = ink_style(sketch->look.right);
    snprintf(number.text, sizeof number.text, "%2d", row + 1);
    printf("%*s", indent_of(sketch, row), "");
    print_styled(number.text, left.text, 4);
    const char *strokes = sketch->strokes[2 * (size_t)row];
    for (int32_t col = 0; col < sketch->cols; col++) {
        int start = col * sketch->step;
        int used = print_cell(sketch, row * sketch->cols + col);
        bool ends_line = col + 1 == sketch->cols && sketch->look.right < 0;
        print_strokes(strokes, start + used, start + sketch->step, ends_line);
    }
    if (sketch->look.right >= 0) {
        print_styled(number.text, right.text, 0);
    }
    putchar('\n');
    if (sketch->look.grid == BK_GRID_POINTS && row + 1 < sketch->rows) {
        fputs("    ", stdout);
        print_strokes(sketch->strokes[2 * row + 1], 0, sketch->cols * sketch->step, true);
        putchar('\n');
    }
}

static int step_of(const struct sketch *sketch)
{
    int width = sketch->cols > 26 ? 2 : 1;
    for (int32_t cell = 0; cell < sketch->rows * sketch->cols; cell++) {
        struct label label = piece_label(sketch->game, sketch->contents[cell]);
        width = width_of(label.text) > width ? width_of(label.text) : width;
    }
    /* Slants and diagonals pass halfway between two columns. */
    int even = (width + 2) / 2 * 2;
    return sketch->look.grid == BK_GRID_HEXAGONS ? even
           : sketch->look.grid == BK_GRID_POINTS ? even + 2
           : width < 2                           ? 3
                                                 : width + 1;
}

void draw_own_board(const bk_game *game, const int32_t *contents, const char *const *accents)
{
    struct sketch sketch = {game,          contents,           accents,
                            look_of(game), bk_game_rows(game), .cols = bk_game_cols(game)};
    sketch.step = step_of(&sketch);
    int32_t count = bk_game_lines(game, NULL, 0);
    int32_t *ends = allocate((count > 0 ? count + 1 : 1) * (int64_t)sizeof *ends);
    count = bk_game_lines(game, ends, count > 0 ? count : 0);
    int32_t untraced = 0;
    for (int32_t i = 0; i < count; i += 2) {
        if (sketch.look.grid != BK_GRID_POINTS || !trace_line(&sketch, ends[i], ends[i + 1])) {
            ends[untraced++] = ends[i];
            ends[untraced++] = ends[i + 1];
        }
    }
    print_letters(&sketch, 0, sketch.look.top);
    for (int32_t row = 0; row < sketch.rows; row++) {
        print_row(&sketch, row);
    }
    if (sketch.look.bottom >= 0) {
        print_letters(&sketch, indent_of(&sketch, sketch.rows - 1), sketch.look.bottom);
    }
    int column = 0;
    explain_pieces(game, contents, sketch.rows * sketch.cols, &column);
    for (int32_t i = 0; i < untraced; i += 2) {
        struct label from = cell_label(ends[i], sketch.cols);
        struct label to = cell_label(ends[i + 1], sketch.cols);
        char item[2 * sizeof from + 16];
        snprintf(item, sizeof item, "%s is joined to %s", from.text, to.text);
        add_to_key(&column, true, item);
    }
    fputs(column > 0 ? "\n" : "", stdout);
    free(ends);
}
