/**
 * @file
 * The whole API. It compiles as C99 or later, and as C++.
 */
#ifndef BOARDKIT_BOARDKIT_H
#define BOARDKIT_BOARDKIT_H

#include "base.h"
#include "batch.h"
#include "board.h"
#include "bot.h"
#include "cell.h"
#include "events.h"
#include "forest.h"
#include "game.h"
#include "graph.h"
#include "history.h"
#include "kinds.h"
#include "level.h"
#include "look.h"
#include "match3.h"
#include "mnk.h"
#include "motion.h"
#include "planes.h"
#include "record.h"
#include "rules.h"
#include "series.h"
#include "simulate.h"
#include "solve.h"
#include "study.h"
#include "symmetry.h"
#include "tabletop.h"
#include "taiji.h"
#include "trainer.h"
#include "tuner.h"
#include "verify.h"
#include "weights.h"

#endif
