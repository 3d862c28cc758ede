#define WORDS 2
#define EXTENDED 0
#define FILL bk_match3_fill_2
#include "games/match3/engine/instance.h"
