#define WORDS 16
#define EXTENDED 1
#define FILL bk_match3_fill_16_extended
#include "games/match3/engine/instance.h"

/* Every instance has the same facts, so one lends them to the code that is compiled once. */
#define FACTS_OF(own) &(own).facts,
const match3_mechanic *const bk_match3_mechanics[] = {EACH_MECHANIC(FACTS_OF) NULL};
