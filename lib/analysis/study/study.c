/* The handle of a study: its options, running its stages in slices, and its answer. */
#include "analysis/study/study.h"

#include "analysis/simulation/report.h"
#include "base/memory.h"
#include "base/system/clock.h"

enum { MOST_GAMES = 100000, USUAL_SECONDS = 20, MOST_SECONDS = 86400, MOST_NODES = 1000000000 };
enum { ALL_DONE = 1000 };

void bk_study_read_options(bk_study *study, bk_document *document, int32_t usual_games)
{
    int32_t seconds = bk_document_peek(document, "games") ? 0 : USUAL_SECONDS;
    study->games = (int32_t)bk_document_number(document, "games", 1, MOST_GAMES, usual_games);
    study->ms_limit =
        1000.0 * (double)bk_document_number(document, "seconds", 1, MOST_SECONDS, seconds);
    study->nodes = bk_document_number(document, "nodes", 1, MOST_NODES, 0);
    study->proof = bk_document_number(document, "proof", 0, 1000000000000, -1);
    study->work = bk_document_number(document, "work", 1, MOST_NODES, BK_USUAL_WORK);
    study->seed = bk_document_seed(document, "seed", 1);
    study->threads = (int32_t)bk_document_number(document, "threads", 1, BK_THREAD_LIMIT, 1);
}

void bk_study_free(bk_study *study)
{
    if (study) {
        study->type->close(study);
        bk_free(study->text);
        bk_free(study->json);
        bk_free(study);
    }
}

static void write_text(const bk_study *study, const bk_page *page, bk_writer *writer)
{
    (void)study;
    bk_page_write_text(page, writer);
}

static void write_json(const bk_study *study, const bk_page *page, bk_writer *writer)
{
    bk_json json = {.writer = writer};
    bk_json_open(&json, NULL, '{');
    bk_json_count(&json, "games", (uint64_t)study->games);
    bk_json_count(&json, "nodes", (uint64_t)study->nodes);
    bk_json_count(&json, "seed", study->seed);
    study->type->write_figures(study, &json);
    bk_page_write_json(page, &json);
    bk_json_close(&json, '}');
    bk_write_char(writer, '\n');
}

static char *written(const bk_study *study, const bk_page *page,
                     void (*write)(const bk_study *, const bk_page *, bk_writer *))
{
    bk_writer writer = bk_writer_on(NULL, 0);
    write(study, page, &writer);
    int32_t size = bk_writer_finish(&writer) + 1;
    char *text = size > 0 ? bk_alloc((size_t)size) : NULL;
    if (text) {
        writer = bk_writer_on(text, size);
        write(study, page, &writer);
        bk_writer_finish(&writer);
    }
    return text;
}

static bk_status answer(bk_study *study)
{
    bk_page page = {0};
    study->type->tell(study, &page);
    char *text = page.has_failed ? NULL : written(study, &page, write_text);
    study->json = text ? written(study, &page, write_json) : NULL;
    bk_page_close(&page);
    if (!study->json) {
        bk_free(text);
        return BK_ERROR_MEMORY;
    }
    study->text = text;
    return BK_OK;
}

static bk_status take_step(bk_study *study, bk_error *error)
{
    if (bk_atomic_load(&study->interrupted)) {
        return BK_ERROR_INTERRUPTED;
    }
    if (study->stage == study->type->stage_count) {
        return answer(study);
    }
    int32_t result = study->type->stages[study->stage](study, error);
    study->stage += result == BK_DONE;
    study->has_begun |= result >= 0;
    return BK_MIN(result, BK_OK);
}

static void note_progress(bk_study *study)
{
    double share = study->type->share_done(study);
    if (study->ms_limit > 0) {
        share = BK_MAX(share, study->ms_spent / study->ms_limit);
    }
    int32_t progress = study->text ? ALL_DONE : (int32_t)BK_MIN(share * ALL_DONE, ALL_DONE - 1);
    study->progress = BK_MAX(study->progress, progress);
}

int32_t bk_study_think(bk_study *study, double ms, bk_error *error)
{
    bk_error unheard;
    error = error ? error : &unheard;
    if (!study || !(ms >= 0)) {
        return bk_fail(error, BK_ERROR_ARGUMENT, "the study is missing, or its time is negative");
    }
    bk_error_clear(error);
    study->slice_ms = ms;
    double began = bk_clock_ms();
    double spent_before = study->ms_spent;
    for (bool goes_on = !study->text; goes_on;) {
        bk_status status = take_step(study, error);
        if (status < 0) {
            return error->status < 0 ? status : bk_fail_plainly(error, status);
        }
        double spent = bk_clock_ms() - began;
        study->ms_spent = spent_before + spent;
        goes_on = !study->text && (ms == 0 || spent < ms);
    }
    note_progress(study);
    return !study->text;
}

bk_status bk_study_interrupt(const bk_study *study, int32_t interrupted)
{
    if (!study) {
        return BK_ERROR_ARGUMENT;
    }
    /* The flag is no part of the study, and a handle is never in read-only memory. */
    bk_atomic_store((bk_atomic *)&study->interrupted, interrupted != 0);
    return BK_OK;
}

int32_t bk_study_progress(const bk_study *study)
{
    return study ? study->progress : BK_ERROR_ARGUMENT;
}

static int32_t give(const char *answer_text, char *text, int32_t capacity)
{
    if (!answer_text) {
        return BK_ERROR_IN_PROGRESS;
    }
    bk_writer writer = bk_writer_on(text, capacity);
    bk_write_text(&writer, answer_text);
    return bk_writer_finish(&writer);
}

int32_t bk_study_text(const bk_study *study, char *text, int32_t capacity)
{
    return study ? give(study->text, text, capacity) : BK_ERROR_ARGUMENT;
}

int32_t bk_study_json(const bk_study *study, char *text, int32_t capacity)
{
    return study ? give(study->json, text, capacity) : BK_ERROR_ARGUMENT;
}
