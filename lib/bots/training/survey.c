#include "bots/training/survey.h"

#include "bots/evaluation.h"

static void note_cells(bk_survey *survey, const bk_rules *rules, const bk_state *state)
{
    int32_t contents[BK_CELL_LIMIT];
    rules->cells(rules, state, contents);
    for (int32_t cell = 0; cell < rules->rows * rules->cols; cell++) {
        survey->highest_contents = BK_MAX(survey->highest_contents, contents[cell]);
        survey->has_holes |= contents[cell] < 0;
    }
}

void bk_survey_play(bk_survey *survey, const bk_rules *rules, bk_scratch *scratch,
                    bk_random *random)
{
    bk_state *state = scratch->states[0];
    rules->start(rules, state, bk_random_next(random));
    for (; rules->outcome(rules, state) == BK_ONGOING; survey->moves++) {
        bk_play_at_random(rules, state, random);
        note_cells(survey, rules, state);
    }
    int32_t payoffs[BK_MOST_PLAYERS];
    bk_payoffs_of(rules, state, payoffs);
    for (int32_t player = 0; player < rules->players; player++) {
        bool goes_by_score = rules->players == 1 && !rules->course.payoffs;
        int64_t points = goes_by_score ? rules->score(rules, state, 0) : payoffs[player];
        bool is_first = survey->games == 0 && player == 0;
        survey->least = is_first ? points : BK_MIN(survey->least, points);
        survey->most = is_first ? points : BK_MAX(survey->most, points);
    }
    survey->games++;
}
