#define WORDS 1
#define ENGINE bk_match3_engine_1
#include "games/match3/engine/instance.h"
