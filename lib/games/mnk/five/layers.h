/* Running the network. Compiled once for each kind of vector: see base/system/cpu.h. */
#ifndef BK_GAMES_MNK_FIVE_LAYERS_H
#define BK_GAMES_MNK_FIVE_LAYERS_H

#include "base/lanes/lanes.h"
#include "games/mnk/five/network.h"

enum { PAIR_VECTORS = FIVE_SENSE_PAIRS / BK_LANES };

BK_INLINE bk_lanes first_of_pairs(bk_lanes pairs)
{
    return bk_lanes_and(pairs, bk_lanes_of(255));
}

/* No sense reaches 128, so no pair is negative. */
BK_INLINE bk_lanes second_of_pairs(bk_lanes pairs)
{
    return bk_lanes_halve(pairs, 8);
}

/* Four weights with their offsets make 128 too much, and never carry from one byte to the next. */
BK_INLINE bk_lanes sense_lines(const five_filters *filters, uint32_t code, size_t first)
{
    enum { TWICE_128 = 0x8080 - 0x10000 };
    bk_lanes straight = bk_lanes_add(bk_lanes_load(filters->of[0][code & 255].pairs + first),
                                     bk_lanes_load(filters->of[0][code >> 8 & 255].pairs + first));
    bk_lanes slanted = bk_lanes_add(bk_lanes_load(filters->of[1][code >> 16 & 255].pairs + first),
                                    bk_lanes_load(filters->of[1][code >> 24].pairs + first));
    return bk_lanes_lower_bytes(bk_lanes_add(straight, slanted), bk_lanes_of(TWICE_128));
}

static void sense_cells(five_board *board, five_pool *pool, const five_sensing *cells,
                        int32_t count, int32_t slot)
{
    for (size_t first = 0; first < FIVE_SENSE_PAIRS; first += BK_LANES) {
        bk_lanes firsts = bk_lanes_load(pool->lanes + first);
        bk_lanes seconds = bk_lanes_load(pool->lanes + FIVE_SENSE_PAIRS + first);
        for (int32_t i = 0; i < count; i++) {
            bk_lanes is = sense_lines(&board->filters, cells[i].code, first);
            bk_lanes was = bk_lanes_load(board->senses[cells[i].old_slot].pairs + first);
            bk_lanes_store(board->senses[slot + i].pairs + first, is);
            firsts =
                bk_lanes_add(firsts, bk_lanes_subtract(first_of_pairs(is), first_of_pairs(was)));
            seconds =
                bk_lanes_add(seconds, bk_lanes_subtract(second_of_pairs(is), second_of_pairs(was)));
        }
        bk_lanes_store(pool->lanes + first, firsts);
        bk_lanes_store(pool->lanes + FIVE_SENSE_PAIRS + first, seconds);
    }
}

/* BK_LANES of a layer's units, from `first` on. */
BK_INLINE bk_lanes weigh_inputs(const int16_t *inputs, size_t count, const int16_t *weights,
                                size_t units, size_t first, int32_t halvings)
{
    bk_wide sums[2] = {bk_wide_zero(), bk_wide_zero()};
    for (size_t input = 0; input < count; input += 2) {
        bk_lanes pair = bk_lanes_of_pair(inputs + input);
        const int16_t *row = weights + input * units + 2 * first;
        sums[0] = bk_wide_add_products(sums[0], pair, bk_lanes_load(row));
        sums[1] = bk_wide_add_products(sums[1], pair, bk_lanes_load(row + BK_LANES));
    }
    return bk_wide_narrow(sums[0], sums[1], halvings);
}

static int32_t evaluate_board(const five_network *network, const five_board *board, five_mood *mood)
{
    enum { HALVINGS = 6 };
    _Static_assert(FIVE_POOL_UNIT * FIVE_WEIGHT_UNIT == FIVE_MOOD_UNIT << HALVINGS &&
                       FIVE_MOOD_UNIT == 2 * FIVE_WEIGHT_UNIT,
                   "the sums below are in parts of a mood");
    const five_totals *now = five_now(board);
    const int32_t is_pressed = five_waiter_has(board, MAKES_FORK);
    bk_wide value = bk_wide_zero();
    for (size_t first = 0; first < FIVE_MOODS; first += BK_LANES) {
        bk_lanes biases = bk_lanes_of(0);
        for (int32_t role = 0; role < 2; role++) {
            for (int32_t threat = 0; threat < FIVE_THREATS; threat++) {
                int32_t cells = BK_MIN(now->makes[now->mover ^ role][MAKES_THREE + threat], 2);
                biases = bk_lanes_add(
                    biases,
                    bk_lanes_load(network->threats[is_pressed][role][threat][cells] + first));
            }
        }
        bk_lanes sums =
            weigh_inputs(now->pool.lanes, FIVE_SENSES, (const int16_t *)network->moods[now->mover],
                         FIVE_MOODS, first, HALVINGS);
        sums = bk_lanes_max(bk_lanes_add(sums, bk_lanes_add(biases, biases)), bk_lanes_of(0));
        bk_lanes_store(mood->of + first, sums);
        value = bk_wide_add_products(value, sums, bk_lanes_load(network->values + first));
    }
    return bk_clamp_evaluation(
        (int32_t)((int64_t)bk_wide_total(value) * FIVE_ODDS / FIVE_MOOD_UNIT / FIVE_WEIGHT_UNIT));
}

static void rate_moves(const five_network *network, const five_board *board, const five_mood *mood,
                       five_move *moves, int32_t count)
{
    enum {
        GRAIN = FIVE_SENSE_UNIT * FIVE_WEIGHT_UNIT / FIVE_APPEAL_GRAIN,
        DISTANT = 5,
        HALVINGS = 7
    };
    _Static_assert(FIVE_MOOD_UNIT == 1 << HALVINGS, "a taste is in parts of a weight");
    const int32_t mover = five_now(board)->mover;
    const int16_t *steady = network->steady_tastes[mover][five_waiter_has(board, MAKES_FORK)];
    bk_lanes tastes[2 * PAIR_VECTORS];
    for (size_t i = 0; i < FIVE_SENSES / BK_LANES; i++) {
        tastes[i] =
            bk_lanes_add(bk_lanes_load(steady + i * BK_LANES),
                         weigh_inputs(mood->of, FIVE_MOODS, (const int16_t *)network->tastes[mover],
                                      FIVE_SENSES, i * BK_LANES, HALVINGS));
    }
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
        const int16_t *senses = board->senses[five_cell_at(board, move->spot)->slot].pairs;
        bk_wide sums = bk_wide_zero();
        for (size_t i = 0; i < PAIR_VECTORS; i++) {
            bk_lanes pairs = bk_lanes_load(senses + i * BK_LANES);
            sums = bk_wide_add_products(sums, first_of_pairs(pairs), tastes[i]);
            sums = bk_wide_add_products(sums, second_of_pairs(pairs), tastes[PAIR_VECTORS + i]);
        }
        int32_t row = five_row(move->spot);
        int32_t col = five_column(move->spot);
        move->appeal = (int16_t)(bk_wide_total(sums) / GRAIN + offsets[AS_MOVER][row][col] +
                                 offsets[AS_WAITER][row][col]);
    }
}

#define FIVE_LAYERS_OF_INSTANCE                                                                    \
    {                                                                                              \
        sense_cells, evaluate_board, rate_moves                                                    \
    }

#endif
