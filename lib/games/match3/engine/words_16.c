#define WORDS 16
#define ENGINE bk_match3_engine_16
#include "games/match3/engine/instance.h"
