/*
 * Piskvork's record: a heading, a line `x,y,milliseconds` for each move, and a trailer. Cells count
 * from 1 at the top left. Gomocup's judge ends the trailer with `result,tournament`, and the name
 * of the tournament is the only sign of the rule.
 */
#include "play/records/record.h"

#include "base/scan.h"

static void read_heading(bk_record *record, const char *line)
{
    uint64_t cols = 0;
    uint64_t rows = 0;
    if (bk_scan_word(&line, "piskvorky") && bk_scan_number(&line, &cols) &&
        bk_scan_word(&line, "x") && bk_scan_number(&line, &rows)) {
        bk_record_set_size(record, cols, rows);
    } else {
        bk_record_fail(record, BK_ERROR_SYNTAX, "the heading must start like 'Piskvorky 15x15,'");
    }
}

/* From 0; or, for any number that no board has, a place just off every board. */
static int32_t place_of(int64_t number)
{
    return number < 1 || number > BK_SIDE_LIMIT ? BK_SIDE_LIMIT : (int32_t)number - 1;
}

/* `trailer` is the line on which the moves have ended, or 0. */
static void read_line(bk_record *record, const char *line, int32_t *trailer)
{
    const char *at = line;
    int64_t x = 0;
    int64_t y = 0;
    int64_t time = 0;
    bool is_list = bk_scan_signed(&at, &x) && bk_scan_char(&at, ',');
    const char *rest = at;
    bool is_move = is_list && bk_scan_signed(&at, &y) &&
                   (!bk_scan_char(&at, ',') || bk_scan_signed(&at, &time)) && bk_scan_end(at);
    if (is_move && *trailer == 0) {
        bk_record_add(record, place_of(x), place_of(y), -1);
    } else if (is_move || (is_list && *trailer == 0)) {
        record->line = is_move ? *trailer : record->line;
        bk_record_fail(record, BK_ERROR_SYNTAX, "move %d is not written as x,y,milliseconds",
                       record->count + 1);
    } else if (is_list) {
        record->rule = bk_five_rule_named(rest);
    } else if (*trailer == 0) {
        *trailer = record->line;
    }
}

void bk_psq_read(bk_record *record, char *text)
{
    bool has_heading = false;
    int32_t trailer = 0;
    for (; *text && record->document.status == BK_OK; record->line++) {
        const char *line = text;
        text += strcspn(text, "\n");
        if (*text) {
            *text++ = '\0';
        }
        if (bk_scan_end(line)) {
            continue;
        }
        if (has_heading) {
            read_line(record, line, &trailer);
        } else {
            read_heading(record, line);
        }
        has_heading = true;
    }
}

void bk_psq_write(const bk_game *game, bk_five_rule rule, bk_writer *writer)
{
    int32_t cols = game->rules->cols;
    bk_write(writer, "Piskvorky %dx%d, 0:0, 0\n", cols, game->rules->rows);
    for (int32_t i = 0; i < game->history.cursor; i++) {
        int32_t cell = (int32_t)game->history.steps[i].value;
        bk_write(writer, "%d,%d,0\n", cell % cols + 1, cell / cols + 1);
    }
    if (rule == BK_FIVE_FREESTYLE) {
        bk_write_text(writer, "-1\n");
        return;
    }
    /* Piskvork takes the next two lines for the players, and these names mean people. */
    bk_write(writer, "homo-1\nhomo-2\n-1\n%d,%s\n", bk_game_outcome(game) % BK_DRAW,
             rule == BK_FIVE_RENJU ? "Renju" : "Standard");
}
