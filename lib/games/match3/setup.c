/* Reading a level's board, and refusing one that cannot be played. */
#include "games/match3/deal.h"

#include "base/memory.h"
#include "board/contents.h"
#include "board/notation.h"

/* A save writes the dealt board, and under `dealt` which of its cells a new seed deals again. */
static const bk_alphabet dealt_alphabet = {.symbols = ".X", .allowed = "X or ."};

static void read_position(bk_grid *grid, bk_document *document)
{
    const bk_entry *position = bk_document_take_block(document, "position");
    if (position && bk_grid_read(grid, document, position, &bk_match3_alphabet) == BK_OK) {
        bk_grid_check_size(document, "rows", grid->rows);
        bk_grid_check_size(document, "cols", grid->cols);
        return;
    }
    grid->rows = (int32_t)bk_document_number(document, "rows", 1, BK_SIDE_LIMIT, 8);
    grid->cols = (int32_t)bk_document_number(document, "cols", 1, BK_SIDE_LIMIT, 8);
    for (int32_t cell = 0; cell < grid->rows * grid->cols; cell++) {
        grid->cells[cell] = MATCH3_DEALT;
    }
}

static void read_dealt_cells(match3_rules *rules, bk_document *document, const bk_entry *entry)
{
    bk_grid marks;
    if (bk_grid_read(&marks, document, entry, &dealt_alphabet) < 0) {
        return;
    }
    bool fits = marks.rows == rules->base.rows && marks.cols == rules->base.cols;
    for (int32_t cell = 0; fits && cell < marks.rows * marks.cols; cell++) {
        int32_t piece = bk_piece_of(rules->board[cell]);
        fits = rules->board[cell] < MATCH3_DEALT &&
               (!marks.cells[cell] || (piece > 0 && piece <= rules->colors));
        rules->board[cell] = (int16_t)(rules->board[cell] + marks.cells[cell] * MATCH3_DEALT);
    }
    if (!fits) {
        bk_document_fail(document, entry, BK_ERROR_SETUP,
                         "dealt must mark plain pieces of a position that has no '?'");
    }
    rules->holds_deal = true;
}

void bk_match3_write_board(const match3_rules *rules, bk_keys *keys)
{
    const bk_rules *base = &rules->base;
    uint64_t room[MATCH3_STATE_LIMIT / sizeof(uint64_t)];
    int32_t cells[BK_CELL_LIMIT];
    bk_match3_first_board(rules, (match3_state *)room, base->seed, cells);
    bk_grid_add_key(keys, "position", cells, base->rows, base->cols, &bk_match3_alphabet);
    for (int32_t cell = 0; cell < base->rows * base->cols; cell++) {
        cells[cell] = rules->board[cell] >= MATCH3_DEALT;
    }
    bk_grid_add_key(keys, "dealt", cells, base->rows, base->cols, &dealt_alphabet);
}

static void refuse_run(const match3_rules *rules, bk_document *document, const bk_grid *grid)
{
    int32_t cell = bk_match3_find_run(rules, grid->cells);
    if (cell >= 0) {
        bk_cell_name name = bk_name_cell(cell, grid->cols);
        bk_document_fail_at(document, bk_document_peek(document, "position"),
                            grid->row_text[cell / grid->cols], BK_ERROR_SETUP,
                            "the position already holds a run, at %s", name.text);
    }
}

static void take_stock(match3_rules *rules, const bk_grid *grid)
{
    for (int32_t cell = 0; cell < grid->rows * grid->cols; cell++) {
        int32_t contents = grid->cells[cell];
        rules->board[cell] = (int16_t)contents;
        rules->initial.ice += bk_cell_ice(contents);
        rules->initial.jelly += bk_cell_jelly(contents % MATCH3_DEALT);
    }
    for (int32_t color = 0; color < MATCH3_COLORS; color++) {
        rules->collected_colors |= (rules->initial.wanted[color] > 0) << color;
    }
    rules->ends_at_goals =
        !rules->play_every_move && (rules->collected_colors || rules->clear || rules->target > 0);
}

static void refuse_met_goals(const match3_rules *rules, bk_document *document)
{
    bool no_ice = rules->clear & CLEAR_ICE && rules->initial.ice == 0;
    if (no_ice || (rules->clear & CLEAR_JELLY && rules->initial.jelly == 0)) {
        bk_document_fail(document, bk_document_peek(document, "clear"), BK_ERROR_SETUP,
                         "the goal is met before the first move: there is no %s to clear",
                         no_ice ? "ice" : "jelly");
    }
}

static void refuse_failed_deal(const match3_rules *rules, bk_document *document)
{
    uint64_t room[MATCH3_STATE_LIMIT / sizeof(uint64_t)];
    int32_t cells[BK_CELL_LIMIT];
    if (!bk_match3_first_board(rules, (match3_state *)room, rules->dealt_seed, cells)) {
        bk_document_fail(document, bk_document_peek(document, "position"), BK_ERROR_SETUP,
                         "no deal was found that has a legal swap and no run: the board may be "
                         "too small or too broken up");
    }
}

static bk_rules *read_rules(bk_document *document, int32_t name)
{
    (void)name;
    bk_match3_expand_level(document);
    bk_grid grid;
    read_position(&grid, document);
    size_t size = sizeof(match3_rules) + (size_t)(grid.rows * grid.cols) * sizeof(int16_t);
    match3_rules *rules = bk_alloc_zeroed(size);
    if (!rules) {
        bk_document_fail_plainly(document, BK_ERROR_MEMORY);
        return NULL;
    }
    rules->base.size = size;
    bk_match3_read_keys(rules, document);
    bk_match3_lay_out(&rules->layout, &grid);
    take_stock(rules, &grid);
    bk_match3_fill_table(rules);
    refuse_run(rules, document, &grid);
    refuse_met_goals(rules, document);
    const bk_entry *dealt = bk_document_take_block(document, "dealt");
    if (dealt) {
        read_dealt_cells(rules, document, dealt);
    }
    if (document->status == BK_OK) {
        refuse_failed_deal(rules, document);
    }
    if (document->status < 0) {
        bk_free(rules);
        return NULL;
    }
    return &rules->base;
}

const bk_game_type bk_match3_type = {
    .kind = "match3",
    .names = "match3",
    .keys = "rows cols colors moves collect clear target stars specials points finish refill seed "
            "position dealt name level",
    .read = read_rules,
};
