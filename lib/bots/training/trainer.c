/* The trainer's handle: its options, running it in slices, and its results. */
#include "bots/training/trainer.h"

#include "base/memory.h"
#include "base/output.h"
#include "base/system/clock.h"
#include "bots/learned/file.h"
#include "play/game.h"

#include <float.h>

enum { MOST_SECONDS = 1000000000 };

static bk_status read_options(bk_trainer *trainer, const char *options, int32_t *threads,
                              bk_error *error)
{
    bk_document document;
    bk_document_read_options(&document, options, error);
    bk_document_allow(&document, "a trainer", "seconds positions threads seed");
    const bk_entry *seconds = bk_document_peek(&document, "seconds");
    if (seconds && bk_document_peek(&document, "positions")) {
        bk_document_fail(&document, seconds, BK_ERROR_SETUP, "give seconds or positions, not both");
    }
    trainer->ms_allowed =
        1e3 * (double)bk_document_number(&document, "seconds", 1, MOST_SECONDS, 60);
    trainer->positions_allowed = bk_document_number(&document, "positions", 1, INT64_MAX / 4, 0);
    *threads = (int32_t)bk_document_number(&document, "threads", 1, BK_THREAD_LIMIT, 1);
    trainer->random.state = bk_mix(bk_document_seed(&document, "seed", 1));
    bk_document_close(&document);
    return document.status;
}

/* They serve several setups, and what is learned from here on is for this one. */
static bk_status adopt_built_in_weights(bk_trainer *trainer, const bk_rules *rules)
{
    bk_status status = bk_model_read(rules->advice.weights, rules->advice.weights_length,
                                     &trainer->best, NULL, &trainer->failure);
    if (status == BK_OK) {
        bk_identity_write(rules, trainer->best->identity);
        trainer->best->shape = bk_shape_of(rules);
    }
    return status;
}

static int32_t check_game(const bk_rules *rules, void *data)
{
    bk_trainer *trainer = data;
    bk_error *error = &trainer->failure;
    if (rules->level) {
        return bk_fail(error, BK_ERROR_WRONG_GAME,
                       "a match-3 level cannot be trained: its cells do not show its goals");
    }
    if (trainer->best) {
        return bk_model_check(trainer->best, rules, error);
    }
    if (rules->advice.weights) {
        return adopt_built_in_weights(trainer, rules);
    }
    for (int32_t design = 0; design < BK_DESIGN_COUNT; design++) {
        if (bk_design_suits(rules, design)) {
            return BK_OK;
        }
    }
    return bk_fail(error, BK_ERROR_LIMIT,
                   "%s cannot be trained: it has no board, and its state is over %d bytes",
                   rules->kind, BK_SLOT_LIMIT / 2);
}

/* Leaves the cause in the trainer's `failure`. */
static bk_status prepare(bk_trainer *trainer, const bk_game *game, const void *weights,
                         int32_t length, const char *options)
{
    bk_error *error = &trainer->failure;
    int32_t threads = 1;
    bk_status status = read_options(trainer, options, &threads, error);
    if (status == BK_OK && (weights || length != 0)) {
        status = bk_model_read(weights, length, &trainer->best, NULL, error);
    }
    if (status == BK_OK) {
        status = bk_with_rules(game->rules, check_game, trainer, error);
    }
    trainer->inherited = trainer->best ? trainer->best->positions : -1;
    if (status == BK_OK && trainer->best) {
        trainer->next_design = BK_DESIGN_COUNT;
        trainer->inherited_design = bk_design_of(trainer->best);
        /* With the same seed it would play the same openings and dice again. */
        trainer->random.state ^= bk_mix((uint64_t)trainer->best->positions);
    }
    if (status == BK_OK &&
        !bk_crew_open(&trainer->crew, game->rules,
                      game->outline.needs_one_thread ? 1 : BK_MIN(threads, BK_CREW_LIMIT))) {
        return bk_fail_plainly(error, BK_ERROR_MEMORY);
    }
    return status;
}

static bk_status pass_on(const bk_trainer *trainer, bk_error *error)
{
    if (error) {
        *error = trainer->failure;
    }
    return trainer->failure.status;
}

bk_trainer *bk_trainer_new(const bk_game *game, const void *weights, int32_t length,
                           const char *options, bk_error *error)
{
    if (!game) {
        bk_fail(error, BK_ERROR_ARGUMENT, "the game is missing");
        return NULL;
    }
    bk_trainer *trainer = bk_alloc_zeroed(sizeof *trainer);
    if (!trainer) {
        bk_fail_plainly(error, BK_ERROR_MEMORY);
        return NULL;
    }
    bk_status status = prepare(trainer, game, weights, length, options);
    pass_on(trainer, error);
    if (status < 0) {
        bk_trainer_free(trainer);
        return NULL;
    }
    return trainer;
}

void bk_trainer_free(bk_trainer *trainer)
{
    if (trainer) {
        bk_contest_free(trainer->contest);
        if (trainer->school) {
            trainer->school->close(trainer->school);
        }
        bk_crew_close(&trainer->crew);
        bk_free(trainer->best);
        bk_free(trainer);
    }
}

