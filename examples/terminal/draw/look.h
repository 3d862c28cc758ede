/* What the look of a game of your own adds: its faces, its zones and its rules in words. */
#ifndef TERMINAL_LOOK_H
#define TERMINAL_LOOK_H

#include "draw/board.h"

bk_look look_of(const bk_game *game);

/* The glyph of a cell's contents, or else their symbol. */
struct label piece_label(const bk_game *game, int32_t contents);

/* The parameters of an ANSI escape sequence. They are empty where the look gives no colour. */
struct label piece_style(const bk_game *game, int32_t contents);
struct label ink_style(int32_t color);

/* Prints text in a style, and then spaces up to a width. */
void print_styled(const char *text, const char *style, int width);

/* The columns that text takes up. */
int width_of(const char *text);

/* Names the pieces on the board whose labels do not speak for themselves. */
void explain_pieces(const bk_game *game, const int32_t *contents, int32_t count, int *column);

void print_about(const bk_game *game);

/* A look with no dice shows chance in some other way, such as by a new tile. */
bool tells_dice(const bk_game *game);
void print_zones(const bk_game *game);

#endif
