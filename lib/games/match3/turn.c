/* What comes before and after the waves of a move. */
#include "games/match3/deal.h"

#include <string.h>

match3_turn bk_match3_begin_turn(const match3_rules *rules, match3_state *state,
                                 match3_recorder *recorder, bk_sink *sink)
{
    if (sink) {
        recorder->sink = sink;
        recorder->rows = rules->base.rows;
        recorder->cols = rules->base.cols;
        recorder->wave = 0;
        bk_match3_unpack(rules, state, recorder->shown);
        memset(recorder->arriving, 0,
               (size_t)(recorder->rows * recorder->cols) * sizeof *recorder->arriving);
        memset(recorder->spawned, 0, sizeof recorder->spawned);
    }
    return (match3_turn){rules, state, sink ? recorder : NULL, rules->refill};
}

void bk_match3_swap(const match3_turn *turn, bk_move move)
{
    const match3_layout *layout = &turn->rules->layout;
    int32_t first = spot_of_cell(layout, move / 4);
    turn->rules->engine->swap(turn, first, spot_beside(layout, first, move % 4));
}

bool bk_match3_has_swap(const match3_rules *rules, const match3_state *state)
{
    uint64_t any = 0;
    for (int32_t word = 0; word < rules->layout.words; word++) {
        any |= plane_word(rules, state, PLANE_SWAP_RIGHT, word) |
               plane_word(rules, state, PLANE_SWAP_DOWN, word);
    }
    return any != 0;
}

static bool can_go_on(const match3_turn *turn)
{
    if (turn->state->progress.moves_left == 0) {
        return false;
    }
    return bk_match3_has_swap(turn->rules, turn->state) ||
           (turn->rules->refill && bk_match3_shuffle_pieces(turn));
}

void bk_match3_conclude(const match3_turn *turn)
{
    const match3_rules *rules = turn->rules;
    match3_progress *progress = &turn->state->progress;
    if (turn->recorder) {
        turn->recorder->wave++;
    }
    bool met = bk_match3_goals_met(rules, progress);
    if (!(met && rules->ends_at_goals) && can_go_on(turn)) {
        turn->state->outcome = BK_ONGOING;
        return;
    }
    turn->state->outcome = met ? BK_FIRST_WINS : BK_LOST;
    int64_t bonus = met ? (int64_t)rules->points[POINTS_MOVE] * progress->moves_left : 0;
    progress->score += bonus;
    if (turn->recorder) {
        bk_sink_score(turn->recorder->sink, turn->recorder->wave, 0, bonus);
    }
}
