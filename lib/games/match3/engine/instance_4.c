#define WORDS 4
#define EXTENDED 0
#define FILL bk_match3_fill_4
#include "games/match3/engine/instance.h"
