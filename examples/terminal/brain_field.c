#include "brain_field.h"

#include "text.h"

#include <stdlib.h>

enum { LINE = 5 };

int32_t field_count(const struct field *field, enum stone stone)
{
    int32_t count = 0;
    for (int32_t cell = 0; cell < field->rows * field->cols; cell++) {
        count += field->stones[cell] == stone;
    }
    return count;
}

void field_put(struct field *field, int32_t cell, enum stone stone)
{
    if (field_count(field, STONE_OWN) + field_count(field, STONE_THEIRS) == 0) {
        field->first = stone;
    }
    field->stones[cell] = (uint8_t)stone;
}

/* Grows with the stones of a side in five cells from one, unless it can make no line there. */
static int32_t worth_of_line(const struct field *field, int32_t row, int32_t col,
                             const int32_t step[2], enum stone side)
{
    int32_t worth = 1;
    for (int32_t i = 0; i < LINE; i++, row += step[0], col += step[1]) {
        if (row < 0 || row >= field->rows || col < 0 || col >= field->cols) {
            return 0;
        }
        enum stone stone = field->stones[row * field->cols + col];
        if (stone == STONE_OWN || stone == STONE_THEIRS) {
            worth *= stone == side ? 16 : 0;
        }
    }
    return worth;
}

static int32_t worth_of_cell(const struct field *field, int32_t cell, enum stone side)
{
    static const int32_t steps[][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int32_t worth = 0;
    for (int32_t way = 0; way < LENGTH(steps); way++) {
        for (int32_t back = 0; back < LINE; back++) {
            worth += worth_of_line(field, cell / field->cols - back * steps[way][0],
                                   cell % field->cols - back * steps[way][1], steps[way], side);
        }
    }
    return worth;
}

/* The library knows no blocked cell, so each goes to the side that has less use for it. */
static void share_blocked_cells(struct field *field)
{
    for (int32_t cell = 0; cell < field->rows * field->cols; cell++) {
        if (field->stones[cell] == STONE_BLOCKED) {
            bool helps_us =
                worth_of_cell(field, cell, STONE_OWN) > worth_of_cell(field, cell, STONE_THEIRS);
            field->stones[cell] = helps_us ? STONE_THEIRS : STONE_OWN;
        }
    }
}

/* Adds a stone where it matters least to either side, if there is room. */
static void add_idle_stone(struct field *field, enum stone side)
{
    int32_t idlest = -1;
    int32_t least = INT32_MAX;
    for (int32_t cell = 0; cell < field->rows * field->cols; cell++) {
        if (field->stones[cell] == STONE_NONE) {
            int32_t worth =
                worth_of_cell(field, cell, STONE_OWN) + worth_of_cell(field, cell, STONE_THEIRS);
            idlest = worth < least ? cell : idlest;
            least = worth < least ? worth : least;
        }
    }
    if (idlest >= 0) {
        field->stones[idlest] = (uint8_t)side;
    }
}

static int32_t their_lead(const struct field *field)
{
    return field_count(field, STONE_THEIRS) - field_count(field, STONE_OWN);
}

static bk_game *open_empty(const struct field *field, const char *key)
{
    char *setup = formatted("gomoku(%srows=%d,cols=%d)", key, field->rows, field->cols);
    bk_game *game = bk_game_new(setup, NULL);
    free(setup);
    return game;
}

/* NULL if the rules refuse the stones in reading order, or end the game on the way. */
static bk_game *open_by_moves(const struct field *field, const char *key, bool is_second)
{
    bk_game *game = open_empty(field, key);
    int32_t cells = field->rows * field->cols;
    int32_t next[2] = {0, 0};
    bk_status status = game ? BK_OK : BK_ERROR_MEMORY;
    for (int32_t left = cells - field_count(field, STONE_NONE); left > 0 && status == BK_OK;
         left--) {
        int32_t player = bk_game_player(game);
        enum stone side = player == is_second ? STONE_OWN : STONE_THEIRS;
        while (next[player] < cells && field->stones[next[player]] != side) {
            next[player]++;
        }
        status = bk_game_play(game, next[player]++);
    }
    if (status < 0 || bk_game_outcome(game) != BK_ONGOING) {
        bk_game_free(game);
        return NULL;
    }
    return game;
}

static bk_game *open_as_position(const struct field *field, const char *key, bool is_second,
                                 bk_error *error)
{
    char position[MOST_SIDE * (MOST_SIDE + 1)] = "";
    char *end = position;
    for (int32_t cell = 0; cell < field->rows * field->cols; cell++) {
        if (cell > 0 && cell % field->cols == 0) {
            *end++ = '/';
        }
        *end++ = (is_second ? ".OX" : ".XO")[field->stones[cell]];
    }
    char *setup = formatted("gomoku(%sposition=%s)", key, position);
    bk_game *game = bk_game_new(setup, error);
    free(setup);
    return game;
}

bk_game *field_open_game(const struct field *field, int64_t rule, bk_error *error)
{
    int32_t lead = their_lead(field);
    bool is_second = lead == 1 || (lead != 0 && field->first == STONE_THEIRS);

    /* In the library's games the stones tell whose turn it is, so any that lack are made up. */
    struct field even = *field;
    share_blocked_cells(&even);
    for (int32_t excess = their_lead(&even) - is_second; excess != 0;
         excess += excess < 0 ? 1 : -1) {
        add_idle_stone(&even, excess < 0 ? STONE_THEIRS : STONE_OWN);
    }

    /* A bot keeps its tables only while the setup stays the same, and a position is part of it. */
    const char *key = rule & RULE_RENJU ? "renju=on," : rule & RULE_EXACT ? "exact=on," : "";
    bk_game *game = open_by_moves(&even, key, is_second);
    return game ? game : open_as_position(&even, key, is_second, error);
}
