/*
 * A position as the network sees it, from the side of the mover. Part of instance.h.
 * After any change here or in survey.h, the network has to be trained again.
 */
#ifndef BK_GAMES_TAIJI_FEATURES_H
#define BK_GAMES_TAIJI_FEATURES_H

#include "games/taiji/survey.h"

typedef struct taiji_features {
    taiji_room room;
    uint8_t cell_rows[TAIJI_SPOTS][TAIJI_CELL_TRAITS]; /* in the order of room.spots */
    uint8_t board_rows[TAIJI_BOARD_TRAITS];
    int32_t facts[TAIJI_FACTS];
} taiji_features;

typedef struct taiji_totals {
    int32_t score, promise;
} taiji_totals;

BK_INLINE int32_t clamped(int32_t value, int32_t least, int32_t most)
{
    return BK_MAX(least, BK_MIN(value, most));
}

/* The row of a trait whose rows run from `first` to before `end`. Outliers share the outer rows. */
BK_INLINE uint8_t row_of(int32_t first, int32_t end, int32_t value)
{
    return (uint8_t)clamped(first + value, first, end - 1);
}

/* For each live spot, what its live neighbours touch of one colour. Sizes are in cells. */
typedef struct taiji_neighbors {
    taiji_set touched[TAIJI_SPOTS]; /* by the spot or any of them */
    uint8_t most[TAIJI_SPOTS];      /* by the spot and one of them */
    uint8_t least[TAIJI_SPOTS];     /* by one of them alone */
} taiji_neighbors;

BK_INLINE void meet_neighbor(taiji_neighbors *neighbors, int32_t spot, taiji_set both,
                             taiji_set alone)
{
    uint8_t most = (uint8_t)set_count(both);
    uint8_t least = (uint8_t)set_count(alone);
    neighbors->touched[spot] = set_or(neighbors->touched[spot], both);
    neighbors->most[spot] = BK_MAX(neighbors->most[spot], most);
    neighbors->least[spot] = BK_MIN(neighbors->least[spot], least);
}

BK_INLINE void survey_neighbors(taiji_neighbors *neighbors, const taiji_survey *survey,
                                const taiji_room *room)
{
    memset(neighbors, 0, sizeof *neighbors);
    memset(neighbors->least, TAIJI_SPOTS, sizeof neighbors->least);
    for (int32_t i = 0; i < room->place_count; i++) {
        taiji_set even = survey->touched[room->places[i].even];
        taiji_set odd = survey->touched[room->places[i].odd];
        meet_neighbor(neighbors, room->places[i].even, set_or(even, odd), odd);
        meet_neighbor(neighbors, room->places[i].odd, set_or(even, odd), even);
    }
}

/* Fills one colour's rows of each cell, and three facts: the two best gains, and the best pair. */
BK_INLINE void describe_cells(taiji_features *features, const taiji_survey *survey, int32_t side,
                              int32_t *facts)
{
    const taiji_room *room = &features->room;
    taiji_neighbors neighbors;
    survey_neighbors(&neighbors, survey, room);
    int32_t best = 0;
    int32_t second = 0;
    int32_t best_pair = 0;
    for (int32_t i = 0; i < room->cell_count; i++) {
        int32_t spot = room->spots[i];
        const taiji_group *leader = &survey->groups[survey->leaders[spot]];
        int32_t size = set_count(survey->touched[spot]);
        /* A gain below 0 is how far the new group falls short of counting. */
        int32_t base = survey->par + survey->surplus[spot];
        int32_t gain = size + 1 - base;
        int32_t pair_gain = neighbors.most[spot] + 2 - base;
        int32_t least_gain = neighbors.least[spot] + 1 - survey->par;
        int32_t standing = BK_MAX((leader->promise - survey->cut + 7 * TAIJI_ONE) / TAIJI_ONE, 1);
        taiji_set fresh =
            set_and(set_beside(set_of_spot(spot)), set_minus(room->live, leader->liberties));
        const uint8_t rows[TRAITS_OF_COLOR] = {
            row_of(ROW_GAIN, ROW_PAIR_GAIN, gain + 6),
            row_of(ROW_PAIR_GAIN, ROW_LEAST_GAIN, pair_gain + 4),
            row_of(ROW_LEAST_GAIN, ROW_STANDING, least_gain + 4),
            row_of(ROW_STANDING, ROW_LIBERTIES, standing * (size > 0)),
            row_of(ROW_LIBERTIES, ROW_JOINED, leader->liberty_count),
            row_of(ROW_JOINED, ROW_NEARBY, size - leader->size),
            row_of(ROW_NEARBY, ROW_FRESH, set_count(neighbors.touched[spot]) - size),
            row_of(ROW_FRESH, ROWS_OF_COLOR, set_count(fresh)),
        };
        for (int32_t trait = 0; trait < TRAITS_OF_COLOR; trait++) {
            features->cell_rows[i][side * TRAITS_OF_COLOR + trait] =
                (uint8_t)(side * ROWS_OF_COLOR + rows[trait]);
        }
        second = BK_MAX(second, BK_MIN(best, gain));
        best = BK_MAX(best, gain);
        best_pair = BK_MAX(best_pair, pair_gain);
    }
    facts[0] = best * (TAIJI_ONE / 4);
    facts[1] = second * (TAIJI_ONE / 4);
    facts[2] = best_pair * (TAIJI_ONE / 4);
}

