/* The instance for any processor. */
#include "games/mnk/instance.h"

void bk_mnk_fill_portable(bk_rules *rules)
{
    fill_instance(rules);
}
