/* Which moves are worth trying, and which positions need no search. */
#ifndef BK_GAMES_MNK_FIVE_MOVES_H
#define BK_GAMES_MNK_FIVE_MOVES_H

#include "games/mnk/five/board.h"

#include <stdlib.h>

/*
 * A win n moves away is worth FIVE_WIN - n if it is proved, and FIVE_LIKELY_WIN - n if only the
 * defences near the stones were tried. Values from FIVE_PROVED and FIVE_DECISIVE up are such wins.
 * Below those, FIVE_ODDS more make the odds of winning e times as good.
 */
enum {
    FIVE_INFINITY = 32000,
    FIVE_WIN = 30000,
    FIVE_PROVED = 29000,
    FIVE_LIKELY_WIN = 20000,
    FIVE_DECISIVE = 19000,
    FIVE_ODDS = 200
};

/* So much more appeal makes a move twice as likely. */
enum { FIVE_APPEAL_GRAIN = 32 };

typedef struct five_move {
    int16_t spot;
    int16_t appeal;
} five_move;

/* Which moves to list. */
enum {
    LIST_FIVES,    /* those that win */
    LIST_BLOCKS,   /* those on which the opponent would win */
    LIST_DEFENCES, /* fours, and all that may stop every fork of the opponent */
    LIST_FOURS,    /* those that are likely to lead to a win by fours alone */
    LIST_FOURS_ON, /* the same, going on from the mover's last stone */
    LIST_ALL_FOURS,
    LIST_THREATS, /* fours and open threes */
    LIST_NEAR,
    LIST_ALL
};

/* The value of a position that is decided within a few forced moves, or else 0. */
int32_t bk_five_foresee(const five_board *board);

/* Lists legal moves in no useful order and with no appeal yet, into room for every empty cell. */
int32_t bk_five_list(const five_board *board, int32_t which, five_move *moves);

BK_INLINE bool five_waiter_has(const five_board *board, int32_t makes)
{
    return five_now(board)->makes[1 - five_now(board)->mover][makes] > 0;
}

/* The list that holds the best move, if the mover cannot win at once. */
BK_INLINE int32_t five_list_needed(const five_board *board)
{
    if (five_waiter_has(board, MAKES_FIVE)) {
        return LIST_BLOCKS;
    }
    return five_waiter_has(board, MAKES_FORK) ? LIST_DEFENCES : LIST_NEAR;
}

/* The stone placed `ago` moves before the last, or below 0 for a pass or if that is unknown. */
BK_INLINE int32_t five_recent_spot(const five_board *board, int32_t ago)
{
    return board->totals[BK_MAX(board->ply - ago, 0)].last_spot;
}

#endif
