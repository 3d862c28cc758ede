/* The entries that count and pick bits. Compiled once for each instance: see base/system/cpu.h. */
#ifndef BK_GAMES_TAIJI_INSTANCE_H
#define BK_GAMES_TAIJI_INSTANCE_H

#include "games/taiji/candidates.h"
#include "games/taiji/evaluate.h"
#include "games/taiji/hash.h"
#include "games/taiji/play.h"
#include "games/taiji/score.h"
#include "games/taiji/sketch.h"

static inline void fill_instance(bk_rules *rules)
{
    rules->start = taiji_start;
    rules->score = taiji_score;
    rules->hash = taiji_hash;
    rules->moves = taiji_moves;
    rules->apply = taiji_apply;
    rules->playout = taiji_playout;
    rules->advice.rate = taiji_rate;
    rules->advice.evaluate = taiji_evaluate;
    rules->advice.candidates = taiji_candidates;
    rules->advice.sketch = rules->advice.weights ? taiji_sketch : NULL;
    rules->advice.verdict = taiji_verdict;
    rules->advice.symmetric_hash = taiji_symmetric_hash;
}

#endif
