#define BK_FAST_UNIT
#include "base/cpu.h"

#if BK_HAS_FAST_PATH
#define WORDS 1
#define ENGINE bk_match3_engine_1_fast
BK_FAST_BEGIN
#include "games/match3/engine/instance.h"
BK_FAST_END
#endif
