/* Writes a state graph as a page that is played with no script. */
#ifndef PAGE_H
#define PAGE_H

#include <boardkit/boardkit.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct page_job {
    FILE *file;
    const char *setup;
    const char *bots[2]; /* NULL for a person */
    const bk_game *start;
    const bk_graph *graph;
} page_job;

/* False if memory ran out or the file could not be written. */
bool write_page(const page_job *page);

/* The board of one node, with a label for each of its moves. */
void write_board(const page_job *page, int64_t node, const bk_game *game);

/* As fprintf. A failure is left for ferror() to find. */
void put(const page_job *page, const char *format, ...);

#endif
