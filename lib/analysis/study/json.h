/* Writing JSON. A `key` is NULL within a list. */
#ifndef BK_ANALYSIS_STUDY_JSON_H
#define BK_ANALYSIS_STUDY_JSON_H

#include "base/intervals.h"
#include "base/text/writer.h"

typedef struct bk_json {
    bk_writer *writer;
    int32_t depth;
    bool has_item; /* in the innermost list or object */
} bk_json;

void bk_json_open(bk_json *json, const char *key, char bracket);
void bk_json_close(bk_json *json, char bracket);

/* The text has no control character. NULL is written as null, and so is an endless number. */
void bk_json_text(bk_json *json, const char *key, const char *text);
void bk_json_number(bk_json *json, const char *key, double number);
void bk_json_estimate(bk_json *json, const char *key, const bk_estimate *estimate);
void bk_json_count(bk_json *json, const char *key, uint64_t count);
void bk_json_flag(bk_json *json, const char *key, bool flag);

static inline bool bk_is_endless(double number)
{
    return !(number > -1e30 && number < 1e30);
}

/* Writes a number that is not endless, with so many places after the point. */
void bk_write_decimal(bk_writer *writer, double number, int32_t places);

#endif
