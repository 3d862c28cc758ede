/* Groups on a plain grid, by union-find. */
#include "base/compiler.h"
#include "base/memory.h"
#include "base/output.h"
#include "board/board.h"

enum { NO_GROUP = -1 };

/* Every link points to an earlier cell, so a group's root is its first cell. */
static int32_t root_of(int32_t *links, int32_t cell)
{
    while (links[cell] != cell) {
        links[cell] = links[links[cell]];
        cell = links[cell];
    }
    return cell;
}

static void join(int32_t *links, int32_t one, int32_t other)
{
    one = root_of(links, one);
    other = root_of(links, other);
    links[BK_MAX(one, other)] = BK_MIN(one, other);
}

/* Returns each cell's label, to be freed; or NULL. */
static int32_t *label_groups(const bk_board *board, int32_t *group_count)
{
    int32_t *links = bk_alloc((size_t)board->area * sizeof *links);
    if (!links) {
        return NULL;
    }
    const int32_t *cells = board->cells;
    int32_t cols = board->cols;
    for (int32_t cell = 0; cell < board->area; cell++) {
        links[cell] = cells[cell] > 0 ? cell : NO_GROUP;
        if (cells[cell] > 0 && cell % cols > 0 && cells[cell - 1] == cells[cell]) {
            join(links, cell, cell - 1);
        }
        if (cells[cell] > 0 && cell >= cols && cells[cell - cols] == cells[cell]) {
            join(links, cell, cell - cols);
        }
    }

    /* Links turn into labels in place: the earlier cell that one points to has its label. */
    *group_count = 0;
    for (int32_t cell = 0; cell < board->area; cell++) {
        if (links[cell] != NO_GROUP) {
            links[cell] = links[cell] == cell ? (*group_count)++ : links[links[cell]];
        }
    }
    return links;
}

int32_t bk_board_labels(const bk_board *board, int32_t *labels, int32_t capacity)
{
    if (!board || !bk_is_buffer(labels, capacity)) {
        return BK_ERROR_ARGUMENT;
    }
    int32_t group_count = 0;
    int32_t *all = label_groups(board, &group_count);
    if (!all) {
        return BK_ERROR_MEMORY;
    }
    int32_t result = bk_output_numbers(labels, capacity, all, board->area);
    bk_free(all);
    return result;
}

int32_t bk_board_group_sizes(const bk_board *board, int32_t *sizes, int32_t capacity)
{
    if (!board || !bk_is_buffer(sizes, capacity)) {
        return BK_ERROR_ARGUMENT;
    }
    int32_t group_count = 0;
    int32_t *labels = label_groups(board, &group_count);
    if (!labels) {
        return BK_ERROR_MEMORY;
    }
    for (int32_t group = 0; group < BK_MIN(group_count, capacity); group++) {
        sizes[group] = 0;
    }
    for (int32_t cell = 0; cell < board->area; cell++) {
        if (labels[cell] != NO_GROUP && labels[cell] < capacity) {
            sizes[labels[cell]]++;
        }
    }
    bk_free(labels);
    return group_count;
}
