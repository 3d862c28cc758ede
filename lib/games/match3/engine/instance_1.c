#define WORDS 1
#define EXTENDED 0
#define FILL bk_match3_fill_1
#include "games/match3/engine/instance.h"
