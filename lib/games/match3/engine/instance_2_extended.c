#define WORDS 2
#define EXTENDED 1
#define FILL bk_match3_fill_2_extended
#include "games/match3/engine/instance.h"
