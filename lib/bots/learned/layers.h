/*
 * The inner loops of a network, and nothing else. Units are 16 bits wide and come in blocks that
 * fill whole vectors. Every sum wraps round as a vector's lanes do, so any order gives one result.
 */
#ifndef BK_BOTS_LEARNED_LAYERS_H
#define BK_BOTS_LEARNED_LAYERS_H

#include <stdint.h>

enum { BK_UNIT_BLOCK = 32, BK_UNIT_LIMIT = 256 };

/* What stands for 1 in a unit and in an output's weight, and where a unit is cut off. */
enum { BK_UNIT_ONE = 512, BK_OUTPUT_ONE = 1024, BK_UNIT_PEAK = 4 * BK_UNIT_ONE - 1 };

/* Adds one row of weights to the sums, and takes another away. */
void bk_layer_exchange(int16_t *sums, const int16_t *added, const int16_t *removed, int32_t units);

/* Adds a bias to each sum, keeps that from 0 to BK_UNIT_PEAK, and weighs them all together. */
int32_t bk_layer_output(const int16_t *sums, const int16_t *biases, const int16_t *weights,
                        int32_t units);

#endif
