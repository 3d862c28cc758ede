/* The hot functions, for any processor. */
#include "games/taiji/hot.h"

void bk_taiji_install_portable(bk_rules *rules)
{
    install_hot_functions(rules);
}
