/* An answer as a person sees it: sentences, and charts of bars. */
#ifndef BK_ANALYSIS_STUDY_PAGE_H
#define BK_ANALYSIS_STUDY_PAGE_H

#include "analysis/study/json.h"
#include "analysis/study/tally.h"

/* A short text to pass by value. */
typedef struct bk_phrase {
    char text[200];
} bk_phrase;

typedef struct bk_sentence {
    char text[600];
    bool opens_paragraph;
} bk_sentence;

typedef struct bk_bar {
    const char *title; /* of its chart, which is the run of bars that have it and one scale */
    bk_scale_of scale;
    bk_estimate estimate;
    double par; /* a mark to compare it with; HUGE_VAL for none */
    bk_phrase label, note;
} bk_bar;

typedef struct bk_page {
    bk_sentence *sentences;
    bk_bar *bars;
    int32_t sentence_count, sentence_capacity, bar_count, bar_capacity;
    bool ends_paragraph; /* set it before a sentence that starts the next */
    bool hides_charts;   /* from the text, where they would only say the sentences again */
    bool has_failed;     /* for lack of memory */
} bk_page;

bk_phrase bk_phrase_of(const char *format, ...) BK_PRINTF(1);

/* Such as `57.8%` or `33.1`. */
bk_phrase bk_number_phrase(double number, bk_scale_of scale);

/* Such as `57.8% (54.7 to 60.8)`. */
bk_phrase bk_estimate_phrase(bk_estimate estimate, bk_scale_of scale);

/* Such as `1 game` or `2 games`. */
bk_phrase bk_count_phrase(int64_t count, const char *noun);

void bk_page_say(bk_page *page, const char *format, ...) BK_PRINTF(2);
void bk_page_draw(bk_page *page, const bk_bar *bar);
void bk_page_close(bk_page *page);

/* layout.c */

void bk_page_write_text(const bk_page *page, bk_writer *writer);

/* The keys `paragraphs` and `charts`. */
void bk_page_write_json(const bk_page *page, bk_json *json);

#endif
