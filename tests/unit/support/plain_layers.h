/* The networks' inner loops in plain C, for comparing the instances of the library with. */
#ifndef TESTS_PLAIN_LAYERS_H
#define TESTS_PLAIN_LAYERS_H

#ifndef BK_PORTABLE
#define BK_PORTABLE
#endif
#include "bots/learned/layers/instance.h"
#include "games/mnk/five/layers.h"

static const bk_layers plain_layers = LAYERS_OF_INSTANCE;
static const five_layers plain_five_layers = FIVE_LAYERS_OF_INSTANCE;

#endif
