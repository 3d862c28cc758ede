/* Reading and writing the keys of a Taiji setup. */
#include "base/memory.h"
#include "base/text/scan.h"
#include "games/taiji/taiji.h"

enum { LEAST_SIZE = 2, DEFAULT_SIZE = 9 };

static const bk_alphabet alphabet = {.symbols = ".LD", .allowed = "L, D or ."};

static int32_t read_groups(bk_document *document)
{
    const bk_entry *entry = bk_document_take(document, "groups");
    if (!entry) {
        return 1;
    }
    const char *cursor = entry->value;
    uint64_t number = TAIJI_ALL_GROUPS;
    bool known = bk_scan_word(&cursor, "all") || bk_scan_number(&cursor, &number);
    if (!known || !bk_scan_end(cursor) || number == 0) {
        bk_document_fail(document, entry, BK_ERROR_SETUP,
                         "groups must be a number from 1, or all, not '%s'", entry->value);
    }
    return (int32_t)BK_MIN(number, (uint64_t)TAIJI_ALL_GROUPS);
}

/* Fills `given`, and returns the size. */
static int32_t read_position(bk_document *document, const bk_entry *entry, taiji_set given[2])
{
    bk_grid grid;
    if (bk_grid_read(&grid, document, entry, &alphabet) != BK_OK) {
        return 0;
    }
    if (grid.rows != grid.cols || grid.rows < LEAST_SIZE || grid.rows > TAIJI_SIDE) {
        bk_document_fail(document, entry, BK_ERROR_SETUP,
                         "the position must be a square of size %d to %d, not %d by %d", LEAST_SIZE,
                         TAIJI_SIDE, grid.rows, grid.cols);
        return 0;
    }
    bk_grid_check_size(document, "size", grid.rows);
    for (int32_t cell = 0; cell < grid.rows * grid.cols; cell++) {
        int32_t color = grid.cells[cell] - 1;
        if (color >= 0) {
            int32_t spot = cell / grid.cols * TAIJI_SIDE + cell % grid.cols;
            given[color] = set_or(given[color], set_of_spot(spot));
        }
    }
    int32_t light = set_count(given[TAIJI_LIGHT]);
    int32_t dark = set_count(given[TAIJI_DARK]);
    if (light != dark) {
        bk_document_fail(document, entry, BK_ERROR_SETUP,
                         "the position must have as many L as D, but has %d L and %d D", light,
                         dark);
    }
    return grid.rows;
}

static void write_keys(const bk_rules *rules, bk_keys *keys)
{
    const taiji_rules *taiji = taiji_of(rules);
    bk_keys_add(keys, "size", "%d", rules->rows);
    if (taiji->groups == TAIJI_ALL_GROUPS) {
        bk_keys_add(keys, "groups", "all");
    } else {
        bk_keys_add(keys, "groups", "%d", taiji->groups);
    }
    bk_keys_add(keys, "scoring", "%s", taiji->product ? "product" : "sum");
    taiji_state first;
    int32_t contents[TAIJI_SPOTS];
    rules->start(rules, &first, 0);
    rules->cells(rules, &first, contents);
    bk_grid_add_key(keys, "position", contents, rules->rows, rules->cols, &alphabet);
}

/* The three bits of a symmetry flip the rows, flip the columns, and exchange the two. */
static int32_t image_of(int32_t spot, int32_t symmetry, int32_t size)
{
    int32_t row = (symmetry & 1) ? size - 1 - spot / TAIJI_SIDE : spot / TAIJI_SIDE;
    int32_t column = (symmetry & 2) ? size - 1 - spot % TAIJI_SIDE : spot % TAIJI_SIDE;
    return (symmetry & 4) ? column * TAIJI_SIDE + row : row * TAIJI_SIDE + column;
}

static void lay_out_board(taiji_rules *taiji, int32_t size)
{
    const taiji_set lopsided = {bk_random_at(0, 0), bk_random_at(0, 1)};
    taiji->base.rows = size;
    taiji->base.cols = size;
    taiji->base.longest_game = size * size / 2;
    taiji->base.move_space = taiji->base.pair_moves = 4 * size * size;
    for (int32_t cell = 0; cell < size * size; cell++) {
        int32_t spot = cell / size * TAIJI_SIDE + cell % size;
        taiji->spot_of_cell[cell] = (uint8_t)spot;
        taiji->cell_of_spot[spot] = (uint8_t)cell;
        taiji->board = set_or(taiji->board, set_of_spot(spot));
        for (int32_t symmetry = 0; symmetry < TAIJI_SYMMETRIES; symmetry++) {
            int32_t image = image_of(spot, symmetry, size);
            taiji->images[symmetry][spot] = (uint8_t)image;
            if (set_has(lopsided, image)) {
                taiji->probes[symmetry] = set_or(taiji->probes[symmetry], set_of_spot(spot));
            }
        }
    }
}

static const char look[] = "player-0=Light color:white\n"
                           "player-1=Dark color:black\n"
                           "piece-1=Light color:white shape:tile\n"
                           "piece-2=Dark color:black shape:tile";

static bk_rules *read_keys(bk_document *document, int32_t name)
{
    (void)name;
    taiji_rules taiji = {.base = {.kind = bk_taiji_type.kind,
                                  .alphabet = alphabet,
                                  .size = sizeof(taiji_rules),
                                  .state_size = sizeof(taiji_state),
                                  .players = 2,
                                  .write = write_keys,
                                  .notation.look = look}};
    int32_t size =
        (int32_t)bk_document_number(document, "size", LEAST_SIZE, TAIJI_SIDE, DEFAULT_SIZE);
    taiji.groups = read_groups(document);
    taiji.product = bk_document_choice(document, "scoring", "sum product", 0) == 1;
    const bk_entry *position = bk_document_take_block(document, "position");
    if (position) {
        size = read_position(document, position, taiji.given);
    }
    if (document->status != BK_OK) {
        return NULL;
    }
    bk_taiji_choose_weights(&taiji);
    lay_out_board(&taiji, size);
    bk_taiji_fill_table(&taiji.base);
    bk_rules *rules = bk_alloc_copy(&taiji, sizeof taiji);
    if (!rules) {
        bk_document_fail(document, NULL, BK_ERROR_MEMORY, "%s", bk_status_message(BK_ERROR_MEMORY));
    }
    return rules;
}

const bk_game_type bk_taiji_type = {.kind = "taiji",
                                    .names = "taiji",
                                    .keys = "size groups scoring position name",
                                    .read = read_keys};
