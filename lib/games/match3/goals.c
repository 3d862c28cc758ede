/* Goals and stars. */
#include "games/match3/match3.h"

static bk_goal countdown(int32_t kind, int32_t color, int32_t initial, int32_t left)
{
    return (bk_goal){.kind = kind, .color = color, .target = initial, .progress = initial - left};
}

int32_t bk_match3_list_goals(const bk_rules *base, const bk_state *state, bk_goal *goals)
{
    const match3_rules *rules = match3_rules_of(base);
    const match3_progress *progress = &((const match3_state *)state)->progress;
    const match3_progress *initial = &rules->initial;
    int32_t count = 0;
    for (int32_t i = 0; i < MATCH3_COLORS; i++) {
        if (initial->wanted[i] > 0) {
            goals[count++] =
                countdown(BK_GOAL_COLLECT, i + 1, initial->wanted[i], progress->wanted[i]);
        }
    }
    if (rules->clear & CLEAR_ICE) {
        goals[count++] = countdown(BK_GOAL_ICE, 0, initial->ice, progress->ice);
    }
    if (rules->clear & CLEAR_JELLY) {
        goals[count++] = countdown(BK_GOAL_JELLY, 0, initial->jelly, progress->jelly);
    }
    if (rules->target > 0) {
        goals[count++] = (bk_goal){.kind = BK_GOAL_SCORE,
                                   .target = rules->target,
                                   .progress = BK_MIN(progress->score, rules->target)};
    }
    return count;
}

int64_t bk_match3_still_to_remove(const match3_rules *rules, const match3_progress *progress)
{
    int64_t count = (rules->clear & CLEAR_ICE ? progress->ice : 0) +
                    (rules->clear & CLEAR_JELLY ? progress->jelly : 0);
    for (int32_t i = 0; i < MATCH3_COLORS; i++) {
        count += progress->wanted[i];
    }
    return count;
}

bool bk_match3_goals_met(const match3_rules *rules, const match3_progress *progress)
{
    return progress->score >= rules->target && bk_match3_still_to_remove(rules, progress) == 0;
}

int32_t bk_match3_count_stars(const bk_rules *base, const bk_state *state)
{
    const bk_star_rule *rule = &base->star_rule;
    const match3_state *own = state;
    if (own->outcome != BK_FIRST_WINS) {
        return 0;
    }
    int64_t score = own->progress.score;
    int64_t moves = own->progress.moves_played;
    if (rule->by == BK_STARS_BY_SCORE) {
        return 1 + (score >= rule->two) + (score >= rule->three);
    }
    return 1 + (moves <= rule->two) + (moves <= rule->three);
}
