/* A position as a network sees it. Part of instance.h. */
#ifndef BK_GAMES_TAIJI_SKETCH_H
#define BK_GAMES_TAIJI_SKETCH_H

#include "games/taiji/survey.h"
#include "games/taiji/traits.h"

/* A sketch's cells are the live ones, in the order of room.spots. */
typedef struct taiji_easel {
    bk_sketch *sketch;
    taiji_room room;
    uint8_t cell_of_spot[TAIJI_SPOTS];
} taiji_easel;

/* Of a fact whose traits run from `first` to before `end`. Outliers share the outer ones. */
BK_INLINE uint16_t trait_of(int32_t first, int32_t end, int32_t value)
{
    return (uint16_t)BK_MAX(first, BK_MIN(first + value, end - 1));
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

/* From 1, and 7 for a group that is just likely enough to count. */
BK_INLINE int32_t standing_of(const taiji_survey *survey, const taiji_group *group)
{
    return BK_MAX(group->promise - survey->cut + 7 * TAIJI_PARTS, TAIJI_PARTS) / TAIJI_PARTS;
}

BK_INLINE void sketch_cells(const taiji_easel *easel, const taiji_survey *survey, int32_t side)
{
    const taiji_room *room = &easel->room;
    taiji_neighbors neighbors;
    survey_neighbors(&neighbors, survey, room);
    for (int32_t i = 0; i < room->cell_count; i++) {
        int32_t spot = room->spots[i];
        const taiji_group *leader = &survey->groups[survey->leaders[spot]];
        int32_t size = set_count(survey->touched[spot]);
        /* A gain below 0 is how far the new group falls short of counting. */
        int32_t base = survey->par + survey->surplus[spot];
        int32_t gain = size + 1 - base;
        int32_t pair_gain = neighbors.most[spot] + 2 - base;
        int32_t least_gain = neighbors.least[spot] + 1 - survey->par;
        taiji_set fresh =
            set_and(set_beside(set_of_spot(spot)), set_minus(room->live, leader->liberties));
        const int32_t first = side * CELL_TRAITS_OF_COLOR;
        uint16_t *traits = &easel->sketch->cell_traits[i][side ? CELL_FACTS_OF_COLOR : 0];
        traits[0] = trait_of(first + CELL_GAIN, first + CELL_PAIR_GAIN, gain + 6);
        traits[1] = trait_of(first + CELL_PAIR_GAIN, first + CELL_LEAST_GAIN, pair_gain + 4);
        traits[2] = trait_of(first + CELL_LEAST_GAIN, first + CELL_STANDING, least_gain + 4);
        traits[3] = trait_of(first + CELL_STANDING, first + CELL_LIBERTIES,
                             standing_of(survey, leader) * (size > 0));
        traits[4] = trait_of(first + CELL_LIBERTIES, first + CELL_JOINED, leader->liberty_count);
        traits[5] = trait_of(first + CELL_JOINED, first + CELL_NEARBY, size - leader->size);
        traits[6] = trait_of(first + CELL_NEARBY, first + CELL_FRESH,
                             set_count(neighbors.touched[spot]) - size);
        traits[7] = trait_of(first + CELL_FRESH, first + CELL_TRAITS_OF_COLOR, set_count(fresh));
    }
}

/* A group that neither counts nor can grow is left out. */
BK_INLINE void sketch_groups(const taiji_easel *easel, const taiji_survey *survey, int32_t side)
{
    bk_sketch *sketch = easel->sketch;
    bk_link *touch = sketch->touches.of + sketch->touches.count;
    for (int32_t i = 1; i <= survey->count; i++) {
        const taiji_group *group = &survey->groups[i];
        bool counts = group->size >= survey->par;
        uint16_t *traits = sketch->group_traits[sketch->groups];
        traits[0] = trait_of(GROUP_SIDE, GROUP_SURPLUS, 2 * side + counts);
        traits[1] = trait_of(GROUP_SURPLUS, GROUP_SIZE, group->size - survey->par + 8);
        traits[2] = trait_of(GROUP_SIZE, GROUP_LIBERTIES, group->size - 1);
        traits[3] = trait_of(GROUP_LIBERTIES, GROUP_LINKED, group->liberty_count);
        traits[4] = trait_of(GROUP_LINKED, GROUP_TWICE_LINKED, group->linked);
        traits[5] = trait_of(GROUP_TWICE_LINKED, GROUP_SPACE, group->twice_linked);
        traits[6] = trait_of(GROUP_SPACE, GROUP_STANDING, group->space);
        traits[7] = trait_of(GROUP_STANDING, BOARD_MOVER, standing_of(survey, group) - 1);
        for (taiji_set left = group->liberties; set_any(left);) {
            *touch++ = (bk_link){easel->cell_of_spot[set_take(&left)], (uint8_t)sketch->groups};
        }
        sketch->groups += counts | (group->liberty_count > 0);
    }
    sketch->touches.count = (int32_t)(touch - sketch->touches.of);
}

/* A move's pair leads from the mover's own half to the other. */
BK_INLINE void sketch_room(taiji_easel *easel, const taiji_rules *taiji, int32_t player)
{
    const taiji_room *room = &easel->room;
    bk_sketch *sketch = easel->sketch;
    uint8_t dependents[TAIJI_SPOTS] = {0};
    uint8_t further[TAIJI_SPOTS] = {0};
    for (int32_t i = 0; i < room->cell_count; i++) {
        easel->cell_of_spot[room->spots[i]] = (uint8_t)i;
    }
    for (int32_t i = 0, at = 0; i < room->place_count; i++, at += 2) {
        int32_t even = room->places[i].even;
        int32_t odd = room->places[i].odd;
        dependents[even] = (uint8_t)(dependents[even] + (room->openings[odd] == 1));
        dependents[odd] = (uint8_t)(dependents[odd] + (room->openings[even] == 1));
        further[even] = (uint8_t)(further[even] + room->openings[odd] - 1);
        further[odd] = (uint8_t)(further[odd] + room->openings[even] - 1);
        sketch->pairs.of[at] = (bk_link){easel->cell_of_spot[even], easel->cell_of_spot[odd]};
        sketch->pairs.of[at + 1] = (bk_link){easel->cell_of_spot[odd], easel->cell_of_spot[even]};
        sketch->moves[at + player] = move_from_spot(taiji, even, room->places[i].way);
        sketch->moves[at + !player] = move_from_spot(taiji, odd, room->places[i].way ^ 2);
    }
    sketch->pairs.count = 2 * room->place_count;
    sketch->cells = room->cell_count;
    for (int32_t i = 0; i < room->cell_count; i++) {
        int32_t spot = room->spots[i];
        int32_t nearest = BK_MIN(spot / TAIJI_SIDE, spot % TAIJI_SIDE);
        int32_t furthest = BK_MAX(spot / TAIJI_SIDE, spot % TAIJI_SIDE);
        uint16_t *traits = &sketch->cell_traits[i][CELL_FACTS_OF_COLOR + CELL_FACTS_OF_COLOR];
        traits[0] = trait_of(CELL_OPENINGS, CELL_DEPENDENTS, room->openings[spot] - 1);
        traits[1] = trait_of(CELL_DEPENDENTS, CELL_ROOM, dependents[spot]);
        traits[2] = trait_of(CELL_ROOM, CELL_EDGE, (further[spot] + 1) / 2);
        traits[3] =
            trait_of(CELL_EDGE, GROUP_SIDE, BK_MIN(nearest, taiji->base.rows - 1 - furthest));
    }
}

static inline void taiji_sketch(const bk_rules *rules, const bk_state *position, bk_sketch *sketch)
{
    const taiji_rules *taiji = taiji_of(rules);
    const taiji_state *state = position;
    taiji_easel easel;
    easel.sketch = sketch;
    find_room(&easel.room, set_joined(empty_spots(taiji, state->colors)));
    sketch_room(&easel, taiji, state->player);

    /* Dark wins a tie, so the mover wins with a lead of 0 or more. */
    int32_t lead = state->player == TAIJI_DARK ? 0 : -1;
    int32_t promised = lead * TAIJI_PARTS;
    uint16_t *traits = sketch->board_traits;
    sketch->groups = sketch->touches.count = 0;
    for (int32_t side = 0; side < 2; side++) {
        taiji_survey survey;
        survey_color(&survey, taiji, state->colors[state->player ^ side], easel.room.live);
        sketch->own_groups = sketch->groups;
        sketch_cells(&easel, &survey, side);
        sketch_groups(&easel, &survey, side);
        lead += side ? -survey.score : survey.score;
        promised += side ? -survey.promise : survey.promise;
        int32_t pars = side ? BOARD_OTHER_PAR : BOARD_OWN_PAR;
        int32_t margins = side ? BOARD_OTHER_MARGIN : BOARD_OWN_MARGIN;
        traits[side] = trait_of(pars, pars + BOARD_OTHER_PAR - BOARD_OWN_PAR, survey.par);
        traits[2 + side] = trait_of(margins, margins + BOARD_OTHER_MARGIN - BOARD_OWN_MARGIN,
                                    2 * survey.margin / TAIJI_PARTS);
    }
    int32_t live = sketch->cells;
    traits[4] = trait_of(BOARD_MOVER, BOARD_PHASE, state->player);
    traits[5] = trait_of(BOARD_PHASE, BOARD_LEAD, BK_MIN(live / 3, 5 + live / 8));
    traits[6] = trait_of(BOARD_LEAD, BOARD_PROMISED_LEAD, lead + 11);
    traits[7] =
        trait_of(BOARD_PROMISED_LEAD, BOARD_OWN_PAR, (promised + 13 * TAIJI_PARTS) / TAIJI_PARTS);
}

#endif
