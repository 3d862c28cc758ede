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
        *filter = (five_senses){{0}};
        for (int32_t i = 0; i < FIVE_SENSES; i++) {
            int32_t player = i / FIVE_OWN_SENSES;
            int32_t weight = five_filter_weights[index / 256][shapes[player]][shapes[1 - player]]
                                                [i % FIVE_OWN_SENSES];
            filter->words[i / 8] |= (uint64_t)(weight + FIVE_FILTER_RANGE) << (i % 8 * 8);
        }
    }
}

/* The sense in a lane of a pool, counted from the first of the mover's own. */
static int32_t sense_in_lane(int32_t lane, int32_t mover)
{
    int32_t sense = lane / 4 % FIVE_WORDS * 8 + lane % 4 * 2 + lane / (4 * FIVE_WORDS);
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
                network->moods[player][i][lane] = five_mood_weights[i][sense];
                network->tastes[player][lane][i] = five_taste_weights[i][sense];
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

/* No sum can overflow, since the weights fit in a byte. */
BK_INLINE int32_t dot(const int16_t *numbers, const int16_t *weights, int32_t count)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < count; i++) {
        sum += numbers[i] * weights[i];
    }
    return sum;
}

int32_t bk_five_evaluate(const five_network *network, const five_board *board, five_mood *mood)
{
    const five_totals *now = five_now(board);
    int16_t pooled[FIVE_SENSES];
    for (int32_t i = 0; i < FIVE_SENSES / 4; i++) {
        uint64_t lanes = now->pool.lanes[i / FIVE_WORDS][i % FIVE_WORDS];
        for (int32_t lane = 0; lane < 4; lane++) {
            pooled[4 * i + lane] = (int16_t)(lanes >> 16 * lane & INT16_MAX);
        }
    }
    const int32_t is_pressed = five_waiter_has(board, MAKES_FORK);
    int16_t biases[FIVE_MOODS] = {0};
    for (int32_t role = 0; role < 2; role++) {
        for (int32_t threat = 0; threat < FIVE_THREATS; threat++) {
            int32_t cells = BK_MIN(now->makes[now->mover ^ role][MAKES_THREE + threat], 2);
            const int16_t *weights = network->threats[is_pressed][role][threat][cells];
            for (int32_t i = 0; i < FIVE_MOODS; i++) {
                biases[i] = (int16_t)(biases[i] + weights[i]);
            }
        }
    }
    int32_t sums[FIVE_MOODS];
    for (int32_t i = 0; i < FIVE_MOODS; i++) {
        sums[i] = dot(pooled, network->moods[now->mover][i], FIVE_SENSES);
    }
    for (int32_t i = 0; i < FIVE_MOODS; i++) {
        int32_t sum = sums[i] / (FIVE_POOL_UNIT * FIVE_WEIGHT_UNIT / FIVE_MOOD_UNIT) +
                      biases[i] * (FIVE_MOOD_UNIT / FIVE_WEIGHT_UNIT);
        mood->of[i] = (int16_t)BK_MAX(0, BK_MIN(sum, INT16_MAX));
    }
    int64_t value = dot(mood->of, network->values, FIVE_MOODS);
    return bk_clamp_evaluation((int32_t)(value * FIVE_ODDS / FIVE_MOOD_UNIT / FIVE_WEIGHT_UNIT));
}

/*
 * Where one word has four numbers of 16 bits, and another has four weights in the opposite order,
 * the top 16 bits of their product are the sum of the four products, nearly.
 */
static five_pool find_tastes(const five_network *network, const five_board *board,
                             const five_mood *mood)
{
    const int32_t mover = five_now(board)->mover;
    const int16_t *steady = network->steady_tastes[mover][five_waiter_has(board, MAKES_FORK)];
    five_pool tastes = {{{0}}};
    for (int32_t lane = 0; lane < FIVE_SENSES; lane++) {
        int32_t taste =
            steady[lane] + dot(mood->of, network->tastes[mover][lane], FIVE_MOODS) / FIVE_MOOD_UNIT;
        tastes.lanes[lane / 4 / FIVE_WORDS][lane / 4 % FIVE_WORDS] += (uint64_t)taste
                                                                      << (48 - lane % 4 * 16);
    }
    return tastes;
}

void bk_five_rate(const five_network *network, const five_board *board, const five_mood *mood,
                  five_move *moves, int32_t count)
{
    enum {
        GRAIN = FIVE_SENSE_UNIT * FIVE_WEIGHT_UNIT / FIVE_APPEAL_GRAIN,
        DISTANT = 5,
        HALF = 1 << 15
    };
    const five_pool tastes = find_tastes(network, board, mood);
    /* By role and row: what each column gains by where it lies from that player's last stone. */
    const int16_t *offsets[2][BK_SIDE_LIMIT];
    for (int32_t role = 0; role < 2; role++) {
        int32_t recent = five_recent_spot(board, 1 - role);
        for (int32_t row = 0; row < board->mnk->base.rows; row++) {
            int32_t down = recent < 0 ? DISTANT : BK_MIN(abs(row - five_row(recent)), DISTANT);
            offsets[role][row] = &network->offsets[role][down][FIVE_ROW - five_column(recent)];
        }
    }
    for (five_move *move = moves; move < moves + count; move++) {
        const uint64_t *words = board->senses[five_cell_at(board, move->spot)->slot].words;
        uint64_t sum = (uint64_t)HALF << 48;
        for (int32_t i = 0; i < FIVE_WORDS; i++) {
            sum += (words[i] & FIVE_EVEN_BYTES) * tastes.lanes[0][i] +
                   (words[i] >> 8 & FIVE_EVEN_BYTES) * tastes.lanes[1][i];
        }
        int32_t row = five_row(move->spot);
        int32_t col = five_column(move->spot);
        move->appeal = (int16_t)((int32_t)(sum >> 48) / GRAIN - HALF / GRAIN +
                                 offsets[AS_MOVER][row][col] + offsets[AS_WAITER][row][col]);
    }
}
