#define WORDS 2
#define ENGINE bk_match3_engine_2
#include "games/match3/engine/instance.h"
