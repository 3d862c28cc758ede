/* The groups of one colour, and what may become of them. Part of instance.h. */
#ifndef BK_GAMES_TAIJI_SURVEY_H
#define BK_GAMES_TAIJI_SURVEY_H

#include "games/taiji/room.h"
#include "games/taiji/score.h"

/* A promise is in so many parts of a cell. */
enum { TAIJI_PARTS = 16 };

/* A liberty is a live cell next to the group. Sizes are in cells. */
typedef struct taiji_group {
    taiji_set cells, liberties;
    int32_t size, liberty_count;
    int32_t linked;       /* the size of the groups that share a liberty with it */
    int32_t twice_linked; /* of those that share two */
    int32_t space;        /* the live cells one step beyond its liberties */
    int32_t promise;      /* the size that it may reach */
} taiji_group;

typedef struct taiji_survey {
    int32_t count;
    taiji_group groups[TAIJI_PIECE_LIMIT + 1]; /* from 1; the first is empty, and stands for none */
    int32_t score, par;                        /* the size of all that count, and of the last */
    int32_t promise, cut, margin;              /* see rank_promises() */
    taiji_set touched[TAIJI_SPOTS];            /* the groups next to each live spot */
    uint8_t surplus[TAIJI_SPOTS];              /* their cells above par */
    uint8_t leaders[TAIJI_SPOTS];              /* the most promising of them */
} taiji_survey;

BK_INLINE int32_t largest_at(const taiji_largest *largest, int32_t place)
{
    return place < largest->count ? largest->sizes[place] : 0;
}

BK_INLINE void find_groups(taiji_survey *survey, const taiji_rules *taiji, taiji_set color,
                           taiji_set live)
{
    taiji_largest largest;
    largest_open(&largest, taiji->groups);
    memset(survey->touched, 0, sizeof survey->touched);
    survey->groups[0] = (taiji_group){.promise = -1};
    survey->count = 0;
    while (set_any(color)) {
        taiji_set cells = set_take_group(&color);
        taiji_group *group = &survey->groups[++survey->count];
        group->cells = cells;
        group->size = set_count(cells);
        group->liberties = set_and(set_beside(cells), live);
        group->liberty_count = set_count(group->liberties);
        largest_add(&largest, group->size);
        for (taiji_set left = group->liberties; set_any(left);) {
            taiji_set *touched = &survey->touched[set_take(&left)];
            *touched = set_or(*touched, cells);
        }
    }
    survey->score = (int32_t)largest_score(&largest, false);
    survey->par = largest_at(&largest, largest.places - 1);
}

/* A rough guess, for the network to correct. `paths` are the cells along which groups may chain. */
BK_INLINE void weigh_group(taiji_survey *survey, taiji_group *group, taiji_set paths,
                           taiji_set live)
{
    int32_t surplus = BK_MAX(group->size - survey->par, 0);
    taiji_set once = group->cells;
    taiji_set twice = group->cells;
    for (taiji_set left = group->liberties; set_any(left);) {
        int32_t spot = set_take(&left);
        twice = set_or(twice, set_and(once, survey->touched[spot]));
        once = set_or(once, survey->touched[spot]);
        survey->surplus[spot] = (uint8_t)(survey->surplus[spot] + surplus);
    }
    group->linked = set_count(once) - group->size;
    group->twice_linked = set_count(twice) - group->size;
    group->space =
        set_count(set_and(set_beside(group->liberties), set_minus(live, group->liberties)));
    int32_t chain =
        group->linked ? set_count(set_minus(set_flood(once, paths), set_or(live, once))) : 0;
    group->promise = TAIJI_PARTS * group->size + 5 * group->liberty_count + group->space +
                     7 * group->linked + 4 * group->twice_linked + 2 * chain;
}

/* The cut lies midway between the last promise that counts and the next, `margin` from both. */
BK_INLINE void rank_promises(taiji_survey *survey, const taiji_rules *taiji)
{
    int32_t places = taiji->groups;
    taiji_largest largest;
    largest_open(&largest, places + 1);
    memset(survey->leaders, 0, sizeof survey->leaders);
    for (int32_t i = 1; i <= survey->count; i++) {
        int32_t promise = survey->groups[i].promise;
        largest_add(&largest, promise);
        for (taiji_set left = survey->groups[i].liberties; set_any(left);) {
            uint8_t *leader = &survey->leaders[set_take(&left)];
            *leader = promise > survey->groups[*leader].promise ? (uint8_t)i : *leader;
        }
    }
    survey->promise = (int32_t)largest_score(&largest, false) - largest_at(&largest, places);
    survey->margin = (largest_at(&largest, places - 1) - largest_at(&largest, places)) / 2;
    survey->cut = largest_at(&largest, places) + survey->margin;
}

BK_INLINE void survey_color(taiji_survey *survey, const taiji_rules *taiji, taiji_set color,
                            taiji_set live)
{
    find_groups(survey, taiji, color, live);
    taiji_set paths = set_or(color, set_and(live, set_beside_two(color)));
    memset(survey->surplus, 0, sizeof survey->surplus);
    for (int32_t i = 1; i <= survey->count; i++) {
        weigh_group(survey, &survey->groups[i], paths, live);
    }
    rank_promises(survey, taiji);
}

#endif
