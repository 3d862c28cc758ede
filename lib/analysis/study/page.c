#include "analysis/study/page.h"

#include "base/error.h"
#include "base/memory.h"

bk_phrase bk_phrase_of(const char *format, ...)
{
    bk_phrase phrase;
    bk_writer writer = bk_writer_on(phrase.text, sizeof phrase.text);
    va_list arguments;
    va_start(arguments, format);
    bk_write_list(&writer, format, arguments);
    va_end(arguments);
    bk_writer_finish(&writer);
    return phrase;
}

/* With as many places as suit `model`, and no sign for percent. */
static bk_phrase digits_of(double number, double model, bk_scale_of scale)
{
    bk_phrase phrase;
    bk_writer writer = bk_writer_on(phrase.text, sizeof phrase.text);
    double size = model < 0 ? -model : model;
    if (scale == BK_SHARE) {
        bk_write_decimal(&writer, 100 * number, 1);
    } else {
        bk_write_decimal(&writer, number, size >= 1000 ? 0 : size >= 10 ? 1 : 2);
    }
    bk_writer_finish(&writer);
    return phrase;
}

bk_phrase bk_number_phrase(double number, bk_scale_of scale)
{
    return bk_phrase_of("%s%s", digits_of(number, number, scale).text,
                        scale == BK_SHARE ? "%" : "");
}

bk_phrase bk_estimate_phrase(bk_estimate estimate, bk_scale_of scale)
{
    bk_phrase value = bk_number_phrase(estimate.value, scale);
    if (bk_is_endless(estimate.low)) {
        return bk_phrase_of("%s (one sample)", value.text);
    }
    return bk_phrase_of("%s (%s to %s)", value.text,
                        digits_of(estimate.low, estimate.value, scale).text,
                        digits_of(estimate.high, estimate.value, scale).text);
}

bk_phrase bk_count_phrase(int64_t count, const char *noun)
{
    return bk_phrase_of("%lld %s%s", (long long)count, noun, count == 1 ? "" : "s");
}

void bk_page_say(bk_page *page, const char *format, ...)
{
    bk_sentence *sentences = bk_grow(page->sentences, &page->sentence_capacity,
                                     page->sentence_count + 1, sizeof *sentences);
    if (!sentences) {
        page->has_failed = true;
        return;
    }
    page->sentences = sentences;
    bk_sentence *added = &sentences[page->sentence_count++];
    bk_writer writer = bk_writer_on(added->text, sizeof added->text);
    va_list arguments;
    va_start(arguments, format);
    bk_write_list(&writer, format, arguments);
    va_end(arguments);
    bk_writer_finish(&writer);
    added->opens_paragraph = page->ends_paragraph;
    page->ends_paragraph = false;
}

void bk_page_draw(bk_page *page, const bk_bar *bar)
{
    bk_bar *bars = bk_grow(page->bars, &page->bar_capacity, page->bar_count + 1, sizeof *bars);
    if (!bars) {
        page->has_failed = true;
        return;
    }
    page->bars = bars;
    bars[page->bar_count++] = *bar;
}

void bk_page_close(bk_page *page)
{
    bk_free(page->sentences);
    bk_free(page->bars);
}
