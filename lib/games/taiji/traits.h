/*
 * What Taiji tells a network of a position. Each fact has a range of traits, one for each of its
 * values. Files of weights, users' too, depend on every number here and in sketch.h and survey.h.
 */
#ifndef BK_GAMES_TAIJI_TRAITS_H
#define BK_GAMES_TAIJI_TRAITS_H

/* Of a live cell, for one colour. See survey.h for its leader. */
enum {
    CELL_GAIN = 0,                         /* what it adds to the score, or how far it is short */
    CELL_PAIR_GAIN = CELL_GAIN + 14,       /* likewise, together with its best neighbour */
    CELL_LEAST_GAIN = CELL_PAIR_GAIN + 12, /* likewise, of its worst neighbour alone */
    CELL_STANDING = CELL_LEAST_GAIN + 7,   /* how surely its leader will count, if it has one */
    CELL_LIBERTIES = CELL_STANDING + 11,   /* its leader's */
    CELL_JOINED = CELL_LIBERTIES + 7,      /* the cells of other groups that it joins to that */
    CELL_NEARBY = CELL_JOINED + 5,         /* the further cells that its neighbours would join */
    CELL_FRESH = CELL_NEARBY + 6,          /* the liberties that it gives its leader */
    CELL_TRAITS_OF_COLOR = CELL_FRESH + 5,
    CELL_FACTS_OF_COLOR = 8
};

/* Those for the mover's colour come first, then those for the other, then these. */
enum {
    CELL_OPENINGS = 2 * CELL_TRAITS_OF_COLOR, /* its live neighbours */
    CELL_DEPENDENTS = CELL_OPENINGS + 4,      /* those that have no other */
    CELL_ROOM = CELL_DEPENDENTS + 3,          /* the openings of its neighbours */
    CELL_EDGE = CELL_ROOM + 6,                /* its distance from the edge */

    GROUP_SIDE = CELL_EDGE + 4, /* whose it is, and whether it counts */
    GROUP_SURPLUS = GROUP_SIDE + 4,
    GROUP_SIZE = GROUP_SURPLUS + 13,
    GROUP_LIBERTIES = GROUP_SIZE + 14,
    GROUP_LINKED = GROUP_LIBERTIES + 11,
    GROUP_TWICE_LINKED = GROUP_LINKED + 11,
    GROUP_SPACE = GROUP_TWICE_LINKED + 6,
    GROUP_STANDING = GROUP_SPACE + 10,

    BOARD_MOVER = GROUP_STANDING + 14,
    BOARD_PHASE = BOARD_MOVER + 2,
    BOARD_LEAD = BOARD_PHASE + 15,
    BOARD_PROMISED_LEAD = BOARD_LEAD + 20,
    BOARD_OWN_PAR = BOARD_PROMISED_LEAD + 24,
    BOARD_OTHER_PAR = BOARD_OWN_PAR + 14,
    BOARD_OWN_MARGIN = BOARD_OTHER_PAR + 14,
    BOARD_OTHER_MARGIN = BOARD_OWN_MARGIN + 6,
    TAIJI_TRAITS = BOARD_OTHER_MARGIN + 6
};

#endif
