/* A review: its options, its bots and the order of its stages. */
#include "analysis/study/review/review.h"

#include "base/memory.h"
#include "boardkit/history.h"

enum { USUAL_GAMES = 512, MOST_ENTRIES = 10000 };

/* Every suspect needs many games, so their bots get less work. The adviser thinks once a move. */
enum { THRIFT = 8, ADVISER_SHARE = 32, LEAST_ADVICE = 16 };

int32_t bk_count_turns(const bk_game *game, int32_t entries)
{
    int32_t turns = 0;
    for (const bk_step *step = game->history.steps; entries-- > 0; step++) {
        turns += step->kind == BK_STEP_MOVE && !step->continues;
    }
    return turns;
}

static int32_t hire_bots(bk_study *study, bk_error *error)
{
    bk_review *own = (bk_review *)study;
    int32_t result = bk_game_seek(own->game, 0);
    if (result == BK_OK) {
        result = bk_trial_play(&own->pilot, study, own->game, BK_PILOT_GAMES, error);
    }
    if (result != BK_DONE) {
        return result;
    }
    /* In a host's game, `hard` looks at the clock. */
    int64_t advice = bk_pilot_nodes(&own->pilot, own->game, "mcts", study->work * ADVISER_SHARE);
    bk_phrase adviser = bk_phrase_of("mcts(nodes=%lld)", (long long)BK_MAX(advice, LEAST_ADVICE));
    own->adviser = bk_bot_new(bk_built_in(own->game->rules) ? "hard" : adviser.text, error);
    if (!own->adviser) {
        return error->status;
    }
    if (study->nodes == 0) {
        study->nodes = bk_pilot_nodes(&own->pilot, own->game, "mcts", study->work / THRIFT);
    }
    bk_writer writer = bk_writer_on(own->bot, sizeof own->bot);
    if (study->nodes > 0) {
        bk_write(&writer, "mcts(nodes=%lld)", (long long)study->nodes);
    } else {
        bk_write_text(&writer, "random");
    }
    bk_writer_finish(&writer);
    own->next = own->length;
    return BK_DONE;
}

static const bk_study_stage stages[] = {hire_bots, bk_review_prove, bk_review_question,
                                        bk_review_compare, bk_review_name_moves};

static double share_done(const bk_study *study)
{
    static const double before[BK_LENGTH(stages) + 1] = {0, 0, 0.1, 0.2, 1, 1};
    const bk_review *own = (const bk_review *)study;
    double within = 0;
    if (study->stage < BK_LENGTH(stages) && stages[study->stage] == bk_review_compare) {
        double round = (double)own->next / BK_MAX(own->suspect_count, 1);
        within = 0.8 * own->stint * (1 + round) / 2 / study->games;
    } else if (study->stage == 1 || study->stage == 2) {
        within = 0.1 * (study->stage == 1 ? own->length - own->next : own->next) / own->length;
    }
    return before[study->stage] + within;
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
    bk_game_free(own->game);
}

static const bk_study_type review_type = {
    stages, BK_LENGTH(stages), share_done, bk_review_tell, bk_review_write_figures, close_review};

static bk_status check_game(const bk_game *game, bk_error *error)
{
    if (!game) {
        return bk_fail(error, BK_ERROR_ARGUMENT, "the game is missing");
    }
    if (bk_game_is_seen(game)) {
        return bk_fail(error, BK_ERROR_HIDDEN, "a seen game has no moves to review: use the whole one");
    }
    if (game->history.cursor > MOST_ENTRIES) {
        return bk_fail(error, BK_ERROR_LIMIT, "a review takes %d entries at most, not %d",
                       MOST_ENTRIES, game->history.cursor);
    }
    return bk_count_turns(game, game->history.cursor) > 0
               ? BK_OK
               : bk_fail(error, BK_ERROR_NO_HISTORY, "no move has been played, so there is none to review");
}

bk_study *bk_study_new_review(const bk_game *game, const char *options, bk_error *error)
{
    if (check_game(game, error) < 0) {
        return NULL;
    }
    bk_review draft = {.base.type = &review_type, .length = game->history.cursor};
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
