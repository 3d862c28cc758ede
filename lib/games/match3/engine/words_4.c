#define WORDS 4
#define ENGINE bk_match3_engine_4
#include "games/match3/engine/instance.h"
