#define WORDS 4
#define EXTENDED 1
#define FILL bk_match3_fill_4_extended
#include "games/match3/engine/instance.h"