static int32_t verdict_of(const bk_trainer *trainer)
{
    if (trainer->stage != BK_TRAINED) {
        return BK_TRAINING_UNDER_WAY;
    }
    return trainer->share.low > 0.5    ? BK_TRAINING_GAINED
           : trainer->share.high < 0.5 ? BK_TRAINING_WORSE
                                       : BK_TRAINING_UNCLEAR;
}

int32_t bk_trainer_think(bk_trainer *trainer, double ms, bk_error *error)
{
    if (!trainer || !(ms >= 0)) {
        return bk_fail(error, BK_ERROR_ARGUMENT, "the trainer is missing, or its time is negative");
    }
    double now = bk_clock_ms();
    double deadline = ms > 0 ? now + ms : DBL_MAX;
    bk_error *failure = &trainer->failure;
    for (bool has_time = true; has_time && !failure->status && trainer->stage != BK_TRAINED;) {
        bk_status status = bk_trainer_step(trainer, deadline, failure);
        if (status < 0 && !failure->status) {
            bk_fail_plainly(failure, status);
        }
        double before = now;
        now = bk_clock_ms();
        trainer->ms_spent += now - before;
        has_time = now < deadline;
    }
    return pass_on(trainer, error) < 0 ? failure->status : verdict_of(trainer);
}

bk_status bk_trainer_progress(const bk_trainer *trainer, bk_training_progress *standing,
                              int32_t record_size)
{
    if (!trainer) {
        return BK_ERROR_ARGUMENT;
    }
    double used = bk_trainer_used(trainer);
    bk_training_progress progress = {.verdict = verdict_of(trainer),
                                     .kept = trainer->kept,
                                     .positions = trainer->positions,
                                     .games = trainer->games,
                                     .done = trainer->stage == BK_TRAINED ? 1 : BK_MIN(used, 0.99),
                                     .share = trainer->share.value,
                                     .low = trainer->share.low,
                                     .high = trainer->share.high};
    bk_status status = bk_output_records(standing, 1, record_size, &progress, 1, sizeof progress);
    return BK_MIN(status, BK_OK);
}

static int32_t percent(double share)
{
    return (int32_t)(100 * share + 0.5);
}

static void describe_result(const bk_trainer *trainer, bk_writer *writer)
{
    static const char *const verdicts[] = {
        [BK_TRAINING_GAINED] = "Training helped.",
        [BK_TRAINING_UNCLEAR] = "Training gained nothing that this match could show.",
        [BK_TRAINING_WORSE] = "Training gained nothing: the bot plays better without the weights."};
    enum { FEWEST_GAMES = 20 };
    const bk_estimate *share = &trainer->share;
    int32_t verdict = verdict_of(trainer);
    const char *opening =
        verdict == BK_TRAINING_UNCLEAR && trainer->games < FEWEST_GAMES
            ? "There was time for too few games to tell whether training gained anything."
            : verdicts[verdict];
    if (trainer->kept == 0) {
        bk_write_text(
            writer,
            "Training gained nothing on the weights that it began with, which it has kept. ");
        opening = verdict == BK_TRAINING_GAINED  ? "They help."
                  : verdict == BK_TRAINING_WORSE ? "The bot plays better without them."
                                                 : "This match could not show that they help.";
    }
    bk_write(writer,
             "%s With %s, %s took %d%s of the points from the untrained bot in %lld games "
             "(95%s interval: %d%s to %d%s).",
             opening, bk_design_name(trainer->best), trainer->terms.bot, percent(share->value), "%",
             (long long)trainer->games, "%", percent(share->low), "%", percent(share->high), "%");
}

int32_t bk_trainer_describe(const bk_trainer *trainer, char *text, int32_t capacity)
{
    if (!trainer) {
        return BK_ERROR_ARGUMENT;
    }
    bk_writer writer = bk_writer_on(text, capacity);
    if (trainer->failure.status) {
        bk_write(&writer, "stopped: %s", trainer->failure.message);
    } else if (trainer->stage == BK_TRAINED) {
        describe_result(trainer, &writer);
    } else if (trainer->stage == BK_LEARNING) {
        bk_write(&writer, "%s %s", trainer->is_trying ? "trying" : "training",
                 bk_design_name(trainer->school->model));
    } else {
        bk_write_text(&writer, trainer->stage == BK_PROVING       ? "playing the untrained bot"
                               : trainer->stage == BK_CHALLENGING ? "playing the best so far"
                                                                  : "studying the rules");
    }
    return bk_writer_finish(&writer);
}

int32_t bk_trainer_weights(const bk_trainer *trainer, void *weights, int32_t capacity)
{
    if (!trainer || !bk_is_buffer(weights, capacity)) {
        return BK_ERROR_ARGUMENT;
    }
    const bk_model *model =
        trainer->best || !trainer->school ? trainer->best : trainer->school->model;
    return model ? bk_model_write(model, weights, capacity) : BK_ERROR_NOT_STARTED;
}
