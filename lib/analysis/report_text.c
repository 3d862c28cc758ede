/* A report as text: a key such as `first-moves` for each histogram, holding value:count pairs. */
#include "analysis/report.h"

#include "base/document.h"
#include "base/memory.h"
#include "base/scan.h"
#include "base/writer.h"
#include "play/history.h"

/* More than other text may take, since a long run can see very many different scores. */
enum { REPORT_TEXT_LIMIT = 64 << 20 };

typedef struct key_name {
    char text[24];
} key_name;

static key_name key_of(int32_t ending, int32_t measure)
{
    static const char *const endings[] = {"first", "second", "draw", "lost"};
    static const char *const measures[] = {"moves", "score-0", "score-1", "stars"};
    key_name key;
    bk_writer writer = bk_writer_on(key.text, sizeof key.text);
    bk_write(&writer, "%s-%s", endings[ending], measures[measure]);
    bk_writer_finish(&writer);
    return key;
}

int32_t bk_report_save(const bk_report *report, char *text, int32_t capacity)
{
    if (!report) {
        return BK_ERROR_ARGUMENT;
    }
    bk_writer writer = bk_writer_on(text, capacity);
    bk_write(&writer, "format = %d\nreport = simulation\n", BK_FIRST_FORMAT);
    for (int32_t ending = 0; ending < BK_ENDINGS; ending++) {
        const bk_histogram *histograms = report->histograms[ending];
        for (int32_t measure = 0; measure < BK_MEASURES && histograms->count > 0; measure++) {
            key_name key = key_of(ending, measure);
            bk_write(&writer, "%s =", key.text);
            for (int32_t i = 0; i < histograms[measure].count; i++) {
                bk_bin bin = histograms[measure].bins[i];
                bk_write(&writer, " %lld:%lld", (long long)bin.value, (long long)bin.count);
            }
            bk_write_char(&writer, '\n');
        }
    }
    bk_write_text(&writer, "end");
    int32_t length = bk_writer_finish(&writer);
    return length > REPORT_TEXT_LIMIT ? BK_ERROR_LIMIT : length;
}

static void read_histogram(bk_histogram *histogram, bk_document *document, const char *key,
                           uint64_t highest)
{
    const bk_entry *entry = bk_document_take_block(document, key);
    const char *cursor = entry ? entry->value : "";
    uint64_t games_left = BK_GAMES_LIMIT;
    while (document->status == BK_OK && !bk_scan_end(cursor)) {
        uint64_t value = 0;
        uint64_t count = 0;
        if (!bk_scan_number(&cursor, &value) || !bk_scan_char(&cursor, ':') ||
            !bk_scan_number(&cursor, &count) || value > highest || count < 1 ||
            count > games_left) {
            bk_document_fail_at(document, entry, cursor, BK_ERROR_DAMAGED,
                                "the report is damaged: %s is not a list of value:count", key);
        } else if (!bk_histogram_add(histogram, (bk_bin){(int64_t)value, (int64_t)count})) {
            bk_document_fail_plainly(document, BK_ERROR_MEMORY);
        }
        games_left -= count;
    }
}

static void read_report(bk_report *report, bk_document *document)
{
    if (!bk_document_peek(document, "report") || document->format == 0) {
        bk_document_fail(document, NULL, BK_ERROR_SETUP, "this is not a saved report");
    }
    bk_document_choice(document, "report", "simulation", 0);
    bool consistent = true;
    int64_t games = 0;
    for (int32_t ending = 0; ending < BK_ENDINGS; ending++) {
        bk_histogram *histograms = report->histograms[ending];
        for (int32_t measure = 0; measure < BK_MEASURES; measure++) {
            key_name key = key_of(ending, measure);
            read_histogram(&histograms[measure], document, key.text,
                           measure == BK_MEASURE_MOVES ? BK_HISTORY_LIMIT : INT64_MAX);
            consistent &=
                bk_histogram_total(&histograms[measure]) == bk_histogram_total(histograms);
        }
        games += bk_histogram_total(histograms);
    }
    bk_document_allow(document, "a report", "");
    if (!consistent || games < 1 || games > BK_GAMES_LIMIT) {
        bk_document_fail(document, NULL, BK_ERROR_DAMAGED,
                         "the report is damaged: its counts of games do not add up");
    }
    bk_report_tidy(report);
}

bk_report *bk_report_load(const char *bytes, int32_t length, bk_error *error)
{
    bk_document document;
    bk_document_read_file(&document, bytes, length, REPORT_TEXT_LIMIT, NULL, error);
    bk_report *report = bk_alloc_zeroed(sizeof *report);
    if (report) {
        read_report(report, &document);
    } else {
        bk_document_fail_plainly(&document, BK_ERROR_MEMORY);
    }
    bk_document_close(&document);
    if (document.status < 0) {
        bk_report_free(report);
        return NULL;
    }
    return report;
}
