/* A review: its options, its bots and the order of its stages. */
#include "analysis/study/review/review.h"

#include "base/memory.h"
#include "boardkit/history.h"

enum { USUAL_GAMES = 512, MOST_ENTRIES = 10000 };

/* Every suspect needs many games, so their bots get less work. The adviser thinks once a move. */
enum { THRIFT = 8, ADVISER_SHARE = 64 };

/* The clock leaves time for so many whole games for each entry of the history. */
enum { WANTED_GAMES = 24 };

int32_t bk_count_turns(const bk_game *game, int32_t entries)
{
    int32_t turns = 0;
    for (const bk_step *step = game->history.steps; entries-- > 0; step++) {
        turns += step->kind == BK_STEP_MOVE && !step->continues;
    }
    return turns;
}

static int32_t choose_nodes(bk_study *study, bk_error *error)
{
    bk_review *own = (bk_review *)study;
    if (study->nodes > 0) {
        return BK_DONE;
    }
    int32_t result = bk_game_seek(own->game, 0);
    if (result == BK_OK) {
        result = bk_trial_play(&own->pilot, study, own->game, BK_PILOT_GAMES, error);
    }
    if (result != BK_DONE) {
        return result;
    }
    int64_t most = bk_pilot_nodes(&own->pilot, own->game, "mcts", study->work / THRIFT);
    result = most < 0 ? (int32_t)most
                      : bk_pace_measure(&own->pace, study, own->game, "mcts", most, error);
    if (result == BK_DONE) {
        study->nodes =
            bk_fit_nodes(study, most, 1, own->pace.ms_per_node, WANTED_GAMES * own->length);
    }
    return result;
}

static int32_t hire_bots(bk_study *study, bk_error *error)
{
    bk_review *own = (bk_review *)study;
    char adviser[BK_BOT_SIZE] = "hard";
    /* In a host's game, `hard` looks at the clock. */
    if (!bk_built_in(own->game->rules)) {
        bk_name_bot(adviser, "mcts", ADVISER_SHARE * study->nodes);
    }
    own->adviser = bk_bot_new(adviser, error);
    if (!own->adviser) {
        return error->status;
    }
    if (study->nodes > 1) {
        bk_name_bot(own->bot, "mcts", study->nodes);
    }
    own->next = own->length;
    return BK_DONE;
}

static const bk_study_stage stages[] = {choose_nodes,      hire_bots,
                                        bk_review_prove,   bk_review_question,
                                        bk_review_compare, bk_review_name_moves};

/* Proofs and advice take about a tenth each, and the last round half of the comparison. */
static double share_done(const bk_study *study)
{
    const bk_review *own = (const bk_review *)study;
    bk_study_stage stage = stages[BK_MIN(study->stage, BK_LENGTH(stages) - 1)];
    double place = (double)own->next / own->length;
    if (stage == bk_review_prove || stage == bk_review_question) {
        return stage == bk_review_prove ? 0.1 - 0.1 * place : 0.1 + 0.1 * place;
    }
    if (stage == bk_review_compare) {
        double round = (double)own->next / BK_MAX(own->suspect_count, 1);
        return 0.2 + 0.8 * own->stint * (1 + round) / 2 / study->games;
    }
    return stage == bk_review_name_moves;
}

static void close_review(bk_study *study)
{
    bk_review *own = (bk_review *)study;
    for (int32_t i = 0; i < own->suspect_count; i++) {
        bk_trial_clear(&own->suspects[i].trials[BK_PLAYED]);
        bk_trial_clear(&own->suspects[i].trials[BK_BETTER]);
    }
    bk_free(own->suspects);
    bk_free(own->proofs);
    bk_bot_free(own->adviser);
    bk_trial_clear(&own->pilot);
    bk_trial_clear(&own->pace.probe);
    bk_game_free(own->game);
}

static const bk_study_type review_type = {stages,         BK_LENGTH(stages),       share_done,
                                          bk_review_tell, bk_review_write_figures, close_review};

static bk_status check_game(const bk_game *game, bk_error *error)
{
    if (!game) {
        return bk_fail(error, BK_ERROR_ARGUMENT, "the game is missing");
    }
    if (bk_game_is_seen(game)) {
        return bk_fail(error, BK_ERROR_HIDDEN,
                       "a seen game has no moves to review: use the whole one");
    }
    if (game->history.cursor > MOST_ENTRIES) {
        return bk_fail(error, BK_ERROR_LIMIT, "a review takes %d entries at most, not %d",
                       MOST_ENTRIES, game->history.cursor);
    }
    return bk_count_turns(game, game->history.cursor) > 0
               ? BK_OK
               : bk_fail(error, BK_ERROR_NO_HISTORY,
                         "no move has been played, so there is none to review");
}

bk_study *bk_study_new_review(const bk_game *game, const char *options, bk_error *error)
{
    if (check_game(game, error) < 0) {
        return NULL;
    }
    bk_review draft = {.base.type = &review_type, .bot = "random", .length = game->history.cursor};
    draft.pilot = bk_pilot(false);
    bk_document document;
    bk_document_read_options(&document, options, error);
    bk_document_allow(&document, "a review", BK_STUDY_KEYS);
    bk_study_read_options(&draft.base, &document, USUAL_GAMES);
    bk_document_close(&document);
    if (document.status < 0) {
        return NULL;
    }
    bk_review *own = bk_alloc_copy(&draft, sizeof draft);
    if (own) {
        own->game = bk_game_clone(game);
        own->proofs = bk_alloc(((size_t)own->length + 1) * sizeof *own->proofs);
    }
    if (!own || !own->game || !own->proofs) {
        bk_study_free((bk_study *)own);
        bk_fail_plainly(error, BK_ERROR_MEMORY);
        return NULL;
    }
    for (int32_t cursor = 0; cursor <= own->length; cursor++) {
        own->proofs[cursor] = (bk_proof){BK_ONGOING, -1};
    }
    return &own->base;
}