/* `side` is 0 for the mover. Facts are scaled to be about 1. */
static inline taiji_totals describe_color(taiji_features *features, const taiji_rules *taiji,
                                          taiji_set color, int32_t side)
{
    taiji_survey survey;
    survey_color(&survey, taiji, color, features->room.live);
    int32_t *facts = &features->facts[side ? TAIJI_FACTS_OF_COLOR : 0];
    describe_cells(features, &survey, side, facts);

    taiji_group counted = {0};
    int32_t count = 0;
    for (int32_t i = 1; i <= survey.count; i++) {
        const taiji_group *group = &survey.groups[i];
        if (group->promise >= survey.cut) {
            count++;
            counted.size += group->size;
            counted.liberty_count += group->liberty_count;
            counted.linked += group->linked;
            counted.twice_linked += group->twice_linked;
            counted.space += group->space;
        }
    }
    count = BK_MAX(count, 1);
    facts[3] = counted.size * (TAIJI_ONE / 8) / count;
    facts[4] = counted.liberty_count * (TAIJI_ONE / 4) / count;
    facts[5] = counted.linked * (TAIJI_ONE / 4) / count;
    facts[6] = counted.twice_linked * (TAIJI_ONE / 4) / count;
    facts[7] = counted.space * (TAIJI_ONE / 8) / count;
    facts[8] = (survey.promise - survey.score * TAIJI_ONE) / 4 / count;
    facts[9] = survey.margin / 2;
    facts[10] = survey.par * (TAIJI_ONE / 8);
    return (taiji_totals){survey.score * TAIJI_ONE, survey.promise};
}

BK_INLINE void describe_room(taiji_features *features, int32_t size)
{
    const taiji_room *room = &features->room;
    uint8_t dependents[TAIJI_SPOTS] = {0};
    uint8_t further[TAIJI_SPOTS] = {0};
    for (int32_t i = 0; i < room->place_count; i++) {
        int32_t even = room->places[i].even;
        int32_t odd = room->places[i].odd;
        dependents[even] = (uint8_t)(dependents[even] + (room->openings[odd] == 1));
        dependents[odd] = (uint8_t)(dependents[odd] + (room->openings[even] == 1));
        further[even] = (uint8_t)(further[even] + room->openings[odd] - 1);
        further[odd] = (uint8_t)(further[odd] + room->openings[even] - 1);
    }
    for (int32_t i = 0; i < room->cell_count; i++) {
        int32_t spot = room->spots[i];
        int32_t nearest = BK_MIN(spot / TAIJI_SIDE, spot % TAIJI_SIDE);
        int32_t furthest = BK_MAX(spot / TAIJI_SIDE, spot % TAIJI_SIDE);
        uint8_t *rows = &features->cell_rows[i][TAIJI_CELL_TRAITS - TRAITS_OF_ROOM];
        rows[0] = row_of(ROW_OPENINGS, ROW_DEPENDENTS, room->openings[spot] - 1);
        rows[1] = row_of(ROW_DEPENDENTS, ROW_ROOM, dependents[spot]);
        rows[2] = row_of(ROW_ROOM, ROW_EDGE, (further[spot] + 1) / 2);
        rows[3] = row_of(ROW_EDGE, ROW_GROUPS, BK_MIN(nearest, size - 1 - furthest));
    }
}

static inline void describe_position(taiji_features *features, const taiji_rules *taiji,
                                     const taiji_state *state)
{
    find_room(&features->room, set_joined(empty_spots(taiji, state->colors)));
    describe_room(features, taiji->base.rows);
    taiji_totals totals[2];
    for (int32_t side = 0; side < 2; side++) {
        totals[side] = describe_color(features, taiji, state->colors[state->player ^ side], side);
    }
    /* Dark wins a tie, which is worth half a cell. */
    int32_t tie = state->player == TAIJI_DARK ? TAIJI_ONE / 2 : -TAIJI_ONE / 2;
    int32_t lead = totals[0].score - totals[1].score + tie;
    int32_t promised = totals[0].promise - totals[1].promise + tie;
    int32_t live = features->room.cell_count;

    uint8_t *rows = features->board_rows;
    rows[0] = row_of(ROW_GROUPS, ROW_MOVER, taiji->groups - 1);
    rows[1] = row_of(ROW_MOVER, ROW_PHASE, state->player);
    rows[2] = row_of(ROW_PHASE, ROW_LEAD, live / 14);
    rows[3] =
        row_of(ROW_LEAD, TAIJI_ROWS, (lead + promised + 15 * TAIJI_ONE / 2) / (3 * TAIJI_ONE));

    int32_t *facts = &features->facts[TAIJI_FACTS - TAIJI_FACTS_OF_BOARD];
    facts[0] = TAIJI_ONE;
    facts[1] = tie;
    facts[2] = live;
    facts[3] = clamped(lead / 2, -6 * TAIJI_ONE, 6 * TAIJI_ONE);
    facts[4] = clamped(lead, -3 * TAIJI_ONE / 2, 3 * TAIJI_ONE / 2);
    facts[5] = clamped(promised / 2, -6 * TAIJI_ONE, 6 * TAIJI_ONE);
    facts[6] = (taiji->groups - 1) * TAIJI_ONE;
}

#endif
