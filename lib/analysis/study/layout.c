/* A page as lines of text, and as JSON for a host to draw. */
#include "analysis/study/page.h"

#include <string.h>

enum { LINE_WIDTH = 79, BAR_WIDTH = 25 };

typedef struct chart {
    const bk_bar *bars;
    int32_t count;
    double least, most; /* the ends of its axis */
} chart;

static void widen(chart *own, double number)
{
    if (!bk_is_endless(number)) {
        own->least = BK_MIN(own->least, number);
        own->most = BK_MAX(own->most, number);
    }
}

static chart chart_at(const bk_page *page, int32_t first)
{
    const bk_bar *bars = page->bars + first;
    chart own = {bars, .most = bars->scale == BK_SHARE};
    for (; first + own.count < page->bar_count; own.count++) {
        const bk_bar *bar = &bars[own.count];
        if (strcmp(bar->title, bars->title) != 0 || bar->scale != bars->scale) {
            break;
        }
        widen(&own, bar->estimate.value);
        widen(&own, bar->estimate.low);
        widen(&own, bar->estimate.high);
        widen(&own, bar->par);
    }
    own.most = own.most > own.least ? own.most : own.least + 1;
    return own;
}

/* In characters. */
static int32_t width_of(const char *text, size_t length)
{
    int32_t width = 0;
    for (size_t i = 0; i < length; i++) {
        width += (text[i] & 0xc0) != 0x80;
    }
    return width;
}

static void write_wrapped(bk_writer *writer, const char *text)
{
    for (int32_t column = 0; *text; text += *text == ' ') {
        size_t length = strcspn(text, " ");
        int32_t width = width_of(text, length);
        if (column > 0) {
            bool fits = column + 1 + width <= LINE_WIDTH;
            bk_write_text(writer, fits ? " " : "\n  ");
            column = fits ? column + 1 : 2;
        }
        column += width;
        for (; length > 0; length--) {
            bk_write_char(writer, *text++);
        }
    }
    bk_write_char(writer, '\n');
}

static int32_t place_of(const chart *own, double number)
{
    double within = BK_MAX(own->least, BK_MIN(number, own->most));
    return (int32_t)((within - own->least) / (own->most - own->least) * (BAR_WIDTH - 1) + 0.5);
}

/* Solid from 0 for as far as is sure, then dashes across the interval, with an o at the value. */
static void write_bar(bk_writer *writer, const chart *own, const bk_bar *bar)
{
    int32_t zero = place_of(own, 0);
    int32_t low = place_of(own, bar->estimate.low);
    int32_t high = place_of(own, bar->estimate.high);
    for (int32_t place = 0; place < BAR_WIDTH; place++) {
        bool is_solid = (place >= zero && place < low) || (place <= zero && place > high);
        bool is_par = !bk_is_endless(bar->par) && place == place_of(own, bar->par);
        bk_write_text(writer, place == place_of(own, bar->estimate.value) ? "o"
                              : is_par                                    ? "|"
                              : place >= low && place <= high             ? "-"
                              : is_solid                                  ? "#"
                                                                          : ".");
    }
}

static void write_chart(bk_writer *writer, const chart *own)
{
    int32_t widest = 0;
    for (const bk_bar *bar = own->bars; bar < own->bars + own->count; bar++) {
        widest = BK_MAX(widest, width_of(bar->label.text, strlen(bar->label.text)));
    }
    bk_write(writer, "\n%s\n", own->bars->title);
    for (const bk_bar *bar = own->bars; bar < own->bars + own->count; bar++) {
        bk_write(writer, "  %s", bar->label.text);
        for (int32_t i = width_of(bar->label.text, strlen(bar->label.text)); i < widest + 2; i++) {
            bk_write_char(writer, ' ');
        }
        write_bar(writer, own, bar);
        bk_write(writer, "  %s%s%s\n", bk_estimate_phrase(bar->estimate, bar->scale).text,
                 *bar->note.text ? "  " : "", bar->note.text);
    }
}

void bk_page_write_text(const bk_page *page, bk_writer *writer)
{
    for (int32_t i = 0; i < page->sentence_count; i++) {
        bk_write_text(writer, i > 0 && page->sentences[i].opens_paragraph ? "\n" : "");
        write_wrapped(writer, page->sentences[i].text);
    }
    for (int32_t first = 0; first < page->bar_count && !page->hides_charts;) {
        chart own = chart_at(page, first);
        write_chart(writer, &own);
        first += own.count;
    }
}

static void describe_chart(bk_json *json, const chart *own)
{
    bk_json_open(json, NULL, '{');
    bk_json_text(json, "title", own->bars->title);
    bk_json_number(json, "least", own->least);
    bk_json_number(json, "most", own->most);
    bk_json_open(json, "bars", '[');
    for (const bk_bar *bar = own->bars; bar < own->bars + own->count; bar++) {
        bk_json_open(json, NULL, '{');
        bk_json_text(json, "label", bar->label.text);
        bk_json_estimate(json, "estimate", &bar->estimate);
        bk_json_number(json, "par", bar->par);
        bk_json_text(json, "text", bk_estimate_phrase(bar->estimate, bar->scale).text);
        bk_json_text(json, "note", bar->note.text);
        bk_json_close(json, '}');
    }
    bk_json_close(json, ']');
    bk_json_close(json, '}');
}

void bk_page_write_json(const bk_page *page, bk_json *json)
{
    bk_json_open(json, "paragraphs", '[');
    for (int32_t i = 0; i < page->sentence_count;) {
        bk_json_open(json, NULL, '[');
        do {
            bk_json_text(json, NULL, page->sentences[i++].text);
        } while (i < page->sentence_count && !page->sentences[i].opens_paragraph);
        bk_json_close(json, ']');
    }
    bk_json_close(json, ']');
    bk_json_open(json, "charts", '[');
    for (int32_t first = 0; first < page->bar_count;) {
        chart own = chart_at(page, first);
        describe_chart(json, &own);
        first += own.count;
    }
    bk_json_close(json, ']');
}
