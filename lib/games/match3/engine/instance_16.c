#define WORDS 16
#define EXTENDED 0
#define FILL bk_match3_fill_16
#include "games/match3/engine/instance.h"
