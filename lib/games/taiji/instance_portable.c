/* The instance for any processor. */
#include "games/taiji/instance.h"

void bk_taiji_fill_portable(bk_rules *rules)
{
    fill_instance(rules);
}
