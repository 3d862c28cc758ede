#include "analysis/study/json.h"

enum { PLACES = 4 };

void bk_write_decimal(bk_writer *writer, double number, int32_t places)
{
    double size = number < 0 ? -number : number;
    int64_t unit = 1;
    for (int32_t i = 0; i < places && size < 1e14; i++) {
        unit *= 10;
    }
    int64_t rounded = (int64_t)BK_MIN(size * (double)unit + 0.5, 9e18);
    bk_write(writer, "%s%lld%s", number < 0 && rounded > 0 ? "-" : "", (long long)(rounded / unit),
             unit > 1 ? "." : "");
    for (int64_t digit = unit / 10; digit > 0; digit /= 10) {
        bk_write_char(writer, (char)('0' + rounded / digit % 10));
    }
}

static void start_line(const bk_json *json)
{
    bk_write_char(json->writer, '\n');
    for (int32_t i = 0; i < json->depth; i++) {
        bk_write_text(json->writer, "  ");
    }
}

static void start_item(bk_json *json, const char *key)
{
    if (json->depth > 0) {
        bk_write_text(json->writer, json->has_item ? "," : "");
        start_line(json);
    }
    if (key) {
        bk_write(json->writer, "\"%s\": ", key);
    }
    json->has_item = true;
}

void bk_json_open(bk_json *json, const char *key, char bracket)
{
    start_item(json, key);
    bk_write_char(json->writer, bracket);
    json->depth++;
    json->has_item = false;
}

void bk_json_close(bk_json *json, char bracket)
{
    json->depth--;
    if (json->has_item) {
        start_line(json);
    }
    bk_write_char(json->writer, bracket);
    json->has_item = true;
}

void bk_json_text(bk_json *json, const char *key, const char *text)
{
    start_item(json, key);
    bk_write_text(json->writer, text ? "\"" : "null");
    for (const char *at = text; at && *at; at++) {
        bk_write_text(json->writer, *at == '"' || *at == '\\' ? "\\" : "");
        bk_write_char(json->writer, *at);
    }
    bk_write_text(json->writer, text ? "\"" : "");
}

static void write_number(bk_writer *writer, const char *before, double number)
{
    bk_write_text(writer, before);
    if (bk_is_endless(number)) {
        bk_write_text(writer, "null");
    } else {
        bk_write_decimal(writer, number, PLACES);
    }
}

void bk_json_number(bk_json *json, const char *key, double number)
{
    start_item(json, key);
    write_number(json->writer, "", number);
}

void bk_json_estimate(bk_json *json, const char *key, const bk_estimate *estimate)
{
    if (!estimate) {
        bk_json_text(json, key, NULL);
        return;
    }
    start_item(json, key);
    write_number(json->writer, "{\"value\": ", estimate->value);
    write_number(json->writer, ", \"low\": ", estimate->low);
    write_number(json->writer, ", \"high\": ", estimate->high);
    bk_write_char(json->writer, '}');
}

void bk_json_count(bk_json *json, const char *key, uint64_t count)
{
    start_item(json, key);
    bk_write(json->writer, "%llu", (unsigned long long)count);
}

void bk_json_flag(bk_json *json, const char *key, bool flag)
{
    start_item(json, key);
    bk_write_text(json->writer, flag ? "true" : "false");
}
