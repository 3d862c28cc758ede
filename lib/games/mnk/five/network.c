#include "games/mnk/five/network.h"

#include "games/mnk/five/weights.h"

/* NOLINTBEGIN(bugprone-signed-char-misuse,cert-str34-c): the weights are numbers, not letters */
void bk_five_fill_filters(five_filters *filters)
{
    for (int32_t index = 0; index < 2 * 256; index++) {
        /* A position with a five to make is never judged. */
        int32_t shapes[2] = {BK_MIN(index & 15, SHAPE_OPEN_FOUR),
                             BK_MIN(index >> 4 & 15, SHAPE_OPEN_FOUR)};
        five_senses *filter = &filters->of[index / 256][index % 256];
        for (int32_t i = 0; i < FIVE_SENSES; i += 2) {
            int32_t player = i / FIVE_OWN_SENSES;
            const int8_t *pair = &five_filter_weights[index / 256][shapes[player]]
                                                     [shapes[1 - player]][i % FIVE_OWN_SENSES];
            filter->pairs[i / 2] =
                (int16_t)(pair[0] + FIVE_FILTER_RANGE + 256 * (pair[1] + FIVE_FILTER_RANGE));
        }
    }
}

/* The sense in a lane of a pool, counted from the first of the mover's own. */
static int32_t sense_in_lane(int32_t lane, int32_t mover)
{
    int32_t sense = lane % FIVE_SENSE_PAIRS * 2 + lane / FIVE_SENSE_PAIRS;
    return (sense + mover * FIVE_OWN_SENSES) % FIVE_SENSES;
}

static void widen(void *to, const void *from, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        ((int16_t *)to)[i] = ((const int8_t *)from)[i];
    }
}

void bk_five_load_network(five_network *network)
{
    widen(network->threats, five_threat_weights, sizeof five_threat_weights);
    widen(network->values, five_value_weights, sizeof five_value_weights);
    for (int32_t player = 0; player < 2; player++) {
        for (int32_t lane = 0; lane < FIVE_SENSES; lane++) {
            int32_t sense = sense_in_lane(lane, player);
            network->steady_tastes[player][0][lane] = five_steady_tastes[0][sense];
            network->steady_tastes[player][1][lane] = five_steady_tastes[1][sense];
            for (int32_t i = 0; i < FIVE_MOODS; i++) {
                network->moods[player][lane / 2][2 * i + lane % 2] = five_mood_weights[i][sense];
                network->tastes[player][i / 2][2 * lane + i % 2] = five_taste_weights[i][sense];
            }
        }
    }
    for (int32_t role = 0; role < 2; role++) {
        for (int32_t down = 0; down < BK_LENGTH(network->offsets[role]); down++) {
            for (int32_t i = 0; i < 2 * FIVE_ROW; i++) {
                network->offsets[role][down][i] =
                    five_offset_weights[role][five_offset_by(down, i - FIVE_ROW)];
            }
        }
    }
}
/* NOLINTEND(bugprone-signed-char-misuse,cert-str34-c) */
