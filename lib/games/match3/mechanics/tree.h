/* A tree never breaks. It gives a fruit for each layer that it would lose. */
#ifndef BK_GAMES_MATCH3_MECHANICS_TREE_H
#define BK_GAMES_MATCH3_MECHANICS_TREE_H

#include "games/match3/engine/layers.h"

static inline void give_fruit(const match3_turn *turn, wave *now, const match3_mechanic *own)
{
    mask shaken = struck(turn, now, own);
    earn(turn, now, own, shaken);
    if (turn->recorder) {
        note_layers(turn, own, shaken, 0, no_cells());
    }
}

static const mechanic tree = {
    .facts = {.name = "tree",
              .traits = FILLS_CELL | FIXED | GRAZED | IMMUNE | ENDLESS,
              .thing = BK_THING_TREE,
              .symbol = 'T',
              .goal = BK_GOAL_FRUIT,
              .goal_name = "fruit",
              .points = POINTS_LAYER,
              .event = BK_EVENT_LAYER,
              .worth = 24},
    .remove = give_fruit,
};

#endif
