/* Spreads a simulation over threads, and gathers what they found. */
#include "analysis/simulation/worker.h"

#include "base/error.h"
#include "base/memory.h"
#include "games/level.h"

/* Many more batches than threads, so that none is left waiting long for the last. */
enum { BATCHES_PER_THREAD = 256, BATCH_LIMIT = 1 << 16 };

typedef struct crew {
    int32_t size;
    bk_worker *workers[BK_THREAD_LIMIT];
    bk_thread *threads[BK_THREAD_LIMIT];
} crew;

/* One that the level itself rules out would leave the rating as it was, with no sign of why. */
static void try_booster(const bk_job *job, bk_document *document, const bk_entry *entry)
{
    const bk_rules *rules = bk_built_in(job->start->rules);
    bk_state *trial = bk_alloc_copy(job->start->state, job->start->outline.state_size);
    bk_status status =
        trial && rules ? rules->boosters->use(rules, trial, job->booster, NULL) : BK_ERROR_MEMORY;
    bk_free(trial);
    if (status == BK_ERROR_MEMORY) {
        bk_document_fail_plainly(document, status);
    } else if (status == BK_ERROR_SETUP || status == BK_ERROR_NOT_EDITABLE ||
               status == BK_ERROR_OFF_BOARD) {
        bk_document_fail(
            document, entry, BK_ERROR_SETUP, "no game can use the booster '%s': %s", entry->value,
            status == BK_ERROR_SETUP ? "the level has no refills" : bk_status_message(status));
    }
}

static void read_booster(bk_job *job, bk_document *document)
{
    const bk_rules *rules = bk_built_in(job->start->rules);
    const bk_entry *entry = bk_document_take(document, "booster");
    const bk_entry *after = bk_document_peek(document, "booster-after");
    job->booster_after =
        (int32_t)bk_document_number(document, "booster-after", 0, INT32_MAX, entry ? 0 : -1);
    if (after && !entry) {
        bk_document_fail(document, after, BK_ERROR_SETUP, "booster-after needs a booster");
    } else if (entry && !(rules && rules->boosters)) {
        bk_document_fail(document, entry, BK_ERROR_WRONG_GAME, "%s has no boosters",
                         job->start->outline.kind);
    } else if (entry && rules->boosters->parse(rules, entry->value, &job->booster) < 0) {
        bk_document_fail(
            document, entry, BK_ERROR_SETUP,
            "booster must be one that this level takes, such as weights A:3 or hit c3, "
            "not '%s'",
            entry->value);
    } else if (entry) {
        try_booster(job, document, entry);
    }
}

static bk_status read_options(bk_job *job, crew *team, const char *options, bk_error *error)
{
    bk_document document;
    bk_document_read_options(&document, options, error);
    if (job->outfitter) {
        job->outfitter->read(job->outfitter, job, &document);
    }
    bk_document_allow(&document, "a simulation",
                      "games seed offset threads keep-seed details booster booster-after");
    job->games = bk_document_number(&document, "games", 1, BK_GAMES_LIMIT, 1000);
    job->seed = bk_document_seed(&document, "seed", 1);
    job->offset = bk_document_number(&document, "offset", 0, INT64_MAX - BK_GAMES_LIMIT, 0);
    job->keeps_seed = bk_document_flag(&document, "keep-seed", bk_game_fixes_seed(job->start));
    /* What is not known yet has to be drawn. */
    job->keeps_seed &= !bk_game_is_seen(job->start) && !job->start->outline.awaits_throws;
    job->has_details = bk_document_flag(&document, "details", false);
    const bk_rules *rules = bk_built_in(job->start->rules);
    if (job->has_details && !(rules && rules->level)) {
        bk_document_fail(&document, bk_document_peek(&document, "details"), BK_ERROR_WRONG_GAME,
                         "%s has no details to count", job->start->outline.kind);
    }
    read_booster(job, &document);
    int64_t threads = bk_document_number(&document, "threads", 1, BK_THREAD_LIMIT, 1);
    bk_document_close(&document);

    threads = job->start->outline.needs_one_thread ? 1 : threads;
    team->size = (int32_t)BK_MIN(threads, job->games);
    job->batch_size = BK_MIN(1 + job->games / (threads * BATCHES_PER_THREAD), BATCH_LIMIT);
    return document.status;
}

/* The caller is the first worker, and the games of a thread that fails to start go to the rest. */
static bk_status run(crew *team, bk_report *report, bk_error *error)
{
    for (int32_t i = 1; i < team->size; i++) {
        team->threads[i] = bk_thread_start(bk_worker_run, team->workers[i]);
    }
    bk_worker_run(team->workers[0]);
    bk_status status = BK_OK;
    for (int32_t i = 0; i < team->size; i++) {
        bk_thread_join(team->threads[i]);
        status = status < 0 ? status : bk_worker_collect(team->workers[i], report, error);
    }
    return status;
}

static bool hire(crew *team, bk_job *job, bk_error *error)
{
    for (int32_t i = 0; i < team->size; i++) {
        team->workers[i] = bk_worker_new(job, error);
        if (!team->workers[i]) {
            return false;
        }
    }
    return true;
}

bk_report *bk_job_run(bk_job *job, const char *options, bk_error *error)
{
    const bk_game *start = job->start;
    if (!start) {
        bk_fail(error, BK_ERROR_ARGUMENT, "the game is missing");
        return NULL;
    }
    if (bk_game_last_ending(start)) {
        bk_fail_plainly(error, BK_ERROR_GAME_OVER);
        return NULL;
    }
    crew team = {0};
    bk_report *report = NULL;
    if (read_options(job, &team, options, error) == BK_OK && hire(&team, job, error)) {
        report = bk_alloc_zeroed(sizeof *report);
        bk_status status =
            report ? run(&team, report, error) : bk_fail_plainly(error, BK_ERROR_MEMORY);
        if (status < 0) {
            bk_report_free(report);
            report = NULL;
        }
    }
    for (int32_t i = 0; i < team.size; i++) {
        bk_worker_free(team.workers[i]);
    }
    return report;
}

bk_report *bk_simulate_with(const bk_referee *referee, const bk_game *start, const char *first_bot,
                            const char *second_bot, const char *options, bk_error *error)
{
    bk_job job = {.start = start, .bots = {first_bot, second_bot}, .referee = referee};
    return bk_job_run(&job, options, error);
}

bk_report *bk_simulate(const bk_game *start, const char *first_bot, const char *second_bot,
                       const char *options, bk_error *error)
{
    return bk_simulate_with(NULL, start, first_bot, second_bot, options, error);
}
