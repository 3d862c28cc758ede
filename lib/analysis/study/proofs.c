/* What a study can know for certain. */
#include "analysis/study/study.h"

#include "analysis/solve.h"

enum { CHEAP_CELLS = 48 }; /* on a larger board, a node takes longer */

bool bk_can_be_solved(const bk_game *game)
{
    const bk_outline *outline = &game->outline;
    return outline->players <= 2 && !outline->has_chance && !outline->has_payoffs;
}

static int64_t nodes_to_prove(const bk_study *study, const bk_game *game)
{
    int32_t cells = game->outline.rows * game->outline.cols;
    return study->proof >= 0 ? study->proof
                             : study->work * CHEAP_CELLS / BK_MAX(cells, CHEAP_CELLS);
}

bk_status bk_study_prove(const bk_study *study, const bk_game *game, int32_t thrift,
                         bk_proof *proof, bk_error *error)
{
    bk_proof found = {bk_game_outcome(game), -1};
    const bk_rules *rules = bk_built_in(game->rules);
    if (found.outcome == BK_ONGOING && rules && rules->advice.opening) {
        found.best = rules->advice.opening(rules, game->state);
        found.outcome = found.best >= 0 ? BK_FIRST_WINS : found.outcome;
    }
    int64_t nodes = nodes_to_prove(study, game) / thrift;
    bk_status status =
        found.outcome == BK_ONGOING && nodes > 0
            ? bk_solve_within(game, nodes, &study->interrupted, &found.outcome, &found.best, error)
            : BK_MIN(found.outcome, BK_OK);
    if (status < 0 && status != BK_ERROR_LIMIT) {
        return status;
    }
    *proof = found;
    return BK_OK;
}

const char *bk_outcome_word(int32_t outcome, int32_t player)
{
    static const char *const words[] = {"loss", "draw", "win"};
    return outcome == BK_ONGOING ? NULL : words[1 + bk_payoff_of_outcome(outcome, player)];
}
